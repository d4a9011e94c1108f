//! All that a simple flat game needs in order to draw: shapes and pictures, from back to front.
//! For more than this, such as text, rotation or a camera that scrolls, use macroquad's own functions.

use super::{Blend, Clear, Color, Depth, Geometry, Gfx, Material, Painter};
use super::{Vertex, WHITE, asset_texture, flat_camera};
use crate::kit::sim::Fault;
use glam::Vec2;
use macroquad::math::Rect;

pub struct Canvas<'a> {
    pub paint: Painter,
    /// The part of the world that is shown.
    view: Rect,
    /// What has been painted so far.
    parts: Vec<CanvasPart<'a>>,
}

/// What one draw call draws: plain shapes, or copies of one picture.
struct CanvasPart<'a> {
    picture: Option<&'a str>,
    geometry: Geometry,
}

impl<'a> Canvas<'a> {
    /// Shows all of a world of this size in the middle of the picture. Its origin is its top left.
    pub fn new(world: Vec2, gfx: &Gfx) -> Self {
        let pixel = (world / gfx.size().as_vec2()).max_element();
        let size = gfx.size().as_vec2() * pixel;
        let corner = (world - size) / 2.0;
        let view = Rect::new(corner.x, corner.y, size.x, size.y);
        Self { paint: Painter::new(0.0, pixel), view, parts: Vec::new() }
    }

    /// Stretches a PNG, named by its path, to `size`. A negative width mirrors it.
    pub fn picture(&mut self, path: &'a str, centre: Vec2, size: Vec2) {
        self.end_shapes();
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|uv| Vertex {
            uv,
            ..Vertex::new((centre + (uv - 0.5) * size).extend(0.0), WHITE)
        });

        if let Some(part) = self.parts.last_mut()
            && part.picture == Some(path)
        {
            part.geometry.fan(corners);
        } else {
            let mut geometry = Geometry::default();
            geometry.fan(corners);
            self.parts.push(CanvasPart { picture: Some(path), geometry });
        }
    }

    /// Fills the picture with `background`, and draws all that has been painted over that.
    pub fn draw(mut self, gfx: &mut Gfx, background: Color) -> Result<(), Fault> {
        self.end_shapes();
        let camera = flat_camera(self.view);
        gfx.begin(None, Clear::All(background));
        for CanvasPart { picture, geometry } in &self.parts {
            if let Some(path) = picture {
                let texture = asset_texture(path)?.raw_miniquad_id();
                let material = Material::TEXTURED.blend(Blend::Alpha);
                gfx.stream(material, geometry, &[("camera", camera.as_ref())], &[texture]);
            } else {
                let material = Material::FLAT.blend(Blend::Alpha).depth(Depth::Ignore);
                gfx.paint(material, geometry, camera);
            }
        }
        Ok(())
    }

    /// Sets aside the shapes that have been painted since the last picture.
    fn end_shapes(&mut self) {
        if !self.paint.geometry.indices.is_empty() {
            let geometry = std::mem::take(&mut self.paint.geometry);
            self.parts.push(CanvasPart { picture: None, geometry });
        }
    }
}
