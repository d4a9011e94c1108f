//! How each kind of enemy looks. This is the only file of the view that names a kind.
//!
//! An enemy's size is in its definition, in `level/enemies.rs`, because the rules need it too. Its
//! colours are in its model. Its sounds, lasers and tracers come from its attacks.

use crate::games::outpost::level::{Kind, Weapon};

pub struct EnemyLook {
    /// This names a file in `assets/outpost/figures/`. A mission can put its own in that one's
    /// place.
    pub model: &'static str,
    /// This picks the figure's set of clips, so it should be the weapon that the model holds. It
    /// has no effect on what the enemy's attacks do.
    pub weapon: Weapon,
}

pub fn look(kind: Kind) -> EnemyLook {
    match kind {
        Kind::Rifleman => EnemyLook { model: "rifleman.glb", weapon: Weapon::MachineGun },
        Kind::Grenadier => EnemyLook { model: "grenadier.glb", weapon: Weapon::Pistol },
        Kind::Heavy => EnemyLook { model: "heavy.glb", weapon: Weapon::MachineGun },
        Kind::Rusher => EnemyLook { model: "rusher.glb", weapon: Weapon::Shotgun },
        Kind::Shield => EnemyLook { model: "shield.glb", weapon: Weapon::Pistol },
        Kind::Sniper => EnemyLook { model: "sniper.glb", weapon: Weapon::SniperRifle },
        Kind::Medic => EnemyLook { model: "medic.glb", weapon: Weapon::Pistol },
        Kind::Warden => EnemyLook { model: "warden.glb", weapon: Weapon::Pistol },
        Kind::Overseer => EnemyLook { model: "overseer.glb", weapon: Weapon::SniperRifle },
    }
}
