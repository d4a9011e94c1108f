//! The world at each pixel is found by crossing its line to the light with each edge.

use super::{colour_at, desktop_for, is_on_a_border, samples, shoot};
use glam::{Vec2, vec2};

/// The edges' ends are measured from this pixel.
const MIDDLE: Vec2 = vec2(480.0, 270.0);
const WALLS: [[f32; 4]; 4] = [
    [-300.0, -60.0, -200.0, -130.0],
    [-200.0, 110.0, 120.0, 110.0],
    [190.0, -150.0, 250.0, -90.0],
    [250.0, -90.0, 250.0, -30.0],
];
const GLASS: [[f32; 4]; 2] = [[-90.0, -20.0, 30.0, -60.0], [120.0, 110.0, 250.0, 40.0]];
/// These are the colours of the worlds behind a wall, behind glass, and in full light.
const WORLDS: [[u32; 5]; 3] = [
    [0x0f5e7a, 0x0c4b66, 0x093a52, 0x07293d, 0x2fb5b0],
    [0xff7a1d, 0xc2401a, 0x6e1414, 0x3a0b0e, 0xffd166],
    [0xd8e9fa, 0xa9c4e6, 0x7e9cc8, 0x56709c, 0xffffff],
];

fn crosses(light: Vec2, point: Vec2, [ax, ay, bx, by]: [f32; 4]) -> bool {
    let a = MIDDLE + vec2(ax, ay);
    let b = MIDDLE + vec2(bx, by);
    let is_left = |from: Vec2, to: Vec2, other: Vec2| (to - from).perp_dot(other - from) > 0.0;
    is_left(a, b, light) != is_left(a, b, point)
        && is_left(light, point, a) != is_left(light, point, b)
}

fn world_at(light: Vec2, point: Vec2) -> usize {
    if WALLS.into_iter().any(|edge| crosses(light, point, edge)) {
        0
    } else if GLASS.into_iter().any(|edge| crosses(light, point, edge)) {
        1
    } else {
        2
    }
}

#[test]
#[ignore = "builds the examples, and needs Xvfb: run scripts/test"]
fn each_pixel_shows_the_world_that_its_line_to_the_light_calls_for() {
    let desktop = desktop_for("beams");
    // The second light all but touches the long wall, where a shadow of four corners would leak.
    for light in [vec2(440.0, 90.0), vec2(440.0, 379.0), vec2(900.0, 500.0)] {
        // Two clicks show the triangles and hide them, so earlier frames have left their masks.
        let picture = shoot(&desktop, light, 2);
        let mut counts = [0; 3];

        for point in samples() {
            let [red, green, blue] = colour_at(&picture, point).to_array().map(|part| part as u8);
            let rgb = u32::from_be_bytes([0, red, green, blue]);
            // The edges, the light and the outlines of things have colours of no world.
            let Some(shown) = WORLDS.iter().position(|world| world.contains(&rgb)) else {
                continue;
            };
            if !is_on_a_border(point, |point| world_at(light, point)) {
                assert_eq!(shown, world_at(light, point), "at {point}, with the light at {light}");
                counts[shown] += 1;
            }
        }

        assert!(counts.iter().all(|&count| count > 500), "{counts:?}");
        assert!(counts.iter().sum::<usize>() > samples().len() * 9 / 10, "{counts:?}");
    }
}
