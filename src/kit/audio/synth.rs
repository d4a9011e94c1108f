//! A sound is a few voices added up. A voice is a wave that slides in pitch as it dies away.

use super::RATE;
use crate::kit::sim::{Fault, Rng};
use std::f32::consts::TAU;

/// Seconds that a voice takes to swell. Any less would click.
const ATTACK: f32 = 0.004;
/// Samples for which a sliding pitch holds still.
const BLOCK: usize = 32;
/// The pitch of each take, against the one described.
const DETUNE: [f32; super::TAKES] = [1.0, 1.03, 0.97];

const SEMITONE: f32 = 1.059_463_1;

type Decode = fn(&str) -> Result<Vec<f32>, Fault>;

#[derive(Clone, Copy)]
pub struct Sound {
    /// No two sounds may share one.
    pub(super) name: &'static str,
    voices: &'static [Voice],
    /// For a note of music, its semitones above the voices' pitch. All its takes are in tune.
    pub(super) note: Option<i8>,
    /// Which of the two volumes it follows.
    pub music: bool,
    /// What reads it, if its name is a file's path. A game with no such sound gets no decoder.
    pub(super) decode: Option<Decode>,
}

#[derive(Clone, Copy)]
pub struct Voice {
    wave: Wave,
    /// In hertz, at the start and at the end. For noise it is the cut-off of a filter.
    pitch: [f32; 2],
    seconds: f32,
    gain: f32,
    delay: f32,
}

#[derive(Clone, Copy)]
enum Wave {
    Sine,
    Bell,
    Buzz,
    Noise,
}

impl Voice {
    const fn new(wave: Wave, pitch: [f32; 2], seconds: f32) -> Self {
        Self { wave, pitch, seconds, gain: 0.3, delay: 0.0 }
    }

    /// A pure tone. Sliding down it is a thump, and sliding up a bubble.
    pub const fn tone(from: f32, to: f32, seconds: f32) -> Self {
        Self::new(Wave::Sine, [from, to], seconds)
    }

    /// A struck note, bright at first and then mellow.
    pub const fn bell(pitch: f32, seconds: f32) -> Self {
        Self::new(Wave::Bell, [pitch, pitch], seconds)
    }

    /// A reedy tone.
    pub const fn buzz(from: f32, to: f32, seconds: f32) -> Self {
        Self::new(Wave::Buzz, [from, to], seconds)
    }

    pub const fn noise(from: f32, to: f32, seconds: f32) -> Self {
        Self::new(Wave::Noise, [from, to], seconds)
    }

    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    pub const fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    /// A bar of music: this voice at each letter of `pattern`, a `step` of seconds apart. A letter
    /// is so many semitones up, from `a`, and a dot is a rest. As one sound, a bar keeps perfect
    /// time whatever the frames do.
    pub const fn bar<const N: usize>(self, pattern: &[u8; N], step: f32) -> [Self; N] {
        let (mut bar, mut i) = ([self; N], 0);
        while i < N {
            let (voice, mut semitones) = (&mut bar[i], pattern[i].saturating_sub(b'a'));
            while semitones > 0 {
                voice.pitch = [voice.pitch[0] * SEMITONE, voice.pitch[1] * SEMITONE];
                semitones -= 1;
            }
            voice.delay += step * i as f32;
            if pattern[i] == b'.' {
                voice.seconds = 0.0;
            }
            i += 1;
        }
        bar
    }

    /// A sound is made in the frame that first plays it, so this must be quick: there is no
    /// `sin`, `exp` or `powf` in its inner loop.
    fn add_to(&self, mix: &mut [f32], detune: f32, rng: &mut Rng) {
        let (rate, length) = (RATE as f32, (self.seconds * RATE as f32) as usize);
        let start = (self.delay * rate) as usize;
        let (mut phase, mut filtered) = (0.0_f32, [0.0; 2]);
        for (block, samples) in mix[start..start + length].chunks_mut(BLOCK).enumerate() {
            let age = |i: usize| (block * BLOCK + i) as f32 / length as f32;
            let pitch =
                detune * self.pitch[0] * (self.pitch[1] / self.pitch[0]).powf(age(0)) / rate;
            let follow = 1.0 - (-TAU * pitch).exp();
            // A lower cut-off lets less noise through, and this makes up for it.
            let boost = 1.2 / follow.sqrt();
            for (i, sample) in samples.iter_mut().enumerate() {
                let (turn, fade) = (phase + pitch * i as f32, (1.0 - age(i)).powi(3));
                let wave = match self.wave {
                    Wave::Sine => sine(turn),
                    Wave::Bell => sine(turn + 0.22 * fade * sine(3.0 * turn)),
                    Wave::Buzz => sine(turn + 0.35 * sine(turn)),
                    Wave::Noise => {
                        // Twice, or even a rumble would hiss.
                        filtered[0] += (rng.range(-1.0, 1.0) - filtered[0]) * follow;
                        filtered[1] += (filtered[0] - filtered[1]) * follow;
                        filtered[1] * boost
                    }
                };
                *sample += wave * self.gain * fade * (age(i) * self.seconds / ATTACK).min(1.0);
            }
            phase = (phase + pitch * BLOCK as f32).fract();
        }
    }
}

/// The sine of so many turns, from -1 up, to within a thousandth: a parabola, and a correction.
fn sine(turns: f32) -> f32 {
    let x = turns - ((turns + 1.5) as i32 - 1) as f32;
    let parabola = 8.0 * x * (1.0 - 2.0 * x.abs());
    parabola * (0.776 + 0.224 * parabola.abs())
}

impl Sound {
    pub const fn new(name: &'static str, voices: &'static [Voice]) -> Self {
        Self { name, voices, note: None, music: false, decode: None }
    }

    /// A WAV or an Ogg Vorbis file, by its path.
    #[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
    pub const fn file(path: &'static str) -> Self {
        Self { name: path, voices: &[], note: Some(0), music: false, decode: Some(super::decode) }
    }

    /// Makes it a part of the music.
    pub const fn music(self) -> Self {
        Self { music: true, ..self }
    }

    /// Music: the same voices at each of some notes.
    pub const fn scale<const N: usize>(
        name: &'static str,
        voices: &'static [Voice],
        notes: [i8; N],
    ) -> [Self; N] {
        let (mut scale, mut i) = ([Self::new(name, voices).music(); N], 0);
        while i < N {
            scale[i].note = Some(notes[i]);
            i += 1;
        }
        scale
    }

    /// Mono samples between -1 and 1.
    pub(super) fn render(&self, take: usize) -> Vec<f32> {
        let seconds =
            self.voices.iter().map(|voice| voice.delay + voice.seconds).fold(0.0, f32::max);
        let mut mix = vec![0.0; (seconds * RATE as f32) as usize + 2];
        let mut rng = Rng::new(take as u64);
        let pitch = self.note.map_or(DETUNE[take], |note| (f32::from(note) / 12.0).exp2());
        for voice in self.voices {
            voice.add_to(&mut mix, pitch, &mut rng);
        }
        // Rounds off a peak that would clip.
        mix.into_iter().map(|sample| sample / (1.0 + sample * sample).sqrt()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_sine_is_close_to_the_true_one() {
        for turns in (-1000..30_000).map(|i| i as f32 / 1000.0) {
            assert!((sine(turns) - (turns * TAU).sin()).abs() < 1e-3, "{turns}");
        }
    }

    #[test]
    fn a_tone_has_its_pitch() {
        const TONE: Sound = Sound::new("", &[Voice::tone(440.0, 440.0, 1.0)]);
        let rises =
            TONE.render(0).windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
        assert!(rises.abs_diff(440) <= 1, "{rises}");
        let [fifth] = Sound::scale("", TONE.voices, [7]);
        let rises =
            fifth.render(2).windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
        assert!(rises.abs_diff(659) <= 1, "{rises}");
    }

    #[test]
    fn even_a_loud_sound_neither_clips_nor_clicks() {
        const LOUD: Sound = Sound::new(
            "",
            &[
                Voice::noise(6000.0, 90.0, 0.3).gain(2.0),
                Voice::buzz(90.0, 50.0, 0.2).gain(2.0).after(0.2),
            ],
        );
        let samples = LOUD.render(1);
        assert!(samples.iter().all(|sample| sample.abs() <= 1.0));
        assert!(samples.iter().any(|sample| sample.abs() > 0.5));
        assert!(samples[0].abs() < 1e-3 && samples[samples.len() - 2].abs() < 1e-3);
        assert_ne!(samples, LOUD.render(2), "the takes differ");
    }
}
