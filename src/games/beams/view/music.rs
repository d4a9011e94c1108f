//! A slow round of sixteen bars. Its tune takes the voice of whichever world a walker is in, and
//! while time stands still only the chords go on.

use super::World;
use crate::kit::audio::{Sound, Sounds, Voice};

/// Seconds in a step, of which a bar has six.
const STEP: f32 = 0.42;
/// Semitones above D, in the Dorian mode.
const SCALE: [i8; 12] = [0, 2, 3, 5, 7, 9, 10, 12, 14, 15, 17, 19];
/// The root of each bar, and the tune, as degrees of the scale in base twelve. A dot is a rest.
const ROOTS: &[u8] = b"0026304402633140";
const TUNE: &[u8] = b"\
    4..7.8 9.87.. 6..4.6 8..... 7..5.3 4.27.. 8.64.6 8..... \
    4..7.8 9.b9.. a..8.6 7..5.. 3.57.a 8..5.3 4.68.6 7..... ";

static BASS: [Sound; 12] =
    Sound::scale("beams/bass", &[Voice::tone(146.8, 146.8, 2.6).gain(0.126)], SCALE);
static CHORD: [Sound; 12] = Sound::scale(
    "beams/chord",
    &[Voice::tone(146.8, 146.8, 1.6).gain(0.06), Voice::tone(293.7, 293.7, 1.2).gain(0.035)],
    SCALE,
);
/// In water, in lava and in winter.
static VOICES: [[Sound; 12]; 3] = [
    Sound::scale(
        "beams/flute",
        &[
            Voice::tone(293.7, 293.7, 1.3).gain(0.108),
            Voice::tone(294.6, 294.6, 1.3).gain(0.045).after(0.21),
        ],
        SCALE,
    ),
    Sound::scale("beams/reed", &[Voice::buzz(293.7, 293.7, 0.9).gain(0.072)], SCALE),
    Sound::scale("beams/chime", &[Voice::bell(587.3, 1.4).gain(0.081)], SCALE),
];

/// The notes that fall after one time and up to another, in seconds.
pub fn play([from, to]: [f32; 2], voice: Option<World>, sounds: &mut Sounds) {
    let step = (to / STEP) as usize;
    if step == (from / STEP) as usize {
        return;
    }
    let degree = |letter: u8| char::from(letter).to_digit(12).map(|degree| degree as usize);
    let (bar, beat) = ((step - 1) / 6 % ROOTS.len(), (step - 1) % 6);
    let root = degree(ROOTS[bar]).unwrap_or(0);
    sounds.extend(
        [Some(&BASS[root]), None, Some(&CHORD[root + 4]), None, Some(&CHORD[root + 2]), None][beat],
    );
    sounds.extend(
        voice.zip(degree(TUNE[bar * 7 + beat])).map(|(world, note)| &VOICES[world as usize][note]),
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_round_has_the_same_notes_at_any_frame_rate_and_fewer_while_time_is_stopped() {
        let notes = |rate: u32, voice| {
            let mut sounds = Sounds::new();
            let time = |frame: u32| frame as f32 / rate as f32;
            let frames = 0..(96.5 * STEP * rate as f32) as u32;
            frames.for_each(|frame| play([time(frame), time(frame + 1)], voice, &mut sounds));
            sounds.len()
        };
        let tune = TUNE.iter().filter(|letter| letter.is_ascii_alphanumeric()).count();
        assert_eq!(TUNE.len(), ROOTS.len() * 7);
        assert_eq!([10, 144].map(|rate| notes(rate, Some(World::Lava))), [48 + tune; 2]);
        assert_eq!(notes(60, None), 48);
    }
}
