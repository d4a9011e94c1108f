//! A speaker that only records, for a mix to be measured.

use super::{RATE, Speaker};

#[derive(Default)]
pub struct Recorder {
    pub samples: Vec<f32>,
    /// The seconds at which whatever is played now begins.
    pub now: f64,
}

impl Recorder {
    /// All up to now, as a WAV file. The clips are only added up, as a browser does it.
    pub fn file(mut self) -> Vec<u8> {
        self.samples.resize(self.place(), 0.0);
        super::file::wav(&self.samples)
    }

    fn place(&self) -> usize {
        (self.now * f64::from(RATE)) as usize
    }
}

impl Speaker for Recorder {
    type Clip = Vec<f32>;

    fn load(&self, samples: Vec<f32>) -> Self::Clip {
        samples
    }

    fn play(&mut self, clip: &Self::Clip, volume: f32) -> bool {
        let start = self.place();
        self.samples.resize(self.samples.len().max(start + clip.len()), 0.0);
        self.samples[start..]
            .iter_mut()
            .zip(clip)
            .for_each(|(sum, sample)| *sum += sample * volume);
        true
    }
}
