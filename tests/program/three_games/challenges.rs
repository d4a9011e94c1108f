//! Challenges: what their codes hold, that their results cannot be forged, and one in a window.

use super::driver::Window;
use crate::harness::{Desktop, Sandbox, assert_contains, repository_bytes};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::{Value, json};

/// A link is this and a code.
const SITE: &str = "https://a-maker-with-a-long-name.example/games/2026/trilumen/index.html#";
const MOST_LETTERS: usize = 2000;

fn file(path: &str) -> Value {
    serde_json::from_slice(&repository_bytes(path)).unwrap()
}

fn share(sandbox: &Sandbox, file: &Value) -> String {
    sandbox.write("shared.json", file.to_string());
    sandbox.run("share shared.json").succeeded().out.trim().into()
}

fn unpack(code: &str) -> Value {
    let packed = URL_SAFE_NO_PAD.decode(code.strip_prefix("share/1").unwrap()).unwrap();
    serde_json::from_slice(&miniz_oxide::inflate::decompress_to_vec_zlib(&packed).unwrap()).unwrap()
}

fn pack(file: &Value) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(file.to_string().as_bytes(), 6);
    format!("share/1{}", URL_SAFE_NO_PAD.encode(packed))
}

fn result(sandbox: &Sandbox, replay: &str) -> (String, u64, u64) {
    let report = sandbox.report(&format!("replay {replay}"));
    (report.text("outcome"), report.count("ticks"), report.count("stars"))
}

/// Returns a shipped replay as a player's would be, with its level and its tuning in it.
fn players_replay(id: &str) -> Value {
    let (game, _) = id.split_once('/').unwrap();
    let mut replay = file(&format!("levels/{id}.replay.json"));
    replay["level"] = file(&format!("levels/{id}.json"));
    replay["tuning"] = file(&format!("assets/{game}/tuning.json"));
    replay
}

#[test]
fn a_link_names_its_shipped_level_fits_a_message_and_gives_the_same_result() {
    let sandbox = Sandbox::new();
    for id in ["beams/homecoming", "neon/last-dance", "outpost/the-overseer"] {
        let code = share(&sandbox, &players_replay(id));
        let link = format!("{SITE}{code}");
        assert!(link.len() <= MOST_LETTERS, "{id}: {}", link.len());

        let held = unpack(&code);
        assert_eq!(held["level"], id);
        assert!(held["rules"].is_string() && held.get("tuning").is_none());
        assert_eq!(result(&sandbox, &link), result(&sandbox, "shared.json"));
        assert!(!sandbox.report(&format!("replay {code}")).is("rules_changed"));
    }
}

/// Makes a bot's replay as wordy as a hand's, which wanders before the start and never rests.
fn as_by_hand(mut replay: Value) -> Value {
    let tremor = |step: i64| (4.0 * (step as f64 / 9.0).sin()) as i64 + step * 7919 % 3;
    let mut inputs = Vec::new();
    for step in 0..400 {
        inputs.push(json!([0, {"place": [1600 - step + tremor(step), 300 + tremor(3 * step)]}]));
    }

    let mut by_bot = replay["inputs"].as_array().unwrap().iter().peekable();
    let mut aim = [0, 0];
    for tick in 0..replay["ticks"].as_i64().unwrap() {
        while let Some(input) = by_bot.next_if(|input| input[0] == tick) {
            if let Some(spot) = input[1].get("aim").or(input[1].get("place")) {
                aim = serde_json::from_value(spot.clone()).unwrap();
            }
            if input[1].get("aim").is_none() {
                inputs.push(input.clone());
            }
        }
        inputs.push(json!([tick, {"aim": [aim[0] + tremor(tick), aim[1] + tremor(tick + 500)]}]));
    }
    replay["inputs"] = inputs.into();
    replay["ticks"] = (replay["ticks"].as_i64().unwrap() + 600).into();
    replay["hash"] = Value::Null;
    replay
}

#[test]
fn a_hands_path_through_the_longest_levels_is_thinned_to_fit_with_the_same_result() {
    let sandbox = Sandbox::new();
    let mut replays: Vec<Value> = sandbox
        .levels_of("beams")
        .iter()
        .map(|id| file(&format!("levels/{id}.replay.json")))
        .collect();
    replays.sort_by_key(|replay| replay["ticks"].as_u64());

    for replay in replays.into_iter().rev().take(3) {
        let wordy = as_by_hand(replay);
        let code = share(&sandbox, &wordy);
        let name = &wordy["level"];
        assert!(pack(&wordy).len() > 2 * MOST_LETTERS, "{name} is not wordy");
        assert!(SITE.len() + code.len() <= MOST_LETTERS, "{name}: {}", code.len());

        let thinned = result(&sandbox, &code);
        assert_eq!(thinned, result(&sandbox, "shared.json"), "{name}");
        assert_eq!(thinned.0, "won", "{name}");
        assert!(sandbox.report(&format!("replay {code}")).is("as_recorded"));
    }
}

#[test]
fn an_edited_link_shows_the_result_that_the_rules_give() {
    let sandbox = Sandbox::new();
    let code = share(&sandbox, &players_replay("beams/thin-ice"));
    let honest = result(&sandbox, &code);

    let mut never_started = unpack(&code);
    never_started["inputs"].as_array_mut().unwrap().retain(|input| input[1] != "start");
    assert_eq!(result(&sandbox, &pack(&never_started)).0, "undecided");

    let mut sooner = unpack(&code);
    sooner["ticks"] = (honest.1 - 1).into();
    assert_eq!(result(&sandbox, &pack(&sooner)).0, "undecided");

    let mut quicker_walker = unpack(&code);
    quicker_walker["tuning"] = file("assets/beams/tuning.json");
    quicker_walker["tuning"]["walk"] = 9.into();
    assert_eq!(result(&sandbox, &pack(&quicker_walker)), honest);
}

#[test]
fn a_link_from_other_rules_still_opens_and_says_so() {
    let sandbox = Sandbox::new();
    let mut older = unpack(&share(&sandbox, &players_replay("beams/thin-ice")));
    older["rules"] = "0123456789abcdef".into();

    let played = sandbox.run(&format!("replay {} --json", pack(&older))).succeeded();
    assert_contains(&played.err, "has changed since it was made");
    assert!(played.json().is("rules_changed"));
    assert_eq!(played.json().text("outcome"), "won");
}

#[test]
fn a_run_by_other_rules_carries_them_and_a_level_is_shared_whole() {
    let sandbox = Sandbox::new();
    let mut replay = players_replay("beams/thin-ice");
    replay["tuning"]["walk"] = 2.52.into();
    let code = share(&sandbox, &replay);
    assert_eq!(unpack(&code)["tuning"]["walk"], 2.52);
    assert_eq!(result(&sandbox, &code), result(&sandbox, "shared.json"));

    assert_eq!(unpack(&share(&sandbox, &replay["level"])), replay["level"]);
    sandbox.write("broken.json", r#"{"format": 1, "game": "beams"}"#);
    sandbox.run("share broken.json").assert_refused(&["broken.json", "rows"]);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_challenge_is_checked_watched_raced_and_answered() {
    let desktop = Desktop::new();
    let code = share(&desktop, &players_replay("beams/stepping-stone"));
    desktop.write("challenge.json", unpack(&code).to_string());

    let mut window = Window::open(&desktop, "challenge.json");
    window.press("Watch").expect_screen("watch/challenge.json");
    window.press("pause").press("Leave").expect_screen("challenge.json");
    window.press("Beat it").expect_screen("race/challenge.json");

    window.point_at((467, 78)).expect(r#"input {"place":[1550,300]}"#);
    window.xdotool("click 1 keydown f").expect_screen("won/race/challenge.json");
    let answer = window.xdotool("keyup f").press("Send yours back").expect("copied ");
    assert_eq!(unpack(&answer)["level"], "beams/stepping-stone");
    assert_eq!(result(&desktop, &answer).0, "won");
    assert!(
        desktop.read_json("home/progress.json").at("won").at("beams/stepping-stone").count("ticks")
            > 0
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn tonight_is_opened_from_the_menu_and_its_run_is_shared_with_its_setup() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "menu");
    window.press("Tonight").expect("screen tonight/neon/");
    window.keys("space").expect(r#"input "wave""#);
    let recorded = window.press("pause").press("Leave").expect("recorded ");

    let code = share(&desktop, &desktop.read_json("play.json").value);
    assert_eq!(unpack(&code)["setup"]["tonight"], true);
    let report = desktop.report(&format!("replay {code}"));
    assert_eq!((report.text("hash"), report.count("score")), (recorded, 0));
}
