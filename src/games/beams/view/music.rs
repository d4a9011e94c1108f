//! The music of Beams is a slow round of sixteen bars. Its tune is played by the instrument of
//! whichever world a walker is in, and while time stands still only the chords go on.

use super::World;
use crate::kit::audio::{Song, Sound, Sounds, Voice};

const BEAT_SECONDS: f32 = 0.42;
const BEATS_IN_BAR: usize = 6;
const ROUND_SECONDS: f32 = (ROOTS.len() * BEATS_IN_BAR) as f32 * BEAT_SECONDS;

/// These are the notes of the Dorian mode, in semitones above D. A note's index is its degree.
const SCALE: [i8; 12] = [0, 2, 3, 5, 7, 9, 10, 12, 14, 15, 17, 19];
/// Each bar's chord is built on this degree of the scale.
const ROOTS: [usize; 16] = [0, 0, 2, 6, 3, 0, 4, 4, 0, 2, 6, 3, 3, 1, 4, 0];
/// A chord's third and fifth are this many degrees above its root.
const THIRD: usize = 2;
const FIFTH: usize = 4;
/// Each letter is the degree that the tune plays on one beat. `a` is 10, `b` is 11, and a dot is a
/// rest.
const TUNE: [&[u8; BEATS_IN_BAR]; ROOTS.len()] = [
    b"4..7.8", b"9.87..", b"6..4.6", b"8.....", b"7..5.3", b"4.27..", b"8.64.6", b"8.....",
    b"4..7.8", b"9.b9..", b"a..8.6", b"7..5..", b"3.57.a", b"8..5.3", b"4.68.6", b"7.....",
];

/// An instrument has a sound for each degree of the scale.
type Instrument = [Sound; SCALE.len()];

static BASS: Instrument =
    Sound::scale("beams/bass", &[Voice::bass(73.4, 73.4, 2.6).gain(0.13)], SCALE);
static CHORD: Instrument = Sound::scale(
    "beams/chord",
    &[Voice::tone(146.8, 146.8, 1.6).gain(0.06), Voice::tone(293.7, 293.7, 1.2).gain(0.035)],
    SCALE,
);
static FLUTE: Instrument = Sound::scale(
    "beams/flute",
    &[
        Voice::tone(293.7, 293.7, 1.3).gain(0.108),
        Voice::tone(294.6, 294.6, 1.3).gain(0.045).after(0.21),
    ],
    SCALE,
);
static REED: Instrument =
    Sound::scale("beams/reed", &[Voice::buzz(293.7, 293.7, 0.9).gain(0.072)], SCALE);
static CHIME: Instrument =
    Sound::scale("beams/chime", &[Voice::bell(587.3, 1.4).gain(0.081)], SCALE);

static CHORDS: Sound = Sound::composed("beams/chords", chords).placed(-0.2);
static WATER_TUNE: Sound = Sound::composed("beams/water tune", || tune(&FLUTE)).placed(0.3);
static LAVA_TUNE: Sound = Sound::composed("beams/lava tune", || tune(&REED)).placed(0.3);
static WINTER_TUNE: Sound = Sound::composed("beams/winter tune", || tune(&CHIME)).placed(0.3);

/// Keeps the round playing. Its tune is silent if there is no `world` to play it.
pub fn play(world: Option<World>, sounds: &mut Sounds) {
    let volume_in = |own_world| if world == Some(own_world) { 1.0 } else { 0.0 };
    sounds.play_loop(&CHORDS, 1.0);
    sounds.play_loop(&WINTER_TUNE, volume_in(World::Winter));
    sounds.play_loop(&WATER_TUNE, volume_in(World::Water));
    sounds.play_loop(&LAVA_TUNE, volume_in(World::Lava));
}

fn chords() -> Song {
    let mut song = Song::new(ROUND_SECONDS);
    for (bar, root) in ROOTS.into_iter().enumerate() {
        song.add(time_of(bar, 0), &BASS[root]);
        song.add(time_of(bar, 2), &CHORD[root + FIFTH]);
        song.add(time_of(bar, 4), &CHORD[root + THIRD]);
    }
    song
}

fn tune(instrument: &'static Instrument) -> Song {
    let mut song = Song::new(ROUND_SECONDS);
    for (bar, letters) in TUNE.into_iter().enumerate() {
        for (beat, &letter) in letters.iter().enumerate() {
            // A letter is a digit in base twelve, and a rest is none.
            if let Some(degree) = char::from(letter).to_digit(12) {
                song.add(time_of(bar, beat), &instrument[degree as usize]);
            }
        }
    }
    song
}

fn time_of(bar: usize, beat: usize) -> f32 {
    (bar * BEATS_IN_BAR + beat) as f32 * BEAT_SECONDS
}
