//! These are the Lab's screens. The pages' own scenes and words are in `crate::lab`.

mod colouring;
mod lesson;
pub mod links;
mod pages;
mod reader;
mod step_words;

pub use lesson::LessonScreen;
pub use pages::PageList;
