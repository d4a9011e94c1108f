//! The enemies. A racer is a dart on six thin legs, and a wrecker a spiked shell with jaws.

use super::effects::Effects;
use super::palette::{RED, finish};
use crate::games::neon::level::Breed;
use crate::games::neon::sim::{Defence, Enemy};
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, plane, solid};
use crate::kit::gfx::{Color, Geometry, Tint, hex};
use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};
use std::f32::consts::{FRAC_PI_2, PI};

const FLINCH: Color = hex(0xff8090);

/// Where an enemy is drawn. Those that share a cell are spread out in it.
pub fn position(moment: &Moment<Defence>, enemy: &Enemy) -> Vec2 {
    let earlier = &moment.before.enemies;
    let before = earlier
        .binary_search_by_key(&enemy.id, |other| other.id)
        .map_or(enemy.at, |index| earlier[index].at);
    before.lerp(enemy.at, moment.blend) + Vec2::from_angle(enemy.id as f32 * 2.4) * 0.16
}

pub fn add(out: &mut Geometry, moment: &Moment<Defence>, effects: &Effects) {
    for enemy in &moment.now.enemies {
        let flinch = effects.hurt.level(enemy.id);
        let step = effects.game_time * moment.rules.tuning.breed(enemy.breed).speed * 11.0
            + enemy.id as f32;
        let lunge = enemy.biting.map_or(0.0, |seconds| (seconds * 2.0).powi(3));
        let color = RED.lerp(FLINCH, flinch);
        let mut body = Geometry::default();
        match enemy.breed {
            Breed::Racer => racer(&mut body, step, color),
            Breed::Wrecker => wrecker(&mut body, step, lunge, color),
        }
        finish(&mut body, 0, 0.12, 0.35);

        let facing = effects.facing(enemy);
        let at = position(moment, enemy) + facing * (0.2 * lunge - 0.14 * flinch);
        let turn = Quat::from_rotation_y((-facing.y).atan2(facing.x))
            * Quat::from_rotation_z(0.5 * flinch);
        let size = vec3(1.0 - 0.2 * flinch, 1.0 + 0.25 * flinch, 1.0 + 0.15 * flinch);
        out.place(
            &body,
            Affine3A::from_scale_rotation_translation(size, turn, lift(at, 0.0)),
            |_| {},
        );
    }
}

fn racer(body: &mut Geometry, step: f32, color: Color) {
    let dart = solid::lathe(4, &[vec2(0.0, 0.0), vec2(1.0, 0.3), vec2(0.0, 1.0)]);
    let lying = Quat::from_rotation_z(-FRAC_PI_2) * Quat::from_rotation_y(PI / 4.0);
    body.solid(
        &dart,
        Affine3A::from_scale_rotation_translation(
            vec3(0.25, 0.9, 0.25),
            lying,
            vec3(-0.4, 0.32, 0.0),
        ),
        color,
    );
    legs(body, 3, step, 0.4, 0.04, color);
}

fn wrecker(body: &mut Geometry, step: f32, lunge: f32, color: Color) {
    let shell = solid::lathe(6, &[vec2(0.7, 0.0), vec2(1.0, 0.3), vec2(0.55, 1.0)]);
    body.shape(&shell, Vec3::Y * 0.2, vec3(0.66, 0.42, 0.66), color.shade(0.75));
    for way in plane::circle(3, PI) {
        body.shape(&solid::prism(3, 0.0), lift(way * 0.15, 0.55), vec3(0.13, 0.36, 0.13), color);
    }
    for side in [-1.0, 1.0] {
        let elbow = vec3(0.52, 0.34, side * (0.32 - 0.1 * lunge));
        body.rod(vec3(0.25, 0.34, side * 0.14), elbow, 0.11, color);
        body.rod(elbow, vec3(0.72, 0.3, side * (0.16 - 0.15 * lunge)), 0.08, color);
    }
    legs(body, 4, step, 0.52, 0.06, color);
}

/// Each leg swings forward while it is lifted, in turn with its neighbours.
fn legs(body: &mut Geometry, pairs: u8, step: f32, reach: f32, width: f32, color: Color) {
    for (pair, side) in
        (0..pairs).flat_map(|pair| [(f32::from(pair), -1.0), (f32::from(pair), 1.0)])
    {
        let along = pair / f32::from(pairs - 1) - 0.55;
        let (raise, swing) = (step + pair * PI + side * FRAC_PI_2).sin_cos();
        let foot = vec3(along * 0.75 - swing * 0.11, raise.max(0.0) * 0.1, side * reach);
        let knee = vec3(foot.x * 0.7, 0.42 + foot.y, side * reach * 0.68);
        body.rod(vec3(along * 0.25, 0.3, side * 0.08), knee, width, color);
        body.rod(knee, foot, width, color);
    }
}
