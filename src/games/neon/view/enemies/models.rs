//! The enemies' shapes. Each breed has an outline of its own, since in neon there is little else to
//! see. A model stands on the origin and faces along x. Its `phase` is how far it is through its
//! stride, in radians.

use crate::games::neon::level::Breed;
use crate::games::neon::view::palette::{FLAME, Finish, RED, WING, facet};
use crate::kit::geometry::{lift, plane, solid};
use crate::kit::gfx::{Color, Geometry, Tint};
use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

/// These multiply z, to make a part on each side of a body.
const SIDES: [f32; 2] = [-1.0, 1.0];

pub fn model(breed: Breed, phase: f32) -> Geometry {
    let mut body = Geometry::default();
    match breed {
        Breed::Racer => add_dart(&mut body, phase),
        Breed::Wrecker => add_crab(&mut body, phase),
        Breed::Swarm => add_mite(&mut body, phase),
        Breed::Climber => add_harvestman(&mut body, phase),
        Breed::Flyer => add_moth(&mut body, phase),
        Breed::Bomber => add_bomb(&mut body, phase),
        Breed::Boss => add_queen(&mut body, phase),
        Breed::Shade => add_wraith(&mut body, phase),
    }

    // A flyer glows fully, so that its wings are as bright whichever way they tilt.
    let finish =
        if breed == Breed::Flyer { Finish { gloss: 0.0, glow: 1.0 } } else { Finish::GLOWING };
    finish.apply(&mut body.vertices);
    body
}

pub fn strides_per_cell(breed: Breed) -> f32 {
    match breed {
        Breed::Racer | Breed::Shade => 1.7,
        Breed::Wrecker => 1.8,
        Breed::Swarm => 3.0,
        Breed::Climber => 1.1,
        Breed::Flyer | Breed::Bomber => 2.2,
        Breed::Boss => 1.0,
    }
}

fn dark_red() -> Color {
    RED.shade(0.55)
}

fn add_dart(body: &mut Geometry, phase: f32) {
    add_spindle(body, 1.1, 0.25, vec3(-0.12, 0.3, 0.0));
    Legs { pairs: 3, row_length: 0.6, knee_height: 0.34, spread: 0.38, width: 0.08 }
        .add(body, phase);
}

fn add_crab(body: &mut Geometry, phase: f32) {
    let shell = solid::lathe(6, &[vec2(1.0, 0.0), vec2(0.6, 1.0)]);
    body.shape(&shell, vec3(-0.1, 0.2, 0.0), vec3(0.6, 0.34, 0.84), dark_red().lerp(RED, 0.5));

    for side in SIDES {
        let shoulder = vec3(0.1, 0.3, side * 0.2);
        let elbow = vec3(0.42, 0.5, side * 0.6);
        let claw = vec3(0.88, 0.36, side * (0.2 + 0.08 * phase.sin()));
        let crook = vec3(0.46, 0.36, side * 0.34);
        body.two_sided_face(&[shoulder, elbow, claw, crook], RED);
    }
    Legs { pairs: 3, row_length: 0.55, knee_height: 0.3, spread: 0.62, width: 0.11 }
        .add(body, phase);
}

/// A swarm is many of these, so each is only a spike on four flat legs.
fn add_mite(body: &mut Geometry, phase: f32) {
    body.shape(&solid::prism(3, 0.0), Vec3::Y * 0.1, vec3(0.2, 0.22, 0.2), RED);

    for (leg, outward) in plane::circle(4, FRAC_PI_4).enumerate() {
        let swing = 0.4 * (phase + leg as f32 * PI).sin();
        let foot = Vec2::from_angle(swing).rotate(outward) * 0.3;
        let to_hip = outward.perp() * 0.05;
        body.face(&[lift(to_hip, 0.14), lift(foot, 0.0), lift(-to_hip, 0.14)], RED);
    }
}

/// A harvestman is a small body on very long legs.
fn add_harvestman(body: &mut Geometry, phase: f32) {
    add_spindle(body, 0.5, 0.3, vec3(0.0, 0.62, 0.0));
    Legs { pairs: 3, row_length: 1.15, knee_height: 1.1, spread: 0.55, width: 0.11 }
        .add(body, phase);
}

fn add_moth(body: &mut Geometry, phase: f32) {
    add_spindle(body, -0.8, 0.18, vec3(0.1, 0.3, 0.0));
    add_spindle(body, 0.8, 0.18, vec3(0.0, 0.3, 0.0));
    // Its legs hang still.
    Legs { pairs: 2, row_length: 0.25, knee_height: 0.2, spread: 0.16, width: 0.04 }.add(body, 0.0);

    let shoulder = vec3(0.25, 0.3, 0.0);
    let waist = vec3(0.0, 0.3, 0.0);
    for side in SIDES {
        // The further out a point of a wing is, the further it rises and falls.
        let tip = |x: f32, span: f32| vec3(x, 0.4 + 0.4 * span * phase.sin(), side * span);
        body.two_sided_face(&[shoulder, tip(0.2, 0.75), tip(-0.15, 0.55), waist], WING);
        body.two_sided_face(&[waist, tip(-0.25, 0.42), tip(-0.5, 0.25)], WING);
    }
}

/// The bomb is round, and throbs with its lit fuse.
fn add_bomb(body: &mut Geometry, phase: f32) {
    let throb = phase.sin();
    body.shape(&solid::sphere(8), Vec3::Y * 0.56, Vec3::splat(0.8 + 0.04 * throb), RED);
    body.shape(&solid::prism(3, 0.0), Vec3::Y * 0.94, vec3(0.12, 0.3 + 0.1 * throb, 0.12), FLAME);
    Legs { pairs: 3, row_length: 0.5, knee_height: 0.26, spread: 0.45, width: 0.1 }
        .add(body, phase);
}

/// The queen is a huge ant, with a crown and a pair of jaws.
fn add_queen(body: &mut Geometry, phase: f32) {
    body.shape(&solid::sphere(8), vec3(-0.75, 0.95, 0.0), vec3(1.5, 1.15, 1.15), RED);
    body.shape(&solid::sphere(6), vec3(0.15, 0.85, 0.0), Vec3::splat(0.9), dark_red());

    let crown_spike = solid::prism(3, 0.0);
    for outward in plane::circle(5, 0.0) {
        let base = lift(outward * 0.3, 1.1) + Vec3::X * 0.15;
        body.shape(&crown_spike, base, vec3(0.15, 0.75, 0.15), RED);
    }

    for side in SIDES {
        let jaw_tip = vec3(1.25, 0.5, side * (0.12 + 0.08 * phase.sin()));
        let jaw = [vec3(0.4, 0.7, side * 0.1), vec3(0.8, 0.8, side * 0.5), jaw_tip];
        body.two_sided_face(&jaw, RED);
    }
    Legs { pairs: 4, row_length: 2.3, knee_height: 1.4, spread: 1.3, width: 0.2 }.add(body, phase);
}

/// A wraith is a tall, pointed hood that sways, on two pairs of short legs.
fn add_wraith(body: &mut Geometry, phase: f32) {
    let hood = solid::lathe(5, &[vec2(0.6, 0.0), vec2(0.42, 0.5), vec2(0.0, 0.95)]);
    let sway = Quat::from_rotation_x(0.14 * phase.sin()) * Quat::from_rotation_z(-0.2);
    body.solid(&hood, Affine3A::from_rotation_translation(sway, Vec3::Y * 0.2), RED);
    Legs { pairs: 2, row_length: 0.6, knee_height: 0.26, spread: 0.4, width: 0.08 }
        .add(body, phase);
}

/// Adds a four-sided shape that lies along x, and comes to a point at each end. With a negative
/// length, its longer point is at the back.
fn add_spindle(body: &mut Geometry, length: f32, girth: f32, at: Vec3) {
    let faces = solid::lathe(4, &[vec2(0.0, -0.35), vec2(girth, 0.0), vec2(0.0, 0.65)]);
    let lying = Quat::from_rotation_z(-FRAC_PI_2) * Quat::from_rotation_y(FRAC_PI_4);
    let place = Affine3A::from_scale_rotation_translation(vec3(1.0, length, 1.0), lying, at);
    body.solid(&faces, place, RED);
}

struct Legs {
    pairs: u8,
    /// The feet on each side stand in a row that is this long.
    row_length: f32,
    knee_height: f32,
    /// The feet are this far to each side of the middle.
    spread: f32,
    /// A leg is this wide at its knee.
    width: f32,
}

impl Legs {
    /// Facets the body that is there so far, and then adds the legs, which are too thin for facets.
    fn add(&self, body: &mut Geometry, phase: f32) {
        facet(body);
        for pair in 0..self.pairs {
            for side in SIDES {
                self.add_leg(body, f32::from(pair), side, phase);
            }
        }
    }

    /// Adds a leg that swings forward while it is lifted, half a stride after its neighbours.
    fn add_leg(&self, body: &mut Geometry, pair: f32, side: f32, phase: f32) {
        let place_in_row = (pair / f32::from(self.pairs - 1) - 0.55) * self.row_length;
        let (raise, swing) = (phase + pair * PI + side * FRAC_PI_2).sin_cos();

        let foot_x = place_in_row - swing * 0.18 * self.row_length;
        let foot_y = raise.max(0.0) * 0.25 * self.knee_height;
        let foot = vec3(foot_x, foot_y, side * self.spread);
        let knee = vec3(foot.x * 0.65, self.knee_height + foot.y, foot.z * 0.65);
        let hip = vec3(place_in_row * 0.2, self.knee_height * 0.58, 0.0);

        let across = vec3(1.0, -0.6, 0.0) * self.width / 2.0;
        body.two_sided_face(&[hip, knee + across, knee - across], RED);
        body.two_sided_face(&[foot, knee + across, knee - across], RED);
    }
}
