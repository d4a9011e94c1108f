// A program that is built in the usual way keeps its console, so that every shell waits for it.
#![cfg_attr(feature = "windows-package", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    trilumen::run()
}
