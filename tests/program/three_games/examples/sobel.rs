//! The edges are found by running the two kernels over a picture of the plain scene.

use super::{WIDTH, colour_at, desktop_for, samples, shoot};
use glam::{Vec3, vec2};

/// Each row is of dx's kernel, and each column of dy's.
const KERNEL: [[f32; 3]; 3] = [[-1.0, 0.0, 1.0], [-2.0, 0.0, 2.0], [-1.0, 0.0, 1.0]];

#[test]
#[ignore = "builds the examples, and needs Xvfb: run scripts/test"]
fn the_lines_are_the_gradient_of_the_plain_scene_both_ways_and_each_way_alone() {
    let desktop = desktop_for("sobel");
    // The plain scene shows to the left of the pointer.
    let plain = shoot(&desktop, vec2(WIDTH as f32 + 2.0, 0.0), 0);
    assert_eq!(colour_at(&plain, vec2(480.0, 113.0)), Vec3::splat(255.0), "the ball is on top");

    for (clicks, gain) in [vec2(0.5, 0.5), vec2(0.5, 0.0), vec2(0.0, 0.5)].into_iter().enumerate() {
        let edges = shoot(&desktop, vec2(0.0, 0.0), clicks);
        let mut bright = 0;

        for point in samples() {
            let mut dx = Vec3::ZERO;
            let mut dy = Vec3::ZERO;
            for (row, weights) in KERNEL.iter().enumerate() {
                for (column, &weight) in weights.iter().enumerate() {
                    let offset = vec2(column as f32 - 1.0, row as f32 - 1.0);
                    dx += gain.x * weight * colour_at(&plain, point + offset);
                    dy += gain.y * weight * colour_at(&plain, point + vec2(offset.y, offset.x));
                }
            }

            let gradient = (dx * dx + dy * dy).powf(0.5);
            let expected = (gradient + 0.2 * colour_at(&plain, point)).min(Vec3::splat(255.0));
            let found = colour_at(&edges, point);
            assert!(found.abs_diff_eq(expected, 1.5), "{found} is not {expected}, at {point}");
            if gradient.max_element() > 100.0 {
                bright += 1;
            }
        }
        assert!(bright > 500, "only {bright} pixels are on a line");
    }
}
