//! What a run has come to, in the terms by which two runs are compared.

use super::{Game, Score};
use crate::kit::sim::{Outcome, Run};
use std::cmp::{Ordering, Reverse};

#[derive(Clone, Copy, PartialEq)]
pub struct Achievement {
    pub outcome: Outcome,
    pub ticks: u32,
    /// This is zero unless the run was won.
    pub stars: u8,
    pub score: Option<Score>,
}

impl Achievement {
    pub(super) fn of<G: Game>(run: &Run<G::Rules>) -> Self {
        let summary = G::summary(run);
        let outcome = run.outcome();
        let stars = if outcome == Outcome::Won { summary.stars } else { 0 };
        Self { outcome, ticks: run.tick(), stars, score: summary.score }
    }

    /// Returns whether it is worth a challenge, as any win or score is.
    pub fn is_worth_sharing(self) -> bool {
        self.outcome == Outcome::Won || self.score.is_some()
    }

    /// The higher score is the better. With no score it is a win, then the more stars, and then the
    /// shorter time.
    pub fn compare(self, other: Self) -> Ordering {
        if let (Some(ours), Some(theirs)) = (self.score, other.score) {
            return ours.points.cmp(&theirs.points);
        }
        self.rank_of_win().cmp(&other.rank_of_win())
    }

    fn rank_of_win(self) -> Option<(u8, Reverse<u32>)> {
        if self.outcome == Outcome::Won { Some((self.stars, Reverse(self.ticks))) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_beats_a_loss_and_stars_count_before_time_but_a_score_counts_alone() {
        let run = |outcome, stars, ticks| Achievement { outcome, stars, ticks, score: None };
        let worst_to_best = [
            run(Outcome::Lost, 0, 1),
            run(Outcome::Won, 1, 900),
            run(Outcome::Won, 1, 899),
            run(Outcome::Won, 2, 5000),
        ];
        for pair in worst_to_best.windows(2) {
            assert_eq!(pair[0].compare(pair[1]), Ordering::Less);
        }

        let scoring = |points, ticks| Achievement {
            score: Some(Score { name: "", points, seed: 0 }),
            ..run(Outcome::Lost, 0, ticks)
        };
        assert_eq!(scoring(9, 50).compare(scoring(8, 10)), Ordering::Greater);
        assert_eq!(scoring(9, 50).compare(scoring(9, 10)), Ordering::Equal);
    }
}
