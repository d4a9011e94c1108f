//! How many pixels a scene is drawn with. The interface is always drawn with all of the window's.

use glam::UVec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// As [`Governor`] decides.
    #[default]
    Auto,
    Low,
    Medium,
    High,
    /// Four samples a pixel, which smooths every edge.
    Ultra,
}

impl Quality {
    pub const NAMED: [(&str, Self); 5] = [
        ("auto", Self::Auto),
        ("low", Self::Low),
        ("medium", Self::Medium),
        ("high", Self::High),
        ("ultra", Self::Ultra),
    ];

    /// The scene's width, as a share of the window's.
    pub fn resolution(self, governor: &Governor) -> f32 {
        match self {
            Self::Auto => STEPS[governor.step],
            Self::Low => 0.5,
            Self::Medium => 0.75,
            Self::High => 1.0,
            Self::Ultra => 2.0,
        }
    }
}

const STEPS: [f32; 4] = [1.0, 0.75, 0.6, 0.5];
/// Frames are judged by their median over this many seconds, so a stall counts for nothing.
const WINDOW: f32 = 1.0;
/// A frame is slow once it is this much over its goal.
const SLACK: f32 = 1.2;
/// Seconds of good frames before a finer picture is first tried.
const PATIENCE: f32 = 10.0;
/// Each try that fails makes the next wait this many times as long.
const BACK_OFF: f32 = 8.0;

/// Lowers the resolution while frames are slow. Vsync hides how much time a good frame has to
/// spare, so the only way back up is to try. It does that ever more rarely, and so does not hunt.
#[derive(Default)]
pub struct Governor {
    step: usize,
    size: UVec2,
    frames: Vec<f32>,
    /// Seconds since a window of frames was slow, or a finer step was tried.
    calm: f32,
    /// Whether the last change was such a try.
    trying: bool,
    failures: i32,
    /// The length of a frame at the finest step, when that was last left.
    finest: f32,
    /// A frame this long has nothing to do with pixels: the display is slow, or the processor.
    floor: f32,
}

impl Governor {
    /// Takes the length of a frame, the length that it should have had, and the window's size.
    pub fn observe(&mut self, seconds: f32, goal: f32, size: UVec2) {
        if self.size != size {
            *self = Self { step: self.step, size, ..Self::default() };
        }
        self.frames.push(seconds);
        let span: f32 = self.frames.iter().sum();
        if span < WINDOW || self.frames.len() < 5 {
            return;
        }
        self.frames.sort_by(f32::total_cmp);
        let median = self.frames[self.frames.len() / 2];
        self.frames.clear();

        if median <= goal.max(self.floor) * SLACK {
            self.floor = self.floor.min(median);
            self.calm += span;
            if self.step > 0 && self.calm >= PATIENCE * BACK_OFF.powi(self.failures) {
                (self.step, self.calm, self.trying) = (self.step - 1, 0.0, true);
            }
            return;
        }
        self.calm = 0.0;
        self.failures += i32::from(std::mem::take(&mut self.trying));
        if self.step == 0 {
            self.finest = median;
        }
        if self.step + 1 < STEPS.len() {
            self.step += 1;
        } else if (median / self.finest - 1.0).abs() < 0.1 {
            (self.step, self.floor) = (0, median);
        }
    }

    /// Another scene may be lighter or heavier, so what was learnt of this one is forgotten.
    pub fn change_scene(&mut self) {
        self.frames.clear();
        (self.calm, self.trying, self.failures) = (0.0, false, 0);
        // A display that is slow stays so, but is soon found out again.
        self.floor = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::sim::Rng;

    const GOAL: f32 = 1.0 / 60.0;

    /// Runs on a display of 60 Hz, where a frame at a resolution costs so many milliseconds, give
    /// or take a tenth. Returns the resolution in each second.
    fn run(governor: &mut Governor, seconds: usize, cost: impl Fn(f32) -> f32) -> Vec<f32> {
        let (mut rng, mut clock, mut seen) = (Rng::new(1), 0.0, Vec::new());
        while seen.len() < seconds {
            let resolution = Quality::Auto.resolution(governor);
            let frame = (cost(resolution) / 1000.0 * rng.range(0.9, 1.1) / GOAL).ceil() * GOAL;
            governor.observe(frame, GOAL, UVec2::ONE);
            clock += frame;
            seen.resize(clock as usize, resolution);
        }
        seen
    }

    fn changes(seen: &[f32]) -> usize {
        seen.windows(2).filter(|pair| pair[0] != pair[1]).count()
    }

    #[test]
    fn it_settles_on_the_finest_step_that_holds_the_rate_and_does_not_hunt() {
        for (full, expected) in [(10.0, 1.0), (22.0, 0.75), (36.0, 0.6), (55.0, 0.5), (300.0, 0.5)]
        {
            let seen = run(&mut Governor::default(), 600, |step| full * step * step);
            assert_eq!((seen[5], seen[599]), (expected, expected), "{full} ms");
            assert!(changes(&seen[5..]) <= 4, "{full} ms: {} changes", changes(&seen));
        }
    }

    #[test]
    fn no_cost_at_the_edge_of_a_step_makes_it_hunt() {
        for tenths in 140..700 {
            let cost = |step: f32| tenths as f32 / 10.0 * step * step;
            let seen = run(&mut Governor::default(), 600, cost);
            assert!(changes(&seen) <= 8, "{tenths}: {} changes", changes(&seen));
        }
    }

    #[test]
    fn it_comes_back_when_the_load_lifts() {
        let mut governor = Governor::default();
        assert_eq!(run(&mut governor, 5, |step| 55.0 * step * step)[4], 0.5);
        assert_eq!(run(&mut governor, 35, |_| 5.0)[34], 1.0);
    }

    #[test]
    fn it_keeps_the_picture_where_fewer_pixels_would_not_help() {
        let seen = run(&mut Governor::default(), 600, |_| 28.0);
        assert!(seen[6..].iter().all(|step| *step == 1.0));
    }

    #[test]
    fn a_stall_changes_nothing() {
        let mut governor = Governor::default();
        for frame in 0..600 {
            governor.observe(if frame % 30 == 0 { 2.0 } else { GOAL }, GOAL, UVec2::ONE);
            assert_eq!(governor.step, 0);
        }
    }
}
