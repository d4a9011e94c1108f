//! One state machine, and a set of clips for each weapon.
//!
//! The machine is data. It names the states, how long each takes to fade in, which follows which,
//! and the events that fall at given shares of each. It names no clip: a state plays whichever
//! clip has its name in the *set* that is in use. So a new weapon is a new set of clips, and
//! changing weapon changes the set while the machine runs on.
//!
//! A cross-fade starts from a snapshot of the pose as it was last shown, and not from the old
//! clip. So only one clip is ever sampled, and a fade that interrupts a fade cannot snap. Nor
//! does it end sooner than that one would have.
//!
//! It moves the whole body as one: there are no layers, and no blending by speed.

use crate::kit::geometry::smooth;
use crate::kit::gfx::skeleton::{Clip, Pose};
use crate::kit::sim::Fault;
use serde::Deserialize;
use std::collections::BTreeMap;

pub type Set = BTreeMap<String, Clip>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Machine {
    start: String,
    states: BTreeMap<String, State>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct State {
    /// Seconds.
    fade: f32,
    /// The state that follows. It may name itself, to loop. With none, the last frame is held.
    then: Option<String>,
    /// The states that it can be entered from. Any, if there are none.
    #[serde(default)]
    from: Vec<String>,
    /// Each at a share of the clip, from 0 to 1.
    #[serde(default)]
    events: BTreeMap<String, f32>,
}

impl Machine {
    pub fn states(&self) -> impl Iterator<Item = &String> {
        self.states.keys()
    }

    /// The state that follows this one when its clip ends.
    pub fn after(&self, state: &str) -> Option<&str> {
        self.states.get(state)?.then.as_deref()
    }

    /// Checks that every state it names exists, and has a clip in `set`.
    pub fn check(&self, set: &Set) -> Result<(), Fault> {
        let named = self.states.values().flat_map(|state| state.then.iter().chain(&state.from));
        for name in named.chain([&self.start]).chain(self.states.keys()) {
            if !(self.states.contains_key(name) && set.contains_key(name)) {
                return Err(Fault::new(format!("{name:?} must be both a state and a clip")));
            }
        }
        Ok(())
    }
}

/// One figure's place in the machine.
pub struct Animator {
    pub pose: Pose,
    state: String,
    /// The share of the clip that has played.
    phase: f32,
    /// Stretches the clip to this long.
    seconds: Option<f32>,
    faded_from: Pose,
    /// Seconds since the fade began, and the least that it may take.
    fading: f32,
    least_fade: f32,
}

impl Animator {
    pub fn new(machine: &Machine, rest: &Pose) -> Self {
        let state = machine.start.clone();
        Self {
            pose: rest.clone(),
            state,
            phase: 0.0,
            seconds: None,
            faded_from: rest.clone(),
            fading: f32::MAX,
            least_fade: 0.0,
        }
    }

    pub fn state(&self) -> &str {
        &self.state
    }

    pub fn phase(&self) -> f32 {
        self.phase.min(1.0)
    }

    pub fn may_enter(&self, machine: &Machine, name: &str) -> bool {
        machine
            .states
            .get(name)
            .is_some_and(|it| it.from.is_empty() || it.from.contains(&self.state))
    }

    /// Starts a state over, if the machine allows it from here. With `seconds`, it takes that long,
    /// so that the game's own timing rules and the clip's never does.
    pub fn enter(&mut self, machine: &Machine, name: &str, seconds: Option<f32>) {
        if self.may_enter(machine, name) {
            self.least_fade = self.fade_seconds(machine) - self.fading;
            (self.state, self.phase, self.seconds) = (name.into(), 0.0, seconds);
            self.fade();
        }
    }

    /// Starts a fade from the pose as it is. Call it on changing sets.
    pub fn fade(&mut self) {
        self.faded_from.clone_from(&self.pose);
        self.fading = 0.0;
    }

    fn fade_seconds(&self, machine: &Machine) -> f32 {
        machine.states[&self.state].fade.max(self.least_fade).max(1e-3)
    }

    /// Moves the pose on, and returns the events that were passed.
    pub fn update<'a>(
        &mut self,
        machine: &'a Machine,
        set: &Set,
        rest: &Pose,
        seconds: f32,
    ) -> Vec<&'a str> {
        let (state, clip) = (&machine.states[&self.state], &set[&self.state]);
        let played =
            self.phase..self.phase + seconds / self.seconds.unwrap_or(clip.seconds).max(0.01);
        (self.phase, self.fading) = (played.end, self.fading + seconds);

        self.pose.clone_from(rest);
        clip.sample(self.phase * clip.seconds, &mut self.pose);
        let blend = smooth(self.fading / self.fade_seconds(machine));
        self.pose
            .iter_mut()
            .zip(&self.faded_from)
            .for_each(|(now, from)| *now = from.mix(*now, blend));

        match &state.then {
            Some(next) if self.phase >= 1.0 && *next == self.state => {
                self.phase = self.phase.fract()
            }
            Some(next) if self.phase >= 1.0 => self.enter(machine, next, None),
            _ => {}
        }
        state
            .events
            .iter()
            .filter(|(_, at)| played.contains(at))
            .map(|(name, _)| name.as_str())
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::gfx::skeleton::{Channel, Placement, Track};
    use glam::{Quat, Vec3, Vec4};

    const MACHINE: &str = r#"{"start": "idle", "states": {
        "idle": {"fade": 0.2, "then": "idle"},
        "swap": {"fade": 0.2, "then": "idle", "events": {"change": 0.5}},
        "fire": {"fade": 0.2, "then": "idle", "from": ["idle"]}}}"#;

    /// Each clip holds one node still, at its own x.
    fn set(first: f32) -> Set {
        let clip = |x| Clip {
            seconds: 1.0,
            tracks: vec![Track {
                node: 0,
                channel: Channel::Translation,
                keys: vec![(0.0, Vec4::X * x)],
            }],
        };
        ["idle", "swap", "fire"]
            .into_iter()
            .zip([0.0, 1.0, 2.0])
            .map(|(name, x)| (name.into(), clip(first + x)))
            .collect()
    }

    #[test]
    fn a_swap_changes_sets_at_its_event_with_no_snap() {
        let (machine, sets): (Machine, _) =
            (serde_json::from_str(MACHINE).unwrap(), [set(0.0), set(2.0)]);
        let rest =
            vec![Placement { translation: Vec3::ZERO, rotation: Quat::IDENTITY, scale: Vec3::ONE }];
        let (mut animator, mut changes, mut xs) =
            (Animator::new(&machine, &rest), Vec::new(), Vec::new());
        animator.enter(&machine, "swap", Some(0.5));
        animator.enter(&machine, "fire", None);
        assert_eq!(animator.state(), "swap", "fire is entered only from idle");
        for frame in 0..100 {
            if animator.update(&machine, &sets[changes.len()], &rest, 0.01) == ["change"] {
                changes.push(frame);
                animator.fade();
            }
            xs.push(animator.pose[0].translation.x);
        }
        assert!(matches!(changes[..], [24 | 25]), "{changes:?}");
        assert_eq!((animator.state(), xs[99]), ("idle", 2.0));
        assert!(xs.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.16));
    }

    #[test]
    fn a_set_that_lacks_a_clip_is_refused() {
        let (machine, mut set): (Machine, _) = (serde_json::from_str(MACHINE).unwrap(), set(0.0));
        assert_eq!(machine.check(&set), Ok(()));
        set.remove("fire");
        assert!(machine.check(&set).unwrap_err().to_string().contains("fire"));
    }
}
