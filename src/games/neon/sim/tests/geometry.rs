//! Checks the routes and the lines of sight on random maps, against slower and plainer methods.

use super::*;
use crate::kit::geometry::ray::{Bounds, Ray};
use proptest::prelude::*;

const SPAWN: IVec2 = ivec2(0, 1);
const BALL: IVec2 = ivec2(7, 6);

/// Makes maps of 9 by 8 cells, most of them floor. The ball may be cut off.
fn any_map() -> impl Strategy<Value = Vec<String>> {
    let tile = prop_oneof![7 => Just('.'), 1 => Just(' '), 1 => Just('1'), 1 => Just('3')];
    prop::collection::vec(prop::collection::vec(tile, 9), 8).prop_map(|mut rows| {
        rows[SPAWN.y as usize][SPAWN.x as usize] = 'S';
        rows[BALL.y as usize][BALL.x as usize] = 'B';
        rows.into_iter().map(String::from_iter).collect()
    })
}

fn is_floor(rows: &[&str], cell: IVec2) -> bool {
    let Some(row) = rows.get(cell.y as usize) else { return false };
    matches!(row.chars().nth(cell.x as usize), Some('.' | 'S' | 'B'))
}

#[derive(Clone, Copy)]
struct Path {
    end: IVec2,
    cost: f64,
}

/// Returns the cost of the cheapest way from the spawn to the ball, where entering a cell costs its
/// `toll` too. It is Dijkstra's search as a textbook has it: forward, and with no heap.
fn textbook_cost(rows: &[&str], toll: impl Fn(IVec2) -> f64) -> f64 {
    let is_empty_floor = |cell| is_floor(rows, cell) && toll(cell) == 0.0;
    let mut paths = vec![Path { end: SPAWN, cost: 0.0 }];
    let mut done = Vec::new();

    loop {
        paths.retain(|path| !done.contains(&path.end));
        let Some(&path) = paths.iter().min_by(|a, b| a.cost.total_cmp(&b.cost)) else {
            return f64::INFINITY;
        };
        if path.end == BALL {
            return path.cost;
        }
        done.push(path.end);

        for step in Heading::ALL.map(Heading::step) {
            let end = path.end + step;
            let is_straight = step.x == 0 || step.y == 0;
            let touched = [end, path.end + step.with_x(0), path.end + step.with_y(0)];
            if is_floor(rows, end) && (is_straight || touched.into_iter().all(is_empty_floor)) {
                paths.push(Path { end, cost: path.cost + step.as_dvec2().length() + toll(end) });
            }
        }
    }
}

/// Makes maps of 9 by 10 cells, with some bedrock of every height in all but the first row.
fn any_rocky_map() -> impl Strategy<Value = Vec<String>> {
    let tile = prop_oneof![4 => Just('.'), 1 => prop::char::range('1', '4')];
    prop::collection::vec(prop::collection::vec(tile, 9), 9).prop_map(|tiles| {
        let mut rows = vec!["SB.......".to_string()];
        rows.extend(tiles.into_iter().map(String::from_iter));
        rows
    })
}

/// Returns whether the line between two points enters any column but the two that they are in.
/// Each column is first grown by `slack` on every side.
fn ray_is_blocked(run: &Run<Defence>, from: Vec3, to: Vec3, slack: f32) -> bool {
    let ray = Ray { origin: from, direction: to - from };
    let end_cells = [from, to].map(|point| ivec2(point.x as i32, point.z as i32));

    run.rules().ground.positions().filter(|cell| !end_cells.contains(cell)).any(|cell| {
        let column = run.rules().column_bounds(run.state(), cell);
        let grown = Bounds { min: column.min - slack, max: column.max + slack };
        ray.enters(&grown).is_some_and(|entry| entry.distance < 1.0)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, failure_persistence: None, ..Default::default() })]

    #[test]
    fn routes_are_as_short_as_a_plain_dijkstras(
        rows in any_map(),
        cubes in prop::collection::vec((0..9, 0..8), 0..30),
    ) {
        let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
        let level = level_text(&rows, one_wave(Breed::Racer, 1));
        let loaded = stage::<Defence>(level.as_bytes(), Setup::default());

        let bare_cost = textbook_cost(&rows, |_| 0.0);
        prop_assert_eq!(loaded.is_ok(), bare_cost.is_finite());
        let Ok(stage) = loaded else { return Ok(()) };
        let mut run = Run::new(stage);
        prop_assert!((run.rules().route_lengths()[0] - bare_cost).abs() < 1e-9);

        for (x, y) in cubes {
            stack(&mut run, x, y, &[Kind::Cube]);
        }
        let tuning = &run.rules().tuning;
        let toll_per_cube = f64::from(tuning.cube_health * tuning.racer.speed / tuning.racer.bite);
        let toll = |cell| run.state().next_slot(cell).index as f64 * toll_per_cube;

        let mut route_cost = 0.0;
        for leg in run.rules().legs(run.state(), 1) {
            route_cost += f64::from(leg.from.distance(leg.to)) + toll(leg.to.as_ivec2());
        }
        prop_assert!((route_cost - textbook_cost(&rows, toll)).abs() < 1e-3);
    }

    #[test]
    fn a_line_is_clear_when_its_ray_enters_no_column(
        rows in any_rocky_map(),
        tower_index in 0..6_usize,
        (x, y, z) in (0.01..8.99_f32, 0.3..5.0_f32, 1.01..9.99_f32),
    ) {
        let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
        let run = start(&rows, Breed::Racer, 1);
        let flak = Design::new(Kind::Flak, Heading::S);
        let mut reach = run.rules().reach(slot(4, 5, tower_index), flak).unwrap();
        reach.range = 99.0;

        // A ray that only grazes a column may count either way.
        let flyer = Vec3::new(x, y, z);
        if run.rules().covers(run.state(), &reach, Breed::Flyer, flyer) {
            prop_assert!(!ray_is_blocked(&run, reach.muzzle, flyer, -0.01));
        } else {
            prop_assert!(ray_is_blocked(&run, reach.muzzle, flyer, 0.01));
        }
    }
}
