//! Grenades, from either side. Each hurts only the other, and cover is no help against one.

use super::{Act, Event, Mission, State, Who, cover_at, wear};
use crate::games::outpost::level::GrenadeTuning;
use crate::kit::sim::DT;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// The share of a throw that passes before the grenade leaves the hand.
const WIND_UP: f32 = 0.45;

#[derive(Clone, Serialize, Deserialize)]
pub struct Grenade {
    pub from: Vec2,
    pub to: Vec2,
    /// Seconds in the air. It is negative while it is still in the hand.
    pub age: f32,
    /// Whether the soldier threw it.
    pub friendly: bool,
}

impl Grenade {
    pub(super) fn new(from: Vec2, to: Vec2, throw_seconds: f32, friendly: bool) -> Self {
        Self { from, to, age: -WIND_UP * throw_seconds, friendly }
    }
}

impl Mission {
    pub fn grenade(&self, friendly: bool) -> &GrenadeTuning {
        if friendly { &self.tuning.grenade } else { &self.tuning.enemy_grenade }
    }

    pub(super) fn step_grenades(&self, state: &mut State, events: &mut Vec<Event>) {
        state.grenades.iter_mut().for_each(|grenade| grenade.age += DT);
        let landed = state
            .grenades
            .extract_if(.., |grenade| grenade.age >= self.grenade(grenade.friendly).flight);
        for grenade in landed.collect::<Vec<_>>() {
            events.push(Event::Exploded(grenade.to));
            self.explode(state, &grenade, events);
        }
    }

    fn explode(&self, state: &mut State, grenade: &Grenade, events: &mut Vec<Event>) {
        let (tuning, fight) = (self.grenade(grenade.friendly), &self.fights[state.fight]);
        let damage_at = |place: Vec2| {
            let distance = place.distance(grenade.to);
            (distance < tuning.radius)
                .then(|| tuning.damage * (1.0 - 0.5 * distance / tuning.radius))
        };
        if !grenade.friendly {
            for (cover, &place) in state.covers[state.fight].iter_mut().zip(&fight.covers) {
                events.extend(
                    damage_at(place)
                        .and_then(|damage| wear(cover, damage, cover_at(place, Who::Soldier))),
                );
            }
            if let Some(damage) =
                damage_at(state.soldier.at).filter(|_| state.soldier.act != Act::Roll)
            {
                self.hurt_soldier(state, damage, events);
            }
            return;
        }
        for (index, post) in fight.enemies.iter().enumerate() {
            // Its cover is blown away, so whoever lives is left in the open.
            let (enemy, at) = (
                &mut state.enemies[state.fight][index],
                cover_at(post.at, Who::Enemy(state.fight, index)),
            );
            events.extend(damage_at(post.at).and_then(|_| wear(&mut enemy.cover, f32::MAX, at)));
            if let Some(damage) = damage_at(enemy.at).filter(|_| enemy.is_present()) {
                self.hurt_enemy(state, index, damage, false, events);
            }
        }
    }
}
