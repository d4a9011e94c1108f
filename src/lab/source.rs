//! The source files that a page shows, and the lines in them that belong to a step.
//!
//! A step names its lines by some words of the first one, such as `probes.rs: fn blend(`. So they
//! are found again however the file is edited round them.

use crate::kit::assets;
use crate::kit::sim::Fault;
use std::ops::Range;

pub struct SourceFile {
    pub path: &'static str,
    /// These stop short of the file's tests.
    pub lines: Vec<&'static str>,
}

impl SourceFile {
    pub fn read(path: &'static str) -> Result<Self, Fault> {
        let text = str::from_utf8(assets::bytes(path)?).map_err(Fault::new)?;
        let lines = text.lines().take_while(|line| *line != "#[cfg(test)]").collect();
        Ok(Self { path, lines })
    }

    /// Returns the indices of the lines that `name` stands for: a whole function or statement, with
    /// the comment over it. There are none unless it names this file, and just one line of its code.
    pub fn lines_named(&self, name: &str) -> Option<Range<usize>> {
        let (file_name, words) = name.split_once(": ")?;
        if self.path.rsplit('/').next() != Some(file_name) {
            return None;
        }
        let has_words = |&index: &usize| without_comment(self.lines[index]).contains(words);
        let found: Vec<usize> = (0..self.lines.len()).filter(has_words).collect();
        let [first] = found[..] else { return None };

        let mut start = first;
        while start > 0 && is_comment_or_attribute(self.lines[start - 1].trim_start()) {
            start -= 1;
        }
        Some(start..self.end_of_statement(first))
    }

    /// Returns the index of the line after the function or the statement that starts on this one.
    fn end_of_statement(&self, first: usize) -> usize {
        let mut open_brackets = 0;
        for (index, line) in self.lines.iter().enumerate().skip(first) {
            let code = without_comment(line).trim_end();
            open_brackets += code.matches(['(', '[', '{']).count() as i32;
            open_brackets -= code.matches([')', ']', '}']).count() as i32;
            if open_brackets <= 0 && code.ends_with([';', '}', ',']) {
                return index + 1;
            }
        }
        self.lines.len()
    }
}

fn is_comment_or_attribute(line: &str) -> bool {
    line.starts_with("//") || line.starts_with("#[")
}

fn without_comment(line: &str) -> &str {
    line.split_once("//").map_or(line, |(code, _)| code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stands_for_a_whole_function_or_statement_with_its_comment() {
        let lines = vec![
            "/// This is `fn sum`.",
            "fn sum() {",
            "    let a = 1",
            "        + 2;",
            "    let b = 3;",
            "}",
            "fn other() {}",
        ];
        let file = SourceFile { path: "src/sums.rs", lines };
        assert_eq!(file.lines_named("sums.rs: fn sum"), Some(0..6));
        assert_eq!(file.lines_named("sums.rs: let a"), Some(2..4));
        for name in ["sums.rs: let", "sums.rs: fn gone", "ums.rs: fn sum", "fn sum"] {
            assert_eq!(file.lines_named(name), None, "{name}");
        }
    }
}
