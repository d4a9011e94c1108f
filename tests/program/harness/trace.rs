//! Follows what a running program prints with `TRILUMEN_TRACE`. A test waits for a line of it and
//! never for a clock, so a slow machine only makes the tests slower.

use super::Process;
use serde::Deserialize;
use std::collections::VecDeque;
use std::io::{BufRead, BufReader};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

/// A wait that lasts this long is taken for a hang.
const PATIENCE: Duration = Duration::from_secs(180);

/// A button that is on the screen, in the window's pixels.
#[derive(Clone, Debug, Deserialize)]
pub struct Button {
    pub name: String,
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Button {
    pub fn centre(&self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }
}

pub struct Trace {
    process: Process,
    lines: Receiver<String>,
    patience: Duration,
    /// The lines that have come, and that no `expect` has got to yet.
    unread: VecDeque<String>,
    /// The lines that `expect` has read or passed over. Lists of buttons are left out.
    pub seen: Vec<String>,
    buttons: Vec<Button>,
}

impl Trace {
    pub fn start(command: &mut Command) -> Self {
        let mut process = Process::start(command.stderr(Stdio::piped()));
        let printed = BufReader::new(process.child.stderr.take().unwrap());

        // Reading a pipe has no time limit and reading a channel has, so a thread passes each line on.
        let (sender, lines) = channel();
        thread::spawn(move || {
            for line in printed.lines().map_while(Result::ok) {
                if sender.send(line).is_err() {
                    break;
                }
            }
        });

        Self {
            process,
            lines,
            patience: PATIENCE,
            unread: VecDeque::new(),
            seen: Vec::new(),
            buttons: Vec::new(),
        }
    }

    /// Waits for a line that `is_wanted`, and returns it. `wanted` describes it, for a failure.
    #[track_caller]
    pub fn expect(&mut self, wanted: &str, is_wanted: impl Fn(&str) -> bool) -> String {
        let deadline = Instant::now() + self.patience;
        loop {
            while let Some(line) = self.unread.pop_front() {
                self.seen.push(line.clone());
                if is_wanted(&line) {
                    return line;
                }
            }
            if let Err(error) = self.receive(deadline) {
                self.give_up(wanted, error);
            }
        }
    }

    /// Waits until the screen has a button called `name`, and returns each that it has. The other
    /// lines that come meanwhile are kept for `expect`.
    #[track_caller]
    pub fn buttons_named(&mut self, name: &str) -> Vec<Button> {
        let has_it = |buttons: &[Button]| buttons.iter().any(|button| button.name == name);
        self.wait_for_buttons(&format!("a button {name:?}"), has_it);
        self.buttons.iter().filter(|button| button.name == name).cloned().collect()
    }

    /// Waits until the screen has some buttons, and none is called `name`.
    #[track_caller]
    pub fn expect_no_button(&mut self, name: &str) {
        let lacks_it = |buttons: &[Button]| buttons.iter().all(|button| button.name != name);
        self.wait_for_buttons(&format!("no button {name:?}"), lacks_it);
    }

    #[track_caller]
    fn wait_for_buttons(&mut self, wanted: &str, are_wanted: impl Fn(&[Button]) -> bool) {
        while let Ok(line) = self.lines.try_recv() {
            self.take_in(line);
        }

        let deadline = Instant::now() + self.patience;
        while self.buttons.is_empty() || !are_wanted(&self.buttons) {
            if let Err(error) = self.receive(deadline) {
                let names: Vec<&String> = self.buttons.iter().map(|button| &button.name).collect();
                self.give_up(&format!("{wanted} among {names:?}"), error);
            }
        }
    }

    /// Reads all that is left, and waits for the program to end. A hang fails the test.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let deadline = Instant::now() + self.patience;
        loop {
            match self.receive(deadline) {
                Ok(()) => {}
                Err(RecvTimeoutError::Disconnected) => break,
                Err(error) => self.give_up("the program's end", error),
            }
        }
        self.seen.extend(self.unread.drain(..));

        // The pipe closes a moment before the process is gone.
        while Instant::now() < deadline {
            if let Some(status) = self.process.child.try_wait().unwrap() {
                return status;
            }
            thread::sleep(Duration::from_millis(10));
        }
        self.give_up("the program's end", RecvTimeoutError::Timeout)
    }

    fn receive(&mut self, deadline: Instant) -> Result<(), RecvTimeoutError> {
        let Some(time_left) = deadline.checked_duration_since(Instant::now()) else {
            return Err(RecvTimeoutError::Timeout);
        };
        let line = self.lines.recv_timeout(time_left)?;
        self.take_in(line);
        Ok(())
    }

    fn take_in(&mut self, line: String) {
        if let Some(list) = line.strip_prefix("buttons ") {
            self.buttons = serde_json::from_str(list).unwrap();
            return;
        }

        // The new screen's buttons follow at the end of the frame.
        if line.starts_with("screen ") {
            self.buttons.clear();
        }
        self.unread.push_back(line);
    }

    #[track_caller]
    fn give_up(&self, wanted: &str, error: RecvTimeoutError) -> ! {
        let reason = match error {
            RecvTimeoutError::Timeout => "ran out of patience",
            RecvTimeoutError::Disconnected => "the program ended while",
        };
        let lines: Vec<&String> = self.seen.iter().chain(&self.unread).collect();
        panic!("{reason} waiting for {wanted}, after {lines:#?}");
    }
}

/// A shell script stands in for the program.
#[cfg(unix)]
mod tests {
    use super::*;

    fn trace_of(script: &str) -> Trace {
        Trace::start(Command::new("sh").args(["-c", script]))
    }

    #[test]
    #[should_panic(expected = "ran out of patience waiting for the program's end")]
    fn a_program_that_never_ends_fails_the_test() {
        let mut trace = trace_of("exec sleep 600");
        trace.patience = Duration::from_millis(50);
        trace.wait_for_exit();
    }

    #[test]
    #[should_panic(expected = "ran out of patience waiting for the program's end")]
    fn so_does_one_that_has_stopped_printing() {
        let mut trace = trace_of("exec sleep 600 2>&-");
        trace.patience = Duration::from_millis(50);
        trace.wait_for_exit();
    }

    #[test]
    fn waiting_for_a_button_loses_no_other_line() {
        let list = r#"[{"name": "Quit", "x": 10, "y": 20, "width": 40, "height": 8}]"#;
        let mut trace =
            trace_of(&format!("echo screen menu >&2; echo 'buttons {list}' >&2; exit 3"));

        assert_eq!(trace.buttons_named("Quit")[0].centre(), (30, 24));
        assert_eq!(trace.expect("any line", |_| true), "screen menu");
        assert_eq!(trace.wait_for_exit().code(), Some(3));
    }
}
