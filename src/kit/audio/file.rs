//! Reads WAV, Ogg Vorbis, MP3 and FLAC files, through the symphonia crate.

use super::clip::Clip;
use crate::kit::assets;
use crate::kit::sim::{Fault, in_range};
use std::io::Cursor;
use symphonia::core::codecs::registry::{CodecRegistry, RegisterableAudioDecoder};
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::{Hint, Probe, ProbeableFormat};
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::default::codecs::{
    AdpcmDecoder, FlacDecoder, MpaDecoder, PcmDecoder, VorbisDecoder,
};
use symphonia::default::formats::{FlacReader, MpaReader, OggReader, WavReader};
use symphonia::default::meta::Id3v2Reader;

/// A sound is held whole in memory, where each minute of stereo takes about 10 MB.
const LONGEST_SECONDS: usize = 300;
const ENDINGS: [&str; 4] = [".wav", ".ogg", ".mp3", ".flac"];
/// A WAV file's first chunk begins after this many bytes.
const WAV_HEADER_LENGTH: usize = 12;

pub type Decoder = fn(&[u8]) -> Result<Clip, Fault>;

/// What `trilumen check` says of a sound file.
#[cfg(desktop)]
pub struct SoundFacts {
    pub seconds: f32,
    pub channels: usize,
}

#[cfg(desktop)]
pub fn inspect(file_name: &str, bytes: &[u8]) -> Result<SoundFacts, Fault> {
    let clip = decoder_for(file_name)(bytes)?;
    Ok(SoundFacts { seconds: clip.length() as f32 / clip.rate as f32, channels: clip.channels })
}

pub fn is_sound_file(file_name: &str) -> bool {
    let name = file_name.to_lowercase();
    ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// Finds what is wrong with the built-in file at `path`.
pub fn check_file(path: &str) -> Result<(), Fault> {
    decode_asset(path, decoder_for(path))?;
    Ok(())
}

pub fn decode_asset(path: &str, decoder: Decoder) -> Result<Clip, Fault> {
    decoder(assets::bytes(path)?).map_err(|fault| fault.within(path))
}

/// Chooses by the end of a file's name. A `const fn` cannot compare texts, so it matches letters.
pub const fn decoder_for(file_name: &str) -> Decoder {
    match file_name.as_bytes() {
        [.., b'w' | b'W', b'a' | b'A', b'v' | b'V'] => decode_wav,
        [.., b'o' | b'O', b'g' | b'G', b'g' | b'G'] => decode_ogg,
        [.., b'm' | b'M', b'p' | b'P', b'3'] => decode_mp3,
        [.., b'f' | b'F', b'l' | b'L', b'a' | b'A', b'c' | b'C'] => decode_flac,
        _ => refuse,
    }
}

fn refuse(_: &[u8]) -> Result<Clip, Fault> {
    Err(Fault::new("a sound's name must end in .wav, .ogg, .mp3 or .flac. Save it as one of those"))
}

fn decode_wav(file: &[u8]) -> Result<Clip, Fault> {
    let mut format = Format::of::<WavReader, PcmDecoder>("WAV");
    format.codecs.register_audio_decoder::<AdpcmDecoder>();
    format.decode(with_true_lengths(file))
}

fn decode_ogg(file: &[u8]) -> Result<Clip, Fault> {
    Format::of::<OggReader, VorbisDecoder>("Ogg Vorbis").decode(file.to_vec())
}

fn decode_mp3(file: &[u8]) -> Result<Clip, Fault> {
    let mut format = Format::of::<MpaReader, MpaDecoder>("MP3");
    // A tag may hold a picture, whose bytes could be taken for sound.
    format.probe.register_metadata::<Id3v2Reader>();
    format.decode(file.to_vec())
}

fn decode_flac(file: &[u8]) -> Result<Clip, Fault> {
    Format::of::<FlacReader, FlacDecoder>("FLAC").decode(file.to_vec())
}

/// A WAV file that was written to a pipe, or cut a little short, states lengths that it does not
/// have. The decoder would then lose the end of it, so this puts the true ones in their place.
fn with_true_lengths(file: &[u8]) -> Vec<u8> {
    let mut file = file.to_vec();
    let mut chunk = WAV_HEADER_LENGTH;
    // A chunk is a name of four letters, a length of four bytes, and its contents.
    while let Some(&[a, b, c, d]) = file.get(chunk + 4..chunk + 8) {
        let stated = u32::from_le_bytes([a, b, c, d]) as usize;
        let rest = file.len() - (chunk + 8);
        if file[chunk..].starts_with(b"data") {
            let length = if stated == 0 { rest } else { stated.min(rest) };
            file[chunk + 4..chunk + 8].copy_from_slice(&(length as u32).to_le_bytes());
            // This says that the length of the whole file is unknown.
            file[4..8].fill(u8::MAX);
            break;
        }
        chunk += 8 + stated.min(rest).next_multiple_of(2);
    }
    file
}

/// The parts of the library that one kind of file needs.
struct Format {
    name: &'static str,
    probe: Probe,
    codecs: CodecRegistry,
}

impl Format {
    fn of<Reader, Codec>(name: &'static str) -> Self
    where
        Reader: for<'a> ProbeableFormat<'a>,
        Codec: RegisterableAudioDecoder,
    {
        let mut format = Self { name, probe: Probe::new(), codecs: CodecRegistry::new() };
        format.probe.register_format::<Reader>();
        format.codecs.register_audio_decoder::<Codec>();
        format
    }

    fn decode(&self, file: Vec<u8>) -> Result<Clip, Fault> {
        let stream = MediaSourceStream::new(Box::new(Cursor::new(file)), Default::default());
        let found = self.probe.probe(&Hint::new(), stream, Default::default(), Default::default());
        let mut reader = found.map_err(|error| self.fault(error))?;

        let clip = self.read_samples(&mut *reader)?;
        if clip.samples.is_empty() {
            return Err(self.fault("it holds no sound"));
        }
        Ok(clip)
    }

    fn read_samples(&self, reader: &mut dyn FormatReader) -> Result<Clip, Fault> {
        let track = reader.default_track(TrackType::Audio);
        let encoding = track.and_then(|track| track.codec_params.as_ref()?.audio());
        let encoding = encoding.ok_or_else(|| self.fault("it holds no sound"))?;
        let made = self.codecs.make_audio_decoder(encoding, &Default::default());
        let mut decoder = made.map_err(|error| self.fault(error))?;

        let rate = encoding.sample_rate.unwrap_or(0);
        let channels = encoding.channels.as_ref().map_or(0, |channels| channels.count());
        in_range("its format", "the sample rate", rate, 1000..=192_000)?;
        in_range("its format", "the number of channels", channels, 1..=8)?;

        let mut clip = Clip { samples: Vec::new(), channels: channels.min(2), rate };
        let mut samples = Vec::new();
        while let Some(packet) = reader.next_packet().map_err(|error| self.fault(error))? {
            match decoder.decode(&packet) {
                Ok(decoded) => decoded.copy_to_vec_interleaved(&mut samples),
                // Players pass over a damaged packet too. An MP3 that was cut begins with some.
                Err(Error::DecodeError(_)) => continue,
                Err(error) => return Err(self.fault(error)),
            }
            append(&mut clip, &samples, channels);
            if clip.length() > LONGEST_SECONDS * rate as usize {
                return Err(Fault::new(format!("it lasts over {LONGEST_SECONDS} seconds")));
            }
        }
        Ok(clip)
    }

    fn fault(&self, cause: impl std::fmt::Display) -> Fault {
        let name = self.name;
        Fault::new(format!(
            "it cannot be read as {name} ({cause}). If it is of another kind, give its name that \
             ending, or save it again as {name}"
        ))
    }
}

/// Adds samples of any number of channels to a clip. Those past the second go to both sides.
fn append(clip: &mut Clip, samples: &[i16], channels: usize) {
    if channels <= 2 {
        clip.samples.extend(samples);
        return;
    }
    for instant in samples.chunks_exact(channels) {
        let (sides, others) = instant.split_at(2);
        let shared: i32 = others.iter().copied().map(i32::from).sum();
        for &side in sides {
            let mixed = (2 * i32::from(side) + shared) / channels as i32;
            clip.samples.push(mixed as i16);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each file is a tenth of a second of 440 Hz at half strength.
    const TONES: [&str; 4] =
        ["stereo-8000-24bit.wav", "mono-48000.ogg", "left-32000.mp3", "left-32000.flac"];

    fn read(name: &str) -> Vec<u8> {
        std::fs::read(format!("{}/tests/sounds/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    }

    fn channel(clip: &Clip, index: usize) -> Vec<i16> {
        clip.samples.iter().copied().skip(index).step_by(clip.channels).collect()
    }

    #[test]
    fn a_tone_keeps_its_length_pitch_and_strength_in_any_format() {
        for name in TONES {
            let clip = decoder_for(name)(&read(name)).unwrap();
            let seconds = clip.length() as f32 / clip.rate as f32;
            assert!((seconds - 0.1).abs() < 0.002, "{name}: {seconds}");

            let left = channel(&clip, 0);
            let cycles = left.windows(2).filter(|pair| pair[0] < 1000 && pair[1] >= 1000).count();
            assert!((43..=45).contains(&cycles), "{name}: {cycles}");

            let peak = left.iter().max().unwrap();
            assert!((14_700..18_400).contains(peak), "{name}: {peak}");
        }
    }

    #[test]
    fn a_stereo_file_keeps_its_sides_apart() {
        for name in ["left-32000.mp3", "left-32000.flac"] {
            let clip = decoder_for(name)(&read(name)).unwrap();
            assert_eq!(clip.channels, 2);
            assert!(channel(&clip, 1).iter().all(|sample| sample.abs() < 100), "{name}");
        }
    }

    #[test]
    fn a_wav_file_as_tools_really_write_it_plays_whole() {
        for name in ["odd-chunk.wav", "piped.wav", "short.wav"] {
            let seconds = inspect(name, &read(name)).unwrap().seconds;
            assert!((seconds - 0.25).abs() < 0.002, "{name}: {seconds}");
        }
    }

    #[test]
    fn a_file_that_is_cut_anywhere_never_panics_and_one_with_no_sound_is_refused() {
        for name in TONES {
            let file = read(name);
            assert!(inspect(name, &file[..40]).is_err(), "{name}");
            for length in (0..file.len()).step_by(37) {
                let seconds = inspect(name, &file[..length]).map_or(0.0, |facts| facts.seconds);
                assert!(seconds < 0.15, "{name} cut at {length}");
            }
        }
    }

    #[test]
    fn a_file_with_the_wrong_ending_is_told_so() {
        let fault = inspect("TONE.WAV", &read("mono-48000.ogg")).err().unwrap();
        assert!(fault.to_string().contains("give its name that ending"), "{fault}");
    }
}
