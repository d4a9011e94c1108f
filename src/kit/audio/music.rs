//! Keeps the loops that are playing the same as those that are asked for. The speaker is told only
//! of a change.

use super::clip::Clip;
use super::song::SongInProgress;
use super::speaker::{Order, gains_at};
use super::{Sound, Sounds};
use crate::kit::{sim::Fault, storage::Settings};
use glam::Vec2;
use std::sync::Arc;

/// These are the seconds in which a loop gets two thirds of the way to its new volume.
const USUAL_EASE: f32 = 0.3;
const DUCKING_EASE: f32 = 0.04;
const STOPPING_EASE: f32 = 0.08;

/// For this many seconds after a warning, the music has only this share of its volume.
const DUCK_SECONDS: f32 = 0.6;
const DUCKED_SHARE: f32 = 0.4;

#[derive(Default)]
pub struct Music {
    /// These are the loops of the latest piece. They are kept while it is paused.
    tracks: Vec<Track>,
    /// The piece began when its view was this many seconds old.
    began_at: f64,
    /// The view was this old in the last frame that asked for music.
    last_view_seconds: f64,
    is_playing: bool,
    duck_seconds_left: f32,
}

struct Track {
    sound: &'static Sound,
    samples: Samples,
    /// The speaker has been told to play it with these gains.
    gains: Vec2,
}

enum Samples {
    NotMade,
    InProgress(SongInProgress),
    Ready(Arc<Clip>),
}

impl Music {
    /// Adds the orders for a frame that lasted `seconds`.
    pub fn play(
        &mut self,
        sounds: &Sounds,
        seconds: f32,
        settings: &Settings,
        orders: &mut Vec<Order>,
    ) -> Result<(), Fault> {
        self.duck_seconds_left -= seconds;
        if sounds.effects.iter().any(|effect| effect.sound.is_warning) {
            self.duck_seconds_left = DUCK_SECONDS;
        }

        if sounds.loops.is_empty() {
            self.stop(orders);
            return Ok(());
        }
        self.keep_place(sounds, orders);
        self.add_new_tracks(sounds);
        self.work_on_one_track(sounds, settings)?;
        self.set_volumes(sounds, settings, orders);
        Ok(())
    }

    /// Stops the music, and has every loop made anew.
    pub fn forget(&mut self, orders: &mut Vec<Order>) {
        self.stop(orders);
        for track in &mut self.tracks {
            track.samples = Samples::NotMade;
        }
    }

    fn stop(&mut self, orders: &mut Vec<Order>) {
        self.is_playing = false;
        for track in &mut self.tracks {
            track.fade_to(Vec2::ZERO, STOPPING_EASE, orders);
        }
    }

    /// Begins a new piece, or takes up a paused one where it was.
    fn keep_place(&mut self, sounds: &Sounds, orders: &mut Vec<Order>) {
        let is_same_piece = self.tracks.iter().any(|track| track.volume_in(sounds).is_some());
        let is_same_view = sounds.view_seconds >= self.last_view_seconds;
        self.last_view_seconds = sounds.view_seconds;

        if !is_same_piece || !is_same_view {
            self.stop(orders);
            self.began_at = sounds.view_seconds;
        }
        if !is_same_piece {
            self.tracks.clear();
        }
        if !self.is_playing {
            self.is_playing = true;
            orders.push(Order::Cue { seconds: sounds.view_seconds - self.began_at });
        }
    }

    fn add_new_tracks(&mut self, sounds: &Sounds) {
        for wanted in &sounds.loops {
            let sound = wanted.sound;
            if !self.tracks.iter().any(|track| track.sound.id() == sound.id()) {
                self.tracks.push(Track { sound, samples: Samples::NotMade, gains: Vec2::ZERO });
            }
        }
    }

    /// Makes a little more of one loop. Those that should be heard by now come first.
    fn work_on_one_track(&mut self, sounds: &Sounds, settings: &Settings) -> Result<(), Fault> {
        let unfinished = self.tracks.iter_mut().filter(|track| {
            !matches!(track.samples, Samples::Ready(_)) && track.sound.volume(settings) > 0.0
        });
        let is_silent = |track: &&mut Track| track.volume_in(sounds).unwrap_or(0.0) == 0.0;
        match unfinished.min_by_key(is_silent) {
            Some(track) => track.work(),
            None => Ok(()),
        }
    }

    fn set_volumes(&mut self, sounds: &Sounds, settings: &Settings, orders: &mut Vec<Order>) {
        let is_ducked = self.duck_seconds_left > 0.0;
        let share = if is_ducked { DUCKED_SHARE } else { 1.0 };
        let ease = if is_ducked { DUCKING_EASE } else { USUAL_EASE };

        for track in &mut self.tracks {
            let wanted = track.volume_in(sounds).unwrap_or(0.0);
            let volume = wanted * share * track.sound.volume(settings);
            track.fade_to(gains_at(track.sound.pan, volume), ease, orders);
        }
    }
}

impl Track {
    /// Returns the volume that a frame wants of this loop, if it asks for it at all.
    fn volume_in(&self, sounds: &Sounds) -> Option<f32> {
        let wanted = sounds.loops.iter().find(|wanted| wanted.sound.id() == self.sound.id())?;
        Some(wanted.volume)
    }

    fn work(&mut self) -> Result<(), Fault> {
        match (&mut self.samples, self.sound.song()) {
            (Samples::NotMade, None) => {
                self.samples = Samples::Ready(Arc::new(self.sound.clip(0)?));
            }
            (Samples::NotMade, Some(song)) => {
                self.samples = Samples::InProgress(SongInProgress::new(song));
            }
            (Samples::InProgress(song), _) => {
                if let Some(clip) = song.work()? {
                    self.samples = Samples::Ready(Arc::new(clip));
                }
            }
            (Samples::Ready(_), _) => {}
        }
        Ok(())
    }

    fn fade_to(&mut self, gains: Vec2, ease: f32, orders: &mut Vec<Order>) {
        if let Samples::Ready(clip) = &self.samples
            && gains != self.gains
        {
            self.gains = gains;
            orders.push(Order::Loop { clip: Arc::clone(clip), gains, ease });
        }
    }
}
