//! Drawing: meshes, materials and render targets, on macroquad's own GL context.
//!
//! macroquad's `draw_mesh` uploads every frame and cuts large meshes off, and its targets have no
//! stencil, so this goes one level down, to miniquad. All of it keeps inside GLES 2 and WebGL 1:
//! 16-bit indices, no instancing, no multisampled targets.

mod camera;
mod color;
mod geometry;
mod material;
mod mesh;
pub mod model;
mod painter;
mod particles;
mod raw;
mod shader;
pub mod skeleton;
mod switches;
mod target;

pub use camera::{Camera, flat_camera};
pub use color::{BLACK, Color, Tint, WHITE, hex};
pub use geometry::{Geometry, Layout, Vertex};
pub use material::{Blend, Depth, Material, Stencil};
pub use mesh::Mesh;
pub use painter::Painter;
pub use particles::{Burst, Particles};
pub use raw::version;
pub use switches::{Switch, Switches};
pub use target::{Target, Texture};

use super::sim::Fault;
use glam::{Mat4, UVec2, Vec2};
use macroquad::miniquad::{self, PassAction, Pipeline, TextureId};
use serde::Serialize;
use shader::Shader;
use std::collections::HashMap;
use target::Surface;

/// The values of a shader's uniforms, by name.
pub type Uniforms<'a> = &'a [(&'a str, &'a [f32])];

#[derive(Clone, Copy)]
pub enum Clear {
    Nothing,
    Depth,
    /// Colour, depth and stencil.
    All(Color),
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Counts {
    pub draw_calls: u32,
    pub triangles: u32,
}

#[derive(Default)]
pub struct Gfx {
    pub switches: Switches,
    /// What has been drawn in this frame.
    pub counts: Counts,
    /// While this is set, whatever would be drawn in the window is drawn here.
    pub output: Option<Surface>,
    shaders: HashMap<&'static str, Shader>,
    pipelines: HashMap<Material, Pipeline>,
    /// One mesh for each `stream` call of a frame, so that none is rewritten while in use.
    streams: Vec<Mesh>,
    streams_used: usize,
    fault: Option<Fault>,
}

impl Gfx {
    /// Closes a frame. Returns its counts, or what went wrong in it.
    pub fn end_frame(&mut self) -> Result<Counts, Fault> {
        raw::context().end_render_pass();
        raw::write_depth(true);
        self.streams_used = 0;
        self.fault.take().map_or(Ok(std::mem::take(&mut self.counts)), Err)
    }

    /// The size of the picture being drawn, in pixels.
    pub fn size(&self) -> UVec2 {
        let window = || Vec2::from(miniquad::window::screen_size()).as_uvec2();
        self.output.map_or_else(window, |surface| surface.size).max(UVec2::ONE)
    }

    /// Starts drawing to `target`, or to the picture itself.
    pub fn begin(&mut self, target: Option<&Target>, clear: Clear) {
        let (color, depth, stencil) = match clear {
            Clear::Nothing => (None, None, None),
            Clear::Depth => (None, Some(1.0), None),
            Clear::All(color) => (Some(color.into()), Some(1.0), Some(0)),
        };
        let pass = target.map(Target::surface).or(self.output).map(|surface| surface.pass);
        raw::write_depth(true);
        raw::context().begin_pass(pass, PassAction::Clear { color, depth, stencil });
    }

    pub fn draw(
        &mut self,
        material: Material,
        mesh: &Mesh,
        uniforms: Uniforms,
        textures: &[TextureId],
    ) {
        // Compiled even when there is nothing to draw, so that the first explosion does not hitch.
        if let Err(fault) = self.prepare(material, mesh, uniforms) {
            self.fault.get_or_insert(fault);
            return;
        }
        for chunk in mesh.chunks() {
            raw::context().apply_bindings_from_slice(&[chunk.vertices], chunk.indices, textures);
            raw::context().draw(0, chunk.count as i32, 1);
            self.counts.draw_calls += 1;
            self.counts.triangles += chunk.count as u32 / 3;
        }
    }

    /// Draws geometry that is built anew for each frame.
    pub fn stream(
        &mut self,
        material: Material,
        geometry: &Geometry,
        uniforms: Uniforms,
        textures: &[TextureId],
    ) {
        let mut streams = std::mem::take(&mut self.streams);
        if streams.len() == self.streams_used {
            streams.push(Mesh::streamed());
        }
        streams[self.streams_used].update(geometry);
        self.draw(material, &streams[self.streams_used], uniforms, textures);
        self.streams = streams;
        self.streams_used += 1;
    }

    /// Streams geometry with a material that needs only a camera, such as [`Material::FLAT`].
    pub fn paint(&mut self, material: Material, geometry: &Geometry, camera: Mat4) {
        self.stream(material, geometry, &[("camera", camera.as_ref())], &[]);
    }

    /// Fills the picture with what was drawn to `target`.
    pub fn present(&mut self, target: &Target) {
        let mut quad = Geometry::default();
        let corners = crate::kit::geometry::plane::rectangle(Vec2::ZERO, Vec2::ONE);
        quad.fan(
            corners.map(|uv| Vertex { uv, ..Vertex::new((uv * 2.0 - 1.0).extend(0.0), WHITE) }),
        );
        self.begin(None, Clear::Nothing);
        self.stream(
            Material::TEXTURED,
            &quad,
            &[("camera", Mat4::IDENTITY.as_ref())],
            &[target.texture()],
        );
    }

    fn prepare(
        &mut self,
        material: Material,
        mesh: &Mesh,
        uniforms: Uniforms,
    ) -> Result<(), Fault> {
        if !self.shaders.contains_key(material.shader) {
            self.shaders.insert(material.shader, Shader::load(material.shader)?);
        }
        let shader = &self.shaders[material.shader];
        let pipeline = self.pipelines.entry(material);
        let pipeline = pipeline.or_insert_with(|| material.pipeline(shader.id, mesh.attributes));
        raw::context().apply_pipeline(pipeline);
        raw::write_depth(material.depth != Depth::Test);
        shader.set(uniforms).map_err(|fault| fault.within(material.shader))
    }
}
