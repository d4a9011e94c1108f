//! Sound effects and bars of music, each synthesised or decoded the first time that it is played.

#[cfg(target_os = "linux")]
#[path = "alsa.rs"]
mod device;
#[cfg(not(target_os = "linux"))]
#[path = "portable.rs"]
mod device;
mod file;
mod recorder;
mod synth;

pub use file::decode;
pub use recorder::Recorder;
pub use synth::{Sound, Voice};

use super::{sim::Fault, storage::Settings};
use std::collections::HashMap;

/// Samples in a second.
const RATE: u32 = 44_100;
/// Each sound has this many slightly different takes, played in turn.
const TAKES: usize = 3;
/// Seconds before a sound may play again. Ten at once would only be louder.
const REST: f32 = 0.045;

/// Only Linux's mixer rounds off a peak. Elsewhere a crowd of effects must not add up to a clip.
const HEADROOM: f32 = 0.75;

/// A browser decodes a new take in the background. After this many seconds it is not worth playing.
const LATEST: f32 = 0.2;

/// The sounds that a frame asks for.
pub type Sounds = Vec<&'static Sound>;

/// The bar of music, if any, that begins from one time up to another. All three are in seconds.
pub fn bar_begun([from, to]: [f32; 2], bar: f32) -> Option<usize> {
    let next = (from / bar).ceil();
    (to > next * bar).then_some(next as usize)
}

pub trait Speaker {
    type Clip;
    fn load(&self, samples: Vec<f32>) -> Self::Clip;
    /// Returns whether the clip was ready.
    fn play(&mut self, clip: &Self::Clip, volume: f32) -> bool;
}

struct Takes<Clip> {
    clips: Vec<Clip>,
    played: usize,
    rest: f32,
    /// A take that the speaker was not yet ready to play, and its volume.
    late: Option<(usize, f32)>,
}

pub struct Audio<S: Speaker = device::Device> {
    pub speaker: S,
    sounds: HashMap<(&'static str, Option<i8>), Takes<S::Clip>>,
}

impl Audio {
    pub fn open() -> Self {
        Self::new(device::Device::open())
    }
}

impl<S: Speaker> Audio<S> {
    pub fn new(speaker: S) -> Self {
        Self { speaker, sounds: HashMap::new() }
    }

    /// Has each sound made anew when it is next played.
    pub fn forget(&mut self) {
        self.sounds.clear();
    }

    /// Plays the sounds of a frame that lasted `seconds`.
    pub fn play(&mut self, sounds: Sounds, seconds: f32, settings: &Settings) -> Result<(), Fault> {
        for takes in self.sounds.values_mut() {
            takes.rest -= seconds;
            takes.late = takes.late.filter(|&(take, volume)| {
                takes.rest > -LATEST && !self.speaker.play(&takes.clips[take], volume)
            });
        }
        for sound in sounds {
            let (setting, most) =
                if sound.music { (settings.music, 1.0) } else { (settings.effects, HEADROOM) };
            // The square, so that each step of a setting is heard as about as large as the next.
            let volume = most * setting.share().powi(2);
            let fresh = Takes { clips: Vec::new(), played: 0, rest: 0.0, late: None };
            let takes = self.sounds.entry((sound.name, sound.note)).or_insert(fresh);
            if takes.rest > 0.0 || volume == 0.0 {
                continue;
            }
            let take = if sound.note.is_some() { 0 } else { takes.played % TAKES };
            if take == takes.clips.len() {
                let file = sound.decode.map(|decode| decode(sound.name)).transpose()?;
                takes.clips.push(self.speaker.load(file.unwrap_or_else(|| sound.render(take))));
            }
            takes.late = (!self.speaker.play(&takes.clips[take], volume)).then_some((take, volume));
            (takes.played, takes.rest) = (takes.played + 1, REST);
        }
        Ok(())
    }
}
