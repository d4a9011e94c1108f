//! Every screen has an address, such as `menu/beams`. The command line calls it a TARGET.

use super::screens::challenge::ChallengeScreen;
use super::screens::controls::{ControlsScreen, DEVICE_TABS};
use super::screens::play::{Panel, Play};
use super::screens::settings::{SettingsScreen, Tab};
#[cfg(desktop)]
use super::screens::turntable::{self, Exhibit, Turntable};
use super::screens::{
    ending::EndingScreen, lab, levels::LevelMap, lobby::LobbyScreen, menu::Menu, own,
};
use super::table::{self, GAMES, GameRef};
use super::{App, Screen};
use crate::kit::game::{Chosen, Featured, Mode, Source, Start, today};
use crate::kit::input::Device;
use crate::kit::sim::Fault;
use crate::lab::Bookmark;
use std::path::Path;

pub enum Address {
    /// `menu`
    Menu,
    /// `settings` or `settings/TAB`
    Settings(Tab),
    /// `controls/GAME` or `controls/GAME/DEVICE`
    Controls(GameRef, Option<Device>),
    /// `menu/GAME`: the map of a game's levels.
    Levels(GameRef),
    /// `ending/GAME`
    Ending(GameRef),
    /// `lab`, which lists its pages, or `lab/PAGE` or `lab/PAGE/STEP`.
    Lab(Option<Bookmark>),
    /// `own`: the player's own levels.
    Own,
    /// `own/GAME`: the levels that a new one can begin from.
    NewLevel(GameRef),
    /// `edit/LEVEL`, or `edit/GAME` for a blank level.
    Edit(GameRef, Source),
    /// A level or a replay. Before its name may come `pause/` or `xray/`, which open it at that
    /// panel, and then a mode such as `hard/`.
    Play { game: GameRef, source: Source, mode: Mode, chosen: Chosen, panel: Option<Panel> },
    /// A challenge's code, or its file.
    Challenge(GameRef, Source),
    /// `race/CHALLENGE` plays against it, and may have a panel before it. `watch/CHALLENGE` is an
    /// [`Address::Play`].
    Race { game: GameRef, source: Source, panel: Option<Panel> },
    /// The name of a game's lobby, and then a level with any mode.
    Lobby { game: GameRef, source: Source, mode: Mode },
    /// A model's file, which is shown on a turntable.
    #[cfg(desktop)]
    Model(Box<Exhibit>),
}

impl Address {
    /// Reads an address and checks its files, so that a bad one is refused before a window opens.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        if let Some(address) = Self::parse_fixed(text) {
            return Ok(address);
        }
        if let Some(address) = Self::parse_featured(text)? {
            return Ok(address);
        }
        #[cfg(desktop)]
        if turntable::is_model_file(text) {
            return Ok(Self::Model(Box::new(Exhibit::load(text)?)));
        }
        match split_prefix(text) {
            Some(("lab", page)) => Ok(Self::Lab(Some(Bookmark::parse(page)?))),
            Some(("edit", level)) => Self::parse_edit(level),
            Some(("pause", level)) => Self::parse_play(level, Some(Panel::Pause)),
            Some(("xray", level)) => Self::parse_play(level, Some(Panel::Xray)),
            Some((lobby, level)) if GAMES.iter().any(|&game| has_lobby(game, lobby)) => {
                Self::parse_lobby(lobby, level)
            }
            _ => Self::parse_play(text, None),
        }
    }

    /// Reads the address of a screen that needs no level.
    fn parse_fixed(text: &str) -> Option<Self> {
        let parts: Vec<&str> = text.split('/').collect();
        match parts[..] {
            ["menu"] => Some(Self::Menu),
            ["menu", game] => table::named(game).map(Self::Levels),
            ["settings"] => Some(Self::Settings(Tab::Picture)),
            ["settings", id] => Tab::ALL.into_iter().find(|tab| tab.id() == id).map(Self::Settings),
            ["controls", game] => Some(Self::Controls(table::named(game)?, None)),
            ["controls", game, id] => {
                let tab = DEVICE_TABS.iter().find(|tab| tab.id == id)?;
                Some(Self::Controls(table::named(game)?, Some(tab.device)))
            }
            ["lab"] => Some(Self::Lab(None)),
            ["own"] => Some(Self::Own),
            ["own", game] => {
                table::named(game).filter(|game| game.extras().editor.is_some()).map(Self::NewLevel)
            }
            ["ending", game] => {
                table::named(game).filter(|game| game.extras().epilogue.is_some()).map(Self::Ending)
            }
            _ => None,
        }
    }

    /// The id of a game's featured mode, such as `tonight`, leads to its level of the day.
    fn parse_featured(text: &str) -> Result<Option<Self>, Fault> {
        for &game in GAMES {
            if let Some(Featured { mode, .. }) = game.extras().featured
                && mode.id == text
                && !Path::new(text).exists()
            {
                let levels = Source::list(game.name())?;
                let (_, source) = table::built_in(&Featured::level_of_day(&levels, today()).id)?;
                return Ok(Some(Self::play(game, source, mode)));
            }
        }
        Ok(None)
    }

    fn parse_play(text: &str, panel: Option<Panel>) -> Result<Self, Fault> {
        if let Some((verb @ ("race" | "watch"), name)) = split_prefix(text) {
            let (game, source) = find_in_mode(name, Mode::NORMAL)?;
            if !source.header.is_challenge() {
                return Err(source.blame(Fault::new("it is not a challenge")));
            }
            if verb == "race" {
                return Ok(Self::Race { game, source, panel });
            }
            return Ok(Self::Play {
                game,
                source,
                mode: Mode::NORMAL,
                chosen: Chosen::new(),
                panel,
            });
        }

        let (mode, name) = split_mode(text);
        let (game, source) = find_in_mode(name, mode)?;
        if source.header.is_challenge() && panel.is_none() {
            return Ok(Self::Challenge(game, source));
        }
        Ok(Self::Play { game, source, mode, chosen: Chosen::new(), panel })
    }

    fn parse_lobby(lobby: &str, text: &str) -> Result<Self, Fault> {
        let (mode, name) = split_mode(text);
        let (game, source) = find_in_mode(name, mode)?;
        if !has_lobby(game, lobby) || source.header.is_replay() {
            return Err(Fault::at(name, format!("it has no {lobby}")));
        }
        Ok(Self::Lobby { game, source, mode })
    }

    /// Finds the editor of a level, or of a blank one if `name` is a game's.
    pub fn parse_edit(name: &str) -> Result<Self, Fault> {
        let (game, source) = match table::named(name) {
            Some(game) if game.extras().editor.is_some() => {
                table::built_in(&Self::blank_level(name))?
            }
            // Any of its levels leads to the message that says how to edit with no editor.
            Some(_) => table::find(Source::list(name)?.first().map_or(name, |level| &level.id))?,
            None => table::find(name)?,
        };
        Self::edit(game, source)
    }

    /// Returns the path, among the assets, of the level that a game's editor begins with.
    pub(super) fn blank_level(game: &str) -> String {
        format!("assets/{game}/blank.json")
    }

    /// Returns the address of a level's editor, if the editor can open the level.
    pub(super) fn edit(game: GameRef, source: Source) -> Result<Self, Fault> {
        own::open_draft(game, &source)?;
        Ok(Self::Edit(game, source))
    }

    pub(super) fn play(game: GameRef, source: Source, mode: Mode) -> Self {
        Self::Play { game, source, mode, chosen: Chosen::new(), panel: None }
    }

    /// Returns the address of a shipped level, or of a replay among the assets.
    #[cfg(desktop)]
    pub fn built_in(name: &str) -> Result<Self, Fault> {
        let (game, source) = table::built_in(name)?;
        Ok(Self::play(game, source, Mode::NORMAL))
    }

    /// Returns the way to a shipped level, which is through its game's lobby if there is one. A
    /// newcomer to the first level has no use for that, and goes straight in.
    pub(super) fn way_to(id: &str, mode: Mode, app: &App) -> Result<Self, Fault> {
        let (game, source) = table::built_in(id)?;
        let is_first = Source::list(game.name())?.first().is_some_and(|first| first.id == id);
        let is_newcomer = is_first && !app.progress.get().has_won(id);
        if game.extras().lobby.is_some() && !is_newcomer {
            Ok(Self::Lobby { game, source, mode })
        } else {
            Ok(Self::play(game, source, mode))
        }
    }

    /// Returns the level or the replay that it opens, if any.
    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::Edit(_, source)
            | Self::Challenge(_, source)
            | Self::Play { source, .. }
            | Self::Race { source, .. }
            | Self::Lobby { source, .. } => Some(source),
            _ => None,
        }
    }

    /// Makes its screen.
    pub fn open(self) -> Result<Box<dyn Screen>, Fault> {
        Ok(match self {
            Self::Menu => Box::new(Menu::new()?),
            Self::Settings(tab) => Box::new(SettingsScreen::new(tab)),
            Self::Controls(game, device) => Box::new(ControlsScreen::new(game, device)),
            Self::Levels(game) => Box::new(LevelMap::new(game)?),
            Self::Ending(game) => Box::new(EndingScreen::new(game)?),
            Self::Lab(None) => Box::new(lab::PageList::new()?),
            Self::Lab(Some(mark)) => Box::new(lab::LessonScreen::new(mark)?),
            #[cfg(desktop)]
            Self::Model(exhibit) => Box::new(Turntable::new(*exhibit)?),
            Self::Own => Box::new(own::OwnList::default()),
            Self::NewLevel(game) => Box::new(own::NewLevel::new(game)?),
            Self::Edit(game, source) => Box::new(own::EditScreen::new(game, source)?),
            Self::Lobby { game, source, mode } => Box::new(LobbyScreen::new(game, source, mode)?),
            Self::Challenge(game, source) => Box::new(ChallengeScreen::new(game, source)?),
            Self::Race { game, source, panel } => {
                Box::new(Play::new(game, source, Start::Race, panel)?)
            }
            Self::Play { game, source, mode, chosen, panel } => {
                Box::new(Play::new(game, source, Start::Player(mode, chosen), panel)?)
            }
        })
    }

    /// Makes its screen as it is after `tick` ticks. A shipped level on normal plays its winning
    /// replay for that long.
    pub fn open_at_tick(self, tick: u32) -> Result<Box<dyn Screen>, Fault> {
        let mut screen = match self {
            Self::Play { game, source, mode, panel, .. } if mode == Mode::NORMAL => {
                Box::new(Play::new(game, source, Start::Solution, panel)?)
            }
            other => other.open()?,
        };
        screen.skip(tick)?;
        Ok(screen)
    }

    /// Lists the screens that leaving it goes back through, from the menu up, and then itself.
    pub fn with_parents(self) -> Vec<Self> {
        match self {
            Self::Menu => vec![self],
            #[cfg(desktop)]
            Self::Model(_) => vec![self],
            Self::Lab(Some(_)) => vec![Self::Menu, Self::Lab(None), self],
            Self::Edit(..) | Self::NewLevel(_) => vec![Self::Menu, Self::Own, self],
            _ => vec![Self::Menu, self],
        }
    }
}

/// Splits an address at its first slash. The path of a file that exists is never split, so a
/// user's folder may be called `edit` or `hard`.
fn split_prefix(text: &str) -> Option<(&str, &str)> {
    if Path::new(text).exists() { None } else { text.split_once('/') }
}

/// Splits `hard/LEVEL` into its mode and its level. With no mode before it, a level is on normal.
fn split_mode(text: &str) -> (Mode, &str) {
    if let Some((prefix, level)) = split_prefix(text) {
        let games_modes = GAMES.iter().flat_map(|game| game.card().modes);
        for &mode in Mode::DIFFICULTIES.iter().chain(games_modes) {
            if mode.id == prefix && mode != Mode::NORMAL {
                return (mode, level);
            }
        }
    }
    (Mode::NORMAL, text)
}

/// Finds a level or a replay, and checks that it can be played in `mode`.
fn find_in_mode(name: &str, mode: Mode) -> Result<(GameRef, Source), Fault> {
    let (game, source) = table::find(name)?;
    let is_offered = game.card().modes.contains(&mode) && !source.header.is_replay();
    if mode != Mode::NORMAL && !is_offered {
        return Err(Fault::at(name, format!("it has no {} mode", mode.id)));
    }
    game.validate(&source)?;
    Ok((game, source))
}

fn has_lobby(game: GameRef, name: &str) -> bool {
    game.extras().lobby.is_some_and(|lobby| lobby.name == name)
}
