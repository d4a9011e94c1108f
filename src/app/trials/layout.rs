//! Where a screen puts its words and its buttons.

use crate::app::screen::App;
use crate::kit::gfx::Target;
use crate::kit::storage::{Percent, Settings};
use crate::kit::{input::Device, sim::Fault, ui::Rect};
use glam::UVec2;
use serde_json::{Value, json};

/// One for each of the sizes, at each end of the text size, for each device. A place is
/// `[x, y, width, height]` in interface units.
pub fn layouts(target: &str, sizes: &[UVec2]) -> Result<Vec<Value>, Fault> {
    let (mut app, mut screen) = (App::apart(Settings::default()), super::open(target)?);
    let (mut found, place) = (Vec::new(), |area: Rect| [area.x, area.y, area.w, area.h]);
    for &size in sizes {
        let picture = Target::flat(size);
        (app.gfx.output, app.gfx.dry) = (Some(picture.surface()), true);
        for (text, device) in
            [100, 150].into_iter().flat_map(|text| Device::ALL.map(|it| (text, it)))
        {
            app.settings.update(move |settings| settings.text = Percent(text));
            app.ui.input.device = device;
            // A first frame may only make ready.
            for _ in 0..2 {
                (app.ui.written, app.settings.trouble) = (Some(Vec::new()), None);
                app.whole_frame(screen.as_mut(), 0.0)?;
            }
            let words = app.ui.written.take().into_iter().flatten();
            found.push(json!({
                "case": format!("{target} at {size}, {text}%, {device:?}"),
                "screen": place(app.ui.screen()),
                "words": words.map(|(words, area)| (words, place(area))).collect::<Vec<_>>(),
                "buttons": app.ui.covered().iter().copied().map(place).collect::<Vec<_>>(),
                "out_of_reach": app.ui.out_of_reach().len(),
            }));
        }
    }
    Ok(found)
}
