//! Says how a run compares with the player's best, or in a challenge with the friend's run.

use super::Play;
use crate::app::App;
use crate::app::screens::scorecard::{Scorecard, seconds, stopwatch};
use crate::kit::game::{Achievement, today};
use crate::kit::sim::Outcome;
use crate::kit::storage::{BestScore, Win};
use crate::kit::ui::{Rect, Ui, column};
use std::cmp::Ordering;

/// The player's records for a level, as they were when a run began.
#[derive(Clone, Copy, Default)]
pub struct Records {
    win: Option<Win>,
    score: Option<BestScore>,
}

/// A line that compares a run with the records.
pub struct Comparison {
    pub words: String,
    pub is_a_record: bool,
}

impl Records {
    fn compare(self, run: Achievement) -> Option<Comparison> {
        if let Some(score) = run.score {
            return Some(compare_scores(score.points, self.score.unwrap_or_default()));
        }
        if run.outcome != Outcome::Won {
            return None;
        }

        let time = stopwatch(run.ticks);
        let best = self.win.map(|win| win.ticks);
        let words = match best {
            None => format!("Your first win here, in {time}"),
            Some(best) if run.ticks < best => {
                format!("{time}  ·  a new best, by {}", seconds(best - run.ticks))
            }
            Some(best) if run.ticks == best => format!("{time}  ·  just as fast as your best"),
            Some(best) => format!("{time}  ·  {} behind your best", seconds(run.ticks - best)),
        };
        Some(Comparison { words, is_a_record: best.is_none_or(|best| run.ticks < best) })
    }
}

fn compare_scores(points: u32, known: BestScore) -> Comparison {
    let best = known.best;
    let best_today = if known.seed == today() { known.best_of_seed } else { 0 };
    let words = if points > best && best > 0 {
        format!("A new best, by {}", points - best)
    } else if points > best {
        "Your first score here".into()
    } else if points > best_today {
        format!("Your best today  ·  your best ever is {best}")
    } else {
        format!("Your best today is {best_today}  ·  your best ever is {best}")
    };
    Comparison { words, is_a_record: points > best_today }
}

impl Play {
    /// Notes the records that the coming run will be compared with, before it can change them.
    pub(super) fn note_records(&mut self, app: &App) {
        let progress = app.progress.get();
        self.records = Records {
            win: self.name_of_win().and_then(|name| progress.best(&name)),
            score: self.name_of_score().and_then(|name| progress.score(&name)),
        };
    }

    /// Returns nothing for a run whose result is not kept.
    pub(super) fn comparison(&self) -> Option<Comparison> {
        self.name_of_win()?;
        self.records.compare(self.session.achievement())
    }

    /// Returns how the player has done against the friend, once both results are known.
    pub(super) fn against_rival(&self) -> Option<Ordering> {
        let theirs = self.rival.as_ref()?.achievement?;
        if self.is_racing() { Some(self.session.achievement().compare(theirs)) } else { None }
    }

    /// Shows the two results of a challenge side by side.
    pub(super) fn paint_scorecards(&self, ui: &mut Ui, row: Rect) {
        let Some(rival) = &self.rival else { return };
        let mut ours = Scorecard::of("You", self.session.achievement());
        let mut theirs = match rival.achievement {
            Some(achievement) => Scorecard::of("Your friend", achievement),
            None => Scorecard::waiting("Your friend", rival.progress()),
        };
        ours.is_ahead = self.against_rival() == Some(Ordering::Greater);
        theirs.is_ahead = self.against_rival() == Some(Ordering::Less);
        ours.paint(ui, column(row, 0, 2), self.game);
        theirs.paint(ui, column(row, 1, 2), self.game);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_is_set_against_the_best_time() {
        let run = Achievement { outcome: Outcome::Won, ticks: 3675, stars: 0, score: None };
        let against = |best: Option<u32>| {
            let win = best.map(|ticks| Win { ticks, stars: 1 });
            let comparison = Records { win, score: None }.compare(run).unwrap();
            (comparison.words, comparison.is_a_record)
        };
        assert_eq!(against(None), ("Your first win here, in 1:01.25".into(), true));
        assert_eq!(against(Some(3705)), ("1:01.25  ·  a new best, by 0.50 s".into(), true));
        assert_eq!(against(Some(3600)), ("1:01.25  ·  1.25 s behind your best".into(), false));
    }

    #[test]
    fn a_score_is_set_against_today_and_against_all_days() {
        let yesterday = BestScore { best: 12, seed: today() - 1, best_of_seed: 11 };
        let this_morning = BestScore { seed: today(), ..yesterday };
        assert_eq!(compare_scores(15, yesterday).words, "A new best, by 3");
        assert!(compare_scores(9, yesterday).is_a_record);
        assert!(!compare_scores(9, this_morning).is_a_record);
    }
}
