//! An enemy runs to its post, and then hides, warns and attacks in turn.

use super::{Act, Event, Grenade, Impact, Kind, Mission, Post, State, Tuning, Who, cover_at, wear};
use crate::kit::geometry::plane;
use crate::kit::sim::DT;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// No more than this many warn or attack at once.
const MOST_ATTACKERS: usize = 2;
/// A cover does not stop a shot that comes from further to the side than this, for each metre ahead.
const FLANK: f32 = 0.42;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tactic {
    /// It has not come in yet.
    Wait,
    Run,
    Hide,
    Warn,
    /// With so many shots to go.
    Attack(u32),
    Dead,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Enemy {
    pub kind: Kind,
    pub at: Vec2,
    pub health: f32,
    /// What is left of its cover.
    pub cover: f32,
    pub tactic: Tactic,
    /// Seconds until its next move.
    pub timer: f32,
    /// The soldier's cover that it is aiming at.
    pub mark: usize,
}

impl Enemy {
    pub(super) fn new(post: &Post, tuning: &Tuning) -> Self {
        Self {
            kind: post.kind,
            at: post.from.unwrap_or(post.at),
            health: tuning.enemy(post.kind).health,
            cover: if post.kind == Kind::Heavy { 0.0 } else { tuning.enemy_cover },
            tactic: Tactic::Wait,
            timer: 0.0,
            mark: 0,
        }
    }

    pub fn is_dead(&self) -> bool {
        self.tactic == Tactic::Dead
    }

    pub fn is_present(&self) -> bool {
        !matches!(self.tactic, Tactic::Wait | Tactic::Dead)
    }

    pub fn is_attacking(&self) -> bool {
        matches!(self.tactic, Tactic::Warn | Tactic::Attack(_))
    }

    pub fn is_crouching(&self) -> bool {
        self.tactic == Tactic::Hide && self.cover > 0.0
    }

    pub fn is_covered_from(&self, shooter: Vec2) -> bool {
        let offset = (shooter - self.at).abs();
        self.is_crouching() && offset.x < FLANK * offset.y
    }
}

impl Mission {
    pub(super) fn step_enemy(&self, state: &mut State, index: usize, events: &mut Vec<Event>) {
        let count =
            |which: fn(&Enemy) -> bool| state.foes().iter().filter(|enemy| which(enemy)).count();
        let (kills, attackers) = (count(Enemy::is_dead), count(Enemy::is_attacking));
        let (post, enemy) =
            (&self.fights[state.fight].enemies[index], &mut state.enemies[state.fight][index]);
        let tuning = self.tuning.enemy(enemy.kind);
        let mut rest =
            |share: f32| (Tactic::Hide, share * state.rng.range(tuning.hide[0], tuning.hide[1]));
        enemy.timer -= DT;
        // A heavy's aim is fixed once its laser is on, which is what lets a roll beat it.
        if enemy.kind != Kind::Heavy || !enemy.is_attacking() {
            enemy.mark = state.soldier.cover;
        }
        (enemy.tactic, enemy.timer) = match enemy.tactic {
            Tactic::Wait if kills >= post.after_kills as usize => (Tactic::Run, 0.0),
            Tactic::Run if enemy.at == post.at => rest(0.5),
            Tactic::Run => {
                enemy.at = plane::approach(enemy.at, post.at, self.tuning.run_speed * DT);
                (Tactic::Run, 0.0)
            }
            Tactic::Wait | Tactic::Dead => (enemy.tactic, 0.0),
            _ if enemy.timer > 0.0 => return,
            Tactic::Hide if attackers >= MOST_ATTACKERS => (Tactic::Hide, 0.0),
            Tactic::Hide => {
                events.push(Event::Warned);
                (Tactic::Warn, tuning.warning)
            }
            Tactic::Warn => (Tactic::Attack(tuning.shots), 0.0),
            Tactic::Attack(0) => rest(1.0),
            Tactic::Attack(shots) => {
                (enemy.tactic, enemy.timer) =
                    (Tactic::Attack(shots - 1), enemy.timer + tuning.interval);
                return self.attack(state, index, events);
            }
        };
    }

    fn attack(&self, state: &mut State, index: usize, events: &mut Vec<Event>) {
        let (enemy, soldier) = (&state.enemies[state.fight][index], &state.soldier);
        let (tuning, toward) =
            (self.tuning.enemy(enemy.kind), self.fights[state.fight].covers[enemy.mark]);
        if enemy.kind == Kind::Grenadier {
            return state.grenades.push(Grenade::new(enemy.at, toward, tuning.interval, false));
        }
        let cover = &mut state.covers[state.fight][enemy.mark];
        let there = soldier.cover == enemy.mark && !matches!(soldier.act, Act::Roll | Act::Dead);
        let exposed = there && (*cover == 0.0 || matches!(soldier.act, Act::Aim | Act::Throw));
        let impact = match (exposed, *cover > 0.0) {
            (true, _) if state.rng.chance(tuning.accuracy) => Impact::Body,
            (false, true) => Impact::Cover,
            _ => Impact::Miss,
        };
        events.push(Event::Fired { by: Who::Enemy(state.fight, index), toward, impact });
        match impact {
            Impact::Miss => {}
            Impact::Cover => {
                events.extend(wear(cover, tuning.damage, cover_at(toward, Who::Soldier)))
            }
            Impact::Body => self.hurt_soldier(state, tuning.damage, events),
        }
    }

    pub(super) fn hurt_enemy(
        &self,
        state: &mut State,
        index: usize,
        damage: f32,
        blunted: bool,
        events: &mut Vec<Event>,
    ) {
        let enemy = &mut state.enemies[state.fight][index];
        enemy.health -= damage;
        events.push(Event::Hurt { who: Who::Enemy(state.fight, index), damage, blunted });
        if enemy.health <= 0.0 {
            enemy.tactic = Tactic::Dead;
            state.soldier.target.take_if(|target| *target == index);
        }
    }
}
