//! The buttons of menus, which can be chosen by pointer, keys or gamepad.
//!
//! Each has a name, which is its label if it has one. Tests find it by that.

use super::theme::{self, BUTTON, MUTED, NIGHT, PANEL, RADIUS, RAISED, TEXT};
use super::{Align, Icon, Rect, Size, Ui, grow, text, widgets};
use crate::kit::geometry::easing;
use crate::kit::gfx::Color;
use crate::kit::input::CONFIRM;
use glam::{Vec2, vec2};

/// A button that is held down shrinks by this much on each side.
const PRESS_DEPTH: f32 = 1.5;
/// How quickly a button takes on its focused look.
const GLOW_RATE: f32 = 22.0;

/// How a part of a menu is being used.
pub struct Response {
    pub focused: bool,
    /// This eases from 0 to 1 as the part takes the focus.
    pub glow: f32,
    pub held: bool,
    pub chosen: bool,
}

/// Shows a button with an icon and a label, and returns whether it was chosen.
pub fn button(ui: &mut Ui, area: Rect, icon: Icon, label: &str) -> bool {
    let response = choice(ui, area, label);
    face(ui, area, icon, label, &response);
    response.chosen
}

/// Shows a button with only an icon, and returns whether it was chosen.
pub fn icon_button(ui: &mut Ui, area: Rect, icon: Icon, name: &str) -> bool {
    let response = choice(ui, area, name);
    face(ui, area, icon, "", &response);
    response.chosen
}

/// Shows one of a set of buttons, of which the `current` one is underlined. Returns whether it
/// was chosen.
pub fn option(ui: &mut Ui, area: Rect, label: &str, current: bool) -> bool {
    let response = choice(ui, area, label);
    let face = sunk(area, response.held);
    let fill = if current { RAISED.lerp(ui.accent, 0.3) } else { PANEL };
    let ink = if current { TEXT } else { MUTED };
    let rim = RAISED.lerp(ui.accent, response.glow);

    ui.paint.rounded(face, RADIUS, fill);
    ui.paint.rounded_outline(face, RADIUS, 1.0 + 1.5 * response.glow, rim);
    text::label(ui, label, face.center(), Size::Body, Align::Centre, ink, area.w - 4.0);
    if current {
        let underline = Rect::new(face.center().x - 12.0, face.bottom() - 8.0, 24.0, 3.0);
        ui.paint.rounded(underline, 2.0, ink);
    }
    response.chosen
}

/// Makes `area` a button, which the caller then paints.
pub fn choice(ui: &mut Ui, area: Rect, name: &str) -> Response {
    choice_of(ui, area, area, name)
}

/// Makes one button of two areas. The pointer can press either, and the keys find it at the second.
pub fn choice_of(ui: &mut Ui, first: Rect, second: Rect, name: &str) -> Response {
    let number = ui.focus.add(second);
    ui.layout.note_button(name, first);
    let ButtonUse { held, clicked } = press(ui, &[first, second]);

    // A pointer that lies still does not take the focus back from the keys.
    let pointer = ui.input.pointer();
    let is_over = first.contains(pointer.at) || second.contains(pointer.at);
    let is_active = ui.input.is_pointing() && (pointer.moved != Vec2::ZERO || pointer.pressed);
    if is_active && is_over && ui.focus.current != number {
        ui.focus.current = number;
        ui.sounds.push(&theme::TICK);
    }

    let focused = ui.focus.current == number;
    let chosen = clicked || (focused && ui.input.pressed(&CONFIRM));
    if chosen {
        ui.sounds.push(&theme::PRESS);
    }
    let glow = ui.focus.glow(number, easing(GLOW_RATE, ui.seconds));
    Response { focused, glow, held, chosen }
}

/// Paints a [`choice`] as an ordinary button.
pub fn face(ui: &mut Ui, area: Rect, icon: Icon, label: &str, response: &Response) {
    let area = sunk(area, response.held);
    ui.paint.rounded(area, RADIUS, RAISED.lerp(ui.accent, response.glow));
    caption(ui, area, icon, label, TEXT.lerp(NIGHT, response.glow));
}

/// Paints a [`choice`] as a card, for the caller to write on. `rim` is its colour out of focus.
pub fn card(ui: &mut Ui, area: Rect, rim: Color, response: &Response) {
    ui.layout.note_box(area);
    ui.paint.rounded(area, RADIUS, PANEL.lerp(ui.accent, 0.12 * response.glow));
    ui.paint.rounded_outline(area, RADIUS, 1.5 + response.glow, rim.lerp(ui.accent, response.glow));
}

/// What the pointer is doing to a button.
pub(super) struct ButtonUse {
    pub held: bool,
    /// Whether it has just let go over the button that it went down on.
    pub clicked: bool,
}

/// Takes a button's areas away from the game's world, and returns what is being done there.
pub(super) fn press(ui: &mut Ui, areas: &[Rect]) -> ButtonUse {
    let mut result = ButtonUse { held: false, clicked: false };
    for &area in areas {
        if ui.layout.covered.last() != Some(&area) {
            ui.layout.covered.push(area);
        }
        // Any finger can press a button, whatever the others are doing.
        for pointer in ui.input.presses() {
            let began_on_it = pointer.is_on_interface && area.contains(pointer.origin);
            if began_on_it && area.contains(pointer.at) {
                result.held |= pointer.down;
                result.clicked |= pointer.released;
            }
        }
    }
    result
}

/// Returns the area of a button's face, which is smaller while it is held down.
pub(super) fn sunk(area: Rect, held: bool) -> Rect {
    if held { grow(area, -PRESS_DEPTH) } else { area }
}

/// Paints an icon with a label beside it, or in the middle if the label is empty.
pub(super) fn caption(ui: &mut Ui, area: Rect, icon: Icon, label: &str, ink: Color) {
    if label.is_empty() {
        widgets::icon(ui, icon, area.center(), ink);
        return;
    }
    let middle = area.center().y;
    widgets::icon(ui, icon, vec2(area.x + BUTTON / 2.0, middle), ink);
    text::label(
        ui,
        label,
        vec2(area.x + 40.0, middle),
        Size::Body,
        Align::Left,
        ink,
        area.w - 44.0,
    );
}
