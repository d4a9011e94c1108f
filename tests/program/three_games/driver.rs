//! Sends real mouse and key events to a real window of 960×540.
//!
//! A button is pressed by its name, which the program's trace gives with its place. Only a place in
//! a game's world or on a map is given in pixels.

use crate::harness::{Button, Desktop, Trace};
use std::process::{Command, ExitStatus};

/// A place in the window, in pixels from its top left corner.
pub type Pixel = (i32, i32);

/// The two halves of a double click are within this many pixels of each other.
const DOUBLE_CLICK_REACH: u32 = 30;

/// Each line of the trace starts with one of these. Any other line is meant for the player.
const TRACE_WORDS: [&str; 14] = [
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
    "reading ",
    "state ",
];

pub struct Window<'a> {
    desktop: &'a Desktop,
    trace: Trace,
    last_click: Option<Pixel>,
}

impl<'a> Window<'a> {
    /// Runs `play TARGET`, which records each run in `play.json`, and waits for its first screen.
    #[track_caller]
    pub fn open(desktop: &'a Desktop, target: &str) -> Self {
        Self::open_with(desktop, target, &[])
    }

    /// Does as `open` does, with some more environment variables.
    #[track_caller]
    pub fn open_with(desktop: &'a Desktop, target: &str, variables: &[(&str, &str)]) -> Self {
        let mut command =
            desktop.windowed(&format!("play {target} --size 960x540 --record play.json"));
        // An empty configuration has no sound devices in it.
        command.env("ALSA_CONFIG_PATH", "/dev/null");
        command.envs(variables.iter().copied());

        let mut window = Self { desktop, trace: Trace::start(&mut command), last_click: None };
        window.expect(&format!("screen {target}"));

        // With no window manager, keys go to the window under the pointer. No button is this
        // near the corner, so none takes the focus.
        window.point_at((1, 1));
        window
    }

    /// Waits for a line that starts with `prefix`, and returns the rest of it.
    #[track_caller]
    pub fn expect(&mut self, prefix: &str) -> String {
        let line = self.expect_one_of(&[prefix]);
        line[prefix.len()..].to_owned()
    }

    /// Waits for a line that starts with any of `prefixes`, and returns the whole of it.
    #[track_caller]
    pub fn expect_one_of(&mut self, prefixes: &[&str]) -> String {
        let is_wanted = |line: &str| prefixes.iter().any(|prefix| line.starts_with(prefix));
        self.trace.expect(&format!("{prefixes:?}"), is_wanted)
    }

    /// Waits for the screen with just this address, so that `menu/neon` does not pass for `menu`.
    #[track_caller]
    pub fn expect_screen(&mut self, address: &str) {
        let wanted = format!("screen {address}");
        self.trace.expect(&wanted, |line| line == wanted);
    }

    /// Returns whether `words` are in any line up to the one that was last waited for.
    pub fn has_said(&self, words: &str) -> bool {
        self.trace.seen.iter().any(|line| line.contains(words))
    }

    /// Waits for the button called `name`. The test fails if the screen has several.
    #[track_caller]
    pub fn button(&mut self, name: &str) -> Button {
        let mut buttons = self.trace.buttons_named(name);
        assert_eq!(buttons.len(), 1, "{buttons:?}");
        buttons.remove(0)
    }

    /// Waits until the screen has no button called `name`.
    #[track_caller]
    pub fn expect_no_button(&mut self, name: &str) {
        self.trace.expect_no_button(name);
    }

    /// Waits for the button called `name`, and clicks it.
    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Self {
        let button = self.button(name);
        self.click_on(&button)
    }

    /// Clicks one of several buttons with the same name. The first that is drawn has `index` 0.
    #[track_caller]
    pub fn press_nth(&mut self, name: &str, index: usize) -> &mut Self {
        let buttons = self.trace.buttons_named(name);
        self.click_on(&buttons[index])
    }

    /// The program ignores the second half of a double click, if the first has uncovered something
    /// new. So where the last click was close by, the mouse first crosses the button.
    fn click_on(&mut self, button: &Button) -> &mut Self {
        let (x, y) = button.centre();
        if let Some((last_x, last_y)) = self.last_click
            && x.abs_diff(last_x).max(y.abs_diff(last_y)) <= DOUBLE_CLICK_REACH
        {
            self.point_at((button.x + 1, button.y + 1));
            self.point_at((button.x + button.width - 2, button.y + button.height - 2));
        }
        self.click(button.centre())
    }

    pub fn click(&mut self, (x, y): Pixel) -> &mut Self {
        self.last_click = Some((x, y));
        self.xdotool(&format!("mousemove {x} {y} click 1"))
    }

    pub fn point_at(&mut self, (x, y): Pixel) -> &mut Self {
        self.xdotool(&format!("mousemove {x} {y}"))
    }

    /// Moves the mouse through `path`, with its button down from the first place to the last.
    pub fn drag(&mut self, path: &[Pixel]) -> &mut Self {
        let (x, y) = path[0];
        let mut arguments = format!("mousemove {x} {y} mousedown 1");
        for (x, y) in &path[1..] {
            arguments.push_str(&format!(" mousemove {x} {y}"));
        }
        self.xdotool(&format!("{arguments} mouseup 1"))
    }

    /// Presses and lets go of each key in turn. They have X's names, with spaces between them.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.xdotool(&format!("key {keys}"))
    }

    pub fn type_word(&mut self, word: &str) -> &mut Self {
        self.xdotool(&format!("type --delay 60 {word}"))
    }

    /// Runs xdotool. `arguments` are split at spaces.
    pub fn xdotool(&mut self, arguments: &str) -> &mut Self {
        let mut xdotool = Command::new("xdotool");
        xdotool.args(arguments.split(' '));
        xdotool.env("DISPLAY", &self.desktop.display);

        let status = xdotool.status().expect("xdotool is installed");
        assert!(status.success(), "xdotool {arguments}");
        self
    }

    /// Leaves a level for the menu by way of the pause menu, and returns the run's hash.
    #[track_caller]
    pub fn leave_by_mouse(&mut self) -> String {
        self.press("pause").expect("screen pause/");
        let hash = self.press("Leave").expect("recorded ");
        self.expect_screen("menu");
        hash
    }

    /// Waits for the program to end. A hang fails the test.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        self.trace.wait_for_exit()
    }

    /// Quits from the menu. The program must end well, and must have told the player nothing but
    /// that it has no sound.
    #[track_caller]
    pub fn quit(mut self) {
        self.press("Quit");
        let status = self.wait_for_exit();

        let mut told = self.trace.seen;
        told.retain(|line| !TRACE_WORDS.iter().any(|word| line.starts_with(word)));
        assert!(status.success(), "{status}: {told:?}");
        assert_eq!(told.len(), 1, "{told:?}");
        assert!(told[0].starts_with("playing without sound"), "{told:?}");
    }
}
