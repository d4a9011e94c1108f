//! The music of Beams is a slow round of sixteen bars. Its tune is played by the instrument of
//! whichever world a walker is in, and while time stands still only the chords go on.

use super::World;
use crate::kit::audio::{Sound, Sounds, Voice};

const BEAT_SECONDS: f32 = 0.42;
const BEATS_IN_BAR: usize = 6;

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
    Sound::scale("beams/bass", &[Voice::tone(146.8, 146.8, 2.6).gain(0.126)], SCALE);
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

/// Adds the notes that fall after the time `from` and up to the time `to`, in seconds. The tune is
/// left out if there is no `world` to play it.
pub fn play([from, to]: [f32; 2], world: Option<World>, sounds: &mut Sounds) {
    let beats_before = (from / BEAT_SECONDS) as usize;
    let beats_now = (to / BEAT_SECONDS) as usize;
    if beats_now == beats_before {
        return;
    }

    // The round begins after one beat of silence.
    let beats_played = beats_now - 1;
    let bar = beats_played / BEATS_IN_BAR % ROOTS.len();
    let beat = beats_played % BEATS_IN_BAR;

    let root = ROOTS[bar];
    match beat {
        0 => sounds.push(&BASS[root]),
        2 => sounds.push(&CHORD[root + FIFTH]),
        4 => sounds.push(&CHORD[root + THIRD]),
        _ => {}
    }

    if let Some(world) = world
        && let Some(degree) = degree_of(TUNE[bar][beat])
    {
        sounds.push(&instrument_of(world)[degree]);
    }
}

/// Reads a letter of the tune as a digit in base twelve. A rest has no degree.
fn degree_of(letter: u8) -> Option<usize> {
    let digit = char::from(letter).to_digit(12)?;
    Some(digit as usize)
}

fn instrument_of(world: World) -> &'static Instrument {
    match world {
        World::Water => &FLUTE,
        World::Lava => &REED,
        World::Winter => &CHIME,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn notes_in_one_round(frame_rate: f32, world: Option<World>) -> usize {
        let beats = (ROOTS.len() * BEATS_IN_BAR) as f32 + 0.5;
        let frames = (beats * BEAT_SECONDS * frame_rate) as u32;
        let mut sounds = Sounds::new();
        for frame in 0..frames {
            play([frame as f32 / frame_rate, (frame + 1) as f32 / frame_rate], world, &mut sounds);
        }
        sounds.len()
    }

    #[test]
    fn the_round_has_the_same_notes_at_any_frame_rate_and_fewer_while_time_is_stopped() {
        let chord_notes = 3 * ROOTS.len();
        let tune_notes = TUNE.into_iter().flatten().filter(|&&letter| letter != b'.').count();

        assert_eq!(notes_in_one_round(10.0, Some(World::Lava)), chord_notes + tune_notes);
        assert_eq!(notes_in_one_round(144.0, Some(World::Lava)), chord_notes + tune_notes);
        assert_eq!(notes_in_one_round(60.0, None), chord_notes);
    }
}
