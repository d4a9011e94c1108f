//! What the view remembers of recent events: flinches, shots, rings, particles and winnings.
//!
//! It also decides how much of "reality" shows, which is the plain scene without its neon. Reality
//! fades in as the ball is hurt, and flashes when the ball is hit.

use super::bursts::{CONFETTI, CUBE_BITS, EMBERS, FIRE, GLITTER, INFERNO, SHARDS, TOWER_BITS};
use super::enemies::MOST_MODELS;
use super::music::BEAT;
use super::palette::{FLAME, LIGHT, RED, YELLOW};
use super::shots::Shot;
use super::towers;
use super::toys::Toy;
use crate::games::neon::level::Breed;
use crate::games::neon::sim::{Defence, Enemy, Event, Kind, Reach, Refusal, centre};
use crate::kit::game::{Moment, Pace};
use crate::kit::geometry::{easing, lift};
use crate::kit::gfx::{Color, Particles, WHITE};
use crate::kit::sim::{Outcome, Rules};
use crate::kit::ui::Floaters;
use glam::{Vec2, Vec3};
use std::collections::BTreeMap;

/// The ball flashes only after this many real seconds unhit, whatever the game's speed. That keeps
/// it far below the three flashes a second that can bring on a seizure.
const SECONDS_BETWEEN_FLASHES: f32 = 1.0;
const FLASH_SECONDS: f32 = 0.35;
/// The greater this is, the sooner reality catches up with the ball's health.
const FADE_RATE: f32 = 3.0;
/// The greater this is, the sooner an enemy faces the way that it has turned.
const TURN_RATE: f32 = 12.0;

const HURRIED_VIGOUR: f32 = 0.2;

/// Kills that come closer together than this share one rising number.
const NUMBER_SECONDS: f32 = 0.25;
const JOLT_SECONDS: f32 = 0.28;
pub const RING_SECONDS: f32 = 0.45;
/// A shot is remembered for this long, and its tower stays pointed that way.
const SHOT_SECONDS: f32 = 0.8;
/// The reason for a refusal stays on the HUD for this long.
const REFUSAL_SECONDS: f32 = 1.8;

/// In a crowd, what happens beyond these numbers at once has no effect of its own.
const MOST_JOLTS: usize = 1000;
const MOST_RINGS: usize = 300;
const MOST_SHOTS: usize = 500;

/// The ball has no id in the sim, so its jolts are kept under this one.
const BALL_ID: u32 = 0;

/// This keeps, for each of some ids, a jolt that has just happened and is wearing off.
#[derive(Default)]
pub struct Jolts {
    strengths: BTreeMap<u32, f32>,
}

impl Jolts {
    /// Returns 1 as a jolt happens, and then less and less, down to 0.
    pub fn strength(&self, id: u32) -> f32 {
        self.strengths.get(&id).copied().unwrap_or(0.0)
    }

    /// Returns a jolt's strength, swinging to each side of 0 as a spring does.
    pub fn wobble(&self, id: u32) -> f32 {
        let strength = self.strength(id);
        strength * ((1.0 - strength) * 9.0).cos()
    }

    fn start(&mut self, id: u32) {
        if self.strengths.len() < MOST_JOLTS {
            self.strengths.insert(id, 1.0);
        }
    }

    fn update(&mut self, seconds: f32) {
        for strength in self.strengths.values_mut() {
            *strength -= seconds / JOLT_SECONDS;
        }
        self.strengths.retain(|_, strength| *strength > 0.0);
    }
}

/// A ring is a shock that spreads over the floor.
pub struct Ring {
    pub at: Vec3,
    /// It spreads out to this radius.
    pub radius: f32,
    pub color: Color,
    pub age: f32,
}

/// This is gold from kills that has not been shown as a number yet.
#[derive(Clone, Copy)]
struct Winnings {
    gold: u32,
    /// The latest of those kills was here.
    at: Vec3,
}

#[derive(Default)]
pub struct Effects {
    /// This counts real seconds.
    pub time: f32,
    /// This counts the sim's seconds, which stop and speed up with the game.
    pub game_time: f32,
    /// Shots, rings, flinches and particles have this share of their usual strength. In a hurried game
    /// they come more often than a flash safely may, so there they are fainter.
    pub vigour: f32,

    pub landed: Jolts,
    pub bitten: Jolts,
    pub hurt: Jolts,
    ball_hit: Jolts,
    /// Each tower's latest shot is kept under its id.
    pub shots: BTreeMap<u32, Shot>,
    pub rings: Vec<Ring>,
    /// An enemy turns at once in the sim, and smoothly here.
    facings: BTreeMap<u32, Vec2>,
    particles: Particles,

    pub gold_numbers: Floaters,
    winnings: Option<Winnings>,
    last_number_time: f32,
    last_refusal: Option<Refusal>,
    last_refusal_time: f32,

    /// This follows the share of its health that the ball has lost.
    fade: f32,
    /// This is 1 as a flash begins, and falls to 0.
    flash: f32,
    last_hit_time: Option<f32>,
    last_wobble_time: f32,
}

impl Effects {
    pub fn update(&mut self, moment: &Moment<Defence>, events: &[Event], seconds: f32) {
        let game_seconds = match moment.pace {
            Pace::Forward(speed) => seconds * speed,
            _ => 0.0,
        };
        self.vigour = match moment.pace {
            Pace::Forward(speed) if speed > 2.0 => HURRIED_VIGOUR,
            _ => 1.0,
        };
        self.time += seconds;
        self.game_time += game_seconds;

        self.update_reality(moment, seconds);
        if moment.rules.outcome(moment.now) == Outcome::Won {
            self.throw_confetti(moment.rules, seconds);
        }
        self.wear_off(moment, seconds, game_seconds);
        self.turn_enemies(&moment.now.enemies, game_seconds);

        for &event in events {
            self.show_event(event, moment.rules);
        }
        self.show_winnings();
    }

    /// Called after a retry, to drop the effects of what has been taken back.
    pub fn go_back(&mut self) {
        *self = Self { time: self.time, fade: self.fade, ..Self::default() };
    }

    fn update_reality(&mut self, moment: &Moment<Defence>, seconds: f32) {
        self.flash = (self.flash - seconds / FLASH_SECONDS).max(0.0);

        // A win brings the neon back, however close it was.
        let goal = match moment.rules.outcome(moment.now) {
            Outcome::Won => 0.0,
            _ => 1.0 - moment.rules.ball_health_share(moment.now),
        };
        self.fade += (goal - self.fade) * easing(FADE_RATE, seconds);
    }

    /// Throws a burst from above the ball if a beat of the music began in this frame.
    fn throw_confetti(&mut self, defence: &Defence, seconds: f32) {
        let beat = (self.time / BEAT) as usize;
        let last_frames_beat = ((self.time - seconds) / BEAT) as usize;
        if beat != last_frames_beat {
            self.particles.burst(&CONFETTI[beat % CONFETTI.len()], lift(centre(defence.ball), 3.5));
        }
    }

    fn wear_off(&mut self, moment: &Moment<Defence>, seconds: f32, game_seconds: f32) {
        for jolts in [&mut self.landed, &mut self.bitten, &mut self.hurt, &mut self.ball_hit] {
            jolts.update(seconds);
        }
        self.gold_numbers.update(seconds);

        // Rings and particles speed up with the game, but do not stop with it.
        let faster_seconds = game_seconds.max(seconds);
        self.particles.update(faster_seconds);
        for ring in &mut self.rings {
            ring.age += faster_seconds;
        }
        self.rings.retain(|ring| ring.age < RING_SECONDS);

        // Time stops when a wave ends, which must not leave its last shot hanging in the air.
        let shot_seconds = if moment.now.in_wave() { game_seconds } else { seconds };
        for shot in self.shots.values_mut() {
            shot.age += shot_seconds;
        }
        self.shots.retain(|_, shot| shot.age < SHOT_SECONDS);
    }

    /// Turns each enemy a little toward where it is going, and forgets those that have gone.
    fn turn_enemies(&mut self, enemies: &[Enemy], game_seconds: f32) {
        let mut facings = BTreeMap::new();
        for enemy in enemies.iter().take(MOST_MODELS) {
            let facing = self.facing(enemy);
            let goal = travel_direction(enemy).unwrap_or(facing);
            let angle = facing.angle_between(goal) * easing(TURN_RATE, game_seconds);
            facings.insert(enemy.id, Vec2::from_angle(angle).rotate(facing));
        }
        self.facings = facings;
    }

    fn show_event(&mut self, event: Event, defence: &Defence) {
        match event {
            Event::Landed { piece, at, hard } => {
                self.landed.start(piece);
                if hard {
                    self.add_ring(at, 1.2, WHITE);
                }
            }
            Event::Upgraded { piece, at } => {
                self.landed.start(piece);
                self.add_ring(at, 1.0, YELLOW);
                self.particles.burst(&GLITTER, at + Vec3::Y * 0.7);
            }
            Event::Sold { at, gold } => {
                self.particles.burst(&GLITTER, at + Vec3::Y * 0.4);
                self.gold_numbers.add(format!("+{gold}"), at, YELLOW);
            }
            Event::Refused(refusal) => {
                self.last_refusal = Some(refusal);
                self.last_refusal_time = self.time;
            }
            Event::Broke { kind, at } => {
                let bits = match kind {
                    Kind::Cube => &CUBE_BITS,
                    Kind::Mirror => &SHARDS,
                    _ => &TOWER_BITS,
                };
                self.particles.burst(bits, at + Vec3::Y * 0.5);
            }
            Event::Blast { at, radius, hostile } => {
                self.add_ring(at, radius + 0.3, if hostile { RED } else { FLAME });
                self.particles.burst(if hostile { &INFERNO } else { &EMBERS }, at);
            }
            Event::Bitten { piece } => self.bitten.start(piece),
            Event::Hurt { enemy } => self.hurt.start(enemy),
            Event::Fired { piece, reach, to } => self.show_shot(piece, reach, to),
            Event::Killed { breed, at, gold } => self.show_kill(breed, at, gold),
            Event::BallHit => self.show_ball_hit(defence),
            Event::Toppled { at, .. } => self.add_ring(at, 2.0, WHITE),
            Event::MirrorLit { at, .. } => self.show_mirror_change(at, LIGHT),
            Event::MirrorDarkened { at, .. } => self.show_mirror_change(at, RED),
            Event::Turned | Event::WaveBegan | Event::WaveEnded => {}
        }
    }

    fn add_ring(&mut self, at: Vec3, radius: f32, color: Color) {
        if self.rings.len() < MOST_RINGS {
            self.rings.push(Ring { at, radius, color, age: 0.0 });
        }
    }

    fn show_mirror_change(&mut self, at: Vec3, color: Color) {
        self.add_ring(at, 1.6, color);
        self.particles.burst(&GLITTER, at);
    }

    fn show_shot(&mut self, piece: u32, reach: Reach, to: Vec3) {
        if let Some(look) = towers::look(reach.kind)
            && let Some(color) = look.ring
        {
            self.add_ring(reach.muzzle.with_y(0.0), reach.range, color);
        }
        if self.shots.len() < MOST_SHOTS {
            self.shots.insert(piece, Shot { reach, to, age: 0.0 });
        }
    }

    fn show_kill(&mut self, breed: Breed, at: Vec3, gold: u32) {
        // A swarm gets no numbers, since so many would hide it.
        if breed == Breed::Swarm {
            self.particles.burst(&EMBERS, at);
            return;
        }
        self.particles.burst(if breed == Breed::Boss { &INFERNO } else { &FIRE }, at);

        let earlier_gold = self.winnings.map_or(0, |winnings| winnings.gold);
        self.winnings = Some(Winnings { gold: earlier_gold.saturating_add(gold), at });
    }

    fn show_ball_hit(&mut self, defence: &Defence) {
        // The ball is so bright that even its wobble would be a flash, if it came with every hit.
        if self.time - self.last_wobble_time >= SECONDS_BETWEEN_FLASHES / 2.0 {
            self.last_wobble_time = self.time;
            self.ball_hit.start(BALL_ID);
            self.particles.burst(&GLITTER, lift(centre(defence.ball), 1.0));
        }
        if self.last_hit_time.is_none_or(|last| self.time - last >= SECONDS_BETWEEN_FLASHES) {
            self.flash = 1.0;
        }
        self.last_hit_time = Some(self.time);
    }

    /// Sends the gold from recent kills up as one number, unless another has only just gone up.
    fn show_winnings(&mut self) {
        if self.time - self.last_number_time > NUMBER_SECONDS
            && let Some(Winnings { gold, at }) = self.winnings.take()
        {
            self.gold_numbers.add(format!("+{gold}"), at, YELLOW);
            self.last_number_time = self.time;
        }
    }

    /// Returns how much of the plain scene shows, from 0 to 1. A player may turn flashes off.
    pub fn reality(&self, flashes_allowed: bool) -> f32 {
        if flashes_allowed { self.fade.max(self.flash) } else { self.fade }
    }

    pub fn ball_wobble(&self) -> f32 {
        self.ball_hit.wobble(BALL_ID)
    }

    pub fn recent_refusal(&self) -> Option<Refusal> {
        if self.time - self.last_refusal_time < REFUSAL_SECONDS { self.last_refusal } else { None }
    }

    /// Returns the direction on the map that an enemy is drawn facing.
    pub fn facing(&self, enemy: &Enemy) -> Vec2 {
        match self.facings.get(&enemy.id) {
            Some(&facing) => facing,
            None => travel_direction(enemy).unwrap_or(Vec2::Y),
        }
    }

    pub fn add_particles(&self, toys: &mut Vec<Toy>) {
        for particle in self.particles.iter() {
            let above_floor = particle.position.with_y(particle.position.y.max(0.0));
            toys.push(Toy::block(
                above_floor,
                Vec3::splat(particle.size() * self.vigour.sqrt()),
                particle.color(),
            ));
        }
    }
}

/// Returns the way to an enemy's next cell, unless it is already there.
fn travel_direction(enemy: &Enemy) -> Option<Vec2> {
    (centre(enemy.next) - enemy.at).try_normalize()
}
