//! What lies over a game: its buttons, plates, meters and advice.

use super::buttons::{self, ButtonUse};
use super::theme::{self, BUTTON, GAP, MARGIN, MUTED, NIGHT, RADIUS, RAISED, TEXT};
use super::{Align, Icon, Rect, Size, Ui, grow, keys, text, widgets};
use crate::kit::gfx::{Color, Tint};
use crate::kit::input::{Action, Device, Input};
use glam::vec2;

/// A HUD's button that is narrower than this has its label under its icon.
const NARROW: f32 = 80.0;
/// The room that advice leaves at its two sides together.
const ADVICE_PADDING: f32 = 28.0;

/// A button in a game's HUD. It works an action, just as that action's key does.
pub struct Tool<'a> {
    pub action: &'a Action,
    pub icon: Icon,
    /// This is shown beside the icon, or under it in a narrow button.
    pub label: &'a str,
    /// Whether it is the chosen one of a set, or what it switches is on.
    pub lit: bool,
    pub enabled: bool,
}

impl<'a> Tool<'a> {
    pub fn new(action: &'a Action, icon: Icon) -> Self {
        Self { action, icon, label: "", lit: false, enabled: true }
    }
}

impl Ui {
    /// Shows a HUD's button and lets it work its action. Returns whether the mouse is over it.
    pub fn tool(&mut self, area: Rect, tool: Tool) -> bool {
        self.layout.note_button(tool.action.name, area);
        let ButtonUse { held, clicked } = buttons::press(self, &[area]);
        if clicked {
            self.input.press_on_screen(tool.action);
        } else if held {
            self.input.hold_on_screen(tool.action);
        }
        if self.input.pressed(tool.action) {
            self.sounds.push(if tool.enabled { &theme::TICK } else { &theme::REFUSE });
        }

        let hovered = self.input.device == Device::Mouse && area.contains(self.input.pointer().at);
        paint_tool(self, area, &tool, hovered);
        if let Some(key) = self.input.prompt(tool.action) {
            paint_key_beside(self, area, &key);
        }
        hovered
    }

    /// Paints a dark plate, which keeps a HUD's readings legible over any scene.
    pub fn plate(&mut self, area: Rect) {
        self.layout.note_box(area);
        self.paint.rounded(area, RADIUS, NIGHT.fade(0.86));
    }
}

fn paint_tool(ui: &mut Ui, area: Rect, tool: &Tool, hovered: bool) {
    let down = ui.input.held(tool.action);
    let face = buttons::sunk(area, down);
    let (fill, ink) = if !tool.enabled {
        (NIGHT.fade(0.7), MUTED.fade(0.6))
    } else if tool.lit || down {
        (ui.accent, NIGHT)
    } else if hovered {
        (RAISED, TEXT)
    } else {
        (NIGHT.fade(0.86), TEXT)
    };
    let rim_alpha = if hovered { 0.5 } else { 0.16 };
    let rim = if tool.lit { ui.accent } else { TEXT.fade(rim_alpha) };
    ui.paint.rounded(face, RADIUS, fill);
    ui.paint.rounded_outline(face, RADIUS, 1.0, rim);

    if area.w < NARROW && !tool.label.is_empty() {
        widgets::icon(ui, tool.icon, face.center() - vec2(0.0, 7.0), ink);
        let under = face.center() + vec2(0.0, 13.0);
        text::label(ui, tool.label, under, Size::Small, Align::Centre, ink, area.w - 2.0);
    } else {
        buttons::caption(ui, face, tool.icon, tool.label, ink);
    }
}

/// Paints a key's cap by a button, on the side away from the edge of the screen.
fn paint_key_beside(ui: &mut Ui, button: Rect, key: &str) {
    let centred = button.center().x - keys::cap_width(ui, key) / 2.0;
    let left = if button.y <= MARGIN + GAP {
        vec2(centred, button.bottom() + 4.0)
    } else if button.bottom() >= ui.size.y - MARGIN - GAP {
        vec2(centred, button.y - 6.0)
    } else {
        vec2(button.right() - 6.0, button.y + 12.0)
    };
    keys::cap(ui, key, left);
}

/// Paints a bar that is `fill` of the way full, from 0 to 1.
pub fn meter(ui: &mut Ui, area: Rect, fill: f32, color: Color) {
    ui.paint.rounded(grow(area, 1.0), area.h, RAISED.fade(0.9 * color.w));
    if fill > 0.0 {
        let width = (area.w * fill.min(1.0)).max(area.h);
        ui.paint.rounded(Rect { w: width, ..area }, area.h, color);
    }
}

/// Returns the HUD's top row, from `left` to the button for the pause menu.
pub fn top_row(ui: &Ui, left: f32) -> Rect {
    Rect::new(left + GAP, MARGIN, ui.size.x - left - MARGIN - BUTTON - 2.0 * GAP, BUTTON)
}

/// A line that tells the player what to do next.
#[derive(Default)]
pub struct Advice {
    pub text: String,
    /// The name of this action's key stands where the text has `{}`.
    pub action: Option<&'static Action>,
}

impl Advice {
    /// Returns the text as it reads on the device in use.
    pub fn words(&self, input: &Input) -> String {
        let key = self.action.and_then(|action| input.prompt(action));
        self.text.replace("{}", &key.unwrap_or_default())
    }
}

/// Shows advice in the middle of `room`, which is a gap in the HUD's top or bottom row. It grows
/// away from that edge if it must. The name of the action's key stands where the text has `{}`.
pub fn advice(ui: &mut Ui, text: &str, action: &'static Action, room: Rect) {
    ui.advice = Advice { text: text.into(), action: Some(action) };
    let words = ui.advice.words(&ui.input);
    let widest = room.w - ADVICE_PADDING;
    let size = if ui.font.width(&words, Size::Body) <= widest { Size::Body } else { Size::Small };
    let lines = ui.font.wrap_evenly(&words, size, widest);

    let text_height = size.line_height() * lines.len() as f32;
    let width = ui.font.widest(&lines, size) + ADVICE_PADDING;
    let height = room.h.max(text_height + 8.0);
    let top = if room.y < ui.size.y / 2.0 { room.y } else { room.bottom() - height };
    let plate = Rect::new(room.center().x - width / 2.0, top, width, height);
    ui.plate(plate);

    let first_line = plate.center() - vec2(0.0, text_height - size.line_height()) / 2.0;
    text::lines(ui, &lines, first_line, size, Align::Centre, TEXT);
}
