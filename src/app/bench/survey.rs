//! Where a frame's cost lies: what each frame of a replay draws, and what each draw call takes.

use crate::app::screen::App;
use crate::app::{Target, table};
use crate::kit::game::Mode;
use crate::kit::gfx::{Counts, Governor, Quality};
use crate::kit::sim::{DT, Fault};

/// The ticks in a shipped level's winning replay, if it has one.
pub fn length(level: &str) -> Result<Option<u32>, Fault> {
    let (game, source) = table::find(level)?;
    source.solution().map(|replay| Ok(game.replay(&replay?)?.ticks)).transpose()
}

/// The tick and the counts of each frame of a level's replay, as a new player would see it. Of a
/// replay with more than `most` frames, it takes about that many, evenly spread.
pub fn frames(level: &str, most: u32) -> Result<Vec<(u32, Counts)>, Fault> {
    let mut app = App::new(Default::default(), None, None);
    let mut screen = Target::embedded(level, Mode::USUAL)?.still(0)?;
    app.gfx.dry = true;
    // It runs on into the result, which is drawn over the scene.
    let ticks = length(level)?.unwrap_or(0) + 120;
    let stride = ticks.div_ceil(most);
    let frame = |tick| {
        let counts = app.whole_frame(screen.as_mut(), DT)?;
        screen.skip(stride - 1).map(|()| (tick, counts))
    };
    (0..ticks).step_by(stride as usize).map(frame).collect()
}

/// Each draw call of one frame: its shader, its triangles and its median milliseconds. The first
/// also bears the frame's work on the processor, and a pass's first call the clearing of it.
pub fn profile(
    target: Target,
    tick: u32,
    quality: Quality,
) -> Result<Vec<(&'static str, usize, f64)>, Fault> {
    let mut app = App::new(Default::default(), None, None);
    app.resolution = quality.resolution(&Governor::default());
    let mut screen = target.still(tick)?;
    app.whole_frame(screen.as_mut(), 0.0)?;
    let (mut calls, mut times) = (Vec::new(), Vec::<Vec<f64>>::new());
    for _ in 0..41 {
        let mut last = macroquad::time::get_time();
        app.gfx.profile = Some(Vec::new());
        app.whole_frame(screen.as_mut(), 0.0)?;
        calls = app.gfx.profile.take().unwrap_or_default();
        times.resize(calls.len(), Vec::new());
        for (call, times) in calls.iter().zip(&mut times) {
            times.push((call.done - std::mem::replace(&mut last, call.done)) * 1000.0);
        }
    }
    let medians = times.iter().map(|times| super::percentile(times, 50));
    Ok(calls.iter().zip(medians).map(|(call, ms)| (call.shader, call.triangles, ms)).collect())
}
