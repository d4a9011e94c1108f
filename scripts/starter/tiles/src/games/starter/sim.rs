//! These are the rules. They see no clock, screen or device, so a replay is only a list of inputs.
//!
//! Lengths are in cells, with x running right and y running down.

use super::level::{Level, Tuning};
use crate::kit::geometry::plane::{Edge, approach, is_in_sight};
use crate::kit::sim::tiles::TileMap;
use crate::kit::sim::{DT, Fault, Grid, Outcome, ReadFile, Rules, Setup, in_range};
use crate::techniques::outline::outline;
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

/// An input is made of whole numbers, so that a replay stores it exactly. One of this length asks
/// for full speed.
pub const FULL_SPEED: i32 = 10;
/// A guard sees this many radians to each side.
pub const SIGHT_SPREAD: f32 = 0.55;
/// This is half the width of the hero.
const RADIUS: f32 = 0.3;
/// A guard turns by this many radians a second, and lights any lamp within this distance.
const TURN_SPEED: f32 = 2.5;
const LIGHTING_REACH: f32 = 1.8;

/// This is all that stays the same while a level is played.
pub struct World {
    pub map: TileMap,
    /// The walls' edges stop both a lamp's light and a guard's sight.
    pub edges: Vec<Edge>,
    pub exit: Vec2,
    pub tuning: Tuning,
    blocked: Grid<bool>,
    /// There is one route for each guard.
    routes: Vec<Vec<Vec2>>,
    start: State,
}

/// This is all that changes while a level is played.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct State {
    pub hero: Vec2,
    /// This is the latest input, which is the way that the player wants the hero to go.
    pub way: IVec2,
    /// This rises while the hero is seen. At 1 the hero is caught.
    pub alarm: f32,
    pub gems: Vec<Vec2>,
    pub lamps: Vec<Lamp>,
    pub guards: Vec<Guard>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Lamp {
    pub position: Vec2,
    pub reach: f32,
    pub is_lit: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Guard {
    pub position: Vec2,
    pub facing: Vec2,
    pub sees_hero: bool,
    /// He is walking to the point of his route that has this index.
    goal: u32,
}

/// An event tells the view that something has happened, so that it can play a sound or an effect.
pub enum Event {
    Taken,
    Snuffed,
    Seen,
}

impl Rules for World {
    const GAME: &str = "starter";
    type Level = Level;
    type Tuning = Tuning;
    type Setup = Setup;
    type Input = IVec2;
    type State = State;
    type Event = Event;

    fn take_in_files(level: &mut Level, read: ReadFile) -> Result<(), Fault> {
        level.map.take_in(read)
    }

    /// Finds the map's layers and objects by their names. A fault is shown to whoever made it.
    fn new(level: &Level, tuning: &Tuning, _: &Setup) -> Result<Self, Fault> {
        in_range("tuning.seconds_to_catch", "it", tuning.seconds_to_catch, 0.01..=60.0)?;
        let mut map = level.map.get()?;
        let edges = outline(&map.filled("walls"));
        let blocked =
            map.cells_where(|layer, _| layer.is_called("walls") || layer.is_called("water"));

        let hero = map.take_place("hero")?;
        let exit = map.take_place("exit")?;
        let mut start = State { hero, gems: map.take_places("gem"), ..State::default() };
        for lamp in map.take("lamp") {
            let reach = lamp.number("reach").unwrap_or(3.5);
            start.lamps.push(Lamp { position: lamp.position, reach, is_lit: true });
        }
        let mut routes = Vec::new();
        for guard in map.take("guard") {
            let facing = Vec2::from_angle(guard.turn);
            start.guards.push(Guard { position: guard.position, facing, ..Guard::default() });
            routes.push(guard.route());
        }

        if !blocked.has_room(hero, RADIUS) {
            return Err(Fault::at("map", "the hero touches a wall, water or the edge"));
        }
        Ok(Self { map, edges, exit, tuning: tuning.clone(), blocked, routes, start })
    }

    fn start(&self) -> State {
        self.start.clone()
    }

    /// Takes an input from a player, a replay or a bot. No time passes.
    fn apply(&self, state: &mut State, way: &IVec2, _: &mut Vec<Event>) {
        state.way = *way;
    }

    /// Lets one tick pass, which is `DT` seconds.
    fn step(&self, state: &mut State, events: &mut Vec<Event>) {
        let push = (state.way.as_vec2() / FULL_SPEED as f32).clamp_length_max(1.0);
        state.hero = self.blocked.slide(state.hero, RADIUS, push * self.tuning.hero_speed * DT);

        if let Some(index) = state.gems.iter().position(|&gem| touch(gem, state.hero)) {
            state.gems.remove(index);
            events.push(Event::Taken);
        }
        tend_lamps(state, events);
        self.keep_watch(state, events);
    }

    fn outcome(&self, state: &State) -> Outcome {
        if state.alarm >= 1.0 {
            Outcome::Lost
        } else if state.gems.is_empty() && touch(self.exit, state.hero) {
            Outcome::Won
        } else {
            Outcome::Undecided
        }
    }
}

impl World {
    pub fn is_in_lamplight(&self, state: &State) -> bool {
        let is_near = |lamp: &&Lamp| lamp.is_lit && lamp.position.distance(state.hero) < lamp.reach;
        let mut near_lamps = state.lamps.iter().filter(is_near);
        near_lamps.any(|lamp| is_in_sight(&self.edges, lamp.position, state.hero))
    }

    fn keep_watch(&self, state: &mut State, events: &mut Vec<Event>) {
        for (index, route) in self.routes.iter().enumerate() {
            state.guards[index].sees_hero = self.sees(&state.guards[index], state);
            self.move_guard(&mut state.guards[index], route, state.hero);
        }

        let is_seen = state.guards.iter().any(|guard| guard.sees_hero);
        if is_seen && state.alarm == 0.0 {
            events.push(Event::Seen);
        }
        let change = if is_seen { DT / self.tuning.seconds_to_catch } else { -DT / 2.0 };
        state.alarm = (state.alarm + change).clamp(0.0, 1.0);
    }

    fn sees(&self, guard: &Guard, state: &State) -> bool {
        let to_hero = state.hero - guard.position;
        let distance = to_hero.length();
        let is_ahead = guard.facing.dot(to_hero) > distance * libm::cosf(SIGHT_SPREAD);
        if !is_ahead || distance > self.tuning.sight_in_the_light {
            return touch(guard.position, state.hero);
        }
        let is_lit = distance < self.tuning.sight_in_the_dark || self.is_in_lamplight(state);
        is_lit && is_in_sight(&self.edges, guard.position, state.hero)
    }

    /// A guard stops to stare at the hero, and to turn at each corner of his route.
    fn move_guard(&self, guard: &mut Guard, route: &[Vec2], hero: Vec2) {
        let goal = if guard.sees_hero { hero } else { route[guard.goal as usize] };
        let Some(way) = (goal - guard.position).try_normalize() else {
            guard.goal = (guard.goal + 1) % route.len() as u32;
            return;
        };
        if guard.facing.distance(way) > TURN_SPEED * DT {
            let turn = TURN_SPEED * DT * guard.facing.perp_dot(way).signum();
            guard.facing = Vec2::from_angle(turn).rotate(guard.facing);
        } else if !guard.sees_hero {
            guard.facing = way;
            guard.position = approach(guard.position, goal, self.tuning.guard_speed * DT);
        }
    }
}

/// The hero puts a lamp out by touching it, and a guard who passes lights it again.
fn tend_lamps(state: &mut State, events: &mut Vec<Event>) {
    for lamp in &mut state.lamps {
        let is_near = |guard: &Guard| guard.position.distance(lamp.position) < LIGHTING_REACH;
        let is_dark = !lamp.is_lit || touch(lamp.position, state.hero);
        let is_lit = !is_dark || state.guards.iter().any(is_near);
        if lamp.is_lit && !is_lit {
            events.push(Event::Snuffed);
        }
        lamp.is_lit = is_lit;
    }
}

fn touch(one: Vec2, other: Vec2) -> bool {
    one.distance(other) < 2.0 * RADIUS
}
