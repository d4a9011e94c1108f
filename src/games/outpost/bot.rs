//! A soldier's bot that plays any mission by a few rules of thumb. Like a person, it acts on what
//! it saw a moment ago.

use super::level::Kind;
use super::sim::{Act, Enemy, Input, Mission, State, Tactic, Weapon};
use crate::kit::sim::{Run, TICKS_PER_SECOND};

/// It looks, and acts on that look, this many ticks apart: 300 ms.
const REACTION: u32 = 18;
const PATIENCE: u32 = 30 * 60 * TICKS_PER_SECOND;

pub fn idle(run: &mut Run<Mission>) {
    run.play(PATIENCE, |_| None);
}

pub fn soldier(run: &mut Run<Mission>) {
    let mut intent = None;
    run.play(PATIENCE, |run| {
        if run.tick() % (REACTION + 1) == 0 {
            intent = decide(run.rules(), run.state());
        }
        intent.take_if(|_| run.tick() % (REACTION + 1) == REACTION)
    });
}

fn decide(mission: &Mission, state: &State) -> Option<Input> {
    let (soldier, places, covers) =
        (&state.soldier, &mission.fights[state.fight].covers, &state.covers[state.fight]);
    let foes = || state.foes().iter().enumerate().filter(|(_, enemy)| enemy.is_present());
    let threatened = |cover: usize| {
        let lasered = |enemy: &Enemy| {
            enemy.kind == Kind::Heavy && enemy.is_attacking() && enemy.mark == cover
        };
        foes().any(|(_, enemy)| lasered(enemy))
            || state.grenades.iter().any(|grenade| !grenade.friendly && grenade.to == places[cover])
    };
    let safety = |cover: usize| covers[cover].min(1.0) - 2.0 * f32::from(threatened(cover));
    let beside = (0..places.len()).filter(|cover| cover.abs_diff(soldier.cover) == 1);
    let refuge = beside
        .max_by(|&a, &b| safety(a).total_cmp(&safety(b)).then(covers[a].total_cmp(&covers[b])));
    if let Some(cover) =
        refuge.filter(|&cover| safety(cover) > safety(soldier.cover) && soldier.winded < 0.25)
    {
        return Some(Input::Roll(cover));
    }
    if soldier.medkits > 0 && soldier.health <= mission.tuning.health - mission.tuning.medkit {
        return Some(Input::Heal);
    }

    let about_to_hit = |enemy: &Enemy| match enemy.tactic {
        _ if enemy.kind == Kind::Grenadier || enemy.mark != soldier.cover => false,
        Tactic::Warn => enemy.timer < 0.55,
        Tactic::Attack(shots) => shots > 1,
        _ => false,
    };
    if covers[soldier.cover] > 0.0 && foes().any(|(_, enemy)| about_to_hit(enemy)) {
        return soldier.target.map(|_| Input::Duck);
    }

    let effort = |enemy: &Enemy| {
        enemy.health + if enemy.is_covered_from(soldier.at) { enemy.cover } else { 0.0 }
    };
    let posted = foes().filter(|(_, enemy)| enemy.tactic != Tactic::Run);
    let (index, target) = posted.min_by(|a, b| effort(a.1).total_cmp(&effort(b.1)))?;
    let free = matches!(soldier.act, Act::Duck | Act::Aim | Act::Reload);
    let wanted = if target.kind == Kind::Heavy || foes().count() > 2 {
        Weapon::MachineGun
    } else {
        Weapon::Pistol
    };
    let fights_left = (mission.fights.len() - state.fight - 1) as u32;
    if free && soldier.weapon != wanted && soldier.can_swap() {
        Some(Input::Swap)
    } else if free
        && soldier.grenades > fights_left
        && foes().count() > 1
        && state.grenades.is_empty()
    {
        let toughest = foes()
            .filter(|(_, enemy)| enemy.tactic != Tactic::Run)
            .max_by(|a, b| effort(a.1).total_cmp(&effort(b.1)));
        toughest.map(|(_, enemy)| Input::throw_at(enemy.at))
    } else {
        (soldier.target != Some(index)).then_some(Input::Select(index))
    }
}
