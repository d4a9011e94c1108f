//! The parts that whole screens are made of: a heading, pages of buttons, and a surface to point at.

use super::theme::{BUTTON, GAP, MARGIN, MUTED, NIGHT, RADIUS, RAISED, TEXT};
use super::{Align, Rect, Size, Ui, grow, icons};
use crate::kit::gfx::{Tint, WHITE};
use crate::kit::input::virtual_mouse::{CLOSER, FURTHER};
use crate::kit::input::{BACK, CONFIRM};
use glam::{Vec2, vec2};

/// From one row of buttons to the next.
pub const ROW: f32 = BUTTON + GAP;

impl Ui {
    /// Returns whether the player has asked to leave, by this button or by its key.
    pub fn back(&mut self, corner: Vec2) -> bool {
        let area = Rect::new(corner.x, corner.y, BUTTON, BUTTON);
        self.button(area, icons::BACK, "") || self.input.pressed(&BACK)
    }

    /// Returns the part of the screen under it, and whether the player has asked to leave.
    pub fn heading(&mut self, title: &str) -> (Rect, bool) {
        let width = (self.size.x - 2.0 * MARGIN).min(840.0);
        let corner = vec2((self.size.x - width) / 2.0, MARGIN);
        self.text(
            title,
            corner + vec2(BUTTON + MARGIN, BUTTON / 2.0),
            Size::Title,
            Align::Left,
            TEXT,
        );
        let top = MARGIN + ROW + GAP;
        (Rect::new(corner.x, top, width, self.size.y - top), self.back(corner))
    }

    /// Names along a line, of which one is `current`. Returns any that has been chosen.
    pub fn tabs(&mut self, row: Rect, names: &[&str], current: usize) -> Option<usize> {
        let (line, mut chosen) = (Rect { y: row.bottom() - 1.0, h: 1.0, ..row }, None);
        self.paint.gradient(line, RAISED, RAISED);
        for (index, name) in names.iter().enumerate() {
            let area = column(row, index, names.len());
            let (response, face) = (self.choice(area), Rect { h: area.h - 5.0, ..area });
            self.paint.rounded(face, RADIUS, RAISED.fade(response.glow));
            self.paint.rounded_outline(face, RADIUS, 1.5, self.accent.fade(response.glow));
            let ink = if index == current { self.accent } else { MUTED };
            self.label(name, face.center(), (Size::Body, Align::Centre, ink), area.w);
            if index == current {
                self.paint.rounded(Rect { y: line.y - 2.0, h: 3.0, ..area }, 1.5, ink);
            }
            chosen = chosen.or(response.chosen.then_some(index));
        }
        chosen
    }

    /// The items on this page, each with its place. If there are more, there is a button in the
    /// heading to go on.
    pub fn page(
        &mut self,
        page: &mut usize,
        count: usize,
        columns: usize,
        room: Rect,
    ) -> Vec<(usize, Rect)> {
        let each = columns * ((room.h / ROW) as usize).max(1);
        let pages = count.div_ceil(each).max(1);
        let next = Rect::new(room.right() - 112.0, MARGIN, 112.0, BUTTON);
        let turned =
            pages > 1 && self.button(next, icons::FORWARD, &format!("{} of {pages}", *page + 1));
        *page = (*page + usize::from(turned)) % pages;
        let place = |i: usize| {
            let row = Rect { y: room.y + ROW * (i / columns) as f32, h: BUTTON, ..room };
            column(row, i % columns, columns)
        };
        (*page * each..count).take(each).enumerate().map(|(i, item)| (item, place(i))).collect()
    }

    /// An area that is worked by pointing. Keys and a gamepad come to it as to a button, and then
    /// have a pointer of their own there. Call it once whatever is in the area has been painted.
    pub fn surface(&mut self, area: Rect) {
        let is_on = self.focus.add(area) == self.focus.current;
        if !is_on || self.input.is_pointing() {
            return;
        }
        if self.input.has_virtual_mouse() || self.input.pressed(&CONFIRM) {
            self.input.offer_virtual_mouse(area);
        }
        let [press, leave, further, closer] = [&CONFIRM, &BACK, &FURTHER, &CLOSER]
            .map(|it| self.input.prompt(it).unwrap_or_default());
        let words = if self.input.has_virtual_mouse() {
            let tip = self.input.pointer().at;
            let arrow = [Vec2::ZERO, vec2(13.0, 13.0), vec2(0.0, 18.0)].map(|at| tip + at);
            self.paint.outline(&arrow, 3.0, NIGHT);
            self.paint.polygon(&arrow, WHITE);
            format!("← → move · hold {press} to drag · {further} {closer} zoom · {leave} ends")
        } else {
            format!("Press {press} to point here")
        };
        self.paint.rounded_outline(grow(area, -1.0), RADIUS / 2.0, 2.5, self.accent);
        self.key_cap(
            &words,
            vec2((area.center().x - self.key_cap_width(&words) / 2.0).max(0.0), area.y + 3.0),
        );
    }
}

/// One of so many equal parts of a row, with gaps between them.
pub fn column(row: Rect, index: usize, count: usize) -> Rect {
    let step = (row.w + GAP) / count as f32;
    Rect { x: row.x + step * index as f32, w: step - GAP, ..row }
}
