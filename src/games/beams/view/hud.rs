//! The HUD: buttons for time and for hints, a count of the sparks, and one line of advice.
//! It all lies beside the map or under it.

use super::framing::{BAR_HEIGHT, on_screen};
use super::icons::BULB;
use super::is_halted;
use crate::games::beams::controls::{GO, HINT, HURRY, REACH, REWIND};
use crate::games::beams::sim::{Puzzle, Walker};
use crate::kit::game::{Moment, Pace};
use crate::kit::gfx::Tint;
use crate::kit::input::{Action, Device, RESTART};
use crate::kit::ui::theme::{BUTTON, GAP, MARGIN, NIGHT, TEXT};
use crate::kit::ui::{Align, Rect, Size, Tool, Ui, hud, icons, keys, text};
use glam::{Vec2, vec2};

/// The rewind is suggested once no walker has been able to move for this many seconds.
const PATIENCE: f32 = 3.0;

/// An idea with more letters than this fills the bar by itself, at the largest text size.
const LONGEST_SHORT_IDEA: usize = 90;

/// These lengths are in interface units.
const NARROWEST_ADVICE: f32 = 350.0;
const ADVICE_HEIGHT: f32 = 34.0;
/// Advice stands this far from the foot of the screen, so that three lines of it fit in the bar.
const UNDER_ADVICE: f32 = 8.0;
/// The bar has this much room over its buttons, for the names of their keys.
const OVER_BUTTONS: f32 = 15.0;

/// Each press of the bulb shows the next of these that the level has.
#[derive(Clone, Copy, Default, PartialEq)]
enum Hint {
    #[default]
    Off,
    Idea,
    Ghost,
}

#[derive(Default)]
pub struct Hud {
    hint: Hint,
    /// Time has run for this many seconds with no walker able to move.
    stuck_seconds: f32,
    /// Whether the mouse has let go of the lantern.
    pub is_lantern_waiting: bool,
}

struct Guidance {
    /// A `{}` in the text stands for the key or the button that works the action.
    text: String,
    action: &'static Action,
}

impl Guidance {
    fn new(text: &str, action: &'static Action) -> Self {
        Self { text: text.to_string(), action }
    }
}

impl Hud {
    pub fn shows_ghost(&self) -> bool {
        self.hint == Hint::Ghost
    }

    pub fn update(&mut self, moment: &Moment<Puzzle>, seconds: f32) {
        // One walker may be held on purpose while another walks, so all of them must be waiting.
        let all_waiting = moment.now.walkers.iter().all(Walker::is_waiting);
        if all_waiting && !is_halted(moment) {
            self.stuck_seconds += seconds;
        } else {
            self.stuck_seconds = 0.0;
        }
    }

    pub fn draw(&mut self, moment: &Moment<Puzzle>, ui: &mut Ui, has_ghost: bool) {
        let has_idea = moment.rules.idea.is_some();
        self.draw_buttons(moment, ui, has_idea || has_ghost);
        if ui.input.pressed(&HINT) {
            self.hint = match self.hint {
                Hint::Off if has_idea => Hint::Idea,
                Hint::Off | Hint::Idea if has_ghost => Hint::Ghost,
                _ => Hint::Off,
            };
        }
        ui.start_batch();
        if !moment.now.started && self.hint == Hint::Off {
            draw_name(moment.rules, ui);
        }

        let advice = self.hint_advice(moment, has_ghost).or_else(|| self.time_advice(moment, ui));
        if let Some(advice) = advice {
            let area = advice_area(ui);
            hud::advice(ui, &advice.text, advice.action, area);
        }
    }

    fn draw_buttons(&self, moment: &Moment<Puzzle>, ui: &mut Ui, has_hints: bool) {
        let started = moment.now.started;
        let stopped = is_stopped(moment);
        let go_icon = if stopped { icons::PLAY } else { icons::PAUSE };

        let rewind = Tool { enabled: started, ..Tool::new(&REWIND, icons::REWIND) };
        let go = Tool { lit: stopped, ..Tool::new(&GO, go_icon) };
        let hurry = Tool::new(&HURRY, icons::FORWARD);
        let restart = Tool { enabled: started, ..Tool::new(&RESTART, icons::RESTART) };
        let hint =
            Tool { lit: self.hint != Hint::Off, enabled: has_hints, ..Tool::new(&HINT, BULB) };

        ui.tool(left_slot(ui, 0), rewind);
        ui.tool(left_slot(ui, 1), go);
        ui.tool(left_slot(ui, 2), hurry);
        ui.tool(right_slot(ui, 1), restart);
        ui.tool(right_slot(ui, 0), hint);
    }

    /// Returns the words that go with the hint in force, if it has any just now.
    fn hint_advice(&self, moment: &Moment<Puzzle>, has_ghost: bool) -> Option<Guidance> {
        let text = match (self.hint, &moment.rules.idea) {
            (Hint::Idea, Some(idea)) if has_ghost && idea.len() <= LONGEST_SHORT_IDEA => {
                &format!("{idea} Ask again to see how.")
            }
            (Hint::Idea, Some(idea)) => idea,
            (Hint::Ghost, _) if !moment.now.started => {
                "Set off from the pink ring, and glide along with it"
            }
            (Hint::Ghost, _) if is_stopped(moment) => {
                "The pink ring shows one whole way. Start again to follow it"
            }
            _ => return None,
        };
        Some(Guidance::new(text, &HINT))
    }

    /// Returns advice on getting the walkers moving, unless they are already.
    fn time_advice(&self, moment: &Moment<Puzzle>, ui: &Ui) -> Option<Guidance> {
        if !moment.now.started {
            let text = keys::by_device(
                ui,
                "Move the lantern, then click to set off",
                "Drag the lantern, then tap to set off",
                "Move the lantern, then press {} to set off",
            );
            Some(Guidance::new(text, &GO))
        } else if is_stopped(moment) {
            let by_mouse = if self.is_lantern_waiting {
                "Take the lantern, then click to go on"
            } else {
                "Time has stopped. Click to go on"
            };
            let text = keys::by_device(
                ui,
                by_mouse,
                "Time has stopped. Tap to go on",
                "Time has stopped. Press {} to go on",
            );
            Some(Guidance::new(text, &GO))
        } else if self.stuck_seconds > PATIENCE {
            let with_key = "Caught in the ground. Move the light, or hold {} to rewind";
            let by_touch = "Caught in the ground. Move the light, or hold rewind";
            let text = keys::by_device(ui, with_key, by_touch, with_key);
            Some(Guidance::new(text, &REWIND))
        } else {
            None
        }
    }
}

/// Rings a lantern that the mouse has let go of. `area` is the part of the map that fills the screen.
pub fn mark_waiting_lantern(lantern: Vec2, area: Rect, ui: &mut Ui) {
    if ui.input.device != Device::Mouse {
        return;
    }
    let at = on_screen(lantern, area, ui.size);
    let radius = REACH * ui.size.x / area.w;
    ui.paint.ring(at, radius, 5.0, NIGHT.fade(0.6));
    ui.paint.ring(at, radius, 2.5, TEXT);

    // The words go on the side of the ring that has more room.
    let words = "Point here to take the lantern";
    let size = vec2(ui.font.width(words, Size::Small) + 2.0 * GAP, 24.0);
    let left =
        if at.x < ui.size.x / 2.0 { at.x + radius + GAP } else { at.x - radius - GAP - size.x };
    let plate = Rect::new(left, at.y - size.y / 2.0, size.x, size.y);
    ui.plate(plate);
    ui.text(words, plate.center(), Size::Small, Align::Centre, TEXT);
}

/// Returns whether the game is waiting for the player to start time. It is not, during a rewind.
fn is_stopped(moment: &Moment<Puzzle>) -> bool {
    !moment.now.started || moment.pace == Pace::Forward(0.0)
}

/// Returns the place of a button at the bottom of the screen, counted from 0 at the left.
fn left_slot(ui: &Ui, index: u32) -> Rect {
    let left = MARGIN + index as f32 * (BUTTON + GAP);
    let top = ui.size.y - BAR_HEIGHT + OVER_BUTTONS;
    Rect::new(left, top, BUTTON, BUTTON)
}

/// Returns the place of a button at the bottom of the screen, counted from 0 at the right.
fn right_slot(ui: &Ui, index: u32) -> Rect {
    let mirrored = left_slot(ui, index);
    Rect { x: ui.size.x - mirrored.right(), ..mirrored }
}

/// The advice starts after the three buttons at the left, and is centred if there is room.
fn advice_area(ui: &Ui) -> Rect {
    let slot = left_slot(ui, 3);
    let width = (ui.size.x - 2.0 * slot.x).max(NARROWEST_ADVICE);
    Rect::new(slot.x, ui.size.y - UNDER_ADVICE - ADVICE_HEIGHT, width, ADVICE_HEIGHT)
}

/// Writes the level's name over the advice.
fn draw_name(puzzle: &Puzzle, ui: &mut Ui) {
    let Some(name) = &puzzle.name else { return };
    let advice = advice_area(ui);
    let middle = vec2(advice.center().x, advice.y - 19.0);
    text::label(ui, name, middle, Size::Body, Align::Centre, ui.accent, advice.w);
}
