//! What a tower can hit: the shape of its fire, and the boxes that are in the way.

use super::{Defence, Design, Heading, Slot, State, centre};
use crate::games::neon::level::{Breed, Kind};
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

/// A gun fires within this angle to each side of its heading.
pub const HALF_WEDGE: f32 = std::f32::consts::FRAC_PI_8;
/// That angle's tangent.
const SPREAD: f32 = std::f32::consts::SQRT_2 - 1.0;
const HALF_LANCE: f32 = 0.55;
const MUZZLE_HEIGHT: f32 = 0.55;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reach {
    pub kind: Kind,
    pub muzzle: Vec3,
    pub facing: Vec2,
    /// Measured over the floor.
    pub nearest: f32,
    pub range: f32,
}

impl Reach {
    /// Whether an enemy at `target` is inside the shape of its fire.
    pub fn holds(&self, breed: Breed, target: Vec3) -> bool {
        let flies = breed == Breed::Flyer;
        let offset = match self.kind {
            // It hurts whole cells.
            Kind::Pulse => target.xz().floor() + 0.5,
            _ => target.xz(),
        } - self.muzzle.xz();
        let (along, aside) = (offset.dot(self.facing), offset.perp_dot(self.facing).abs());
        (self.nearest * self.nearest..=self.range * self.range).contains(&offset.length_squared())
            && match self.kind {
                Kind::Cube => false,
                Kind::Gun => aside < along * SPREAD,
                Kind::Lance => !flies && along > 0.0 && aside < HALF_LANCE,
                Kind::Pulse | Kind::Mortar => !flies,
                Kind::Chill => true,
                Kind::Flak => flies,
            }
    }
}

impl Defence {
    pub fn reach(&self, slot: Slot, design: Design) -> Reach {
        let levels = self.level(slot) as f32 + self.tuning.range_per_grade * design.grade as f32;
        let tower = self.tuning.tower(design.kind);
        Reach {
            kind: design.kind,
            muzzle: self.base(slot) + Vec3::Y * MUZZLE_HEIGHT,
            facing: design.heading.direction(),
            nearest: if design.kind == Kind::Mortar { self.tuning.shell.nearest } else { 0.0 },
            range: tower.map_or(0.0, |tower| tower.range + tower.range_per_level * levels),
        }
    }

    /// Whether it could hit an enemy at `target`.
    pub fn covers(&self, state: &State, reach: &Reach, breed: Breed, target: Vec3) -> bool {
        let needs_sight = matches!(reach.kind, Kind::Gun | Kind::Lance | Kind::Flak);
        reach.holds(breed, target) && (!needs_sight || self.is_clear(state, reach.muzzle, target))
    }

    /// Whether it could hit a breed that is over a point of the map.
    pub fn covers_point(&self, state: &State, reach: &Reach, breed: Breed, at: Vec2) -> bool {
        self.covers(state, reach, breed, breed.body(at, self.height(state, at.as_ivec2())))
    }

    /// The heading from `slot` that covers the most of the enemies' routes, or else faces the
    /// nearest. A step counts for more when they take it head-on, since wreckers come that way.
    pub fn toward_routes(&self, state: &State, slot: Slot, kind: Kind) -> Heading {
        let steps = self.steps(state, self.wave_in_view(state));
        let score = |heading: Heading| {
            let reach = self.reach(slot, Design { kind, heading, grade: 0 });
            let (mut covered, mut pull) = (0.0, 0.0_f32);
            for &(breed, [from, to]) in steps.iter().filter(|it| it.1[0] != centre(slot.cell)) {
                let offset = from - centre(slot.cell);
                let worth = 2.0 - 0.7 * (to - from).normalize_or_zero().dot(reach.facing);
                covered += worth * f32::from(self.covers_point(state, &reach, breed, from));
                pull = pull.max(offset.dot(reach.facing) / offset.length_squared());
            }
            covered + pull / 2.0
        };
        let scored = Heading::ALL.map(|heading| (score(heading), heading));
        scored.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Heading::N, |best| best.1)
    }

    /// The wave that is running, or else the next.
    pub fn wave_in_view(&self, state: &State) -> u32 {
        state.wave + u32::from(!state.in_wave())
    }

    /// Each step of each route of a wave. Where a breed's routes join, the rest is given once.
    pub fn steps(&self, state: &State, wave: u32) -> Vec<(Breed, [Vec2; 2])> {
        let (mut steps, mut taken) = (Vec::new(), std::collections::BTreeSet::new());
        for (breed, spawn, _) in self.fronts(wave) {
            let route = || self.route(state, breed, centre(spawn));
            let fresh = route().zip(route().skip(1)).take_while(|(from, _)| {
                taken.insert((breed as u8, (*from * 2.0).as_ivec2().to_array()))
            });
            steps.extend(fresh.map(|(from, to)| (breed, [from, to])));
        }
        steps
    }

    /// Follows a shot from the middle of a cell, through each cell that it crosses, and holds its
    /// height there against that column's. Neither the first column nor the last blocks it.
    fn is_clear(&self, state: &State, from: Vec3, to: Vec3) -> bool {
        let (mut cell, last, way) = (from.xz().as_ivec2(), to.xz().as_ivec2(), to - from);
        // How much of the shot goes by between two lines of the grid, and before the next of each.
        let between = way.xz().abs().recip();
        let mut next = between / 2.0;
        loop {
            let entered = next.min_element();
            // Through a corner it crosses both at once, and touches neither cell beside it.
            let crossed = next.cmple(Vec2::splat(entered + 1e-4));
            cell += IVec2::select(crossed, way.xz().signum().as_ivec2(), IVec2::ZERO);
            next += Vec2::select(crossed, between, Vec2::ZERO);
            if entered >= 1.0 || cell == last {
                return true;
            }
            let lowest = if way.y < 0.0 { next.min_element().min(1.0) } else { entered };
            if from.y + way.y * lowest < self.height(state, cell) {
                return false;
            }
        }
    }
}
