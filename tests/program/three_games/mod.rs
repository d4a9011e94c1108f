//! The tests that need Beams, Neon or Outpost. `cargo new-game --only` removes this folder.

mod beams;
mod budgets;
mod commands;
mod controls;
mod docs;
mod driver;
mod editors;
mod faults;
mod flashes;
mod forks;
mod layout;
mod live;
mod neon;
mod pictures;
mod saves;
mod sound;
mod stress;
mod window;
