//! The quality setting decides how many pixels a scene is drawn with. The interface is always drawn
//! with all of the window's.

use super::MAX_SIDE;
use glam::UVec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// The [`Governor`] picks a resolution that keeps the frame rate up.
    #[default]
    Auto,
    Low,
    Medium,
    High,
    /// The scene is drawn with four samples to a pixel, which smooths every edge.
    Ultra,
}

impl Quality {
    /// Each quality with the name that the command line knows it by.
    pub const NAMED: [(&str, Self); 5] = [
        ("auto", Self::Auto),
        ("low", Self::Low),
        ("medium", Self::Medium),
        ("high", Self::High),
        ("ultra", Self::Ultra),
    ];

    /// Returns the scene's width, as a share of the window's.
    pub fn resolution(self, governor: &Governor) -> f32 {
        match self {
            Self::Auto => STEPS[governor.step],
            Self::Low => 0.5,
            Self::Medium => 0.75,
            Self::High => 1.0,
            Self::Ultra => STEPS[ULTRA],
        }
    }
}

/// The resolutions that the governor chooses among, from the finest to the coarsest.
const STEPS: [f32; 5] = [2.0, 1.0, 0.75, 0.6, 0.5];
/// These are indices in [`STEPS`]. The governor starts at the second.
const ULTRA: usize = 0;
const FULL: usize = 1;
/// Frames are judged in batches, by their median, so that one stall counts for nothing. A batch
/// has at least this many seconds and this many frames.
const BATCH_SECONDS: f32 = 1.0;
const BATCH_FRAMES: usize = 5;
/// A frame is slow once it takes more than this many times as long as it should.
const SLACK: f32 = 1.2;
/// A finer step is first tried after this many seconds of good frames.
const PATIENCE: f32 = 10.0;
/// Each try that fails makes the next wait this many times as long.
const BACK_OFF: f32 = 8.0;
/// Two frame times count as the same if they differ by less than this share.
const NO_DIFFERENCE: f32 = 0.1;

/// The governor lowers the resolution while frames are slow, and raises it while they are quick.
///
/// Vsync hides how much time a good frame has to spare, so the only way back up is to try a finer
/// step. After each failure it waits much longer, so that the picture does not keep changing.
pub struct Governor {
    /// The index in [`STEPS`] of the resolution that is in use.
    step: usize,
    window_size: UVec2,
    /// The seconds that each frame of the current batch took.
    batch: Vec<f32>,
    /// The seconds since a batch was slow, or since a finer step was tried.
    good_seconds: f32,
    /// This is true if the last change of step was a try at a finer one.
    is_trying_finer: bool,
    failed_tries: i32,
    /// Ultra is a luxury, so once it has been too slow it is not tried again in a window of this size.
    has_ultra_failed: bool,
    /// The seconds that a frame took when the full resolution was last given up.
    frame_at_full: f32,
    /// A frame takes this many seconds at any resolution, because the display or the processor is
    /// slow. It is 0 until that has been found.
    unavoidable_frame: f32,
}

impl Default for Governor {
    fn default() -> Self {
        Self {
            step: FULL,
            window_size: UVec2::ZERO,
            batch: Vec::new(),
            good_seconds: 0.0,
            is_trying_finer: false,
            failed_tries: 0,
            has_ultra_failed: false,
            frame_at_full: 0.0,
            unavoidable_frame: 0.0,
        }
    }
}

impl Governor {
    /// Call this after each frame, with the `seconds` that it took, and the `goal` that it had.
    pub fn observe(&mut self, seconds: f32, goal: f32, window_size: UVec2) {
        if self.window_size != window_size {
            // What was learnt at another size no longer holds.
            *self = Self { step: self.step.max(FULL), window_size, ..Self::default() };
        }

        self.batch.push(seconds);
        let batch_seconds: f32 = self.batch.iter().sum();
        if batch_seconds < BATCH_SECONDS || self.batch.len() < BATCH_FRAMES {
            return;
        }
        self.batch.sort_by(f32::total_cmp);
        let median = self.batch[self.batch.len() / 2];
        self.batch.clear();

        if median <= goal.max(self.unavoidable_frame) * SLACK {
            self.after_good_batch(median, goal, batch_seconds);
        } else {
            self.after_slow_batch(median);
        }
    }

    /// Tries the next finer step, once frames have been good for long enough.
    fn after_good_batch(&mut self, median: f32, goal: f32, batch_seconds: f32) {
        self.unavoidable_frame = self.unavoidable_frame.min(median);
        self.good_seconds += batch_seconds;

        let wait = PATIENCE * BACK_OFF.powi(self.failed_tries);
        if self.step > self.finest_step(median, goal) && self.good_seconds >= wait {
            self.step -= 1;
            self.good_seconds = 0.0;
            self.is_trying_finer = true;
        }
    }

    /// Ultra is for a device that is meeting its goal. A window that is too large for it has pixels
    /// so small that their steps hardly show.
    fn finest_step(&self, median: f32, goal: f32) -> usize {
        let fits = self.window_size.max_element() as f32 * STEPS[ULTRA] <= MAX_SIDE as f32;
        let is_quick = median <= goal * SLACK;
        if fits && is_quick && !self.has_ultra_failed { ULTRA } else { FULL }
    }

    /// Goes to the next coarser step, unless fewer pixels have turned out not to help.
    fn after_slow_batch(&mut self, median: f32) {
        self.good_seconds = 0.0;
        if self.is_trying_finer {
            self.is_trying_finer = false;
            self.failed_tries += 1;
        }
        match self.step {
            ULTRA => self.has_ultra_failed = true,
            FULL => self.frame_at_full = median,
            _ => {}
        }

        if self.step + 1 < STEPS.len() {
            self.step += 1;
        } else if (median / self.frame_at_full - 1.0).abs() < NO_DIFFERENCE {
            // The coarsest step is no quicker than the full one, so the picture may as well be sharp.
            self.step = FULL;
            self.unavoidable_frame = median;
        }
    }

    /// Forgets what was learnt of this scene, since the next may be lighter or heavier.
    pub fn change_scene(&mut self) {
        self.batch.clear();
        self.good_seconds = 0.0;
        self.is_trying_finer = false;
        self.failed_tries = 0;
        // A slow display stays slow, but that is soon found out again.
        self.unavoidable_frame = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::sim::Rng;

    const GOAL: f32 = 1.0 / 60.0;

    /// Runs for some `seconds` on a display of 60 Hz, and returns the resolution in each second.
    /// `cost` gives the milliseconds that a frame takes at a resolution, give or take a tenth.
    fn run(governor: &mut Governor, seconds: usize, cost: impl Fn(f32) -> f32) -> Vec<f32> {
        let mut rng = Rng::new(1);
        let mut clock = 0.0;
        let mut resolutions = Vec::new();
        while resolutions.len() < seconds {
            let resolution = Quality::Auto.resolution(governor);
            let work = cost(resolution) / 1000.0 * rng.range(0.9, 1.1);
            let until_vsync = (work / GOAL).ceil() * GOAL;
            governor.observe(until_vsync, GOAL, UVec2::ONE);

            clock += until_vsync;
            resolutions.resize(clock as usize, resolution);
        }
        resolutions
    }

    /// Returns the cost of a scene that takes `milliseconds` at full resolution, all for its
    /// pixels.
    fn pixel_bound(milliseconds: f32) -> impl Fn(f32) -> f32 {
        move |resolution| milliseconds * resolution * resolution
    }

    fn count_changes(resolutions: &[f32]) -> usize {
        resolutions.windows(2).filter(|pair| pair[0] != pair[1]).count()
    }

    #[test]
    fn it_settles_on_the_finest_step_that_holds_the_rate_and_stays_there() {
        let cases = [(10.0, 1.0), (22.0, 0.75), (36.0, 0.6), (55.0, 0.5), (300.0, 0.5)];
        for (milliseconds, expected) in cases {
            let resolutions = run(&mut Governor::default(), 600, pixel_bound(milliseconds));
            assert_eq!(resolutions[5], expected, "{milliseconds} ms");
            assert_eq!(resolutions[599], expected, "{milliseconds} ms");
            let changes = count_changes(&resolutions[5..]);
            assert!(changes <= 4, "{milliseconds} ms: {changes} changes");
        }
    }

    #[test]
    fn a_quick_device_reaches_ultra_and_stays_there() {
        let resolutions = run(&mut Governor::default(), 600, pixel_bound(3.0));
        assert_eq!(resolutions[9], 1.0);
        assert!(resolutions[12..].iter().all(|&resolution| resolution == 2.0));
    }

    #[test]
    fn ultra_that_is_too_slow_is_tried_only_once_whatever_the_scene() {
        let mut governor = Governor::default();
        let first_scene = run(&mut governor, 60, pixel_bound(10.0));
        assert_eq!(count_changes(&first_scene), 2);

        governor.change_scene();
        let second_scene = run(&mut governor, 600, pixel_bound(10.0));
        assert!(second_scene.iter().all(|&resolution| resolution == 1.0));
    }

    #[test]
    fn a_very_large_window_never_gets_ultra() {
        let mut governor = Governor::default();
        for _ in 0..6000 {
            governor.observe(GOAL, GOAL, UVec2::new(2532, 1170));
            assert_eq!(governor.step, FULL);
        }
    }

    #[test]
    fn no_cost_at_the_edge_of_a_step_makes_it_keep_changing() {
        for tenths in 140..700 {
            let milliseconds = tenths as f32 / 10.0;
            let resolutions = run(&mut Governor::default(), 600, pixel_bound(milliseconds));
            let changes = count_changes(&resolutions);
            assert!(changes <= 8, "{milliseconds} ms: {changes} changes");
        }
    }

    #[test]
    fn it_comes_back_when_the_load_lifts() {
        let mut governor = Governor::default();
        let under_load = run(&mut governor, 5, pixel_bound(55.0));
        assert_eq!(under_load[4], 0.5);
        let afterwards = run(&mut governor, 35, |_| 5.0);
        assert_eq!(afterwards[34], 1.0);
    }

    #[test]
    fn it_keeps_the_picture_where_fewer_pixels_would_not_help() {
        let resolutions = run(&mut Governor::default(), 600, |_| 28.0);
        assert!(resolutions[6..].iter().all(|&resolution| resolution == 1.0));
    }

    #[test]
    fn a_stall_does_not_lower_the_resolution() {
        let mut governor = Governor::default();
        for frame in 0..600 {
            let seconds = if frame % 30 == 0 { 2.0 } else { GOAL };
            governor.observe(seconds, GOAL, UVec2::ONE);
            assert!(governor.step <= FULL);
        }
    }
}
