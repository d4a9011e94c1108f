//! The colours, the simple shading and the chart that the Lab's pages share.

use crate::kit::gfx::{Blend, Color, Depth, Geometry, Material, Tint, hex};
use crate::kit::ui::theme::MUTED;
use crate::kit::ui::{Align, Rect, Size, Ui};
use crate::techniques::harmonics::Harmonic;
use glam::{Vec3, vec2, vec3};

pub const ACCENT: Color = hex(0xb69cff);
/// Charts use these for red, green and blue, and for x, y and z.
pub const CHART_COLORS: [Color; 3] = [hex(0xff6a78), hex(0x6fe89a), hex(0x62b4ff)];
/// This material blends each triangle over all that was drawn before it, whatever its depth.
pub const OVERLAY: Material = Material::FLAT.blend(Blend::Alpha).depth(Depth::Ignore);
/// These are the polynomials that `harmonics::terms` works out, in the same order.
pub const POLYNOMIALS: [&str; 9] = ["1", "y", "z", "x", "xy", "yz", "3z²−1", "xz", "x²−y²"];

/// Shades each face by how it is turned to one fixed light, for a scene with no lighting of its own.
pub fn shaded(mut geometry: Geometry) -> Geometry {
    let to_light = vec3(-0.3, 0.8, 0.52);
    for vertex in &mut geometry.vertices {
        let brightness = 0.66 + 0.34 * vertex.normal.dot(to_light);
        vertex.color = Color::from_bytes(vertex.color).shade(brightness).bytes();
    }
    geometry
}

/// Turns a colour on the screen into an amount of light, which can be added to other amounts.
pub fn to_linear(color: Color) -> Vec3 {
    color.truncate().powf(2.0)
}

/// Turns an amount of light into a colour on the screen. Negative light is shown as black.
pub fn to_screen(light: Vec3) -> Color {
    light.max(Vec3::ZERO).powf(0.5).extend(1.0)
}

/// Charts each term's weight as three bars, for red, green and blue.
pub fn chart_weights(light: &Harmonic, board: Rect, ui: &mut Ui) {
    let column_width = (board.w - 16.0) / POLYNOMIALS.len() as f32;
    let tallest = board.h / 2.0 - 16.0;
    let baseline = board.center().y - 8.0;
    let weights = light.weights;

    for (term, polynomial) in POLYNOMIALS.iter().enumerate() {
        let x = board.x + 8.0 + column_width * (term as f32 + 0.5);
        ui.text(polynomial, vec2(x, board.bottom() - 12.0), Size::Small, Align::Centre, MUTED);

        for (channel, color) in CHART_COLORS.into_iter().enumerate() {
            let foot = vec2(x + column_width * 0.22 * (channel as f32 - 1.0), baseline);
            let height = (weights[term][channel] / 2.0).clamp(-1.0, 1.0) * tallest;
            let ends = [foot + vec2(0.0, 0.5), foot - vec2(0.0, height)];
            ui.paint.line(&ends, column_width * 0.18, color);
        }
    }
}
