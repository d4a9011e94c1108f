//! These are the Lab's screens. The pages' own scenes and words are in `crate::lab`.

mod lesson;
mod pages;
mod reader;

pub use lesson::LessonScreen;
pub use pages::PageList;
