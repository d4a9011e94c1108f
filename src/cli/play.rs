use super::{Status, check_output, size};
use crate::app::{self, Target, WINDOW_SIZE};
use glam::UVec2;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    target: String,
    /// The window's size [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<UVec2>,
    /// Write the replay here when an attempt ends or the window closes
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub fn menu() -> Status {
    app::play(Target::Menu, WINDOW_SIZE, None, None);
    Ok(true)
}

pub fn run(args: Args) -> Status {
    let target = Target::parse(&args.target)?;
    args.record.iter().try_for_each(|path| check_output(path, &args.target))?;
    app::play(target, args.size.unwrap_or(WINDOW_SIZE), args.record, None);
    Ok(true)
}
