//! The one table of games, in the menu's order.

use super::own::Store;
use crate::kit::game::{Entry, Source};
use crate::kit::{assets, share, sim::Fault, storage};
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

/// Reads a level or a replay by its id, its path, its code or `own/NUMBER`, and finds the game that it belongs to.
pub fn find(name: &str) -> Result<(GameRef, Source), Fault> {
    if name.strip_prefix("lab/").is_some_and(|address| Bookmark::parse(address).is_ok()) {
        return Err(Fault::at(name, "this is a page of the Lab, not a level; try `trilumen play`"));
    }
    let own = name.strip_prefix("own/").and_then(|number| number.parse().ok());
    let source = match own {
        _ if std::path::Path::new(name).exists() => Source::find(name),
        Some(number) => Store::open(storage::home().as_deref()).find(number),
        None if share::is_code(name) => share::decode(name).and_then(Source::shared),
        None => Source::find(name),
    }?;
    Ok((owner(&source)?, source))
}

/// The same for a replay among the assets, or else a shipped level.
pub fn embedded(name: &str) -> Result<(GameRef, Source), Fault> {
    let Ok(bytes) = assets::bytes(name) else { return find(name) };
    let source = Source::new(name, None, bytes.into())?;
    Ok((owner(&source)?, source))
}

pub fn owner(source: &Source) -> Result<GameRef, Fault> {
    named(&source.header.game).ok_or_else(|| {
        let names: Vec<_> = GAMES.iter().map(|game| game.name()).collect();
        let cause =
            format!("unknown game {:?}; the games are {}", source.header.game, names.join(", "));
        Fault::at("game", cause).within(&source.origin)
    })
}
