//! What must hold for every shipped level of Beams. `scripts/prove-beams` has the slow checks.

use crate::harness::{Sandbox, repository, shipped_text};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::TAU;

type Point = [f64; 2];

fn levels(sandbox: &Sandbox) -> Vec<String> {
    let mut levels = sandbox.levels();
    levels.retain(|id| id.starts_with("beams/"));
    assert_eq!(levels.len(), 30);
    levels
}

fn shipped(id: &str) -> Value {
    serde_json::from_str(&shipped_text(id)).unwrap()
}

fn wins(sandbox: &Sandbox, replay: &Value) -> bool {
    sandbox.write("replay.json", replay.to_string());
    sandbox.run("replay replay.json --json").json().value["outcome"] == "won"
}

/// Where a replay aims the lantern at each tick, in cells.
fn aims(replay: &Value) -> Vec<Point> {
    let mut aims: Vec<Point> = Vec::new();
    for input in replay["inputs"].as_array().unwrap().iter().filter(|input| input[1] != "start") {
        let spot = input[1].as_object().unwrap().values().next().unwrap();
        let spot = [0, 1].map(|axis| spot[axis].as_f64().unwrap() / 100.0);
        aims.resize(input[0].as_u64().unwrap() as usize, aims.last().copied().unwrap_or(spot));
        aims.push(spot);
    }
    aims
}

#[test]
fn there_are_five_chapters_of_six_and_no_level_is_another_moved_or_mirrored() {
    let (mut chapters, mut shapes) = (BTreeMap::<String, u32>::new(), BTreeSet::new());
    for id in levels(&Sandbox::new()) {
        let level = shipped(&id);
        *chapters.entry(level["chapter"].as_str().unwrap().into()).or_default() += 1;
        assert!(level["idea"].as_str().unwrap().ends_with('.'), "{id}");
        // How many there are of each tile but air and rock, which no move or mirror changes.
        let rows = level["rows"].to_string().replace('<', ">");
        assert!(
            shapes.insert(
                "~^rbdxE>".chars().map(|tile| rows.matches(tile).count()).collect::<Vec<_>>()
            ),
            "{id}"
        );
    }
    assert_eq!(chapters.into_values().collect::<Vec<_>>(), [6; 5]);
}

#[test]
fn every_spark_can_be_taken() {
    let sandbox = Sandbox::new();
    for id in levels(&sandbox) {
        let path = repository(&format!("tests/sparks/{}.json", &id["beams/".len()..]));
        let replay: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        assert!(replay["level"] == id && wins(&sandbox, &replay), "{id}: run scripts/remake");
        assert_eq!(sandbox.run("replay replay.json --json").json().value["stars"], 1, "{id}");
        assert!(shipped(&id)["rows"].to_string().contains('*'), "{id}");
    }
}

#[test]
fn the_players_who_do_not_think_lose() {
    let sandbox = Sandbox::new();
    let won_by = |bot: &str| {
        let mut levels = levels(&sandbox);
        levels.retain(|id| {
            sandbox.run(&format!("solve {id} --bot {bot} --json")).json().value["outcome"] == "won"
        });
        levels
    };
    assert_eq!(won_by("idle"), [""; 0]);
    assert_eq!(won_by("parked"), ["beams/stepping-stone"]);
    let followed = won_by("follow");
    assert!(followed.len() <= 10, "{followed:?}");
    assert!(
        ["beams/thin-ice", "beams/two-windows"].iter().all(|id| followed.contains(&id.to_string()))
    );
}

#[test]
fn each_winning_replay_is_gentle() {
    for id in levels(&Sandbox::new()) {
        let aims = aims(&shipped(&format!("{id}.replay")));
        // Over a tenth of a second, since a replay is rounded to hundredths of a cell.
        let moves: Vec<Point> = aims
            .windows(7)
            .map(|part| [0, 1].map(|axis| (part[6][axis] - part[0][axis]) * 10.0))
            .collect();
        assert!(moves.iter().all(|[x, y]| x.hypot(*y) < 8.3), "{id} is too fast");
        // Out and back within a third of a second would be a flick.
        let dot = |a: Point, b: Point| a[0] * b[0] + a[1] * b[1];
        assert!(
            moves
                .windows(21)
                .all(|part| dot(part[0], part[10]) > -0.5 || dot(part[10], part[20]) > -0.5),
            "{id} flicks"
        );
    }
}

/// The replay as an unsteady hand would play it: early or late by up to 9 ticks all through, and
/// drifting each second to another point within 0.15 cells.
fn unsteady(replay: &Value, seed: u64) -> Value {
    let rng = quad_rand::RandGenerator::new();
    rng.srand(seed);
    let (aims, lag) = (aims(replay), rng.gen_range(-9.5_f64, 9.5).round() as i64);
    let ticks = replay["ticks"].as_i64().unwrap() + 300;
    let offset = |_| {
        let (angle, distance) =
            (rng.gen_range(0.0, TAU), 0.15 * rng.gen_range(0.0_f64, 1.0).sqrt());
        [distance * angle.cos(), distance * angle.sin()]
    };
    let offsets: Vec<Point> = (0..ticks / 60 + 2).map(offset).collect();
    let at = |tick: i64| {
        let (aim, second) =
            (aims[((tick - lag).max(0) as usize).min(aims.len() - 1)], tick as usize / 60);
        let off = |axis: usize| {
            offsets[second][axis]
                + (offsets[second + 1][axis] - offsets[second][axis]) * (tick % 60) as f64 / 60.0
        };
        [0, 1].map(|axis| ((aim[axis] + off(axis)) * 100.0).round() as i64)
    };
    let inputs = [json!([0, {"place": at(0)}]), json!([0, "start"])].into_iter();
    let inputs: Value =
        inputs.chain((0..ticks).map(|tick| json!([tick, {"aim": at(tick)}]))).collect();
    json!({"format": 1, "game": "beams", "level": replay["level"], "ticks": ticks, "inputs": inputs})
}

#[test]
fn an_unsteady_hand_wins_nine_times_in_ten() {
    let sandbox = Sandbox::new();
    let rate = |id: String| {
        let replay = shipped(&format!("{id}.replay"));
        ((1..=30).filter(|&seed| wins(&sandbox, &unsteady(&replay, seed))).count(), id)
    };
    let poor: Vec<_> =
        levels(&sandbox).into_iter().map(rate).filter(|(won, _)| *won < 27).collect();
    assert_eq!(poor, [], "wins in 30");
}
