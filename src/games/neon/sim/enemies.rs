//! Waves, and the enemies in them: each walks from cell to cell, and bites what is in its way.

use super::{Defence, Event, Harm, Heading, State, centre};
use crate::games::neon::level::Breed;
use crate::kit::geometry::{lift, plane};
use crate::kit::sim::DT;
use glam::{IVec2, Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// An enemy bites a box from this far from its middle.
const BITING_DISTANCE: f32 = 0.85;
const SECONDS_A_BITE: f32 = 0.5;
/// The height at which it is shot.
pub const BODY_HEIGHT: f32 = 0.3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Enemy {
    pub id: u32,
    pub breed: Breed,
    pub at: Vec2,
    pub heading: Heading,
    pub health: f32,
    pub full_health: f32,
    /// Seconds into the next bite, while it is at a box.
    pub biting: Option<f32>,
    /// The cell that it is walking to.
    next: IVec2,
}

impl Enemy {
    pub fn cell(&self) -> IVec2 {
        self.at.floor().as_ivec2()
    }

    pub fn body(&self) -> Vec3 {
        lift(self.at, BODY_HEIGHT)
    }
}

impl Defence {
    pub(super) fn call_wave(&self, state: &mut State) -> Option<Event> {
        let groups = self.waves.get(state.wave as usize).filter(|_| !state.in_wave())?;
        state.coming =
            groups.iter().rev().flat_map(|group| vec![group.enemy; group.count as usize]).collect();
        (state.wave, state.spawn_wait) = (state.wave + 1, 0.0);
        Some(Event::WaveBegan)
    }

    pub(super) fn spawn(&self, state: &mut State) {
        if state.coming.is_empty() {
            return;
        }
        state.spawn_wait -= DT;
        let Some(breed) = state.coming.pop_if(|_| state.spawn_wait <= 0.0) else { return };
        let cell = self.spawns[state.spawned as usize % self.spawns.len()];
        let growth = 1.0 + self.tuning.growth * (state.wave - 1) as f32;
        let health = self.tuning.breed(breed).health * growth * self.toughness;
        state.enemies.push(Enemy {
            id: state.spawned,
            breed,
            at: centre(cell),
            heading: Heading::S,
            health,
            full_health: health,
            biting: None,
            next: cell,
        });
        state.spawned += 1;
        state.spawn_wait += self.tuning.spawn_gap;
    }

    pub(super) fn move_enemies(&self, state: &mut State, harm: &mut Harm, events: &mut Vec<Event>) {
        state.enemies.retain_mut(|enemy| {
            let tuning = self.tuning.breed(enemy.breed);
            let hunt = state.to_boxes[enemy.cell()].filter(|_| enemy.breed == Breed::Wrecker);
            if enemy.at == centre(enemy.next) {
                let Some(heading) =
                    hunt.or(state.to_ball[enemy.next]).filter(|_| enemy.next != self.ball)
                else {
                    state.health = (state.health - tuning.harm).max(0.0);
                    events.push(Event::BallHit);
                    return false;
                };
                (enemy.heading, enemy.next) = (heading, enemy.next + heading.step());
            }

            let obstacle = state.stacks[enemy.next].first();
            if obstacle.is_none() && !self.ground[enemy.next].is_walkable() {
                // The box that it came for, up on bedrock, has gone.
                enemy.next = enemy.cell();
            }
            let near = enemy.at.distance(centre(enemy.next)) <= BITING_DISTANCE;
            let Some(piece) = obstacle.filter(|_| near) else {
                enemy.at = plane::approach(enemy.at, centre(enemy.next), tuning.speed * DT);
                enemy.biting = None;
                return true;
            };
            let seconds = enemy.biting.get_or_insert(0.0);
            *seconds += DT;
            if *seconds >= SECONDS_A_BITE {
                *seconds -= SECONDS_A_BITE;
                let blow = harm.at(enemy.next, 0);
                blow.by_attackers += tuning.bite * SECONDS_A_BITE;
                blow.push = Some(enemy.heading);
                events.push(Event::Bitten { piece: piece.id });
            }
            true
        });
    }

    pub(super) fn hurt_enemies(&self, state: &mut State, harm: &Harm, events: &mut Vec<Event>) {
        state.enemies.retain_mut(|enemy| {
            let damage = harm.on_floor(enemy.cell());
            enemy.health -= damage;
            if enemy.health <= 0.0 {
                let gold = self.tuning.breed(enemy.breed).bounty;
                state.gold = state.gold.saturating_add(gold);
                events.push(Event::Killed { at: enemy.body(), gold });
            } else if damage > 0.0 {
                events.push(Event::Hurt { enemy: enemy.id });
            }
            enemy.health > 0.0
        });
    }
}
