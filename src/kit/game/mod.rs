//! The seams that a game fills in, besides its [`Rules`].
//!
//! ```text
//! devices -> actions -> View::control -> Input -> Rules -> Events -> View::update, View::draw
//!                                          ^ a replay or a bot can stand here instead
//! ```

mod entry;
mod mode;
mod session;
mod source;
mod tables;

pub use entry::{Entry, Report, Start, stage};
pub use mode::{Mode, today};
pub use session::{HURRY, Session};
pub use source::{Listing, Source};
pub use tables::Tables;

use super::audio::Sounds;
use super::gfx::{Color, Gfx, Switch};
use super::input::{Action, PAUSE};
use super::sim::{Fault, Rules, Run, Stage};
use super::storage::{self, Saved};
use super::ui::Ui;
use schemars::{JsonSchema, generate::SchemaSettings};
use serde_json::{Map, Value};
use std::{path::PathBuf, rc::Rc};

pub trait Game {
    type Rules: Rules;
    type View: View<Self::Rules>;
    const CARD: Card;
    /// The first is the default.
    const BOTS: &[Bot<Self::Rules>] = &[];
    /// Its files, which `dev schemas` describes in `schemas/GAME-NAME.json`.
    const SCHEMAS: &[Schema] = &[];

    /// Checks whatever only the view needs, and returns any extra keys for `check --json`.
    fn inspect(_rules: &Self::Rules) -> Result<Map<String, Value>, Fault> {
        Ok(Map::new())
    }

    /// How well a run has been won.
    fn stars(_rules: &Self::Rules, _state: &<Self::Rules as Rules>::State) -> u8 {
        0
    }

    /// The score of an endless run, and its seed.
    fn score(_rules: &Self::Rules, _state: &<Self::Rules as Rules>::State) -> Option<(u32, u64)> {
        None
    }

    /// Says why a run was lost, or what a win has missed, where that may not be plain to see.
    fn post_mortem(
        _rules: &Self::Rules,
        _state: &<Self::Rules as Rules>::State,
    ) -> Option<&'static str> {
        None
    }

    /// Lines of story that follow a win.
    fn afterword(_rules: &Self::Rules) -> &[String] {
        &[]
    }

    /// The screen that comes before a level, if [`Card::lobby`] says that there is one.
    fn lobby(_stage: Rc<Stage<Self::Rules>>) -> Result<Box<dyn Lobby>, Fault> {
        Err(Fault::new(format!("{} has no base", Self::CARD.title)))
    }

    /// Has bots play the shipped levels, or `only` the parts named, and tells how they did.
    fn balance(_only: &[String]) -> Result<Tables, Fault> {
        Err(Fault::new(format!("{} has no balance tables", Self::CARD.title)))
    }

    /// Works out a level's lighting ahead of time, and returns where it was written.
    fn bake(_rules: &Self::Rules, _progress: Progress) -> Result<PathBuf, Fault> {
        Err(Fault::new(format!("{} has no lighting to bake", Self::CARD.title)))
    }
}

/// What the app says about a game.
pub struct Card {
    pub title: &'static str,
    pub blurb: &'static str,
    pub accent: Color,
    /// The headings of a win and of a loss.
    pub endings: [&'static str; 2],
    /// The level that its card plays, if there is such a level, and the tick to start from.
    pub showcase: (&'static str, u32),
    /// Any action that is named here can be given another key or button.
    pub help: &'static [Help],
    /// Up to five switches that its view heeds, for its X-ray panel.
    pub switches: &'static [Switch],
    /// Up to three hidden buffers that its view can show there, each with a line about it.
    pub buffers: &'static [(&'static str, &'static str)],
    /// In a game that can be rewound, the action that does it. A loss then offers it.
    pub rewind: Option<&'static Action>,
    /// In a game of long runs, the words that offer to go back to its latest [`Run::mark`].
    pub retry: Option<&'static str>,
    /// The speed of a replay that is hurried. Its picture must be safe to watch at that.
    pub hurried: f32,
    /// Whether a run is saved when it is left.
    pub saves: bool,
    /// Whether the way to a level lies through [`Game::lobby`].
    pub lobby: bool,
    /// The choices on its map, if it has any.
    pub modes: &'static [Mode],
    /// The most that a win can earn, and what the game calls them.
    pub stars: (u8, &'static str),
    /// A heading and some words to follow the last level, over the replay `assets/GAME/ending.json`.
    pub epilogue: Option<[&'static str; 2]>,
    /// Its editor, in which a new level is `assets/GAME/blank.json`.
    pub editor: Option<super::editor::Open>,
}

impl Card {
    /// A card with nothing optional on it, for `..` to fill the rest from.
    pub const fn new(title: &'static str, blurb: &'static str, accent: Color) -> Self {
        Self {
            title,
            blurb,
            accent,
            endings: ["You win", "Game over"],
            showcase: ("", 0),
            help: &[],
            switches: &[],
            buffers: &[],
            rewind: None,
            retry: None,
            hurried: 4.0,
            saves: false,
            lobby: false,
            modes: &[],
            stars: (0, "stars"),
            epilogue: None,
            editor: None,
        }
    }

    pub fn actions(&self) -> Vec<&'static Action> {
        self.help.iter().flat_map(|help| help.2).copied().chain([&PAUSE]).collect()
    }
}

/// The name of a kind of file, and what describes it.
pub struct Schema(pub &'static str, pub fn() -> Value);

impl Schema {
    pub const fn of<T: JsonSchema>(name: &'static str) -> Self {
        // Text editors know this draft best.
        Self(name, || SchemaSettings::draft07().into_generator().root_schema_for::<T>().into())
    }
}

/// A line of help: what can be done, how by mouse and by touch, and by which actions.
pub struct Help(pub &'static str, pub [&'static str; 2], pub &'static [&'static Action]);

/// A name for `--bot`, and a function that plays a run as far as it can.
pub struct Bot<R: Rules>(pub &'static str, pub fn(&mut Run<R>, Progress));

/// Takes how much of some slow work is done, from 0 to 1.
pub type Progress<'a> = &'a (dyn Fn(f32) + Sync);

/// All of a game that is seen, heard and handled. One is made for each attempt.
pub trait View<R: Rules>: Sized {
    fn new(rules: &R) -> Result<Self, Fault>;
    /// Is given the inputs of a shipped level's winning replay, for a hint.
    fn learn(&mut self, _solution: &[(u32, R::Input)]) {}
    /// Is told that the run has gone back to a mark.
    fn go_back(&mut self) {}
    /// Draws the HUD. Its buttons work actions, which [`Self::control`] then reads like any other.
    fn hud(&mut self, moment: &Moment<R>, ui: &mut Ui);
    /// Turns this frame's actions and pointer into inputs. Not called while a replay plays.
    fn control(&mut self, run: &mut Run<R>, ui: &mut Ui) -> Pace;
    /// Moves the view on by `seconds` of real time, in which `events` happened.
    fn update(
        &mut self,
        moment: &Moment<R>,
        events: &[R::Event],
        seconds: f32,
        sounds: &mut Sounds,
    );
    fn draw(&mut self, moment: &Moment<R>, gfx: &mut Gfx) -> Result<(), Fault>;
}

/// Keys of a game's setup, with their values.
pub type Chosen = Vec<(String, String)>;

/// A game's own screen before a level, where the player gets ready for it.
pub trait Lobby {
    /// Lets `seconds` pass. Returns what the player has chosen, on setting out.
    fn frame(
        &mut self,
        ui: &mut Ui,
        progress: &mut Saved<storage::SaveGame>,
        seconds: f32,
    ) -> Result<Option<Chosen>, Fault>;
    fn draw(&mut self, gfx: &mut Gfx) -> Result<(), Fault>;
}

/// How a game's time should pass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// So many times real time. At zero, time stands still while inputs still apply.
    Forward(f32),
    Rewind,
}

/// The run as a frame shows it: `blend` of the way from the state `before` to the state `now`.
pub struct Moment<'a, R: Rules> {
    pub rules: &'a R,
    pub before: &'a R::State,
    pub now: &'a R::State,
    pub blend: f32,
    pub pace: Pace,
}
