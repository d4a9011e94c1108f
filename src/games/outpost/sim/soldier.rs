//! The soldier: what he does when told, and what he does by himself.

use super::{Enemy, Event, Grenade, Impact, Input, Mission, State, Who, cover_at, wear};
use crate::games::outpost::level::WeaponTuning;
use crate::kit::geometry::plane;
use crate::kit::sim::DT;
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Advancing, he steps this far to the side to get round his cover.
const SIDESTEP: f32 = 1.4;
/// The furthest that he can throw.
const THROW_RANGE: f32 = 18.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Weapon {
    Pistol,
    MachineGun,
}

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
    pub act: Act,
    /// Seconds until the act ends, or while aiming until the next shot.
    pub timer: f32,
    /// Seconds until he can roll.
    pub winded: f32,
    /// Seconds until his weapon can fire again, whatever he does meanwhile.
    recoil: f32,
    pub target: Option<usize>,
    pub weapon: Weapon,
    /// Rounds in each weapon.
    pub loaded: [u32; 2],
    /// Rounds for the machine gun, besides. The pistol's never run out.
    pub spare: u32,
    pub grenades: u32,
    pub medkits: u32,
    /// The rest of his way to the next fight, last first.
    path: Vec<Vec2>,
}

impl Soldier {
    pub(super) fn new(mission: &Mission) -> Self {
        let ([_, grenades, medkits], (loaded, spare)) = (mission.supplies, mission.full_load());
        let covers = &mission.fights[0].covers;
        Self {
            at: covers[covers.len() / 2],
            cover: covers.len() / 2,
            health: mission.tuning.health,
            act: Act::Duck,
            timer: 0.0,
            winded: 0.0,
            recoil: 0.0,
            target: None,
            weapon: Weapon::Pistol,
            loaded,
            spare,
            grenades,
            medkits,
            path: Vec::new(),
        }
    }

    pub fn rounds(&self) -> u32 {
        self.loaded[self.weapon as usize]
    }

    pub fn can_swap(&self) -> bool {
        self.weapon == Weapon::MachineGun
            || self.loaded[Weapon::MachineGun as usize] + self.spare > 0
    }

    fn begin(&mut self, act: Act, seconds: f32) {
        (self.act, self.timer) = (act, seconds);
    }

    fn swap(&mut self, seconds: f32) {
        self.weapon =
            if self.weapon == Weapon::Pistol { Weapon::MachineGun } else { Weapon::Pistol };
        self.begin(Act::Swap, seconds);
    }
}

impl Mission {
    pub fn weapon(&self, weapon: Weapon) -> &WeaponTuning {
        match weapon {
            Weapon::Pistol => &self.tuning.pistol,
            Weapon::MachineGun => &self.tuning.machine_gun,
        }
    }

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
        let (tuning, act) = (&self.tuning, state.soldier.act);
        let free = matches!(act, Act::Duck | Act::Aim | Act::Reload);
        match input {
            Input::Select(index) if state.foes().get(index)?.is_present() => {
                state.soldier.target = Some(index);
                // Topping up can wait.
                if act == Act::Reload && state.soldier.rounds() > 0 {
                    state.soldier.act = Act::Duck;
                }
                events.push(Event::Selected);
            }
            Input::Duck => state.soldier.target = None,
            Input::Roll(cover)
                if state.soldier.winded == 0.0
                    && act != Act::Run
                    && cover != state.soldier.cover =>
            {
                self.fights[state.fight].covers.get(cover)?;
                let seconds = tuning.roll * cover.abs_diff(state.soldier.cover) as f32;
                (state.soldier.cover, state.soldier.winded) = (cover, seconds + tuning.roll_rest);
                state.soldier.begin(Act::Roll, seconds);
            }
            Input::Swap if free && state.soldier.can_swap() => state.soldier.swap(tuning.swap),
            Input::Throw(place) if free && state.soldier.grenades > 0 => {
                let to = self.within_throw(state, place.as_vec2() / 10.0);
                state.grenades.push(Grenade::new(state.soldier.at, to, tuning.throw, true));
                state.soldier.grenades -= 1;
                state.soldier.begin(Act::Throw, tuning.throw);
            }
            Input::Heal if state.soldier.medkits > 0 && state.soldier.health < tuning.health => {
                state.soldier.medkits -= 1;
                state.soldier.health = (state.soldier.health + tuning.medkit).min(tuning.health);
                events.push(Event::Healed);
            }
            _ => return None,
        }
        Some(())
    }

    pub(super) fn step_soldier(&self, state: &mut State, events: &mut Vec<Event>) {
        let soldier = &mut state.soldier;
        soldier.winded = (soldier.winded - DT).max(0.0);
        if soldier.act == Act::Roll {
            let cover = self.fights[state.fight].covers[soldier.cover];
            soldier.at = soldier.at.lerp(cover, DT / soldier.timer.max(DT));
        }
        soldier.timer -= DT;
        soldier.recoil -= DT;
        match soldier.act {
            Act::Run => return self.run(soldier, events),
            Act::Reload | Act::Swap | Act::Throw | Act::Roll if soldier.timer > 0.0 => return,
            Act::Reload => self.load(soldier),
            _ => {}
        }
        self.decide(state, events);
    }

    /// What he does when he is free to.
    fn decide(&self, state: &mut State, events: &mut Vec<Event>) {
        let cleared = state.foes().iter().all(Enemy::is_dead) && state.grenades.is_empty();
        let soldier = &mut state.soldier;
        let weapon = self.weapon(soldier.weapon);
        let has_spare = soldier.weapon == Weapon::Pistol || soldier.spare > 0;
        match soldier.target {
            _ if cleared && state.fight + 1 < self.fights.len() => {
                state.fight += 1;
                let covers = &self.fights[state.fight].covers;
                let goal = covers[covers.len() / 2];
                let lane = soldier.at.x + if soldier.at.x > goal.x { -SIDESTEP } else { SIDESTEP };
                soldier.path = vec![goal, vec2(lane, goal.y + 1.0), vec2(lane, soldier.at.y)];
                soldier.cover = covers.len() / 2;
                soldier.begin(Act::Run, 0.0);
                (soldier.loaded, soldier.spare) = self.full_load();
            }
            Some(target) if soldier.rounds() > 0 => {
                if soldier.act != Act::Aim {
                    soldier.begin(Act::Aim, self.tuning.rise.max(soldier.recoil));
                } else if soldier.timer <= 0.0 {
                    soldier.timer += weapon.interval;
                    soldier.recoil = soldier.timer;
                    self.shoot(state, target, events);
                }
            }
            _ if has_spare && soldier.rounds() < weapon.magazine => {
                soldier.begin(Act::Reload, weapon.reload)
            }
            _ if soldier.rounds() == 0 => soldier.swap(self.tuning.swap),
            _ => soldier.begin(Act::Duck, 0.0),
        }
    }

    /// The rounds in each weapon, and the spare ones, that he starts each fight with.
    fn full_load(&self) -> ([u32; 2], u32) {
        let magazine = self.supplies[0].min(self.tuning.machine_gun.magazine);
        ([self.tuning.pistol.magazine, magazine], self.supplies[0] - magazine)
    }

    fn load(&self, soldier: &mut Soldier) {
        let mut rounds = self.weapon(soldier.weapon).magazine - soldier.rounds();
        if soldier.weapon == Weapon::MachineGun {
            rounds = rounds.min(soldier.spare);
            soldier.spare -= rounds;
        }
        soldier.loaded[soldier.weapon as usize] += rounds;
    }

    fn run(&self, soldier: &mut Soldier, events: &mut Vec<Event>) {
        if let Some(&next) = soldier.path.last() {
            soldier.at = plane::approach(soldier.at, next, self.tuning.run_speed * DT);
            soldier.path.pop_if(|next| *next == soldier.at);
        } else {
            soldier.begin(Act::Duck, 0.0);
            events.push(Event::FightBegan);
        }
    }

    fn shoot(&self, state: &mut State, target: usize, events: &mut Vec<Event>) {
        let (weapon, who) = (self.weapon(state.soldier.weapon), Who::Enemy(state.fight, target));
        state.soldier.loaded[state.soldier.weapon as usize] -= 1;
        let enemy = &mut state.enemies[state.fight][target];
        let impact = match state.rng.chance(weapon.accuracy) {
            false => Impact::Miss,
            true if enemy.is_covered_from(state.soldier.at) => Impact::Cover,
            true => Impact::Body,
        };
        events.push(Event::Fired { by: Who::Soldier, toward: enemy.at, impact });
        match impact {
            Impact::Miss => {}
            Impact::Cover => {
                events.extend(wear(&mut enemy.cover, weapon.damage, cover_at(enemy.at, who)))
            }
            Impact::Body => {
                let stopped = self.tuning.enemy(enemy.kind).armour * (1.0 - weapon.pierce);
                self.hurt_enemy(
                    state,
                    target,
                    weapon.damage * (1.0 - stopped),
                    stopped > 0.0,
                    events,
                );
            }
        }
    }

    pub(super) fn hurt_soldier(&self, state: &mut State, damage: f32, events: &mut Vec<Event>) {
        let (soldier, damage) = (&mut state.soldier, damage * self.danger);
        soldier.health = (soldier.health - damage).max(0.0);
        events.push(Event::Hurt { who: Who::Soldier, damage, blunted: false });
        if soldier.health == 0.0 {
            soldier.begin(Act::Dead, 0.0);
        }
    }
}
