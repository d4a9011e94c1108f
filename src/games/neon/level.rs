//! The level file: a map, its waves and its tips. Lengths are in cells.

use super::sim::Kind;
use crate::kit::sim::json::{Xy, is_default, level_file};
use crate::kit::sim::{Fault, Grid, in_range};
use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A map has at most this many rows, and this many columns.
pub const MAX_SIDE: usize = 64;
pub const MAX_GOLD: u32 = 1_000_000;
pub const MAX_ENEMIES_IN_WAVE: u32 = 10_000;
pub const MAX_MIRRORS: u32 = 100;
/// A level that has light, and does not say how many mirrors, allows this many.
const USUAL_MIRRORS: u32 = 3;
const MAX_WAVES: usize = 200;
const MAX_TIPS: usize = 500;

level_file! {
    pub struct Level {
        /// The player starts with this much gold.
        #[serde(default = "default_gold")]
        pub gold: u32,
        /// Enemies' health grows by this share from each wave to the next. By default, the tuning decides.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub growth: Option<f32>,
        /// Only these towers can be built. By default, all can. Cubes always can.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub towers: Option<Vec<Kind>>,
        /// If this is true, the ball lights the cells near it, and enemies there take more damage.
        #[serde(default, skip_serializing_if = "is_default")]
        pub light: bool,
        /// At most this many mirrors may stand at once. It needs `light`, and is then 3 by default.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub mirrors: Option<u32>,
        /// In the map, `.` is floor, a space is void, `1` to `5` are bedrock, `B` is the ball and `S` is a spawn.
        pub rows: Vec<String>,
        /// Each wave is a list of groups.
        pub waves: Vec<Vec<Group>>,
        /// These are shown between waves, to teach a newcomer.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub tips: Vec<Tip>,
    }
}

fn default_gold() -> u32 {
    400
}

/// A group is some enemies of one breed. At each spawn, a wave's groups come one after another.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Group {
    pub enemy: Breed,
    pub count: u32,
    /// The group comes from this spawn, counted from 1 in reading order. At 0 it is shared out among them all.
    #[serde(default, skip_serializing_if = "is_default")]
    pub from: u32,
}

/// A tip is advice before a wave. Of a wave's tips, the first whose task is not yet done is shown.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tip {
    /// The tip comes before this wave, counted from 1.
    pub wave: u32,
    pub text: String,
    /// The next tip shows once the player has done this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Task>,
    /// This cell is marked while the tip shows.
    #[schemars(with = "Option<Xy>")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Vec2>,
}

impl Tip {
    /// Returns how many mirrors it takes to do the tip's task.
    pub fn mirrors_needed(&self) -> u32 {
        match self.until {
            Some(Task::Mirrors(count)) => count,
            Some(Task::Beacon) => 1,
            _ => 0,
        }
    }
}

/// A task is something that a tip asks the player to do.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    /// Build this many towers.
    Towers(u32),
    /// Put a tower on another box.
    Stack,
    /// Make a route longer.
    Wall,
    /// Upgrade a tower.
    Upgrade,
    /// Turn a tower.
    Turn,
    /// Move the camera round the map.
    Orbit,
    /// Have this many mirrors lit.
    Mirrors(u32),
    /// Have a lit mirror on top of another box.
    Beacon,
}

/// A breed is a kind of enemy. Each has its own way to the ball.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Breed {
    /// A racer takes the cheapest way to the ball, and breaks only the boxes that block it.
    Racer,
    /// A wrecker goes for whatever has been built.
    Wrecker,
    /// A swarm takes a racer's way, in a crowd.
    Swarm,
    /// A climber goes over boxes and bedrock.
    Climber,
    /// A flyer goes straight for the ball, over the void too.
    Flyer,
    /// A bomber never goes round a box. It blows up at the first one, or when it is killed.
    Bomber,
    /// A boss smashes its way straight through, and leaves a swarm when it is killed.
    Boss,
    /// A shade takes a racer's way, and can be hurt only while it is lit. It needs `light`.
    Shade,
    // A new breed goes last, because replays' hashes count each breed by its place here.
}

impl Breed {
    pub const ALL: [Self; 8] = [
        Self::Racer,
        Self::Wrecker,
        Self::Swarm,
        Self::Climber,
        Self::Flyer,
        Self::Bomber,
        Self::Boss,
        Self::Shade,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Racer => "Racer",
            Self::Wrecker => "Wrecker",
            Self::Swarm => "Swarm",
            Self::Climber => "Climber",
            Self::Flyer => "Flyer",
            Self::Bomber => "Bomber",
            Self::Boss => "Boss",
            Self::Shade => "Shade",
        }
    }
}

/// This is what a cell of the map is, before anything is built on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    Void,
    Floor,
    Bedrock { height: u8 },
    Ball,
    Spawn,
}

const LEGEND: [(char, Ground); 9] = [
    ('.', Ground::Floor),
    (' ', Ground::Void),
    ('1', Ground::Bedrock { height: 1 }),
    ('2', Ground::Bedrock { height: 2 }),
    ('3', Ground::Bedrock { height: 3 }),
    ('4', Ground::Bedrock { height: 4 }),
    ('5', Ground::Bedrock { height: 5 }),
    ('B', Ground::Ball),
    ('S', Ground::Spawn),
];

impl Ground {
    pub fn height(self) -> usize {
        match self {
            Self::Bedrock { height } => height.into(),
            _ => 0,
        }
    }

    pub fn is_walkable(self) -> bool {
        matches!(self, Self::Floor | Self::Ball | Self::Spawn)
    }

    pub fn is_buildable(self) -> bool {
        matches!(self, Self::Floor | Self::Bedrock { .. })
    }
}

impl Level {
    /// Returns whether the level lets the player build this kind of tower.
    pub fn offers(&self, kind: Kind) -> bool {
        self.towers.as_ref().is_none_or(|listed| listed.contains(&kind))
    }

    /// Returns the name of its chapter, which is empty if it is in none.
    pub fn chapter(&self) -> String {
        self.chapter.clone().unwrap_or_default()
    }

    /// Returns how many mirrors may stand at once.
    pub fn mirror_limit(&self) -> u32 {
        if self.light { self.mirrors.unwrap_or(USUAL_MIRRORS) } else { 0 }
    }

    /// Checks the level and returns its map. Whether each spawn can reach the ball takes a search,
    /// so the sim checks that.
    pub fn check(&self) -> Result<Grid<Ground>, Fault> {
        let ground = Grid::from_rows(&self.rows, MAX_SIDE, &LEGEND)?;
        check_ball(&ground)?;

        let spawn_count = ground.find(Ground::Spawn).len() as u32;
        if spawn_count == 0 {
            return Err(Fault::at("rows", "there is no spawn; put an 'S' where enemies come in"));
        }

        in_range("gold", "it", self.gold, 0..=MAX_GOLD)?;
        in_range("growth", "it", self.growth.unwrap_or(0.0), 0.0..=1.0)?;
        self.check_mirrors()?;
        self.check_waves(spawn_count)?;
        self.check_tips(&ground)?;
        Ok(ground)
    }

    fn check_mirrors(&self) -> Result<(), Fault> {
        let mirrors = self.mirrors.unwrap_or(0);
        in_range("mirrors", "it", mirrors, 0..=MAX_MIRRORS)?;
        if mirrors > 0 && !self.light {
            return Err(Fault::at("mirrors", "mirrors need light; add \"light\": true"));
        }

        if self.towers.as_ref().is_some_and(|listed| listed.contains(&Kind::Mirror)) {
            let cause = "a mirror is not a tower; offer some with \"light\" and \"mirrors\"";
            return Err(Fault::at("towers", cause));
        }
        Ok(())
    }

    fn check_waves(&self, spawn_count: u32) -> Result<(), Fault> {
        in_range("waves", "the number of waves", self.waves.len(), 1..=MAX_WAVES)?;

        for (wave_index, wave) in self.waves.iter().enumerate() {
            let place = format!("waves[{wave_index}]");
            let enemies: u64 = wave.iter().map(|group| u64::from(group.count)).sum();
            in_range(&place, "the number of enemies", enemies, 1..=MAX_ENEMIES_IN_WAVE.into())?;

            for (group_index, group) in wave.iter().enumerate() {
                if group.enemy == Breed::Shade && !self.light {
                    let cause =
                        "a shade can be hurt only in the light, so the level needs \"light\"";
                    return Err(Fault::at(format!("{place}[{group_index}].enemy"), cause));
                }
                if group.from > 0 {
                    let place = format!("{place}[{group_index}].from");
                    in_range(place, "the spawn", group.from, 1..=spawn_count)?;
                }
            }
        }
        Ok(())
    }

    fn check_tips(&self, ground: &Grid<Ground>) -> Result<(), Fault> {
        in_range("tips", "the number of tips", self.tips.len(), 0..=MAX_TIPS)?;

        for (index, tip) in self.tips.iter().enumerate() {
            in_range(format!("tips[{index}]"), "its wave", tip.wave, 1..=self.waves.len() as u32)?;
            if let Some(at) = tip.at
                && ground.get(at.floor().as_ivec2()).is_none()
            {
                return Err(Fault::at(format!("tips[{index}].at"), "the cell is off the map"));
            }
            if tip.mirrors_needed() > self.mirror_limit() {
                let cause = "it asks for more mirrors than the level allows";
                return Err(Fault::at(format!("tips[{index}].until"), cause));
            }
        }
        Ok(())
    }
}

fn check_ball(ground: &Grid<Ground>) -> Result<(), Fault> {
    match ground.find(Ground::Ball)[..] {
        [] => Err(Fault::at("rows", "there is no ball; put a 'B' where it stands")),
        [_] => Ok(()),
        [_, second, ..] => Err(Grid::<Ground>::fault(second, "a second ball; a map has one 'B'")),
    }
}
