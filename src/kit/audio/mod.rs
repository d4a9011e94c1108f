//! Sound effects and music. A view pushes a [`Sound`] onto the frame's [`Sounds`], and [`Audio`]
//! plays them when the frame ends. Each is synthesised or decoded the first time that it is played.

mod described;
#[cfg(target_os = "linux")]
#[path = "alsa.rs"]
mod device;
#[cfg(not(target_os = "linux"))]
#[path = "portable.rs"]
mod device;
mod file;
#[cfg(desktop)]
mod recorder;
mod sound;
mod synth;

pub use described::SoundsFile;
pub use file::decode;
#[cfg(desktop)]
pub use recorder::Recorder;
pub use sound::Sound;
pub use synth::Voice;

use super::{sim::Fault, storage::Settings};
use std::collections::HashMap;

/// There are this many samples in a second.
const RATE: u32 = 44_100;
/// A sound may not play again for this many seconds. Ten of it at once would only be louder.
const COOLDOWN_SECONDS: f32 = 0.045;
/// A browser decodes a new clip in the background. If it is not ready this many seconds after its
/// cooldown has ended, it is no longer worth playing.
const MOST_SECONDS_LATE: f32 = 0.2;
/// Effects are never louder than this, so that a crowd of them does not clip. Only the mixer on
/// Linux rounds off a peak.
const LOUDEST_EFFECT: f32 = 0.75;

/// The sounds that a frame asks for.
pub type Sounds = Vec<&'static Sound>;

/// Returns the number of the bar of music, if there is one, that begins at or after the time `from`
/// and before the time `to`. The first bar is number 0, and the times are in seconds.
pub fn bar_begun([from, to]: [f32; 2], bar_seconds: f32) -> Option<usize> {
    let next_bar = (from / bar_seconds).ceil();
    if to > next_bar * bar_seconds { Some(next_bar as usize) } else { None }
}

/// Something that samples can be played through: the system's sound device, or a recorder.
pub trait Speaker {
    /// A clip is a list of samples in the form that this speaker plays.
    type SoundClip;
    fn load(&self, samples: Vec<f32>) -> Self::SoundClip;
    /// Starts the clip and returns true, or returns false if the clip is not ready yet.
    fn play(&mut self, clip: &Self::SoundClip, volume: f32) -> bool;
}

/// Plays sounds through a speaker, and keeps the clips that it has made of them.
pub struct Audio<S: Speaker = device::SoundDevice> {
    pub speaker: S,
    takes: HashMap<SoundId, Takes<S>>,
}

/// The notes of a scale share a name, so it takes both of these to tell two sounds apart.
#[derive(PartialEq, Eq, Hash)]
struct SoundId {
    name: &'static str,
    note: Option<i8>,
}

impl Audio {
    /// Opens the system's sound device. If there is none, the game goes on in silence.
    pub fn open() -> Self {
        Self::new(device::SoundDevice::open())
    }
}

impl<S: Speaker> Audio<S> {
    pub fn new(speaker: S) -> Self {
        Self { speaker, takes: HashMap::new() }
    }

    /// Drops every clip, so that each sound is made anew from files that may have been edited.
    pub fn forget(&mut self) {
        self.takes.clear();
    }

    /// Plays the sounds of a frame that lasted `seconds`.
    pub fn play(&mut self, sounds: Sounds, seconds: f32, settings: &Settings) -> Result<(), Fault> {
        for takes in self.takes.values_mut() {
            takes.cooldown -= seconds;
            takes.play_waiting(&mut self.speaker);
        }

        for sound in sounds {
            let volume = volume_of(sound, settings);
            let id = SoundId { name: sound.name, note: sound.note };
            let takes = self.takes.entry(id).or_insert_with(Takes::new);
            if takes.cooldown <= 0.0 && volume > 0.0 {
                takes.play_next(sound, volume, &mut self.speaker)?;
            }
        }
        Ok(())
    }
}

/// The setting is squared, so that each of its steps is heard as about as large as the next.
fn volume_of(sound: &Sound, settings: &Settings) -> f32 {
    if sound.music {
        settings.music.share().powi(2)
    } else {
        LOUDEST_EFFECT * settings.effects.share().powi(2)
    }
}

/// The slightly different versions of one sound that have been made so far. They play in turn.
struct Takes<S: Speaker> {
    clips: Vec<S::SoundClip>,
    times_played: usize,
    /// The sound may play again in this many seconds. The count goes on below zero.
    cooldown: f32,
    waiting: Option<WaitingTake>,
}

/// A take that has been asked for, and that the speaker has not played yet.
struct WaitingTake {
    index: usize,
    volume: f32,
}

impl<S: Speaker> Takes<S> {
    fn new() -> Self {
        Self { clips: Vec::new(), times_played: 0, cooldown: 0.0, waiting: None }
    }

    fn play_next(&mut self, sound: &Sound, volume: f32, speaker: &mut S) -> Result<(), Fault> {
        let index = self.times_played % sound.take_count();
        if index == self.clips.len() {
            self.clips.push(speaker.load(sound.samples(index)?));
        }

        self.times_played += 1;
        self.cooldown = COOLDOWN_SECONDS;
        self.waiting = Some(WaitingTake { index, volume });
        self.play_waiting(speaker);
        Ok(())
    }

    /// Tries the take that is waiting, if there is one. It waits on until it plays or is too late.
    fn play_waiting(&mut self, speaker: &mut S) {
        let Some(take) = self.waiting.take() else { return };
        if self.cooldown <= -MOST_SECONDS_LATE {
            return;
        }
        let has_started = speaker.play(&self.clips[take.index], take.volume);
        if !has_started {
            self.waiting = Some(take);
        }
    }
}
