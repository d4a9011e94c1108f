//! The panel that follows a run. It sits high and dims little, so that the end can still be seen.

use super::choice::{Choice, slide_in};
use super::{Play, RESULT_DELAY};
use crate::app::App;
use crate::kit::game::{Feat, Mode, Summary};
use crate::kit::gfx::Color;
use crate::kit::input::BACK;
use crate::kit::sim::{Outcome, TICKS_PER_SECOND};
use crate::kit::ui::theme::{BUTTON, DANGER, GAP, GOLD, MUTED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, clock, column, icons, text, widgets};
use glam::{Vec2, vec2};

const PANEL_WIDTH: f32 = 520.0;
/// The panel's height with no stars and no story.
const LEAST_HEIGHT: f32 = 164.0;
const STARS_HEIGHT: f32 = 36.0;
const PADDING: f32 = 20.0;
/// Each feat has this much room for its tick or its cross, and for the gap before the next.
const MARK_WIDTH: f32 = 38.0;
const SIDE_BUTTON_WIDTH: f32 = 152.0;

impl Play {
    /// Shows the result, and returns what the player has chosen on it.
    pub(super) fn result_panel(&self, app: &mut App) -> Option<Choice> {
        let summary = self.session.summary();
        let detail = self.detail(app, &summary);
        let ui = &mut app.ui;
        let won = self.outcome == Outcome::Won;

        let mut story = Vec::new();
        if won {
            for line in &summary.story {
                story.extend(ui.font.wrap_evenly(line, Size::Small, PANEL_WIDTH - 30.0));
            }
        }
        // One star alone is not worth a row.
        let shows_stars = won && self.card.stars.most > 1;
        let stars_height = if shows_stars { STARS_HEIGHT } else { 0.0 };
        let mut height = LEAST_HEIGHT + stars_height;
        if !story.is_empty() {
            height += 12.0 + Size::Small.line_height() * story.len() as f32;
        }

        let share_above = if summary.ends_high_up { 0.7 } else { 0.1 };
        widgets::veil(ui, 0.25 * self.eased_in());
        let panel = slide_in(ui, vec2(PANEL_WIDTH, height), share_above, self.eased_in());
        let at = |down: f32| vec2(panel.center().x, panel.y + stars_height + down);
        if shows_stars {
            widgets::stars(
                ui,
                self.extras.star_icon,
                at(0.0),
                summary.stars,
                self.card.stars.most,
                2.0,
            );
        }
        let (heading, color) = self.heading(&summary);
        ui.text(heading, at(40.0), Size::Title, Align::Centre, color);
        match detail {
            Some(line) => {
                text::label(ui, &line, at(76.0), Size::Small, Align::Centre, MUTED, panel.w - 32.0)
            }
            None => list_feats(ui, &summary.feats, at(76.0)),
        }
        text::lines(ui, &story, at(106.0), Size::Small, Align::Centre, TEXT);

        self.result_buttons(ui, panel)
    }

    fn heading(&self, summary: &Summary) -> (&'static str, Color) {
        match self.outcome {
            Outcome::Won => (summary.heading.unwrap_or("You win"), self.card.accent),
            Outcome::Lost => (summary.heading.unwrap_or("Game over"), DANGER),
            // A replay can stop before its run is won or lost.
            Outcome::Undecided => ("The end", TEXT),
        }
    }

    /// Returns the line under the heading: the first of these that there is to say. It returns `None`
    /// if the feats are to be listed there.
    fn detail(&self, app: &App, summary: &Summary) -> Option<String> {
        let report = self.session.report();
        if report.as_recorded == Some(false) {
            return Some("This replay ends differently now than when it was recorded".into());
        }
        if let Some(trouble) = &app.progress.trouble
            && !self.session.is_watched()
        {
            return Some(format!("Not saving: {trouble}"));
        }
        if let Some(score) = summary.score {
            let reached = format!("{}: {}", score.name, score.points);
            return match self.source.id().and_then(|id| app.progress.get().score(id)) {
                Some(kept) => Some(format!("{reached}  ·  your best is {}", kept.best)),
                None => Some(reached),
            };
        }
        if self.outcome == Outcome::Won && !summary.feats.is_empty() {
            return None;
        }
        if let Some(remark) = summary.remark {
            return Some(remark.into());
        }
        let seconds = report.ticks / TICKS_PER_SECOND;
        Some(format!("{}  ·  {}", self.title(), clock(seconds as f32)))
    }

    fn result_buttons(&self, ui: &mut Ui, panel: Rect) -> Option<Choice> {
        let top = panel.bottom() - PADDING - BUTTON;
        let row = Rect::new(panel.x + PADDING, top, panel.w - 2.0 * PADDING, BUTTON);
        let choices = self.result_choices();
        let mut chosen = None;
        for (index, choice) in choices.iter().enumerate() {
            chosen = chosen.or(choice.offer(ui, column(row, index, choices.len())));
        }

        // Saving the replay is offered under the panel, or in its corner where there is no room.
        let left = panel.right() - SIDE_BUTTON_WIDTH;
        let under = Rect::new(left, panel.bottom() + GAP, SIDE_BUTTON_WIDTH, BUTTON);
        let corner = Rect { x: left - GAP, y: panel.y + GAP, ..under };
        let save_area = if under.bottom() < ui.size.y { under } else { corner };
        chosen = chosen.or(Choice::SaveReplay.offer(ui, save_area));
        if self.offers_easier() {
            chosen = chosen.or(Choice::Easier.offer(ui, Rect { x: panel.x, ..under }));
        }

        // Back does not work at once, since its key also pauses, and may have been meant to.
        if chosen.is_none() && ui.input.pressed(&BACK) && self.seconds_in_phase > RESULT_DELAY {
            chosen = Some(Choice::Leave);
        }
        chosen
    }

    /// Returns the row of choices, with the likeliest first.
    fn result_choices(&self) -> Vec<Choice> {
        let way_on = match self.outcome {
            Outcome::Won => self.choice_after_win(),
            Outcome::Lost => self.choice_after_loss(),
            Outcome::Undecided => None,
        };
        match way_on {
            Some(way_on) => vec![way_on, Choice::Restart, Choice::Leave],
            None if self.outcome == Outcome::Won => vec![Choice::Leave, Choice::Restart],
            None => vec![Choice::Restart, Choice::Leave],
        }
    }

    fn choice_after_win(&self) -> Option<Choice> {
        if self.next_level.is_some() {
            Some(Choice::Next)
        } else if self.extras.epilogue.is_some() && self.source.id().is_some() {
            Some(Choice::Finish)
        } else {
            None
        }
    }

    fn choice_after_loss(&self) -> Option<Choice> {
        if self.extras.rewind_action().is_some() && !self.session.is_watched() {
            Some(Choice::Rewind)
        } else {
            self.retry_choice()
        }
    }

    fn offers_easier(&self) -> bool {
        self.outcome == Outcome::Lost
            && self.source.id().is_some()
            && self.card.modes.contains(&Mode::EASY)
            && self.mode != Mode::EASY
            && !self.mode.is_daily()
    }
}

/// Writes the feats in one line, each after a tick or a cross.
fn list_feats(ui: &mut Ui, feats: &[Feat], centre: Vec2) {
    let widths: Vec<f32> =
        feats.iter().map(|feat| MARK_WIDTH + ui.font.width(&feat.words, Size::Small)).collect();
    let mut left = centre - Vec2::X * widths.iter().sum::<f32>() / 2.0;
    for (feat, width) in feats.iter().zip(widths) {
        let (mark, ink) = if feat.is_done { (icons::TICK, GOLD) } else { (icons::CROSS, MUTED) };
        widgets::icon(ui, mark, left + Vec2::X * 16.0, ink);
        ui.text(&feat.words, left + Vec2::X * 30.0, Size::Small, Align::Left, ink);
        left.x += width;
    }
}
