//! `trilumen bench`: measures what frames cost. `docs/performance.md` explains the figures.

mod cases;
mod heaviest;
mod measure;
mod ratios;
mod scope;

pub use measure::percentile;

use super::Status;
use super::output::{report, say};
use crate::app::table::GAMES;
use crate::kit::sim::Fault;
use crate::kit::window;
use glam::UVec2;
use indicatif::ProgressBar;
use measure::{Cost, Results};
use ratios::Ratios;
use serde::Serialize;

/// The size of the weak device's screen.
pub const SIZE: UVec2 = UVec2::new(960, 540);

#[derive(clap::Args)]
pub struct Args {
    /// Frames of each case. Ratios need 100 to settle
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=600))]
    frames: u32,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

/// What `--json` prints, as one object.
#[derive(Serialize)]
struct Findings {
    #[serde(flatten)]
    results: Results,
    #[serde(flatten)]
    ratios: Ratios,
}

pub fn run(args: Args) -> Status {
    let json = args.json;
    window::open(SIZE, measure_and_print(args), move |fault| report(fault, json));
    Ok(true)
}

async fn measure_and_print(args: Args) -> Result<(), Fault> {
    let bar = ProgressBar::new(args.frames.into());
    let results = measure::run(args.frames, |frame| bar.set_position(frame.into())).await?;
    bar.finish_and_clear();

    let ratios = Ratios::of(&results.cases);
    if args.json {
        say(serde_json::json!(Findings { results, ratios }));
    } else {
        print_cases(&results);
        print_ratios(&ratios);
    }
    Ok(())
}

fn print_cases(results: &Results) {
    let Results { renderer, size, frames, cases } = results;
    say(format_args!("{renderer}, {}x{}, {frames} frames a case\n", size.x, size.y));
    say("case               median ms   p99 ms   blits   calls   triangles   KB sent   from");
    for case in cases {
        let Cost { name, target, tick, median_ms, p99_ms, counts, .. } = case;
        let blits = ratios::over(case, &cases[0]);
        let from = if target.is_empty() { String::new() } else { format!("{target}, tick {tick}") };
        say(format_args!(
            "{name:<18} {median_ms:>9.2} {p99_ms:>8.2} {blits:>7.2} {:>7} {:>11} {:>9}   {from}",
            counts.draw_calls,
            counts.triangles,
            counts.uploaded_bytes / 1024
        ));
    }
}

/// Prints each ratio beside its budget.
fn print_ratios(ratios: &Ratios) {
    say("\nratio                   found   budget");
    for game in GAMES {
        if let Some(&found) = ratios.blits.get(game.name()) {
            print_ratio(&format!("blits {}", game.name()), found, game.extras().most_blits);
        }
    }

    // Each row is a key of the JSON, what was found, and the budget from `docs/performance.md`.
    let for_each_game =
        [("blits_low", &ratios.blits_low, 2.0), ("p99_ratio", &ratios.p99_ratio, 1.5)];
    for (key, by_game, budget) in for_each_game {
        for (game, &found) in by_game {
            print_ratio(&format!("{key} {game}"), found, budget);
        }
    }

    let single = [
        ("scope_ratio", ratios.scope_ratio, 1.1),
        ("lighting_ratio", ratios.lighting_ratio, 1.2),
        ("share_of_baseline", ratios.share_of_baseline, 0.25),
        ("lights_ratio", ratios.lights_ratio, 1.05),
    ];
    for (key, found, budget) in single {
        if let Some(found) = found {
            print_ratio(key, found, budget);
        }
    }
}

fn print_ratio(name: &str, found: f64, budget: f64) {
    let verdict = if found > budget { "   over" } else { "" };
    say(format_args!("{name:<22} {found:>6.2} {budget:>8.2}{verdict}"));
}
