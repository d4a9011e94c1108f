//! Models the weather of each world: kelp, sunbeams, bubbles, embers and snow.
//!
//! It is painted once, standing still, and each vertex is told how it moves. `shaders/weather.vert`
//! then moves it by the time, so nothing of it is sent to the GPU again.

use super::hour;
use super::noise::scatter;
use super::palette::{self, EMBER, GOLD};
use super::scenery::horizon;
use super::shapes::slots_across;
use crate::games::beams::level::{Hour, World};
use crate::games::beams::sim::Puzzle;
use crate::kit::gfx::{Blend, Geometry, Material, Mesh, Painter, Tint, VertexLayout, WHITE};
use crate::kit::ui::Rect;
use glam::{Vec2, vec2};
use macroquad::miniquad::{VertexAttribute, VertexFormat};

pub const MATERIAL: Material = Material::new("weather").blend(Blend::Alpha);

/// Sunbeams and stems of kelp are about this many cells apart.
const SUNBEAM_SPACING: f32 = 7.0;
const KELP_SPACING: f32 = 3.0;
/// The joints of a stem of kelp are this many cells apart.
const KELP_JOINT: f32 = 0.55;

#[repr(C)]
#[derive(Clone, Copy)]
struct WeatherVertex {
    motion: Motion,
    /// The vertex is this far from the point that moves.
    offset: Vec2,
    color: [u8; 4],
}

/// This says how a point moves. Its lengths are in cells, from the top left corner of the picture.
#[repr(C)]
#[derive(Clone, Copy, Default)]
struct Motion {
    start: Vec2,
    velocity: Vec2,
    sway: Sway,
}

/// This is a swing from side to side.
#[repr(C)]
#[derive(Clone, Copy, Default)]
struct Sway {
    /// It swings this many cells each way.
    reach: f32,
    /// It goes through this many radians of its swing in a second, and starts at `phase`.
    rate: f32,
    phase: f32,
    /// Its opacity rises and falls by this share.
    shimmer: f32,
}

impl VertexLayout for WeatherVertex {
    const ATTRIBUTES: &[VertexAttribute] = &[
        VertexAttribute::new("start", VertexFormat::Float2),
        VertexAttribute::new("velocity", VertexFormat::Float2),
        VertexAttribute::new("sway", VertexFormat::Float4),
        VertexAttribute::new("offset", VertexFormat::Float2),
        VertexAttribute::new("color", VertexFormat::Byte4),
    ];
}

/// This gathers the weather of one world.
pub struct Weather {
    world: World,
    hour: Hour,
    /// This part of the map is in view.
    area: Rect,
    /// This is the size of a pixel, in cells.
    pixel: f32,
    geometry: Geometry<WeatherVertex>,
}

impl Weather {
    pub fn new(world: World, hour: Hour, area: Rect, pixel: f32) -> Self {
        Self { world, hour, area, pixel, geometry: Geometry::default() }
    }

    pub fn mesh(&self) -> Mesh {
        Mesh::new(&self.geometry)
    }

    /// Adds the sunbeams and the kelp of the water world.
    pub fn add_plants_and_rays(&mut self, puzzle: &Puzzle) {
        if self.world != World::Water {
            return;
        }
        let sea_bed = horizon(puzzle);
        for slot in slots_across(self.area, SUNBEAM_SPACING) {
            self.add_sunbeam(slot, sea_bed);
        }
        for slot in slots_across(self.area, KELP_SPACING) {
            self.add_kelp(slot, sea_bed);
        }
    }

    /// Adds the bubbles, embers or snowflakes that drift across the world.
    pub fn add_specks(&mut self) {
        let (count, velocity) = match self.world {
            World::Water => (18, vec2(0.0, -0.7)),
            World::Lava => (50, vec2(0.4, -1.4)),
            World::Winter => (70, vec2(-0.45, 1.0)),
        };

        for speck in 0..count {
            // A nearer speck is both larger and faster.
            let nearness = 0.5 + scatter(speck, 1);
            let mut paint = Painter::new(0.0, self.pixel);
            paint_speck(&mut paint, self.world, speck, nearness);

            let motion = Motion {
                start: vec2(scatter(speck, 2), scatter(speck, 3)) * self.area.size(),
                velocity: velocity * nearness,
                sway: Sway { reach: 0.2, rate: 1.5 * nearness, phase: speck as f32, shimmer: 0.0 },
            };
            self.add(paint.geometry, |_| motion);
        }
    }

    /// Adds a shaft of light that slants down through the water, widening as it fades.
    fn add_sunbeam(&mut self, slot: i32, sea_bed: f32) {
        let depth = sea_bed - self.area.y;
        let top = vec2(slot as f32 * SUNBEAM_SPACING + 3.0 * scatter(slot, 1) - self.area.x, 0.0);
        let foot = top + vec2(-0.3 * depth, depth - 2.0);
        let width = vec2(0.5 + scatter(slot, 2), 0.0);

        let light = palette::of(World::Water).faint;
        let bright = light.fade(0.09);
        let clear = light.fade(0.0);
        let mut paint = Painter::new(0.0, self.pixel);
        paint.shaded([
            (top, bright),
            (top + width, bright),
            (foot + width * 2.0, clear),
            (foot, clear),
        ]);

        let sway = Sway { reach: 0.5, rate: 0.3, phase: slot as f32, shimmer: 0.45 };
        self.add(paint.geometry, |_| Motion { sway, ..Motion::default() });
    }

    /// Adds a stem that sways more toward its tip, and later too, so that a wave runs up it.
    fn add_kelp(&mut self, slot: i32, sea_bed: f32) {
        let on_map = vec2((slot as f32 + scatter(slot, 3)) * KELP_SPACING, sea_bed + 0.2);
        let root = on_map - self.area.point();
        let mut paint = Painter::new(0.0, self.pixel);
        paint_kelp(&mut paint, root, 4 + (scatter(slot, 4) * 6.0) as usize);

        self.add(paint.geometry, |point| {
            let height = root.y - point.y;
            let sway =
                Sway { reach: 0.08 * height, rate: 0.9, phase: slot as f32 - height, shimmer: 0.0 };
            Motion { sway, ..Motion::default() }
        });
    }

    /// Adds a shape, tinted for the hour. `motion_of` says how each of its points moves.
    fn add(&mut self, mut shape: Geometry, motion_of: impl Fn(Vec2) -> Motion) {
        hour::tint(&mut shape, self.hour, self.world);

        let mut vertices = Vec::new();
        for vertex in &shape.vertices {
            let offset = vertex.position.truncate();
            vertices.push(WeatherVertex { motion: motion_of(offset), offset, color: vertex.color });
        }
        self.geometry.append(&Geometry { vertices, indices: shape.indices });
    }
}

/// Paints a speck round the origin.
fn paint_speck(paint: &mut Painter, world: World, speck: i32, nearness: f32) {
    let at = Vec2::ZERO;
    match world {
        World::Water => paint.ring(at, 0.09 * nearness, 0.025, palette::of(world).faint.fade(0.4)),
        World::Lava => paint.disc(at, 0.045 * nearness, GOLD.lerp(EMBER, scatter(speck, 4))),
        World::Winter => paint.disc(at, 0.065 * nearness, WHITE),
    }
}

/// Paints an upright stem, with leaves on alternate sides.
fn paint_kelp(paint: &mut Painter, root: Vec2, joints: usize) {
    let color = palette::of(World::Water).near_scenery.shade(0.9);
    let along_stem = vec2(0.0, -KELP_JOINT);
    let stem: Vec<Vec2> = (0..=joints).map(|joint| root + along_stem * joint as f32).collect();
    paint.line(&stem, 0.07, color);

    for (joint, &at) in stem.iter().enumerate().skip(2) {
        let angle = if joint.is_multiple_of(2) { -0.6 } else { 0.6 };
        let leaf = Vec2::from_angle(angle).rotate(along_stem) * 1.5;
        let belly = leaf.perp() * 0.16;
        let outline = [Vec2::ZERO, leaf * 0.45 + belly, leaf, leaf * 0.45 - belly];
        paint.polygon(&outline.map(|offset| at + offset), color);
    }
}
