//! What events leave to be seen: flashes, tracers, sparks, numbers and a shaken camera.

use super::{figures::Figures, flashes::Flashes};
use crate::games::outpost::level::{Attack, Guard, Weapon};
use crate::games::outpost::sim::{
    Event, Impact, Mission, Who, Wound, enemy_cover_at, soldier_cover_at,
};
use crate::kit::game::Moment;
use crate::kit::geometry::lift;
use crate::kit::gfx::{Burst, Camera, Color, Geometry, Particles, Tint, WHITE, hex};
use crate::kit::sim::Rng;
use crate::kit::ui::{Floaters, theme::GOLD};
use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

const TRACER_SECONDS: f32 = 0.11;
const NUMBER_SECONDS: f32 = 0.33;
const OUR_FIRE: Color = hex(0xffd890);
const THEIR_FIRE: Color = hex(0xff6a48);
const ARMOUR: Color = hex(0xb8d0ff);
const MEDICINE: Color = hex(0x7dffb0);

const SPARKS: Burst = Burst {
    count: 7,
    speed: 5.0,
    drag: 3.0,
    gravity: vec3(0.0, -9.0, 0.0),
    life: 0.35,
    sizes: [0.12, 0.03],
    colors: [WHITE, hex(0xff8a30)],
};
const FLAMES: Burst = Burst {
    count: 16,
    speed: 7.0,
    drag: 6.0,
    gravity: vec3(0.0, 5.0, 0.0),
    life: 0.55,
    sizes: [1.1, 0.4],
    colors: [hex(0xffc060), hex(0x801800)],
};
const EMBERS: Burst = Burst { count: 24, speed: 13.0, drag: 1.5, life: 0.9, ..SPARKS };
const HEALING: Burst = Burst {
    count: 18,
    speed: 2.0,
    gravity: vec3(0.0, 3.0, 0.0),
    life: 0.9,
    colors: [MEDICINE; 2],
    ..SPARKS
};
const SMOKE: Burst = Burst {
    count: 10,
    speed: 4.0,
    drag: 4.0,
    life: 1.6,
    sizes: [0.6, 1.5],
    colors: [hex(0x3c3438), hex(0x80747a)],
    ..FLAMES
};
const DUST: Burst = Burst {
    count: 3,
    speed: 1.5,
    life: 0.6,
    sizes: [0.15, 0.45],
    colors: [hex(0xd8ccbc); 2],
    gravity: Vec3::Y,
    ..SMOKE
};
const RUBBLE: Burst = Burst { count: 14, speed: 4.0, life: 1.1, sizes: [0.3, 0.9], ..DUST };
const LANDING: Burst = Burst { count: 7, speed: 5.0, sizes: [0.25, 0.6], ..DUST };

struct Tracer {
    from: Vec3,
    to: Vec3,
    color: Color,
    width: f32,
    /// From 0 to 1.
    age: f32,
}

/// The damage that an enemy has taken since its last number, so that quick hits share one.
struct Tally {
    who: Who,
    damage: f32,
    wound: Wound,
    /// Seconds until it may show another.
    wait: f32,
}

#[derive(Default)]
pub struct Effects {
    time: f32,
    pub numbers: Floaters,
    /// From 1 when the soldier is hit, down to 0.
    pub pain: f32,
    pub flashes: Flashes,
    tracers: Vec<Tracer>,
    fire: Particles,
    smoke: Particles,
    tremor: f32,
    tallies: Vec<Tally>,
    /// Whether a fight's timer has run out, and been seen to.
    blown: bool,
    rng: Rng,
}

impl Effects {
    pub fn update(
        &mut self,
        moment: &Moment<Mission>,
        figures: &Figures,
        events: &[Event],
        seconds: f32,
    ) {
        self.time += seconds;
        self.pain = (self.pain - seconds * 1.6).max(0.0);
        self.tremor = (self.tremor - seconds * 3.0).max(0.0);
        self.flashes.update(seconds);
        self.tracers.iter_mut().for_each(|tracer| tracer.age += seconds / TRACER_SECONDS);
        self.tracers.retain(|tracer| tracer.age < 1.0);
        self.fire.update(seconds);
        self.smoke.update(seconds);
        self.numbers.update(seconds);
        for &event in events {
            self.observe(event, figures);
        }
        self.show_numbers(figures, seconds);
        let (timed_out, at) =
            (moment.rules.time_left(moment.now) == Some(0.0), moment.now.soldier.at);
        if timed_out && !std::mem::replace(&mut self.blown, true) {
            [-3.0, 0.0, 3.0].into_iter().for_each(|x| self.explode(at + Vec2::new(x, -1.5)));
        }
    }

    fn show_numbers(&mut self, figures: &Figures, seconds: f32) {
        self.tallies
            .retain_mut(|tally| (tally.wait -= seconds, tally.wait > 0.0 || tally.damage > 0.0).1);
        for tally in self.tallies.iter_mut().filter(|tally| tally.wait <= 0.0) {
            let (mark, color) = match tally.wound {
                Wound::Plain => ("", WHITE),
                Wound::Blunted => ("", ARMOUR),
                Wound::WeakSpot => ("!", GOLD),
            };
            if let Some(chest) = figures.chest(tally.who) {
                self.numbers.add(
                    format!("{:.0}{mark}", tally.damage.max(1.0)),
                    chest + Vec3::X * 0.8,
                    color,
                );
            }
            (tally.damage, tally.wait) = (0.0, NUMBER_SECONDS);
        }
    }

    fn observe(&mut self, event: Event, figures: &Figures) -> Option<()> {
        match event {
            Event::Fired { weapon, toward, aim, impact } => {
                let (pellets, width, glare, kick) = match weapon {
                    Weapon::Pistol => (1, 0.04, 0.42, 0.0),
                    Weapon::MachineGun => (1, 0.045, 0.5, 0.25),
                    Weapon::Shotgun => (7, 0.03, 0.9, 0.7),
                    Weapon::SniperRifle => (1, 0.06, 0.7, 0.6),
                };
                let from = figures.muzzle(Who::Soldier)?;
                for pellet in 0..pellets {
                    let to = aim.map(|aim| lift(toward + Vec2::X * aim.x, aim.y));
                    let to = to.unwrap_or_else(|| self.landing(from, toward, impact, false));
                    let spread = self.rng.direction() * vec3(0.3, 0.12, 0.0) * pellet as f32;
                    let impact = if pellet < 2 { impact } else { Impact::Miss };
                    self.trace(
                        Tracer { from, to: to + spread, color: OUR_FIRE, width, age: 0.0 },
                        impact,
                    );
                }
                self.flashes.add(from, OUR_FIRE.shade(16.0 * glare), 5.0, glare, 0.09);
                self.flashes.hold(weapon == Weapon::MachineGun);
                self.tremor = self.tremor.max(kick);
            }
            Event::Attacked { attack: Attack::Charge, toward, .. } => {
                self.fire.burst(&EMBERS, lift(soldier_cover_at(toward), 1.0));
                self.tremor = self.tremor.max(0.6);
            }
            Event::Attacked { by, attack, toward, impact } => {
                let from = figures.muzzle(by)?;
                let to = self.landing(from, toward, impact, true);
                let width =
                    if matches!(attack, Attack::Burst | Attack::Sweep) { 0.04 } else { 0.13 };
                self.trace(Tracer { from, to, color: THEIR_FIRE, width, age: 0.0 }, impact);
                self.flashes.add(from, THEIR_FIRE.shade(7.0), 5.0, 0.42, 0.09);
                self.flashes.hold(true);
            }
            Event::Hurt { who: Who::Soldier, .. } => {
                (self.pain, self.tremor) = (1.0, self.tremor.max(0.4))
            }
            Event::Hurt { who, damage, wound } => {
                match self.tallies.iter_mut().find(|it| it.who == who) {
                    Some(tally) => (tally.damage, tally.wound) = (tally.damage + damage, wound),
                    None => self.tallies.push(Tally { who, damage, wound, wait: 0.0 }),
                }
            }
            Event::Staggered(who) => {
                self.numbers.add("Stopped".into(), figures.chest(who)? + Vec3::Y * 1.4, GOLD)
            }
            Event::PhaseEnded(who) => self.explode(figures.chest(who)?.xz() + Vec2::Y),
            Event::Broke(guard, at) => {
                self.smoke.burst(&RUBBLE, lift(at, 0.6));
                if guard == Guard::Shield {
                    self.fire.burst(&EMBERS, lift(at + Vec2::Y, 1.0));
                }
            }
            Event::Landed(at) => self.smoke.burst(&LANDING, lift(at, 0.2)),
            Event::Exploded(at) => self.explode(at),
            Event::Healed => {
                let chest = figures.chest(Who::Soldier)?;
                self.flashes.add(chest + Vec3::Z * 0.7, MEDICINE.shade(3.0), 4.0, 0.0, 0.7);
                self.fire.burst(&HEALING, chest);
            }
            Event::Warned(_) | Event::Selected | Event::Refused => {}
        }
        Some(())
    }

    /// Where a shot ends, at someone who stands at `toward`.
    fn landing(&mut self, from: Vec3, toward: Vec2, impact: Impact, at_us: bool) -> Vec3 {
        let scatter = self.rng.direction();
        match impact {
            Impact::Body => lift(toward, if at_us { 1.2 } else { 1.45 }) + scatter * 0.18,
            Impact::Guard(_) => {
                lift(if at_us { soldier_cover_at(toward) } else { enemy_cover_at(toward) }, 0.98)
                    + scatter * vec3(0.5, 0.08, 0.2)
            }
            Impact::Miss => from
                .lerp(lift(toward, 1.5) + scatter * 0.3 + Vec3::X * 0.7 * scatter.x.signum(), 1.4),
        }
    }

    fn trace(&mut self, tracer: Tracer, impact: Impact) {
        if impact != Impact::Miss {
            self.fire.burst(&SPARKS, tracer.to);
        }
        if impact == Impact::Guard(Guard::Cover) {
            self.smoke.burst(&DUST, tracer.to);
        }
        self.tracers.push(tracer);
    }

    fn explode(&mut self, at: Vec2) {
        self.flashes.add(lift(at, 0.9), hex(0xffa050).shade(45.0), 10.0, 2.6, 0.45);
        self.fire.burst(&FLAMES, lift(at, 0.7));
        self.fire.burst(&EMBERS, lift(at, 0.5));
        self.smoke.burst(&SMOKE, lift(at, 0.9));
        self.tremor = 1.0;
    }

    /// How far the camera is thrown.
    pub fn shake(&self) -> Vec3 {
        vec3((self.time * 71.0).sin(), (self.time * 89.0).cos(), 0.0)
            * 0.07
            * self.tremor
            * self.tremor
    }

    pub fn add(&self, smoke: &mut Geometry, fire: &mut Geometry, camera: &Camera) {
        let facing = |size: f32| camera.axes().map(|axis| axis * size);
        for puff in self.smoke.iter() {
            smoke.glow(
                puff.position,
                facing(puff.size()),
                puff.color().fade(0.8 * (1.0 - puff.age)),
            );
        }
        for spark in self.fire.iter() {
            fire.glow(
                spark.position,
                facing(spark.size()),
                spark.color().fade(1.0 - spark.age * spark.age),
            );
        }
        for Tracer { from, to, color, width, age } in &self.tracers {
            fire.rod(
                from.lerp(*to, age * 0.8),
                from.lerp(*to, (0.45 + age).min(1.0)),
                *width,
                color.fade(0.6),
            );
        }
    }
}
