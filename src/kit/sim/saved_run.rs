//! A run that was left part way. It holds the state itself, with its own level and tuning, so that
//! no later change to a rule or to the balance can alter what has been played.

use super::run::Snapshot;
use super::{Fault, Replay, Rules, Run, Stage, hash, json, json::NameOr};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::rc::Rc;

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Contents<R: Rules> {
    /// So that the recording can go on.
    replay: Replay<R>,
    /// The latest mark, if there is one, and then the present.
    snapshots: Vec<Snapshot<R>>,
}

/// Rules trust their own state, and would index out of it if it had been tampered with. So it is
/// sealed with a hash, of its keys and values and not of their layout.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct SavedRun {
    seal: String,
    contents: Value,
}

#[derive(Deserialize)]
struct Unchecked {
    seal: String,
    contents: Value,
}

impl TryFrom<Unchecked> for SavedRun {
    type Error = &'static str;

    fn try_from(Unchecked { seal, contents }: Unchecked) -> Result<Self, Self::Error> {
        let is_whole = seal == hash(&contents.to_string());
        is_whole
            .then_some(Self { seal, contents })
            .ok_or("the run has been changed since it was saved")
    }
}

impl SavedRun {
    pub fn of<R: Rules>(run: &Run<R>) -> Self {
        let snapshots = run.marks.last().cloned().into_iter().chain([run.snapshot()]).collect();
        let contents = Contents { replay: Replay::of(run, None), snapshots };
        // By way of text, in which an `f32` keeps its short spelling.
        let text = serde_json::to_string(&contents).expect("plain data serialises");
        let contents: Value = serde_json::from_str(&text).expect("and reads back");
        Self { seal: hash(&contents.to_string()), contents }
    }

    pub fn resume<R: Rules>(&self) -> Result<Run<R>, Fault> {
        let Contents::<R> { replay, mut snapshots } =
            json::parse(self.contents.to_string().as_bytes())?;
        let (NameOr::Inline(level), Some(tuning), Some(present)) =
            (replay.level, replay.tuning, snapshots.pop())
        else {
            return Err(Fault::new("the run lacks its level, its tuning or its state"));
        };
        let mut run = Run::new(Rc::new(Stage::new(level, tuning, replay.setup)?));
        (run.inputs, run.marks) = (replay.inputs, snapshots);
        run.restore(present);
        Ok(run)
    }
}
