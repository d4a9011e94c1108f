//! Three bots that do not think. A level that one of them can win has little puzzle in it.

use super::path::{LanternPath, Waypoint};
use super::square_side;
use super::trial::Trial;
use crate::games::beams::level::Tile;
use crate::games::beams::sim::{Doing, Input, Light, Matter, Puzzle, Spot, State, Walker};
use crate::kit::game::Progress;
use crate::kit::geometry::plane;
use crate::kit::sim::{Outcome, Rules, Run, TICKS_PER_SECOND, block_on};
use glam::{Vec2, ivec2, vec2};

/// A bot gives up on an attempt after this many ticks.
const PATIENCE: u32 = 60 * TICKS_PER_SECOND;

/// `parked` and `follow` choose among about this many places for the lantern.
const PARKING_PLACES: f32 = 2500.0;
const FOLLOWING_PLACES: f32 = 600.0;
/// In a level whose [`Puzzle::tick_cost`] is more than this, they have fewer places in proportion.
const AFFORDABLE_TICK_COST: f32 = 24.0;
/// The places are at least this many cells apart.
const FINEST_SPACING: f32 = 0.1;

/// `follow` chooses a place once in this many ticks.
const TICKS_PER_CHOICE: u32 = 4;
/// Each cell of travel counts this much against a place, so that the nearest of equals is chosen.
const COST_OF_TRAVEL: f32 = 0.001;
/// `follow` looks for a floor in this many cells, starting this far under a walker's middle.
const FLOOR_CELLS: u32 = 3;
const FLOOR_DEPTH: f32 = 0.55;

/// A look is a point near a walker that `follow` cares about.
struct Look {
    cells_ahead: f32,
    weight: f32,
}

const LOOKS: [Look; 6] = [
    Look { cells_ahead: 0.0, weight: 16.0 },
    Look { cells_ahead: 0.35, weight: 8.0 },
    Look { cells_ahead: 0.7, weight: 4.0 },
    Look { cells_ahead: -0.3, weight: 2.0 },
    Look { cells_ahead: 1.1, weight: 1.0 },
    Look { cells_ahead: 1.6, weight: 0.5 },
];

/// Sets the walkers off, and never touches the lantern.
pub fn idle(run: &mut Run<Puzzle>, _: Progress) {
    run.apply(Input::Start);
    run.play(2 * PATIENCE, |_| None);
}

/// Tries leaving the lantern in each of many places. If none wins, it plays nothing.
pub fn parked(run: &mut Run<Puzzle>, progress: Progress) {
    let places = places_in_field(run.rules(), PARKING_PLACES);
    for (index, &place) in places.iter().enumerate() {
        progress(index as f32 / places.len() as f32);
        if let Some(tick) = ticks_to_win_parked(run.rules(), place) {
            let waypoints = vec![Waypoint { tick: 0, place }, Waypoint { tick, place }];
            block_on(LanternPath { waypoints }.play(run));
            return;
        }
    }
}

fn ticks_to_win_parked(puzzle: &Puzzle, place: Vec2) -> Option<u32> {
    let mut trial = Trial::new(puzzle, place);
    let mut earlier_walkers = trial.state.walkers.clone();
    for tick in 1..=PATIENCE {
        trial.step(puzzle, place);
        match puzzle.outcome(&trial.state) {
            Outcome::Won => return Some(tick),
            Outcome::Lost => return None,
            Outcome::Undecided => {}
        }

        // Without clockwork, walkers that are exactly as they once were will go round for ever.
        if !puzzle.has_clockwork() && trial.state.walkers == earlier_walkers {
            return None;
        }
        if tick.is_power_of_two() {
            earlier_walkers = trial.state.walkers.clone();
        }
    }
    None
}

/// Keeps sending the lantern to wherever best suits the next steps of the walkers. It has no plan,
/// but it reacts at once, and moves as fast as a lantern may.
pub fn follow(run: &mut Run<Puzzle>, _: Progress) {
    let places = places_in_field(run.rules(), FOLLOWING_PLACES);
    run.apply(Input::Place(best_place(run.rules(), run.state(), &places)));
    run.apply(Input::Start);

    run.play(PATIENCE, |run| {
        if !run.tick().is_multiple_of(TICKS_PER_CHOICE) {
            return None;
        }
        Some(Input::Aim(best_place(run.rules(), run.state(), &places)))
    });
}

fn best_place(puzzle: &Puzzle, state: &State, places: &[Vec2]) -> Spot {
    let mut light = puzzle.light(state);
    let mut best = state.lantern;
    let mut best_score = f32::MIN;

    for &place in places {
        light.lantern = place;
        let score = comfort(puzzle, &light, state) - COST_OF_TRAVEL * place.distance(state.lantern);
        if score >= best_score {
            best = place;
            best_score = score;
        }
    }
    Spot::near(best)
}

/// Scores how well a light suits the walkers that are still on their way. Higher is better.
fn comfort(puzzle: &Puzzle, light: &Light, state: &State) -> f32 {
    let mut total = 0.0;
    for walker in state.walkers.iter().filter(|walker| walker.doing != Doing::Home) {
        for look in &LOOKS {
            let point = walker.middle() + vec2(look.cells_ahead * walker.facing, 0.0);
            total += look.weight * comfort_at(puzzle, light, walker, point);
        }
    }
    total
}

/// Scores a point that a walker's middle may soon be at. A walker likes an updraught, or else a
/// clear way with a floor under it.
fn comfort_at(puzzle: &Puzzle, light: &Light, walker: &Walker, point: Vec2) -> f32 {
    let matter = light.matter_at(point);
    let for_body = match matter {
        Matter::Deadly => -3.0,
        Matter::Solid => -1.0,
        Matter::Updraught => 2.0,
        Matter::Empty | Matter::Liquid | Matter::Exit => 0.0,
    };

    let way_is_clear = matches!(matter, Matter::Empty | Matter::Liquid | Matter::Exit);
    let floor = floor_under(puzzle, point).map(|floor| light.matter_at(floor));
    let for_floor = match floor {
        Some(Matter::Deadly) => -2.0,
        // Freezing a pool round a walker that is already in it would be no help.
        Some(Matter::Solid) if way_is_clear && walker.doing != Doing::Sinking => 1.0,
        _ => 0.0,
    };
    for_body + for_floor
}

/// Returns a point in the first thing below `point` that is not plain air, if one is near.
fn floor_under(puzzle: &Puzzle, point: Vec2) -> Option<Vec2> {
    for cells_down in 0..FLOOR_CELLS {
        let below = point + vec2(0.0, FLOOR_DEPTH + cells_down as f32);
        let is_air = puzzle.tiles.get(below.floor().as_ivec2()) == Some(&Tile::Air);
        let mut slabs = puzzle.crystals.iter().flat_map(|crystal| crystal.slabs());
        if !is_air || slabs.any(|slab| slab.contains(below)) {
            return Some(below);
        }
    }
    None
}

/// Returns about `wanted` places spread over the field, or fewer in a level that is slow to play.
fn places_in_field(puzzle: &Puzzle, wanted: f32) -> Vec<Vec2> {
    let affordable_share = (AFFORDABLE_TICK_COST / puzzle.tick_cost() as f32).min(1.0);
    let count = wanted * affordable_share + 1.0;

    let (min, max) = plane::bounds(puzzle.field.iter().copied());
    let spacing = square_side(max - min, count).max(FINEST_SPACING);
    let last = ((max - min) / spacing).ceil().as_ivec2();

    let mut places = Vec::new();
    for row in 0..=last.y {
        for column in 0..=last.x {
            let place = min + ivec2(column, row).as_vec2() * spacing;
            places.push(puzzle.clamp_to_field(place));
        }
    }
    places
}
