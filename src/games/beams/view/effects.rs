//! The effects that carry over from one frame to the next, and that the rules know nothing of:
//! particles, fades, and the timers of animations.

use super::palette::GOLD;
use super::{is_halted, sounds};
use crate::games::beams::sim::{Doing, Event, Puzzle, Walker};
use crate::kit::audio::Sounds;
use crate::kit::game::Moment;
use crate::kit::geometry::easing;
use crate::kit::gfx::{Burst, Painter, Particles, Tint, WHITE, hex};
use glam::{Vec2, Vec3, vec3};

/// These say how quickly a fade nears its goal, as [`easing`] takes it.
const STILLNESS_RATE: f32 = 10.0;
const CRYSTAL_RATE: f32 = 30.0;
/// A walker lands with a puff only after more than this many seconds, and not after a mere hop.
const SHORTEST_FALL: f32 = 0.12;

const PUFF: Burst = Burst {
    count: 7,
    speed: 2.2,
    drag: 5.0,
    gravity: Vec3::ZERO,
    life: 0.45,
    sizes: [0.1, 0.02],
    colors: [WHITE, WHITE],
};
const SPARKLE: Burst = Burst {
    count: 26,
    speed: 6.0,
    drag: 3.5,
    gravity: Vec3::ZERO,
    life: 1.0,
    sizes: [0.14, 0.0],
    colors: [WHITE, GOLD],
};
const SHATTER: Burst =
    Burst { gravity: vec3(0.0, 7.0, 0.0), colors: [WHITE, hex(0xff8fa3)], ..SPARKLE };

#[derive(Default)]
pub struct Effects {
    /// This counts real seconds, and so runs on while the game's time is stopped.
    pub time: f32,
    /// This rises from 0 to 1 while time stands still or runs back.
    pub stillness: f32,
    /// These say how far each crystal has lit up, from 0 to 1.
    pub crystal_glows: Vec<f32>,
    /// These say for how long each walker has been doing what it is doing now.
    pub seconds_doing: Vec<f32>,
    particles: Particles,
}

impl Effects {
    /// Lets `seconds` of real time pass, in which `events` have happened.
    pub fn update(
        &mut self,
        moment: &Moment<Puzzle>,
        events: &[Event],
        seconds: f32,
        sounds: &mut Sounds,
    ) {
        self.time += seconds;
        self.particles.update(seconds);
        self.fade_crystals(moment, seconds, sounds);

        let stillness_goal = if is_halted(moment) { 1.0 } else { 0.0 };
        self.stillness += (stillness_goal - self.stillness) * easing(STILLNESS_RATE, seconds);

        self.seconds_doing.resize(moment.now.walkers.len(), 0.0);
        for timer in &mut self.seconds_doing {
            *timer += seconds;
        }

        for event in events {
            match *event {
                Event::Began(index, doing) => self.begin(index, &moment.now.walkers[index], doing),
                Event::Spark(cell) => self.burst(&SPARKLE, cell.as_vec2() + 0.5),
                Event::Started | Event::Turned(_) => {}
            }
        }
    }

    pub fn paint_particles(&self, paint: &mut Painter) {
        for particle in self.particles.iter() {
            let color = particle.color().fade(1.0 - particle.age.powi(3));
            paint.disc(particle.position.truncate(), particle.size(), color);
        }
    }

    /// Fades each crystal toward being lit or dark. It sounds as it passes halfway.
    fn fade_crystals(&mut self, moment: &Moment<Puzzle>, seconds: f32, sounds: &mut Sounds) {
        let light = moment.rules.light(moment.now);
        for (index, crystal) in moment.rules.crystals.iter().enumerate() {
            let is_lit = light.lights(crystal);
            let goal = if is_lit { 1.0 } else { 0.0 };
            // In the first frame a crystal starts as it is, with no fade and no sound.
            if index == self.crystal_glows.len() {
                self.crystal_glows.push(goal);
            }

            let before = self.crystal_glows[index];
            let after = before + (goal - before) * easing(CRYSTAL_RATE, seconds);
            self.crystal_glows[index] = after;
            if before.round() != after.round() {
                sounds.push(sounds::of_crystal(is_lit));
            }
        }
    }

    /// Shows that the walker with this index has begun to do something else.
    fn begin(&mut self, index: usize, walker: &Walker, doing: Doing) {
        let seconds_at_last_thing = self.seconds_doing[index];
        self.seconds_doing[index] = 0.0;

        match doing {
            Doing::Home => self.burst(&SPARKLE, walker.middle()),
            Doing::Dead => self.burst(&SHATTER, walker.middle()),
            Doing::Walking | Doing::Sinking if seconds_at_last_thing > SHORTEST_FALL => {
                self.burst(&PUFF, walker.feet);
            }
            _ => {}
        }
    }

    fn burst(&mut self, burst: &'static Burst, at: Vec2) {
        self.particles.burst(burst, at.extend(0.0));
    }
}
