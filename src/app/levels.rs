//! A game's levels, with the one in focus playing beside them.

use super::screen::{App, Go, LIVELY, Screen};
use super::{Target, overlay::clock, preview::Preview, table::GameRef};
use crate::kit::game::{Listing, Source};
use crate::kit::gfx::{Clear, WHITE};
use crate::kit::input::BACK;
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{BUTTON, GAP, MUTED, NIGHT, TEXT};
use crate::kit::ui::{Align, Rect, Size, icons};
use glam::vec2;

const ROW: f32 = BUTTON + GAP;

pub struct Levels {
    game: GameRef,
    levels: Vec<Listing>,
    page: usize,
    /// The level in focus.
    shown: usize,
    preview: Option<Preview>,
}

impl Levels {
    pub fn new(game: GameRef) -> Result<Self, Fault> {
        let levels = Source::list(game.name())?;
        if levels.is_empty() {
            return Err(Fault::at(format!("levels/{}", game.name()), "there are no levels"));
        }
        Ok(Self { game, levels, page: 0, shown: 0, preview: None })
    }

    fn preview(&mut self) -> Result<&mut Preview, Fault> {
        let preview =
            self.preview.take().map_or_else(|| Preview::new(&self.levels[self.shown].id), Ok)?;
        Ok(self.preview.insert(preview))
    }

    fn list(&mut self, app: &mut App, area: Rect) -> Result<Option<Go>, Fault> {
        let row = |i: usize| Rect { y: area.y + i as f32 * ROW, h: BUTTON, ..area };
        let rows = ((area.h + GAP) / ROW) as usize;
        let per_page = if self.levels.len() > rows { rows - 1 } else { rows };
        self.page %= self.levels.len().div_ceil(per_page);
        let mut go = None;
        for (index, level) in
            self.levels.iter().enumerate().skip(self.page * per_page).take(per_page)
        {
            let area = row(index % per_page);
            let response = app.ui.choice(area);
            let icon = if app.progress.get().best(&level.id).is_some() {
                icons::TICK
            } else {
                icons::PLAY
            };
            app.ui.button_face(area, icon, &level.name, &response);
            if response.focused && self.shown != index {
                (self.shown, self.preview) = (index, None);
            }
            if response.chosen {
                go = Some(Go::Push(Target::level(&level.id)?));
            }
        }
        if per_page < rows && app.ui.button(row(per_page), icons::FORWARD, "More") {
            self.page += 1;
            app.ui.focus_on(0);
        }
        Ok(go)
    }
}

impl Screen for Levels {
    fn name(&self) -> String {
        format!("menu/{}", self.game.name())
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        let (card, size) = (self.game.card(), app.ui.size);
        app.ui.accent = card.accent;
        let width = (size.x - 48.0).min(880.0);
        let (left, top) = ((size.x - width) / 2.0, (size.y * 0.2).clamp(76.0, 108.0));
        let list = Rect::new(left, top, width * 0.3, size.y - top - 24.0);
        let mut go = self.list(app, list)?;

        let back = Rect::new(left, top / 2.0 - BUTTON / 2.0, BUTTON, BUTTON);
        if app.ui.button(back, icons::BACK, "") || app.ui.input.pressed(&BACK) {
            go = Some(Go::Back);
        }
        app.ui.text(
            card.title,
            vec2(back.right() + 16.0, top / 2.0),
            Size::Title,
            Align::Left,
            card.accent,
        );

        let room = width - list.w - 20.0;
        let picture =
            Rect::new(list.right() + 20.0, top, room, (room * 9.0 / 16.0).min(list.h - 32.0));
        self.preview()?.show(app, picture, true, WHITE)?;
        let (level, below) = (&self.levels[self.shown], picture.bottom() + 22.0);
        let best = app.progress.get().best(&level.id);
        let status = best.map_or("Not won yet".into(), |ticks| format!("Won in {}", clock(ticks)));
        let name = app.ui.shorten(&level.name, Size::Body, room - 110.0);
        app.ui.text(&name, vec2(picture.x, below), Size::Body, Align::Left, TEXT);
        app.ui.text(&status, vec2(picture.right(), below), Size::Small, Align::Right, MUTED);
        app.gfx.begin(None, Clear::All(NIGHT));
        Ok(go)
    }

    fn skip(&mut self, ticks: u32) -> Result<(), Fault> {
        self.preview().map(|preview| preview.skip(ticks))
    }

    fn patience(&self) -> Option<f32> {
        Some(LIVELY)
    }

    fn leave(&mut self, _: &mut App) -> Result<(), Fault> {
        self.preview = None;
        Ok(())
    }
}
