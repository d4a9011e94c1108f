//! A song is a loop of music, written as a list of notes. It is mixed into one clip before it is
//! played, a little in each frame, so that no frame is held up.

use super::clip::Clip;
use super::sound::{Sound, SoundId};
use super::synth::samples_in;
use crate::kit::sim::Fault;
use std::collections::HashMap;

/// A frame adds this many samples to the mix, or a few more to finish a note.
const SAMPLES_PER_FRAME: usize = 400_000;

pub struct Song {
    seconds: f32,
    notes: Vec<Note>,
}

struct Note {
    at: f32,
    sound: &'static Sound,
}

impl Song {
    /// Starts a loop of silence that lasts `seconds`.
    pub fn new(seconds: f32) -> Self {
        Self { seconds, notes: Vec::new() }
    }

    /// Has a synthesised sound begin `at` so many seconds. If it rings on past the end of the
    /// loop, it is heard at the start, so the loop has no seam.
    pub fn add(&mut self, at: f32, sound: &'static Sound) {
        self.notes.push(Note { at, sound });
    }
}

pub(super) struct SongInProgress {
    notes_left: Vec<Note>,
    /// Each different note is synthesised only once.
    clips: HashMap<SoundId, Clip>,
    mix: Vec<i16>,
}

impl SongInProgress {
    pub fn new(song: Song) -> Self {
        let length = samples_in(song.seconds).max(1);
        Self { notes_left: song.notes, clips: HashMap::new(), mix: vec![0; length] }
    }

    /// Does one frame's share of the work. Returns the clip, once it is whole.
    pub fn work(&mut self) -> Result<Option<Clip>, Fault> {
        let mut samples_added = 0;
        while let Some(note) = self.notes_left.last() {
            let Some(clip) = self.clips.get(&note.sound.id()) else {
                // To synthesise a note is work enough for a frame.
                self.clips.insert(note.sound.id(), note.sound.clip(0)?);
                return Ok(None);
            };
            add_round(&mut self.mix, &clip.samples, samples_in(note.at));
            self.notes_left.pop();

            samples_added += clip.samples.len();
            if samples_added >= SAMPLES_PER_FRAME {
                return Ok(None);
            }
        }
        let samples = std::mem::take(&mut self.mix);
        Ok(Some(Clip { samples, channels: 1, rate: super::RATE }))
    }

    pub fn finish(mut self) -> Result<Clip, Fault> {
        loop {
            if let Some(clip) = self.work()? {
                return Ok(clip);
            }
        }
    }
}

/// Adds `samples` to the mix from `start`, and goes round to the beginning at the mix's end.
fn add_round(mix: &mut [i16], samples: &[i16], start: usize) {
    let mut index = start % mix.len();
    for &sample in samples {
        mix[index] = mix[index].saturating_add(sample);
        index += 1;
        if index == mix.len() {
            index = 0;
        }
    }
}
