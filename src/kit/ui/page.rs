//! The parts that whole screens are made of: a heading, pages of buttons, and a surface to point at.

use super::theme::{BUTTON, GAP, MARGIN, MUTED, NIGHT, RADIUS, RAISED, TEXT};
use super::{Align, ROW, Rect, Size, Ui, buttons, column, grow, icons, keys, text};
use crate::kit::gfx::{Tint, WHITE};
use crate::kit::input::virtual_mouse::{CLOSER, FURTHER};
use crate::kit::input::{BACK, CONFIRM};
use glam::{Vec2, vec2};

const WIDEST_PAGE: f32 = 840.0;
const NEXT_BUTTON_WIDTH: f32 = 112.0;

/// Shows the button that leaves a screen. Returns whether it, or its key, has been pressed.
pub fn back(ui: &mut Ui, corner: Vec2) -> bool {
    let area = Rect::new(corner.x, corner.y, BUTTON, BUTTON);
    buttons::icon_button(ui, area, icons::BACK, "Back") || ui.input.pressed(&BACK)
}

/// Shows a title and the button that leaves. Returns the room under them, and whether the player
/// has asked to leave.
pub fn heading(ui: &mut Ui, title: &str) -> (Rect, bool) {
    let width = (ui.size.x - 2.0 * MARGIN).min(WIDEST_PAGE);
    let corner = vec2((ui.size.x - width) / 2.0, MARGIN);
    ui.text(title, corner + vec2(BUTTON + MARGIN, BUTTON / 2.0), Size::Title, Align::Left, TEXT);
    let leaving = back(ui, corner);

    let top = MARGIN + ROW + GAP;
    (Rect::new(corner.x, top, width, ui.size.y - top), leaving)
}

/// Shows names along a line, of which one is `current`. Returns the index of any that is chosen.
pub fn tabs(ui: &mut Ui, row: Rect, names: &[&str], current: usize) -> Option<usize> {
    let line = Rect { y: row.bottom() - 1.0, h: 1.0, ..row };
    ui.paint.gradient(line, RAISED, RAISED);

    let mut chosen = None;
    for (index, name) in names.iter().enumerate() {
        let area = column(row, index, names.len());
        let response = buttons::choice(ui, area, name);
        if response.chosen && chosen.is_none() {
            chosen = Some(index);
        }

        let face = Rect { h: area.h - 5.0, ..area };
        let ink = if index == current { ui.accent } else { MUTED };
        ui.paint.rounded(face, RADIUS, RAISED.fade(response.glow));
        ui.paint.rounded_outline(face, RADIUS, 1.5, ui.accent.fade(response.glow));
        text::label(ui, name, face.center(), Size::Body, Align::Centre, ink, area.w);
        if index == current {
            ui.paint.rounded(Rect { y: line.y - 2.0, h: 3.0, ..area }, 1.5, ink);
        }
    }
    chosen
}

/// Lays out `count` items in pages that fill `room`. Returns the index and the place of each item
/// on this `page`. If there are more pages, a button in the heading turns to the next.
pub fn items(
    ui: &mut Ui,
    page: &mut usize,
    count: usize,
    columns: usize,
    room: Rect,
) -> Vec<(usize, Rect)> {
    let rows = ((room.h / ROW) as usize).max(1);
    let per_page = columns * rows;
    let pages = count.div_ceil(per_page).max(1);
    let next = Rect::new(room.right() - NEXT_BUTTON_WIDTH, MARGIN, NEXT_BUTTON_WIDTH, BUTTON);
    if pages > 1 && buttons::button(ui, next, icons::FORWARD, &format!("{} of {pages}", *page + 1))
    {
        *page += 1;
    }
    *page %= pages;

    let mut placed = Vec::new();
    for (slot, item) in (*page * per_page..count).take(per_page).enumerate() {
        let row = Rect { y: room.y + ROW * (slot / columns) as f32, h: BUTTON, ..room };
        placed.push((item, column(row, slot % columns, columns)));
    }
    placed
}

/// Marks an area that is worked by pointing. Keys and a gamepad come to it as to a button, and then
/// have a virtual mouse there. Call this after painting whatever is in the area.
pub fn surface(ui: &mut Ui, area: Rect) {
    ui.layout.note_button("Surface", area);
    let has_focus = ui.focus.add(area) == ui.focus.current;
    if !has_focus || ui.input.is_pointing() {
        return;
    }
    if ui.input.has_virtual_mouse() || ui.input.pressed(&CONFIRM) {
        ui.input.offer_virtual_mouse(area);
    }
    if ui.input.has_virtual_mouse() {
        let tip = ui.input.pointer().at;
        let arrow = [tip, tip + vec2(13.0, 13.0), tip + vec2(0.0, 18.0)];
        ui.paint.outline(&arrow, 3.0, NIGHT);
        ui.paint.polygon(&arrow, WHITE);
    }
    ui.paint.rounded_outline(grow(area, -1.0), RADIUS / 2.0, 2.5, ui.accent);

    let help = surface_help(ui);
    let left = area.center().x - keys::cap_width(ui, &help) / 2.0;
    keys::cap(ui, &help, vec2(left.max(0.0), area.y + 3.0));
}

fn surface_help(ui: &Ui) -> String {
    let key = |action| ui.input.prompt(action).unwrap_or_default();
    let press = key(&CONFIRM);
    if !ui.input.has_virtual_mouse() {
        return format!("Press {press} to point here");
    }
    let further = key(&FURTHER);
    let closer = key(&CLOSER);
    let leave = key(&BACK);
    format!("← → move · hold {press} to drag · {further} {closer} zoom · {leave} ends")
}
