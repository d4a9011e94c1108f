//! A fork's own shaders, pictures, font, colours, jingles and tuning. `sample-looks` is a test card
//! for them, in a grid of 8 by 4 cells.

use super::fork::Fork;
use super::{SHARED_FORK, manuals_code, shared_studio};
use crate::harness::assert_contains;
use crate::three_games::driver::Window;
use crate::three_games::pictures::{Gl, Picture, Studio};
use serde_json::{Value, json};
use std::fs;

const CARD: &str = "sample-looks/first";
const PANEL: [u8; 3] = [0x2c, 0x1a, 0x3d];

/// Gives the fork the `app.json` of `docs/forking.md`, with files that it has.
pub fn dress(fork: &Fork) {
    let mut app: Value = serde_json::from_str(&manuals_code("## 4.", "json")[0]).unwrap();
    app["font"] = "assets/sample-looks/block.ttf".into();
    app["title_picture"] = "assets/sample-looks/glass.png".into();
    app["jingles"] = json!({"win": "assets/fresh-tiles/gem.ogg"});
    // The other colours stay, since the released samples' pictures have them.
    app["colors"] = json!({"panel": app["colors"]["panel"]});
    fs::write(fork.path("assets/app.json"), app.to_string()).unwrap();
}

fn color_at(picture: &Picture, column: usize, row: usize) -> [u8; 3] {
    picture.pixels[picture.index(120 * column + 60, 135 * row + 67)]
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn a_shader_with_one_half_gets_every_kind_of_uniform_on_each_kind_of_gl() {
    for gl in [Gl::Desktop, Gl::Old, Gl::Embedded] {
        let picture = Studio::on(SHARED_FORK.desktop(), gl).shoot(&format!("{CARD} --off hud"));
        for column in 0..8 {
            assert_eq!(color_at(&picture, column, 0), [0, 255, 0], "column {column}");
        }
        assert_eq!(color_at(&picture, 0, 2), [255, 255, 0], "the material");
        assert_eq!(color_at(&picture, 0, 1), [0, 0, 255], "the filter keeps the picture upright");
    }
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn the_hud_has_its_see_through_picture_and_its_font() {
    let picture = shared_studio().shoot(CARD);
    assert_eq!(color_at(&picture, 2, 2), [255, 0, 0]);
    let [red, _, blue] = color_at(&picture, 3, 2);
    assert!(red.abs_diff(128) <= 1 && blue.abs_diff(127) <= 1, "{red} {blue}");
    assert_eq!(color_at(&picture, 4, 2), [0, 0, 255]);

    // The font's one letter is a solid block.
    let mut above_the_bar = (765..795).map(|x| picture.pixels[picture.index(x, 331)]);
    assert!(above_the_bar.all(|color| color == [255; 3]));
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn the_menus_have_its_title_picture_and_its_colours() {
    let count =
        |picture: &Picture, color| picture.pixels.iter().filter(|&&one| one == color).count();
    let mut menu = shared_studio().shoot("menu");
    menu.pixels.truncate(menu.width * 100);
    assert!(count(&menu, [255, 0, 0]) > 1000);
    assert!(count(&shared_studio().shoot(&format!("pause/{CARD}")), PANEL) > 1000);
}

#[test]
#[ignore = "builds a fork, and needs Xvfb: run scripts/test"]
fn a_fault_in_tuning_names_the_tunings_file_and_a_negative_number_is_none() {
    const TUNING: &str = "assets/sample-looks/tuning.json";
    let desktop = SHARED_FORK.desktop();
    assert_contains(&SHARED_FORK.read(TUNING), "-9.8");
    desktop.run(&format!("check {CARD}")).succeeded();

    // This file makes the folder a checkout, whose assets are watched.
    fs::create_dir_all(desktop.path("assets/sample-looks")).unwrap();
    desktop.write("assets/app.json", SHARED_FORK.read("assets/app.json"));
    let mut window = Window::open(&desktop, CARD);

    for (gravity, lives, start) in [(-20_000, 3, "gravity: it is -20000"), (1, 0, "lives: their")] {
        desktop.write("draft", json!({"gravity": gravity, "lives": lives}).to_string());
        fs::rename(desktop.path("draft"), desktop.path(TUNING)).unwrap();
        let error = window.expect("error: ");
        assert!(error.starts_with(&format!("{TUNING}: {start}")), "{error}");
    }
}
