//! Copies `scripts/starter/` into place under a new name, and lists it among the games.

use crate::checkout::{self, Files};
use crate::{name::Name, only};
use anyhow::{Context, Result, ensure};
use std::path::Path;
use toml_edit::{Array, DocumentMut, value};

const TABLE: &str = "src/app/table.rs";
const MODULES: &str = "src/games/mod.rs";

#[derive(clap::Args)]
pub struct Args {
    /// Such as space-cats
    name: String,
    /// Start from a lit figure with a planar shadow
    #[arg(long = "3d")]
    solid: bool,
    /// Delete Beams, Neon and Outpost, with their assets, tests and size gate, and rename the app
    #[arg(long)]
    only: bool,
}

/// Nothing is written or removed until all of it has been worked out.
pub fn run(args: &Args) -> Result<()> {
    let name = Name::parse(&args.name)?;
    let Name { id, module, .. } = &name;
    for folder in [format!("src/games/{module}"), format!("levels/{id}"), format!("assets/{id}")] {
        ensure!(!Path::new(&folder).exists(), "{folder} is there already; choose another name");
    }
    let mut files = starter("both", &name)?;
    files.extend(starter(if args.solid { "3d" } else { "2d" }, &name)?);
    let mut manifest: DocumentMut = checkout::text("Cargo.toml")?.parse().context("Cargo.toml")?;
    let (mut table, mut modules) = (checkout::text(TABLE)?, checkout::text(MODULES)?);

    manifest["features"][id] = value(Array::new());
    let default = manifest["features"]["default"].as_array_mut();
    default.context("Cargo.toml has no default features")?.push(id);
    let end =
        table.find("pub const GAMES").and_then(|start| Some(start + table[start..].find("];")?));
    let line = format!("    #[cfg(feature = {id:?})]\n    &crate::games::{module}::Jam,\n");
    table.insert_str(end.with_context(|| format!("{TABLE} has no table of games"))?, &line);
    // In order, as rustfmt keeps them.
    let line = format!("pub mod {module};\n");
    let is_before = |other: &&str| !other.starts_with("pub mod") || **other < *line;
    modules
        .insert_str(modules.split_inclusive('\n').take_while(is_before).map(str::len).sum(), &line);

    if args.only {
        only::unlist(&mut manifest, [&mut table, &mut modules]);
        files.extend(starter("only", &name)?.into_iter().chain([only::library()?]));
        only::remove_games()?;
    }
    let lists = [("Cargo.toml", manifest.to_string()), (TABLE, table), (MODULES, modules)];
    files.extend(lists.map(|(path, text)| (path.into(), text.into())));
    checkout::write(&files)?;
    println!(
        "Made src/games/{module}/, levels/{id}/ and assets/{id}/. Next:\n\n  \
         cargo run -- play {id}/first\n\ndocs/forking.md has the rest."
    );
    Ok(())
}

/// The files of one part of the starter, which is laid out as the repository is.
fn starter(part: &str, name: &Name) -> Result<Files> {
    let (folder, mut files) = (Path::new("scripts/starter").join(part), Files::new());
    for entry in walkdir::WalkDir::new(&folder) {
        let path = entry?.into_path();
        let bytes = match path.extension().and_then(|kind| kind.to_str()) {
            Some("rs" | "json" | "md") => name.fill(&checkout::text(&path)?).into(),
            Some(_) => checkout::bytes(&path)?,
            None => continue,
        };
        let place = path.strip_prefix(&folder)?.to_string_lossy().replace('\\', "/");
        files.push((name.fill(&place).into(), bytes));
    }
    Ok(files)
}
