use super::{Status, say};
use crate::app::table::GAMES;
use crate::kit::game::Source;
use crate::lab::PAGES;

pub fn run() -> Status {
    for game in GAMES {
        Source::list(game.name())?.iter().for_each(|level| say(&level.id));
    }
    PAGES.iter().for_each(|page| say(format_args!("lab/{}", page.name)));
    Ok(true)
}
