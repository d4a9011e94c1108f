//! What must hold for every shipped level of Beams. `scripts/prove-beams` has the slow checks.

use crate::harness::{Json, Sandbox, repository_text, shipped_text};
use glam::DVec2;
use quad_rand::RandGenerator;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::f64::consts::TAU;

const TICKS_A_SECOND: usize = 60;
/// A replay gives places in hundredths of a cell.
const UNITS_A_CELL: f64 = 100.0;

/// The fastest that a shipped replay may move the lantern, in cells a second.
const FASTEST: f64 = 8.3;
/// An unsteady player is early or late by less than this many ticks.
const MOST_LAG: f64 = 9.5;
/// Such a player also misses the right place by up to this many cells.
const MOST_DRIFT: f64 = 0.15;

fn shipped(id: &str) -> Json {
    Json::parse(&shipped_text(id))
}

/// Returns where a replay aims the lantern at each tick, in cells.
fn aims(replay: &Json) -> Vec<DVec2> {
    let inputs: Vec<(usize, Value)> = replay.read("inputs");

    let mut aims: Vec<DVec2> = Vec::new();
    for (tick, input) in inputs {
        if input == "start" {
            continue;
        }

        // Every other input is an object with one key, whose value is a place.
        let place = input.as_object().unwrap().values().next().unwrap();
        let aim = serde_json::from_value::<DVec2>(place.clone()).unwrap() / UNITS_A_CELL;

        // The lantern has stayed at the last aim until this tick.
        aims.resize(tick, aims.last().copied().unwrap_or(aim));
        aims.push(aim);
    }
    assert!(!aims.is_empty(), "the replay never places the lantern");
    aims
}

#[test]
fn each_level_has_an_idea_and_the_levels_of_a_chapter_are_together() {
    let mut chapters = Vec::new();
    for id in Sandbox::new().levels_of("beams") {
        let level = shipped(&id);
        assert!(level.text("idea").ends_with('.'), "{id}");
        chapters.push(level.text("chapter"));
    }

    chapters.dedup();
    assert_eq!(BTreeSet::from_iter(&chapters).len(), chapters.len(), "{chapters:?}");
}

/// Returns the id of the last level of each chapter.
fn finales(sandbox: &Sandbox) -> Vec<String> {
    let mut levels = sandbox.levels_of("beams");
    levels.reverse();
    levels.dedup_by_key(|id| shipped(id).text("chapter"));
    levels
}

#[test]
fn each_chapter_ends_in_a_finale_and_the_replays_come_to_eleven_minutes() {
    let sandbox = Sandbox::new();
    let finales = finales(&sandbox);
    assert_eq!(finales.len(), 6);

    let mut ticks = 0;
    for id in sandbox.levels_of("beams") {
        assert_eq!(shipped_text(&id).contains("\"havens\""), finales.contains(&id), "{id}");
        ticks += shipped(&format!("{id}.replay")).count("ticks") as usize;
    }
    assert!(ticks >= 11 * 60 * TICKS_A_SECOND, "{ticks}");
}

#[test]
fn no_level_is_another_moved_or_mirrored() {
    let mut seen = BTreeSet::new();
    for id in Sandbox::new().levels_of("beams") {
        // No move or mirror changes how many there are of each tile but air and rock.
        let rows = shipped(&id).at("rows").to_string().replace('<', ">");
        let counts: Vec<usize> =
            "~^rbdxE>".chars().map(|tile| rows.matches(tile).count()).collect();
        assert!(seen.insert(counts), "{id}");
    }
}

#[test]
fn every_spark_can_be_taken() {
    let sandbox = Sandbox::new();
    for id in sandbox.levels_of("beams") {
        assert!(shipped(&id).at("rows").to_string().contains('*'), "{id} has no spark");

        let name = id.strip_prefix("beams/").unwrap();
        sandbox.write("replay.json", repository_text(&format!("tests/sparks/{name}.json")));
        assert_eq!(sandbox.read_json("replay.json").text("level"), id);

        let report = sandbox.report("replay replay.json");
        assert_eq!(report.text("outcome"), "won", "{id}: run scripts/remake");
        assert_eq!(report.count("stars"), 1, "{id}");
    }
}

fn levels_won_by(sandbox: &Sandbox, bot: &str) -> Vec<String> {
    let mut levels = sandbox.levels_of("beams");
    levels.retain(|id| sandbox.outcome(&format!("solve {id} --bot {bot}")) == "won");
    levels
}

#[test]
fn the_players_who_do_not_think_lose() {
    let sandbox = Sandbox::new();
    assert_eq!(levels_won_by(&sandbox, "idle"), Vec::<String>::new());
    assert_eq!(levels_won_by(&sandbox, "parked"), ["beams/stepping-stone"]);

    // Keeping the lantern over the walker wins some early levels, but no finale and no parasol's.
    let followed = levels_won_by(&sandbox, "follow");
    assert!(followed.len() <= 10, "{followed:?}");
    let finales = finales(&sandbox);
    for id in &followed {
        assert!(!finales.contains(id) && shipped(id).text("chapter") != "Parasols", "{id}");
    }
    for id in ["beams/thin-ice", "beams/two-windows"] {
        assert!(followed.contains(&id.to_owned()), "{followed:?}");
    }
}

#[test]
fn each_winning_replay_is_gentle() {
    for id in Sandbox::new().levels_of("beams") {
        // Speed is taken over a tenth of a second, since a replay's places are rounded.
        let aims = aims(&shipped(&format!("{id}.replay")));
        let velocities: Vec<DVec2> =
            aims.windows(7).map(|part| (part[6] - part[0]) * 10.0).collect();
        for velocity in &velocities {
            assert!(velocity.length() < FASTEST, "{id} is too fast");
        }

        // To turn back twice within a third of a second is a flick.
        for part in velocities.windows(21) {
            let turns_back = part[0].dot(part[10]) <= -0.5;
            let turns_again = part[10].dot(part[20]) <= -0.5;
            assert!(!(turns_back && turns_again), "{id} flicks");
        }
    }
}

/// Returns a point that is equally likely to be anywhere within [`MOST_DRIFT`] of the origin.
fn random_drift(random: &RandGenerator) -> DVec2 {
    let angle = random.gen_range(0.0, TAU);
    let distance = MOST_DRIFT * random.gen_range(0.0_f64, 1.0).sqrt();
    DVec2::new(angle.cos(), angle.sin()) * distance
}

/// Returns the replay as an unsteady player would play it: early or late all through, and drifting
/// each second to another point near the right one.
fn unsteady(replay: &Json, seed: u64) -> Value {
    let random = RandGenerator::new();
    random.srand(seed);
    let lag = random.gen_range(-MOST_LAG, MOST_LAG).round() as isize;

    // The walker may need a little longer than in the original.
    let ticks = replay.count("ticks") as usize + 5 * TICKS_A_SECOND;
    let mut drifts = Vec::new();
    for _second in 0..ticks / TICKS_A_SECOND + 2 {
        drifts.push(random_drift(&random));
    }

    let aims = aims(replay);
    let mut inputs = Vec::new();
    for tick in 0..ticks {
        let late_tick = tick.saturating_add_signed(-lag).min(aims.len() - 1);
        let second = tick / TICKS_A_SECOND;
        let share = (tick % TICKS_A_SECOND) as f64 / TICKS_A_SECOND as f64;
        let drift = drifts[second].lerp(drifts[second + 1], share);
        let place = ((aims[late_tick] + drift) * UNITS_A_CELL).round().as_ivec2();

        if tick == 0 {
            inputs.push(json!([0, {"place": place}]));
            inputs.push(json!([0, "start"]));
        }
        inputs.push(json!([tick, {"aim": place}]));
    }

    let level = replay.text("level");
    json!({"format": 1, "game": "beams", "level": level, "ticks": ticks, "inputs": inputs})
}

#[test]
fn an_unsteady_hand_wins_nine_times_in_ten() {
    let sandbox = Sandbox::new();
    for id in sandbox.levels_of("beams") {
        let replay = shipped(&format!("{id}.replay"));

        let mut wins = 0;
        for seed in 1..=30 {
            sandbox.write("replay.json", unsteady(&replay, seed).to_string());
            if sandbox.outcome("replay replay.json") == "won" {
                wins += 1;
            }
        }
        assert!(wins >= 27, "{id} was won {wins} times in 30");
    }
}
