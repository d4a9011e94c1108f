//! Where the player stands with a game's levels: what has been won, and what comes next.

use crate::app::table::{self, GameRef};
use crate::app::{Address, App};
use crate::kit::game::{Listing, Mode, ModeKind, today};
use crate::kit::sim::{Fault, TICKS_PER_SECOND};
use crate::kit::storage::{SaveGame, Win};
use crate::kit::ui::clock;

/// Returns the win that counts for a level in `mode`, with the mode that it was won in. A win on a
/// harder difficulty counts too, so that a player who turns to Easy still sees what they have won.
pub fn best_win(app: &App, game: GameRef, mode: Mode, id: &str) -> Option<(Win, Mode)> {
    best_in(app.progress.get(), game.card().stars.most, mode, id)
}

fn best_in(progress: &SaveGame, most_stars: u8, mode: Mode, id: &str) -> Option<(Win, Mode)> {
    let mut best: Option<(Win, Mode)> = None;
    for won_in in Mode::DIFFICULTIES.into_iter().skip_while(|easier| easier.kind != mode.kind) {
        let Some(mut win) = progress.best(&won_in.of(id)) else { continue };
        win.stars = win.stars.min(most_stars);
        if best.is_none_or(|(best, _)| win.stars > best.stars) {
            best = Some((win, won_in));
        }
    }
    best
}

/// Returns the index of the level to go on with: the first not yet won beyond the furthest win, or
/// else the first not yet won before it.
pub fn next_level(app: &App, levels: &[Listing]) -> usize {
    let is_won = |index: usize| app.progress.get().has_won(&levels[index].id);
    let furthest = (0..levels.len()).rfind(|&index| is_won(index)).unwrap_or(0);
    let mut candidates = (furthest..levels.len()).chain(0..furthest);
    candidates.find(|&index| !is_won(index)).unwrap_or(0)
}

/// Returns a line that counts the wins and the stars, on the difficulty that is chosen or a harder one.
pub fn tally(app: &App, game: GameRef, levels: &[Listing]) -> String {
    let mut wins = 0;
    let mut stars = 0;
    for level in levels {
        if let Some((win, _)) = best_win(app, game, app.mode(game), &level.id) {
            wins += 1;
            stars += usize::from(win.stars);
        }
    }
    let won = format!("{wins} of {} won", levels.len());
    if stars == 0 {
        return won;
    }
    let most = levels.len() * usize::from(game.card().stars.most);
    format!("{won}  ·  {stars} of {most} {}", game.card().stars.called)
}

/// Returns a line about how far the player has got with a level.
pub fn status(app: &mut App, game: GameRef, mode: Mode, id: &str) -> String {
    if is_run_waiting(app, game, mode, id) {
        return "Your run is waiting".into();
    }
    if id.starts_with("own/") {
        return "Made by you".into();
    }

    if let ModeKind::Daily { invitation, record } = mode.kind {
        let Some(score) = app.progress.get().score(id) else { return invitation.into() };
        let best_today = if score.seed == today() { score.best_of_seed } else { 0 };
        return format!("{record} {}  ·  today {best_today}", score.best);
    }

    let Some((win, won_in)) = best_win(app, game, mode, id) else { return "Not won yet".into() };
    let time = clock((win.ticks / TICKS_PER_SECOND) as f32);
    if won_in.kind == mode.kind {
        format!("Won in {time}")
    } else {
        format!("{time} on {}", won_in.title)
    }
}

/// Returns the way into a shipped level. A run that is waiting was made ready when it began, so
/// the way to it skips the game's lobby.
pub fn way_in(id: &str, mode: Mode, app: &mut App) -> Result<Address, Fault> {
    let (game, source) = table::built_in(id)?;
    if is_run_waiting(app, game, mode, id) {
        Ok(Address::play(game, source, mode))
    } else {
        Address::way_to(id, mode, app)
    }
}

pub fn is_run_waiting(app: &mut App, game: GameRef, mode: Mode, id: &str) -> bool {
    game.card().saves && app.runs.file(&mode.of(id)).get().latest().is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_counts_on_easier_difficulties_and_not_on_harder_ones() {
        let mut progress = SaveGame::default();
        progress.win("a", 600, 2);
        let on_normal = Some((Win { ticks: 600, stars: 2 }, Mode::NORMAL));
        assert_eq!(best_in(&progress, 3, Mode::EASY, "a"), on_normal);
        assert_eq!(best_in(&progress, 3, Mode::NORMAL, "a"), on_normal);
        assert_eq!(best_in(&progress, 3, Mode::HARD, "a"), None);

        progress.win("easy/a", 900, 255);
        let on_easy = Some((Win { ticks: 900, stars: 3 }, Mode::EASY));
        assert_eq!(best_in(&progress, 3, Mode::EASY, "a"), on_easy);
    }
}
