use super::{Status, say};
use crate::app::table;
use crate::kit::{game::Report, platform::tell};

#[derive(clap::Args)]
pub struct Args {
    file: String,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &Args) -> Status {
    let (game, source) = table::find(&args.file)?;
    let report = game.replay(&source)?;
    if report.as_recorded == Some(false) {
        tell(format_args!(
            "note: {}: it ends differently now than when it was recorded",
            source.origin
        ));
    }
    print(&report, args.json);
    Ok(true)
}

pub fn print(report: &Report, json: bool) {
    if json {
        say(serde_json::json!(report));
    } else {
        let score = report.score.map_or(String::new(), |score| format!(", score {score}"));
        say(format_args!(
            "{} after {} ticks{score}, hash {}",
            report.outcome.name(),
            report.ticks,
            report.hash
        ));
    }
}
