//! One enemy: its state, its shape as a target, and what damage does to it. What it does from step
//! to step is in `tactics.rs` and `attacks.rs`.

use super::{Event, Mission, State, Wound, wear};
use crate::games::outpost::level::{Attack, BULK, Fight, Guard, Heading, Kind, Post, Tuning};
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// A cover does not stop a shot from further to the side than this, for each metre ahead.
const FLANK_SLOPE: f32 = 0.42;
/// The share of its height that is left as it crouches.
const CROUCH: f32 = 0.72;
/// The head and the shoulders of a figure of size 1. They take turns at being the weak spot.
const WEAK_SPOTS: [Vec2; 3] = [vec2(0.0, 1.62), vec2(0.24, 1.34), vec2(-0.24, 1.34)];

/// What an enemy is doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tactic {
    /// It has not come into the fight yet.
    Wait,
    /// It is falling from the sky to its post.
    Drop,
    /// It is running to its post.
    Run,
    /// It is at its post, between attacks.
    Hide,
    /// It is giving the warning of an attack.
    Warn,
    /// It is attacking, with so many shots to go.
    Attack(u32),
    /// It is reeling, because its attack was broken or its phase has ended.
    Stagger,
    Dead,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Enemy {
    pub kind: Kind,
    pub at: Vec2,
    pub health: f32,
    pub guard: Option<Guard>,
    /// The strength that is left in its cover or shield.
    pub strength: f32,
    pub tactic: Tactic,
    /// The seconds until its next move. While it waits for its turn to attack, this runs on below
    /// zero, and so tells who has waited longest.
    pub timer: f32,
    /// The attack that it is making, or made last.
    pub attack: Attack,
    /// How many attacks it has begun in this phase.
    pub(super) turn: usize,
    pub phase: usize,
    /// The index of the soldier's cover that it is aiming at.
    pub aimed_cover: usize,
    /// The index of the soldier's cover that a wide attack leaves alone.
    pub(super) spared_cover: usize,
    /// The damage that it has taken since its warning began.
    pub(super) shaken: f32,
    /// The index of the enemy that it is mending.
    pub patient: Option<usize>,
    /// This picks its weak spot, and goes up by one each time that is hit.
    pub(super) spot: usize,
    /// The heading of its fight, which says which way its cover faces.
    #[serde(default, skip_serializing_if = "Heading::is_straight")]
    heading: Heading,
    /// The height of the ledge that it stands on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) ledge: Option<f32>,
}

impl Enemy {
    pub(super) fn new(post: &Post, heading: Heading, tuning: &Tuning) -> Self {
        let tuning = tuning.enemy(post.kind);
        Self {
            kind: post.kind,
            at: post.from.unwrap_or(post.at),
            health: tuning.health,
            guard: tuning.guard(),
            strength: tuning.guard_strength(),
            tactic: Tactic::Wait,
            timer: 0.0,
            attack: tuning.phases[0][0],
            turn: 0,
            phase: 0,
            aimed_cover: 0,
            spared_cover: 0,
            shaken: 0.0,
            patient: None,
            // Its place gives neighbours different weak spots, with no need of a random draw.
            spot: post.at.x.abs() as usize,
            heading,
            ledge: post.ledge,
        }
    }

    /// Returns how many metres above the ground it stands.
    pub fn height(&self) -> f32 {
        self.ledge.unwrap_or(0.0)
    }

    pub fn is_dead(&self) -> bool {
        self.tactic == Tactic::Dead
    }

    /// Whether it has come into the fight, or is dropping into it, and has not fallen.
    pub fn has_come(&self) -> bool {
        !matches!(self.tactic, Tactic::Wait | Tactic::Dead)
    }

    /// Whether it is on the ground and alive, and so can be shot at.
    pub fn is_present(&self) -> bool {
        self.has_come() && self.tactic != Tactic::Drop
    }

    /// Whether it is warning or firing.
    pub fn is_attacking(&self) -> bool {
        matches!(self.tactic, Tactic::Warn | Tactic::Attack(_))
    }

    /// Whether it has a guard of this sort that is not broken.
    pub fn has(&self, guard: Guard) -> bool {
        self.guard == Some(guard) && self.strength > 0.0
    }

    pub fn is_crouching(&self) -> bool {
        self.tactic == Tactic::Hide && self.has(Guard::Cover)
    }

    pub fn is_shield_up(&self) -> bool {
        let is_lowered = matches!(self.tactic, Tactic::Attack(1..) | Tactic::Stagger);
        self.has(Guard::Shield) && !is_lowered
    }

    /// Returns what would stop a shot from someone who stands at `shooter`.
    pub fn guard_against(&self, shooter: Vec2) -> Option<Guard> {
        let offset = self.heading.to_local(shooter - self.at).abs();
        let is_in_front = offset.x < FLANK_SLOPE * offset.y;
        let is_hidden = is_in_front || self.ledge.is_some();
        if self.is_crouching() && is_hidden {
            Some(Guard::Cover)
        } else if self.is_shield_up() {
            Some(Guard::Shield)
        } else {
            None
        }
    }

    /// Whether its attack is going to fall on this cover of the soldier's.
    pub fn threatens(&self, cover: usize) -> bool {
        cover == self.aimed_cover || (self.attack.is_wide() && cover != self.spared_cover)
    }

    /// Returns its width and its height just now, in metres.
    pub fn bulk(&self) -> Vec2 {
        let stance = if self.is_crouching() { CROUCH } else { 1.0 };
        BULK * self.kind.size() * vec2(1.0, stance)
    }

    /// Returns where its weak spot is, in metres right of its feet and above them.
    pub fn weak_spot(&self) -> Vec2 {
        WEAK_SPOTS[self.spot % WEAK_SPOTS.len()] * self.bulk() / BULK
    }

    pub(super) fn begin(&mut self, tactic: Tactic, seconds: f32) {
        self.tactic = tactic;
        self.timer = seconds;
    }

    pub(super) fn wear_guard(&mut self, damage: f32, fight: &Fight, events: &mut Vec<Event>) {
        let Some(guard) = self.guard else { return };
        let broke = wear(&mut self.strength, damage);
        if broke {
            let at = match guard {
                Guard::Cover => fight.enemy_cover_at(self.at),
                Guard::Shield => self.at,
            };
            events.push(Event::Broke(guard, at));
        }
    }
}

impl Mission {
    /// Takes health from an enemy, which may kill it, end its phase or break its attack.
    pub(super) fn hurt_enemy(
        &self,
        state: &mut State,
        index: usize,
        damage: f32,
        wound: Wound,
        events: &mut Vec<Event>,
    ) {
        let who = state.who(index);
        let damage = damage * self.exposure(state, index);
        let enemy = state.foe_mut(index);
        let tuning = self.tuning.enemy(enemy.kind);
        enemy.health -= damage;
        enemy.shaken += damage;
        events.push(Event::Hurt { who, damage, wound });

        if enemy.health <= 0.0 {
            enemy.tactic = Tactic::Dead;
            enemy.patient = None;
            if state.soldier.target == Some(index) {
                state.soldier.forget_target();
            }
        } else if enemy.health <= tuning.health_at_phase(enemy.phase + 1) {
            enemy.phase += 1;
            enemy.turn = 0;
            enemy.strength = tuning.guard_strength();
            enemy.begin(Tactic::Stagger, self.tuning.stagger);
            events.push(Event::PhaseEnded(who));
        } else if enemy.tactic == Tactic::Warn && enemy.shaken >= tuning.poise {
            enemy.begin(Tactic::Stagger, self.tuning.stagger);
            events.push(Event::Staggered(who));
        }
    }
}
