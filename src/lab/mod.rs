//! The Lab: a page for each technique, with a small scene of its own. It knows no game.

mod animation;
mod desk;
mod dummy;
mod extrusion;
mod harmonics;
mod layers;
mod lens;
mod lightmap;
mod picking;
mod planar_shadows;
mod probes;
mod sobel;
mod yard;

pub use desk::{Desk, Kept};

use crate::kit::gfx::{Color, hex};
use crate::kit::sim::Fault;

pub const ACCENT: Color = hex(0xb69cff);

/// In reading order.
pub const PAGES: [&Page; 10] = [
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

pub struct Page {
    /// Its address is `lab/NAME`.
    pub name: &'static str,
    pub title: &'static str,
    pub assumes: &'static str,
    /// The embedded files that it runs.
    pub sources: &'static [&'static str],
    pub steps: &'static [Step],
    pub open: fn() -> Result<Box<dyn Scene>, Fault>,
}

/// A heading, and two or three sentences.
pub struct Step(pub &'static str, pub &'static [&'static str]);

pub trait Scene {
    /// Handles and draws one frame of a step. They are numbered from 1, as in their addresses.
    fn frame(&mut self, step: usize, desk: &mut Desk) -> Result<(), Fault>;
}

/// A place in the Lab.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bookmark {
    /// An index into [`PAGES`].
    pub page: usize,
    pub step: usize,
    /// Whether the page's source is open over it.
    pub source: bool,
}

impl Bookmark {
    pub fn start(page: usize) -> Self {
        Self { page, step: 1, source: false }
    }

    /// Reads `PAGE`, `PAGE/STEP` or `PAGE/source`.
    pub fn parse(address: &str) -> Result<Self, Fault> {
        let (name, step) = address.split_once('/').unwrap_or((address, "1"));
        let fault = |cause: String| Fault::at(format!("lab/{address}"), cause);
        let page = PAGES.iter().position(|page| page.name == name).ok_or_else(|| {
            fault(format!("the pages are {}", PAGES.map(|page| page.name).join(", ")))
        })?;
        let steps = PAGES[page].steps.len();
        match step.parse() {
            Ok(step) if (1..=steps).contains(&step) => Ok(Self { step, ..Self::start(page) }),
            _ if step == "source" => Ok(Self { source: true, ..Self::start(page) }),
            _ => Err(fault(format!("this page has the steps 1 to {steps}, and `source`"))),
        }
    }

    pub fn address(self) -> String {
        let step = if self.source { "source".into() } else { self.step.to_string() };
        format!("lab/{}/{step}", PAGES[self.page].name)
    }

    /// The next step or the one before, on whichever page that is.
    pub fn turned(self, forward: bool) -> Option<Self> {
        let steps = |page: usize| {
            (1..=PAGES[page].steps.len()).map(move |step| Self { step, ..Self::start(page) })
        };
        let all: Vec<Self> = (0..PAGES.len()).flat_map(steps).collect();
        let here = all.iter().position(|mark| *mark == self)?;
        all.get(here.checked_add_signed(if forward { 1 } else { -1 })?).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::assets;

    #[test]
    fn each_step_has_an_address_and_two_or_three_sentences_that_fit() {
        let marks = std::iter::successors(Some(Bookmark::start(0)), |mark| mark.turned(true));
        assert_eq!(marks.clone().count(), PAGES.iter().map(|page| page.steps.len()).sum::<usize>());
        for mark in marks {
            assert_eq!(Bookmark::parse(&mark.address()[4..]).unwrap(), mark);
            let Step(heading, sentences) = PAGES[mark.page].steps[mark.step - 1];
            assert!((2..=3).contains(&sentences.len()), "{heading}");
            assert!(heading.len() <= 28 && sentences.concat().chars().count() <= 290, "{heading}");
        }
    }

    #[test]
    fn each_technique_is_on_a_page_opens_with_its_idea_is_short_and_names_no_game() {
        let shown: Vec<&str> = PAGES.iter().flat_map(|page| page.sources).copied().collect();
        assert!(shown.iter().all(|path| assets::bytes(path).is_ok()));
        for name in
            assets::names("src/techniques/", ".rs").into_iter().filter(|&name| name != "mod")
        {
            let path = format!("src/techniques/{name}.rs");
            let text = str::from_utf8(assets::bytes(&path).unwrap()).unwrap();
            let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
            assert!(shown.contains(&path.as_str()) && lines.clone().count() <= 300, "{name}");
            assert!(lines.take_while(|line| line.starts_with("//!")).count() >= 7, "{name}");
            assert!(!["Beams", "Neon", "Outpost"].iter().any(|game| text.contains(game)), "{name}");
        }
    }
}
