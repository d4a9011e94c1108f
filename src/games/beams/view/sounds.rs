//! Chooses the sound for each thing that happens in Beams. The sounds themselves are described in
//! `assets/beams/sounds.json`.

use super::World;
use crate::games::beams::fate::Fate;
use crate::games::beams::sim::{Doing, Event, Puzzle};
use crate::kit::audio::{Sound, Sounds};
use crate::kit::game::{Moment, Pace};
use glam::Vec2;
use std::ops::RangeInclusive;

const START: Sound = Sound::named("beams/start");
const TURN: Sound = Sound::named("beams/turn");
const SPLASH: Sound = Sound::named("beams/splash");
const GUST: Sound = Sound::named("beams/gust");
const FREEZE: Sound = Sound::named("beams/freeze");
const SPARK: Sound = Sound::named("beams/spark");
const POP: Sound = Sound::named("beams/pop").warning();
const HOME: Sound = Sound::named("beams/home");
const BURN: Sound = Sound::named("beams/burn").warning();
const FALL: Sound = Sound::named("beams/fall").warning();
const INTO_WATER: Sound = Sound::named("beams/into_water");
const INTO_LAVA: Sound = Sound::named("beams/into_lava");
const INTO_WINTER: Sound = Sound::named("beams/into_winter");
pub const FROST: Sound = Sound::named("beams/frost");
pub const THAW: Sound = Sound::named("beams/thaw");
pub const HAVEN: Sound = Sound::named("beams/haven");
const DIM: Sound = Sound::named("beams/dim");
const GLEAM: Sound = Sound::named("beams/gleam");
const STOP: Sound = Sound::named("beams/stop");
const GO_ON: Sound = Sound::named("beams/go_on");
const REWIND: Sound = Sound::named("beams/rewind");
const SWING: Sound = Sound::named("beams/swing");
const BUBBLE: Sound = Sound::named("beams/bubble");
const SIZZLE: Sound = Sound::named("beams/sizzle");
const CRUNCH: Sound = Sound::named("beams/crunch");

/// A change of pace makes no sound for this many ticks after the walkers set off.
const QUIET_TICKS: u32 = 10;
const FOOTSTEPS_PER_CELL: f32 = 1.5;
/// Footsteps are heard only while time runs at these speeds. In a hurry they would be a rattle.
const FOOTSTEP_SPEEDS: RangeInclusive<f32> = 0.1..=1.0;

/// Plays sounds on the side of the map where they happen.
pub struct Stereo<'a> {
    pub sounds: &'a mut Sounds,
    pub map_width: f32,
}

impl Stereo<'_> {
    pub fn play(&mut self, sound: &'static Sound, at: Vec2) {
        self.sounds.push_at(sound, 2.0 * at.x / self.map_width - 1.0);
    }
}

/// Returns the sound of time stopping, going on or rewinding, if the pace is no longer `before`.
pub fn of_pace(before: Pace, moment: &Moment<Puzzle>) -> Option<&'static Sound> {
    if moment.pace == before || moment.now.clock < QUIET_TICKS {
        return None;
    }

    let stopped = Pace::Forward(0.0);
    if moment.pace == Pace::Rewind {
        Some(&REWIND)
    } else if moment.pace == stopped {
        Some(&STOP)
    } else if before == stopped {
        Some(&GO_ON)
    } else {
        None
    }
}

/// Returns the creak of the lantern's handle if the lantern has left the cell of `before`, which is
/// where it was in the last frame.
pub fn of_lantern(before: Vec2, moment: &Moment<Puzzle>) -> Option<&'static Sound> {
    let is_in_another_cell = before.floor() != moment.now.lantern.floor();
    if is_in_another_cell { Some(&SWING) } else { None }
}

/// Returns the sound of a crystal that has just lit up, or gone dark.
pub fn of_crystal(is_lit: bool) -> &'static Sound {
    if is_lit { &GLEAM } else { &DIM }
}

/// Returns the sound of a walker that steps into a world.
pub fn of_entering(world: World) -> &'static Sound {
    match world {
        World::Water => &INTO_WATER,
        World::Lava => &INTO_LAVA,
        World::Winter => &INTO_WINTER,
    }
}

/// Adds the sounds of a frame's events, and those of the walkers' feet.
pub fn choose(moment: &Moment<Puzzle>, events: &[Event], stereo: &mut Stereo) {
    let walkers = &moment.now.walkers;
    for event in events {
        match *event {
            Event::Started => stereo.sounds.push(&START),
            Event::Turned(index) => stereo.play(&TURN, walkers[index].feet),
            Event::Spark(cell) => stereo.play(&SPARK, cell.as_vec2()),
            Event::Began(index, doing) => {
                let fate = Fate::of(moment.rules, &walkers[index]);
                if let Some(sound) = of_beginning(doing, fate) {
                    stereo.play(sound, walkers[index].feet);
                }
            }
        }
    }

    if let Pace::Forward(speed) = moment.pace
        && FOOTSTEP_SPEEDS.contains(&speed)
    {
        add_footsteps(moment, stereo);
    }
}

fn of_beginning(doing: Doing, fate: Option<Fate>) -> Option<&'static Sound> {
    match doing {
        Doing::Home => Some(&HOME),
        Doing::Sinking => Some(&SPLASH),
        Doing::Rising => Some(&GUST),
        Doing::Held => Some(&FREEZE),
        Doing::Dead => match fate? {
            Fate::Burnt => Some(&BURN),
            Fate::Pricked => Some(&POP),
            Fate::Fallen => Some(&FALL),
        },
        Doing::Walking | Doing::Falling => None,
    }
}

fn add_footsteps(moment: &Moment<Puzzle>, stereo: &mut Stereo) {
    for (before, now) in moment.before.walkers.iter().zip(&moment.now.walkers) {
        let stride_before = (before.feet.x * FOOTSTEPS_PER_CELL).floor();
        let stride_now = (now.feet.x * FOOTSTEPS_PER_CELL).floor();
        if stride_now != stride_before && now.doing == Doing::Walking {
            let world = moment.rules.light(moment.now).world_at(now.middle());
            stereo.play(footstep_in(world), now.feet);
        }
    }
}

fn footstep_in(world: World) -> &'static Sound {
    match world {
        World::Water => &BUBBLE,
        World::Lava => &SIZZLE,
        World::Winter => &CRUNCH,
    }
}
