//! One attempt at a level. People, bots and replays all play through this, and it records them.

use super::{MAX_TICKS, Outcome, Rules, Stage};
use serde::{Deserialize, Serialize};
use std::{cell::RefCell, rc::Rc};

/// Ticks between the snapshots that a rewind restarts from.
const SNAPSHOT_TICKS: u32 = 120;

pub struct Run<R: Rules> {
    pub stage: Rc<Stage<R>>,
    /// What has happened since the view last took these.
    pub events: Vec<R::Event>,
    /// If there is one, it is written before the rules are asked, and so outlives their panic.
    pub log: Option<Rc<RefCell<Log<R>>>>,
    state: R::State,
    tick: u32,
    pub(super) inputs: Vec<(u32, R::Input)>,
    /// The moments that a retry goes back to.
    pub(super) marks: Vec<Snapshot<R>>,
    /// Only rewinds add to these, so a game that never rewinds pays nothing.
    snapshots: Vec<R::State>,
}

/// All that is needed to play a run again.
pub struct Log<R: Rules> {
    pub stage: Rc<Stage<R>>,
    pub inputs: Vec<(u32, R::Input)>,
    pub ticks: u32,
}

/// A moment of a run, which it can go back to.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Snapshot<R: Rules> {
    tick: u32,
    /// How many inputs there had been.
    inputs: usize,
    state: R::State,
}

impl<R: Rules> Clone for Snapshot<R> {
    fn clone(&self) -> Self {
        Self { tick: self.tick, inputs: self.inputs, state: self.state.clone() }
    }
}

impl<R: Rules> Run<R> {
    pub fn new(stage: Rc<Stage<R>>) -> Self {
        let state = stage.rules.start();
        let snapshots = vec![state.clone()];
        Self {
            stage,
            events: Vec::new(),
            log: None,
            state,
            tick: 0,
            inputs: Vec::new(),
            marks: Vec::new(),
            snapshots,
        }
    }

    pub fn rules(&self) -> &R {
        &self.stage.rules
    }

    pub fn state(&self) -> &R::State {
        &self.state
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// Each input so far, with the number of ticks that had passed before it.
    pub fn inputs(&self) -> &[(u32, R::Input)] {
        &self.inputs
    }

    pub fn outcome(&self) -> Outcome {
        self.rules().outcome(&self.state)
    }

    pub fn is_over(&self) -> bool {
        self.outcome() != Outcome::Undecided || self.tick >= MAX_TICKS
    }

    pub fn hash(&self) -> String {
        super::hash(&self.state)
    }

    pub fn apply(&mut self, input: R::Input) {
        if !self.is_over() {
            self.write_log(self.tick, Some(&input));
            self.stage.rules.apply(&mut self.state, &input, &mut self.events);
            self.inputs.push((self.tick, input));
        }
    }

    pub fn step(&mut self) {
        if !self.is_over() {
            self.write_log(self.tick + 1, None);
            self.stage.rules.step(&mut self.state, &mut self.events);
            self.tick += 1;
        }
    }

    fn write_log(&self, ticks: u32, input: Option<&R::Input>) {
        let Some(mut log) = self.log.as_ref().map(|log| log.borrow_mut()) else { return };
        let kept = log.inputs.len().min(self.inputs.len());
        log.inputs.truncate(kept);
        log.inputs.extend_from_slice(&self.inputs[kept..]);
        log.inputs.extend(input.map(|input| (self.tick, input.clone())));
        log.ticks = ticks;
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
        Snapshot { tick: self.tick, inputs: self.inputs.len(), state: self.state.clone() }
    }

    /// Goes back to an earlier moment, and cuts the recording there.
    pub fn restore(&mut self, snapshot: Snapshot<R>) {
        self.inputs.truncate(snapshot.inputs);
        self.snapshots.truncate((snapshot.tick / SNAPSHOT_TICKS) as usize + 1);
        (self.tick, self.state) = (snapshot.tick, snapshot.state);
    }

    /// Makes this the moment that a retry goes back to.
    pub fn mark(&mut self) {
        self.marks.push(self.snapshot());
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

    /// Goes back by `ticks` and cuts the recording there, as if the rest had never been played.
    pub fn rewind(&mut self, ticks: u32) {
        let goal = self.tick.saturating_sub(ticks);
        self.snapshots.truncate((goal / SNAPSHOT_TICKS) as usize + 1);
        self.tick = (self.snapshots.len() as u32 - 1) * SNAPSHOT_TICKS;
        self.state = self.snapshots[self.snapshots.len() - 1].clone();

        let kept = self.inputs.partition_point(|(tick, _)| *tick < self.tick);
        let mut again = self.inputs.split_off(kept).into_iter().peekable();
        for tick in self.tick..goal {
            while let Some((_, input)) = again.next_if(|(due, _)| *due == tick) {
                self.apply(input);
            }
            self.step();
            if self.tick.is_multiple_of(SNAPSHOT_TICKS) {
                self.snapshots.push(self.state.clone());
            }
        }
        self.events.clear();
    }
}
