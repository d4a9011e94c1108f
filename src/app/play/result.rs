//! The panel that follows a run. It sits high and dims little, so that the end can still be seen.

use super::choice::{Choice, slide_in};
use super::{Play, RESULT_DELAY};
use crate::app::screen::App;
use crate::kit::game::{Mode, Report};
use crate::kit::input::BACK;
use crate::kit::sim::{Difficulty, Outcome, TICKS_PER_SECOND};
use crate::kit::ui::theme::{BUTTON, DANGER, GAP, MUTED, TEXT};
use crate::kit::ui::{Align, Rect, Size, clock, column};
use glam::vec2;

impl Play {
    pub(super) fn result(&self, app: &mut App, report: &Report) -> Option<Choice> {
        let (detail, ui, won) =
            (self.detail(app, report), &mut app.ui, report.outcome == Outcome::Won);
        let (heading, color) = match report.outcome {
            Outcome::Won => (self.card.endings[0], self.card.accent),
            Outcome::Lost => (self.card.endings[1], DANGER),
            Outcome::Undecided => ("The end", TEXT),
        };
        // One star alone is not worth a row.
        let stars = Some([report.stars, self.card.stars.0]).filter(|[_, most]| won && *most > 1);
        let story = self.session.afterword().iter().filter(|_| won);
        let story: Vec<String> =
            story.flat_map(|line| ui.wrap_evenly(line, Size::Small, 490.0)).collect();
        let room = stars.map_or(0.0, |_| 36.0);
        let told =
            story.first().map_or(0.0, |_| 12.0 + Size::Small.line_height() * story.len() as f32);

        ui.veil(0.25 * self.shown());
        let area = slide_in(ui, vec2(520.0, 164.0 + room + told), 0.22, self.shown());
        let at = |down: f32| vec2(area.center().x, area.y + room + down);
        stars.into_iter().for_each(|stars| ui.stars(at(0.0), stars, 2.0));
        ui.text(heading, at(40.0), Size::Title, Align::Centre, color);
        ui.label(&detail, at(76.0), (Size::Small, Align::Centre, MUTED), area.w - 32.0);
        ui.lines(&story, at(106.0), Size::Small, Align::Centre, TEXT);

        let row = Rect::new(area.x + 20.0, area.bottom() - 20.0 - BUTTON, area.w - 40.0, BUTTON);
        let (choices, mut chosen) = (self.choices(report.outcome), None);
        for (index, choice) in choices.iter().enumerate() {
            chosen = chosen.or(choice.offer(ui, column(row, index, choices.len())));
        }
        // Under the panel, or where there is no room, in its corner.
        let under = Rect::new(area.right() - 152.0, area.bottom() + GAP, 152.0, BUTTON);
        let corner = Rect::new(area.right() - 152.0 - GAP, area.y + GAP, 152.0, BUTTON);
        let saved =
            Choice::SaveReplay.offer(ui, if under.bottom() < ui.size.y { under } else { corner });
        let easy = Mode::Campaign(Difficulty::Easy);
        let has_easier =
            self.card.modes.contains(&easy) && ![easy, Mode::Endless].contains(&self.mode);
        if report.outcome == Outcome::Lost && has_easier && self.source.id.is_some() {
            chosen = chosen.or(Choice::Easier.offer(ui, Rect { x: area.x, ..under }));
        }
        // Not at once, since the key is also the one that pauses, and may have been meant to.
        let back = ui.input.pressed(&BACK) && self.age > RESULT_DELAY;
        chosen.or(saved).or(back.then_some(Choice::Leave))
    }

    fn choices(&self, outcome: Outcome) -> Vec<Choice> {
        let ending = self.card.epilogue.and(self.source.id.as_ref()).map(|_| Choice::Finish);
        let rewind =
            self.card.rewind.filter(|_| !self.session.is_watched()).map(|_| Choice::Rewind);
        let first = match outcome {
            Outcome::Won => self.next.as_ref().map(|_| Choice::Next).or(ending),
            Outcome::Lost => rewind.or(self.retry()),
            Outcome::Undecided => None,
        };
        match first {
            // After the last level, leaving is the likelier wish.
            None if outcome == Outcome::Won => vec![Choice::Leave, Choice::Restart],
            _ => first.into_iter().chain([Choice::Restart, Choice::Leave]).collect(),
        }
    }

    fn detail(&self, app: &App, report: &Report) -> String {
        let trouble = app.progress.trouble.as_ref().filter(|_| !self.session.is_watched());
        match (report.as_recorded, trouble, report.score, self.session.post_mortem()) {
            (Some(false), ..) => {
                "This replay ends differently now than when it was recorded".into()
            }
            (_, Some(trouble), ..) => format!("Not saving: {trouble}"),
            (_, _, Some(score), _) => {
                let best = self.source.id.as_ref().and_then(|id| app.progress.get().score(id));
                let best = best.map(|score| format!("  ·  your best is {}", score.best));
                format!("Waves outlived: {score}{}", best.unwrap_or_default())
            }
            (.., Some(cause)) => cause.into(),
            _ => {
                format!("{}  ·  {}", self.title(), clock((report.ticks / TICKS_PER_SECOND) as f32))
            }
        }
    }
}
