//! The colours that mean the same thing all over Outpost's view.

use crate::kit::gfx::{Color, hex};

/// This marks whatever is about to hurt the soldier.
pub const THREAT: Color = hex(0xff2a2a);
/// This marks the soldier's own grenades, and the places that he can roll to.
pub const FRIEND: Color = hex(0x6ff0ff);
/// This marks an enemy that mends others, and its beam.
pub const MENDING: Color = hex(0x60ff90);
/// This is for the soldier's health, and for the medkit that restores it.
pub const HEALTH: Color = hex(0x7dffb0);
/// This is the light of a searchlight.
pub const SEARCHLIGHT: Color = hex(0xfff2d8);
