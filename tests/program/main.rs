//! The built program, driven from outside. Tests that need a display start their own Xvfb, and are
//! ignored by plain `cargo test`; `scripts/test` runs them.

mod any_game;
mod harness;
mod imports;
mod three_games;
