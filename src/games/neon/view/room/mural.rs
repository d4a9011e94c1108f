//! Models the round wall, which is painted with a sky and a skyline.
//!
//! A point of the wall is a `Vec2`: its x is the distance along the wall from due north, and its y
//! is its height. The wall faces inward, so a camera that is outside it sees through it.

use super::RADIUS;
use super::decor::Decor;
use crate::games::neon::view::palette::{CEILING, shining};
use crate::kit::geometry::{lift, plane};
use crate::kit::gfx::{Color, Geometry, Vertex, hex};
use crate::kit::sim::Rng;
use glam::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

/// The wall is made of this many flat panels.
pub const PANELS: usize = 48;
pub const LENGTH: f32 = TAU * RADIUS;
pub const PANEL_WIDTH: f32 = LENGTH / PANELS as f32;

/// The sky has its second colour at the first of these heights, and meets the ceiling at the second.
const SKY_HEIGHTS: [f32; 2] = [3.0, 9.0];
const SKIRTING_HEIGHT: f32 = 0.22;

/// Each coat of paint stands this much further into the room than the one before, to be in front.
const COAT_THICKNESS: f32 = 0.06;

#[derive(Clone, Copy)]
pub enum Coat {
    Sky,
    Heavens,
    Skyline,
    Details,
    Skirting,
}

/// This is the wall, while it is being painted.
pub struct Wall {
    geometry: Geometry,
    pub rng: Rng,
}

impl Wall {
    /// Paints a convex shape, with a colour for each corner. The corners go round anticlockwise.
    pub fn blend(&mut self, coat: Coat, corners: impl IntoIterator<Item = (Vec2, Color)>) {
        let radius = RADIUS - COAT_THICKNESS * f32::from(coat as u8);
        self.geometry.fan(corners.into_iter().map(|(at, color)| {
            let on_floor = Vec2::from_angle(at.x / RADIUS - FRAC_PI_2) * radius;
            Vertex::new(lift(on_floor, at.y), color)
        }));
    }

    /// Paints a convex shape in one colour.
    pub fn shape(&mut self, coat: Coat, corners: impl IntoIterator<Item = Vec2>, color: Color) {
        self.blend(coat, corners.into_iter().map(|corner| (corner, color)));
    }

    /// Paints a rectangle from its lower left corner to its upper right one. It has the first of the
    /// `colors` at the bottom, and the second at the top.
    pub fn gradient(&mut self, coat: Coat, from: Vec2, to: Vec2, colors: [Color; 2]) {
        let [bottom, top] = colors;
        let corners = [from, vec2(to.x, from.y), to, vec2(from.x, to.y)];
        self.blend(coat, corners.into_iter().zip([bottom, bottom, top, top]));
    }
}

pub fn model(decor: &Decor) -> Geometry {
    let mut wall = Wall { geometry: Geometry::default(), rng: Rng::new(7) };
    let horizon = shining(decor.sky[0], 0.4);
    let high_sky = shining(decor.sky[1], 0.15);
    let skirting = [decor.skirting(); 2];
    let [middle, top] = SKY_HEIGHTS;

    for panel in 0..PANELS {
        let left = panel as f32 * PANEL_WIDTH;
        let right = (panel + 1) as f32 * PANEL_WIDTH;
        wall.gradient(Coat::Skirting, vec2(left, 0.0), vec2(right, SKIRTING_HEIGHT), skirting);
        wall.gradient(Coat::Sky, vec2(left, 0.0), vec2(right, middle), [horizon, high_sky]);
        wall.gradient(Coat::Sky, vec2(left, middle), vec2(right, top), [high_sky, CEILING]);

        let star = vec2(wall.rng.range(left, right), wall.rng.range(2.2, 6.0));
        let corners = plane::circle(4, 0.0).map(|outward| star + outward * 0.05);
        wall.shape(Coat::Heavens, corners, hex(0x9c9cf0));
    }

    (decor.skyline)(&mut wall);
    wall.geometry
}
