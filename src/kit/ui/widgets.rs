//! Buttons, panels and prompts.

use super::theme::{self, BUTTON, DANGER, GOLD, MARGIN, MUTED, NIGHT, PANEL, RADIUS, RAISED, TEXT};
use super::{Align, Icon, Rect, Size, Ui, icons};
use crate::kit::geometry::easing;
use crate::kit::gfx::{Color, Tint};
use crate::kit::input::CONFIRM;
use glam::{Vec2, vec2};

/// How a part of a menu is being used.
pub struct Response {
    pub focused: bool,
    /// Eases from 0 to 1 as it takes the focus.
    pub glow: f32,
    pub held: bool,
    pub chosen: bool,
}

pub fn grow(area: Rect, by: f32) -> Rect {
    Rect::new(area.x - by, area.y - by, area.w + 2.0 * by, area.h + 2.0 * by)
}

impl Ui {
    /// Puts the focus on a menu's nth button.
    pub fn focus_on(&mut self, button: usize) {
        self.focus.place(button);
    }

    pub fn focused(&self) -> usize {
        self.focus.current
    }

    /// Makes `area` a part of a menu, to be chosen by pointer, keys or gamepad.
    pub fn choice(&mut self, area: Rect) -> Response {
        self.choice_of(area, area)
    }

    /// A choice that the pointer can also make in a second area, which is where the keys find it.
    pub fn choice_of(&mut self, area: Rect, also: Rect) -> Response {
        let button = self.focus.add(also);
        let pointer = self.input.pointer();
        let area = if also.contains(pointer.at) { also } else { area };
        let (held, clicked) = self.press(area);
        let pointed_at =
            area.contains(pointer.at) && (pointer.moved != Vec2::ZERO || pointer.pressed);
        if pointed_at && self.focus.current != button && self.input.is_pointing() {
            self.focus.current = button;
            self.sounds.push(&theme::TICK);
        }
        let focused = self.focus.current == button;
        let chosen = clicked || (focused && self.input.pressed(&CONFIRM));
        if chosen {
            self.sounds.push(&theme::PRESS);
        }
        Response {
            focused,
            glow: self.focus.glow(button, easing(22.0, self.seconds)),
            held,
            chosen,
        }
    }

    /// A menu button. Returns whether it was chosen.
    pub fn button(&mut self, area: Rect, icon: Icon, label: &str) -> bool {
        let response = self.choice(area);
        self.button_face(area, icon, label, &response);
        response.chosen
    }

    /// One of a set of menu buttons, of which the `current` one is underlined.
    pub fn option(&mut self, area: Rect, label: &str, current: bool) -> bool {
        let response = self.choice(area);
        let face = grow(area, -1.5 * f32::from(response.held));
        let (fill, ink) =
            if current { (RAISED.lerp(self.accent, 0.3), TEXT) } else { (PANEL, MUTED) };
        self.paint.rounded(face, RADIUS, fill);
        let rim = RAISED.lerp(self.accent, response.glow);
        self.paint.rounded_outline(face, RADIUS, 1.0 + 1.5 * response.glow, rim);
        self.label(label, face.center(), (Size::Body, Align::Centre, ink), area.w - 4.0);
        if current {
            self.paint.rounded(
                Rect::new(face.center().x - 12.0, face.bottom() - 8.0, 24.0, 3.0),
                2.0,
                ink,
            );
        }
        response.chosen
    }

    /// The face of a choice that has words of its own. `rim` is its colour while it is out of focus.
    pub fn card(&mut self, area: Rect, rim: Color, response: &Response) {
        self.note_box(area);
        self.paint.rounded(area, RADIUS, PANEL.lerp(self.accent, 0.12 * response.glow));
        self.paint.rounded_outline(
            area,
            RADIUS,
            1.5 + response.glow,
            rim.lerp(self.accent, response.glow),
        );
    }

    pub fn button_face(&mut self, area: Rect, icon: Icon, label: &str, response: &Response) {
        let area = grow(area, -1.5 * f32::from(response.held));
        self.paint.rounded(area, RADIUS, RAISED.lerp(self.accent, response.glow));
        self.caption(area, icon, label, TEXT.lerp(NIGHT, response.glow));
    }

    /// A row of the most stars that there are, of which some are earned.
    pub fn stars(&mut self, centre: Vec2, [earned, most]: [u8; 2], scale: f32) {
        let shown = 0..if most > 1 { most } else { earned };
        let at = |star: u8| {
            centre + Vec2::X * (f32::from(star) - f32::from(most - 1) / 2.0) * 19.0 * scale
        };
        // So that they show over a button.
        shown
            .clone()
            .filter(|_| scale < 1.0)
            .for_each(|star| self.paint.disc(at(star), 11.5 * scale, NIGHT));
        for star in shown {
            let color = if star < earned { GOLD } else { RAISED };
            self.scaled_icon(icons::STAR, at(star), scale, color);
        }
    }

    /// A line at the foot of the screen, about something that has gone wrong.
    pub fn warn(&mut self, text: &str) {
        let foot = vec2(self.size.x / 2.0, self.size.y - 8.0);
        self.label(text, foot, (Size::Small, Align::Centre, DANGER), self.size.x - 2.0 * MARGIN);
    }

    /// Draws a key's name, starting at `left`.
    pub fn key_cap(&mut self, name: &str, left: Vec2) {
        let cap = Rect::new(left.x, left.y - 9.0, self.key_cap_width(name), 18.0);
        self.paint.rounded(cap, 4.0, RAISED);
        self.text(name, cap.center(), Size::Small, Align::Centre, TEXT.fade(0.85));
    }

    /// The same for several, which end at `right`. Returns where they begin.
    pub fn key_caps(&mut self, names: impl DoubleEndedIterator<Item = String>, right: Vec2) -> f32 {
        names.rev().fold(right.x, |x, name| {
            let left = x - self.key_cap_width(&name);
            self.key_cap(&name, right.with_x(left));
            left - 4.0
        })
    }

    pub fn key_cap_width(&self, name: &str) -> f32 {
        (self.text_width(name, Size::Small) + 9.0).max(18.0)
    }

    /// An opaque panel for a menu.
    pub fn panel(&mut self, area: Rect) {
        self.covered.push(area);
        self.paint.rounded(area, RADIUS * 1.6, PANEL);
        self.paint.rounded_outline(area, RADIUS * 1.6, 1.0, TEXT.fade(0.1));
    }

    /// Darkens all that has been drawn.
    pub fn veil(&mut self, alpha: f32) {
        if alpha > 0.0 {
            self.paint.gradient(self.screen(), NIGHT.fade(alpha), NIGHT.fade(alpha));
        }
    }

    /// Draws an icon that fills a square 20 units wide.
    pub fn icon(&mut self, icon: Icon, centre: Vec2, color: Color) {
        self.scaled_icon(icon, centre, 1.0, color);
    }

    fn scaled_icon(&mut self, icon: Icon, centre: Vec2, scale: f32, color: Color) {
        if let Err(fault) = icon.paint(&mut self.paint, centre, scale, color) {
            self.icon_fault = Some(fault);
        }
    }

    /// Whether the pointer is holding `area` down, and whether it has just let go over it.
    pub(super) fn press(&mut self, area: Rect) -> (bool, bool) {
        self.covered.push(area);
        let pointer = self.input.pointer();
        let on_it = area.contains(pointer.origin) && area.contains(pointer.at);
        (on_it && pointer.down, on_it && pointer.released)
    }

    pub(super) fn caption(&mut self, area: Rect, icon: Icon, label: &str, ink: Color) {
        let middle = area.center().y;
        if label.is_empty() {
            return self.icon(icon, area.center(), ink);
        }
        self.icon(icon, vec2(area.x + BUTTON / 2.0, middle), ink);
        self.label(
            label,
            vec2(area.x + 40.0, middle),
            (Size::Body, Align::Left, ink),
            area.w - 44.0,
        );
    }
}
