//! The screen before a level, in a game that has one of its own.

use crate::app::screen::Liveliness;
use crate::app::{Address, App, Go, Screen, table::GameRef};
use crate::kit::game::{Lobby, Mode, Source};
use crate::kit::gfx::Target;
use crate::kit::sim::{DT, Fault};
use crate::kit::ui::{page, theme::MARGIN};
use glam::Vec2;

pub struct LobbyScreen {
    game: GameRef,
    /// The level that it leads to.
    source: Source,
    mode: Mode,
    /// What the game calls the place.
    place: &'static str,
    lobby: Box<dyn Lobby>,
    scene: Option<Target>,
    seconds_to_skip: f32,
}

impl LobbyScreen {
    pub fn new(game: GameRef, source: Source, mode: Mode) -> Result<Self, Fault> {
        let door = game.extras().lobby.ok_or(Fault::at(game.name(), "it has no lobby"))?;
        let lobby = (door.open)(&source)?;
        Ok(Self { game, source, mode, place: door.name, lobby, scene: None, seconds_to_skip: 0.0 })
    }
}

impl Screen for LobbyScreen {
    fn name(&self) -> String {
        format!("{}/{}", self.place, self.mode.of(&self.source.address()))
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        app.ui.accent = self.game.card().accent;
        let seconds = app.ui.seconds + self.seconds_to_skip;
        self.seconds_to_skip = 0.0;

        let chosen = self.lobby.frame(&mut app.ui, &mut app.progress, seconds)?;
        let leaving = page::back(&mut app.ui, Vec2::splat(MARGIN));
        app.draw_scene(self.game, &mut self.scene, |gfx| self.lobby.draw(gfx))?;

        let Some(chosen) = chosen else { return Ok(Go::back_if(leaving)) };
        let source = self.source.clone();
        let level = Address::Play { game: self.game, source, mode: self.mode, chosen, panel: None };
        Ok(Some(Go::Replace(level)))
    }

    fn liveliness(&self) -> Liveliness {
        Liveliness::Lively
    }

    fn skip(&mut self, ticks: u32) -> Result<(), Fault> {
        self.seconds_to_skip = ticks as f32 * DT;
        Ok(())
    }

    fn reload(&mut self) -> Result<(), Fault> {
        *self = Self::new(self.game, self.source.again()?, self.mode)?;
        Ok(())
    }
}
