//! Adds up the clips that are playing, as stereo samples. `platforms/web/sound.js` has a browser do
//! the same, by the same numbers.

use super::RATE;
use super::clip::{Clip, FULL_SCALE};
use super::speaker::Order;
use glam::Vec2;
use std::sync::Arc;

/// The mix is left as it is up to the knee. Above that it is bent, so that it never passes the
/// ceiling, which leaves room for the wave's peaks between its samples.
const KNEE: f32 = 0.5;
const CEILING: f32 = 0.8;
/// A loop that is fading out ends once its gains are below this.
const INAUDIBLE: f32 = 1e-4;

#[derive(Default)]
pub struct Mixer {
    channels: Vec<Channel>,
    /// The music is this many samples old.
    music_age: u64,
}

/// A channel plays one clip.
struct Channel {
    clip: Arc<Clip>,
    /// This is in samples of the clip, and may fall between two of them.
    position: f64,
    is_loop: bool,
    gains: Vec2,
    wanted_gains: Vec2,
    /// With each sample, the gains go this share of the way to those that are wanted.
    fade_step: f32,
}

impl Mixer {
    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Play { clip, gains } => self.channels.push(Channel::once(clip, gains)),
            Order::Cue { seconds } => self.music_age = (seconds * f64::from(RATE)) as u64,
            Order::Loop { clip, gains, ease } => {
                let channel = self.channel_of_loop(clip);
                channel.wanted_gains = gains;
                channel.fade_step = 1.0 / (ease * RATE as f32);
            }
        }
    }

    pub fn is_silent(&self) -> bool {
        self.channels.is_empty()
    }

    /// Returns the next `length` samples, each as its left and its right.
    pub fn mix(&mut self, length: usize) -> Vec<[i16; 2]> {
        let mut sums = vec![Vec2::ZERO; length];
        for channel in &mut self.channels {
            channel.add_to(&mut sums);
        }
        self.channels.retain(|channel| !channel.has_ended());
        self.music_age += length as u64;

        let finish = |sum: f32| (round_off_peak(sum) * FULL_SCALE) as i16;
        sums.iter().map(|sum| sum.to_array().map(finish)).collect()
    }

    /// Finds the channel that is playing a loop, or starts one. One that is fading out is left to.
    fn channel_of_loop(&mut self, clip: Arc<Clip>) -> &mut Channel {
        let found = self.channels.iter().position(|channel| {
            Arc::ptr_eq(&channel.clip, &clip) && channel.wanted_gains != Vec2::ZERO
        });
        let index = found.unwrap_or(self.channels.len());
        if found.is_none() {
            self.channels.push(Channel::in_step(clip, self.music_age));
        }
        &mut self.channels[index]
    }
}

impl Channel {
    fn once(clip: Arc<Clip>, gains: Vec2) -> Self {
        Self { clip, position: 0.0, is_loop: false, gains, wanted_gains: gains, fade_step: 0.0 }
    }

    /// Starts a loop in silence, at the place that it would have reached after `age` samples.
    fn in_step(clip: Arc<Clip>, age: u64) -> Self {
        let played = age as f64 * f64::from(clip.rate) / f64::from(RATE);
        let position = played % clip.length() as f64;
        Self { position, is_loop: true, ..Self::once(clip, Vec2::ZERO) }
    }

    fn has_ended(&self) -> bool {
        let has_faded = self.wanted_gains == Vec2::ZERO && self.gains.max_element() < INAUDIBLE;
        has_faded || self.position >= self.clip.length() as f64
    }

    fn add_to(&mut self, sums: &mut [Vec2]) {
        let length = self.clip.length();
        let step = f64::from(self.clip.rate) / f64::from(RATE);
        for sum in sums {
            let index = self.position as usize;
            if index >= length {
                return;
            }
            // The wave is taken to run straight from one sample to the next.
            let next_index = if index + 1 == length { 0 } else { index + 1 };
            let between = (self.position - index as f64) as f32;
            *sum += self.sample(index).lerp(self.sample(next_index), between) * self.gains;

            self.gains = self.gains.lerp(self.wanted_gains, self.fade_step);
            self.position += step;
            if self.is_loop && self.position >= length as f64 {
                self.position %= length as f64;
            }
        }
    }

    /// Returns a sample's left and right, from -1 to 1. In a mono clip they are the same.
    fn sample(&self, index: usize) -> Vec2 {
        let Clip { samples, channels, .. } = &*self.clip;
        let left = samples[index * channels];
        let right = samples[index * channels + channels - 1];
        Vec2::new(f32::from(left), f32::from(right)) / FULL_SCALE
    }
}

/// Rounds off a loud mix, where clipping would crackle.
fn round_off_peak(sample: f32) -> f32 {
    let over = sample.abs() - KNEE;
    if over <= 0.0 {
        return sample;
    }
    let room = CEILING - KNEE;
    (KNEE + room * (over / room).tanh()).copysign(sample)
}
