//! Aiming the sniper rifle: hold an enemy, drag and let go, or use the arrows and then fire.

use crate::games::outpost::sim::{Enemy, Input, State};
use crate::kit::input::{Action, Device, Key, Pad, Ways};
use crate::kit::ui::Ui;
use glam::{Vec2, vec2};

pub const FIRE: Action =
    Action::new("outpost/fire", &[Key::Space, Key::Enter], &[Pad::RightTrigger, Pad::South])
        .called("Fire the sniper rifle");
pub const AIM: Ways = [
    &Action::new("outpost/aim left", &[Key::Left], &[Pad::LookLeft]),
    &Action::new("outpost/aim up", &[Key::Up], &[Pad::LookUp]),
    &Action::new("outpost/aim down", &[Key::Down], &[Pad::LookDown]),
    &Action::new("outpost/aim right", &[Key::Right], &[Pad::LookRight]),
];
/// Metres that the aim moves for each unit of a drag, and for each second of an arrow.
const DRAG: f32 = 0.012;
const STEER: f32 = 1.3;

#[derive(Default)]
pub struct Scope {
    /// From the target's feet.
    pub aim: Vec2,
    /// The side of the screen that a finger is on, from -1 to 1, for the lens to keep clear of.
    pub finger: f32,
    pub has_fired: bool,
    target: Option<usize>,
    held: bool,
}

impl Scope {
    pub fn is_held(&self) -> bool {
        self.held
    }

    pub fn let_go(&mut self) {
        (self.held, self.target) = (false, None);
    }

    /// Where the aim starts.
    pub fn middle(enemy: &Enemy) -> Vec2 {
        vec2(0.0, 0.58 * enemy.bulk().y)
    }

    /// Returns nothing if the frame's controls are not for the scope.
    pub fn control(
        &mut self,
        state: &State,
        ui: &Ui,
        hover: Option<Input>,
    ) -> Option<[Option<Input>; 2]> {
        let pointer = ui.input.pointer();
        let pressed = match hover {
            Some(Input::Select(index)) if pointer.pressed => Some(index),
            _ => None,
        };
        let target = pressed.or(state.soldier.target);
        let held = pressed.is_some() || (self.held && pointer.engaged());
        self.held = held && !pointer.released;
        if pressed.is_some() {
            let side = (pointer.at.x - ui.size.x / 2.0).signum();
            self.finger = side * f32::from(ui.input.device == Device::Touch);
        }
        let fresh = std::mem::replace(&mut self.target, target) != target;
        // A press whose target is gone must not end as a swipe.
        let Some(enemy) = target.map(|index| &state.foes()[index]) else {
            return (held && pointer.released).then_some([None; 2]);
        };

        let moved = ui.input.way(AIM) * STEER * ui.seconds + pointer.moved * DRAG * f32::from(held);
        let moved = moved * vec2(1.0, -1.0) * ui.settings.sensitivity.share();
        let from = if fresh { Self::middle(enemy) } else { self.aim };
        let most = enemy.bulk() + 0.3;
        self.aim = (from + moved).clamp(vec2(-most.x, 0.0), most);

        let fires = (held && pointer.released) || ui.input.pressed(&FIRE);
        self.has_fired |= fires;
        let inputs = [pressed.map(Input::Select), fires.then(|| Input::fire_at(self.aim))];
        (inputs != [None; 2] || ui.input.nudge(AIM) != Vec2::ZERO).then_some(inputs)
    }
}
