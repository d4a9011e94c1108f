//! The screen before a level, in a game that has one of its own.

use super::screen::{App, Go, LIVELY, Screen};
use super::{Target, table::GameRef};
use crate::kit::game::{self, Mode, Source};
use crate::kit::gfx;
use crate::kit::sim::{DT, Fault};
use crate::kit::ui::theme::MARGIN;
use glam::Vec2;

pub struct Lobby {
    game: GameRef,
    source: Source,
    mode: Mode,
    room: Box<dyn game::Lobby>,
    scene: Option<gfx::Target>,
    /// Seconds that are yet to be skipped.
    skipped: f32,
}

impl Lobby {
    pub fn new(game: GameRef, source: Source, mode: Mode) -> Result<Self, Fault> {
        Ok(Self { game, room: game.lobby(&source)?, source, mode, scene: None, skipped: 0.0 })
    }
}

impl Screen for Lobby {
    fn name(&self) -> String {
        format!("base/{}", self.mode.of(self.source.id.as_ref().unwrap_or(&self.source.origin)))
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        app.ui.accent = self.game.card().accent;
        let seconds = app.ui.seconds + std::mem::take(&mut self.skipped);
        let chosen = self.room.frame(&mut app.ui, &mut app.progress, seconds)?;
        let leaving = app.ui.back(Vec2::splat(MARGIN));
        if let Some(trouble) = &app.progress.trouble {
            app.ui.warn(&format!("Not saving: {trouble}"));
        }
        app.draw_scene(&mut self.scene, |gfx| self.room.draw(gfx))?;
        let (game, mode) = (self.game, self.mode);
        let play =
            |chosen| Target::Play { game, source: self.source.clone(), mode, chosen, panel: None };
        Ok(chosen.map(play).map(Go::Replace).or(leaving.then_some(Go::Back)))
    }

    fn skip(&mut self, ticks: u32) -> Result<(), Fault> {
        self.skipped = ticks as f32 * DT;
        Ok(())
    }

    fn reload(&mut self) -> Result<(), Fault> {
        Self::new(self.game, self.source.again()?, self.mode).map(|lobby| *self = lobby)
    }

    fn patience(&self) -> Option<f32> {
        Some(LIVELY)
    }
}
