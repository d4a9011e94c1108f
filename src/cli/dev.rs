//! Tools for maintainers. Unlike the other commands, these may change.

use super::{Status, one_of, read_settings, report, say, size};
use crate::app::bench::{self, survey};
use crate::app::{Target, table, trials};
use crate::kit::gfx::{Counts, Quality};
use crate::kit::{audio::SoundsFile, ui::icons::IconsFile};
use crate::kit::{game::Schema, identity::Identity, platform, sim::Fault, storage, window};
use glam::UVec2;
use std::io::Write;
use std::path::{Path, PathBuf};

/// The frames of a longer replay are sampled.
const MOST_FRAMES: u32 = 1800;

#[derive(clap::Subcommand)]
pub enum Tool {
    /// Print a game's balance tables, or only the parts named. Fails if a claim about them does
    Balance { game: String, only: Vec<String> },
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
        #[arg(long, default_value = "high", value_parser = one_of(&Quality::NAMED))]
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

pub fn run(tool: Tool) -> Status {
    match tool {
        Tool::Balance { game, only } => balance(&game, &only),
        Tool::Counts { levels } => in_window(|| levels.into_iter().try_for_each(counts)),
        Tool::Film(args) => in_window(move || film(&args)),
        Tool::Layout { targets, sizes } => in_window(move || {
            targets
                .iter()
                .try_for_each(|it| trials::layouts(it, &sizes).map(|all| all.iter().for_each(say)))
        }),
        Tool::Stress { targets, minutes, seed } => {
            let home = platform::option("home")
                .ok_or(Fault::new("set TRILUMEN_HOME to an empty folder"))?;
            let stress =
                move || trials::stress(&targets, 60.0 * f64::from(minutes), seed, home.as_ref());
            in_window(move || stress().map(|tally| say(serde_json::json!(tally))))
        }
        Tool::Schemas { folder } => schemas(&folder),
        Tool::Profile { target, tick, quality } => {
            in_window(move || profile(&target, tick, quality))
        }
    }
}

fn in_window(work: impl FnOnce() -> Result<(), Fault> + 'static) -> Status {
    window::open(bench::SIZE, async move { work() }, |fault| report(fault, false));
    Ok(true)
}

fn film(args: &FilmArgs) -> Result<(), Fault> {
    let mut settings = read_settings(args.settings.as_deref())?;
    settings.speed.0 *= args.speed;
    let (frames, FilmArgs { targets, rate, size, .. }) =
        (u32::from(args.seconds) * args.rate, args);
    let film = trials::Film { targets, frames, rate: *rate, size: *size, settings };
    let sound = trials::film(film, |frame| std::io::stdout().write_all(frame).map_err(Fault::new))?;
    std::io::stdout().flush().map_err(Fault::new)?;
    args.sound.iter().try_for_each(|path| storage::write(path, &sound))
}

fn balance(game: &str, only: &[String]) -> Status {
    let tables =
        table::named(game).ok_or_else(|| Fault::at(game, "no such game"))?.balance(only)?;
    say(tables.text.trim_end());
    Ok(tables.failures == 0)
}

fn schemas(folder: &Path) -> Status {
    let app = [
        ("app".into(), Schema::of::<Identity>("").1),
        ("icons".into(), Schema::of::<IconsFile>("").1),
        ("sounds".into(), Schema::of::<SoundsFile>("").1),
    ];
    let games = table::GAMES.iter().flat_map(|game| {
        game.schemas().iter().map(|schema| (format!("{}-{}", game.name(), schema.0), schema.1))
    });
    for (name, schema) in games.chain(app) {
        let text = format!("{:#}\n", schema());
        storage::replace(&folder.join(format!("{name}.json")), text.as_bytes())?;
    }
    Ok(true)
}

fn counts(level: String) -> Result<(), Fault> {
    let frames: Vec<Counts> =
        survey::frames(&level, MOST_FRAMES)?.into_iter().map(|it| it.1).collect();
    let mut line = serde_json::json!(frames.iter().copied().fold(Counts::default(), Counts::max));
    (line["level"], line["frames"]) = (level.into(), frames.len().into());
    line["compiled_late"] = frames[1..].iter().map(|frame| frame.compiled).sum::<u32>().into();
    say(line);
    Ok(())
}

fn profile(target: &str, tick: u32, quality: Quality) -> Result<(), Fault> {
    let calls = survey::profile(Target::parse(target)?, tick, quality)?;
    let whole =
        ("in all", calls.iter().map(|call| call.1).sum(), calls.iter().map(|call| call.2).sum());
    for (shader, triangles, ms) in calls.into_iter().chain([whole]) {
        say(format_args!("{shader:<22} {triangles:>6} triangles {ms:>6.2} ms"));
    }
    Ok(())
}
