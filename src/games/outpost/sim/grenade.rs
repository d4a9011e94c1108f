//! Grenades, from either side. Each hurts only the other, and cover is no help against one.

use super::{Act, Event, Guard, Mission, State, Wound, cover_at, wear};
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
    pub(super) fn step_grenades(&self, state: &mut State, events: &mut Vec<Event>) {
        state.grenades.iter_mut().for_each(|grenade| grenade.age += DT);
        let landed =
            |grenade: &mut Grenade| grenade.age >= self.tuning.grenade(grenade.friendly).flight;
        for grenade in state.grenades.extract_if(.., landed).collect::<Vec<_>>() {
            events.push(Event::Exploded(grenade.to));
            self.explode(state, &grenade, events);
        }
    }

    /// What a grenade that lands at `centre` does at `place`, if it reaches so far.
    pub fn blast(&self, friendly: bool, centre: Vec2, place: Vec2) -> Option<f32> {
        let (tuning, distance) = (self.tuning.grenade(friendly), place.distance(centre));
        (distance < tuning.radius).then(|| tuning.damage * (1.0 - 0.5 * distance / tuning.radius))
    }

    fn explode(&self, state: &mut State, grenade: &Grenade, events: &mut Vec<Event>) {
        let blast = |place: Vec2| self.blast(grenade.friendly, grenade.to, place);
        if grenade.friendly {
            let caught =
                state.targets().filter_map(|(index, enemy)| Some((index, blast(enemy.at)?)));
            for (index, damage) in caught.collect::<Vec<_>>() {
                // Its cover or shield is blown away, so whoever lives is left in the open.
                events.extend(state.enemies[state.fight][index].wear_guard(f32::MAX));
                self.hurt_enemy(state, index, (damage, Wound::Plain), events);
            }
            return;
        }
        let places = &self.fight(state).covers;
        for (cover, &place) in state.covers[state.fight].iter_mut().zip(places) {
            if blast(place).is_some_and(|damage| wear(cover, damage)) {
                events.push(Event::Broke(Guard::Cover, cover_at(place, true)));
            }
        }
        if let Some(damage) = blast(state.soldier.at).filter(|_| state.soldier.act != Act::Roll) {
            self.hurt_soldier(state, damage, events);
        }
    }
}
