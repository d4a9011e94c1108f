//! Joins the Lab to the games. The Lab knows no game, so each game names its own lessons.

use crate::app::table::{self, GAMES, GameRef};
use crate::app::{Address, App, screens::play::Panel};
use crate::kit::game::{Chosen, Extras, Source};
use crate::kit::identity::Identity;
use crate::kit::sim::Fault;
use crate::lab::Bookmark;

/// Returns each buffer of a game's that the Lab explains, with the step that does. There are none
/// in an app that offers no Lab.
pub fn steps_for_buffers(extras: &Extras) -> Vec<(&'static str, Bookmark)> {
    let offers_the_lab = Identity::read().is_ok_and(|identity| identity.lab);
    let mut steps = Vec::new();
    for lesson in extras.lessons {
        if offers_the_lab
            && let Some(buffer) = lesson.buffer
            && let Ok(mark) = Bookmark::parse(lesson.address)
        {
            steps.push((buffer, mark));
        }
    }
    steps
}

/// Returns the first game that has a lesson on a page.
pub fn game_that_uses(page: usize) -> Option<GameRef> {
    let is_on_page = |address| Bookmark::parse(address).is_ok_and(|mark| mark.page == page);
    let uses_page =
        |game: &GameRef| game.extras().lessons.iter().any(|lesson| is_on_page(lesson.address));
    GAMES.iter().copied().find(uses_page)
}

/// Returns the address of a game's first level, with its X-ray open.
pub fn way_into(game: GameRef, app: &App) -> Result<Address, Fault> {
    let levels = Source::list(game.name())?;
    let Some(first) = levels.first() else { return Ok(Address::Levels(game)) };
    let (game, source) = table::built_in(&first.id)?;
    let mode = app.mode(game);
    Ok(Address::Play { game, source, mode, chosen: Chosen::new(), panel: Some(Panel::Xray) })
}
