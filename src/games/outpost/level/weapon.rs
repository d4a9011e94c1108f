//! The soldier's weapons. He always has the pistol, and carries one of the others as well.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Weapon {
    Pistol,
    #[default]
    MachineGun,
    Shotgun,
    /// This is the only weapon that the player aims by hand.
    SniperRifle,
}

impl Weapon {
    /// The heavy weapons, in the order that the armoury unlocks them.
    pub const HEAVY: [Self; 3] = [Self::MachineGun, Self::Shotgun, Self::SniperRifle];

    /// Returns its name in files. Its set of clips, and the joint that it hangs from in a model,
    /// have the same name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pistol => "pistol",
            Self::MachineGun => "machine_gun",
            Self::Shotgun => "shotgun",
            Self::SniperRifle => "sniper_rifle",
        }
    }

    /// Returns its name as the player reads it.
    pub fn title(self) -> &'static str {
        match self {
            Self::Pistol => "Pistol",
            Self::MachineGun => "Machine gun",
            Self::Shotgun => "Shotgun",
            Self::SniperRifle => "Sniper rifle",
        }
    }

    /// Returns the rank of the armoury from which it can be taken on any mission.
    pub fn armoury_rank(self) -> u32 {
        match self {
            Self::Pistol | Self::MachineGun => 0,
            Self::Shotgun => 1,
            Self::SniperRifle => 2,
        }
    }
}
