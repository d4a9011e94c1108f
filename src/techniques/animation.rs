//! One state machine drives every figure, and each weapon brings its own set of clips.
//!
//! The machine is read from a JSON file. It names the states, how long each takes to fade in, which
//! follows which, and the events that happen during each. It names no clip: a state plays whichever
//! clip has its name in the *set* that is in use. So a new weapon is a new set of clips, and
//! changing weapon changes the set while the machine runs on.
//!
//! A cross-fade starts from a snapshot of the pose as it was last shown, and not from the old clip:
//!
//! ```text
//! pose = mix(snapshot, clip(phase), smoothstep(time since the snapshot / the fade's length))
//! ```
//!
//! So a fade that interrupts another cannot snap, and a frame costs one clip's sampling and one mix
//! for each joint. The whole body moves as one: there are no layers, and no blending by speed.

use crate::kit::geometry::smooth;
use crate::kit::gfx::skeleton::{Clip, Pose};
use crate::kit::sim::Fault;
use serde::Deserialize;
use std::collections::BTreeMap;

/// No clip or fade takes fewer seconds than these, since their lengths are divided by.
const SHORTEST_CLIP: f32 = 0.01;
const SHORTEST_FADE: f32 = 1e-3;

/// A set has a clip for each state of a machine, under the state's name.
pub type Set = BTreeMap<String, Clip>;

/// The states that a figure can be in. Many figures can share one machine.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Machine {
    /// The name of the state that a figure starts in.
    start: String,
    states: BTreeMap<String, State>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct State {
    /// How many seconds it takes to fade in.
    fade: f32,
    /// The state that follows. A state names itself to loop, or nothing to hold its last frame.
    then: Option<String>,
    /// The states that it can be entered from. If the list is empty, it can be entered from any.
    #[serde(default)]
    from: Vec<String>,
    /// Each event's name, and the share of the clip, from 0 to 1, at which it happens.
    #[serde(default)]
    events: BTreeMap<String, f32>,
}

impl Machine {
    /// Returns the names of the states, in alphabetical order.
    pub fn states(&self) -> impl Iterator<Item = &String> {
        self.states.keys()
    }

    /// Returns the state that follows this one when its clip ends.
    pub fn after(&self, state: &str) -> Option<&str> {
        self.states.get(state)?.then.as_deref()
    }

    /// Checks that every state that the machine names exists, and has a clip in `set`.
    pub fn check(&self, set: &Set) -> Result<(), Fault> {
        let mut names = Vec::new();
        for state in self.states.values() {
            if let Some(next) = &state.then {
                names.push(next);
            }
            names.extend(&state.from);
        }
        names.push(&self.start);
        names.extend(self.states.keys());

        for name in names {
            if !self.states.contains_key(name) || !set.contains_key(name) {
                return Err(Fault::new(format!("{name:?} must be both a state and a clip")));
            }
        }
        Ok(())
    }
}

/// An animator keeps one figure's place in a machine, and works out its pose.
pub struct Animator {
    /// The pose to draw, as of the last [`Self::update`].
    pub pose: Pose,
    state: String,
    /// The share of the clip that has played. It runs past 1 while a last frame is held.
    phase: f32,
    /// If this is set, the clip takes this many seconds in place of its own length.
    stretch_to: Option<f32>,
    /// The pose as it was when the latest fade began.
    snapshot: Pose,
    seconds_since_snapshot: f32,
    /// The seconds that were left of the fade that this one interrupted. It takes at least as long.
    unfinished_fade: f32,
}

impl Animator {
    /// Starts in the machine's first state, with no fade. `rest` is the skeleton's pose at rest.
    pub fn new(machine: &Machine, rest: &Pose) -> Self {
        Self {
            pose: rest.clone(),
            state: machine.start.clone(),
            phase: 0.0,
            stretch_to: None,
            snapshot: rest.clone(),
            seconds_since_snapshot: f32::MAX,
            unfinished_fade: 0.0,
        }
    }

    pub fn state(&self) -> &str {
        &self.state
    }

    /// Returns the share of the current clip that has played, from 0 to 1.
    pub fn phase(&self) -> f32 {
        self.phase.min(1.0)
    }

    /// Returns whether the machine allows a change from the current state to the one named.
    pub fn may_enter(&self, machine: &Machine, name: &str) -> bool {
        let Some(state) = machine.states.get(name) else {
            return false;
        };
        state.from.is_empty() || state.from.contains(&self.state)
    }

    /// Starts a state from its beginning, if the machine allows that. Given `seconds`, the clip is
    /// stretched to take that long, so that it can match the timing of a game's rules.
    pub fn enter(&mut self, machine: &Machine, name: &str, seconds: Option<f32>) {
        if !self.may_enter(machine, name) {
            return;
        }
        self.unfinished_fade = self.fade_seconds(machine) - self.seconds_since_snapshot;
        self.state = name.into();
        self.phase = 0.0;
        self.stretch_to = seconds;
        self.start_fade();
    }

    /// Starts a fade from the pose as it is now. Call it when the figure changes to another set.
    pub fn start_fade(&mut self) {
        self.snapshot.clone_from(&self.pose);
        self.seconds_since_snapshot = 0.0;
    }

    /// Lets `seconds` pass, and returns the names of the events that happened in that time.
    pub fn update<'a>(
        &mut self,
        machine: &'a Machine,
        set: &Set,
        rest: &Pose,
        seconds: f32,
    ) -> Vec<&'a str> {
        let state = &machine.states[&self.state];
        let clip = &set[&self.state];

        let phase_before = self.phase;
        let clip_seconds = self.stretch_to.unwrap_or(clip.seconds).max(SHORTEST_CLIP);
        self.phase += seconds / clip_seconds;
        self.seconds_since_snapshot += seconds;
        self.update_pose(machine, clip, rest);

        let mut events = Vec::new();
        for (name, share) in &state.events {
            if (phase_before..self.phase).contains(share) {
                events.push(name.as_str());
            }
        }

        if self.phase >= 1.0 {
            match &state.then {
                Some(next) if *next == self.state => self.phase = self.phase.fract(),
                Some(next) => self.enter(machine, next, None),
                None => {}
            }
        }
        events
    }

    /// Samples the clip, and mixes it with the snapshot by how far the fade has come.
    fn update_pose(&mut self, machine: &Machine, clip: &Clip, rest: &Pose) {
        // A clip need not move every joint, and the others stay at rest.
        self.pose.clone_from(rest);
        clip.sample(self.phase * clip.seconds, &mut self.pose);

        let blend = smooth(self.fade_share(machine));
        for (placement, old_placement) in self.pose.iter_mut().zip(&self.snapshot) {
            *placement = old_placement.mix(*placement, blend);
        }
    }

    /// Returns the share of the current fade that has passed, from 0 to 1.
    pub fn fade_share(&self, machine: &Machine) -> f32 {
        (self.seconds_since_snapshot / self.fade_seconds(machine)).min(1.0)
    }

    /// Returns the whole length of the current fade.
    fn fade_seconds(&self, machine: &Machine) -> f32 {
        let state = &machine.states[&self.state];
        state.fade.max(self.unfinished_fade).max(SHORTEST_FADE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::gfx::skeleton::{Channel, Keyframe, Placement, Track};
    use glam::{Quat, Vec3, Vec4};

    fn machine() -> Machine {
        let json = r#"{"start": "idle", "states": {
            "idle": {"fade": 0.2, "then": "idle"},
            "swap": {"fade": 0.2, "then": "idle", "events": {"change": 0.5}},
            "fire": {"fade": 0.2, "then": "idle", "from": ["idle"]}}}"#;
        serde_json::from_str(json).unwrap()
    }

    /// Makes a clip that holds a skeleton's only node still at `x`.
    fn held_at(x: f32) -> Clip {
        let keys = vec![Keyframe { time: 0.0, value: Vec4::X * x }];
        Clip { seconds: 1.0, tracks: vec![Track { node: 0, channel: Channel::Translation, keys }] }
    }

    fn set(idle_x: f32) -> Set {
        Set::from([
            ("idle".into(), held_at(idle_x)),
            ("swap".into(), held_at(idle_x + 1.0)),
            ("fire".into(), held_at(idle_x + 2.0)),
        ])
    }

    #[test]
    fn a_swap_changes_sets_at_its_event_with_no_snap() {
        let machine = machine();
        let rest =
            vec![Placement { translation: Vec3::ZERO, rotation: Quat::IDENTITY, scale: Vec3::ONE }];
        let mut animator = Animator::new(&machine, &rest);
        animator.enter(&machine, "swap", Some(0.5));
        animator.enter(&machine, "fire", None);
        assert_eq!(animator.state(), "swap", "fire is entered only from idle");

        let mut clips = set(0.0);
        let mut changed_at = Vec::new();
        let mut path = Vec::new();
        for frame in 0..100 {
            let events = animator.update(&machine, &clips, &rest, 0.01);
            if events == ["change"] {
                changed_at.push(frame);
                clips = set(2.0);
                animator.start_fade();
            }
            path.push(animator.pose[0].translation.x);
        }

        assert!(matches!(changed_at[..], [24 | 25]), "{changed_at:?}");
        assert_eq!(animator.state(), "idle");
        assert_eq!(path.last(), Some(&2.0));
        assert!(path.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.16));
    }

    #[test]
    fn a_set_that_lacks_a_clip_is_refused() {
        let mut clips = set(0.0);
        assert_eq!(machine().check(&clips), Ok(()));

        clips.remove("fire");
        let fault = machine().check(&clips).unwrap_err();
        assert!(fault.to_string().contains("fire"));
    }
}
