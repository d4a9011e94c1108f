//! The Lab, and a game's X-ray, in a real window.

use crate::harness::Desktop;
use crate::three_games::driver::Window;

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn the_lab_is_read_dragged_and_left() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "menu");
    window.press("Lab").expect_screen("lab");

    window.press("Extruded shadows").expect_screen("lab/extrusion/1");
    window.point_at((316, 200)).xdotool("mousedown 1").expect("holding 0");
    window.point_at((400, 200)).xdotool("mouseup 1");
    window.keys("Return").expect_screen("lab/extrusion/2");
    window.press("Code").expect_screen("lab/extrusion/source");
    window.keys("Escape").expect_screen("lab/extrusion/2");
    window.keys("Escape").expect_screen("lab");

    window.press("Animation sets").expect_screen("lab/animation/1");
    window.press("Next").expect_screen("lab/animation/2");
    window.press("Next").expect_screen("lab/animation/3");
    assert_eq!(window.press("run").expect("state "), "run");
    assert_eq!(window.press("fire").expect("state "), "run", "it fires only while it aims");

    window.keys("Escape").expect_screen("lab");
    window.keys("Escape").expect_screen("menu");
    window.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_game_is_played_on_from_its_x_ray() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "neon/first-night");
    window.keys("Escape").expect("screen pause/");
    window.press("X-ray").expect_screen("xray/neon/first-night");
    window.press("target").press("Play").expect_screen("neon/first-night");

    window.leave_by_mouse();
    window.quit();
}
