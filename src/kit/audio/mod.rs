//! Sound effects, each synthesised or decoded the first time that it is played.

mod file;
#[cfg(target_os = "linux")]
#[path = "alsa.rs"]
mod speaker;
#[cfg(not(target_os = "linux"))]
#[path = "portable.rs"]
mod speaker;
mod synth;

pub use file::decode;
pub use synth::{Sound, Voice};

use super::sim::Fault;
use speaker::{Clip, Speaker};
use std::collections::HashMap;

/// Samples in a second.
const RATE: u32 = 44_100;
/// Each sound has this many slightly different takes, played in turn.
const TAKES: usize = 3;
/// Seconds before a sound may play again. Ten at once would only be louder.
const REST: f32 = 0.045;

/// A browser decodes a new take in the background. After this many seconds it is not worth playing.
const LATEST: f32 = 0.2;

/// The sounds that a frame asks for.
pub type Sounds = Vec<&'static Sound>;

/// The bar of music, if any, that begins from one time up to another. All three are in seconds.
pub fn bar_begun([from, to]: [f32; 2], bar: f32) -> Option<usize> {
    let next = (from / bar).ceil();
    (to > next * bar).then_some(next as usize)
}

#[derive(Default)]
struct Takes {
    clips: Vec<Clip>,
    played: usize,
    rest: f32,
    /// A take that the speaker was not yet ready to play.
    late: Option<usize>,
}

pub struct Audio {
    speaker: Speaker,
    sounds: HashMap<(&'static str, Option<i8>), Takes>,
}

impl Audio {
    pub fn open() -> Self {
        Self { speaker: Speaker::open(), sounds: HashMap::new() }
    }

    /// Has each sound made anew when it is next played.
    pub fn forget(&mut self) {
        self.sounds.clear();
    }

    /// Plays the sounds of a frame that lasted `seconds`.
    pub fn play(&mut self, sounds: &[&Sound], seconds: f32) -> Result<(), Fault> {
        for takes in self.sounds.values_mut() {
            takes.rest -= seconds;
            takes.late = takes
                .late
                .filter(|&take| takes.rest > -LATEST && !self.speaker.play(&takes.clips[take]));
        }
        for sound in sounds {
            let takes = self.sounds.entry((sound.name, sound.note)).or_default();
            if takes.rest > 0.0 {
                continue;
            }
            let take = if sound.note.is_some() { 0 } else { takes.played % TAKES };
            if take == takes.clips.len() {
                let file = sound.decode.map(|decode| decode(sound.name)).transpose()?;
                takes.clips.push(self.speaker.load(file.unwrap_or_else(|| sound.render(take))));
            }
            takes.late = (!self.speaker.play(&takes.clips[take])).then_some(take);
            (takes.played, takes.rest) = (takes.played + 1, REST);
        }
        Ok(())
    }
}
