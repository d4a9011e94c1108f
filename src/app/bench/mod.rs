//! The benchmark. It plays real screens in the real window, and waits for the GPU after each frame.
//! The cases take turns, frame by frame and in a shuffled order, so that noise falls on all alike.

mod cases;
mod scope;
pub mod survey;

pub use cases::FIGURES;

use super::screen::App;
use crate::kit::gfx::{self, Blit, Counts, Gfx};
use crate::kit::sim::{DT, Fault, Rng};
use cases::Case;
use glam::UVec2;
use serde::Serialize;
use std::time::Instant;

/// The weak device's screen.
pub const SIZE: UVec2 = UVec2::new(960, 540);

type Bare = fn(&mut Gfx, &Blit) -> Result<Counts, Fault>;
/// The cases that are not screens.
const BARE: [(&str, Bare); 3] = [
    ("blit", |_, blit| Ok(blit.draw())),
    ("scope/lens", scope::lens),
    ("scope/blit", scope::same_area),
];

/// What the frames of one case cost. The counts are those of its fullest frame.
#[derive(Serialize)]
pub struct Cost {
    pub name: String,
    /// What was played, and from which tick.
    pub target: String,
    pub tick: u32,
    pub median_ms: f64,
    pub p99_ms: f64,
    #[serde(flatten)]
    pub counts: Counts,
    /// The milliseconds of each frame.
    #[serde(skip)]
    pub times: Vec<f64>,
}

#[derive(Serialize)]
pub struct Results {
    pub renderer: String,
    pub size: UVec2,
    pub frames: u32,
    /// The blit comes first.
    pub cases: Vec<Cost>,
}

pub async fn run(frames: u32, progress: impl Fn(u32)) -> Result<Results, Fault> {
    let mut app = App::new(Gfx::default(), None, None);
    let blit = Blit::new(app.gfx.size());
    BARE.iter().try_for_each(|(_, draw)| draw(&mut app.gfx, &blit).map(drop))?;
    let mut cases = cases::all(&mut app, frames, &blit)?;

    let mut order: Vec<usize> = (0..BARE.len() + cases.len()).collect();
    let mut times = vec![Vec::new(); order.len()];
    let mut counts = vec![Counts::default(); order.len()];
    let mut rng = Rng::new(1);
    for frame in 0..frames {
        macroquad::window::next_frame().await;
        gfx::finish();
        order.sort_by_cached_key(|_| rng.unit().to_bits());
        for &index in &order {
            let (ms, drawn) = match index.checked_sub(BARE.len()) {
                None => timed(|| BARE[index].1(&mut app.gfx, &blit))?,
                Some(case) => timed(|| cases[case].frame(&mut app, DT))?,
            };
            times[index].push(ms);
            counts[index] = counts[index].max(drawn);
        }
        progress(frame);
    }

    let labels = cases.into_iter().map(|Case { name, target, tick, .. }| (name, target, tick));
    let labels = BARE.map(|(name, _)| (name.into(), String::new(), 0)).into_iter().chain(labels);
    let cost = |(((name, target, tick), times), counts): ((_, Vec<f64>), _)| {
        let (median_ms, p99_ms) = (percentile(&times, 50), percentile(&times, 99));
        Cost { name, target, tick, median_ms, p99_ms, counts, times }
    };
    let cases = labels.zip(times).zip(counts).map(cost).collect();
    Ok(Results { renderer: gfx::renderer(), size: app.gfx.size(), frames, cases })
}

/// The milliseconds until the GPU has finished what `draw` asked of it.
fn timed(draw: impl FnOnce() -> Result<Counts, Fault>) -> Result<(f64, Counts), Fault> {
    let start = Instant::now();
    let counts = draw()?;
    gfx::finish();
    Ok((start.elapsed().as_secs_f64() * 1000.0, counts))
}

/// By nearest rank.
pub fn percentile(times: &[f64], percent: usize) -> f64 {
    let mut times = times.to_vec();
    times.sort_by(f64::total_cmp);
    times[(times.len() * percent).div_ceil(100) - 1]
}

#[cfg(test)]
mod tests {
    use super::percentile;

    #[test]
    fn a_percentile_is_the_value_at_its_rank() {
        let times: Vec<f64> = (1..=200).rev().map(f64::from).collect();
        assert_eq!([50, 99].map(|percent| percentile(&times, percent)), [100.0, 198.0]);
        assert_eq!(percentile(&[7.0], 99), 7.0);
    }
}
