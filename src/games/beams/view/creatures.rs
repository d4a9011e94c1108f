//! The walkers and the sparks. A walker has a different body in each world, with the face and
//! the feet in the same place, so that a beam's edge can cut it anywhere.

use super::palette::{EMBER, GOLD, INK};
use crate::games::beams::sim::{Doing, Puzzle, World};
use crate::kit::game::Moment;
use crate::kit::geometry::{plane, smooth};
use crate::kit::gfx::{Color, Painter, Tint, WHITE, hex};
use glam::{Affine2, Vec2, vec2};
use std::f32::consts::PI;

/// Radians of the gait for each cell walked.
const GAIT: f32 = 6.5;

pub fn paint(paint: &mut Painter, moment: &Moment<Puzzle>, world: World, time: f32, ages: &[f32]) {
    for cell in &moment.now.sparks {
        let centre = cell.as_vec2() + vec2(0.5, 0.5 + 0.06 * (time * 3.0 + cell.x as f32).sin());
        let star = |size: f32| -> Vec<Vec2> {
            plane::circle(8, time)
                .zip([1.0, 0.4].into_iter().cycle())
                .map(|(way, reach)| centre + way * reach * size)
                .collect()
        };
        paint.glow(centre, 0.7, GOLD.fade(0.6));
        paint.polygon(&star(0.38), EMBER);
        paint.polygon(&star(0.28), GOLD);
    }

    for ((before, now), &age) in moment.before.walkers.iter().zip(&moment.now.walkers).zip(ages) {
        let mut feet = before.feet.lerp(now.feet, moment.blend);
        let (mut size, mut stride) = (Vec2::ONE, feet.x * GAIT);
        match now.doing {
            _ if !moment.now.started => {
                (size.y, stride) = (1.0 + 0.03 * (time * 3.0).sin(), PI / 2.0)
            }
            Doing::Walking => size.y = 1.0 + 0.04 * (stride * 2.0).sin(),
            Doing::Held => feet.x += 0.025 * (time * 55.0).sin(),
            Doing::Falling | Doing::Sinking | Doing::Rising => {
                (size, stride) = (vec2(0.94, 1.08), time * 14.0)
            }
            Doing::Home => {
                feet.x += (feet.x.floor() + 0.5 - feet.x) * smooth(age * 4.0);
                size *= 1.0 - smooth(age * 2.0 - 0.5);
            }
            Doing::Dead => size = vec2(1.1, 0.8),
        }
        if size.x > 0.05 {
            let place =
                Affine2::from_scale_angle_translation(size * vec2(now.facing, 1.0), 0.0, feet);
            let mut body = Body { paint, place, stride, time };
            body.paint(world, now.doing);
        }
    }
}

/// Paints in a walker's own space: feet at the origin, facing right.
struct Body<'a> {
    paint: &'a mut Painter,
    place: Affine2,
    stride: f32,
    time: f32,
}

impl Body<'_> {
    fn paint(&mut self, world: World, doing: Doing) {
        let flutter = (self.time * 11.0).sin() * 0.04;
        match world {
            World::Water => {
                let (flesh, light) = (hex(0xff8fa3), hex(0xffd0d9));
                for (i, x) in [-0.19, -0.06, 0.07, 0.2].into_iter().enumerate() {
                    let swing = (self.stride + i as f32 * PI).cos() * 0.08;
                    self.line(
                        &[[x, -0.4], [x - swing * 0.6, -0.18], [x + swing, 0.0]],
                        0.07,
                        light,
                    );
                }
                // An outline, or it would vanish in a reef.
                self.oval([0.0, -0.58], [0.39, 0.36], hex(0x5a1238));
                self.oval([0.0, -0.6], [0.34, 0.32], flesh);
                self.oval([0.0, -0.36], [0.35, 0.08], light);
                self.oval([-0.12, -0.76], [0.09, 0.06], light);
            }
            World::Lava => {
                self.oval([0.0, -0.52], [0.39, 0.41], INK.fade(0.7));
                self.legs(GOLD);
                for (x, top) in [(-0.2, -0.98), (0.0, -1.12), (0.18, -0.96)] {
                    self.shape(
                        &[[x - 0.13, -0.6], [x - 0.06 + flutter, top - flutter], [x + 0.13, -0.6]],
                        EMBER,
                    );
                }
                self.oval([0.0, -0.5], [0.32, 0.33], EMBER);
                self.oval([0.03, -0.5], [0.26, 0.27], GOLD);
            }
            World::Winter => {
                let scarf = hex(0xe5384f);
                self.legs(INK);
                self.line(
                    &[[-0.2, -0.38], [-0.42, -0.4 + flutter], [-0.6, -0.36 - flutter]],
                    0.11,
                    scarf,
                );
                self.oval([0.0, -0.53], [0.36, 0.38], hex(0x3a4a6b));
                self.oval([0.0, -0.53], [0.315, 0.335], WHITE);
                self.line(&[[-0.32, -0.38], [0.0, -0.32], [0.32, -0.38]], 0.11, scarf);
            }
        }
        let blink = if self.time % 3.1 > 3.0 { 0.2 } else { 1.0 };
        let wide = if doing == Doing::Walking { 1.0 } else { 1.3 };
        for x in [0.04, 0.2] {
            if doing == Doing::Dead {
                self.line(&[[x - 0.05, -0.65], [x + 0.05, -0.53]], 0.04, INK);
                self.line(&[[x - 0.05, -0.53], [x + 0.05, -0.65]], 0.04, INK);
            } else {
                self.oval([x, -0.59], [0.042 * wide, 0.068 * wide * blink], INK);
            }
        }
    }

    fn legs(&mut self, color: Color) {
        for (x, phase) in [(-0.09, 0.0), (0.09, PI)] {
            let (sin, cos) = (self.stride + phase).sin_cos();
            let foot = [x + cos * 0.13, -0.03 - (sin * 0.06).max(0.0)];
            self.line(&[[x, -0.25], foot, [foot[0] + 0.09, foot[1]]], 0.07, color);
        }
    }

    fn oval(&mut self, centre: [f32; 2], radii: [f32; 2], color: Color) {
        let radii = self.place.transform_vector2(radii.into()).abs();
        self.paint.ellipse(self.place.transform_point2(centre.into()), radii, color);
    }

    fn line(&mut self, points: &[[f32; 2]], width: f32, color: Color) {
        self.paint.line(&self.placed(points), width, color);
    }

    fn shape(&mut self, points: &[[f32; 2]], color: Color) {
        self.paint.polygon(&self.placed(points), color);
    }

    fn placed(&self, points: &[[f32; 2]]) -> Vec<Vec2> {
        points.iter().map(|&at| self.place.transform_point2(at.into())).collect()
    }
}
