//! The music of Outpost is eight slow bars in D minor. A drone and a pulse go on between fights,
//! the drums come in with the enemy, and the horn with a mission's last fight.

use crate::games::outpost::sim::{Act, Mission};
use crate::kit::audio::{Song, Sound, Sounds, Voice};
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
        Voice::bass(73.4, 73.4, 3.0).gain(0.08),
        Voice::tone(220.0, 220.0, 3.0).gain(0.03),
        Voice::bell(587.3, 2.4).gain(0.035),
        Voice::bell(440.0, 1.8).gain(0.03).after(8.0 * STEP),
    ],
    ROOTS,
);
static PULSE: [Sound; 4] = Sound::scale(
    "outpost/pulse",
    &Voice::bass(73.4, 73.4, 0.2).gain(0.06).bar(b"a..a..a.a..a.hm.", STEP),
    ROOTS,
);
const DRUM: Sound = Sound::new(
    "outpost/drum",
    &Voice::bass(120.0, 48.0, 0.3).gain(0.15).bar(b"a.....a.a..f..c.", STEP),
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

static DRONE_LOOP: Sound = Sound::composed("outpost/drone loop", || part([&DRONE, &DRONE]));
static PULSE_LOOP: Sound =
    Sound::composed("outpost/pulse loop", || part([&PULSE, &PULSE])).placed(-0.3);
static DRUMS_LOOP: Sound = Sound::composed("outpost/drums loop", drums);
static HORN_LOOP: Sound =
    Sound::composed("outpost/horn loop", || part([&HORN_CALL, &HORN_ANSWER])).placed(0.4);

/// Keeps the song playing, with as much of the band as the mission calls for.
pub fn play(moment: &Moment<Mission>, sounds: &mut Sounds) {
    let mission = moment.rules;
    let state = moment.now;
    let is_under_way = mission.outcome(state) == Outcome::Undecided;
    let is_fighting = is_under_way && state.time > 0.0 && state.soldier.act != Act::Run;

    let volume_if = |is_heard: bool| if is_heard { 1.0 } else { 0.0 };
    sounds.play_loop(&DRONE_LOOP, 1.0);
    sounds.play_loop(&PULSE_LOOP, volume_if(is_under_way));
    sounds.play_loop(&DRUMS_LOOP, volume_if(is_fighting));
    sounds.play_loop(&HORN_LOOP, volume_if(is_fighting && mission.is_last_fight(state)));
}

/// Makes the whole song from two patterns that take turns. Each has a sound for every chord.
fn part(patterns: [&'static [Sound; 4]; 2]) -> Song {
    let mut song = Song::new(SONG.len() as f32 * BAR);
    for (bar, chord) in SONG.into_iter().enumerate() {
        song.add(bar as f32 * BAR, &patterns[bar % 2][chord]);
    }
    song
}

fn drums() -> Song {
    let mut song = Song::new(BAR);
    song.add(0.0, &DRUM);
    song.add(0.0, &SNARE);
    song
}
