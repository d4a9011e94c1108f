use super::{Picture, Studio, on_every_gl};
use serde_json::{Value, json};
use std::collections::BTreeSet;

on_every_gl!(
    overlapping_shadows_have_one_shade_and_spare_the_figures,
    a_moving_shadow_adds_nothing_to_a_baked_one,
    a_shadow_keeps_to_the_ground_by_a_crate_past_the_edge_and_far_away,
    a_low_sun_casts_a_bounded_shadow_and_one_that_has_set_none,
    a_muzzle_flash_brightens_the_side_that_faces_it,
    the_baseline_casts_the_same_shadows_and_lights_the_same_figures,
);

/// Bare ground with no fog, a low sun on the left, and a heavy at each of `posts`.
pub fn mission(posts: &[[f64; 2]], pieces: Value) -> Value {
    let arena = json!({
        "sun": {"toward": [-1, 0.4, 0], "color": "#ffffff", "strength": 1.5},
        "sky": {"color": "#ffffff", "strength": 0.2},
        "fog": {"color": "#808080", "overhead": "#808080", "distance": 10000},
        "ground": {"min": [-9, -10], "max": [9, 3], "color": "#d0d0d0"},
        "probes": {"min": [-6, -8], "max": [6, 0], "count": [4, 3]},
        "pieces": pieces,
    });
    let enemies: Value = posts.iter().map(|at| json!({"kind": "heavy", "at": at})).collect();
    json!({"format": 1, "game": "outpost", "arena": arena, "fights": [{"covers": [[0, 0]], "enemies": enemies}]})
}

struct Shadows {
    on: Picture,
    off: Picture,
    /// The pixels that the shadows change.
    shaded: BTreeSet<usize>,
    /// The pixels that the probes change: the figures and the covers.
    figures: BTreeSet<usize>,
}

fn shadows(studio: &Studio, mission: &Value) -> Shadows {
    let [on, off, unlit] = ["", ",shadows", ",shadows,probes"]
        .map(|off| studio.shoot_file(mission, &format!("--tick 30 --off hud{off}")));
    Shadows { shaded: on.differences(&off), figures: off.differences(&unlit), on, off }
}

fn overlapping_shadows_have_one_shade_and_spare_the_figures(studio: &Studio) {
    let (left, right) = ([-3.9, -4.0], [-2.4, -4.0]);
    let [first, second, both] = [&[left][..], &[right], &[left, right]]
        .map(|posts| shadows(studio, &mission(posts, json!([]))));
    // The soldier's own shadow is in all three, and is further down the picture.
    let overlap = first
        .shaded
        .intersection(&second.shaded)
        .filter(|&&pixel| pixel < both.on.width * 350 && !both.figures.contains(&pixel));
    let overlap: Vec<usize> = overlap.copied().collect();
    assert!(overlap.len() > 500, "{}", overlap.len());
    assert!(overlap.iter().all(|&pixel| both.on.pixels[pixel] == first.on.pixels[pixel]));

    // The sun gives the ground 1.5 × 0.371 and the sky 0.2, and the screen shows the square root.
    let expected = (0.2_f64 / 0.757).sqrt();
    for &pixel in &both.shaded {
        let shade = both.on.brightness(pixel) / both.off.brightness(pixel);
        assert!((shade - expected).abs() < 0.015, "{shade} is not {expected}");
    }

    assert!(
        first.shaded.intersection(&both.figures).count() > 100,
        "the second stands in the first one's shadow"
    );
    assert!(both.shaded.is_disjoint(&both.figures));
}

fn a_moving_shadow_adds_nothing_to_a_baked_one(studio: &Studio) {
    let posts = [[-2.0, -5.0]];
    let open = shadows(studio, &mission(&posts, json!([])));
    let far_part = |shadows: &Shadows| shadows.shaded.range(..shadows.on.width * 350).count();
    assert!(far_part(&open) > 1000);
    let wall =
        json!([{"shape": "box", "at": [-6, 0, -5], "size": [0.5, 6, 4], "color": "#000000"}]);
    let walled = shadows(studio, &mission(&posts, wall));
    assert_eq!(far_part(&walled), 0);
    let pixel = *open.shaded.iter().nth(far_part(&open) / 2).unwrap();
    assert!(
        (walled.on.brightness(pixel) / open.on.brightness(pixel) - 1.0).abs() < 0.15,
        "the two kinds match"
    );
}

fn a_shadow_keeps_to_the_ground_by_a_crate_past_the_edge_and_far_away(studio: &Studio) {
    let open = shadows(studio, &mission(&[[-2.0, -5.0]], json!([])));
    let red = json!([{"shape": "box", "at": [1, 0, -5], "size": [1, 0.7, 2], "color": "#ff0000"}]);
    let by_crate = shadows(studio, &mission(&[[-2.0, -5.0]], red));
    let is_crate = |pixel: &&usize| matches!(by_crate.off.pixels[**pixel], [20..=255, 0..5, 0..5]);
    assert!(open.shaded.iter().filter(is_crate).count() > 100, "it stands in the shadow");
    assert_eq!(by_crate.shaded.iter().filter(is_crate).count(), 0);

    // The detailed ground ends at x = 9 and z = -10. The horizon is at about row 150.
    for post in [[7.5, -9.0], [0.0, -45.0]] {
        let far = shadows(studio, &mission(&[post], json!([])));
        let its_own: Vec<usize> = far.shaded.range(..far.on.width * 300).copied().collect();
        assert!(its_own.len() > 30 && its_own[0] > far.on.width * 150, "{}", its_own.len());
        for pixel in its_own {
            let shade = far.on.brightness(pixel) / far.off.brightness(pixel);
            assert!((0.49..0.54).contains(&shade), "{shade} by {post:?}");
        }
    }
}

fn a_low_sun_casts_a_bounded_shadow_and_one_that_has_set_none(studio: &Studio) {
    let [low, level, set] = [5.0_f64, 0.0, -5.0].map(|degrees| {
        let mut level = mission(&[[-7.0, -12.0]], json!([]));
        level["arena"]["sun"]["toward"] = json!([-1, degrees.to_radians().tan(), 0]);
        let found = shadows(studio, &level);
        found.shaded.range(..found.on.width * 300).map(|pixel| pixel % found.on.width).max()
    });
    assert!((600..800).contains(&low.unwrap()), "{low:?}");
    assert_eq!([level, set], [None; 2]);
}

fn a_muzzle_flash_brightens_the_side_that_faces_it(studio: &Studio) {
    for side in [1.0, -1.0] {
        let mut level = mission(&[[3.6 * side, -2.0]], json!([]));
        // With no sun, both of his sides start equally dark.
        level["arena"]["sun"]["strength"] = json!(0);
        let replay = json!({"format": 1, "game": "outpost", "level": level, "ticks": 99, "inputs": [[5, {"select": 0}]]});
        let shoot = |tick, off| {
            studio.shoot_file(&replay, &format!("--tick {tick} --off hud,particles{off}"))
        };
        assert!(shoot(40, "") == shoot(40, ",lights"), "between two shots");
        let [flash, dark, unlit] = ["", ",lights", ",probes"].map(|off| shoot(46, off));
        assert_eq!(flash.counts, dark.counts, "a light adds no draw call");

        // His head and shoulders are the highest things in the middle that the probes light.
        let in_middle = |pixel: &usize| (360..540).contains(&(pixel % dark.width));
        let figure: Vec<usize> =
            dark.differences(&unlit).into_iter().filter(in_middle).take(1500).collect();
        let (mut facing, mut away) = (0.0, 0.0);
        for run in figure.chunk_by(|a, b| a + 1 == *b).filter(|run| run.len() >= 12) {
            let gain = |pixels: &[usize]| {
                pixels
                    .iter()
                    .map(|&pixel| flash.brightness(pixel) - dark.brightness(pixel))
                    .sum::<f64>()
            };
            let (left, right) = (gain(&run[..3]), gain(&run[run.len() - 3..]));
            (facing, away) = if side > 0.0 {
                (facing + right, away + left)
            } else {
                (facing + left, away + right)
            };
        }
        assert!(facing > 3000.0 && facing > 2.0 * away, "{facing} against {away}");
    }
}

/// Or the benchmark would not be comparing like with like.
fn the_baseline_casts_the_same_shadows_and_lights_the_same_figures(studio: &Studio) {
    let level = mission(&[[-3.6, -4.0], [2.0, -7.0]], json!([]));
    let ours = shadows(studio, &level);
    let baseline = studio.shoot_file(&level, "--tick 30 --off hud --baseline");
    let darkened = |pixel: &usize| baseline.brightness(*pixel) < 0.7 * ours.off.brightness(*pixel);
    let theirs: BTreeSet<usize> = (0..baseline.pixels.len()).filter(darkened).collect();
    let theirs = &theirs - &ours.figures;
    let shared = theirs.intersection(&ours.shaded).count();
    assert!(shared * 10 > 8 * theirs.len().max(ours.shaded.len()), "{shared} of {}", theirs.len());

    let light = |picture: &Picture| {
        ours.figures.iter().map(|&pixel| picture.brightness(pixel)).sum::<f64>()
    };
    let ratio = light(&baseline) / light(&ours.on);
    assert!((0.7..1.1).contains(&ratio), "with no bounce it is somewhat darker: {ratio}");
}
