//! One plan for spending the purse: again and again, it makes whichever of some purchases, picked
//! at random, the forecast likes best for its price.

use super::forecast::Forecast;
use crate::games::neon::level::Kind;
use crate::games::neon::sim::{Defence, Design, Heading, Input, Slot, State};
use crate::kit::sim::{Grid, Rng, Rules};
use glam::{IVec2, Vec2};

/// The places that are looked at for each tower, and the walls for each wall.
const PLACES: usize = 40;
const WALLS: usize = 24;
const MOST_WALLS: usize = 2;
/// So that a huge purse does not mean endless choosing.
const MOST_TOWERS: usize = 48;
/// Any more in one column, and a single topple would be the end of it.
const TOWERS_IN_A_STACK: usize = 2;

/// What a bot allows itself.
pub struct Style {
    /// Whether it may put one box on another.
    pub stacks: bool,
    /// The one kind of tower that it buys, if it keeps to one.
    pub only: Option<Kind>,
    pub seed: u64,
}

impl Style {
    pub const FREE: Self = Self { stacks: true, only: None, seed: 0 };
}

pub struct Plan {
    pub inputs: Vec<Input>,
    /// As those inputs leave it.
    pub state: State,
}

struct Offer {
    /// The safety that it adds for each piece of gold.
    value: f32,
    inputs: Vec<Input>,
}

struct Planner<'a> {
    defence: &'a Defence,
    style: &'a Style,
    rng: &'a mut Rng,
    plan: Plan,
    forecast: Forecast,
    /// This plan's whims: how it likes each kind, its tallest plinth, and its fear of wreckers.
    tastes: [f32; 7],
    plinth: usize,
    caution: f32,
}

pub fn draw_up(
    defence: &Defence,
    state: &State,
    style: &Style,
    afresh: bool,
    rng: &mut Rng,
) -> Plan {
    let mut planner = Planner {
        defence,
        style,
        plan: Plan { inputs: Vec::new(), state: state.clone() },
        forecast: Forecast::of(defence, state),
        tastes: std::array::from_fn(|_| rng.range(0.75, 1.25)),
        plinth: if style.stacks { rng.range(1.0, 4.0) as usize } else { 0 },
        caution: rng.unit(),
        rng,
    };
    if afresh {
        // From the top of each stack down, so that nothing falls.
        let mut sales: Vec<Input> = state.pieces().map(|(slot, _)| Input::Sell(slot)).collect();
        sales.reverse();
        planner.take(sales);
    }
    planner.aim();
    let mut walls = MOST_WALLS * (1 + usize::from(afresh));
    loop {
        let tower = best([planner.tower(), planner.upgrade()].into_iter().flatten());
        let wall = (walls > 0 && planner.rng.chance(0.5)).then(|| planner.wall()).flatten();
        let bar = tower.as_ref().map_or(0.0, |tower| tower.value);
        let wall = wall.filter(|wall| wall.value > bar);
        walls -= usize::from(wall.is_some());
        let Some(offer) = wall.or(tower) else { break };
        planner.take(offer.inputs);
    }
    planner.aim();
    planner.plan
}

fn best(offers: impl Iterator<Item = Offer>) -> Option<Offer> {
    offers.filter(|offer| offer.value > 0.0).max_by(|a, b| a.value.total_cmp(&b.value))
}

fn cube(cell: IVec2) -> Input {
    Input::Build { cell, kind: Kind::Cube, heading: Heading::default() }
}

impl Planner<'_> {
    fn take(&mut self, inputs: Vec<Input>) {
        for input in inputs {
            self.defence.apply(&mut self.plan.state, &input, &mut Vec::new());
            self.plan.inputs.push(input);
        }
        self.forecast = Forecast::of(self.defence, &self.plan.state);
    }

    fn gain(&self, slot: Slot, design: Design, old: Option<Design>) -> f32 {
        self.forecast.gain(self.defence, &self.plan.state, slot, design, old)
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get((self.rng.unit() * items.len() as f32) as usize).copied()
    }

    /// Turns each tower that would clearly do better another way.
    fn aim(&mut self) {
        let aimed = self.plan.state.towers().filter(|(_, design)| design.kind.is_aimed());
        for (slot, old) in aimed.collect::<Vec<_>>() {
            let turns = Heading::ALL.into_iter().map(|heading| Offer {
                value: self.gain(slot, Design { heading, ..old }, Some(old)) - 0.005,
                inputs: vec![Input::Turn(slot, heading)],
            });
            best(turns).into_iter().for_each(|turn| self.take(turn.inputs));
        }
    }

    fn upgrade(&self) -> Option<Offer> {
        best(self.plan.state.towers().filter_map(|(slot, old)| {
            let cost = self.defence.tuning.upgrade_cost(old.kind, old.grade)?;
            let design = Design { grade: old.grade + 1, ..old };
            let wanted = self.style.only.is_none_or(|only| only == old.kind);
            (wanted && cost <= self.plan.state.gold).then(|| Offer {
                value: self.gain(slot, design, Some(old)) * self.shelter(slot) / (1 + cost) as f32,
                inputs: vec![Input::Upgrade(slot)],
            })
        }))
    }

    fn tower(&mut self) -> Option<Offer> {
        let (defence, gold) = (self.defence, self.plan.state.gold);
        let wanted = |kind: &Kind| self.style.only.is_none_or(|only| only == *kind);
        let affordable = |kind: &Kind| defence.tuning.worth(*kind, 0) <= gold;
        let kinds: Vec<Kind> =
            defence.kinds[1..].iter().copied().filter(wanted).filter(affordable).collect();
        if kinds.is_empty() || self.plan.state.towers().count() >= MOST_TOWERS {
            return None;
        }
        let (mut offers, sites) = (Vec::new(), self.sites());
        for _ in 0..PLACES {
            let top = self.pick(&sites).map(|cell| self.plan.state.top(cell))?;
            let cubes = (self.rng.unit() * (self.plinth + 1) as f32) as usize;
            let slot = Slot { index: top.index.max(cubes), ..top };
            for &kind in kinds.iter().filter(|_| defence.has_room(slot)) {
                let cubes = slot.index - top.index;
                let cost = defence.tuning.worth(kind, 0) + cubes as u32 * defence.tuning.cube_cost;
                let headings = if kind.is_aimed() { &Heading::ALL[..] } else { &[Heading::S] };
                let liking = self.tastes[kind as usize] * self.shelter(slot) / (1 + cost) as f32;
                let gain = |heading| self.gain(slot, Design { kind, heading, grade: 0 }, None);
                let gains = headings.iter().filter(|_| cost <= gold).map(|&it| (gain(it), it));
                if let Some((gain, heading)) = gains.max_by(|a, b| a.0.total_cmp(&b.0)) {
                    let mut inputs = vec![cube(slot.cell); cubes];
                    inputs.push(Input::Build { cell: slot.cell, kind, heading });
                    offers.push(Offer { value: gain * liking, inputs });
                }
            }
        }
        best(offers.into_iter())
    }

    /// The cells near a route and not on one. Those near more of them are listed more often.
    fn sites(&self) -> Vec<IVec2> {
        let (defence, state) = (self.defence, &self.plan.state);
        let (mut seen, mut barred) = (Grid::filled(state.stacks.size(), false), Vec::new());
        let mut sites = Vec::new();
        for (point, bars) in self.forecast.points() {
            barred.extend(bars.then_some(point.as_ivec2()));
            if !std::mem::replace(&mut seen[point.as_ivec2()], true) {
                sites.extend(defence.cells_near(point, 1.5).chain(defence.cells_near(point, 3.0)));
            }
        }
        let mut open = Grid::filled(state.stacks.size(), true);
        barred.into_iter().for_each(|cell| open[cell] = false);
        sites.retain(|&cell| {
            let top = state.top(cell);
            let towers = state.stacks[cell].iter().filter(|it| it.design.kind != Kind::Cube);
            open[cell]
                && towers.count() < TOWERS_IN_A_STACK
                && defence.ground[cell].is_buildable()
                && defence.has_room(top)
                && (self.style.stacks || top.index == 0)
        });
        sites
    }

    /// Less than 1 for a place where wreckers would get at a tower early.
    fn shelter(&self, slot: Slot) -> f32 {
        let far = |cell: IVec2| (cell - slot.cell).as_vec2().length();
        let spawn = self.defence.spawns.iter().map(|&spawn| far(spawn)).fold(f32::MAX, f32::min);
        let front = far(self.defence.ball) / (far(self.defence.ball) + spawn);
        let exposed = f32::from(self.defence.ground[slot.cell].height() < 2);
        1.0 - exposed * front * self.caution * (3.0 * self.forecast.menace()).min(1.0)
    }

    /// A straight row of cubes through a point of a route, which must leave a way open.
    fn wall(&mut self) -> Option<Offer> {
        let points: Vec<Vec2> = self.forecast.points().map(|(point, _)| point).collect();
        let (defence, before, mut offers) = (self.defence, self.forecast.safety(), Vec::new());
        for _ in 0..WALLS {
            let (middle, along) = (self.pick(&points)?.as_ivec2(), self.pick(&IVec2::AXES)?);
            let [back, forth] = [(); 2].map(|()| self.rng.range(0.0, 4.0) as i32);
            let mut state = self.plan.state.clone();
            let free = |cell: &IVec2| {
                let is_floor = defence.ground.get(*cell).is_some_and(|it| it.is_walkable());
                is_floor
                    && state.top(*cell).index == 0
                    && defence.can_build(&state, *cell, Kind::Cube).is_ok()
            };
            let inputs: Vec<Input> =
                (-back..=forth).map(|i| middle + along * i).filter(free).map(cube).collect();
            let cost = inputs.len() as u32 * defence.tuning.cube_cost;
            if inputs.is_empty() || cost > state.gold {
                continue;
            }
            inputs.iter().for_each(|input| defence.apply(&mut state, input, &mut Vec::new()));
            let after = Forecast::of(defence, &state);
            let shut =
                |(point, bars): &(Vec2, bool)| *bars && state.top(point.as_ivec2()).index > 0;
            if after.points().filter(shut).count() == 0 {
                let value = (after.safety() - before - 0.002) * self.tastes[0] / (1 + cost) as f32;
                offers.push(Offer { value, inputs });
            }
        }
        best(offers.into_iter())
    }
}
