//! The real screens, driven with no player, for `dev film`, `dev layout` and `dev stress`.

mod film;
mod layout;
mod monkey;
mod stress;

pub use film::{Film, film};
pub use layout::layouts;
pub use stress::stress;

use super::{Target, screen::Screen};
use crate::kit::sim::Fault;

/// A target as `play` opens it or, with `@TICK` after it, as `shot` does.
fn open(name: &str) -> Result<Box<dyn Screen>, Fault> {
    match name.rsplit_once('@').and_then(|(name, tick)| Some((name, tick.parse().ok()?))) {
        Some((name, tick)) => Target::parse(name)?.still(tick),
        None => Target::parse(name)?.screen(false),
    }
}
