//! Writes the words of one step on its panel: what to see, the formula, and what to try.

use crate::kit::gfx::{Color, Tint};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{BUTTON, GOLD, MUTED, NIGHT, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, text};
use crate::lab::formula::{self, Piece, Readings};
use crate::lab::{ACCENT, StepWords, Words};
use glam::{Vec2, vec2};

// These are in interface units.
const FORMULA_LINE_HEIGHT: f32 = 16.0;
/// The formula's plate reaches this far beyond it on each side.
const FORMULA_PADDING: f32 = 5.0;
/// The parts are this far apart where there is room.
const WIDEST_GAP: f32 = 12.0;
const HEADING_HEIGHT: f32 = 30.0;

/// Fills `room`, whose top left corner has the Back button in it. A small room has small type, and
/// the step's heading goes under the page's title.
pub fn write(
    ui: &mut Ui,
    room: Rect,
    words: &Words,
    step_index: usize,
    readings: &Readings,
) -> Result<(), Fault> {
    let step = &words.steps[step_index];
    let mut free = Rect { y: room.y + BUTTON, h: room.h - BUTTON, ..room };
    let large = Paragraphs::new(ui, step, Size::Body, room.w);
    let is_roomy = large.height + HEADING_HEIGHT + WIDEST_GAP <= free.h;

    let header = Rect::new(room.x + BUTTON + 10.0, room.y, room.w - BUTTON - 10.0, BUTTON);
    let write_header = |ui: &mut Ui, words: &str, down: f32, size: Size, color: Color| {
        text::label(
            ui,
            words,
            header.point() + vec2(0.0, down),
            size,
            Align::Left,
            color,
            header.w,
        );
    };
    let paragraphs = if is_roomy {
        write_header(ui, &words.title, 13.0, Size::Body, TEXT);
        ui.text(&step.heading, free.point() + vec2(0.0, 20.0), Size::Body, Align::Left, ACCENT);
        free.y += HEADING_HEIGHT;
        free.h -= HEADING_HEIGHT;
        large
    } else {
        write_header(ui, &words.title, 6.0, Size::Small, MUTED);
        write_header(ui, &step.heading, 24.0, Size::Small, ACCENT);
        Paragraphs::new(ui, step, Size::Small, room.w)
    };
    paint_dashes(ui, header, words.steps.len(), step_index);

    let Paragraphs { see, to_try, size, height } = paragraphs;
    let gap = ((free.h - height) / 3.0).clamp(0.0, WIDEST_GAP);
    let mut corner = free.point() + vec2(0.0, gap / 2.0);
    corner.y += write_lines(ui, &see, corner, size, TEXT) + gap;
    corner.y += write_formula(ui, step, readings, corner, room.w)? + gap;
    corner.y += write_lines(ui, &to_try, corner, size, ACCENT.lerp(TEXT, 0.4)) + gap;

    let assumes = format!("This page assumes {}.", words.assumes);
    let assumes = ui.font.wrap_all(&assumes, Size::Small, room.w);
    let fits = corner.y + Size::Small.line_height() * assumes.len() as f32 <= room.bottom();
    if step_index == 0 && fits {
        write_lines(ui, &assumes, corner, Size::Small, MUTED);
    }
    Ok(())
}

/// A step's two sentences, broken into lines.
struct Paragraphs {
    see: Vec<String>,
    to_try: Vec<String>,
    size: Size,
    /// They are this high, together with the formula.
    height: f32,
}

impl Paragraphs {
    fn new(ui: &Ui, step: &StepWords, size: Size, width: f32) -> Self {
        let see = ui.font.wrap_all(&step.see, size, width);
        let to_try = ui.font.wrap_all(&format!("Try: {}", step.to_try), size, width);
        let height = size.line_height() * (see.len() + to_try.len()) as f32 + formula_height(step);
        Self { see, to_try, size, height }
    }
}

/// Paints a dash for each step along the foot of the header.
fn paint_dashes(ui: &mut Ui, header: Rect, count: usize, current: usize) {
    for step in 0..count {
        let color = if step == current { ACCENT } else { RAISED.shade(1.5) };
        let dash = Rect::new(header.x + 22.0 * step as f32, header.bottom() - 7.0, 18.0, 4.0);
        ui.paint.rounded(dash, 2.0, color);
    }
}

/// Writes lines from this top left corner, and returns their height.
fn write_lines(ui: &mut Ui, lines: &[String], corner: Vec2, size: Size, color: Color) -> f32 {
    let first = corner + vec2(0.0, size.line_height() / 2.0);
    text::lines(ui, lines, first, size, Align::Left, color);
    size.line_height() * lines.len() as f32
}

fn formula_height(step: &StepWords) -> f32 {
    FORMULA_LINE_HEIGHT * step.formula.len() as f32 + 2.0 * FORMULA_PADDING
}

/// Writes the formula on a plate, with its live numbers in gold, and returns the plate's height.
fn write_formula(
    ui: &mut Ui,
    step: &StepWords,
    readings: &Readings,
    corner: Vec2,
    width: f32,
) -> Result<f32, Fault> {
    let left = corner.x - FORMULA_PADDING;
    let plate = Rect::new(left, corner.y, width + 2.0 * FORMULA_PADDING, formula_height(step));
    ui.layout.note_box(plate);
    ui.paint.rounded(plate, 6.0, NIGHT);

    for (row, line) in step.formula.iter().enumerate() {
        let mut pen =
            corner + vec2(0.0, FORMULA_PADDING + FORMULA_LINE_HEIGHT * (row as f32 + 0.5));
        for piece in formula::fill(line, readings)? {
            let (run, color) = match piece {
                Piece::Fixed(run) => (run, TEXT),
                Piece::Live(run) => (run, GOLD),
            };
            ui.text(&run, pen, Size::Code, Align::Left, color);
            pen.x += ui.font.width(&run, Size::Code);
        }
    }
    Ok(plate.h)
}
