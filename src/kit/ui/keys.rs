//! Tells the player what to press, on the device that is in use.

use super::theme::{RAISED, TEXT};
use super::{Align, Rect, Size, Ui};
use crate::kit::gfx::Tint;
use crate::kit::input::Device;
use glam::Vec2;

const CAP_HEIGHT: f32 = 18.0;
const CAP_GAP: f32 = 4.0;

/// Picks the words for the device in use.
pub fn by_device<'a>(ui: &Ui, mouse: &'a str, touch: &'a str, buttons: &'a str) -> &'a str {
    match ui.input.device {
        Device::Mouse => mouse,
        Device::Touch => touch,
        Device::Keys | Device::Pad => buttons,
    }
}

/// Paints a key's name as a cap, with the middle of its left edge at `left`.
pub fn cap(ui: &mut Ui, name: &str, left: Vec2) {
    let area = Rect::new(left.x, left.y - CAP_HEIGHT / 2.0, cap_width(ui, name), CAP_HEIGHT);
    ui.paint.rounded(area, 4.0, RAISED);
    ui.text(name, area.center(), Size::Small, Align::Centre, TEXT.fade(0.85));
}

/// Paints a row of caps that ends at `right`, and returns the x at which the row begins.
pub fn caps(ui: &mut Ui, names: &[String], right: Vec2) -> f32 {
    let mut x = right.x;
    for name in names.iter().rev() {
        x -= cap_width(ui, name);
        cap(ui, name, right.with_x(x));
        x -= CAP_GAP;
    }
    x
}

pub fn cap_width(ui: &Ui, name: &str) -> f32 {
    (ui.font.width(name, Size::Small) + 9.0).max(CAP_HEIGHT)
}
