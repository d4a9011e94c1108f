//! Flashes, tracers, sparks and numbers. Each flash is also a dynamic light for the probes.

use super::figures::Figures;
use crate::games::outpost::sim::{Event, Impact, Who, cover_at};
use crate::kit::geometry::{lift, plane};
use crate::kit::gfx::{Burst, Camera, Color, Geometry, Particles, Tint, WHITE, hex};
use crate::kit::sim::Rng;
use crate::kit::ui::Floaters;
use crate::techniques::probes::Light;
use glam::{Vec3, Vec3Swizzles, vec3};

const TRACER_SECONDS: f32 = 0.11;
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

struct Flash {
    light: Light,
    /// The size of its glare.
    size: f32,
    seconds: f32,
    /// From 1 down to 0.
    left: f32,
}

struct Tracer {
    from: Vec3,
    to: Vec3,
    color: Color,
    /// From 0 to 1.
    age: f32,
}

#[derive(Default)]
pub struct Effects {
    pub time: f32,
    pub numbers: Floaters,
    /// From 1 when the soldier is hit, down to 0.
    pub pain: f32,
    flashes: Vec<Flash>,
    tracers: Vec<Tracer>,
    fire: Particles,
    smoke: Particles,
    tremor: f32,
    /// Numbers take turns at four places, so that they do not run together.
    hits: usize,
    rng: Rng,
}

impl Effects {
    pub fn update(&mut self, figures: &Figures, events: &[Event], seconds: f32) {
        self.time += seconds;
        self.pain = (self.pain - seconds * 1.6).max(0.0);
        self.tremor = (self.tremor - seconds * 3.0).max(0.0);
        self.flashes
            .retain_mut(|flash| (flash.left -= seconds / flash.seconds, flash.left > 0.0).1);
        self.tracers
            .retain_mut(|tracer| (tracer.age += seconds / TRACER_SECONDS, tracer.age < 1.0).1);
        self.fire.update(seconds);
        self.smoke.update(seconds);
        self.numbers.update(seconds);
        for &event in events {
            self.observe(event, figures);
        }
    }

    fn observe(&mut self, event: Event, figures: &Figures) -> Option<()> {
        match event {
            Event::Fired { by, toward, impact } => {
                let (from, ours) = (figures.muzzle(by)?, by == Who::Soldier);
                let scatter = self.rng.direction();
                let to = match impact {
                    Impact::Body => lift(toward, 1.2) + scatter * 0.18,
                    Impact::Cover => {
                        lift(
                            cover_at(toward, if ours { Who::Enemy(0, 0) } else { Who::Soldier }),
                            0.98,
                        ) + scatter * vec3(0.6, 0.08, 0.2)
                    }
                    Impact::Miss => from.lerp(
                        lift(toward, 1.5) + scatter * 0.3 + Vec3::X * 0.7 * scatter.x.signum(),
                        1.4,
                    ),
                };
                let color = if ours { OUR_FIRE } else { THEIR_FIRE };
                self.tracers.push(Tracer { from, to, color, age: 0.0 });
                self.flash(from, color.shade(7.0), 5.0, 0.42, 0.09);
                if impact != Impact::Miss {
                    self.fire.burst(&SPARKS, to);
                }
                if impact == Impact::Cover {
                    self.smoke.burst(&DUST, to);
                }
            }
            Event::Hurt { who: Who::Soldier, .. } => {
                (self.pain, self.tremor) = (1.0, self.tremor.max(0.3))
            }
            Event::Hurt { who, damage, blunted } => {
                let at = figures.chest(who)? + Vec3::X * [1.2, -1.2, 1.9, -1.9][self.hits % 4];
                self.hits += 1;
                self.numbers.add(
                    format!("{damage:.0}"),
                    at,
                    if blunted { ARMOUR } else { OUR_FIRE },
                );
            }
            Event::CoverBroke(at) => self.smoke.burst(&RUBBLE, lift(at, 0.6)),
            Event::Exploded(at) => {
                self.flash(lift(at, 0.9), hex(0xffa050).shade(45.0), 10.0, 2.6, 0.45);
                self.fire.burst(&FLAMES, lift(at, 0.7));
                self.fire.burst(&EMBERS, lift(at, 0.5));
                self.smoke.burst(&SMOKE, lift(at, 0.9));
                self.tremor = 1.0;
            }
            Event::Healed => {
                let chest = figures.chest(Who::Soldier)?;
                self.flash(chest + Vec3::Z * 0.7, MEDICINE.shade(3.0), 4.0, 0.0, 0.7);
                self.fire.burst(&HEALING, chest);
            }
            Event::Warned | Event::Selected | Event::Refused | Event::FightBegan => {}
        }
        Some(())
    }

    fn flash(&mut self, position: Vec3, color: Color, range: f32, size: f32, seconds: f32) {
        self.flashes.push(Flash {
            light: Light { position, color: color.truncate(), range },
            size,
            seconds,
            left: 1.0,
        });
    }

    pub fn lights(&self) -> Vec<Light> {
        self.flashes
            .iter()
            .map(|flash| Light { color: flash.light.color * flash.left, ..flash.light })
            .collect()
    }

    /// How far the camera is thrown.
    pub fn shake(&self) -> Vec3 {
        vec3((self.time * 71.0).sin(), (self.time * 89.0).cos(), 0.0)
            * 0.07
            * self.tremor
            * self.tremor
    }

    pub fn add(
        &self,
        smoke: &mut Geometry,
        fire: &mut Geometry,
        camera: &Camera,
        lights: &[Light],
    ) {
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
        // The lightmap knows nothing of dynamic lights, so on the ground each is a decal.
        for light in lights {
            let (peak, radius) = (light.color.max_element().max(1e-3), light.range * 0.45);
            let color = (light.color / peak).extend((peak / 28.0).min(0.7));
            fire.glow(lift(light.position.xz(), 0.04), [Vec3::X * radius, Vec3::Z * radius], color);
        }
        for Flash { light, size, left, .. } in &self.flashes {
            let [across, up] = facing(size * (0.6 + 0.4 * left));
            let color = (light.color / light.color.max_element()).extend(*left);
            for radii in [[across, up], [across * 1.6, up * 0.25], [across * 0.25, up * 1.3]] {
                fire.glow(light.position, radii, color);
            }
        }
        for Tracer { from, to, color, age } in &self.tracers {
            fire.rod(
                from.lerp(*to, age * 0.8),
                from.lerp(*to, (0.45 + age).min(1.0)),
                0.04,
                *color,
            );
        }
    }
}

/// For the benchmark: lights that each reach every figure.
pub fn ring_of_lights(count: u8, centre: Vec3) -> Vec<Light> {
    let color = OUR_FIRE.truncate() * 12.0 / f32::from(count);
    let ring = plane::circle(count.into(), 0.0);
    ring.map(|at| Light { position: centre + lift(at * 4.0, 1.0), color, range: 30.0 }).collect()
}
