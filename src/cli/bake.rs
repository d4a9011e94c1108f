use super::{Status, say};
use crate::app::table;
use indicatif::{ProgressBar, ProgressStyle};

const STEPS: u64 = 1000;

#[derive(clap::Args)]
pub struct Args {
    level: String,
}

pub fn run(args: &Args) -> Status {
    let (game, source) = table::find(&args.level)?;
    let style =
        ProgressStyle::with_template("baking {wide_bar} {percent}%").expect("a valid template");
    let bar = ProgressBar::new(STEPS).with_style(style);
    let written = game.bake(&source, &|done| bar.set_position((done * STEPS as f32) as u64));
    bar.finish_and_clear();
    say(format_args!("wrote {}", written?.display()));
    Ok(true)
}
