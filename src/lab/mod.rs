//! The Lab has a page for each technique, which takes it apart in steps. It knows no game.
//!
//! A page has two halves. Its [`Scene`](page::Scene) is code, in the file of the page's name, and
//! draws on a [`Desk`]. Its [`Words`] are data, in `assets/lab/pages/`.

mod animation;
mod bookmark;
mod crowd;
mod desk;
mod dummy;
mod extrusion;
pub mod formula;
mod harmonics;
mod lanterns;
mod layers;
mod lens;
mod lightmap;
mod look;
mod loupe;
mod page;
mod picking;
mod planar_shadows;
mod probes;
mod shadow_methods;
mod shadow_sums;
mod sobel;
mod source;
mod state_chart;
mod words;
mod yard;

pub use bookmark::Bookmark;
pub use desk::{Desk, DeskFrame, DeskState};
pub use look::ACCENT;
pub use page::{AnyScene, Page};
pub use source::SourceFile;
pub use words::{FOLDER as WORDS_FOLDER, StepWords, Words};

use crate::kit::sim::Fault;

/// The pages are listed in reading order.
pub const PAGES: &[&Page] = &[
    &extrusion::PAGE,
    &layers::PAGE,
    &sobel::PAGE,
    &picking::PAGE,
    &harmonics::PAGE,
    &probes::PAGE,
    &lightmap::PAGE,
    &planar_shadows::PAGE,
    &lens::PAGE,
    &animation::PAGE,
];

/// Reads the words of every page, in reading order. It fails if any file does not match its code.
pub fn all_words() -> Result<Vec<Words>, Fault> {
    PAGES.iter().map(|page| page.words()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::assets;

    #[test]
    fn each_page_has_a_file_that_matches_its_code_and_no_file_is_left_over() {
        for page in PAGES {
            assert_eq!(page.words().err(), None);
        }

        let mut pages: Vec<&str> = PAGES.iter().map(|page| page.name).collect();
        pages.sort();
        assert_eq!(assets::names(words::FOLDER, ".json"), pages);
    }

    #[test]
    fn each_step_has_one_sentence_a_formula_with_a_live_number_and_something_to_try() {
        for words in all_words().unwrap() {
            for StepWords { heading, see, formula, to_try, .. } in words.steps {
                assert!(see.ends_with('.') && !see.contains(". "), "{heading}");
                assert!(formula.iter().any(|line| line.contains('{')), "{heading}");
                assert!(to_try.ends_with(['.', '?']), "{heading}");
            }
        }
    }

    #[test]
    fn each_step_names_lines_that_are_in_one_of_its_pages_files() {
        for page in PAGES {
            let files: Vec<SourceFile> =
                page.sources.iter().map(|path| SourceFile::read(path).unwrap()).collect();
            for step in page.words().unwrap().steps {
                assert!(!step.code.is_empty(), "{}", step.heading);
                for name in step.code {
                    let found = files.iter().find_map(|file| file.lines_named(&name));
                    assert!(found.is_some_and(|lines| lines.len() <= 45), "{name}");
                }
            }
        }
    }

    #[test]
    fn each_technique_is_on_a_page_opens_with_its_idea_is_short_and_names_no_game() {
        for name in assets::names("src/techniques/", ".rs") {
            if name == "mod" {
                continue;
            }
            let path = format!("src/techniques/{name}.rs");
            assert!(PAGES.iter().any(|page| page.sources.contains(&path.as_str())), "{name}");

            let text = str::from_utf8(assets::bytes(&path).unwrap()).unwrap();
            let before_tests = text.lines().take_while(|line| *line != "#[cfg(test)]");
            let opening = text.lines().take_while(|line| line.starts_with("//!"));
            assert!(before_tests.count() <= 300, "{name}");
            assert!(opening.count() >= 7, "{name}");
            for game in ["Beams", "Neon", "Outpost"] {
                assert!(!text.contains(game), "{name} names {game}");
            }
        }
    }
}
