//! These are the rules. They see no clock, screen or device, so a replay is only a list of inputs.
//!
//! Lengths are in cells, with x running right and y running down.

use super::level::{Level, Tuning};
use crate::kit::sim::{DT, Fault, Grid, Outcome, Rules, Setup, in_range};
use glam::{IVec2, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// An input is made of whole numbers, so that a replay stores it exactly. One of this length asks
/// for full speed.
pub const FULL_SPEED: i32 = 10;
/// This is half the width of anything that moves.
const RADIUS: f32 = 0.32;
/// A map has at most this many rows, and this many columns.
const LONGEST_SIDE: usize = 64;

// A level's rows are made of these letters.
const FLOOR: char = '.';
pub const WALL: char = '#';
const START: char = '@';
const SPARK: char = '*';
const PROWLER_ACROSS: char = '-';
const PROWLER_DOWN: char = '|';

/// This is all that stays the same while a level is played.
pub struct Maze {
    pub tiles: Grid<char>,
    tuning: Tuning,
}

/// This is all that changes while a level is played.
#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    pub hero: Vec2,
    /// This is the latest input, which is the way that the player wants the hero to go.
    pub way: IVec2,
    pub sparks: Vec<Vec2>,
    pub prowlers: Vec<Prowler>,
}

/// A prowler goes straight on until it meets a wall, and then turns back.
#[derive(Clone, Serialize, Deserialize)]
pub struct Prowler {
    pub position: Vec2,
    direction: Vec2,
}

/// An event tells the view that something has happened, so that it can play a sound or an effect.
pub enum Event {
    Gathered,
}

impl Rules for Maze {
    const GAME: &str = "starter";
    type Level = Level;
    type Tuning = Tuning;
    type Setup = Setup;
    type Input = IVec2;
    type State = State;
    type Event = Event;

    /// Checks a level. A fault is shown to whoever wrote the file.
    fn new(level: &Level, tuning: &Tuning, _: &Setup) -> Result<Self, Fault> {
        // A legend pairs each letter with what the grid holds for it. Here that is the letter.
        let letters = [FLOOR, WALL, START, SPARK, PROWLER_ACROSS, PROWLER_DOWN];
        let legend = letters.map(|letter| (letter, letter));
        let tiles = Grid::from_rows(&level.rows, LONGEST_SIDE, &legend)?;

        in_range("rows", "the number of starts (@)", tiles.find(START).len(), 1..=1)?;
        in_range("rows", "the number of sparks (*)", tiles.find(SPARK).len(), 1..=1000)?;
        Ok(Self { tiles, tuning: tuning.clone() })
    }

    fn start(&self) -> State {
        let mut prowlers = Vec::new();
        for position in self.all(PROWLER_ACROSS) {
            prowlers.push(Prowler { position, direction: Vec2::X });
        }
        for position in self.all(PROWLER_DOWN) {
            prowlers.push(Prowler { position, direction: Vec2::Y });
        }
        State { hero: self.all(START)[0], way: IVec2::ZERO, sparks: self.all(SPARK), prowlers }
    }

    /// Takes an input from a player, a replay or a bot. No time passes.
    fn apply(&self, state: &mut State, way: &IVec2, _: &mut Vec<Event>) {
        state.way = *way;
    }

    /// Lets one tick pass, which is `DT` seconds.
    fn step(&self, state: &mut State, events: &mut Vec<Event>) {
        self.move_hero(state);
        for prowler in &mut state.prowlers {
            self.move_prowler(prowler);
        }

        let sparks_before = state.sparks.len();
        state.sparks.retain(|&spark| !touch(spark, state.hero));
        if state.sparks.len() < sparks_before {
            events.push(Event::Gathered);
        }
    }

    fn outcome(&self, state: &State) -> Outcome {
        let is_caught = state.prowlers.iter().any(|prowler| touch(prowler.position, state.hero));
        if is_caught {
            Outcome::Lost
        } else if state.sparks.is_empty() {
            Outcome::Won
        } else {
            Outcome::Undecided
        }
    }
}

impl Maze {
    /// Returns the middle of each cell that has this letter.
    pub fn all(&self, letter: char) -> Vec<Vec2> {
        let cells = self.tiles.find(letter);
        cells.iter().map(|cell| cell.as_vec2() + 0.5).collect()
    }

    fn move_hero(&self, state: &mut State) {
        let push = (state.way.as_vec2() / FULL_SPEED as f32).clamp_length_max(1.0);
        let stride = push * self.tuning.hero_speed * DT;

        // Across and down are tried apart, so that the hero slides along a wall.
        for part in [vec2(stride.x, 0.0), vec2(0.0, stride.y)] {
            if self.has_room(state.hero + part) {
                state.hero += part;
            }
        }
    }

    fn move_prowler(&self, prowler: &mut Prowler) {
        let ahead = prowler.position + prowler.direction * self.tuning.prowler_speed * DT;
        if self.has_room(ahead) {
            prowler.position = ahead;
        } else {
            prowler.direction = -prowler.direction;
        }
    }

    /// Returns whether something could stand here, with none of its corners in a wall.
    fn has_room(&self, middle: Vec2) -> bool {
        let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)];
        corners.iter().all(|&corner| self.is_open(middle + corner * RADIUS))
    }

    /// Returns whether a point is on the map, and not in a wall.
    fn is_open(&self, point: Vec2) -> bool {
        let cell = point.floor().as_ivec2();
        self.tiles.get(cell).is_some_and(|&letter| letter != WALL)
    }
}

fn touch(one: Vec2, other: Vec2) -> bool {
    one.distance(other) < 2.0 * RADIUS
}
