//! The ways in which an enemy can attack, and can guard itself. The tuning file gives each kind of
//! enemy some of these.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Attack {
    /// A short burst that follows the soldier. He can only duck.
    Burst,
    /// A long burst that goes where the laser pointed. Ducking costs him most of a cover.
    Sweep,
    /// One shot that goes through any cover.
    Snipe,
    /// A snipe at every cover but one.
    Crossfire,
    /// A run at his cover, and a blow over the top of it.
    Charge,
    /// A grenade at his cover.
    Lob,
    /// A grenade at every cover but one.
    Barrage,
}

impl Attack {
    /// Whether it falls on every cover but one.
    pub fn is_wide(self) -> bool {
        matches!(self, Self::Crossfire | Self::Barrage)
    }

    pub fn is_thrown(self) -> bool {
        matches!(self, Self::Lob | Self::Barrage)
    }

    /// Whether its aim is fixed once its warning begins, which is what lets a roll beat it.
    pub fn is_fixed(self) -> bool {
        self != Self::Burst && !self.is_thrown()
    }

    /// Whether ducking behind a cover that still stands is enough to be safe from it.
    pub fn is_stopped_by_cover(self) -> bool {
        matches!(self, Self::Burst | Self::Sweep)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Guard {
    /// The enemy crouches behind a cover between attacks, but can be shot from the side.
    Cover,
    /// The enemy lowers its shield only to fire. Each phase brings it a new one.
    Shield,
}
