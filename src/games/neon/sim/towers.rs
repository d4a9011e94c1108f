//! Towers fire, and mortars' shells come down.

use super::{Defence, Design, Enemy, Event, Harm, Reach, State};
use crate::games::neon::level::Kind;
use crate::kit::geometry::lift;
use crate::kit::sim::DT;
use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

/// In the air at once, whatever a replay's own tuning says.
const MOST_SHELLS: usize = 1000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Shell {
    pub from: Vec3,
    pub to: Vec3,
    pub seconds: f32,
    damage: f32,
}

/// The enemies' indices, sorted by the row that each is in, so that a tower looks at only a few.
struct Crowd(Vec<usize>);

impl Crowd {
    fn of(enemies: &[Enemy]) -> Self {
        let mut order: Vec<usize> = (0..enemies.len()).collect();
        order.sort_by_key(|&index| enemies[index].cell().y);
        Self(order)
    }

    fn near(&self, enemies: &[Enemy], reach: &Reach) -> &[usize] {
        let above = |row: f32| self.0.partition_point(|&it| enemies[it].cell().y < row as i32);
        &self.0[above(reach.muzzle.z - reach.range)..above(reach.muzzle.z + reach.range + 1.0)]
    }
}

impl Defence {
    pub(super) fn fire(&self, state: &mut State, harm: &mut Harm, events: &mut Vec<Event>) {
        self.land_shells(state, harm, events);
        let crowd = Crowd::of(&state.enemies);
        for (slot, design) in state.towers().collect::<Vec<_>>() {
            let piece = &state.stacks[slot.cell][slot.index];
            let (piece, mut reload) = (piece.id, piece.reload - DT);
            if reload <= 0.0
                && let Some(tuning) = self.tuning.tower(design.kind)
                && let reach = self.reach(slot, design)
                && let Some(to) = self.shoot(state, &crowd, design, &reach, harm, events)
            {
                // Adding keeps the remainder, so the rate of fire does not depend on the step.
                reload += tuning.reload;
                events.push(Event::Fired { piece, reach, to });
            }
            state.stacks[slot.cell][slot.index].reload = reload.max(0.0);
        }
    }

    /// If there is anything to fire at, it fires, and returns where.
    fn shoot(
        &self,
        state: &mut State,
        crowd: &Crowd,
        design: Design,
        reach: &Reach,
        harm: &mut Harm,
        events: &mut Vec<Event>,
    ) -> Option<Vec3> {
        let power = self.tuning.tower(design.kind)?.power[design.grade];
        let covered = |&index: &usize| {
            let enemy = &state.enemies[index];
            enemy.health > 0.0 && self.covers(state, reach, enemy.breed, enemy.body())
        };
        let targets: Vec<usize> =
            crowd.near(&state.enemies, reach).iter().copied().filter(covered).collect();
        let distance = |index: &usize| state.enemies[*index].at.distance_squared(reach.muzzle.xz());
        let chosen = match design.kind {
            // The one that came first is the furthest on.
            Kind::Mortar => *targets.iter().min()?,
            _ => *targets.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?,
        };
        let mut to = state.enemies[chosen].body();
        match design.kind {
            Kind::Cube | Kind::Gun | Kind::Flak => {
                let enemy = &mut state.enemies[chosen];
                self.wound(enemy, power * self.softness(enemy.breed), events);
            }
            Kind::Lance => {
                targets.iter().for_each(|&it| self.wound(&mut state.enemies[it], power, events));
                to = self.lance_tip(state, reach);
            }
            Kind::Pulse => self.strike(reach.muzzle.xz(), reach.range, power, harm),
            Kind::Chill => targets.iter().for_each(|&it| state.enemies[it].chill(power)),
            Kind::Mortar if state.shells.len() >= MOST_SHELLS => return None,
            Kind::Mortar => {
                let landing = self.lead(state, &state.enemies[chosen]);
                to = lift(landing, self.height(state, landing.as_ivec2()));
                state.shells.push(Shell { from: reach.muzzle, to, seconds: 0.0, damage: power });
            }
        }
        Some(to)
    }

    /// The furthest point of its line that a lance can see.
    fn lance_tip(&self, state: &State, reach: &Reach) -> Vec3 {
        let racer = super::Breed::Racer;
        let along = |half: u32| reach.muzzle.xz() + reach.facing * (half as f32 / 2.0 - 0.01);
        let line = (1..=(reach.range.min(100.0) * 2.0) as u32).rev().map(along);
        let mut seen = line.filter(|&at| self.covers_point(state, reach, racer, at));
        racer.body(seen.next().unwrap_or(along(1)), 0.0)
    }

    /// Where an enemy will be when a shell comes down, if it goes on as it is.
    fn lead(&self, state: &State, enemy: &Enemy) -> Vec2 {
        let speed = self.tuning.breed(enemy.breed).speed * enemy.pace();
        let cells = if enemy.biting.is_some() { 0.0 } else { speed * self.tuning.shell.flight };
        // A little short, so that the blast takes in those behind it too.
        let ahead = self.route(state, enemy.breed, enemy.at).take(1 + (cells + 0.2) as usize);
        ahead.last().map_or(enemy.at, |at| at.floor() + 0.5)
    }

    fn land_shells(&self, state: &mut State, harm: &mut Harm, events: &mut Vec<Event>) {
        let radius = self.tuning.shell.radius;
        state.shells.iter_mut().for_each(|shell| shell.seconds += DT);
        for shell in state.shells.extract_if(.., |it| it.seconds >= self.tuning.shell.flight) {
            self.strike(shell.to.xz(), radius, shell.damage, harm);
            events.push(Event::Blast { at: shell.to, radius, hostile: false });
        }
    }

    fn strike(&self, point: Vec2, radius: f32, damage: f32, harm: &mut Harm) {
        self.cells_near(point, radius).for_each(|cell| harm.at(cell, 0).by_defenders += damage);
    }
}
