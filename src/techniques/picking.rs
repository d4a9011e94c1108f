//! Which box is under the pointer.
//!
//! The pointer is a ray from the eye (`Camera::ray`). It is tested against each box by the slab
//! method (`Ray::enters`), and the box that it enters first is the one that is seen. The face
//! that it enters by says which neighbouring cell the player means.
//!
//! It works on the model and not on the picture, so it reads nothing back from the GPU and no
//! post effect can mislead it. It costs one test a box; a few thousand are too quick to notice.

use crate::kit::geometry::ray::{Bounds, Ray};
use glam::{IVec3, Vec3};

pub struct Hit<T> {
    pub what: T,
    pub point: Vec3,
    /// Points out of the face that was hit.
    pub normal: IVec3,
}

pub fn pick<T>(ray: Ray, boxes: impl IntoIterator<Item = (T, Bounds)>) -> Option<Hit<T>> {
    let hits = boxes.into_iter().filter_map(|(what, bounds)| Some((ray.enters(&bounds)?, what)));
    let ahead = hits.filter(|((distance, _), _)| *distance >= 0.0);
    let ((distance, normal), what) = ahead.min_by(|((a, _), _), ((b, _), _)| a.total_cmp(b))?;
    Some(Hit { what, point: ray.at(distance), normal })
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec3;

    #[test]
    fn the_nearest_box_ahead_is_picked_by_the_face_that_is_entered() {
        let row = || {
            [-4, 5, 2].map(|x| {
                (x, Bounds { min: vec3(x as f32, 0.0, 0.0), max: vec3(x as f32 + 1.0, 1.0, 1.0) })
            })
        };
        let pick = |origin, direction| {
            pick(Ray { origin, direction }, row()).map(|hit| (hit.what, hit.normal))
        };
        assert_eq!(pick(vec3(0.0, 0.5, 0.5), Vec3::X), Some((2, -IVec3::X)));
        assert_eq!(pick(vec3(3.5, 3.0, 0.5), vec3(1.0, -1.0, 0.0)), Some((5, IVec3::Y)));
        assert_eq!(pick(vec3(0.0, 1.5, 0.5), Vec3::X), None);
    }
}
