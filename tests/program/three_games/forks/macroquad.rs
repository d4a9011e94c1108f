//! A view may draw with macroquad's own functions. `sample-macroquad` is a test card that uses each
//! kind, in a grid of 8 by 4 cells.

use super::fork::Fork;
use super::{SHARED_FORK, assert_whole, manuals_code, shared_studio};
use crate::harness::repository;
use crate::three_games::driver::Window;
use crate::three_games::pictures::{Gl, Picture, Studio};
use std::fs;

const CARD: &str = "sample-macroquad/first";
const BACKGROUND: u32 = 0x204060;

/// This is what one call has drawn, and a point in it, measured in cells.
struct Mark {
    call: &'static str,
    at: [f32; 2],
    rgb: u32,
}

const MARKS: &[Mark] = &[
    Mark { call: "clear_background", at: [7.5, 3.5], rgb: BACKGROUND },
    Mark { call: "draw_rectangle", at: [0.75, 0.5], rgb: 0xff0000 },
    Mark { call: "draw_texture_ex, at the top", at: [1.5, 1.25], rgb: 0xff8000 },
    Mark { call: "draw_texture_ex, at the foot", at: [1.5, 1.75], rgb: 0x0080ff },
    Mark { call: "clear_background in a render target", at: [2.1, 1.1], rgb: 0x800080 },
    Mark { call: "draw_circle in a render target", at: [2.5, 1.5], rgb: 0xff00ff },
    Mark { call: "load_material", at: [3.5, 1.5], rgb: 0x00ffff },
    Mark { call: "macroquad, before the kit", at: [4.5, 1.5], rgb: 0x0000ff },
    Mark { call: "the kit, over macroquad", at: [5.5, 1.5], rgb: 0x00ff00 },
    Mark { call: "macroquad, over the kit", at: [6.5, 1.5], rgb: 0xff8080 },
    Mark { call: "set_camera in 2D", at: [5.5, 2.5], rgb: 0x8080ff },
    Mark { call: "set_camera in 3D, with depth", at: [4.0, 3.45], rgb: 0x80ffff },
];

/// `draw_text` writes in the first colour, and `draw_text_ex` with a font's file in the second.
const INKS: [u32; 2] = [0xffff00, 0x80ff00];

/// Makes the game that `docs/forking.md` does, with the view that it gives.
pub fn add_the_manuals_scroller(fork: &Fork) {
    let code = &manuals_code("### Drawing with macroquad", "rust")[0];
    fork.cargo("new-game space-cats");
    fs::write(fork.path("src/games/space_cats/view.rs"), code).unwrap();
}

fn rgb_of([red, green, blue]: [u8; 3]) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

fn rgb_at(picture: &Picture, [column, row]: [f32; 2]) -> u32 {
    let x = column / 8.0 * picture.width as f32;
    let y = row / 4.0 * picture.height as f32;
    rgb_of(picture.pixels[y as usize * picture.width + x as usize])
}

fn count_of(picture: &Picture, rgb: u32) -> usize {
    picture.pixels.iter().filter(|&&pixel| rgb_of(pixel) == rgb).count()
}

#[track_caller]
fn assert_whole_card(picture: &Picture) {
    for mark in MARKS {
        let found = rgb_at(picture, mark.at);
        assert_eq!(found, mark.rgb, "{} drew {found:06x}", mark.call);
    }
    for ink in INKS {
        assert!(count_of(picture, ink) > 100, "no text is {ink:06x}");
    }
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn each_call_is_in_a_shot_in_the_order_written_on_each_kind_of_gl() {
    for gl in [Gl::Desktop, Gl::Old, Gl::Embedded] {
        assert_whole_card(&Studio::on(SHARED_FORK.desktop(), gl).shoot(CARD));
    }
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn each_call_is_there_at_every_quality_and_size() {
    let studio = shared_studio();
    for options in ["--quality low", "--quality medium", "--size 1280x600", "--size 640x360"] {
        assert_whole_card(&studio.shoot(&format!("{CARD} {options}")));
    }
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn it_is_under_the_hud() {
    let studio = shared_studio();
    let under_hud = [0.25, 0.5];
    assert_eq!(rgb_at(&studio.shoot(&format!("{CARD} --off hud")), under_hud), 0xff0000);
    assert_eq!(rgb_at(&studio.shoot(CARD), under_hud), 0xffffff);
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn it_is_under_the_pause_menu() {
    let paused = shared_studio().shoot(&format!("pause/{CARD}"));
    for mark in MARKS {
        assert_eq!(count_of(&paused, mark.rgb), 0, "{} shows over the menu", mark.call);
    }

    // It still shows, dimly, through the menu's veil.
    let [_, red, green, blue] = rgb_at(&paused, [0.75, 0.5]).to_be_bytes();
    assert!(red > 2 * green.max(blue), "{red} {green} {blue}");
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn it_is_in_a_preview_and_nowhere_else_on_that_screen() {
    let map = shared_studio().shoot("menu/sample-macroquad");
    for rgb in [0x00ffff, 0x0000ff, 0x00ff00, 0x8080ff] {
        assert!(count_of(&map, rgb) > 100, "the preview has no {rgb:06x}");
    }
    assert!(count_of(&map, BACKGROUND) < map.pixels.len() / 2);
    assert_ne!(rgb_at(&map, [0.75, 0.5]), 0xff0000);
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn a_texture_is_reloaded_when_its_file_is_saved() {
    let desktop = SHARED_FORK.desktop();
    // This file makes the folder a checkout, whose assets are watched.
    desktop.write("assets/app.json", SHARED_FORK.read("assets/app.json"));
    fs::create_dir_all(desktop.path("assets/sample-macroquad")).unwrap();
    let mut window = Window::open(&desktop, CARD);

    let hero = repository("tests/fixtures/games/sample-2d/assets/sample-2d/hero.png");
    fs::copy(hero, desktop.path("draft")).unwrap();
    fs::rename(desktop.path("draft"), desktop.path("assets/sample-macroquad/flag.png")).unwrap();
    window.expect("flag is 16 wide");
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn the_manuals_scroller_is_a_whole_game_that_keeps_its_hero_in_the_middle() {
    const LIME: u32 = 0x009e2d;
    assert_whole(&SHARED_FORK, "space-cats");
    for tick in [0, 100, 200] {
        let picture = shared_studio().shoot(&format!("space-cats/first --tick {tick}"));
        assert_eq!(rgb_at(&picture, [4.0, 2.0]), LIME, "at tick {tick}");
    }
}
