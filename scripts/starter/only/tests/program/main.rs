//! The built program, driven from outside.

mod any_game;
// The harness has more than these few tests use.
#[allow(dead_code, unused_imports)]
mod harness;
mod imports;
