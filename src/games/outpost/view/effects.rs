//! Turns the sim's events into things to see: flashes, tracers, sparks, numbers and a shaken
//! camera.

use super::bursts;
use super::figures::Figures;
use super::flashes::{FlashLook, Flashes};
use super::numbers::DamageNumbers;
use super::palette::HEALTH;
use super::puffs;
use super::shots::{self, ShotLook, Tracer, Victim};
use crate::games::outpost::level::{Attack, Fight, Guard, Weapon};
use crate::games::outpost::sim::{Event, Impact, Mission, Who};
use crate::kit::game::Moment;
use crate::kit::geometry::lift;
use crate::kit::gfx::{Camera, Geometry, Particles, Tint, hex};
use crate::kit::sim::Rng;
use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

/// Each pellet of a shot strays by up to this many metres more than the one before it.
const PELLET_SPREAD: Vec3 = vec3(0.3, 0.12, 0.0);
/// Only so many pellets of a shot make sparks.
const SPARKING_PELLETS: u32 = 2;

const MEDKIT_FLASH: FlashLook =
    FlashLook { color: HEALTH, brightness: 3.0, range: 4.0, glare_radius: 0.0, seconds: 0.7 };
const EXPLOSION_FLASH: FlashLook = FlashLook {
    color: hex(0xffa050),
    brightness: 45.0,
    range: 10.0,
    glare_radius: 2.6,
    seconds: 0.45,
};

/// When a fight's time runs out, there is an explosion at each of these offsets from the soldier.
const TIMEOUT_EXPLOSIONS: [Vec2; 3] = [vec2(-3.0, -1.5), vec2(0.0, -1.5), vec2(3.0, -1.5)];

/// The pain and the tremor each lose this much in a second.
const PAIN_FADE_RATE: f32 = 1.6;
const TREMOR_FADE_RATE: f32 = 3.0;
/// The strongest tremor moves the camera by this many metres.
const SHAKE_DISTANCE: f32 = 0.07;

#[derive(Default)]
pub struct Effects {
    pub numbers: DamageNumbers,
    pub flashes: Flashes,
    /// This is 1 when the soldier is hit, and falls to 0.
    pub pain: f32,
    /// This says how hard the camera is shaking, from 0 to 1.
    tremor: f32,
    tracers: Vec<Tracer>,
    fire: Particles,
    smoke: Particles,
    has_shown_timeout: bool,
    /// This counts seconds, and slows down with the sim.
    time: f32,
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
        self.pass_time(seconds);
        for &event in events {
            self.show_event(event, moment, figures);
        }
        self.numbers.show_pending(figures, seconds);

        if moment.rules.is_out_of_time(moment.now) && !self.has_shown_timeout {
            self.has_shown_timeout = true;
            for offset in TIMEOUT_EXPLOSIONS {
                self.explode(moment.now.soldier.at + offset);
            }
        }
    }

    fn pass_time(&mut self, seconds: f32) {
        self.time += seconds;
        self.pain = (self.pain - seconds * PAIN_FADE_RATE).max(0.0);
        self.tremor = (self.tremor - seconds * TREMOR_FADE_RATE).max(0.0);

        for tracer in &mut self.tracers {
            tracer.update(seconds);
        }
        self.tracers.retain(Tracer::is_alive);

        self.flashes.update(seconds);
        self.fire.update(seconds);
        self.smoke.update(seconds);
        self.numbers.update(seconds);
    }

    fn show_event(&mut self, event: Event, moment: &Moment<Mission>, figures: &Figures) {
        let fight = moment.rules.fight(moment.now);
        let lamp = |index: usize| moment.rules.beams(moment.now).get(index).map(|beam| beam.lamp);
        match event {
            Event::Fired { weapon, toward, aim, impact } => {
                if let Some(muzzle) = figures.muzzle(Who::Soldier) {
                    self.show_soldiers_shot(
                        fight,
                        weapon,
                        muzzle,
                        Victim::enemy(fight, toward),
                        aim,
                        impact,
                    );
                }
            }
            Event::Attacked { attack: Attack::Charge, toward, .. } => {
                self.fire.burst(&bursts::EMBERS, lift(fight.soldier_cover_at(toward), 1.0));
                self.shake(0.6);
            }
            Event::Attacked { by, attack, toward, impact } => {
                if let Some(muzzle) = figures.muzzle(by) {
                    self.show_enemys_shot(attack, muzzle, Victim::soldier(fight, toward), impact);
                }
            }
            Event::Hurt { who: Who::Soldier, .. } => {
                self.pain = 1.0;
                self.shake(0.4);
            }
            Event::Hurt { who, damage, wound } => self.numbers.add_damage(who, damage, wound),
            Event::Staggered(who) => self.numbers.show_stopped(who, figures),
            Event::PhaseEnded(who) => {
                if let Some(chest) = figures.chest(who) {
                    let in_front = chest.xz() + Vec2::Y;
                    self.explode(in_front);
                }
            }
            Event::Broke(guard, at) => self.show_breaking(guard, at),
            Event::Landed(at) => self.smoke.burst(&bursts::LANDING, lift(at, 0.2)),
            Event::Exploded(at) => self.explode(at),
            Event::Healed => {
                if let Some(chest) = figures.chest(Who::Soldier) {
                    // The light is on the camera's side of him, so that it can be seen on his back.
                    self.flashes.add(chest + Vec3::Z * 0.7, MEDKIT_FLASH);
                    self.fire.burst(&bursts::HEALING, chest);
                }
            }
            Event::Warned(_) | Event::Selected | Event::Refused => {}
            Event::Evaded => self.numbers.show_evaded(figures),
            Event::FiredAtLamp { weapon, toward, hits } => {
                if let Some(muzzle) = figures.muzzle(Who::Soldier) {
                    self.show_shot_at_lamp(weapon, muzzle, toward, hits);
                }
            }
            Event::LampTipped(index) => {
                if let Some(lamp) = lamp(index) {
                    self.fire.burst(&bursts::EMBERS, lamp);
                }
            }
            Event::Burnt(_) => {
                if let Some(chest) = figures.chest(Who::Soldier) {
                    self.smoke.burst(&bursts::DUST, chest);
                }
            }
            Event::LampHit { .. } | Event::LampRelit(_) => {}
        }
    }

    fn show_shot_at_lamp(&mut self, weapon: Weapon, muzzle: Vec3, lamp: Vec3, hits: bool) {
        let look = shots::soldiers_look(weapon);
        let stray = if hits { 0.2 } else { 0.9 };
        let end = lamp + self.rng.direction() * stray;
        self.tracers.push(Tracer::new(muzzle, end, &look));
        self.show_impact(end, if hits { Impact::Body } else { Impact::Miss });
        self.show_muzzle_flash(muzzle, &look);
    }

    /// A shot by hand has an `aim`, from the victim's feet.
    fn show_soldiers_shot(
        &mut self,
        fight: &Fight,
        weapon: Weapon,
        muzzle: Vec3,
        victim: Victim,
        aim: Option<Vec2>,
        impact: Impact,
    ) {
        let look = shots::soldiers_look(weapon);
        for pellet in 0..look.pellets {
            let centre = match aim {
                Some(aim) => victim.feet + lift(fight.right() * aim.x, aim.y),
                None => victim.end_of_shot(muzzle, impact, &mut self.rng),
            };
            let end = centre + self.rng.direction() * PELLET_SPREAD * pellet as f32;
            self.tracers.push(Tracer::new(muzzle, end, &look));
            if pellet < SPARKING_PELLETS {
                self.show_impact(end, impact);
            }
        }
        self.show_muzzle_flash(muzzle, &look);
    }

    fn show_enemys_shot(&mut self, attack: Attack, muzzle: Vec3, victim: Victim, impact: Impact) {
        let look = shots::enemys_look(attack);
        let end = victim.end_of_shot(muzzle, impact, &mut self.rng);
        self.tracers.push(Tracer::new(muzzle, end, &look));
        self.show_impact(end, impact);
        self.show_muzzle_flash(muzzle, &look);
    }

    fn show_muzzle_flash(&mut self, muzzle: Vec3, look: &ShotLook) {
        if look.is_rapid {
            self.flashes.add_rapid(muzzle, look.flash);
        } else {
            self.flashes.add(muzzle, look.flash);
        }
        self.shake(look.tremor);
    }

    fn show_impact(&mut self, at: Vec3, impact: Impact) {
        if impact != Impact::Miss {
            self.fire.burst(&bursts::SPARKS, at);
        }
        if impact == Impact::Guard(Guard::Cover) {
            self.smoke.burst(&bursts::DUST, at);
        }
    }

    fn show_breaking(&mut self, guard: Guard, at: Vec2) {
        self.smoke.burst(&bursts::RUBBLE, lift(at, 0.6));
        if guard == Guard::Shield {
            let in_front = at + Vec2::Y;
            self.fire.burst(&bursts::EMBERS, lift(in_front, 1.0));
        }
    }

    fn explode(&mut self, at: Vec2) {
        self.flashes.add(lift(at, 0.9), EXPLOSION_FLASH);
        self.fire.burst(&bursts::FLAMES, lift(at, 0.7));
        self.fire.burst(&bursts::EMBERS, lift(at, 0.5));
        self.smoke.burst(&bursts::SMOKE, lift(at, 0.9));
        self.shake(1.0);
    }

    /// Shakes the camera at least this hard, from 0 to 1.
    fn shake(&mut self, tremor: f32) {
        self.tremor = self.tremor.max(tremor);
    }

    /// Returns how far the camera is thrown from its place in this frame.
    pub fn camera_shake(&self) -> Vec3 {
        // The two rates share no factor, so that the path looks random.
        let wobble = vec3((self.time * 71.0).sin(), (self.time * 89.0).cos(), 0.0);
        wobble * SHAKE_DISTANCE * self.tremor * self.tremor
    }

    pub fn add_smoke(&self, smoke: &mut Geometry, camera: &Camera) {
        let [right, up] = camera.axes();
        for puff in self.smoke.iter() {
            let color = puff.color().fade(0.8 * (1.0 - puff.age));
            puffs::add(smoke, puff.position, [right * puff.size(), up * puff.size()], color);
        }
    }

    pub fn add_fire(&self, fire: &mut Geometry, camera: &Camera) {
        let [right, up] = camera.axes();
        for spark in self.fire.iter() {
            let color = spark.color().fade(1.0 - spark.age * spark.age);
            puffs::add(fire, spark.position, [right * spark.size(), up * spark.size()], color);
        }
        for tracer in &self.tracers {
            tracer.add_to(fire);
        }
    }
}
