use super::{Status, report, say};
use crate::app::table;
use crate::kit::sim::Fault;
use crate::lab::PAGES;
use serde_json::{Map, Value, json};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<String>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &Args) -> Status {
    let mut levels = Vec::new();
    for level in &args.levels {
        levels.push(match check(level) {
            Ok(facts) => {
                if !args.json {
                    say(format_args!("ok: {level} ({})", facts["name"]));
                }
                Value::Object(facts)
            }
            Err(fault) => {
                report(&fault, false);
                json!({ "ok": false, "error": fault.to_string() })
            }
        });
    }
    if args.json {
        say(json!({ "levels": levels }));
    }
    Ok(levels.iter().all(|level| level["ok"] == true))
}

fn check(level: &str) -> Result<Map<String, Value>, Fault> {
    // So that all that `list` prints can be checked.
    if let Some(page) = PAGES.iter().find(|page| level.strip_prefix("lab/") == Some(page.name)) {
        return Ok(Map::from_iter([
            ("ok".into(), true.into()),
            ("name".into(), page.title.into()),
        ]));
    }
    let (game, source) = table::find(level)?;
    let mut facts = game.check(&source)?;
    facts.extend([("ok".into(), true.into()), ("name".into(), source.name().into())]);
    Ok(facts)
}
