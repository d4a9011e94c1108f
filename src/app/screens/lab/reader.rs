//! The reader shows a page's source files. They are the very ones that the program was built from.

use crate::kit::assets;
use crate::kit::gfx::{Color, hex};
use crate::kit::input::{ARROWS, LOOK};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{BUTTON, GAP, MUTED, NIGHT, PANEL, RADIUS, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, buttons, page};
use crate::lab::ACCENT;
use glam::{Vec2, vec2};

const COMMENT: Color = hex(0x8fc8a0);
const KEYWORDS: &[&str] = &[
    "as",
    "attribute",
    "const",
    "else",
    "enum",
    "fn",
    "for",
    "if",
    "impl",
    "in",
    "let",
    "match",
    "mut",
    "pub",
    "return",
    "struct",
    "uniform",
    "use",
    "varying",
    "void",
    "while",
];
const LETTERS_IN_A_LINE: f32 = 100.0;
const LINES_PER_NOTCH: f32 = 3.0;

// These are in interface units.
const HEADER_HEIGHT: f32 = BUTTON + 2.0 * GAP;
const WIDTH_OF_AN_INDENTING_SPACE: f32 = 5.0;
const WIDTH_OF_LINE_NUMBERS: f32 = 48.0;
const KEYS_SCROLL_PER_SECOND: f32 = 700.0;

struct SourceFile {
    path: &'static str,
    /// These stop short of the file's tests.
    lines: Vec<&'static str>,
}

impl SourceFile {
    fn read(path: &'static str) -> Result<Self, Fault> {
        let text = str::from_utf8(assets::bytes(path)?).map_err(Fault::new)?;
        let lines = text.lines().take_while(|line| *line != "#[cfg(test)]").collect();
        Ok(Self { path, lines })
    }
}

pub struct Reader {
    files: Vec<SourceFile>,
    open_tab: usize,
    scroll: Vec2,
}

impl Reader {
    pub fn new(paths: &[&'static str]) -> Result<Self, Fault> {
        let mut files = Vec::new();
        for path in paths {
            files.push(SourceFile::read(path)?);
        }
        Ok(Self { files, open_tab: 0, scroll: Vec2::ZERO })
    }

    pub fn open_tab(&self) -> usize {
        self.open_tab
    }

    /// Handles and draws one frame, and returns whether the reader stays open.
    pub fn frame(&mut self, ui: &mut Ui) -> bool {
        let line_count = self.files[self.open_tab].lines.len();
        let width = WIDTH_OF_LINE_NUMBERS + LETTERS_IN_A_LINE * ui.font.width("s", Size::Small);
        let height = HEADER_HEIGHT + Size::Small.line_height() * (line_count + 1) as f32;
        let furthest = (vec2(width, height) - ui.size).max(Vec2::ZERO);
        self.scroll = (self.scroll + scrolled(ui)).clamp(Vec2::ZERO, furthest);

        self.write_lines(ui, width);
        self.paint_scroll_bar(ui, furthest.y);

        // The header hides the lines that have scrolled up behind it.
        ui.paint.gradient(Rect::new(0.0, 0.0, ui.size.x, HEADER_HEIGHT), NIGHT, NIGHT);
        self.tabs(ui);
        !page::back(ui, Vec2::splat(GAP))
    }

    /// Writes the lines that are in view, in a column of this width in the middle of the screen.
    fn write_lines(&self, ui: &mut Ui, width: f32) {
        let line_height = Size::Small.line_height();
        let left = (ui.size.x - width).max(0.0) / 2.0 + WIDTH_OF_LINE_NUMBERS;
        let start = vec2(left, HEADER_HEIGHT + line_height) - self.scroll;
        let first = (self.scroll.y / line_height) as usize;
        let count = (ui.size.y / line_height) as usize;

        let lines = &self.files[self.open_tab].lines;
        for (index, line) in lines.iter().enumerate().skip(first).take(count) {
            let at = start + vec2(0.0, line_height * index as f32);
            let number = (index + 1).to_string();
            let number_color = RAISED.lerp(MUTED, 0.5);
            ui.text(&number, at - vec2(14.0, 0.0), Size::Small, Align::Right, number_color);
            write_code(ui, line, at);
        }
    }

    fn paint_scroll_bar(&self, ui: &mut Ui, furthest: f32) {
        let room = ui.size.y - HEADER_HEIGHT;
        let share_in_view = room / (room + furthest);
        let top = HEADER_HEIGHT + self.scroll.y * share_in_view;
        ui.paint.rounded(Rect::new(ui.size.x - 8.0, top, 4.0, room * share_in_view), 2.0, MUTED);
    }

    fn tabs(&mut self, ui: &mut Ui) {
        let left = BUTTON + 2.0 * GAP;
        let spacing = ((ui.size.x - left) / self.files.len() as f32).min(210.0);
        for (index, file) in self.files.iter().enumerate() {
            let area = Rect::new(left + spacing * index as f32, GAP, spacing - GAP, BUTTON);
            if tab(ui, area, file.path, index == self.open_tab) {
                self.open_tab = index;
                self.scroll = Vec2::ZERO;
            }
        }
    }
}

/// Returns how far the keys, the wheel and a drag have scrolled in this frame.
fn scrolled(ui: &Ui) -> Vec2 {
    let mut keys = ui.input.way(LOOK);
    // Left and right are kept for choosing a tab.
    keys.y += ui.input.way(ARROWS).y;
    let mut moved = keys * KEYS_SCROLL_PER_SECOND * ui.seconds;

    moved.y -= ui.input.zoom() * LINES_PER_NOTCH * Size::Small.line_height();

    let pointer = ui.input.pointer();
    if pointer.engaged() && pointer.origin.y > HEADER_HEIGHT {
        moved -= pointer.moved;
    }
    moved
}

/// Shows a file's tab, and returns whether it was chosen.
fn tab(ui: &mut Ui, area: Rect, path: &str, is_open: bool) -> bool {
    let response = buttons::choice(ui, area, path);
    ui.paint.rounded(area, RADIUS, if is_open { RAISED } else { PANEL });
    ui.paint.rounded_outline(area, RADIUS, 1.5, PANEL.lerp(ACCENT, response.glow));

    let (folder, name) = path.rsplit_once('/').unwrap_or_default();
    let folder = ui.font.shorten(folder, Size::Small, area.w - 12.0);
    let name = ui.font.shorten(name, Size::Small, area.w - 12.0);
    let name_color = if is_open { ACCENT } else { TEXT };
    ui.text(&folder, area.center() - vec2(0.0, 8.0), Size::Small, Align::Centre, MUTED);
    ui.text(&name, area.center() + vec2(0.0, 8.0), Size::Small, Align::Centre, name_color);
    response.chosen
}

/// Writes a line of code, with its keywords and its comment in colour.
fn write_code(ui: &mut Ui, line: &str, mut at: Vec2) {
    let unindented = line.trim_start();
    at.x += WIDTH_OF_AN_INDENTING_SPACE * (line.len() - unindented.len()) as f32;

    let comment_start = unindented.find("//").unwrap_or(unindented.len());
    let (code, comment) = unindented.split_at(comment_start);
    for word in code.split_inclusive(' ') {
        let color = if KEYWORDS.contains(&word.trim_end()) { ACCENT } else { TEXT };
        ui.text(word, at, Size::Small, Align::Left, color);
        at.x += ui.font.width(word, Size::Small);
    }
    ui.text(comment, at, Size::Small, Align::Left, COMMENT);
}
