//! A run that was left part way. It holds the state itself, with its own level and tuning, so that
//! no later change to a rule or to the balance can alter what has been played.

use super::run::{RunPoint, Snapshot};
use super::{Fault, Replay, Rules, Run, Stage, hash, json, json::NameOr, named_paths};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::path::PathBuf;
use std::rc::Rc;

const CHANGED: &str = "the run has been changed since it was saved";

/// Rules trust their own state, and could panic on one that had been tampered with. So a saved run
/// is sealed with a hash of its keys and values, and is refused as it is read if they have changed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct SavedRun {
    seal: String,
    /// This is a [`RunSoFar`], kept as JSON so that one type can hold a run of any game.
    contents: Value,
    #[serde(skip)]
    level_file: Option<LevelFile>,
}

/// The file that a run's level was read from, which says where the files that it names are.
#[derive(Clone, PartialEq)]
struct LevelFile {
    folder: PathBuf,
    bytes: Vec<u8>,
}

/// A saved run as it comes from a file, before its seal has been checked.
#[derive(Deserialize)]
struct Unchecked {
    seal: String,
    contents: Value,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct RunSoFar<R: Rules> {
    /// The inputs are kept so that the recording can go on when the run does.
    replay: Replay<R>,
    /// The last is the present. Before it comes the moment that a retry goes back to, if any.
    snapshots: Vec<Snapshot<R>>,
}

/// The parts of a [`RunSoFar`] that are enough to play it again. The states are left unread.
#[derive(Deserialize)]
struct RunWithoutStates {
    replay: Value,
    snapshots: Vec<RunPoint>,
}

impl TryFrom<Unchecked> for SavedRun {
    type Error = &'static str;

    fn try_from(run: Unchecked) -> Result<Self, Self::Error> {
        if run.seal != seal_of(&run.contents) {
            return Err(CHANGED);
        }
        Ok(Self { seal: run.seal, contents: run.contents, level_file: None })
    }
}

impl SavedRun {
    pub fn of<R: Rules>(run: &Run<R>) -> Self {
        let mut snapshots = Vec::new();
        if let Some(mark) = run.marks.last() {
            snapshots.push(mark.clone());
        }
        snapshots.push(run.snapshot());
        let so_far = RunSoFar { replay: Replay::of(run, None), snapshots };

        // Going by way of text keeps an `f32` short: `to_value` would turn 0.1 into 0.10000000149.
        let text = serde_json::to_string(&so_far).expect("plain data serialises");
        let contents = serde_json::from_str(&text).expect("serde reads what it has written");
        Self { seal: seal_of(&contents), contents, level_file: None }
    }

    /// Returns a copy that knows the bytes of its level's file, and any folder that holds it. A run
    /// keeps no path of the computer, so it needs these to find the files that its level names.
    pub fn of_level(&self, bytes: &[u8], folder: Option<PathBuf>) -> Self {
        let level_file = folder.map(|folder| LevelFile { folder, bytes: bytes.to_vec() });
        Self { level_file, ..self.clone() }
    }

    /// Returns the run as it was when it was saved.
    pub fn resume<R: Rules>(&self) -> Result<Run<R>, Fault> {
        let text = self.contents.to_string();
        let RunSoFar::<R> { replay, mut snapshots } = json::parse(text.as_bytes())?;
        let present = snapshots.pop().ok_or(Fault::new("the run lacks its state"))?;

        let mut run = start_of(&replay, self.level_file.as_ref())?;
        if replay.easy_from.is_some() {
            run.go_easy()?;
        }
        run.easy_from = replay.easy_from;
        run.inputs = replay.inputs;
        run.marks = snapshots;
        run.restore(present);
        Ok(run)
    }

    /// Reads a run that has come from outside. A tool that tidies JSON may have written `20.0` as
    /// `20`, or rounded a long number, and so broken the seal. Such a run is played again from its
    /// inputs, for as long as `has_time` allows, and is good if it ends as it says that it did.
    pub fn recover<R: Rules>(file: &Value, has_time: &dyn Fn() -> bool) -> Result<Self, Fault> {
        if let Ok(sealed) = Self::deserialize(file) {
            sealed.resume::<R>()?;
            return Ok(sealed);
        }

        let outline: RunWithoutStates = json::parse(file["contents"].to_string().as_bytes())?;
        let replay = Replay::<R>::parse(outline.replay.to_string().as_bytes())?;
        let mut playback = replay.playback();
        if let [mark, _present] = outline.snapshots[..] {
            playback.mark_at = Some(mark);
        }

        let mut run = start_of(&replay, None)?;
        while playback.step(&mut run) {
            run.events.clear();
            if !has_time() {
                return Err(Fault::new("the run is too long to be played again"));
            }
        }
        playback.finish(&mut run);

        if run.is_over() || replay.hash != Some(run.hash()) {
            return Err(Fault::new(CHANGED));
        }
        Ok(Self::of(&run))
    }

    /// Returns a text that tells this run, as it now stands, from any other.
    pub fn seal(&self) -> &str {
        &self.seal
    }

    /// Returns the replay of the run so far, which carries its level.
    pub fn replay(&self) -> &Value {
        &self.contents["replay"]
    }
}

/// Starts a run on the level and the tuning that a replay carries.
fn start_of<R: Rules>(replay: &Replay<R>, file: Option<&LevelFile>) -> Result<Run<R>, Fault> {
    let (NameOr::Inline(level), Some(tuning)) = (&replay.level, &replay.tuning) else {
        return Err(Fault::new("the run lacks its level or its tuning"));
    };
    let mut level = level.clone();
    let mut written = None;
    if let Some(LevelFile { folder, bytes }) = file {
        named_paths::restore::<R>(&mut level, json::parse(bytes)?);
        written = Some(level.clone());
        R::place(&mut level, folder);
    }

    let stage = Stage::new(level, tuning.clone(), replay.setup.clone())?;
    Ok(Run::new(Rc::new(stage.written_as(written))))
}

/// A `Value` prints with sorted keys and no spaces, so the file's layout does not affect the seal.
fn seal_of(contents: &Value) -> String {
    hash(&contents.to_string())
}
