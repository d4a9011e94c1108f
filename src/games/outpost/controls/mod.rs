//! Turns taps, swipes and actions into the soldier's orders, and sets the pace of time.

mod actions;
mod drama;
mod lessons;
mod picking;
mod scope;
#[cfg(test)]
mod tests;

pub use actions::{FIRE, HEAL, HELP, RIGHT, SWAP, THROW};
pub use lessons::Instruction;
pub use scope::Scope;

use super::level::Weapon;
use super::sim::{Event, Input, Mission, Soldier, State};
use crate::kit::game::Pace;
use crate::kit::gfx::Camera;
use crate::kit::input::CONFIRM;
use crate::kit::sim::Run;
use crate::kit::ui::{Rect, Ui};
use actions::{DUCK, LEFT, SELECT};
use drama::Drama;
use glam::Vec2;
use lessons::Lessons;
use picking::Picker;

/// A press that goes further than this to the side is a swipe. It is in the interface's units.
const SWIPE_LENGTH: f32 = 60.0;
/// Time runs at this speed in the scope, in a lesson, and while a grenade is being aimed.
const SLOW_MOTION: f32 = 0.35;

#[derive(Default)]
pub struct Controls {
    /// The HUD has put the grenade's button here.
    pub grenade_button: Rect,
    /// A grenade that is being dragged would land here.
    pub grenade_aim: Option<Vec2>,
    /// A click would give this order.
    pub hover: Option<Input>,
    pub scope: Scope,
    pub lessons: Lessons,
    /// This stays false while a replay is being watched, since nothing then asks for input.
    pub has_player: bool,
    /// The mission's story is up, and time waits for the player to dismiss it.
    pub is_briefing: bool,
    /// The press on the grenade's button has left it, so letting go on it cancels the throw.
    has_dragged_grenade: bool,
    /// This order selected what the soldier is firing at, or was until he ducked.
    last_target: Option<Input>,
    drama: Drama,
}

impl Controls {
    /// Handles one frame's input, and returns how fast the sim is to run.
    pub fn control(&mut self, run: &mut Run<Mission>, ui: &mut Ui, camera: &Camera) -> Pace {
        if self.control_briefing(run, ui) {
            return Pace::Forward(0.0);
        }

        // A retry goes back to the start of the fight that was lost.
        let marked_fight = run.marked_state().map_or(0, |state| state.fight);
        if run.state().fight > marked_fight {
            run.mark();
        }

        let picker =
            Picker { mission: run.rules(), state: run.state(), camera, screen_size: ui.size };
        for order in self.orders(&picker, ui) {
            run.apply(order);
            let was_refused = run.events.last() == Some(&Event::Refused);
            if !was_refused {
                self.lessons.learn_from(order);
            }
            if matches!(order, Input::Heal | Input::Throw(_)) {
                ui.input.ignore_double_click();
            }
        }
        self.lessons.update(run.rules(), run.state(), ui.seconds);

        let is_aiming = run.state().soldier.scoped().is_some() || self.grenade_aim.is_some();
        let speed = self.drama.speed(run.state(), ui.seconds);
        if is_aiming || self.lessons.current.is_some() {
            Pace::Forward(speed.min(SLOW_MOTION))
        } else {
            Pace::Forward(speed)
        }
    }

    /// Keeps the mission's story up until the player dismisses it. Returns whether it has taken
    /// this frame's input.
    fn control_briefing(&mut self, run: &Run<Mission>, ui: &mut Ui) -> bool {
        let is_first_frame = !self.has_player;
        if is_first_frame {
            self.has_player = true;
            // A run that has been taken up again does not teach what has been done in it already.
            for &(_, order) in run.inputs() {
                self.lessons.learn_from(order);
            }
            self.is_briefing = run.tick() == 0 && !run.rules().level.before.is_empty();
        }
        if !self.is_briefing {
            return false;
        }

        // The first frame's HUD is drawn before the story goes up, so a quick press can begin on a
        // button that has since gone. Only the buttons that are still there take a tap away.
        let is_on_button = |point| ui.layout.covered.iter().any(|area| area.contains(point));
        let is_tapped =
            ui.input.presses().any(|press| press.released && !is_on_button(press.origin));
        if is_tapped || ui.input.pressed(&CONFIRM) {
            self.is_briefing = false;
            // The second click of a double click must not give the mission's first order.
            ui.input.start_page();
        }
        true
    }

    /// Returns this frame's orders. There can be two, since a tap with the sniper rifle both
    /// selects and fires.
    fn orders(&mut self, picker: &Picker, ui: &Ui) -> Vec<Input> {
        let soldier = &picker.state.soldier;
        let target = soldier.target.map(Input::Select).or(soldier.lamp_target.map(Input::Lamp));
        self.last_target = target.or(self.last_target);
        // Of several fingers, the latest is the one that the player is looking at.
        let pointer = ui.input.world_presses().last().or(ui.world_pointer());
        self.hover = match pointer {
            Some(pointer) if !self.scope.is_held() => picker.order_at(pointer.at),
            _ => None,
        };

        if soldier.weapon != Weapon::SniperRifle {
            self.scope.let_go();
        } else if let Some(orders) = self.scope.control(picker.state, ui, self.hover) {
            return orders;
        }

        // The grenade's button presses the same action as its key. The keys are read before the
        // drag is ended, so that a drag which comes back to the button throws nothing.
        let by_key = self.order_by_key(picker.mission, picker.state, ui);
        let by_drag = self.drag_grenade(picker, ui);
        let by_pointer = self.order_by_pointer(picker, ui);
        match by_key.or(by_drag).or(by_pointer) {
            Some(order) => vec![order],
            None => Vec::new(),
        }
    }

    fn order_by_key(&self, mission: &Mission, state: &State, ui: &Ui) -> Option<Input> {
        if ui.input.pressed(&SELECT) {
            self.next_target(mission, state)
        } else if ui.input.pressed(&DUCK) {
            Some(Input::Duck)
        } else if ui.input.pressed(&LEFT) {
            Some(roll_left(&state.soldier))
        } else if ui.input.pressed(&RIGHT) {
            Some(roll_right(&state.soldier))
        } else if ui.input.pressed(&SWAP) {
            Some(Input::Swap)
        } else if ui.input.pressed(&THROW) {
            self.throw_at_target(mission, state)
        } else if ui.input.pressed(&HEAL) {
            Some(Input::Heal)
        } else {
            None
        }
    }

    /// Returns the order of a tap or a swipe that has ended in this frame.
    fn order_by_pointer(&self, picker: &Picker, ui: &Ui) -> Option<Input> {
        let pointer = ui.input.world_presses().find(|press| press.released)?;
        let soldier = &picker.state.soldier;

        let travel = pointer.at - pointer.origin;
        let is_swipe = travel.x.abs() > SWIPE_LENGTH && travel.x.abs() > travel.y.abs();
        if is_swipe && travel.x < 0.0 {
            Some(roll_left(soldier))
        } else if is_swipe {
            Some(roll_right(soldier))
        } else if self.scope.is_held() || (pointer.is_finger && pointer.lingered) {
            // A thumb that has only been resting on the glass gives no order as it lifts.
            None
        } else {
            picker.order_at(pointer.at)
        }
    }

    /// Returns the order that the key for selecting would give. After a duck it takes the same target
    /// again. Otherwise it takes the next of [`targets_in_turn`].
    fn next_target(&self, mission: &Mission, state: &State) -> Option<Input> {
        let targets = targets_in_turn(mission, state);
        let Some(last) = targets.iter().position(|&order| Some(order) == self.last_target) else {
            return targets.first().copied();
        };
        if !state.soldier.has_target() {
            return self.last_target;
        }
        Some(targets[(last + 1) % targets.len()])
    }

    /// Returns a throw at the soldier's target, or at the enemy that he would take next.
    fn throw_at_target(&self, mission: &Mission, state: &State) -> Option<Input> {
        if self.has_dragged_grenade {
            return None;
        }
        let next_enemy = match self.next_target(mission, state) {
            Some(Input::Select(index)) => Some(index),
            _ => state.targets().map(|(index, _)| index).next(),
        };
        let target = state.soldier.target.or(next_enemy)?;
        Some(Input::throw_at(state.foes()[target].at))
    }

    /// Aims a grenade while the player drags from its button, and returns the throw when they
    /// let go.
    fn drag_grenade(&mut self, picker: &Picker, ui: &Ui) -> Option<Input> {
        self.grenade_aim = None;
        let from_button =
            ui.input.presses().find(|press| self.grenade_button.contains(press.origin));
        let Some(pointer) = from_button else {
            self.has_dragged_grenade = false;
            return None;
        };

        let is_on_button = self.grenade_button.contains(pointer.at);
        if is_on_button || picker.state.soldier.grenades == 0 {
            return None;
        }
        self.has_dragged_grenade = true;

        let place = picker.place_at(pointer.at)?;
        let aim = picker.mission.within_throw(picker.state, place);
        if pointer.released {
            return Some(Input::throw_at(aim));
        }
        self.grenade_aim = Some(aim);
        None
    }
}

/// Lists the orders that select each enemy, from left to right on the screen, and then each lamp.
fn targets_in_turn(mission: &Mission, state: &State) -> Vec<Input> {
    let bearing = |index: usize| {
        let offset = mission.fight(state).offset_from_eye(state.foes()[index].at);
        offset.x / offset.y.abs()
    };
    let mut enemies: Vec<usize> = state.targets().map(|(index, _)| index).collect();
    enemies.sort_by(|&a, &b| bearing(a).total_cmp(&bearing(b)));

    let lamps = (0..state.lamps.len()).filter(|&index| mission.can_shoot_lamp(state, index));
    enemies.into_iter().map(Input::Select).chain(lamps.map(Input::Lamp)).collect()
}

// At either end of the row there is no cover to roll to, and the rules refuse the order.
fn roll_left(soldier: &Soldier) -> Input {
    Input::Roll(soldier.cover.saturating_sub(1))
}

fn roll_right(soldier: &Soldier) -> Input {
    Input::Roll(soldier.cover + 1)
}
