//! The screens, in one file or folder each. `address.rs` says how each is reached.

pub mod challenge;
pub mod controls;
pub mod ending;
pub mod lab;
pub mod levels;
pub mod lobby;
pub mod menu;
pub mod own;
pub mod play;
mod question;
mod scorecard;
pub mod settings;
mod standing;
#[cfg(desktop)]
pub mod turntable;
