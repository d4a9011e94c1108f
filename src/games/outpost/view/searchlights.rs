//! Shows the searchlights. Each is a drone with a lamp, a cone in the fog and a pool on the ground. It
//! is also one more light in each figure's harmonic, and at night it casts the shadows.

use super::palette::{SEARCHLIGHT, THREAT};
use super::props::Prop;
use super::puffs;
use crate::games::outpost::sim::{Beam, BeamPhase, Mission};
use crate::kit::game::Moment;
use crate::kit::geometry::{easing, lift, plane, smooth, solid};
use crate::kit::gfx::{Camera, Geometry, Tint, Vertex, hex};
use crate::kit::sim::{Outcome, Rules};
use crate::techniques::harmonics::Harmonic;
use glam::{Affine3A, Mat3, Vec2, Vec3, vec2, vec3};

/// A lamp's brightness eases toward full, or toward nothing, at this rate.
const FADE_RATE: f32 = 7.0;
/// A figure in the middle of a beam gets this much light from the lamp.
const STRENGTH: f32 = 5.0;
/// It gets this share of that from the lit ground too. Without it, a figure between the lamp and the
/// camera would be lit only at its edges.
const BOUNCE: f32 = 0.22;
/// A figure outside the beam gets this share of it, which is just enough to be made out by.
const STRAY_SHARE: f32 = 0.05;

const POOL_HEIGHT: f32 = 0.03;
const POOL_SIDES: usize = 24;
/// A pool has this alpha as far as its radius, and then fades out by this multiple of its radius.
const POOL_ALPHA: f32 = 0.5;
const POOL_FRINGE: f32 = 1.15;
/// A faint spill of light lies along the ground from under the lamp, and is this many metres wide.
const SPILL_WIDTH: f32 = 4.5;
const LENS_RADIUS: f32 = 0.3;

pub struct Searchlights {
    shown: Vec<ShownBeam>,
    /// The drone is modelled with its lamp on, and with it off.
    drones: [Geometry; 2],
    no_caster: Geometry,
}

#[derive(Clone, Copy)]
pub struct ShownBeam {
    pub beam: Beam,
    /// This runs from 0 for a dark lamp to 1 for a lit one.
    pub brightness: f32,
}

impl Default for Searchlights {
    fn default() -> Self {
        Self { shown: Vec::new(), drones: [true, false].map(drone), no_caster: Geometry::default() }
    }
}

impl Searchlights {
    pub fn update(&mut self, moment: &Moment<Mission>, seconds: f32) {
        let is_same_fight = moment.before.fight == moment.now.fight;
        let is_won = moment.rules.outcome(moment.now) == Outcome::Won;
        let earlier = std::mem::take(&mut self.shown);

        for (index, mut beam) in moment.rules.beams(moment.now).into_iter().enumerate() {
            if is_same_fight {
                let before = moment.rules.beam(moment.before, index);
                beam.lamp = before.lamp.lerp(beam.lamp, moment.blend);
                beam.spot = before.spot.lerp(beam.spot, moment.blend);
            }
            let goal = if is_won || beam.phase == BeamPhase::Shuttered { 0.0 } else { 1.0 };
            let old = earlier.get(index).map_or(0.0, |shown| shown.brightness);
            let brightness = old + (goal - old) * easing(FADE_RATE, seconds);
            self.shown.push(ShownBeam { beam, brightness });
        }
    }

    pub fn beams(&self) -> &[ShownBeam] {
        &self.shown
    }

    /// Returns each drone, turned toward its spot. A lamp that is carried has none while it is dark.
    pub fn props(&self) -> Vec<Prop<'_>> {
        let mut props = Vec::new();
        for ShownBeam { beam, brightness } in &self.shown {
            let is_lit = *brightness > 0.5;
            if is_lit || !beam.is_carried {
                let forward = (lift(beam.spot, 0.0) - beam.lamp).normalize_or(Vec3::Z);
                let right = Vec3::X.reject_from_normalized(forward).normalize_or(Vec3::X);
                let turn = Mat3::from_cols(right, forward.cross(right), forward);
                let shape = &self.drones[usize::from(!is_lit)];
                let place = Affine3A::from_mat3_translation(turn, beam.lamp);
                props.push(Prop { shape, caster: &self.no_caster, place });
            }
        }
        props
    }
}

impl ShownBeam {
    /// Adds what a figure at `point` gets of this light.
    pub fn light(&self, harmonic: &mut Harmonic, point: Vec3) {
        let Beam { lamp, spot, radius, .. } = self.beam;
        let outside = (vec2(point.x, point.z).distance(spot) - 0.7 * radius) / (0.8 * radius);
        let share = (1.0 - smooth(outside.clamp(0.0, 1.0))).max(STRAY_SHARE);
        let color = SEARCHLIGHT.truncate() * STRENGTH * share * self.brightness;
        harmonic.add_light((lamp - point).normalize_or(Vec3::Y), color);
        harmonic.add_scaled(&Harmonic::even(color), BOUNCE);
    }

    /// Adds its light on the ground, which the shadows cut holes in.
    pub fn add_pool(&self, out: &mut Geometry) {
        let Beam { lamp, spot, radius, .. } = self.beam;
        let color = SEARCHLIGHT.fade(POOL_ALPHA * self.brightness);
        let on_ground =
            |outward: Vec2, reach: f32| lift(spot + outward * radius * reach, POOL_HEIGHT);

        let first = out.vertices.len() as u32;
        let sides = POOL_SIDES as u32;
        for outward in plane::circle(POOL_SIDES, 0.0) {
            out.vertices.push(Vertex::new(on_ground(outward, 1.0), color));
            out.vertices.push(Vertex::new(on_ground(outward, POOL_FRINGE), color.fade(0.0)));
        }
        for side in 0..sides {
            let here = first + 2 * side;
            let next = first + 2 * ((side + 1) % sides);
            out.indices.extend([first, here, next, here, here + 1, next + 1, here, next + 1, next]);
        }

        let along = (lift(spot, 0.0) - lamp.with_y(0.0)) * 0.7;
        let across = along.cross(Vec3::Y).normalize_or_zero() * SPILL_WIDTH;
        let middle = lift(spot, POOL_HEIGHT) - along * 0.5;
        puffs::add(out, middle, [along, across], SEARCHLIGHT.fade(0.3 * self.brightness));
    }

    /// Adds the cone of lit fog, and the glare of the lens.
    pub fn add_cone(&self, out: &mut Geometry, camera: &Camera) {
        let Beam { lamp, spot, radius, .. } = self.beam;
        let end = lift(spot, 0.1);
        let [right, up] = camera.axes();

        // The puff's shader fades each half of the cone from its middle to its edge.
        let vertex = |at: Vec3, side: f32, alpha: f32| Vertex {
            uv: vec2(0.85 * side, 0.0),
            ..Vertex::new(at, SEARCHLIGHT.fade(alpha * self.brightness))
        };
        for side in [-1.0, 1.0] {
            out.fan([
                vertex(lamp, 0.0, 0.55),
                vertex(lamp + right * side * LENS_RADIUS, side, 0.55),
                vertex(end + right * side * radius, side, 0.12),
                vertex(end, 0.0, 0.12),
            ]);
        }

        let in_front = lamp + (camera.eye - lamp).normalize_or_zero() * 0.6;
        puffs::add(out, in_front, [right * 0.9, up * 0.9], SEARCHLIGHT.fade(self.brightness));
    }
}

/// Models a drone round its lamp, which shines along z.
fn drone(is_lit: bool) -> Geometry {
    let hull = hex(0x9098a8);
    let mut model = Geometry::default();
    let lying = Affine3A::from_rotation_x(std::f32::consts::FRAC_PI_2);
    model.solid(&solid::lathe(8, &[vec2(0.4, -0.6), vec2(0.85, 0.1)]), lying, hull);

    // A low alpha makes a prop's face shine by itself.
    let lens_color = if is_lit { SEARCHLIGHT.fade(0.0) } else { hex(0x202830) };
    let lens: Vec<Vec3> =
        plane::circle(8, 0.0).map(|rim| (rim * LENS_RADIUS).extend(0.12)).collect();
    model.face(&lens, lens_color);

    model.block(vec3(0.0, 0.2, -0.25), vec3(1.7, 0.08, 0.14), hull);
    for x in [-0.9, 0.9] {
        model.block(vec3(x, 0.22, -0.25), vec3(0.6, 0.12, 0.6), THREAT.shade(0.7).fade(0.4));
    }
    model
}
