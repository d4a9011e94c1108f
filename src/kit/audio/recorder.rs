//! A speaker that records what it is given, so that `dev film` can write the mix to a file.

use super::{RATE, Speaker};

#[derive(Default)]
pub struct Recorder {
    /// The clips are only added up here, as a browser does it. No peak is rounded off.
    samples: Vec<f32>,
    /// The next clip to be played begins this many seconds into the recording.
    pub now: f64,
}

impl Recorder {
    /// Returns all that has been heard up to now, as a WAV file.
    pub fn file(mut self) -> Vec<u8> {
        self.samples.resize(self.current_sample(), 0.0);
        super::file::wav(&self.samples)
    }

    fn current_sample(&self) -> usize {
        (self.now * f64::from(RATE)) as usize
    }
}

impl Speaker for Recorder {
    type SoundClip = Vec<f32>;

    fn load(&self, samples: Vec<f32>) -> Self::SoundClip {
        samples
    }

    fn play(&mut self, clip: &Self::SoundClip, volume: f32) -> bool {
        let start = self.current_sample();
        let end = start + clip.len();
        if self.samples.len() < end {
            self.samples.resize(end, 0.0);
        }

        for (sum, sample) in self.samples[start..end].iter_mut().zip(clip) {
            *sum += sample * volume;
        }
        true
    }
}
