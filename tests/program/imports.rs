//! The source's layers: which part may name which.

use crate::harness::{Sandbox, assert_contains, paths_in, repository, repository_text};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;
use syn::visit::{self, Visit};

/// A layer may name itself and those after it.
const LAYERS: [&str; 6] = ["cli", "app", "lab", "games", "techniques", "kit"];

/// A sim that used any of these could end differently on another machine or in another run.
const IMPURE: [&str; 10] = [
    "macroquad",
    "miniquad",
    "cpal",
    "rayon",
    "std::time",
    "std::fs",
    "std::env",
    "std::thread",
    "std::collections::HashMap",
    "std::collections::HashSet",
];

/// One place where a module names something, in a `use` or in its code.
#[derive(Clone)]
struct Mention {
    module: String,
    /// A path into our own crate starts with `crate`, unless it stays inside `module`.
    path: String,
}

/// Walks through a file's syntax, and collects every path in it.
struct Collector {
    /// The parts of the path of the module that is being walked through.
    module: Vec<String>,
    paths: Vec<String>,
}

impl Collector {
    /// Adds a path. Any `super` at its start is replaced by the module that it stands for.
    fn add(&mut self, parts: &[String]) {
        let steps_up = parts.iter().take_while(|part| *part == "super").count();

        let mut whole = Vec::new();
        if steps_up > 0 {
            whole.extend_from_slice(&self.module[..self.module.len() - steps_up]);
        }
        whole.extend_from_slice(&parts[steps_up..]);
        self.paths.push(whole.join("::"));
    }

    /// Adds each path in the part of a `use` that comes after `prefix`.
    fn add_tree(&mut self, prefix: &[String], tree: &syn::UseTree) {
        match tree {
            syn::UseTree::Path(path) => self.add_tree(&extended(prefix, &path.ident), &path.tree),
            syn::UseTree::Name(name) => self.add(&extended(prefix, &name.ident)),
            syn::UseTree::Rename(rename) => self.add(&extended(prefix, &rename.ident)),
            syn::UseTree::Glob(_) => self.add(prefix),
            syn::UseTree::Group(group) => {
                for item in &group.items {
                    self.add_tree(prefix, item);
                }
            }
        }
    }
}

fn extended(prefix: &[String], name: &syn::Ident) -> Vec<String> {
    let mut parts = prefix.to_vec();
    parts.push(name.to_string());
    parts
}

impl Visit<'_> for Collector {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let parts: Vec<String> = path.segments.iter().map(|part| part.ident.to_string()).collect();
        self.add(&parts);
        visit::visit_path(self, path);
    }

    /// The path in `pub(super)` is not an import.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if item.ident == "tests" {
            return;
        }
        self.module.push(item.ident.to_string());
        visit::visit_item_mod(self, item);
        self.module.pop();
    }
}

fn paths_named(module: &str, source: &str) -> Vec<String> {
    let module = module.split("::").map(String::from).collect();
    let mut collector = Collector { module, paths: Vec::new() };
    collector.visit_file(&syn::parse_file(source).unwrap());
    collector.paths
}

/// Returns what each module in a folder names. Modules called `tests` are left out.
fn mentions_in(folder: &Path, folder_module: &str) -> Vec<Mention> {
    let mut mentions = Vec::new();
    for file in paths_in(folder) {
        let module = match file.file_stem().unwrap().to_str().unwrap() {
            "tests" => continue,
            "mod" | "lib" => folder_module.to_owned(),
            name => format!("{folder_module}::{name}"),
        };

        if file.is_dir() {
            mentions.extend(mentions_in(&file, &module));
        } else {
            for path in paths_named(&module, &fs::read_to_string(&file).unwrap()) {
                mentions.push(Mention { module: module.clone(), path });
            }
        }
    }
    mentions
}

/// Parsing the source takes seconds, so the first test does it for them all.
static MENTIONS: LazyLock<Vec<Mention>> =
    LazyLock::new(|| mentions_in(&repository("src"), "crate"));

fn all_mentions() -> Vec<Mention> {
    MENTIONS.clone()
}

fn is_within(path: &str, module: &str) -> bool {
    format!("{path}::").starts_with(&format!("{module}::"))
}

/// Returns the name of the game's module that a path leads into, if it leads into one.
fn game_of(path: &str) -> Option<&str> {
    path.strip_prefix("crate::games::")?.split("::").next()
}

/// Returns the name of the part of the kit that a path leads into, such as `ui`.
fn kit_part_of(path: &str) -> Option<&str> {
    path.strip_prefix("crate::kit::")?.split("::").next()
}

/// Returns each part of the kit that `start` names, and each that those name, and so on.
fn kit_parts_needed_by<'a>(start: &'a str, mentions: &'a [Mention]) -> BTreeSet<&'a str> {
    let mut needed = BTreeSet::new();
    let mut to_visit = vec![start];

    while let Some(user) = to_visit.pop() {
        for mention in mentions {
            if kit_part_of(&mention.module) == Some(user)
                && let Some(used) = kit_part_of(&mention.path)
                && !needed.contains(used)
            {
                needed.insert(used);
                to_visit.push(used);
            }
        }
    }
    needed
}

/// Returns the parts of the crate that a sim in `module` may name.
fn pure_parts(module: &str) -> Vec<String> {
    let mut parts = vec!["crate::kit::sim".to_owned(), "crate::kit::geometry".to_owned()];
    // This one technique draws nothing.
    parts.push("crate::techniques::outline".to_owned());
    if let Some(game) = game_of(module) {
        for part in ["sim", "level", "arena"] {
            parts.push(format!("crate::games::{game}::{part}"));
        }
    }
    parts
}

/// Returns a path's place in [`LAYERS`]. The top of the crate has none, which sorts before them all.
fn layer_of(path: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| is_within(path, &format!("crate::{layer}")))
}

#[test]
fn paths_are_found_however_they_are_written() {
    let source = "use super::super::{b::X, c}; fn f() { macroquad::time::get_time(); }";
    let found = paths_named("crate::games::a::sim", source);
    assert_eq!(found, ["crate::games::b::X", "crate::games::c", "macroquad::time::get_time"]);
}

#[test]
fn a_sim_names_only_its_own_games_data_the_sim_kit_and_pure_geometry() {
    let mut games_checked = BTreeSet::new();

    for Mention { module, path } in all_mentions() {
        let parts = pure_parts(&module);
        let is_pure = |path: &str| parts.iter().any(|part| is_within(path, part));
        if !is_pure(&module) {
            continue;
        }

        if is_within(&path, "crate") {
            assert!(is_pure(&path), "{module} names {path}");
        }
        for impure in IMPURE {
            assert!(!is_within(&path, impure), "{module} names {path}");
        }
        if let Some(game) = game_of(&module) {
            games_checked.insert(game.replace('_', "-"));
        }
    }

    assert_eq!(games_checked, BTreeSet::from_iter(Sandbox::new().games()));
}

#[test]
fn no_game_names_another_and_only_the_table_names_any() {
    let mut table_names_a_game = false;

    for Mention { module, path } in all_mentions() {
        if !is_within(&path, "crate::games") {
            continue;
        }

        if module == "crate::app::table" {
            table_names_a_game = true;
        } else {
            let is_own = game_of(&path).is_some() && game_of(&path) == game_of(&module);
            assert!(is_own, "{module} names {path}");
        }
    }

    assert!(table_names_a_game);
}

#[test]
fn imports_run_down_the_layers() {
    for Mention { module, path } in all_mentions() {
        if is_within(&path, "crate") {
            assert!(layer_of(&module) <= layer_of(&path), "{module} names {path}");
        }
    }
}

#[test]
fn every_folder_at_the_top_is_a_layer() {
    for path in paths_in(&repository("src")) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        assert!(["main", "lib"].contains(&name) || LAYERS.contains(&name), "{name} is in no layer");
    }
}

#[test]
fn the_game_kit_needs_the_editor_kit_and_never_the_other_way_round() {
    let mentions = all_mentions();
    assert!(kit_parts_needed_by("game", &mentions).contains("editor"));

    let needed = kit_parts_needed_by("editor", &mentions);
    assert!(needed.contains("ui") && !needed.contains("game"), "the editor needs {needed:?}");
}

#[test]
fn a_cycle_is_found_by_way_of_a_third_part() {
    let mention = |module: &str, path: &str| Mention { module: module.into(), path: path.into() };
    let mentions = [
        mention("crate::kit::editor::bar", "crate::kit::level::Source"),
        mention("crate::kit::level", "crate::kit::game::Card"),
    ];
    assert_eq!(kit_parts_needed_by("editor", &mentions), BTreeSet::from(["game", "level"]));
}

/// The layers' order keeps every other layer from naming `cli`, so the web build has none of it.
#[test]
fn what_only_the_command_line_needs_is_built_only_for_the_desktop() {
    let library = repository_text("src/lib.rs").replace("\r\n", "\n");
    assert_contains(&library, "#[cfg(desktop)]\nmod cli;");

    for Mention { module, path } in all_mentions() {
        if is_within(&path, "clap") || is_within(&path, "indicatif") {
            assert!(is_within(&module, "crate::cli"), "{module} names {path}");
        }
    }
}

/// The frame loop and the stack work with any `Screen`.
#[test]
fn the_frame_loop_and_the_stack_name_no_screen() {
    let mentions = all_mentions();

    // A rule about a module that has been renamed would hold for ever.
    for part in ["crate::app::frames", "crate::app::stack", "crate::app::screens"] {
        assert!(mentions.iter().any(|mention| is_within(&mention.module, part)), "no {part}");
    }
    for Mention { module, path } in mentions {
        if module == "crate::app::frames" || module == "crate::app::stack" {
            assert!(!is_within(&path, "crate::app::screens"), "{module} names {path}");
        }
    }
}
