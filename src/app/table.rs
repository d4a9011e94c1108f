//! The one table of games, in the menu's order.

use super::own_levels::OwnLevels;
use crate::kit::game::Entry;
use crate::kit::level::{Origin, Source};
use crate::kit::{assets, share, sim::Fault, storage};
use crate::lab::Bookmark;
use std::path::Path;

/// A name of more bytes than this is taken for something pasted, and no fault repeats it.
const LONGEST_PATH: usize = 1000;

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

/// Reads a level or a replay by its id, its path, its share code or `own/NUMBER`, and finds the
/// game that it belongs to.
pub fn find(name: &str) -> Result<(GameRef, Source), Fault> {
    if name.strip_prefix("lab/").is_some_and(|page| Bookmark::parse(page).is_ok()) {
        return Err(Fault::at(name, "this is a page of the Lab, not a level; try `trilumen play`"));
    }
    let own_number = name.strip_prefix("own/").and_then(|number| number.parse().ok());
    let source = if Path::new(name).exists() {
        Source::find(name)?
    } else if let Some(number) = own_number {
        OwnLevels::open(storage::home().as_deref()).find(number)?
    } else if share::is_code(name) || name.len() > LONGEST_PATH {
        Source::shared(share::decode(name)?)?
    } else {
        Source::find(name)?
    };
    Ok((owner(&source)?, source))
}

/// Reads a level or a replay among the assets by its path, or else does as [`find`] does.
pub fn built_in(name: &str) -> Result<(GameRef, Source), Fault> {
    let Ok(bytes) = assets::bytes(name) else { return find(name) };
    let source = Source::new(Origin::Other(name.into()), bytes.into())?;
    Ok((owner(&source)?, source))
}

/// Returns the game that a file says it belongs to.
pub fn owner(source: &Source) -> Result<GameRef, Fault> {
    let wanted = &source.header.game;
    if let Some(game) = named(wanted) {
        return Ok(game);
    }
    let names: Vec<&str> = GAMES.iter().map(|game| game.name()).collect();
    let cause = format!("unknown game {wanted:?}; the games are {}", names.join(", "));
    Err(source.blame(Fault::at("game", cause)))
}
