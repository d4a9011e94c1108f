//! A speaker that records the mix, so that `dev film` can write it to a file.

use super::RATE;
use super::mixer::Mixer;
use super::speaker::{Order, Speaker};
use std::io::Cursor;

#[derive(Default)]
pub struct Recorder {
    mixer: Mixer,
    /// Each sample has its left and its right.
    pub(super) samples: Vec<[i16; 2]>,
    seconds: f64,
}

impl Recorder {
    /// Records so many more seconds.
    pub fn listen(&mut self, seconds: f32) {
        self.seconds += f64::from(seconds);
        let length = (self.seconds * f64::from(RATE)) as usize - self.samples.len();
        self.samples.extend(self.mixer.mix(length));
    }

    /// Returns all that has been recorded, as a stereo WAV file.
    pub fn file(&self) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        self.write(&mut file).expect("writing to memory cannot fail");
        file.into_inner()
    }

    fn write(&self, file: &mut Cursor<Vec<u8>>) -> hound::Result<()> {
        let format = hound::WavSpec {
            channels: 2,
            sample_rate: RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut writer = hound::WavWriter::new(file, format)?;
        for &sample in self.samples.as_flattened() {
            writer.write_sample(sample)?;
        }
        writer.finalize()
    }
}

impl Speaker for Recorder {
    fn obey(&mut self, orders: Vec<Order>) {
        for order in orders {
            self.mixer.obey(order);
        }
    }
}
