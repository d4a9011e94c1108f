//! A place in the Lab, and its address, such as `lab/sobel/4`.

use super::PAGES;
use crate::kit::sim::Fault;

/// An address ends with this while the source files are open.
const SOURCE: &str = "/source";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bookmark {
    /// This is an index into [`PAGES`].
    pub page: usize,
    /// This is an index into the page's steps. An address counts them from 1 instead.
    pub step: usize,
    /// The page's source files are open over it.
    pub shows_source: bool,
}

impl Bookmark {
    /// Returns the first step of a page.
    pub fn start(page: usize) -> Self {
        Self { page, step: 0, shows_source: false }
    }

    /// Reads what follows `lab/` in an address: `PAGE` or `PAGE/STEP`, and then perhaps `/source`.
    pub fn parse(address: &str) -> Result<Self, Fault> {
        let place = format!("lab/{address}");
        let shows_source = address.ends_with(SOURCE);
        let address = address.strip_suffix(SOURCE).unwrap_or(address);
        let (name, step) = address.split_once('/').unwrap_or((address, "1"));
        let Some(page) = PAGES.iter().position(|page| page.name == name) else {
            let names: Vec<&str> = PAGES.iter().map(|page| page.name).collect();
            return Err(Fault::at(place, format!("the pages are {}", names.join(", "))));
        };

        let count = PAGES[page].step_count;
        match step.parse::<usize>() {
            Ok(number) if (1..=count).contains(&number) => {
                Ok(Self { page, step: number - 1, shows_source })
            }
            _ => {
                let cause = format!("this page has the steps 1 to {count}, and `source`");
                Err(Fault::at(place, cause))
            }
        }
    }

    pub fn address(self) -> String {
        let name = PAGES[self.page].name;
        let number = self.step + 1;
        if !self.shows_source {
            format!("lab/{name}/{number}")
        } else if self.is_first_step() {
            format!("lab/{name}{SOURCE}")
        } else {
            format!("lab/{name}/{number}{SOURCE}")
        }
    }

    pub fn is_first_step(self) -> bool {
        self.step == 0
    }

    /// Returns the step after this one, which may be the first of the next page.
    pub fn next(self) -> Option<Self> {
        if self.step + 1 < PAGES[self.page].step_count {
            Some(Self { step: self.step + 1, ..self })
        } else if self.page + 1 < PAGES.len() {
            Some(Self::start(self.page + 1))
        } else {
            None
        }
    }

    /// Returns the step before this one, which may be the last of the page before.
    pub fn previous(self) -> Option<Self> {
        if !self.is_first_step() {
            Some(Self { step: self.step - 1, ..self })
        } else if self.page > 0 {
            let page = self.page - 1;
            Some(Self { step: PAGES[page].step_count - 1, ..Self::start(page) })
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn every_step() -> Vec<Bookmark> {
        std::iter::successors(Some(Bookmark::start(0)), |mark| mark.next()).collect()
    }

    #[test]
    fn next_visits_every_step_and_previous_retraces_them() {
        let marks = every_step();
        let step_count: usize = PAGES.iter().map(|page| page.step_count).sum();
        assert_eq!(marks.len(), step_count);

        assert_eq!(marks[0].previous(), None);
        for pair in marks.windows(2) {
            assert_eq!(pair[1].previous(), Some(pair[0]));
        }
    }

    #[test]
    fn each_step_and_its_source_are_found_again_by_their_addresses() {
        for step in every_step() {
            for mark in [step, Bookmark { shows_source: true, ..step }] {
                let address = mark.address();
                assert_eq!(Bookmark::parse(address.strip_prefix("lab/").unwrap()), Ok(mark));
            }
        }
    }

    #[test]
    fn an_address_counts_steps_from_one() {
        let page = PAGES[0];
        let parse_step = |number: usize| Bookmark::parse(&format!("{}/{number}", page.name));
        assert_eq!(parse_step(1), Ok(Bookmark::start(0)));
        assert!(parse_step(0).is_err());
        assert!(parse_step(page.step_count + 1).is_err());
    }
}
