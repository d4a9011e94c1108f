//! The one error type: what is wrong, behind the places that hold it, outermost first.

use std::{fmt, ops::RangeInclusive};

#[derive(Clone, Debug, PartialEq)]
pub struct Fault(String);

impl Fault {
    pub fn new(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }

    pub fn at(place: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self(format!("{place}: {cause}"))
    }

    /// Names the file or key that the faulty place is in.
    pub fn within(self, outer: impl fmt::Display) -> Self {
        Self::at(outer, self)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Refuses a number outside its limits. `what` says what is being counted or measured.
pub fn in_range<T: PartialOrd + fmt::Display>(
    place: impl fmt::Display,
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
