//! How slow work, such as a bot's search, tells how far it has got.

/// A function that slow work calls with the share of it that is done, from 0 to 1.
pub type Progress<'a> = &'a (dyn Fn(f32) + Sync);
