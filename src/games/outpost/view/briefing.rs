//! The panel that tells a mission's story before it begins.

use crate::games::outpost::level::Level;
use crate::kit::input::CONFIRM;
use crate::kit::ui::theme::{GAP, MARGIN, MUTED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, keys, text};
use glam::vec2;

const WIDTH: f32 = 560.0;
const PADDING: f32 = 24.0;
const TEXT_WIDTH: f32 = WIDTH - 2.0 * PADDING;
/// The title and the story's first line are this far below the panel's top.
const TITLE_Y: f32 = 34.0;
const STORY_Y: f32 = 74.0;
/// The prompt is this far above the panel's bottom.
const PROMPT_INSET: f32 = 20.0;

pub fn draw(level: &Level, ui: &mut Ui) {
    let mut paragraphs = Vec::new();
    let mut story_height = 0.0;
    for paragraph in &level.before {
        let lines = ui.font.wrap(paragraph, Size::Body, TEXT_WIDTH);
        story_height += paragraph_height(&lines);
        paragraphs.push(lines);
    }

    let height = STORY_Y + PROMPT_INSET + story_height;
    let left = (ui.size.x - WIDTH) / 2.0;
    let top = ui.size.y - height - 2.0 * MARGIN;
    let panel = Rect::new(left, top, WIDTH, height);
    ui.plate(panel);

    let title = level.name.as_deref().unwrap_or("Orders");
    let title = ui.font.shorten(title, Size::Title, TEXT_WIDTH);
    ui.text(&title, panel.point() + vec2(PADDING, TITLE_Y), Size::Title, Align::Left, ui.accent);

    let mut at = panel.point() + vec2(PADDING, STORY_Y);
    for lines in &paragraphs {
        text::lines(ui, lines, at, Size::Body, Align::Left, TEXT);
        at.y += paragraph_height(lines);
    }
    draw_prompt(panel, ui);
}

/// This includes the gap that follows the paragraph.
fn paragraph_height(lines: &[String]) -> f32 {
    Size::Body.line_height() * lines.len() as f32 + GAP
}

fn draw_prompt(panel: Rect, ui: &mut Ui) {
    let key = ui.input.prompt(&CONFIRM).unwrap_or_default();
    let by_key = format!("Press {key} to begin");
    let prompt = keys::by_device(ui, "Click to begin", "Tap to begin", &by_key);
    let at = vec2(panel.right() - PADDING, panel.bottom() - PROMPT_INSET);
    ui.text(prompt, at, Size::Small, Align::Right, MUTED);
}
