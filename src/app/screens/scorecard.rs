//! Puts what a run has achieved into words, and shows it as a small card.

use crate::app::table::GameRef;
use crate::kit::game::Achievement;
use crate::kit::sim::{Outcome, TICKS_PER_SECOND};
use crate::kit::ui::theme::{GOLD, MUTED, NIGHT, RADIUS, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, text, widgets};
use glam::vec2;

pub const HEIGHT: f32 = 58.0;
const PADDING: f32 = 14.0;

pub struct Scorecard<'a> {
    pub whose: &'a str,
    pub words: String,
    /// Stars are shown only for a win.
    pub stars: Option<u8>,
    pub is_ahead: bool,
}

impl<'a> Scorecard<'a> {
    pub fn of(whose: &'a str, achievement: Achievement) -> Self {
        let is_won = achievement.outcome == Outcome::Won;
        let stars = if is_won { Some(achievement.stars) } else { None };
        Self { whose, words: in_words(achievement), stars, is_ahead: false }
    }

    /// Makes the card of a run whose result is not known yet.
    pub fn waiting(whose: &'a str, words: String) -> Self {
        Self { whose, words, stars: None, is_ahead: false }
    }

    pub fn paint(&self, ui: &mut Ui, area: Rect, game: GameRef) {
        ui.layout.note_box(area);
        ui.paint.rounded(area, RADIUS, NIGHT);
        let (rim, ink) = if self.is_ahead { (GOLD, GOLD) } else { (RAISED, TEXT) };
        ui.paint.rounded_outline(area, RADIUS, 1.5, rim);

        let line = |down: f32| area.point() + vec2(PADDING, down);
        let width = area.w - 2.0 * PADDING;
        ui.text(self.whose, line(17.0), Size::Small, Align::Left, MUTED);
        text::label(ui, &self.words, line(40.0), Size::Body, Align::Left, ink, width);

        if let Some(stars) = self.stars {
            let most = game.card().stars.most;
            let centre = line(18.0) + vec2(width - 8.0 * f32::from(most), 0.0);
            widgets::stars(ui, game.extras().star_icon, centre, stars, most, 0.85);
        }
    }
}

fn in_words(achievement: Achievement) -> String {
    match (achievement.score, achievement.outcome) {
        (Some(score), _) => format!("{}: {}", score.name, score.points),
        (None, Outcome::Won) => format!("Won in {}", stopwatch(achievement.ticks)),
        (None, Outcome::Lost) => format!("Lost after {}", stopwatch(achievement.ticks)),
        (None, Outcome::Undecided) => "Did not finish".into(),
    }
}

/// Returns a time such as `1:05.25`. It is fine enough to tell any two numbers of ticks apart.
pub fn stopwatch(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    let hundredths = ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
    format!("{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60)
}

/// Returns a difference in time, such as `1.25 s`.
pub fn seconds(ticks: u32) -> String {
    format!("{:.2} s", ticks as f32 / TICKS_PER_SECOND as f32)
}
