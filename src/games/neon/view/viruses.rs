//! The enemies. Each breed has an outline of its own, since in neon there is little else to see.

use super::effects::Effects;
use super::palette::{FLAME, ICE, RED, WING, facet, finish};
use crate::games::neon::level::Breed;
use crate::games::neon::sim::{Defence, Enemy};
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, plane, solid};
use crate::kit::gfx::{Color, Geometry, Tint, WHITE};
use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// Each breed is modelled in so many poses of its stride, facing along x.
const POSES: usize = 10;
/// Strides in a cell's length.
const CADENCE: [f32; 7] = [1.7, 1.8, 3.0, 1.1, 2.2, 2.2, 1.0];

pub struct Viruses([[Geometry; POSES]; 7]);

/// Where an enemy's feet are drawn. Those that share a cell are spread out in it.
pub fn position(moment: &Moment<Defence>, enemy: &Enemy) -> Vec3 {
    let earlier = &moment.before.enemies;
    let before = earlier.binary_search_by_key(&enemy.id, |it| it.id).map_or(enemy, |i| &earlier[i]);
    let spread = match enemy.breed {
        Breed::Swarm | Breed::Flyer => 0.3,
        Breed::Boss => 0.0,
        _ => 0.14,
    };
    lift(before.at, before.height).lerp(lift(enemy.at, enemy.height), moment.blend)
        + lift(Vec2::from_angle(enemy.id as f32 * 2.4) * spread, 0.0)
}

impl Viruses {
    pub fn new() -> Self {
        let poses = |breed| std::array::from_fn(|i| model(breed, TAU * i as f32 / POSES as f32));
        Self(Breed::ALL.map(poses))
    }

    pub fn add(
        &self,
        out: &mut Geometry,
        light: &mut Geometry,
        moment: &Moment<Defence>,
        effects: &Effects,
    ) {
        for enemy in &moment.now.enemies {
            let (breed, facing) = (enemy.breed, effects.facing(enemy));
            let flinch =
                effects.hurt.level(enemy.id) * if breed == Breed::Boss { 0.25 } else { 1.0 };
            let cells = effects.game_time * moment.rules.tuning.breed(breed).speed;
            let stride = (cells * CADENCE[breed as usize] + enemy.id as f32 * 0.37) * POSES as f32;
            let lunge = enemy.biting.map_or(0.0, |seconds| (seconds * 2.0).powi(3));
            let at = position(moment, enemy) + lift(facing * (0.25 * lunge - 0.14 * flinch), 0.0);
            let is_scaling = breed == Breed::Climber && enemy.height.fract() > 0.0;
            let rear = 0.5 * flinch + 0.9 * f32::from(is_scaling);
            let turn =
                Quat::from_rotation_y((-facing.y).atan2(facing.x)) * Quat::from_rotation_z(rear);
            let size = vec3(1.0 - 0.2 * flinch, 1.0 + 0.25 * flinch, 1.0 + 0.15 * flinch);
            let (wash, share) = match enemy.chill {
                Some(_) if flinch < 0.5 => (ICE, 0.28),
                _ => (WHITE, 0.4 * flinch),
            };
            out.place(
                &self.0[breed as usize][stride as usize % POSES],
                Affine3A::from_scale_rotation_translation(size, turn, at),
                |vertex| vertex.color = Color::from_bytes(vertex.color).lerp(wash, share).bytes(),
            );
            if breed == Breed::Flyer {
                // It stands for a shadow, which would not show on the dark mat.
                let mark = [
                    facing * 0.25,
                    facing.perp() * 0.2 - facing * 0.1,
                    facing.perp() * -0.2 - facing * 0.1,
                ];
                light.face(&mark.map(|corner| at.with_y(0.02) + lift(corner, 0.0)), RED.fade(0.22));
            }
        }
    }
}

fn model(breed: Breed, step: f32) -> Geometry {
    let mut body = Geometry::default();
    let (dark, swing) = (RED.shade(0.55), step.sin());
    let spindle = |body: &mut Geometry, [length, girth]: [f32; 2], at: Vec3, color| {
        let faces = solid::lathe(4, &[vec2(0.0, -0.35), vec2(girth, 0.0), vec2(0.0, 0.65)]);
        let lying = Quat::from_rotation_z(-FRAC_PI_2) * Quat::from_rotation_y(PI / 4.0);
        body.solid(
            &faces,
            Affine3A::from_scale_rotation_translation(vec3(1.0, length, 1.0), lying, at),
            color,
        );
    };
    let spike = solid::prism(3, 0.0);
    match breed {
        // A dart.
        Breed::Racer => {
            spindle(&mut body, [1.1, 0.25], vec3(-0.12, 0.3, 0.0), RED);
            legs(&mut body, step, 3, vec3(0.6, 0.34, 0.38), 0.08);
        }
        // A crab.
        Breed::Wrecker => {
            let shell = solid::lathe(6, &[vec2(1.0, 0.0), vec2(0.6, 1.0)]);
            body.shape(&shell, vec3(-0.1, 0.2, 0.0), vec3(0.6, 0.34, 0.84), dark.lerp(RED, 0.5));
            for side in [-1.0, 1.0] {
                let (elbow, tip) =
                    (vec3(0.42, 0.5, side * 0.6), vec3(0.88, 0.36, side * (0.2 + 0.08 * swing)));
                body.two_sided_face(
                    &[vec3(0.1, 0.3, side * 0.2), elbow, tip, vec3(0.46, 0.36, side * 0.34)],
                    RED,
                );
            }
            legs(&mut body, step, 3, vec3(0.55, 0.3, 0.62), 0.11);
        }
        // A tick.
        Breed::Swarm => {
            body.shape(&spike, Vec3::Y * 0.1, vec3(0.2, 0.22, 0.2), RED);
            for (leg, out) in plane::circle(4, PI / 4.0).enumerate() {
                let foot = Vec2::from_angle(0.4 * (step + leg as f32 * PI).sin()).rotate(out) * 0.3;
                body.face(
                    &[
                        lift(out.perp() * 0.05, 0.14),
                        lift(foot, 0.0),
                        lift(out.perp() * -0.05, 0.14),
                    ],
                    RED,
                );
            }
        }
        // A harvestman, on stilts.
        Breed::Climber => {
            spindle(&mut body, [0.5, 0.3], vec3(0.0, 0.62, 0.0), RED);
            legs(&mut body, step, 3, vec3(1.15, 1.1, 0.55), 0.11);
        }
        // A moth.
        Breed::Flyer => {
            spindle(&mut body, [-0.8, 0.18], vec3(0.1, 0.3, 0.0), RED);
            spindle(&mut body, [0.8, 0.18], vec3(0.0, 0.3, 0.0), RED);
            legs(&mut body, 0.0, 2, vec3(0.25, 0.2, 0.16), 0.04);
            for side in [-1.0, 1.0] {
                let tip = |x: f32, span: f32| vec3(x, 0.4 + 0.4 * span * swing, side * span);
                body.two_sided_face(
                    &[vec3(0.25, 0.3, 0.0), tip(0.2, 0.75), tip(-0.15, 0.55), vec3(0.0, 0.3, 0.0)],
                    WING,
                );
                body.two_sided_face(
                    &[vec3(0.0, 0.3, 0.0), tip(-0.25, 0.42), tip(-0.5, 0.25)],
                    WING,
                );
            }
        }
        // A round bomb, with its fuse lit.
        Breed::Bomber => {
            body.shape(&solid::sphere(8), Vec3::Y * 0.56, Vec3::splat(0.8 + 0.04 * swing), RED);
            body.shape(&spike, Vec3::Y * 0.94, vec3(0.12, 0.3 + 0.1 * swing, 0.12), FLAME);
            legs(&mut body, step, 3, vec3(0.5, 0.26, 0.45), 0.1);
        }
        // A crowned queen, of three parts.
        Breed::Boss => {
            body.shape(&solid::sphere(8), vec3(-0.75, 0.95, 0.0), vec3(1.5, 1.15, 1.15), RED);
            body.shape(&solid::sphere(6), vec3(0.15, 0.85, 0.0), Vec3::splat(0.9), dark);
            for out in plane::circle(5, 0.0) {
                body.shape(
                    &spike,
                    lift(out * 0.3, 1.1) + Vec3::X * 0.15,
                    vec3(0.15, 0.75, 0.15),
                    RED,
                );
            }
            for side in [-1.0, 1.0] {
                let tip = vec3(1.25, 0.5, side * (0.12 + 0.08 * swing));
                body.two_sided_face(
                    &[vec3(0.4, 0.7, side * 0.1), vec3(0.8, 0.8, side * 0.5), tip],
                    RED,
                );
            }
            legs(&mut body, step, 4, vec3(2.3, 1.4, 1.3), 0.2);
        }
    }
    finish(&mut body, 0, 0.0, if breed == Breed::Flyer { 1.0 } else { 0.6 });
    body
}

/// Each leg swings forward while it is lifted, in turn with its neighbours. `size` is the length
/// of the row of feet, the height of the knees, and how far out the feet are.
fn legs(body: &mut Geometry, step: f32, pairs: u8, size: Vec3, width: f32) {
    // Only the body, which comes first. A leg is too thin to have a line down it.
    facet(body);
    for (pair, side) in
        (0..pairs).flat_map(|pair| [(f32::from(pair), -1.0), (f32::from(pair), 1.0)])
    {
        let along = (pair / f32::from(pairs - 1) - 0.55) * size.x;
        let (raise, swing) = (step + pair * PI + side * FRAC_PI_2).sin_cos();
        let foot =
            vec3(along - swing * 0.18 * size.x, raise.max(0.0) * 0.25 * size.y, side * size.z);
        let knee = vec3(foot.x * 0.65, size.y + foot.y, foot.z * 0.65);
        let (hip, across) =
            (vec3(along * 0.2, size.y * 0.58, 0.0), vec3(1.0, -0.6, 0.0) * width / 2.0);
        body.two_sided_face(&[hip, knee + across, knee - across], RED);
        body.two_sided_face(&[foot, knee + across, knee - across], RED);
    }
}
