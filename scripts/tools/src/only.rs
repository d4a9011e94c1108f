//! `cargo new-game --only` takes Beams, Neon and Outpost out of the repository, with all that only
//! they need.

use crate::files::{self, NewFile};
use anyhow::Result;
use std::fs;
use std::path::Path;
use toml_edit::DocumentMut;

const GAMES: [&str; 3] = ["beams", "neon", "outpost"];

/// In each of these, a game has a folder or some files that are named after it.
const FOLDERS_WITH_A_PART_PER_GAME: [&str; 5] =
    ["src/games", "levels", "assets", "schemas", "docs"];

/// These are of no use without the three games, though they are not named after one.
const OTHER_PATHS_TO_REMOVE: &[&str] = &[
    "docs/editor.png",
    "docs/editors.md",
    "docs/menu.png",
    "docs/playing.md",
    "docs/testing.md",
    "scripts/balance",
    "scripts/figures",
    "scripts/pictures",
    "scripts/prove-beams",
    "scripts/stress",
    "tests/browser",
    "tests/fixtures",
    "tests/sparks",
    "tests/program/three_games",
];

fn is_game(name: &str) -> bool {
    GAMES.contains(&name)
}

pub fn remove_games_from_manifest(manifest: &mut DocumentMut) {
    if let Some(default_features) = manifest["features"]["default"].as_array_mut() {
        default_features.retain(|feature| !feature.as_str().is_some_and(is_game));
        default_features.fmt();
    }
    if let Some(features) = manifest["features"].as_table_mut() {
        features.retain(|feature, _| !is_game(feature));
    }

    // The example is the program that makes Outpost's figures.
    manifest.remove("example");
    // The metadata is the limit on the web site's size.
    if let Some(workspace) = manifest["workspace"].as_table_mut() {
        workspace.remove("metadata");
    }
}

/// Drops lines such as `pub mod neon;` and `#[cfg(feature = "neon")]` from Rust source.
pub fn without_lines_that_name_a_game(source: &str) -> String {
    source.split_inclusive('\n').filter(|line| !names_a_game(line)).collect()
}

fn names_a_game(line: &str) -> bool {
    line.split(['"', ':', ' ', ';']).any(is_game)
}

/// `src/lib.rs` allows unused code only when a game is left out of the build. With the games gone,
/// part of the kit is always unused, so this drops the condition.
pub fn library_that_allows_unused_code() -> Result<NewFile> {
    let path = "src/lib.rs";
    let mut source = files::read_text(path)?;
    if let Some((before, rest)) = source.split_once("#![cfg_attr(")
        && let Some((attribute, after)) = rest.split_once(")]")
        && attribute.split('"').any(is_game)
    {
        source = format!("{before}#![allow(dead_code, unused_imports)]{after}");
    }
    Ok(NewFile::new(path, source))
}

pub fn remove_files() -> Result<()> {
    for folder in FOLDERS_WITH_A_PART_PER_GAME {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if is_named_after_a_game(&path) {
                files::remove(&path)?;
            }
        }
    }
    for path in OTHER_PATHS_TO_REMOVE {
        files::remove(path)?;
    }
    remove_dead_links_from_docs()
}

/// A file may have one more word after the game's name, as `neon-maps.jpg` has. A folder may not,
/// since `neon-nights` would be another game's.
fn is_named_after_a_game(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    match stem.rsplit_once('-') {
        Some((before_last_word, _)) => path.is_file() && is_game(before_last_word),
        None => is_game(&stem),
    }
}

fn remove_dead_links_from_docs() -> Result<()> {
    for entry in fs::read_dir("docs")? {
        let page = entry?.path();
        if files::has_extension(&page, "md") {
            let markdown = files::read_text(&page)?;
            files::write(&page, without_dead_links(&markdown))?;
        }
    }
    Ok(())
}

/// Turns each link to a page that has been removed into plain words.
fn without_dead_links(markdown: &str) -> String {
    let mut pieces = markdown.split('[');
    let mut mended = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if let Some(link) = Link::at_start_of(piece)
            && link.is_dead()
        {
            mended.push_str(link.words);
            mended.push_str(link.text_after);
        } else {
            mended.push('[');
            mended.push_str(piece);
        }
    }
    mended
}

/// In Markdown, a link is written `[words](address)`.
struct Link<'a> {
    words: &'a str,
    address: &'a str,
    text_after: &'a str,
}

impl<'a> Link<'a> {
    /// Reads the link, if there is one, from the text that follows a `[`.
    fn at_start_of(text: &'a str) -> Option<Self> {
        let (words, rest) = text.split_once("](")?;
        let (address, text_after) = rest.split_once(')')?;
        Some(Self { words, address, text_after })
    }

    fn is_dead(&self) -> bool {
        // An address may end with `#` and the name of a heading.
        let page = self.address.split('#').next().unwrap_or_default();
        page.ends_with(".md") && !Path::new("docs").join(page).exists()
    }
}
