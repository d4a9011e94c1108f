//! The commands that `.cargo/config.toml` adds to cargo: `cargo new-game` and `cargo web`. They are
//! written in Rust so that they need no shell, and work the same on every system.

mod cargo;
mod files;
mod licences;
mod name;
mod new_game;
mod only;
mod serve;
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

fn main() -> ExitCode {
    match run(Tool::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(tool: Tool) -> Result<()> {
    // Every path in these tools starts from the repository's top folder.
    let tools_folder = env::var_os("CARGO_MANIFEST_DIR").context("run this through cargo")?;
    env::set_current_dir(Path::new(&tools_folder).join("../.."))?;

    match tool {
        Tool::NewGame(args) => new_game::run(&args),
        Tool::Web(args) => web::run(&args),
        Tool::Licences => {
            let metadata = cargo::Metadata::read()?;
            print!("{}", licences::text(&metadata)?);
            Ok(())
        }
    }
}
