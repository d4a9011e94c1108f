use super::{Status, report, say};
use crate::app::bench::{self, Cost, FIGURES, Results, percentile};
use crate::app::table::GAMES;
use crate::kit::window;
use indicatif::ProgressBar;
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(clap::Args)]
pub struct Args {
    /// Frames of each case. Ratios need 100 to settle
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=600))]
    frames: u32,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

/// Each is a ratio of two times from the same run. The last three need a game with figures.
#[derive(Serialize)]
struct Ratios {
    blits: BTreeMap<&'static str, f64>,
    blits_low: BTreeMap<&'static str, f64>,
    p99_ratio: BTreeMap<&'static str, f64>,
    scope_ratio: Option<f64>,
    lighting_ratio: Option<f64>,
    share_of_baseline: Option<f64>,
    lights_ratio: Option<f64>,
}

pub fn run(args: Args) -> Status {
    let json = args.json;
    let measure = async move {
        let bar = ProgressBar::new(args.frames.into());
        let results = bench::run(args.frames, |frame| bar.set_position(frame.into())).await?;
        bar.finish_and_clear();
        let ratios = Ratios::of(&results.cases);
        if json {
            let mut object = serde_json::json!(results);
            serde_json::json!(ratios).as_object().into_iter().flatten().for_each(|(key, value)| {
                object[key] = value.clone();
            });
            say(object);
        } else {
            print(&results, &ratios);
        }
        Ok(())
    };
    window::open(bench::SIZE, measure, move |fault| report(fault, json));
    Ok(true)
}

impl Ratios {
    fn of(cases: &[Cost]) -> Self {
        let case = |name: &str| cases.iter().find(|case| case.name == name);
        let by_game = |suffix: &str, ratio: &dyn Fn(&Cost) -> f64| {
            let games = GAMES.iter().map(|game| game.name());
            games
                .filter_map(|game| Some((game, ratio(case(&format!("{game}{suffix}"))?))))
                .collect()
        };
        let blits = |case: &Cost| blits(case, &cases[0]);
        let scene = |name: &str| case(&format!("{FIGURES}/{name}"));
        let over = |a: &str, b: &str| Some(by_round([scene(a)?, scene(b)?], |[a, b]| a / b));
        let share = || {
            let cases = [scene("lit")?, scene("baseline")?, scene("unlit")?];
            Some(by_round(cases, |[lit, baseline, unlit]| (lit - unlit) / (baseline - unlit)))
        };
        let scope = case("scope/lens").zip(case("scope/blit"));
        Self {
            blits: by_game("", &blits),
            blits_low: by_game("/low", &blits),
            p99_ratio: by_game("", &|case| unevenness(case, cases)),
            scope_ratio: scope.map(|(lens, blit)| self::blits(lens, blit)),
            lighting_ratio: over("lit", "unlit"),
            share_of_baseline: share(),
            lights_ratio: over("32-lights", "1-light"),
        }
    }
}

/// The median of a ratio that is taken within each round of frames. A machine's speed drifts.
fn by_round<const N: usize>(cases: [&Cost; N], ratio: fn([f64; N]) -> f64) -> f64 {
    let rounds = (0..cases[0].times.len()).map(|round| ratio(cases.map(|case| case.times[round])));
    percentile(&rounds.collect::<Vec<_>>(), 50)
}

/// The 99th percentile over the median, with the machine's drift taken out: each frame is divided
/// by how slow the typical case was in its round. A hitch is one case's alone, so it stays.
fn unevenness(case: &Cost, all: &[Cost]) -> f64 {
    let drift = |round: usize| {
        percentile(
            &all.iter().map(|case| case.times[round] / case.median_ms).collect::<Vec<_>>(),
            50,
        )
    };
    let steady: Vec<f64> =
        case.times.iter().enumerate().map(|(round, ms)| ms / drift(round)).collect();
    percentile(&steady, 99) / percentile(&steady, 50)
}

fn blits(case: &Cost, blit: &Cost) -> f64 {
    by_round([case, blit], |[frame, blit]| frame / blit)
}

fn print(Results { renderer, size, frames, cases }: &Results, ratios: &Ratios) {
    say(format_args!("{renderer}, {}x{}, {frames} frames a case\n", size.x, size.y));
    say("case               median ms   p99 ms   blits   calls   triangles   from");
    for case @ Cost { name, target, tick, median_ms, p99_ms, counts, .. } in cases {
        let from = if target.is_empty() { String::new() } else { format!("{target}, tick {tick}") };
        say(format_args!(
            "{name:<18} {median_ms:>9.2} {p99_ms:>8.2} {:>7.2} {:>7} {:>11}   {from}",
            blits(case, &cases[0]),
            counts.draw_calls,
            counts.triangles
        ));
    }
    say("\nratio                   found   budget");
    let line = |name: String, found: f64, budget: f64| {
        let verdict = if found > budget { "   over" } else { "" };
        say(format_args!("{name:<22} {found:>6.2} {budget:>8.2}{verdict}"));
    };
    for (key, by_game, budget) in [
        ("blits", &ratios.blits, 4.0),
        ("blits_low", &ratios.blits_low, 2.0),
        ("p99_ratio", &ratios.p99_ratio, 1.5),
    ] {
        by_game.iter().for_each(|(game, found)| line(format!("{key} {game}"), *found, budget));
    }
    for (key, found, budget) in [
        ("scope_ratio", ratios.scope_ratio, 1.1),
        ("lighting_ratio", ratios.lighting_ratio, 1.2),
        ("share_of_baseline", ratios.share_of_baseline, 0.25),
        ("lights_ratio", ratios.lights_ratio, 1.05),
    ] {
        found.into_iter().for_each(|found| line(key.into(), found, budget));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn case(time: impl Fn(usize) -> f64) -> Cost {
        let times: Vec<f64> = (0..100).map(time).collect();
        let (median_ms, p99_ms) = (percentile(&times, 50), percentile(&times, 99));
        let (name, target, tick, counts) = Default::default();
        Cost { name, target, tick, median_ms, p99_ms, counts, times }
    }

    #[test]
    fn a_slow_spell_of_the_machine_is_no_hitch_and_a_hitch_is() {
        let machine = |round: usize| if round > 70 { 2.0 } else { 1.0 };
        let hitching = |round: usize| machine(round) * if round % 40 == 7 { 30.0 } else { 10.0 };
        let cases = [case(|round| machine(round) * 4.0), case(machine), case(hitching)];
        assert_eq!([0, 2].map(|i| unevenness(&cases[i], &cases)), [1.0, 3.0]);
        assert_eq!(blits(&cases[2], &cases[0]), 2.5);
    }
}
