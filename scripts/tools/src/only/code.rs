//! Takes out the Lab's pages, and then each shader, model and test that only removed code needed.
//!
//! It reads Rust as lines of text, which is enough for source that rustfmt has laid out.

use super::tree::{Tree, is_within};

const LAB: &str = "src/lab";
const LAB_MODULES: &str = "src/lab/mod.rs";

/// Leaves the Lab with its frame, which the app names, and with no pages.
pub fn remove_lab_pages(tree: &mut Tree) {
    tree.edit(LAB_MODULES, |source| match source.split_once("&[&Page] = &[") {
        Some((before, list)) => {
            let after = list.split_once("];").map_or("", |(_, after)| after);
            format!("{before}&[&Page] = &[];{after}")
        }
        None => source.into(),
    });
    for path in tree.paths(LAB, ".rs") {
        tree.edit(&path, |source| without_tests(source, |_| true));
    }

    // Removing one module may leave another that only it named.
    while let Some(module) = page_or_unused_module(tree) {
        tree.remove(&format!("{LAB}/{module}.rs"));
        tree.remove(&format!("{LAB}/{module}"));
        tree.edit(LAB_MODULES, |source| source.replace(&format!("mod {module};\n"), ""));
    }
}

fn page_or_unused_module(tree: &Tree) -> Option<String> {
    let is_used = |module: &str| {
        let mut others = tree.paths(LAB, ".rs");
        others.retain(|path| !is_within(path.trim_end_matches(".rs"), &format!("{LAB}/{module}")));
        let uses = [format!(" {module}::"), format!("super::{module}"), format!("{{{module}::")];
        let mut lines = others.iter().flat_map(|path| code_lines(tree.text(path)));
        lines.any(|line| uses.iter().any(|words| line.contains(words)))
    };
    let is_page =
        |module: &str| tree.text(&format!("{LAB}/{module}.rs")).contains("pub const PAGE:");
    let lines = tree.text(LAB_MODULES).lines();
    let mut modules = lines.filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
    modules.find(|module| is_page(module) || !is_used(module)).map(String::from)
}

/// Removes each shader that the program named `before`, and names no longer. One that a fork's
/// maker has added but not yet used is therefore safe.
pub fn remove_unused_shaders(tree: &mut Tree, before: &Tree) {
    let program_before = program_text(before);
    let program = program_text(tree);
    for path in tree.paths("shaders", "") {
        let quoted = format!("\"{}\"", shader_name(&path));
        if program_before.contains(&quoted) && !program.contains(&quoted) {
            tree.remove(&path);
        }
    }
}

fn shader_name(path: &str) -> &str {
    path.trim_start_matches("shaders/").trim_end_matches(".vert").trim_end_matches(".frag")
}

/// Returns all of the program's source, but for its comments and its tests.
fn program_text(tree: &Tree) -> String {
    let mut text = String::new();
    for path in tree.paths("src", ".rs") {
        text.extend(code_lines(&without_tests(tree.text(&path), |_| true)));
    }
    text
}

fn code_lines(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter(|line| !line.trim_start().starts_with("//"))
}

/// Removes each test that names a file or a shader that is gone.
pub fn remove_what_names_a_removed_file(tree: &mut Tree, before: &Tree) {
    let mut names = Vec::new();
    for path in before.files.keys().filter(|path| !tree.files.contains_key(*path)) {
        names.push(format!("{path}\""));
        if is_within(path, "shaders") {
            names.push(format!("\"{}\"", shader_name(path)));
        }
    }
    let needs_one = |code: &str| names.iter().any(|name| code.contains(name));

    for path in tree.paths("src", ".rs") {
        tree.edit(&path, |source| without_tests(source, needs_one));
    }
}

/// Returns the source without each `#[test]` function whose text is `unwanted`.
fn without_tests(source: &str, unwanted: impl Fn(&str) -> bool) -> String {
    let mut kept = String::new();
    let mut lines = source.split_inclusive('\n');
    while let Some(line) = lines.next() {
        let Some(indent) = line.strip_suffix("#[test]\n").filter(|start| start.trim().is_empty())
        else {
            kept.push_str(line);
            continue;
        };
        let mut test = line.to_owned();
        let last_line = format!("{indent}}}\n");
        for line in lines.by_ref() {
            test.push_str(line);
            if line == last_line {
                break;
            }
        }
        if unwanted(&test) {
            drop_comment_and_gap(&mut kept, &mut lines);
        } else {
            kept.push_str(&test);
        }
    }
    kept.replace("mod tests {\n}", "mod tests {}")
}

/// Drops what stood round a test: the comment over it, and one of the blank lines beside it.
fn drop_comment_and_gap<'a>(kept: &mut String, rest: &mut (impl Iterator<Item = &'a str> + Clone)) {
    while let Some(line) = kept.split_inclusive('\n').next_back() {
        if !["///", "#["].iter().any(|start| line.trim_start().starts_with(start)) {
            break;
        }
        kept.truncate(kept.len() - line.len());
    }
    if kept.ends_with("\n\n") {
        kept.pop();
    } else if rest.clone().next() == Some("\n") {
        rest.next();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_goes_with_its_comment_and_leaves_its_neighbours_laid_out() {
        let test = |name: &str| {
            format!(
                "    /// Why.\n    #[test]\n    fn {name}() {{\n        if a {{\n        }}\n    }}\n"
            )
        };
        let module = |tests: &[&str]| {
            let tests: Vec<String> = tests.iter().map(|name| test(name)).collect();
            format!("mod tests {{\n{}}}\n", tests.join("\n"))
        };
        let all = module(&["one", "two", "six"]);
        assert_eq!(without_tests(&all, |text| text.contains("one")), module(&["two", "six"]));
        assert_eq!(without_tests(&all, |text| text.contains("two")), module(&["one", "six"]));
        assert_eq!(without_tests(&all, |_| true), "mod tests {}\n");
    }
}
