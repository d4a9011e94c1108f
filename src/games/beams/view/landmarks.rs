//! One large silhouette on the skyline. It stands in all three worlds, so a beam cuts across it.

use crate::games::beams::level::Landmark;
use crate::kit::geometry::plane;
use crate::kit::gfx::{Color, Painter};
use glam::{Vec2, vec2};

/// `foot` is on the horizon. `sky` is for its windows and holes.
pub fn paint(paint: &mut Painter, landmark: Landmark, foot: Vec2, color: Color, sky: Color) {
    let at = |x: f32, y: f32| foot + vec2(x, -y);
    let shape = |paint: &mut Painter, points: &[[f32; 2]], color| {
        paint.polygon(&points.iter().map(|&[x, y]| at(x, y)).collect::<Vec<_>>(), color);
    };
    match landmark {
        Landmark::Lighthouse => {
            shape(paint, &[[-1.3, 0.0], [-0.65, 8.0], [0.65, 8.0], [1.3, 0.0]], color);
            shape(paint, &[[-0.7, 7.7], [-1.1, 8.2], [1.1, 8.2], [0.7, 7.7]], color);
            shape(paint, &[[-0.55, 8.0], [-0.55, 9.3], [0.55, 9.3], [0.55, 8.0]], color);
            shape(paint, &[[-0.85, 9.2], [0.0, 10.2], [0.85, 9.2]], color);
            [8.75, 6.5, 5.0]
                .into_iter()
                .for_each(|y| paint.ellipse(at(0.0, y), vec2(0.2, 0.32), sky));
        }
        Landmark::Aqueduct => {
            for (pier, x) in [-6.0, -3.0, 0.0, 3.0, 6.0].into_iter().enumerate() {
                let top = if pier == 4 { 5.6 } else { 7.4 };
                paint.line(&[at(x, 0.0), at(x, top)], 0.8, color);
                if pier < 3 {
                    paint.arc(at(x + 1.5, 5.6), 1.6, [3.1, 6.3], 0.95, color);
                }
            }
            shape(paint, &[[-6.8, 7.0], [-6.5, 7.9], [3.6, 7.9], [4.4, 7.0]], color);
        }
        Landmark::Volcano => {
            shape(
                paint,
                &[
                    [-8.0, 0.0],
                    [-3.4, 4.6],
                    [-1.2, 8.0],
                    [0.1, 7.6],
                    [1.3, 8.1],
                    [3.2, 5.0],
                    [8.0, 0.0],
                ],
                color,
            );
            for puff in 0..5_u8 {
                let rise = f32::from(puff);
                paint.ellipse(
                    at(0.2 + rise * rise * 0.25, 8.7 + rise * 0.7),
                    vec2(0.6, 0.4) * (1.0 + rise * 0.4),
                    color.lerp(sky, 0.3 + rise * 0.08),
                );
            }
        }
        Landmark::Trees => {
            for (x, size) in [(-2.6, 1.0), (3.0, 0.78)] {
                let at = |across: f32, up: f32| at(x + across * size, up * size);
                paint.polygon(&[at(-0.7, 0.0), at(-0.25, 7.0), at(0.25, 7.0), at(0.7, 0.0)], color);
                for (across, up, radius) in [(0.0, 9.0, 1.9), (-2.0, 7.5, 1.6), (2.1, 7.8, 1.7)] {
                    paint.line(&[at(0.0, up - 3.0), at(across, up)], 0.35 * size, color);
                    paint.ellipse(at(across, up), vec2(radius, radius * 0.62) * size, color);
                }
            }
        }
        Landmark::Gears => {
            for (centre, radius) in [(at(-1.5, 5.0), 3.2), (at(3.35, 7.3), 1.8)] {
                paint.ring(centre, radius * 0.84, radius * 0.26, color);
                paint.disc(centre, radius * 0.22, color);
                for way in plane::circle((radius * 5.0) as usize, 0.0) {
                    paint.line(
                        &[centre + way * radius * 0.9, centre + way * (radius + 0.4)],
                        0.55,
                        color,
                    );
                }
                plane::circle(5, 0.4).for_each(|way| {
                    paint.line(&[centre, centre + way * radius * 0.8], 0.35, color)
                });
            }
        }
        Landmark::Shards => {
            for (x, lean, height) in [
                (0.0, 0.05, 10.0),
                (-1.2, -0.3, 7.6),
                (1.3, 0.34, 8.2),
                (-2.6, -0.6, 5.6),
                (3.0, 0.6, 5.8),
            ] {
                let corner = |across: f32, up: f32| [x + across + lean * up, up];
                let [tip, shoulder] = [corner(0.0, height), corner(0.75, height - 1.3)];
                shape(
                    paint,
                    &[
                        corner(-0.6, 0.0),
                        corner(-0.75, height - 1.3),
                        tip,
                        shoulder,
                        corner(0.6, 0.0),
                    ],
                    color,
                );
                shape(
                    paint,
                    &[corner(0.1, 0.0), tip, shoulder, corner(0.6, 0.0)],
                    color.lerp(sky, 0.25),
                );
            }
        }
        Landmark::Wreck => {
            shape(paint, &[[-5.0, 0.0], [-5.6, 4.2], [-1.0, 4.6], [6.4, 6.8], [3.6, 2.0]], color);
            for (x, height) in [(-2.4, 9.0), (1.6, 10.2)] {
                let top = at(x - 1.2, height);
                paint.line(&[at(x, 4.0), top], 0.26, color);
                paint.line(&[top + vec2(-1.3, 1.4), top + vec2(1.7, 0.7)], 0.16, color);
                paint.polygon(
                    &[
                        vec2(-1.1, 1.4),
                        vec2(1.5, 0.8),
                        vec2(1.7, 2.9),
                        vec2(0.3, 2.6),
                        vec2(-0.6, 3.4),
                    ]
                    .map(|by| top + by),
                    color.lerp(sky, 0.3),
                );
            }
        }
    }
}
