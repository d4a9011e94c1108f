//! What the rules tell the view: each thing that has just happened, for it to show and to sound.

use crate::games::outpost::level::{Attack, Guard, Weapon};
use glam::{Vec2, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The soldier fired at the enemy that stands at `toward`. A shot by hand has an `aim`, which
    /// is measured from that enemy's feet.
    Fired { weapon: Weapon, toward: Vec2, aim: Option<Vec2>, impact: Impact },
    /// An enemy fired or struck at the soldier's cover whose place is `toward`.
    Attacked { by: Who, attack: Attack, toward: Vec2, impact: Impact },
    /// The soldier or an enemy lost some health.
    Hurt { who: Who, damage: f32, wound: Wound },
    /// An enemy took so much damage during its warning that its attack was broken.
    Staggered(Who),
    /// A cover or a shield broke at this place.
    Broke(Guard, Vec2),
    /// A grenade exploded at this place.
    Exploded(Vec2),
    /// An enemy that dropped from the sky landed at this place.
    Landed(Vec2),
    /// An enemy lost enough health to begin its next phase.
    PhaseEnded(Who),
    /// An enemy began the warning of this attack.
    Warned(Attack),
    /// The soldier took an enemy as his target.
    Selected,
    /// The soldier used a medkit.
    Healed,
    /// An input could not be obeyed just now.
    Refused,
    /// The soldier began a roll that he had earned, by leaving a marked cover.
    Evaded,
    /// The soldier fired at the lamp that is at `toward`.
    FiredAtLamp { weapon: Weapon, toward: Vec3, hits: bool },
    /// A lamp lost some health.
    LampHit { index: usize, damage: f32 },
    /// This lamp was shot down, and tipped onto the enemies.
    LampTipped(usize),
    /// This lamp came on, after it had been dark.
    LampRelit(usize),
    /// This lamp burnt the soldier. A `Hurt` follows.
    Burnt(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who {
    Soldier,
    Enemy { fight: usize, index: usize },
}

/// What a shot or a blow met.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Impact {
    Body,
    Guard(Guard),
    Miss,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wound {
    Plain,
    /// Armour or distance took a good part of the damage.
    Blunted,
    WeakSpot,
}
