//! Reads WAV and Ogg Vorbis files as mono samples at the kit's own rate, and writes WAV files.

use super::RATE;
use crate::kit::assets;
use crate::kit::sim::{Fault, in_range};
use std::io::Cursor;

/// A sound is held whole in memory, where each minute of it takes 10 MB.
const LONGEST_SECONDS: usize = 300;

/// Returns the samples of the built-in file at `path`.
pub fn decode(path: &str) -> Result<Vec<f32>, Fault> {
    let file = assets::bytes(path)?;
    decode_bytes(file).map_err(|fault| fault.within(path))
}

/// Returns the bytes of a 16-bit mono WAV file that holds `samples`.
pub fn wav(samples: &[f32]) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    write_wav(samples, &mut file).expect("writing to memory cannot fail");
    file.into_inner()
}

fn write_wav(samples: &[f32], file: &mut Cursor<Vec<u8>>) -> hound::Result<()> {
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut writer = hound::WavWriter::new(file, format)?;
    for sample in samples {
        writer.write_sample((sample * f32::from(i16::MAX)) as i16)?;
    }
    writer.finalize()
}

fn decode_bytes(file: &[u8]) -> Result<Vec<f32>, Fault> {
    let mut reader = audrey::Reader::new(Cursor::new(file))
        .map_err(|error| Fault::new(format!("it cannot be read as WAV or Ogg Vorbis ({error})")))?;
    let channels = reader.description().channel_count() as usize;
    let rate = reader.description().sample_rate() as usize;
    in_range("its format", "the sample rate", rate, 1000..=192_000)?;
    in_range("its format", "the number of channels", channels, 1..=8)?;

    // One sample too many is enough to show that the file is too long.
    let most_samples = LONGEST_SECONDS * rate * channels;
    let read: Result<Vec<f32>, _> = reader.samples().take(most_samples + 1).collect();
    let samples = read.map_err(Fault::new)?;
    if samples.is_empty() || samples.len() > most_samples {
        return Err(Fault::new(format!("it must last from a moment to {LONGEST_SECONDS} seconds")));
    }

    let mono = average_channels(&samples, channels);
    Ok(resample(&mono, rate))
}

/// In `samples` the channels take turns: left, right, left, right and so on.
fn average_channels(samples: &[f32], channels: usize) -> Vec<f32> {
    samples.chunks(channels).map(|instant| instant.iter().sum::<f32>() / channels as f32).collect()
}

/// Changes samples at `rate` to samples at [`RATE`]. Each new one lies on the straight line between
/// the two old ones that are nearest to it in time.
fn resample(samples: &[f32], rate: usize) -> Vec<f32> {
    let old_samples_per_new = rate as f64 / f64::from(RATE);
    let length = (samples.len() as f64 / old_samples_per_new).ceil() as usize;
    let last = samples.len() - 1;

    let mut resampled = Vec::with_capacity(length);
    for index in 0..length {
        let position = index as f64 * old_samples_per_new;
        let before = samples[(position as usize).min(last)];
        let after = samples[(position as usize + 1).min(last)];
        resampled.push(before + (after - before) * position.fract() as f32);
    }
    resampled
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each file is a tenth of a second of 440 Hz at half strength.
    const TONES: [&[u8]; 2] = [
        include_bytes!("../../../tests/sounds/stereo-8000-24bit.wav"),
        include_bytes!("../../../tests/sounds/mono-48000.ogg"),
    ];

    #[test]
    fn a_tone_keeps_its_length_pitch_and_strength_in_any_format() {
        for file in TONES {
            let tone = decode_bytes(file).unwrap();
            assert!((4400..5400).contains(&tone.len()), "{}", tone.len());

            // At 440 Hz, these 4010 samples hold 40 cycles.
            let middle = &tone[100..4110];
            let cycles = middle.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            assert!((39..=41).contains(&cycles), "{cycles}");

            let peak = tone.iter().copied().fold(0.0, f32::max);
            assert!((0.45..0.56).contains(&peak), "{peak}");
        }
    }

    #[test]
    fn a_file_that_is_cut_short_is_refused() {
        for file in TONES {
            assert!(decode_bytes(&file[..40]).is_err());
        }
    }
}
