//! Draws what is in the air: the towers' shots, their shells, and the rings that blasts leave.

use super::effects::{Effects, RING_SECONDS, Ring};
use super::palette::{FLAME, YELLOW};
use super::toys::Toy;
use super::{Scene, shapes, towers};
use crate::games::neon::sim::{Defence, Reach, Shell};
use crate::kit::game::Moment;
use crate::kit::geometry::lift;
use crate::kit::gfx::{Camera, Color, Geometry, Tint};
use crate::kit::sim::DT;
use glam::Vec3;

/// A shot is drawn from this far in front of its tower's pivot.
const BARREL_LENGTH: f32 = 0.65;
const TRACER_SECONDS: f32 = 0.14;
const TRACER_WIDTH: f32 = 0.08;

/// No more shells than this are drawn.
const MOST_SHELLS: usize = 300;
const SHELL_SIZE: f32 = 0.24;
/// A shell rises this far above the straight line from its tower to where it lands.
const SHELL_ARC_HEIGHT: f32 = 3.0;
/// Each of the three parts of a shell's trail covers this many seconds of its flight.
const TRAIL_PART_SECONDS: f32 = 0.08;

const RING_SIDES: usize = 14;
const RING_WIDTH: f32 = 0.16;

/// This is a tower's latest shot.
pub struct Shot {
    pub reach: Reach,
    pub to: Vec3,
    /// It was fired this many seconds ago.
    pub age: f32,
}

impl Shot {
    pub fn direction(&self) -> Option<Vec3> {
        (self.to - self.reach.muzzle).try_normalize()
    }

    pub fn barrel_tip(&self) -> Vec3 {
        self.reach.muzzle + self.direction().unwrap_or(Vec3::ZERO) * BARREL_LENGTH
    }
}

/// A tower's look draws its shots with this.
pub struct ShotPainter<'a> {
    /// What is added here is unlit, and can be see-through.
    pub light: &'a mut Geometry,
    /// This counts real seconds.
    pub time: f32,
    eye: Vec3,
}

impl ShotPainter<'_> {
    /// Adds a strip that faces the camera. It is `width` wide at `from`, and half that at `to`.
    pub fn streak(&mut self, from: Vec3, to: Vec3, width: f32, color: Color) {
        let side = (to - from).cross(self.eye - from).normalize_or_zero() * width / 2.0;
        self.light.face(&[from - side, to - side * 0.5, to + side * 0.5, from + side], color);
    }

    /// Adds a bullet's brief streak, whose tail races after it to the enemy.
    pub fn tracer(&mut self, shot: &Shot, color: Color) {
        if shot.age >= TRACER_SECONDS {
            return;
        }
        let gone = shot.age / TRACER_SECONDS;
        let tail = shot.barrel_tip().lerp(shot.to, gone * 0.8);
        self.streak(shot.to, tail, TRACER_WIDTH, color.fade(1.0 - 0.5 * gone));
    }
}

pub fn add(scene: &mut Scene, moment: &Moment<Defence>, effects: &Effects, camera: &Camera) {
    let Scene { toys, light } = scene;
    let first_vertex = light.vertices.len();
    let mut painter = ShotPainter { light, time: effects.time, eye: camera.eye };
    for shot in effects.shots.values() {
        if let Some(look) = towers::look(shot.reach.kind)
            && let Some(draw_shot) = look.draw_shot
        {
            draw_shot(&mut painter, shot);
        }
    }
    for shell in moment.now.shells.iter().take(MOST_SHELLS) {
        add_shell(toys, &mut painter, shell, moment);
    }
    for ring in &effects.rings {
        add_ring(light, ring);
    }
    for vertex in &mut light.vertices[first_vertex..] {
        vertex.color = Color::from_bytes(vertex.color).fade(effects.vigour).bytes();
    }
}

fn add_shell(
    toys: &mut Vec<Toy>,
    painter: &mut ShotPainter,
    shell: &Shell,
    moment: &Moment<Defence>,
) {
    let flight_seconds = moment.rules.tuning.shell.flight.max(DT);
    // The frame falls somewhere in the tick that has just been played.
    let now = shell.seconds + (moment.blend - 1.0) * DT;
    let position_before = |seconds: f32| shell_position(shell, (now - seconds) / flight_seconds);

    let underside = position_before(0.0) - Vec3::Y * (SHELL_SIZE / 2.0);
    toys.push(Toy::block(underside, Vec3::splat(SHELL_SIZE), YELLOW));

    for part in [0.0, 1.0, 2.0] {
        let head = position_before(part * TRAIL_PART_SECONDS);
        let tail = position_before((part + 1.0) * TRAIL_PART_SECONDS);
        painter.streak(head, tail, 0.14 - 0.04 * part, FLAME.fade(0.8 - 0.25 * part));
    }
}

/// Returns where a shell is on its parabola, when it has flown a share of its way.
fn shell_position(shell: &Shell, share: f32) -> Vec3 {
    let share = share.clamp(0.0, 1.0);
    let rise = SHELL_ARC_HEIGHT * 4.0 * share * (1.0 - share);
    shell.from.lerp(shell.to, share) + Vec3::Y * rise
}

/// Adds a ring that spreads fast at first, and thins and fades as it slows.
fn add_ring(light: &mut Geometry, ring: &Ring) {
    let life_left = 1.0 - ring.age / RING_SECONDS;
    let outer = ring.radius * (1.0 - life_left.powi(3));
    let inner = (outer - RING_WIDTH * life_left).max(0.0);

    for face in shapes::outline(RING_SIDES, 0.0, inner, outer) {
        light.face(&face.map(|corner| ring.at + lift(corner, 0.05)), ring.color.fade(life_left));
    }
}
