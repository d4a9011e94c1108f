//! The buttons for time, the sparks, the two hints, and one line of advice.

use super::icons::BULB;
use super::palette::GOLD;
use crate::games::beams::controls::{GO, HINT, HURRY, REWIND};
use crate::games::beams::sim::Puzzle;
use crate::kit::game::{Moment, Pace};
use crate::kit::gfx::Tint;
use crate::kit::input::{Action, RESTART};
use crate::kit::ui::theme::{BUTTON, GAP, MARGIN, TEXT};
use crate::kit::ui::{Align, Rect, Size, Tool, Ui, hud, icons, keys, widgets};
use glam::vec2;

/// Seconds that a walker is held before the rewind is suggested.
const PATIENCE: f32 = 3.0;
/// More sparks than this are not each given a star.
const MOST_STARS: usize = 6;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Hint {
    #[default]
    None,
    Idea,
    Ghost,
}

#[derive(Default)]
pub struct Hud {
    pub hint: Hint,
}

impl Hud {
    /// `stuck` is how long every walker has been held, in seconds.
    pub fn draw(&mut self, moment: &Moment<Puzzle>, ui: &mut Ui, stuck: f32, has_ghost: bool) {
        let (started, idea) = (moment.now.started, moment.rules.idea.as_deref());
        let stopped = moment.pace == Pace::Forward(0.0) || !started;
        let top = ui.size.y - MARGIN - BUTTON;
        let slot = |i: f32| Rect::new(MARGIN + i * (BUTTON + GAP), top, BUTTON, BUTTON);
        let width = ui.size.x;
        let far = |i: f32| Rect { x: width - slot(i).right(), ..slot(i) };
        ui.tool(slot(0.0), Tool { enabled: started, ..Tool::new(&REWIND, icons::REWIND) });
        ui.tool(
            slot(1.0),
            Tool {
                lit: stopped,
                ..Tool::new(&GO, if stopped { icons::PLAY } else { icons::PAUSE })
            },
        );
        ui.tool(slot(2.0), Tool::new(&HURRY, icons::FORWARD));
        ui.tool(far(1.0), Tool { enabled: started, ..Tool::new(&RESTART, icons::RESTART) });
        let enabled = idea.is_some() || has_ghost;
        ui.tool(far(0.0), Tool { lit: self.hint != Hint::None, enabled, ..Tool::new(&HINT, BULB) });
        if ui.input.pressed(&HINT) {
            self.hint = match self.hint {
                Hint::None if idea.is_some() => Hint::Idea,
                Hint::None | Hint::Idea if has_ghost => Hint::Ghost,
                _ => Hint::None,
            };
        }
        heading(moment, ui);

        let say = |mouse, touch, keys, action: &'static Action| {
            (String::from(keys::by_device(ui, mouse, touch, keys)), action)
        };
        let (text, action) = match (self.hint, idea) {
            (Hint::Idea, Some(idea)) if has_ghost => {
                (format!("{idea} Ask again to see how."), &HINT)
            }
            (Hint::Idea, Some(idea)) => (idea.into(), &HINT),
            (Hint::Ghost, _) if !started => {
                ("Set off from the pink ring, and glide along with it".into(), &HINT)
            }
            (Hint::Ghost, _) if stopped => {
                ("The pink ring shows one whole way. Start again to follow it".into(), &HINT)
            }
            _ if !started => say(
                "Move the lantern, then click to set off",
                "Drag the lantern, then tap to set off",
                "Move the lantern, then press {} to set off",
                &GO,
            ),
            _ if stopped => say(
                "Time has stopped. Click to go on",
                "Time has stopped. Tap to go on",
                "Time has stopped. Press {} to go on",
                &GO,
            ),
            _ if stuck > PATIENCE => say(
                "Stuck? Hold {} to rewind",
                "Stuck? Hold rewind",
                "Stuck? Hold {} to rewind",
                &REWIND,
            ),
            _ => return,
        };
        let left = slot(3.0).x;
        hud::advice(
            ui,
            &text,
            action,
            Rect::new(left, top + 10.0, (width - 2.0 * left).max(352.0), BUTTON - 10.0),
        );
    }
}

/// A star for each spark, and the level's name until the walkers set off.
fn heading(moment: &Moment<Puzzle>, ui: &mut Ui) {
    let all = moment.rules.sparks.len();
    let (taken, stars) = (all - moment.now.sparks.len(), all.min(MOST_STARS));
    let name = moment.rules.name.as_deref().filter(|_| !moment.now.started).unwrap_or_default();
    let name = ui.font.shorten(name, Size::Body, 200.0);
    let text = if name.is_empty() { 0.0 } else { ui.font.width(&name, Size::Body) + 10.0 };
    let plate = Rect::new(MARGIN, MARGIN, text + 24.0 * stars as f32 + 12.0, 34.0);
    if stars > 0 || text > 0.0 {
        ui.plate(plate);
    }
    ui.text(&name, vec2(plate.x + 11.0, plate.center().y), Size::Body, Align::Left, TEXT);
    for star in 0..stars {
        let color = if (star + 1) * all <= taken * stars { GOLD } else { TEXT.fade(0.25) };
        widgets::icon(
            ui,
            icons::STAR,
            vec2(plate.x + text + 18.0 + 24.0 * star as f32, plate.center().y),
            color,
        );
    }
}
