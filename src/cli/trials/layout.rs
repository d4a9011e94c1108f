//! Finds where a screen puts its words and its buttons, so that a test can see that they fit.

use crate::app::{App, Screen};
use crate::kit::gfx::Target;
use crate::kit::input::{Control, Device, Event, Key};
use crate::kit::storage::{Percent, Settings};
use crate::kit::{sim::Fault, ui::Rect};
use glam::UVec2;
use serde_json::{Value, json};

/// The smallest and the largest text size, in percent.
const TEXT_SIZES: [u16; 2] = [100, 150];

/// Returns a layout for each size of window, at each end of the text size, for each device. The
/// key for a hint is first pressed `hints` times.
pub fn layouts(target: &str, sizes: &[UVec2], hints: u8) -> Result<Vec<Value>, Fault> {
    let mut app = App::with_settings(Settings::default());
    app.gfx.only_counts = true;
    let mut screen = super::open(target)?;
    for _ in 0..hints {
        let key = Control::Key(Key::H);
        app.whole_frame(screen.as_mut(), 0.0)?;
        app.whole_frame_after(vec![Event::Down(key), Event::Up(key)], screen.as_mut(), 0.0)?;
    }

    let mut layouts = Vec::new();
    for &size in sizes {
        let picture = Target::flat(size);
        app.gfx.output = Some(picture.surface());
        for text in TEXT_SIZES {
            app.settings.update(move |settings| settings.text = Percent(text));
            // These settings have no file, which is no cause for a warning on the screen.
            app.settings.trouble = None;
            for device in Device::ALL {
                app.ui.input.device = device;
                let case = format!("{target} at {size}, {text}%, {device:?}");
                layouts.push(layout(&mut app, screen.as_mut(), &case)?);
            }
        }
    }
    Ok(layouts)
}

fn layout(app: &mut App, screen: &mut dyn Screen, case: &str) -> Result<Value, Fault> {
    // A screen's first frame may only make it ready.
    app.whole_frame(screen, 0.0)?;
    app.ui.layout.written = Some(Vec::new());
    app.whole_frame(screen, 0.0)?;

    let written = app.ui.layout.written.take().unwrap_or_default();
    let words: Vec<_> = written.into_iter().map(|(words, area)| (words, place(area))).collect();
    let buttons: Vec<_> = app.ui.layout.covered.iter().copied().map(place).collect();
    Ok(json!({
        "case": case,
        "screen": place(app.ui.screen()),
        "words": words,
        "buttons": buttons,
        "kept_clear": app.ui.layout.kept_clear.map(place),
        "out_of_reach": app.ui.focus.count_out_of_reach(),
    }))
}

/// Returns `[x, y, width, height]`, in interface units.
fn place(area: Rect) -> [f32; 4] {
    [area.x, area.y, area.w, area.h]
}
