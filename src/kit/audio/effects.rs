//! Plays the sounds that are heard once. Each is made the first time that it is played.

use super::clip::Clip;
use super::sound::SoundId;
use super::speaker::{Order, gains_at};
use super::{Sound, Sounds};
use crate::kit::{sim::Fault, storage::Settings};
use std::{collections::HashMap, sync::Arc};

/// A sound may not play again for this many seconds. Ten of it at once would only be louder.
const COOLDOWN_SECONDS: f32 = 0.045;

#[derive(Default)]
pub struct Effects {
    takes: HashMap<SoundId, Takes>,
}

/// The slightly different versions of one sound that have been made so far. They play in turn.
#[derive(Default)]
struct Takes {
    clips: Vec<Arc<Clip>>,
    times_played: usize,
    /// The sound may play again in this many seconds.
    cooldown: f32,
}

impl Effects {
    /// Adds the orders for a frame that lasted `seconds`.
    pub fn play(
        &mut self,
        sounds: &Sounds,
        seconds: f32,
        settings: &Settings,
        orders: &mut Vec<Order>,
    ) -> Result<(), Fault> {
        for takes in self.takes.values_mut() {
            takes.cooldown -= seconds;
        }

        for effect in &sounds.effects {
            let volume = effect.sound.volume(settings);
            let takes = self.takes.entry(effect.sound.id()).or_default();
            if takes.cooldown <= 0.0 && volume > 0.0 {
                let clip = takes.next_clip(effect.sound)?;
                let gains = gains_at(effect.sound.pan + effect.pan, volume);
                orders.push(Order::Play { clip, gains });
            }
        }
        Ok(())
    }
}

impl Takes {
    fn next_clip(&mut self, sound: &Sound) -> Result<Arc<Clip>, Fault> {
        let index = self.times_played % sound.take_count();
        if index == self.clips.len() {
            self.clips.push(Arc::new(sound.clip(index)?));
        }

        self.times_played += 1;
        self.cooldown = COOLDOWN_SECONDS;
        Ok(Arc::clone(&self.clips[index]))
    }
}
