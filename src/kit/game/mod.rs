//! The seam between a game and the app. A game gives its [`Rules`], a [`View`] and a [`Card`], and
//! the app gives it a menu, pause, settings, progress, replays and screenshots.
//!
//! ```text
//! devices -> actions -> View::control -> Input -> Rules -> Events -> View::update, View::draw
//!                                          ^ a replay or a bot can stand here instead
//! ```

mod achievement;
mod attempt;
mod card;
mod challenge;
mod commands;
mod entry;
mod extras;
mod mode;
mod moment;
mod session;
mod summary;
mod thinning;
#[cfg(desktop)]
mod tools;

pub use super::level::{Listing, Source, stage};
pub use super::sim::Progress;
pub use achievement::Achievement;
pub use attempt::HURRY;
pub use card::{Card, Help, Showcase, Stars};
pub use challenge::{MOST_CODE_LETTERS, Terms};
pub use commands::{Bot, Call, Command, Printout, Schema, Tables};
pub use entry::{Entry, Start};
pub use extras::{
    BenchCase, Buffer, Epilogue, Extras, Featured, Lesson, Lobby, LobbyDoor, SecondChance, Toggle,
};
pub use mode::{Chosen, Mode, ModeKind, today};
pub use moment::{Moment, Pace};
pub use session::Session;
pub use summary::{Feat, Report, Score, Summary};
#[cfg(desktop)]
pub use tools::Solved;

use super::sim::{Fault, Rules, Run};
use super::{audio::Sounds, gfx::Gfx, ui::Ui};
use serde_json::{Map, Value};

/// A game. Only the first three items must be given.
pub trait Game: 'static {
    /// The level, the state and how it steps. Rules need no window.
    type Rules: Rules;
    type View: View<Self::Rules>;
    /// What the menu and the help say of the game.
    const CARD: Card;

    /// Anything more that the app can do for it, such as an editor or a screen before a level.
    const EXTRAS: Extras = Extras::NONE;
    /// The bots that `trilumen solve` can use. The first is the default.
    const BOTS: &[Bot<Self::Rules>] = &[];
    /// Its kinds of file, which `trilumen dev schemas` describes for text editors.
    const SCHEMAS: &[Schema] = &[];
    /// What else it can do on the command line.
    const COMMANDS: &[Command] = &[];

    /// Says how a run has gone, in the game's own words.
    fn summary(_run: &Run<Self::Rules>) -> Summary {
        Summary::default()
    }

    /// In a game that rewinds, returns the latest earlier tick at which the player was safe. A
    /// rewind stops there.
    fn last_safe_tick(_run: &Run<Self::Rules>) -> Option<u32> {
        None
    }

    /// Returns whether an input only steers something, so that the next such input outdates it. A
    /// challenge's link leaves out as many of these as it must, and can without changing the result.
    fn is_steering(_input: &<Self::Rules as Rules>::Input) -> bool {
        false
    }

    /// Checks the parts of a level that only the view needs, such as its models. Returns any keys
    /// to add to what `trilumen check --json` prints.
    fn inspect(_rules: &Self::Rules) -> Result<Map<String, Value>, Fault> {
        Ok(Map::new())
    }
}

/// All of a game that is seen, heard and handled. One is made for each attempt at a level.
/// In each frame the app calls `hud`, `control`, `update` and `draw`, in that order.
pub trait View<R: Rules>: Sized {
    /// Whether `draw` may call macroquad's own drawing functions. Those know only the real window,
    /// so such a view is always drawn there at full size. A view that draws only through [`Gfx`]
    /// can say `false`, and is then drawn at a lower resolution on a weak device.
    const USES_MACROQUAD: bool = true;

    fn new(rules: &R) -> Result<Self, Fault>;

    /// Paints the HUD. Its buttons work actions, which `control` then reads like any key.
    fn hud(&mut self, moment: &Moment<R>, ui: &mut Ui);

    /// Turns this frame's actions and pointer into inputs for the rules, and says how time should
    /// pass. It is not called while a replay plays.
    fn control(&mut self, run: &mut Run<R>, ui: &mut Ui) -> Pace;

    /// Moves effects and sounds on by `seconds` of real time, in which `events` have happened.
    fn update(
        &mut self,
        moment: &Moment<R>,
        events: &[R::Event],
        seconds: f32,
        sounds: &mut Sounds,
    );

    /// Draws the world, under the HUD. macroquad's functions and the kit's come out in the order
    /// that they are called in.
    fn draw(&mut self, moment: &Moment<R>, gfx: &mut Gfx) -> Result<(), Fault>;

    /// Called once with the inputs of a shipped level's winning replay, so that it can give hints.
    fn learn(&mut self, _solution: &[(u32, R::Input)]) {}

    /// Called once in a challenge, with the inputs of the run that is to be beaten.
    fn meet_rival(&mut self, _rules: &R, _inputs: &[(u32, R::Input)]) {}

    /// Called after a retry or a live edit has moved the run, so that the view can drop its effects.
    fn go_back(&mut self) {}
}
