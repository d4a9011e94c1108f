//! A bot that tries the level a little in each frame, so that the editor stays lively meanwhile.

use crate::kit::editor::draft::{BotAttempt, BotRun, Draft};
use crate::kit::sim::resume;
use macroquad::time::get_time;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

/// The bot gets about this many seconds of each frame.
const SECONDS_PER_FRAME: f64 = 0.025;

pub struct WorkingBot {
    attempt: BotAttempt,
    /// The attempt holds the other end of this, and writes to it as it goes.
    percent_done: Arc<AtomicU32>,
}

impl WorkingBot {
    /// Returns `None` if the level has a fault.
    pub fn start(draft: &dyn Draft) -> Option<Self> {
        let percent_done = Arc::new(AtomicU32::new(0));
        let shared = Arc::clone(&percent_done);
        let progress = move |share: f32| shared.store((100.0 * share) as u32, Ordering::Relaxed);
        let attempt = draft.attempt(Box::new(progress))?;
        Some(Self { attempt, percent_done })
    }

    /// Works for this frame's share of time, and returns the run if it is finished.
    pub fn think(&mut self) -> Option<BotRun> {
        let start = get_time();
        loop {
            if let Some(run) = resume(self.attempt.as_mut()) {
                return Some(run);
            }
            if get_time() - start > SECONDS_PER_FRAME {
                return None;
            }
        }
    }

    pub fn percent_done(&self) -> u32 {
        self.percent_done.load(Ordering::Relaxed)
    }
}
