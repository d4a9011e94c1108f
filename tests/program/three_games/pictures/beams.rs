//! The drawn worlds against ray casts that share no code with the game.

use super::{Picture, Studio, on_every_gl};
use crate::harness::shipped_level;
use glam::{DVec2, dvec2};
use serde::Deserialize;
use serde_json::{Value, json};
use std::f64::consts::TAU;

on_every_gl!(
    shipped_levels_match_ray_casts,
    a_lantern_near_an_edge_leaves_no_gap,
    awkward_polygons_leave_no_cracks,
    two_thousand_edges_are_all_drawn
);

/// The size of the map, in cells. With `--off art` it fills the picture.
const MAP: DVec2 = dvec2(32.0, 18.0);
const SMALL_PICTURE: &str = "480x270";

/// With `--off art`, each world is one flat colour.
type World = [u8; 3];
const WATER: World = [0, 0, 255];
const LAVA: World = [255, 0, 0];
const WINTER: World = [255, 255, 255];

/// The corners of a blocker, as a level file has them.
type Outline = Vec<[f64; 2]>;

#[derive(Deserialize)]
struct Blocker {
    kind: String,
    points: Vec<DVec2>,
}

/// The part of a level that decides where its worlds lie.
#[derive(Deserialize)]
struct Lighting {
    lantern: DVec2,
    blockers: Vec<Blocker>,
}

impl Lighting {
    fn world_at(&self, point: DVec2) -> World {
        if self.is_behind("stone", point) {
            WATER
        } else if self.is_behind("ember", point) {
            LAVA
        } else {
            WINTER
        }
    }

    fn is_behind(&self, kind: &str, point: DVec2) -> bool {
        for blocker in self.blockers.iter().filter(|blocker| blocker.kind == kind) {
            let mut start = blocker.points[blocker.points.len() - 1];
            for &end in &blocker.points {
                if self.ray_crosses(point, start, end) {
                    return true;
                }
                start = end;
            }
        }
        false
    }

    /// Returns whether the line from the lantern to `point` crosses an edge, beyond the lantern.
    fn ray_crosses(&self, point: DVec2, edge_start: DVec2, edge_end: DVec2) -> bool {
        let ray = point - self.lantern;
        let edge = edge_end - edge_start;
        let gap = edge_start - self.lantern;

        let along_ray = gap.perp_dot(edge) / ray.perp_dot(edge);
        let along_edge = gap.perp_dot(ray) / ray.perp_dot(edge);
        along_ray > 0.0 && along_ray <= 1.0 && (0.0..=1.0).contains(&along_edge)
    }

    /// Returns the picture that one ray through the middle of each pixel gives.
    fn cast_rays(&self, width: usize, height: usize) -> Picture {
        let size = dvec2(width as f64, height as f64);
        let mut pixels = Vec::new();
        for y in 0..height {
            for x in 0..width {
                let middle = dvec2(x as f64, y as f64) + 0.5;
                pixels.push(self.world_at(middle * MAP / size));
            }
        }
        Picture { width, height, pixels }
    }
}

/// Returns whether any pixel that touches this one has another colour.
fn is_on_a_boundary(picture: &Picture, x: usize, y: usize) -> bool {
    let own = picture.pixels[picture.index(x, y)];
    for near_y in y.saturating_sub(1)..picture.height.min(y + 2) {
        for near_x in x.saturating_sub(1)..picture.width.min(x + 2) {
            if picture.pixels[picture.index(near_x, near_y)] != own {
                return true;
            }
        }
    }
    false
}

/// Asserts that the game draws what the rays give, away from the boundaries between worlds.
/// Returns how many worlds are in the picture.
fn compare(studio: &Studio, level: &Value, size: &str) -> usize {
    let drawn = studio.shoot_file(level, &format!("--off art --size {size}"));
    let lighting = Lighting::deserialize(level).unwrap();
    let expected = lighting.cast_rays(drawn.width, drawn.height);

    let mut compared = 0;
    let mut wrong = 0;
    for y in 0..drawn.height {
        for x in 0..drawn.width {
            if is_on_a_boundary(&expected, x, y) {
                continue;
            }
            compared += 1;
            let pixel = drawn.index(x, y);
            if drawn.pixels[pixel] != expected.pixels[pixel] {
                wrong += 1;
            }
        }
    }

    let lantern = lighting.lantern;
    assert!(compared * 4 > drawn.pixels.len() * 3, "too much of the picture is boundary");
    assert!(wrong * 1000 <= compared, "{wrong} of {compared} are wrong, lit from {lantern}");
    [WATER, LAVA, WINTER].iter().filter(|world| expected.pixels.contains(world)).count()
}

/// Returns a level with these blockers, whose lantern may be anywhere.
fn level(lantern: [f64; 2], stone: &[Outline], ember: &[Outline]) -> Value {
    let mut blockers = Vec::new();
    for points in stone {
        blockers.push(json!({"kind": "stone", "points": points}));
    }
    for points in ember {
        blockers.push(json!({"kind": "ember", "points": points}));
    }

    let mut level = shipped_level("beams/thin-ice");
    level["lantern"] = json!(lantern);
    level["field"] = Value::Null;
    level["blockers"] = json!(blockers);
    level
}

fn shipped_levels_match_ray_casts(studio: &Studio) {
    for (id, worlds) in [("beams/thin-ice", 2), ("beams/two-windows", 3)] {
        let mut level = shipped_level(id);
        for (lantern, size) in
            [([16.0, 2.0], "960x540"), ([11.0, 3.0], "500x500"), ([21.0, 1.5], "640x270")]
        {
            level["lantern"] = json!(lantern);
            assert_eq!(compare(studio, &level, size), worlds);
        }
    }
}

fn a_lantern_near_an_edge_leaves_no_gap(studio: &Studio) {
    let long = [vec![[2.0, 8.0], [30.0, 8.0]]];
    let slanted = [vec![[4.0, 3.0], [28.0, 15.0]]];
    let square = [vec![[22.0, 2.0], [26.0, 2.0], [26.0, 6.0], [22.0, 6.0]]];

    for gap in [1.0, 0.1, 0.001, -0.001] {
        for x in [16.0, 3.0] {
            let near_long = level([x, 8.0 - gap], &long, &square);
            assert!(compare(studio, &near_long, SMALL_PICTURE) >= 2);
        }
        let near_slanted = level([16.0, 9.0 + gap], &square, &slanted);
        assert_eq!(compare(studio, &near_slanted, SMALL_PICTURE), 3);
    }

    // These are on an edge, on its end, on the square's side, on its corner, and inside it.
    for lantern in [[16.0, 8.0], [2.0, 8.0], [24.0, 6.0], [22.0, 6.0], [24.0, 4.0]] {
        assert!(compare(studio, &level(lantern, &long, &square), SMALL_PICTURE) >= 2);
        assert!(compare(studio, &level(lantern, &square, &long), SMALL_PICTURE) >= 2);
    }
}

fn awkward_polygons_leave_no_cracks(studio: &Studio) {
    let concave = vec![
        [4.0, 4.0],
        [10.0, 4.0],
        [10.0, 6.0],
        [6.0, 6.0],
        [6.0, 11.0],
        [10.0, 11.0],
        [10.0, 13.0],
        [4.0, 13.0],
    ];
    let collinear = vec![[14.0, 13.0], [16.0, 13.0], [18.0, 13.0], [20.0, 13.0], [17.0, 15.0]];
    let repeated =
        vec![[22.0, 3.0], [22.0, 3.0], [26.0, 3.0], [26.0, 6.0], [26.0, 6.0], [22.0, 3.0]];
    let touching = vec![[26.0, 6.0], [29.0, 8.0], [26.0, 10.0]];
    let one_point = vec![[15.0, 2.0], [15.0, 2.0]];

    let mut stone = [collinear, repeated, touching, one_point];
    let mut ember = [concave];
    for _winding in 0..2 {
        for lantern in [[16.0, 8.5], [8.0, 8.5], [12.0, 13.0]] {
            assert_eq!(compare(studio, &level(lantern, &stone, &ember), SMALL_PICTURE), 3);
        }
        for outline in stone.iter_mut().chain(&mut ember) {
            outline.reverse();
        }
    }
}

/// Returns an outline with seven petals and a thousand edges.
fn flower(centre: DVec2) -> Outline {
    let mut outline = Vec::new();
    for corner in 0..1000 {
        let angle = TAU * f64::from(corner) / 1000.0;
        let radius = 2.5 + 0.5 * (angle * 7.0).sin();
        outline.push((centre + DVec2::from_angle(angle) * radius).to_array());
    }
    outline
}

fn two_thousand_edges_are_all_drawn(studio: &Studio) {
    let stone = [flower(dvec2(10.0, 9.0))];
    let ember = [flower(dvec2(22.0, 10.0))];
    assert_eq!(compare(studio, &level([16.0, 7.0], &stone, &ember), "256x144"), 3);
}
