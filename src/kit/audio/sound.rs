//! A `Sound` is a constant that says where its samples come from: an entry in a `sounds.json`, a
//! list of voices in the code, a song made of other sounds, or a file.

use super::clip::Clip;
use super::song::{Song, SongInProgress};
use super::synth::{self, Voice};
use super::{described, file};
use crate::kit::{sim::Fault, storage::Settings};

/// The pitch of each take of an effect, as a multiple of the pitch described. The takes are played
/// in turn, so that a sound that is heard often does not grow tiresome.
const PITCH_OF_TAKE: [f32; 3] = [1.0, 1.03, 0.97];
const SEMITONES_IN_OCTAVE: f32 = 12.0;

// These bring a game's mix to about -18 LUFS. A file is usually made as loud as it can be.
const SYNTHESISED_MUSIC_VOLUME: f32 = 1.5;
const SYNTHESISED_EFFECT_VOLUME: f32 = 1.0;
const FILE_VOLUME: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct Sound {
    /// The samples are kept under this name, so no two sounds may share one.
    name: &'static str,
    origin: SoundOrigin,
    /// For a note of music, this is its number of semitones above the voices' own pitch.
    note: Option<i8>,
    /// Whether it follows the player's volume for music, and not the one for effects.
    pub music: bool,
    /// Whether the music makes way for it.
    pub(super) is_warning: bool,
    /// It is heard here unless it is played elsewhere, from -1 at the left to 1.
    pub(super) pan: f32,
}

#[derive(Clone, Copy)]
enum SoundOrigin {
    /// The sound's name is that of an entry in a `sounds.json`.
    Described,
    Voices(&'static [Voice]),
    Song(fn() -> Song),
    /// The sound's name is a file's path. Only this names the file's decoder, so the linker leaves
    /// out the decoders that no sound needs.
    File(file::Decoder),
}

/// The notes of a scale share a name, so it takes both of these to tell two sounds apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct SoundId {
    name: &'static str,
    note: Option<i8>,
}

impl Sound {
    const fn of(name: &'static str, origin: SoundOrigin) -> Self {
        Self { name, origin, note: None, music: false, is_warning: false, pan: 0.0 }
    }

    /// Names an entry in a `sounds.json`, which can be edited while the game runs. `"tick"` is in
    /// `assets/sounds.json`, and `"space-cats/mew"` is in `assets/space-cats/sounds.json`.
    pub const fn named(name: &'static str) -> Self {
        Self::of(name, SoundOrigin::Described)
    }

    /// Makes a sound from voices that are written in the code. No two sounds may share a name.
    pub const fn new(name: &'static str, voices: &'static [Voice]) -> Self {
        Self::of(name, SoundOrigin::Voices(voices))
    }

    /// Names a WAV, Ogg Vorbis, MP3 or FLAC file by its path, such as `"assets/space-cats/mew.ogg"`.
    #[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
    pub const fn file(path: &'static str) -> Self {
        Self::of(path, SoundOrigin::File(file::decoder_for(path)))
    }

    /// Makes a loop of music from the notes that `compose` returns.
    pub const fn composed(name: &'static str, compose: fn() -> Song) -> Self {
        Self::of(name, SoundOrigin::Song(compose)).music()
    }

    /// Makes the music duck whenever this sound is played, so that it is not missed.
    pub const fn warning(self) -> Self {
        Self { is_warning: true, ..self }
    }

    /// Gives the sound a place of its own, from -1 at the left to 1 at the right.
    pub const fn placed(self, pan: f32) -> Self {
        Self { pan, ..self }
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

    pub(super) fn id(&self) -> SoundId {
        SoundId { name: self.name, note: self.note }
    }

    /// The player's setting is squared, so that each of its steps is heard as about as large as
    /// the next.
    pub(super) fn volume(&self, settings: &Settings) -> f32 {
        let setting = if self.music { settings.music } else { settings.effects };
        let full_volume = match self.origin {
            SoundOrigin::File(_) => FILE_VOLUME,
            _ if self.music => SYNTHESISED_MUSIC_VOLUME,
            _ => SYNTHESISED_EFFECT_VOLUME,
        };
        full_volume * setting.share().powi(2)
    }

    /// Returns how many slightly different versions of the sound there are.
    pub(super) fn take_count(&self) -> usize {
        let is_synthesised = matches!(self.origin, SoundOrigin::Described | SoundOrigin::Voices(_));
        if is_synthesised && self.note.is_none() { PITCH_OF_TAKE.len() } else { 1 }
    }

    /// Returns the notes of a sound that is composed of others.
    pub(super) fn song(&self) -> Option<Song> {
        match self.origin {
            SoundOrigin::Song(compose) => Some(compose()),
            _ => None,
        }
    }

    /// Synthesises or decodes one take.
    pub(super) fn clip(&self, take: usize) -> Result<Clip, Fault> {
        let pitch_factor = match self.note {
            Some(semitones) => (f32::from(semitones) / SEMITONES_IN_OCTAVE).exp2(),
            None => PITCH_OF_TAKE[take],
        };
        let render = |voices| Clip::mono(&synth::render(voices, pitch_factor, take as u64));
        match self.origin {
            SoundOrigin::Described => Ok(render(&described::voices(self.name)?)),
            SoundOrigin::Voices(voices) => Ok(render(voices)),
            SoundOrigin::Song(compose) => SongInProgress::new(compose()).finish(),
            SoundOrigin::File(decoder) => file::decode_asset(self.name, decoder),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CONCERT_A: &[Voice] = &[Voice::tone(440.0, 440.0, 2.0)];

    /// Counts the cycles in the first second, which gives the pitch.
    fn cycles(sound: &Sound, take: usize) -> usize {
        let samples = sound.clip(take).unwrap().samples;
        samples[..44_100].windows(2).filter(|pair| pair[0] <= 0 && pair[1] > 0).count()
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
