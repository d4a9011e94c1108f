//! Drawing: meshes, materials and render targets, on macroquad's own GL context.
//!
//! macroquad's `draw_mesh` uploads every frame and cuts large meshes off, and its targets have no
//! stencil, so this goes one level down, to miniquad. All of it keeps inside GLES 2 and WebGL 1:
//! 16-bit indices, no instancing, no multisampled targets.

mod blit;
mod camera;
#[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
mod canvas;
mod color;
mod geometry;
mod glb;
mod material;
mod mesh;
pub mod model;
mod painter;
mod particles;
mod picture;
mod quality;
mod raw;
mod shader;
pub mod skeleton;
mod switches;
mod target;

pub use blit::Blit;
pub use camera::{Camera, flat_camera};
#[allow(unused_imports, reason = "for the games that `cargo new-game` adds")]
pub use canvas::Canvas;
pub use color::{BLACK, Color, Tint, WHITE, hex};
pub use geometry::{Geometry, Layout, Vertex};
pub use material::{Blend, Depth, Material, Stencil};
pub use mesh::Mesh;
pub use painter::Painter;
pub use particles::{Burst, Particles};
pub use picture::Picture;
pub use quality::{Governor, Quality};
pub use raw::{finish, renderer, version};
pub use switches::{Switch, Switches};
pub use target::{DepthMap, Target, Texture};

use super::{geometry::plane::rectangle, sim::Fault};
use glam::{Mat4, UVec2, Vec2};
pub use macroquad::miniquad::TextureId;
use macroquad::miniquad::{self, PassAction, Pipeline};
use serde::Serialize;
use shader::Shader;
use std::collections::HashMap;
pub use target::Surface;

/// The longest side of a picture, which any GPU with GL 2.1 can draw.
pub const MAX_SIDE: u32 = 4096;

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
    /// The materials that were drawn with for the first time. Each is a hitch.
    #[serde(skip)]
    pub compiled: u32,
}

impl Counts {
    pub fn max(self, other: Self) -> Self {
        Self {
            draw_calls: self.draw_calls.max(other.draw_calls),
            triangles: self.triangles.max(other.triangles),
            compiled: self.compiled.max(other.compiled),
        }
    }
}

/// A draw call, and when the GPU had finished it, in seconds.
pub struct Call {
    pub shader: &'static str,
    pub triangles: usize,
    pub done: f64,
}

#[derive(Default)]
pub struct Gfx {
    pub switches: Switches,
    /// What has been drawn in this frame.
    pub counts: Counts,
    /// While this is set, whatever would be drawn in the window is drawn here.
    pub output: Option<Surface>,
    /// While this is set, what would be drawn is only counted.
    pub dry: bool,
    /// While this is set, each draw call is waited for, and noted here.
    pub profile: Option<Vec<Call>>,
    shaders: HashMap<&'static str, Shader>,
    pipelines: HashMap<Material, Pipeline>,
    /// Those that a [`Canvas`] has shown, by their paths.
    pictures: HashMap<String, Texture>,
    /// One mesh for each `stream` call of a frame, so that none is rewritten while in use.
    streams: Vec<Mesh>,
    streams_used: usize,
    fault: Option<Fault>,
}

impl Gfx {
    /// Closes a frame. Returns its counts, or what went wrong in it.
    pub fn end_frame(&mut self) -> Result<Counts, Fault> {
        raw::context().end_render_pass();
        raw::write_to(true, true);
        self.streams_used = 0;
        self.fault.take().map_or(Ok(std::mem::take(&mut self.counts)), Err)
    }

    /// Keeps a fault for [`Gfx::end_frame`] to return, unless the frame has one already.
    pub fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    /// Has each shader and picture read anew when it is next drawn with.
    pub fn forget_files(&mut self) {
        self.pipelines.drain().for_each(|(_, pipeline)| raw::context().delete_pipeline(pipeline));
        self.shaders.drain().for_each(|(_, shader)| raw::context().delete_shader(shader.id));
        self.pictures.clear();
    }

    pub fn check_shader(name: &str) -> Result<(), Fault> {
        Shader::load(name).map(|shader| raw::context().delete_shader(shader.id))
    }

    /// The size of the picture being drawn, in pixels.
    pub fn size(&self) -> UVec2 {
        let window = || Vec2::from(miniquad::window::screen_size()).as_uvec2();
        self.output.map_or_else(window, |surface| surface.size).max(UVec2::ONE)
    }

    /// Whether the picture has a stencil, and depth fine enough for a wide scene.
    pub fn has_stencil(&self) -> bool {
        self.output.is_some() || raw::window_has_stencil()
    }

    /// Starts drawing to `target`, or to the picture itself.
    pub fn begin(&mut self, target: Option<Surface>, clear: Clear) {
        let (color, depth, stencil) = match clear {
            _ if self.dry => (None, None, None),
            Clear::Nothing => (None, None, None),
            Clear::Depth => (None, Some(1.0), None),
            Clear::All(color) => (Some(color.into()), Some(1.0), Some(0)),
        };
        let pass = target.or(self.output).map(|surface| surface.pass);
        raw::write_to(true, true);
        raw::context().begin_pass(pass, PassAction::Clear { color, depth, stencil });
    }

    pub fn draw(
        &mut self,
        material: Material,
        mesh: &Mesh,
        uniforms: Uniforms,
        textures: &[TextureId],
    ) {
        if let Err(fault) = self.prepare(material, mesh, uniforms) {
            self.fault.get_or_insert(fault);
            return;
        }
        for chunk in mesh.chunks() {
            if !self.dry {
                raw::context().apply_bindings_from_slice(
                    &[chunk.vertices],
                    chunk.indices,
                    textures,
                );
                raw::context().draw(0, chunk.count as i32, 1);
            }
            if let Some(calls) = &mut self.profile {
                finish();
                let done = macroquad::time::get_time();
                calls.push(Call { shader: material.shader, triangles: chunk.count / 3, done });
            }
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
        if geometry.indices.is_empty() && !self.pipelines.contains_key(&material) {
            // A driver compiles a material when it is first drawn with. Let that be now, with a
            // triangle of no size, and not at the first explosion.
            let speck = Geometry { vertices: vec![Vertex::default()], indices: vec![0; 3] };
            streams[self.streams_used].update(&speck);
        } else {
            streams[self.streams_used].update(geometry);
        }
        self.draw(material, &streams[self.streams_used], uniforms, textures);
        self.streams = streams;
        self.streams_used += 1;
    }

    /// Streams geometry with a material that needs only a camera, such as [`Material::FLAT`].
    pub fn paint(&mut self, material: Material, geometry: &Geometry, camera: Mat4) {
        self.stream(material, geometry, &[("camera", camera.as_ref())], &[]);
    }

    /// Draws the picture by way of the target in `slot`, which is given this `size`. With no size
    /// it is drawn directly, and the target is freed.
    pub fn through(
        &mut self,
        slot: &mut Option<Target>,
        size: Option<UVec2>,
        draw: impl FnOnce(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let Some(size) = size else {
            *slot = None;
            return draw(self);
        };
        let target = Target::fit(slot, size)?;
        self.draw_into(target, draw)?;
        self.present(target);
        Ok(())
    }

    /// Lets `target` stand for the picture while `draw` runs.
    pub fn draw_into<T>(&mut self, target: &Target, draw: impl FnOnce(&mut Self) -> T) -> T {
        let picture = self.output.replace(target.surface());
        let result = draw(self);
        self.output = picture;
        result
    }

    /// Fills the picture with what was drawn to `target`.
    pub fn present(&mut self, target: &Target) {
        // Filtering doubles the cost, and a whole number of pixels to a texel looks well without.
        target.set_smooth(((self.size() + 1) % target.size()).max_element() > 1);
        self.begin(None, Clear::Nothing);
        self.cover(Material::new("copy").depth(Depth::Ignore), &[], &[target.texture()]);
    }

    /// Draws over the whole picture, with a shader that takes its positions as they are.
    pub fn cover(&mut self, material: Material, uniforms: Uniforms, textures: &[TextureId]) {
        self.stream(material, &whole_picture(WHITE), uniforms, textures);
    }

    /// Paints the whole picture in one colour, at the middle depth.
    pub fn wash(&mut self, material: Material, color: Color) {
        self.paint(material, &whole_picture(color), Mat4::IDENTITY);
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
        let pipeline = pipeline.or_insert_with(|| {
            self.counts.compiled += 1;
            material.pipeline(shader.id, mesh.attributes)
        });
        raw::context().apply_pipeline(pipeline);
        raw::write_to(material.blend != Blend::Invisible, material.depth != Depth::Test);
        shader
            .set(uniforms)
            .map_err(|fault| fault.within(format_args!("shaders/{}", material.shader)))
    }
}

fn whole_picture(color: Color) -> Geometry {
    let mut quad = Geometry::default();
    quad.face(&rectangle(Vec2::NEG_ONE, Vec2::ONE).map(|at| at.extend(0.0)), color);
    quad
}
