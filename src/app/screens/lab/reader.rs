//! The reader shows a page's source files. They are the very ones that the program was built from.

use super::colouring;
use crate::kit::gfx::Tint;
use crate::kit::input::{ARROWS, Action, Key, LOOK, Pad, Ways};
use crate::kit::sim::Fault;
use crate::kit::trace::trace;
use crate::kit::ui::theme::{BUTTON, GAP, GOLD, MUTED, NIGHT, PANEL, RADIUS, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, buttons, page, text};
use crate::lab::{ACCENT, SourceFile};
use glam::{Vec2, vec2};
use std::ops::Range;

/// These are read as four ways, so that a key that is held repeats. Home is left, and End is right.
const JUMPS: Ways = [
    &Action::new("home", &[Key::Home], &[]),
    &Action::new("previous page", &[Key::PageUp], &[Pad::LeftBumper]),
    &Action::new("next page", &[Key::PageDown], &[Pad::RightBumper]),
    &Action::new("end", &[Key::End], &[]),
];

const LETTERS_IN_A_LINE: usize = 100;
const LINES_PER_NOTCH: f32 = 3.0;
/// A file opens with this many lines in view above the step's own.
const LINES_ABOVE_A_MARK: f32 = 2.0;

// These are in interface units.
const HEADER_HEIGHT: f32 = BUTTON + 2.0 * GAP;
const WIDTH_OF_LINE_NUMBERS: f32 = 48.0;
const SCROLL_BAR_WIDTH: f32 = 28.0;
const KEYS_SCROLL_PER_SECOND: f32 = 700.0;

struct Tab {
    file: SourceFile,
    /// These lines belong to the step. The file opens at the first of them.
    marks: Vec<Range<usize>>,
}

pub struct Reader {
    tabs: Vec<Tab>,
    open_tab: usize,
    scroll: Vec2,
    /// While the scroll bar is held, the pointer is this far below the top of its thumb.
    grip: Option<f32>,
    /// The number of the top line in view, as it was last traced.
    top_line: Option<usize>,
}

impl Reader {
    pub fn new(paths: &[&'static str]) -> Result<Self, Fault> {
        let mut tabs = Vec::new();
        for path in paths {
            tabs.push(Tab { file: SourceFile::read(path)?, marks: Vec::new() });
        }
        Ok(Self { tabs, open_tab: 0, scroll: Vec2::ZERO, grip: None, top_line: None })
    }

    /// Marks the lines that a step names, and goes to the first. Returns the tab that it is in.
    /// A name that a live edit has taken away marks nothing.
    pub fn mark(&mut self, names: &[String]) -> usize {
        for tab in &mut self.tabs {
            tab.marks = names.iter().filter_map(|name| tab.file.lines_named(name)).collect();
        }
        let tab_with =
            |name: &String| self.tabs.iter().position(|tab| tab.file.lines_named(name).is_some());
        self.open(names.iter().find_map(tab_with).unwrap_or(0));
        self.open_tab
    }

    fn open(&mut self, tab: usize) {
        let first_marked = self.tabs[tab].marks.first().map_or(0, |mark| mark.start);
        self.open_tab = tab;
        self.scroll = vec2(0.0, line_height() * (first_marked as f32 - LINES_ABOVE_A_MARK));
        self.top_line = None;
    }

    /// Handles and draws one frame, and returns whether the reader stays open.
    pub fn frame(&mut self, ui: &mut Ui) -> bool {
        let view = Rect::new(0.0, HEADER_HEIGHT, ui.size.x, ui.size.y - HEADER_HEIGHT);
        let line_count = self.tabs[self.open_tab].file.lines.len();
        let line_width = LETTERS_IN_A_LINE as f32 * ui.font.width(" ", Size::Code);
        let width = WIDTH_OF_LINE_NUMBERS + line_width + SCROLL_BAR_WIDTH;
        let size =
            vec2(width, line_height() * (line_count + 1) as f32).max(view.size().with_x(0.0));
        let track = Rect { x: view.right() - SCROLL_BAR_WIDTH, w: SCROLL_BAR_WIDTH, ..view };
        let bar = ScrollBar { track, file_height: size.y };

        self.follow_the_scroll_bar(ui, &bar);
        self.scroll += scrolled(ui, Rect { w: track.x, ..view }, size.y);
        self.scroll = self.scroll.min(size - view.size()).max(Vec2::ZERO);
        self.trace_top_line();

        self.write_lines(ui, view, width);
        self.paint_scroll_bar(ui, &bar);

        // The header hides the lines that have scrolled up behind it.
        ui.paint.gradient(Rect::new(0.0, 0.0, ui.size.x, HEADER_HEIGHT), NIGHT, NIGHT);
        self.show_tabs(ui);
        !page::back(ui, Vec2::splat(GAP))
    }

    /// A press on the thumb takes it where it is. A press elsewhere on the bar brings it there.
    fn follow_the_scroll_bar(&mut self, ui: &Ui, bar: &ScrollBar) {
        let pointer = ui.input.pointer();
        if !pointer.engaged() || !bar.track.contains(pointer.origin) {
            self.grip = None;
            return;
        }
        let thumb = bar.thumb(self.scroll.y);
        let is_on_thumb = thumb.contains(pointer.origin);
        let new_grip = if is_on_thumb { pointer.origin.y - thumb.y } else { thumb.h / 2.0 };
        let grip = *self.grip.get_or_insert(new_grip);
        self.scroll.y = (pointer.at.y - grip - bar.track.y) / bar.scale();
    }

    fn top_index(&self) -> usize {
        (self.scroll.y / line_height()).round() as usize
    }

    fn trace_top_line(&mut self) {
        let top_line = self.top_index() + 1;
        if self.top_line.replace(top_line) != Some(top_line) {
            trace(format_args!("reading {} {top_line}", self.tabs[self.open_tab].file.path));
        }
    }

    /// Writes the lines that are in view, in a column of this width in the middle of the screen.
    fn write_lines(&self, ui: &mut Ui, view: Rect, width: f32) {
        let Tab { file, marks } = &self.tabs[self.open_tab];
        let corner = view.point() + vec2((view.w - width).max(0.0) / 2.0, 0.0) - self.scroll;
        let first = self.top_index().saturating_sub(1);
        let count = (view.h / line_height()) as usize + 3;

        for (index, line) in file.lines.iter().enumerate().skip(first).take(count) {
            let row =
                Rect::new(corner.x, corner.y + line_height() * index as f32, width, line_height());
            let is_marked = marks.iter().any(|mark| mark.contains(&index));
            if is_marked {
                ui.paint.gradient(row, ACCENT.fade(0.16), ACCENT.fade(0.16));
                ui.paint.gradient(Rect { w: 3.0, ..row }, GOLD, GOLD);
            }

            let mut pen = vec2(row.x + WIDTH_OF_LINE_NUMBERS, row.center().y);
            let number = (index + 1).to_string();
            let number_color = if is_marked { GOLD } else { RAISED.lerp(MUTED, 0.6) };
            ui.text(&number, pen - vec2(14.0, 0.0), Size::Code, Align::Right, number_color);
            for (run, color) in colouring::runs(line) {
                if run != " " {
                    ui.text(run, pen, Size::Code, Align::Left, color);
                }
                pen.x += ui.font.width(run, Size::Code);
            }
        }
    }

    /// Paints the bar, with a gold stroke beside it wherever the file has marked lines.
    fn paint_scroll_bar(&self, ui: &mut Ui, bar: &ScrollBar) {
        ui.paint.gradient(bar.track, PANEL, PANEL);
        let thumb = Rect { x: bar.track.x + 11.0, w: 10.0, ..bar.thumb(self.scroll.y) };
        ui.paint.rounded(thumb, 5.0, if self.grip.is_some() { ACCENT } else { MUTED });

        let per_line = line_height() * bar.scale();
        for mark in &self.tabs[self.open_tab].marks {
            let top = bar.track.y + per_line * mark.start as f32;
            let stroke = Rect::new(bar.track.x + 4.0, top, 3.0, per_line * mark.len() as f32);
            ui.paint.gradient(stroke, GOLD, GOLD);
        }
    }

    fn show_tabs(&mut self, ui: &mut Ui) {
        let left = BUTTON + 2.0 * GAP;
        let spacing = ((ui.size.x - left) / self.tabs.len() as f32).min(210.0);
        for index in 0..self.tabs.len() {
            let area = Rect::new(left + spacing * index as f32, GAP, spacing - GAP, BUTTON);
            if self.tabs[index].show(ui, area, index == self.open_tab) {
                self.open(index);
            }
        }
    }
}

/// A scroll bar is a small picture of the whole file, in which the thumb is what is in view.
struct ScrollBar {
    track: Rect,
    file_height: f32,
}

impl ScrollBar {
    fn scale(&self) -> f32 {
        self.track.h / self.file_height
    }

    fn thumb(&self, scroll: f32) -> Rect {
        let y = self.track.y + scroll * self.scale();
        Rect { y, h: self.track.h * self.scale(), ..self.track }
    }
}

impl Tab {
    /// Shows the tab, underlined in gold if it has marked lines. Returns whether it was chosen.
    fn show(&self, ui: &mut Ui, area: Rect, is_open: bool) -> bool {
        let response = buttons::choice(ui, area, self.file.path);
        ui.paint.rounded(area, RADIUS, if is_open { RAISED } else { PANEL });
        ui.paint.rounded_outline(area, RADIUS, 1.5, PANEL.lerp(ACCENT, response.glow));
        if !self.marks.is_empty() {
            let underline = Rect::new(area.center().x - 14.0, area.bottom() - 4.0, 28.0, 3.0);
            ui.paint.rounded(underline, 1.5, GOLD);
        }

        let (folder, name) = self.file.path.rsplit_once('/').unwrap_or_default();
        let folder = folder.trim_start_matches("src/");
        let name_color = if is_open { ACCENT } else { TEXT };
        for (words, down, color) in [(folder, -10.0, MUTED), (name, 6.0, name_color)] {
            let at = area.center() + vec2(0.0, down);
            text::label(ui, words, at, Size::Small, Align::Centre, color, area.w - 6.0);
        }
        response.chosen
    }
}

fn line_height() -> f32 {
    Size::Code.line_height()
}

/// Returns how far the keys, the wheel and a drag in `view` have scrolled in this frame.
fn scrolled(ui: &Ui, view: Rect, file_height: f32) -> Vec2 {
    let mut keys = ui.input.way(LOOK);
    // Left and right are kept for choosing a tab.
    keys.y += ui.input.way(ARROWS).y;
    let mut moved = keys * KEYS_SCROLL_PER_SECOND * ui.seconds;

    // One line stays in view from each page to the next.
    let page_height = ((view.h / line_height()).floor() - 1.0) * line_height();
    let jump = ui.input.nudge(JUMPS);
    moved.y += jump.x * file_height + jump.y * page_height;
    moved.y -= ui.input.zoom() * LINES_PER_NOTCH * line_height();

    let pointer = ui.input.pointer();
    if pointer.engaged() && view.contains(pointer.origin) {
        moved -= pointer.moved;
    }
    moved
}
