//! WAV and Ogg Vorbis files, as mono samples at our own rate.

use super::RATE;
use crate::kit::assets;
use crate::kit::sim::{Fault, in_range};
use std::io::Cursor;

/// A sound is held whole in memory, at 10 MB a minute.
const LONGEST_SECONDS: usize = 300;

pub fn decode(path: &str) -> Result<Vec<f32>, Fault> {
    samples(assets::bytes(path)?).map_err(|fault| fault.within(path))
}

pub fn wav(samples: &[f32]) -> Vec<u8> {
    let sample_format = hound::SampleFormat::Int;
    let spec =
        hound::WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format };
    let mut file = Cursor::new(Vec::new());
    let written = hound::WavWriter::new(&mut file, spec).and_then(|mut writer| {
        samples.iter().try_for_each(|it| writer.write_sample((it * f32::from(i16::MAX)) as i16))?;
        writer.finalize()
    });
    written.expect("writing to memory cannot fail");
    file.into_inner()
}

fn samples(file: &[u8]) -> Result<Vec<f32>, Fault> {
    let mut reader = audrey::Reader::new(Cursor::new(file))
        .map_err(|error| Fault::new(format!("it cannot be read as WAV or Ogg Vorbis ({error})")))?;
    let about = reader.description();
    let (channels, rate) = (about.channel_count() as usize, about.sample_rate() as usize);
    in_range("its format", "the sample rate", rate, 1000..=192_000)?;
    in_range("its format", "the number of channels", channels, 1..=8)?;
    let most = LONGEST_SECONDS * rate * channels;
    let all: Vec<f32> =
        reader.samples().take(most + 1).collect::<Result<_, _>>().map_err(Fault::new)?;
    if all.is_empty() || all.len() > most {
        return Err(Fault::new(format!("it must last from a moment to {LONGEST_SECONDS} seconds")));
    }
    let mono: Vec<f32> =
        all.chunks(channels).map(|frame| frame.iter().sum::<f32>() / channels as f32).collect();
    let step = rate as f64 / f64::from(RATE);
    let sample = |index: usize| {
        let at = index as f64 * step;
        let [a, b] = [0, 1].map(|next| mono[(at as usize + next).min(mono.len() - 1)]);
        a + (b - a) * at.fract() as f32
    };
    Ok((0..(mono.len() as f64 / step).ceil() as usize).map(sample).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each is a tenth of a second of 440 Hz at half strength.
    #[test]
    fn a_tone_keeps_its_length_pitch_and_strength_in_any_format() {
        let files: [&[u8]; 2] = [
            include_bytes!("../../../tests/sounds/stereo-8000-24bit.wav"),
            include_bytes!("../../../tests/sounds/mono-48000.ogg"),
        ];
        for file in files {
            let tone = samples(file).unwrap();
            let rises = tone[100..4110].windows(2).filter(|it| it[0] < 0.0 && it[1] >= 0.0).count();
            let peak = tone.iter().copied().fold(0.0, f32::max);
            assert!((4400..5400).contains(&tone.len()), "{}", tone.len());
            assert!((39..=41).contains(&rises) && (0.45..0.56).contains(&peak), "{rises} {peak}");
            assert!(samples(&file[..40]).is_err());
        }
    }
}
