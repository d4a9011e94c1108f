//! What the sim wants of each figure just now: where it is, and which state it is in for how long.

use super::models::{Role, weapon_of};
use crate::games::outpost::level::{Attack, Guard, Weapon};
use crate::games::outpost::sim::{Act, DROP_SECONDS, Enemy, Mission, Tactic, Who};
use crate::kit::game::Moment;
use crate::kit::sim::DT;
use glam::Vec2;

const DROP_HEIGHT: f32 = 9.0;

#[derive(Clone, Copy)]
pub struct Cue {
    pub who: Who,
    pub role: Role,
    pub size: f32,
    pub weapon: Weapon,
    pub at: Vec2,
    /// Above the ground, as it drops in.
    pub height: f32,
    /// What its feet face, and what it aims at, unless it is on the move.
    pub front: Vec2,
    pub toward: Vec2,
    pub state: &'static str,
    pub seconds: Option<f32>,
    /// Whether its shield is up, if it has one.
    pub shield: Option<bool>,
}

impl Cue {
    /// The soldier, standing by.
    pub fn soldier(weapon: Weapon, at: Vec2, front: Vec2) -> Self {
        Self {
            who: Who::Soldier,
            role: None,
            size: 1.0,
            weapon,
            at,
            height: 0.0,
            front,
            toward: front,
            state: "aim",
            seconds: None,
            shield: None,
        }
    }
}

pub fn all(moment: &Moment<Mission>) -> Vec<Cue> {
    let mut cues = vec![soldier(moment)];
    for fight in moment.now.fight.saturating_sub(1)..=moment.now.fight {
        let enemies = moment.now.enemies[fight].iter().enumerate();
        cues.extend(enemies.filter_map(|(index, it)| enemy(moment, [fight, index], it)));
    }
    cues
}

fn soldier(moment: &Moment<Mission>) -> Cue {
    let (now, soldier) = (moment.now, &moment.now.soldier);
    let (state, seconds) = match soldier.act {
        _ if moment.rules.time_left(now) == Some(0.0) => ("die", None),
        Act::Duck => ("idle", None),
        Act::Aim => ("aim", None),
        Act::Reload => ("reload", Some(soldier.timer)),
        Act::Swap => ("swap", Some(soldier.timer)),
        Act::Throw => ("throw", Some(soldier.timer)),
        Act::Roll => ("roll", Some(soldier.timer)),
        Act::Run => ("run", None),
        Act::Dead => ("die", None),
    };
    let at = moment.before.soldier.at.lerp(soldier.at, moment.blend);
    let thrown = now.grenades.iter().rfind(|it| it.friendly && soldier.act == Act::Throw);
    let target = soldier.target.map(|index| now.foes()[index].at);
    let cue = Cue::soldier(soldier.weapon, at, at - Vec2::Y);
    let toward = thrown.map(|grenade| grenade.to).or(target).unwrap_or(cue.front);
    Cue { toward, state, seconds, ..cue }
}

fn enemy(moment: &Moment<Mission>, [fight, index]: [usize; 2], enemy: &Enemy) -> Option<Cue> {
    let (tuning, plan) = (&moment.rules.tuning, &moment.rules.level.fights[fight]);
    let throwing = enemy.timer > tuning.attack(enemy.attack).interval - tuning.throw;
    let (state, seconds) = match enemy.tactic {
        Tactic::Wait => return None,
        Tactic::Drop => ("idle", None),
        Tactic::Run => ("run", None),
        Tactic::Warn if enemy.attack == Attack::Charge => ("run", None),
        Tactic::Attack(_) if enemy.attack == Attack::Charge => ("throw", Some(0.4)),
        Tactic::Attack(0) if enemy.attack.is_thrown() && throwing => ("throw", Some(tuning.throw)),
        Tactic::Stagger => ("reel", Some(tuning.stagger)),
        Tactic::Dead => ("die", None),
        _ if enemy.is_crouching() => ("idle", None),
        _ => ("aim", None),
    };
    let falling = (enemy.timer + (1.0 - moment.blend) * DT) / DROP_SECONDS;
    let at = moment.before.enemies[fight][index].at.lerp(enemy.at, moment.blend);
    Some(Cue {
        who: Who::Enemy { fight, index },
        role: Some(enemy.kind),
        size: enemy.kind.size(),
        weapon: weapon_of(enemy.kind),
        at,
        height: if enemy.tactic == Tactic::Drop { DROP_HEIGHT * falling.min(1.0) } else { 0.0 },
        front: plan.covers[plan.middle()],
        toward: plan.covers[enemy.mark],
        state,
        seconds,
        shield: enemy.has(Guard::Shield).then(|| enemy.guard_against(at).is_some()),
    })
}
