//! The docs still match the code that they quote.

use crate::harness::{Sandbox, assert_contains, paths_in, repository, repository_text};
use std::fs;

#[test]
fn each_page_of_the_lab_has_a_doc_with_an_exercise_that_still_applies() {
    let index = repository_text("docs/techniques/README.md");

    for page in Sandbox::new().pages() {
        let name = page.strip_prefix("lab/").unwrap();
        assert_contains(&index, &format!("({name}.md)"));

        let doc = repository_text(&format!("docs/techniques/{name}.md"));
        let exercises: Vec<&str> = doc.split("```diff\n--- ").skip(1).collect();
        assert_eq!(exercises.len(), 1, "{name}");
        assert_contains(exercises[0], &format!("({name}-exercise.jpg "));

        // An exercise gives a file, and then the text in it to change, after a minus sign.
        let mut lines = exercises[0].lines();
        let file = lines.next().unwrap();
        assert!(file.starts_with("shaders/") || file.starts_with("examples/"), "{name}: {file}");
        let old = lines.next().unwrap().strip_prefix('-').unwrap();
        assert_eq!(repository_text(file).matches(old).count(), 1, "{name}: {old}");
    }
}

#[test]
fn every_link_between_the_docs_leads_somewhere() {
    let mut links_checked = 0;

    for folder in ["", "docs", "docs/techniques"].map(repository) {
        for page in paths_in(&folder) {
            if page.extension().is_none_or(|extension| extension != "md") {
                continue;
            }

            for after_words in fs::read_to_string(&page).unwrap().split("](").skip(1) {
                let address = after_words.split([')', '#', ' ']).next().unwrap();
                if !address.starts_with("https:") {
                    assert!(folder.join(address).exists(), "{}: {address}", page.display());
                    links_checked += 1;
                }
            }
        }
    }

    assert!(links_checked > 0);
}
