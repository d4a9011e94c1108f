//! The enemies' attacks. They take turns, and each gives a warning first.

use super::{Act, Enemy, Event, Grenade, Impact, Mission, State, Tactic, wear};
use crate::games::outpost::level::{Attack, Guard};
use crate::kit::sim::DT;
use glam::{Vec2, vec2};

/// No more than this many enemies warn or attack at once, so that there is always a way out.
const MOST_ATTACKERS: usize = 2;
/// A charge ends at this local offset from the soldier's place at the cover that it is aimed at.
const CHARGE_END: Vec2 = vec2(0.5, -1.7);

impl Mission {
    /// Lets the enemy that has waited longest begin its warning, if there is room for one more.
    pub(super) fn take_turns(&self, state: &mut State, events: &mut Vec<Event>) {
        state.lull -= DT;
        if state.lull > 0.0 {
            return;
        }
        let longest_waiting = state
            .targets()
            .filter(|(_, enemy)| self.is_ready_to_attack(state, enemy))
            .min_by(|(_, a), (_, b)| a.timer.total_cmp(&b.timer));
        let Some((index, enemy)) = longest_waiting else { return };

        let attack = self.next_attack(enemy);
        let attackers = state.foes().iter().filter(|enemy| enemy.is_attacking());
        let turns_in_use: usize = attackers.map(|enemy| turns_taken_by(enemy.attack)).sum();
        if turns_in_use + turns_taken_by(attack) > MOST_ATTACKERS {
            return;
        }

        let enemy = state.foe_mut(index);
        enemy.attack = attack;
        enemy.turn += 1;
        enemy.shaken = 0.0;
        enemy.begin(Tactic::Warn, self.tuning.attack(attack).warning);
        state.lull = self.lull;
        events.push(Event::Warned(attack));
    }

    fn is_ready_to_attack(&self, state: &State, enemy: &Enemy) -> bool {
        let has_rested = enemy.tactic == Tactic::Hide && enemy.timer <= 0.0;
        let mends = self.tuning.enemy(enemy.kind).mends > 0.0;
        let has_allies_to_tend = mends && state.targets().any(|(_, ally)| ally.kind != enemy.kind);
        has_rested && !has_allies_to_tend
    }

    fn next_attack(&self, enemy: &Enemy) -> Attack {
        let attacks = &self.tuning.enemy(enemy.kind).phases[enemy.phase];
        attacks[enemy.turn % attacks.len()]
    }

    /// Keeps an enemy's aim on the soldier, and carries on any warning or attack that it has begun.
    pub(super) fn step_attack(&self, state: &mut State, index: usize, events: &mut Vec<Event>) {
        let fight = self.fight(state);
        let covers = &fight.covers;
        let enemy = &mut state.enemies[state.fight][index];
        let tuning = self.tuning.attack(enemy.attack);
        let has_fixed_its_aim = enemy.is_attacking() && enemy.attack.is_fixed();
        if !has_fixed_its_aim {
            enemy.aimed_cover = state.soldier.cover;
            enemy.spared_cover = cover_to_spare(enemy, covers.len());
        }

        match enemy.tactic {
            Tactic::Warn if enemy.timer <= 0.0 => enemy.begin(Tactic::Attack(tuning.shots), 0.0),
            Tactic::Warn if enemy.attack == Attack::Charge => {
                let goal = covers[enemy.aimed_cover] + fight.facing().to_world(CHARGE_END);
                enemy.at = enemy.at.lerp(goal, DT / enemy.timer.max(DT));
            }
            Tactic::Attack(shots) if shots > 0 && enemy.timer <= 0.0 => {
                enemy.tactic = Tactic::Attack(shots - 1);
                enemy.timer += tuning.interval;
                self.attack_covers(state, index, events);
            }
            _ => {}
        }
    }

    /// Makes one shot, blow or throw at each cover that an enemy threatens.
    fn attack_covers(&self, state: &mut State, index: usize, events: &mut Vec<Event>) {
        for (cover, &place) in self.fight(state).covers.iter().enumerate() {
            let enemy = &state.foes()[index];
            if !enemy.threatens(cover) {
                continue;
            }
            if enemy.attack.is_thrown() {
                let grenade = Grenade::from_enemy(enemy.at, place, &self.tuning);
                state.grenades.push(grenade);
            } else {
                self.strike(state, index, cover, events);
            }
        }
    }

    fn strike(&self, state: &mut State, index: usize, cover: usize, events: &mut Vec<Event>) {
        let attack = state.foes()[index].attack;
        let damage = self.tuning.attack(attack).damage;
        let toward = self.fight(state).covers[cover];
        let impact = self.impact_of(state, attack, cover);
        events.push(Event::Attacked { by: state.who(index), attack, toward, impact });

        match impact {
            Impact::Body => self.hurt_soldier(&mut state.soldier, damage, events),
            Impact::Guard(guard) => {
                let broke = wear(&mut state.covers[state.fight][cover], damage);
                if broke {
                    events.push(Event::Broke(guard, self.fight(state).soldier_cover_at(toward)));
                }
            }
            Impact::Miss => {}
        }
    }

    /// Decides what one shot or blow at a cover meets.
    fn impact_of(&self, state: &mut State, attack: Attack, cover: usize) -> Impact {
        let soldier = &state.soldier;
        let cover_stands = state.cover_strength(cover) > 0.0;
        let is_there = soldier.cover == cover && !soldier.is_evading() && soldier.act != Act::Dead;
        let is_sheltered = cover_stands && attack.is_stopped_by_cover() && !soldier.is_standing();

        if is_there && !is_sheltered {
            let hits = state.rng.chance(self.tuning.attack(attack).accuracy);
            if hits { Impact::Body } else { Impact::Miss }
        } else if cover_stands {
            Impact::Guard(Guard::Cover)
        } else {
            Impact::Miss
        }
    }

    /// Whether a laser, a ring or a searchlight marks a cover, so that a roll from it is earned.
    pub fn is_marked(&self, state: &State, cover: usize) -> bool {
        self.threats(state, cover) > 0 || self.is_searched(state, cover)
    }

    /// Counts the attacks on their way to a cover that the soldier should roll away from.
    pub fn threats(&self, state: &State, cover: usize) -> usize {
        let aimed = state.targets().filter(|(_, enemy)| {
            let is_coming = matches!(enemy.tactic, Tactic::Warn | Tactic::Attack(2..));
            is_coming && enemy.attack.is_fixed() && enemy.threatens(cover)
        });
        let place = self.fight(state).covers[cover];
        let thrown = state.grenades.iter().filter(|grenade| grenade.threatens(place));
        aimed.count() + thrown.count()
    }
}

/// A wide attack takes every turn, since any other could fall on the one cover that it spares.
fn turns_taken_by(attack: Attack) -> usize {
    if attack.is_wide() { MOST_ATTACKERS } else { 1 }
}

/// A wide attack spares a cover next to the one that it aims at, so the way out is one roll away.
/// That is to the left for two turns, and then to the right for two.
fn cover_to_spare(enemy: &Enemy, cover_count: usize) -> usize {
    let is_leftmost = enemy.aimed_cover == 0;
    let is_rightmost = enemy.aimed_cover + 1 == cover_count;
    let is_turn_of_left = (enemy.turn + enemy.phase) % 4 < 2;
    if !is_leftmost && (is_rightmost || is_turn_of_left) {
        enemy.aimed_cover - 1
    } else {
        enemy.aimed_cover + 1
    }
}
