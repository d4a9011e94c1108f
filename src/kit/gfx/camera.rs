//! From the world to the picture, and back.

use crate::kit::geometry::ray::Ray;
use glam::{Mat4, Vec2, Vec3, vec2};
use macroquad::math::Rect;

/// Fills the picture with `area`, y running down. A vertex's z is its depth: 0 near, 1 far.
pub fn flat_camera(area: Rect) -> Mat4 {
    Mat4::orthographic_rh_gl(area.left(), area.right(), area.bottom(), area.top(), 0.1, -1.1)
}

/// A perspective camera. It is asked about a picture of a given `size`, in any unit, with the
/// origin at the top left.
#[derive(Clone, Copy)]
pub struct Camera {
    pub eye: Vec3,
    pub focus: Vec3,
    /// The vertical field of view in radians, in a picture at least as wide as [`Self::NARROWEST`].
    pub field: f32,
}

impl Camera {
    /// A narrower picture shows more above and below, rather than less at the sides.
    const NARROWEST: f32 = 1.5;
    const NEAR: f32 = 0.5;
    const FAR: f32 = 600.0;

    /// One that stands at `offset` from a ball, which just fits in a picture of this `size`.
    pub fn around(focus: Vec3, offset: Vec3, radius: f32, size: Vec2) -> Self {
        let aspect = size.x / size.y;
        let half = radius / offset.length() / aspect.min(1.0) / (Self::NARROWEST / aspect).max(1.0);
        Self { eye: focus + offset, focus, field: 2.0 * half.atan() }
    }

    pub fn matrix(&self, size: Vec2) -> Mat4 {
        let field = 2.0 * self.half_extent(size).y.atan();
        Mat4::perspective_rh_gl(field, size.x / size.y, Self::NEAR, Self::FAR)
            * Mat4::look_at_rh(self.eye, self.focus, Vec3::Y)
    }

    /// The picture's right and up, in the world.
    pub fn axes(&self) -> [Vec3; 2] {
        let right = self.forward().cross(Vec3::Y).normalize();
        [right, right.cross(self.forward())]
    }

    /// The ray that passes through a point of the picture.
    pub fn ray(&self, point: Vec2, size: Vec2) -> Ray {
        let offset = (point / size * 2.0 - 1.0) * self.half_extent(size);
        let [right, up] = self.axes();
        let direction = (self.forward() + right * offset.x - up * offset.y).normalize();
        Ray { origin: self.eye, direction }
    }

    /// Where a point of the world appears, unless it is behind the camera.
    pub fn project(&self, point: Vec3, size: Vec2) -> Option<Vec2> {
        let clip = self.matrix(size) * point.extend(1.0);
        (clip.w > Self::NEAR).then(|| (vec2(clip.x, -clip.y) / clip.w + 1.0) / 2.0 * size)
    }

    fn forward(&self) -> Vec3 {
        (self.focus - self.eye).normalize()
    }

    /// Half the picture's width and height, one unit in front of the eye.
    fn half_extent(&self, size: Vec2) -> Vec2 {
        let aspect = size.x / size.y;
        vec2(aspect, 1.0) * (self.field / 2.0).tan() * (Self::NARROWEST / aspect).max(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec3;

    #[test]
    fn the_ray_through_a_drawn_point_passes_through_it() {
        let camera = Camera { eye: vec3(3.0, 8.0, 12.0), focus: Vec3::ZERO, field: 0.8 };
        let point = vec3(-2.0, 0.0, 1.5);
        for size in [vec2(960.0, 540.0), vec2(390.0, 844.0), vec2(2560.0, 1080.0)] {
            let drawn = camera.project(point, size).unwrap();
            assert!(camera.ray(drawn, size).ground(0.0).unwrap().distance(point) < 1e-3);
        }
    }
}
