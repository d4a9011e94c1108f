//! One animated figure. Its cue says what it is doing; the state machine and its weapon's set of
//! clips say how that looks. It aims from the waist, so that its feet stay where they are.

use super::{cues::Cue, models::Model};
use crate::games::outpost::level::{Kind, Weapon};
use crate::games::outpost::sim::{Event, Who};
use crate::kit::geometry::{easing, lift, ray::Bounds, smooth};
use crate::techniques::animation::{Animator, Machine};
use glam::{Affine3A, Quat, Vec2, Vec3, Vec3Swizzles, vec3};

/// The distance that one cycle of the run covers at the usual size.
const RUN_CYCLE: f32 = 2.8;
/// The furthest that it turns at the waist, in radians.
const TWIST: f32 = 1.0;
/// The fastest that it turns on its feet, in radians a second.
const SPIN: f32 = 14.0;
/// The fallen shrink away after this many seconds.
const LINGER: f32 = 2.5;
/// The furthest that any part of a figure is from all of its joints.
const FLESH: f32 = 0.5;

pub struct Figure {
    pub cue: Cue,
    animator: Animator,
    /// The set in use, which lags the cue's weapon until the middle of a swap.
    set: Weapon,
    facing: Vec2,
    twist: f32,
    /// From 0 to 1 as its shield swings aside.
    lowered: f32,
    /// Where each of its nodes is in the world.
    pub places: Vec<Affine3A>,
    /// From 1 when it is hit, down to 0.
    pub flash: f32,
    /// Seconds since its cue's state changed, and how long that was to last.
    age: f32,
    lasts: f32,
}

impl Figure {
    pub fn new(cue: Cue, model: &Model, machine: &Machine) -> Self {
        Self {
            cue: Cue { state: "idle", ..cue },
            animator: Animator::new(machine, &model.skeleton.rest),
            set: cue.weapon,
            facing: (cue.front - cue.at).normalize_or(Vec2::Y),
            twist: 0.0,
            lowered: 0.0,
            places: Vec::new(),
            flash: 0.0,
            age: 0.0,
            lasts: 0.0,
        }
    }

    /// Returns the state machine's events that have passed.
    pub fn update<'a>(
        &mut self,
        cue: Cue,
        events: &[Event],
        (model, machine): (&Model, &'a Machine),
        seconds: f32,
    ) -> Vec<&'a str> {
        let cycle = RUN_CYCLE * self.cue.size;
        if cue.state != self.cue.state {
            // A run is timed by the ground that it covers, and so cannot slide at any speed.
            let run = (cue.state == "run").then_some(cycle / 4.0);
            self.animator.enter(machine, cue.state, run.or(cue.seconds));
            (self.age, self.lasts) = (0.0, cue.seconds.unwrap_or(0.0));
        }
        events.iter().for_each(|event| self.react(event, machine));
        let travel = cue.at - std::mem::replace(&mut self.cue, cue).at;
        self.turn(travel, seconds);
        (self.age, self.flash) = (self.age + seconds, (self.flash - seconds * 9.0).max(0.0));

        let played = if cue.state == "run" { travel.length() / 4.0 } else { seconds };
        let passed =
            self.animator.update(machine, model.set(self.set), &model.skeleton.rest, played);
        // A roll can cut a swap short, before its event.
        if self.set != cue.weapon && (passed.contains(&"change") || self.animator.state() != "swap")
        {
            self.set = cue.weapon;
            self.animator.start_fade();
        }
        self.pose(model);
        passed
    }

    fn react(&mut self, event: &Event, machine: &Machine) {
        match *event {
            Event::Fired { .. } if self.cue.who == Who::Soldier => {
                self.animator.enter(machine, "fire", None)
            }
            Event::Attacked { by, .. } if by == self.cue.who => {
                self.animator.enter(machine, "fire", None)
            }
            Event::Hurt { who, .. } if who == self.cue.who => {
                // What is hit all the time would never be seen but white, and would never aim.
                let is_boss = self.cue.role.is_some_and(Kind::is_boss);
                self.flash = if is_boss { 0.3 } else { 1.0 };
                if !is_boss {
                    self.animator.enter(machine, "hit", None);
                }
            }
            _ => {}
        }
    }

    fn turn(&mut self, travel: Vec2, seconds: f32) {
        let Cue { at, front, toward, state, .. } = self.cue;
        let [front, toward] = [front, toward].map(|point| (point - at).normalize_or(self.facing));
        let aim = front.angle_between(toward);
        let (way, briskness, twist) = match state {
            // He comes out of a roll facing front, before his feet are down.
            "roll" if self.age > self.lasts - 0.16 => (front, 24.0, 0.0),
            "roll" => (travel.normalize_or(self.facing), 35.0, 0.0),
            "run" => (travel.normalize_or(self.facing), 12.0, 0.0),
            "die" => (self.facing, 0.0, 0.0),
            _ => {
                let twist = aim.clamp(-TWIST, TWIST);
                (Vec2::from_angle(aim - twist).rotate(front), 24.0, twist)
            }
        };
        let step = self.facing.angle_between(way) * easing(briskness, seconds);
        let step = step.clamp(-SPIN * seconds, SPIN * seconds);
        self.facing = Vec2::from_angle(step).rotate(self.facing);
        self.twist += (twist - self.twist) * easing(16.0, seconds);
        let lowered = f32::from(self.cue.shield == Some(false));
        self.lowered += (lowered - self.lowered) * easing(18.0, seconds);
    }

    fn pose(&mut self, model: &Model) {
        let mut pose = self.animator.pose.clone();
        if let Some(chest) = model.skeleton.find("chest") {
            pose[chest].rotation = Quat::from_rotation_y(-self.twist) * pose[chest].rotation;
        }
        if let Some(shield) = model.skeleton.find("shield").map(|node| &mut pose[node]) {
            shield.translation += vec3(0.42, -0.1, -0.4) * self.lowered;
            shield.rotation *= Quat::from_rotation_y(1.1 * self.lowered);
            shield.scale *= self.cue.shield.map_or(1e-3, |_| 1.0);
        }
        let fall =
            if model.topples && self.cue.state == "die" { smooth(self.age * 2.5) } else { 0.0 };
        let turn = Quat::from_rotation_y(self.facing.x.atan2(self.facing.y));
        let root = Affine3A::from_scale_rotation_translation(
            Vec3::splat(self.cue.size * model.scale * (1.0 - self.sunk())),
            turn * Quat::from_rotation_z(1.4 * fall),
            lift(self.cue.at, self.cue.height),
        );
        self.places = model.skeleton.places(&pose, root);
    }

    /// From 0 to 1 as a fallen enemy shrinks away. A boss stays where it fell.
    pub fn sunk(&self) -> f32 {
        let goes = self.cue.state == "die" && self.cue.role.is_some_and(|kind| !kind.is_boss());
        if goes { ((self.age - LINGER) * 2.5).clamp(0.0, 1.0) } else { 0.0 }
    }

    pub fn bounds(&self) -> Bounds {
        let joints = Bounds::around(self.places.iter().map(|place| place.translation.into()));
        Bounds { min: joints.min - FLESH * self.cue.size, max: joints.max + FLESH * self.cue.size }
    }

    /// The middle of its joints, which is where the probes are asked for its light.
    pub fn chest(&self) -> Vec3 {
        let middle = self.places.iter().map(|place| Vec3::from(place.translation)).sum::<Vec3>()
            / self.places.len() as f32;
        lift(middle.xz().lerp(self.cue.at, 0.5), middle.y * 1.2)
    }
}
