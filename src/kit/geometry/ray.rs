//! Rays, and where they meet boxes and level ground.
//!
//! A *slab* is the space between two opposite faces of a box, so a box is where its three slabs
//! overlap. A ray is inside the box from when it enters the last slab until it leaves the first.

use glam::{IVec3, Vec3};

#[derive(Clone, Copy, Debug)]
pub struct Ray {
    pub origin: Vec3,
    /// Distances along the ray are counted in lengths of this, which need not be a unit vector.
    pub direction: Vec3,
}

/// A box whose faces lie along the axes.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

/// The distances at which a ray enters and leaves each of a box's slabs, in x, y and z.
pub struct Slabs {
    pub entries: Vec3,
    pub exits: Vec3,
}

/// Where a ray enters a box.
pub struct BoxEntry {
    /// This is negative if the ray starts inside the box.
    pub distance: f32,
    /// This points out of the face that the ray enters by.
    pub normal: IVec3,
}

impl Bounds {
    /// Returns the smallest box that holds all of `points`.
    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Self {
        let mut bounds = Self { min: Vec3::MAX, max: Vec3::MIN };
        for point in points {
            bounds.min = bounds.min.min(point);
            bounds.max = bounds.max.max(point);
        }
        bounds
    }
}

impl Ray {
    /// Returns the point that is `distance` along the ray.
    pub fn at(&self, distance: f32) -> Vec3 {
        self.origin + self.direction * distance
    }

    /// Returns where the ray meets level ground at height `y`, if it ever does.
    pub fn ground(&self, y: f32) -> Option<Vec3> {
        let distance = (y - self.origin.y) / self.direction.y;
        let is_ahead = distance > 0.0 && distance.is_finite();
        if is_ahead { Some(self.at(distance)) } else { None }
    }

    /// Measures the ray against a box's three slabs. A ray that runs along a slab divides by zero,
    /// and the infinities that it gets compare just as they should.
    pub fn slabs(&self, bounds: &Bounds) -> Slabs {
        let to_min = (bounds.min - self.origin) / self.direction;
        let to_max = (bounds.max - self.origin) / self.direction;
        Slabs { entries: to_min.min(to_max), exits: to_min.max(to_max) }
    }

    /// Returns where the ray enters a box, or `None` if it misses or the box is behind it.
    pub fn enters(&self, bounds: &Bounds) -> Option<BoxEntry> {
        let Slabs { entries, exits } = self.slabs(bounds);
        let last_entry = entries.max_element();
        let first_exit = exits.min_element();
        let hits = last_entry <= first_exit && first_exit >= 0.0;
        if !hits {
            return None;
        }

        // The face belongs to the slab that was entered last, and looks back against the ray.
        let axis = (0..3).find(|&axis| entries[axis] == last_entry).unwrap_or(0);
        let outward = -self.direction[axis].signum();
        Some(BoxEntry { distance: last_entry, normal: IVec3::AXES[axis] * outward as i32 })
    }
}
