//! Turns the player's pointer and keys into moves of the lantern, and into the pace of time.

mod mouse;
#[cfg(test)]
mod tests;

pub use mouse::REACH;

use super::sim::{Input, Puzzle, Spot, State};
use crate::kit::game::{Help, Pace};
use crate::kit::geometry::plane;
use crate::kit::input::{Action, Device, Key, Pad, RESTART, Ways};
use crate::kit::sim::Run;
use crate::kit::ui::{Rect, Ui};
use glam::Vec2;
use mouse::{MouseGrip, Steering};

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

/// Each line gives what is done, how it is done by mouse and by touch, and its actions.
pub const HELP: &[Help] = &[
    Help("Move the lantern", ["point", "drag anywhere"], &MOVE),
    Help("Start and stop time", ["click", "tap"], &[&GO]),
    Help("Rewind", ["hold its button", "hold its button"], &[&REWIND]),
    Help("Hurry", ["hold its button", "hold its button"], &[&HURRY]),
    Help("Start again", ["the round arrow", "the round arrow"], &[&RESTART]),
    Help("A hint, and then the way", ["the bulb", "the bulb"], &[&HINT]),
];

/// Time runs this many times faster while the player hurries it.
const HURRY_SPEED: f32 = 3.0;
/// The beam moves up to four times as far as the lantern, so the lantern moves half as far as a finger.
const TOUCH_GAIN: f32 = 0.5;
/// A key moves the lantern at these speeds in cells a second: at first, and once held for a second.
const SLOWEST_BY_KEY: f32 = 1.0;
const FASTEST_BY_KEY: f32 = 6.0;

#[derive(Default)]
pub struct Controls {
    time_runs: bool,
    /// The player wants the lantern here. It is `None` until the first frame.
    wanted: Option<Vec2>,
    mouse: MouseGrip,
    /// A key has been held for this many seconds, up to 1.
    key_seconds: f32,
}

impl Controls {
    /// `area` is the part of the map that fills the screen, in cells.
    pub fn control(&mut self, run: &mut Run<Puzzle>, ui: &Ui, area: Rect) -> Pace {
        if ui.input.held(&REWIND) {
            return Pace::Rewind;
        }

        // The mouse is wherever a menu's button was. Only a level's first frame finds it holding on.
        let has_begun = self.wanted.is_some() || run.state().started;
        if ui.is_new_page && has_begun {
            self.mouse.let_go();
        }

        let speed = self.speed_of_time(ui);
        if self.time_runs && !run.state().started {
            run.apply(Input::Start);
        }

        let last_wanted = self.wanted.unwrap_or(run.state().aim);
        let steered = self.steer(run.rules(), last_wanted, ui, area);
        let wanted = run.rules().clamp_to_field(steered);
        self.wanted = Some(wanted);
        self.move_lantern(run, wanted, ui.seconds);

        Pace::Forward(speed)
    }

    /// Starts or stops time if the player asks to, and returns how fast it now runs.
    fn speed_of_time(&mut self, ui: &Ui) -> f32 {
        if ui.input.held(&HURRY) {
            self.time_runs = true;
            return HURRY_SPEED;
        }

        let tapped = ui.input.world_presses().any(|press| press.tap().is_some());
        if tapped || ui.input.pressed(&GO) {
            self.time_runs = !self.time_runs;
        }
        if self.time_runs { 1.0 } else { 0.0 }
    }

    /// Returns where this frame's mouse, fingers or keys take the place that the player wants.
    fn steer(&mut self, puzzle: &Puzzle, wanted: Vec2, ui: &Ui, area: Rect) -> Vec2 {
        let keys = ui.input.way(MOVE);
        let key_speed = self.speed_by_key(keys, ui.seconds);
        if keys == Vec2::ZERO && ui.input.device == Device::Mouse {
            let steering = Steering { puzzle, area, wanted, time_runs: self.time_runs };
            return self.mouse.steer(&steering, ui);
        }
        self.mouse.forget_place();

        // Any finger in the world pushes the lantern, so a second thumb never stops the first.
        let fingers = ui.input.world_presses().filter(|press| press.is_finger);
        let drag: Vec2 = fingers.map(|finger| finger.moved).sum();
        let by_touch = drag * (area.size() / ui.size) * TOUCH_GAIN;
        let by_keys = keys * key_speed * ui.seconds;
        wanted + (by_touch + by_keys) * ui.settings.sensitivity.share()
    }

    /// Returns the place of a lantern that the mouse has let go of.
    pub fn waiting_lantern(&self) -> Option<Vec2> {
        if self.mouse.has_let_go() { self.wanted } else { None }
    }

    /// A key starts slowly, for fine aim, and speeds up while it is held.
    fn speed_by_key(&mut self, keys: Vec2, seconds: f32) -> f32 {
        if keys == Vec2::ZERO {
            self.key_seconds = 0.0;
        } else {
            self.key_seconds = (self.key_seconds + seconds).min(1.0);
        }
        SLOWEST_BY_KEY + (FASTEST_BY_KEY - SLOWEST_BY_KEY) * self.key_seconds.powi(2)
    }

    /// While time runs, the rules glide the lantern to its aim. While it is stopped they do not step,
    /// so this moves the lantern itself, at the same speed.
    fn move_lantern(&self, run: &mut Run<Puzzle>, wanted: Vec2, seconds: f32) {
        let spot = Spot::near(wanted);
        let State { lantern, aim, .. } = *run.state();

        if self.time_runs {
            if spot != Spot::near(aim) {
                run.apply(Input::Aim(spot));
            }
        } else if spot != Spot::near(lantern) {
            let reach = run.rules().tuning.lantern * seconds;
            let moved = plane::approach(lantern, wanted, reach);
            run.apply(Input::Place(Spot::near(moved)));
        }
    }
}
