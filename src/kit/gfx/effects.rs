//! Two short ways to use a shader that has only its fragment half, `shaders/NAME.frag`.
//!
//! Either way, the shader gets `varying vec2 texel`, which is the place in its texture, and
//! `varying vec4 tint`. [`Gfx::stream`] takes such a shader too, for shapes of any kind.

use super::asset_cache::{Cache, cached};
use super::shader::{fault_from, meta_of_fragment};
use super::{Blend, Clear, Depth, Geometry, Gfx, Material, Texture, Uniforms, Vertex, WHITE};
use crate::kit::sim::Fault;
use glam::Vec2;
use macroquad::material::{MaterialParams, load_material};
use macroquad::miniquad::{PipelineParams, ShaderSource};

/// This does for macroquad's vertices what `shaders/textured.vert` does for the kit's.
const MACROQUAD_VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Model, Projection;
varying highp vec2 texel;
varying lowp vec4 tint;

void main() {
    gl_Position = Projection * Model * vec4(position, 1.0);
    texel = texcoord;
    tint = color0 / 255.0;
}";

/// macroquad gives these to every material by itself.
const MACROQUADS_OWN: [&str; 5] = ["Model", "Projection", "_Time", "Texture", "_ScreenTexture"];

impl Gfx {
    /// Passes all that has been drawn so far through a shader, which gets it as its one texture.
    /// `texel` runs from (0, 0) at the bottom left to (1, 1) at the top right.
    pub fn filter(&mut self, shader: &'static str, uniforms: Uniforms) {
        let size = self.size();
        let kept = self.filtered_copy.take().filter(|copy| copy.size() == size);
        let copy = kept.unwrap_or_else(|| Texture::opaque(size));
        self.begin(None, Clear::Nothing);
        copy.grab();

        let mut whole_picture = Geometry::default();
        whole_picture.fan(
            [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y]
                .map(|uv| Vertex { uv, ..Vertex::new((uv * 2.0 - 1.0).extend(0.0), WHITE) }),
        );
        let material = Material::new(shader).blend(Blend::Alpha).depth(Depth::Ignore);
        self.stream(material, &whole_picture, uniforms, &[copy.id()]);
        self.filtered_copy = Some(copy);
    }
}

/// Returns `shaders/NAME.frag` as one of macroquad's materials, for `gl_use_material`. The shader
/// finds what is being drawn in `uniform sampler2D Texture`.
pub fn asset_material(name: &str) -> Result<macroquad::material::Material, Fault> {
    static MATERIALS: Cache<macroquad::material::Material> = Cache::new();
    let path = format!("shaders/{name}");
    let file_name = format!("{path}.frag");
    cached(&MATERIALS, &file_name, 0, |file| {
        let fragment = String::from_utf8_lossy(file);
        let fragment = fragment.trim_start_matches('\u{feff}');
        let mut meta = meta_of_fragment(fragment)?;
        meta.images.retain(|image| !MACROQUADS_OWN.contains(&image.as_str()));
        meta.uniforms.uniforms.retain(|uniform| !MACROQUADS_OWN.contains(&uniform.name.as_str()));

        let params = MaterialParams {
            pipeline_params: PipelineParams {
                color_blend: Blend::Alpha.for_color(),
                alpha_blend: Blend::Alpha.for_alpha(),
                ..PipelineParams::default()
            },
            uniforms: meta.uniforms.uniforms,
            textures: meta.images,
        };
        match load_material(ShaderSource::Glsl { vertex: MACROQUAD_VERTEX, fragment }, params) {
            Ok(material) => Ok(material),
            Err(macroquad::Error::ShaderError(error)) => {
                Err(fault_from(error, &path).without_place(&file_name))
            }
            Err(other) => Err(other.into()),
        }
    })
}
