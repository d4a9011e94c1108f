//! `trilumen solve`: lets a bot play a level.

use super::{Cli, Status, arguments::check_output, output::with_bar, replay::print};
use crate::app::table;
use crate::kit::game::Solved;
use crate::kit::sim::{Fault, Outcome};
use crate::kit::{platform::tell, storage};
use clap::{CommandFactory, error::ErrorKind};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    level: String,
    /// Write the replay here
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Which bot plays; `idle` only starts the level or its waves
    #[arg(long, value_name = "NAME")]
    bot: Option<String>,
    /// Such as difficulty=hard,seed=7
    #[arg(long, value_name = "KEY=VALUE", value_delimiter = ',', value_parser = pair)]
    setup: Vec<(String, String)>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &Args) -> Status {
    let (game, source) = table::find(&args.level)?;
    let bots = game.tools().bots();
    let usual = bots.first().ok_or_else(|| Fault::at(game.name(), "this game has no bot"))?;
    let wanted = args.bot.as_deref().unwrap_or(usual);
    let Some(bot) = bots.iter().position(|name| *name == wanted) else {
        let cause =
            format!("{} has no bot {wanted:?}; its bots are {}", game.name(), bots.join(", "));
        Cli::command().error(ErrorKind::InvalidValue, cause).exit();
    };
    if let Some(output) = &args.output {
        check_output(output, Some(&source), None)?;
    }

    let Solved { report, replay } =
        with_bar("searching", |progress| game.tools().solve(&source, bot, &args.setup, progress))?;
    if report.ticks == 0 {
        tell(format_args!(
            "note: the bot found no way to win within its limit, so it played nothing"
        ));
    } else if let Some(path) = &args.output {
        storage::write(path, replay.as_bytes())?;
    }
    print(&report, args.json);
    Ok(report.outcome == Outcome::Won)
}

/// Reads one `KEY=VALUE` of `--setup`.
fn pair(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("expected KEY=VALUE")?;
    Ok((key.trim().into(), value.trim().into()))
}
