//! The one error type. A fault says what is wrong, and in which file, key or line.

use glam::Vec2;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

/// A place or a cause may have this many letters, which is room to list every key of a file. One
/// that is longer must be quoting its input at length.
const MOST_LETTERS: usize = 600;
/// An [`excerpt`] keeps this many letters from each end of a text.
const EXCERPT_END: usize = 50;

/// A fault prints as `levels/a.json: doors[2]: the width is 0`. Code that needs one of those parts
/// asks for it, and never searches the printed text. Each part is kept to one line, so a fault may
/// quote a stranger's file without a thought for what is in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The places that hold the fault, from the outermost to the innermost.
    places: Vec<String>,
    /// Where in the innermost place the fault lies, such as `row 3, column 5`.
    position: Option<String>,
    cause: String,
    /// A player is told this in place of the cause. It follows the file's name in a sentence.
    for_player: Option<&'static str>,
    /// The point of a level's map that is to blame, in cells, for an editor to mark.
    map_point: Option<Vec2>,
}

impl Fault {
    pub fn new(cause: impl Display) -> Self {
        let cause = one_line(cause);
        Self { places: Vec::new(), position: None, cause, for_player: None, map_point: None }
    }

    /// Makes a fault in one place, which may be a file, a key or a line.
    pub fn at(place: impl Display, cause: impl Display) -> Self {
        Self::new(cause).within(place)
    }

    /// Adds the file or the key that holds all the places named so far.
    pub fn within(mut self, outer: impl Display) -> Self {
        self.places.insert(0, one_line(outer));
        self
    }

    /// Says where in its innermost place the fault lies. It prints as `rows, row 3: ...`.
    pub fn at_position(mut self, position: impl Display) -> Self {
        self.position = Some(one_line(position));
        self
    }

    /// Blames a point of the level's map, given in cells.
    pub fn on_map(mut self, point: Vec2) -> Self {
        self.map_point = Some(point);
        self
    }

    /// Gives the fault other words for a player, such as "is cut short".
    pub fn or_for_player(mut self, words: &'static str) -> Self {
        self.for_player = Some(words);
        self
    }

    /// Words the fault for a screen. It names the file, but no key, line or number of an error,
    /// which are for `trilumen check`.
    pub fn for_player(&self) -> String {
        let (cause, _) = self.cause.split_once(" (os error").unwrap_or((&self.cause, ""));
        let Some(place) = self.places.first() else { return cause.into() };
        let last_part = place.rsplit(['/', '\\']).next().unwrap_or(place);
        let name = if last_part.contains('.') { last_part } else { place };

        let is_inside_a_file = self.places.len() > 1 || self.position.is_some();
        match self.for_player {
            Some(words) => format!("{name} {words}"),
            None if is_inside_a_file => {
                format!("{name} has a mistake in it. Ask its maker for a mended copy")
            }
            None => format!("{name}: {cause}"),
        }
    }

    /// Words the fault for an editor's screen, where `walls[0].kind` is "wall 1, kind".
    pub fn for_maker(&self) -> String {
        let mut fault = self.clone();
        fault.places = self.places.iter().map(|place| in_words(place)).collect();
        fault.to_string().replace('`', "")
    }

    pub fn map_point(&self) -> Option<Vec2> {
        self.map_point
    }

    pub fn is_within(&self, place: &str) -> bool {
        self.places.contains(&one_line(place))
    }

    /// Returns the place that holds all the others, if there is any.
    pub fn outermost_place(&self) -> Option<&str> {
        self.places.first().map(String::as_str)
    }

    /// Leaves out a place that would mean nothing to the reader.
    pub fn without_place(mut self, place: &str) -> Self {
        let place = one_line(place);
        self.places.retain(|own| *own != place);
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

fn in_words(place: &str) -> String {
    let mut parts = Vec::new();
    for key in place.split('.') {
        let mut pieces = key.split(['[', ']']);
        let name = pieces.next().unwrap_or_default().replace('_', " ");
        let indices = pieces.filter_map(|piece| piece.parse::<u32>().ok());
        let numbers: Vec<String> =
            indices.map(|index| (u64::from(index) + 1).to_string()).collect();
        if numbers.is_empty() {
            parts.push(name);
        } else {
            parts.push(format!("{} {}", name.trim_end_matches('s'), numbers.join(", item ")));
        }
    }
    parts.join(", ")
}

/// Makes words fit to print in a message. Line breaks and a terminal's codes are spelled out, and a
/// very long text loses its middle.
pub fn one_line(words: impl Display) -> String {
    let mut words = words.to_string();
    if words.chars().count() > MOST_LETTERS {
        words = excerpt(&words);
    }

    let mut line = String::new();
    for letter in words.chars() {
        if letter.is_control() {
            line.extend(letter.escape_default());
        } else {
            line.push(letter);
        }
    }
    line
}

/// Returns the two ends of a long text with an ellipsis between them, or all of a short one.
pub fn excerpt(text: &str) -> String {
    let letters = text.chars().count();
    if letters <= 2 * EXCERPT_END {
        return text.to_string();
    }
    let start: String = text.chars().take(EXCERPT_END).collect();
    let end: String = text.chars().skip(letters - EXCERPT_END).collect();
    format!("{start}…{end}")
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
    fn a_player_is_told_of_the_file_and_a_maker_of_the_thing_but_neither_of_keys() {
        let fault = Fault::at("waves[1][0].enemy_count", "`count` is 0");
        assert_eq!(fault.for_maker(), "wave 2, item 1, enemy count: count is 0");
        let told = fault.within("C:\\maps/mine.json").for_player();
        assert_eq!(told, "mine.json has a mistake in it. Ask its maker for a mended copy");

        let refused = Fault::at("/saves/progress.json", "Permission denied (os error 13)");
        assert_eq!(refused.for_player(), "progress.json: Permission denied");
    }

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
    fn a_long_place_or_cause_keeps_only_its_ends() {
        let long = format!("start {} end", "é".repeat(100_000));
        let fault = Fault::at(&long, &long);
        let ends = format!("start {}…{} end", "é".repeat(44), "é".repeat(46));
        assert_eq!(fault.to_string(), format!("{ends}: {ends}"));
        assert!(fault.is_within(&long));
    }

    #[test]
    fn a_fault_is_one_line_with_no_codes_for_the_terminal() {
        let fault = Fault::at("a\nb", "c\u{1b}[2J");
        assert_eq!(fault.to_string(), r"a\nb: c\u{1b}[2J");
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
