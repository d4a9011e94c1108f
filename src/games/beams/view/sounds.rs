//! What Beams sounds like.

use crate::games::beams::sim::{Doing, Event, Puzzle};
use crate::kit::audio::{Sound, Sounds, Voice};
use crate::kit::game::{Moment, Pace};
use glam::Vec2;

const START: Sound = Sound::new(
    "beams/start",
    &[Voice::bell(587.3, 0.3).gain(0.27), Voice::bell(880.0, 0.5).gain(0.24).after(0.08)],
);
const TURN: Sound = Sound::new("beams/turn", &[Voice::tone(260.0, 180.0, 0.08).gain(0.3)]);
const SPLASH: Sound = Sound::new(
    "beams/splash",
    &[
        Voice::noise(2400.0, 300.0, 0.35).gain(0.21),
        Voice::tone(240.0, 620.0, 0.14).gain(0.24).after(0.04),
    ],
);
const GUST: Sound = Sound::new("beams/gust", &[Voice::noise(300.0, 2200.0, 0.6).gain(0.24)]);
const FREEZE: Sound = Sound::new(
    "beams/freeze",
    &[Voice::noise(9000.0, 4000.0, 0.12).gain(0.18), Voice::bell(2349.0, 0.35).gain(0.12)],
);
const SPARK: Sound = Sound::new(
    "beams/spark",
    &[Voice::bell(1318.5, 0.25).gain(0.24), Voice::bell(1975.5, 0.5).gain(0.21).after(0.07)],
);
const POP: Sound = Sound::new(
    "beams/pop",
    &[Voice::tone(520.0, 90.0, 0.25), Voice::noise(3000.0, 400.0, 0.2).gain(0.225)],
);
/// A crystal going dark, and lighting up.
pub const CRYSTAL: [Sound; 2] = [
    Sound::new(
        "beams/dim",
        &[Voice::tone(440.0, 220.0, 0.18).gain(0.15), Voice::noise(900.0, 200.0, 0.12).gain(0.12)],
    ),
    Sound::new(
        "beams/gleam",
        &[Voice::bell(880.0, 0.4).gain(0.15), Voice::bell(1174.7, 0.5).gain(0.12).after(0.05)],
    ),
];
const STOP: Sound = Sound::new("beams/stop", &[Voice::tone(587.3, 196.0, 0.3).gain(0.21)]);
const GO_ON: Sound = Sound::new("beams/go on", &[Voice::tone(196.0, 587.3, 0.22).gain(0.21)]);
const REWIND: Sound =
    Sound::new("beams/rewind", &Voice::tone(500.0, 1100.0, 0.09).gain(0.12).bar(b"mhea", 0.07));
/// The lantern's handle, as it goes from cell to cell.
const SWING: Sound = Sound::new("beams/swing", &[Voice::bell(1760.0, 0.06).gain(0.03)]);
/// A footstep in water, in lava and in winter.
const STEPS: [Sound; 3] = [
    Sound::new("beams/bubble", &[Voice::tone(300.0, 520.0, 0.06).gain(0.09)]),
    Sound::new("beams/sizzle", &[Voice::noise(7000.0, 5000.0, 0.09).gain(0.06)]),
    Sound::new("beams/crunch", &[Voice::noise(2600.0, 900.0, 0.06).gain(0.105)]),
];

/// For a change in how time passes.
pub fn of_pace(before: Pace, moment: &Moment<Puzzle>) -> Option<&'static Sound> {
    let still = Pace::Forward(0.0);
    match moment.pace {
        now if now == before || moment.now.clock < 10 => None,
        Pace::Rewind => Some(&REWIND),
        now if now == still => Some(&STOP),
        _ => (before == still).then_some(&GO_ON),
    }
}

/// For a lantern that was at `before` in the last frame.
pub fn of_lantern(before: Vec2, moment: &Moment<Puzzle>) -> Option<&'static Sound> {
    (before.floor() != moment.now.lantern.floor()).then_some(&SWING)
}

pub fn choose(moment: &Moment<Puzzle>, events: &[Event], sounds: &mut Sounds) {
    sounds.extend(events.iter().filter_map(|event| match event {
        Event::Started => Some(&START),
        Event::Turned(_) => Some(&TURN),
        Event::Spark(_) | Event::Began(_, Doing::Home) => Some(&SPARK),
        Event::Began(_, Doing::Sinking) => Some(&SPLASH),
        Event::Began(_, Doing::Rising) => Some(&GUST),
        Event::Began(_, Doing::Held) => Some(&FREEZE),
        Event::Began(_, Doing::Dead) => Some(&POP),
        Event::Began(_, Doing::Walking | Doing::Falling) => None,
    }));
    for (before, now) in moment.before.walkers.iter().zip(&moment.now.walkers) {
        let stepped = (before.feet.x * 1.5).floor() != (now.feet.x * 1.5).floor();
        if stepped && now.doing == Doing::Walking && matches!(moment.pace, Pace::Forward(0.1..=1.0))
        {
            sounds.push(&STEPS[moment.rules.light(moment.now).world_at(now.middle()) as usize]);
        }
    }
}
