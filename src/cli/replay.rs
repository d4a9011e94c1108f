//! `trilumen replay`: runs a replay to its end, with no window.

use super::{Status, output::say};
use crate::app::table;
use crate::kit::{game::Report, platform::tell};

#[derive(clap::Args)]
pub struct Args {
    /// A file, a code or a link
    file: String,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &Args) -> Status {
    let (game, source) = table::find(&args.file)?;
    let report = game.tools().replay(&source)?;
    let file = source.origin.place();
    if report.rules_changed == Some(true) {
        tell(format_args!("note: {file}: its level or tuning has changed since it was made"));
    }
    if report.as_recorded == Some(false) {
        tell(format_args!("note: {file}: it ends differently now than when it was recorded"));
    }
    print(&report, args.json);
    Ok(true)
}

pub fn print(report: &Report, json: bool) {
    if json {
        say(serde_json::json!(report));
        return;
    }
    let Report { outcome, ticks, hash, score, .. } = report;
    let score = score.map_or(String::new(), |score| format!(", score {score}"));
    say(format_args!("{} after {ticks} ticks{score}, hash {hash}", outcome.name()));
}
