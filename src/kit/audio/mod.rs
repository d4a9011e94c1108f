//! Sound effects and music.
//!
//! ```text
//! a view -> Sounds -> Audio -> Orders -> a Speaker: the system's device, a browser, or a recorder
//! ```
//!
//! In each frame a view says in its [`Sounds`] what has just happened, and which music should be
//! playing. [`Audio`] turns that into orders. The speaker then keeps time by itself, so a slow
//! frame cannot make the music limp.

mod clip;
mod described;
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "device/mod.rs")]
mod device;
mod effects;
mod file;
#[cfg(not(target_arch = "wasm32"))]
mod mixer;
mod music;
#[cfg(desktop)]
mod recorder;
mod song;
mod sound;
mod sounds;
mod speaker;
mod synth;
#[cfg(test)]
mod tests;

pub use described::SoundsFile;
#[cfg(desktop)]
pub use file::{SoundFacts, inspect};
pub use file::{check_file, is_sound_file};
#[cfg(desktop)]
pub use recorder::Recorder;
pub use song::Song;
pub use sound::Sound;
pub use sounds::Sounds;
pub use synth::Voice;

use super::{sim::Fault, storage::Settings};
use effects::Effects;
use music::Music;
use speaker::Speaker;

/// Sounds are synthesised and mixed with this many samples in a second.
const RATE: u32 = 44_100;

/// Returns the number of the bar of music, if there is one, that begins at or after the time `from`
/// and before the time `to`. The first bar is number 0, and the times are in seconds.
#[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
pub fn bar_begun([from, to]: [f32; 2], bar_seconds: f32) -> Option<usize> {
    let next_bar = (from / bar_seconds).ceil();
    if to > next_bar * bar_seconds { Some(next_bar as usize) } else { None }
}

/// Plays each frame's sounds through a speaker.
pub struct Audio<S: Speaker = device::SoundDevice> {
    pub speaker: S,
    effects: Effects,
    music: Music,
}

impl Audio {
    /// Opens the system's sound device. While there is none, the game goes on in silence.
    pub fn open() -> Self {
        Self::new(device::SoundDevice::open())
    }
}

impl<S: Speaker> Audio<S> {
    pub fn new(speaker: S) -> Self {
        Self { speaker, effects: Effects::default(), music: Music::default() }
    }

    /// Drops every clip, so that each sound is made anew from files that may have been edited.
    pub fn forget(&mut self) {
        self.effects = Effects::default();
        let mut orders = Vec::new();
        self.music.forget(&mut orders);
        self.speaker.obey(orders);
    }

    /// Plays the sounds of a frame that lasted `seconds`. It must be called in every frame, since
    /// a device that hears nothing for a second takes it that the app has been put away.
    pub fn play(&mut self, sounds: Sounds, seconds: f32, settings: &Settings) -> Result<(), Fault> {
        let mut orders = Vec::new();
        let of_effects = self.effects.play(&sounds, seconds, settings, &mut orders);
        let of_music = self.music.play(&sounds, seconds, settings, &mut orders);
        self.speaker.obey(orders);
        of_effects.and(of_music)
    }
}
