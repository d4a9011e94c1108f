//! What a page of the Lab is made of, and how its scene is joined to its words.

use super::Desk;
use super::words::{self, Words};
use crate::kit::assets;
use crate::kit::sim::Fault;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A scene is the part of a page that moves and can be dragged. Each page implements this.
pub trait Scene: Sized + 'static {
    /// This is an enum of the page's steps. Its file of words spells them as serde does.
    type Step: Copy + Serialize;
    /// This is a struct with a `String` for each of the `labels` in the page's file of words.
    type Labels: DeserializeOwned;
    /// The steps are listed in reading order.
    const STEPS: &[Self::Step];
    /// A scene that moves by itself is drawn for as long as it is looked at. Any other may rest.
    const MOVES: bool = true;

    fn open() -> Result<Self, Fault>;

    /// Handles and draws one frame of a step, and notes on the desk what its formula needs.
    fn frame(
        &mut self,
        step: Self::Step,
        labels: &Self::Labels,
        desk: &mut Desk,
    ) -> Result<(), Fault>;
}

/// An open [`Scene`] with its own types hidden, so that one screen can show any page.
pub trait AnyScene {
    /// Handles and draws one frame. `step` is an index into the page's steps.
    fn frame(&mut self, step: usize, desk: &mut Desk) -> Result<(), Fault>;
}

struct LabelledScene<S: Scene> {
    scene: S,
    labels: S::Labels,
}

impl<S: Scene> AnyScene for LabelledScene<S> {
    fn frame(&mut self, step: usize, desk: &mut Desk) -> Result<(), Fault> {
        self.scene.frame(S::STEPS[step], &self.labels, desk)
    }
}

/// A page is an entry in the Lab's table. It loads nothing until it is asked to.
pub struct Page {
    /// The page's address is `lab/NAME`, and its words are in `assets/lab/pages/NAME.json`.
    pub name: &'static str,
    /// The Code button shows these files, which `build.rs` must have embedded.
    pub sources: &'static [&'static str],
    pub step_count: usize,
    pub moves: bool,
    check_words: fn(&Words) -> Result<(), Fault>,
    open_scene: fn(&Words) -> Result<Box<dyn AnyScene>, Fault>,
}

impl Page {
    pub const fn new<S: Scene>(name: &'static str, sources: &'static [&'static str]) -> Self {
        Self {
            name,
            sources,
            step_count: S::STEPS.len(),
            moves: S::MOVES,
            check_words: check_words::<S>,
            open_scene: open_scene::<S>,
        }
    }

    pub fn words_path(&self) -> String {
        format!("{}{}.json", words::FOLDER, self.name)
    }

    /// Reads the page's words. It fails unless they have just the scene's steps and labels.
    pub fn words(&self) -> Result<Words, Fault> {
        let path = self.words_path();
        let words = assets::json(&path)?;
        (self.check_words)(&words).map_err(|fault| fault.within(&path))?;
        Ok(words)
    }

    /// Loads the page's scene, which needs a window.
    pub fn open(&self, words: &Words) -> Result<Box<dyn AnyScene>, Fault> {
        (self.open_scene)(words)
    }
}

fn check_words<S: Scene>(words: &Words) -> Result<(), Fault> {
    let step_names: Vec<String> = S::STEPS.iter().map(step_name).collect();
    words.check_steps(&step_names)?;
    words.labels::<S::Labels>()?;
    Ok(())
}

/// Returns the name that a step has in a file of words, such as `line_of_sight`.
fn step_name(step: &impl Serialize) -> String {
    let value = serde_json::to_value(step).unwrap_or_default();
    value.as_str().unwrap_or_default().to_string()
}

fn open_scene<S: Scene>(words: &Words) -> Result<Box<dyn AnyScene>, Fault> {
    Ok(Box::new(LabelledScene { scene: S::open()?, labels: words.labels()? }))
}
