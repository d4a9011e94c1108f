use super::{Status, say, with_bar};
use crate::app::table;

#[derive(clap::Args)]
pub struct Args {
    level: String,
}

pub fn run(args: &Args) -> Status {
    let (game, source) = table::find(&args.level)?;
    let written = with_bar("baking", |progress| game.bake(&source, progress));
    say(format_args!("wrote {}", written?.display()));
    Ok(true)
}
