//! Paints the walkers and the sparks.
//!
//! A walker is a jellyfish in water, an imp in lava and a snowball in winter. All three have the face
//! and the feet in the same place, so that the edge of a beam can cut a walker anywhere.

use super::effects::WalkerStory;
use super::palette::{EMBER, GOLD, INK};
use crate::games::beams::fate::Fate;
use crate::games::beams::sim::{Doing, Walker, World};
use crate::kit::geometry::{plane, smooth};
use crate::kit::gfx::{Color, Painter, Tint, WHITE, hex};
use glam::{Affine2, IVec2, Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, PI};

/// A walker is painted this many times as large as the rules feel it, so that it is easy to find.
const SIZE: f32 = 1.5;
/// No part of a walker, or of a spark, is further than this many cells from its middle.
pub const WALKER_REACH: f32 = 1.6;
pub const SPARK_REACH: f32 = 1.0;
/// It swells for this many seconds as it steps into another world.
const SWELLING_SECONDS: f32 = 0.25;
/// A walker's legs go this many radians through their cycle for each cell that it walks.
const GAIT_PER_CELL: f32 = 6.5;
/// A walker that has shrunk to this scale, as it goes indoors, is no longer painted.
const SMALLEST_SCALE: f32 = 0.05;
/// A walker blinks once in this many seconds, for all but the first so many of them.
const BLINK_PERIOD: f32 = 3.1;
const EYES_OPEN_SECONDS: f32 = 3.0;

const JELLY: Color = hex(0xff8fa3);
const JELLY_HIGHLIGHT: Color = hex(0xffd0d9);
const SCARF: Color = hex(0xe5384f);

/// Paints a spark as a turning star that bobs in its cell.
pub fn paint_spark(paint: &mut Painter, cell: IVec2, time: f32) {
    let bob = 0.06 * (time * 3.0 + cell.x as f32).sin();
    let centre = cell.as_vec2() + vec2(0.5, 0.5 + bob);
    paint.glow(centre, 0.9, GOLD.fade(0.6));
    paint.polygon(&star(centre, 0.5, time), EMBER);
    paint.polygon(&star(centre, 0.37, time), GOLD);
}

/// Returns the outline of a star with four points.
fn star(centre: Vec2, radius: f32, angle: f32) -> Vec<Vec2> {
    let mut outline = Vec::new();
    for (index, direction) in plane::circle(8, angle).enumerate() {
        let reach = if index.is_multiple_of(2) { 1.0 } else { 0.4 };
        outline.push(centre + direction * reach * radius);
    }
    outline
}

/// A pose says how a walker looks in one frame. It is the same in all three worlds.
pub struct Posture {
    feet: Vec2,
    facing: f32,
    /// The body is squashed or stretched by this.
    scale: Vec2,
    /// The legs are this many radians through their cycle.
    gait: f32,
    doing: Doing,
}

impl Posture {
    pub fn middle(&self) -> Vec2 {
        self.feet - vec2(0.0, 0.55 * SIZE)
    }

    /// Returns the pose of a walker that has not set off yet. It stands and breathes.
    pub fn waiting(walker: &Walker, feet: Vec2, time: f32) -> Self {
        let scale = vec2(1.0, 1.0 + 0.03 * (time * 3.0).sin());
        Self { feet, facing: walker.facing, scale, gait: FRAC_PI_2, doing: walker.doing }
    }

    /// Returns the pose of a walker that has set off. One that is dead has a `fate`.
    pub fn under_way(
        walker: &Walker,
        mut feet: Vec2,
        story: &WalkerStory,
        fate: Option<Fate>,
        time: f32,
    ) -> Self {
        let seconds_doing = story.seconds_doing;
        let mut scale = Vec2::ONE;
        let mut gait = feet.x * GAIT_PER_CELL;
        match walker.doing {
            Doing::Walking => {
                let bounce = 0.04 * (gait * 2.0).sin();
                scale.y += bounce;
            }
            Doing::Held => {
                let shiver = 0.025 * (time * 55.0).sin();
                feet.x += shiver;
            }
            Doing::Falling | Doing::Sinking | Doing::Rising => {
                // It stretches, and kicks its legs.
                scale = vec2(0.94, 1.08);
                gait = time * 14.0;
            }
            Doing::Home => {
                // It jumps for joy, and then shrinks away into the doorway.
                let doorway = feet.x.floor() + 0.5;
                feet.x += (doorway - feet.x) * smooth(seconds_doing * 4.0);
                feet.y -= 0.8 * hop(seconds_doing / 0.45);
                scale *= 1.0 - smooth(seconds_doing * 2.5 - 1.2);
            }
            Doing::Dead if fate == Some(Fate::Burnt) => {
                let melted = smooth(seconds_doing * 1.5);
                scale = vec2(1.0 + 0.3 * melted, 1.0 - 0.5 * melted);
            }
            Doing::Dead if fate == Some(Fate::Pricked) => {
                feet.y -= 0.7 * hop(seconds_doing / 0.35);
                scale = vec2(1.1, 0.8);
            }
            Doing::Dead => feet.y += 6.0 * seconds_doing.min(3.0).powi(2),
        }
        scale *= 1.0 + 0.22 * hop(story.seconds_in_world / SWELLING_SECONDS);
        Self { feet, facing: walker.facing, scale, gait, doing: walker.doing }
    }
}

/// Rises from 0 to 1 and falls back as `progress` goes from 0 to 1, and stays down after that.
fn hop(progress: f32) -> f32 {
    (4.0 * progress * (1.0 - progress)).max(0.0)
}

pub fn paint_walker(paint: &mut Painter, pose: &Posture, world: World, time: f32) {
    if pose.scale.x <= SMALLEST_SCALE {
        return;
    }
    let mirrored_scale = pose.scale * vec2(pose.facing, 1.0) * SIZE;
    let to_map = Affine2::from_scale_angle_translation(mirrored_scale, 0.0, pose.feet);

    let mut body = BodyPainter { paint, to_map, gait: pose.gait, time };
    match world {
        World::Water => body.jellyfish(),
        World::Lava => body.imp(),
        World::Winter => body.snowball(),
    }
    body.eyes(pose.doing);
}

/// This paints in a walker's own space, where its feet are at the origin and it faces right.
struct BodyPainter<'a> {
    paint: &'a mut Painter,
    to_map: Affine2,
    gait: f32,
    time: f32,
}

impl BodyPainter<'_> {
    fn jellyfish(&mut self) {
        for (index, x) in [-0.19, -0.06, 0.07, 0.2].into_iter().enumerate() {
            let swing = (self.gait + index as f32 * PI).cos() * 0.08;
            let tentacle = [[x, -0.4], [x - swing * 0.6, -0.18], [x + swing, 0.0]];
            self.line(&tentacle, 0.07, JELLY_HIGHLIGHT);
        }

        self.outline([0.0, -0.58], [0.35, 0.32]);
        self.oval([0.0, -0.6], [0.34, 0.32], JELLY);
        self.oval([0.0, -0.36], [0.35, 0.08], JELLY_HIGHLIGHT);
        self.oval([-0.12, -0.76], [0.09, 0.06], JELLY_HIGHLIGHT);
    }

    fn imp(&mut self) {
        self.legs(GOLD);
        self.outline([0.0, -0.5], [0.32, 0.33]);

        let flutter = self.flutter();
        for [x, top] in [[-0.2, -0.98], [0.0, -1.12], [0.18, -0.96]] {
            let flame = [[x - 0.13, -0.6], [x - 0.06 + flutter, top - flutter], [x + 0.13, -0.6]];
            self.polygon(&flame, EMBER);
        }
        self.oval([0.0, -0.5], [0.32, 0.33], EMBER);
        self.oval([0.03, -0.5], [0.26, 0.27], GOLD);
    }

    fn snowball(&mut self) {
        self.legs(INK);

        let flutter = self.flutter();
        let loose_end = [[-0.2, -0.38], [-0.42, -0.4 + flutter], [-0.6, -0.36 - flutter]];
        self.line(&loose_end, 0.11, SCARF);

        self.outline([0.0, -0.53], [0.315, 0.335]);
        self.oval([0.0, -0.53], [0.315, 0.335], WHITE);

        let collar = [[-0.32, -0.38], [0.0, -0.32], [0.32, -0.38]];
        self.line(&collar, 0.11, SCARF);
    }

    /// Paints a dark line round a body, and a light one round that, so one shows on any ground.
    fn outline(&mut self, centre: [f32; 2], radii: [f32; 2]) {
        self.oval(centre, radii.map(|radius| radius + 0.115), WHITE);
        self.oval(centre, radii.map(|radius| radius + 0.07), INK);
    }

    /// The eyes are wide while the walker is not walking, and are crosses once it is dead.
    fn eyes(&mut self, doing: Doing) {
        let is_blinking = self.time % BLINK_PERIOD > EYES_OPEN_SECONDS;
        let openness = if is_blinking { 0.2 } else { 1.0 };
        let size = if doing == Doing::Walking { 1.0 } else { 1.3 };

        for x in [0.04, 0.2] {
            if doing == Doing::Dead {
                self.line(&[[x - 0.05, -0.65], [x + 0.05, -0.53]], 0.04, INK);
                self.line(&[[x - 0.05, -0.53], [x + 0.05, -0.65]], 0.04, INK);
            } else {
                self.oval([x, -0.59], [0.042 * size, 0.068 * size * openness], INK);
            }
        }
    }

    fn legs(&mut self, color: Color) {
        self.leg(-0.09, self.gait, color);
        self.leg(0.09, self.gait + PI, color);
    }

    /// The foot swings to and fro, and is lifted for half of its cycle.
    fn leg(&mut self, hip_x: f32, gait: f32, color: Color) {
        let (sin, cos) = gait.sin_cos();
        let heel_x = hip_x + cos * 0.13;
        let foot_y = -0.03 - (sin * 0.06).max(0.0);
        self.line(&[[hip_x, -0.25], [heel_x, foot_y], [heel_x + 0.09, foot_y]], 0.07, color);
    }

    /// Returns how far the wind has moved the tip of a flame or a scarf.
    fn flutter(&self) -> f32 {
        (self.time * 11.0).sin() * 0.04
    }

    fn oval(&mut self, centre: [f32; 2], radii: [f32; 2], color: Color) {
        let centre = self.to_map.transform_point2(centre.into());
        let radii = self.to_map.transform_vector2(radii.into()).abs();
        self.paint.ellipse(centre, radii, color);
    }

    fn line(&mut self, points: &[[f32; 2]], width: f32, color: Color) {
        self.paint.line(&self.on_map(points), width * SIZE, color);
    }

    fn polygon(&mut self, points: &[[f32; 2]], color: Color) {
        self.paint.polygon(&self.on_map(points), color);
    }

    fn on_map(&self, points: &[[f32; 2]]) -> Vec<Vec2> {
        points.iter().map(|&point| self.to_map.transform_point2(point.into())).collect()
    }
}
