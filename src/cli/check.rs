//! `trilumen check`: finds what is wrong with levels, and with models, pictures and sounds.

use super::Status;
use super::check_files::{self, Checked};
use super::output::{report, say};
use crate::app::table;
use crate::kit::sim::{Fault, excerpt, one_line};
use crate::lab::PAGES;
use serde_json::{Map, Value, json};

#[derive(clap::Args)]
pub struct Args {
    /// A level, or the file of a model, a picture or a sound
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<String>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &Args) -> Status {
    let mut results = Vec::new();
    let mut all_good = true;
    for level in &args.levels {
        match check(level) {
            Ok(Checked { mut facts, summary, details }) => {
                if !args.json {
                    say(format_args!("ok: {} ({summary})", one_line(level)));
                    for line in details {
                        say(format_args!("  {}", one_line(line)));
                    }
                }
                facts.insert("ok".into(), true.into());
                results.push(Value::Object(facts));
            }
            Err(fault) => {
                report(&fault, false);
                results.push(json!({ "ok": false, "error": fault.to_string() }));
                all_good = false;
            }
        }
    }
    if args.json {
        say(json!({ "levels": results }));
    }
    Ok(all_good)
}

fn check(name: &str) -> Result<Checked, Fault> {
    if let Some(checked) = check_files::check(name) {
        return checked;
    }
    let facts = check_level(name)?;
    let summary = excerpt(&facts["name"].to_string());
    Ok(Checked { facts, summary, details: Vec::new() })
}

/// Returns a good level's name, and whatever else its game has to say of it.
fn check_level(level: &str) -> Result<Map<String, Value>, Fault> {
    // The Lab's pages pass too, so that all that `list` prints can be checked.
    if let Some(page) = PAGES.iter().find(|page| level.strip_prefix("lab/") == Some(page.name)) {
        return Ok(Map::from_iter([("name".into(), page.words()?.title.into())]));
    }
    let (game, source) = table::find(level)?;
    let mut facts = game.tools().check(&source)?;
    facts.insert("name".into(), source.name().into());
    Ok(facts)
}
