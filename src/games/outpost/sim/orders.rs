//! The orders that a player can give the soldier: when each is allowed, and what it does.

use super::{Act, Enemy, Event, Grenade, Mission, Roll, Soldier, State};
use crate::games::outpost::level::Weapon;
use crate::kit::geometry::plane;
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

/// The furthest that the soldier can throw, in metres.
const THROW_RANGE: f32 = 16.0;
// An input holds whole numbers, so that a replay stores it exactly.
const THROW_UNITS_A_METRE: f32 = 10.0;
const AIM_UNITS_A_METRE: f32 = 100.0;

/// An order. It names an enemy, a lamp or a cover by its index in the fight that is on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    /// Takes an enemy as the target.
    Select(usize),
    /// Fires the sniper rifle, so many centimetres right of the target's feet and above them.
    Fire(IVec2),
    /// Gives up the target, and so ducks.
    Duck,
    /// Rolls to a cover.
    Roll(usize),
    /// Swaps the pistol for the heavy weapon, or back.
    Swap,
    /// Throws a grenade at a place on the ground, given in tenths of a metre.
    Throw(IVec2),
    /// Uses a medkit.
    Heal,
    /// Takes a searchlight's lamp as the target.
    Lamp(usize),
}

impl Input {
    /// `place` is in metres.
    pub fn throw_at(place: Vec2) -> Self {
        Self::Throw((place * THROW_UNITS_A_METRE).round().as_ivec2())
    }

    /// `aim` is in metres from the target's feet.
    pub fn fire_at(aim: Vec2) -> Self {
        Self::Fire((aim * AIM_UNITS_A_METRE).round().as_ivec2())
    }
}

impl Mission {
    pub(super) fn can_obey(&self, state: &State, input: Input) -> bool {
        let soldier = &state.soldier;
        match input {
            Input::Select(index) => state.foes().get(index).is_some_and(Enemy::is_present),
            Input::Fire(_) => soldier.aims_by_hand() && soldier.target.is_some(),
            Input::Duck => true,
            Input::Roll(cover) => {
                let is_another = cover < self.fight(state).covers.len() && cover != soldier.cover;
                is_another && soldier.winded == 0.0 && soldier.act != Act::Run
            }
            Input::Swap => soldier.is_free() && soldier.can_swap(),
            Input::Throw(_) => soldier.is_free() && soldier.grenades > 0,
            Input::Heal => soldier.medkits > 0 && soldier.health < self.tuning.health,
            Input::Lamp(index) => self.can_shoot_lamp(state, index),
        }
    }

    /// Carries out an order that [`Mission::can_obey`] has allowed.
    pub(super) fn obey(&self, state: &mut State, input: Input, events: &mut Vec<Event>) {
        let soldier = &mut state.soldier;
        match input {
            Input::Select(index) => {
                prepare_to_fire(soldier);
                soldier.target = Some(index);
                events.push(Event::Selected);
            }
            Input::Lamp(index) => {
                prepare_to_fire(soldier);
                soldier.lamp_target = Some(index);
                events.push(Event::Selected);
            }
            Input::Fire(aim) => soldier.shot = Some(aim.as_vec2() / AIM_UNITS_A_METRE),
            Input::Duck => soldier.forget_target(),
            Input::Roll(cover) => self.roll(state, cover, events),
            Input::Swap => self.swap(soldier),
            Input::Throw(place) => self.throw(state, place.as_vec2() / THROW_UNITS_A_METRE),
            Input::Heal => {
                soldier.medkits -= 1;
                soldier.health = (soldier.health + self.tuning.medkit).min(self.tuning.health);
                events.push(Event::Healed);
            }
        }
    }

    fn roll(&self, state: &mut State, cover: usize, events: &mut Vec<Event>) {
        if self.tuning.earned_roll {
            let is_earned = self.is_marked(state, state.soldier.cover);
            state.soldier.roll = Some(if is_earned { Roll::Earned } else { Roll::Open });
        }

        let soldier = &mut state.soldier;
        let mut seconds = self.tuning.roll * cover.abs_diff(soldier.cover) as f32;
        if soldier.roll == Some(Roll::Open) {
            seconds += self.tuning.stumble;
        }
        soldier.cover = cover;
        // A long roll uses up the rest that follows it. Otherwise the two could outlast an enemy's
        // warning, and leave him no way to escape.
        soldier.winded = seconds.max(self.tuning.roll + self.tuning.roll_rest);

        match soldier.roll {
            Some(Roll::Earned) => {
                self.fill_magazine(soldier);
                events.push(Event::Evaded);
            }
            // Where no roll has to be earned, any roll finishes a reload.
            None if soldier.act == Act::Reload => self.fill_magazine(soldier),
            _ => {}
        }
        soldier.begin(Act::Roll, seconds);
        if soldier.aims_by_hand() {
            soldier.forget_target();
        }
    }

    pub(super) fn swap(&self, soldier: &mut Soldier) {
        let holds_pistol = soldier.weapon == Weapon::Pistol;
        soldier.weapon = if holds_pistol { self.level.weapon } else { Weapon::Pistol };
        soldier.shot = None;
        // A target would raise the scope at once, and only the player should do that.
        if soldier.aims_by_hand() {
            soldier.target = None;
        }
        soldier.begin(Act::Swap, self.tuning.swap);
    }

    fn throw(&self, state: &mut State, place: Vec2) {
        state.soldier.grenades -= 1;
        state.soldier.begin(Act::Throw, self.tuning.throw);
        let to = self.within_throw(state, place);
        state.grenades.push(Grenade::from_soldier(state.soldier.at, to, &self.tuning));
    }

    /// Returns where a grenade that the soldier aims at `place` would land.
    pub fn within_throw(&self, state: &State, place: Vec2) -> Vec2 {
        plane::approach(state.soldier.at, place, THROW_RANGE)
    }
}

fn prepare_to_fire(soldier: &mut Soldier) {
    soldier.forget_target();
    // If he was only topping up his magazine, that can wait.
    if soldier.act == Act::Reload && soldier.rounds() > 0 {
        soldier.act = Act::Duck;
    }
}
