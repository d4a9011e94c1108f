use super::{Status, check_output, one_of, read_settings, report, say, size};
use crate::app::{self, Target, table::GAMES};
use crate::kit::gfx::{Quality, Switch, Switches};
use crate::kit::sim::{Fault, MAX_TICKS};
use crate::kit::storage::{self, Settings};
use crate::kit::window;
use glam::UVec2;
use std::path::PathBuf;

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
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = one_of(&Switch::NAMED))]
    off: Vec<Switch>,
    /// One of a game's hidden buffers to show, as its X-ray panel names it
    #[arg(long, value_name = "BUFFER", value_parser = buffer)]
    show: Option<&'static str>,
    /// The scene's resolution, as in the settings
    #[arg(long, default_value = "high", value_parser = one_of(&Quality::NAMED))]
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

fn buffer(name: &str) -> Result<&'static str, String> {
    let all: Vec<&str> = GAMES.iter().flat_map(|game| game.card().buffers).map(|it| it.0).collect();
    all.iter()
        .copied()
        .find(|known| *known == name)
        .ok_or(format!("expected one of {}", all.join(", ")))
}

pub fn run(args: Args) -> Status {
    let target = Target::parse(&args.target)?;
    check_output(&args.output, &args.target)?;
    let (json, mut settings) = (args.json, read_settings(args.settings.as_deref())?);
    settings.quality = args.quality;
    // The picture has a target of its own, so the window can be tiny.
    window::open(UVec2::splat(64), async move { shoot(target, &args, settings) }, move |fault| {
        report(fault, json)
    });
    Ok(true)
}

fn shoot(target: Target, args: &Args, settings: Settings) -> Result<(), Fault> {
    let switches =
        Switches { baseline: args.baseline, buffer: args.show, ..Switches::without(&args.off) };
    let (picture, counts) = app::shoot(target, args.tick, args.size, switches, settings)?;
    storage::write(&args.output, &picture.encode(&[])?)?;
    if args.json {
        say(serde_json::json!(counts));
    } else {
        let path = args.output.display();
        say(format_args!(
            "{path}: {} draw calls, {} triangles",
            counts.draw_calls, counts.triangles
        ));
    }
    Ok(())
}
