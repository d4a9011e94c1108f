//! Reloads the towers, finds the enemies in their reach, and brings shells down. What a shot does
//! is up to each tower, in `towers/`.

use super::{AreaDamage, Defence, Design, Enemy, Event, Reach, Slot, State};
use crate::kit::sim::DT;
use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

/// A shell flies from a tower to a point, and blows up there.
#[derive(Clone, Serialize, Deserialize)]
pub struct Shell {
    pub from: Vec3,
    pub to: Vec3,
    /// It has been in the air for this long.
    pub seconds: f32,
    pub damage: f32,
}

/// A tower's `fire` function is given this, to make one shot with.
pub struct Attack<'a> {
    pub defence: &'a Defence,
    pub state: &'a mut State,
    pub reach: Reach,
    /// The tower can hit the enemies at these indices of `state.enemies`. There is at least one.
    pub in_reach: &'a [usize],
    area_damage: &'a mut AreaDamage,
    events: &'a mut Vec<Event>,
}

impl Attack<'_> {
    /// Returns the index of the enemy in reach that is nearest to the tower.
    pub fn nearest_enemy(&self) -> Option<usize> {
        let tower = self.reach.muzzle.xz();
        let distance = |index: usize| self.state.enemies[index].at.distance_squared(tower);
        self.in_reach.iter().copied().min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    }

    /// Hurts one enemy by the tower's power, less what its armour stops.
    pub fn hurt(&mut self, index: usize) {
        let breed = self.state.enemies[index].breed;
        let damage = self.reach.power * self.defence.tuning.through_armour(breed);
        self.defence.hurt_enemy(self.state, index, damage, self.events);
    }

    /// Hurts one enemy by the tower's whole power, whatever its armour.
    pub fn pierce(&mut self, index: usize) {
        self.defence.hurt_enemy(self.state, index, self.reach.power, self.events);
    }

    /// Hurts every walker on the cells near a point, later in this tick. Armour helps them.
    pub fn hurt_cells(&mut self, point: Vec2, radius: f32) {
        for cell in self.defence.cells_near(point, radius) {
            self.area_damage.add_to_walkers(cell, self.reach.power);
        }
    }
}

/// This sorts the enemies by the row that each is in, so that a tower need look at only a few.
struct EnemiesByRow {
    indices: Vec<usize>,
}

impl EnemiesByRow {
    fn new(enemies: &[Enemy]) -> Self {
        let mut indices: Vec<usize> = (0..enemies.len()).collect();
        indices.sort_by_key(|&index| enemies[index].cell().y);
        Self { indices }
    }

    /// Returns the indices of the enemies in the rows that a tower's range spans.
    fn near(&self, enemies: &[Enemy], reach: &Reach) -> &[usize] {
        let first_row = (reach.muzzle.z - reach.range) as i32;
        let end_row = (reach.muzzle.z + reach.range + 1.0) as i32;

        let start = self.indices.partition_point(|&index| enemies[index].cell().y < first_row);
        let end = self.indices.partition_point(|&index| enemies[index].cell().y < end_row);
        &self.indices[start..end]
    }
}

impl Defence {
    pub(super) fn fire_towers(
        &self,
        state: &mut State,
        area_damage: &mut AreaDamage,
        events: &mut Vec<Event>,
    ) {
        let by_row = EnemiesByRow::new(&state.enemies);
        let towers: Vec<(Slot, Design)> = state.towers().collect();

        for (slot, design) in towers {
            let piece = state.piece_mut(slot);
            let id = piece.id;
            let mut reload = piece.reload - DT;

            if reload <= 0.0
                && let Some(reach) = self.reach(slot, design)
                && let Some(to) = self.try_to_fire(state, &by_row, reach, area_damage, events)
            {
                // Adding keeps the remainder, so the rate of fire does not depend on the step.
                reload += reach.reload;
                events.push(Event::Fired { piece: id, reach, to });
            }
            state.piece_mut(slot).reload = reload.max(0.0);
        }
    }

    /// Fires a loaded tower if it has anything to fire at, and returns the point that it fired at.
    fn try_to_fire(
        &self,
        state: &mut State,
        by_row: &EnemiesByRow,
        reach: Reach,
        area_damage: &mut AreaDamage,
        events: &mut Vec<Event>,
    ) -> Option<Vec3> {
        let in_reach = self.enemies_in_reach(state, by_row, &reach);
        if in_reach.is_empty() {
            return None;
        }

        let tower = reach.kind.tower()?;
        let mut attack =
            Attack { defence: self, state, reach, in_reach: &in_reach, area_damage, events };
        (tower.fire)(&mut attack)
    }

    /// Leaves out shades in the dark, and any enemy that another tower has killed in this tick, so
    /// that no shot is wasted.
    fn enemies_in_reach(&self, state: &State, by_row: &EnemiesByRow, reach: &Reach) -> Vec<usize> {
        let mut in_reach = Vec::new();
        for &index in by_row.near(&state.enemies, reach) {
            let enemy = &state.enemies[index];
            let is_target = enemy.health > 0.0 && !self.is_hidden(state, enemy);
            if is_target && self.covers(state, reach, enemy.breed, enemy.body()) {
                in_reach.push(index);
            }
        }
        in_reach
    }

    /// Lets the shells fly for one tick, and blows up those that have come down.
    pub(super) fn move_shells(
        &self,
        state: &mut State,
        area_damage: &mut AreaDamage,
        events: &mut Vec<Event>,
    ) {
        for shell in &mut state.shells {
            shell.seconds += DT;
        }

        let radius = self.tuning.shell.radius;
        let flight = self.tuning.shell.flight;
        for shell in state.shells.extract_if(.., |shell| shell.seconds >= flight) {
            for cell in self.cells_near(shell.to.xz(), radius) {
                area_damage.add_to_walkers(cell, shell.damage);
            }
            events.push(Event::Blast { at: shell.to, radius, hostile: false });
        }
    }
}
