//! Moving figures lit by baked and by dynamic light together, in one draw call each.
//!
//! The bake stores the light at some dozens of points, each as a [`Harmonic`]. Each frame, for
//! each figure, the four nearest are blended, and every dynamic light is added to the blend as if
//! it were far away. That one harmonic goes to the shader. The vertex stage reads it along the
//! normal for diffuse light, and the fragment stage along the reflected view for a soft specular.
//! That reads only its brightness, at a third of the cost, and takes the diffuse light's hue.
//!
//! A probe's weight is 1/d − 1/d₅, where d₅ is the distance to the fifth nearest. So it has fallen
//! to zero just when the fifth takes its place, and nothing pops.
//!
//! No shader loops over lights: one more costs a few dozen sums on the CPU. In return, all of a
//! figure gets the light of one point, and a dynamic light casts no shadow.

use super::harmonics::Harmonic;
use crate::kit::geometry::{ray::Bounds, solid};
use crate::kit::gfx::{Color, Geometry, Gfx, Material, Mesh, Tint, WHITE};
use glam::{Mat4, Vec3};
use serde::{Deserialize, Serialize};

const FIGURE: Material = Material::new("probes").culled();
const BLENDED: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probe {
    pub position: Vec3,
    pub light: Harmonic,
}

#[derive(Clone, Copy, Serialize)]
pub struct Light {
    pub position: Vec3,
    /// What it makes of a white surface right beside it.
    pub color: Vec3,
    /// Beyond this it gives nothing.
    pub range: f32,
}

impl Light {
    /// The way to it from `point`, and what is left of it there.
    pub fn seen_from(&self, point: Vec3) -> (Vec3, Vec3) {
        let offset = self.position - point;
        let window = (1.0 - offset.length_squared() / (self.range * self.range)).max(0.0);
        (
            offset.normalize_or(Vec3::Y),
            self.color * window * window / (1.0 + offset.length_squared()),
        )
    }
}

/// The probes that count at `point`, nearest first, with weights that add up to 1.
pub fn weights(probes: &[Probe], point: Vec3) -> Vec<(f32, &Probe)> {
    let mut nearest: Vec<_> =
        probes.iter().map(|probe| (probe.position.distance(point).max(1e-3), probe)).collect();
    nearest.sort_by(|a, b| a.0.total_cmp(&b.0));
    let cut_off = nearest.get(BLENDED).map_or(0.0, |(distance, _)| 1.0 / distance);
    nearest.truncate(BLENDED);
    // The speck keeps the sum above zero where all five are equally far.
    let weight = |distance: f32| 1.0 / distance - cut_off + 1e-9;
    let total: f32 = nearest.iter().map(|(distance, _)| weight(*distance)).sum();
    nearest.into_iter().map(|(distance, probe)| (weight(distance) / total, probe)).collect()
}

/// The baked light at `point`.
pub fn blend(probes: &[Probe], point: Vec3) -> Harmonic {
    let mut blend = Harmonic::default();
    for (weight, probe) in weights(probes, point) {
        blend.add_scaled(&probe.light, weight);
    }
    blend
}

/// The baked light with each of `lights` added.
pub fn light_at(probes: &[Probe], lights: &[Light], point: Vec3) -> Harmonic {
    let mut sum = blend(probes, point);
    for (direction, color) in lights.iter().map(|light| light.seen_from(point)) {
        sum.add_light(direction, color);
    }
    sum
}

/// A posed figure, ready to draw.
pub struct Skinned<'a> {
    pub mesh: &'a Mesh,
    /// A coarse copy, for its shadow.
    pub caster: &'a Mesh,
    /// From `Skeleton::bones`.
    pub bones: Vec<f32>,
    /// The point whose light it gets.
    pub chest: Vec3,
    pub bounds: Bounds,
    /// Mixed over the figure by its alpha.
    pub wash: Color,
}

pub fn draw(gfx: &mut Gfx, camera: Mat4, eye: Vec3, figure: &Skinned, light: &Harmonic) {
    draw_parts(gfx, camera, eye, figure, [light; 2]);
}

/// With one light for its diffuse part, and another for its specular.
pub fn draw_parts(
    gfx: &mut Gfx,
    camera: Mat4,
    eye: Vec3,
    figure: &Skinned,
    [diffuse, specular]: [&Harmonic; 2],
) {
    let diffuse = diffuse.matte();
    let uniforms: [(_, &[f32]); 6] = [
        ("camera", camera.as_ref()),
        ("eye", eye.as_ref()),
        ("bones", &figure.bones),
        ("diffuse", diffuse.floats()),
        ("radiance", &specular.0.map(|term| term.element_sum() / 3.0)),
        ("wash", figure.wash.as_ref()),
    ];
    gfx.draw(FIGURE, figure.mesh, &uniforms, &[]);
}

/// The same figure with the probes switched off.
pub fn draw_unlit(gfx: &mut Gfx, camera: Mat4, figure: &Skinned) {
    let uniforms: [(_, &[f32]); 3] =
        [("camera", camera.as_ref()), ("bones", &figure.bones), ("wash", figure.wash.as_ref())];
    gfx.draw(Material::new("unlit").culled(), figure.mesh, &uniforms, &[]);
}

/// Lights what has no skeleton, on the processor, a vertex at a time.
pub fn lit(mut geometry: Geometry, light: &Harmonic) -> Geometry {
    let matte = light.matte();
    for vertex in &mut geometry.vertices {
        let light = matte.at(vertex.normal).powf(0.5).extend(1.0);
        vertex.color = (Color::from_bytes(vertex.color) * light).bytes();
    }
    geometry
}

/// Each probe as a small white ball in its own light.
pub fn balls(probes: &[Probe]) -> Geometry {
    let mut balls = Geometry::default();
    for Probe { position, light } in probes {
        let mut ball = Geometry::default();
        ball.shape(&solid::sphere(8), *position, Vec3::splat(0.4), WHITE);
        balls.append(&lit(ball, light));
    }
    balls
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec3;

    fn chequered() -> Vec<Probe> {
        let probe = |i: i32| Probe {
            position: vec3((i % 5) as f32, 0.0, (i / 5) as f32) * 4.0,
            light: Harmonic::even(Vec3::splat(0.2 + (i % 2) as f32)),
        };
        (0..25).map(probe).collect()
    }

    #[test]
    fn a_walk_through_and_beyond_the_probes_has_no_jump_and_no_dark_spot() {
        let probes = chequered();
        for (start, way) in
            [(vec3(-9.0, 0.3, 1.0), vec3(0.96, 0.0, 0.28)), (vec3(-9.0, 0.0, 6.0), Vec3::X)]
        {
            let walk: Vec<f32> = (0..36_000)
                .map(|mm| blend(&probes, start + way * mm as f32 / 1000.0).at(Vec3::Y).x)
                .collect();
            assert!(walk.iter().all(|light| (0.199..1.201).contains(light)));
            assert!(walk.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.005));
        }
    }

    #[test]
    fn a_flash_brightens_the_side_that_faces_it_and_only_within_its_range() {
        let (probes, point) = (chequered(), vec3(5.0, 0.0, 5.0));
        let flash = |distance: f32| Light {
            position: point + Vec3::X * distance,
            color: Vec3::splat(5.0),
            range: 6.0,
        };
        let gain = |lights: &[Light], normal| {
            (light_at(&probes, lights, point).matte().at(normal)
                - blend(&probes, point).matte().at(normal))
            .x
        };
        assert!(gain(&[flash(1.0)], Vec3::X) > 2.0 && gain(&[flash(1.0)], -Vec3::X) < 0.2);
        assert_eq!(gain(&[flash(6.5)], Vec3::X), 0.0);
    }
}
