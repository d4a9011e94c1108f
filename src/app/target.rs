//! The names of the screens, as `play` and `shot` take them.

use super::screen::Screen;
use super::table::{self, GameRef};
use super::{ending::Ending, levels::Levels, menu::Menu, play::Play, settings::SettingsScreen};
use crate::kit::game::{Source, Start};
use crate::kit::{assets, sim::Fault};

pub enum Target {
    /// `menu`
    Menu,
    /// `settings`
    Settings,
    /// `menu/GAME`: a game's list of levels.
    Levels(GameRef),
    /// `ending/GAME`
    Ending(GameRef),
    /// A level or a replay. `pause/` before its name opens it paused.
    Play { game: GameRef, source: Source, paused: bool },
}

impl Target {
    /// Reads and checks the target, so that a bad one is refused before a window opens.
    pub fn parse(name: &str) -> Result<Self, Fault> {
        match name {
            "menu" => return Ok(Self::Menu),
            "settings" => return Ok(Self::Settings),
            _ => {}
        }
        if let Some(game) = name.strip_prefix("menu/").and_then(table::named) {
            return Ok(Self::Levels(game));
        }
        let ending = name.strip_prefix("ending/").and_then(table::named);
        if let Some(game) = ending.filter(|game| game.card().epilogue.is_some()) {
            return Ok(Self::Ending(game));
        }
        let paused = name.strip_prefix("pause/").filter(|_| !std::path::Path::new(name).exists());
        let (game, source) = table::find(paused.unwrap_or(name))?;
        game.validate(&source)?;
        Ok(Self::Play { game, source, paused: paused.is_some() })
    }

    /// A shipped level.
    pub(super) fn level(id: &str) -> Result<Self, Fault> {
        table::find(id).map(|(game, source)| Self::Play { game, source, paused: false })
    }

    /// A shipped level, or a replay among the assets.
    pub(super) fn embedded(name: &str) -> Result<Self, Fault> {
        let Ok(bytes) = assets::bytes(name) else { return Self::level(name) };
        let source = Source::new(name, None, bytes.into())?;
        Ok(Self::Play { game: table::owner(&source)?, source, paused: false })
    }

    pub(super) fn screen(self, start: Start) -> Result<Box<dyn Screen>, Fault> {
        Ok(match self {
            Self::Menu => Box::new(Menu::new()?),
            Self::Ending(game) => Box::new(Ending::new(game)?),
            Self::Settings => Box::new(SettingsScreen),
            Self::Levels(game) => Box::new(Levels::new(game)?),
            Self::Play { game, source, paused } => {
                Box::new(Play::new(game, &source, start, paused)?)
            }
        })
    }

    /// Its screen after `tick` ticks, of its winning replay if it is a shipped level.
    pub(super) fn still(self, tick: u32) -> Result<Box<dyn Screen>, Fault> {
        let mut screen = self.screen(Start::Solution)?;
        screen.skip(tick)?;
        Ok(screen)
    }

    /// Its screen, over the menu that leaving it returns to.
    pub(super) fn screens(self) -> Result<Vec<Box<dyn Screen>>, Fault> {
        let under = (!matches!(self, Self::Menu)).then_some(Self::Menu);
        under.into_iter().chain([self]).map(|target| target.screen(Start::Player)).collect()
    }
}
