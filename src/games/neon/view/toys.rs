//! Draws the toys, which are all the solid things that play can add or move.
//!
//! Their models are sent to the GPU once. GLES 2 has no instancing, so the mesh has each model
//! [`SLOTS`] times over, and each copy knows its slot. The shader has an array of uniforms with room
//! for that many toys, and puts each copy where its slot says. So a frame sends 64 bytes a toy, and
//! one call draws all the toys of one model that are in the array together.

use super::palette::TOWARD_LAMP;
use crate::games::neon::level::Breed;
use crate::games::neon::sim::Kind;
use crate::kit::gfx::{Camera, Color, Geometry, Gfx, Material, Mesh, VertexLayout};
use glam::{Affine3A, Quat, Vec2, Vec3, Vec4};
use macroquad::miniquad::{VertexAttribute, VertexFormat};
use std::collections::BTreeMap;
use std::f32::consts::{FRAC_PI_2, PI};

const GLOSSY: Material = Material::new("glossy").culled();
/// A toy takes four of the 128 vectors that GLES 2 promises a vertex shader. `glossy.vert` has the
/// same number.
const SLOTS: usize = 28;
const USUAL_SHINE: f32 = 0.25;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Model {
    Ball,
    Enemy(Breed),
    /// This stands for the enemies in one cell, in a crowd that is too large to draw.
    Spike,
    Turret(Kind),
    /// This is what a turret of this grade stands on.
    Mount(usize),
    /// These four posts stand round a tower that bears another box.
    Cage,
    Cube,
    /// This is a cube with no top, for under another.
    OpenCube,
    MirrorStand,
    MirrorGlass,
    /// This is a plain box of one unit, such as a particle or a shell.
    Block,
}

/// A toy is one model in one place, for one frame.
#[derive(Clone, Copy)]
pub struct Toy {
    pub model: Model,
    pub at: Vec3,
    pub turn: Quat,
    pub size: Vec3,
    /// A model that walks is this many radians through its stride.
    pub stride: f32,
    /// Its colours are multiplied by `brightness`, and then `added_color` is added to them.
    pub brightness: f32,
    pub added_color: Vec3,
    /// In neon, it is filled with this share of its colour.
    pub shine: f32,
}

impl Toy {
    pub fn new(model: Model, at: Vec3) -> Self {
        Self {
            model,
            at,
            turn: Quat::IDENTITY,
            size: Vec3::ONE,
            stride: 0.0,
            brightness: 1.0,
            added_color: Vec3::ZERO,
            shine: USUAL_SHINE,
        }
    }

    /// Returns a box of one colour, with the middle of its bottom face `at` a place.
    pub fn block(at: Vec3, size: Vec3, color: Color) -> Self {
        Self { size, shine: 0.6, ..Self::new(Model::Block, at) }.washed(color, 1.0)
    }

    /// Returns it with its colours moved a `share` of the way to `color`.
    pub fn washed(self, color: Color, share: f32) -> Self {
        let brightness = self.brightness * (1.0 - share);
        let added_color = self.added_color.lerp(color.truncate(), share);
        Self { brightness, added_color, ..self }
    }

    /// Returns the transform that takes its model to the world.
    pub fn place(&self) -> Affine3A {
        Affine3A::from_scale_rotation_translation(self.size, self.turn, self.at)
    }

    /// Returns what the shader is told of it.
    fn vectors(&self) -> [Vec4; 4] {
        [
            self.at.extend(self.stride),
            self.turn.into(),
            self.size.extend(self.brightness),
            self.added_color.extend(self.shine),
        ]
    }
}

#[repr(C)]
#[derive(Clone, Copy)]
struct ToyVertex {
    position: Vec3,
    /// The vertex is moved by these, times the sine and the cosine of its toy's stride.
    by_sine: Vec3,
    by_cosine: Vec3,
    normal: Vec3,
    finish: Vec2,
    /// This holds red, green and blue, and then the number of the slot.
    paint: [u8; 4],
}

impl VertexLayout for ToyVertex {
    const ATTRIBUTES: &[VertexAttribute] = &[
        VertexAttribute::new("position", VertexFormat::Float3),
        VertexAttribute::new("by_sine", VertexFormat::Float3),
        VertexAttribute::new("by_cosine", VertexFormat::Float3),
        VertexAttribute::new("normal", VertexFormat::Float3),
        VertexAttribute::new("finish", VertexFormat::Float2),
        VertexAttribute::new("paint", VertexFormat::Byte4),
    ];
}

/// This says where a model's copies are among the mesh's indices.
#[derive(Clone, Copy)]
struct Copies {
    first_index: usize,
    indices_each: usize,
}

/// This gathers the models, before they are sent to the GPU.
#[derive(Default)]
pub struct Workshop {
    geometry: Geometry<ToyVertex>,
    copies: BTreeMap<Model, Copies>,
}

impl Workshop {
    pub fn add(&mut self, model: Model, shape: &Geometry) {
        self.add_walking(model, |_| shape.clone());
    }

    /// Adds a model that moves with its stride. `shape_at` gives its shape at so many radians, always
    /// with the same vertices in the same order. Each vertex then goes round the ellipse that fits
    /// four of those shapes.
    pub fn add_walking(&mut self, model: Model, shape_at: impl Fn(f32) -> Geometry) {
        let shapes = [0.0, FRAC_PI_2, PI, PI + FRAC_PI_2].map(shape_at);
        let mut copy = Geometry { vertices: Vec::new(), indices: shapes[0].indices.clone() };
        for (index, vertex) in shapes[0].vertices.iter().enumerate() {
            let places = shapes.each_ref().map(|shape| shape.vertices[index].position);
            copy.vertices.push(ToyVertex {
                position: places.iter().sum::<Vec3>() / 4.0,
                by_sine: (places[1] - places[3]) / 2.0,
                by_cosine: (places[0] - places[2]) / 2.0,
                normal: vertex.normal,
                finish: vertex.uv,
                paint: vertex.color,
            });
        }

        let first_index = self.geometry.indices.len();
        self.copies.insert(model, Copies { first_index, indices_each: copy.indices.len() });
        for slot in 0..SLOTS as u8 {
            for vertex in &mut copy.vertices {
                vertex.paint[3] = slot;
            }
            self.geometry.append(&copy);
        }
    }

    pub fn finish(self) -> Toybox {
        Toybox { mesh: Mesh::new(&self.geometry), copies: self.copies }
    }
}

/// The toybox holds every model, on the GPU.
pub struct Toybox {
    mesh: Mesh,
    copies: BTreeMap<Model, Copies>,
}

impl Toybox {
    pub fn draw(&self, gfx: &mut Gfx, camera: &Camera, mut toys: Vec<Toy>) {
        let matrix = camera.matrix(gfx.size().as_vec2());
        toys.sort_by_key(|toy| toy.model);

        for batch in toys.chunks(SLOTS) {
            let vectors: Vec<[Vec4; 4]> = batch.iter().map(Toy::vectors).collect();
            let uniforms: [(&str, &[f32]); 4] = [
                ("camera", matrix.as_ref()),
                ("eye", camera.eye.as_ref()),
                ("lamp", TOWARD_LAMP.as_ref()),
                ("toys", bytemuck::cast_slice(&vectors)),
            ];

            let mut slot = 0;
            for alike in batch.chunk_by(|a, b| a.model == b.model) {
                let Copies { first_index, indices_each } = self.copies[&alike[0].model];
                let start = first_index + slot * indices_each;
                let end = start + alike.len() * indices_each;
                gfx.draw_part(GLOSSY, &self.mesh, start..end, &uniforms, &[]);
                slot += alike.len();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::gfx::WHITE;

    #[test]
    fn a_vertex_that_goes_round_an_ellipse_is_fitted_exactly_in_every_slot() {
        let foot_at = |stride: f32| Vec3::new(1.0 + 0.5 * stride.cos(), 0.2 * stride.sin(), 3.0);
        let mut workshop = Workshop::default();
        workshop.add_walking(Model::Spike, |stride| {
            let mut leg = Geometry::default();
            leg.face(&[foot_at(stride), Vec3::Y, Vec3::X], WHITE);
            leg
        });

        for (slot, leg) in workshop.geometry.vertices.chunks(3).enumerate() {
            let ToyVertex { position, by_sine, by_cosine, paint, .. } = leg[0];
            let at = position + by_sine * 2.0_f32.sin() + by_cosine * 2.0_f32.cos();
            assert!(at.abs_diff_eq(foot_at(2.0), 1e-5));
            assert_eq!(paint, [255, 255, 255, slot as u8]);
        }
        assert_eq!(workshop.geometry.vertices.len(), 3 * SLOTS);
    }
}
