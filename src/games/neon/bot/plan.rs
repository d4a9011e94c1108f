//! Draws up one plan for spending the gold. Again and again, it looks at some purchases picked at
//! random, and makes the one that the forecast likes best for its price.
//!
//! On the largest map a forecast takes some milliseconds, so the planner yields after each one.

use super::forecast::Forecast;
use crate::games::neon::sim::{
    Defence, Design, Heading, Input, Kind, Slot, State, TOWERS, random_index,
};
use crate::kit::sim::{Grid, Rng, Rules, yield_now};
use glam::{IVec2, Vec2};
use std::collections::BTreeMap;

/// This many places are looked at before a tower is bought.
const PLACES_PER_TOWER: usize = 40;
/// This many rows of cubes are looked at before a wall is bought.
const ROWS_PER_WALL: usize = 24;
/// A plan builds at most this many walls, or twice as many if it has sold everything.
const MAX_WALLS: usize = 2;
/// A wall goes less than this many cells each way from its middle.
const WALL_ARM_LIMIT: f32 = 4.0;
/// No tower is bought once there are this many, so that a huge purse does not mean endless choosing.
const MAX_TOWERS: usize = 48;
/// With more towers than this in one column, a single topple would cost too much.
const MAX_TOWERS_IN_STACK: usize = 2;
/// A tower's site is picked from the cells within each of these distances of a route.
const SITE_DISTANCES: [f32; 2] = [1.5, 3.0];

/// A tower is turned only if that adds more safety than this.
const MIN_TURN_GAIN: f32 = 0.005;
/// A wall is built only if it adds more safety than this.
const MIN_WALL_GAIN: f32 = 0.002;
/// Wreckers cannot reach a box on bedrock that is this high.
const SAFE_BEDROCK: usize = 2;

/// A style says what the builder allows itself.
pub struct Style {
    /// If this is false, it never puts one box on another.
    pub stacks: bool,
    /// If there is a kind here, it buys no other kind of tower.
    pub only: Option<Kind>,
    pub seed: u64,
}

impl Style {
    pub const FREE: Self = Self { stacks: true, only: None, seed: 0 };

    fn allows(&self, kind: Kind) -> bool {
        self.only.is_none_or(|only| only == kind)
    }
}

/// This says what a plan does with the boxes that are there already.
#[derive(Clone, Copy, PartialEq)]
pub enum Groundwork {
    AsItIs,
    SellEverything,
}

pub struct Plan {
    pub inputs: Vec<Input>,
    /// Things stand like this after those inputs.
    pub state: State,
}

/// An offer is one thing that the plan could do next.
struct Offer {
    /// It adds this much safety for each piece of gold.
    value: f32,
    inputs: Vec<Input>,
}

/// Each plan draws its own whims, so that the plans for one wave differ.
struct Whims {
    /// The value of each kind of box is multiplied by this.
    liking: BTreeMap<Kind, f32>,
    /// At most this many cubes are stacked to raise a tower.
    max_plinth: usize,
    /// From 0 to 1, this says how much it avoids places that wreckers reach early.
    caution: f32,
}

impl Whims {
    fn random(style: &Style, rng: &mut Rng) -> Self {
        let mut liking = BTreeMap::new();
        liking.insert(Kind::Cube, rng.range(0.75, 1.25));
        for tower in TOWERS {
            liking.insert(tower.kind, rng.range(0.75, 1.25));
        }

        let max_plinth = if style.stacks { rng.range(1.0, 4.0) as usize } else { 0 };
        Self { liking, max_plinth, caution: rng.unit() }
    }
}

struct Planner<'a> {
    defence: &'a Defence,
    style: &'a Style,
    rng: &'a mut Rng,
    whims: Whims,
    plan: Plan,
    /// This is the forecast for the plan as it stands.
    forecast: Forecast,
}

pub async fn draw_up(
    defence: &Defence,
    state: &State,
    style: &Style,
    start: Groundwork,
    rng: &mut Rng,
) -> Plan {
    let whims = Whims::random(style, rng);
    let plan = Plan { inputs: Vec::new(), state: state.clone() };
    let forecast = Forecast::of(defence, state);
    let mut planner = Planner { defence, style, rng, whims, plan, forecast };

    let mut max_walls = MAX_WALLS;
    if start == Groundwork::SellEverything {
        planner.sell_everything().await;
        max_walls *= 2;
    }

    planner.aim_towers().await;
    planner.spend(max_walls).await;
    planner.aim_towers().await;
    planner.plan
}

/// Returns the offer of most value, if any is worth something. In a tie, the later one wins.
fn best(offers: impl IntoIterator<Item = Offer>) -> Option<Offer> {
    let worthwhile = offers.into_iter().filter(|offer| offer.value > 0.0);
    worthwhile.max_by(|a, b| a.value.total_cmp(&b.value))
}

fn build_cube(cell: IVec2) -> Input {
    Input::Build { cell, kind: Kind::Cube, heading: Heading::default() }
}

/// Returns a cost as a divisor. One is added, since a tuning may make something free.
fn price(cost: u32) -> f32 {
    (1 + cost) as f32
}

impl Planner<'_> {
    async fn add_to_plan(&mut self, inputs: Vec<Input>) {
        for input in inputs {
            self.defence.apply(&mut self.plan.state, &input, &mut Vec::new());
            self.plan.inputs.push(input);
        }
        self.forecast = Forecast::of(self.defence, &self.plan.state);
        yield_now().await;
    }

    fn gain(&self, slot: Slot, design: Design, old: Option<Design>) -> f32 {
        self.forecast.gain(self.defence, &self.plan.state, slot, design, old)
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(random_index(self.rng, items.len())).copied()
    }

    /// Sells each stack from the top down, so that nothing falls.
    async fn sell_everything(&mut self) {
        let mut sales: Vec<Input> =
            self.plan.state.pieces().map(|(slot, _)| Input::Sell(slot)).collect();
        sales.reverse();
        self.add_to_plan(sales).await;
    }

    /// Buys towers, upgrades and walls until nothing that it can afford is worth having.
    async fn spend(&mut self, mut walls_left: usize) {
        loop {
            let new_tower = self.best_new_tower().await;
            let upgrade = self.best_upgrade();
            let mut choice = best(new_tower.into_iter().chain(upgrade));

            if walls_left > 0
                && self.rng.chance(0.5)
                && let Some(wall) = self.best_wall().await
                && choice.as_ref().is_none_or(|other| wall.value > other.value)
            {
                walls_left -= 1;
                choice = Some(wall);
            }

            let Some(offer) = choice else { return };
            self.add_to_plan(offer.inputs).await;
        }
    }

    /// Turns each tower that would clearly do better another way.
    async fn aim_towers(&mut self) {
        let aimed: Vec<(Slot, Design)> =
            self.plan.state.towers().filter(|(_, design)| design.kind.is_aimed()).collect();

        for (slot, old) in aimed {
            let turns = Heading::ALL.map(|heading| Offer {
                value: self.gain(slot, Design { heading, ..old }, Some(old)) - MIN_TURN_GAIN,
                inputs: vec![Input::Turn(slot, heading)],
            });
            if let Some(turn) = best(turns) {
                self.add_to_plan(turn.inputs).await;
            }
            yield_now().await;
        }
    }

    fn best_upgrade(&self) -> Option<Offer> {
        let mut offers = Vec::new();
        for (slot, old) in self.plan.state.towers() {
            let Some(cost) = self.defence.tuning.upgrade_cost(old.kind, old.grade) else {
                continue;
            };
            if self.style.allows(old.kind) && cost <= self.plan.state.gold {
                let gain = self.gain(slot, Design { grade: old.grade + 1, ..old }, Some(old));
                let value = gain * self.shelter(slot) / price(cost);
                offers.push(Offer { value, inputs: vec![Input::Upgrade(slot)] });
            }
        }
        best(offers)
    }

    async fn best_new_tower(&mut self) -> Option<Offer> {
        let kinds = self.towers_to_consider();
        if kinds.is_empty() || self.plan.state.towers().count() >= MAX_TOWERS {
            return None;
        }

        let sites = self.sites();
        let mut offers = Vec::new();
        for _ in 0..PLACES_PER_TOWER {
            let cell = self.pick(&sites)?;
            let plinth = random_index(self.rng, self.whims.max_plinth + 1);
            let index = self.plan.state.next_slot(cell).index.max(plinth);
            for &kind in &kinds {
                if let Some(offer) = self.tower_offer(Slot { cell, index }, kind) {
                    offers.push(offer);
                }
            }
            yield_now().await;
        }
        best(offers)
    }

    /// Lists the towers that the map offers, the style allows and the gold can buy.
    fn towers_to_consider(&self) -> Vec<Kind> {
        let mut kinds = self.defence.kinds.clone();
        kinds.retain(|&kind| kind.is_tower() && self.style.allows(kind));
        kinds.retain(|&kind| self.defence.tuning.build_cost(kind) <= self.plan.state.gold);
        kinds
    }

    /// Values a tower in a slot, facing its best way, with any cubes that it takes to get it there.
    fn tower_offer(&self, slot: Slot, kind: Kind) -> Option<Offer> {
        let tuning = &self.defence.tuning;
        let cubes = slot.index - self.plan.state.next_slot(slot.cell).index;
        let cost = tuning.build_cost(kind) + cubes as u32 * tuning.cube_cost;
        if !self.defence.has_room(slot) || cost > self.plan.state.gold {
            return None;
        }

        let gain_facing = |heading| self.gain(slot, Design::new(kind, heading), None);
        let heading = if kind.is_aimed() { Heading::best(gain_facing) } else { Heading::default() };
        let appeal = self.whims.liking[&kind] * self.shelter(slot) / price(cost);

        let mut inputs = vec![build_cube(slot.cell); cubes];
        inputs.push(Input::Build { cell: slot.cell, kind, heading });
        Some(Offer { value: gain_facing(heading) * appeal, inputs })
    }

    /// Lists the cells that are near a route and not on one. A cell is listed more often, and so is
    /// more likely to be picked, the more of the routes it is near.
    fn sites(&self) -> Vec<IVec2> {
        let size = self.defence.ground.size();
        let mut sites = Vec::new();
        let mut is_seen = Grid::filled(size, false);
        for point in self.forecast.route_points() {
            if !is_seen[point.as_ivec2()] {
                is_seen[point.as_ivec2()] = true;
                for distance in SITE_DISTANCES {
                    sites.extend(self.defence.cells_near(point, distance));
                }
            }
        }

        let mut must_stay_open = Grid::filled(size, false);
        for cell in self.forecast.cells_to_keep_open() {
            must_stay_open[cell] = true;
        }
        sites.retain(|&cell| !must_stay_open[cell] && self.can_take_tower(cell));
        sites
    }

    fn can_take_tower(&self, cell: IVec2) -> bool {
        let state = &self.plan.state;
        let towers = state.stacks[cell].iter().filter(|piece| piece.is_tower()).count();
        towers < MAX_TOWERS_IN_STACK
            && self.defence.ground[cell].is_buildable()
            && self.defence.has_room(state.next_slot(cell))
            && (self.style.stacks || !state.has_box_on(cell))
    }

    /// Returns 1 for a safe place, and less for one where wreckers would get at a tower early.
    fn shelter(&self, slot: Slot) -> f32 {
        if self.defence.ground[slot.cell].height() >= SAFE_BEDROCK {
            return 1.0;
        }

        let distance_to = |cell: IVec2| (cell - slot.cell).as_vec2().length();
        let to_ball = distance_to(self.defence.ball);
        let to_spawn =
            self.defence.spawns.iter().copied().map(distance_to).fold(f32::MAX, f32::min);
        // This is 0 at the ball, and 1 at a spawn.
        let forwardness = to_ball / (to_ball + to_spawn);

        // The risk is at its full once a third of the enemies go for boxes.
        let risk = (3.0 * self.forecast.share_attacking_boxes()).min(1.0);
        1.0 - forwardness * self.whims.caution * risk
    }

    /// Returns the best of some straight rows of cubes, each through a point of a route.
    async fn best_wall(&mut self) -> Option<Offer> {
        let points: Vec<Vec2> = self.forecast.route_points().collect();
        let mut offers = Vec::new();

        for _ in 0..ROWS_PER_WALL {
            let middle = self.pick(&points)?.as_ivec2();
            let along = self.pick(&IVec2::AXES)?;
            let cells_back = self.rng.range(0.0, WALL_ARM_LIMIT) as i32;
            let cells_forward = self.rng.range(0.0, WALL_ARM_LIMIT) as i32;

            let row = (-cells_back..=cells_forward).map(|offset| middle + along * offset);
            let cubes = row.filter(|&cell| self.is_free_floor(cell)).map(build_cube).collect();
            if let Some(offer) = self.wall_offer(cubes) {
                offers.push(offer);
            }
            yield_now().await;
        }
        best(offers)
    }

    fn is_free_floor(&self, cell: IVec2) -> bool {
        let state = &self.plan.state;
        self.defence.can_build(state, cell, Kind::Cube).is_ok()
            && self.defence.ground[cell].is_walkable()
            && !state.has_box_on(cell)
    }

    /// Values a wall, unless it costs too much or leaves the enemies no open way.
    fn wall_offer(&self, inputs: Vec<Input>) -> Option<Offer> {
        let cost = inputs.len() as u32 * self.defence.tuning.cube_cost;
        if inputs.is_empty() || cost > self.plan.state.gold {
            return None;
        }

        let mut state = self.plan.state.clone();
        for input in &inputs {
            self.defence.apply(&mut state, input, &mut Vec::new());
        }
        let forecast = Forecast::of(self.defence, &state);
        if forecast.cells_to_keep_open().any(|cell| state.has_box_on(cell)) {
            return None;
        }

        let gain = forecast.safety() - self.forecast.safety() - MIN_WALL_GAIN;
        Some(Offer { value: gain * self.whims.liking[&Kind::Cube] / price(cost), inputs })
    }
}
