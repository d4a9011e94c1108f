//! The Lab, and a game's X-ray, in a real window.

use crate::harness::{Desktop, repository_text};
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
    window.press("Code").expect_screen("lab/extrusion/2/source");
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

/// Waits until the reader has moved in `file`, and returns the number of the top line in view.
fn top_line(window: &mut Window, file: &str) -> usize {
    window.expect(&format!("reading {file} ")).parse().unwrap()
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn the_code_opens_at_the_steps_own_lines_and_follows_its_keys_and_its_scroll_bar() {
    const FILE: &str = "src/techniques/probes.rs";
    let source = repository_text(FILE);
    let lines: Vec<&str> = source.lines().take_while(|line| *line != "#[cfg(test)]").collect();

    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "lab/probes/6");
    let opened_at = top_line(window.press("Code"), FILE);
    assert!(lines[opened_at..opened_at + 5].concat().contains("fn light_at("), "{opened_at}");

    let page = top_line(window.keys("Next"), FILE) - opened_at;
    assert!((20..30).contains(&page), "{page}");
    assert_eq!(top_line(window.keys("Prior"), FILE), opened_at);
    let last_page = top_line(window.keys("End"), FILE);
    assert!(lines.len() - last_page <= page, "{last_page}");
    assert_eq!(top_line(window.keys("Home"), FILE), 1);

    window.point_at((946, 70)).xdotool("mousedown 1").point_at((946, 539));
    window.expect(&format!("reading {FILE} {last_page}"));
    window.xdotool("mouseup 1");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn each_buffer_leads_to_its_step_and_back_and_a_page_leads_to_its_game() {
    let desktop = Desktop::new();
    let beams = [("mesh", "extrusion/2"), ("lava", "layers/3"), ("winter", "layers/4")];
    let neon =
        [("target", "sobel/1"), ("dx", "sobel/2"), ("dy", "sobel/3"), ("light", "picking/2")];
    let outpost =
        [("stencil", "planar-shadows/3"), ("atlas", "lightmap/2"), ("harmonics", "probes/1")];

    for (page, title, buffers) in
        [("layers", "Beams", &beams[..]), ("sobel", "Neon", &neon), ("lens", "Outpost", &outpost)]
    {
        let xray = format!("xray/{}", desktop.levels_of(&title.to_lowercase())[0]);
        let mut window = Window::open(&desktop, &format!("lab/{page}"));
        window.press(&format!("See it in {title}")).expect_screen(&xray);
        window.expect_no_button("Lab");

        for (buffer, step) in buffers {
            window.press(buffer).press("Lab").expect_screen(&format!("lab/{step}"));
            window.keys("Escape").expect_screen(&xray);
            window.press(buffer).expect_no_button("Lab");
        }
    }
}
