//! One animated figure. Its cue says what it is doing. The state machine and its weapon's set of
//! clips say how that looks. It aims from the waist, so that its feet can stay where they are.

use super::cues::{Activity, Cue, ShieldPose};
use super::models::{FigureModel, FigureRole};
use crate::games::outpost::level::Weapon;
use crate::games::outpost::sim::{Event, Who};
use crate::kit::geometry::{easing, lift};
use crate::techniques::animation::{Animator, Machine};
use glam::{Affine3A, Quat, Vec2, Vec3, Vec3Swizzles, vec3};

/// These two states of the machine are entered on an event, and not on a cue.
const FIRE_STATE: &str = "fire";
const HIT_STATE: &str = "hit";
/// The machine sends this in the middle of a swap, when the other weapon comes to hand.
const WEAPON_CHANGED_EVENT: &str = "change";

/// One cycle of the run's clip covers this many metres, for a figure of the soldier's size.
const RUN_CYCLE_METRES: f32 = 2.8;
/// A run is played by the ground that it covers, so that the feet cannot slide at any speed. This
/// many metres count as one second of the animation.
const RUN_METRES_A_SECOND: f32 = 4.0;

/// It turns at the waist by at most this many radians.
const MAX_TWIST: f32 = 1.0;
/// It turns on its feet by at most this many radians a second.
const MAX_TURN_SPEED: f32 = 14.0;
/// The feet, the waist and the shield ease toward their goals at these rates.
const STANDING_TURN_RATE: f32 = 24.0;
const RUNNING_TURN_RATE: f32 = 12.0;
const ROLLING_TURN_RATE: f32 = 35.0;
const TWIST_RATE: f32 = 16.0;
const SHIELD_RATE: f32 = 18.0;
/// In the last part of a roll it turns to the front, so that it has done so when its feet are down.
const ROLL_RECOVERY_SECONDS: f32 = 0.16;

/// A lowered shield has moved by this many metres, and turned by this many radians.
const LOWERED_SHIELD_OFFSET: Vec3 = vec3(0.42, -0.1, -0.4);
const LOWERED_SHIELD_TURN: f32 = 1.1;
/// A broken shield is hidden by being made this small.
const HIDDEN_SCALE: f32 = 1e-3;

/// The flash of a hit loses this much in a second.
const HIT_FLASH_FADE_RATE: f32 = 9.0;
const BOSS_HIT_FLASH: f32 = 0.3;
/// A fallen enemy lies for this many seconds, and then shrinks away.
const LYING_SECONDS: f32 = 2.5;
/// Shrinking does this share of its work in a second.
const SHRINK_SPEED: f32 = 2.5;

pub struct AnimatedFigure {
    pub cue: Cue,
    /// This says where each node of its skeleton is in the world.
    pub places: Vec<Affine3A>,
    /// This is how white it is drawn. It jumps up when the figure is hit, and falls to 0.
    pub hit_flash: f32,
    /// This is the middle of its chest, for a model whose nodes say too little of where that is.
    plain_chest: Option<Vec3>,
    animator: Animator,
    /// It plays this weapon's set of clips. That lags the cue's weapon until the middle of a swap.
    weapon_in_hand: Weapon,
    /// Its feet point this way.
    facing: Vec2,
    /// Its chest is turned from its feet by this many radians.
    twist: f32,
    /// This runs from 0 to 1 as its shield swings aside.
    shield_lowered: f32,
    /// Its activity began this many seconds ago.
    activity_age: f32,
    /// When its activity began, that was to last this many seconds. It is 0 for one with no end.
    activity_duration: f32,
}

/// This is how a figure wants to be turned.
struct TurnGoal {
    facing: Vec2,
    /// Its feet ease toward `facing` at this rate.
    rate: f32,
    twist: f32,
}

impl AnimatedFigure {
    pub fn new(cue: Cue, model: &FigureModel, machine: &Machine) -> Self {
        Self {
            // The machine starts idle, so the first update has to see any other activity as new.
            cue: Cue { activity: Activity::Idle, ..cue },
            places: Vec::new(),
            hit_flash: 0.0,
            plain_chest: None,
            animator: Animator::new(machine, &model.skeleton().rest),
            weapon_in_hand: cue.weapon,
            facing: (cue.front - cue.at).normalize_or(Vec2::Y),
            twist: 0.0,
            shield_lowered: 0.0,
            activity_age: 0.0,
            activity_duration: 0.0,
        }
    }

    /// Acts out a cue for one frame. Returns the names of the machine's events, such as footsteps,
    /// that happened in that time.
    pub fn update<'a>(
        &mut self,
        cue: Cue,
        events: &[Event],
        model: &FigureModel,
        machine: &'a Machine,
        seconds: f32,
    ) -> Vec<&'a str> {
        let travel = cue.at - self.cue.at;
        let has_new_activity = cue.activity != self.cue.activity;
        self.cue = cue;

        if has_new_activity {
            self.begin_activity(machine);
        }
        for event in events {
            self.react(event, machine);
        }
        self.turn(travel, seconds);
        self.swing_shield(seconds);
        self.activity_age += seconds;
        self.hit_flash = (self.hit_flash - seconds * HIT_FLASH_FADE_RATE).max(0.0);

        let is_running = cue.activity == Activity::Run;
        let played = if is_running { travel.length() / RUN_METRES_A_SECOND } else { seconds };
        let clips = model.clips(self.weapon_in_hand);
        let animation_events = self.animator.update(machine, clips, &model.skeleton().rest, played);

        self.change_weapon_when_due(&animation_events);
        self.place_nodes(model);
        animation_events
    }

    fn begin_activity(&mut self, machine: &Machine) {
        let clip_seconds = if self.cue.activity == Activity::Run {
            Some(RUN_CYCLE_METRES * self.cue.size / RUN_METRES_A_SECOND)
        } else {
            self.cue.duration
        };
        self.animator.enter(machine, self.cue.activity.state_name(), clip_seconds);
        self.activity_age = 0.0;
        self.activity_duration = self.cue.duration.unwrap_or(0.0);
    }

    fn react(&mut self, event: &Event, machine: &Machine) {
        match *event {
            Event::Fired { .. } if self.cue.who == Who::Soldier => {
                self.animator.enter(machine, FIRE_STATE, None);
            }
            Event::Attacked { by, .. } if by == self.cue.who => {
                self.animator.enter(machine, FIRE_STATE, None);
            }
            Event::Hurt { who, .. } if who == self.cue.who => self.flinch(machine),
            _ => {}
        }
    }

    fn flinch(&mut self, machine: &Machine) {
        // A boss is hit all the time. If it flinched in full, it would stay white and never aim.
        if self.cue.role.is_boss() {
            self.hit_flash = BOSS_HIT_FLASH;
        } else {
            self.hit_flash = 1.0;
            self.animator.enter(machine, HIT_STATE, None);
        }
    }

    fn turn(&mut self, travel: Vec2, seconds: f32) {
        let goal = self.turn_goal(travel);
        let angle = self.facing.angle_between(goal.facing) * easing(goal.rate, seconds);
        let limit = MAX_TURN_SPEED * seconds;
        self.facing = Vec2::from_angle(angle.clamp(-limit, limit)).rotate(self.facing);
        self.twist += (goal.twist - self.twist) * easing(TWIST_RATE, seconds);
    }

    fn turn_goal(&self, travel: Vec2) -> TurnGoal {
        let to_front = (self.cue.front - self.cue.at).normalize_or(self.facing);
        let onward = travel.normalize_or(self.facing);
        let is_recovering = self.activity_age > self.activity_duration - ROLL_RECOVERY_SECONDS;

        match self.cue.activity {
            Activity::Roll if is_recovering => {
                TurnGoal { facing: to_front, rate: STANDING_TURN_RATE, twist: 0.0 }
            }
            Activity::Roll => TurnGoal { facing: onward, rate: ROLLING_TURN_RATE, twist: 0.0 },
            Activity::Run => TurnGoal { facing: onward, rate: RUNNING_TURN_RATE, twist: 0.0 },
            Activity::Die => TurnGoal { facing: self.facing, rate: 0.0, twist: 0.0 },
            _ => {
                // The waist turns as far as it can, and the feet do the rest.
                let to_target = (self.cue.toward - self.cue.at).normalize_or(self.facing);
                let angle = to_front.angle_between(to_target);
                let twist = angle.clamp(-MAX_TWIST, MAX_TWIST);
                let facing = Vec2::from_angle(angle - twist).rotate(to_front);
                TurnGoal { facing, rate: STANDING_TURN_RATE, twist }
            }
        }
    }

    fn swing_shield(&mut self, seconds: f32) {
        let goal = if self.cue.shield == ShieldPose::Lowered { 1.0 } else { 0.0 };
        self.shield_lowered += (goal - self.shield_lowered) * easing(SHIELD_RATE, seconds);
    }

    fn change_weapon_when_due(&mut self, animation_events: &[&str]) {
        if self.weapon_in_hand == self.cue.weapon {
            return;
        }
        // A roll can cut a swap short, and then the swap's event never comes.
        let is_swapping = self.animator.state() == Activity::Swap.state_name();
        if animation_events.contains(&WEAPON_CHANGED_EVENT) || !is_swapping {
            self.weapon_in_hand = self.cue.weapon;
            self.animator.start_fade();
        }
    }

    /// Adds the twist and the shield's swing to the animation's pose, and puts that in the world.
    fn place_nodes(&mut self, model: &FigureModel) {
        let mut pose = self.animator.pose.clone();
        if let Some(node) = model.skeleton().find("chest") {
            let chest = &mut pose[node];
            chest.rotation = Quat::from_rotation_y(-self.twist) * chest.rotation;
        }
        if let Some(node) = model.skeleton().find("shield") {
            let shield = &mut pose[node];
            shield.translation += LOWERED_SHIELD_OFFSET * self.shield_lowered;
            shield.rotation *= Quat::from_rotation_y(LOWERED_SHIELD_TURN * self.shield_lowered);
            if self.cue.shield == ShieldPose::Absent {
                shield.scale *= HIDDEN_SCALE;
            }
        }
        self.places = model.skeleton().places(&pose, self.place_in_world(model));

        if let Some(height) = model.chest_height {
            self.plain_chest = Some(lift(self.cue.at, self.cue.height + height * self.cue.size));
        }
    }

    fn place_in_world(&self, model: &FigureModel) -> Affine3A {
        let mut turn = self.facing.x.atan2(self.facing.y);
        // A figure with no chest to turn aims with its whole body. One with no clips never aims.
        if model.skeleton().find("chest").is_none() && !model.shape.clips.is_empty() {
            turn -= self.twist;
        }

        let scale = Vec3::splat(self.cue.size * (1.0 - self.shrunk()));
        let feet = lift(self.cue.at, self.cue.height);
        let heading = Quat::from_rotation_y(turn);
        Affine3A::from_scale_rotation_translation(scale, heading, feet) * model.fitting
    }

    /// Runs from 0 to 1 as a fallen enemy shrinks away. The soldier and bosses stay where they
    /// fell.
    pub fn shrunk(&self) -> f32 {
        let stays = self.cue.role == FigureRole::Soldier || self.cue.role.is_boss();
        if stays || self.cue.activity != Activity::Die {
            return 0.0;
        }
        ((self.activity_age - LYING_SECONDS) * SHRINK_SPEED).clamp(0.0, 1.0)
    }

    pub fn is_gone(&self) -> bool {
        self.shrunk() >= 1.0
    }

    /// Returns about where its chest is.
    pub fn chest(&self) -> Vec3 {
        if let Some(chest) = self.plain_chest {
            return chest;
        }
        let mean = self.node_positions().sum::<Vec3>() / self.places.len() as f32;
        // The arms and the weapon pull the mean forward, and the legs pull it down.
        lift(mean.xz().lerp(self.cue.at, 0.5), mean.y * 1.2)
    }

    fn node_positions(&self) -> impl Iterator<Item = Vec3> {
        self.places.iter().map(|place| Vec3::from(place.translation))
    }
}
