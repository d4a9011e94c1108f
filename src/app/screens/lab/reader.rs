//! A page's source files, to read in place. They are the very ones that were built.

use crate::kit::assets;
use crate::kit::gfx::{Color, hex};
use crate::kit::input::{ARROWS, LOOK};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{BUTTON, GAP, MUTED, NIGHT, PANEL, RADIUS, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, buttons, page};
use crate::lab::ACCENT;
use glam::{Vec2, vec2};

const COMMENT: Color = hex(0x8fc8a0);
const KEYWORDS: &str = "as attribute const else enum fn for if impl in let match mut pub return struct uniform use varying void while";
/// In interface units: a space of indentation, and the line numbers' margin.
const INDENT: f32 = 5.0;
const GUTTER: f32 = 48.0;

pub struct Reader {
    /// Each file's path, and its lines up to its tests.
    files: Vec<(&'static str, Vec<&'static str>)>,
    pub open: usize,
    scroll: Vec2,
}

impl Reader {
    pub fn new(paths: &[&'static str]) -> Result<Self, Fault> {
        let read = |&path: &&'static str| {
            let text = str::from_utf8(assets::bytes(path)?).map_err(Fault::new)?;
            Ok((path, text.lines().take_while(|line| *line != "#[cfg(test)]").collect()))
        };
        Ok(Self {
            files: paths.iter().map(read).collect::<Result<_, Fault>>()?,
            open: 0,
            scroll: Vec2::ZERO,
        })
    }

    /// Returns whether it stays open.
    pub fn frame(&mut self, ui: &mut Ui) -> bool {
        let (top, height, pointer) =
            (BUTTON + 2.0 * GAP, Size::Small.line_height(), ui.input.pointer());
        let lines = &self.files[self.open].1;
        let dragged = pointer.moved * f32::from(pointer.engaged() && pointer.origin.y > top);
        let keys = (ui.input.way(ARROWS) * Vec2::Y + ui.input.way(LOOK)) * 700.0 * ui.seconds;
        let widest = GUTTER + 100.0 * ui.font.width("s", Size::Small);
        let most =
            (vec2(widest, top + height * (lines.len() + 1) as f32) - ui.size).max(Vec2::ZERO);
        let scroll = self.scroll - dragged + keys - Vec2::Y * 3.0 * height * ui.input.zoom();
        self.scroll = scroll.clamp(Vec2::ZERO, most);

        let corner = vec2((ui.size.x - widest).max(0.0) / 2.0 + GUTTER, top + height) - self.scroll;
        let shown = lines.iter().enumerate().skip((self.scroll.y / height) as usize);
        for (index, line) in shown.take((ui.size.y / height) as usize) {
            let at = corner + Vec2::Y * height * index as f32;
            ui.text(
                &(index + 1).to_string(),
                at - vec2(14.0, 0.0),
                Size::Small,
                Align::Right,
                RAISED.lerp(MUTED, 0.5),
            );
            write(line, at, ui);
        }
        let share = (ui.size.y - top) / (ui.size.y - top + most.y);
        ui.paint.rounded(
            Rect::new(ui.size.x - 8.0, top + self.scroll.y * share, 4.0, (ui.size.y - top) * share),
            2.0,
            MUTED,
        );

        ui.paint.gradient(Rect::new(0.0, 0.0, ui.size.x, top), NIGHT, NIGHT);
        self.tabs(ui);
        !page::back(ui, Vec2::splat(GAP))
    }

    fn tabs(&mut self, ui: &mut Ui) {
        let step = ((ui.size.x - BUTTON - 2.0 * GAP) / self.files.len() as f32).min(210.0);
        for (index, (path, _)) in self.files.iter().enumerate() {
            let tab = Rect::new(BUTTON + 2.0 * GAP + step * index as f32, GAP, step - GAP, BUTTON);
            let (response, (folder, name)) =
                (buttons::choice(ui, tab, path), path.rsplit_once('/').unwrap_or_default());
            ui.paint.rounded(tab, RADIUS, if index == self.open { RAISED } else { PANEL });
            ui.paint.rounded_outline(tab, RADIUS, 1.5, PANEL.lerp(ACCENT, response.glow));
            for (words, row, color) in
                [(folder, -8.0, MUTED), (name, 8.0, if index == self.open { ACCENT } else { TEXT })]
            {
                let words = ui.font.shorten(words, Size::Small, tab.w - 12.0);
                ui.text(&words, tab.center() + vec2(0.0, row), Size::Small, Align::Centre, color);
            }
            if response.chosen {
                (self.open, self.scroll) = (index, Vec2::ZERO);
            }
        }
    }
}

fn write(line: &str, mut at: Vec2, ui: &mut Ui) {
    at.x += INDENT * (line.len() - line.trim_start().len()) as f32;
    let (code, comment) =
        line.trim_start().split_at(line.trim_start().find("//").unwrap_or(line.trim_start().len()));
    let is_keyword = |word: &str| KEYWORDS.split(' ').any(|keyword| keyword == word.trim_end());
    let words =
        code.split_inclusive(' ').map(|word| (word, if is_keyword(word) { ACCENT } else { TEXT }));
    for (words, color) in words.chain([(comment, COMMENT)]) {
        ui.text(words, at, Size::Small, Align::Left, color);
        at.x += ui.font.width(words, Size::Small);
    }
}
