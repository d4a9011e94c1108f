//! The tests that need Beams, Neon or Outpost. `cargo new-game --only` removes this folder.

mod beams;
mod budgets;
mod challenges;
mod commands;
mod controls;
mod docs;
mod driver;
mod editors;
mod examples;
mod faults;
mod flashes;
mod forks;
mod fullscreen;
mod gestures;
#[cfg(target_os = "linux")]
mod largest;
mod layout;
mod live;
mod models;
mod neon;
#[cfg(target_os = "linux")]
mod outputs;
mod own_levels;
mod pictures;
mod progress;
mod runs;
mod saves;
mod sound;
mod strangers;
mod stress;
mod window;

/// The games that these tests were written for. They ask more of these than of a new game, such as
/// a winning replay for each level. What holds for any game takes its list from `Sandbox::games`.
const OUR_GAMES: [&str; 3] = ["beams", "neon", "outpost"];
