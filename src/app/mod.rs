//! The window's frame loop, and the screens that it shows.

mod arrivals;
#[cfg(desktop)]
pub mod bench;
mod controls;
mod ending;
mod frames;
mod lab;
mod levels;
mod live;
mod lobby;
mod menu;
mod meter;
#[cfg(test)]
mod mutations;
mod own;
mod play;
mod preview;
mod screen;
mod settings;
pub mod table;
mod target;
mod transfer;
#[cfg(desktop)]
pub mod trials;

pub use target::Target;

use crate::kit::gfx::{self, Counts, Gfx, Switches};
use crate::kit::{platform, sim::Fault, storage, window};
use glam::UVec2;
use screen::{App, Stack};
use std::path::PathBuf;
use storage::Settings;

pub const WINDOW_SIZE: UVec2 = UVec2::new(1280, 720);

/// Starts the app where there is no command line, with the platform's `target` and `tick` options.
#[cfg(not(desktop))]
pub fn launch() {
    let tick = platform::option("tick").and_then(|tick| tick.parse().ok());
    match Target::parse(&platform::option("target").unwrap_or_else(|| "menu".into())) {
        Ok(target) => play(target, WINDOW_SIZE, None, tick),
        Err(fault) => platform::fail(&fault),
    }
}

/// Opens `target` in a window and runs until it closes. `record` gets each attempt's replay.
/// With a tick to be `still` at, it shows what [`shoot`] would, and no time passes.
pub fn play(target: Target, size: UVec2, record: Option<PathBuf>, still: Option<u32>) {
    let frames = async move {
        let app = App::new(Gfx::default(), storage::home().as_deref(), record);
        let stack = match still {
            Some(tick) => Stack::still(target.still(tick)?),
            None => Stack::new(target.screens()?),
        };
        frames::run(app, stack, still.is_some()).await
    };
    window::open(size, frames, platform::fail);
}

/// Draws `target` at `tick` as a new player would see it.
/// It needs an open window, though it draws nothing there.
pub fn shoot(
    target: Target,
    tick: u32,
    size: UVec2,
    switches: Switches,
    settings: Settings,
) -> Result<(gfx::Picture, Counts), Fault> {
    let picture = gfx::Target::new(size)?;
    let mut app = App::apart(settings);
    app.gfx.switches = switches;
    // The first frame also compiles, and the menu takes one for each card before it is whole.
    let frames = if matches!(target, Target::Menu) { table::GAMES.len() + 1 } else { 2 };
    let mut screen = target.still(tick)?;

    app.gfx.output = Some(picture.surface());
    let mut counts = Counts::default();
    for _ in 0..frames {
        counts = app.whole_frame(screen.as_mut(), 0.0)?;
    }
    Ok((picture.read(), counts))
}
