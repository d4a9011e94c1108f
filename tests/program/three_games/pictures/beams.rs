//! The drawn worlds against ray casts that share no code with the game.

use super::{Studio, on_every_gl};
use crate::harness::shipped_text;
use serde_json::{Value, json};
use std::f64::consts::TAU;

on_every_gl!(
    shipped_levels_match_ray_casts,
    a_lantern_near_an_edge_leaves_no_gap,
    awkward_polygons_leave_no_cracks,
    two_thousand_edges_are_all_drawn
);

type Point = [f64; 2];

const WATER: [u8; 3] = [0, 0, 255];
const LAVA: [u8; 3] = [255, 0, 0];
const WINTER: [u8; 3] = [255, 255, 255];

/// Whether the segment from the lantern to `point` crosses the edge, beyond the lantern itself.
fn crosses(lantern: Point, point: Point, [a, b]: [Point; 2]) -> bool {
    let from = |start: Point, end: Point| [end[0] - start[0], end[1] - start[1]];
    let cross = |u: Point, v: Point| u[0] * v[1] - u[1] * v[0];
    let (ray, edge, gap) = (from(lantern, point), from(a, b), from(lantern, a));
    let (along_ray, along_edge) =
        (cross(gap, edge) / cross(ray, edge), cross(gap, ray) / cross(ray, edge));
    along_ray > 0.0 && along_ray <= 1.0 && (0.0..=1.0).contains(&along_edge)
}

/// Asserts agreement away from the boundaries, and returns how many worlds were in the picture.
fn compare(studio: &Studio, level: &Value, size: &str) -> usize {
    let picture = studio.shoot_file(level, &format!("--off art --size {size}"));
    let lantern: Point = serde_json::from_value(level["lantern"].clone()).unwrap();
    let edges = |kind: &str| -> Vec<[Point; 2]> {
        let blockers =
            level["blockers"].as_array().unwrap().iter().filter(|blocker| blocker["kind"] == kind);
        let outlines = blockers.map(|blocker| {
            serde_json::from_value::<Vec<Point>>(blocker["points"].clone()).unwrap()
        });
        outlines
            .flat_map(|points| {
                (0..points.len()).map(move |i| [points[i], points[(i + 1) % points.len()]])
            })
            .collect()
    };
    let (stone, ember, width) = (edges("stone"), edges("ember"), picture.width);
    let world = |pixel: usize| {
        let point = [
            ((pixel % width) as f64 + 0.5) * 32.0 / width as f64,
            ((pixel / width) as f64 + 0.5) * 18.0 / picture.height as f64,
        ];
        let behind = |edges: &[[Point; 2]]| edges.iter().any(|&edge| crosses(lantern, point, edge));
        if behind(&stone) {
            WATER
        } else if behind(&ember) {
            LAVA
        } else {
            WINTER
        }
    };
    let expected: Vec<_> = (0..picture.pixels.len()).map(world).collect();
    let clear = |&pixel: &usize| {
        let (x, y) = (pixel % width, pixel / width);
        let (columns, mut rows) = (
            x.saturating_sub(1)..(x + 2).min(width),
            y.saturating_sub(1)..(y + 2).min(picture.height),
        );
        rows.all(|y| columns.clone().all(|x| expected[y * width + x] == expected[pixel]))
    };
    let compared: Vec<usize> = (0..expected.len()).filter(clear).collect();
    let wrong = compared.iter().filter(|&&pixel| picture.pixels[pixel] != expected[pixel]).count();
    assert!(compared.len() * 4 > expected.len() * 3, "too much of the picture is boundary");
    assert!(
        wrong * 1000 <= compared.len(),
        "{wrong} of {} are wrong, with the lantern at {lantern:?}",
        compared.len()
    );
    [WATER, LAVA, WINTER].iter().filter(|world| expected.contains(world)).count()
}

fn level(lantern: Point, stone: &[Vec<Point>], ember: &[Vec<Point>]) -> Value {
    let mut level: Value = serde_json::from_str(&shipped_text("beams/thin-ice")).unwrap();
    let blockers = [("stone", stone), ("ember", ember)].map(|(kind, shapes)| {
        shapes.iter().map(move |points| json!({"kind": kind, "points": points}))
    });
    (level["lantern"], level["field"], level["blockers"]) =
        (json!(lantern), Value::Null, blockers.into_iter().flatten().collect());
    level
}

fn shipped_levels_match_ray_casts(studio: &Studio) {
    for (id, worlds) in [("beams/thin-ice", 2), ("beams/two-windows", 3)] {
        let mut level: Value = serde_json::from_str(&shipped_text(id)).unwrap();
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
            assert!(compare(studio, &level([x, 8.0 - gap], &long, &square), "480x270") >= 2);
        }
        assert_eq!(compare(studio, &level([16.0, 9.0 + gap], &square, &slanted), "480x270"), 3);
    }
    // On an edge, on its end, on a polygon's side and corner, and inside the polygon.
    for lantern in [[16.0, 8.0], [2.0, 8.0], [24.0, 6.0], [22.0, 6.0], [24.0, 4.0]] {
        assert!(compare(studio, &level(lantern, &long, &square), "480x270") >= 2);
        assert!(compare(studio, &level(lantern, &square, &long), "480x270") >= 2);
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
    let mut shapes = [concave, collinear, repeated, touching, vec![[15.0, 2.0], [15.0, 2.0]]];
    for _winding in 0..2 {
        for lantern in [[16.0, 8.5], [8.0, 8.5], [12.0, 13.0]] {
            assert_eq!(compare(studio, &level(lantern, &shapes[1..], &shapes[..1]), "480x270"), 3);
        }
        shapes.iter_mut().for_each(|shape| shape.reverse());
    }
}

fn two_thousand_edges_are_all_drawn(studio: &Studio) {
    let flower = |[x, y]: Point| {
        let point = |angle: f64| {
            [angle.cos(), angle.sin()].map(|part| part * (2.5 + 0.5 * (angle * 7.0).sin()))
        };
        (0..1000)
            .map(|i| point(TAU * f64::from(i) / 1000.0))
            .map(|[dx, dy]| [x + dx, y + dy])
            .collect::<Vec<_>>()
    };
    assert_eq!(
        compare(
            studio,
            &level([16.0, 7.0], &[flower([10.0, 9.0])], &[flower([22.0, 10.0])]),
            "256x144"
        ),
        3
    );
}
