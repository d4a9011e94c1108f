//! Tools for maintainers. Unlike the other commands, these may change.

use super::{Status, one_of, report, say};
use crate::app::Target;
use crate::app::bench::{self, survey};
use crate::kit::gfx::{Counts, Quality};
use crate::kit::{sim::Fault, window};

#[derive(clap::Subcommand)]
pub enum Tool {
    /// Print the most that any frame of each shipped level's replay draws, as a line of JSON
    Counts { levels: Vec<String> },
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
    let work = async move {
        match tool {
            Tool::Counts { levels } => levels.into_iter().try_for_each(counts),
            Tool::Profile { target, tick, quality } => profile(&target, tick, quality),
        }
    };
    window::open(bench::SIZE, work, |fault| report(fault, false));
    Ok(true)
}

fn counts(level: String) -> Result<(), Fault> {
    let frames = survey::every_frame(&level)?;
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
