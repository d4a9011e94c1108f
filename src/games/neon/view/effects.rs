//! What the view remembers of recent events: flinches, tracers, bursts and the flash of reality.

use super::music::BEAT;
use super::palette::{BLUE, FLAME, PINK, RED, YELLOW, finish};
use crate::games::neon::level::{Breed, Kind};
use crate::games::neon::sim::{Defence, Enemy, Event, Reach, Refusal, centre};
use crate::kit::game::{Moment, Pace};
use crate::kit::geometry::{easing, lift};
use crate::kit::gfx::{Burst, Color, Geometry, Particles, WHITE};
use crate::kit::sim::{Outcome, Rules};
use crate::kit::ui::Floaters;
use glam::{Vec2, Vec3};
use std::collections::BTreeMap;

/// The ball flashes only after this many real seconds unhit, whatever the game's speed, which
/// keeps it far below three flashes a second.
const SAFETY: f32 = 1.0;
const FLASH_SECONDS: f32 = 0.35;
/// Kills that come closer together than this share a number.
const NUMBER_SECONDS: f32 = 0.25;
const PULSE_SECONDS: f32 = 0.28;
pub const RING_SECONDS: f32 = 0.45;
/// How long a tower stays pointed at its last target.
const AIM_SECONDS: f32 = 0.8;

const FIRE: Burst = Burst {
    count: 8,
    speed: 7.0,
    drag: 4.5,
    gravity: Vec3::new(0.0, 1.5, 0.0),
    life: 0.9,
    sizes: [0.24, 0.0],
    colors: [FLAME, RED],
};
const EMBERS: Burst = Burst { count: 2, speed: 4.5, life: 0.55, sizes: [0.17, 0.0], ..FIRE };
const INFERNO: Burst = Burst { count: 24, speed: 13.0, life: 1.3, sizes: [0.42, 0.0], ..FIRE };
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

static CONFETTI: [Burst; 3] = {
    let gravity = Vec3::new(0.0, -3.0, 0.0);
    let pink =
        Burst { count: 12, speed: 12.0, drag: 2.2, life: 2.2, gravity, colors: [PINK; 2], ..FIRE };
    [Burst { colors: [YELLOW; 2], ..pink }, Burst { colors: [BLUE; 2], ..pink }, pink]
};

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

pub struct Shot {
    pub reach: Reach,
    pub to: Vec3,
    pub age: f32,
}

/// A shock that spreads over the floor.
pub struct Ring {
    pub at: Vec3,
    pub radius: f32,
    pub color: Color,
    pub age: f32,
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
    /// The gold that has no number yet, and where the latest of it was won.
    winnings: Option<(u32, Vec3)>,
    /// When the last number rose.
    paid: f32,
    /// The latest thing that could not be built, and when.
    pub refusal: Option<(Refusal, f32)>,
    /// Each tower's latest.
    pub shots: BTreeMap<u32, Shot>,
    pub rings: Vec<Ring>,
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
        let won = moment.rules.outcome(moment.now) == Outcome::Won;
        // A win brings the neon back, however close it was.
        let lost = if won { 0.0 } else { 1.0 - moment.rules.vigour(moment.now) };
        let beat = (self.time / BEAT) as usize;
        if won && beat != ((self.time - seconds) / BEAT) as usize {
            self.particles.burst(&CONFETTI[beat % 3], lift(centre(moment.rules.ball), 3.5));
        }
        self.faded += (lost - self.faded) * easing(3.0, seconds);
        for pulses in [&mut self.landed, &mut self.bitten, &mut self.hurt, &mut self.ball_hit] {
            pulses.update(seconds);
        }
        self.rings.iter_mut().for_each(|ring| ring.age += played.max(seconds));
        self.rings.retain(|ring| ring.age < RING_SECONDS);
        // A wave may end with a shot in the air, and time then stops.
        let flown = if moment.now.in_wave() { played } else { seconds };
        self.shots.values_mut().for_each(|shot| shot.age += flown);
        self.shots.retain(|_, shot| shot.age < AIM_SECONDS);
        self.particles.update(played.max(seconds));
        self.gold.update(seconds);
        let turned = |enemy: &Enemy| {
            let facing = self.facing(enemy);
            let angle =
                facing.angle_between(heading(enemy).unwrap_or(facing)) * easing(12.0, played);
            (enemy.id, Vec2::from_angle(angle).rotate(facing))
        };
        self.facings = moment.now.enemies.iter().map(turned).collect();
        events.iter().for_each(|event| self.observe(*event, moment.rules));
        if let Some((gold, at)) = self.winnings.take_if(|_| self.time - self.paid > NUMBER_SECONDS)
        {
            self.gold.add(format!("+{gold}"), at, YELLOW);
            self.paid = self.time;
        }
    }

    /// What is on the mat is about to be replaced.
    pub fn go_back(&mut self) {
        *self = Self { time: self.time, faded: self.faded, ..Self::default() };
    }

    fn observe(&mut self, event: Event, defence: &Defence) {
        let mut ring = |at, radius, color| self.rings.push(Ring { at, radius, color, age: 0.0 });
        match event {
            Event::Landed { piece, at, hard } => {
                hard.then(|| ring(at, 1.2, WHITE));
                self.landed.start(piece);
            }
            Event::Upgraded { piece, at } => {
                ring(at, 1.0, YELLOW);
                self.landed.start(piece);
                self.particles.burst(&GLITTER, at + Vec3::Y * 0.7);
            }
            Event::Bitten { piece } => self.bitten.start(piece),
            Event::Hurt { enemy } => self.hurt.start(enemy),
            Event::Refused(why) => self.refusal = Some((why, self.time)),
            Event::Fired { piece, reach, to } => {
                (reach.kind == Kind::Pulse)
                    .then(|| ring(reach.muzzle.with_y(0.0), reach.range, YELLOW));
                self.shots.insert(piece, Shot { reach, to, age: 0.0 });
            }
            Event::Blast { at, radius, hostile } => {
                ring(at, radius + 0.3, if hostile { RED } else { FLAME });
                self.particles.burst(if hostile { &INFERNO } else { &EMBERS }, at);
            }
            Event::Broke { kind, at } => self.particles.burst(
                if kind == Kind::Cube { &CUBE_BITS } else { &TOWER_BITS },
                at + Vec3::Y * 0.5,
            ),
            Event::Sold { at, gold } => {
                self.particles.burst(&GLITTER, at + Vec3::Y * 0.4);
                self.gold.add(format!("+{gold}"), at, YELLOW);
            }
            Event::Killed { breed: Breed::Swarm, at, .. } => self.particles.burst(&EMBERS, at),
            Event::Killed { breed, at, gold } => {
                self.particles.burst(if breed == Breed::Boss { &INFERNO } else { &FIRE }, at);
                self.winnings = Some((gold + self.winnings.map_or(0, |it| it.0), at));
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
    pub fn reality(&self, flashes: bool) -> f32 {
        self.faded.max(self.flash * f32::from(flashes))
    }

    pub fn facing(&self, enemy: &Enemy) -> Vec2 {
        self.facings.get(&enemy.id).copied().or(heading(enemy)).unwrap_or(Vec2::Y)
    }

    pub fn add_particles(&self, out: &mut Geometry) {
        let first = out.vertices.len();
        for cube in self.particles.iter() {
            let above = cube.position.with_y(cube.position.y.max(0.0));
            out.block(above, Vec3::splat(cube.size()), cube.color());
        }
        finish(out, first, 0.0, 0.6);
    }
}

fn heading(enemy: &Enemy) -> Option<Vec2> {
    (centre(enemy.next) - enemy.at).try_normalize()
}
