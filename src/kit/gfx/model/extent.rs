//! Finds a box that holds a posed figure, without moving each of its vertices.

use super::SkinVertex;
use crate::kit::geometry::ray::Bounds;
use crate::kit::gfx::Geometry;
use crate::kit::gfx::skeleton::MAX_JOINTS;
use glam::{Vec3, Vec4};

/// A figure's extent is a box for each joint, round the vertices that mainly follow it.
pub struct Extent {
    boxes: Vec<JointBox>,
}

/// This is measured with the figure at rest.
struct JointBox {
    joint: usize,
    middle: Vec3,
    half_size: Vec3,
}

impl Extent {
    pub fn of(figure: &Geometry<SkinVertex>) -> Self {
        let mut boxes = Vec::new();
        for joint in 0..MAX_JOINTS {
            let followers = figure.vertices.iter().filter(|vertex| vertex.main_joint() == joint);
            let positions: Vec<Vec3> = followers.map(|vertex| vertex.position).collect();
            if !positions.is_empty() {
                let Bounds { min, max } = Bounds::around(positions);
                let half_size = (max - min) / 2.0;
                boxes.push(JointBox { joint, middle: min + half_size, half_size });
            }
        }
        Self { boxes }
    }

    /// Returns a box round all that casts the figure's shadow. `bones` is its pose, as
    /// `Skeleton::bones` gives it.
    pub fn posed(&self, bones: &[f32]) -> Bounds {
        let (rows, _) = bones.as_chunks();
        let mut bounds = Bounds { min: Vec3::MAX, max: Vec3::MIN };
        for JointBox { joint, middle, half_size } in &self.boxes {
            // Each row of a joint's matrix gives one of x, y and z.
            for axis in 0..3 {
                let row = Vec4::from_array(rows[3 * joint + axis]);
                let centre = row.dot(middle.extend(1.0));
                let reach = row.abs().dot(half_size.extend(0.0));
                bounds.min[axis] = bounds.min[axis].min(centre - reach);
                bounds.max[axis] = bounds.max[axis].max(centre + reach);
            }
        }
        bounds
    }
}
