//! The one error type. A fault says what is wrong, and in which file, key or line.

use glam::Vec2;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

/// A fault prints as `levels/a.json: doors[2]: the width is 0`. Code that needs one of those parts
/// asks for it, and never searches the printed text.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The places that hold the fault, from the outermost to the innermost.
    places: Vec<String>,
    /// Where in the innermost place the fault lies, such as `row 3, column 5`.
    position: Option<String>,
    cause: String,
    /// The point of a level's map that is to blame, in cells, for an editor to mark.
    map_point: Option<Vec2>,
}

impl Fault {
    pub fn new(cause: impl Display) -> Self {
        Self { places: Vec::new(), position: None, cause: cause.to_string(), map_point: None }
    }

    /// Makes a fault in one place, which may be a file, a key or a line.
    pub fn at(place: impl Display, cause: impl Display) -> Self {
        Self::new(cause).within(place)
    }

    /// Adds the file or the key that holds all the places named so far.
    pub fn within(mut self, outer: impl Display) -> Self {
        self.places.insert(0, outer.to_string());
        self
    }

    /// Says where in its innermost place the fault lies. It prints as `rows, row 3: ...`.
    pub fn at_position(mut self, position: impl Display) -> Self {
        self.position = Some(position.to_string());
        self
    }

    /// Blames a point of the level's map, given in cells.
    pub fn on_map(mut self, point: Vec2) -> Self {
        self.map_point = Some(point);
        self
    }

    pub fn map_point(&self) -> Option<Vec2> {
        self.map_point
    }

    pub fn is_within(&self, place: &str) -> bool {
        self.places.iter().any(|own| own == place)
    }

    /// Leaves out a place that would mean nothing to the reader.
    pub fn without_place(mut self, place: &str) -> Self {
        self.places.retain(|own| own != place);
        self
    }
}

impl Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut places = self.places.clone();
        if let Some(position) = &self.position {
            match places.last_mut() {
                Some(innermost) => *innermost += &format!(", {position}"),
                None => places.push(position.clone()),
            }
        }
        for place in places {
            write!(formatter, "{place}: ")?;
        }
        write!(formatter, "{}", self.cause)
    }
}

/// Refuses a number that is outside its limits. `what` says what is being counted or measured.
pub fn in_range<T: PartialOrd + Display>(
    place: impl Display,
    what: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Fault> {
    if range.contains(&value) {
        return Ok(());
    }
    let (low, high) = range.into_inner();
    let limits = if low == high { low.to_string() } else { format!("from {low} to {high}") };
    Err(Fault::at(place, format!("{what} is {value}, and must be {limits}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_keeps_its_places_and_its_point_apart_from_its_words() {
        let fault = Fault::at("rows", "see b.json").on_map(Vec2::ONE).within("a.json");
        assert_eq!(fault.to_string(), "a.json: rows: see b.json");
        assert!(fault.is_within("a.json"));
        assert!(!fault.is_within("b.json"));
        assert_eq!(fault.map_point(), Some(Vec2::ONE));
        assert_eq!(fault.without_place("rows").to_string(), "a.json: see b.json");
    }

    #[test]
    fn a_position_follows_its_place_or_stands_alone() {
        let fault = Fault::at("rows", "it is too short").at_position("row 3");
        assert_eq!(
            fault.clone().within("a.json").to_string(),
            "a.json: rows, row 3: it is too short"
        );
        assert_eq!(fault.without_place("rows").to_string(), "row 3: it is too short");
    }
}
