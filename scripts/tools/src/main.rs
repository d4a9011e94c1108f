//! The commands that `.cargo/config.toml` adds to cargo. They are Rust so that they need no shell.

mod checkout;
mod name;
mod new_game;
mod only;
mod web;

use anyhow::{Context, Result};
use clap::Parser;
use std::{env, path::Path, process::ExitCode};

#[derive(Parser)]
#[command(bin_name = "cargo")]
enum Tool {
    /// Add a small, whole game to start from
    NewGame(new_game::Args),
    /// Make dist/web/, a static site, and dist/trilumen-web.zip, which itch.io accepts
    Web(web::Args),
    /// Print the licences that go with any package of the app
    Licences,
}

fn run(tool: Tool) -> Result<()> {
    let here = env::var_os("CARGO_MANIFEST_DIR").context("run this through cargo")?;
    env::set_current_dir(Path::new(&here).join("../.."))?;
    match tool {
        Tool::NewGame(args) => new_game::run(&args),
        Tool::Web(args) => web::run(&args),
        Tool::Licences => checkout::Packages::find()?.licences().map(|text| print!("{text}")),
    }
}

fn main() -> ExitCode {
    let failure = run(Tool::parse()).inspect_err(|error| eprintln!("error: {error:#}"));
    ExitCode::from(u8::from(failure.is_err()))
}
