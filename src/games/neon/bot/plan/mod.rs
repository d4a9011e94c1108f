//! Draws up one plan for spending the gold. Again and again, it looks at some purchases picked at
//! random, and makes the one that the forecast likes best for its price. The files beside this one
//! each find the offers of one kind.
//!
//! On the largest map a forecast takes some milliseconds, so the planner yields after each one.

mod mirrors;
mod towers;
mod walls;
mod whims;

use super::Style;
use super::forecast::Forecast;
use super::orders::sell_down_to;
use super::outlook::Outlook;
use crate::games::neon::level::Breed;
use crate::games::neon::sim::{Defence, Heading, Input, Kind, Piece, Slot, State, random_index};
use crate::kit::sim::{Grid, Rng, Rules, yield_now};
use glam::{IVec2, Vec2};
use whims::Whims;

/// Once it has towers, a plan looks for another wall until it has failed this many times.
const MAX_FAILED_WALLS: usize = 2;
/// A site is picked from the cells within each of these distances of a route.
const SITE_DISTANCES: [f32; 2] = [1.5, 3.0];
/// Of the offers that look best at a glance, this many get a whole forecast, shadows and all.
const SHORTLIST: usize = 3;
/// A plan that only tweaks sells each column of towers with this chance.
const TWEAK_CHANCE: f32 = 0.3;
/// Wreckers cannot reach a box on bedrock that is this high.
const SAFE_BEDROCK: usize = 2;

/// This says what a plan does with the boxes that are there already.
#[derive(Clone, Copy, PartialEq)]
pub enum Groundwork {
    AsItIs,
    /// It sells a few towers, picked at random.
    Tweak,
    /// It sells the towers and their plinths, and keeps the walls and the mirrors.
    SellTowers,
    SellEverything,
}

/// An offer is one thing that the plan could do next.
struct Offer {
    inputs: Vec<Input>,
    /// It would add this much safety.
    gain: f32,
    /// This turns safety into worth. It falls with the price, and with the risk of the place.
    appeal: f32,
}

impl Offer {
    fn value(&self) -> f32 {
        self.gain * self.appeal
    }
}

struct Planner<'a> {
    defence: &'a Defence,
    style: &'a Style,
    rng: &'a mut Rng,
    whims: Whims,
    outlook: Outlook,
    /// Things stand like this, with all that has been planned so far.
    state: State,
    /// This is the forecast for that state.
    forecast: Forecast,
}

/// Returns how things would stand after a plan.
pub async fn draw_up(
    defence: &Defence,
    state: &State,
    style: &Style,
    groundwork: Groundwork,
    rng: &mut Rng,
) -> State {
    let whims = Whims::random(style, rng);
    let mut outlook = Outlook::of(defence, state, whims.waves_ahead);
    if whims.fears_wreckers {
        outlook.fear_wreckers();
    }

    let forecast = Forecast::of(defence, state, &outlook);
    let state = state.clone();
    let mut planner = Planner { defence, style, rng, whims, outlook, state, forecast };

    planner.clear_ground(groundwork).await;
    if planner.state.pieces().next().is_none() {
        planner.lay_out().await;
    } else if groundwork == Groundwork::AsItIs {
        planner.move_mirrors().await;
    }

    planner.aim_towers().await;
    planner.spend().await;
    planner.sell_idle_cubes().await;
    planner.move_mirrors().await;
    planner.aim_towers().await;
    planner.spend().await;
    planner.state
}

/// Returns the offer of most value, if any is worth something. In a tie, the later one wins.
fn best(offers: impl IntoIterator<Item = Offer>) -> Option<Offer> {
    let worthwhile = offers.into_iter().filter(|offer| offer.value() > 0.0);
    worthwhile.max_by(|a, b| a.value().total_cmp(&b.value()))
}

fn build(cell: IVec2, kind: Kind) -> Input {
    Input::Build { cell, kind, heading: Heading::default() }
}

/// Returns a cost as a divisor. One is added, since a tuning may make something free.
fn price(cost: u32) -> f32 {
    (1 + cost) as f32
}

impl Planner<'_> {
    /// Returns how things would stand after some inputs.
    fn after(&self, inputs: &[Input]) -> State {
        let mut state = self.state.clone();
        for input in inputs {
            self.defence.apply(&mut state, input, &mut Vec::new());
        }
        state
    }

    async fn adopt(&mut self, state: State) {
        self.forecast = Forecast::of(self.defence, &state, &self.outlook);
        self.state = state;
        yield_now().await;
    }

    async fn add_to_plan(&mut self, inputs: &[Input]) {
        self.adopt(self.after(inputs)).await;
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(random_index(self.rng, items.len())).copied()
    }

    async fn clear_ground(&mut self, groundwork: Groundwork) {
        let mut sales = Vec::new();
        for (cell, stack) in self.state.stacks.iter() {
            let has_tower = stack.iter().any(Piece::is_tower);
            let is_sold = match groundwork {
                Groundwork::AsItIs => false,
                Groundwork::Tweak => has_tower && self.rng.chance(TWEAK_CHANCE),
                Groundwork::SellTowers => has_tower,
                Groundwork::SellEverything => true,
            };
            if is_sold {
                let keeps_walls = groundwork != Groundwork::SellEverything;
                let kept = if keeps_walls { self.boxes_in_wall(cell) } else { 0 };
                sales.extend(sell_down_to(&self.state, cell, kept));
            }
        }
        self.add_to_plan(&sales).await;
    }

    /// On an empty map, lays out mirrors and a maze for towers that are only imagined as yet.
    async fn lay_out(&mut self) {
        let points: Vec<Vec2> = self.forecast.route_points().collect();
        self.outlook.focus = self.pick(&points);
        self.add_to_plan(&[]).await;

        let purse = self.state.gold as f32;
        self.buy_mirrors((purse * self.whims.share_for_mirrors) as u32).await;
        self.buy_maze((purse * self.whims.share_for_maze) as u32).await;
        self.move_mirrors().await;

        self.outlook.focus = None;
        self.add_to_plan(&[]).await;
    }

    /// Buys towers, upgrades, mirrors and walls until nothing that it can afford is worth having.
    async fn spend(&mut self) {
        let mut tries_for_walls = MAX_FAILED_WALLS;
        loop {
            let offers =
                [self.best_new_tower().await, self.best_upgrade(), self.best_mirror().await];
            let mut choice = best(offers.into_iter().flatten());

            let has_towers = self.state.towers().next().is_some();
            if has_towers && tries_for_walls > 0 {
                let value_to_beat = choice.as_ref().map_or(0.0, Offer::value);
                match self.best_wall(self.state.gold).await {
                    Some(wall) if wall.value() > value_to_beat => choice = Some(wall),
                    _ => tries_for_walls -= 1,
                }
            }

            let Some(offer) = choice else { return };
            self.add_to_plan(&offer.inputs).await;
        }
    }

    /// Returns the best of some offers whose gains are only estimates. A new box may shade a route,
    /// cut off a mirror or block a tower, which only a whole forecast shows.
    async fn best_on_a_closer_look(&self, mut offers: Vec<Offer>) -> Option<Offer> {
        offers.retain(|offer| offer.value() > 0.0);
        offers.sort_by(|a, b| b.value().total_cmp(&a.value()));
        offers.truncate(SHORTLIST);

        for offer in &mut offers {
            let forecast = Forecast::of(self.defence, &self.after(&offer.inputs), &self.outlook);
            offer.gain = forecast.safety() - self.forecast.safety();
            yield_now().await;
        }
        best(offers)
    }

    /// Lists the cells that are near a route and could take another box. A cell is listed more
    /// often, and so is more likely to be picked, the more of the routes it is near.
    fn sites(&self) -> Vec<IVec2> {
        let mut sites = Vec::new();
        let mut is_seen = Grid::filled(self.defence.ground.size(), false);
        for point in self.forecast.route_points() {
            if !is_seen[point.as_ivec2()] {
                is_seen[point.as_ivec2()] = true;
                for distance in SITE_DISTANCES {
                    sites.extend(self.defence.cells_near(point, distance));
                }
            }
        }

        let is_free = self.free_cells();
        sites.retain(|&cell| is_free[cell]);
        sites
    }

    /// Marks the cells that could take another box, and on which it would block no route.
    fn free_cells(&self) -> Grid<bool> {
        let mut is_free = Grid::filled(self.defence.ground.size(), false);
        for (cell, is_free) in is_free.iter_mut() {
            *is_free = self.defence.ground[cell].is_buildable()
                && self.defence.has_room(self.state.next_slot(cell))
                && !self.state.has_mirror_on(cell)
                && (self.style.stacks || !self.state.has_box_on(cell));
        }

        // Flyers and climbers would go over a box, and wreckers are looking for one.
        let is_blocked = |breed| !matches!(breed, Breed::Flyer | Breed::Climber | Breed::Wrecker);
        for cell in self.forecast.route_cells(is_blocked) {
            is_free[cell] = false;
        }
        is_free
    }

    /// Returns the lowest free slot of a cell that has `plinth` boxes under it, or failing that the
    /// highest. The cell must have room for a box.
    fn raised_slot(&self, cell: IVec2, plinth: usize) -> Slot {
        let mut slot = self.state.next_slot(cell);
        while slot.index < plinth && self.defence.has_room(Slot { index: slot.index + 1, cell }) {
            slot.index += 1;
        }
        slot
    }

    /// Returns the inputs that build cubes up to a slot.
    fn plinth_under(&self, slot: Slot) -> Vec<Input> {
        let cubes = slot.index - self.state.next_slot(slot.cell).index;
        vec![build(slot.cell, Kind::Cube); cubes]
    }

    fn cost_of(&self, inputs: &[Input]) -> u32 {
        let mut cost = 0;
        for input in inputs {
            if let Input::Build { kind, .. } = *input {
                cost += self.defence.tuning.build_cost(kind);
            }
        }
        cost
    }

    /// Returns 1 for a safe place, and less for one where wreckers would get at a box early.
    fn shelter(&self, cell: IVec2) -> f32 {
        if self.defence.ground[cell].height() >= SAFE_BEDROCK {
            return 1.0;
        }

        let distance_to = |other: IVec2| (other - cell).as_vec2().length();
        let to_ball = distance_to(self.defence.ball);
        let to_spawn =
            self.defence.spawns.iter().copied().map(distance_to).fold(f32::MAX, f32::min);
        // This is 0 at the ball, and 1 at a spawn.
        let forwardness = to_ball / (to_ball + to_spawn);

        // The risk is at its full once a third of the enemies go for boxes.
        let risk = (3.0 * self.forecast.share_attacking_boxes()).min(1.0);
        1.0 - forwardness * self.whims.caution * risk
    }
}
