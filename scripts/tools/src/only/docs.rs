//! Leaves the docs that are of use to a fork, with nothing in them about what has been removed.
//!
//! The pages that stay are `docs/forking.md` and those that it links to. Any other page or picture
//! that the README led to goes, so a new page needs no change here.

use super::markdown::{self, without_topics};
use super::tree::{Tree, is_within};
use std::collections::BTreeSet;

const MANUAL: &str = "docs/forking.md";

pub fn prune(tree: &mut Tree, before: &Tree) {
    let mut pages = links_of(tree, MANUAL);
    pages.push(MANUAL.into());
    pages.retain(|page| page.ends_with(".md"));

    let ours = reachable_from_the_readme(before);
    for page in ours.iter().filter(|path| path.ends_with(".md") && !pages.contains(path)) {
        tree.remove(page);
    }

    for page in &pages {
        let is_gone = |path: &str| before.has(path) && !tree.has(path);
        let text = without_topics(tree.text(page), &|words| speaks_of_what_is_gone(words, is_gone));
        let text = markdown::without_links(&text, |address| is_gone(&resolved(page, address)));
        tree.edit(page, |_| text);
    }

    let shown: Vec<String> =
        tree.paths("docs", ".md").iter().flat_map(|page| links_of(tree, page)).collect();
    for picture in ours.iter().filter(|path| !path.ends_with(".md") && !shown.contains(path)) {
        tree.remove(picture);
    }
}

/// Returns whether some words name one of the three games, the Lab, or a path that `is_gone`.
fn speaks_of_what_is_gone(text: &str, is_gone: impl Fn(&str) -> bool) -> bool {
    let lower_case = text.to_lowercase().replace('\n', " ");
    let mut words = lower_case.split(|letter: char| !letter.is_alphanumeric());
    let mut in_backticks = text.split('`').skip(1).step_by(2);
    words.any(|word| super::is_game(word) || word == "lab")
        || lower_case.contains("three games")
        || in_backticks.any(|code| code.contains('/') && is_gone(code))
}

/// Returns each file under `docs/` that a reader could get to by following links.
fn reachable_from_the_readme(tree: &Tree) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    let mut unread = vec!["README.md".to_owned()];
    while let Some(page) = unread.pop() {
        for path in links_of(tree, &page) {
            let is_a_doc = is_within(&path, "docs") && tree.files.contains_key(&path);
            if is_a_doc && found.insert(path.clone()) {
                unread.push(path);
            }
        }
    }
    found
}

fn links_of(tree: &Tree, page: &str) -> Vec<String> {
    markdown::addresses(tree.text(page)).map(|address| resolved(page, address)).collect()
}

/// Returns the path from the repository's top folder that a link on `page` leads to.
fn resolved(page: &str, address: &str) -> String {
    // An address may end with `#` and a heading, or with a space and a title.
    let file = address.split(['#', ' ']).next().unwrap_or_default();
    if file.is_empty() {
        return page.into();
    }
    let mut parts: Vec<&str> = page.split('/').collect();
    parts.pop();
    for part in file.split('/') {
        if part == ".." {
            parts.pop();
        } else {
            parts.push(part);
        }
    }
    parts.join("/")
}
