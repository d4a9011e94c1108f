//! The row of chapters over the map. Each has its own colour, and a mark for each of its levels.

use super::chapters::Chapter;
use crate::app::App;
use crate::kit::gfx::Tint;
use crate::kit::ui::theme::{MUTED, RADIUS, RAISED};
use crate::kit::ui::{Align, Rect, Size, buttons, column, text};
use glam::vec2;

const NARROWEST: f32 = 84.0;
const WIDEST: f32 = 200.0;
/// A tab this wide has room for larger letters.
const ROOMY_WIDTH: f32 = 110.0;

/// Shows the tabs, with those of the open `page` lit. Returns the page of any that is chosen.
pub fn show(app: &mut App, row: Rect, chapters: &[Chapter], page: usize) -> Option<usize> {
    // Where they do not all fit, those round the open page are shown.
    let count = chapters.len().min((row.w / NARROWEST) as usize);
    let open = chapters.iter().position(|chapter| chapter.page == page).unwrap_or(0);
    let first = open.saturating_sub(count / 2).min(chapters.len() - count);
    let row = Rect { w: row.w.min(WIDEST * count as f32), ..row };

    let mut chosen = None;
    for (index, chapter) in chapters[first..first + count].iter().enumerate() {
        if show_tab(app, column(row, index, count), chapter, chapter.page == page) {
            chosen = Some(chapter.page);
        }
    }
    chosen
}

fn show_tab(app: &mut App, area: Rect, chapter: &Chapter, is_open: bool) -> bool {
    let ui = &mut app.ui;
    let response = buttons::choice(ui, area, &chapter.name);
    let face = Rect { y: area.y + 2.0, h: area.h - 4.0, ..area };
    if is_open {
        ui.paint.rounded(face, RADIUS, chapter.color.fade(0.16));
    }
    ui.paint.rounded_outline(face, RADIUS, 1.5, chapter.color.fade(response.glow));

    let ink = if is_open { chapter.color } else { MUTED.lerp(chapter.color, 0.4) };
    let size = if area.w >= ROOMY_WIDTH { Size::Body } else { Size::Small };
    text::label(
        ui,
        &chapter.name,
        face.center() - vec2(0.0, 5.0),
        size,
        Align::Centre,
        ink,
        area.w - 4.0,
    );

    let step = ((area.w - 16.0) / chapter.levels.len() as f32).min(14.0);
    let left = face.center().x - step * chapter.levels.len() as f32 / 2.0;
    for (index, (_, level)) in chapter.levels.iter().enumerate() {
        let is_won = app.progress.get().has_won(&level.id);
        let color = if is_won { chapter.color } else { RAISED.lerp(chapter.color, 0.2) };
        let mark =
            Rect::new(left + step * index as f32 + 1.0, face.bottom() - 10.0, step - 2.0, 3.0);
        ui.paint.gradient(mark, color, color);
    }
    response.chosen
}
