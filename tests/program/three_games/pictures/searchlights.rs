//! Outpost's searchlights: their light on a figure, and the shadows that they cast at night.

use super::outpost::mission;
use super::{Picture, Studio, on_every_gl};
use serde_json::{Value, json};

on_every_gl!(
    a_shadow_swings_at_night_and_not_by_day,
    the_soldier_is_brighter_in_the_beam_for_no_more_draw_calls,
    an_enemy_on_a_ledge_casts_no_shadow,
);

/// The light rests on the left cover at the first of these ticks, and on the right one at the second.
const LEFT_AND_RIGHT: [u32; 2] = [100, 340];
/// The shadows of the soldier's covers are below this row.
const NEAR_ROW: usize = 300;

/// Returns a fight with one heavy, and a searchlight that goes between the outer two of three covers.
fn searched(is_night: bool) -> Value {
    let mut level = mission(&[[0.0, -9.0]]);
    level["arena"]["night"] = json!(is_night);
    level["fights"][0]["covers"] = json!([[-4, 0], [0, 0], [4, 0]]);
    level["fights"][0]["searchlight"] = json!({"at": [0, 5.3, -14], "route": [0, 2]});
    level
}

/// Returns the pixels beyond the covers that the moving shadows change.
fn far_shadow(studio: &Studio, level: &Value, tick: u32) -> (Picture, Vec<usize>) {
    let on = studio.shoot_file(level, &format!("--tick {tick} --off hud"));
    let off = studio.shoot_file(level, &format!("--tick {tick} --off hud,shadows"));
    let pixels = on.differences(&off).range(..on.index(0, NEAR_ROW)).copied().collect();
    (on, pixels)
}

/// Returns how many pixels the middle of the heavy's shadow moves as the light goes from left to right.
fn swing(studio: &Studio, is_night: bool) -> f64 {
    let [first, second] = LEFT_AND_RIGHT.map(|tick| {
        let (picture, pixels) = far_shadow(studio, &searched(is_night), tick);
        assert!(pixels.len() > 300, "the shadow has {} pixels", pixels.len());
        pixels.iter().map(|pixel| (pixel % picture.width) as f64).sum::<f64>() / pixels.len() as f64
    });
    second - first
}

fn a_shadow_swings_at_night_and_not_by_day(studio: &Studio) {
    let at_night = swing(studio, true);
    assert!(at_night > 50.0, "{at_night}");
    let by_day = swing(studio, false);
    assert!(by_day.abs() < 15.0, "{by_day}");
}

fn the_soldier_is_brighter_in_the_beam_for_no_more_draw_calls(studio: &Studio) {
    let [(lit, lit_calls), (dark, dark_calls)] = [1, 0].map(|cover| {
        let mut level = searched(true);
        level["arena"]["sun"]["strength"] = json!(0.05);
        level["fights"][0]["searchlight"]["route"] = json!([cover]);
        studio.desktop.write("searched.json", level.to_string());

        let shot = studio.shoot_and_count("searched.json --tick 60 --off hud");
        let unlit = studio.shoot("searched.json --tick 60 --off hud,probes");
        let is_his = |pixel: &usize| {
            (400..480).contains(&(pixel % unlit.width)) && pixel / unlit.width > 340
        };
        let his: Vec<usize> = shot.picture.differences(&unlit).into_iter().filter(is_his).collect();
        (
            shot.picture.total_brightness(his.iter().copied()) / his.len() as f64,
            shot.counts.count("draw_calls"),
        )
    });
    assert!(lit > 1.8 * dark, "he is {lit} in the beam, and {dark} out of it");
    assert_eq!(lit_calls, dark_calls);
}

fn an_enemy_on_a_ledge_casts_no_shadow(studio: &Studio) {
    let [small, large] = ["rifleman", "heavy"].map(|kind| {
        let mut level = mission(&[]);
        level["fights"][0]["enemies"] = json!([{"kind": kind, "at": [0, -9], "ledge": 1}]);
        far_shadow(studio, &level, 30).1
    });
    // Only the ledge has a shadow, which is the same whoever stands on it.
    assert!(!small.is_empty());
    assert_eq!(small, large);
}
