//! Outpost's shadows and moving lights, in an arena that is made for measuring.

use super::{Picture, Studio, on_every_gl};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::ops::Range;

on_every_gl!(
    overlapping_shadows_have_one_shade_and_spare_the_figures,
    a_moving_shadow_adds_nothing_to_a_baked_one,
    a_shadow_keeps_to_the_ground_by_a_crate_past_the_edge_and_far_away,
    a_low_sun_casts_a_bounded_shadow_and_one_that_has_set_none,
    a_muzzle_flash_brightens_the_side_that_faces_it,
    the_baseline_casts_the_same_shadows_and_lights_the_same_figures,
);

/// Rows of the picture. The soldier's own shadow is below all of them.
const HORIZON_ROW: usize = 150;
const FAR_GROUND_ROW: usize = 300;
const NEAR_GROUND_ROW: usize = 350;
/// The columns that the soldier stands in.
const SOLDIER_COLUMNS: Range<usize> = 360..540;

/// Returns a mission on bare ground with no fog, a low sun on the left, and a heavy at each post.
pub fn mission(posts: &[[f64; 2]]) -> Value {
    let arena = json!({
        "sun": {"toward": [-1, 0.4, 0], "color": "#ffffff", "strength": 1.5},
        "sky": {"color": "#ffffff", "strength": 0.2},
        "fog": {"color": "#808080", "overhead": "#808080", "distance": 10000},
        "ground": {"min": [-9, -10], "max": [9, 3], "color": "#d0d0d0"},
        "probes": {"min": [-6, -8], "max": [6, 0], "count": [4, 3]},
        "pieces": [],
    });
    let enemies: Value = posts.iter().map(|post| json!({"kind": "heavy", "at": post})).collect();
    let fight = json!({"covers": [[0, 0]], "enemies": enemies});
    json!({"format": 1, "game": "outpost", "arena": arena, "fights": [fight]})
}

/// One frame with and without the shadows of what moves.
struct Shadows {
    on: Picture,
    off: Picture,
    /// The pixels that the shadows change.
    shaded: BTreeSet<usize>,
}

impl Shadows {
    fn of(studio: &Studio, mission: &Value) -> Self {
        let on = studio.shoot_file(mission, "--tick 30 --off hud");
        let off = studio.shoot_file(mission, "--tick 30 --off hud,shadows");
        Self { shaded: on.differences(&off), on, off }
    }

    /// Returns the pixels that the probes light, which are those of the figures and the covers.
    fn figures(&self, studio: &Studio, mission: &Value) -> BTreeSet<usize> {
        self.off.differences(&studio.shoot_file(mission, "--tick 30 --off hud,shadows,probes"))
    }

    /// Returns the shaded pixels above a row, from the top down.
    fn above(&self, row: usize) -> Vec<usize> {
        self.shaded.range(..self.on.index(0, row)).copied().collect()
    }

    /// Returns the share of a pixel's brightness that the shadows leave.
    fn shade(&self, pixel: usize) -> f64 {
        self.on.brightness(pixel) / self.off.brightness(pixel)
    }
}

fn overlapping_shadows_have_one_shade_and_spare_the_figures(studio: &Studio) {
    let left_post = [-3.9, -4.0];
    let right_post = [-2.4, -4.0];
    let pair = mission(&[left_post, right_post]);

    let left = Shadows::of(studio, &mission(&[left_post]));
    let right = Shadows::of(studio, &mission(&[right_post]));
    let both = Shadows::of(studio, &pair);
    let figures = both.figures(studio, &pair);

    let mut overlap = left.above(NEAR_GROUND_ROW);
    overlap.retain(|pixel| right.shaded.contains(pixel) && !figures.contains(pixel));
    assert!(overlap.len() > 500, "{}", overlap.len());
    for pixel in overlap {
        assert_eq!(both.on.pixels[pixel], left.on.pixels[pixel]);
    }

    // The sun gives the ground 1.5 × 0.371 and the sky 0.2, and the screen shows the square root.
    let expected = (0.2_f64 / 0.757).sqrt();
    for &pixel in &both.shaded {
        let shade = both.shade(pixel);
        assert!((shade - expected).abs() < 0.015, "{shade} is not {expected}");
    }

    let in_the_way = left.shaded.intersection(&figures).count();
    assert!(in_the_way > 100, "the right one should stand in the left one's shadow");
    assert!(both.shaded.is_disjoint(&figures));
}

fn a_moving_shadow_adds_nothing_to_a_baked_one(studio: &Studio) {
    let mut level = mission(&[[-2.0, -5.0]]);
    let open = Shadows::of(studio, &level);
    let shadow = open.above(NEAR_GROUND_ROW);
    assert!(shadow.len() > 1000);

    level["arena"]["pieces"] =
        json!([{"shape": "box", "at": [-6, 0, -5], "size": [0.5, 6, 4], "color": "#000000"}]);
    let walled = Shadows::of(studio, &level);
    assert_eq!(walled.above(NEAR_GROUND_ROW).len(), 0);

    let middle = shadow[shadow.len() / 2];
    let ratio = walled.on.brightness(middle) / open.on.brightness(middle);
    assert!((ratio - 1.0).abs() < 0.15, "the two kinds of shadow differ by {ratio}");
}

/// Returns how many of `pixels` are pure red in a picture.
fn count_red(picture: &Picture, pixels: &BTreeSet<usize>) -> usize {
    pixels.iter().filter(|&&pixel| matches!(picture.pixels[pixel], [20..=255, 0..5, 0..5])).count()
}

fn a_shadow_keeps_to_the_ground_by_a_crate_past_the_edge_and_far_away(studio: &Studio) {
    let mut level = mission(&[[-2.0, -5.0]]);
    let open = Shadows::of(studio, &level);
    level["arena"]["pieces"] =
        json!([{"shape": "box", "at": [1, 0, -5], "size": [1, 0.7, 2], "color": "#ff0000"}]);
    let by_crate = Shadows::of(studio, &level);

    assert!(count_red(&by_crate.off, &open.shaded) > 100, "the crate should be in the way");
    assert_eq!(count_red(&by_crate.off, &by_crate.shaded), 0);

    // The detailed ground ends at x = 9 and z = -10.
    for post in [[7.5, -9.0], [0.0, -45.0]] {
        let far = Shadows::of(studio, &mission(&[post]));
        let shadow = far.above(FAR_GROUND_ROW);
        assert!(shadow.len() > 30, "{}", shadow.len());
        assert!(shadow[0] > far.on.index(0, HORIZON_ROW), "the shadow is in the sky");

        for pixel in shadow {
            let shade = far.shade(pixel);
            assert!((0.49..0.54).contains(&shade), "{shade} by {post:?}");
        }
    }
}

/// Returns the last column that an enemy's shadow reaches, if it has one, with the sun so high.
fn end_of_shadow(studio: &Studio, degrees: f64) -> Option<usize> {
    let mut level = mission(&[[-7.0, -12.0]]);
    level["arena"]["sun"]["toward"] = json!([-1, degrees.to_radians().tan(), 0]);

    let shadows = Shadows::of(studio, &level);
    shadows.above(FAR_GROUND_ROW).into_iter().map(|pixel| pixel % shadows.on.width).max()
}

fn a_low_sun_casts_a_bounded_shadow_and_one_that_has_set_none(studio: &Studio) {
    let end = end_of_shadow(studio, 5.0).unwrap();
    assert!((600..800).contains(&end), "{end}");

    assert_eq!(end_of_shadow(studio, 0.0), None);
    assert_eq!(end_of_shadow(studio, -5.0), None);
}

/// How much brighter a flash makes each edge of the soldier.
struct Gains {
    left: f64,
    right: f64,
}

/// Has the soldier fire at an enemy so far to his right, and measures what the flash does to him.
fn gains_from_flash(studio: &Studio, enemy_x: f64) -> Gains {
    // With no sun, both of his sides start equally dark.
    let mut level = mission(&[[enemy_x, -2.0]]);
    level["arena"]["sun"]["strength"] = json!(0);
    let inputs = json!([[5, {"select": 0}]]);
    let replay =
        json!({"format": 1, "game": "outpost", "level": level, "ticks": 99, "inputs": inputs});
    studio.desktop.write("firing.json", replay.to_string());

    let between_shots = "firing.json --tick 40 --off hud,particles";
    let with_lights = studio.shoot_and_count(between_shots);
    let without_lights = studio.shoot_and_count(&format!("{between_shots},lights"));
    assert!(with_lights == without_lights, "there is a light between two shots");

    let firing = "firing.json --tick 46 --off hud,particles";
    let flash = studio.shoot_and_count(firing);
    let dark = studio.shoot_and_count(&format!("{firing},lights"));
    assert_eq!(flash.counts.count("draw_calls"), dark.counts.count("draw_calls"));
    assert_eq!(flash.counts, dark.counts);

    // His head and shoulders are the highest things in his columns that the probes light.
    let unlit = studio.shoot(&format!("{firing},probes"));
    let mut soldier = Vec::from_iter(dark.picture.differences(&unlit));
    soldier.retain(|pixel| SOLDIER_COLUMNS.contains(&(pixel % unlit.width)));
    soldier.truncate(1500);

    let gain = |pixel: &usize| flash.picture.brightness(*pixel) - dark.picture.brightness(*pixel);
    let mut gains = Gains { left: 0.0, right: 0.0 };
    for row in soldier.chunk_by(|pixel, next| pixel + 1 == *next) {
        // An edge is three pixels wide, and a narrow row has no two sides to tell apart.
        if row.len() >= 12 {
            gains.left += row[..3].iter().map(gain).sum::<f64>();
            gains.right += row[row.len() - 3..].iter().map(gain).sum::<f64>();
        }
    }
    gains
}

fn a_muzzle_flash_brightens_the_side_that_faces_it(studio: &Studio) {
    let Gains { left, right } = gains_from_flash(studio, 3.6);
    assert!(right > 3000.0 && right > 2.0 * left, "{right} against {left}");

    let Gains { left, right } = gains_from_flash(studio, -3.6);
    assert!(left > 3000.0 && left > 2.0 * right, "{left} against {right}");
}

/// If it did not, the benchmark would not be comparing like with like.
fn the_baseline_casts_the_same_shadows_and_lights_the_same_figures(studio: &Studio) {
    let level = mission(&[[-3.6, -4.0], [2.0, -7.0]]);
    let ours = Shadows::of(studio, &level);
    let figures = ours.figures(studio, &level);
    let baseline = studio.shoot_file(&level, "--tick 30 --off hud --baseline");

    let mut theirs = BTreeSet::new();
    for pixel in baseline.indices() {
        let is_darker = baseline.brightness(pixel) < 0.7 * ours.off.brightness(pixel);
        if is_darker && !figures.contains(&pixel) {
            theirs.insert(pixel);
        }
    }
    let shared = theirs.intersection(&ours.shaded).count();
    let larger = theirs.len().max(ours.shaded.len());
    assert!(shared * 10 > 8 * larger, "{shared} of {larger}");

    // The baseline has no bounced light, so it is somewhat darker.
    let ratio = baseline.total_brightness(figures.clone()) / ours.on.total_brightness(figures);
    assert!((0.7..1.1).contains(&ratio), "{ratio}");
}
