//! The soldier: what he does when told, and what he does by himself.

use super::{Event, Input, Mission, State, Weapon, Who, Wound};
use crate::kit::geometry::plane;
use crate::kit::sim::DT;
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Advancing, he steps this far to the side to get round his cover.
const SIDESTEP: f32 = 1.4;
/// The furthest that he can throw.
const THROW_RANGE: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Act {
    Duck,
    /// Standing, and firing whenever he can.
    Aim,
    Reload,
    Swap,
    Throw,
    Roll,
    Run,
    Dead,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Soldier {
    pub at: Vec2,
    /// The cover that he is at, or going to.
    pub cover: usize,
    pub health: f32,
    /// All the damage that he has taken.
    pub harm: f32,
    pub act: Act,
    /// Seconds until the act ends, or while aiming until the next shot.
    pub timer: f32,
    /// Seconds until he can roll.
    pub winded: f32,
    /// Seconds until his weapon can fire again, whatever he does meanwhile.
    recoil: f32,
    pub target: Option<usize>,
    /// Where the sniper rifle has been told to fire, as soon as it can.
    pub shot: Option<Vec2>,
    /// The one in his hands.
    pub weapon: Weapon,
    /// Rounds in the pistol, and in the heavy weapon.
    loaded: [u32; 2],
    /// Rounds for the heavy weapon, besides. The pistol's never run out.
    pub spare: u32,
    pub grenades: u32,
    pub medkits: u32,
    /// The rest of his way to the next fight, last first.
    path: Vec<Vec2>,
}

impl Soldier {
    pub(super) fn new(mission: &Mission) -> Self {
        let fight = &mission.level.fights[0];
        let mut soldier = Self {
            at: fight.covers[fight.middle()],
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
        };
        mission.resupply(&mut soldier);
        soldier
    }

    pub fn rounds(&self) -> u32 {
        self.loaded[self.hand()]
    }

    pub fn heavy_rounds(&self) -> u32 {
        self.loaded[1] + self.spare
    }

    pub fn can_swap(&self) -> bool {
        self.weapon != Weapon::Pistol || self.heavy_rounds() > 0
    }

    /// Whether he could swap or throw just now.
    pub fn is_free(&self) -> bool {
        matches!(self.act, Act::Duck | Act::Aim | Act::Reload)
    }

    /// The enemy that he is looking at through the scope.
    pub fn scoped(&self) -> Option<usize> {
        self.target.filter(|_| self.weapon == Weapon::SniperRifle && self.act == Act::Aim)
    }

    pub(super) fn forget_target(&mut self) {
        (self.target, self.shot) = (None, None);
    }

    fn hand(&self) -> usize {
        usize::from(self.weapon != Weapon::Pistol)
    }

    fn begin(&mut self, act: Act, seconds: f32) {
        (self.act, self.timer) = (act, seconds);
    }
}

impl Mission {
    /// Where a grenade aimed at `place` would land.
    pub fn within_throw(&self, state: &State, place: Vec2) -> Vec2 {
        plane::approach(state.soldier.at, place, THROW_RANGE)
    }

    /// Returns nothing if it cannot be done.
    pub(super) fn command(
        &self,
        state: &mut State,
        input: Input,
        events: &mut Vec<Event>,
    ) -> Option<()> {
        let (tuning, covers) = (&self.tuning, self.fight(state).covers.len());
        let soldier = &mut state.soldier;
        match input {
            Input::Select(index) if state.enemies[state.fight].get(index)?.is_present() => {
                (soldier.target, soldier.shot) = (Some(index), None);
                // Topping up can wait.
                if soldier.act == Act::Reload && soldier.rounds() > 0 {
                    soldier.act = Act::Duck;
                }
                events.push(Event::Selected);
            }
            Input::Fire(aim) if soldier.weapon == Weapon::SniperRifle => {
                soldier.shot = Some(soldier.target.map(|_| aim.as_vec2() / 100.0)?);
            }
            Input::Duck => soldier.forget_target(),
            Input::Roll(cover) if cover < covers && cover != soldier.cover => {
                (soldier.winded == 0.0 && soldier.act != Act::Run).then_some(())?;
                let seconds = tuning.roll * cover.abs_diff(soldier.cover) as f32;
                // A longer roll takes its time out of the rest, or it would outlast a warning.
                (soldier.cover, soldier.winded) =
                    (cover, seconds.max(tuning.roll + tuning.roll_rest));
                // Or steady fire could keep him from ever finishing.
                if soldier.act == Act::Reload {
                    self.load(soldier);
                }
                soldier.begin(Act::Roll, seconds);
                if soldier.weapon == Weapon::SniperRifle {
                    soldier.forget_target();
                }
            }
            Input::Swap if soldier.is_free() && soldier.can_swap() => self.swap(soldier),
            Input::Throw(place) if soldier.is_free() && soldier.grenades > 0 => {
                soldier.grenades -= 1;
                soldier.begin(Act::Throw, tuning.throw);
                let to = self.within_throw(state, place.as_vec2() / 10.0);
                state.grenades.push(self.toss(state.soldier.at, to, true));
            }
            Input::Heal if soldier.medkits > 0 && soldier.health < tuning.health => {
                soldier.medkits -= 1;
                soldier.health = (soldier.health + tuning.medkit).min(tuning.health);
                events.push(Event::Healed);
            }
            _ => return None,
        }
        Some(())
    }

    pub(super) fn step_soldier(&self, state: &mut State, events: &mut Vec<Event>) {
        let cover = self.fight(state).covers[state.soldier.cover];
        let soldier = &mut state.soldier;
        soldier.winded = (soldier.winded - DT).max(0.0);
        if soldier.act == Act::Roll {
            soldier.at = soldier.at.lerp(cover, DT / soldier.timer.max(DT));
        }
        soldier.timer -= DT;
        soldier.recoil -= DT;
        match soldier.act {
            Act::Run => return self.run(soldier),
            Act::Reload | Act::Swap | Act::Throw | Act::Roll if soldier.timer > 0.0 => return,
            Act::Reload => self.load(soldier),
            _ => {}
        }
        self.decide(state, events);
    }

    /// What he does when he is free to.
    fn decide(&self, state: &mut State, events: &mut Vec<Event>) {
        let last = state.fight + 1 == self.level.fights.len();
        if !last && state.is_cleared() && state.grenades.is_empty() {
            return self.advance(state);
        }
        let soldier = &mut state.soldier;
        let weapon = self.tuning.weapon(soldier.weapon);
        let by_hand = soldier.weapon == Weapon::SniperRifle;
        let has_spare = soldier.weapon == Weapon::Pistol || soldier.spare > 0;
        match soldier.target {
            Some(_) if soldier.rounds() > 0 && soldier.act != Act::Aim => {
                soldier.begin(Act::Aim, weapon.rise.max(soldier.recoil))
            }
            Some(target) if soldier.rounds() > 0 => {
                if soldier.timer <= 0.0 && (!by_hand || soldier.shot.is_some()) {
                    soldier.timer = weapon.interval + if by_hand { 0.0 } else { soldier.timer };
                    soldier.recoil = soldier.timer;
                    soldier.loaded[soldier.hand()] -= 1;
                    soldier.target.take_if(|_| by_hand);
                    let aim = soldier.shot.take();
                    self.shoot(state, target, aim, events);
                }
            }
            // He stays up for a moment after a shot by hand, to take its kick.
            None if by_hand
                && soldier.act == Act::Aim
                && soldier.recoil > 0.7 * weapon.interval => {}
            _ if has_spare && soldier.rounds() < weapon.magazine => {
                soldier.begin(Act::Reload, weapon.reload)
            }
            _ if soldier.rounds() == 0 => self.swap(soldier),
            _ => soldier.begin(Act::Duck, 0.0),
        }
    }

    fn advance(&self, state: &mut State) {
        (state.fight, state.fight_time) = (state.fight + 1, 0.0);
        let (fight, soldier) = (self.fight(state), &mut state.soldier);
        let goal = fight.covers[fight.middle()];
        let lane = soldier.at.x + if soldier.at.x > goal.x { -SIDESTEP } else { SIDESTEP };
        soldier.path = vec![goal, vec2(lane, goal.y + 1.0), vec2(lane, soldier.at.y)];
        soldier.cover = fight.middle();
        soldier.begin(Act::Run, 0.0);
        self.resupply(soldier);
    }

    fn resupply(&self, soldier: &mut Soldier) {
        let magazine = self.tuning.weapon(self.level.weapon).magazine;
        let rounds = magazine * self.level.magazines;
        soldier.loaded = [self.tuning.pistol.magazine, rounds.min(magazine)];
        (soldier.spare, soldier.grenades) = (rounds - soldier.loaded[1], self.level.grenades);
        soldier.health = soldier.health.max(self.tuning.health * self.tuning.second_wind.min(1.0));
    }

    fn swap(&self, soldier: &mut Soldier) {
        let drawn = soldier.weapon != Weapon::Pistol;
        (soldier.weapon, soldier.shot) =
            (if drawn { Weapon::Pistol } else { self.level.weapon }, None);
        // The scope is only ever raised on purpose.
        soldier.target.take_if(|_| soldier.weapon == Weapon::SniperRifle);
        soldier.begin(Act::Swap, self.tuning.swap);
    }

    fn load(&self, soldier: &mut Soldier) {
        let mut rounds = self.tuning.weapon(soldier.weapon).magazine - soldier.rounds();
        if soldier.weapon != Weapon::Pistol {
            rounds = rounds.min(soldier.spare);
            soldier.spare -= rounds;
        }
        soldier.loaded[soldier.hand()] += rounds;
    }

    fn run(&self, soldier: &mut Soldier) {
        if let Some(&next) = soldier.path.last() {
            soldier.at = plane::approach(soldier.at, next, self.tuning.run_speed * DT);
            soldier.path.pop_if(|next| *next == soldier.at);
        } else {
            soldier.begin(Act::Duck, 0.0);
        }
    }

    pub(super) fn hurt_soldier(&self, state: &mut State, damage: f32, events: &mut Vec<Event>) {
        let (soldier, damage) = (&mut state.soldier, damage * self.danger);
        (soldier.health, soldier.harm) =
            ((soldier.health - damage).max(0.0), soldier.harm + damage);
        events.push(Event::Hurt { who: Who::Soldier, damage, wound: Wound::Plain });
        if soldier.health == 0.0 {
            soldier.begin(Act::Dead, 0.0);
        }
    }
}
