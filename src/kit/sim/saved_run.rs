//! A run that was left part way. It holds the state itself, with its own level and tuning, so that
//! no later change to a rule or to the balance can alter what has been played.

use super::run::Snapshot;
use super::{Fault, Replay, Rules, Run, Stage, hash, json, json::NameOr};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::rc::Rc;

/// Rules trust their own state, and could panic on one that had been tampered with. So a saved run
/// is sealed with a hash of its keys and values, and is refused as it is read if they have changed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct SavedRun {
    seal: String,
    /// This is a [`RunSoFar`], kept as JSON so that one type can hold a run of any game.
    contents: Value,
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

impl TryFrom<Unchecked> for SavedRun {
    type Error = &'static str;

    fn try_from(run: Unchecked) -> Result<Self, Self::Error> {
        if run.seal != seal_of(&run.contents) {
            return Err("the run has been changed since it was saved");
        }
        Ok(Self { seal: run.seal, contents: run.contents })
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
        Self { seal: seal_of(&contents), contents }
    }

    /// Returns the run as it was when it was saved.
    pub fn resume<R: Rules>(&self) -> Result<Run<R>, Fault> {
        let text = self.contents.to_string();
        let RunSoFar::<R> { replay, mut snapshots } = json::parse(text.as_bytes())?;

        let incomplete = || Fault::new("the run lacks its level, its tuning or its state");
        let NameOr::Inline(level) = replay.level else { return Err(incomplete()) };
        let tuning = replay.tuning.ok_or_else(incomplete)?;
        let present = snapshots.pop().ok_or_else(incomplete)?;

        let stage = Stage::new(level, tuning, replay.setup)?;
        let mut run = Run::new(Rc::new(stage));
        run.inputs = replay.inputs;
        run.marks = snapshots;
        run.restore(present);
        Ok(run)
    }
}

/// A `Value` prints with sorted keys and no spaces, so the file's layout does not affect the seal.
fn seal_of(contents: &Value) -> String {
    hash(&contents.to_string())
}
