//! What a tower can hit: the shape of its fire, and the columns that are in the way.

use super::routes::Leg;
use super::{Defence, Design, Effect, Heading, Kind, Slot, State};
use crate::games::neon::level::Breed;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// A wedge spreads this many radians to each side of the tower's heading.
pub const HALF_WEDGE: f32 = std::f32::consts::FRAC_PI_8;
const TAN_HALF_WEDGE: f32 = std::f32::consts::SQRT_2 - 1.0;
/// A line reaches this many cells to each side.
const HALF_LINE_WIDTH: f32 = 0.55;
/// A shot starts this far above the underside of its tower.
const MUZZLE_HEIGHT: f32 = 0.55;

/// When a heading is suggested, each leg of a route that it covers scores this much.
const LEG_SCORE: f32 = 2.0;
/// A leg scores up to this much more if enemies come along it head-on, as wreckers will.
const HEAD_ON_BONUS: f32 = 0.7;

/// An area is the shape of a tower's fire, seen from above. Each ends at the tower's range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Area {
    /// The tower covers a wedge of 45°, the way that it faces.
    Wedge,
    /// The tower covers a line about a cell wide, the way that it faces.
    Line,
    Circle,
    /// The tower covers a circle, apart from what is nearer than the tuning's `shell.nearest`.
    Ring,
    /// The tower covers the whole of each cell whose middle is in range.
    WholeCells,
}

impl Area {
    pub fn has_direction(self) -> bool {
        matches!(self, Self::Wedge | Self::Line)
    }
}

/// A tower's prey is the enemies that it can hit. Every breed but the flyer is a walker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prey {
    All,
    Walkers,
    Flyers,
}

impl Prey {
    fn includes(self, breed: Breed) -> bool {
        match self {
            Self::All => true,
            Self::Walkers => breed != Breed::Flyer,
            Self::Flyers => breed == Breed::Flyer,
        }
    }
}

/// A reach is what one tower can hit from where it stands, and how hard. It joins the tower's
/// definition, its numbers and its place. Its distances ignore height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reach {
    pub kind: Kind,
    pub area: Area,
    pub prey: Prey,
    pub needs_sight: bool,
    pub effect: Effect,
    /// This is the tower's `power` in the tuning, at its grade.
    pub power: f32,
    /// The tower takes this many seconds to reload.
    pub reload: f32,
    pub muzzle: Vec3,
    /// This is the tower's heading, as a vector of length 1.
    pub facing: Vec2,
    pub min_range: f32,
    pub range: f32,
}

impl Reach {
    /// Returns whether a point of the map is inside the tower's area.
    fn contains(&self, mut point: Vec2) -> bool {
        if self.area == Area::WholeCells {
            point = point.floor() + 0.5;
        }
        let offset = point - self.muzzle.xz();

        let squared_ranges = self.min_range * self.min_range..=self.range * self.range;
        if !squared_ranges.contains(&offset.length_squared()) {
            return false;
        }

        let ahead = offset.dot(self.facing);
        let aside = offset.perp_dot(self.facing).abs();
        match self.area {
            Area::Wedge => aside < ahead * TAN_HALF_WEDGE,
            Area::Line => ahead > 0.0 && aside < HALF_LINE_WIDTH,
            Area::Circle | Area::Ring | Area::WholeCells => true,
        }
    }
}

impl Defence {
    /// Returns what a tower of this design could hit from a slot. A cube has no reach.
    pub fn reach(&self, slot: Slot, design: Design) -> Option<Reach> {
        let tower = design.kind.tower()?;
        let numbers = self.tuning.tower(design.kind)?;

        let levels_from_upgrades = self.tuning.range_per_grade * design.grade as f32;
        let levels = self.elevation(slot) as f32 + levels_from_upgrades;
        Some(Reach {
            kind: design.kind,
            area: tower.area,
            prey: tower.prey,
            needs_sight: tower.needs_sight,
            effect: tower.effect,
            power: numbers.power[design.grade],
            reload: numbers.reload,
            muzzle: self.slot_position(slot) + Vec3::Y * MUZZLE_HEIGHT,
            facing: design.heading.direction(),
            min_range: if tower.area == Area::Ring { self.tuning.shell.nearest } else { 0.0 },
            range: numbers.range + numbers.range_per_level * levels,
        })
    }

    /// Returns whether a tower could hit an enemy of this breed whose body is at a point.
    pub fn covers(&self, state: &State, reach: &Reach, breed: Breed, body: Vec3) -> bool {
        if !reach.prey.includes(breed) || !reach.contains(body.xz()) {
            return false;
        }
        !reach.needs_sight || self.has_line_of_sight(state, reach.muzzle, body)
    }

    /// Returns whether a tower could hit an enemy of this breed as it passes a point of the map.
    pub fn covers_point(&self, state: &State, reach: &Reach, breed: Breed, at: Vec2) -> bool {
        self.covers(state, reach, breed, self.body_passing(state, breed, at))
    }

    /// Returns where the body of an enemy of this breed would be as it passes a point of the map.
    pub fn body_passing(&self, state: &State, breed: Breed, at: Vec2) -> Vec3 {
        breed.body(at, self.column_height(state, at.as_ivec2()))
    }

    /// Returns the heading from which a new tower would cover the most of the enemies' routes, where
    /// lit cells count for more. If it can cover none, it faces the nearest.
    pub fn suggested_heading(&self, state: &State, slot: Slot, kind: Kind) -> Heading {
        let legs = self.legs(state, state.current_or_next_wave());
        Heading::best(|heading| match self.reach(slot, Design::new(kind, heading)) {
            Some(reach) => self.coverage_score(state, &reach, &legs),
            None => 0.0,
        })
    }

    /// Lists the guns and lances that could hit nothing on the routes of the wave that is running, or
    /// between waves of the next. It follows every route, so keep the answer until the boxes change.
    pub fn towers_facing_nothing(&self, state: &State) -> Vec<Slot> {
        let legs = self.legs(state, state.current_or_next_wave());
        let mut slots = Vec::new();
        for (slot, design) in state.towers() {
            if self.faces_nothing(state, slot, design, &legs) {
                slots.push(slot);
            }
        }
        slots
    }

    /// Returns whether a box of this design fires one way only, and could hurt nothing on these
    /// legs. The box need not have been built yet.
    pub fn faces_nothing(&self, state: &State, slot: Slot, design: Design, legs: &[Leg]) -> bool {
        let Some(reach) = self.reach(slot, design) else { return false };
        let can_hurt = |leg: &Leg| {
            let is_exposed = self.exposure(state, leg.breed, leg.from.as_ivec2()) > 0.0;
            is_exposed && self.covers_point(state, &reach, leg.breed, leg.from)
        };
        design.kind.is_aimed() && !legs.iter().any(can_hurt)
    }

    fn coverage_score(&self, state: &State, reach: &Reach, legs: &[Leg]) -> f32 {
        let tower = reach.muzzle.xz();
        let mut covered = 0.0;
        // This is greatest for a leg that is close and straight ahead. It only settles ties.
        let mut closeness: f32 = 0.0;

        for leg in legs.iter().filter(|leg| leg.from != tower) {
            if self.covers_point(state, reach, leg.breed, leg.from) {
                let going_away = (leg.to - leg.from).normalize_or_zero().dot(reach.facing);
                let exposure = self.exposure(state, leg.breed, leg.from.as_ivec2());
                covered += (LEG_SCORE - HEAD_ON_BONUS * going_away) * exposure;
            }
            let offset = leg.from - tower;
            closeness = closeness.max(offset.dot(reach.facing) / offset.length_squared());
        }
        covered + closeness / 2.0
    }

    /// Follows a shot or a ray of light from the middle of a cell, through each cell that it crosses,
    /// and compares its height there with that column's. Neither the first nor the last blocks it.
    pub(super) fn has_line_of_sight(&self, state: &State, from: Vec3, to: Vec3) -> bool {
        let shot = to - from;
        let last_cell = to.xz().as_ivec2();
        let cell_step = shot.xz().signum().as_ivec2();

        // Places along the shot are shares of it, from 0 to 1. For each axis, these hold the share
        // between two lines of the grid, and the share at which it next crosses one.
        let between_lines = shot.xz().abs().recip();
        let mut next_line = between_lines / 2.0;

        let mut cell = from.xz().as_ivec2();
        loop {
            let entered = next_line.min_element();
            // Through a corner it crosses two lines at once, and touches neither cell beside it.
            for axis in 0..2 {
                if next_line[axis] <= entered + 1e-4 {
                    cell[axis] += cell_step[axis];
                    next_line[axis] += between_lines[axis];
                }
            }
            if entered >= 1.0 || cell == last_cell {
                return true;
            }

            // A shot that goes down is lowest where it leaves the cell.
            let left = next_line.min_element().min(1.0);
            let lowest_at = if shot.y < 0.0 { left } else { entered };
            if from.y + shot.y * lowest_at < self.column_height(state, cell) {
                return false;
            }
        }
    }
}
