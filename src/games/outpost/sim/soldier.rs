//! The soldier, and what he does by himself: he fires, reloads, ducks and runs to the next fight.
//! What he does when he is told to is in `orders.rs`.

use super::path::path_between;
use super::{Event, Mission, State, Who, Wound};
use crate::games::outpost::level::Weapon;
use crate::kit::geometry::plane;
use crate::kit::sim::DT;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// After a shot by hand he stays up to take its kick, until this share of its interval is left.
const KICK_ENDS_AT: f32 = 0.7;
// These are the indices of his two weapons in `Soldier::loaded`.
const PISTOL_SLOT: usize = 0;
const HEAVY_SLOT: usize = 1;

/// What the soldier is doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Act {
    Duck,
    /// He stands, and fires whenever he can.
    Aim,
    Reload,
    Swap,
    Throw,
    Roll,
    /// He is on his way to the next fight.
    Run,
    Dead,
}

/// The two sorts of roll, where the tuning has `earned_roll`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Roll {
    /// It left a marked cover. It evades everything, and reloads his weapon.
    Earned,
    /// It is only a move, during which he can be hit.
    Open,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Soldier {
    pub at: Vec2,
    /// The index of the cover that he is at, or is going to.
    pub cover: usize,
    pub health: f32,
    /// All the damage that he has taken in the mission.
    pub harm: f32,
    pub act: Act,
    /// The seconds until his act ends. While he aims, it is the seconds until his next shot.
    pub timer: f32,
    /// The seconds until he can roll again.
    pub winded: f32,
    /// The seconds until his weapon can fire again, whatever he does meanwhile.
    recoil: f32,
    /// The index of the enemy that he has been told to fire at.
    pub target: Option<usize>,
    /// The aim at which the sniper rifle has been told to fire, as soon as it can.
    pub shot: Option<Vec2>,
    /// The weapon in his hands.
    pub weapon: Weapon,
    /// The rounds in the pistol, and in the heavy weapon.
    loaded: [u32; 2],
    /// The heavy weapon's rounds that are not loaded yet. The pistol's never run out.
    pub spare: u32,
    pub grenades: u32,
    pub medkits: u32,
    /// The places that he has yet to pass on his way to the next fight. The next one is last.
    path: Vec<Vec2>,
    /// The index of the lamp that he has been told to fire at. He then has no `target`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lamp_target: Option<usize>,
    /// The sort of his latest roll.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) roll: Option<Roll>,
}

impl Soldier {
    pub(super) fn new(mission: &Mission) -> Self {
        let fight = &mission.level.fights[0];
        let mut soldier = Self {
            at: fight.middle_cover(),
            cover: fight.middle(),
            health: mission.tuning.health,
            harm: 0.0,
            act: Act::Duck,
            timer: 0.0,
            winded: 0.0,
            recoil: 0.0,
            target: None,
            shot: None,
            weapon: Weapon::Pistol,
            loaded: [0; 2],
            spare: 0,
            grenades: 0,
            medkits: mission.level.medkits,
            path: Vec::new(),
            lamp_target: None,
            roll: None,
        };
        mission.resupply(&mut soldier);
        soldier
    }

    /// Returns the rounds that are loaded in the weapon in his hands.
    pub fn rounds(&self) -> u32 {
        self.loaded[self.slot()]
    }

    /// Returns all the rounds that are left for the heavy weapon, loaded or not.
    pub fn heavy_rounds(&self) -> u32 {
        self.loaded[HEAVY_SLOT] + self.spare
    }

    /// Whether his other weapon has anything to fire.
    pub fn can_swap(&self) -> bool {
        self.weapon != Weapon::Pistol || self.heavy_rounds() > 0
    }

    /// Whether he could break off what he is doing, to swap or to throw.
    pub fn is_free(&self) -> bool {
        matches!(self.act, Act::Duck | Act::Aim | Act::Reload)
    }

    /// Whether the weapon in his hands waits for the player to aim and fire it.
    pub fn aims_by_hand(&self) -> bool {
        self.weapon == Weapon::SniperRifle
    }

    /// Returns the index of the enemy that he is looking at through the scope.
    pub fn scoped(&self) -> Option<usize> {
        if self.aims_by_hand() && self.act == Act::Aim { self.target } else { None }
    }

    /// Whether he has been told to fire at an enemy or at a lamp.
    pub fn has_target(&self) -> bool {
        self.target.is_some() || self.lamp_target.is_some()
    }

    /// Whether he is in the middle of a roll that he has earned.
    pub fn is_in_earned_roll(&self) -> bool {
        self.act == Act::Roll && self.roll == Some(Roll::Earned)
    }

    /// Whether he is in a roll during which nothing can hurt him.
    pub(super) fn is_evading(&self) -> bool {
        self.act == Act::Roll && self.roll != Some(Roll::Open)
    }

    /// Whether he is out from behind his cover.
    pub(super) fn is_standing(&self) -> bool {
        matches!(self.act, Act::Aim | Act::Throw | Act::Roll)
    }

    pub(super) fn forget_target(&mut self) {
        self.target = None;
        self.lamp_target = None;
        self.shot = None;
    }

    pub(super) fn forget_lamp(&mut self, index: usize) {
        if self.lamp_target == Some(index) {
            self.lamp_target = None;
        }
    }

    pub(super) fn begin(&mut self, act: Act, seconds: f32) {
        self.act = act;
        self.timer = seconds;
    }

    fn slot(&self) -> usize {
        if self.weapon == Weapon::Pistol { PISTOL_SLOT } else { HEAVY_SLOT }
    }
}

impl Mission {
    pub(super) fn step_soldier(&self, state: &mut State, events: &mut Vec<Event>) {
        let cover = self.fight(state).covers[state.soldier.cover];
        let soldier = &mut state.soldier;
        if soldier.act == Act::Roll {
            soldier.at = soldier.at.lerp(cover, DT / soldier.timer.max(DT));
        }
        soldier.winded = (soldier.winded - DT).max(0.0);
        soldier.timer -= DT;
        soldier.recoil -= DT;

        if soldier.act == Act::Run {
            self.follow_path(soldier);
            return;
        }
        let is_timed = matches!(soldier.act, Act::Reload | Act::Swap | Act::Throw | Act::Roll);
        if is_timed && soldier.timer > 0.0 {
            return;
        }
        if soldier.act == Act::Reload {
            self.fill_magazine(soldier);
        }
        self.choose_act(state, events);
    }

    /// Called in each step in which he is not in the middle of something.
    fn choose_act(&self, state: &mut State, events: &mut Vec<Event>) {
        let fight_is_over = state.is_cleared() && state.grenades.is_empty();
        if fight_is_over && !self.is_last_fight(state) {
            self.leave_for_next_fight(state);
        } else if state.soldier.has_target() && state.soldier.rounds() > 0 {
            self.aim_or_fire(state, events);
        } else {
            self.take_cover(&mut state.soldier);
        }
    }

    fn aim_or_fire(&self, state: &mut State, events: &mut Vec<Event>) {
        let soldier = &mut state.soldier;
        let weapon = self.tuning.weapon(soldier.weapon);
        if soldier.act != Act::Aim {
            soldier.begin(Act::Aim, weapon.rise.max(soldier.recoil));
            return;
        }
        // A lamp is so large and bright that even the sniper rifle needs no aiming at it.
        let is_by_hand = soldier.aims_by_hand() && soldier.target.is_some();
        let awaits_order = is_by_hand && soldier.shot.is_none();
        if soldier.timer > 0.0 || awaits_order {
            return;
        }

        let target = soldier.target;
        if is_by_hand {
            soldier.timer = weapon.interval;
            soldier.target = None;
        } else {
            // Adding keeps the part of a step that the timer overran, and so the true rate of fire.
            soldier.timer += weapon.interval;
        }
        soldier.recoil = soldier.timer;
        soldier.loaded[soldier.slot()] -= 1;
        let aim = soldier.shot.take();
        if let Some(target) = target {
            self.shoot(state, target, aim, events);
        } else if let Some(lamp) = soldier.lamp_target {
            self.shoot_lamp(state, lamp, events);
        }
    }

    /// With no target or no rounds, he reloads, or changes to a weapon that can fire, or ducks.
    fn take_cover(&self, soldier: &mut Soldier) {
        let weapon = self.tuning.weapon(soldier.weapon);
        let has_just_fired = soldier.target.is_none()
            && soldier.act == Act::Aim
            && soldier.recoil > KICK_ENDS_AT * weapon.interval;
        if soldier.aims_by_hand() && has_just_fired {
            return;
        }

        let has_spare = soldier.weapon == Weapon::Pistol || soldier.spare > 0;
        if has_spare && soldier.rounds() < weapon.magazine {
            soldier.begin(Act::Reload, weapon.reload);
        } else if soldier.rounds() == 0 {
            self.swap(soldier);
        } else {
            soldier.begin(Act::Duck, 0.0);
        }
    }

    fn leave_for_next_fight(&self, state: &mut State) {
        let last_fight = self.fight(state);
        state.fight += 1;
        state.fight_time = 0.0;

        let fight = self.fight(state);
        state.lamps = self.fresh_lamps(fight);
        let soldier = &mut state.soldier;
        soldier.lamp_target = None;
        soldier.path = path_between(last_fight, fight, soldier);
        soldier.cover = fight.middle();
        soldier.begin(Act::Run, 0.0);
        self.resupply(soldier);
    }

    fn follow_path(&self, soldier: &mut Soldier) {
        let Some(&next) = soldier.path.last() else {
            soldier.begin(Act::Duck, 0.0);
            return;
        };
        soldier.at = plane::approach(soldier.at, next, self.tuning.run_speed * DT);
        if soldier.at == next {
            soldier.path.pop();
        }
    }

    /// Gives him the rounds, the grenades and the least health that each fight begins with.
    fn resupply(&self, soldier: &mut Soldier) {
        let magazine = self.tuning.weapon(self.level.weapon).magazine;
        let heavy_rounds = magazine * self.level.magazines;
        soldier.loaded[PISTOL_SLOT] = self.tuning.pistol.magazine;
        soldier.loaded[HEAVY_SLOT] = heavy_rounds.min(magazine);
        soldier.spare = heavy_rounds - soldier.loaded[HEAVY_SLOT];
        soldier.grenades = self.level.grenades;

        let least_health = self.tuning.health * self.tuning.second_wind.min(1.0);
        soldier.health = soldier.health.max(least_health);
    }

    pub(super) fn fill_magazine(&self, soldier: &mut Soldier) {
        let mut rounds = self.tuning.weapon(soldier.weapon).magazine - soldier.rounds();
        if soldier.weapon != Weapon::Pistol {
            rounds = rounds.min(soldier.spare);
            soldier.spare -= rounds;
        }
        soldier.loaded[soldier.slot()] += rounds;
    }

    pub(super) fn hurt_soldier(&self, soldier: &mut Soldier, damage: f32, events: &mut Vec<Event>) {
        let damage = damage * self.danger;
        soldier.health = (soldier.health - damage).max(0.0);
        soldier.harm += damage;
        events.push(Event::Hurt { who: Who::Soldier, damage, wound: Wound::Plain });
        if soldier.health == 0.0 {
            soldier.begin(Act::Dead, 0.0);
        }
    }
}
