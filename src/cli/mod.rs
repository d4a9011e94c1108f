//! The command line, with one file or folder for each command. It is built only for the desktop.
//!
//! Scripts depend on these spellings, and on the exit status: 0 for success, 1 for bad input or a
//! level that `solve` did not win, and 2 for wrong usage.

mod arguments;
mod bake;
mod bench;
mod check;
mod check_files;
mod dev;
mod edit;
mod list;
mod output;
mod play;
mod replay;
mod share;
mod shot;
mod solve;
mod trials;

use crate::kit::sim::Fault;
use clap::{Parser, Subcommand};
use std::process::ExitCode;

/// Plays, checks, solves and pictures levels. With no command, opens the menu.
#[derive(Parser)]
#[command(
    version,
    after_help = "\
A LEVEL is an id from `list`, a file, a share code or link, or `own/NUMBER`.
A TARGET is a LEVEL, a replay file, a .glb or .gltf model, `menu`, `menu/GAME`, `ending/GAME`,
`settings`, `controls/GAME`, `pause/LEVEL` or `xray/LEVEL`. Where the app has them, it may also be
`tonight`, `edit/LEVEL`, `own`, `lab`, `lab/PAGE` or `lab/PAGE/STEP`."
)]
struct Cli {
    #[command(subcommand)]
    verb: Option<Verb>,
}

#[derive(Subcommand)]
enum Verb {
    /// Open a level, a replay, a model or a screen in a window
    Play(play::Args),
    /// Print the id of each level, in play order
    List,
    /// Validate levels, models, pictures and sounds
    Check(check::Args),
    /// Let a bot play a level
    Solve(solve::Args),
    /// Run a replay to its end, with no window
    Replay(replay::Args),
    /// Print the code of a level, or of a replay as a challenge
    Share(share::Args),
    /// Save one frame as a PNG
    Shot(shot::Args),
    /// Measure what frames cost, as ratios within one run
    Bench(bench::Args),
    /// Ray-trace the lightmap and probes of a level, if its game has them
    Bake(bake::Args),
    /// Open a level in its game's editor, if it has one
    Edit(edit::Args),
    /// Tools for maintainers, which may change
    #[command(subcommand)]
    Dev(dev::DevCommand),
}

/// Whether a command succeeded, or the fault that stopped it.
type Status = Result<bool, Fault>;

impl Verb {
    /// With `--json`, a fault is printed as JSON too.
    fn wants_json(&self) -> bool {
        match self {
            Self::Check(args) => args.json,
            Self::Solve(args) => args.json,
            Self::Replay(args) => args.json,
            Self::Shot(args) => args.json,
            Self::Bench(args) => args.json,
            _ => false,
        }
    }

    fn run(self) -> Status {
        match self {
            Self::Play(args) => play::run(args),
            Self::List => list::run(),
            Self::Check(args) => check::run(&args),
            Self::Solve(args) => solve::run(&args),
            Self::Replay(args) => replay::run(&args),
            Self::Share(args) => share::run(&args),
            Self::Shot(args) => shot::run(args),
            Self::Bench(args) => bench::run(args),
            Self::Bake(args) => bake::run(&args),
            Self::Edit(args) => edit::run(&args),
            Self::Dev(tool) => dev::run(tool),
        }
    }
}

pub fn run() -> ExitCode {
    let verb = Cli::parse().verb;
    let wants_json = verb.as_ref().is_some_and(Verb::wants_json);
    let status = match verb {
        Some(verb) => verb.run(),
        None => play::menu(),
    };
    match status {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(fault) => {
            output::report(&fault, wants_json);
            ExitCode::FAILURE
        }
    }
}
