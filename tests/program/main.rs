//! The built program, driven from outside. Tests that need a display start their own Xvfb, and are
//! ignored by plain `cargo test`; `scripts/test` runs them.

mod beams;
mod budgets;
mod commands;
mod faults;
mod harness;
mod imports;
mod neon;
mod pictures;
mod window;
