//! Paints a world's sky, its landmark, and three ranges of hills that fade into the sky.

use super::landmarks;
use super::noise::{scatter, wobble};
use super::palette::{self, Palette};
use super::shapes::{fill_rect, fringe_on_left, placed_at, slots_across};
use super::sheets::{Sheet, Sheets};
use crate::games::beams::level::{Landmark, Tile, World};
use crate::games::beams::sim::Puzzle;
use crate::kit::gfx::{Color, Painter, Tint, WHITE, hex};
use crate::kit::ui::Rect;
use glam::{Vec2, vec2};

/// The horizon is this share of the way down the map.
const HORIZON_SHARE: f32 = 0.72;
/// The points of a ridge are this many cells apart, and so are the places where a plant may grow.
const RIDGE_SPACING: f32 = 0.5;
const PLANT_SPACING: f32 = 1.6;
/// Snow lies on the peaks that are more than this many cells above the horizon.
const SNOWLINE: f32 = 5.2;

const LAVA_SUN: Color = hex(0xffb040);
const CLOUD: Color = hex(0xe9f2fd);

/// This describes one of the three ranges of hills.
struct Hills {
    sheet: Sheet,
    /// This is 0 for the furthest range, and 2 for the nearest.
    nearness: i32,
    /// The ridge is this many cells above the horizon, on average.
    height: f32,
    /// The ridge's ups and downs are scaled by this.
    ruggedness: f32,
    color: Color,
}

fn ranges_of_hills(palette: &Palette) -> [Hills; 3] {
    let Palette { far_scenery: far, middle_scenery: middle, near_scenery: near, .. } = *palette;
    [
        Hills { sheet: Sheet::Far, nearness: 0, height: 4.8, ruggedness: 1.0, color: far },
        Hills { sheet: Sheet::Middle, nearness: 1, height: 2.7, ruggedness: 0.8, color: middle },
        Hills { sheet: Sheet::Near, nearness: 2, height: 1.1, ruggedness: 0.5, color: near },
    ]
}

/// Returns the y that the scenery stands at.
pub fn horizon(puzzle: &Puzzle) -> f32 {
    (puzzle.tiles.size().y as f32 * HORIZON_SHARE).round()
}

pub fn paint(sheets: &mut Sheets, puzzle: &Puzzle, world: World) {
    let country = Country {
        world,
        palette: palette::of(world),
        area: sheets.area,
        map_width: puzzle.tiles.size().x as f32,
        horizon: horizon(puzzle),
        // Few maps have the same amount of rock, so each gets a stretch of country to itself.
        seed: puzzle.tiles.find(Tile::Rock).len() as i32,
    };

    country.paint_sky(sheets.on(Sheet::Sky));
    country.paint_things_in_sky(sheets.on(Sheet::Sky));
    if let Some(landmark) = puzzle.landmark {
        country.paint_landmark(sheets.on(Sheet::Middle), landmark);
    }
    for hills in ranges_of_hills(country.palette) {
        country.paint_hills(sheets.on(hills.sheet), &hills);
    }
}

/// This holds what all the scenery of one level in one world is made from.
struct Country {
    world: World,
    palette: &'static Palette,
    area: Rect,
    map_width: f32,
    horizon: f32,
    seed: i32,
}

impl Country {
    /// The sky changes colour from the top of the map to most of the way down to the horizon, and is
    /// plain above and below that.
    fn paint_sky(&self, paint: &mut Painter) {
        let band = |top: f32, bottom: f32| Rect { y: top, h: bottom - top, ..self.area };
        let top = self.area.y.min(0.0);
        let blend_end = self.horizon * 0.7;
        let bottom = self.area.bottom().max(self.horizon);

        fill_rect(paint, band(top, 0.0), self.palette.high_sky);
        paint.gradient(band(0.0, blend_end), self.palette.high_sky, self.palette.low_sky);
        fill_rect(paint, band(blend_end, bottom), self.palette.low_sky);
    }

    /// Returns how far right of the middle the sun is, as a share of the map's width. The landmark
    /// stands on the other side.
    fn sun_offset(&self) -> f32 {
        if self.seed % 2 == 0 { 0.25 } else { -0.25 }
    }

    fn paint_things_in_sky(&self, paint: &mut Painter) {
        let sun = vec2(
            self.map_width * (0.5 + self.sun_offset()),
            self.horizon - 5.0 - 2.0 * scatter(self.seed, 1),
        );
        match self.world {
            World::Water => {
                let color = self.palette.far_scenery.lerp(self.palette.high_sky, 0.5);
                shoal(paint, sun, color, self.seed);
            }
            World::Lava => paint.disc(sun, 2.1, LAVA_SUN.fade(0.6)),
            World::Winter => {
                for row in 0..6 {
                    let x = self.map_width * scatter(self.seed, row);
                    cloud(paint, vec2(x, 1.0 + row as f32 * 1.1));
                }
            }
        }
    }

    fn paint_landmark(&self, paint: &mut Painter, landmark: Landmark) {
        let offset = self.sun_offset() * (0.6 + 0.6 * scatter(self.seed, 2));
        let foot = vec2(self.map_width * (0.5 - offset), self.horizon);
        let color = self.palette.far_scenery.lerp(self.palette.middle_scenery, 0.6);
        landmarks::paint(paint, landmark, foot, color, self.palette.low_sky);
    }

    fn paint_hills(&self, paint: &mut Painter, hills: &Hills) {
        let columns = slots_across(self.area, RIDGE_SPACING);
        let ridge: Vec<Vec2> =
            columns.map(|column| self.ridge_at(hills, column as f32 * RIDGE_SPACING)).collect();
        let base = self.horizon + 1.0;

        for pair in ridge.windows(2) {
            let corners = [pair[0], pair[1], pair[1].with_y(base), pair[0].with_y(base)];
            paint.shaded(corners.map(|corner| (corner, self.color_at(hills, corner.y))));
        }
        fill_rect(paint, Rect { y: base, ..self.area }, self.color_at(hills, base));
        fringe_on_left(paint, &ridge, hills.color);

        for slot in slots_across(self.area, PLANT_SPACING) {
            self.paint_plant(paint, hills, slot);
        }
        if self.is_snowy_peaks(hills) {
            snowcaps(paint, &ridge, self.horizon - SNOWLINE);
        }
    }

    fn is_snowy_peaks(&self, hills: &Hills) -> bool {
        self.world == World::Winter && hills.nearness == 0
    }

    /// Returns the point of a range's ridge that is at `x`.
    fn ridge_at(&self, hills: &Hills, x: f32) -> Vec2 {
        // Each level, and each range in it, shows a different stretch of the same endless curve.
        let along = x + self.seed as f32 * 7.3 + 37.0 * hills.nearness as f32;
        let relief = if self.is_snowy_peaks(hills) {
            zigzag(along, 9.0) * 2.6 + zigzag(along, 4.0) * 0.8 - 1.6 + wobble(along * 0.1)
        } else if self.world == World::Lava {
            zigzag(along, 5.0) + zigzag(along, 2.0) * 0.4 - 1.0 + wobble(along * 0.2)
        } else {
            wobble(along * 0.23) * 1.3
        };
        let height = hills.height + relief * hills.ruggedness;
        vec2(x, self.horizon - height)
    }

    /// Mist gathers at the foot of each range, and gives it some of the sky's colour.
    fn color_at(&self, hills: &Hills, y: f32) -> Color {
        let depth_in_mist = y - self.horizon + 6.0 - 2.0 * hills.nearness as f32;
        hills.color.lerp(self.palette.low_sky, (depth_in_mist / 16.0).clamp(0.0, 0.3))
    }

    /// Paints coral, a spire or a pine in one slot of a ridge, or leaves the slot empty.
    fn paint_plant(&self, paint: &mut Painter, hills: &Hills, slot: i32) {
        let seed = slot + self.seed * 97;
        let salt = 10 * hills.nearness + 100 * self.world as i32;

        let x = (slot as f32 + scatter(seed, salt)) * PLANT_SPACING;
        let foot = self.ridge_at(hills, x) + vec2(0.0, 0.3);
        let size = (0.55 + scatter(seed, salt + 1)) * (0.7 + 0.4 * hills.nearness as f32);
        let color = self.color_at(hills, foot.y);

        let roll = scatter(seed, salt + 2);
        match self.world {
            World::Water if roll < 0.22 => coral(paint, foot, size, color, slot),
            World::Lava if roll < 0.5 => spire(paint, foot, size * 3.2, color),
            World::Winter if roll < 0.7 && !self.is_snowy_peaks(hills) => {
                pine(paint, foot, size * 2.1, color);
            }
            _ => {}
        }
    }
}

/// Returns a number that runs straight from 1 to 0 and back, once in each `period` of `x`.
fn zigzag(x: f32, period: f32) -> f32 {
    ((x / period).rem_euclid(1.0) * 2.0 - 1.0).abs()
}

fn shoal(paint: &mut Painter, centre: Vec2, color: Color, seed: i32) {
    for fish in 0..16 {
        let share = vec2(scatter(seed, fish + 40), scatter(seed, fish + 60));
        let body = centre + (share - 0.5) * vec2(6.0, 2.2);
        let tail = placed_at(body, &[[-0.15, 0.0], [-0.4, -0.11], [-0.4, 0.11]]);
        paint.ellipse(body, vec2(0.24, 0.09), color);
        paint.polygon(&tail, color);
    }
}

/// Paints a cloud as a long streak with a short one on top of it.
fn cloud(paint: &mut Painter, centre: Vec2) {
    cloud_streak(paint, centre, 4.2);
    cloud_streak(paint, centre + vec2(1.0, -0.4), 2.2);
}

fn cloud_streak(paint: &mut Painter, at: Vec2, length: f32) {
    paint.rounded(Rect::new(at.x - 2.0, at.y, length, 0.6), 0.3, CLOUD);
}

/// Paints a fan of five blunt fingers.
fn coral(paint: &mut Painter, foot: Vec2, size: f32, color: Color, seed: i32) {
    for finger in -2..=2 {
        // An angle of -1.57 radians points straight up.
        let direction = Vec2::from_angle(finger as f32 * 0.42 - 1.57);
        let length = size * (0.8 + 0.7 * scatter(seed, finger + 9));

        let tip = foot + direction * length;
        let side = direction.perp() * size * 0.13;
        let cap = direction * size * 0.13;
        let outline =
            [foot, tip - side, tip - side * 0.55 + cap, tip + side * 0.55 + cap, tip + side];
        paint.polygon(&outline, color);
    }
}

fn spire(paint: &mut Painter, foot: Vec2, height: f32, color: Color) {
    let outline =
        [[-0.17, 0.1], [-0.1, -0.55], [-0.04, -1.0], [0.04, -0.88], [0.1, -0.4], [0.18, 0.1]];
    paint.polygon(&outline.map(|point| foot + Vec2::from(point) * height), color);
}

fn pine(paint: &mut Painter, foot: Vec2, height: f32, color: Color) {
    let tiers = [
        [vec2(-0.27, 0.0), vec2(0.0, -0.55), vec2(0.27, 0.0)],
        [vec2(-0.21, -0.3), vec2(0.0, -0.8), vec2(0.21, -0.3)],
        [vec2(-0.14, -0.58), vec2(0.0, -1.0), vec2(0.14, -0.58)],
    ];
    for tier in tiers {
        paint.polygon(&tier.map(|corner| foot + corner * height), color);
    }
}

/// Whitens all that lies under a ridge and above a wavy line at about `snowline`.
fn snowcaps(paint: &mut Painter, ridge: &[Vec2], snowline: f32) {
    let hem_under = |top: Vec2| top.with_y((snowline + 0.35 * wobble(top.x * 3.0)).max(top.y));
    for pair in ridge.windows(2) {
        let corners = [pair[0], pair[1], hem_under(pair[1]), hem_under(pair[0])];
        paint.shaded(corners.map(|corner| (corner, WHITE.fade(0.85))));
    }
}
