//! Teaching by doing. When a move is first called for, time slows and the HUD says how to make it.

use super::{DUCK, HEAL, LEFT, SELECT, SWAP, THROW};
use crate::games::outpost::level::{Attack, Lesson, Weapon};
use crate::games::outpost::sim::{Enemy, Input, Mission, State, Tactic};
use crate::kit::input::Action;

/// A lesson that has been up for this many seconds in all is given up.
const PATIENCE: f32 = 12.0;

#[derive(Default)]
pub struct Lessons {
    pub current: Option<Lesson>,
    /// For each [`Lesson`], how long it has been up.
    shown: [f32; 6],
}

impl Lessons {
    pub(super) fn note(&mut self, input: Input) {
        let lesson = match input {
            Input::Select(_) | Input::Fire(_) => Lesson::Select,
            Input::Duck => Lesson::Duck,
            Input::Roll(_) => Lesson::Roll,
            Input::Swap => Lesson::Swap,
            Input::Throw(_) => Lesson::Throw,
            Input::Heal => Lesson::Heal,
        };
        // A duck or a roll that was made for no reason has taught nothing.
        if self.current == Some(lesson) || !matches!(lesson, Lesson::Duck | Lesson::Roll) {
            self.shown[lesson as usize] = PATIENCE;
        }
    }

    pub(super) fn update(&mut self, mission: &Mission, state: &State, seconds: f32) {
        self.current = mission.level.teaches.iter().copied().find(|&lesson| {
            self.shown[lesson as usize] < PATIENCE && is_called_for(lesson, mission, state)
        });
        self.current.into_iter().for_each(|lesson| self.shown[lesson as usize] += seconds);
    }

    /// For the mouse, for touch and for buttons, and the action that stands for `{}`.
    pub fn words(lesson: Lesson) -> ([&'static str; 3], &'static Action) {
        match lesson {
            Lesson::Select => (
                [
                    "Click an enemy to open fire",
                    "Tap an enemy to open fire",
                    "Press {} to open fire",
                ],
                &SELECT,
            ),
            Lesson::Duck => (
                [
                    "It is about to fire. Click your own cover to duck",
                    "It is about to fire. Tap your own cover to duck",
                    "It is about to fire. Press {} to duck",
                ],
                &DUCK,
            ),
            Lesson::Roll => (
                [
                    "Click another cover to roll clear",
                    "Tap another cover, or swipe, to roll clear",
                    "Press {} or {right} to roll clear",
                ],
                &LEFT,
            ),
            Lesson::Swap => (
                [
                    "The pistol is too weak. Click its button to swap",
                    "The pistol is too weak. Tap its button to swap",
                    "The pistol is too weak. Press {} to swap",
                ],
                &SWAP,
            ),
            Lesson::Throw => (
                [
                    "Drag from the grenade's button to the enemy, and let go",
                    "Drag from the grenade's button to the enemy, and let go",
                    "Press {} to throw a grenade at your target",
                ],
                &THROW,
            ),
            Lesson::Heal => (
                [
                    "You are badly hurt. Click the medkit",
                    "You are badly hurt. Tap the medkit",
                    "You are badly hurt. Press {} for a medkit",
                ],
                &HEAL,
            ),
        }
    }
}

fn is_called_for(lesson: Lesson, mission: &Mission, state: &State) -> bool {
    let soldier = &state.soldier;
    let any = |test: &dyn Fn(&Enemy) -> bool| state.targets().any(|(_, enemy)| test(enemy));
    let warns = |enemy: &Enemy| enemy.tactic == Tactic::Warn && enemy.threatens(soldier.cover);
    match lesson {
        Lesson::Select => any(&|_| true),
        Lesson::Duck => {
            let burst = |enemy: &Enemy| warns(enemy) && enemy.attack == Attack::Burst;
            soldier.target.is_some() && any(&burst)
        }
        Lesson::Roll => {
            let ringed = state.grenades.iter().any(|it| !it.friendly && it.to == soldier.at);
            ringed || any(&|enemy| warns(enemy) && enemy.attack.is_fixed())
        }
        Lesson::Swap => {
            let armoured =
                |index: usize| mission.tuning.enemy(state.foes()[index].kind).armour > 0.0;
            let needed =
                mission.level.weapon != Weapon::MachineGun || soldier.target.is_some_and(armoured);
            soldier.weapon == Weapon::Pistol && soldier.can_swap() && needed
        }
        Lesson::Throw => soldier.grenades > 0 && any(&Enemy::is_crouching),
        Lesson::Heal => soldier.medkits > 0 && soldier.health < 0.45 * mission.tuning.health,
    }
}
