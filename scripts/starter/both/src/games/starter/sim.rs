//! The rules. They see no clock, screen or device, so a replay is only a list of inputs.

use super::level::{Level, Tuning};
use crate::kit::sim::{DT, Fault, Grid, Outcome, Rules, Setup, in_range};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

/// Half the width of anything that moves.
const RADIUS: f32 = 0.32;

/// All that stays the same while a level is played.
pub struct Maze {
    pub tiles: Grid<char>,
    tuning: Tuning,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    pub hero: Vec2,
    /// The latest input: a direction, in tenths of full speed.
    pub way: IVec2,
    pub sparks: Vec<Vec2>,
    /// The place and the direction of each.
    pub prowlers: Vec<[Vec2; 2]>,
}

pub enum Event {
    Gathered,
}

impl Maze {
    pub fn all(&self, tile: char) -> Vec<Vec2> {
        self.tiles.find(tile).iter().map(|cell| cell.as_vec2() + 0.5).collect()
    }

    /// Moves a thing unless it would meet a wall, and returns whether it did.
    fn slide(&self, at: &mut Vec2, by: Vec2) -> bool {
        let is_open = |at: Vec2| self.tiles.get(at.floor().as_ivec2()).is_some_and(|&it| it != '#');
        let corners = [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]].map(Vec2::from);
        let fits = corners.iter().all(|&corner| is_open(*at + by + corner * RADIUS));
        *at += by * f32::from(fits);
        fits
    }
}

impl Rules for Maze {
    const GAME: &str = "starter";
    type Level = Level;
    type Tuning = Tuning;
    type Setup = Setup;
    type Input = IVec2;
    type State = State;
    type Event = Event;

    fn new(level: &Level, tuning: &Tuning, _: &Setup) -> Result<Self, Fault> {
        let legend = ['.', '#', '@', '*', '-', '|'].map(|tile| (tile, tile));
        let tiles = Grid::from_rows(&level.rows, 64, &legend)?;
        in_range("rows", "the number of starts (@)", tiles.find('@').len(), 1..=1)?;
        in_range("rows", "the number of sparks (*)", tiles.find('*').len(), 1..=1000)?;
        Ok(Self { tiles, tuning: tuning.clone() })
    }

    fn start(&self) -> State {
        let going = |tile: char, way: Vec2| self.all(tile).into_iter().map(move |at| [at, way]);
        let prowlers = going('-', Vec2::X).chain(going('|', Vec2::Y)).collect();
        State { hero: self.all('@')[0], way: IVec2::ZERO, sparks: self.all('*'), prowlers }
    }

    fn apply(&self, state: &mut State, way: &IVec2, _: &mut Vec<Event>) {
        state.way = *way;
    }

    fn step(&self, state: &mut State, events: &mut Vec<Event>) {
        let by = (state.way.as_vec2() / 10.0).clamp_length_max(1.0) * self.tuning.hero_speed * DT;
        // Each way apart, so that the hero slides along a wall.
        self.slide(&mut state.hero, by * Vec2::X);
        self.slide(&mut state.hero, by * Vec2::Y);
        for [at, way] in &mut state.prowlers {
            if !self.slide(at, *way * self.tuning.prowler_speed * DT) {
                *way = -*way;
            }
        }
        let is_near = |spark: &mut Vec2| spark.distance(state.hero) < 2.0 * RADIUS;
        events.extend(state.sparks.extract_if(.., is_near).map(|_| Event::Gathered));
    }

    fn outcome(&self, state: &State) -> Outcome {
        match state.prowlers.iter().any(|[at, _]| at.distance(state.hero) < 2.0 * RADIUS) {
            true => Outcome::Lost,
            false if state.sparks.is_empty() => Outcome::Won,
            false => Outcome::Undecided,
        }
    }
}
