//! The buttons for time, and one line of advice.

use crate::games::beams::controls::{GO, HINT, HURRY, REWIND};
use crate::games::beams::level::Tile;
use crate::games::beams::sim::Puzzle;
use crate::kit::game::{Moment, Pace};
use crate::kit::ui::icons::{self, Mark};
use crate::kit::ui::theme::{BUTTON, GAP, MARGIN, TEXT};
use crate::kit::ui::{Align, Icon, Rect, Size, Tool, Ui};

const BULB: Icon = Icon(&[
    Mark::Arc([0.0, -2.5], 6.0, [2.1, 7.3]),
    Mark::Line(&[[-3.0, 2.5], [-3.0, 5.5], [3.0, 5.5], [3.0, 2.5]]),
    Mark::Line(&[[-2.0, 9.0], [2.0, 9.0]]),
]);
/// Seconds that a walker is held before the rewind is suggested.
const PATIENCE: f32 = 3.0;

#[derive(Default)]
pub struct Hud {
    hint: bool,
}

impl Hud {
    /// `held` is the longest that any walker has been held, in seconds.
    pub fn draw(&mut self, moment: &Moment<Puzzle>, ui: &mut Ui, held: f32) {
        let stopped = moment.pace == Pace::Forward(0.0) || !moment.now.started;
        let top = ui.size.y - MARGIN - BUTTON;
        let slot = |i: f32| Rect::new(MARGIN + i * (BUTTON + GAP), top, BUTTON, BUTTON);
        ui.tool(
            slot(0.0),
            Tool { enabled: moment.now.started, ..Tool::new(&REWIND, icons::REWIND) },
        );
        ui.tool(
            slot(1.0),
            Tool {
                lit: stopped,
                ..Tool::new(&GO, if stopped { icons::PLAY } else { icons::PAUSE })
            },
        );
        ui.tool(slot(2.0), Tool::new(&HURRY, icons::FORWARD));
        if moment.rules.idea.is_some() {
            ui.tool(
                Rect { x: ui.size.x - MARGIN - BUTTON, ..slot(0.0) },
                Tool { lit: self.hint, ..Tool::new(&HINT, BULB) },
            );
            self.hint ^= ui.input.pressed(&HINT);
        }

        let sparks = moment.rules.tiles.find(Tile::Spark).len();
        if sparks > 0 {
            let plate = Rect::new(MARGIN, MARGIN, 124.0, 34.0);
            ui.plate(plate);
            let tally = format!("Sparks {}/{sparks}", sparks - moment.now.sparks.len());
            ui.text(&tally, plate.center(), Size::Body, Align::Centre, TEXT);
        }

        let (text, action) = match &moment.rules.idea {
            Some(idea) if self.hint => (idea.as_str(), &HINT),
            _ if !moment.now.started => (
                ui.by_device(
                    "Move the lantern, then click to set off",
                    "Drag the lantern, then tap to set off",
                    "Move the lantern, then press {} to set off",
                ),
                &GO,
            ),
            _ if stopped => (
                ui.by_device(
                    "Time has stopped. Click to go on",
                    "Time has stopped. Tap to go on",
                    "Time has stopped. Press {} to go on",
                ),
                &GO,
            ),
            _ if held > PATIENCE => (
                ui.by_device(
                    "Stuck? Hold {} to rewind",
                    "Stuck? Hold rewind",
                    "Stuck? Hold {} to rewind",
                ),
                &REWIND,
            ),
            _ => return,
        };
        let left = slot(3.0).x;
        ui.advice(text, action, Rect::new(left, top, (ui.size.x - 2.0 * left).max(400.0), BUTTON));
    }
}
