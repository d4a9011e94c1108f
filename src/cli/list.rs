use super::{Status, say};
use crate::app::table::GAMES;
use crate::kit::game::Source;

pub fn run() -> Status {
    for game in GAMES {
        Source::list(game.name())?.iter().for_each(|level| say(&level.id));
    }
    Ok(true)
}
