//! Lets the player take back what was built or sold since the last wave.

use crate::games::neon::sim::{Defence, Event, Input};
use crate::kit::sim::{Run, Snapshot};

/// About this many changes can be undone. Older ones are forgotten.
const MAX_UNDOS: usize = 100;

#[derive(Default)]
pub struct UndoStack {
    /// These hold the run as it was before each change. The latest is at the end.
    snapshots: Vec<Snapshot<Defence>>,
    /// While this is true, a further input is part of the same change, as in one drag of a wall.
    is_change_open: bool,
}

impl UndoStack {
    pub fn is_empty(&self) -> bool {
        self.snapshots.is_empty()
    }

    pub fn clear(&mut self) {
        self.snapshots.clear();
    }

    /// Makes the next input start a change of its own.
    pub fn end_change(&mut self) {
        self.is_change_open = false;
    }

    /// Applies an input. If it is between waves and is not refused, it can then be undone.
    pub fn apply(&mut self, run: &mut Run<Defence>, input: Input) {
        let starts_change = !run.state().in_wave() && !self.is_change_open;
        let before = if starts_change { Some(run.snapshot()) } else { None };

        run.apply(input);
        if matches!(run.events.last(), Some(Event::Refused(_))) {
            return;
        }

        if self.snapshots.len() > MAX_UNDOS {
            self.snapshots.remove(0);
        }
        if let Some(before) = before {
            self.snapshots.push(before);
        }
        self.is_change_open = true;
    }

    /// Takes back the latest change, if there is one.
    pub fn undo(&mut self, run: &mut Run<Defence>) {
        if let Some(before) = self.snapshots.pop() {
            run.restore(before);
        }
    }
}
