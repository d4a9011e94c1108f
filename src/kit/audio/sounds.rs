//! What one frame asks to be heard.

use super::Sound;

#[derive(Default)]
pub struct Sounds {
    pub(super) effects: Vec<PlacedSound>,
    pub(super) loops: Vec<WantedLoop>,
    /// The view that asks for the loops has been running for this many seconds. The app sets it,
    /// so that music goes on from its place after a pause, and begins again with a new attempt.
    pub view_seconds: f64,
}

pub(super) struct PlacedSound {
    pub sound: &'static Sound,
    pub pan: f32,
}

pub(super) struct WantedLoop {
    pub sound: &'static Sound,
    pub volume: f32,
}

impl Sounds {
    pub fn new() -> Self {
        Self::default()
    }

    /// Plays a sound once, in the middle.
    pub fn push(&mut self, sound: &'static Sound) {
        self.push_at(sound, 0.0);
    }

    /// Plays a sound once, at a place from -1, which is the left, to 1, which is the right.
    pub fn push_at(&mut self, sound: &'static Sound, pan: f32) {
        let pan = if pan.is_nan() { 0.0 } else { pan };
        self.effects.push(PlacedSound { sound, pan });
    }

    /// Keeps a sound looping, and fades it toward a `volume` from 0 to 1. Call this in every frame:
    /// the loop fades out when it is no longer asked for. Loops that play together are in step.
    pub fn play_loop(&mut self, sound: &'static Sound, volume: f32) {
        let volume = if volume > 0.0 { volume.min(1.0) } else { 0.0 };
        self.loops.push(WantedLoop { sound, volume });
    }

    /// Returns whether any effect has been asked for.
    pub fn has_effect(&self) -> bool {
        self.effects.iter().any(|effect| !effect.sound.music)
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}

impl Extend<&'static Sound> for Sounds {
    fn extend<I: IntoIterator<Item = &'static Sound>>(&mut self, sounds: I) {
        for sound in sounds {
            self.push(sound);
        }
    }
}
