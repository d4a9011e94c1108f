//! `trilumen shot`: saves one frame of a screen as a PNG, as a new player would see it.

use super::Status;
use super::arguments::{check_output, one_of, read_settings, size};
use super::output::{report, say};
use crate::app::{Address, App, table::GAMES};
use crate::kit::gfx::{Quality, Switch, Target};
use crate::kit::sim::{Fault, MAX_TICKS};
use crate::kit::storage::{self, Settings};
use crate::kit::window;
use glam::UVec2;
use std::path::PathBuf;

/// A picture that the kit draws has a render target of its own, so its window can be tiny.
const TINY_WINDOW: UVec2 = UVec2::splat(64);

#[derive(clap::Args)]
pub struct Args {
    target: String,
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
    /// A shipped level plays its winning replay up to here; a level file gets no input
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_TICKS)))]
    tick: u32,
    #[arg(long, value_name = "WxH", default_value = "960x540", value_parser = size)]
    size: UVec2,
    /// Parts of the renderer to leave out
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = one_of(all_switches()))]
    off: Vec<Switch>,
    /// One of a game's hidden buffers to show, as its X-ray panel names it
    #[arg(long, value_name = "BUFFER", value_parser = buffer)]
    show: Option<&'static str>,
    /// The scene's resolution, as in the settings
    #[arg(long, default_value = "high", value_parser = one_of(Quality::NAMED))]
    quality: Quality,
    /// A settings.json to draw with, for its text size, flashes, shake and keys
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
    /// Light the figures per pixel and use a shadow map, as the benchmark's baseline does
    #[arg(long)]
    baseline: bool,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

/// Returns the kit's switches and every game's, each with its name.
fn all_switches() -> Vec<(&'static str, Switch)> {
    let mut all = vec![Switch::HUD, Switch::POST, Switch::PARTICLES];
    for switch in GAMES.iter().flat_map(|game| game.extras().switches) {
        if !all.contains(switch) {
            all.push(*switch);
        }
    }
    all.into_iter().map(|switch| (switch.name, switch)).collect()
}

fn buffer(given: &str) -> Result<&'static str, String> {
    let buffers = GAMES.iter().flat_map(|game| game.extras().buffers);
    let names: Vec<&str> = buffers.map(|buffer| buffer.name).collect();
    match names.iter().find(|name| **name == given) {
        Some(name) => Ok(name),
        None => Err(format!("expected one of {}", names.join(", "))),
    }
}

/// Returns the size of window that a picture of this size is drawn with. macroquad's own functions
/// draw only in the window, so a game that uses them needs one as large as the picture.
pub fn window_for(picture: UVec2) -> UVec2 {
    if GAMES.iter().any(|game| game.uses_macroquad()) { picture } else { TINY_WINDOW }
}

pub fn run(args: Args) -> Status {
    let address = Address::parse(&args.target)?;
    check_output(&args.output, address.source(), args.settings.as_deref())?;
    let mut settings = read_settings(args.settings.as_deref())?;
    settings.quality = args.quality;

    let json = args.json;
    let window_size = window_for(args.size);
    let work = async move { shoot(address, &args, settings) };
    window::open(window_size, work, move |fault| report(fault, json));
    Ok(true)
}

fn shoot(address: Address, args: &Args, settings: Settings) -> Result<(), Fault> {
    let picture = Target::new(args.size)?;
    let mut app = App::with_settings(settings);
    app.gfx.switches.off.clone_from(&args.off);
    app.gfx.switches.buffer = args.show;
    if args.baseline {
        app.gfx.switches.variant = Some("baseline");
    }

    // A first frame also compiles shaders. The menu takes a frame for each card before it is whole.
    let warm_up_frames = if matches!(address, Address::Menu) { GAMES.len() } else { 1 };
    let mut screen = address.open_at_tick(args.tick)?;
    app.gfx.output = Some(picture.surface());
    for _ in 0..warm_up_frames {
        app.whole_frame(screen.as_mut(), 0.0)?;
    }
    let counts = app.whole_frame(screen.as_mut(), 0.0)?;

    // Only now have the level's models been read.
    storage::check_is_no_input(&args.output, &[])?;
    storage::write(&args.output, &picture.read().encode(&[])?)?;

    if args.json {
        say(serde_json::json!(counts));
    } else {
        let path = args.output.display();
        say(format_args!(
            "{path}: {} draw calls, {} triangles, {} bytes uploaded",
            counts.draw_calls, counts.triangles, counts.uploaded_bytes
        ));
    }
    Ok(())
}
