//! The headless half of a game: its rules, and the runs and replays made from them.
//!
//! The same inputs must give the same state on every platform. So rules use `libm` for anything
//! past arithmetic and `sqrt`, never iterate a `HashMap`, and read no clock and no file.

mod clock;
mod coroutine;
mod fault;
mod grid;
pub mod json;
mod named_paths;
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
#[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
pub mod tiles;

pub use clock::Clock;
pub use coroutine::{block_on, resume, yield_now};
pub use fault::{Fault, excerpt, in_range, one_line};
pub use grid::Grid;
pub use progress::Progress;
pub use replay::{Playback, Replay};
pub use rng::Rng;
pub use run::{Log, Run, Snapshot, TimedInput};
pub use saved_run::SavedRun;
#[allow(unused_imports, reason = "for the games that `cargo new-game` adds")]
pub use search::search;
pub use setup::{ByDifficulty, Difficulty, Setup, parse_setup};
pub use stage::{Header, Stage};
pub use tidy::tidy;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::hash::Hasher;

pub const TICKS_PER_SECOND: u32 = 60;
/// The length of one tick, in seconds.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// A run ends after this many ticks, which is four hours.
pub const MAX_TICKS: u32 = 4 * 60 * 60 * TICKS_PER_SECOND;

/// Any type that can be cloned, saved and loaded is `Plain`. There is nothing to implement.
pub trait Plain: Clone + Serialize + DeserializeOwned {}
impl<T: Clone + Serialize + DeserializeOwned> Plain for T {}

/// Reads a file by its path from a level's own folder.
pub type ReadFile<'a> = &'a dyn Fn(&str) -> Result<NearbyFile, Fault>;

#[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
pub struct NearbyFile {
    /// A view can find the file among the assets by this name. It tells nothing of the disk.
    pub asset: String,
    pub bytes: &'static [u8],
}

/// A game's rules, made ready for one level. They never change during a run: everything that does
/// is in [`Rules::State`].
pub trait Rules: Sized + 'static {
    /// The `game` key of the game's files, and the name of its folders in `levels/` and `assets/`.
    const GAME: &str;
    /// The level file, as people write it.
    type Level: Plain;
    /// The numbers in `assets/GAME/tuning.json`.
    type Tuning: Plain;
    /// What is chosen before a run, such as the difficulty.
    type Setup: Plain + Default;
    /// One thing that a player does. Round any position in it, so that a replay stores it exactly.
    type Input: Plain;
    /// Everything that changes during a run. Its fields, in order, make up the run's [`hash`].
    type State: Plain;
    /// Something that happened, for the view to show and sound.
    type Event;

    /// Whether the tuning may hold numbers below zero. None may be further than 10,000 from it.
    const TAKES_NEGATIVE_TUNING: bool = true;

    /// Checks the level, and works out what stays fixed while it is played.
    fn new(level: &Self::Level, tuning: &Self::Tuning, setup: &Self::Setup) -> Result<Self, Fault>;

    /// Called when a level has been read. If its rules depend on other files, such as a map, copy
    /// what they hold into the level here. A player's replay then carries that too.
    fn take_in_files(_level: &mut Self::Level, _read: ReadFile) -> Result<(), Fault> {
        Ok(())
    }

    /// Called when a level has been read from `folder`. If it names other files, put `folder`
    /// before their paths here.
    fn place(_level: &mut Self::Level, _folder: &std::path::Path) {}

    /// If a level names other files, call `keep` with each path, and forget the file if it returns
    /// `false`. The kit uses this to keep a stranger's level away from the player's disk.
    fn retain_files(_level: &mut Self::Level, _keep: &mut dyn FnMut(&mut String) -> bool) {}

    /// Returns the state before the first tick.
    fn start(&self) -> Self::State;

    /// Takes an input with no time passing. One that is not allowed just now changes nothing.
    fn apply(&self, state: &mut Self::State, input: &Self::Input, events: &mut Vec<Self::Event>);

    /// Lets one tick of [`DT`] seconds pass.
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

/// Returns a hash of plain data, in hex, which is the same on every platform.
pub fn hash(value: &impl Serialize) -> String {
    let bytes = postcard::to_allocvec(value).expect("plain data serialises");
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(&bytes);
    format!("{:016x}", hasher.finish())
}
