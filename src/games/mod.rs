//! The games. None imports another; what two of them need belongs in the kit.

pub mod beams;
pub mod neon;
pub mod outpost;
