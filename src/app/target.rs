//! The names of the screens, as `play` and `shot` take them.

use super::controls::{Controls, DEVICES};
use super::lab::{Contents, Lesson};
use super::own;
use super::play::{Panel, Play};
use super::screen::{App, Screen};
use super::settings::{SettingsScreen, TABS};
use super::table::{self, GameRef};
use super::{ending::Ending, levels::Levels, lobby::Lobby, menu::Menu};
use crate::kit::game::{Chosen, Mode, Source, Start};
use crate::kit::sim::Fault;
use crate::lab::Bookmark;

pub enum Target {
    /// `menu`
    Menu,
    /// `settings` or `settings/TAB`, as an index into [`TABS`].
    Settings(usize),
    /// `controls/GAME`, with any `/DEVICE` as an index into [`DEVICES`].
    Controls(GameRef, Option<usize>),
    /// `menu/GAME`: a game's list of levels.
    Levels(GameRef),
    /// `ending/GAME`
    Ending(GameRef),
    /// `lab`, which lists its pages, or `lab/PAGE` or `lab/PAGE/STEP`.
    Lab(Option<Bookmark>),
    /// `own`: the player's own levels.
    Own,
    /// `own/GAME`: what a new one can begin from.
    Beginnings(GameRef),
    /// `edit/LEVEL`, or `edit/GAME` for a blank one.
    Edit(GameRef, Source),
    /// A level or a replay. Before its name may come `pause/` or `xray/`, which open it at that
    /// panel, and then a mode such as `hard/`.
    Play { game: GameRef, source: Source, mode: Mode, chosen: Chosen, panel: Option<Panel> },
    /// `base/`, and then a level with any mode: what a game shows before that level.
    Lobby { game: GameRef, source: Source, mode: Mode },
}

impl Target {
    /// Reads and checks the target, so that a bad one is refused before a window opens.
    pub fn parse(name: &str) -> Result<Self, Fault> {
        match name {
            "menu" => return Ok(Self::Menu),
            "settings" => return Ok(Self::Settings(0)),
            "lab" => return Ok(Self::Lab(None)),
            "own" => return Ok(Self::Own),
            _ => {}
        }
        let is = |title: &str, word: &str| title.to_lowercase() == word;
        let found = match name.split('/').collect::<Vec<_>>()[..] {
            ["settings", tab] => TABS.iter().position(|it| is(it, tab)).map(Self::Settings),
            ["controls", game] => table::named(game).map(|game| Self::Controls(game, None)),
            ["controls", game, device] => (table::named(game))
                .zip(DEVICES.iter().position(|it| is(it.0, device)))
                .map(|(game, device)| Self::Controls(game, Some(device))),
            ["own", game] => {
                table::named(game).filter(|game| game.card().editor.is_some()).map(Self::Beginnings)
            }
            ["menu", game] => table::named(game).map(Self::Levels),
            ["ending", game] => {
                table::named(game).filter(|game| game.card().epilogue.is_some()).map(Self::Ending)
            }
            _ => None,
        };
        if let Some(screen) = found {
            return Ok(screen);
        }
        let is_file = |name: &str| std::path::Path::new(name).exists();
        let after = |prefix: &str| name.strip_prefix(prefix).filter(|_| !is_file(name));
        if let Some(address) = after("lab/") {
            return Bookmark::parse(address).map(|mark| Self::Lab(Some(mark)));
        }
        if let Some(level) = after("edit/") {
            return Self::edit(level);
        }
        let (paused, xray, lobby) = (after("pause/"), after("xray/"), after("base/"));
        let panel = paused.map(|_| Panel::Pause).or(xray.map(|_| Panel::Xray(false)));
        let name = paused.or(xray).or(lobby).unwrap_or(name);
        let prefixed = |mode: Mode| Some((mode, name.strip_prefix(&mode.of(""))?));
        let modes = Mode::ALL.into_iter().filter(|mode| *mode != Mode::USUAL && !is_file(name));
        let (mode, name) = modes.filter_map(prefixed).next().unwrap_or((Mode::USUAL, name));
        let (game, source) = table::find(name)?;
        if mode != Mode::USUAL && (source.header.is_replay() || !game.card().modes.contains(&mode))
        {
            return Err(Fault::at(name, format!("it has no {} mode", mode.title().to_lowercase())));
        }
        game.validate(&source)?;
        match lobby {
            None => Ok(Self::Play { game, source, mode, chosen: Vec::new(), panel }),
            Some(_) if game.card().lobby && !source.header.is_replay() => {
                Ok(Self::Lobby { game, source, mode })
            }
            Some(_) => Err(Fault::at(name, "it has no base")),
        }
    }

    /// `name` is a level's, or a game's.
    pub fn edit(name: &str) -> Result<Self, Fault> {
        let (game, source) = match table::named(name) {
            Some(game) if game.card().editor.is_some() => {
                table::embedded(&format!("assets/{name}/blank.json"))?
            }
            Some(_) => table::find(Source::list(name)?.first().map_or(name, |level| &level.id))?,
            None => table::find(name)?,
        };
        Self::editing(game, source)
    }

    /// A level's editor, if that can open it.
    pub(super) fn editing(game: GameRef, source: Source) -> Result<Self, Fault> {
        own::draft(game, &source).map(|_| Self::Edit(game, source))
    }

    pub(super) fn of(game: GameRef, source: Source) -> Self {
        Self::Play { game, source, mode: Mode::USUAL, chosen: Vec::new(), panel: None }
    }

    /// A shipped level, or a replay among the assets.
    pub(super) fn embedded(name: &str, mode: Mode) -> Result<Self, Fault> {
        let (game, source) = table::embedded(name)?;
        Ok(Self::Play { game, source, mode, chosen: Vec::new(), panel: None })
    }

    /// A shipped level, by way of its game's lobby. A newcomer to the first has no use for that.
    pub(super) fn way_to(id: &str, mode: Mode, app: &App) -> Result<Self, Fault> {
        let (game, source) = table::embedded(id)?;
        let is_first = Source::list(game.name())?.first().is_some_and(|first| first.id == id);
        match game.card().lobby && (!is_first || app.progress.get().has_won(id)) {
            true => Ok(Self::Lobby { game, source, mode }),
            false => Self::embedded(id, mode),
        }
    }

    /// If it is to be `solved`, a shipped level in the usual mode plays its winning replay.
    pub(super) fn screen(self, solved: bool) -> Result<Box<dyn Screen>, Fault> {
        Ok(match self {
            Self::Menu => Box::new(Menu::new()?),
            Self::Ending(game) => Box::new(Ending::new(game)?),
            Self::Lab(None) => Box::new(Contents),
            Self::Lab(Some(mark)) => Box::new(Lesson::new(mark)?),
            Self::Own => Box::new(own::Levels::default()),
            Self::Beginnings(game) => Box::new(own::Beginnings::new(game)?),
            Self::Edit(game, source) => Box::new(own::Edit::new(game, source)?),
            Self::Settings(tab) => Box::new(SettingsScreen(tab)),
            Self::Controls(game, device) => Box::new(Controls::new(game, device)),
            Self::Levels(game) => Box::new(Levels::new(game)?),
            Self::Lobby { game, source, mode } => Box::new(Lobby::new(game, source, mode)?),
            Self::Play { game, source, mode, chosen, panel } => {
                let solved = solved && mode == Mode::USUAL;
                let start = if solved { Start::Solution } else { Start::Player(mode, chosen) };
                Box::new(Play::new(game, source, start, panel)?)
            }
        })
    }

    /// Its screen after `tick` ticks, of its winning replay if it is a shipped level.
    pub(super) fn still(self, tick: u32) -> Result<Box<dyn Screen>, Fault> {
        let mut screen = self.screen(true)?;
        screen.skip(tick)?;
        Ok(screen)
    }

    /// Its screen, over those that leaving it returns to.
    pub(super) fn screens(self) -> Result<Vec<Box<dyn Screen>>, Fault> {
        let under = (!matches!(self, Self::Menu)).then_some(Self::Menu);
        let contents = match self {
            Self::Lab(Some(_)) => Some(Self::Lab(None)),
            Self::Edit(..) | Self::Beginnings(_) => Some(Self::Own),
            _ => None,
        };
        under.into_iter().chain(contents).chain([self]).map(|target| target.screen(false)).collect()
    }
}
