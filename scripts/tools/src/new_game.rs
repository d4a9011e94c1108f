//! `cargo new-game` copies the starter in `scripts/starter/` into place under a new name, and adds
//! it to the three files that list the games.

use crate::files::{self, NewFile};
use crate::{name::Name, only};
use anyhow::{Context, Result, ensure};
use std::path::Path;
use toml_edit::{Array, DocumentMut};
use walkdir::WalkDir;

const MANIFEST_PATH: &str = "Cargo.toml";
const TABLE_PATH: &str = "src/app/table.rs";
const MODULES_PATH: &str = "src/games/mod.rs";

#[derive(clap::Args)]
pub struct Args {
    /// Such as space-cats
    name: String,
    /// Start from a lit figure with a planar shadow
    #[arg(long = "3d")]
    is_3d: bool,
    /// Start from a scrolling game on a Tiled map, with lamps that cast shadows
    #[arg(long, conflicts_with = "is_3d")]
    tiles: bool,
    /// Delete Beams, Neon, Outpost and the Lab, with all that only they need, and rename the app
    #[arg(long)]
    only: bool,
}

/// Nothing is written or removed until all of it has been worked out, so that an error leaves the
/// repository as it was.
pub fn run(args: &Args) -> Result<()> {
    let name = Name::parse(&args.name)?;
    let Name { id, module, .. } = &name;
    for folder in [format!("src/games/{module}"), format!("levels/{id}"), format!("assets/{id}")] {
        ensure!(!Path::new(&folder).exists(), "{folder} is there already; choose another name");
    }

    let parts: &[&str] = match args {
        Args { tiles: true, .. } => &["tiles"],
        Args { is_3d: true, .. } => &["both", "3d"],
        _ => &["both", "2d"],
    };
    let mut new_files = Vec::new();
    for part in parts {
        new_files.extend(starter_files(part, &name)?);
    }

    let mut manifest: DocumentMut =
        files::read_text(MANIFEST_PATH)?.parse().context(MANIFEST_PATH)?;
    let mut table = files::read_text(TABLE_PATH)?;
    let mut modules = files::read_text(MODULES_PATH)?;
    add_feature(&mut manifest, &name)?;
    if args.tiles {
        add_tiled(&mut manifest, &name)?;
    }
    add_to_table(&mut table, &name)?;
    add_module(&mut modules, &name);

    if args.only {
        only::remove_games_from_manifest(&mut manifest);
        table = only::without_lines_that_name_a_game(&table);
        modules = only::without_lines_that_name_a_game(&modules);
        new_files.extend(starter_files("only", &name)?);
        only::remove_files(&new_files)?;
    }

    new_files.push(NewFile::new(MANIFEST_PATH, manifest.to_string()));
    new_files.push(NewFile::new(TABLE_PATH, table));
    new_files.push(NewFile::new(MODULES_PATH, modules));
    for file in new_files {
        files::write(file.path, file.bytes)?;
    }

    println!(
        "Made src/games/{module}/, levels/{id}/ and assets/{id}/. Next:\n\n  \
         cargo run -- play {id}/first\n\ndocs/forking.md has the rest."
    );
    Ok(())
}

/// Returns the files in one folder of `scripts/starter/`, renamed for the new game. Each of those
/// folders is laid out as the repository is.
fn starter_files(part: &str, name: &Name) -> Result<Vec<NewFile>> {
    let folder = Path::new("scripts/starter").join(part);
    let mut new_files = Vec::new();
    for entry in WalkDir::new(&folder) {
        let path = entry?.into_path();
        // This skips folders, and hidden files such as `.DS_Store`.
        let Some(extension) = path.extension() else { continue };
        let is_text = matches!(extension.to_str(), Some("rs" | "json" | "md" | "tmx" | "tsx"));
        let bytes = if is_text {
            name.replace_starter_in(&files::read_text(&path)?).into_bytes()
        } else {
            files::read_bytes(&path)?
        };

        let inner_path = path.strip_prefix(&folder)?.to_string_lossy().replace('\\', "/");
        new_files.push(NewFile::new(name.replace_starter_in(&inner_path), bytes));
    }
    Ok(new_files)
}

/// Gives the game a cargo feature of its own, which is on by default.
fn add_feature(manifest: &mut DocumentMut, name: &Name) -> Result<()> {
    manifest["features"][&name.id] = toml_edit::value(Array::new());
    let default_features = manifest["features"]["default"].as_array_mut();
    default_features.context("Cargo.toml has no default features")?.push(&name.id);
    Ok(())
}

/// Adds the crate that reads Tiled's maps, which is built only along with a game that needs it.
fn add_tiled(manifest: &mut DocumentMut, name: &Name) -> Result<()> {
    // Its default feature is zstd, which would need a C compiler.
    let dependency = r#"{ version = "0.16", default-features = false, optional = true }"#;
    manifest["dependencies"]["tiled"] = toml_edit::value(dependency.parse::<toml_edit::Value>()?);
    manifest["features"][&name.id] = toml_edit::value(Array::from_iter(["tiled"]));
    Ok(())
}

/// Adds the game at the end of the `GAMES` array, which puts it last on the menu.
fn add_to_table(table: &mut String, name: &Name) -> Result<()> {
    let Name { id, module, .. } = name;
    let end = end_of_games(table).with_context(|| format!("{TABLE_PATH} has no table of games"))?;
    let lines = format!("    #[cfg(feature = {id:?})]\n    &crate::games::{module}::Jam,\n");
    table.insert_str(end, &lines);
    Ok(())
}

fn end_of_games(table: &str) -> Option<usize> {
    let start = table.find("pub const GAMES")?;
    let length = table[start..].find("];")?;
    Some(start + length)
}

/// Declares the game's module in its alphabetical place, which is where rustfmt would move it.
fn add_module(modules: &mut String, name: &Name) {
    let new_line = format!("pub mod {};\n", name.module);
    let mut offset = 0;
    for line in modules.split_inclusive('\n') {
        if line.starts_with("pub mod") && line >= new_line.as_str() {
            break;
        }
        offset += line.len();
    }
    modules.insert_str(offset, &new_line);
}
