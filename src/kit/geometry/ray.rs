//! Rays against boxes and level ground.

use glam::{IVec3, Vec3};

#[derive(Clone, Copy, Debug)]
pub struct Ray {
    pub origin: Vec3,
    /// Distances along the ray are counted in lengths of this.
    pub direction: Vec3,
}

/// A box whose faces lie along the axes.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Self {
        let empty = Self { min: Vec3::MAX, max: Vec3::MIN };
        points.into_iter().fold(empty, |b, p| Self { min: b.min.min(p), max: b.max.max(p) })
    }
}

impl Ray {
    pub fn at(&self, distance: f32) -> Vec3 {
        self.origin + self.direction * distance
    }

    /// Where the ray comes down to height `y`.
    pub fn ground(&self, y: f32) -> Option<Vec3> {
        let distance = (y - self.origin.y) / self.direction.y;
        (distance > 0.0 && distance.is_finite()).then(|| self.at(distance))
    }

    /// For each axis, the distances at which the ray comes between a box's two faces, and leaves.
    pub fn slabs(&self, bounds: &Bounds) -> [Vec3; 2] {
        let to_min = (bounds.min - self.origin) / self.direction;
        let to_max = (bounds.max - self.origin) / self.direction;
        [to_min.min(to_max), to_min.max(to_max)]
    }

    /// The distance at which the ray enters a box (negative from inside), and that face's normal.
    ///
    /// A box is where three slabs overlap, one between each pair of faces. The ray is in the box
    /// from when it enters the last slab until it leaves the first.
    pub fn enters(&self, bounds: &Bounds) -> Option<(f32, IVec3)> {
        let [entries, exits] = self.slabs(bounds);
        let (entry, exit) = (entries.max_element(), exits.min_element());
        (entry <= exit && exit >= 0.0).then(|| {
            let axis = (0..3).find(|&axis| entries[axis] == entry).unwrap_or(0);
            (entry, IVec3::AXES[axis] * -self.direction[axis].signum() as i32)
        })
    }
}
