//! Finds the walls that a plan could buy next. A maze is several of them, each bought because it
//! keeps the enemies longer under fire and in the light, so one that shades the route is passed over.

use super::{Offer, Planner, best, build, price};
use crate::games::neon::bot::forecast::Forecast;
use crate::games::neon::bot::orders::sell_down_to;
use crate::games::neon::level::Breed;
use crate::games::neon::sim::{Heading, Input, Kind, random_index};
use crate::kit::sim::yield_now;
use glam::IVec2;

/// This many rows of cubes are looked at before a wall is bought.
const ROWS_PER_WALL: usize = 24;
const CLUMSY_ROWS_PER_WALL: usize = 3;
/// A wall goes at most this many cells each way from the route.
const MAX_ARM: i32 = 7;
/// With this chance a row goes on past pillars and boxes, and fills the gaps between them.
const JOINING_CHANCE: f32 = 0.3;
/// A row of at most this many cubes may be built two high.
const WIDEST_DOOR: usize = 2;
const MAX_WALLS_IN_MAZE: usize = 8;
/// A wall is built only if it adds more safety than this.
const MIN_WALL_GAIN: f32 = 0.002;

fn goes_round_walls(breed: Breed) -> bool {
    matches!(breed, Breed::Racer | Breed::Swarm | Breed::Shade)
}

impl Planner<'_> {
    /// Buys one wall after another, for no more than `budget` in all.
    pub(super) async fn buy_maze(&mut self, mut budget: u32) {
        for _ in 0..MAX_WALLS_IN_MAZE {
            let Some(wall) = self.best_wall(budget).await else { return };
            budget -= self.cost_of(&wall.inputs);
            self.add_to_plan(&wall.inputs).await;
        }
    }

    /// Returns the best of some straight rows of cubes, each across a route.
    pub(super) async fn best_wall(&mut self, budget: u32) -> Option<Offer> {
        let route_cells: Vec<IVec2> = self.forecast.route_cells(goes_round_walls).collect();
        let mut offers = Vec::new();

        let rows = if self.style.is_clumsy { CLUMSY_ROWS_PER_WALL } else { ROWS_PER_WALL };
        for _ in 0..rows {
            let middle = self.pick(&route_cells)?;
            let row = self.random_row(middle)?;

            let mut offer = self.wall_offer(row.clone(), budget);
            if offer.is_none() && self.style.stacks && row.len() <= WIDEST_DOOR {
                // A door that would be chewed through may hold if it is two cubes high.
                offer = self.wall_offer(row.repeat(2), budget);
            }
            offers.extend(offer);
            yield_now().await;
        }
        best(offers)
    }

    /// Sells each column of plain cubes that the defence is as safe without.
    pub(super) async fn sell_idle_cubes(&mut self) {
        for cell in self.defence.ground.positions() {
            let stack = &self.state.stacks[cell];
            if stack.is_empty() || stack.iter().any(|piece| piece.design.kind != Kind::Cube) {
                continue;
            }

            let without = self.after(&sell_down_to(&self.state, cell, 0));
            let forecast = Forecast::of(self.defence, &without, &self.outlook);
            if forecast.safety() >= self.forecast.safety() {
                self.state = without;
                self.forecast = forecast;
            }
            yield_now().await;
        }
    }

    /// Returns how many of a cell's boxes may be part of a wall. That is its lowest, if it is a cube
    /// on the floor.
    pub(super) fn boxes_in_wall(&self, cell: IVec2) -> usize {
        let base = self.state.stacks[cell].first();
        let is_on_cube = base.is_some_and(|base| base.design.kind == Kind::Cube);
        usize::from(is_on_cube && self.defence.ground[cell].is_walkable())
    }

    /// Makes a row through a cell. One arm runs on until it meets something. The other may do so
    /// too, which shuts that way, or may stop short, so that enemies go round its end.
    fn random_row(&mut self, middle: IVec2) -> Option<Vec<Input>> {
        let along = self.pick(&Heading::ALL)?.step();
        let joins_gaps = self.rng.chance(JOINING_CHANCE);
        let mut cells = self.free_run(middle, along, joins_gaps);

        let mut other_arm = self.free_run(middle - along, -along, joins_gaps);
        match random_index(self.rng, 4) {
            0 => {}
            1 => other_arm.truncate(other_arm.len().saturating_sub(1)),
            _ => other_arm.truncate(random_index(self.rng, other_arm.len())),
        }

        cells.extend(other_arm);
        Some(cells.into_iter().map(|cell| build(cell, Kind::Cube)).collect())
    }

    /// Lists the cells of bare floor in a line. Unless it `joins_gaps`, it stops at the first cell
    /// that is anything else.
    fn free_run(&self, start: IVec2, along: IVec2, joins_gaps: bool) -> Vec<IVec2> {
        let mut cells = Vec::new();
        for steps in 0..MAX_ARM {
            let cell = start + along * steps;
            if self.is_free_floor(cell) {
                cells.push(cell);
            } else if !joins_gaps {
                break;
            }
        }
        cells
    }

    fn is_free_floor(&self, cell: IVec2) -> bool {
        self.defence.can_build(&self.state, cell, Kind::Cube).is_ok()
            && self.defence.ground[cell].is_walkable()
            && !self.state.has_box_on(cell)
    }

    /// Values a wall, unless it is over the budget or the enemies would chew through it.
    fn wall_offer(&self, inputs: Vec<Input>, budget: u32) -> Option<Offer> {
        if inputs.is_empty() || self.cost_of(&inputs) > budget {
            return None;
        }

        let state = self.after(&inputs);
        let forecast = Forecast::of(self.defence, &state, &self.outlook);
        if forecast.route_cells(goes_round_walls).any(|cell| state.has_box_on(cell)) {
            return None;
        }

        let gain = forecast.safety() - self.forecast.safety() - MIN_WALL_GAIN;
        let appeal = self.whims.liking[&Kind::Cube] / price(self.cost_of(&inputs));
        Some(Offer { inputs, gain, appeal })
    }
}
