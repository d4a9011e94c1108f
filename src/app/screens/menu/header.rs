//! The top of the menu: the app's name on the left, and its buttons on the right.

use crate::app::screens::settings::Tab;
use crate::app::{Address, App, Go, table::GAMES};
use crate::kit::gfx::{Tint, WHITE, asset_texture};
use crate::kit::identity::Identity;
use crate::kit::platform::{CAN_QUIT, FULLSCREEN};
use crate::kit::ui::theme::{BUTTON, GAP, MUTED, TEXT, TITLE_PICTURE};
use crate::kit::ui::{Align, Rect, Size, Ui, buttons, icons};
use crate::lab;
use glam::{Vec2, vec2};

/// The room that the lamp takes before the name.
const LAMP_WIDTH: f32 = 54.0;

/// Shows the header near the foot of `room`, and returns where any of its buttons leads.
pub fn frame(app: &mut App, identity: &Identity, room: Rect) -> Option<Go> {
    let middle = room.h - (room.h / 2.0).min(50.0);
    let has_editor = GAMES.iter().any(|game| game.extras().editor.is_some());

    // The places are dealt from the right, but the buttons are shown in the order of their focus.
    let mut free = Rect::new(room.x, middle - BUTTON / 2.0, room.w, BUTTON);
    let quit = take_place(&mut free, BUTTON, CAN_QUIT);
    let settings = take_place(&mut free, BUTTON, true);
    let fullscreen = take_place(&mut free, BUTTON, FULLSCREEN.is_some());
    let lab = take_place(&mut free, 88.0, identity.lab && !lab::PAGES.is_empty());
    let make = take_place(&mut free, 100.0, has_editor);

    let ui = &mut app.ui;
    ui.accent = TEXT;
    let mut go = None;
    if settings.is_some_and(|area| buttons::icon_button(ui, area, icons::SLIDERS, "Settings")) {
        go = Some(Go::Push(Address::Settings(Tab::Picture)));
    }
    if fullscreen.is_some_and(|area| buttons::icon_button(ui, area, icons::EXPAND, "Fullscreen")) {
        let on = !ui.settings.fullscreen;
        app.settings.update(move |settings| settings.fullscreen = on);
    }
    if quit.is_some_and(|area| buttons::icon_button(ui, area, icons::CROSS, "Quit")) {
        go = Some(Go::Back);
    }
    if lab.is_some_and(|area| buttons::button(ui, area, icons::FLASK, "Lab")) {
        go = Some(Go::Push(Address::Lab(None)));
    }
    match TITLE_PICTURE {
        Some(path) => title_picture(ui, identity, path, Rect { w: free.w, ..room }, middle),
        None => title(ui, identity, vec2(room.x, middle), free.w),
    }
    if make.is_some_and(|area| buttons::button(ui, area, icons::PEN, "Make")) {
        go = Some(Go::Push(Address::Own));
    }
    go
}

/// Takes the place of a button from the right of the `free` room, if that button is `wanted`.
fn take_place(free: &mut Rect, width: f32, wanted: bool) -> Option<Rect> {
    if !wanted {
        return None;
    }
    let place = Rect { x: free.right() - width, w: width, ..*free };
    free.w -= width + GAP;
    Some(place)
}

/// Writes the app's name, and its tagline if that fits too.
fn title(ui: &mut Ui, identity: &Identity, left: Vec2, width: f32) {
    let mut indent = 0.0;
    if GAMES.len() > 1 {
        paint_lamp(ui, left + vec2(20.0, -15.0));
        indent = LAMP_WIDTH;
    }
    let name = ui.font.shorten(&identity.name, Size::Title, width - indent);
    let name_at = left + vec2(indent, 0.0);
    ui.text(&name, name_at, Size::Title, Align::Left, TEXT);

    let name_end = name_at + vec2(ui.font.width(&name, Size::Title), 0.0);
    tagline(ui, identity, name_end, left.x + width);
}

/// Shows the picture that stands for the app's name, as large as fits at the left of `room`.
fn title_picture(ui: &mut Ui, identity: &Identity, path: &str, room: Rect, middle: f32) {
    let height = 2.0 * (room.h - middle - GAP);
    // If the picture cannot be read, `ui.picture` says why.
    let shape = asset_texture(path).map_or(1.0, |texture| texture.width() / texture.height());
    let area = Rect::new(room.x, middle - height / 2.0, room.w.min(height * shape), height);
    ui.picture(path, area, WHITE);
    tagline(ui, identity, vec2(area.right(), middle), room.right());
}

fn tagline(ui: &mut Ui, identity: &Identity, title_end: Vec2, right_limit: f32) {
    let tagline_at = title_end + vec2(16.0, 7.0);
    if tagline_at.x + ui.font.width(&identity.tagline, Size::Small) < right_limit {
        ui.text(&identity.tagline, tagline_at, Size::Small, Align::Left, MUTED);
    }
}

/// Paints a lamp that throws a beam in each game's colour.
fn paint_lamp(ui: &mut Ui, lamp: Vec2) {
    let ray = |across: f32| vec2(across / GAMES.len() as f32 * 40.0 - 20.0, 32.0);
    for (index, game) in GAMES.iter().enumerate() {
        let left = ray(index as f32 + 0.1);
        let right = ray(index as f32 + 0.9);
        let beam = [lamp + left * 0.26, lamp + right * 0.26, lamp + right, lamp + left];
        ui.paint.polygon(&beam, game.card().accent);
    }
    ui.paint.glow(lamp, 14.0, WHITE.fade(0.3));
    ui.paint.disc(lamp, 4.5, WHITE);
}
