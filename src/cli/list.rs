//! `trilumen list`: prints the id of each level and of each page of the Lab.

use super::{Status, output::say};
use crate::app::table::GAMES;
use crate::kit::game::Source;
use crate::lab::PAGES;

pub fn run() -> Status {
    for game in GAMES {
        for level in Source::list(game.name())? {
            say(level.id);
        }
    }
    for page in PAGES.iter() {
        say(format_args!("lab/{}", page.name));
    }
    Ok(true)
}
