//! Neon's glowing edges against a Sobel filter that shares no code with the game, its colours, and its light.

use super::{Picture, Studio, on_every_gl};
use serde_json::{Value, json};

on_every_gl!(
    the_pass_matches_a_sobel_of_the_plain_frame,
    cubes_are_blue_towers_yellow_and_enemies_red,
    it_flashes_and_fades_to_reality,
    the_glow_only_adds_to_the_edges,
    the_ball_is_the_brightest_thing,
    an_enemy_in_the_light_is_plainly_brighter
);

/// The game's shader multiplies an edge's strength by this.
const GAIN: f64 = 0.5;

/// Places on the colour wheel, in degrees.
const BLUE: f64 = 200.0;
const YELLOW: f64 = 50.0;
const RED: f64 = 350.0;

/// Returns the strength of the edge at a pixel, in one channel, from 0 to 255.
fn edge_at(plain: &Picture, x: usize, y: usize, channel: usize) -> f64 {
    let value = |x: usize, y: usize| f64::from(plain.pixels[plain.index(x, y)][channel]);

    // Past its border, a picture repeats its last pixel.
    let left = x.saturating_sub(1);
    let right = (x + 1).min(plain.width - 1);
    let above = y.saturating_sub(1);
    let below = (y + 1).min(plain.height - 1);

    let left_side = value(left, above) + 2.0 * value(left, y) + value(left, below);
    let right_side = value(right, above) + 2.0 * value(right, y) + value(right, below);
    let top_side = value(left, above) + 2.0 * value(x, above) + value(right, above);
    let bottom_side = value(left, below) + 2.0 * value(x, below) + value(right, below);

    let slope = (right_side - left_side).hypot(bottom_side - top_side);
    (slope * GAIN).min(255.0)
}

/// Returns the neon picture that `plain` should give.
fn sobel(plain: &Picture) -> Vec<[f64; 3]> {
    let mut edges = Vec::new();
    for y in 0..plain.height {
        for x in 0..plain.width {
            edges.push([0, 1, 2].map(|channel| edge_at(plain, x, y, channel)));
        }
    }
    edges
}

/// How far one channel of one pixel is from the neon picture, in two other pictures.
struct Offset {
    shown: f64,
    plain: f64,
}

/// Returns how far a frame has faded from neon, at 0, to the plain picture, at 1. It asserts that
/// every pixel has faded by that same share.
fn reality(studio: &Studio, target: &str) -> f64 {
    let shown = studio.shoot(&format!("{target} --off hud,glow"));
    let plain = studio.shoot(&format!("{target} --off hud,post"));
    let neon = sobel(&plain);

    let is_an_edge = |pixel: &&[f64; 3]| pixel.iter().any(|value| *value > 100.0);
    assert!(neon.iter().filter(is_an_edge).count() > 2000, "there are too few edges to find");

    let mut offsets = Vec::new();
    for pixel in shown.indices() {
        for (channel, edge) in neon[pixel].into_iter().enumerate() {
            offsets.push(Offset {
                shown: f64::from(shown.pixels[pixel][channel]) - edge,
                plain: f64::from(plain.pixels[pixel][channel]) - edge,
            });
        }
    }

    // This is the share that fits best, by least squares.
    let products: f64 = offsets.iter().map(|offset| offset.shown * offset.plain).sum();
    let squares: f64 = offsets.iter().map(|offset| offset.plain * offset.plain).sum();
    let share = products / squares;

    for offset in offsets {
        let error = (offset.shown - share * offset.plain).abs();
        assert!(error <= 2.0, "{target}: a pixel is off by {error}");
    }
    share
}

/// Returns a replay on an open map, whose first wave has so many racers and one wrecker.
fn replay(racers: u32, inputs: Value) -> Value {
    let rows =
        ["B........", ".........", ".........", ".........", "........S", ".........", "........."];
    let wave = json!([{"enemy": "racer", "count": racers}, {"enemy": "wrecker", "count": 1}]);

    // The second wave is never called. A win would bring the neon back.
    let level = json!({"format": 1, "game": "neon", "rows": rows, "waves": [wave, wave]});
    json!({"format": 1, "game": "neon", "level": level, "ticks": 3000, "inputs": inputs})
}

fn the_pass_matches_a_sobel_of_the_plain_frame(studio: &Studio) {
    for options in ["--tick 400", "--tick 300 --size 333x501"] {
        let share = reality(studio, &format!("neon/first-night {options}"));
        assert!(share.abs() < 0.005, "{share}");
    }
}

/// Returns whether a colour is a strong one, within 25 degrees of `hue`.
fn has_hue(color: [u8; 3], hue: f64) -> bool {
    let [red, green, blue] = color.map(f64::from);
    let own_hue = (3_f64.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees();
    let apart = (own_hue - hue + 540.0) % 360.0 - 180.0;

    let is_strong = red.min(green).min(blue) < 0.6 * red.max(green).max(blue);
    is_strong && apart.abs() < 25.0
}

/// Returns the inputs that build three pieces of one kind.
fn build_three(kind: &str) -> Value {
    let cells = [[2, 4], [4, 3], [6, 5]];
    json!(cells.map(|cell| json!([0, {"build": {"cell": cell, "kind": kind}}])))
}

fn cubes_are_blue_towers_yellow_and_enemies_red(studio: &Studio) {
    let options = "--tick 240 --off hud";
    let bare = "--tick 240 --off hud,glow";
    let empty = studio.shoot_file(&replay(3, json!([])), bare);

    for (name, inputs, hue) in [
        ("cube", build_three("cube"), BLUE),
        ("tower", build_three("gun"), YELLOW),
        ("enemy", json!([[0, "wave"]]), RED),
    ] {
        // A halo reaches far, so a piece's own pixels are found in a picture with none.
        let scene = replay(3, inputs);
        let own_pixels = studio.shoot_file(&scene, bare).differences(&empty);
        let picture = studio.shoot_file(&scene, options);

        let mut bright = 0;
        let mut matching = 0;
        for pixel in own_pixels {
            let color = picture.pixels[pixel];
            if color.iter().any(|value| *value > 128) {
                bright += 1;
                if has_hue(color, hue) {
                    matching += 1;
                }
            }
        }
        assert!(bright > 500 && matching * 10 >= bright * 8, "{name}: {matching} of {bright}");
    }
}

/// Returns the share of reality at a tick, after a wave of racers that nothing stops.
fn reality_in_wave(studio: &Studio, racers: u32, tick: u32) -> f64 {
    studio.desktop.write("wave.json", replay(racers, json!([[0, "wave"]])).to_string());
    reality(studio, &format!("wave.json --tick {tick} --size 480x270"))
}

/// The first racer walks 9.66 cells at 1.7 a second, and the ball has 20 points of health.
fn it_flashes_and_fades_to_reality(studio: &Studio) {
    assert!(reality_in_wave(studio, 8, 335).abs() < 0.005, "an unhurt ball is all neon");
    assert!(reality_in_wave(studio, 8, 349) > 0.75, "the first hit flashes");
    assert!(reality_in_wave(studio, 8, 398) < 0.12, "a second hit within a second does not");
    assert!((reality_in_wave(studio, 8, 1400) - 0.5).abs() < 0.01, "half its health is half real");
    assert!(reality_in_wave(studio, 30, 2000) > 0.995, "with no health there is no neon");
}

fn the_glow_only_adds_to_the_edges(studio: &Studio) {
    let scene = replay(3, build_three("cube"));
    let bare = studio.shoot_file(&scene, "--tick 60 --off hud,glow");
    let glowing = studio.shoot_file(&scene, "--tick 60 --off hud");

    let mut brighter = 0;
    let mut black = 0;
    for pixel in bare.indices() {
        let added = glowing.brightness(pixel) - bare.brightness(pixel);
        assert!(added >= -1.0, "pixel {pixel} has lost {added}");
        brighter += usize::from(added > 20.0);
        black += usize::from(glowing.brightness(pixel) < 15.0);
    }
    assert!(brighter > 10_000, "only {brighter} pixels glow");
    assert!(black > bare.pixels.len() / 4, "only {black} pixels are still dark");
}

/// Returns a replay on a lit corridor, whose ball is in the middle of the picture.
fn corridor(enemy: &str, has_light: bool, inputs: Value) -> Value {
    let rows = [".............", "......B.....S", "............."];
    let waves = json!([[{"enemy": enemy, "count": 1}]]);
    let level =
        json!({"format": 1, "game": "neon", "light": has_light, "rows": rows, "waves": waves});
    json!({"format": 1, "game": "neon", "level": level, "ticks": 3000, "inputs": inputs})
}

fn the_ball_is_the_brightest_thing(studio: &Studio) {
    let inputs = json!([
        [0, {"build": {"cell": [1, 2], "kind": "mirror"}}],
        [0, {"build": {"cell": [10, 2], "kind": "gun"}}],
    ]);
    let picture = studio.shoot_file(&corridor("racer", true, inputs), "--tick 90 --off hud");

    let side = 30;
    let mut squares = Vec::new();
    for top in (0..picture.height - side).step_by(side / 2) {
        for left in (0..picture.width - side).step_by(side / 2) {
            let pixels =
                (0..side * side).map(|at| picture.index(left + at % side, top + at / side));
            squares.push((picture.total_brightness(pixels), left + side / 2, top + side / 2));
        }
    }
    let (_, x, y) = squares.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    assert!(x.abs_diff(480) < 50 && y.abs_diff(270) < 50, "the brightest place is {x}, {y}");
}

/// Returns the mean brightness of the pixels of a racer, two cells from the ball.
fn racer_brightness(studio: &Studio, has_light: bool) -> f64 {
    let wave = corridor("racer", has_light, json!([[0, "wave"]]));
    let no_wave = corridor("racer", has_light, json!([]));
    let plain = studio.shoot_file(&wave, "--tick 140 --off hud,post");
    let empty = studio.shoot_file(&no_wave, "--tick 140 --off hud,post");
    let pixels = plain.differences(&empty);
    assert!(pixels.len() > 200, "the racer has only {} pixels", pixels.len());

    let shown = studio.shoot_file(&wave, "--tick 140 --off hud");
    shown.total_brightness(pixels.iter().copied()) / pixels.len() as f64
}

fn an_enemy_in_the_light_is_plainly_brighter(studio: &Studio) {
    let lit = racer_brightness(studio, true);
    let dark = racer_brightness(studio, false);
    assert!(lit > 1.3 * dark, "it is {lit} in the light, and {dark} in the dark");
}
