//! A drag that leaves the window. Time is slow for as long as Outpost's grenade is being aimed, which
//! shows whether the program takes the button for held.

use crate::harness::Desktop;
use crate::three_games::driver::{Pixel, Window};

/// The window is moved this many pixels to the right, to leave some of the screen outside it.
const MARGIN: i32 = 100;
const OUTSIDE: Pixel = (MARGIN / 2, 300);
const ON_THE_GROUND: Pixel = (MARGIN + 600, 260);

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_button_is_held_outside_the_window_until_it_is_let_go() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "outpost/the-warden");
    window.keys("Return").expect("tick 60");
    let (x, y) = window.button("outpost/grenade").centre();
    window.xdotool(&format!("search --name Trilumen windowmove --sync {MARGIN} 0"));

    let drag_outside = |window: &mut Window| {
        window.point_at((MARGIN + x, y)).xdotool("mousedown 1").point_at(ON_THE_GROUND);
        window.expect("pace Forward(0.3");
        window.point_at(OUTSIDE).expect("tick ");
    };

    drag_outside(&mut window);
    window.xdotool("mouseup 1").expect("pace Forward(1");
    assert!(!window.has_said("throw"));

    // This time it comes back still held, and the throw waits for the release.
    drag_outside(&mut window);
    window.point_at(ON_THE_GROUND).expect("tick ");
    assert!(!window.has_said("throw"));
    window.xdotool("mouseup 1").expect(r#"input {"throw""#);
}
