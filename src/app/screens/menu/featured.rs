//! The strip under the menu's cards, which offers the level that a game has chosen for the day.

use crate::app::screens::standing::way_in;
use crate::app::table::{GAMES, GameRef};
use crate::app::{App, Go};
use crate::kit::game::{Featured, Listing, Source, today};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{BUTTON, GAP, GOLD, MARGIN, MUTED, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, buttons, icons, text, widgets};
use glam::vec2;

pub struct FeaturedStrip {
    game: GameRef,
    featured: Featured,
    /// There is at least one.
    levels: Vec<Listing>,
}

impl FeaturedStrip {
    /// Finds the first game that has a level of the day.
    pub fn find() -> Result<Option<Self>, Fault> {
        for &game in GAMES {
            let Some(featured) = game.extras().featured else { continue };
            let levels = Source::list(game.name())?;
            if !levels.is_empty() {
                return Ok(Some(Self { game, featured, levels }));
            }
        }
        Ok(None)
    }

    /// Shows the strip, and returns where it leads if the player has chosen it.
    pub fn frame(&self, app: &mut App, area: Rect) -> Result<Option<Go>, Fault> {
        let day = today();
        let mode = self.featured.mode;
        let level = Featured::level_of_day(&self.levels, day);
        let score = app.progress.get().score(&mode.of(self.game.name()));
        let (best, best_ink) = match score.filter(|score| score.seed == day) {
            Some(score) => (format!("Best today: {}", score.best_of_seed), GOLD),
            None => ("New every day".into(), MUTED),
        };

        let ui = &mut app.ui;
        ui.accent = self.game.card().accent;
        let response = buttons::choice(ui, area, mode.title);
        buttons::card(ui, area, RAISED, &response);

        let at = |x: f32| vec2(x, area.center().y);
        widgets::icon(ui, icons::MOON, at(area.x + BUTTON / 2.0 + 2.0), ui.accent);
        ui.text(mode.title, at(area.x + BUTTON), Size::Body, Align::Left, ui.accent);
        ui.text(&best, at(area.right() - MARGIN), Size::Small, Align::Right, best_ink);

        let left = area.x + BUTTON + ui.font.width(mode.title, Size::Body) + MARGIN;
        let right = area.right() - MARGIN - ui.font.width(&best, Size::Small) - GAP;
        let words = format!("{}  ·  {}", level.name, (self.featured.describe)(day));
        // The strip says what it is, where there is room for that.
        let introduced = format!("{}'s level of the day: {words}", self.game.card().title);
        let has_room = ui.font.width(&introduced, Size::Small) <= right - left;
        let words = if has_room { introduced } else { words };
        text::label(ui, &words, at(left), Size::Small, Align::Left, TEXT, right - left);

        if response.chosen { Ok(Some(Go::Push(way_in(&level.id, mode, app)?))) } else { Ok(None) }
    }
}
