//! The friend's run in a challenge, which is played through the rules a little in each frame.

use super::table::GameRef;
use crate::kit::background::Background;
use crate::kit::game::{Achievement, Source, Terms};
use crate::kit::sim::Fault;

/// This much of a frame may go to playing the run through.
const SECONDS_OF_WORK: f64 = 0.012;

pub struct Rival {
    pub terms: Terms,
    /// This is known once the work is done.
    pub achievement: Option<Achievement>,
    work: Background<Achievement>,
}

impl Rival {
    pub fn new(game: GameRef, challenge: &Source) -> Result<Self, Fault> {
        let (terms, work) = game.read_challenge(challenge)?;
        Ok(Self { terms, achievement: None, work })
    }

    /// Does a frame's share of the work.
    pub fn check(&mut self) {
        if self.achievement.is_none() {
            self.achievement = self.work.work_for(SECONDS_OF_WORK);
        }
    }

    /// Does all of the work that is left, for a screenshot.
    pub fn finish_checking(&mut self) {
        while self.achievement.is_none() {
            self.achievement = self.work.step();
        }
    }

    /// Returns what to show while the work goes on.
    pub fn progress(&self) -> String {
        format!("Checking… {}%", self.work.percent_done())
    }
}
