//! Messages over any screen.

use super::theme::{DANGER, GAP, MARGIN, NIGHT, RADIUS, RAISED, REFUSE, TEXT, TICK};
use super::{Align, Rect, Size, Ui, text};
use crate::kit::{sim::Fault, trace::trace};
use glam::vec2;

/// A notice stays at least this long, so that the press that caused it does not dismiss it.
const LEAST_SECONDS: f32 = 0.8;
const WIDEST: f32 = 570.0;

#[derive(Default)]
pub(super) struct Notice {
    /// These are empty while there is no notice.
    words: String,
    seconds_to_stay: f32,
    /// The words of the strip at the foot of the screen, while there is one.
    alarm: Option<&'static str>,
}

/// Shows a few words until the player's next press.
pub fn show(ui: &mut Ui, words: String) {
    trace(format_args!("notice {words}"));
    ui.notice.words = words;
    ui.notice.seconds_to_stay = LEAST_SECONDS;
    ui.acknowledge(&TICK);
}

/// Shows what has been done, or why it could not be.
pub fn report(ui: &mut Ui, done: Result<String, Fault>) {
    match done {
        Ok(words) => show(ui, words),
        Err(fault) => {
            ui.sounds.push(&REFUSE);
            show(ui, fault.for_player());
        }
    }
}

/// Returns what has been found, or shows why it could not be.
pub fn or_report<T>(ui: &mut Ui, found: Result<T, Fault>) -> Option<T> {
    found.map_err(|fault| report(ui, Err(fault))).ok()
}

/// Writes a line at the foot of the screen, for this frame only, about something that is wrong.
pub fn warn(ui: &mut Ui, words: &str) {
    let foot = vec2(ui.size.x / 2.0, ui.size.y - 8.0);
    let width = ui.size.x - 2.0 * MARGIN;
    text::label(ui, words, foot, Size::Small, Align::Centre, DANGER, width);
}

/// Puts a red strip along the foot of every screen, or with no `words` takes it away. It lies in
/// the margin, so it hides no button, and it takes no press.
pub fn set_alarm(ui: &mut Ui, words: Option<&'static str>) {
    ui.notice.alarm = words;
}

fn paint_alarm(ui: &mut Ui) {
    let Some(words) = ui.notice.alarm else { return };
    let strip = Rect::new(0.0, ui.size.y - MARGIN, ui.size.x, MARGIN);
    ui.paint.gradient(strip, DANGER, DANGER);
    text::label(ui, words, strip.center(), Size::Small, Align::Centre, NIGHT, strip.w - 2.0 * GAP);
}

/// Paints any alarm, and the notice if there is one that has not been dismissed.
pub(super) fn paint(ui: &mut Ui) {
    paint_alarm(ui);

    ui.notice.seconds_to_stay -= ui.seconds;
    let pressed = ui.input.pressed_control().is_some() || ui.input.pointer().pressed;
    if pressed && ui.notice.seconds_to_stay < 0.0 {
        ui.notice.words.clear();
    }
    if ui.notice.words.is_empty() {
        return;
    }

    let lines = ui.font.wrap_evenly(&ui.notice.words, Size::Small, WIDEST);
    let line_height = Size::Small.line_height();
    let width = ui.font.widest(&lines, Size::Small) + 2.0 * MARGIN;
    let height = line_height * lines.len() as f32 + 2.0 * GAP;
    let plate = Rect::new((ui.size.x - width) / 2.0, ui.size.y - height - 48.0, width, height);
    ui.paint.rounded(plate, RADIUS, RAISED);
    ui.paint.rounded_outline(plate, RADIUS, 1.5, ui.accent);

    let first_line = vec2(plate.center().x, plate.y + GAP + line_height / 2.0);
    text::lines(ui, &lines, first_line, Size::Small, Align::Centre, TEXT);
}
