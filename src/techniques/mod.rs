//! One technique a file, each opening with its idea, its cost and its limits. None knows a game.

pub mod extrusion;
pub mod layers;
