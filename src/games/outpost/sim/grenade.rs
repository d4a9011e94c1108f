//! Grenades, from either side. Each hurts only the other side, and cover is no help against one.

use super::{Event, Mission, State, Wound, wear};
use crate::games::outpost::level::{Guard, Tuning};
use crate::kit::sim::DT;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// The share of a throw that passes before the grenade leaves the hand.
const WIND_UP: f32 = 0.45;

#[derive(Clone, Serialize, Deserialize)]
pub struct Grenade {
    pub from: Vec2,
    pub to: Vec2,
    /// The seconds that it has been in the air. This is negative while it is still in the hand.
    pub age: f32,
    /// Whether the soldier threw it.
    pub friendly: bool,
}

impl Grenade {
    pub(super) fn from_soldier(from: Vec2, to: Vec2, tuning: &Tuning) -> Self {
        Self { from, to, age: -WIND_UP * tuning.throw, friendly: true }
    }

    pub(super) fn from_enemy(from: Vec2, to: Vec2, tuning: &Tuning) -> Self {
        Self { friendly: false, ..Self::from_soldier(from, to, tuning) }
    }

    /// Returns the age at which it lands.
    pub fn flight(&self, tuning: &Tuning) -> f32 {
        if self.friendly { tuning.grenade.flight } else { tuning.enemy_grenade.flight }
    }

    /// Whether it is an enemy's, and will land at this very place.
    pub fn threatens(&self, place: Vec2) -> bool {
        !self.friendly && self.to == place
    }
}

impl Mission {
    pub(super) fn step_grenades(&self, state: &mut State, events: &mut Vec<Event>) {
        for mut grenade in std::mem::take(&mut state.grenades) {
            grenade.age += DT;
            if grenade.age < grenade.flight(&self.tuning) {
                state.grenades.push(grenade);
                continue;
            }

            events.push(Event::Exploded(grenade.to));
            if grenade.friendly {
                self.blast_enemies(state, grenade.to, events);
            } else {
                self.blast_soldier(state, grenade.to, events);
            }
        }
    }

    fn blast_enemies(&self, state: &mut State, centre: Vec2, events: &mut Vec<Event>) {
        let fight = self.fight(state);
        for index in 0..state.foes().len() {
            let enemy = state.foe_mut(index);
            if enemy.is_present()
                && let Some(damage) = self.tuning.grenade.damage_at(centre, enemy.at)
            {
                // Its cover or shield is blown away, so that one who lives is left in the open.
                enemy.wear_guard(f32::MAX, fight, events);
                self.hurt_enemy(state, index, damage, Wound::Plain, events);
            }
        }
    }

    fn blast_soldier(&self, state: &mut State, centre: Vec2, events: &mut Vec<Event>) {
        let grenade = &self.tuning.enemy_grenade;
        for (cover, &place) in self.fight(state).covers.iter().enumerate() {
            let Some(damage) = grenade.damage_at(centre, place) else { continue };
            let broke = wear(&mut state.covers[state.fight][cover], damage);
            if broke {
                events.push(Event::Broke(Guard::Cover, self.fight(state).soldier_cover_at(place)));
            }
        }

        if !state.soldier.is_evading()
            && let Some(damage) = grenade.damage_at(centre, state.soldier.at)
        {
            self.hurt_soldier(&mut state.soldier, damage, events);
        }
    }
}
