//! The music of Outpost is eight slow bars in D minor. A drone and a pulse go on between fights,
//! the drums come in with the enemy, and the horn with a mission's last fight.

use crate::games::outpost::sim::{Act, Mission};
use crate::kit::audio::{Sound, Sounds, Voice, bar_begun};
use crate::kit::game::Moment;
use crate::kit::sim::{Outcome, Rules};

/// The seconds from one letter of a pattern to the next.
const STEP: f32 = 0.15;
const BAR: f32 = 16.0 * STEP;
/// The song has four chords, which are on these roots, in semitones from D.
const ROOTS: [i8; 4] = [0, -4, -2, -5];
/// Each bar is on one of the chords, by its index in [`ROOTS`].
const SONG: [usize; 8] = [0, 0, 1, 2, 0, 0, 1, 3];

static DRONE: [Sound; 4] = Sound::scale(
    "outpost/drone",
    &[
        Voice::tone(73.4, 73.4, 3.0).gain(0.1),
        Voice::tone(220.0, 220.0, 3.0).gain(0.03),
        Voice::bell(587.3, 2.4).gain(0.035),
        Voice::bell(440.0, 1.8).gain(0.03).after(8.0 * STEP),
    ],
    ROOTS,
);
static PULSE: [Sound; 4] = Sound::scale(
    "outpost/pulse",
    &Voice::buzz(73.4, 73.4, 0.2).gain(0.06).bar(b"a..a..a.a..a.hm.", STEP),
    ROOTS,
);
const DRUM: Sound = Sound::new(
    "outpost/drum",
    &Voice::tone(120.0, 48.0, 0.3).gain(0.17).bar(b"a.....a.a..f..c.", STEP),
)
.music();
const SNARE: Sound = Sound::new(
    "outpost/snare",
    &Voice::noise(4200.0, 1800.0, 0.09).gain(0.05).bar(b"....a..a....a.aa", STEP),
)
.music();

// The horn plays a call in one bar and an answer in the next. They are made of fifths and octaves,
// which sound well over any of the chords.
static HORN_CALL: [Sound; 4] = Sound::scale(
    "outpost/call",
    &Voice::buzz(293.7, 293.7, 0.8).gain(0.06).bar(b"a.....h.m.......", STEP),
    ROOTS,
);
static HORN_ANSWER: [Sound; 4] = Sound::scale(
    "outpost/answer",
    &Voice::buzz(293.7, 293.7, 0.7).gain(0.06).bar(b"o..m..h.....c.h.", STEP),
    ROOTS,
);

/// Adds the bar, if there is one, that begins between two `times`, which are in seconds.
pub fn play(times: [f32; 2], moment: &Moment<Mission>, sounds: &mut Sounds) {
    let Some(bar) = bar_begun(times, BAR) else { return };
    let chord = SONG[bar % SONG.len()];
    let mission = moment.rules;
    let state = moment.now;

    sounds.push(&DRONE[chord]);
    if mission.outcome(state) != Outcome::Undecided {
        return;
    }

    sounds.push(&PULSE[chord]);
    let is_fighting = state.time > 0.0 && state.soldier.act != Act::Run;
    if !is_fighting {
        return;
    }

    sounds.extend([&DRUM, &SNARE]);
    if mission.is_last_fight(state) {
        let horn = if bar % 2 == 0 { &HORN_CALL } else { &HORN_ANSWER };
        sounds.push(&horn[chord]);
    }
}
