//! A bot that plays any mission by a few rules of thumb. Like a person, it acts on what it saw a
//! moment ago, one thing at a time, and its hand is not quite steady.

pub mod balance;

use super::level::{Attack, Kind, Weapon};
use super::sim::{Enemy, Input, Mission, State, Tactic};
use crate::kit::sim::{DT, Rng, Run, TICKS_PER_SECOND};
use glam::{Vec2, Vec3Swizzles};

/// It looks, and acts on that look, this many ticks apart: 300 ms.
const REACTION: u32 = 18;
const PATIENCE: u32 = 30 * 60 * TICKS_PER_SECOND;
/// What it will not see before its next look has been acted on, in seconds.
const FORESIGHT: f32 = (2 * REACTION + 2) as f32 * DT;
/// The furthest that a shot through the scope strays, in metres.
const TREMOR: f32 = 0.27;
/// The damage that a grenade must do to be worth throwing, while there are more enemies to come.
const WORTH_A_GRENADE: f32 = 170.0;

/// A way to play badly, for the balance tables.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    NeverDucks,
    NeverRolls,
    AlwaysRolls,
    NeverSwaps,
    NeverThrows,
    ShootsNearest,
}

pub fn idle(run: &mut Run<Mission>) {
    run.play(PATIENCE, |_| None);
}

pub fn soldier(run: &mut Run<Mission>, flaw: Option<Flaw>) {
    let (mut intent, mut hand) = (None, Rng::new(run.stage.setup.seed));
    run.play(PATIENCE, |run| {
        if run.tick() % (REACTION + 1) == 0 {
            let look = Look { mission: run.rules(), state: run.state(), flaw };
            intent = look.decide(hand.direction().xy() * TREMOR);
        }
        intent.take_if(|_| run.tick() % (REACTION + 1) == REACTION)
    });
}

struct Look<'a> {
    mission: &'a Mission,
    state: &'a State,
    flaw: Option<Flaw>,
}

impl Look<'_> {
    fn has(&self, flaw: Flaw) -> bool {
        self.flaw == Some(flaw)
    }

    fn decide(&self, stray: Vec2) -> Option<Input> {
        let (soldier, tuning) = (&self.state.soldier, &self.mission.tuning);
        if let Some(cover) = self.refuge().filter(|_| soldier.winded < REACTION as f32 * DT) {
            return Some(Input::Roll(cover));
        }
        if soldier.medkits > 0 && soldier.health <= 0.42 * tuning.health {
            return Some(Input::Heal);
        }
        let target = self.target();
        let wanted = target.map_or(soldier.weapon, |(_, enemy)| self.weapon_for(enemy));
        let swap = (soldier.is_free() && wanted != soldier.weapon).then_some(Input::Swap);
        if self.must_duck() {
            return soldier.target.map(|_| Input::Duck).or(swap);
        }
        if let Some(scoped) = soldier.scoped() {
            let aim = self.state.foes()[scoped].weak_spot() + stray;
            return soldier.shot.is_none().then(|| Input::fire_at(aim));
        }
        let select = target.map(|(index, _)| index).filter(|&index| soldier.target != Some(index));
        self.grenade().or(swap).or(select.map(Input::Select))
    }

    /// A cover beside his own that is safer than it.
    fn refuge(&self) -> Option<usize> {
        let (state, places) = (self.state, &self.mission.fight(self.state).covers);
        let (here, strengths) = (state.soldier.cover, &state.covers[state.fight]);
        let safety = |cover: usize| {
            strengths[cover].min(1.0) - 2.0 * self.mission.threats(state, cover) as f32
        };
        let beside = (0..places.len()).filter(|cover| cover.abs_diff(here) == 1);
        if self.has(Flaw::AlwaysRolls) {
            return beside.max_by(|&a, &b| strengths[a].total_cmp(&strengths[b]));
        }
        let best = beside.max_by(|&a, &b| {
            safety(a).total_cmp(&safety(b)).then(strengths[a].total_cmp(&strengths[b]))
        })?;
        (safety(best) > safety(here) && !self.has(Flaw::NeverRolls)).then_some(best)
    }

    fn must_duck(&self) -> bool {
        let (state, here) = (self.state, self.state.soldier.cover);
        let about_to_hit = |(_, enemy): (usize, &Enemy)| {
            let interval = self.mission.tuning.attack(enemy.attack).interval;
            let soon = match enemy.tactic {
                Tactic::Warn => enemy.timer < FORESIGHT,
                // It can be rising again as the last of them arrive.
                Tactic::Attack(shots) => shots as f32 * interval > FORESIGHT / 2.0,
                _ => false,
            };
            soon && enemy.mark == here && matches!(enemy.attack, Attack::Burst | Attack::Sweep)
        };
        !self.has(Flaw::NeverDucks)
            && state.covers[state.fight][here] > 0.0
            && state.targets().any(about_to_hit)
    }

    /// Whoever is the most trouble for the time that it would take to kill.
    fn target(&self) -> Option<(usize, &Enemy)> {
        let soldier = &self.state.soldier;
        let cost = |&(index, enemy): &(usize, &Enemy)| {
            let trouble = match enemy.kind {
                Kind::Medic => 8.0,
                Kind::Rusher | Kind::Sniper => 2.0,
                _ => 1.0,
            };
            let loyalty = if soldier.target == Some(index) { 0.6 } else { 1.0 };
            match self.has(Flaw::ShootsNearest) {
                true => enemy.at.distance(soldier.at),
                false => self.seconds_to_kill(self.weapon_for(enemy), enemy) * loyalty / trouble,
            }
        };
        self.state.targets().min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    /// The heavy weapon, where it is much the quicker. Once drawn, it is kept unless it is slower.
    fn weapon_for(&self, enemy: &Enemy) -> Weapon {
        let (soldier, heavy) = (&self.state.soldier, self.mission.level.weapon);
        let margin = if soldier.weapon == heavy { 0.8 } else { 1.3 };
        let quicker = self.seconds_to_kill(heavy, enemy) * margin
            < self.seconds_to_kill(Weapon::Pistol, enemy);
        let allowed = soldier.heavy_rounds() > 0 && !self.has(Flaw::NeverSwaps);
        if quicker && allowed { heavy } else { Weapon::Pistol }
    }

    fn seconds_to_kill(&self, weapon: Weapon, enemy: &Enemy) -> f32 {
        let (tuning, from) = (self.mission.tuning.weapon(weapon), self.state.soldier.at);
        let [outside, inside] = self.mission.force(weapon, from, enemy);
        let guard = enemy.guard_against(from).map_or(0.0, |_| enemy.strength);
        let work = match weapon {
            Weapon::SniperRifle => enemy.health / self.mission.tuning.weak_damage,
            _ => enemy.health / inside + guard / (outside * tuning.breach),
        };
        (work / (tuning.damage * tuning.accuracy)).ceil() * tuning.interval
    }

    fn grenade(&self) -> Option<Input> {
        let (mission, state, soldier) = (self.mission, self.state, &self.state.soldier);
        let able = soldier.is_free() && soldier.grenades > 0 && !self.has(Flaw::NeverThrows);
        (able && !state.grenades.iter().any(|grenade| grenade.friendly)).then_some(())?;
        let posted = state.targets().map(|it| it.1).filter(|enemy| {
            enemy.tactic != Tactic::Run && !(enemy.attack == Attack::Charge && enemy.is_attacking())
        });
        let worth = |centre: Vec2| {
            let harm = |enemy: &Enemy| {
                Some(mission.blast(true, centre, enemy.at)?.min(enemy.health) + enemy.strength)
            };
            posted.clone().filter_map(harm).sum::<f32>()
        };
        let between = posted.clone().flat_map(|a| posted.clone().map(|b| a.at.lerp(b.at, 0.5)));
        let centres = between.map(|centre| mission.within_throw(state, centre));
        let best = centres.max_by(|&a, &b| worth(a).total_cmp(&worth(b)))?;
        let to_come = state.foes().iter().filter(|enemy| enemy.tactic == Tactic::Wait).count();
        let least = WORTH_A_GRENADE * if to_come < soldier.grenades as usize { 0.4 } else { 1.0 };
        (worth(best) >= least).then(|| Input::throw_at(best))
    }
}
