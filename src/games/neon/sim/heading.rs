//! The eight directions that towers face and enemies step in.

use glam::{IVec2, Vec2, ivec2};
use serde::{Deserialize, Serialize};

/// The headings go clockwise from east. North is the top of the map as it is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Heading {
    E,
    Se,
    #[default]
    S,
    Sw,
    W,
    Nw,
    N,
    Ne,
}

impl Heading {
    pub const ALL: [Self; 8] =
        [Self::E, Self::Se, Self::S, Self::Sw, Self::W, Self::Nw, Self::N, Self::Ne];

    /// Returns the heading that `score` rates highest. In a tie, the later one wins.
    pub fn best(score: impl Fn(Self) -> f32) -> Self {
        let mut best = Self::E;
        let mut best_score = score(best);

        for &heading in &Self::ALL[1..] {
            let heading_score = score(heading);
            if heading_score.total_cmp(&best_score).is_ge() {
                best = heading;
                best_score = heading_score;
            }
        }
        best
    }

    /// Returns the heading that points most nearly along a vector.
    pub fn nearest(vector: Vec2) -> Self {
        Self::best(|heading| heading.direction().dot(vector))
    }

    /// Returns the offset to the neighbouring cell that lies this way.
    pub fn step(self) -> IVec2 {
        match self {
            Self::E => ivec2(1, 0),
            Self::Se => ivec2(1, 1),
            Self::S => ivec2(0, 1),
            Self::Sw => ivec2(-1, 1),
            Self::W => ivec2(-1, 0),
            Self::Nw => ivec2(-1, -1),
            Self::N => ivec2(0, -1),
            Self::Ne => ivec2(1, -1),
        }
    }

    /// Returns the heading as a vector of length 1.
    pub fn direction(self) -> Vec2 {
        self.step().as_vec2().normalize()
    }

    pub fn next_clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}
