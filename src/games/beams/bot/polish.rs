//! Turns a path that wins into one worth showing: short, plain, and forgiving of an unsteady hand.
//! It tries small random changes, and keeps those that make it better.

use super::hand::{Error, Goal, Path};
use crate::games::beams::sim::Puzzle;
use crate::kit::geometry::plane;
use crate::kit::sim::Rng;
use glam::vec2;

/// The ticks that it may try, weighed as the search weighs them, and the changes.
const BUDGET: u64 = 40_000_000;
const MOST_CHANGES: usize = 6000;
/// A little worse than the hand that a level must allow for: 0.15 cells, and 9 ticks.
const WORST: Error = Error::steady(vec2(0.17, 0.0), 10);
/// Against a cell of the lantern's travel.
const COST_OF_A_FAILURE: f32 = 8.0;
const COST_OF_A_MOVE: f32 = 0.7;
const COST_OF_A_TICK: f32 = 0.01;

pub fn polish(puzzle: &Puzzle, goal: Goal, found: Path) -> Path {
    let mut rng = Rng::new(2);
    let mut errors = Vec::new();
    for (way, sign) in plane::circle(8, 0.0).flat_map(|way| [(way, -1), (way, 1)]) {
        let worst = Error::steady(way.rotate(WORST.offset), sign * WORST.lag);
        let (lag, wander) = ((worst.lag as f32 * rng.unit()) as i32, rng.range(-0.05, 0.05));
        errors.extend([worst, Error { offset: worst.offset * rng.range(0.4, 1.0), lag, wander }]);
    }
    let mut judge = Judge { puzzle, goal, errors, ticks: 0 };
    let mut best = (judge.cost(&found, f32::MAX).unwrap_or(f32::MAX), found);
    for _ in 0..MOST_CHANGES {
        let changed = change(&best.1, puzzle, &mut rng);
        if let Some(cost) = changed.is_gentle().then(|| judge.cost(&changed, best.0)).flatten() {
            best = (cost, changed);
        }
        if judge.ticks * puzzle.tick_cost() / 4 > BUDGET {
            break;
        }
    }
    best.1
}

fn change(path: &Path, puzzle: &Puzzle, rng: &mut Rng) -> Path {
    let mut keys = path.0.clone();
    let (index, last) = ((rng.unit() * keys.len() as f32) as usize, keys.len() - 1);
    let nudge = rng.direction().truncate() * rng.unit().powi(2) * 1.2;
    let shift = (rng.range(-1.0, 1.0).powi(3) * 60.0) as i32;
    match (rng.unit() * 7.0) as u8 {
        0 if index > 0 => drop(keys.remove(index)),
        1 => keys[index].1 = keys[index.saturating_sub(1)].1,
        2 if index > 0 => keys[index].0 = keys[index].0.saturating_add_signed(shift).max(1),
        3 if index > 0 => keys[index..]
            .iter_mut()
            .for_each(|key| key.0 = key.0.saturating_add_signed(shift).max(1)),
        4 => keys[index..=last.min(index + 1)]
            .iter_mut()
            .for_each(|key| key.1 = puzzle.in_field(key.1 + nudge)),
        5 if index < last => {
            let tick = keys[index].0.midpoint(keys[index + 1].0);
            keys.insert(index + 1, (tick, puzzle.in_field(path.at(tick as i32) + nudge)));
        }
        _ => keys[index].1 = puzzle.in_field(keys[index].1 + nudge),
    }
    Path(keys)
}

struct Judge<'a> {
    puzzle: &'a Puzzle,
    goal: Goal,
    errors: Vec<Error>,
    ticks: u64,
}

impl Judge<'_> {
    /// Nothing, as soon as it is plain that the path does not win or costs `limit` or more.
    fn cost(&mut self, path: &Path, limit: f32) -> Option<f32> {
        let travel: f32 = path.0.windows(2).map(|pair| pair[0].1.distance(pair[1].1)).sum();
        let mut cost = travel + COST_OF_A_MOVE * path.0.len() as f32;
        cost += COST_OF_A_TICK * self.rehearse(path, Error::default())? as f32;
        for index in 0..self.errors.len() {
            if cost < limit && self.rehearse(path, self.errors[index]).is_none() {
                cost += COST_OF_A_FAILURE;
                // It is the likeliest to fail the next path too.
                self.errors[..=index].rotate_right(1);
            }
        }
        (cost < limit).then_some(cost)
    }

    fn rehearse(&mut self, path: &Path, error: Error) -> Option<u32> {
        let result = path.rehearse(self.puzzle, self.goal, error);
        self.ticks += u64::from(result.unwrap_or_else(|ticks| ticks));
        result.ok()
    }
}
