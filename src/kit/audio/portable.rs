//! Plays sound on every system but Linux, through quad-snd, which is macroquad's audio library.

use super::Speaker;
use quad_snd::{AudioContext, PlaySoundParams};
use std::{cell::RefCell, rc::Rc};

pub struct SoundDevice {
    /// On Android this is shared with the code that pauses it while the app is in the background.
    context: Rc<RefCell<AudioContext>>,
}

impl SoundDevice {
    pub fn open() -> Self {
        let context = Rc::new(RefCell::new(AudioContext::new()));
        #[cfg(target_os = "android")]
        crate::kit::platform::stop_in_background(context.clone());
        Self { context }
    }
}

impl Speaker for SoundDevice {
    type SoundClip = quad_snd::Sound;

    /// quad-snd takes only files, and WAV is the kind that never fails to decode.
    fn load(&self, samples: Vec<f32>) -> Self::SoundClip {
        let file = super::file::wav(&samples);
        quad_snd::Sound::load(&self.context.borrow(), &file)
    }

    fn play(&mut self, clip: &Self::SoundClip, volume: f32) -> bool {
        #[cfg(target_arch = "wasm32")]
        if !clip.is_loaded() {
            return false;
        }
        clip.play(&self.context.borrow(), PlaySoundParams { looped: false, volume });
        true
    }
}
