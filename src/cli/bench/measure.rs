//! Times the cases. It plays real screens in the real window, and waits for the GPU after each frame.
//! The cases take turns, frame by frame and in a shuffled order, so that noise falls on all alike.

use super::cases::{self, Case};
use crate::app::App;
use crate::kit::gfx::{self, Blit, Counts};
use crate::kit::sim::{DT, Fault, Rng};
use glam::UVec2;
use serde::Serialize;
use std::time::Instant;

/// What the frames of one case cost.
#[derive(Default, Serialize)]
pub struct Cost {
    pub name: String,
    /// What was played, and from which tick.
    pub target: String,
    pub tick: u32,
    pub median_ms: f64,
    pub p99_ms: f64,
    /// These are of its fullest frame.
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
    /// The blit, which is the unit of the others, comes first.
    pub cases: Vec<Cost>,
}

impl Cost {
    fn before_timing(case: &Case) -> Self {
        Self {
            name: case.name.clone(),
            target: case.target.clone(),
            tick: case.tick,
            ..Self::default()
        }
    }

    /// Works out the median and the 99th percentile, once all the times are in.
    pub fn sum_up(&mut self) {
        self.median_ms = percentile(&self.times, 50);
        self.p99_ms = percentile(&self.times, 99);
    }
}

/// Times so many frames of every case. `on_round` is called with the number of each round.
pub async fn run(frames: u32, on_round: impl Fn(u32)) -> Result<Results, Fault> {
    let mut app = App::new(None);
    let blit = Blit::new(app.gfx.size());
    let mut cases = cases::all(&mut app, frames, &blit)?;
    let mut costs: Vec<Cost> = cases.iter().map(Cost::before_timing).collect();

    let mut order: Vec<usize> = (0..cases.len()).collect();
    let mut rng = Rng::new(1);
    for round in 0..frames {
        macroquad::window::next_frame().await;
        gfx::finish();
        // Sorting by random keys shuffles.
        order.sort_by_cached_key(|_| rng.unit().to_bits());
        for &index in &order {
            let start = Instant::now();
            let counts = cases[index].frame(&mut app, &blit, DT)?;
            let cost = &mut costs[index];
            cost.times.push(ms_until_drawn(start));
            cost.counts = cost.counts.max(counts);
        }
        on_round(round);
    }

    for cost in &mut costs {
        cost.sum_up();
    }
    Ok(Results { renderer: gfx::renderer(), size: app.gfx.size(), frames, cases: costs })
}

/// Waits until the GPU has done all that it was asked to, and returns the milliseconds since `start`.
pub fn ms_until_drawn(start: Instant) -> f64 {
    gfx::finish();
    start.elapsed().as_secs_f64() * 1000.0
}

/// Returns the least of the values that `percent` of them are no greater than.
pub fn percentile(values: &[f64], percent: usize) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() * percent).div_ceil(100) - 1]
}

#[cfg(test)]
mod tests {
    use super::percentile;

    #[test]
    fn a_percentile_is_the_value_at_its_rank() {
        let times: Vec<f64> = (1..=200).rev().map(f64::from).collect();
        assert_eq!(percentile(&times, 50), 100.0);
        assert_eq!(percentile(&times, 99), 198.0);
        assert_eq!(percentile(&[7.0], 99), 7.0);
    }
}
