//! The players who do not think. A level that they can win has no puzzle in it.

use super::hand::{Path, Trial};
use crate::games::beams::level::Tile;
use crate::games::beams::sim::{Doing, Input, Light, Matter, Puzzle, Spot, State, Walker};
use crate::kit::game::Progress;
use crate::kit::geometry::plane;
use crate::kit::sim::{Grid, Outcome, Rules, Run, TICKS_PER_SECOND};
use glam::{Vec2, vec2};

/// How long each keeps trying.
const PATIENCE: u32 = 60 * TICKS_PER_SECOND;
/// Resting places are this far apart, or as much further as keeps them to a number.
const FINEST_STEP: f32 = 0.1;
/// How far ahead of a walker `follow` looks, and how much it cares about each place.
const LOOKS: [(f32, f32); 6] =
    [(0.0, 16.0), (0.35, 8.0), (0.7, 4.0), (-0.3, 2.0), (1.1, 1.0), (1.6, 0.5)];

pub fn idle(run: &mut Run<Puzzle>, _: Progress) {
    run.apply(Input::Start);
    run.play(2 * PATIENCE, |_| None);
}

/// Tries every resting place for the lantern. It plays nothing if none wins.
pub fn parked(run: &mut Run<Puzzle>, progress: Progress) {
    let (puzzle, places) = (run.rules(), places(run.rules(), 2500.0));
    let win = places.iter().enumerate().find_map(|(index, &place)| {
        progress(index as f32 / places.len() as f32);
        let mut trial = Trial::new(puzzle, place);
        let end = (1..=PATIENCE).find(|_| {
            trial.step(puzzle, place);
            puzzle.outcome(&trial.state) != Outcome::Undecided
        });
        (puzzle.outcome(&trial.state) == Outcome::Won)
            .then_some(Path(vec![(0, place), (end?, place)]))
    });
    win.into_iter().for_each(|path| path.play(run));
}

/// Gives the tiles at and just ahead of each walker the worlds that they need, as well as any place
/// of the lantern can. It has no plan, but it sees at once and moves as fast as a lantern may.
pub fn follow(run: &mut Run<Puzzle>, _: Progress) {
    let places = places(run.rules(), 600.0);
    let best = |run: &Run<Puzzle>| {
        let (puzzle, state) = (run.rules(), run.state());
        let mut light = puzzle.light(state);
        let scored = places.iter().map(|&place| {
            light.lantern = place;
            (comfort(puzzle, &light, state) - 0.001 * place.distance(state.lantern), place)
        });
        Spot::near(scored.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(state.lantern, |best| best.1))
    };
    run.apply(Input::Place(best(run)));
    run.apply(Input::Start);
    run.play(PATIENCE, |run| (run.tick() % 4 == 0).then(|| Input::Aim(best(run))));
}

/// How well a light suits the walkers: ground underfoot, and nothing in the way but an updraught.
fn comfort(puzzle: &Puzzle, light: &Light, state: &State) -> f32 {
    let at = |walker: &Walker, ahead: f32| {
        let middle = walker.middle() + vec2(ahead * walker.facing, 0.0);
        let body = match light.matter_at(middle) {
            Matter::Deadly => -3.0,
            Matter::Solid => -1.0,
            Matter::Updraught => 2.0,
            Matter::Empty | Matter::Liquid | Matter::Exit => 0.0,
        };
        // In the air, it is the first thing below that matters.
        let mut below = (0..3).map(|down| middle + vec2(0.0, 0.55 + down as f32));
        let floor = below.find(|point| {
            puzzle.tiles.get(point.floor().as_ivec2()) != Some(&Tile::Air)
                || puzzle.has_span_at(*point)
        });
        body + match floor.map(|point| light.matter_at(point)) {
            Some(Matter::Deadly) => -2.0,
            // Freezing a pool round a walker that is in it would be no help.
            Some(Matter::Solid) if body == 0.0 && walker.doing != Doing::Sinking => 1.0,
            _ => 0.0,
        }
    };
    let walking = state.walkers.iter().filter(|walker| walker.doing != Doing::Home);
    walking.flat_map(|walker| LOOKS.map(|(ahead, care)| care * at(walker, ahead))).sum()
}

/// About `most` places all over the field, or fewer in a level that is slow to play.
fn places(puzzle: &Puzzle, most: f32) -> Vec<Vec2> {
    let (min, max) = plane::bounds(puzzle.field.iter().copied());
    let (extent, most) = (max - min, most * (24.0 / puzzle.tick_cost() as f32).min(1.0) + 1.0);
    let step =
        (extent.element_product() / most).sqrt().max(extent.max_element() / most).max(FINEST_STEP);
    let lattice = Grid::filled((extent / step).ceil().as_ivec2() + 1, ());
    lattice.positions().map(|spot| puzzle.in_field(min + spot.as_vec2() * step)).collect()
}
