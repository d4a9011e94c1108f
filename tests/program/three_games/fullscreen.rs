//! Fullscreen under Xvfb, which has no window manager and so never grants it.

use super::driver::Window;
use crate::harness::Desktop;

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn fullscreen_that_is_refused_says_so_and_goes_off_without_pausing_the_game() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "neon/first-night");

    window.keys("F11").expect("notice Fullscreen was refused");
    assert!(!window.has_said("fullscreen true"));
    assert!(!window.has_said("screen pause/"));

    let settings: serde_json::Value =
        serde_json::from_str(&desktop.read_text("home/settings.json")).unwrap();
    assert_eq!(settings["fullscreen"], false);
}
