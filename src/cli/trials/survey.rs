//! Finds where a frame's cost lies: what each frame of a replay draws, and what each draw call takes.

use crate::app::{Address, App, table};
use crate::cli::bench::percentile;
use crate::kit::gfx::{Counts, Governor, Quality};
use crate::kit::sim::{DT, Fault};

/// A survey runs on for this long after a replay's end, since the result is drawn over the scene.
const TICKS_AFTER_END: u32 = 120;
/// A profile takes the median of this many frames.
const PROFILED_FRAMES: usize = 41;

pub struct SurveyedFrame {
    pub tick: u32,
    pub counts: Counts,
}

pub struct CallCost {
    pub shader: &'static str,
    pub triangles: usize,
    pub ms: f64,
}

/// Returns the ticks in a shipped level's winning replay, if it has one.
pub fn length(level: &str) -> Result<Option<u32>, Fault> {
    let (game, source) = table::find(level)?;
    let Some(replay) = source.solution() else { return Ok(None) };
    Ok(Some(game.tools().replay(&replay?)?.ticks))
}

/// Counts what each frame of a level's winning replay draws. Of a replay with more than `most`
/// frames, it takes about that many, evenly spread.
pub fn frames(level: &str, most: u32) -> Result<Vec<SurveyedFrame>, Fault> {
    let mut app = App::new(None);
    app.gfx.only_counts = true;
    let mut screen = Address::built_in(level)?.open_at_tick(0)?;
    let ticks = length(level)?.unwrap_or(0) + TICKS_AFTER_END;
    let stride = ticks.div_ceil(most);

    let mut frames = Vec::new();
    for tick in (0..ticks).step_by(stride as usize) {
        let counts = app.whole_frame(screen.as_mut(), DT)?;
        frames.push(SurveyedFrame { tick, counts });
        screen.skip(stride - 1)?;
    }
    Ok(frames)
}

/// Times each draw call of one frame. The first call also bears the frame's work on the processor,
/// and the first call of each pass bears the clearing of it.
pub fn profile(address: Address, tick: u32, quality: Quality) -> Result<Vec<CallCost>, Fault> {
    let mut app = App::new(None);
    app.resolution = quality.resolution(&Governor::default());
    let mut screen = address.open_at_tick(tick)?;
    app.whole_frame(screen.as_mut(), 0.0)?;

    let mut calls = Vec::new();
    let mut times_of_each: Vec<Vec<f64>> = Vec::new();
    for _ in 0..PROFILED_FRAMES {
        let mut began = macroquad::time::get_time();
        app.gfx.profile = Some(Vec::new());
        app.whole_frame(screen.as_mut(), 0.0)?;
        calls = app.gfx.profile.take().unwrap_or_default();

        times_of_each.resize(calls.len(), Vec::new());
        for (call, times) in calls.iter().zip(&mut times_of_each) {
            times.push((call.done - began) * 1000.0);
            began = call.done;
        }
    }

    let mut costs = Vec::new();
    for (call, times) in calls.iter().zip(&times_of_each) {
        costs.push(CallCost {
            shader: call.shader,
            triangles: call.triangles,
            ms: percentile(times, 50),
        });
    }
    Ok(costs)
}
