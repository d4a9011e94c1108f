//! The enemies' attacks. They take turns, and each gives a warning first.

use super::{
    Act, Attack, Enemy, Event, Grenade, Guard, Impact, Mission, State, Tactic, Who, cover_at, wear,
};
use crate::kit::sim::DT;
use glam::{Vec2, vec2};

/// No more than this many warn or attack at once. A wide attack counts as all of them.
const MOST_ATTACKERS: usize = 2;
/// Where a charge ends, from the place of the cover that it is aimed at.
const STRIKE_FROM: Vec2 = vec2(0.5, -1.7);

impl Mission {
    /// Lets the enemy that has waited longest begin its warning, if there is room for one.
    pub(super) fn take_turns(&self, state: &mut State, events: &mut Vec<Event>) {
        state.lull -= DT;
        let is_busy = |medic: &Enemy| {
            self.tuning.enemy(medic.kind).mends > 0.0
                && state.targets().any(|(_, ally)| ally.kind != medic.kind)
        };
        let ready = state.targets().filter(|(_, enemy)| {
            state.lull <= 0.0
                && enemy.tactic == Tactic::Hide
                && enemy.timer <= 0.0
                && !is_busy(enemy)
        });
        let Some((index, enemy)) = ready.min_by(|a, b| a.1.timer.total_cmp(&b.1.timer)) else {
            return;
        };
        let attacks = &self.tuning.enemy(enemy.kind).phases[enemy.phase];
        let attack = attacks[enemy.turn % attacks.len()];
        let weight = |attack: Attack| if attack.is_wide() { MOST_ATTACKERS } else { 1 };
        let attackers = state.foes().iter().filter(|enemy| enemy.is_attacking());
        if attackers.map(|enemy| weight(enemy.attack)).sum::<usize>() + weight(attack)
            <= MOST_ATTACKERS
        {
            let enemy = &mut state.enemies[state.fight][index];
            (enemy.attack, enemy.turn, enemy.shaken) = (attack, enemy.turn + 1, 0.0);
            (enemy.tactic, enemy.timer) = (Tactic::Warn, self.tuning.attack(attack).warning);
            state.lull = self.lull;
            events.push(Event::Warned(attack));
        }
    }

    pub(super) fn step_attack(&self, state: &mut State, index: usize, events: &mut Vec<Event>) {
        let covers = &self.fight(state).covers;
        let enemy = &mut state.enemies[state.fight][index];
        let tuning = self.tuning.attack(enemy.attack);
        if !(enemy.is_attacking() && enemy.attack.is_fixed()) {
            enemy.mark = state.soldier.cover;
            // The way out of a wide attack is always one roll away.
            let leftward = enemy.mark + 1 == covers.len() || (enemy.turn + enemy.phase) % 4 < 2;
            enemy.spared = enemy.mark.checked_sub(1).filter(|_| leftward).unwrap_or(enemy.mark + 1);
        }
        match enemy.tactic {
            Tactic::Warn if enemy.timer <= 0.0 => {
                (enemy.tactic, enemy.timer) = (Tactic::Attack(tuning.shots), 0.0)
            }
            Tactic::Warn if enemy.attack == Attack::Charge => {
                let goal = covers[enemy.mark] + STRIKE_FROM;
                enemy.at = enemy.at.lerp(goal, DT / enemy.timer.max(DT));
            }
            Tactic::Attack(shots @ 1..) if enemy.timer <= 0.0 => {
                (enemy.tactic, enemy.timer) =
                    (Tactic::Attack(shots - 1), enemy.timer + tuning.interval);
                let enemy = enemy.clone();
                for cover in (0..covers.len()).filter(|&cover| enemy.threatens(cover)) {
                    match enemy.attack.is_thrown() {
                        true => state.grenades.push(self.toss(enemy.at, covers[cover], false)),
                        false => self.strike(state, index, cover, events),
                    }
                }
            }
            _ => {}
        }
    }

    fn strike(&self, state: &mut State, index: usize, cover: usize, events: &mut Vec<Event>) {
        let (attack, soldier) = (state.foes()[index].attack, &state.soldier);
        let (tuning, toward) = (self.tuning.attack(attack), self.fight(state).covers[cover]);
        let strength = &mut state.covers[state.fight][cover];
        let stopped = *strength > 0.0 && matches!(attack, Attack::Burst | Attack::Sweep);
        let there = soldier.cover == cover && !matches!(soldier.act, Act::Roll | Act::Dead);
        let exposed = there && (!stopped || matches!(soldier.act, Act::Aim | Act::Throw));
        let impact = match (exposed, *strength > 0.0) {
            (true, _) if state.rng.chance(tuning.accuracy) => Impact::Body,
            (false, true) => Impact::Guard(Guard::Cover),
            _ => Impact::Miss,
        };
        events.push(Event::Attacked { by: Who::Enemy(state.fight, index), attack, toward, impact });
        match impact {
            Impact::Body => self.hurt_soldier(state, tuning.damage, events),
            Impact::Guard(guard) if wear(strength, tuning.damage) => {
                events.push(Event::Broke(guard, cover_at(toward, true)))
            }
            _ => {}
        }
    }

    /// How many attacks that call for a roll are on their way to a cover.
    pub fn threats(&self, state: &State, cover: usize) -> usize {
        let aimed = state.targets().filter(|(_, enemy)| {
            let coming = matches!(enemy.tactic, Tactic::Warn | Tactic::Attack(2..));
            coming && enemy.attack.is_fixed() && enemy.threatens(cover)
        });
        let place = self.fight(state).covers[cover];
        aimed.count() + state.grenades.iter().filter(|it| !it.friendly && it.to == place).count()
    }

    /// A grenade that is still in the hand.
    pub(super) fn toss(&self, from: Vec2, to: Vec2, friendly: bool) -> Grenade {
        Grenade::new(from, to, self.tuning.throw, friendly)
    }
}
