//! All the light that arrives at a point, in nine numbers a colour.
//!
//! Light from every direction is a function on the sphere. Spherical harmonics are to the sphere
//! what sines are to a line, and the first nine are just the polynomials of degree two or less in
//! a direction's x, y and z. Keeping only those blurs the light heavily. But a matte surface blurs
//! it as much by itself, since it gathers from a whole hemisphere, so almost nothing is lost: that
//! gathering only scales the three degrees by 1, 2/3 and 1/4.
//!
//! Harmonics add. So any number of lights can be summed into one, at nine multiplications each,
//! and lighting a surface costs the same afterwards whatever went in.
//!
//! A single light comes back about 6% too bright head on, and *rings*: behind the surface it
//! ripples, dipping below zero, so the result must be clamped. Sharp highlights are beyond it.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use std::f32::consts::PI;

/// For each term, 4π over the integral of its square.
const SCALES: [f32; 9] = [1.0, 3.0, 3.0, 3.0, 15.0, 15.0, 1.25, 15.0, 3.75];
/// What a matte surface's gathering leaves of each term.
const MATTE: [f32; 9] = [1.0, 2.0 / 3.0, 2.0 / 3.0, 2.0 / 3.0, 0.25, 0.25, 0.25, 0.25, 0.25];

/// The weight of each of the nine [`terms`], in red, green and blue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Harmonic(pub [Vec3; 9]);

/// The shaders spell out the same nine, in the same order.
pub fn terms(Vec3 { x, y, z }: Vec3) -> [f32; 9] {
    [1.0, y, z, x, x * y, y * z, 3.0 * z * z - 1.0, x * z, x * x - y * y]
}

/// Directions spread evenly over the sphere.
pub fn directions(count: usize) -> impl Iterator<Item = Vec3> {
    (0..count).map(move |i| {
        let y = 1.0 - (2 * i + 1) as f32 / count as f32;
        let around = glam::Vec2::from_angle(
            (i as f64 * 2.399_963_229_728_653 % std::f64::consts::TAU) as f32,
        ) * (1.0 - y * y).sqrt();
        Vec3::new(around.x, y, around.y)
    })
}

impl Harmonic {
    /// The same light from all sides.
    pub fn even(light: Vec3) -> Self {
        let mut harmonic = Self::default();
        harmonic.0[0] = light;
        harmonic
    }

    /// The nearest that nine terms come to `radiance`, from `samples` directions.
    pub fn project(samples: usize, mut radiance: impl FnMut(Vec3) -> Vec3) -> Self {
        let mut harmonic = Self::default();
        for direction in directions(samples) {
            harmonic.add_patch(direction, radiance(direction) * 4.0 * PI / samples as f32);
        }
        harmonic
    }

    /// Adds a light in `direction`, which would make a white surface that faces it `color`.
    pub fn add_light(&mut self, direction: Vec3, color: Vec3) {
        self.add_patch(direction, color * PI);
    }

    pub fn add_scaled(&mut self, other: &Self, weight: f32) {
        self.0.iter_mut().zip(other.0).for_each(|(sum, term)| *sum += term * weight);
    }

    /// From the light that arrives from each direction, to the light on a surface facing it.
    pub fn matte(&self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] * MATTE[i]))
    }

    pub fn at(&self, direction: Vec3) -> Vec3 {
        self.signed(direction).max(Vec3::ZERO)
    }

    /// The same with its ringing left in.
    pub fn signed(&self, direction: Vec3) -> Vec3 {
        self.0.iter().zip(terms(direction)).map(|(weight, term)| *weight * term).sum()
    }

    pub fn floats(&self) -> &[f32] {
        bytemuck::cast_slice(&self.0)
    }

    /// `flux` is a patch's radiance times its solid angle.
    fn add_patch(&mut self, direction: Vec3, flux: Vec3) {
        for ((weight, term), scale) in self.0.iter_mut().zip(terms(direction)).zip(SCALES) {
            *weight += flux * term * scale / (4.0 * PI);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec3;

    /// The light on a surface, summed over a grid of latitudes and longitudes.
    fn brute_force(normal: Vec3, radiance: impl Fn(Vec3) -> Vec3) -> Vec3 {
        let step = PI / 120.0;
        let patch = |i: i32| {
            let (down, around) = (((i / 240) as f32 + 0.5) * step, (i % 240) as f32 * step);
            let way = vec3(down.sin() * around.cos(), down.cos(), down.sin() * around.sin());
            radiance(way) * way.dot(normal).max(0.0) * down.sin() * step * step / PI
        };
        (0..120 * 240).map(patch).sum()
    }

    #[test]
    fn it_matches_brute_force_integration() {
        let smooth = |way: Vec3| {
            vec3(
                2.0 + way.x * way.y + way.z,
                1.0 + way.z * way.z - way.x * way.z,
                2.0 + way.y * way.z - way.x * way.x + way.y,
            )
        };
        let sunset = |way: Vec3| {
            let sun = way.dot(vec3(0.8, 0.36, 0.48)).max(0.0).powi(8);
            vec3(4.0, 2.0, 1.0) * sun
                + if way.y > 0.0 { vec3(0.3, 0.4, 0.8) } else { vec3(0.3, 0.2, 0.1) }
        };
        for (radiance, tolerance) in [(smooth as fn(Vec3) -> Vec3, 0.003), (sunset, 0.03)] {
            let lit = Harmonic::project(4096, radiance).matte();
            for normal in directions(40) {
                let (found, expected) = (lit.at(normal), brute_force(normal, radiance));
                assert!(found.abs_diff_eq(expected, tolerance), "{found} is not {expected}");
            }
        }
    }

    #[test]
    fn constant_light_stays_constant() {
        let lit = Harmonic::project(2048, |_| Vec3::splat(0.7)).matte();
        assert!(directions(1000).all(|normal| lit.at(normal).abs_diff_eq(Vec3::splat(0.7), 1e-3)));
    }

    #[test]
    fn one_bright_light_follows_the_cosine_and_is_never_negative() {
        let (way, mut harmonic) = (vec3(0.6, 0.0, -0.8), Harmonic::default());
        harmonic.add_light(way, Vec3::splat(1000.0));
        for normal in directions(1000) {
            let found = harmonic.matte().at(normal).x;
            assert!(found >= 0.0 && (found / 1000.0 - way.dot(normal).max(0.0)).abs() < 0.1);
        }
    }
}
