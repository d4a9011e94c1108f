//! One attempt at a level. People, bots and replays all play through this, and it records them.

use super::{Fault, MAX_TICKS, Outcome, Rules, Stage};
use serde::{Deserialize, Serialize};
use std::{cell::RefCell, rc::Rc};

/// A rewind keeps a checkpoint every this many ticks, so that the next rewind has little to replay.
const CHECKPOINT_TICKS: u32 = 120;

/// The number of ticks that had passed, and the input that came then. A replay's file holds these
/// same pairs, as `[tick, input]`.
pub type TimedInput<R> = (u32, <R as Rules>::Input);

pub struct Run<R: Rules> {
    pub stage: Rc<Stage<R>>,
    /// What has happened since the view last took these.
    pub events: Vec<R::Event>,
    /// If this is set, each input and tick is written to it before the rules see them. Should the
    /// rules panic, a crash report can then replay the run up to that very moment.
    pub log: Option<Rc<RefCell<Log<R>>>>,
    state: R::State,
    tick: u32,
    pub(super) inputs: Vec<TimedInput<R>>,
    /// The moments that a retry goes back to.
    pub(super) marks: Vec<Snapshot<R>>,
    /// The state at tick 0, at [`CHECKPOINT_TICKS`], at twice that, and so on. Only a rewind adds
    /// to these, so a game that never rewinds pays nothing.
    checkpoints: Vec<R::State>,
    /// The stage that the run began on, if it has since gone over to Easy.
    harder_stage: Option<Rc<Stage<R>>>,
    /// Where it did so.
    pub(super) easy_from: Option<RunPoint>,
}

/// A point in a run's recording: after so many ticks, and so many inputs.
#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct RunPoint {
    tick: u32,
    #[serde(rename = "inputs")]
    input_count: usize,
}

/// All that is needed to play a run again.
pub struct Log<R: Rules> {
    /// This is the stage that the run began on.
    pub stage: Rc<Stage<R>>,
    pub inputs: Vec<TimedInput<R>>,
    pub ticks: u32,
    pub easy_from: Option<RunPoint>,
}

/// A moment of a run, which it can go back to.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Snapshot<R: Rules> {
    tick: u32,
    #[serde(rename = "inputs")]
    input_count: usize,
    state: R::State,
}

// `#[derive(Clone)]` would demand that the rules can be cloned too.
impl<R: Rules> Clone for Snapshot<R> {
    fn clone(&self) -> Self {
        Self { tick: self.tick, input_count: self.input_count, state: self.state.clone() }
    }
}

impl<R: Rules> Run<R> {
    pub fn new(stage: Rc<Stage<R>>) -> Self {
        let state = stage.rules.start();
        let checkpoints = vec![state.clone()];
        Self {
            stage,
            events: Vec::new(),
            log: None,
            state,
            tick: 0,
            inputs: Vec::new(),
            marks: Vec::new(),
            checkpoints,
            harder_stage: None,
            easy_from: None,
        }
    }

    /// Returns the stage that the run began on.
    pub fn first_stage(&self) -> &Rc<Stage<R>> {
        self.harder_stage.as_ref().unwrap_or(&self.stage)
    }

    /// Returns all that is needed to play the run again as far as it has got.
    pub fn to_log(&self) -> Log<R> {
        Log {
            stage: self.first_stage().clone(),
            inputs: self.inputs.clone(),
            ticks: self.tick,
            easy_from: self.easy_from,
        }
    }

    pub(super) fn point(&self) -> RunPoint {
        RunPoint { tick: self.tick, input_count: self.inputs.len() }
    }

    pub fn rules(&self) -> &R {
        &self.stage.rules
    }

    pub fn state(&self) -> &R::State {
        &self.state
    }

    /// Returns how many ticks have passed.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// Returns each input so far, with the number of ticks that had passed before it.
    pub fn inputs(&self) -> &[TimedInput<R>] {
        &self.inputs
    }

    pub fn outcome(&self) -> Outcome {
        self.rules().outcome(&self.state)
    }

    pub fn is_over(&self) -> bool {
        self.outcome() != Outcome::Undecided || self.tick >= MAX_TICKS
    }

    /// Returns a hash of the state. Two runs with the same hash have played out the same.
    pub fn hash(&self) -> String {
        super::hash(&self.state)
    }

    /// Gives the rules an input, and records it. No time passes.
    pub fn apply(&mut self, input: R::Input) {
        if self.is_over() {
            return;
        }
        self.write_log(self.tick, Some(&input));
        self.stage.rules.apply(&mut self.state, &input, &mut self.events);
        self.inputs.push((self.tick, input));
    }

    /// Lets one tick pass.
    pub fn step(&mut self) {
        if self.is_over() {
            return;
        }
        self.write_log(self.tick + 1, None);
        self.stage.rules.step(&mut self.state, &mut self.events);
        self.tick += 1;
    }

    /// Makes the log say what the run will be once the coming input or tick has been played.
    fn write_log(&self, ticks: u32, coming_input: Option<&R::Input>) {
        let Some(log) = &self.log else { return };
        let mut log = log.borrow_mut();

        // The log is too long after a rewind, and too short if it was attached part way.
        log.inputs.truncate(self.inputs.len());
        let already_logged = log.inputs.len();
        log.inputs.extend_from_slice(&self.inputs[already_logged..]);

        if let Some(input) = coming_input {
            log.inputs.push((self.tick, input.clone()));
        }
        log.ticks = ticks;
        log.easy_from = self.easy_from;
    }

    /// Lets `act` decide before every tick, until the run is over or `limit` ticks have passed.
    pub fn play(&mut self, limit: u32, mut act: impl FnMut(&Self) -> Option<R::Input>) {
        while !self.is_over() && self.tick < limit {
            if let Some(input) = act(self) {
                self.apply(input);
            }
            self.step();
            self.events.clear();
        }
    }

    pub fn snapshot(&self) -> Snapshot<R> {
        Snapshot { tick: self.tick, input_count: self.inputs.len(), state: self.state.clone() }
    }

    /// Goes back to an earlier moment, and cuts the recording there.
    pub fn restore(&mut self, snapshot: Snapshot<R>) {
        self.inputs.truncate(snapshot.input_count);
        self.drop_checkpoints_after(snapshot.tick);
        self.tick = snapshot.tick;
        self.state = snapshot.state;

        // A run that has gone over to Easy stays on it, however far back it goes.
        if self.easy_from > Some(self.point()) {
            self.easy_from = Some(self.point());
        }
    }

    /// Plays on from the present state by the rules of Easy. The recording notes where that began.
    pub fn go_easy(&mut self) -> Result<(), Fault> {
        if self.easy_from.is_none() {
            let easy_stage = Rc::new(self.stage.on_easy()?);
            self.harder_stage = Some(std::mem::replace(&mut self.stage, easy_stage));
            self.easy_from = Some(self.point());
        }
        Ok(())
    }

    /// Makes this the moment that a retry goes back to.
    pub fn mark(&mut self) {
        self.marks.push(self.snapshot());
    }

    /// Returns the state that a retry would go back to.
    pub fn marked_state(&self) -> Option<&R::State> {
        self.marks.last().map(|mark| &mark.state)
    }

    pub fn mark_count(&self) -> usize {
        self.marks.len()
    }

    pub fn can_retry(&self) -> bool {
        !self.marks.is_empty()
    }

    /// Goes back to the latest mark. That is used up, so a second retry goes back to the one before.
    pub fn retry(&mut self) {
        if let Some(mark) = self.marks.pop() {
            self.restore(mark);
            self.events.clear();
        }
    }

    /// Returns the run as a retry would leave it, and leaves this one alone.
    pub fn after_retry(&self) -> Self {
        let mut run = Self {
            state: self.state.clone(),
            tick: self.tick,
            inputs: self.inputs.clone(),
            marks: self.marks.clone(),
            harder_stage: self.harder_stage.clone(),
            easy_from: self.easy_from,
            ..Self::new(self.stage.clone())
        };
        run.retry();
        run
    }

    /// Goes back by `ticks` and cuts the recording there, as if the rest had never been played.
    pub fn rewind(&mut self, ticks: u32) {
        let goal = self.tick.saturating_sub(ticks);

        // Rules cannot run backwards, so the run restarts from the last checkpoint before the goal.
        self.drop_checkpoints_after(goal);
        let latest = self.checkpoints.len() - 1;
        self.tick = latest as u32 * CHECKPOINT_TICKS;
        self.state = self.checkpoints[latest].clone();

        let kept = self.inputs.partition_point(|(tick, _)| *tick < self.tick);
        let later_inputs = self.inputs.split_off(kept);
        self.play_again(later_inputs, goal);
        self.events.clear();
    }

    /// Plays recorded inputs up to the tick `goal`, and keeps checkpoints on the way.
    fn play_again(&mut self, inputs: Vec<TimedInput<R>>, goal: u32) {
        let mut inputs = inputs.into_iter().peekable();
        for tick in self.tick..goal {
            while let Some((_, input)) = inputs.next_if(|(due, _)| *due == tick) {
                self.apply(input);
            }
            self.step();
            if self.tick.is_multiple_of(CHECKPOINT_TICKS) {
                self.checkpoints.push(self.state.clone());
            }
        }
    }

    fn drop_checkpoints_after(&mut self, tick: u32) {
        let last_kept = (tick / CHECKPOINT_TICKS) as usize;
        self.checkpoints.truncate(last_kept + 1);
    }
}
