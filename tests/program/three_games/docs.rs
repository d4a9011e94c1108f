//! The docs still match the code that they quote.

use crate::harness::{Sandbox, repository};
use std::fs;

#[test]
fn each_page_of_the_lab_has_a_doc_with_two_exercises_that_still_apply() {
    let (pages, contents) = (Sandbox::new().pages(), read("docs/techniques/README.md"));
    assert_eq!(pages.len(), 10);
    for name in pages.iter().map(|page| &page["lab/".len()..]) {
        assert!(contents.contains(&format!("({name}.md)")), "{name}");
        let doc = read(&format!("docs/techniques/{name}.md"));
        let exercises: Vec<_> = doc.split("```diff\n--- ").skip(1).collect();
        assert_eq!(exercises.len(), 2, "{name}");
        for exercise in exercises {
            let [file, old, ..] = exercise.lines().collect::<Vec<_>>()[..] else {
                panic!("{name}")
            };
            assert_eq!(read(file).matches(&old[1..]).count(), 1, "{name}: {old}");
        }
    }
}

#[test]
fn every_link_between_the_docs_leads_somewhere() {
    let folders = ["", "docs", "docs/techniques"].map(|at| fs::read_dir(repository(at)).unwrap());
    let files = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    for doc in files.filter(|path| path.extension().is_some_and(|it| it == "md")) {
        for link in fs::read_to_string(&doc).unwrap().split("](").skip(1) {
            let path = link.split([')', '#', ' ']).next().unwrap();
            let found = path.starts_with("https:") || doc.parent().unwrap().join(path).exists();
            assert!(found, "{}: {path}", doc.display());
        }
    }
}

fn read(path: &str) -> String {
    fs::read_to_string(repository(path)).unwrap()
}
