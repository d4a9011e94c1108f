//! Trilumen: three small games about light. The library is the program; [`run`] starts it.
//!
//! Imports run one way only: `cli`, `app`, `lab`, `games`, `techniques`, `kit`.

#![deny(unsafe_code)]
// A build with a game left out, or with no command line, uses only part of the kit.
#![cfg_attr(
    any(not(all(feature = "beams", feature = "neon", feature = "outpost")), not(desktop)),
    allow(dead_code, unused_imports)
)]

mod app;
#[cfg(desktop)]
mod cli;
mod games;
mod kit;
mod lab;
mod techniques;

use std::process::ExitCode;

/// Runs the command given on the command line, or opens the menu where there is none.
pub fn run() -> ExitCode {
    kit::platform::program_started();
    kit::crash::prepare();
    #[cfg(desktop)]
    return cli::run();
    #[cfg(not(desktop))]
    {
        app::launch();
        ExitCode::SUCCESS
    }
}

/// Where miniquad starts the app on Android.
#[cfg(target_os = "android")]
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    run();
}
