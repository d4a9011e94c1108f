//! Sends real mouse and key events to a real window. Each step waits for the program's trace, never
//! for a clock, so a slow machine only makes the tests slower.

use crate::harness::{Desktop, Process};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

/// Only so that a failure ends.
const PATIENCE: Duration = Duration::from_secs(180);
/// Places in a 960×540 window.
const QUIT: (u32, u32) = (898, 58);
const MENU_BUTTON: (u32, u32) = (922, 38);
pub const PAUSE_LEAVE: (u32, u32) = (280, 394);

pub struct Window<'a> {
    desktop: &'a Desktop,
    pub process: Process,
    lines: Receiver<String>,
    pub seen: Vec<String>,
}

impl<'a> Window<'a> {
    pub fn open(desktop: &'a Desktop, target: &str) -> Self {
        Self::open_with(desktop, target, &[])
    }

    pub fn open_with(desktop: &'a Desktop, target: &str, variables: &[(&str, &str)]) -> Self {
        let mut command =
            desktop.windowed(&format!("play {target} --size 960x540 --record play.json"));
        // A configuration with no devices in it.
        command.env("ALSA_CONFIG_PATH", "/dev/null").envs(variables.iter().copied());
        let mut process = Process::start(command.stderr(Stdio::piped()));
        let (errors, (sender, lines)) =
            (BufReader::new(process.child.stderr.take().unwrap()), channel());
        std::thread::spawn(move || {
            errors.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let mut window = Self { desktop, process, lines, seen: Vec::new() };
        window.expect(&format!("screen {target}"));
        // With no window manager, keys go to the window under the pointer. No button is this
        // near the corner, so none takes the focus.
        window.xdotool("mousemove 1 1");
        window
    }

    /// Waits for a line that starts with `prefix`, and returns the rest of it.
    pub fn expect(&mut self, prefix: &str) -> String {
        let deadline = Instant::now() + PATIENCE;
        while let Ok(line) =
            self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            self.seen.push(line.clone());
            if let Some(rest) = line.strip_prefix(prefix) {
                return rest.into();
            }
        }
        panic!("no {prefix:?} after {:#?}", self.seen);
    }

    pub fn xdotool(&mut self, arguments: &str) -> &mut Self {
        let status = Command::new("xdotool")
            .args(arguments.split(' '))
            .env("DISPLAY", &self.desktop.display)
            .status();
        assert!(status.expect("xdotool is installed").success());
        self
    }

    pub fn click(&mut self, (x, y): (u32, u32)) -> &mut Self {
        self.xdotool(&format!("mousemove {x} {y} click 1"))
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.xdotool(&format!("key {keys}"))
    }

    pub fn leave_by_mouse(&mut self) -> String {
        self.click(MENU_BUTTON).expect("screen pause/");
        let hash = self.click(PAUSE_LEAVE).expect("recorded ");
        self.expect("screen menu");
        hash
    }

    /// Quits from the menu. Besides its trace, it may have said only that it has no sound.
    pub fn quit(mut self) {
        self.click(QUIT);
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            self.seen.push(line);
        }
        assert!(self.process.child.try_wait().unwrap().is_none_or(|status| status.success()));
        let traced = |line: &&String| {
            [
                "gl ",
                "screen ",
                "input ",
                "ended ",
                "pace ",
                "tick ",
                "recorded ",
                "saved ",
                "resolution ",
                "resting",
                "raised ",
                "holding ",
                "state ",
            ]
            .iter()
            .any(|word| line.starts_with(word))
        };
        let said: Vec<_> = self.seen.iter().filter(|line| !traced(line)).collect();
        assert!(
            matches!(said[..], [line] if line.starts_with("playing without sound")),
            "{said:?}"
        );
    }
}
