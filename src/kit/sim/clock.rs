//! Turns frames of any length into whole ticks.

use super::DT;

/// A longer frame counts as this many seconds, so that a stall is not followed by a burst of play.
const LONGEST_FRAME: f32 = 0.1;

#[derive(Default)]
pub struct Clock {
    /// The part of a tick that has passed and not been stepped.
    owed: f32,
}

impl Clock {
    /// Returns the seconds that a frame counts for, which are fewer than it took if it stalled.
    pub fn limit(seconds: f32) -> f32 {
        seconds.clamp(0.0, LONGEST_FRAME)
    }

    /// Returns how many ticks are due after a frame of `seconds`, at `speed` times real time.
    pub fn advance(&mut self, seconds: f32, speed: f32) -> u32 {
        self.owed += Self::limit(seconds) * speed / DT;
        let ticks = self.owed.floor();
        self.owed -= ticks;
        ticks as u32
    }

    /// Returns how far the picture should be from the previous tick to the latest, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.owed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_frame_rate_and_speed_gives_sixty_ticks_a_game_second() {
        for rate in [30, 60, 144] {
            for speed in [1, 2, 4] {
                let mut clock = Clock::default();
                let mut ticks = 0;
                for _ in 0..rate * 10 {
                    ticks += clock.advance(1.0 / rate as f32, speed as f32);
                }
                assert!(ticks.abs_diff(600 * speed) <= 1, "{ticks} at {rate} Hz, {speed}×");
            }
        }
    }

    #[test]
    fn a_ten_minute_frame_brings_no_burst() {
        let mut clock = Clock::default();
        assert!(clock.advance(600.0, 1.0) <= 6);
        assert!(clock.advance(DT, 1.0) <= 1);
    }
}
