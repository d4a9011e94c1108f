//! The headless half of a game: its rules, and the runs and replays made from them.
//!
//! The same inputs must give the same state on every platform. So rules use `libm` for anything
//! past arithmetic and `sqrt`, never iterate a `HashMap`, and read no clock and no file.

mod clock;
mod coroutine;
mod fault;
mod grid;
pub mod json;
mod progress;
mod replay;
mod rng;
mod run;
mod saved_run;
#[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
mod search;
mod setup;
mod stage;
mod tidy;

pub use clock::Clock;
pub use coroutine::{block_on, resume, yield_now};
pub use fault::{Fault, in_range};
pub use grid::Grid;
pub use progress::Progress;
pub use replay::{Playback, Replay};
pub use rng::Rng;
pub use run::{Log, Run, Snapshot};
pub use saved_run::SavedRun;
#[allow(unused_imports, reason = "for the games that `cargo new-game` adds")]
pub use search::search;
pub use setup::{ByDifficulty, Difficulty, Setup, parse_setup};
pub use stage::{Header, Stage};
pub use tidy::tidy;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub const TICKS_PER_SECOND: u32 = 60;
/// Seconds in one step.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// The longest run: four hours.
pub const MAX_TICKS: u32 = 4 * 60 * 60 * TICKS_PER_SECOND;

/// Plain data that can be cloned and saved.
pub trait Plain: Clone + Serialize + DeserializeOwned {}
impl<T: Clone + Serialize + DeserializeOwned> Plain for T {}

/// A level made ready to play. It never changes; all that does is in [`Rules::State`].
pub trait Rules: Sized + 'static {
    /// The `game` key of its files, and the name of its folders.
    const GAME: &str;
    /// The level file, as people write it.
    type Level: Plain;
    /// The numbers in `assets/GAME/tuning.json`.
    type Tuning: Plain;
    /// What is chosen before a run, such as the difficulty.
    type Setup: Plain + Default;
    /// One thing that a player does. It is quantised, so a replay stores it exactly.
    type Input: Plain;
    type State: Plain;
    /// Something that happened, for the view to show and sound.
    type Event;

    /// Checks the level, and works out what stays fixed while it is played.
    fn new(level: &Self::Level, tuning: &Self::Tuning, setup: &Self::Setup) -> Result<Self, Fault>;
    /// Joins `folder` to any paths in a level that has been read from there.
    fn place(_level: &mut Self::Level, _folder: &std::path::Path) {}
    fn start(&self) -> Self::State;
    /// Takes an input with no time passing. One that is not allowed just now changes nothing.
    fn apply(&self, state: &mut Self::State, input: &Self::Input, events: &mut Vec<Self::Event>);
    /// Lets [`DT`] pass.
    fn step(&self, state: &mut Self::State, events: &mut Vec<Self::Event>);
    fn outcome(&self, state: &Self::State) -> Outcome;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Undecided,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Undecided => "undecided",
        }
    }
}

/// A hash of plain data that is the same on every platform, in hex.
pub fn hash(value: &impl Serialize) -> String {
    use std::hash::Hasher;
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(&postcard::to_allocvec(value).expect("plain data serialises"));
    format!("{:016x}", hasher.finish())
}
