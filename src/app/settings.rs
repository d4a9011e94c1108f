//! The settings, each a row of choices that is kept and applied at once.

use super::screen::{App, Go, Screen};
use crate::kit::gfx::{Clear, Quality};
use crate::kit::input::BACK;
use crate::kit::sim::Fault;
use crate::kit::storage::Settings;
use crate::kit::ui::theme::{BUTTON, GAP, MUTED, NIGHT, TEXT};
use crate::kit::ui::{Align, Rect, Size, icons};
use glam::vec2;

const LABEL_WIDTH: f32 = 176.0;
const SOUND: [(&str, bool); 2] = [("On", false), ("Off", true)];
const CAPS: [(&str, Option<f32>); 4] =
    [("Display", None), ("30", Some(30.0)), ("60", Some(60.0)), ("120", Some(120.0))];
const METER: [(&str, bool); 2] = [("Hidden", false), ("Shown", true)];
const THUMB: [(&str, bool); 2] = [("Right", false), ("Left", true)];

pub struct SettingsScreen;

impl Screen for SettingsScreen {
    fn name(&self) -> String {
        "settings".into()
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        let (size, now) = (app.ui.size, app.settings.get().clone());
        let width = (size.x - 48.0).min(680.0);
        let (left, top) = ((size.x - width) / 2.0, (size.y * 0.22).clamp(84.0, 120.0));
        let spacing = ((size.y - top) / 5.0).min(72.0);
        let at = |row: f32| Rect::new(left, top + row * spacing, width, BUTTON);
        app.ui.accent = TEXT;

        let about = ["Quality", "Auto holds the frame rate"];
        row(app, at(0.0), about, &Quality::NAMED, now.quality, |set, to| set.quality = to);
        let about = ["Frames a second", "Fewer spare the battery"];
        row(app, at(1.0), about, &CAPS, now.frame_cap, |set, to| set.frame_cap = to);
        let about = ["Frame meter", "Time, calls and triangles"];
        row(app, at(2.0), about, &METER, now.meter, |set, to| set.meter = to);
        row(app, at(3.0), ["Sound", ""], &SOUND, now.muted, |set, to| set.muted = to);
        let about = ["Thumb", "A shooter's buttons"];
        row(app, at(4.0), about, &THUMB, now.mirrored, |set, to| set.mirrored = to);

        let ui = &mut app.ui;
        let back = Rect::new(left, top / 2.0 - BUTTON / 2.0, BUTTON, BUTTON);
        let leaving = ui.button(back, icons::BACK, "") || ui.input.pressed(&BACK);
        ui.text("Settings", vec2(back.right() + 16.0, top / 2.0), Size::Title, Align::Left, TEXT);
        app.gfx.begin(None, Clear::All(NIGHT));
        Ok(leaving.then_some(Go::Back))
    }
}

fn row<T: Copy + PartialEq + 'static>(
    app: &mut App,
    area: Rect,
    [label, note]: [&str; 2],
    choices: &[(&str, T)],
    current: T,
    set: fn(&mut Settings, T),
) {
    let middle = vec2(area.x, area.center().y - if note.is_empty() { 0.0 } else { 9.0 });
    app.ui.text(label, middle, Size::Body, Align::Left, TEXT);
    app.ui.text(note, middle + vec2(0.0, 20.0), Size::Small, Align::Left, MUTED);
    let step = (area.w - LABEL_WIDTH + GAP) / Quality::NAMED.len() as f32;
    for (i, &(name, value)) in choices.iter().enumerate() {
        let button = Rect { x: area.x + LABEL_WIDTH + step * i as f32, w: step - GAP, ..area };
        let name = name[..1].to_uppercase() + &name[1..];
        if app.ui.option(button, &name, value == current) {
            app.settings.update(move |settings| set(settings, value));
        }
    }
}
