//! Spherical harmonics hold all the light that arrives at a point, in nine numbers a colour.
//!
//! The light from every direction is a function on the sphere. Spherical harmonics are to the
//! sphere what sines are to a line: simple patterns that add up to any function. The first nine are
//! the polynomials of degree two or less in a direction's x, y and z, which [`terms`] lists.
//!
//! ```text
//! light(direction) = Σ weight[i] × term[i](direction)
//! ```
//!
//! Keeping only nine blurs the light heavily. But a matte surface blurs it as much by itself, since
//! it gathers light from a whole hemisphere, so almost nothing is lost. That gathering only scales
//! the terms of degree 0, 1 and 2 by 1, 2/3 and 1/4.
//!
//! Harmonics add. Any number of lights can be summed into one, at nine multiplications a colour
//! each, and lighting a surface then costs the same whatever went in.
//!
//! A single light comes back about 6% too bright head on, and it *rings*: behind the surface it
//! ripples and dips below zero, so the result must be clamped. Nine terms cannot hold a sharp
//! highlight.

use glam::{Vec2, Vec3, vec3};
use serde::{Deserialize, Serialize};
use std::f32::consts::PI;

/// For each term, this is 4π over the integral of its square. Textbooks put the root of it into the
/// term itself. Using it once, as light is added, keeps the shaders' sums short.
const SCALES: [f32; 9] = [1.0, 3.0, 3.0, 3.0, 15.0, 15.0, 1.25, 15.0, 3.75];
/// For each term, this is the share that is left once a matte surface has gathered it.
const MATTE: [f32; 9] = [1.0, 2.0 / 3.0, 2.0 / 3.0, 2.0 / 3.0, 0.25, 0.25, 0.25, 0.25, 0.25];
/// Points that are each turned by this many radians from the last never fall into lines.
const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;

/// Light as a function of direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Harmonic {
    /// The weight of each of the nine [`terms`], in red, green and blue.
    pub weights: [Vec3; 9],
}

/// Returns the value of each of the nine patterns in a direction, which must be a unit vector.
/// `shaders/probes.vert` and `probes.frag` spell out the same nine, in the same order.
pub fn terms(direction: Vec3) -> [f32; 9] {
    let Vec3 { x, y, z } = direction;
    [1.0, y, z, x, x * y, y * z, 3.0 * z * z - 1.0, x * z, x * x - y * y]
}

/// Returns `count` directions that are spread evenly over the sphere. They lie on a spiral that
/// goes down in equal steps of height, since slices of equal height have equal areas.
pub fn directions(count: usize) -> impl Iterator<Item = Vec3> {
    (0..count).map(move |index| {
        let y = 1.0 - (2 * index + 1) as f32 / count as f32;
        let radius = (1.0 - y * y).sqrt();
        let angle = (index as f64 * GOLDEN_ANGLE) % std::f64::consts::TAU;
        let around = Vec2::from_angle(angle as f32) * radius;
        vec3(around.x, y, around.y)
    })
}

impl Harmonic {
    /// Makes a light that is the same from all sides.
    pub fn even(light: Vec3) -> Self {
        let mut harmonic = Self::default();
        harmonic.weights[0] = light;
        harmonic
    }

    /// Makes the harmonic that comes nearest to `radiance`, which gives the light that arrives from
    /// a direction. It is asked about `samples` directions.
    pub fn project(samples: usize, mut radiance: impl FnMut(Vec3) -> Vec3) -> Self {
        let mut harmonic = Self::default();
        for direction in directions(samples) {
            // Each sample stands for an equal patch of the sphere, whose whole area is 4π.
            let flux = radiance(direction) * 4.0 * PI / samples as f32;
            harmonic.add_patch(direction, flux);
        }
        harmonic
    }

    /// Adds a distant light in `direction`. A white surface that faced it would show `color`.
    pub fn add_light(&mut self, direction: Vec3, color: Vec3) {
        // A matte surface gives back 1/π of what falls on it.
        self.add_patch(direction, color * PI);
    }

    /// Adds the light from one small patch of the sphere. `flux` is its radiance times its area.
    fn add_patch(&mut self, direction: Vec3, flux: Vec3) {
        for (i, term) in terms(direction).into_iter().enumerate() {
            self.weights[i] += flux * term * SCALES[i] / (4.0 * PI);
        }
    }

    /// Adds `share` times another harmonic, which is how several are blended.
    pub fn add_scaled(&mut self, other: &Self, share: f32) {
        for (weight, other_weight) in self.weights.iter_mut().zip(other.weights) {
            *weight += other_weight * share;
        }
    }

    /// Turns the light that arrives from each direction into the light on a matte surface that
    /// faces each direction. Read the result [`at`](Self::at) the surface's normal.
    pub fn matte(&self) -> Self {
        let mut matte = *self;
        for (weight, share) in matte.weights.iter_mut().zip(MATTE) {
            *weight *= share;
        }
        matte
    }

    /// Returns the light in a direction, which is never below zero.
    pub fn at(&self, direction: Vec3) -> Vec3 {
        self.unclamped_at(direction).max(Vec3::ZERO)
    }

    /// Returns the plain sum of the terms in a direction, which ringing can take below zero.
    pub fn unclamped_at(&self, direction: Vec3) -> Vec3 {
        let mut sum = Vec3::ZERO;
        for (weight, term) in self.weights.into_iter().zip(terms(direction)) {
            sum += weight * term;
        }
        sum
    }

    /// Returns the weights as 27 numbers, for a shader's `vec3[9]`.
    pub fn as_floats(&self) -> &[f32] {
        bytemuck::cast_slice(&self.weights)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the light on a matte surface, summed over a grid of latitudes and longitudes.
    fn brute_force(normal: Vec3, radiance: fn(Vec3) -> Vec3) -> Vec3 {
        let step = PI / 120.0;
        let mut sum = Vec3::ZERO;
        for row in 0..120 {
            let down = (row as f32 + 0.5) * step;
            let patch_area = down.sin() * step * step;
            for column in 0..240 {
                let around = column as f32 * step;
                let way = vec3(down.sin() * around.cos(), down.cos(), down.sin() * around.sin());
                sum += radiance(way) * way.dot(normal).max(0.0) * patch_area / PI;
            }
        }
        sum
    }

    fn assert_matches_brute_force(radiance: fn(Vec3) -> Vec3, tolerance: f32) {
        let matte = Harmonic::project(4096, radiance).matte();
        for normal in directions(40) {
            let found = matte.at(normal);
            let expected = brute_force(normal, radiance);
            assert!(found.abs_diff_eq(expected, tolerance), "{found} is not {expected}");
        }
    }

    #[test]
    fn a_light_of_degree_two_matches_brute_force_closely() {
        fn polynomial(Vec3 { x, y, z }: Vec3) -> Vec3 {
            vec3(2.0 + x * y + z, 1.0 + z * z - x * z, 2.0 + y * z - x * x + y)
        }
        assert_matches_brute_force(polynomial, 0.003);
    }

    #[test]
    fn a_sunset_matches_brute_force_roughly() {
        fn sunset(way: Vec3) -> Vec3 {
            let sun = vec3(4.0, 2.0, 1.0) * way.dot(vec3(0.8, 0.36, 0.48)).max(0.0).powi(8);
            let backdrop = if way.y > 0.0 { vec3(0.3, 0.4, 0.8) } else { vec3(0.3, 0.2, 0.1) };
            sun + backdrop
        }
        assert_matches_brute_force(sunset, 0.03);
    }

    #[test]
    fn constant_light_stays_constant() {
        let grey = Vec3::splat(0.7);
        let matte = Harmonic::project(2048, |_| grey).matte();
        assert!(directions(1000).all(|normal| matte.at(normal).abs_diff_eq(grey, 1e-3)));
    }

    #[test]
    fn one_bright_light_follows_the_cosine_and_is_never_negative() {
        let to_light = vec3(0.6, 0.0, -0.8);
        let mut harmonic = Harmonic::default();
        harmonic.add_light(to_light, Vec3::splat(1000.0));

        for normal in directions(1000) {
            let found = harmonic.matte().at(normal).x / 1000.0;
            let cosine = to_light.dot(normal).max(0.0);
            assert!(found >= 0.0);
            assert!((found - cosine).abs() < 0.1);
        }
    }
}
