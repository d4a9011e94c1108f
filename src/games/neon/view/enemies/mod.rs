//! Draws the enemies. `models.rs` gives each breed its shape, and this file places and animates it.

mod models;

use super::Scene;
use super::effects::Effects;
use super::palette::{GLOOM, HOT, ICE, RED};
use super::toys::{Model, Toy, Workshop};
use crate::games::neon::level::Breed;
use crate::games::neon::sim::{Defence, Enemy};
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, solid};
use crate::kit::gfx::{Geometry, Tint, WHITE};
use crate::kit::sim::Grid;
use glam::{Quat, Vec2, Vec3, vec3};
use std::f32::consts::TAU;

/// Only this many enemies are drawn in full, which are those that came first. The rest of a crowd
/// is a spike on each cell that it is in.
pub const MOST_MODELS: usize = 400;
const SPIKE_SIZE: Vec3 = vec3(0.6, 0.8, 0.6);
/// Turning by this many radians again and again spreads points evenly round a circle.
pub const GOLDEN_ANGLE: f32 = 2.4;
/// Each enemy is this share of a stride ahead of the one before, so that they do not march in step.
const STRIDE_OFFSET: f32 = 0.37;

pub fn add_models(workshop: &mut Workshop) {
    for breed in Breed::ALL {
        workshop.add_walking(Model::Enemy(breed), |stride| models::model(breed, stride));
    }
    let mut spike = Geometry::default();
    spike.shape(&solid::prism(4, 0.0), Vec3::ZERO, SPIKE_SIZE, RED);
    workshop.add(Model::Spike, &spike);
}

pub fn add(scene: &mut Scene, moment: &Moment<Defence>, effects: &Effects) {
    for enemy in moment.now.enemies.iter().take(MOST_MODELS) {
        let toy = toy_for(enemy, moment, effects);
        if enemy.breed == Breed::Flyer {
            add_floor_mark(&mut scene.light, toy.at, effects.facing(enemy));
        }
        scene.toys.push(toy);
    }
    if moment.now.enemies.len() > MOST_MODELS {
        add_spikes(&mut scene.toys, moment.rules, &moment.now.enemies[MOST_MODELS..]);
    }
}

fn toy_for(enemy: &Enemy, moment: &Moment<Defence>, effects: &Effects) -> Toy {
    let facing = effects.facing(enemy);
    let flinch = flinch(enemy, effects);

    // It lunges forward as a bite comes due, and is knocked back by a hit.
    let lunge = enemy.biting.map_or(0.0, |seconds| (seconds * 2.0).powi(3));
    let at = position(moment, enemy) + lift(facing * (0.25 * lunge - 0.14 * flinch), 0.0);
    let toy = Toy {
        turn: turn(enemy, facing, flinch),
        size: vec3(1.0 - 0.2 * flinch, 1.0 + 0.25 * flinch, 1.0 + 0.15 * flinch),
        stride: stride(moment.rules, enemy, effects.game_time),
        ..Toy::new(Model::Enemy(enemy.breed), at)
    };

    let toy = in_its_light(toy, enemy, moment);

    // It whitens when it has just been hit, and is frosted while it is chilled.
    if enemy.chill.is_some() && flinch < 0.5 {
        toy.washed(ICE, 0.28)
    } else {
        toy.washed(WHITE, 0.4 * flinch)
    }
}

/// An enemy in the light is white-hot, and a shade in the dark is a faint outline.
fn in_its_light(toy: Toy, enemy: &Enemy, moment: &Moment<Defence>) -> Toy {
    if moment.rules.light(moment.now).is_lit(enemy.cell()) {
        Toy { shine: 1.0, ..toy.washed(HOT, 0.45) }
    } else if moment.rules.is_hidden(moment.now, enemy) {
        Toy { shine: 0.0, ..toy.washed(GLOOM, 0.85) }
    } else {
        Toy { shine: 0.4, ..toy }
    }
}

/// Returns how many radians an enemy is through its stride.
fn stride(defence: &Defence, enemy: &Enemy, game_time: f32) -> f32 {
    let cells = game_time * defence.tuning.breed(enemy.breed).speed;
    let strides = cells * models::strides_per_cell(enemy.breed) + enemy.id as f32 * STRIDE_OFFSET;
    TAU * strides.fract()
}

/// Stands a spike where the first of these enemies in each cell is.
fn add_spikes(toys: &mut Vec<Toy>, defence: &Defence, enemies: &[Enemy]) {
    let mut has_spike = Grid::filled(defence.ground.size(), false);
    for enemy in enemies {
        if !has_spike[enemy.cell()] {
            has_spike[enemy.cell()] = true;
            toys.push(Toy::new(Model::Spike, lift(enemy.at, enemy.height)));
        }
    }
}

/// Returns where an enemy's feet are drawn, between the last two ticks. Each is a little off its
/// true place, so that those which share a cell can be told apart.
pub fn position(moment: &Moment<Defence>, enemy: &Enemy) -> Vec3 {
    let earlier_enemies = &moment.before.enemies;
    let before = match earlier_enemies.binary_search_by_key(&enemy.id, |earlier| earlier.id) {
        Ok(index) => &earlier_enemies[index],
        Err(_) => enemy,
    };
    let feet = lift(before.at, before.height).lerp(lift(enemy.at, enemy.height), moment.blend);

    let spread = match enemy.breed {
        Breed::Swarm | Breed::Flyer => 0.3,
        Breed::Boss => 0.0,
        _ => 0.14,
    };
    feet + lift(Vec2::from_angle(enemy.id as f32 * GOLDEN_ANGLE) * spread, 0.0)
}

/// Returns how strongly an enemy is reeling from a hit, from 0 to 1. A boss barely notices.
fn flinch(enemy: &Enemy, effects: &Effects) -> f32 {
    let strength = effects.hurt.strength(enemy.id) * effects.vigour;
    if enemy.breed == Breed::Boss { strength * 0.25 } else { strength }
}

/// Returns how an enemy's model is turned. It rears up when it is hit, and while it climbs.
fn turn(enemy: &Enemy, facing: Vec2, flinch: f32) -> Quat {
    let mut rearing = 0.5 * flinch;
    let is_climbing = enemy.breed == Breed::Climber && enemy.height.fract() > 0.0;
    if is_climbing {
        rearing += 0.9;
    }
    Quat::from_rotation_y((-facing.y).atan2(facing.x)) * Quat::from_rotation_z(rearing)
}

/// Marks the floor under a flyer. The mark stands for a shadow, which would not show on the dark mat.
fn add_floor_mark(light: &mut Geometry, at: Vec3, facing: Vec2) {
    let nose = facing * 0.25;
    let to_wing = facing.perp() * 0.2;
    let back = facing * 0.1;

    let corners = [nose, to_wing - back, -to_wing - back];
    light.face(&corners.map(|corner| at.with_y(0.02) + lift(corner, 0.0)), RED.fade(0.22));
}
