//! `trilumen bake`: has a level's game work out its lighting ahead of time.

use super::Status;
use super::output::{say, with_bar};
use crate::app::table;
use crate::kit::{game::Call, sim::Fault};

#[derive(clap::Args)]
pub struct Args {
    level: String,
}

pub fn run(args: &Args) -> Status {
    let (game, source) = table::find(&args.level)?;
    let Some(bake) = game.tools().command("bake") else {
        game.tools().check(&source)?;
        let cause = format!("{} has no lighting to bake", game.card().title);
        return Err(source.blame(Fault::new(cause)));
    };
    let printout = with_bar("baking", |progress| {
        (bake.run)(Call { level: Some(&source), words: &[], progress })
    })?;
    say(printout.text);
    Ok(printout.succeeded)
}
