//! A clip holds the samples of one sound, ready to be played.

use super::RATE;

/// A sample of this height is at full volume.
pub const FULL_SCALE: f32 = i16::MAX as f32;

pub struct Clip {
    /// In a stereo clip the channels take turns: left, right, left, right and so on.
    pub samples: Vec<i16>,
    /// This is 1 or 2.
    pub channels: usize,
    /// Each channel has this many samples in a second.
    pub rate: u32,
}

impl Clip {
    /// Makes a clip of synthesised samples, which run from -1 to 1.
    pub fn mono(samples: &[f32]) -> Self {
        let samples = samples.iter().map(|sample| (sample * FULL_SCALE) as i16).collect();
        Self { samples, channels: 1, rate: RATE }
    }

    /// Returns how many samples each channel has.
    pub fn length(&self) -> usize {
        self.samples.len() / self.channels
    }
}
