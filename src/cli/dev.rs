//! Tools for maintainers. Unlike the other commands, these may change.

use super::{Status, one_of, report, say};
use crate::app::bench::{self, survey};
use crate::app::{Target, table};
use crate::kit::gfx::{Counts, Quality};
use crate::kit::{game::Schema, identity::Identity, sim::Fault, storage, window};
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
    /// Time each draw call of one frame
    Profile {
        target: String,
        #[arg(long, default_value_t = 0)]
        tick: u32,
        #[arg(long, default_value = "high", value_parser = one_of(&Quality::NAMED))]
        quality: Quality,
    },
}

pub fn run(tool: Tool) -> Status {
    match tool {
        Tool::Balance { game, only } => balance(&game, &only),
        Tool::Counts { levels } => in_window(|| levels.into_iter().try_for_each(counts)),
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

fn balance(game: &str, only: &[String]) -> Status {
    let tables =
        table::named(game).ok_or_else(|| Fault::at(game, "no such game"))?.balance(only)?;
    say(tables.text.trim_end());
    Ok(tables.failures == 0)
}

fn schemas(folder: &Path) -> Status {
    let app = [("app".into(), Schema::of::<Identity>("").1)];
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
