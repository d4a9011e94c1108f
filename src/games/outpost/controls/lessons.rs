//! Teaching by doing. When a move is first called for, time slows and the HUD says how to make it.

use super::actions::{DUCK, HEAL, LEFT, SELECT, SWAP, THROW};
use crate::games::outpost::level::{Attack, Lesson, Weapon};
use crate::games::outpost::sim::{Enemy, Input, Mission, State, Tactic};
use crate::kit::input::Action;
use std::collections::{BTreeMap, BTreeSet};

/// A lesson that has been up for this many seconds in all is given up.
const PATIENCE: f32 = 12.0;
/// A medkit is called for when the soldier has less than this share of his health.
const BADLY_HURT: f32 = 0.45;

#[derive(Default)]
pub struct Lessons {
    /// The HUD is showing this lesson.
    pub current: Option<Lesson>,
    seconds_shown: BTreeMap<Lesson, f32>,
    /// These have been learnt or given up, and are not shown again.
    finished: BTreeSet<Lesson>,
}

impl Lessons {
    /// Called with each order that the soldier has obeyed, which may finish its lesson.
    pub(super) fn learn_from(&mut self, order: Input) {
        let lesson = match order {
            Input::Select(_) | Input::Fire(_) => Lesson::Select,
            Input::Duck => Lesson::Duck,
            Input::Roll(_) => Lesson::Roll,
            Input::Swap => Lesson::Swap,
            Input::Throw(_) => Lesson::Throw,
            Input::Heal => Lesson::Heal,
            Input::Lamp(_) => Lesson::Lamp,
        };

        // A duck or a roll that was made for no reason has taught nothing.
        let needs_reason = matches!(lesson, Lesson::Duck | Lesson::Roll);
        if needs_reason && self.current == Some(Lesson::Shade) {
            self.finished.insert(Lesson::Shade);
        }
        if !needs_reason || self.current == Some(lesson) {
            self.finished.insert(lesson);
        }
    }

    /// Shows the first of the mission's unfinished lessons that is called for just now.
    pub(super) fn update(&mut self, mission: &Mission, state: &State, seconds: f32) {
        self.current = mission.level.teaches.iter().copied().find(|&lesson| {
            !self.finished.contains(&lesson) && is_called_for(lesson, mission, state)
        });
        let Some(lesson) = self.current else { return };

        let seconds_shown = self.seconds_shown.entry(lesson).or_default();
        *seconds_shown += seconds;
        if *seconds_shown >= PATIENCE {
            self.finished.insert(lesson);
        }
    }
}

/// An instruction says how to make a lesson's move, in words for each kind of device.
pub struct Instruction {
    pub mouse: &'static str,
    pub touch: &'static str,
    /// These words are for keys or a gamepad. The HUD puts the action's key in place of `{}`, and
    /// the key that rolls right in place of `{right}`.
    pub buttons: &'static str,
    pub action: &'static Action,
}

impl Instruction {
    pub fn of(lesson: Lesson) -> Self {
        match lesson {
            Lesson::Select => Self {
                mouse: "Click an enemy to open fire",
                touch: "Tap an enemy to open fire",
                buttons: "Press {} to open fire",
                action: &SELECT,
            },
            Lesson::Duck => Self {
                mouse: "It is about to fire. Click your own cover to duck",
                touch: "It is about to fire. Tap your own cover to duck",
                buttons: "It is about to fire. Press {} to duck",
                action: &DUCK,
            },
            Lesson::Roll => Self {
                mouse: "Click another cover to roll clear",
                touch: "Tap another cover, or swipe, to roll clear",
                buttons: "Press {} or {right} to roll clear",
                action: &LEFT,
            },
            Lesson::Swap => Self {
                mouse: "The pistol is too weak. Click its button to swap",
                touch: "The pistol is too weak. Tap its button to swap",
                buttons: "The pistol is too weak. Press {} to swap",
                action: &SWAP,
            },
            Lesson::Throw => Self {
                mouse: "Drag from the grenade's button to the enemy, and let go",
                touch: "Drag from the grenade's button to the enemy, and let go",
                buttons: "Press {} to throw a grenade at your target",
                action: &THROW,
            },
            Lesson::Shade => Self {
                mouse: "The light burns. Click your cover to duck, or another to roll clear",
                touch: "The light burns. Tap your cover to duck, or another to roll clear",
                buttons: "The light burns. Duck, or press {} or {right} to roll clear",
                action: &LEFT,
            },
            Lesson::Lamp => Self {
                mouse: "Click the lamp. Shot down, it lights the enemy for double damage",
                touch: "Tap the lamp. Shot down, it lights the enemy for double damage",
                buttons: "Press {} until you aim at the lamp. Shot down, it lights the enemy",
                action: &SELECT,
            },
            Lesson::Heal => Self {
                mouse: "You are badly hurt. Click the medkit",
                touch: "You are badly hurt. Tap the medkit",
                buttons: "You are badly hurt. Press {} for a medkit",
                action: &HEAL,
            },
        }
    }
}

fn is_called_for(lesson: Lesson, mission: &Mission, state: &State) -> bool {
    let soldier = &state.soldier;
    let mut enemies = state.targets().map(|(_, enemy)| enemy);
    let is_warning_him =
        |enemy: &Enemy| enemy.tactic == Tactic::Warn && enemy.threatens(soldier.cover);

    match lesson {
        Lesson::Select => enemies.next().is_some(),
        Lesson::Duck => {
            let is_burst_coming =
                enemies.any(|enemy| is_warning_him(enemy) && enemy.attack == Attack::Burst);
            soldier.target.is_some() && is_burst_coming
        }
        Lesson::Roll => {
            let is_cover_aimed_at =
                enemies.any(|enemy| is_warning_him(enemy) && enemy.attack.is_fixed());
            is_cover_aimed_at || is_grenade_coming(state)
        }
        Lesson::Swap => {
            let holds_pistol = soldier.weapon == Weapon::Pistol;
            holds_pistol && soldier.can_swap() && needs_heavy_weapon(mission, state)
        }
        Lesson::Shade => soldier.has_target() && mission.is_searched(state, soldier.cover),
        Lesson::Lamp => {
            let can_shoot = (0..state.lamps.len()).any(|lamp| mission.can_shoot_lamp(state, lamp));
            can_shoot && enemies.count() >= 2
        }
        Lesson::Throw => soldier.grenades > 0 && enemies.any(Enemy::is_crouching),
        Lesson::Heal => soldier.medkits > 0 && soldier.health < BADLY_HURT * mission.tuning.health,
    }
}

fn is_grenade_coming(state: &State) -> bool {
    state.grenades.iter().any(|grenade| !grenade.friendly && grenade.to == state.soldier.at)
}

/// The machine gun is taught once the target has armour. Any other heavy weapon is taught at once.
fn needs_heavy_weapon(mission: &Mission, state: &State) -> bool {
    if mission.level.weapon != Weapon::MachineGun {
        return true;
    }
    let Some(target) = state.soldier.target else { return false };
    let kind = state.foes()[target].kind;
    mission.tuning.enemy(kind).armour > 0.0
}
