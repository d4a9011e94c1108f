//! The one table of games, in the menu's order.

use crate::kit::game::{Entry, Source};
use crate::kit::{assets, sim::Fault};
use crate::lab::Bookmark;

pub type GameRef = &'static dyn Entry;

pub const GAMES: &[GameRef] = &[
    #[cfg(feature = "beams")]
    &crate::games::beams::Beams,
    #[cfg(feature = "neon")]
    &crate::games::neon::Neon,
    #[cfg(feature = "outpost")]
    &crate::games::outpost::Outpost,
];

pub fn named(name: &str) -> Option<GameRef> {
    GAMES.iter().copied().find(|game| game.name() == name)
}

/// Reads a level or a replay by its id or path, and finds the game that it belongs to.
pub fn find(name: &str) -> Result<(GameRef, Source), Fault> {
    if name.strip_prefix("lab/").is_some_and(|address| Bookmark::parse(address).is_ok()) {
        return Err(Fault::at(name, "this is a page of the Lab, not a level; try `trilumen play`"));
    }
    let source = Source::find(name)?;
    Ok((owner(&source)?, source))
}

/// The same for a replay among the assets, or else a shipped level.
pub fn embedded(name: &str) -> Result<(GameRef, Source), Fault> {
    let Ok(bytes) = assets::bytes(name) else { return find(name) };
    let source = Source::new(name, None, bytes.into())?;
    Ok((owner(&source)?, source))
}

fn owner(source: &Source) -> Result<GameRef, Fault> {
    named(&source.header.game).ok_or_else(|| {
        let names: Vec<_> = GAMES.iter().map(|game| game.name()).collect();
        let cause =
            format!("unknown game {:?}; the games are {}", source.header.game, names.join(", "));
        Fault::at("game", cause).within(&source.origin)
    })
}
