//! The budgets that can be counted. Those that must be timed are the benchmark's.

use super::OUR_GAMES;
use super::pictures::{Gl, Studio};
use crate::harness::{Desktop, Json};
use std::collections::BTreeMap;

const MOST_DRAW_CALLS: u64 = 50;
const MOST_TRIANGLES: u64 = 40_000;
const MOST_UPLOADED_BYTES: u64 = 64 * 1024;

/// Asserts that a frame drew something, and no more than a frame may.
#[track_caller]
pub fn assert_within_budget(screen: &str, counts: &Json) {
    assert!((1..=MOST_DRAW_CALLS).contains(&counts.count("draw_calls")), "{screen}: {counts}");
    assert!((1..=MOST_TRIANGLES).contains(&counts.count("triangles")), "{screen}: {counts}");
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn the_frames_of_every_replay_keep_to_the_budget_and_compile_nothing_late() {
    let desktop = Desktop::new();
    let levels = desktop.levels_with_replays();
    assert!(!levels.is_empty());

    let counted = desktop.run_windowed(&format!("dev counts {}", levels.join(" ")));
    assert_eq!(counted.out.lines().count(), levels.len(), "{}", counted.err);

    for (level, line) in levels.iter().zip(counted.out.lines()) {
        let most = Json::parse(line);
        assert_within_budget(level, &most);
        assert!(most.count("frames") > 200, "{line}");
        assert_eq!(most.count("compiled_late"), 0, "{line}");
        assert_eq!(most.count("overwritten"), 0, "{line}");
        assert!((1..=MOST_UPLOADED_BYTES).contains(&most.count("uploaded_bytes")), "{line}");
    }
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn the_menus_keep_to_the_budget() {
    let studio = Studio::new(Gl::Desktop);
    let mut screens = Vec::from(
        [
            "menu",
            "settings",
            "own/beams",
            "edit/beams/homecoming",
            "edit/neon/last-dance",
            "base/outpost/the-overseer",
        ]
        .map(String::from),
    );
    for game in studio.desktop.games() {
        screens.push(format!("menu/{game}"));
    }
    for game in OUR_GAMES {
        screens.push(format!("ending/{game}"));
    }

    for screen in screens {
        assert_within_budget(&screen, &studio.shoot_and_count(&screen).counts);
    }
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn a_frame_that_is_the_same_as_the_last_uploads_nothing() {
    let studio = Studio::new(Gl::Desktop);
    let screens = [
        "settings",
        "beams/company --tick 200",
        "neon/skylight --tick 3000",
        "outpost/phalanx --tick 882",
    ];
    for screen in screens {
        let counts = studio.shoot_and_count(screen).counts;
        assert_eq!(counts.count("uploaded_bytes"), 0, "{screen}: {counts}");
    }
}

/// What `bench --json` printed.
struct Benchmark {
    figures: Json,
}

impl Benchmark {
    fn case(&self, name: &str) -> Json {
        let found = self.figures.list("cases").into_iter().find(|case| case.text("name") == name);
        found.unwrap_or_else(|| panic!("no case is called {name}"))
    }

    fn milliseconds(&self, case: &str) -> f64 {
        self.case(case).number("median_ms")
    }

    fn ratio(&self, case: &str, other: &str) -> f64 {
        self.milliseconds(case) / self.milliseconds(other)
    }

    fn draw_calls(&self, case: &str) -> u64 {
        self.case(case).count("draw_calls")
    }
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-6, "{found} is not {expected}");
}

/// A figure is a median over the frames. With one frame, it can be worked out again from the times
/// that are printed. One frame says nothing of `p99_ratio`, whose test is beside its code.
#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn the_benchmark_gives_each_figure_from_its_cases() {
    let bench =
        Benchmark { figures: Desktop::new().run_windowed("bench --frames 1 --json").json() };
    let figures = &bench.figures;

    for game in OUR_GAMES {
        assert_near(figures.at("blits").number(game), bench.ratio(game, "blit"));
        let low = format!("{game}/low");
        assert_near(figures.at("blits_low").number(game), bench.ratio(&low, "blit"));
    }
    let uneven: BTreeMap<String, f64> = figures.read("p99_ratio");
    let timed: BTreeMap<String, f64> = figures.read("blits");
    assert!(uneven.keys().eq(timed.keys()), "each game that is timed has a p99_ratio: {figures}");

    assert_near(figures.number("lighting_ratio"), bench.ratio("figures/lit", "figures/unlit"));
    assert_near(
        figures.number("lights_ratio"),
        bench.ratio("figures/32-lights", "figures/1-light"),
    );
    assert_near(figures.number("scope_ratio"), bench.ratio("scope/lens", "scope/blit"));

    let unlit = bench.milliseconds("figures/unlit");
    let ours = bench.milliseconds("figures/lit") - unlit;
    let baseline = bench.milliseconds("figures/baseline") - unlit;
    assert_near(figures.number("share_of_baseline"), ours / baseline);

    assert!(bench.case("figures/lit").count("uploaded_bytes") > 0, "{figures}");

    // Shadows add a call for each of the eight figures, one for the covers and one to fill them in.
    assert_eq!(bench.draw_calls("figures/lit") - bench.draw_calls("figures/unlit"), 8 + 2);
    assert_eq!(bench.draw_calls("figures/32-lights"), bench.draw_calls("figures/1-light"));
}
