//! Draws the shaft of light that comes to each lit mirror, from the ball or from another mirror.

use crate::games::neon::sim::Light;
use crate::games::neon::view::palette::{LIGHT, RED};
use crate::kit::gfx::{Color, Geometry, Tint, Vertex, WHITE};
use glam::Vec3;

const CORE_WIDTH: f32 = 0.05;
/// A haze lies round the core, and fades to nothing at this distance from it.
const HAZE_RADIUS: f32 = 0.3;
/// Beads of light run along a shaft, to show which way it goes. They are this many cells apart,
/// and go this many cells a second.
const BEAD_SPACING: f32 = 3.0;
const BEAD_SPEED: f32 = 6.0;
const BEAD_LENGTH: f32 = 0.7;
const BEAD_RADIUS: f32 = 0.07;

/// A shaft is a straight ray that can be seen in the air.
#[derive(Clone, Copy)]
pub struct Shaft {
    pub from: Vec3,
    pub to: Vec3,
    /// This is the id of the mirror that it comes to.
    pub piece: u32,
}

/// Lists the shaft to each lit mirror.
pub fn all(light: &Light) -> Vec<Shaft> {
    let mut shafts = Vec::new();
    for mirror in &light.mirrors {
        if let Some(from) = light.feed_point(mirror) {
            shafts.push(Shaft { from, to: mirror.pool.from, piece: mirror.piece });
        }
    }
    shafts
}

/// Lists the shafts to the mirrors that are lit in one light, and not in the other.
pub fn only_in(light: &Light, other: &Light) -> Vec<Shaft> {
    let others = all(other);
    let mut shafts = all(light);
    shafts.retain(|shaft| others.iter().all(|other| other.piece != shaft.piece));
    shafts
}

/// Adds a thin red line from the ball to each dark mirror, which shows what is in its way.
pub fn add_blocked(out: &mut Geometry, light: &Light, eye: Vec3) {
    let Some(ball) = light.ball else { return };
    for mirror in light.mirrors.iter().filter(|mirror| !mirror.is_lit()) {
        let shaft = Shaft { from: ball.from, to: mirror.pool.from, piece: mirror.piece };
        shaft.add_line(out, eye, CORE_WIDTH, RED.fade(0.5));
    }
}

impl Shaft {
    /// Adds it as it shines, at `time` seconds.
    pub fn add(self, out: &mut Geometry, eye: Vec3, time: f32) {
        self.add_haze(out, eye, LIGHT.fade(0.22));
        self.add_line(out, eye, CORE_WIDTH, LIGHT.fade(0.3));
        self.add_beads(out, eye, time);
    }

    /// Adds it as a plain strip that faces the camera.
    pub fn add_line(self, out: &mut Geometry, eye: Vec3, width: f32, color: Color) {
        let Self { from, to, .. } = self;
        let side = self.sideways(eye) * width / 2.0;
        out.face(&[from - side, to - side, to + side, from + side], color);
    }

    fn add_haze(self, out: &mut Geometry, eye: Vec3, color: Color) {
        let clear = color.fade(0.0);
        let side = self.sideways(eye) * HAZE_RADIUS;
        for outward in [side, -side] {
            out.fan([
                Vertex::new(self.from, color),
                Vertex::new(self.to, color),
                Vertex::new(self.to + outward, clear),
                Vertex::new(self.from + outward, clear),
            ]);
        }
    }

    fn add_beads(self, out: &mut Geometry, eye: Vec3, time: f32) {
        let length = self.from.distance(self.to);
        let forward = (self.to - self.from).normalize_or_zero();
        let side = self.sideways(eye) * BEAD_RADIUS;

        let mut distance = (time * BEAD_SPEED) % BEAD_SPACING;
        while distance < length {
            let head = self.from + forward * distance;
            let shoulder = head - forward * BEAD_RADIUS;
            let tail = head - forward * BEAD_LENGTH.min(distance);
            out.face(&[head, shoulder + side, tail, shoulder - side], WHITE.fade(0.5));
            distance += BEAD_SPACING;
        }
    }

    /// Returns the direction that is across the shaft, as it is seen from `eye`.
    fn sideways(self, eye: Vec3) -> Vec3 {
        (self.to - self.from).cross(eye - self.from).normalize_or_zero()
    }
}
