//! Messages over any screen.

use super::theme::{DANGER, GAP, MARGIN, NIGHT, RADIUS, RAISED, REFUSE, TEXT, TICK};
use super::{Align, Rect, Size, Ui, text};
use crate::kit::{sim::Fault, trace::trace};
use glam::{Vec2, vec2};

/// A notice stays at least this long, so that the press that caused it does not dismiss it.
const LEAST_SECONDS: f32 = 0.8;
const WIDEST: f32 = 570.0;
/// A notice likes best to stand this far above the foot of the screen.
const USUAL_CLEARANCE: f32 = 48.0;
/// A button can still be made out while no more than this share of it is hidden.
const MOST_HIDDEN: f32 = 0.25;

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
    let plate = place(vec2(width, height), ui.size, &ui.layout.button_areas());
    ui.paint.rounded(plate, RADIUS, RAISED);
    ui.paint.rounded_outline(plate, RADIUS, 1.5, ui.accent);

    let first_line = vec2(plate.center().x, plate.y + GAP + line_height / 2.0);
    text::lines(ui, &lines, first_line, Size::Small, Align::Centre, TEXT);
}

/// Returns the lowest place at which a notice hides no button, or the usual one if there is none.
fn place(size: Vec2, window: Vec2, buttons: &[Rect]) -> Rect {
    let left = (window.x - size.x) / 2.0;
    let usual = Rect::new(left, window.y - size.y - USUAL_CLEARANCE, size.x, size.y);

    let mut plate = usual;
    while plate.y >= 0.0 {
        if !buttons.iter().any(|&button| hides(plate, button)) {
            return plate;
        }
        plate.y -= GAP;
    }
    usual
}

fn hides(plate: Rect, button: Rect) -> bool {
    let Some(hidden) = plate.intersect(button) else { return false };
    hidden.w * hidden.h > MOST_HIDDEN * button.w * button.h
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDOW: Vec2 = vec2(640.0, 360.0);
    const SIZE: Vec2 = vec2(400.0, 40.0);

    #[test]
    fn a_notice_rises_until_it_hides_no_button() {
        let usual = place(SIZE, WINDOW, &[]);
        let button = Rect::new(300.0, usual.y, 44.0, 44.0);

        let raised = place(SIZE, WINDOW, &[button]);
        assert!(raised.bottom() <= button.y + 11.0, "{raised:?}");
        assert!(raised.bottom() > button.y - GAP, "it rises no further than it must: {raised:?}");
    }

    #[test]
    fn a_notice_stays_put_over_a_large_card_or_where_every_place_hides_a_button() {
        let usual = place(SIZE, WINDOW, &[]);
        assert_eq!(place(SIZE, WINDOW, &[Rect::new(100.0, 60.0, 200.0, 260.0)]), usual);

        let column: Vec<Rect> =
            (0..18).map(|row| Rect::new(300.0, 20.0 * row as f32, 44.0, 20.0)).collect();
        assert_eq!(place(SIZE, WINDOW, &column), usual);
    }
}
