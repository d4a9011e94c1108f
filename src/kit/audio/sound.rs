//! A `Sound` is a constant that says where its samples come from: an entry in a `sounds.json`, a
//! list of voices in the code, or a WAV or Ogg Vorbis file.

use super::synth::{self, Voice};
use super::{described, file};
use crate::kit::sim::Fault;

/// The pitch of each take of an effect, as a multiple of the pitch described. The takes are played
/// in turn, so that a sound that is heard often does not grow tiresome.
const PITCH_OF_TAKE: [f32; 3] = [1.0, 1.03, 0.97];
const SEMITONES_IN_OCTAVE: f32 = 12.0;

#[derive(Clone, Copy)]
pub struct Sound {
    /// The samples are kept under this name, so no two sounds may share one.
    pub(super) name: &'static str,
    origin: SoundOrigin,
    /// For a note of music, this is its number of semitones above the voices' own pitch.
    pub(super) note: Option<i8>,
    /// Whether it follows the player's volume for music, and not the one for effects.
    pub music: bool,
}

#[derive(Clone, Copy)]
enum SoundOrigin {
    /// The sound's name is that of an entry in a `sounds.json`.
    Described,
    Voices(&'static [Voice]),
    /// The sound's name is a file's path. The decoder is named here, and not called directly, so
    /// that the linker can leave it out of a game that plays no files.
    File {
        decode: fn(&str) -> Result<Vec<f32>, Fault>,
    },
}

impl Sound {
    /// Names an entry in a `sounds.json`, which can be edited while the game runs. `"tick"` is in
    /// `assets/sounds.json`, and `"space-cats/mew"` is in `assets/space-cats/sounds.json`.
    pub const fn named(name: &'static str) -> Self {
        Self { name, origin: SoundOrigin::Described, note: None, music: false }
    }

    /// Makes a sound from voices that are written in the code. No two sounds may share a name.
    pub const fn new(name: &'static str, voices: &'static [Voice]) -> Self {
        Self { name, origin: SoundOrigin::Voices(voices), note: None, music: false }
    }

    /// Names a WAV or an Ogg Vorbis file by its path, such as `"assets/space-cats/mew.ogg"`.
    #[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
    pub const fn file(path: &'static str) -> Self {
        Self {
            name: path,
            origin: SoundOrigin::File { decode: file::decode },
            note: None,
            music: false,
        }
    }

    /// Makes the sound follow the player's volume for music.
    pub const fn music(self) -> Self {
        Self { music: true, ..self }
    }

    /// Makes a note of music, `semitones` above the pitch of `voices`. It has only one take, so
    /// that it is always in tune.
    pub const fn note(name: &'static str, voices: &'static [Voice], semitones: i8) -> Self {
        Self { note: Some(semitones), ..Self::new(name, voices).music() }
    }

    /// Makes a [`Sound::note`] of the same voices for each of several numbers of semitones.
    pub const fn scale<const N: usize>(
        name: &'static str,
        voices: &'static [Voice],
        semitones: [i8; N],
    ) -> [Self; N] {
        let mut scale = [Self::new(name, voices); N];
        // A `const fn` cannot use `for`.
        let mut index = 0;
        while index < N {
            scale[index] = Self::note(name, voices, semitones[index]);
            index += 1;
        }
        scale
    }

    /// Returns how many slightly different versions of the sound there are.
    pub(super) fn take_count(&self) -> usize {
        let is_file = matches!(self.origin, SoundOrigin::File { .. });
        if is_file || self.note.is_some() { 1 } else { PITCH_OF_TAKE.len() }
    }

    /// Synthesises or decodes one take, as mono samples from -1 to 1.
    pub(super) fn samples(&self, take: usize) -> Result<Vec<f32>, Fault> {
        let pitch_factor = match self.note {
            Some(semitones) => (f32::from(semitones) / SEMITONES_IN_OCTAVE).exp2(),
            None => PITCH_OF_TAKE[take],
        };
        let seed = take as u64;
        match self.origin {
            SoundOrigin::Described => {
                let voices = described::voices(self.name)?;
                Ok(synth::render(&voices, pitch_factor, seed))
            }
            SoundOrigin::Voices(voices) => Ok(synth::render(voices, pitch_factor, seed)),
            SoundOrigin::File { decode } => decode(self.name),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// It lasts a second, so its number of cycles is its pitch.
    const CONCERT_A: &[Voice] = &[Voice::tone(440.0, 440.0, 1.0)];

    fn cycles(sound: &Sound, take: usize) -> usize {
        let samples = sound.samples(take).unwrap();
        samples.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count()
    }

    #[test]
    fn a_tone_has_its_pitch_and_its_other_takes_are_a_little_off() {
        let tone = Sound::new("tone", CONCERT_A);
        assert!(cycles(&tone, 0).abs_diff(440) <= 1);
        assert!(cycles(&tone, 1).abs_diff(453) <= 1);
        assert!(cycles(&tone, 2).abs_diff(427) <= 1);
    }

    #[test]
    fn a_note_of_a_scale_is_always_in_tune() {
        let [fifth] = Sound::scale("fifth", CONCERT_A, [7]);
        assert_eq!(fifth.take_count(), 1);
        assert!(cycles(&fifth, 0).abs_diff(659) <= 1);
    }
}
