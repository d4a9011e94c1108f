//! The search's straight moves of the lantern: how it invents them, and how it remembers them.

use crate::games::beams::bot::path::{LanternPath, SHORTEST_MOVE, TOP_SPEED, Waypoint};
use crate::games::beams::bot::random_index;
use crate::games::beams::sim::Puzzle;
use crate::kit::geometry::plane;
use crate::kit::sim::Rng;
use glam::{Vec2, vec2};

/// A move lasts up to this many ticks longer than the shortest.
const MOST_EXTRA_TICKS: f32 = 40.0;
/// The search stops once it remembers this many moves, which bounds its memory.
const MOST_MOVES: usize = 4_000_000;

/// A move takes the lantern in a straight line from where the move before it ended.
#[derive(Clone, Copy)]
pub struct Move {
    pub to: Vec2,
    pub end_tick: u32,
    /// This is the index in the [`MoveHistory`] of the move before it, once it has been recorded.
    previous: Option<u32>,
}

impl Move {
    pub fn new(to: Vec2, end_tick: u32) -> Self {
        Self { to, end_tick, previous: None }
    }
}

/// The history is a tree of moves, in which each links to the one before it. A node need then hold
/// only its last move, however long its path is.
#[derive(Default)]
pub struct MoveHistory {
    moves: Vec<Move>,
}

impl MoveHistory {
    /// Links each of some moves to the one before it, and returns the last of them.
    pub fn record(&mut self, moves: &[Move]) -> Move {
        let mut last = moves[0];
        for &next in &moves[1..] {
            let previous = Some(self.moves.len() as u32);
            self.moves.push(last);
            last = Move { previous, ..next };
        }
        last
    }

    /// Follows the links back from a recorded move, and returns the whole path that ends with it.
    pub fn path_to(&self, last: Move) -> LanternPath {
        let mut current = last;
        let mut waypoints = vec![Waypoint { tick: current.end_tick, place: current.to }];
        while let Some(index) = current.previous {
            current = self.moves[index as usize];
            waypoints.push(Waypoint { tick: current.end_tick, place: current.to });
        }

        // The first move is a rest, so the lantern starts where that move ends.
        waypoints.push(Waypoint { tick: 0, place: current.to });
        waypoints.reverse();
        LanternPath { waypoints }
    }

    pub fn is_full(&self) -> bool {
        self.moves.len() > MOST_MOVES
    }
}

#[derive(Clone, Copy)]
enum Manoeuvre {
    StayStill,
    CarryOn,
    Creep,
    GoElsewhere,
}

/// Going elsewhere is listed twice, so that it is picked twice as often.
const MANOEUVRES: [Manoeuvre; 5] = [
    Manoeuvre::StayStill,
    Manoeuvre::CarryOn,
    Manoeuvre::Creep,
    Manoeuvre::GoElsewhere,
    Manoeuvre::GoElsewhere,
];

/// This invents gentle moves that stay in a level's field.
pub struct RandomMoves<'a> {
    puzzle: &'a Puzzle,
    /// These two describe the box round the field.
    field_corner: Vec2,
    field_size: Vec2,
}

impl<'a> RandomMoves<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let (min, max) = plane::bounds(puzzle.field.iter().copied());
        Self { puzzle, field_corner: min, field_size: max - min }
    }

    /// Returns a move to follow `last`, which was made at `last_velocity` cells a tick.
    pub fn after(&self, last: Move, last_velocity: Vec2, rng: &mut Rng) -> Move {
        // The square makes short moves likelier than long ones.
        let ticks = SHORTEST_MOVE + (rng.unit().powi(2) * MOST_EXTRA_TICKS) as u32;
        // Fields tend to be wide and low, so this leans toward the horizontal.
        let random_velocity = vec2(rng.range(-1.0, 1.0), rng.range(-0.6, 0.6)) * TOP_SPEED;

        let velocity = match MANOEUVRES[random_index(rng, MANOEUVRES.len())] {
            Manoeuvre::StayStill => Vec2::ZERO,
            Manoeuvre::CarryOn => last_velocity + random_velocity * 0.05,
            Manoeuvre::Creep => random_velocity * 0.25,
            Manoeuvre::GoElsewhere => (self.anywhere(rng) - last.to) / ticks as f32,
        };
        let to = last.to + velocity.clamp_length_max(TOP_SPEED) * ticks as f32;
        Move::new(self.puzzle.clamp_to_field(to), last.end_tick + ticks)
    }

    /// Returns a random place in the field. It picks from a slightly larger box, so that places on
    /// the field's very edge come up often.
    pub fn anywhere(&self, rng: &mut Rng) -> Vec2 {
        let share = vec2(rng.range(-0.05, 1.05), rng.range(-0.1, 1.1));
        self.puzzle.clamp_to_field(self.field_corner + self.field_size * share)
    }
}
