//! The list of towers. Each is defined in a file of its own, beside this one.
//!
//! The HUD, the keys, the help, the editor, the bots and the balance tables all take their towers
//! from [`TOWERS`]. To add one, follow "Adding a tower" in `docs/neon-balance.md`. In short:
//!
//! 1. Copy `gun.rs`, and give it a `mod` line, a [`Kind`] and a line in [`TOWERS`].
//! 2. Give it a look, in `view/towers/`. The compiler will ask for it.
//! 3. Give it a line of numbers in `assets/neon/tuning.json`.

mod chill;
mod flak;
mod gun;
mod lance;
mod mortar;
mod pulse;

use super::shooting::Attack;
use super::{Area, Prey};
use glam::Vec3;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The towers' buttons and number keys are in this order.
pub const TOWERS: &[Tower] =
    &[gun::GUN, lance::LANCE, pulse::PULSE, chill::CHILL, mortar::MORTAR, flak::FLAK];

/// A box is a plain cube, one of the towers, or a mirror.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Cube,
    Gun,
    Lance,
    Pulse,
    Chill,
    Mortar,
    Flak,
    Mirror,
    // A new kind goes last, because replays' hashes count each kind by its place here.
}

/// This is all that the rules know about one tower, apart from its numbers in the tuning.
pub struct Tower {
    pub kind: Kind,
    /// The player sees this name.
    pub name: &'static str,
    /// The HUD shows this after the name, while the tower is chosen.
    pub purpose: &'static str,
    /// If a player gives the tower another key, that is saved under this name.
    pub action_name: &'static str,
    pub area: Area,
    pub prey: Prey,
    /// If this is true, boxes and bedrock block its shots.
    pub needs_sight: bool,
    pub effect: Effect,
    /// The sim calls this when the tower is loaded and has an enemy in reach. It returns the point
    /// that it fired at, or `None` to hold its fire.
    pub fire: fn(&mut Attack) -> Option<Vec3>,
}

/// This sums up what a tower's `fire` does, so that the bots can guess its worth without running
/// it. For a new tower, choose the nearest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// A shot hurts one enemy.
    HurtsOne,
    /// A shot hurts every enemy in reach.
    HurtsAll,
    /// A shot hurts every enemy in reach, and armour does not help them.
    PiercesAll,
    /// A shot is a shell, which hurts the enemies near where it lands.
    Shells,
    /// The enemies in reach lose a share of their speed.
    Slows,
}

impl Kind {
    /// Returns the kind's definition. A cube has none, and nor has a mirror.
    pub fn tower(self) -> Option<&'static Tower> {
        TOWERS.iter().find(|tower| tower.kind == self)
    }

    pub fn is_tower(self) -> bool {
        !matches!(self, Self::Cube | Self::Mirror)
    }

    pub fn name(self) -> &'static str {
        match self.tower() {
            Some(tower) => tower.name,
            None if self == Self::Mirror => "Mirror",
            None => "Cube",
        }
    }

    pub fn purpose(self) -> &'static str {
        match self.tower() {
            Some(tower) => tower.purpose,
            None if self == Self::Mirror => "carries the ball's light, which doubles damage",
            None => "a wall, or a plinth that adds range",
        }
    }

    /// Returns the word for it in levels, replays and the tuning: its variant, in lower case.
    pub fn key(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Returns whether it fires only the way that it faces, so that the player can turn it.
    pub fn is_aimed(self) -> bool {
        self.tower().is_some_and(|tower| tower.area.has_direction())
    }
}
