//! Textures, and the render targets that draw into them. Both free themselves when dropped.

use super::Picture;
use super::counts::note_upload;
use super::raw::{self, DepthStencil};
use crate::kit::sim::Fault;
use glam::UVec2;
use macroquad::miniquad::{
    FilterMode, MipmapFilterMode, RenderPass, TextureFormat, TextureId, TextureParams,
};
use std::cell::Cell;

/// Pixels on the GPU. They are filtered linearly until `set_smooth` says otherwise.
pub struct Texture {
    id: TextureId,
    size: UVec2,
    is_smooth: Cell<bool>,
}

impl Texture {
    pub fn new(size: UVec2, rgba: &[u8]) -> Self {
        note_upload(rgba);
        let id = raw::context().new_texture_from_data_and_format(rgba, params(size));
        Self { id, size, is_smooth: Cell::new(true) }
    }

    /// Makes a blank one with no alpha. A window may have no alpha either, and GL will copy it only
    /// into such a texture.
    pub(super) fn opaque(size: UVec2) -> Self {
        let params = TextureParams { format: TextureFormat::RGB8, ..params(size) };
        Self { id: raw::context().new_render_texture(params), size, is_smooth: Cell::new(true) }
    }

    pub fn id(&self) -> TextureId {
        self.id
    }

    pub(super) fn size(&self) -> UVec2 {
        self.size
    }

    /// Turns linear filtering on or off.
    pub fn set_smooth(&self, smooth: bool) {
        if self.is_smooth.replace(smooth) != smooth {
            set_smooth(self.id, smooth);
        }
    }

    /// Replaces the pixels of a rectangle.
    pub fn write(&self, corner: UVec2, size: UVec2, rgba: &[u8]) {
        note_upload(rgba);
        let corner = corner.as_ivec2();
        let size = size.as_ivec2();
        raw::context().texture_update_part(self.id, corner.x, corner.y, size.x, size.y, rgba);
    }

    /// Copies whatever is being drawn to, which must be of its own size.
    pub(super) fn grab(&self) {
        grab(self.id);
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        raw::context().delete_texture(self.id);
        // GL reuses the name, and miniquad would take the new texture for one already bound.
        raw::context().commit_frame();
    }
}

/// A picture to draw into, with depth and stencil. As everywhere in GL, its first row is the
/// bottom one. It is sampled without filtering, which is much cheaper at one texel a pixel.
pub struct Target {
    color: TextureId,
    pass: RenderPass,
    size: UVec2,
    depth_stencil: Option<DepthStencil>,
    is_smooth: Cell<bool>,
}

/// A target's handle, good for as long as the target lives.
#[derive(Clone, Copy)]
pub struct Surface {
    pub(super) pass: RenderPass,
    pub(super) size: UVec2,
}

impl Target {
    pub fn new(size: UVec2) -> Result<Self, Fault> {
        let mut target = Self::flat(size);
        target.depth_stencil = Some(DepthStencil::attach(target.pass, target.size)?);
        Ok(target)
    }

    /// Makes one with no depth or stencil.
    pub fn flat(size: UVec2) -> Self {
        let size = size.max(UVec2::ONE);
        let color = raw::context().new_render_texture(unfiltered(size));
        let pass = raw::context().new_render_pass(color, None);
        Self { color, pass, size, depth_stencil: None, is_smooth: Cell::new(false) }
    }

    /// Returns the target in `slot`, which is made anew if there is none of this size.
    pub fn fit(slot: &mut Option<Self>, size: UVec2) -> Result<&Self, Fault> {
        let kept = slot.take().filter(|target| target.size == size.max(UVec2::ONE));
        let target = match kept {
            Some(target) => target,
            None => Self::new(size)?,
        };
        Ok(slot.insert(target))
    }

    pub fn texture(&self) -> TextureId {
        self.color
    }

    pub fn size(&self) -> UVec2 {
        self.size
    }

    pub fn surface(&self) -> Surface {
        Surface { pass: self.pass, size: self.size }
    }

    /// Turns linear filtering on or off.
    pub fn set_smooth(&self, smooth: bool) {
        if self.is_smooth.replace(smooth) != smooth {
            set_smooth(self.color, smooth);
        }
    }

    /// Copies the picture that is being drawn, which is of its own size.
    pub fn copy_from_picture(&self) {
        grab(self.color);
    }

    /// Reads its pixels back from the GPU, as an opaque picture.
    pub fn read(&self) -> Picture {
        let mut bottom_up = vec![[0; 4]; self.size.element_product() as usize];
        raw::context().texture_read_pixels(self.color, bottom_up.as_flattened_mut());
        let mut pixels = Vec::new();
        for row in bottom_up.chunks(self.size.x as usize).rev() {
            pixels.extend(row.iter().map(|&[red, green, blue, _]| [red, green, blue, 255]));
        }
        Picture { size: self.size, pixels }
    }
}

impl Drop for Target {
    fn drop(&mut self) {
        // This deletes the colour texture too; see `Texture`'s drop for the second line.
        raw::context().delete_render_pass(self.pass);
        raw::context().commit_frame();
    }
}

fn grab(texture: TextureId) {
    macroquad::texture::Texture2D::from_miniquad_texture(texture).grab_screen();
    // That binds the texture behind miniquad's back, and this makes miniquad forget what is bound.
    raw::context().commit_frame();
}

fn set_smooth(texture: TextureId, smooth: bool) {
    let filter = if smooth { FilterMode::Linear } else { FilterMode::Nearest };
    raw::context().texture_set_filter(texture, filter, MipmapFilterMode::None);
}

fn unfiltered(size: UVec2) -> TextureParams {
    TextureParams {
        min_filter: FilterMode::Nearest,
        mag_filter: FilterMode::Nearest,
        ..params(size)
    }
}

fn params(size: UVec2) -> TextureParams {
    TextureParams { width: size.x, height: size.y, ..TextureParams::default() }
}
