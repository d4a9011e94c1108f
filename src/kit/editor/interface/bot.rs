//! A bot that tries the level a little in each frame, so that the editor stays lively meanwhile.

use crate::kit::background::{Background, Gauge};
use crate::kit::editor::draft::{BotRun, Draft};

/// The bot gets about this many seconds of each frame.
const SECONDS_PER_FRAME: f64 = 0.025;

pub struct WorkingBot {
    attempt: Background<BotRun>,
}

impl WorkingBot {
    /// Returns `None` if the level has a fault.
    pub fn start(draft: &dyn Draft) -> Option<Self> {
        let gauge = Gauge::default();
        let attempt = draft.attempt(gauge.writer())?;
        Some(Self { attempt: Background::new(attempt, gauge) })
    }

    /// Works for this frame's share of time, and returns the run if it is finished.
    pub fn think(&mut self) -> Option<BotRun> {
        self.attempt.work_for(SECONDS_PER_FRAME)
    }

    pub fn percent_done(&self) -> u32 {
        self.attempt.percent_done()
    }
}
