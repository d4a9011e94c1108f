//! Sends a model's textures to the GPU, and tells its meshes how they are to be drawn.

use super::Model;
use super::material::Image;
use crate::kit::gfx::{Coat, Mesh, Texture, raw};
use macroquad::miniquad::{FilterMode, MipmapFilterMode, TextureWrap};
use std::rc::Rc;

/// These are OpenGL's numbers, which glTF uses too.
const NEAREST: usize = 9728;
const CLAMP_TO_EDGE: usize = 33071;
const MIRRORED_REPEAT: usize = 33648;

impl Model {
    /// Gives its textures to a `mesh` that was made of [`Self::geometry`], and tells the `caster`
    /// of its shadow whether it has faces that show from both sides.
    pub fn coat(&self, mesh: &mut Mesh, caster: &mut Mesh) {
        let textures: Vec<Rc<Texture>> = self.images.iter().map(upload).collect();
        let mut start = 0;
        for part in &self.parts {
            let end = start + part.geometry.indices.len();
            mesh.coats.push(Coat {
                indices: start..end,
                texture: part.look.image.map(|image| textures[image].clone()),
                cutoff: part.look.cutoff,
                is_two_sided: part.look.is_two_sided,
            });
            start = end;
        }

        let is_two_sided = self.parts.iter().any(|part| part.look.is_two_sided);
        caster.coats.push(Coat { indices: 0..start, texture: None, cutoff: 0.0, is_two_sided });
    }
}

fn upload(image: &Image) -> Rc<Texture> {
    let Image { picture, sampler, .. } = image;
    let texture = Texture::new(picture.size, picture.pixels.as_flattened());
    texture.set_smooth(sampler.mag_filter != NEAREST);

    // Without smaller copies of itself, a texture would sparkle on a figure that is far away.
    let context = raw::context();
    context.texture_generate_mipmaps(texture.id());
    context.texture_set_min_filter(texture.id(), FilterMode::Linear, MipmapFilterMode::Nearest);
    context.texture_set_wrap(texture.id(), wrap(sampler.wrap_s), wrap(sampler.wrap_t));
    Rc::new(texture)
}

fn wrap(code: usize) -> TextureWrap {
    match code {
        CLAMP_TO_EDGE => TextureWrap::Clamp,
        MIRRORED_REPEAT => TextureWrap::Mirror,
        _ => TextureWrap::Repeat,
    }
}
