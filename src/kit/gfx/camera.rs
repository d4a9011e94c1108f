//! Cameras, which take a point of the world to the picture, and a point of the picture to a ray.

use crate::kit::geometry::ray::Ray;
use glam::{Mat4, Vec2, Vec3, vec2};
use macroquad::math::Rect;

/// Returns the matrix for a flat scene. It fills the picture with `area`, with y running down.
/// A vertex's z is its depth, from 0 for the nearest to 1 for the furthest.
pub fn flat_camera(area: Rect) -> Mat4 {
    // The range is a little wider than 0 to 1, so that nothing at either end is clipped.
    Mat4::orthographic_rh_gl(area.left(), area.right(), area.bottom(), area.top(), 0.1, -1.1)
}

/// A perspective camera, with y up. Its methods take the picture's `size`, which may be in any
/// unit. Points of the picture are in that same unit, measured from its top left.
#[derive(Clone, Copy)]
pub struct Camera {
    pub eye: Vec3,
    /// The point that it looks at.
    pub focus: Vec3,
    /// The vertical field of view in radians. It grows in a picture that is narrower than
    /// [`Self::NARROWEST`].
    pub field: f32,
}

impl Camera {
    /// A picture with less width to its height than this shows more above and below, rather than
    /// less at the sides.
    const NARROWEST: f32 = 1.5;
    /// Nothing is drawn that is nearer or further than these distances.
    const NEAR: f32 = 0.5;
    const FAR: f32 = 600.0;

    /// Makes a camera that stands at `offset` from `focus`, and is zoomed so that a ball of this
    /// `radius` there just fits in the picture.
    pub fn around(focus: Vec3, offset: Vec3, radius: f32, size: Vec2) -> Self {
        let aspect = size.x / size.y;
        // In a tall picture it is the width that the ball must fit.
        let half_height = radius / offset.length() / aspect.min(1.0);
        let field = 2.0 * (half_height / Self::widening(aspect)).atan();
        Self { eye: focus + offset, focus, field }
    }

    /// Returns the matrix for a shader's `camera` uniform.
    pub fn matrix(&self, size: Vec2) -> Mat4 {
        let field = 2.0 * self.half_extent(size).y.atan();
        let projection = Mat4::perspective_rh_gl(field, size.x / size.y, Self::NEAR, Self::FAR);
        let view = Mat4::look_at_rh(self.eye, self.focus, Vec3::Y);
        projection * view
    }

    /// Returns the unit vectors of the world that point right and up in the picture.
    pub fn axes(&self) -> [Vec3; 2] {
        let right = self.forward().cross(Vec3::Y).normalize();
        let up = right.cross(self.forward());
        [right, up]
    }

    /// Returns the ray from the eye through a point of the picture.
    pub fn ray(&self, point: Vec2, size: Vec2) -> Ray {
        let from_centre = point / size * 2.0 - 1.0;
        let offset = from_centre * self.half_extent(size);
        let [right, up] = self.axes();
        let direction = (self.forward() + right * offset.x - up * offset.y).normalize();
        Ray { origin: self.eye, direction }
    }

    /// Returns where a point of the world is in the picture, or `None` if it is behind the camera.
    pub fn project(&self, point: Vec3, size: Vec2) -> Option<Vec2> {
        let clip = self.matrix(size) * point.extend(1.0);
        let distance_ahead = clip.w;
        if distance_ahead <= Self::NEAR {
            return None;
        }
        let from_centre = vec2(clip.x, -clip.y) / distance_ahead;
        Some((from_centre + 1.0) / 2.0 * size)
    }

    /// Returns how far across a wide picture a point is, from -1 at its left edge to 1 at its right.
    pub fn side_of(&self, point: Vec3) -> f32 {
        let size = vec2(16.0, 9.0);
        self.project(point, size).map_or(0.0, |seen| 2.0 * seen.x / size.x - 1.0)
    }

    fn forward(&self) -> Vec3 {
        (self.focus - self.eye).normalize()
    }

    /// Returns half the width and height of what is seen one unit in front of the eye.
    fn half_extent(&self, size: Vec2) -> Vec2 {
        let aspect = size.x / size.y;
        vec2(aspect, 1.0) * (self.field / 2.0).tan() * Self::widening(aspect)
    }

    /// Returns how many times wider the view is made for a narrow picture. It is 1 for a wide one.
    fn widening(aspect: f32) -> f32 {
        (Self::NARROWEST / aspect).max(1.0)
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
            let on_ground = camera.ray(drawn, size).ground(0.0).unwrap();
            assert!(on_ground.distance(point) < 1e-3);
        }
    }
}
