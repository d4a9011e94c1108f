//! The window's frame loop, and the screens that it shows.

mod levels;
mod menu;
mod overlay;
mod play;
mod preview;
mod screen;
pub mod table;
mod target;

pub use target::Target;

use crate::kit::audio::Audio;
use crate::kit::gfx::{self, Counts, Gfx, Switch, Switches};
use crate::kit::input::{Device, Devices, FULLSCREEN};
use crate::kit::sim::{Clock, Fault};
use crate::kit::{platform, storage, window};
use glam::UVec2;
use macroquad::{input, time};
use screen::{App, Stack};
use std::path::PathBuf;

pub const WINDOW_SIZE: UVec2 = UVec2::new(1280, 720);

/// Starts the app where there is no command line, with the platform's `target` and `tick` options.
#[cfg(any(target_arch = "wasm32", target_os = "android"))]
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
        input::prevent_quit();
        let mut app = App::new(Gfx::default(), storage::home().as_deref(), record);
        let mut stack = match still {
            Some(tick) => Stack::still(target.still(tick)?),
            None => Stack::new(target.screens()?),
        };
        let (mut devices, mut audio) = (Devices::open(), Audio::open());
        if platform::option("touch").is_some() {
            app.ui.input.device = Device::Touch;
        }
        let mut pacer = window::Pacer::default();
        while !stack.is_empty() && !input::is_quit_requested() {
            let seconds = if still.is_some() { 0.0 } else { Clock::limit(time::get_frame_time()) };
            app.ui.begin(app.gfx.size().as_vec2(), platform::density(), seconds, devices.poll());
            if let Some(toggle) = platform::FULLSCREEN.filter(|_| app.ui.input.pressed(&FULLSCREEN))
            {
                toggle();
            }
            stack.frame(&mut app)?;
            app.ui.draw(&mut app.gfx);
            app.gfx.end_frame()?;
            if !app.settings.get().muted {
                audio.play(&app.ui.sounds, seconds);
            }
            app.ui.sounds.clear();
            pacer.next_frame().await;
        }
        stack.close(&mut app)
    };
    window::open(size, frames, platform::fail);
}

/// Draws `target` at `tick` as a new player would see it. Returns RGB rows from the top.
/// It needs an open window, though it draws nothing there.
pub fn shoot(
    target: Target,
    tick: u32,
    size: UVec2,
    switches: Switches,
) -> Result<(Vec<u8>, Counts), Fault> {
    let picture = gfx::Target::new(size)?;
    let mut app = App::new(Gfx::default(), None, None);
    app.gfx.switches = switches;
    // The menu takes a frame for each of its cards before it is whole.
    let frames = if matches!(target, Target::Menu) { table::GAMES.len() + 1 } else { 1 };
    let mut screen = target.still(tick)?;

    app.gfx.output = Some(picture.surface());
    let mut counts = Counts::default();
    for _ in 0..frames {
        app.ui.begin(size.as_vec2(), 1.0, 0.0, Vec::new());
        screen.frame(&mut app)?;
        if switches.on(Switch::Hud) && switches.on(Switch::Art) {
            app.ui.draw(&mut app.gfx);
        }
        counts = app.gfx.end_frame()?;
    }
    Ok((picture.read(), counts))
}
