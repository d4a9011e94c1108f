use super::{Picture, Studio, on_every_gl};
use serde_json::{Value, json};

on_every_gl!(
    the_pass_matches_a_sobel_of_the_plain_frame,
    cubes_are_blue_towers_yellow_and_enemies_red,
    it_flashes_and_fades_to_reality
);

const GAIN: f64 = 0.5;

/// The neon picture that `plain` should give, from 0 to 255.
fn sobel(plain: &Picture) -> Vec<[f64; 3]> {
    let channel = |pixel: usize, channel: usize| {
        let (mut dx, mut dy) = (0.0, 0.0);
        for (x, y) in (-1..=1_isize).flat_map(|y| (-1..=1_isize).map(move |x| (x, y))) {
            let column = (pixel % plain.width).saturating_add_signed(x).min(plain.width - 1);
            let row = (pixel / plain.width).saturating_add_signed(y).min(plain.height - 1);
            let value = f64::from(plain.pixels[row * plain.width + column][channel]);
            dx += value * (x * (2 - y.abs())) as f64;
            dy += value * (y * (2 - x.abs())) as f64;
        }
        (dx.hypot(dy) * GAIN).min(255.0)
    };
    (0..plain.pixels.len()).map(|pixel| [0, 1, 2].map(|i| channel(pixel, i))).collect()
}

/// How far from neon toward plain a frame is, asserting that every pixel agrees with that.
fn reality(shoot: impl Fn(&str) -> Picture) -> f64 {
    let (shown, plain) = (shoot("--off hud"), shoot("--off hud,post"));
    let neon = sobel(&plain);
    assert!(
        neon.iter().filter(|pixel| pixel.iter().any(|value| *value > 100.0)).count() > 2000,
        "there are edges to find"
    );
    let channels = shown.pixels.concat().into_iter().zip(plain.pixels.concat()).zip(neon.concat());
    let offsets: Vec<(f64, f64)> = channels
        .map(|((shown, plain), neon)| (f64::from(shown) - neon, f64::from(plain) - neon))
        .collect();
    let share = offsets.iter().map(|(moved, whole)| moved * whole).sum::<f64>()
        / offsets.iter().map(|(_, whole)| whole * whole).sum::<f64>();
    let worst =
        offsets.iter().map(|(moved, whole)| (moved - share * whole).abs()).fold(0.0, f64::max);
    assert!(worst <= 2.0, "a pixel is off by {worst}");
    share
}

fn replay(count: u32, inputs: Value) -> Value {
    let mut rows = vec![".........".to_string(); 7];
    (rows[0], rows[4]) = ("B........".into(), "........S".into());
    // The second wave is never called. A win would bring the neon back.
    let wave = json!([{"enemy": "racer", "count": count}, {"enemy": "wrecker", "count": 1}]);
    let waves = [&wave, &wave];
    json!({"format": 1, "game": "neon", "level": {"format": 1, "game": "neon", "rows": rows, "waves": waves}, "ticks": 3000, "inputs": inputs})
}

fn the_pass_matches_a_sobel_of_the_plain_frame(studio: &Studio) {
    for options in ["--tick 400", "--tick 300 --size 333x501"] {
        let share = reality(|off| studio.shoot(&format!("neon/first-night {options} {off}")));
        assert!(share.abs() < 0.005, "{share}");
    }
}

fn cubes_are_blue_towers_yellow_and_enemies_red(studio: &Studio) {
    let shoot = |inputs| studio.shoot_file(&replay(3, inputs), "--tick 240 --off hud");
    let empty = shoot(json!([]));
    let build = |kind: Value| {
        Value::from_iter(
            [[2, 4], [4, 3], [6, 5]]
                .map(|cell| json!([0, {"build": {"cell": cell, "kind": kind}}])),
        )
    };
    for (name, inputs, hue) in [
        ("cube", build(json!("cube")), 200.0),
        ("tower", build(json!("gun")), 50.0),
        ("enemy", json!([[0, "wave"]]), 350.0),
    ] {
        let picture = shoot(inputs);
        let bright = picture
            .differences(&empty)
            .into_iter()
            .map(|pixel| picture.pixels[pixel].map(f64::from));
        let bright: Vec<_> =
            bright.filter(|color| color.iter().any(|value| *value > 128.0)).collect();
        let is_near = |&&[r, g, b]: &&[f64; 3]| {
            let found = (3_f64.sqrt() * (g - b)).atan2(2.0 * r - g - b).to_degrees();
            ((found - hue + 540.0) % 360.0 - 180.0).abs() < 25.0
                && r.min(g).min(b) < 0.6 * r.max(g).max(b)
        };
        let near = bright.iter().filter(is_near).count();
        assert!(
            bright.len() > 500 && near * 10 >= bright.len() * 8,
            "{name}: {near} of {}",
            bright.len()
        );
    }
}

fn it_flashes_and_fades_to_reality(studio: &Studio) {
    // The first racer walks 9.66 cells at 1.7 a second, and the ball has 20 points of health.
    let at = |count, tick: u32| {
        reality(|off| {
            studio.shoot_file(
                &replay(count, json!([[0, "wave"]])),
                &format!("--tick {tick} --size 480x270 {off}"),
            )
        })
    };
    assert!(at(8, 335).abs() < 0.005, "unhurt");
    assert!(at(8, 349) > 0.75, "the flash");
    assert!(at(8, 398) < 0.12, "a second hit within a second does not flash");
    assert!((at(8, 1400) - 0.5).abs() < 0.01, "half its health");
    assert!(at(30, 2000) > 0.995, "none");
}
