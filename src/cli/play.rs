//! `trilumen play`: opens a level, a replay, a model or a screen in a window.

use super::Status;
use super::arguments::{check_output, size};
use crate::app::{self, Address, WINDOW_SIZE};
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
    app::play(Address::Menu, WINDOW_SIZE, None, None);
    Ok(true)
}

pub fn run(args: Args) -> Status {
    let address = Address::parse(&args.target)?;
    if let Some(record) = &args.record {
        check_output(record, address.source(), None)?;
    }
    app::play(address, args.size.unwrap_or(WINDOW_SIZE), args.record, None);
    Ok(true)
}
