//! What a tower can see, and its firing.

use super::enemies::BODY_HEIGHT;
use super::{Defence, Event, Heading, Slot, State, centre};
use crate::kit::geometry::{lift, ray::Ray};
use crate::kit::sim::DT;
use glam::{IVec2, Vec3, Vec3Swizzles, ivec2};

/// A tower fires within this angle to each side of its heading.
pub const HALF_WEDGE: f32 = std::f32::consts::FRAC_PI_8;
const MUZZLE_HEIGHT: f32 = 0.55;

impl Defence {
    pub fn range(&self, slot: Slot) -> f32 {
        self.tuning.gun.range + self.tuning.gun.range_per_level * self.level(slot) as f32
    }

    /// Whether a tower in `slot` could shoot something at `target`.
    pub fn covers(&self, state: &State, slot: Slot, heading: Heading, target: Vec3) -> bool {
        let offset = target.xz() - centre(slot.cell);
        let distance = offset.length();
        distance <= self.range(slot)
            && offset.dot(heading.direction()) > distance * libm::cosf(HALF_WEDGE)
            && self.is_clear(state, slot, target)
    }

    /// On how many of `cells` it could shoot an enemy.
    pub fn covered(&self, state: &State, slot: Slot, heading: Heading, cells: &[IVec2]) -> usize {
        cells
            .iter()
            .filter(|&&cell| self.covers(state, slot, heading, lift(centre(cell), BODY_HEIGHT)))
            .count()
    }

    /// The heading from `slot` that covers the most of the enemies' routes, or else faces the
    /// nearest. A cell counts for more when they cross it head-on, since wreckers come that way.
    pub fn toward_routes(&self, state: &State, slot: Slot) -> Heading {
        let cells = self.routes(state).concat();
        let score = |heading: Heading| {
            let (mut covered, mut pull) = (0.0, 0.0_f32);
            for &cell in cells.iter().filter(|cell| **cell != slot.cell) {
                let (offset, facing) = ((cell - slot.cell).as_vec2(), heading.direction());
                let onward = state.to_ball[cell].map_or(0.0, |way| way.direction().dot(facing));
                covered +=
                    self.covered(state, slot, heading, &[cell]) as f32 * (2.0 - 1.5 * onward);
                pull = pull.max(offset.dot(facing) / offset.length_squared());
            }
            covered + pull / 2.0
        };
        let scored = Heading::ALL.map(|heading| (score(heading), heading));
        scored.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Heading::N, |best| best.1)
    }

    pub(super) fn fire(&self, state: &mut State, events: &mut Vec<Event>) {
        for (slot, heading) in state.towers().collect::<Vec<_>>() {
            let mut reload = state.stacks[slot.cell][slot.index].reload - DT;
            if let Some(target) =
                (reload <= 0.0).then(|| self.target(state, slot, heading)).flatten()
            {
                // Adding keeps the remainder, so the rate of fire does not depend on the step.
                reload += self.tuning.gun.reload;
                let (piece, enemy) =
                    (state.stacks[slot.cell][slot.index].id, &mut state.enemies[target]);
                enemy.health -= self.tuning.gun.damage;
                events.push(Event::Fired { piece, from: self.muzzle(slot), to: enemy.body() });
                events.push(Event::Hurt { enemy: enemy.id });
            }
            state.stacks[slot.cell][slot.index].reload = reload.max(0.0);
        }
    }

    fn muzzle(&self, slot: Slot) -> Vec3 {
        self.base(slot) + Vec3::Y * MUZZLE_HEIGHT
    }

    /// The index of the nearest enemy that it covers.
    fn target(&self, state: &State, slot: Slot, heading: Heading) -> Option<usize> {
        let mut best = (f32::MAX, None);
        for (index, enemy) in state.enemies.iter().enumerate() {
            let distance = enemy.at.distance_squared(centre(slot.cell));
            if distance < best.0
                && enemy.health > 0.0
                && self.covers(state, slot, heading, enemy.body())
            {
                best = (distance, Some(index));
            }
        }
        best.1
    }

    /// Neither the tower's own column nor the target's blocks a shot.
    fn is_clear(&self, state: &State, slot: Slot, target: Vec3) -> bool {
        let (origin, end) = (self.muzzle(slot), target.xz().floor().as_ivec2());
        let ray = Ray { origin, direction: target - origin };
        let blocks = |cell: IVec2| {
            cell != slot.cell
                && cell != end
                && self.level(state.top(cell)) > 0
                && ray.enters(&self.column(state, cell)).is_some_and(|(distance, _)| distance < 1.0)
        };
        let (min, max) = (slot.cell.min(end), slot.cell.max(end));
        !(min.y..=max.y).any(|y| (min.x..=max.x).any(|x| blocks(ivec2(x, y))))
    }
}
