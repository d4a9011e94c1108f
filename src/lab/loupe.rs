//! A loupe finds the colours of three by three pixels of a scene, and works out their Sobel sums.
//!
//! It looks at the scene's triangles, since to read pixels back would make the frame wait for the
//! GPU. Each triangle must be of one colour.

use crate::kit::geometry::plane;
use crate::kit::gfx::{Color, Geometry, Tint};
use glam::{Mat4, Vec2, Vec3, vec2, vec3};

/// An edge is two pixels wide, which is too fine to aim at. So the loupe slides to any that is
/// within this many pixels.
const SLIDE: i32 = 12;

/// These are three rows of three colours, from the top left.
pub struct Taps(pub [[Vec3; 3]; 3]);

impl Taps {
    /// Returns the weighted sums of the left column and of the right one.
    pub fn sides(&self) -> [Vec3; 2] {
        let [top, middle, bottom] = self.0;
        [0, 2].map(|column| top[column] + 2.0 * middle[column] + bottom[column])
    }

    /// Returns the weighted sums of the bottom row and of the top one.
    pub fn ends(&self) -> [Vec3; 2] {
        [2, 0].map(|row| self.0[row][0] + 2.0 * self.0[row][1] + self.0[row][2])
    }

    pub fn dx(&self) -> Vec3 {
        let [left, right] = self.sides();
        right - left
    }

    pub fn dy(&self) -> Vec3 {
        let [bottom, top] = self.ends();
        top - bottom
    }

    pub fn gradient(&self) -> Vec3 {
        (self.dx() * self.dx() + self.dy() * self.dy()).powf(0.5)
    }
}

/// A triangle as it lies in the picture. Each corner is a place in pixels, and a depth.
struct Facet {
    corners: [Vec3; 3],
    color: Color,
}

impl Facet {
    /// Returns its depth at a point of the picture, if it covers that point.
    fn depth_at(&self, point: Vec2) -> Option<f32> {
        // Each corner counts by the area that the point makes with the opposite side.
        let [a, b, c] = self.corners.map(Vec3::truncate);
        let areas = Vec3::from([[b, c], [c, a], [a, b]].map(|side| plane::turn(point, side)));
        let shares = areas / areas.element_sum();
        let depths = Vec3::from(self.corners.map(|corner| corner.z));
        if shares.cmpge(Vec3::ZERO).all() { Some(shares.dot(depths)) } else { None }
    }
}

pub struct Loupe {
    /// Only the triangles near the centre are kept.
    facets: Vec<Facet>,
    background: Color,
    centre: Vec2,
}

impl Loupe {
    /// Puts a loupe on the pixel `at`, in a picture of `size` pixels.
    pub fn new(scene: &Geometry, camera: Mat4, background: Color, size: Vec2, at: Vec2) -> Self {
        let centre = at.floor() + 0.5;
        let reach = SLIDE as f32 + 2.0;
        let in_picture = |index: usize| {
            let seen = camera.project_point3(scene.vertices[index].position);
            vec3((1.0 + seen.x) / 2.0 * size.x, (1.0 - seen.y) / 2.0 * size.y, seen.z)
        };

        let mut facets = Vec::new();
        for triangle in scene.triangles() {
            let corners = triangle.map(in_picture);
            let (least, greatest) = plane::bounds(corners.map(Vec3::truncate));
            if least.cmple(centre + reach).all() && greatest.cmpge(centre - reach).all() {
                let color = Color::from_bytes(scene.vertices[triangle[0]].color);
                facets.push(Facet { corners, color });
            }
        }
        Self { facets, background, centre }
    }

    /// Returns the colour at its centre.
    pub fn color(&self) -> Color {
        self.color_at(self.centre)
    }

    /// Returns the taps at the nearest edge across or down, or at the centre if there is none.
    pub fn taps(&self) -> Taps {
        let own = self.color();
        for distance in 1..=SLIDE {
            for way in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
                let pixel = self.centre + way * distance as f32;
                if self.color_at(pixel) != own {
                    return self.taps_round(pixel);
                }
            }
        }
        self.taps_round(self.centre)
    }

    fn taps_round(&self, pixel: Vec2) -> Taps {
        let steps = [-1.0, 0.0, 1.0];
        let tap = |across, down| self.color_at(pixel + vec2(across, down)).truncate();
        Taps(steps.map(|down| steps.map(|across| tap(across, down))))
    }

    fn color_at(&self, pixel: Vec2) -> Color {
        let mut nearest = f32::MAX;
        let mut color = self.background;
        for facet in &self.facets {
            if let Some(depth) = facet.depth_at(pixel)
                && depth < nearest
            {
                nearest = depth;
                color = facet.color;
            }
        }
        color
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::gfx::{BLACK, Vertex, WHITE, hex};

    #[test]
    fn it_slides_to_a_near_edge_and_sees_only_what_is_in_front() {
        // White covers the right half of the picture, and hides the red behind it.
        let mut scene = Geometry::default();
        for (depth, color) in [(0.0, WHITE), (0.5, hex(0xff0000))] {
            let corners = plane::rectangle(vec2(0.0, -1.0), Vec2::ONE);
            scene.fan(corners.map(|corner| Vertex::new(corner.extend(depth), color)));
        }
        let taps_at = |x: f32| {
            Loupe::new(&scene, Mat4::IDENTITY, BLACK, Vec2::splat(100.0), vec2(x, 30.0)).taps()
        };

        assert_eq!(taps_at(43.0).dx(), Vec3::splat(4.0));
        assert_eq!(taps_at(43.0).dy(), Vec3::ZERO);
        assert_eq!(taps_at(80.0).0, [[Vec3::ONE; 3]; 3]);
        assert_eq!(taps_at(20.0).gradient(), Vec3::ZERO);
    }
}
