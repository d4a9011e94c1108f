//! `trilumen dev`: tools for maintainers. Unlike the other commands, these may change.

use super::arguments::{check_output, one_of, read_settings, size};
use super::output::{report, say, with_bar};
use super::trials::{self, survey, survey::CallCost};
use super::{Status, bench, shot};
use crate::app::{Address, table};
use crate::kit::game::{Call, Schema};
use crate::kit::gfx::{Counts, Quality};
use crate::kit::storage::{self, Percent};
use crate::kit::{audio::SoundsFile, ui::icons::IconsFile};
use crate::kit::{identity::Identity, platform, sim::Fault, window};
use glam::UVec2;
use serde_json::json;
use std::io::Write;
use std::path::{Path, PathBuf};

/// The frames of a longer replay are sampled.
const MOST_FRAMES: u32 = 1800;
/// A level's first frames send all that is sent only once, and fill the meshes that take turns.
const LOADING_FRAMES: usize = 3;

#[derive(clap::Subcommand)]
pub enum DevCommand {
    /// Print a game's balance tables, or only the parts named. Fails if a claim about them does
    Balance { game: String, only: Vec<String> },
    /// Run one of a game's own commands
    Run { game: String, command: String, words: Vec<String> },
    /// Print the most that the frames of each shipped level's replay draw, as a line of JSON
    Counts { levels: Vec<String> },
    /// Write the JSON Schema of each kind of file
    Schemas {
        #[arg(default_value = "schemas")]
        folder: PathBuf,
    },
    /// Record screens' frames and sound. Here a TARGET with @TICK after it is as `shot` has it
    Film(FilmArgs),
    /// Print where screens put their words and buttons, for each text size and device, as lines of JSON
    Layout {
        targets: Vec<String>,
        #[arg(long, value_delimiter = ',', default_value = "640x360", value_parser = size)]
        sizes: Vec<UVec2>,
        /// Press H this many times first
        #[arg(long, default_value_t = 0)]
        hints: u8,
    },
    /// Give screens random input, and fail if one is stuck. It saves, so it needs TRILUMEN_HOME
    Stress {
        #[arg(required = true)]
        targets: Vec<String>,
        /// Of game time, on them all together
        #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
        minutes: u32,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Time each draw call of one frame
    Profile {
        target: String,
        #[arg(long, default_value_t = 0)]
        tick: u32,
        #[arg(long, default_value = "high", value_parser = one_of(Quality::NAMED))]
        quality: Quality,
    },
}

#[derive(clap::Args)]
pub struct FilmArgs {
    /// Each until it is won
    #[arg(required = true)]
    targets: Vec<String>,
    #[arg(long, default_value_t = 60)]
    seconds: u16,
    /// Frames a second
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(10..=240))]
    rate: u32,
    /// So many times real time
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=8))]
    speed: u16,
    /// Write frames of this size to standard output, as bare RGB
    #[arg(long, value_parser = size)]
    size: Option<UVec2>,
    #[arg(long, value_name = "FILE.wav")]
    sound: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
}

pub fn run(tool: DevCommand) -> Status {
    match tool {
        DevCommand::Balance { game, only } => games_command(&game, "balance", &only),
        DevCommand::Run { game, command, words } => games_command(&game, &command, &words),
        DevCommand::Schemas { folder } => schemas(&folder),
        DevCommand::Counts { levels } => in_window(bench::SIZE, move || counts(&levels)),
        DevCommand::Film(args) => {
            let size = args.size.map_or(bench::SIZE, shot::window_for);
            in_window(size, move || film(&args))
        }
        DevCommand::Layout { targets, sizes, hints } => {
            in_window(bench::SIZE, move || layouts(&targets, &sizes, hints))
        }
        DevCommand::Stress { targets, minutes, seed } => stress(targets, minutes, seed),
        DevCommand::Profile { target, tick, quality } => {
            in_window(bench::SIZE, move || profile(&target, tick, quality))
        }
    }
}

/// Opens a window for work that needs a GL context.
fn in_window(size: UVec2, work: impl FnOnce() -> Result<(), Fault> + 'static) -> Status {
    window::open(size, async move { work() }, |fault| report(fault, false));
    Ok(true)
}

fn games_command(game_name: &str, name: &str, words: &[String]) -> Status {
    let game = table::named(game_name).ok_or_else(|| Fault::at(game_name, "no such game"))?;
    let Some(command) = game.tools().command(name) else {
        return Err(Fault::new(format!("{} has no {name} command", game.card().title)));
    };
    let printout =
        with_bar("working", |progress| (command.run)(Call { level: None, words, progress }))?;
    say(printout.text);
    Ok(printout.succeeded)
}

fn schemas(folder: &Path) -> Status {
    for game in table::GAMES {
        for schema in game.tools().schemas() {
            write_schema(folder, &format!("{}-{}", game.name(), schema.name), schema)?;
        }
    }
    let shared = [
        Schema::of::<Identity>("app"),
        Schema::of::<IconsFile>("icons"),
        Schema::of::<SoundsFile>("sounds"),
    ];
    for schema in shared {
        write_schema(folder, schema.name, &schema)?;
    }
    Ok(true)
}

fn write_schema(folder: &Path, name: &str, schema: &Schema) -> Result<(), Fault> {
    let text = format!("{:#}\n", (schema.describe)());
    storage::replace(&folder.join(format!("{name}.json")), text.as_bytes())
}

fn counts(levels: &[String]) -> Result<(), Fault> {
    for level in levels {
        let frames = survey::frames(level, MOST_FRAMES)?;
        let most = frames.iter().map(|frame| frame.counts).fold(Counts::default(), Counts::max);
        let compiled_late: u32 = frames.iter().skip(1).map(|frame| frame.counts.compiled).sum();

        let played = frames.get(LOADING_FRAMES..).unwrap_or_default();
        let mut uploads: Vec<u64> =
            played.iter().map(|frame| frame.counts.uploaded_bytes).collect();
        uploads.sort();
        let busiest = played.iter().max_by_key(|frame| frame.counts.uploaded_bytes);
        let most_calls = played.iter().max_by_key(|frame| frame.counts.draw_calls);

        say(json!({
            "level": level,
            "frames": frames.len(),
            "draw_calls": most.draw_calls,
            "triangles": most.triangles,
            "draw_calls_at": most_calls.map(|frame| frame.tick),
            "uploaded_bytes": uploads.last(),
            "uploaded_bytes_at": busiest.map(|frame| frame.tick),
            "median_uploaded_bytes": uploads.get(uploads.len() / 2),
            "compiled_late": compiled_late,
            "overwritten": most.overwritten,
        }));
    }
    Ok(())
}

fn film(args: &FilmArgs) -> Result<(), Fault> {
    let mut settings = read_settings(args.settings.as_deref())?;
    let Percent(speed) = settings.speed;
    settings.speed = Percent(speed * args.speed);
    let film = trials::Film {
        targets: &args.targets,
        frames: u32::from(args.seconds) * args.rate,
        rate: args.rate,
        size: args.size,
        settings,
    };

    let mut stdout = std::io::stdout();
    let sound = trials::film(film, |frame| stdout.write_all(frame).map_err(Fault::new))?;
    stdout.flush().map_err(Fault::new)?;
    if let Some(path) = &args.sound {
        check_output(path, None, args.settings.as_deref())?;
        storage::write(path, &sound)?;
    }
    Ok(())
}

fn layouts(targets: &[String], sizes: &[UVec2], hints: u8) -> Result<(), Fault> {
    for target in targets {
        for layout in trials::layouts(target, sizes, hints)? {
            say(layout);
        }
    }
    Ok(())
}

fn stress(targets: Vec<String>, minutes: u32, seed: u64) -> Status {
    let home =
        platform::option("home").ok_or(Fault::new("set TRILUMEN_HOME to an empty folder"))?;
    in_window(bench::SIZE, move || {
        let tally = trials::stress(&targets, 60.0 * f64::from(minutes), seed, home.as_ref())?;
        say(json!(tally));
        Ok(())
    })
}

fn profile(target: &str, tick: u32, quality: Quality) -> Result<(), Fault> {
    let mut calls = survey::profile(Address::parse(target)?, tick, quality)?;
    calls.push(CallCost {
        shader: "in all",
        triangles: calls.iter().map(|call| call.triangles).sum(),
        ms: calls.iter().map(|call| call.ms).sum(),
    });
    for CallCost { shader, triangles, ms } in calls {
        say(format_args!("{shader:<22} {triangles:>6} triangles {ms:>6.2} ms"));
    }
    Ok(())
}
