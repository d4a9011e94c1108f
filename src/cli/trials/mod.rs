//! The real screens, driven with no player, for the tools under `trilumen dev`.

#[cfg(test)]
mod casters;
mod film;
mod inventory;
mod layout;
mod monkey;
#[cfg(test)]
mod mutations;
#[cfg(test)]
mod shaders;
mod stress;
pub mod survey;
mod upsets;

pub use film::{Film, film};
pub use layout::layouts;
pub use stress::stress;

use crate::app::{Address, Screen};
use crate::kit::sim::Fault;

/// Opens a target as `play` does or, with `@TICK` after it, as `shot` does.
fn open(target: &str) -> Result<Box<dyn Screen>, Fault> {
    if let Some((address, tick)) = target.rsplit_once('@')
        && let Ok(tick) = tick.parse()
    {
        return Address::parse(address)?.open_at_tick(tick);
    }
    Address::parse(target)?.open()
}
