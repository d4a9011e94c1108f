//! Time catches for a moment at a kill, and slows through a roll that has been earned.

use crate::games::outpost::sim::{State, Tactic};

/// A kill holds time at this speed, for this many real seconds.
const HIT_STOP_SPEED: f32 = 0.05;
const HIT_STOP_SECONDS: f32 = 0.07;
const EARNED_ROLL_SPEED: f32 = 0.55;

#[derive(Default)]
pub struct Drama {
    /// This many enemies had fallen by the last frame.
    fallen: Option<usize>,
    stop_seconds_left: f32,
}

impl Drama {
    /// Returns how fast time is to run in a frame of so many seconds.
    pub fn speed(&mut self, state: &State, seconds: f32) -> f32 {
        let enemies = state.enemies.iter().flatten();
        let fallen = enemies.filter(|enemy| enemy.tactic == Tactic::Dead).count();
        self.stop_seconds_left -= seconds;
        if self.fallen.replace(fallen).is_some_and(|before| fallen > before) {
            self.stop_seconds_left = HIT_STOP_SECONDS;
        }

        if self.stop_seconds_left > 0.0 {
            HIT_STOP_SPEED
        } else if state.soldier.is_in_earned_roll() {
            EARNED_ROLL_SPEED
        } else {
            1.0
        }
    }
}
