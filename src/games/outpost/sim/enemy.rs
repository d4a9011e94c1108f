//! An enemy's life: it waits for its moment, comes to its post, hides, is hurt and falls.

use super::{Attack, Event, Guard, Mission, Post, State, Tuning, Who, Wound, cover_at, wear};
use crate::games::outpost::level::Kind;
use crate::kit::geometry::plane;
use crate::kit::sim::DT;
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

pub const DROP_SECONDS: f32 = 0.55;
/// A cover does not stop a shot that comes from further to the side than this, for each metre ahead.
const FLANK: f32 = 0.42;
/// A figure of size 1: its width, its height, and the share of that which is left as it crouches.
const BULK: Vec2 = vec2(0.75, 1.85);
const CROUCH: f32 = 0.72;
/// Its head and each shoulder. They take turns at being the weak spot.
const SPOTS: [Vec2; 3] = [vec2(0.0, 1.62), vec2(0.24, 1.34), vec2(-0.24, 1.34)];
/// How much his rolls shift one enemy against another on the screen, for each metre ahead.
const PARALLAX: f32 = 0.025;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tactic {
    /// It has not come in yet.
    Wait,
    Drop,
    Run,
    Hide,
    Warn,
    /// With so many shots to go.
    Attack(u32),
    Stagger,
    Dead,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Enemy {
    pub kind: Kind,
    pub at: Vec2,
    pub health: f32,
    /// Its cover or shield, and what is left of that.
    pub guard: Option<Guard>,
    pub strength: f32,
    pub tactic: Tactic,
    /// Seconds until its next move. While it waits for its turn, it runs on below zero.
    pub timer: f32,
    /// The attack that it is making or made last, and how many it has begun in this phase.
    pub attack: Attack,
    pub(super) turn: usize,
    pub phase: usize,
    /// The soldier's cover that it is aiming at, and the one that a wide attack leaves alone.
    pub mark: usize,
    pub(super) spared: usize,
    /// The damage that it has taken since its warning began.
    pub(super) shaken: f32,
    /// The enemy that it is mending.
    pub patient: Option<usize>,
    pub(super) spot: usize,
}

impl Enemy {
    pub(super) fn new(post: &Post, tuning: &Tuning) -> Self {
        let tuning = tuning.enemy(post.kind);
        Self {
            kind: post.kind,
            at: post.from.unwrap_or(post.at),
            health: tuning.health,
            guard: tuning.guard.map(|(guard, _)| guard),
            strength: tuning.guard.map_or(0.0, |(_, strength)| strength),
            tactic: Tactic::Wait,
            timer: 0.0,
            attack: tuning.phases[0][0],
            turn: 0,
            phase: 0,
            mark: 0,
            spared: 0,
            shaken: 0.0,
            patient: None,
            spot: post.at.x.abs() as usize,
        }
    }

    pub fn is_dead(&self) -> bool {
        self.tactic == Tactic::Dead
    }

    pub fn is_present(&self) -> bool {
        !matches!(self.tactic, Tactic::Wait | Tactic::Drop | Tactic::Dead)
    }

    pub fn is_attacking(&self) -> bool {
        matches!(self.tactic, Tactic::Warn | Tactic::Attack(_))
    }

    pub fn has(&self, guard: Guard) -> bool {
        self.guard == Some(guard) && self.strength > 0.0
    }

    pub fn is_crouching(&self) -> bool {
        self.tactic == Tactic::Hide && self.has(Guard::Cover)
    }

    /// What would stop a shot from there.
    pub fn guard_against(&self, shooter: Vec2) -> Option<Guard> {
        let offset = (shooter - self.at).abs();
        let lowered = matches!(self.tactic, Tactic::Attack(1..) | Tactic::Stagger);
        let covered = self.is_crouching() && offset.x < FLANK * offset.y;
        self.guard.filter(|_| covered || (self.has(Guard::Shield) && !lowered))
    }

    /// Whether its attack is going to fall on this cover.
    pub fn threatens(&self, cover: usize) -> bool {
        cover == self.mark || (self.attack.is_wide() && cover != self.spared)
    }

    /// Its width and height, as it stands.
    pub fn bulk(&self) -> Vec2 {
        BULK * self.kind.size() * vec2(1.0, if self.is_crouching() { CROUCH } else { 1.0 })
    }

    /// Right of its feet, and above them.
    pub fn weak_spot(&self) -> Vec2 {
        SPOTS[self.spot % SPOTS.len()] * self.bulk() / BULK
    }

    pub(super) fn wear_guard(&mut self, damage: f32) -> Option<Event> {
        let at = if self.guard? == Guard::Cover { cover_at(self.at, false) } else { self.at };
        wear(&mut self.strength, damage).then_some(Event::Broke(self.guard?, at))
    }
}

impl Mission {
    pub(super) fn step_enemy(&self, state: &mut State, index: usize, events: &mut Vec<Event>) {
        let post = &self.fight(state).enemies[index];
        let due = state.foes()[index].tactic == Tactic::Wait && self.is_due(state, post);
        self.mend(state, index);
        let enemy = &mut state.enemies[state.fight][index];
        let hide = self.tuning.enemy(enemy.kind).hide;
        let mut rest = |share: f32| (Tactic::Hide, share * state.rng.range(hide[0], hide[1]));
        enemy.timer -= DT;
        (enemy.tactic, enemy.timer) = match enemy.tactic {
            Tactic::Wait if due && post.from.is_some() => (Tactic::Run, 0.0),
            // Those who are there from the very start have no need to drop.
            Tactic::Wait if due && state.time == 0.0 => rest(0.8),
            Tactic::Wait if due => (Tactic::Drop, DROP_SECONDS),
            Tactic::Run if enemy.at == post.at => rest(0.5),
            Tactic::Run => {
                enemy.at = plane::approach(enemy.at, post.at, self.tuning.run_speed * DT);
                (Tactic::Run, 0.0)
            }
            Tactic::Drop if enemy.timer <= 0.0 => {
                events.push(Event::Landed(enemy.at));
                rest(0.5)
            }
            Tactic::Stagger | Tactic::Attack(0) if enemy.timer <= 0.0 => {
                match enemy.at == post.at {
                    true => rest(1.0),
                    false => (Tactic::Run, 0.0),
                }
            }
            Tactic::Dead | Tactic::Wait => (enemy.tactic, 0.0),
            _ => return self.step_attack(state, index, events),
        };
    }

    /// It also waits while another stands where the two would overlap on the screen.
    fn is_due(&self, state: &State, post: &Post) -> bool {
        let (fight, foes) = (self.fight(state), state.foes());
        let kills = foes.iter().filter(|enemy| enemy.is_dead()).count();
        let called = kills >= post.after_kills as usize
            || post.or_after.is_some_and(|seconds| state.fight_time >= seconds);
        let holds_back = |enemy: &Enemy| {
            enemy.kind.is_boss() && !enemy.is_dead() && enemy.phase < post.after_phases as usize
        };
        let seen = |post: &Post| {
            let offset = fight.seen(post);
            vec2(offset.x, BULK.x * post.kind.size() / 2.0) / -offset.y
        };
        let in_the_way = |(enemy, other): (&Enemy, &Post)| {
            let (a, b) = (seen(post), seen(other));
            !matches!(enemy.tactic, Tactic::Wait | Tactic::Dead)
                && (a.x - b.x).abs() < a.y + b.y + PARALLAX
        };
        called && !foes.iter().any(holds_back) && !foes.iter().zip(&fight.enemies).any(in_the_way)
    }

    /// A medic mends whoever has lost most, though never another medic, nor into a phase gone by.
    fn mend(&self, state: &mut State, index: usize) {
        let medic = &state.foes()[index];
        let rate = self.tuning.enemy(medic.kind).mends;
        if rate == 0.0 {
            return;
        }
        let lost = |enemy: &Enemy| self.health_at(enemy, enemy.phase) - enemy.health;
        let wounded = state
            .targets()
            .filter(|(_, enemy)| enemy.kind != medic.kind && lost(enemy) > 0.0)
            .filter(|_| medic.tactic == Tactic::Hide);
        let worst = wounded.map(|(index, enemy)| (index, lost(enemy)));
        let worst = worst.max_by(|a, b| a.1.total_cmp(&b.1));
        let foes = &mut state.enemies[state.fight];
        foes[index].patient = worst.map(|(patient, _)| patient);
        worst.into_iter().for_each(|(patient, lost)| foes[patient].health += lost.min(rate * DT));
    }

    /// The health with which it begins a phase.
    fn health_at(&self, enemy: &Enemy, phase: usize) -> f32 {
        let tuning = self.tuning.enemy(enemy.kind);
        tuning.health * (1.0 - phase as f32 / tuning.phases.len() as f32)
    }

    pub(super) fn hurt_enemy(
        &self,
        state: &mut State,
        index: usize,
        (damage, wound): (f32, Wound),
        events: &mut Vec<Event>,
    ) {
        let (who, enemy) = (Who::Enemy(state.fight, index), &mut state.enemies[state.fight][index]);
        let tuning = self.tuning.enemy(enemy.kind);
        enemy.health -= damage;
        enemy.shaken += damage;
        events.push(Event::Hurt { who, damage, wound });
        if enemy.health <= 0.0 {
            (enemy.tactic, enemy.patient) = (Tactic::Dead, None);
            if state.soldier.target == Some(index) {
                state.soldier.forget_target();
            }
        } else if enemy.health <= self.health_at(enemy, enemy.phase + 1) {
            (enemy.phase, enemy.turn) = (enemy.phase + 1, 0);
            enemy.strength = tuning.guard.map_or(0.0, |(_, strength)| strength);
            (enemy.tactic, enemy.timer) = (Tactic::Stagger, self.tuning.stagger);
            events.push(Event::PhaseEnded(who));
        } else if enemy.tactic == Tactic::Warn && enemy.shaken >= tuning.poise {
            (enemy.tactic, enemy.timer) = (Tactic::Stagger, self.tuning.stagger);
            events.push(Event::Staggered(who));
        }
    }
}
