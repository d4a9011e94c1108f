//! The starter that `--tiles` makes, and the maps that it reads.
//!
//! Tiled 1.8 saved the maps in `tests/fixtures/maps/rooms/`, which are one room in each format.
//! Its `tmxrasterizer` drew the picture beside them.

use super::fork::{Fork, copy_folder};
use super::{SHARED_FORK, assert_whole, manuals_code, shared_studio};
use crate::harness::{Sandbox, assert_contains, replace_once, repository};
use crate::three_games::driver::Window;
use crate::three_games::pictures::{Gl, Picture, Studio};
use serde_json::Value;
use std::fs;

const MAP: &str = "levels/fresh-tiles/first.tmx";

/// Makes a game with the jump and the shader of `docs/forking.md`, and with a map that has no level file.
pub fn add_the_manuals_recipes(fork: &Fork) {
    fork.cargo("new-game recipes --tiles");
    let edit = |file: &str, old: &str, new: &str| {
        let path = format!("src/games/recipes/{file}");
        fs::write(fork.path(&path), replace_once(&fork.read(&path), old, new)).unwrap();
    };

    let jump = &manuals_code("### Rules on a map", "rust")[0];
    edit("sim.rs", "pub alarm: f32,", "pub alarm: f32, fall: f32,");
    edit("sim.rs", "tend_lamps(state, events);", &format!("{jump} tend_lamps(state, events);"));

    let calls = manuals_code("### A shader", "rust")[..2].concat();
    edit("view.rs", "let bob =", &format!("{calls} let bob ="));
    fs::write(fork.path("shaders/ripple.frag"), &manuals_code("### A shader", "glsl")[0]).unwrap();

    fs::copy(fork.path("levels/recipes/first.tmx"), fork.path("levels/recipes/cellar.tmx"))
        .unwrap();
}

/// Puts the rooms in a folder named after the game, which says whose maps they are.
fn add_rooms(sandbox: &Sandbox) {
    copy_folder(&repository("tests/fixtures/maps/rooms"), &sandbox.path("fresh-tiles"));
    copy_folder(&repository("tests/fixtures/maps/art"), &sandbox.path("art"));
}

/// Returns the bot's replay of a map's file.
fn replay_of(sandbox: &Sandbox, map: &str) -> Value {
    sandbox.run(&format!("solve fresh-tiles/{map} -o replay.json")).succeeded();
    sandbox.read_json("replay.json").value
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn the_starter_on_a_map_is_a_whole_game() {
    assert_whole(&SHARED_FORK, "fresh-tiles");
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn the_manuals_shader_and_jump_run_and_a_map_is_a_level_by_itself() {
    let studio = shared_studio();
    assert_eq!(studio.desktop.levels_of("recipes"), ["recipes/first", "recipes/cellar"]);
    let rippled = studio.shoot("recipes/cellar --off hud");
    assert!(rippled.differences(&studio.shoot("fresh-tiles/first --off hud")).len() > 10_000);
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn a_lamp_lights_the_ground_beside_it_and_not_behind_a_crate() {
    for gl in [Gl::Desktop, Gl::Old, Gl::Embedded] {
        let picture = Studio::on(SHARED_FORK.desktop(), gl).shoot("fresh-tiles/first --off hud");
        // At the start, the view's top left is at (0, 11.75), and a cell is 48 pixels wide.
        let red_at = |x: f32, y: f32| {
            picture.pixels[picture.index((48.0 * x) as usize, (48.0 * (y - 11.75)) as usize)][0]
        };
        // Both points are grass, and as far from the lamp at (8.5, 16.3).
        let beside = red_at(9.3, 18.3);
        let behind = red_at(7.3, 18.3);
        assert!(beside > 2 * behind, "{beside} beside it, and {behind} behind");
    }
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn a_map_is_drawn_as_tiled_draws_it() {
    const ZOOM: usize = 3;
    let studio = shared_studio();
    add_rooms(&studio.desktop);
    let shot = studio.shoot("fresh-tiles/csv.tmx --off hud");
    let expected = Picture::read(&repository("tests/fixtures/maps/as-tiled-draws-it.png"));

    // The ground is white, so it shows the colour of the night.
    let night = shot.pixels[shot.index(900, 20)];
    for (index, color) in expected.pixels.iter().enumerate() {
        let x = index % expected.width;
        let y = index / expected.width;
        let is_near_the_hero = x < 80 && y < 64;
        let found = shot.pixels[shot.index(ZOOM * x + 1, ZOOM * y + 1)];
        let error = |i: usize| {
            (f32::from(color[i]) * f32::from(night[i]) / 255.0 - f32::from(found[i])).abs()
        };
        assert!(is_near_the_hero || (0..3).all(|i| error(i) < 3.0), "at {x}, {y}: {found:?}");
    }
}

#[test]
#[ignore = "builds a fork: run scripts/test"]
fn every_format_gives_the_same_map_which_a_replay_carries_without_its_files() {
    let sandbox = Sandbox::for_program(&SHARED_FORK.program());
    add_rooms(&sandbox);
    let from_windows = sandbox
        .read_text("fresh-tiles/csv.tmx")
        .replace('\n', "\r\n")
        .replace("../art/", "..\\art\\");
    sandbox.write("fresh-tiles/windows.tmx", format!("\u{feff}{from_windows}"));

    let expected = replay_of(&sandbox, "csv.tmx");
    for map in ["base64.tmx", "zlib.tmx", "gzip.tmx", "windows.tmx", "infinite.tmx"] {
        let replay = replay_of(&sandbox, map);
        assert_eq!(replay["hash"], expected["hash"], "{map}");
        let layers = |replay: &Value| replay["level"]["map"]["layers"].as_array().unwrap().clone();
        for (layer, wanted) in layers(&replay).iter().zip(layers(&expected)) {
            assert_eq!(
                (&layer["cells"], &layer["objects"]),
                (&wanted["cells"], &wanted["objects"]),
                "{map}"
            );
        }
    }

    assert!(!expected.to_string().contains(sandbox.path("").to_str().unwrap()));
    fs::remove_dir_all(sandbox.path("fresh-tiles")).unwrap();
    fs::remove_dir_all(sandbox.path("art")).unwrap();
    assert!(sandbox.report("replay replay.json").is("as_recorded"));
}

#[test]
#[ignore = "builds a fork: run scripts/test"]
fn a_map_that_cannot_be_played_is_named_with_what_to_do() {
    let sandbox = Sandbox::for_program(&SHARED_FORK.program());
    add_rooms(&sandbox);
    sandbox.run("check fresh-tiles/zstd.tmx").assert_refused(&["zstd", "Tile Layer Format"]);
    sandbox.write("art/json.tsj", "{}");
    sandbox.write("art/cut.tsx", &sandbox.read_text("art/sheet.tsx")[..90]);

    let good = sandbox.read_text("fresh-tiles/csv.tmx");
    let cases = [
        ("orthogonal", "isometric", "only an orthogonal map"),
        (r#"tileheight="16""#, r#"tileheight="8""#, "must be square"),
        ("1,1,1,", "", "too few tiles"),
        ("1,1,1,", "1,99,1,", "cell 1, 0: the tileset \"posts\" has no tile 94"),
        ("sheet.tsx", "gone.tsx", "../art/gone.tsx: "),
        ("sheet.tsx", "cut.tsx", "../art/cut.tsx: "),
        ("sheet.tsx", "json.tsj", "Save As"),
        ("tall post.png", "gone.png", "gone.png: "),
        ("hero", "villain", "class `hero` is 0"),
        (r#"width="20""#, r#"width="2000000000""#, "bad.tmx"),
        ("</map>", "", "bad.tmx"),
    ];
    for (old, new, words) in cases {
        sandbox.write("fresh-tiles/bad.tmx", good.replacen(old, new, 1));
        sandbox.run("check fresh-tiles/bad.tmx").assert_refused(&[words]);
    }
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn a_saved_map_is_in_the_running_game_and_a_broken_one_is_named() {
    let desktop = SHARED_FORK.desktop();
    // This file makes the folder a checkout, whose levels are watched.
    fs::create_dir_all(desktop.path("levels/fresh-tiles")).unwrap();
    fs::create_dir_all(desktop.path("assets")).unwrap();
    desktop.write("assets/app.json", SHARED_FORK.read("assets/app.json"));
    let mut window = Window::open(&desktop, "fresh-tiles/first");
    let save = |text: String| {
        desktop.write("draft", text);
        fs::rename(desktop.path("draft"), desktop.path(MAP)).unwrap();
    };

    let map = SHARED_FORK.read(MAP);
    save(map.replace("tiles.tsx", "Tiles.tsx"));
    assert_contains(&window.expect("error: "), "assets/fresh-tiles/Tiles.tsx: no such file");

    // With no gems, and the way out one step to the right, that step wins.
    let no_gems = map.replace(r#"name="gem""#, r#"name="pebble""#);
    save(replace_once(&no_gems, r#"name="exit" x="584" y="256""#, r#"name="exit" x="88" y="280""#));
    window.expect("reloaded with 0 broken");
    window.xdotool("keydown Right");
    assert_contains(&window.expect("ended "), "won");
}
