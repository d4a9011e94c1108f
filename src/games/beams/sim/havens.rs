//! Says whether a run is in one of its level's safe places. Havens change no rule: they tell the
//! rewind where to stop, and the solver where to search from.

use super::{Doing, Puzzle, State};
use crate::games::beams::level::Haven;
use crate::kit::sim::{Outcome, Rules, TICKS_PER_SECOND};

impl Puzzle {
    /// Walkers that stay in a haven for this many ticks are taken to be able to stay for good.
    pub const LONG_STAY: u32 = 30 * TICKS_PER_SECOND;

    /// Returns the index of the haven that every walker who is not home is in, unhurt. If they are
    /// in several, it is the last. A run that is over is in none.
    pub fn haven_of(&self, state: &State) -> Option<usize> {
        if self.outcome(state) != Outcome::Undecided {
            return None;
        }
        self.havens.iter().rposition(|haven| holds_every_walker(haven, state))
    }

    /// Returns the haven that the walkers are in, but only if they would stay there with the lantern
    /// left alone. It plays far ahead to find out, so it is much slower than [`Self::haven_of`].
    pub fn lasting_haven_of(&self, state: &State) -> Option<usize> {
        if self.ticks_of_stay(state) == Self::LONG_STAY { self.haven_of(state) } else { None }
    }

    /// Returns how long the walkers would stay in their haven, up to [`Self::LONG_STAY`].
    pub fn ticks_of_stay(&self, state: &State) -> u32 {
        let Some(haven) = self.haven_of(state) else { return 0 };

        let mut future = state.clone();
        let mut events = Vec::new();
        for tick in 0..Self::LONG_STAY {
            self.step(&mut future, &mut events);
            events.clear();
            if self.haven_of(&future) != Some(haven) {
                return tick;
            }
        }
        Self::LONG_STAY
    }
}

fn holds_every_walker(haven: &Haven, state: &State) -> bool {
    state.walkers.iter().enumerate().all(|(index, walker)| {
        walker.doing == Doing::Home || haven.area_of(index).contains(walker.middle())
    })
}
