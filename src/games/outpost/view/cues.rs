//! Reads from the sim where each figure should be, and what it should be doing. As in a theatre,
//! that is called its cue. `figure.rs` acts a cue out.

use super::ledges;
use super::looks::look;
use super::models::FigureRole;
use crate::games::outpost::level::{Attack, Guard, Tuning, Weapon};
use crate::games::outpost::sim::{Act, DROP_SECONDS, Enemy, Mission, State, Tactic, Who};
use crate::kit::game::Moment;
use crate::kit::sim::DT;
use glam::{Vec2, Vec3Swizzles};

/// An enemy that drops from the sky starts this many metres up.
const DROP_HEIGHT: f32 = 9.0;
/// The blow at the end of a charge is shown as a throw that takes this long.
const BLOW_SECONDS: f32 = 0.4;

#[derive(Clone, Copy)]
pub struct Cue {
    pub who: Who,
    pub role: FigureRole,
    /// This is a multiple of the soldier's size.
    pub size: f32,
    pub weapon: Weapon,
    pub at: Vec2,
    /// Its feet are this many metres above the ground.
    pub height: f32,
    pub is_on_ledge: bool,
    /// Unless it is on the move, its feet face this place.
    pub front: Vec2,
    /// Unless it is on the move, it aims at this place.
    pub toward: Vec2,
    pub activity: Activity,
    /// If the rules time the activity, its clip is stretched to last this many seconds.
    pub duration: Option<f32>,
    pub shield: ShieldPose,
}

/// Each of these is a state of the animation's machine, in `assets/outpost/machine.json`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Idle,
    Aim,
    Reload,
    Swap,
    Throw,
    Reel,
    Roll,
    Run,
    Die,
}

impl Activity {
    pub fn state_name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Aim => "aim",
            Self::Reload => "reload",
            Self::Swap => "swap",
            Self::Throw => "throw",
            Self::Reel => "reel",
            Self::Roll => "roll",
            Self::Run => "run",
            Self::Die => "die",
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum ShieldPose {
    /// The figure never had a shield, or its shield is broken.
    Absent,
    Raised,
    Lowered,
}

impl Cue {
    /// Returns a cue for the soldier to stand and aim straight ahead.
    pub fn soldier(weapon: Weapon, at: Vec2, front: Vec2) -> Self {
        Self {
            who: Who::Soldier,
            role: FigureRole::Soldier,
            size: 1.0,
            weapon,
            at,
            height: 0.0,
            is_on_ledge: false,
            front,
            toward: front,
            activity: Activity::Aim,
            duration: None,
            shield: ShieldPose::Absent,
        }
    }
}

/// Returns cues for the soldier, and for the enemies of this fight and of the one before it, who
/// may still be in sight.
pub fn all(moment: &Moment<Mission>) -> Vec<Cue> {
    let mut cues = vec![soldier_cue(moment)];
    for fight in moment.now.fight.saturating_sub(1)..=moment.now.fight {
        for (index, enemy) in moment.now.enemies[fight].iter().enumerate() {
            if enemy.tactic != Tactic::Wait && !ledges::has_sunk(moment, fight, enemy) {
                cues.push(enemy_cue(moment, fight, index));
            }
        }
    }
    cues
}

fn soldier_cue(moment: &Moment<Mission>) -> Cue {
    let soldier = &moment.now.soldier;
    let at = moment.before.soldier.at.lerp(soldier.at, moment.blend);
    let ahead = at + moment.rules.fight(moment.now).forward();
    let toward = soldiers_aim(moment.rules, moment.now).unwrap_or(ahead);
    let (activity, duration) = soldiers_activity(moment.rules, moment.now);
    Cue { toward, activity, duration, ..Cue::soldier(soldier.weapon, at, ahead) }
}

/// Returns the place that he is throwing a grenade to, or else the place of his target.
fn soldiers_aim(mission: &Mission, state: &State) -> Option<Vec2> {
    if state.soldier.act == Act::Throw
        && let Some(grenade) = state.grenades.iter().rfind(|grenade| grenade.friendly)
    {
        return Some(grenade.to);
    }
    if let Some(lamp) = state.soldier.lamp_target {
        return Some(mission.beam(state, lamp).lamp.xz());
    }
    let target = state.soldier.target?;
    Some(state.foes()[target].at)
}

/// Returns what he is doing, and for how many seconds, if the rules time it.
fn soldiers_activity(mission: &Mission, state: &State) -> (Activity, Option<f32>) {
    if mission.is_out_of_time(state) {
        return (Activity::Die, None);
    }
    let soldier = &state.soldier;
    match soldier.act {
        Act::Duck => (Activity::Idle, None),
        Act::Aim => (Activity::Aim, None),
        Act::Reload => (Activity::Reload, Some(soldier.timer)),
        Act::Swap => (Activity::Swap, Some(soldier.timer)),
        Act::Throw => (Activity::Throw, Some(soldier.timer)),
        Act::Roll => (Activity::Roll, Some(soldier.timer)),
        Act::Run => (Activity::Run, None),
        Act::Dead => (Activity::Die, None),
    }
}

fn enemy_cue(moment: &Moment<Mission>, fight: usize, index: usize) -> Cue {
    let enemy = &moment.now.enemies[fight][index];
    let plan = &moment.rules.level.fights[fight];
    let (activity, duration) = enemys_activity(enemy, &moment.rules.tuning);
    Cue {
        who: Who::Enemy { fight, index },
        role: FigureRole::Enemy(enemy.kind),
        size: enemy.kind.size(),
        weapon: look(enemy.kind).weapon,
        at: moment.before.enemies[fight][index].at.lerp(enemy.at, moment.blend),
        height: enemy.height() + height_of_drop(enemy, moment.blend),
        is_on_ledge: enemy.height() > 0.0,
        front: plan.middle_cover(),
        toward: plan.covers[enemy.aimed_cover],
        activity,
        duration,
        shield: shield_pose(enemy),
    }
}

/// Returns what it is doing, and for how many seconds, if the rules time it.
fn enemys_activity(enemy: &Enemy, tuning: &Tuning) -> (Activity, Option<f32>) {
    let is_charging = enemy.attack == Attack::Charge;
    // After an attack the timer counts down from the interval, and a throw fills the start of that.
    let throw_ends_at = tuning.attack(enemy.attack).interval - tuning.throw;
    let is_throwing = enemy.attack.is_thrown() && enemy.timer > throw_ends_at;

    match enemy.tactic {
        Tactic::Wait | Tactic::Drop => (Activity::Idle, None),
        Tactic::Run => (Activity::Run, None),
        Tactic::Hide if enemy.is_crouching() => (Activity::Idle, None),
        Tactic::Warn if is_charging => (Activity::Run, None),
        Tactic::Attack(_) if is_charging => (Activity::Throw, Some(BLOW_SECONDS)),
        Tactic::Attack(0) if is_throwing => (Activity::Throw, Some(tuning.throw)),
        Tactic::Hide | Tactic::Warn | Tactic::Attack(_) => (Activity::Aim, None),
        Tactic::Stagger => (Activity::Reel, Some(tuning.stagger)),
        Tactic::Dead => (Activity::Die, None),
    }
}

fn height_of_drop(enemy: &Enemy, blend: f32) -> f32 {
    if enemy.tactic != Tactic::Drop {
        return 0.0;
    }
    // The frame falls somewhere in the tick that has just been played.
    let seconds_to_land = enemy.timer + (1.0 - blend) * DT;
    DROP_HEIGHT * (seconds_to_land / DROP_SECONDS).min(1.0)
}

fn shield_pose(enemy: &Enemy) -> ShieldPose {
    if enemy.is_shield_up() {
        ShieldPose::Raised
    } else if enemy.has(Guard::Shield) {
        ShieldPose::Lowered
    } else {
        ShieldPose::Absent
    }
}
