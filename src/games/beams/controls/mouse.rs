//! The lantern follows the mouse, but the mouse has to reach the buttons too.
//!
//! So the lantern stays behind when the mouse makes for a button. Once the mouse has been on a button
//! or a menu, it has let go of the lantern, and takes it up again by pointing at it.

use crate::games::beams::sim::Puzzle;
use crate::kit::input::Pointer;
use crate::kit::ui::{Rect, Ui, grow};
use glam::Vec2;

/// The mouse takes up a lantern that is this many cells away.
pub const REACH: f32 = 0.7;
/// A mouse that is steering a beam is slower than this, in units a second.
const TRIP_SPEED: f32 = 240.0;
/// A hand sets off for a button within this many radians of the straight line to it.
const TRIP_ANGLE: f32 = 0.4;
/// A mouse that slows down this many units from a button is still on its way there.
const APPROACH: f32 = 60.0;
/// A trip that has ended nowhere near a button is over after this many seconds.
const CALM_SECONDS: f32 = 0.08;
/// The player is taken to mean a place once the mouse has stayed there for this many seconds.
const SETTLING_SECONDS: f32 = 0.3;

#[derive(Clone, Copy, Default, PartialEq)]
enum Hold {
    #[default]
    Holding,
    /// The mouse seems to be on its way to a button.
    OnTrip,
    LetGo,
}

#[derive(Default)]
pub struct MouseGrip {
    grip: Hold,
    /// The mouse has been slow for this long on its trip, or still for this long otherwise.
    calm_seconds: f32,
    /// This is the last place that the player meant, as opposed to one that the mouse passed over.
    settled: Option<Vec2>,
}

/// The controls tell the mouse's grip these things in each frame.
pub struct Steering<'a> {
    pub puzzle: &'a Puzzle,
    /// This part of the map fills the screen. It is in cells.
    pub area: Rect,
    /// The player has so far wanted the lantern here.
    pub wanted: Vec2,
    pub time_runs: bool,
}

impl MouseGrip {
    pub fn has_let_go(&self) -> bool {
        self.grip == Hold::LetGo
    }

    pub fn let_go(&mut self) {
        self.grip = Hold::LetGo;
        self.settled = None;
    }

    /// Called when keys or a finger have moved the lantern, so that the mouse does not undo that.
    pub fn forget_place(&mut self) {
        self.settled = None;
    }

    /// Returns where the player now wants the lantern.
    pub fn steer(&mut self, steering: &Steering, ui: &Ui) -> Vec2 {
        let Some(pointer) = ui.world_pointer() else {
            // The mouse is on a button. If it dragged the lantern along, that goes back.
            let meant = self.settled.unwrap_or(steering.wanted);
            self.let_go();
            return meant;
        };
        let on_map = steering.area.point() + pointer.at * (steering.area.size() / ui.size);
        let pointed_at = steering.puzzle.clamp_to_field(on_map);
        let has_moved = pointer.moved != Vec2::ZERO;

        let follows = match self.grip {
            Hold::LetGo => has_moved && on_map.distance(steering.wanted) < REACH,
            Hold::OnTrip => self.has_trip_ended(pointer, ui),
            // While time stands still, a trip can do no harm.
            Hold::Holding if steering.time_runs && is_making_for_a_button(pointer, ui) => {
                self.begin_trip(steering.wanted);
                false
            }
            Hold::Holding if !has_moved => {
                self.stay(steering.wanted, ui.seconds);
                false
            }
            Hold::Holding => true,
        };
        if !follows {
            return steering.wanted;
        }

        self.grip = Hold::Holding;
        self.calm_seconds = 0.0;
        // While time runs, every place has its effect on the walkers, and so is taken as meant.
        if steering.time_runs {
            self.settled = Some(pointed_at);
        } else {
            self.settled.get_or_insert(steering.wanted);
        }
        pointed_at
    }

    fn stay(&mut self, place: Vec2, seconds: f32) {
        self.calm_seconds += seconds;
        if self.calm_seconds > SETTLING_SECONDS {
            self.settled = Some(place);
        }
    }

    fn begin_trip(&mut self, from: Vec2) {
        self.grip = Hold::OnTrip;
        self.calm_seconds = 0.0;
        self.settled = Some(from);
    }

    fn has_trip_ended(&mut self, pointer: Pointer, ui: &Ui) -> bool {
        let is_near = |&button: &Rect| grow(button, APPROACH).contains(pointer.at);
        let is_approaching = ui.layout.covered.iter().any(is_near);
        if is_quick(pointer, ui) {
            self.calm_seconds = 0.0;
        } else {
            self.calm_seconds += ui.seconds;
        }
        // A mouse that stays beside a button for long enough must want the lantern there.
        let patience = if is_approaching { 2.0 * SETTLING_SECONDS } else { CALM_SECONDS };
        self.calm_seconds > patience
    }
}

fn is_quick(pointer: Pointer, ui: &Ui) -> bool {
    pointer.moved.length() > TRIP_SPEED * ui.seconds
}

fn is_making_for_a_button(pointer: Pointer, ui: &Ui) -> bool {
    let from = pointer.at - pointer.moved;
    let is_ahead =
        |button: &Rect| pointer.moved.angle_between(button.center() - from).abs() < TRIP_ANGLE;
    is_quick(pointer, ui) && ui.layout.covered.iter().any(is_ahead)
}
