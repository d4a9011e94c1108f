//! Turns the player's pointer and keys into moves of the lantern, and into the pace of time.

use super::sim::{Input, Puzzle, Spot, State};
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
/// The player is taken to mean a place once the lantern has stayed there for this many seconds.
const SETTLING_SECONDS: f32 = 0.3;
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
    seconds_in_place: f32,
    /// This is the last place that the player meant, as opposed to one that the pointer passed over.
    settled: Option<Vec2>,
    /// A key has been held for this many seconds, up to 1.
    key_seconds: f32,
}

impl Controls {
    /// `area` is the part of the map that fills the screen, in cells.
    pub fn control(&mut self, run: &mut Run<Puzzle>, ui: &Ui, area: Rect) -> Pace {
        if ui.input.held(&REWIND) {
            return Pace::Rewind;
        }

        let speed = self.speed_of_time(ui);
        if self.time_runs && !run.state().started {
            run.apply(Input::Start);
        }

        let last_wanted = self.wanted.unwrap_or(run.state().aim);
        let wanted = run.rules().clamp_to_field(self.steer(last_wanted, ui, area));
        self.remember(wanted, ui.seconds);
        self.move_lantern(run, wanted, ui.seconds);

        Pace::Forward(speed)
    }

    /// Starts or stops time if the player asks to, and returns how fast it now runs.
    fn speed_of_time(&mut self, ui: &Ui) -> f32 {
        if ui.input.held(&HURRY) {
            self.time_runs = true;
            return HURRY_SPEED;
        }

        let tapped = ui.world_pointer().is_some_and(|pointer| pointer.tap().is_some());
        if tapped || ui.input.pressed(&GO) {
            self.time_runs = !self.time_runs;
        }
        if self.time_runs { 1.0 } else { 0.0 }
    }

    /// Returns where this frame's pointer or keys take the place that the player wants.
    fn steer(&mut self, wanted: Vec2, ui: &Ui, area: Rect) -> Vec2 {
        let cells_per_unit = area.size() / ui.size;
        let sensitivity = ui.settings.sensitivity.share();
        let keys = ui.input.way(MOVE);
        let key_speed = self.speed_by_key(keys, ui.seconds);

        match ui.world_pointer() {
            Some(pointer) if pointer.moved != Vec2::ZERO => {
                if ui.input.device == Device::Touch {
                    wanted + pointer.moved * cells_per_unit * TOUCH_GAIN * sensitivity
                } else {
                    area.point() + pointer.at * cells_per_unit
                }
            }
            // The mouse is on a button, and dragged the lantern along on its way there, so put it back.
            None if ui.input.device == Device::Mouse => self.settled.unwrap_or(wanted),
            _ => wanted + keys * sensitivity * key_speed * ui.seconds,
        }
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

    /// Notes the place that the player wants, and whether they have settled on it.
    fn remember(&mut self, wanted: Vec2, seconds: f32) {
        if self.wanted == Some(wanted) {
            self.seconds_in_place += seconds;
        } else {
            self.seconds_in_place = 0.0;
        }
        self.wanted = Some(wanted);

        if self.time_runs || self.seconds_in_place > SETTLING_SECONDS || self.settled.is_none() {
            self.settled = Some(wanted);
        }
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
