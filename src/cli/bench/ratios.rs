//! Turns the benchmark's times into ratios, which mean the same on a quick machine and a slow one.

use super::measure::{Cost, percentile};
use crate::app::table::GAMES;
use serde::Serialize;
use std::collections::BTreeMap;

/// Each is a ratio of two times from the same run. The last three need a game that asks for the
/// cases under `figures/`. Scripts depend on these keys.
#[derive(Default, Serialize)]
pub struct Ratios {
    pub blits: BTreeMap<&'static str, f64>,
    pub blits_low: BTreeMap<&'static str, f64>,
    pub p99_ratio: BTreeMap<&'static str, f64>,
    pub scope_ratio: Option<f64>,
    pub lighting_ratio: Option<f64>,
    pub share_of_baseline: Option<f64>,
    pub lights_ratio: Option<f64>,
}

impl Ratios {
    /// The first of the `cases` is the blit.
    pub fn of(cases: &[Cost]) -> Self {
        let ratio = |top: &str, bottom: &str| Some(over(named(cases, top)?, named(cases, bottom)?));
        let mut ratios = Self {
            scope_ratio: ratio("scope/lens", "scope/blit"),
            lighting_ratio: ratio("figures/lit", "figures/unlit"),
            share_of_baseline: share_of_baseline(cases),
            lights_ratio: ratio("figures/32-lights", "figures/1-light"),
            ..Self::default()
        };
        for game in GAMES.iter().map(|game| game.name()) {
            if let Some(high) = named(cases, game) {
                ratios.blits.insert(game, over(high, &cases[0]));
                ratios.p99_ratio.insert(game, unevenness(high, cases));
            }
            if let Some(low) = named(cases, &format!("{game}/low")) {
                ratios.blits_low.insert(game, over(low, &cases[0]));
            }
        }
        ratios
    }
}

fn named<'a>(cases: &'a [Cost], name: &str) -> Option<&'a Cost> {
    cases.iter().find(|case| case.name == name)
}

/// Returns how many times as long one case takes as another. A machine's speed drifts, so the ratio
/// is taken within each round of frames, and this is the median of those.
pub fn over(top: &Cost, bottom: &Cost) -> f64 {
    let rounds = top.times.iter().zip(&bottom.times);
    let ratios: Vec<f64> = rounds.map(|(top, bottom)| top / bottom).collect();
    percentile(&ratios, 50)
}

/// Returns what the lighting costs, as a share of what the ordinary way of lighting would.
fn share_of_baseline(cases: &[Cost]) -> Option<f64> {
    let unlit = &named(cases, "figures/unlit")?.times;
    let lit = &named(cases, "figures/lit")?.times;
    let baseline = &named(cases, "figures/baseline")?.times;

    let mut shares = Vec::new();
    for round in 0..unlit.len() {
        shares.push((lit[round] - unlit[round]) / (baseline[round] - unlit[round]));
    }
    Some(percentile(&shares, 50))
}

/// Returns the 99th percentile over the median, with the machine's drift taken out: each frame is
/// divided by how slow the typical case was in its round. A hitch is one case's alone, so it stays.
fn unevenness(case: &Cost, all: &[Cost]) -> f64 {
    let mut steady = Vec::new();
    for (round, ms) in case.times.iter().enumerate() {
        let slowness: Vec<f64> = all.iter().map(|any| any.times[round] / any.median_ms).collect();
        steady.push(ms / percentile(&slowness, 50));
    }
    percentile(&steady, 99) / percentile(&steady, 50)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn case(ms_in_round: impl Fn(usize) -> f64) -> Cost {
        let mut cost = Cost { times: (0..100).map(ms_in_round).collect(), ..Cost::default() };
        cost.sum_up();
        cost
    }

    #[test]
    fn a_slow_spell_of_the_machine_is_no_hitch_and_a_hitch_is() {
        let machine = |round: usize| if round > 70 { 2.0 } else { 1.0 };
        let steady = case(|round| machine(round) * 4.0);
        let hitching = case(|round| machine(round) * if round % 40 == 7 { 30.0 } else { 10.0 });
        let cases = [steady, hitching, case(machine)];

        assert_eq!(unevenness(&cases[0], &cases), 1.0);
        assert_eq!(unevenness(&cases[1], &cases), 3.0);
        assert_eq!(over(&cases[1], &cases[0]), 2.5);
    }
}
