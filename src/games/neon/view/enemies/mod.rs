//! Draws the enemies. `models.rs` gives each breed its shape, and this file places and animates it.

mod models;

use super::effects::Effects;
use super::palette::{ICE, RED};
use crate::games::neon::level::Breed;
use crate::games::neon::sim::{Defence, Enemy};
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, solid};
use crate::kit::gfx::{Color, Geometry, Tint, Vertex, WHITE};
use crate::kit::sim::Grid;
use glam::{Affine3A, Quat, Vec2, Vec3, vec3};
use std::collections::BTreeMap;
use std::f32::consts::TAU;

/// Only this many enemies are drawn in full, which are those that came first. The rest of a crowd
/// is a spike on each cell that it is in.
pub const MOST_MODELS: usize = 400;
const SPIKE_SIZE: Vec3 = vec3(0.6, 0.8, 0.6);
/// Each breed is modelled in this many poses of its stride.
const POSES: usize = 10;
/// Turning by this many radians again and again spreads points evenly round a circle.
pub const GOLDEN_ANGLE: f32 = 2.4;
/// Each enemy is this share of a stride ahead of the one before, so that they do not march in step.
const STRIDE_OFFSET: f32 = 0.37;

pub struct EnemyModels {
    poses: BTreeMap<Breed, Vec<Geometry>>,
}

impl EnemyModels {
    pub fn new() -> Self {
        let mut poses = BTreeMap::new();
        for breed in Breed::ALL {
            let phases = (0..POSES).map(|pose| TAU * pose as f32 / POSES as f32);
            poses.insert(breed, phases.map(|phase| models::model(breed, phase)).collect());
        }
        Self { poses }
    }

    pub fn add_all(
        &self,
        solid: &mut Geometry,
        light: &mut Geometry,
        moment: &Moment<Defence>,
        effects: &Effects,
    ) {
        for enemy in moment.now.enemies.iter().take(MOST_MODELS) {
            let facing = effects.facing(enemy);
            let flinch = flinch(enemy, effects);

            // It lunges forward as a bite comes due, and is knocked back by a hit.
            let lunge = enemy.biting.map_or(0.0, |seconds| (seconds * 2.0).powi(3));
            let at = position(moment, enemy) + lift(facing * (0.25 * lunge - 0.14 * flinch), 0.0);

            let model = self.current_pose(moment.rules, enemy, effects.game_time);
            let place = placement(enemy, at, facing, flinch);
            solid.place(model, place, |vertex| tint(vertex, enemy, flinch));

            if enemy.breed == Breed::Flyer {
                add_floor_mark(light, at, facing);
            }
        }
        if moment.now.enemies.len() > MOST_MODELS {
            add_spikes(solid, moment.rules, &moment.now.enemies[MOST_MODELS..]);
        }
    }

    fn current_pose(&self, defence: &Defence, enemy: &Enemy, game_time: f32) -> &Geometry {
        let cells = game_time * defence.tuning.breed(enemy.breed).speed;
        let strides =
            cells * models::strides_per_cell(enemy.breed) + enemy.id as f32 * STRIDE_OFFSET;
        let pose = (strides * POSES as f32) as usize % POSES;
        &self.poses[&enemy.breed][pose]
    }
}

/// Stands a spike where the first of these enemies in each cell is.
fn add_spikes(out: &mut Geometry, defence: &Defence, enemies: &[Enemy]) {
    let spike = solid::prism(4, 0.0);
    let mut has_spike = Grid::filled(defence.ground.size(), false);
    for enemy in enemies {
        if !has_spike[enemy.cell()] {
            has_spike[enemy.cell()] = true;
            out.shape(&spike, lift(enemy.at, enemy.height), SPIKE_SIZE, RED);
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
    let strength = effects.hurt.strength(enemy.id);
    if enemy.breed == Breed::Boss { strength * 0.25 } else { strength }
}

/// Returns how an enemy's model is placed. It rears up when it is hit, and while it climbs.
fn placement(enemy: &Enemy, at: Vec3, facing: Vec2, flinch: f32) -> Affine3A {
    let mut rearing = 0.5 * flinch;
    let is_climbing = enemy.breed == Breed::Climber && enemy.height.fract() > 0.0;
    if is_climbing {
        rearing += 0.9;
    }

    let turn = Quat::from_rotation_y((-facing.y).atan2(facing.x)) * Quat::from_rotation_z(rearing);
    let size = vec3(1.0 - 0.2 * flinch, 1.0 + 0.25 * flinch, 1.0 + 0.15 * flinch);
    Affine3A::from_scale_rotation_translation(size, turn, at)
}

/// Whitens an enemy that has just been hit, and frosts one that is chilled.
fn tint(vertex: &mut Vertex, enemy: &Enemy, flinch: f32) {
    let own_color = Color::from_bytes(vertex.color);
    let color = if enemy.chill.is_some() && flinch < 0.5 {
        own_color.lerp(ICE, 0.28)
    } else {
        own_color.lerp(WHITE, 0.4 * flinch)
    };
    vertex.color = color.bytes();
}

/// Marks the floor under a flyer. The mark stands for a shadow, which would not show on the dark mat.
fn add_floor_mark(light: &mut Geometry, at: Vec3, facing: Vec2) {
    let nose = facing * 0.25;
    let to_wing = facing.perp() * 0.2;
    let back = facing * 0.1;

    let corners = [nose, to_wing - back, -to_wing - back];
    light.face(&corners.map(|corner| at.with_y(0.02) + lift(corner, 0.0)), RED.fade(0.22));
}
