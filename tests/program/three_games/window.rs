//! Each game and the Lab, played in a real window.

use super::driver::{PAUSE_LEAVE, Window};
use crate::harness::Desktop;
use serde_json::{Value, json};

/// Places in a 960×540 window.
const CARDS: [(u32, u32); 3] = [(180, 220), (480, 220), (780, 220)];
const PAUSE_RESTART: (u32, u32) = (280, 240);
const PAUSE_RETRY: (u32, u32) = (490, 394);
const PAUSE_SKIP: (u32, u32) = (670, 394);

/// With no display, the recording gives the hash that was seen live, and without its inputs another.
fn assert_replays_to(desktop: &Desktop, hash: &str) -> Value {
    let report = desktop.run("replay play.json --json").json().value;
    assert_eq!(report["hash"], hash);
    let mut untouched = desktop.read_json("play.json").value;
    untouched["inputs"] = json!([]);
    desktop.write("untouched.json", untouched.to_string());
    assert_ne!(desktop.run("replay untouched.json --json").json().value["hash"], hash);
    report
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn beams_is_steered_lost_rewound_and_left() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "menu");
    window.click(CARDS[0]).expect("screen beams/stepping-stone");
    window.keys("Escape").expect("screen pause/");
    window.click(PAUSE_SKIP).expect("screen beams/thin-ice");
    // This puts the beam on the near end of the pool, so the walker gets further than if left alone.
    window.xdotool("mousemove 540 90").expect(r#"input {"place":[1800,300]}"#);
    window.keys("space").expect(r#"input "start""#);
    let hash = window.expect("recorded ");
    window.expect("screen lost/beams/thin-ice");
    let (played, idle) = (
        assert_replays_to(&desktop, &hash),
        desktop.run("solve beams/thin-ice --bot idle --json").json().value,
    );
    assert!(played["outcome"] == "lost" && played["ticks"].as_u64() > idle["ticks"].as_u64());

    window.keys("Return").expect("screen beams/thin-ice");
    window.xdotool("keydown Left").expect(r#"input {"place""#);
    window.xdotool("keyup Left");
    let hash = window.leave_by_mouse();
    let rewound = assert_replays_to(&desktop, &hash);
    assert_eq!(rewound["ticks"].as_u64(), played["ticks"].as_u64().map(|ticks| ticks - 90));
    window.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn neon_is_built_on_by_mouse_and_keys() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "menu");
    window.click(CARDS[1]).expect("screen neon/first-night");
    let built = |cell: &str, rest: &str| format!(r#"input {{"build":{{"cell":[{cell}],{rest}"#);
    window
        .click((54, 502))
        .click((480, 363))
        .expect(&built("8,11", r#""heading":"s","kind":"cube""#));
    // On the cube's top, and then on its side, which builds beside it.
    let gun = window.keys("2").click((480, 340)).expect(&built("8,11", ""));
    assert!(gun.contains("gun"));
    window.keys("1").click((480, 370)).expect(&built("8,12", ""));
    window.keys("Up r").expect(r#"input {"turn":[{"cell":[8,11],"index":1}"#);
    window.keys("e").expect(r#"input {"upgrade":{"cell":[8,11],"index":1}}"#);
    window.xdotool("mousemove 554 392 mousedown 1 mousemove 590 392 mousemove 628 392 mouseup 1");
    ["10,12", "11,12", "12,12"].into_iter().for_each(|cell| drop(window.expect(&built(cell, ""))));
    // One undo takes back the whole wall. A drag aims a gun, and the Sell button takes up that tool.
    window
        .keys("u 2")
        .xdotool("mousemove 369 392 mousedown 1 mousemove 300 392 mousemove 258 392 mouseup 1");
    window.expect(&built("5,12", r#""heading":"w""#));
    window.click((46, 182)).click((369, 380)).expect(r#"input {"sell":{"cell":[5,12]"#);
    window.keys("space").expect(r#"input "wave""#);
    window.expect("tick ");
    let hash = window.leave_by_mouse();
    assert_replays_to(&desktop, &hash);
    assert_eq!(desktop.read_json("play.json").value["inputs"].as_array().unwrap().len(), 8);
    window.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_run_of_neon_is_left_in_a_wave_taken_up_again_lost_and_retried() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "hard/neon/catwalk");
    let prepared = window.keys("1 Up Return").expect("saved ");
    window.keys("space").expect("tick 120");
    let left = window.leave_by_mouse();
    window.quit();

    let mut window = Window::open(&desktop, "menu/neon");
    window.click((310, 380)).click((212, 136)).expect("screen pause/hard/neon/catwalk");
    assert_eq!(window.click(PAUSE_LEAVE).expect("recorded "), left);
    window.expect("screen menu/neon");
    window.click((212, 136)).expect("screen pause/");
    window.keys("Return f f space").expect("pace Forward(4");
    window.expect("pace Forward(0");
    window.keys("space").expect("screen lost/");
    // Once to the second wave, and again to the first.
    window.keys("Return").expect("screen hard/");
    window.keys("Escape").expect("screen pause/");
    window.click(PAUSE_RETRY).expect("screen hard/");
    assert_eq!(window.expect("saved "), prepared);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn endless_play_has_todays_seed_and_keeps_its_best_score() {
    let desktop = Desktop::new();
    let day = || std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400;
    let (first_day, mut window) = (day(), Window::open(&desktop, "endless/neon/cover-charge"));
    window.keys("f f");
    // With nothing built, each wave ends with time standing still or with the loss.
    let mut waves = 0;
    loop {
        window.keys("space").expect("pace Forward(4");
        let ends =
            |line: &String| line.starts_with("pace Forward(0") || line.starts_with("screen lost/");
        if std::iter::repeat_with(|| window.expect("")).find(ends).unwrap().starts_with("screen") {
            break;
        }
        waves += 1;
    }
    let score = &desktop.read_json("home/progress.json").value["scores"]["neon/cover-charge"];
    assert!((first_day..=day()).contains(&score["seed"].as_u64().unwrap()));
    assert_eq!(
        (&score["best"], &desktop.read_json("play.json").value["setup"]["seed"]),
        (&json!(waves), &score["seed"])
    );
    assert_eq!(
        desktop.read_json("home/runs/endless/neon/cover-charge.json").value["run"],
        Value::Null
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn outpost_is_fought_by_mouse_and_keys() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "outpost/the-warden");
    // On the story's own words, which skips it.
    window.click((680, 490)).expect("tick 60");
    window.click((600, 225)).expect(r#"input {"select":2}"#);
    // A drag that comes back to the button throws nothing.
    window.xdotool("mousemove 780 502 mousedown 1 mousemove 700 300").expect("pace Forward(0.3");
    window.xdotool("mousemove 780 502 mouseup 1").expect("pace Forward(1");
    assert!(!window.expect("").contains("throw") && !window.seen.concat().contains("throw"));
    window
        .xdotool("mousemove 780 502 mousedown 1 mousemove 700 300 mousemove 600 260 mouseup 1")
        .expect(r#"input {"throw""#);
    window.click((180, 400)).expect(r#"input {"roll":0}"#);
    window.keys("q").expect(r#"input "swap""#);
    window.keys("s").expect(r#"input "duck""#);
    let hash = window.leave_by_mouse();
    assert_replays_to(&desktop, &hash);
    window.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn at_the_base_a_raised_armoury_gives_the_sniper_rifle_which_is_aimed_by_a_drag() {
    let desktop = Desktop::new();
    let won = json!({"ticks": 9000, "stars": 2});
    let won = json!({"format": 1, "won": {"outpost/first-light": won, "outpost/hard-shell": won}});
    desktop.write("home/progress.json", won.to_string());
    let mut window = Window::open(&desktop, "menu");
    window.keys("Right Right Return").expect("screen base/outpost/dug-in");
    window.click((170, 430)).expect("raised outpost/armoury 1");
    window.click((170, 430)).expect("raised outpost/armoury 2");
    // There is no salvage left for the workshop.
    window.click((380, 430)).click((580, 502)).click((780, 502)).expect("screen outpost/dug-in");
    assert_eq!(
        desktop.read_json("home/progress.json").value["raised"],
        json!({"outpost/armoury": 2})
    );

    window.keys("Return q").expect(r#"input "swap""#);
    window.expect("tick 60");
    window.xdotool("mousemove 600 225 mousedown 1").expect(r#"input {"select":2}"#);
    let aim = window.xdotool("mousemove 625 225 mouseup 1").expect(r#"input {"fire":["#);
    assert!(aim.starts_with("30,"), "{aim}");
    let hash = window.leave_by_mouse();
    assert_replays_to(&desktop, &hash);
    let setup = &desktop.read_json("play.json").value["setup"];
    assert_eq!(
        [&setup["weapon"], &setup["armoury"], &setup["workshop"]],
        [&json!("sniper_rifle"), &json!(2), &json!(0)]
    );
    window.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn each_game_is_lost_restarted_paused_and_won() {
    let beams = json!({"rows": [".......", ".......", ".......", ">.....E", "#ddddd#"], "lantern": [3.5, 0.5], "blockers": [{"kind": "stone", "points": [[-9, 1], [19, 1]]}]});
    let neon =
        json!({"rows": ["S.....B.", "       ."], "waves": [[{"enemy": "racer", "count": 22}]]});
    let outpost = json!({"arena": "landing", "grenades": 1, "fights": [{"covers": [[0, 0]], "enemies": [{"kind": "grenadier", "at": [2, -9]}]}]});
    let cases = [
        ("beams", beams, "key space", ("mousemove 480 260", r#"input {"place":[350,2"#), "click 1"),
        (
            "neon",
            neon,
            "key f f space",
            ("key Right Return Return Return Return Return", "input "),
            "key f f space",
        ),
        ("outpost", outpost, "key s", ("key s", "tick 60"), "key Tab g"),
    ];
    for (game, mut level, losing, (preparing, prepared), winning) in cases {
        let desktop = Desktop::new();
        (level["format"], level["game"]) = (json!(1), json!(game));
        desktop.write("level.json", level.to_string());
        let mut window = Window::open(&desktop, "level.json");
        window.xdotool(losing).expect("screen lost/");
        // Beams offers its rewind first, and Neon a retry.
        window
            .keys(if game == "outpost" { "Return" } else { "Right Return" })
            .expect("screen level.json");
        window.keys("Escape").expect("screen pause/");
        window.click(PAUSE_RESTART).expect("screen level.json");
        window.xdotool(preparing).expect(prepared);
        let hash = window.xdotool(winning).expect("recorded ");
        window.expect("screen won/");
        assert_eq!(assert_replays_to(&desktop, &hash)["outcome"], "won");
        window.keys("Return").expect("screen menu");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn the_menu_continues_from_saved_progress_and_keeps_its_settings() {
    let desktop = Desktop::new();
    desktop
        .write("home/progress.json", r#"{"format": 1, "won": {"beams/thin-ice": {"ticks": 748}}}"#);
    let mut window = Window::open(&desktop, "menu");
    window.click((846, 58)).expect("screen settings");
    window.click((490, 196)).expect("resolution 0.5");
    // 30 frames a second, and then quieter music.
    window.keys("Down Return F3").click((370, 128)).expect("screen settings/sound");
    window.click((490, 196)).keys("Escape").expect("screen menu");
    window.click(CARDS[0]).expect("screen beams/undertow");
    let kept = desktop.read_json("home/settings.json").value;
    let kept = ["quality", "frame_cap", "meter", "music", "effects"].map(|key| &kept[key]);
    assert_eq!(json!(kept), json!(["low", 30.0, true, 40, 100]));
    drop(window);
    Window::open(&desktop, "menu").seen.iter().find(|line| *line == "resolution 0.5").unwrap();
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_paused_game_rests_and_wakes_with_no_press_lost() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "pause/outpost/first-light");
    window.expect("resting");
    window.keys("Down Down Down Return").expect("screen settings");
    window.expect("resting");
    window.keys("Escape").expect("screen pause/");
    window.keys("Escape").expect("screen outpost/");
    window.keys("Return").expect("tick 60");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_win_on_a_shipped_level_is_saved() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "neon/first-night");
    window.keys("Left Down f f");
    // Before each wave, another gun at each corner of the ball.
    for _wave in 0..5 {
        window
            .keys("Return Right Right Return Up Up Return Left Left Return Down Down space")
            .expect(r#"input "wave""#);
        window.expect("pace Forward(0");
    }
    let hash = window.keys("space").expect("recorded ");
    let report = assert_replays_to(&desktop, &hash);
    assert_eq!(report["outcome"], "won");
    assert_eq!(
        desktop.read_json("home/progress.json").value["won"],
        json!({"neon/first-night": {"ticks": report["ticks"], "stars": report["stars"]}})
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn the_first_level_of_beams_is_won_from_the_map_after_a_restart_and_its_star_is_saved() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "menu/beams");
    window.keys("Return").expect("screen beams/stepping-stone");
    window.keys("space").expect("screen lost/");
    window.keys("n").expect("screen beams/stepping-stone");
    window.xdotool("mousemove 460 90").expect(r#"input {"place":[1533,300]}"#);
    window.xdotool("click 1").expect("screen won/");
    assert_eq!(
        desktop.read_json("home/progress.json").value["won"]["beams/stepping-stone"]["stars"],
        1
    );
    window.keys("Return").expect("screen beams/thin-ice");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn the_ending_of_beams_is_left_for_the_menu() {
    let desktop = Desktop::new();
    Window::open(&desktop, "ending/beams").keys("Return").expect("screen menu");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn the_lab_is_read_dragged_and_left() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "menu");
    window.click((720, 58)).expect("screen lab");
    window.click((250, 125)).expect("screen lab/extrusion/1");
    window.xdotool("mousemove 316 200 mousedown 1").expect("holding 0");
    window.xdotool("mousemove 400 200 mouseup 1");
    window.keys("Return").expect("screen lab/extrusion/2");
    window.click((750, 498)).expect("screen lab/extrusion/source");
    window.keys("Escape").expect("screen lab/extrusion/2");
    window.keys("Escape").expect("screen lab");
    window.click((700, 480)).expect("screen lab/animation/1");
    for step in 2..=3 {
        window.click((880, 498)).expect(&format!("screen lab/animation/{step}"));
    }
    window.click((540, 490)).expect("state run");
    assert_eq!(window.click((95, 490)).expect("state "), "run", "it fires only while it aims");
    window.keys("Escape").expect("screen lab");
    window.keys("Escape").expect("screen menu");

    window.click(CARDS[1]).expect("screen neon/first-night");
    window.keys("Escape").expect("screen pause/");
    window.click((604, 394)).expect("screen xray/neon/first-night");
    window.click((220, 500)).click((780, 500)).expect("screen neon/first-night");
    window.leave_by_mouse();
    window.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_loss_offers_the_level_on_easy() {
    let desktop = Desktop::new();
    // Frames this slow bring the Down in the very first frame of the result.
    desktop.write("home/settings.json", r#"{"format": 1, "frame_cap": 10}"#);
    let mut window = Window::open(&desktop, "neon/last-dance");
    window.keys("f f space").expect("pace Forward(4");
    while !window.expect("").starts_with("screen lost/") {
        if window.seen.last().is_some_and(|line| line.starts_with("pace Forward(0")) {
            window.keys("space");
        }
    }
    window.keys("Down Return").expect("screen easy/neon/last-dance");
}
