//! From the pointer and the actions to the lantern and the pace of time.

use super::sim::{Input, Puzzle, Spot};
use crate::kit::game::{Help, Pace};
use crate::kit::geometry::plane;
use crate::kit::input::{Action, Device, Key, Pad, RESTART, Ways};
use crate::kit::sim::Run;
use crate::kit::ui::{Rect, Ui};
use glam::Vec2;

pub const GO: Action =
    Action::new("beams/go", &[Key::Space, Key::Enter], &[Pad::South]).called("Start or stop time");
pub const REWIND: Action =
    Action::new("beams/rewind", &[Key::R, Key::Backspace], &[Pad::LeftBumper]);
pub const HURRY: Action = Action::new("beams/hurry", &[Key::F], &[Pad::RightBumper]);
pub const HINT: Action = Action::new("beams/hint", &[Key::H], &[Pad::North]);
const MOVE: Ways = [
    &Action::new("beams/left", &[Key::Left, Key::A], &[Pad::Left]).called("Lantern left"),
    &Action::new("beams/up", &[Key::Up, Key::W], &[Pad::Up]).called("Lantern up"),
    &Action::new("beams/down", &[Key::Down, Key::S], &[Pad::Down]).called("Lantern down"),
    &Action::new("beams/right", &[Key::Right, Key::D], &[Pad::Right]).called("Lantern right"),
];

pub const HELP: &[Help] = &[
    Help("Move the lantern", ["point", "drag anywhere"], &MOVE),
    Help("Start and stop time", ["click", "tap"], &[&GO]),
    Help("Rewind", ["hold its button"; 2], &[&REWIND]),
    Help("Hurry", ["hold its button"; 2], &[&HURRY]),
    Help("Start again", ["the round arrow"; 2], &[&RESTART]),
    Help("A hint, and then the way", ["the bulb"; 2], &[&HINT]),
];

const HURRY_SPEED: f32 = 3.0;
/// The lantern was meant to be where it stayed for this many seconds.
const LINGER: f32 = 0.3;
/// The beam moves up to four times as far as the lantern, so a finger moves it by half.
const TOUCH_GAIN: f32 = 0.5;
/// Cells a second by key: at first, and after being held for a second.
const KEY_SPEEDS: [f32; 2] = [1.0, 6.0];

#[derive(Default)]
pub struct Controls {
    pub running: bool,
    /// Where the hand last put the lantern.
    goal: Option<Vec2>,
    /// Where it last lingered, and for how long it has been where it is.
    rested: Option<Vec2>,
    still_seconds: f32,
    key_seconds: f32,
}

impl Controls {
    /// `area` is the part of the map that fills the screen.
    pub fn control(&mut self, run: &mut Run<Puzzle>, ui: &Ui, area: Rect) -> Pace {
        if ui.input.held(&REWIND) {
            return Pace::Rewind;
        }
        if ui.input.pressed(&GO)
            || ui.world_pointer().is_some_and(|pointer| pointer.tap().is_some())
        {
            self.running = !self.running;
        }
        let hurry = ui.input.held(&HURRY);
        self.running |= hurry;
        if self.running && !run.state().started {
            run.apply(Input::Start);
        }

        let (lantern, aim) = (run.state().lantern, run.state().aim);
        let goal = run.rules().in_field(self.steer(self.goal.unwrap_or(aim), ui, area));
        self.still_seconds = if self.goal.replace(goal) == Some(goal) {
            self.still_seconds + ui.seconds
        } else {
            0.0
        };
        if self.running || self.still_seconds > LINGER || self.rested.is_none() {
            self.rested = Some(goal);
        }
        if self.running && Spot::near(goal) != Spot::near(aim) {
            run.apply(Input::Aim(Spot::near(goal)));
        } else if !self.running && Spot::near(goal) != Spot::near(lantern) {
            let reach = run.rules().tuning.lantern * ui.seconds;
            run.apply(Input::Place(Spot::near(plane::approach(lantern, goal, reach))));
        }
        Pace::Forward(if hurry { HURRY_SPEED } else { f32::from(self.running) })
    }

    fn steer(&mut self, goal: Vec2, ui: &Ui, area: Rect) -> Vec2 {
        let (cells, keys) = (area.size() / ui.size, ui.input.way(MOVE));
        let keen = ui.settings.sensitivity.share();
        self.key_seconds =
            if keys == Vec2::ZERO { 0.0 } else { (self.key_seconds + ui.seconds).min(1.0) };
        let speed = KEY_SPEEDS[0] + (KEY_SPEEDS[1] - KEY_SPEEDS[0]) * self.key_seconds.powi(2);
        match ui.world_pointer().filter(|pointer| pointer.moved != Vec2::ZERO) {
            Some(pointer) if ui.input.device == Device::Touch => {
                goal + pointer.moved * cells * TOUCH_GAIN * keen
            }
            Some(pointer) => area.point() + pointer.at * cells,
            // A mouse on its way to a button has dragged the lantern off its aim.
            None if ui.input.device == Device::Mouse && ui.world_pointer().is_none() => {
                self.rested.unwrap_or(goal)
            }
            None => goal + keys * keen * speed * ui.seconds,
        }
    }
}
