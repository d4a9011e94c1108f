//! The kinds of enemy, and the definition of each.
//!
//! An enemy is its definition here, its look in `view/looks.rs` and its numbers in
//! `assets/outpost/tuning.json`. No other code names a kind. To make a new one, follow "Adding an
//! enemy" in `docs/outpost-balance.md`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

// Add a new kind last. A state's hash holds each enemy's place in this list, so any other order
// would change how every replay ends.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Rifleman,
    Grenadier,
    Heavy,
    Rusher,
    Shield,
    Sniper,
    Medic,
    Warden,
    Overseer,
}

/// What is fixed about a kind of enemy. Its health, guard and attacks are in the tuning file.
pub struct Definition {
    /// How tall and wide it is, as a multiple of the soldier.
    pub size: f32,
    /// Other enemies can wait for a boss's phases, and its health is shown across the screen.
    pub is_boss: bool,
    /// How keen the bot is to shoot it first, as a multiple of an ordinary enemy.
    pub priority: f32,
}

/// Even an ordinary enemy is larger than the soldier, so that it can be made out from afar.
const ORDINARY: Definition = Definition { size: 1.2, is_boss: false, priority: 1.0 };

impl Kind {
    pub fn definition(self) -> Definition {
        match self {
            Self::Rifleman => ORDINARY,
            Self::Grenadier => ORDINARY,
            Self::Heavy => Definition { size: 1.4, ..ORDINARY },
            Self::Rusher => Definition { priority: 2.0, ..ORDINARY },
            Self::Shield => ORDINARY,
            Self::Sniper => Definition { priority: 2.0, ..ORDINARY },
            Self::Medic => Definition { priority: 8.0, ..ORDINARY },
            Self::Warden => Definition { size: 2.1, is_boss: true, ..ORDINARY },
            Self::Overseer => Definition { size: 2.3, is_boss: true, ..ORDINARY },
        }
    }

    pub fn size(self) -> f32 {
        self.definition().size
    }

    pub fn is_boss(self) -> bool {
        self.definition().is_boss
    }

    /// Returns its name as the player reads it, such as "Warden".
    pub fn title(self) -> String {
        format!("{self:?}")
    }

    /// Returns its name in a mission file and in the tuning file, such as "warden".
    pub fn name(self) -> String {
        self.title().to_lowercase()
    }

    /// Returns the kind that has this name in a file, if there is one.
    pub fn named(name: &str) -> Option<Self> {
        serde_json::from_value(name.into()).ok()
    }
}
