//! Neon's rules, with no window and no sound.
//!
//! The map is a grid of cells. On a cell stands a column: any bedrock, and then a stack of boxes. A
//! box is a plain cube, a tower or a mirror. Heights are counted in levels, and a box is one level
//! high. Points on the map are `Vec2`s. In the world, a map's x and y become x and z, and y is up.
//!
//! [`Defence`] holds what stays fixed in a run, and [`State`] what changes. The other files here
//! each add the methods for one subject. To add a tower, start at `towers/mod.rs`.

mod area_damage;
mod boxes;
mod enemies;
mod falling;
mod heading;
mod light;
mod movement;
mod reach;
mod routes;
mod shooting;
#[cfg(test)]
mod tests;
pub mod tonight;
mod towers;
mod tuning;
mod waves;

pub use boxes::{Design, Piece, Refusal, Slot};
pub use enemies::Enemy;
pub use heading::Heading;
pub use light::{Light, Lighting, Pool};
pub use reach::{Area, HALF_WEDGE, Prey, Reach};
pub use routes::{Leg, WRECKER_REACH};
pub use shooting::Shell;
pub use towers::{Effect, Kind, TOWERS};
pub use tuning::{GRADES, Tuning};
pub use waves::{Front, random_index};

use super::level::{Breed, Ground, Group, Level, Tip};
use crate::kit::sim::{Difficulty, Fault, Grid, Outcome, Rules};
use area_damage::AreaDamage;
use glam::{IVec2, Vec2, Vec3};
use routes::FlowCache;
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;
use std::rc::Rc;
use tuning::TuningFile;
use waves::PendingEnemy;

/// This is what the player chooses before a run.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub difficulty: Difficulty,
    /// In endless play the waves come from the seed and not from the level, and never run out.
    pub endless: bool,
    pub seed: u64,
    /// This is endless play with only the towers that the seed chooses.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub tonight: bool,
}

/// A defence is a level that is ready to play. Nothing in it changes during a run.
#[derive(Clone)]
pub struct Defence {
    pub ground: Grid<Ground>,
    pub ball: IVec2,
    /// The spawns are in reading order.
    pub spawns: Vec<IVec2>,
    /// These kinds of box can be built. The cube comes first, and any mirror last.
    pub kinds: Vec<Kind>,
    /// Only a level with the key `light` has this.
    pub lighting: Option<Lighting>,
    pub tips: Vec<Tip>,
    /// The view decorates the room by this.
    pub chapter: String,
    pub tuning: Tuning,
    /// The difficulty multiplies every enemy's health by this.
    pub toughness: f32,
    /// Only endless play has a seed.
    pub endless_seed: Option<u64>,
    pub waves: Vec<Vec<Group>>,
    starting_gold: u32,
    /// Enemies' health grows by this share from each wave to the next.
    growth: f32,
}

/// This is all that changes during a run. Replays' hashes depend on the order of these fields, and
/// saved runs on their names.
#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    pub gold: u32,
    /// The run is lost when the ball's health reaches 0.
    pub health: f32,
    /// Each cell's boxes are listed from the bottom up. A falling box is listed where it will land.
    pub stacks: Grid<Vec<Piece>>,
    /// The enemies are in the order of their ids.
    pub enemies: Vec<Enemy>,
    pub shells: Vec<Shell>,
    /// This many waves have been called.
    pub wave: u32,
    /// This many waves have no enemy left.
    pub cleared: u32,
    /// These enemies of the latest wave are still to come. The next one is at the end.
    pub coming: Vec<PendingEnemy>,
    /// This counts the ticks for which the latest wave has been coming in.
    #[serde(rename = "clock")]
    wave_ticks: u32,
    #[serde(rename = "spawned")]
    next_enemy_id: u32,
    #[serde(rename = "built")]
    next_piece_id: u32,
    /// The routes follow from the stacks, so they are neither saved nor hashed.
    #[serde(skip)]
    flows: Rc<FlowCache>,
    /// So does the light.
    #[serde(skip)]
    cached_light: Rc<OnceCell<Light>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Input {
    /// Puts a box on top of a column.
    Build {
        cell: IVec2,
        kind: Kind,
        #[serde(default)]
        heading: Heading,
    },
    Turn(Slot, Heading),
    Upgrade(Slot),
    Sell(Slot),
    /// Calls the next wave. It is refused until all of the last one has come in.
    Wave,
}

/// An event tells the view what has just happened. A `piece` or an `enemy` is an id, and each
/// position is in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A box was built, or has come down `hard` after a fall.
    Landed {
        piece: u32,
        at: Vec3,
        hard: bool,
    },
    Refused(Refusal),
    Turned,
    Upgraded {
        piece: u32,
        at: Vec3,
    },
    Sold {
        at: Vec3,
        gold: u32,
    },
    Bitten {
        piece: u32,
    },
    Broke {
        kind: Kind,
        at: Vec3,
    },
    /// A stack has lost its base, which stood here, and the rest is falling along the `push`.
    Toppled {
        at: Vec3,
        push: Heading,
    },
    /// A mirror has been built in the light, or the light has reached one that was dark.
    MirrorLit {
        piece: u32,
        at: Vec3,
    },
    /// A mirror still stands, but its light has been cut off. One that breaks is only `Broke`.
    MirrorDarkened {
        piece: u32,
        at: Vec3,
    },
    Fired {
        piece: u32,
        reach: Reach,
        to: Vec3,
    },
    /// A shell has blown up, or a bomber has, which is `hostile`.
    Blast {
        at: Vec3,
        radius: f32,
        hostile: bool,
    },
    Hurt {
        enemy: u32,
    },
    Killed {
        breed: Breed,
        at: Vec3,
        gold: u32,
    },
    BallHit,
    WaveBegan,
    WaveEnded,
}

/// Returns the point of the map that is in the middle of a cell.
pub fn centre(cell: IVec2) -> Vec2 {
    cell.as_vec2() + 0.5
}

impl State {
    /// Call this whenever the boxes change, so that the routes and the light are worked out again.
    fn forget_routes_and_light(&mut self) {
        self.flows = Rc::default();
        self.cached_light = Rc::default();
    }

    pub fn in_wave(&self) -> bool {
        !self.coming.is_empty() || !self.enemies.is_empty()
    }

    /// Returns whether nothing would happen if time passed.
    pub fn is_at_rest(&self) -> bool {
        let is_any_falling = self.pieces().any(|(_, piece)| piece.is_falling());
        !self.in_wave() && self.shells.is_empty() && !is_any_falling
    }
}

impl Defence {
    /// Returns the share of its health that the ball has left, from 0 to 1.
    pub fn ball_health_share(&self, state: &State) -> f32 {
        state.health / self.tuning.ball_health.max(f32::MIN_POSITIVE)
    }

    /// Returns the stars that a win would earn: one, and one more for each threshold of health.
    pub fn stars(&self, state: &State) -> u8 {
        let share = self.ball_health_share(state);
        let thresholds_met = self.tuning.stars.iter().filter(|&&least| share >= least).count();
        1 + thresholds_met as u8
    }

    fn check_routes(&self) -> Result<(), Fault> {
        for (&spawn, length) in self.spawns.iter().zip(self.route_lengths()) {
            if length.is_infinite() {
                let cause = "no floor leads from this spawn to the ball";
                return Err(Grid::<Ground>::fault(spawn, cause));
            }
        }
        Ok(())
    }
}

/// Lists the kinds of box that a run can build. Endless play ignores the level's own list.
fn kinds_on_offer(level: &Level, tuning: &Tuning, setup: &Setup) -> Vec<Kind> {
    let mut kinds = vec![Kind::Cube];
    for tower in TOWERS {
        // A replay or a saved run carries its own tuning, which may be older than this tower.
        let has_numbers = tuning.tower(tower.kind).is_some();
        let is_offered = if setup.tonight {
            tonight::towers(setup.seed).contains(&tower.kind)
        } else {
            setup.endless || level.offers(tower.kind)
        };
        if has_numbers && is_offered {
            kinds.push(tower.kind);
        }
    }
    if level.mirror_limit() > 0 {
        kinds.push(Kind::Mirror);
    }
    kinds
}

/// A group of no enemies changes nothing, and there is no limit to how many a file may have.
fn without_empty_groups(waves: &[Vec<Group>]) -> Vec<Vec<Group>> {
    let mut waves = waves.to_vec();
    for groups in &mut waves {
        groups.retain(|group| group.count > 0);
    }
    waves
}

impl Rules for Defence {
    const GAME: &str = "neon";
    const TAKES_NEGATIVE_TUNING: bool = false;
    type Level = Level;
    type Tuning = TuningFile;
    type Setup = Setup;
    type Input = Input;
    type State = State;
    type Event = Event;

    fn new(level: &Level, file: &TuningFile, setup: &Setup) -> Result<Self, Fault> {
        let tuning = &file.tuning;
        let ground = level.check()?;
        let lighting = Lighting::of(level, tuning, &ground)?;
        let toughness = match &lighting {
            Some(lighting) => lighting.numbers.toughness,
            None => tuning.toughness,
        };

        let mut defence = Self {
            ball: ground.find(Ground::Ball)[0],
            spawns: ground.find(Ground::Spawn),
            lighting,
            ground,
            kinds: kinds_on_offer(level, tuning, setup),
            tips: level.tips.clone(),
            chapter: level.chapter(),
            tuning: tuning.clone(),
            toughness: toughness.at(setup.difficulty),
            endless_seed: None,
            waves: without_empty_groups(&level.waves),
            starting_gold: level.gold,
            growth: level.growth.unwrap_or(tuning.growth),
        };

        if setup.endless || setup.tonight {
            defence.endless_seed = Some(setup.seed);
            defence.growth = tuning.endless.growth;
            defence.tips.clear();
        }

        defence.check_routes()?;
        Ok(defence)
    }

    fn start(&self) -> State {
        State {
            gold: self.starting_gold,
            health: self.tuning.ball_health,
            stacks: Grid::filled(self.ground.size(), Vec::new()),
            enemies: Vec::new(),
            shells: Vec::new(),
            wave: 0,
            cleared: 0,
            coming: Vec::new(),
            wave_ticks: 0,
            next_enemy_id: 0,
            next_piece_id: 0,
            flows: Rc::default(),
            cached_light: Rc::default(),
        }
    }

    fn apply(&self, state: &mut State, input: &Input, events: &mut Vec<Event>) {
        let lit_before = self.lit_mirror_ids(state);
        let result = match *input {
            Input::Build { cell, kind, heading } => {
                self.build(state, cell, Design::new(kind, heading))
            }
            Input::Turn(slot, heading) => self.turn(state, slot, heading),
            Input::Upgrade(slot) => self.upgrade(state, slot),
            Input::Sell(slot) => self.sell(state, slot),
            Input::Wave => self.call_wave(state),
        };
        match result {
            Ok(event) => events.push(event),
            Err(refusal) => events.push(Event::Refused(refusal)),
        }
        self.report_mirrors(state, &lit_before, events);
    }

    fn step(&self, state: &mut State, events: &mut Vec<Event>) {
        let was_in_wave = state.in_wave();
        let mut damage = AreaDamage::default();

        self.spawn_due_enemies(state);
        self.move_enemies(state, &mut damage, events);
        self.move_falling_boxes(state, &mut damage, events);
        self.move_shells(state, &mut damage, events);
        self.fire_towers(state, &mut damage, events);
        self.hurt_enemies(state, &damage, events);
        self.remove_killed_enemies(state, &mut damage, events);

        // A fall between waves is only the player rebuilding, so it does no harm.
        if was_in_wave && state.health > 0.0 {
            self.hurt_boxes(state, &damage, events);
            state.count_cleared_waves(events);
        }
    }

    fn outcome(&self, state: &State) -> Outcome {
        if state.health <= 0.0 {
            Outcome::Lost
        } else if self.endless_seed.is_none() && state.cleared as usize == self.waves.len() {
            Outcome::Won
        } else {
            Outcome::Undecided
        }
    }
}
