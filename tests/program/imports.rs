//! The source's layers: which part may name which.

use crate::harness::repository;
use std::{fs, path::Path};
use syn::visit::{self, Visit};

/// Every path that a file names, in `use` or elsewhere, with those of our own made absolute.
struct Paths {
    module: Vec<String>,
    found: Vec<String>,
}

impl Paths {
    fn add(&mut self, segments: &[String]) {
        let ups = segments.iter().take_while(|segment| *segment == "super").count();
        let base = if ups > 0 { &self.module[..self.module.len() - ups] } else { &[] };
        self.found.push([base, &segments[ups..]].concat().join("::"));
    }

    fn add_tree(&mut self, prefix: &[String], tree: &syn::UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(path) => self.add_tree(&with(&path.ident), &path.tree),
            syn::UseTree::Group(group) => {
                group.items.iter().for_each(|item| self.add_tree(prefix, item))
            }
            syn::UseTree::Name(syn::UseName { ident })
            | syn::UseTree::Rename(syn::UseRename { ident, .. }) => self.add(&with(ident)),
            syn::UseTree::Glob(_) => self.add(prefix),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add(
            &path.segments.iter().map(|segment| segment.ident.to_string()).collect::<Vec<_>>(),
        );
        visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        self.module.push(item.ident.to_string());
        visit::visit_item_mod(self, item);
        self.module.pop();
    }
}

fn paths_in(module: &str, source: &str) -> Vec<String> {
    let mut paths =
        Paths { module: module.split("::").map(String::from).collect(), found: Vec::new() };
    paths.visit_file(&syn::parse_file(source).unwrap());
    paths.found
}

/// Each module under `folder`, paired with each path that it names. Files of tests are left out.
fn uses(folder: &Path, module: &str) -> Vec<(String, String)> {
    let mut all = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let inner =
            if matches!(stem, "mod" | "lib") { module.into() } else { format!("{module}::{stem}") };
        if stem == "tests" {
            continue;
        } else if path.is_dir() {
            all.extend(uses(&path, &inner));
        } else {
            all.extend(
                paths_in(&inner, &fs::read_to_string(&path).unwrap())
                    .into_iter()
                    .map(|used| (inner.clone(), used)),
            );
        }
    }
    all
}

fn all_uses() -> Vec<(String, String)> {
    uses(&repository("src"), "crate")
}

fn within(path: &str, module: &str) -> bool {
    format!("{path}::").starts_with(&format!("{module}::"))
}

fn game_of(path: &str) -> Option<&str> {
    path.strip_prefix("crate::games::")?.split("::").next()
}

#[test]
fn paths_are_found_however_they_are_written() {
    let found = paths_in(
        "crate::games::a::sim",
        "use super::super::{b::X, c}; fn f() { macroquad::time::get_time(); }",
    );
    assert_eq!(found, ["crate::games::b::X", "crate::games::c", "macroquad::time::get_time"]);
}

#[test]
fn a_sim_names_only_its_own_games_data_the_sim_kit_and_pure_geometry() {
    let outside = [
        "macroquad",
        "miniquad",
        "quad_snd",
        "rayon",
        "std::time",
        "std::fs",
        "std::env",
        "std::thread",
        "std::collections::HashMap",
        "std::collections::HashSet",
    ];
    let mut checked = std::collections::BTreeSet::new();
    for (module, used) in all_uses() {
        let own = game_of(&module).into_iter().flat_map(|game| {
            ["sim", "level", "arena"].map(|part| format!("crate::games::{game}::{part}"))
        });
        let pure: Vec<String> =
            own.chain(["crate::kit::sim".into(), "crate::kit::geometry".into()]).collect();
        if pure.iter().any(|part| within(&module, part)) {
            checked.extend(game_of(&module).map(String::from));
            assert!(
                !within(&used, "crate") || pure.iter().any(|part| within(&used, part)),
                "{module} names {used}"
            );
            assert!(!outside.iter().any(|part| within(&used, part)), "{module} names {used}");
        }
    }
    assert_eq!(checked.len(), fs::read_dir(repository("levels")).unwrap().count());
}

#[test]
fn no_game_names_another_and_only_the_table_names_any() {
    let mut listed = 0;
    for (module, used) in all_uses().into_iter().filter(|(_, used)| within(used, "crate::games")) {
        listed += usize::from(module == "crate::app::table");
        assert!(
            module == "crate::app::table"
                || (game_of(&used).is_some() && game_of(&module) == game_of(&used)),
            "{module} names {used}"
        );
    }
    assert!(listed > 0);
}

#[test]
fn imports_run_down_the_layers() {
    let layer = |path: &str| {
        ["cli", "app", "lab", "games", "techniques", "kit"]
            .iter()
            .position(|layer| within(path, &format!("crate::{layer}")))
    };
    for (module, used) in all_uses().into_iter().filter(|(_, used)| within(used, "crate")) {
        assert!(layer(&module) <= layer(&used), "{module} names {used}");
    }
}
