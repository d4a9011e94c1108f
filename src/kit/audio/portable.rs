//! Sound everywhere but on Linux, through quad-snd, which is macroquad's own.

use super::RATE;
use quad_snd::{AudioContext, PlaySoundParams};
use std::{cell::RefCell, rc::Rc};

pub type Clip = quad_snd::Sound;

pub struct Speaker(Rc<RefCell<AudioContext>>);

impl Speaker {
    pub fn open() -> Self {
        let context = Rc::new(RefCell::new(AudioContext::new()));
        #[cfg(target_os = "android")]
        crate::kit::platform::stop_in_background(context.clone());
        Self(context)
    }

    /// quad-snd takes only files, and WAV is the kind that never fails to decode.
    pub fn load(&self, samples: Vec<f32>) -> Clip {
        let sample_format = hound::SampleFormat::Int;
        let spec =
            hound::WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format };
        let mut file = std::io::Cursor::new(Vec::new());
        let written = hound::WavWriter::new(&mut file, spec).and_then(|mut writer| {
            samples.iter().try_for_each(|sample| {
                writer.write_sample((sample * f32::from(i16::MAX)) as i16)
            })?;
            writer.finalize()
        });
        written.expect("writing to memory cannot fail");
        Clip::load(&self.0.borrow(), file.get_ref())
    }

    /// Returns whether the clip was ready.
    pub fn play(&self, clip: &Clip) -> bool {
        #[cfg(target_arch = "wasm32")]
        if !clip.is_loaded() {
            return false;
        }
        clip.play(&self.0.borrow(), PlaySoundParams::default());
        true
    }
}
