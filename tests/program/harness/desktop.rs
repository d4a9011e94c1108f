//! Gives a sandbox an X server of its own, so that tests with windows can run side by side.

use super::{Finished, Sandbox};
use std::env;
use std::io::{BufRead, BufReader};
use std::ops::Deref;
use std::process::{Child, Command, Stdio};

/// A running program. It is killed when this is dropped, so that a failed test leaves nothing behind.
pub struct Process {
    pub child: Child,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        match command.spawn() {
            Ok(child) => Self { child },
            Err(error) => panic!("{command:?} did not start: {error}"),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub struct Desktop {
    sandbox: Sandbox,
    /// The X server's address, such as `:3`.
    pub display: String,
    _server: Process,
}

impl Desktop {
    pub fn new() -> Self {
        Self::around(Sandbox::new())
    }

    pub fn around(sandbox: Sandbox) -> Self {
        // A plain `cargo test` must pass where there is no Xvfb, as on Windows and macOS.
        let runs_ignored_tests = env::args().any(|argument| argument.ends_with("-ignored"));
        assert!(runs_ignored_tests, "a test that needs a desktop must be marked #[ignore]");

        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-screen", "0", "960x540x24", "-noreset", "-nolisten", "tcp"]);
        // With this, Xvfb picks a free display, and prints its number once it is ready.
        xvfb.args(["-displayfd", "1"]);
        xvfb.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process::start(&mut xvfb);

        let printed = BufReader::new(server.child.stdout.take().unwrap());
        let number = printed.lines().next().expect("Xvfb starts").unwrap();
        Self { sandbox, display: format!(":{number}"), _server: server }
    }

    /// Prepares a command that can open a window, and that traces what it does.
    pub fn windowed(&self, arguments: &str) -> Command {
        let mut command = self.command(arguments);
        command.env("DISPLAY", &self.display);
        command.env("TRILUMEN_TRACE", "1");
        command.env("LIBGL_ALWAYS_SOFTWARE", "1");
        command
    }

    /// Runs a command that needs a window to its end, and fails the test unless it succeeds.
    #[track_caller]
    pub fn run_windowed(&self, arguments: &str) -> Finished {
        Finished::of(&mut self.windowed(arguments)).succeeded()
    }
}

/// A desktop can do all that its sandbox can.
impl Deref for Desktop {
    type Target = Sandbox;

    fn deref(&self) -> &Sandbox {
        &self.sandbox
    }
}
