//! All that a simple flat game needs in order to draw: shapes and pictures, from back to front.

use super::{Blend, Clear, Color, Depth, Geometry, Gfx, Material, Painter, Picture, Texture};
use super::{Vertex, WHITE, flat_camera};
use crate::kit::sim::Fault;
use glam::Vec2;
use macroquad::math::Rect;

/// A picture with no longer side than this is pixel art, and is not smoothed.
const PIXEL_ART: u32 = 64;

pub struct Canvas<'a> {
    pub paint: Painter,
    /// The part of the world that is shown.
    view: Rect,
    /// What has been painted so far. Each part has one picture, or none.
    parts: Vec<(Option<&'a str>, Geometry)>,
}

impl<'a> Canvas<'a> {
    /// Shows all of a world of this size, from the origin with y down, in the picture's middle.
    pub fn new(world: Vec2, gfx: &Gfx) -> Self {
        let pixel = (world / gfx.size().as_vec2()).max_element();
        let size = gfx.size().as_vec2() * pixel;
        let view = Rect::new((world.x - size.x) / 2.0, (world.y - size.y) / 2.0, size.x, size.y);
        Self { paint: Painter::new(0.0, pixel), view, parts: Vec::new() }
    }

    /// Stretches a PNG, named by its path, to `size`. A negative width mirrors it.
    pub fn picture(&mut self, path: &'a str, centre: Vec2, size: Vec2) {
        self.end_shapes();
        if self.parts.last().is_none_or(|(last, _)| *last != Some(path)) {
            self.parts.push((Some(path), Geometry::default()));
        }
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|uv| Vertex {
            uv,
            ..Vertex::new((centre + (uv - 0.5) * size).extend(0.0), WHITE)
        });
        self.parts.last_mut().into_iter().for_each(|(_, quads)| quads.fan(corners));
    }

    pub fn draw(mut self, gfx: &mut Gfx, background: Color) -> Result<(), Fault> {
        self.end_shapes();
        let camera = flat_camera(self.view);
        gfx.begin(None, Clear::All(background));
        for (path, geometry) in &self.parts {
            let Some(path) = *path else {
                gfx.paint(
                    Material::FLAT.blend(Blend::Alpha).depth(Depth::Ignore),
                    geometry,
                    camera,
                );
                continue;
            };
            if !gfx.pictures.contains_key(path) {
                let Picture { size, pixels } = Picture::read(path)?;
                let texture = Texture::new(size, pixels.as_flattened());
                texture.set_smooth(size.max_element() > PIXEL_ART);
                gfx.pictures.insert(path.into(), texture);
            }
            let (material, texture) =
                (Material::TEXTURED.blend(Blend::Alpha), gfx.pictures[path].id());
            gfx.stream(material, geometry, &[("camera", camera.as_ref())], &[texture]);
        }
        Ok(())
    }

    fn end_shapes(&mut self) {
        if !self.paint.geometry.indices.is_empty() {
            self.parts.push((None, std::mem::take(&mut self.paint.geometry)));
        }
    }
}
