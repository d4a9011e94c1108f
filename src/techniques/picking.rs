//! Ray picking finds which box is under the pointer.
//!
//! The pointer is a ray from the eye, which `Camera::ray` makes. [`Ray::enters`] tests it against a
//! box by the slab method: on each axis the ray is between the box's two faces for one stretch, and
//! it is inside the box where all three stretches overlap. The box that it enters first is the one
//! that is seen. The face that it enters by says which neighbouring cell the player means.
//!
//! Picking works on the model and not on the picture, so it reads nothing back from the GPU, and no
//! post effect can mislead it. It costs one test a box, and a few thousand are too quick to notice.
//! It knows only boxes that lie along the axes, and not the outline of what is drawn in them.

use crate::kit::geometry::ray::{Bounds, Ray};
use glam::{IVec3, Vec3};

/// Where a ray enters a box.
pub struct Hit<T> {
    /// The label that came with the box.
    pub what: T,
    pub point: Vec3,
    /// This points out of the face that was hit, so it is the step to the cell beside that face.
    pub normal: IVec3,
    distance: f32,
}

/// Returns the first box that a ray enters. Each box comes with a label of the caller's choice.
pub fn pick<T>(ray: Ray, boxes: impl IntoIterator<Item = (T, Bounds)>) -> Option<Hit<T>> {
    let mut hits = Vec::new();
    for (what, bounds) in boxes {
        let Some(entry) = ray.enters(&bounds) else {
            continue;
        };
        // A box that is round the eye was entered behind it, and cannot be seen.
        if entry.distance >= 0.0 {
            let point = ray.at(entry.distance);
            hits.push(Hit { what, point, normal: entry.normal, distance: entry.distance });
        }
    }
    hits.into_iter().min_by(|a, b| a.distance.total_cmp(&b.distance))
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec3;

    /// Picks among unit cubes at x = −4, 5 and 2, each of which is labelled with its x.
    fn pick_in_row(origin: Vec3, direction: Vec3) -> Option<Hit<i32>> {
        let row = [-4, 5, 2].map(|x| {
            let min = vec3(x as f32, 0.0, 0.0);
            (x, Bounds { min, max: min + 1.0 })
        });
        pick(Ray { origin, direction }, row)
    }

    #[test]
    fn the_nearest_box_ahead_is_picked_by_the_face_that_is_entered() {
        let from_the_side = pick_in_row(vec3(0.0, 0.5, 0.5), Vec3::X).unwrap();
        assert_eq!(from_the_side.what, 2);
        assert_eq!(from_the_side.normal, -IVec3::X);

        let from_above = pick_in_row(vec3(3.5, 3.0, 0.5), vec3(1.0, -1.0, 0.0)).unwrap();
        assert_eq!(from_above.what, 5);
        assert_eq!(from_above.normal, IVec3::Y);
    }

    #[test]
    fn a_ray_that_passes_over_every_box_picks_nothing() {
        assert!(pick_in_row(vec3(0.0, 1.5, 0.5), Vec3::X).is_none());
    }

    #[test]
    fn the_box_round_the_eye_is_skipped() {
        assert_eq!(pick_in_row(vec3(2.5, 0.5, 0.5), Vec3::X).unwrap().what, 5);
    }
}
