//! The panel that follows a run. It keeps to one side and dims little, so that the end can still be seen.

use super::choice::{Choice, slide_in};
use super::{Play, RESULT_DELAY};
use crate::app::App;
use crate::app::screens::scorecard;
use crate::kit::game::{Feat, Mode, Summary};
use crate::kit::gfx::Color;
use crate::kit::input::BACK;
use crate::kit::sim::{Outcome, TICKS_PER_SECOND};
use crate::kit::ui::theme::{BUTTON, DANGER, GAP, GOLD, MUTED, TEXT};
use crate::kit::ui::{Align, ROW, Rect, Size, Ui, clock, column, grow, icons, text, widgets};
use glam::{Vec2, vec2};
use std::cmp::Ordering;

const PANEL_WIDTH: f32 = 540.0;
const PADDING: f32 = 14.0;
/// Each feat has this much room for its tick or its cross, and for the gap before the next.
const MARK_WIDTH: f32 = 38.0;
const SAVE_BUTTON_WIDTH: f32 = 152.0;
const OFFER_WIDTH: f32 = 220.0;

enum Row {
    Stars,
    Heading,
    Line(String, Color),
    /// What each star is for, and so what the next one takes.
    Feats,
    Scorecards,
    Story(String),
}

impl Row {
    fn height(&self) -> f32 {
        match self {
            Self::Stars => 36.0,
            Self::Heading => 46.0,
            Self::Line(..) | Self::Feats => 24.0,
            Self::Scorecards => scorecard::HEIGHT + GAP,
            Self::Story(_) => Size::Small.line_height(),
        }
    }
}

impl Play {
    /// Shows the result, and returns what the player has chosen on it.
    pub(super) fn result_panel(&self, app: &mut App) -> Option<Choice> {
        let summary = self.session.summary();
        let rows = self.rows(app, &summary);
        let ui = &mut app.ui;

        // A second row of buttons hangs under the panel.
        let rows_height: f32 = rows.iter().map(Row::height).sum();
        let size = vec2(PANEL_WIDTH, rows_height + BUTTON + 2.0 * PADDING + GAP);
        let share_above = if summary.ends_high_up { 0.92 } else { 0.1 };
        widgets::veil(ui, 0.25 * self.eased_in());
        let panel = slide_in(ui, size, ROW, share_above, self.eased_in());

        let mut area = grow(panel, -PADDING);
        for row in &rows {
            area.h = row.height();
            self.paint_row(ui, row, area, &summary);
            area.y += area.h;
        }
        self.result_buttons(ui, panel)
    }

    /// Lists what the panel says, from top to bottom.
    fn rows(&self, app: &App, summary: &Summary) -> Vec<Row> {
        let won = self.outcome == Outcome::Won;
        let mut rows = Vec::new();
        // One star alone is not worth a row, and a scorecard has its own.
        if won && self.card.stars.most > 1 && !self.is_racing() {
            rows.push(Row::Stars);
        }
        rows.push(Row::Heading);
        rows.push(self.detail(app, summary));

        if self.is_racing() {
            rows.push(Row::Scorecards);
            return rows;
        }
        if let Some(comparison) = self.comparison() {
            rows.push(Row::Line(
                comparison.words,
                if comparison.is_a_record { GOLD } else { TEXT },
            ));
        }
        if won {
            for line in &summary.story {
                let lines = app.ui.font.wrap_evenly(line, Size::Small, PANEL_WIDTH - 2.0 * PADDING);
                rows.extend(lines.into_iter().map(Row::Story));
            }
        }
        rows
    }

    fn paint_row(&self, ui: &mut Ui, row: &Row, area: Rect, summary: &Summary) {
        let middle = area.center();
        match row {
            Row::Stars => {
                let most = self.card.stars.most;
                widgets::stars(ui, self.extras.star_icon, middle, summary.stars, most, 1.9);
            }
            Row::Heading => {
                let (heading, color) = self.heading(summary);
                ui.text(heading, middle, Size::Title, Align::Centre, color);
            }
            Row::Line(words, ink) => {
                text::label(ui, words, middle, Size::Small, Align::Centre, *ink, area.w);
            }
            Row::Story(words) => ui.text(words, middle, Size::Small, Align::Centre, MUTED),
            Row::Feats => list_feats(ui, &summary.feats, middle),
            Row::Scorecards => {
                self.paint_scorecards(ui, Rect { y: area.y + 4.0, h: scorecard::HEIGHT, ..area });
            }
        }
    }

    fn heading(&self, summary: &Summary) -> (&'static str, Color) {
        if self.link.is_some() {
            match self.against_rival() {
                Some(Ordering::Greater) => return ("You beat it", GOLD),
                Some(Ordering::Equal) => return ("A dead heat", TEXT),
                Some(Ordering::Less) => return ("Not quite", TEXT),
                None => {}
            }
        }
        match self.outcome {
            Outcome::Won => (summary.heading.unwrap_or("You win"), self.card.accent),
            Outcome::Lost => (summary.heading.unwrap_or("Game over"), DANGER),
            // A replay can stop before its run is won or lost.
            Outcome::Undecided => ("The end", TEXT),
        }
    }

    /// Returns the row under the heading: the first of these that there is to say.
    fn detail(&self, app: &App, summary: &Summary) -> Row {
        let report = self.session.report();
        let words = if report.as_recorded == Some(false) {
            "This replay ends differently now than when it was recorded".into()
        } else if app.progress.trouble.is_some() && !self.session.is_watched() {
            return Row::Line("This result could not be saved".into(), DANGER);
        } else if let Some(score) = summary.score {
            format!("{}: {}", score.name, score.points)
        } else if self.outcome == Outcome::Won && !summary.feats.is_empty() {
            return Row::Feats;
        } else if let Some(remark) = summary.remark {
            remark.into()
        } else {
            format!("{}  ·  {}", self.title(), clock((report.ticks / TICKS_PER_SECOND) as f32))
        };
        Row::Line(words, TEXT)
    }

    fn result_buttons(&self, ui: &mut Ui, panel: Rect) -> Option<Choice> {
        let top = panel.bottom() - PADDING - BUTTON;
        let row = Rect::new(panel.x + PADDING, top, panel.w - 2.0 * PADDING, BUTTON);
        let choices = self.result_choices();
        let mut chosen = None;
        for (index, choice) in choices.iter().enumerate() {
            chosen = chosen.or(choice.offer(ui, column(row, index, choices.len())));
        }

        let under = Rect { y: panel.bottom() + GAP, h: BUTTON, ..panel };
        if let Some(offer) = self.offer() {
            chosen = chosen.or(offer.offer(ui, Rect { w: OFFER_WIDTH, ..under }));
        }
        let save_area =
            Rect { x: panel.right() - SAVE_BUTTON_WIDTH, w: SAVE_BUTTON_WIDTH, ..under };
        chosen = chosen.or(Choice::SaveReplay.offer(ui, save_area));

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

    /// Returns what is offered under the panel, besides saving the replay.
    fn offer(&self) -> Option<Choice> {
        match &self.link {
            Some(link) if link.is_wanted => Some(Choice::Challenge("Making the link…")),
            Some(_) if self.is_racing() => Some(Choice::Challenge("Send yours back")),
            Some(_) => Some(Choice::Challenge("Challenge a friend")),
            None if self.offers_easier() => Some(Choice::Easier),
            None => None,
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
