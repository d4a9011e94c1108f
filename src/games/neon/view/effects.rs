//! What the view remembers of recent events: flinches, tracers, bursts and the flash of reality.

use super::palette::{BLUE, RED, YELLOW, finish};
use crate::games::neon::sim::{Defence, Enemy, Event, Kind, Refusal, centre};
use crate::kit::game::{Moment, Pace};
use crate::kit::geometry::{easing, lift};
use crate::kit::gfx::{Burst, Geometry, Particles, Tint, WHITE, hex};
use crate::kit::sim::{Outcome, Rules};
use crate::kit::ui::Floaters;
use glam::{Vec2, Vec3};
use std::collections::BTreeMap;

/// The ball flashes only after this many real seconds unhit, whatever the game's speed, which
/// keeps it far below three flashes a second.
const SAFETY: f32 = 1.0;
const FLASH_SECONDS: f32 = 0.35;
const PULSE_SECONDS: f32 = 0.28;
const TRACER_SECONDS: f32 = 0.12;
/// How long a tower stays pointed at its last target.
const AIM_SECONDS: f32 = 0.8;

const FIRE: Burst = Burst {
    count: 14,
    speed: 7.0,
    drag: 4.5,
    gravity: Vec3::new(0.0, 1.5, 0.0),
    life: 0.9,
    sizes: [0.2, 0.0],
    colors: [hex(0xffb030), RED],
};
const CUBE_BITS: Burst = Burst {
    gravity: Vec3::new(0.0, -9.0, 0.0),
    drag: 2.0,
    speed: 4.5,
    sizes: [0.28, 0.0],
    colors: [BLUE; 2],
    ..FIRE
};
const TOWER_BITS: Burst = Burst { colors: [YELLOW; 2], ..CUBE_BITS };
const GLITTER: Burst =
    Burst { count: 8, speed: 3.5, sizes: [0.1, 0.0], colors: [WHITE; 2], life: 0.5, ..FIRE };

/// Something that has just happened to each of some ids, and is wearing off.
#[derive(Default)]
pub struct Pulses(BTreeMap<u32, f32>);

impl Pulses {
    /// From 1 when it happens down to 0.
    pub fn level(&self, id: u32) -> f32 {
        self.0.get(&id).copied().unwrap_or(0.0)
    }

    /// The same, swinging like a spring.
    pub fn wobble(&self, id: u32) -> f32 {
        self.level(id) * ((1.0 - self.level(id)) * 9.0).cos()
    }

    fn start(&mut self, id: u32) {
        self.0.insert(id, 1.0);
    }

    fn update(&mut self, seconds: f32) {
        self.0.values_mut().for_each(|level| *level -= seconds / PULSE_SECONDS);
        self.0.retain(|_, level| *level > 0.0);
    }
}

struct Shot {
    from: Vec3,
    to: Vec3,
    age: f32,
}

#[derive(Default)]
pub struct Effects {
    /// Real seconds.
    pub time: f32,
    /// Seconds as the sim counts them.
    pub game_time: f32,
    pub landed: Pulses,
    pub bitten: Pulses,
    pub hurt: Pulses,
    pub ball_hit: Pulses,
    pub gold: Floaters,
    /// The latest thing that could not be built, and when.
    pub refusal: Option<(Refusal, f32)>,
    /// Each tower's latest.
    shots: BTreeMap<u32, Shot>,
    facings: BTreeMap<u32, Vec2>,
    particles: Particles,
    /// The share of the ball's health that is lost, eased.
    faded: f32,
    last_hit: Option<f32>,
    flash: f32,
}

impl Effects {
    pub fn update(&mut self, moment: &Moment<Defence>, events: &[Event], seconds: f32) {
        let played = seconds * if let Pace::Forward(speed) = moment.pace { speed } else { 0.0 };
        self.time += seconds;
        self.game_time += played;
        self.flash = (self.flash - seconds / FLASH_SECONDS).max(0.0);
        let lost = 1.0 - moment.now.health / moment.rules.tuning.ball_health.max(1.0);
        // A win brings the neon back, however close it was.
        let lost = if moment.rules.outcome(moment.now) == Outcome::Won { 0.0 } else { lost };
        self.faded += (lost - self.faded) * easing(3.0, seconds);
        for pulses in [&mut self.landed, &mut self.bitten, &mut self.hurt, &mut self.ball_hit] {
            pulses.update(seconds);
        }
        self.shots.values_mut().for_each(|shot| shot.age += played);
        self.shots.retain(|_, shot| shot.age < AIM_SECONDS);
        self.particles.update(played.max(seconds));
        self.gold.update(seconds);
        let turned = |enemy: &Enemy| {
            let facing = self.facing(enemy);
            let angle = facing.angle_between(enemy.heading.direction()) * easing(12.0, played);
            (enemy.id, Vec2::from_angle(angle).rotate(facing))
        };
        self.facings = moment.now.enemies.iter().map(turned).collect();
        events.iter().for_each(|event| self.observe(*event, moment.rules));
    }

    fn observe(&mut self, event: Event, defence: &Defence) {
        match event {
            Event::Landed { piece, .. } => self.landed.start(piece),
            Event::Bitten { piece } => self.bitten.start(piece),
            Event::Hurt { enemy } => self.hurt.start(enemy),
            Event::Refused(why) => self.refusal = Some((why, self.time)),
            Event::Fired { piece, from, to } => {
                self.shots.extend([(piece, Shot { from, to, age: 0.0 })])
            }
            Event::Broke { kind, at } => self.particles.burst(
                if kind == Kind::Cube { &CUBE_BITS } else { &TOWER_BITS },
                at + Vec3::Y * 0.5,
            ),
            Event::Sold { at, gold } | Event::Killed { at, gold } => {
                self.particles.burst(
                    if matches!(event, Event::Sold { .. }) { &GLITTER } else { &FIRE },
                    at + Vec3::Y * 0.2,
                );
                self.gold.add(format!("+{gold}"), at, YELLOW);
            }
            Event::BallHit => {
                self.ball_hit.start(0);
                self.particles.burst(&GLITTER, lift(centre(defence.ball), 1.0));
                if self.last_hit.replace(self.time).is_none_or(|last| self.time - last >= SAFETY) {
                    self.flash = 1.0;
                }
            }
            Event::Turned | Event::WaveBegan | Event::WaveEnded => {}
        }
    }

    /// How much of the plain scene shows.
    pub fn reality(&self) -> f32 {
        self.faded.max(self.flash)
    }

    pub fn facing(&self, enemy: &Enemy) -> Vec2 {
        self.facings.get(&enemy.id).copied().unwrap_or(enemy.heading.direction())
    }

    /// Where a tower that has just fired is pointing, and its recoil.
    pub fn shot_by(&self, piece: u32) -> Option<(Vec3, f32)> {
        self.shots
            .get(&piece)
            .map(|shot| ((shot.to - shot.from).normalize(), (-shot.age * 12.0).exp()))
    }

    pub fn add(&self, out: &mut Geometry) {
        let first = out.vertices.len();
        for shot in self.shots.values().filter(|shot| shot.age < TRACER_SECONDS) {
            let (gone, muzzle) =
                (shot.age / TRACER_SECONDS, shot.from + (shot.to - shot.from).normalize() * 0.6);
            out.rod(
                muzzle.lerp(shot.to, gone * 0.8),
                shot.to,
                0.06,
                YELLOW.shade(1.0 - 0.4 * gone),
            );
        }
        for cube in self.particles.iter() {
            out.block(
                cube.position.max(Vec3::new(f32::MIN, 0.0, f32::MIN)),
                Vec3::splat(cube.size()),
                cube.color(),
            );
        }
        finish(out, first, 0.0, 0.6);
    }
}
