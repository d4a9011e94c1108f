//! [`Gfx`], which everything that the kit draws goes through.
//!
//! "The picture" is whatever is being drawn for the player. That is the window, unless a render
//! target stands in for it, as one does for a screenshot, a preview or a lower resolution.

use super::counts::{Counts, DrawCall, take_uploaded_bytes};
use super::driver::DriverState;
use super::mixing::Mixing;
use super::shader::Shader;
use super::{Blend, Color, Depth, Geometry, Material, Mesh, Surface, Switches, Target, TextureId};
use super::{Streams, Texture, Uniforms, WHITE, raw};
use crate::kit::{geometry::plane::rectangle, sim::Fault};
use glam::{Mat4, UVec2, Vec2};
use macroquad::miniquad::{self, PassAction, Pipeline};
use std::any::TypeId;
use std::collections::HashMap;
use std::ops::Range;

/// What is wiped as drawing begins.
#[derive(Clone, Copy)]
pub enum Clear {
    Nothing,
    Depth,
    /// Depth and stencil are wiped, and the picture is filled with this colour.
    All(Color),
}

#[derive(Default)]
pub struct Gfx {
    pub switches: Switches,
    /// What has been drawn in this frame.
    pub counts: Counts,
    /// While this is set, it stands in for the window.
    pub output: Option<Surface>,
    /// While this is set, what would be drawn is only counted.
    pub only_counts: bool,
    /// While this is set, each draw call is waited for, and noted here.
    pub profile: Option<Vec<DrawCall>>,
    /// While a scene is drawn at another resolution, this is the size that it will be shown at.
    shown_size: Option<UVec2>,
    pub(super) mixing: Mixing,
    pub(super) driver: DriverState,
    /// The copy of the picture that [`Self::filter`] last made, which is kept for its memory.
    pub(super) filtered_copy: Option<Texture>,
    shaders: HashMap<&'static str, Shader>,
    /// A material has a pipeline for each type of vertex that it has drawn.
    pipelines: HashMap<(Material, TypeId), Pipeline>,
    /// The buffers for geometry that is built anew in each frame.
    pub streams: Streams,
    /// The number of frames that have ended.
    pub(super) frame: u64,
    /// The first thing that has gone wrong in this frame.
    fault: Option<Fault>,
}

impl Gfx {
    /// Returns the size of the picture, in pixels.
    pub fn size(&self) -> UVec2 {
        let size = match self.output {
            Some(surface) => surface.size,
            None => Vec2::from(miniquad::window::screen_size()).as_uvec2(),
        };
        size.max(UVec2::ONE)
    }

    /// Returns the size that the picture will be shown at. It differs from [`Self::size`] on any
    /// quality but High.
    pub fn shown_size(&self) -> UVec2 {
        self.shown_size.unwrap_or_else(|| self.size())
    }

    /// Returns whether the picture has a stencil, and depth that is fine enough for a wide scene.
    pub fn has_stencil(&self) -> bool {
        self.output.is_some() || raw::window_has_stencil()
    }

    /// Starts drawing to `target`, or with `None` to the picture.
    pub fn begin(&mut self, target: Option<Surface>, clear: Clear) {
        let action = match clear {
            _ if self.only_counts => PassAction::Nothing,
            Clear::Nothing => PassAction::Nothing,
            Clear::Depth => PassAction::Clear { color: None, depth: Some(1.0), stencil: None },
            Clear::All(color) => {
                PassAction::Clear { color: Some(color.into()), depth: Some(1.0), stencil: Some(0) }
            }
        };
        let pass = target.or(self.output).map(|surface| surface.pass);
        self.mixing.before_pass(pass, &mut self.driver);
        self.driver.write_to(true, true);
        raw::context().begin_pass(pass, action);
    }

    /// Draws a mesh that is already on the GPU.
    pub fn draw(
        &mut self,
        material: Material,
        mesh: &Mesh,
        uniforms: Uniforms,
        textures: &[TextureId],
    ) {
        self.draw_part(material, mesh, 0..usize::MAX, uniforms, textures);
    }

    /// Draws the triangles of a mesh that a range of its `indices` make. It may run past their end.
    pub fn draw_part(
        &mut self,
        material: Material,
        mesh: &Mesh,
        indices: Range<usize>,
        uniforms: Uniforms,
        textures: &[TextureId],
    ) {
        if let Some((whole, part)) = &mesh.part_of {
            let start = part.start + indices.start.min(part.len());
            let end = part.start + indices.end.min(part.len());
            return self.draw_part(material, whole, start..end, uniforms, textures);
        }

        self.mixing.before_draw(&mut self.driver);
        match self.use_material(material, mesh, uniforms, textures.len()) {
            Ok(()) => self.draw_chunks(material, mesh, indices, textures),
            Err(fault) => self.fail(fault),
        }
        self.mixing.after_draw(&mut self.driver);
    }

    /// Streams geometry with a material that needs only a camera, such as [`Material::FLAT`].
    pub fn paint(&mut self, material: Material, geometry: &Geometry, camera: Mat4) {
        self.stream(material, geometry, &[("camera", camera.as_ref())], &[]);
    }

    /// Paints the whole picture in one colour, at the middle depth.
    pub fn wash(&mut self, material: Material, color: Color) {
        self.paint(material, &whole_picture(color), Mat4::IDENTITY);
    }

    /// Draws over the whole picture, with a shader that takes its positions as they are.
    pub fn cover(&mut self, material: Material, uniforms: Uniforms, textures: &[TextureId]) {
        self.stream(material, &whole_picture(WHITE), uniforms, textures);
    }

    /// Lets `target` stand for the picture while `draw` runs.
    pub fn draw_into<T>(&mut self, target: &Target, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.output;
        self.set_output(Some(target.surface()));
        let result = draw(self);
        self.set_output(outer);
        result
    }

    /// Fills the picture with what was drawn to `target`.
    pub fn present(&mut self, target: &Target) {
        // Filtering doubles the cost, and a whole number of pixels to a texel looks well without it.
        let is_whole_multiple = ((self.size() + 1) % target.size()).max_element() <= 1;
        target.set_smooth(!is_whole_multiple);
        self.begin(None, Clear::Nothing);
        self.cover(Material::new("copy").depth(Depth::Ignore), &[], &[target.texture()]);
    }

    /// Draws the picture by way of a target of this `size`, which `slot` keeps from frame to frame.
    /// With no size the picture is drawn directly, and the target is freed.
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
        let outer_shown_size = self.shown_size.replace(self.shown_size());
        let result = self.draw_into(target, draw);
        self.shown_size = outer_shown_size;
        result?;
        self.present(target);
        Ok(())
    }

    /// Keeps a fault for [`Self::end_frame`] to return, unless the frame has one already.
    pub fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    /// Closes a frame. Returns its counts, or what went wrong in it.
    pub fn end_frame(&mut self) -> Result<Counts, Fault> {
        raw::context().end_render_pass();
        self.driver.write_to(true, true);
        // macroquad has the driver to itself between two frames.
        self.driver.forget();
        self.streams.end_frame();
        self.frame += 1;
        self.counts.uploaded_bytes = take_uploaded_bytes();
        let counts = std::mem::take(&mut self.counts);
        match self.fault.take() {
            Some(fault) => Err(fault),
            None => Ok(counts),
        }
    }

    /// Has each shader read anew when it is next drawn with.
    pub fn forget_shaders(&mut self) {
        self.driver.forget();
        for (_, pipeline) in self.pipelines.drain() {
            raw::context().delete_pipeline(pipeline);
        }
        for (_, shader) in self.shaders.drain() {
            raw::context().delete_shader(shader.id);
        }
    }

    /// Compiles a shader, only to see whether it can be.
    pub fn check_shader(name: &str) -> Result<(), Fault> {
        let shader = Shader::load(name)?;
        raw::context().delete_shader(shader.id);
        Ok(())
    }

    pub(super) fn has_compiled(&self, material: Material) -> bool {
        self.pipelines.keys().any(|(compiled, _)| *compiled == material)
    }

    /// Returns a shader, and compiles it if this is its first use.
    pub(super) fn shader(&mut self, name: &'static str) -> Result<&Shader, Fault> {
        if !self.shaders.contains_key(name) {
            // Compiling a shader also makes it the one that GL draws with.
            self.driver.forget();
            self.shaders.insert(name, Shader::load(name)?);
        }
        Ok(&self.shaders[name])
    }

    fn set_output(&mut self, output: Option<Surface>) {
        self.output = output;
        self.mixing.follow(output.map(|surface| surface.pass));
    }

    /// Makes a material the one that is drawn with, and compiles it if this is its first use.
    fn use_material(
        &mut self,
        material: Material,
        mesh: &Mesh,
        uniforms: Uniforms,
        texture_count: usize,
    ) -> Result<(), Fault> {
        let shader_id = self.shader(material.shader)?.id;
        let pipeline = self.pipelines.entry((material, mesh.vertex_type)).or_insert_with(|| {
            self.counts.compiled += 1;
            material.pipeline(shader_id, mesh.attributes)
        });

        self.driver.use_pipeline(*pipeline);
        let writes_color = material.blend != Blend::Invisible;
        let writes_depth = material.depth != Depth::Test;
        self.driver.write_to(writes_color, writes_depth);
        let shader = &self.shaders[material.shader];
        let result = shader.set(uniforms, texture_count);
        result.map_err(|fault| fault.within(format!("shaders/{}", material.shader)))
    }

    /// A large mesh is held in several chunks, and each takes a draw call.
    fn draw_chunks(
        &mut self,
        material: Material,
        mesh: &Mesh,
        indices: Range<usize>,
        textures: &[TextureId],
    ) {
        mesh.note_drawn(self.frame);
        for chunk in mesh.chunks() {
            let part = chunk.part_of(&indices);
            if part.is_empty() {
                continue;
            }
            if !self.only_counts {
                raw::context().apply_bindings_from_slice(
                    &[chunk.vertices],
                    chunk.indices,
                    textures,
                );
                raw::context().draw(part.start as i32, part.len() as i32, 1);
            }
            let triangles = part.len() / 3;
            if let Some(calls) = &mut self.profile {
                raw::finish();
                let done = macroquad::time::get_time();
                calls.push(DrawCall { shader: material.shader, triangles, done });
            }
            self.counts.draw_calls += 1;
            self.counts.triangles += triangles as u32;
        }
    }
}

fn whole_picture(color: Color) -> Geometry {
    let corners = rectangle(Vec2::NEG_ONE, Vec2::ONE).map(|corner| corner.extend(0.0));
    let mut quad = Geometry::default();
    quad.face(&corners, color);
    quad
}
