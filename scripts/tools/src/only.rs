//! `--only`: takes the three games out.

use crate::checkout::{self, remove};
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};
use toml_edit::DocumentMut;

const GAMES: [&str; 3] = ["beams", "neon", "outpost"];
/// Each has a folder or some files for each game, under its name.
const BY_GAME: [&str; 5] = ["src/games", "levels", "assets", "schemas", "docs"];
const THEIRS: &str = "docs/editor.png docs/editors.md docs/menu.png docs/playing.md docs/testing.md scripts/balance scripts/figures \
    scripts/pictures scripts/prove-beams scripts/stress scripts/tools/tests tests/browser tests/fixtures tests/sparks \
    tests/program/three_games";

pub fn unlist(manifest: &mut DocumentMut, lists: [&mut String; 2]) {
    let is_theirs = |name: &str| GAMES.contains(&name);
    if let Some(default) = manifest["features"]["default"].as_array_mut() {
        default.retain(|name| !name.as_str().is_some_and(is_theirs));
        default.fmt();
    }
    if let Some(features) = manifest["features"].as_table_mut() {
        features.retain(|name, _| !is_theirs(name));
    }
    manifest.remove("example");
    manifest["workspace"].as_table_mut().map(|workspace| workspace.remove("metadata"));
    for list in lists {
        let mut lines: Vec<&str> = list.split_inclusive('\n').collect();
        lines.retain(|line| !line.split(['"', ':', ' ', ';']).any(is_theirs));
        *list = lines.concat();
    }
}

/// With the games gone, part of the kit is always unused.
pub fn library() -> Result<(PathBuf, Vec<u8>)> {
    let all = GAMES.map(|game| format!("feature = {game:?}")).join(", ");
    let text = checkout::text("src/lib.rs")?.replace(&format!("not(all({all}))"), "true");
    Ok(("src/lib.rs".into(), text.into()))
}

pub fn remove_games() -> Result<()> {
    for folder in BY_GAME {
        for path in fs::read_dir(folder)?.map(|entry| entry.map(|entry| entry.path())) {
            let path = path?;
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            // `neon-maps.jpg` is Neon's, but another game may be called `neon-nights`.
            let owner = stem.rsplit_once('-').filter(|_| path.is_file()).map_or(&*stem, |it| it.0);
            if GAMES.contains(&owner) {
                remove(&path)?;
            }
        }
    }
    THEIRS.split_whitespace().try_for_each(remove)?;
    unlink_removed_pages()
}

/// A link in the manual to a page that has gone becomes plain words.
fn unlink_removed_pages() -> Result<()> {
    for entry in fs::read_dir("docs")? {
        let page = entry?.path();
        if page.extension().is_none_or(|kind| kind != "md") {
            continue;
        }
        let text = checkout::text(&page)?;
        let mut pieces = text.split('[');
        let mut mended = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            mended += &unlinked(piece).unwrap_or_else(|| format!("[{piece}"));
        }
        checkout::write(&vec![(page, mended.into())])?;
    }
    Ok(())
}

/// Takes the text that follows a `[`.
fn unlinked(piece: &str) -> Option<String> {
    let (words, rest) = piece.split_once("](")?;
    let (address, rest) = rest.split_once(')')?;
    let page = address.split('#').next()?;
    let is_gone = page.ends_with(".md") && !Path::new("docs").join(page).exists();
    is_gone.then(|| format!("{words}{rest}"))
}
