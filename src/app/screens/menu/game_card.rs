//! One game's card on the menu. While it has the focus, its picture plays.

use crate::app::screens::standing::{best_win, is_run_waiting, next_level, way_in};
use crate::app::{Address, App, Go, preview::Preview, table::GameRef};
use crate::kit::game::Listing;
use crate::kit::gfx::{Tint, WHITE};
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{BUTTON, GAP, GOLD, MUTED, PANEL, RADIUS, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, buttons, grow, hud, icons, text, widgets};
use glam::{Vec2, vec2};

/// The height of a card's title, its progress and its buttons together.
const TITLE_AND_BUTTONS: f32 = 118.0;
const PADDING: f32 = 10.0;
/// This is the longer of the Play button's two labels.
const CONTINUE: &str = "Continue";
const LEVELS: &str = "Levels";
/// A button is this much wider than its label, for its icon and its margins.
const BESIDE_LABEL: f32 = 54.0;

pub struct GameCard {
    game: GameRef,
    /// There is at least one.
    levels: Vec<Listing>,
    preview: Option<Preview>,
    /// This is looked up each time that the menu is shown.
    has_run_waiting: Option<bool>,
}

impl GameCard {
    pub fn new(game: GameRef, levels: Vec<Listing>) -> Self {
        Self { game, levels, preview: None, has_run_waiting: None }
    }

    /// Returns whether its picture has been drawn at its present size.
    pub fn is_drawn(&self) -> bool {
        self.preview.as_ref().is_some_and(|preview| !preview.is_stale())
    }

    pub fn leave(&mut self) {
        self.has_run_waiting = None;
        self.preview = None;
    }

    /// Returns its preview, which is opened when it is first needed.
    pub fn preview(&mut self) -> Result<&mut Preview, Fault> {
        let preview = match self.preview.take() {
            Some(preview) => preview,
            None => Preview::solved(self.showcase())?,
        };
        Ok(self.preview.insert(preview))
    }

    /// Returns the id of the level that its picture plays.
    fn showcase(&self) -> &str {
        match self.game.card().showcase {
            Some(showcase) if self.levels.iter().any(|level| level.id == showcase.level) => {
                showcase.level
            }
            _ => &self.levels[0].id,
        }
    }

    /// Shows the card, and returns where it leads if the player has chosen it.
    pub fn frame(
        &mut self,
        app: &mut App,
        area: Rect,
        may_play: bool,
    ) -> Result<Option<Go>, Fault> {
        let card = self.game.card();
        let mode = app.mode(self.game);
        let wins = self.levels.iter().filter(|level| app.progress.get().has_won(&level.id)).count();
        let best_wins =
            self.levels.iter().filter_map(|level| best_win(app, self.game, mode, &level.id));
        let stars = best_wins.map(|(win, _)| usize::from(win.stars)).sum();
        let next_id = self.levels[next_level(app, &self.levels)].id.clone();
        let has_run_waiting = *self
            .has_run_waiting
            .get_or_insert_with(|| is_run_waiting(app, self.game, mode, &next_id));
        let ui = &mut app.ui;
        ui.accent = card.accent;

        let inner = grow(area, -PADDING);
        let row = Rect { y: inner.bottom() - BUTTON, h: BUTTON, ..inner };
        let (map_label, map_width) = map_button(ui, row.w);
        let play_area = Rect { w: row.w - map_width - GAP, ..row };
        let map_area = Rect { x: row.right() - map_width, w: map_width, ..row };
        // All of the card above the row of buttons is a part of its Play button.
        let above_row = Rect { h: row.y - area.y, ..area };
        let play = buttons::choice_of(ui, play_area, above_row, card.title);
        let map = buttons::choice(ui, map_area, &format!("{} levels", card.title));

        let glow = (play.glow + map.glow).min(1.0);
        ui.paint.rounded(area, RADIUS * 1.8, PANEL.lerp(card.accent, 0.05 * glow));
        ui.paint.rounded_outline(area, RADIUS * 1.8, 1.0 + glow, RAISED.lerp(card.accent, glow));

        // A small card has no blurb, and spends its room on the picture.
        let is_roomy = inner.w > 220.0 && inner.h > 280.0;
        let blurb_lines = if !is_roomy {
            0.0
        } else if inner.w < 260.0 {
            3.0
        } else {
            2.0
        };
        let under_picture = TITLE_AND_BUTTONS + Size::Small.line_height() * blurb_lines;
        let picture = Rect { h: (inner.h - under_picture).max(1.0), ..inner };
        let title_at = vec2(inner.x + 6.0, picture.bottom() + 26.0);
        self.title(ui, title_at, inner.w - 8.0, glow);
        self.progress(ui, Rect { y: row.y - 24.0, h: 18.0, ..grow(row, -6.0) }, wins, stars);
        if is_roomy {
            let blurb = ui.font.wrap(card.blurb, Size::Small, inner.w - 12.0);
            text::lines(ui, &blurb, title_at + vec2(0.0, 31.0), Size::Small, Align::Left, MUTED);
        }

        let is_under_way = has_run_waiting || (0 < wins && wins < self.levels.len());
        let verb = if is_under_way { CONTINUE } else { "Play" };
        buttons::face(ui, play_area, icons::PLAY, verb, &play);
        buttons::face(ui, map_area, icons::LEVELS, map_label, &map);
        let playing = may_play && (play.focused || map.focused);
        self.preview()?.show(app, picture, playing, WHITE.shade(0.72 + 0.28 * glow))?;

        if play.chosen {
            Ok(Some(Go::Push(way_in(&next_id, mode, app)?)))
        } else if map.chosen {
            Ok(Some(Go::Push(Address::Levels(self.game))))
        } else {
            Ok(None)
        }
    }

    /// Writes the title as large as it fits.
    fn title(&self, ui: &mut Ui, at: Vec2, width: f32, glow: f32) {
        let title = self.game.card().title;
        let fits = |size: &Size| ui.font.width(title, *size) <= width;
        let size = [Size::Title, Size::Body].into_iter().find(fits).unwrap_or(Size::Small);
        let title = ui.font.shorten(title, size, width);
        ui.text(&title, at, size, Align::Left, TEXT.lerp(ui.accent, glow));
    }

    /// Shows how many of the levels have been won, as a count and as a bar, and then the stars.
    fn progress(&self, ui: &mut Ui, row: Rect, wins: usize, stars: usize) {
        let at = |x: f32| vec2(x, row.center().y);
        let count = format!("{wins}/{}", self.levels.len());
        ui.text(&count, at(row.x), Size::Small, Align::Left, MUTED);
        let left = row.x + ui.font.width(&count, Size::Small) + GAP;

        let mut right = row.right();
        if stars > 0 {
            let stars = stars.to_string();
            ui.text(&stars, at(right), Size::Small, Align::Right, GOLD);
            right -= ui.font.width(&stars, Size::Small) + 10.0;
            widgets::scaled_icon(ui, self.game.extras().star_icon, at(right), 0.7, GOLD);
            right -= 14.0;
        }
        let bar = Rect::new(left, row.center().y - 2.0, right - left, 4.0);
        hud::meter(ui, bar, wins as f32 / self.levels.len() as f32, ui.accent);
    }
}

/// Returns the label and the width of the button for the level map. A narrow row has only its icon.
fn map_button(ui: &mut Ui, row_width: f32) -> (&'static str, f32) {
    let labelled = ui.font.width(LEVELS, Size::Body) + BESIDE_LABEL;
    let play = ui.font.width(CONTINUE, Size::Body) + BESIDE_LABEL;
    if play + GAP + labelled <= row_width { (LEVELS, labelled) } else { ("", BUTTON) }
}
