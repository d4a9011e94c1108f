//! Holds the wheel to the pace of a finger on a real one.
//!
//! Some systems report a trackpad's stroke, and the glide that follows it, as scores of whole notches.

const MOST_AT_ONCE: f32 = 3.0;
const MOST_PER_SECOND: f32 = 10.0;

#[derive(Default)]
pub struct WheelLimit {
    /// This many notches have been let through lately. It drains away with time.
    recent: f32,
}

impl WheelLimit {
    pub fn pass_time(&mut self, seconds: f32) {
        self.recent = (self.recent - MOST_PER_SECOND * seconds).max(0.0);
    }

    /// Returns as many of the notches as may count.
    pub fn admit(&mut self, notches: f32) -> f32 {
        let room = (MOST_AT_ONCE - self.recent).max(0.0);
        let admitted = notches.clamp(-room, room);
        self.recent += admitted.abs();
        admitted
    }
}
