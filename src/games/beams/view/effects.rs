//! The effects that carry over from one frame to the next, and that the rules know nothing of:
//! particles, rings, fades, and the timers of animations. Each sounds as it begins.

use super::bursts;
use super::frost::Frost;
use super::is_halted;
use super::palette::{self, DOORWAY, GOLD};
use super::sounds::{self, Stereo};
use crate::games::beams::fate::Fate;
use crate::games::beams::sim::{Doing, Event, Light, Puzzle, Walker, World};
use crate::kit::game::{Moment, Pace};
use crate::kit::geometry::easing;
use crate::kit::gfx::{Burst, Color, Painter, Particles, Tint};
use glam::{Vec2, vec2};
use std::collections::VecDeque;

/// These say how quickly a fade nears its goal, as [`easing`] takes it.
const STILLNESS_RATE: f32 = 10.0;
const CRYSTAL_RATE: f32 = 30.0;
/// A walker lands with a puff only after more than this many seconds, and not after a mere hop.
const SHORTEST_FALL: f32 = 0.12;
/// A walker on the very edge of a beam may cross it in every tick, so it must have been in a world
/// for this many seconds before leaving it is shown.
const SHORTEST_STAY: f32 = 0.25;
const RING_SECONDS: f32 = 0.5;
/// No more rings than this are shown at once, however many walkers there are.
const MOST_RINGS: usize = 6;
/// A trail has this many points, which are this many cells apart.
const TRAIL_LENGTH: usize = 12;
const TRAIL_SPACING: f32 = 0.4;

#[derive(Default)]
pub struct Effects {
    /// This counts real seconds, and so runs on while the game's time is stopped.
    pub time: f32,
    /// This rises from 0 to 1 while time stands still or runs back.
    pub stillness: f32,
    /// These say how far each crystal has lit up, from 0 to 1.
    pub crystal_glows: Vec<f32>,
    pub walkers: Vec<WalkerStory>,
    /// The walkers have reached this many havens.
    pub havens_reached: usize,
    frost: Frost,
    rings: Vec<Ring>,
    particles: Particles,
}

/// What has lately happened to one walker.
pub struct WalkerStory {
    /// It has been doing what it does now for this long.
    pub seconds_doing: f32,
    pub seconds_in_world: f32,
    /// Its middle has been at these places, of which the last is the latest.
    pub trail: VecDeque<Vec2>,
    world: World,
}

/// A ring spreads from a point, and fades as it goes.
struct Ring {
    centre: Vec2,
    last_radius: f32,
    color: Color,
    /// This runs from 0 to 1.
    age: f32,
}

impl Effects {
    /// Lets `seconds` of real time pass, in which `events` have happened.
    pub fn update(
        &mut self,
        moment: &Moment<Puzzle>,
        events: &[Event],
        seconds: f32,
        stereo: &mut Stereo,
    ) {
        self.time += seconds;
        self.particles.update(seconds);
        for ring in &mut self.rings {
            ring.age += seconds / RING_SECONDS;
        }
        self.rings.retain(|ring| ring.age < 1.0);

        let stillness_goal = if is_halted(moment) { 1.0 } else { 0.0 };
        self.stillness += (stillness_goal - self.stillness) * easing(STILLNESS_RATE, seconds);

        let light = moment.rules.light(moment.now);
        self.fade_crystals(moment.rules, &light, seconds, stereo);
        self.frost.update(moment.rules, &light, &mut self.particles, stereo);
        for (index, walker) in moment.now.walkers.iter().enumerate() {
            self.follow(index, walker, light.world_at(walker.middle()), seconds, stereo);
        }
        self.count_havens(moment, stereo);

        for event in events {
            match *event {
                Event::Began(index, doing) => self.begin(index, doing, moment),
                Event::Spark(cell) => self.celebrate(cell.as_vec2() + 0.5, GOLD),
                Event::Started | Event::Turned(_) => {}
            }
        }
    }

    /// A particle is a diamond, which takes far fewer vertices than a disc.
    pub fn paint(&self, paint: &mut Painter) {
        for ring in &self.rings {
            let radius = ring.last_radius * (1.0 - (1.0 - ring.age).powi(3));
            paint.ring(
                ring.centre,
                radius,
                0.16 * (1.0 - ring.age),
                ring.color.fade(1.0 - ring.age),
            );
        }
        for particle in self.particles.iter() {
            let color = particle.color().fade(1.0 - particle.age.powi(3));
            let corner = |way: Vec2| (particle.position.truncate() + way * particle.size(), color);
            paint.shaded([Vec2::X * 0.7, Vec2::Y, Vec2::NEG_X * 0.7, Vec2::NEG_Y].map(corner));
        }
    }

    /// Fades each crystal toward being lit or dark. It sounds as it passes halfway.
    fn fade_crystals(&mut self, puzzle: &Puzzle, light: &Light, seconds: f32, stereo: &mut Stereo) {
        for (index, crystal) in puzzle.crystals.iter().enumerate() {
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
                stereo.play(sounds::of_crystal(is_lit), crystal.at);
            }
        }
    }

    /// Keeps a walker's story, and marks the moment at which it crosses the edge of a beam.
    fn follow(
        &mut self,
        index: usize,
        walker: &Walker,
        world: World,
        seconds: f32,
        stereo: &mut Stereo,
    ) {
        if index == self.walkers.len() {
            let trail = VecDeque::new();
            self.walkers.push(WalkerStory {
                seconds_doing: 0.0,
                seconds_in_world: 1.0,
                trail,
                world,
            });
        }
        let story = &mut self.walkers[index];
        story.seconds_doing += seconds;
        story.seconds_in_world += seconds;
        story.extend_trail(walker.middle());

        let has_crossed = world != story.world && story.seconds_in_world > SHORTEST_STAY;
        if has_crossed && !matches!(walker.doing, Doing::Home | Doing::Dead) {
            story.world = world;
            story.seconds_in_world = 0.0;
            stereo.play(sounds::of_entering(world), walker.middle());
            self.burst(bursts::of_entering(world), walker.middle());
            self.ring(walker.middle(), 1.3, palette::of(world).signature);
        }
    }

    fn count_havens(&mut self, moment: &Moment<Puzzle>, stereo: &mut Stereo) {
        let in_haven = moment.rules.haven_of(moment.now);
        if !moment.now.started {
            self.havens_reached = 0;
        } else if let Some(haven) = in_haven {
            if haven >= self.havens_reached && moment.pace != Pace::Rewind {
                let area = moment.rules.havens[haven].areas[0];
                let middle = area.top_left + area.size / 2.0;
                stereo.play(&sounds::HAVEN, middle);
                self.ring(middle, 2.0, DOORWAY);
            }
            self.havens_reached = haven + 1;
        }
    }

    /// Shows that the walker with this index has begun to do something else.
    fn begin(&mut self, index: usize, doing: Doing, moment: &Moment<Puzzle>) {
        let walker = &moment.now.walkers[index];
        let seconds_at_last_thing = self.walkers[index].seconds_doing;
        self.walkers[index].seconds_doing = 0.0;

        match doing {
            Doing::Home => {
                let doorway = walker.cell().as_vec2() + 0.5;
                self.celebrate(doorway, DOORWAY);
                self.burst(&bursts::HEARTH, doorway + vec2(0.4, -1.5));
            }
            Doing::Dead => match Fate::of(moment.rules, walker) {
                Some(Fate::Burnt) => self.burst(&bursts::CINDERS, walker.middle()),
                Some(Fate::Pricked) => self.burst(&bursts::SHATTER, walker.middle()),
                Some(Fate::Fallen) | None => {}
            },
            Doing::Walking | Doing::Sinking if seconds_at_last_thing > SHORTEST_FALL => {
                self.burst(&bursts::PUFF, walker.feet);
            }
            _ => {}
        }
    }

    fn celebrate(&mut self, at: Vec2, color: Color) {
        self.burst(&bursts::SPARKLE, at);
        self.ring(at, 2.6, color);
    }

    fn ring(&mut self, centre: Vec2, last_radius: f32, color: Color) {
        if self.rings.len() < MOST_RINGS {
            self.rings.push(Ring { centre, last_radius, color, age: 0.0 });
        }
    }

    fn burst(&mut self, burst: &'static Burst, at: Vec2) {
        self.particles.burst(burst, at.extend(0.0));
    }
}

impl WalkerStory {
    fn extend_trail(&mut self, middle: Vec2) {
        let distance = self.trail.back().map_or(f32::MAX, |last| last.distance(middle));
        // Only a rewind moves a walker this far in a frame.
        if distance > 5.0 * TRAIL_SPACING {
            self.trail.clear();
        }
        if distance >= TRAIL_SPACING {
            self.trail.push_back(middle);
        }
        if self.trail.len() > TRAIL_LENGTH {
            self.trail.pop_front();
        }
    }
}
