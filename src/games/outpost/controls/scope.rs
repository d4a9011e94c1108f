//! Aiming the sniper rifle. The player holds an enemy, drags and lets go, or aims with the arrows
//! and then fires.

use super::actions::{AIM, FIRE};
use crate::games::outpost::sim::{Enemy, Input, State};
use crate::kit::input::Pointer;
use crate::kit::ui::Ui;
use glam::{Vec2, vec2};

/// A drag moves the aim by this many metres for each unit of the interface.
const DRAG_SCALE: f32 = 0.012;
/// An arrow or a stick moves the aim by this many metres a second.
const STEER_SPEED: f32 = 1.3;
/// The aim can go this many metres past the target's outline.
const OVERSHOOT: f32 = 0.3;
/// The aim starts at this share of the target's height.
const CHEST_HEIGHT: f32 = 0.58;

#[derive(Default)]
pub struct Scope {
    /// The aim is this many metres right of the target's feet, and above them.
    pub aim: Vec2,
    /// The lens keeps clear of a finger. This is -1 for one on the left of the screen, 1 for one
    /// on the right, and 0 for a mouse.
    pub finger_side: f32,
    /// Until the player has fired, the HUD says how to.
    pub has_fired: bool,
    target: Option<usize>,
    /// A press that began on an enemy is still down. It is known by where on the screen it began.
    held_from: Option<Vec2>,
}

impl Scope {
    pub fn is_held(&self) -> bool {
        self.held_from.is_some()
    }

    pub fn let_go(&mut self) {
        self.held_from = None;
        self.target = None;
    }

    /// Returns where the aim starts on a new target.
    pub fn first_aim(enemy: &Enemy) -> Vec2 {
        vec2(0.0, CHEST_HEIGHT * enemy.bulk().y)
    }

    /// Handles one frame's input, and returns its orders, of which there may be none. It returns
    /// `None` if the input is not for the scope, and so is left for the ordinary controls.
    pub fn control(&mut self, state: &State, ui: &Ui, hover: Option<Input>) -> Option<Vec<Input>> {
        let mut orders = Vec::new();
        let mut target = state.soldier.target;

        if let Some(press) = ui.input.world_presses().find(|press| press.pressed)
            && let Some(Input::Select(index)) = hover
        {
            orders.push(Input::Select(index));
            target = Some(index);
            self.held_from = Some(press.origin);
            self.finger_side = finger_side(press, ui);
        }

        let holder = ui.input.world_presses().find(|press| Some(press.origin) == self.held_from);
        let drag = holder.map_or(Vec2::ZERO, |press| press.moved);
        let has_let_go = holder.is_some_and(|press| press.released);
        if holder.is_none() || has_let_go {
            self.held_from = None;
        }

        let is_new_target = target != self.target;
        self.target = target;
        let Some(target) = target else {
            // A press whose target is gone must not end as a swipe.
            return if has_let_go { Some(Vec::new()) } else { None };
        };

        let enemy = &state.foes()[target];
        if is_new_target {
            self.aim = Self::first_aim(enemy);
        }
        self.move_aim(enemy, drag, ui);

        if has_let_go || ui.input.pressed(&FIRE) {
            self.has_fired = true;
            orders.push(Input::fire_at(self.aim));
        }

        // An arrow that aims must not also roll or duck.
        let is_steering = ui.input.nudge(AIM) != Vec2::ZERO;
        if is_steering || !orders.is_empty() { Some(orders) } else { None }
    }

    fn move_aim(&mut self, enemy: &Enemy, drag: Vec2, ui: &Ui) {
        let by_keys = ui.input.way(AIM) * STEER_SPEED * ui.seconds;
        let on_screen = by_keys + drag * DRAG_SCALE;
        // The screen's y runs down, and the aim's runs up.
        let moved = vec2(on_screen.x, -on_screen.y) * ui.settings.sensitivity.share();

        let top_right = enemy.bulk() + OVERSHOOT;
        let bottom_left = vec2(-top_right.x, 0.0);
        self.aim = (self.aim + moved).clamp(bottom_left, top_right);
    }
}

fn finger_side(press: Pointer, ui: &Ui) -> f32 {
    if !press.is_finger {
        0.0
    } else if press.at.x < ui.size.x / 2.0 {
        -1.0
    } else {
        1.0
    }
}
