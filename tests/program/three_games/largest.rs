//! The largest things that a file may hold. Each must be drawn, or refused, in bounded work and memory.

use super::driver::Window;
use crate::harness::{Desktop, Finished, Sandbox, repository_text, shipped_level};
use serde_json::{Value, json};
use std::process::Command;

/// No frame of any level may draw more triangles than this.
const MOST_TRIANGLES: u64 = 250_000;
/// A file may have 32 MB.
const HUGE: usize = 31 << 20;

/// Runs a command to its end with only so much memory. Running out of it fails the test.
fn run_within(megabytes: u32, command: Command) -> Finished {
    let mut capped = Command::new("sh");
    capped.args(["-c", &format!("ulimit -v {} && exec \"$@\"", megabytes * 1024), "sh"]);
    capped.arg(command.get_program()).args(command.get_args());
    capped.current_dir(command.get_current_dir().unwrap());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => capped.env(name, value),
            None => capped.env_remove(name),
        };
    }

    // Each thread reserves memory, so without these the cap would depend on the number of cores.
    capped.envs([("LP_NUM_THREADS", "1"), ("RAYON_NUM_THREADS", "1"), ("MALLOC_ARENA_MAX", "1")]);
    Finished::of(&mut capped)
}

/// Takes a picture of `target`, which names the file as `large.json`, and counts its triangles.
#[track_caller]
fn assert_drawn_within_bounds(desktop: &Desktop, file: &Value, target: &str) {
    desktop.write("large.json", file.to_string());
    let command = desktop.windowed(&format!("shot {target} -o large.png --size 640x360 --json"));
    let triangles = run_within(1000, command).succeeded().json().count("triangles");
    assert!((1..=MOST_TRIANGLES).contains(&triangles), "{target}: {triangles} triangles");
}

/// Returns the rows of a square map. `tile` is given each cell's column and row.
fn square_map(side: usize, tile: impl Fn(usize, usize) -> char) -> Value {
    let row = |y: usize| (0..side).map(|x| tile(x, y)).collect::<String>();
    (0..side).map(row).collect()
}

fn fixture(name: &str) -> Value {
    serde_json::from_str(&repository_text(&format!("tests/fixtures/{name}.json"))).unwrap()
}

#[test]
fn a_huge_file_with_a_trailing_comma_is_refused_in_little_memory() {
    let sandbox = Sandbox::new();
    let items = r#"{"a":0},"#.repeat(HUGE / 8);
    sandbox.write("large.json", format!(r#"{{"format": 1, "game": "beams", "x": [{items}]}}"#));
    let finished = run_within(300, sandbox.command("check large.json"));
    finished.assert_refused(&["in x", "trailing comma"]);
}

#[test]
fn no_message_quotes_more_than_a_line_of_a_file() {
    let long = "a line\n".repeat(20_000);
    let sandbox = Sandbox::new();
    let keys = ["name", "game", "arena", "weapon", "medkits", "soldier_model", &long];
    for key in keys {
        let mut level = shipped_level("outpost/first-light");
        level[key] = long.as_str().into();
        sandbox.write("large.json", level.to_string());

        let finished = sandbox.run("check large.json");
        assert_eq!(finished.status, if key == "name" { 0 } else { 1 }, "{}", finished.err);
        let said = finished.out + &finished.err;
        assert_eq!(said.lines().count(), 1, "{said}");
        assert!(said.len() < 600, "{said}");
    }
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn beams_draws_ten_thousand_long_edges() {
    let star: Vec<[usize; 2]> =
        (0..10_000).map(|index| [index * 13 % 31, index * 7 % 17]).collect();
    let mut level = shipped_level("beams/thin-ice");
    level["blockers"] = json!([{"kind": "ember", "points": star}]);

    let desktop = Desktop::new();
    assert_drawn_within_bounds(&desktop, &level, "large.json");
    assert_drawn_within_bounds(&desktop, &level, "edit/large.json");
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn beams_draws_the_busiest_maps() {
    let desktop = Desktop::new();
    for tiles in [['^', '^'], ['#', 'r'], ['E', 'x']] {
        let rows = square_map(128, |x, y| match (x, y) {
            (0, 0) => '>',
            (1, 0) => 'E',
            _ => tiles[(x + y) % 2],
        });
        let level = json!({"format": 1, "game": "beams", "lantern": [1, 1], "rows": rows});
        assert_drawn_within_bounds(&desktop, &level, "large.json");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_level_with_a_huge_name_can_be_renamed() {
    let name = "x".repeat(100_000);
    let mut level = shipped_level("beams/thin-ice");
    level["name"] = name.as_str().into();
    let desktop = Desktop::new();
    desktop.write("large.json", level.to_string());

    let mut window = Window::open(&desktop, "edit/large.json");
    window.press(&name).type_word("Pond");
    window.keys("Return").expect("kept ");
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn outpost_shows_a_heap_before_it_is_baked_and_says_so() {
    let mut level = fixture("heap");
    let lamp = json!({"at": [0, 3, -6], "color": "#ffffff", "strength": 1, "range": 500});
    level["arena"]["lamps"] = vec![lamp; 64].into();

    let desktop = Desktop::new();
    assert_drawn_within_bounds(&desktop, &level, "large.json");
    let layout = desktop.run_windowed("dev layout large.json");
    assert!(layout.out.contains("Working out the light: "), "{}", layout.out);
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn neon_draws_thirty_thousand_bosses() {
    assert_drawn_within_bounds(&Desktop::new(), &fixture("crowd"), "large.json --tick 1100");
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn neon_draws_a_map_full_of_towers() {
    let rows = square_map(64, |x, y| match (x, y) {
        (0, 0) => 'S',
        (1, 0) => 'B',
        _ => '.',
    });
    let waves = json!([[{"enemy": "racer", "count": 1}]]);
    let level = json!({"format": 1, "game": "neon", "gold": 1e6, "rows": rows, "waves": waves});

    let mut inputs = Vec::new();
    for index in 0..20_000 {
        let cell = [index % 64, index / 64 % 64];
        inputs.push(json!([0, {"build": {"cell": cell, "kind": "gun"}}]));
    }
    let replay = json!({"format": 1, "game": "neon", "level": level, "ticks": 9, "inputs": inputs});
    assert_drawn_within_bounds(&Desktop::new(), &replay, "large.json --tick 2");
}
