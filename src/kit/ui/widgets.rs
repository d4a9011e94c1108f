//! What is only looked at: panels, icons, stars and pictures.

use super::theme::{GOLD, NIGHT, PANEL, RADIUS, RAISED, TEXT};
use super::{Icon, Rect, Ui};
use crate::kit::gfx::{Blend, Color, Painter, Target, Tint, Vertex, WHITE};
use glam::{Vec2, vec2};
use macroquad::miniquad::TextureId;

/// Paints an opaque panel for a menu.
pub fn panel(ui: &mut Ui, area: Rect) {
    ui.layout.covered.push(area);
    ui.paint.rounded(area, RADIUS * 1.6, PANEL);
    ui.paint.rounded_outline(area, RADIUS * 1.6, 1.0, TEXT.fade(0.1));
}

/// Darkens all that has been drawn so far.
pub fn veil(ui: &mut Ui, alpha: f32) {
    if alpha > 0.0 {
        ui.paint.gradient(ui.screen(), NIGHT.fade(alpha), NIGHT.fade(alpha));
    }
}

/// Paints an icon that fills a square 20 units wide.
pub fn icon(ui: &mut Ui, icon: Icon, centre: Vec2, color: Color) {
    scaled_icon(ui, icon, centre, 1.0, color);
}

/// Paints an icon at `scale` times its usual size.
pub fn scaled_icon(ui: &mut Ui, icon: Icon, centre: Vec2, scale: f32, color: Color) {
    if let Err(fault) = icon.paint(&mut ui.paint, centre, scale, color) {
        ui.fault = Some(fault);
    }
}

/// Paints a row of the `most` stars that there are, of which those `earned` are gold. A star that
/// would stand alone is left out until it is earned.
pub fn stars(ui: &mut Ui, icon: Icon, centre: Vec2, earned: u8, most: u8, scale: f32) {
    let shown = if most > 1 { most } else { earned };
    let place = |star: u8| {
        let from_middle = f32::from(star) - f32::from(most - 1) / 2.0;
        centre + Vec2::X * from_middle * 19.0 * scale
    };
    // Small stars lie over a button, and need a dark ground to show there.
    if scale < 1.0 {
        for star in 0..shown {
            ui.paint.disc(place(star), 11.5 * scale, NIGHT);
        }
    }
    for star in 0..shown {
        let color = if star < earned { GOLD } else { RAISED };
        scaled_icon(ui, icon, place(star), scale, color);
    }
}

/// Shows as much of the middle of a render target as fits, pixel for pixel, with rounded corners.
pub fn picture(ui: &mut Ui, area: Rect, target: &Target, tint: Color) {
    let pixel = ui.paint.pixel;
    let size = target.size().as_vec2() * pixel;
    let corner = ((area.center() - size / 2.0) / pixel).round() * pixel;
    cut_from(ui, area, Rect::new(corner.x, corner.y, size.x, size.y), target, tint);
}

/// Shows the whole of a render target, with rounded corners.
pub fn fitted_picture(ui: &mut Ui, area: Rect, target: &Target, tint: Color) {
    cut_from(ui, area, area, target, tint);
}

/// Shows the part that is in `area` of a render target that covers `whole`.
fn cut_from(ui: &mut Ui, area: Rect, whole: Rect, target: &Target, tint: Color) {
    ui.end_batch(ui.font.texture(), Blend::Alpha);
    ui.paint.rounded(area, RADIUS, tint);
    for vertex in &mut ui.paint.geometry.vertices {
        let at = (vertex.position.truncate() - whole.point()) / whole.size();
        // A render target's rows run from the bottom up.
        vertex.uv = vec2(at.x, 1.0 - at.y);
    }
    ui.end_batch(target.texture(), Blend::Alpha);
}

/// Stretches a texture over `area`, without blending. `from` and `to` are the texture's
/// coordinates at the area's top left and bottom right. For a file, use [`Ui::picture`].
pub fn image(ui: &mut Ui, area: Rect, texture: TextureId, [from, to]: [Vec2; 2]) {
    ui.end_batch(ui.font.texture(), Blend::Alpha);
    let pixel = ui.paint.pixel;
    let corners = Painter::corners(area).map(|corner| {
        let on_a_pixel = (corner / pixel).round() * pixel;
        let uv = from + (to - from) * (corner - area.point()) / area.size();
        Vertex { uv, ..Vertex::new(on_a_pixel.extend(0.0), WHITE) }
    });
    ui.paint.geometry.fan(corners);
    ui.end_batch(texture, Blend::Opaque);
}
