//! The built program, driven from outside.

mod any_game;
#[allow(dead_code)]
mod harness;
mod imports;
