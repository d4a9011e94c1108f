//! The keys and the buttons that a player has chosen.

use super::{Action, Control};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Controls' names, by their action's. They take the place of all the usual ones on its device.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    keys: BTreeMap<String, Vec<String>>,
    pad: BTreeMap<String, Vec<String>>,
}

impl Bindings {
    fn own(&self, action: &Action, on_pad: bool) -> Option<&Vec<String>> {
        if on_pad { &self.pad } else { &self.keys }.get(action.name)
    }

    fn device(&mut self, on_pad: bool) -> &mut BTreeMap<String, Vec<String>> {
        if on_pad { &mut self.pad } else { &mut self.keys }
    }

    pub fn bind(&mut self, action: &Action, control: Control) {
        self.device(is_on_pad(control)).insert(action.name.into(), vec![control.name()]);
    }

    pub fn reset(&mut self, action: &Action, on_pad: bool) {
        self.device(on_pad).remove(action.name);
    }

    pub fn answers(&self, action: &Action, control: Control) -> bool {
        match (control, self.own(action, is_on_pad(control))) {
            (Control::Screen(name), _) => name == action.name,
            (_, Some(own)) => own.contains(&control.name()),
            (_, None) => action.usual().any(|usual| usual == control),
        }
    }

    /// The names of its controls on one device.
    pub fn names(&self, action: &Action, on_pad: bool) -> Vec<String> {
        self.own(action, on_pad).cloned().unwrap_or_else(|| usual(action, on_pad))
    }

    /// Another of `all` that one of its controls works too. Two that share one from the start are
    /// meant to, since they are never called for at once.
    pub fn rival<'a>(
        &self,
        action: &Action,
        all: &[&'a Action],
        on_pad: bool,
    ) -> Option<&'a Action> {
        let names = self.names(action, on_pad);
        all.iter().copied().filter(|other| other.name != action.name).find(|other| {
            let is_meant = |name| [action, other].iter().all(|it| usual(it, on_pad).contains(name));
            let others = self.names(other, on_pad);
            names.iter().any(|name| others.contains(name) && !is_meant(name))
        })
    }
}

fn is_on_pad(control: Control) -> bool {
    matches!(control, Control::Pad(_))
}

fn usual(action: &Action, on_pad: bool) -> Vec<String> {
    action.usual().filter(|it| is_on_pad(*it) == on_pad).map(Control::name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::input::{Key, Pad};

    const JUMP: Action = Action::new("jump", &[Key::Space, Key::Up], &[Pad::South]);
    const CLIMB: Action = Action::new("climb", &[Key::Up, Key::W], &[Pad::Up]);

    #[test]
    fn a_binding_takes_the_place_of_the_usual_ones_on_its_own_device() {
        let mut bindings = Bindings::default();
        bindings.bind(&JUMP, Control::Key(Key::Down));
        let controls = [Key::Down, Key::Space].map(Control::Key);
        let controls = controls.into_iter().chain([Pad::South, Pad::Down].map(Control::Pad));
        assert!(controls.map(|it| bindings.answers(&JUMP, it)).eq([true, false, true, false]));
        assert!(bindings.answers(&JUMP, Control::Screen("jump")));
        bindings.reset(&JUMP, false);
        assert!(bindings == Bindings::default());
    }

    /// They are miniquad's own, and settings are stored with them.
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
    fn both_sides_of_a_conflict_are_told_and_a_usual_sharing_is_none() {
        let (mut bindings, all) = (Bindings::default(), [&JUMP, &CLIMB]);
        let rivals = |bindings: &Bindings, on_pad| {
            all.map(|action| bindings.rival(action, &all, on_pad).map(|it| it.name))
        };
        assert_eq!(rivals(&bindings, false), [None; 2]);
        bindings.bind(&JUMP, Control::Key(Key::W));
        assert_eq!(rivals(&bindings, false), [Some("climb"), Some("jump")]);
        assert_eq!(rivals(&bindings, true), [None; 2]);
    }
}
