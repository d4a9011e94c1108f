//! Searches a game's winning replays for the stretch whose frames are slowest. It times single
//! frames all through them, and then the stretches round the slowest few.

use super::cases::Playing;
use super::measure::{ms_until_drawn, percentile};
use crate::app::App;
use crate::cli::trials::survey;
use crate::kit::game::{Listing, Source};
use crate::kit::gfx::{self, Blit, Quality, Switches};
use crate::kit::sim::Fault;
use std::time::Instant;

/// About this many single frames of each game are timed.
const SAMPLES: u32 = 100;
/// The stretches round this many of the slowest are timed, each by a few of its frames.
const FINALISTS: usize = 4;
const SAMPLES_OF_A_FINALIST: u32 = 7;

/// Some frames of a level's winning replay.
pub struct Stretch {
    pub level: String,
    /// The tick that it starts at.
    pub tick: u32,
    /// What a frame of it costs, as far as that is known.
    blits: f64,
}

/// Returns a game's slowest stretch of so many `frames`, if it has any winning replay.
pub fn find(game: &str, frames: u32, blit: &Blit) -> Result<Option<Stretch>, Fault> {
    // The search has an app of its own, so that it leaves nothing ready for the cases.
    let mut sampler = Sampler { app: App::new(None), blit };
    let levels = Source::list(game)?;

    let mut stretches = Vec::new();
    for level in &levels {
        let Some(ticks) = survey::length(&level.id)? else { continue };
        let count = (SAMPLES / levels.len() as u32).clamp(2, ticks.div_ceil(frames).max(2));
        let stride = ticks.saturating_sub(frames) / (count - 1);
        let costs = sampler.sample(&level.id, frames / 2, stride, count)?;
        for (index, blits) in costs.into_iter().enumerate() {
            stretches.push(Stretch { level: level.id.clone(), tick: index as u32 * stride, blits });
        }
    }
    stretches.sort_by(|a, b| b.blits.total_cmp(&a.blits));
    stretches.truncate(FINALISTS);
    // So few samples could miss the biggest wave of a long level.
    stretches.extend(with_most_triangles(&levels, frames)?);

    for stretch in &mut stretches {
        let stride = frames / SAMPLES_OF_A_FINALIST;
        let costs = sampler.sample(&stretch.level, stretch.tick, stride, SAMPLES_OF_A_FINALIST)?;
        stretch.blits = percentile(&costs, 50);
    }
    Ok(stretches.into_iter().max_by(|a, b| a.blits.total_cmp(&b.blits)))
}

/// Returns the stretch round the frame that draws the most triangles.
fn with_most_triangles(levels: &[Listing], frames: u32) -> Result<Option<Stretch>, Fault> {
    let mut most = 0;
    let mut stretch = None;
    for level in levels {
        // A level's first frame also draws what is drawn only once.
        for frame in survey::frames(&level.id, frames)?.into_iter().skip(1) {
            if frame.counts.triangles >= most {
                most = frame.counts.triangles;
                let tick = frame.tick.saturating_sub(frames / 2);
                stretch = Some(Stretch { level: level.id.clone(), tick, blits: 0.0 });
            }
        }
    }
    Ok(stretch)
}

struct Sampler<'a> {
    app: App,
    blit: &'a Blit,
}

impl Sampler<'_> {
    /// Times `count` frames of a level, `stride` ticks apart. Each cost is in blits that are timed
    /// at the same moment, since the machine's speed drifts.
    fn sample(
        &mut self,
        level: &str,
        first: u32,
        stride: u32,
        count: u32,
    ) -> Result<Vec<f64>, Fault> {
        let mut playing =
            Playing::start(&mut self.app, level, first, Switches::default(), Quality::High)?;
        let mut costs = Vec::new();
        for _ in 0..count {
            gfx::finish();
            let start = Instant::now();
            playing.frame(&mut self.app, 0.0)?;
            let frame_ms = ms_until_drawn(start);

            let start = Instant::now();
            self.blit.draw();
            costs.push(frame_ms / ms_until_drawn(start));
            playing.screen.skip(stride)?;
        }
        Ok(costs)
    }
}
