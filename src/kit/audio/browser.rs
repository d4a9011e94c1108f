//! Plays sound in a browser, by passing each order to `platforms/web/sound.js`.

use super::clip::Clip;
use super::speaker::{Order, Speaker};
use crate::kit::platform::send_to_speaker;
use std::sync::{Arc, Weak};

pub struct SoundDevice {
    /// The page has a copy of each of these clips, and knows it by its index here.
    loaded: Vec<Weak<Clip>>,
}

impl SoundDevice {
    pub fn open() -> Self {
        Self { loaded: Vec::new() }
    }

    /// Returns the number by which the page knows a clip, and gives it a copy if it has none.
    fn number_of(&mut self, clip: &Arc<Clip>) -> f64 {
        let weak = Arc::downgrade(clip);
        if let Some(index) = self.loaded.iter().position(|loaded| loaded.ptr_eq(&weak)) {
            return index as f64;
        }

        // A new clip takes the place of one that has been dropped, which frees the page's copy.
        let free_index = self.loaded.iter().position(|loaded| loaded.strong_count() == 0);
        let index = free_index.unwrap_or(self.loaded.len());
        match free_index {
            Some(index) => self.loaded[index] = weak,
            None => self.loaded.push(weak),
        }

        let address = clip.samples.as_ptr() as usize;
        let numbers = [index, address, clip.length(), clip.channels, clip.rate as usize];
        send_to_speaker("loadClip", &numbers.map(|number| number as f64));
        index as f64
    }
}

impl Speaker for SoundDevice {
    fn obey(&mut self, orders: Vec<Order>) {
        for order in orders {
            match order {
                Order::Play { clip, gains } => {
                    let number = self.number_of(&clip);
                    send_to_speaker("playClip", &[number, gains.x.into(), gains.y.into()]);
                }
                Order::Cue { seconds } => send_to_speaker("cueMusic", &[seconds]),
                Order::Loop { clip, gains, ease } => {
                    let number = self.number_of(&clip);
                    send_to_speaker(
                        "fadeLoop",
                        &[number, gains.x.into(), gains.y.into(), ease.into()],
                    );
                }
            }
        }
    }
}
