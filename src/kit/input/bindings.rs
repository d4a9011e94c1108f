//! The keys and the buttons that a player has chosen.

use super::{Action, Control};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// For each action's name, the names of the controls that the player has given it.
type Choices = BTreeMap<String, Vec<String>>;

/// A player's choice replaces all of an action's usual controls on that device. In the methods,
/// `on_pad` picks the device: the gamepad, or else the keyboard and the mouse.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    keys: Choices,
    pad: Choices,
}

impl Bindings {
    /// Makes `control` the action's only control on its device.
    pub fn bind(&mut self, action: &Action, control: Control) {
        let choices = self.choices_mut(control.is_on_pad());
        choices.insert(action.name.into(), vec![control.name()]);
    }

    /// Gives the action its usual controls back on one device.
    pub fn reset(&mut self, action: &Action, on_pad: bool) {
        self.choices_mut(on_pad).remove(action.name);
    }

    /// Returns whether pressing `control` does `action`.
    pub fn triggers(&self, action: &Action, control: Control) -> bool {
        // These two kinds stay as they are, whatever the player has chosen.
        match control {
            Control::Screen(action_name) => return action_name == action.name,
            Control::Shortcut(shortcut) => return action.has_shortcut(shortcut),
            Control::Key(_) | Control::Mouse(_) | Control::Pad(_) => {}
        }
        match self.choices(control.is_on_pad()).get(action.name) {
            Some(chosen) => chosen.contains(&control.name()),
            None => action.usual_controls().any(|usual| usual == control),
        }
    }

    /// Returns the names of the action's controls on one device.
    pub fn names(&self, action: &Action, on_pad: bool) -> Vec<String> {
        match self.choices(on_pad).get(action.name) {
            Some(chosen) => chosen.clone(),
            None => usual_names(action, on_pad),
        }
    }

    /// Returns another action in `all` that the player has put on the same control as `action`.
    pub fn rival<'a>(
        &self,
        action: &Action,
        all: &[&'a Action],
        on_pad: bool,
    ) -> Option<&'a Action> {
        let mut others = all.iter().copied().filter(|other| other.name != action.name);
        others.find(|other| self.conflict(action, other, on_pad))
    }

    /// Two actions that share a control by default are meant to, since they are never called for at
    /// once. Any other shared control is a conflict.
    fn conflict(&self, first: &Action, second: &Action, on_pad: bool) -> bool {
        for name in self.names(first, on_pad) {
            let is_shared = self.names(second, on_pad).contains(&name);
            let is_shared_by_default = usual_names(first, on_pad).contains(&name)
                && usual_names(second, on_pad).contains(&name);
            if is_shared && !is_shared_by_default {
                return true;
            }
        }
        false
    }

    fn choices(&self, on_pad: bool) -> &Choices {
        if on_pad { &self.pad } else { &self.keys }
    }

    fn choices_mut(&mut self, on_pad: bool) -> &mut Choices {
        if on_pad { &mut self.pad } else { &mut self.keys }
    }
}

fn usual_names(action: &Action, on_pad: bool) -> Vec<String> {
    let on_device = action.usual_controls().filter(|control| control.is_on_pad() == on_pad);
    on_device.map(Control::name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::input::{Key, Pad};

    const JUMP: Action = Action::new("jump", &[Key::Space, Key::Up], &[Pad::South]);
    const CLIMB: Action = Action::new("climb", &[Key::Up, Key::W], &[Pad::Up]);

    fn rival_of(bindings: &Bindings, action: &Action, on_pad: bool) -> Option<&'static str> {
        bindings.rival(action, &[&JUMP, &CLIMB], on_pad).map(|rival| rival.name)
    }

    #[test]
    fn a_binding_takes_the_place_of_the_usual_ones_on_its_own_device() {
        let mut bindings = Bindings::default();
        bindings.bind(&JUMP, Control::Key(Key::Down));
        assert!(bindings.triggers(&JUMP, Control::Key(Key::Down)));
        assert!(!bindings.triggers(&JUMP, Control::Key(Key::Space)));
        assert!(bindings.triggers(&JUMP, Control::Pad(Pad::South)));
        assert!(!bindings.triggers(&JUMP, Control::Pad(Pad::Down)));
        assert!(bindings.triggers(&JUMP, Control::Screen("jump")));

        bindings.reset(&JUMP, false);
        assert!(bindings == Bindings::default());
    }

    /// The names come from miniquad. If an update changed them, players would lose their bindings.
    #[test]
    fn keys_keep_their_names() {
        let keys = [
            Key::A,
            Key::Key1,
            Key::Kp1,
            Key::F1,
            Key::Space,
            Key::Enter,
            Key::LeftShift,
            Key::Comma,
        ];
        assert_eq!(
            keys.map(|key| Control::Key(key).name()).join(" "),
            "A Key1 Kp1 F1 Space Enter LeftShift Comma"
        );
    }

    #[test]
    fn both_sides_of_a_conflict_are_told_and_a_control_shared_by_default_is_no_conflict() {
        let mut bindings = Bindings::default();
        assert_eq!(rival_of(&bindings, &JUMP, false), None);
        assert_eq!(rival_of(&bindings, &CLIMB, false), None);

        bindings.bind(&JUMP, Control::Key(Key::W));
        assert_eq!(rival_of(&bindings, &JUMP, false), Some("climb"));
        assert_eq!(rival_of(&bindings, &CLIMB, false), Some("jump"));
        assert_eq!(rival_of(&bindings, &JUMP, true), None);
        assert_eq!(rival_of(&bindings, &CLIMB, true), None);
    }
}
