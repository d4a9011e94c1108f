//! The tests that need Beams, Neon or Outpost. `cargo new-game --only` removes this folder.

mod beams;
mod budgets;
mod commands;
mod docs;
mod driver;
mod editors;
mod faults;
mod live;
mod neon;
mod pictures;
mod window;
