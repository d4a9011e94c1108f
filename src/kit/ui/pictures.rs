//! Pictures from `assets/`, in a HUD or on a menu.

use super::{Rect, Ui};
use crate::kit::gfx::{Blend, Color, Painter, Vertex, asset_texture, shrunk_texture};
use crate::kit::sim::Fault;
use glam::{Vec2, vec2};

impl Ui {
    /// Shows a picture, which may be see-through, as large as fits in the middle of `area`. It is
    /// multiplied by `tint`, so `WHITE` shows it as it is.
    pub fn picture(&mut self, path: &str, area: Rect, tint: Color) {
        if let Err(fault) = self.try_picture(path, area, tint) {
            self.fault = Some(fault);
        }
    }

    fn try_picture(&mut self, path: &str, area: Rect, tint: Color) -> Result<(), Fault> {
        let texels = asset_texture(path)?.size();
        let size = texels * (area.size() / texels).min_element();
        let pixel = self.paint.pixel;
        let corner = ((area.center() - size / 2.0) / pixel).round() * pixel;

        let texels_per_pixel = texels.x / (size.x / pixel).max(1.0);
        let texture = shrunk_texture(path, (texels_per_pixel as u32).max(1).ilog2())?;

        self.start_batch();
        let corners = Painter::corners(Rect::new(corner.x, corner.y, size.x, size.y));
        let uvs = [Vec2::ZERO, vec2(1.0, 0.0), Vec2::ONE, vec2(0.0, 1.0)];
        let vertex = |(at, uv): (Vec2, Vec2)| Vertex { uv, ..Vertex::new(at.extend(0.0), tint) };
        self.paint.geometry.fan(corners.into_iter().zip(uvs).map(vertex));
        self.end_batch(texture.raw_miniquad_id(), Blend::Alpha);
        Ok(())
    }
}
