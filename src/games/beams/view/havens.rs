//! Paints a flag in each haven. It is raised once the walkers have been there.

use super::palette::{DOORWAY, INK};
use super::shapes::placed_at;
use crate::games::beams::level::Haven;
use crate::kit::gfx::{Color, Painter, Tint, hex};
use glam::vec2;

const POLE_HEIGHT: f32 = 1.5;
const FLAG: [[f32; 2]; 3] = [[0.0, 0.0], [0.75, 0.27], [0.0, 0.54]];
const RAISED_FLAG: Color = hex(0x7dff9a);

/// The first `reached` of the havens have their flags raised.
pub fn paint(paint: &mut Painter, havens: &[Haven], reached: usize) {
    for (index, haven) in havens.iter().enumerate() {
        let (height, color) =
            if index < reached { (POLE_HEIGHT, RAISED_FLAG) } else { (0.75, DOORWAY.fade(0.8)) };

        for area in &haven.areas {
            // It stands at the side, where it hides no walker that is waiting.
            let foot = area.bottom_right() - vec2(0.05, 0.0);
            paint.line(&[foot, foot - vec2(0.0, POLE_HEIGHT)], 0.08, INK);
            let flag = placed_at(foot - vec2(0.0, height), &FLAG);
            paint.polygon(&flag, color);
            paint.outline(&flag, 0.05, INK);
        }
    }
}
