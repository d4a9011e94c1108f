//! The menu, the settings and the pause menu in a real window.

use crate::harness::Desktop;
use crate::three_games::driver::Window;

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn the_menu_continues_from_saved_progress_and_keeps_its_settings() {
    let desktop = Desktop::new();
    let progress = r#"{"format": 1, "won": {"beams/thin-ice": {"ticks": 748}}}"#;
    desktop.write("home/progress.json", progress);

    let mut window = Window::open(&desktop, "menu");
    window.press("Settings").expect_screen("settings");
    window.press("Low").expect("resolution 0.5");
    // The choice of 30 frames a second is under Low, and F3 shows the meter.
    window.keys("Down Return F3");
    window.press("Sound").expect_screen("settings/sound");
    // The music's row is above that of the effects.
    window.press_nth("40%", 0);
    window.keys("Escape").expect_screen("menu");
    window.press("Beams").expect_screen(&desktop.level_after("beams/thin-ice"));
    drop(window);

    let settings = desktop.read_json("home/settings.json");
    assert_eq!(settings.text("quality"), "low");
    assert_eq!(settings.number("frame_cap"), 30.0);
    assert!(settings.is("meter"));
    assert_eq!(settings.count("music"), 40);
    assert_eq!(settings.count("effects"), 100);
    assert!(Window::open(&desktop, "menu").has_said("resolution 0.5"));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn the_arrows_lead_along_the_cards_in_the_order_of_the_table() {
    let desktop = Desktop::new();
    for (index, game) in desktop.games().iter().enumerate() {
        let mut window = Window::open(&desktop, "menu");
        for _card in 0..index {
            window.keys("Right");
        }

        // A game may have a screen of its own before a level, whose address ends with the level's.
        let screen = window.keys("Return").expect("screen ");
        assert!(screen.ends_with(&desktop.levels_of(game)[0]), "{game}: {screen}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_paused_game_rests_and_wakes_with_no_press_lost() {
    let desktop = Desktop::new();
    let mut window = Window::open(&desktop, "pause/outpost/first-light");
    window.expect("resting");
    window.keys("Down Down Down Return").expect_screen("settings");

    window.expect("resting");
    window.keys("Escape").expect_screen("pause/outpost/first-light");
    window.keys("Escape").expect_screen("outpost/first-light");
    window.keys("Return").expect("tick 60");
}
