//! The synthesiser. A sound is a few voices added up, and a voice is a wave that slides from one
//! pitch to another as it dies away.

use super::RATE;
use crate::kit::sim::Rng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// A voice takes this many seconds to swell. Any less would click.
const ATTACK_SECONDS: f32 = 0.004;
/// A sliding pitch holds still for this many samples, so that it need not be worked out for each.
const BLOCK_LENGTH: usize = 32;
/// A note's pitch is this many times that of the semitone below it.
const SEMITONE: f32 = 1.059_463_1;
/// A voice is this loud, as a share of full volume, unless it is given a gain.
pub(super) const USUAL_GAIN: f32 = 0.3;

/// These two say how far a second sine bends the first, in turns. More sounds brighter.
const BELL_BRIGHTNESS: f32 = 0.22;
const BUZZ_BRIGHTNESS: f32 = 0.35;
/// A bell's second sine has this many times the pitch of its first.
const BELL_OVERTONE: f32 = 3.0;
/// These say how strong a bass note's own pitch is, and its two bands of overtones.
const BASS_ROOT: f32 = 0.7;
const BASS_BODY: f32 = 0.5;
const BASS_EDGE: f32 = 0.45;
/// This makes noise about as loud as a tone of the same gain.
const NOISE_LEVEL: f32 = 1.2;

/// The letter for a rest in a pattern of notes.
pub(super) const REST: u8 = b'.';

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Wave {
    /// A pure tone. Sliding down it is a thump, and sliding up it is a bubble.
    Tone,
    /// A struck note, which is bright at first and then mellow.
    Bell,
    /// A low tone with overtones, by which it is heard on a speaker too small for its own pitch.
    Bass,
    /// A reedy tone.
    Buzz,
    /// A hiss if its pitch is high, and a rumble if it is low.
    Noise,
}

#[derive(Clone, Copy)]
pub struct Voice {
    wave: Wave,
    /// Both pitches are in hertz. For noise they are the cut-off of a filter.
    start_pitch: f32,
    end_pitch: f32,
    seconds: f32,
    gain: f32,
    /// The voice begins this many seconds after its sound does.
    delay: f32,
}

impl Voice {
    pub(super) const fn new(wave: Wave, start_pitch: f32, end_pitch: f32, seconds: f32) -> Self {
        Self { wave, start_pitch, end_pitch, seconds, gain: USUAL_GAIN, delay: 0.0 }
    }

    /// Makes a pure tone that slides between two pitches, in hertz. Sliding down it is a thump,
    /// and sliding up it is a bubble.
    pub const fn tone(from: f32, to: f32, seconds: f32) -> Self {
        Self::new(Wave::Tone, from, to, seconds)
    }

    /// Makes a struck note, which is bright at first and then mellow. The pitch is in hertz.
    pub const fn bell(pitch: f32, seconds: f32) -> Self {
        Self::new(Wave::Bell, pitch, pitch, seconds)
    }

    /// Makes a low tone that slides between two pitches, in hertz. A phone's speaker gives little
    /// below 300 Hz, but the ear works the pitch out from this voice's overtones.
    pub const fn bass(from: f32, to: f32, seconds: f32) -> Self {
        Self::new(Wave::Bass, from, to, seconds)
    }

    /// Makes a reedy tone that slides between two pitches, in hertz.
    pub const fn buzz(from: f32, to: f32, seconds: f32) -> Self {
        Self::new(Wave::Buzz, from, to, seconds)
    }

    /// Makes noise whose filter slides between two cut-offs, in hertz. A high one hisses, and a
    /// low one rumbles.
    pub const fn noise(from: f32, to: f32, seconds: f32) -> Self {
        Self::new(Wave::Noise, from, to, seconds)
    }

    /// Sets how loud the voice is, where 1 is full volume.
    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    /// Makes the voice begin `delay` seconds after its sound does.
    pub const fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    /// Makes a bar of music by repeating the voice for each letter of `pattern`, `step` seconds
    /// apart. The letter `a` is the voice's own pitch, `b` is a semitone higher and so on, and a
    /// dot is a rest. Since a bar is one sound, it keeps perfect time whatever the frames do.
    pub const fn bar<const N: usize>(self, pattern: &[u8; N], step: f32) -> [Self; N] {
        let mut bar = [self; N];
        // A `const fn` cannot use `for`.
        let mut index = 0;
        while index < N {
            bar[index] = self.for_letter(pattern[index], step * index as f32);
            index += 1;
        }
        bar
    }

    /// Returns the voice as it plays one letter of a pattern, `delay` seconds into that pattern.
    pub(super) const fn for_letter(mut self, letter: u8, delay: f32) -> Self {
        self.delay += delay;
        if letter == REST {
            self.seconds = 0.0;
        }

        let mut semitones = letter.saturating_sub(b'a');
        while semitones > 0 {
            self.start_pitch *= SEMITONE;
            self.end_pitch *= SEMITONE;
            semitones -= 1;
        }
        self
    }

    /// Adds the voice's samples to `mix`. A sound is made in the frame that first plays it, so
    /// this must be quick: there is no `sin`, `exp` or `powf` in the inner loop.
    fn add_to(&self, mix: &mut [f32], pitch_factor: f32, rng: &mut Rng) {
        let start = samples_in(self.delay);
        let length = samples_in(self.seconds);
        let slide = self.end_pitch / self.start_pitch;
        let mut filter = NoiseFilter::default();
        // This is how far through its cycle the wave is when a block begins, from 0 to 1.
        let mut phase = 0.0_f32;

        for (number, block) in mix[start..start + length].chunks_mut(BLOCK_LENGTH).enumerate() {
            let block_start = number * BLOCK_LENGTH;
            let block_age = block_start as f32 / length as f32;
            let pitch = pitch_factor * self.start_pitch * slide.powf(block_age);
            let turns_per_sample = pitch / RATE as f32;
            filter.set_cut_off(turns_per_sample);

            for (index, sample) in block.iter_mut().enumerate() {
                // The age runs from 0 at the voice's start to 1 at its end.
                let age = (block_start + index) as f32 / length as f32;
                let swell = (age * self.seconds / ATTACK_SECONDS).min(1.0);
                let fade = (1.0 - age).powi(3);

                let turns = phase + turns_per_sample * index as f32;
                let wave = match self.wave {
                    Wave::Tone => sine(turns),
                    Wave::Bell => {
                        sine(turns + BELL_BRIGHTNESS * fade * sine(BELL_OVERTONE * turns))
                    }
                    Wave::Bass => bass(turns),
                    Wave::Buzz => sine(turns + BUZZ_BRIGHTNESS * sine(turns)),
                    Wave::Noise => filter.smooth(rng.range(-1.0, 1.0)),
                };
                *sample += wave * self.gain * fade * swell;
            }
            phase = (phase + turns_per_sample * BLOCK_LENGTH as f32).fract();
        }
    }
}

/// Bending the 3rd overtone and the 8th by the note itself spreads each into its neighbours.
fn bass(turns: f32) -> f32 {
    let root = sine(turns);
    let bend = BUZZ_BRIGHTNESS * root;
    BASS_ROOT * root + BASS_BODY * sine(3.0 * turns + bend) + BASS_EDGE * sine(8.0 * turns + bend)
}

/// Takes the high pitches out of random samples by making a value lag behind them. It does that
/// twice over, or even a rumble would hiss.
#[derive(Default)]
struct NoiseFilter {
    smoothed_once: f32,
    smoothed_twice: f32,
    /// This is the share of the way to its input that each value moves with each sample.
    follow: f32,
    /// A lower cut-off lets less noise through, and this factor makes up for that.
    boost: f32,
}

impl NoiseFilter {
    fn set_cut_off(&mut self, turns_per_sample: f32) {
        self.follow = 1.0 - (-TAU * turns_per_sample).exp();
        self.boost = NOISE_LEVEL / self.follow.sqrt();
    }

    fn smooth(&mut self, sample: f32) -> f32 {
        self.smoothed_once += (sample - self.smoothed_once) * self.follow;
        self.smoothed_twice += (self.smoothed_once - self.smoothed_twice) * self.follow;
        self.smoothed_twice * self.boost
    }
}

/// Adds up `voices` as mono samples from -1 to 1. Every pitch is multiplied by `pitch_factor`, and
/// `seed` chooses the random numbers for noise.
pub(super) fn render(voices: &[Voice], pitch_factor: f32, seed: u64) -> Vec<f32> {
    let seconds = voices.iter().map(|voice| voice.delay + voice.seconds).fold(0.0, f32::max);
    // The two spare samples allow for rounding.
    let mut mix = vec![0.0; samples_in(seconds) + 2];
    let mut rng = Rng::new(seed);
    for voice in voices {
        voice.add_to(&mut mix, pitch_factor, &mut rng);
    }
    mix.into_iter().map(round_off_peak).collect()
}

/// Squeezes any sample to between -1 and 1, so that it cannot clip. A quiet one barely changes.
fn round_off_peak(sample: f32) -> f32 {
    sample / (1.0 + sample * sample).sqrt()
}

pub(super) fn samples_in(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// Returns the sine of an angle in whole turns, to within a thousandth. The angle must be at least
/// -1. This is much quicker than `f32::sin`.
fn sine(turns: f32) -> f32 {
    // A cast rounds towards zero, so the angle is made positive for it.
    let nearest_whole_turn = (turns + 1.5) as i32 - 1;
    let rest = turns - nearest_whole_turn as f32;

    // A parabola has nearly the shape of half a wave, and blending in its square corrects it.
    let parabola = 8.0 * rest * (1.0 - 2.0 * rest.abs());
    parabola * (0.776 + 0.224 * parabola.abs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_sine_is_close_to_the_true_one() {
        for thousandths in -1000..30_000 {
            let turns = thousandths as f32 / 1000.0;
            assert!((sine(turns) - (turns * TAU).sin()).abs() < 1e-3, "{turns}");
        }
    }

    /// Returns the share of a steady note's energy that is in its overtones above 300 Hz.
    fn share_above_300_hz(wave: fn(f32) -> f32, pitch: f32) -> f32 {
        let energy_of = |overtone: usize| {
            let instants = (0..500).map(|step| step as f32 / 500.0);
            let products = instants.map(|turns| wave(turns) * sine(turns * overtone as f32));
            products.sum::<f32>().powi(2)
        };
        let first_heard = (300.0 / pitch).ceil() as usize;
        (first_heard..30).map(energy_of).sum::<f32>() / (1..30).map(energy_of).sum::<f32>()
    }

    #[test]
    fn a_bass_note_can_be_heard_on_a_small_speaker_and_a_pure_one_cannot() {
        assert!(share_above_300_hz(bass, 55.0) > 0.15);
        assert!(share_above_300_hz(sine, 55.0) < 0.001);
    }

    #[test]
    fn even_a_loud_sound_neither_clips_nor_clicks() {
        let loud = [
            Voice::noise(6000.0, 90.0, 0.3).gain(2.0),
            Voice::buzz(90.0, 50.0, 0.2).gain(2.0).after(0.2),
        ];
        let samples = render(&loud, 1.03, 1);

        assert!(samples.iter().all(|sample| sample.abs() <= 1.0));
        assert!(samples.iter().any(|sample| sample.abs() > 0.5));
        assert!(samples[0].abs() < 1e-3, "it starts with a click");
        assert!(samples[samples.len() - 2].abs() < 1e-3, "it ends with a click");
        assert_ne!(samples, render(&loud, 1.03, 2), "another seed gives other noise");
    }
}
