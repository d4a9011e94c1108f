//! The app round the games: the frame loop, the stack of screens, and the table of games.
//!
//! `docs/architecture.md` follows one frame and one click through these files.

mod address;
mod address_bar;
mod autosave;
mod dropped;
mod frames;
mod fullscreen;
mod live;
mod meter;
mod own_levels;
mod preview;
mod rest;
mod rival;
mod saved_runs;
mod screen;
mod screens;
mod stack;
mod state;
pub mod table;
mod transfer;

pub use address::Address;
pub use screen::{Go, Screen};
#[cfg(desktop)]
pub use screens::turntable;
pub use stack::Stack;
pub use state::App;

use crate::kit::{platform, storage, window};
use glam::UVec2;
use std::path::PathBuf;

pub const WINDOW_SIZE: UVec2 = UVec2::new(1280, 720);

/// Starts the app where there is no command line, with the platform's `target` and `tick` options.
#[cfg(not(desktop))]
pub fn launch() {
    let target = platform::option("target").unwrap_or_else(|| "menu".into());
    let tick = platform::option("tick").and_then(|tick| tick.parse().ok());
    match Address::parse(&target) {
        Ok(address) => play(address, WINDOW_SIZE, None, tick),
        Err(fault) => platform::fail(&fault),
    }
}

/// Opens a screen in a window, and runs until that closes. The file `record` gets each attempt's
/// replay. With a tick to be `still_at`, it shows what `shot` would, and no time passes unless the
/// platform has the option `play`.
pub fn play(address: Address, size: UVec2, record: Option<PathBuf>, still_at: Option<u32>) {
    let frames = async move {
        let mut app = App::new(storage::home().as_deref());
        let stack = match still_at {
            Some(tick) => Stack::still(address.open_at_tick(tick)?),
            None => Stack::open(address_bar::first_screens(address))?,
        };
        // Only now have the level's models been read.
        if let Some(record) = &record {
            storage::check_is_no_input(record, &[])?;
        }
        app.record = record;
        frames::run(app, stack, still_at.is_some()).await
    };
    window::open(size, frames, platform::fail);
}
