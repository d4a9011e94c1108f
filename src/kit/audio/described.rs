//! Reads the sounds that are described in `assets/sounds.json` and in each game's own
//! `sounds.json`. `docs/sounds-and-icons.md` shows how to write one.

use super::synth::{REST, USUAL_GAIN, Voice, Wave};
use crate::kit::assets;
use crate::kit::named::Description;
use crate::kit::sim::{Fault, in_range, json::data_file};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

const USUAL_STEP_SECONDS: f32 = 0.1;
const PITCHES: RangeInclusive<f32> = 10.0..=20_000.0;
const MOST_GAIN: f32 = 2.0;

// A sound is made in the frame that first plays it. These limits keep that frame short.
const MOST_VOICES: usize = 16;
const MOST_NOTES: usize = 32;
const LONGEST_SECONDS: f32 = 10.0;
const LONGEST_STEP_SECONDS: f32 = 1.0;
const MOST_SECONDS_OF_ALL_NOTES: f32 = 60.0;

data_file! {
    /// Sound effects, each under the name that `Sound::named` is given.
    pub struct SoundsFile {
        /// Each sound is a list of up to 16 voices, which are added up.
        sounds: BTreeMap<String, Vec<VoiceKeys>>,
    }
}

/// A wave that dies away as it plays.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct VoiceKeys {
    wave: Wave,
    /// The pitch at the start, from 10 to 20,000 hertz. For noise it is the cut-off of a filter.
    pitch: f32,
    /// The pitch that it slides to. By default it does not slide.
    to: Option<f32>,
    /// How long it lasts, up to 10 seconds.
    seconds: f32,
    /// How loud it is, from 0 to 2, where 1 is full volume. The default is 0.3.
    gain: Option<f32>,
    /// The seconds that it waits before it begins, up to 10. The default is 0.
    after: Option<f32>,
    /// Plays the voice once for each of up to 32 letters. `a` is its own pitch, `b` is a semitone
    /// higher and so on, and a dot is a rest.
    notes: Option<String>,
    /// The seconds from one of the `notes` to the next, up to 1. The default is 0.1.
    step: Option<f32>,
}

impl SoundsFile {
    /// Finds what is wrong with the file, even in a sound that is not in use just now.
    pub fn check(path: &str) -> Result<(), Fault> {
        Self::read(path)?;
        Ok(())
    }

    fn read(path: &str) -> Result<Self, Fault> {
        let file: Self = assets::json(path)?;
        for (name, voices) in &file.sounds {
            check_sound(name, voices).map_err(|fault| fault.within(path))?;
        }
        Ok(file)
    }
}

/// Returns the voices of the sound with this name, as its file now describes them.
pub(super) fn voices(name: &'static str) -> Result<Vec<Voice>, Fault> {
    let description = Description::of(name, "sounds.json");
    let file = SoundsFile::read(&description.path)?;
    let sound = description.look_up(&file.sounds)?;
    Ok(sound.iter().flat_map(VoiceKeys::voice_for_each_note).collect())
}

fn check_sound(name: &str, voices: &[VoiceKeys]) -> Result<(), Fault> {
    let place = format!("sounds.{name}");
    in_range(&place, "the number of voices", voices.len(), 0..=MOST_VOICES)?;

    let mut seconds = 0.0;
    for (index, voice) in voices.iter().enumerate() {
        voice.check(&format!("{place}[{index}]"))?;
        seconds += voice.seconds * voice.notes().len() as f32;
    }
    in_range(&place, "the sum of its notes' seconds", seconds, 0.0..=MOST_SECONDS_OF_ALL_NOTES)
}

impl VoiceKeys {
    fn check(&self, place: &str) -> Result<(), Fault> {
        in_range(place, "`pitch`", self.pitch, PITCHES)?;
        in_range(place, "`to`", self.end_pitch(), PITCHES)?;
        in_range(place, "`seconds`", self.seconds, 0.0..=LONGEST_SECONDS)?;
        in_range(place, "`gain`", self.gain(), 0.0..=MOST_GAIN)?;
        in_range(place, "`after`", self.delay(), 0.0..=LONGEST_SECONDS)?;
        in_range(place, "`step`", self.step(), 0.0..=LONGEST_STEP_SECONDS)?;

        let notes = self.notes();
        if !notes.iter().all(|&letter| letter.is_ascii_lowercase() || letter == REST) {
            return Err(Fault::at(place, "`notes` may hold only the letters a to z, and dots"));
        }
        in_range(place, "the number of `notes`", notes.len(), 1..=MOST_NOTES)
    }

    fn voice_for_each_note(&self) -> Vec<Voice> {
        let voice = Voice::new(self.wave, self.pitch, self.end_pitch(), self.seconds)
            .gain(self.gain())
            .after(self.delay());
        let notes = self.notes().iter().enumerate();
        notes.map(|(index, &letter)| voice.for_letter(letter, self.step() * index as f32)).collect()
    }

    fn end_pitch(&self) -> f32 {
        self.to.unwrap_or(self.pitch)
    }

    fn gain(&self) -> f32 {
        self.gain.unwrap_or(USUAL_GAIN)
    }

    fn delay(&self) -> f32 {
        self.after.unwrap_or(0.0)
    }

    fn step(&self) -> f32 {
        self.step.unwrap_or(USUAL_STEP_SECONDS)
    }

    /// A voice with no `notes` is played once, at its own pitch.
    fn notes(&self) -> &[u8] {
        self.notes.as_deref().unwrap_or("a").as_bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::audio::Sound;
    use crate::kit::named::names_passed_to;
    use serde_json::{Value, json};

    /// Each test uses a folder of its own, since they all run at once.
    fn save_beep(path: &'static str, voices: Value) {
        let file = json!({ "sounds": { "beep": voices } }).to_string();
        assets::swap(path, Some(file.leak().as_bytes()));
    }

    #[test]
    fn every_sound_that_the_code_names_is_described() {
        // The interface's own sounds are named by `build.rs`, unless `app.json` has files for them.
        let mut names = vec!["tick", "press", "leave", "refuse", "win", "lose"];
        names.extend(names_passed_to("Sound::named"));
        for name in names {
            if let Err(fault) = voices(name) {
                panic!("{fault}");
            }
        }
    }

    #[test]
    fn an_edited_file_is_heard_and_sounds_as_the_same_voices_do_in_code() {
        const BELL: Sound = Sound::new("bell", &[Voice::bell(440.0, 0.2)]);
        const TUNE: Sound = Sound::new(
            "tune",
            &Voice::buzz(200.0, 90.0, 0.1).gain(0.5).after(0.2).bar(b"a.m", 0.3),
        );
        let path = "assets/edited/sounds.json";
        let beep = Sound::named("edited/beep");

        save_beep(path, json!([{ "wave": "bell", "pitch": 440, "seconds": 0.2 }]));
        assert!(beep.clip(0).unwrap().samples == BELL.clip(0).unwrap().samples);

        let tune = json!({
            "wave": "buzz", "pitch": 200, "to": 90, "seconds": 0.1,
            "gain": 0.5, "after": 0.2, "notes": "a.m", "step": 0.3,
        });
        save_beep(path, json!([tune]));
        assert!(beep.clip(0).unwrap().samples == TUNE.clip(0).unwrap().samples);
    }

    #[test]
    fn a_missing_sound_is_named_with_its_file() {
        let fault = Sound::named("mew").clip(0).err().unwrap().to_string();
        assert_eq!(fault, "assets/sounds.json: the code asks for \"mew\", which is missing");
    }

    #[test]
    fn an_absurd_value_is_refused_by_its_key() {
        let path = "assets/absurd/sounds.json";
        for (key, value) in [
            ("pitch", json!(0)),
            ("to", json!(-5)),
            ("seconds", json!(1e30)),
            ("gain", json!(99)),
            ("after", json!(-1)),
            ("step", json!(1e9)),
            ("notes", json!("C#")),
            ("notes", json!("a".repeat(1000))),
            ("wave", json!("square")),
            ("volume", json!(1)),
        ] {
            let mut voice = json!({ "wave": "tone", "pitch": 440, "seconds": 0.2 });
            voice[key] = value;
            save_beep(path, json!([voice]));

            let fault = SoundsFile::read(path).err().expect(key);
            let message = fault.to_string();
            assert!(fault.is_within(path), "{message}");
            assert!(message.contains("sounds.beep[0]") && message.contains(key), "{message}");
        }
    }

    #[test]
    fn a_sound_that_would_take_long_to_make_is_refused() {
        let path = "assets/slow/sounds.json";
        let voice = json!({ "wave": "noise", "pitch": 440, "seconds": 10, "notes": "zzzzzz" });
        save_beep(path, json!([voice]));
        let longest = Sound::named("slow/beep").clip(0).unwrap().samples;
        assert!(longest.len() > 10 * super::super::RATE as usize);

        save_beep(path, json!([voice, voice]));
        assert!(SoundsFile::read(path).is_err());
    }
}
