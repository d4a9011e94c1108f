//! `trilumen edit`: opens a level in its editor.

use super::{Status, arguments::size};
use crate::app::{self, Address, WINDOW_SIZE};
use glam::UVec2;

#[derive(clap::Args)]
pub struct Args {
    /// A level to begin from, or a game's name for a blank one
    level: String,
    /// The window's size [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<UVec2>,
}

pub fn run(args: &Args) -> Status {
    let address = Address::parse_edit(&args.level)?;
    app::play(address, args.size.unwrap_or(WINDOW_SIZE), None, None);
    Ok(true)
}
