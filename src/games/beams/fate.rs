//! Says how a walker was lost, for the words of the result and for the picture.

use super::level::{BlockerKind, Tile};
use super::sim::{Doing, Puzzle, State, Walker};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Burnt,
    Pricked,
    Fallen,
}

impl Fate {
    /// Returns what has become of a walker, if it is dead.
    pub fn of(puzzle: &Puzzle, walker: &Walker) -> Option<Self> {
        if walker.doing != Doing::Dead {
            return None;
        }
        Some(match puzzle.tiles.get(walker.cell()) {
            Some(Tile::Pool) => Self::Burnt,
            Some(_) => Self::Pricked,
            None => Self::Fallen,
        })
    }

    /// Returns the first walker that is dead, by its index, with its fate.
    pub fn first(puzzle: &Puzzle, state: &State) -> Option<(usize, Self)> {
        let mut walkers = state.walkers.iter().enumerate();
        walkers.find_map(|(index, walker)| Some((index, Self::of(puzzle, walker)?)))
    }

    pub fn words(self, puzzle: &Puzzle) -> &'static str {
        let has_ember = puzzle.blockers.iter().any(|blocker| blocker.kind == BlockerKind::Ember);
        match self {
            Self::Burnt => "The walker stepped into lava. Behind ember glass, a pool burns",
            Self::Pricked if has_ember => "The walker met thorns. Only ember light burns them away",
            Self::Pricked => "The walker met thorns. Find it a way that keeps clear of them",
            Self::Fallen => "The walker fell out of the world",
        }
    }
}
