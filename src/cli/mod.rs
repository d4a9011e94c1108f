//! The command line. Scripts depend on these spellings, and on the exit status: 0 for success,
//! 1 for bad input or a level that `solve` did not win, 2 for wrong usage.

mod bake;
mod bench;
mod check;
mod dev;
mod edit;
mod list;
mod play;
mod replay;
mod shot;
mod solve;

use crate::kit::sim::{Fault, json};
use crate::kit::storage::{self, Settings};
use crate::kit::{game::Progress, gfx::MAX_SIDE, platform};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use glam::UVec2;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{ErrorKind, Write};
use std::{fmt::Display, path::Path, process::ExitCode};

/// Three small games about light. With no command, opens the menu.
#[derive(Parser)]
#[command(
    version,
    after_help = "\
A LEVEL is an id from `list`, a file, a share code or link, or `own/NUMBER`.
A TARGET is a LEVEL, a replay file, `menu`, `menu/GAME`, `ending/GAME`, `settings`, `controls/GAME`,
`pause/LEVEL`, `xray/LEVEL`, `edit/LEVEL`, `own`, `lab`, `lab/PAGE` or `lab/PAGE/STEP`."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open a level, a replay or a screen in a window
    Play(play::Args),
    /// Print the id of each level, in play order
    List,
    /// Validate levels
    Check(check::Args),
    /// Let a bot play a level
    Solve(solve::Args),
    /// Run a replay to its end, with no window
    Replay(replay::Args),
    /// Save one frame as a PNG
    Shot(shot::Args),
    /// Measure what frames cost, as ratios within one run
    Bench(bench::Args),
    /// Ray-trace the lightmap and probes of a level's arena
    Bake(bake::Args),
    /// Open a level in its editor
    Edit(edit::Args),
    /// Tools for maintainers, which may change
    #[command(subcommand)]
    Dev(dev::Tool),
}

/// Whether the command succeeded, or the fault that stopped it.
type Status = Result<bool, Fault>;

pub fn run() -> ExitCode {
    let (json, status) = match Cli::parse().command {
        None => (false, play::menu()),
        Some(Command::Play(args)) => (false, play::run(args)),
        Some(Command::Edit(args)) => (false, edit::run(&args)),
        Some(Command::List) => (false, list::run()),
        Some(Command::Check(args)) => (args.json, check::run(&args)),
        Some(Command::Solve(args)) => (args.json, solve::run(&args)),
        Some(Command::Replay(args)) => (args.json, replay::run(&args)),
        Some(Command::Shot(args)) => (args.json, shot::run(args)),
        Some(Command::Bench(args)) => (args.json, bench::run(args)),
        Some(Command::Dev(tool)) => (false, dev::run(tool)),
        Some(Command::Bake(args)) => (false, bake::run(&args)),
    };
    if let Err(fault) = &status {
        report(fault, json);
    }
    ExitCode::from(u8::from(status != Ok(true)))
}

fn report(fault: &Fault, json: bool) {
    platform::fail(fault);
    if json {
        say(serde_json::json!({ "error": fault.to_string() }));
    }
}

/// A reader that has gone, as `head` does, is no failure. Any other lost output is.
fn say(line: impl Display) {
    let lost = writeln!(std::io::stdout(), "{line}")
        .err()
        .filter(|error| error.kind() != ErrorKind::BrokenPipe);
    if let Some(error) = lost {
        report(&Fault::at("standard output", error), false);
        std::process::exit(1);
    }
}

/// Refuses, before any work is done, an output that would destroy the input or has no folder.
fn check_output(output: &Path, input: &str) -> Result<(), Fault> {
    if output
        .canonicalize()
        .is_ok_and(|output| Path::new(input).canonicalize().is_ok_and(|input| input == output))
    {
        return Err(Fault::at(output.display(), "this is the input too, and would be overwritten"));
    }
    let folder = output.parent().filter(|folder| !folder.as_os_str().is_empty());
    if output.is_dir() || folder.is_some_and(|folder| !folder.is_dir()) {
        return Err(Fault::at(output.display(), "expected a file's name, in a folder that exists"));
    }
    Ok(())
}

fn read_settings(file: Option<&Path>) -> Result<Settings, Fault> {
    let Some(file) = file else { return Ok(Settings::default()) };
    let read = storage::read(file).map_err(Fault::new).and_then(|bytes| json::parse(&bytes));
    read.map_err(|fault| fault.within(file.display()))
}

/// Shows how far some work has got, on a terminal.
fn with_bar<T>(doing: &'static str, work: impl FnOnce(Progress) -> T) -> T {
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {percent}%").expect("a valid template");
    let bar = ProgressBar::new(1000).with_style(style).with_message(doing);
    let result = work(&|done| bar.set_position((done * 1000.0) as u64));
    bar.finish_and_clear();
    result
}

fn one_of<T: Copy + Send + Sync>(named: &'static [(&str, T)]) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(named.iter().map(|(name, _)| *name)).try_map(|given| {
        named.iter().find(|(name, _)| *name == given).map(|(_, value)| *value).ok_or("unknown")
    })
}

fn size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(x, y)| Some(UVec2::new(side(x)?, side(y)?)));
    size.ok_or_else(|| format!("expected WIDTHxHEIGHT, such as 960x540, each from 1 to {MAX_SIDE}"))
}
