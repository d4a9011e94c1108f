//! `cargo new-game --only` takes Beams, Neon, Outpost and the Lab's pages out of the repository,
//! with all that only they need.

mod code;
mod docs;
mod markdown;
mod tree;

use crate::files::NewFile;
use anyhow::Result;
use toml_edit::DocumentMut;
use tree::Tree;

const GAMES: [&str; 3] = ["beams", "neon", "outpost"];

/// In each of these, a game has a folder or some files that are named after it.
const FOLDERS_WITH_A_PART_PER_GAME: [&str; 5] =
    ["src/games", "levels", "assets", "schemas", "docs"];

/// These are of no use without the three games, though they are not named after one.
const OTHER_PATHS_TO_REMOVE: &[&str] = &[
    "assets/lab",
    "docs/techniques",
    "examples",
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

    // The examples are the techniques' own, and the program that makes Outpost's figures.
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
fn always_allowing_unused_code(source: &str) -> String {
    if let Some((before, rest)) = source.split_once("#![cfg_attr(")
        && let Some((attribute, after)) = rest.split_once(")]")
        && attribute.split('"').any(is_game)
    {
        return format!("{before}#![allow(dead_code, unused_imports)]{after}");
    }
    source.into()
}

/// `new_files` are about to be written, so the docs may still speak of their folders.
pub fn remove_files(new_files: &[NewFile]) -> Result<()> {
    let mut before = Tree::read()?;
    for file in new_files {
        before.files.entry(file.path.display().to_string()).or_default();
    }
    pruned(&before).write_over(&before)
}

fn pruned(before: &Tree) -> Tree {
    let mut tree = before.clone();
    tree.files.retain(|path, _| !is_named_after_a_game(path));
    for path in OTHER_PATHS_TO_REMOVE {
        tree.remove(path);
    }
    tree.edit("src/lib.rs", always_allowing_unused_code);

    code::remove_lab_pages(&mut tree);
    code::remove_unused_shaders(&mut tree, before);
    docs::prune(&mut tree, before);
    code::remove_what_names_a_removed_file(&mut tree, before);
    tree
}

/// A file may have one more word after the game's name, as `neon-maps.jpg` has. A folder may not,
/// since `neon-nights` would be another game's.
fn is_named_after_a_game(path: &str) -> bool {
    let inside = |folder| path.strip_prefix(folder)?.strip_prefix('/');
    let Some(rest) = FOLDERS_WITH_A_PART_PER_GAME.into_iter().find_map(inside) else {
        return false;
    };
    if let Some((folder, _)) = rest.split_once('/') {
        return is_game(folder);
    }
    let stem = rest.split('.').next().unwrap_or_default();
    is_game(stem.rsplit_once('-').map_or(stem, |(before_last_word, _)| before_last_word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_only_the_three_games_named_goes_and_a_makers_own_files_stay() {
        let files = [
            ("README.md", "[a](docs/forking.md) [b](docs/new.md)"),
            ("docs/forking.md", "See [models](models.md)."),
            ("docs/models.md", "They load. Neon has one. See [more](new.md)."),
            ("docs/new.md", "![a](new.png)"),
            ("docs/new.png", ""),
            ("docs/my-notes.md", "Mine is neon."),
            ("shaders/pools.frag", ""),
            ("shaders/flat.frag", ""),
            ("shaders/mine.frag", ""),
            ("src/games/neon/mod.rs", r#"new("pools"); new("flat");"#),
            (
                "src/games/neon_nights/mod.rs",
                "new(\"flat\");\n\n#[test]\nfn a() {\n    of(\"pools\");\n}\n",
            ),
            (
                "src/lab/mod.rs",
                "mod new;\nmod page;\nmod yard;\npub use page::Page;\nconst P: &[&Page] = &[&new::PAGE];\n",
            ),
            ("src/lab/new.rs", "use super::yard::Yard;"),
            ("src/lab/page.rs", ""),
            ("src/lab/yard.rs", ""),
        ];
        let tree =
            pruned(&Tree { files: files.map(|(path, text)| (path.into(), text.into())).into() });

        let paths: Vec<&str> = tree.files.keys().map(String::as_str).collect();
        assert_eq!(
            paths.join(" "),
            "README.md docs/forking.md docs/models.md docs/my-notes.md shaders/flat.frag \
             shaders/mine.frag src/games/neon_nights/mod.rs src/lab/mod.rs src/lab/page.rs"
        );
        assert_eq!(tree.text("docs/models.md"), "They load. See more.\n");
        assert_eq!(tree.text("src/games/neon_nights/mod.rs"), "new(\"flat\");\n");
    }
}
