//! Light probes light a moving figure by baked and dynamic light together, in one draw call.
//!
//! A bake stores the light at some dozens of points, the *probes*, each as a [`Harmonic`]. In each
//! frame, a figure blends the four probes nearest to it. Every dynamic light is added to the blend
//! as if it were far away, and that one harmonic goes to the shaders. The vertex shader reads it
//! along the normal, for diffuse light. The fragment shader reads it along the reflected view, for
//! a soft specular; it reads only the brightness, at a third of the cost of a colour.
//!
//! A probe at distance d has the weight 1/d − 1/d₅, where d₅ is the distance to the fifth nearest.
//! Its weight has thus fallen to zero just when the fifth takes its place, so the light never
//! jumps.
//!
//! No shader loops over lights, and one more light costs a few dozen sums on the CPU. In return,
//! all of a figure gets the light of one point, and a dynamic light casts no shadow.

use super::harmonics::Harmonic;
use crate::kit::geometry::{ray::Bounds, solid};
use crate::kit::gfx::{Coat, Color, Geometry, Gfx, Material, Mesh, Tint, WHITE};
use glam::{Mat4, Vec3};
use serde::{Deserialize, Serialize};

const FIGURE: Material = Material::new("probes");
const TEXTURED_FIGURE: Material = Material::new("probes_textured");
const UNLIT_FIGURE: Material = Material::new("unlit").culled();
/// In this much light from all sides, a figure is as bright as `shaders/unlit.vert` makes it.
const UNLIT_BRIGHTNESS: f32 = 0.84 * 0.84;
/// How many of the nearest probes are blended.
const BLENDED: usize = 4;
/// The width in metres of the balls that show where the probes are.
const BALL_SIZE: f32 = 0.4;

/// The baked light that arrives at one point from all directions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probe {
    pub position: Vec3,
    pub light: Harmonic,
}

/// A light that shines in all directions from one point, such as a lamp or a muzzle flash.
#[derive(Clone, Copy, Serialize)]
pub struct PointLight {
    pub position: Vec3,
    /// The colour that it gives to a white surface right beside it.
    pub color: Vec3,
    /// It gives no light beyond this many metres.
    pub range: f32,
}

/// What a [`PointLight`] looks like from somewhere else.
pub struct IncomingLight {
    /// The unit vector that points at the light.
    pub direction: Vec3,
    /// What is left of the light's colour at this distance.
    pub color: Vec3,
}

impl PointLight {
    pub fn seen_from(&self, point: Vec3) -> IncomingLight {
        let offset = self.position - point;
        let distance_squared = offset.length_squared();

        // Real light falls as 1/d², and never ends. Adding 1 keeps it finite at the light itself,
        // and the window brings it smoothly to zero at the end of its range.
        let window = (1.0 - distance_squared / (self.range * self.range)).max(0.0);
        let color = self.color * window * window / (1.0 + distance_squared);
        IncomingLight { direction: offset.normalize_or(Vec3::Y), color }
    }
}

/// One of the probes near a point, and how much it counts there.
pub struct Neighbour<'a> {
    pub probe: &'a Probe,
    pub weight: f32,
    distance: f32,
}

/// Returns the probes that count at `point`, nearest first, with weights that add up to 1.
pub fn weights(probes: &[Probe], point: Vec3) -> Vec<Neighbour<'_>> {
    let mut neighbours = Vec::with_capacity(probes.len());
    for probe in probes {
        // The distance is divided by, so it must not be zero.
        let distance = probe.position.distance(point).max(1e-3);
        neighbours.push(Neighbour { probe, distance, weight: 0.0 });
    }
    neighbours.sort_by(|a, b| a.distance.total_cmp(&b.distance));

    let cut_off = match neighbours.get(BLENDED) {
        Some(first_left_out) => 1.0 / first_left_out.distance,
        None => 0.0,
    };
    neighbours.truncate(BLENDED);

    let mut total = 0.0;
    for neighbour in &mut neighbours {
        // The tiny term keeps the total above zero where all five probes are equally far.
        neighbour.weight = 1.0 / neighbour.distance - cut_off + 1e-9;
        total += neighbour.weight;
    }
    for neighbour in &mut neighbours {
        neighbour.weight /= total;
    }
    neighbours
}

/// Returns the baked light at `point`.
pub fn blend(probes: &[Probe], point: Vec3) -> Harmonic {
    let mut blend = Harmonic::default();
    for neighbour in weights(probes, point) {
        blend.add_scaled(&neighbour.probe.light, neighbour.weight);
    }
    blend
}

/// Returns the baked light at `point`, with each of the dynamic `lights` added.
pub fn light_at(probes: &[Probe], lights: &[PointLight], point: Vec3) -> Harmonic {
    let mut sum = blend(probes, point);
    for light in lights {
        let incoming = light.seen_from(point);
        sum.add_light(incoming.direction, incoming.color);
    }
    sum
}

/// A figure in a pose, ready to be drawn.
pub struct Skinned<'a> {
    pub mesh: &'a Mesh,
    /// A copy of the mesh with fewer vertices, which casts its shadow.
    pub caster: &'a Mesh,
    /// The matrices of its joints, as `Skeleton::bones` lays them out.
    pub bones: Vec<f32>,
    /// The whole figure gets the light of this point.
    pub chest: Vec3,
    pub bounds: Bounds,
    /// A colour that is mixed over the figure by its alpha, for fog or the flash of a hit.
    pub wash: Color,
}

/// Draws a figure in `light`. `eye` is where the camera stands.
pub fn draw(gfx: &mut Gfx, camera: Mat4, eye: Vec3, figure: &Skinned, light: &Harmonic) {
    draw_parts(gfx, camera, eye, figure, light, light);
}

/// Draws a figure with one light for its diffuse part and another for its specular part, so that
/// either can be shown alone.
pub fn draw_parts(
    gfx: &mut Gfx,
    camera: Mat4,
    eye: Vec3,
    figure: &Skinned,
    diffuse: &Harmonic,
    specular: &Harmonic,
) {
    let matte = diffuse.matte();
    let brightness = specular.weights.map(|color| color.element_sum() / 3.0);
    let plain = [Coat::PLAIN];
    let coats = if figure.mesh.coats.is_empty() { &plain[..] } else { &figure.mesh.coats };

    for coat in coats {
        let uniforms: [(&str, &[f32]); 7] = [
            ("camera", camera.as_ref()),
            ("eye", eye.as_ref()),
            ("bones", &figure.bones),
            ("diffuse", matte.as_floats()),
            ("radiance", &brightness),
            ("wash", figure.wash.as_ref()),
            ("cutoff", &[coat.cutoff]),
        ];
        let material = if coat.texture.is_some() { TEXTURED_FIGURE } else { FIGURE };
        let material = if coat.is_two_sided { material } else { material.culled() };
        let texture = coat.texture.as_ref().map(|texture| texture.id());
        gfx.draw_part(material, figure.mesh, coat.indices.clone(), &uniforms, texture.as_slice());
    }
}

/// Draws a figure in its own colours, as it looks with the probes switched off.
pub fn draw_unlit(gfx: &mut Gfx, camera: Mat4, figure: &Skinned) {
    // The unlit shader reads no texture, and shows no face from behind.
    if figure.mesh.coats.iter().any(|coat| coat.texture.is_some() || coat.is_two_sided) {
        let even = Harmonic::even(Vec3::splat(UNLIT_BRIGHTNESS));
        return draw_parts(gfx, camera, Vec3::ZERO, figure, &even, &Harmonic::default());
    }
    let uniforms: [(&str, &[f32]); 3] =
        [("camera", camera.as_ref()), ("bones", &figure.bones), ("wash", figure.wash.as_ref())];
    gfx.draw(UNLIT_FIGURE, figure.mesh, &uniforms, &[]);
}

/// Multiplies each vertex's colour by `light`, on the CPU. This is for things with no skeleton.
pub fn lit(mut geometry: Geometry, light: &Harmonic) -> Geometry {
    let matte = light.matte();
    for vertex in &mut geometry.vertices {
        // Light is linear, and the screen shows about its square root.
        let shown = matte.at(vertex.normal).powf(0.5);
        let color = Color::from_bytes(vertex.color) * shown.extend(1.0);
        vertex.color = color.bytes();
    }
    geometry
}

/// Makes a small white ball for each probe, lit by that probe alone.
pub fn balls(probes: &[Probe]) -> Geometry {
    let mut balls = Geometry::default();
    for probe in probes {
        let mut ball = Geometry::default();
        ball.shape(&solid::sphere(8), probe.position, Vec3::splat(BALL_SIZE), WHITE);
        balls.append(&lit(ball, &probe.light));
    }
    balls
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::geometry::ray::Ray;
    use glam::vec3;

    /// Returns five by five probes, 4 m apart, which are dim and bright like a chessboard.
    fn chequered() -> Vec<Probe> {
        let mut probes = Vec::new();
        for z in 0..5 {
            for x in 0..5 {
                let brightness = if (x + z) % 2 == 0 { 0.2 } else { 1.2 };
                probes.push(Probe {
                    position: vec3(x as f32, 0.0, z as f32) * 4.0,
                    light: Harmonic::even(Vec3::splat(brightness)),
                });
            }
        }
        probes
    }

    #[test]
    fn a_walk_through_and_beyond_the_probes_has_no_jump_and_no_dark_spot() {
        let probes = chequered();
        let slanted = Ray { origin: vec3(-9.0, 0.3, 1.0), direction: vec3(0.96, 0.0, 0.28) };
        let between_rows = Ray { origin: vec3(-9.0, 0.0, 6.0), direction: Vec3::X };

        for path in [slanted, between_rows] {
            let mut walk = Vec::new();
            for millimetres in 0..36_000 {
                let point = path.at(millimetres as f32 / 1000.0);
                walk.push(blend(&probes, point).at(Vec3::Y).x);
            }
            assert!(walk.iter().all(|light| (0.199..1.201).contains(light)));
            assert!(walk.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.005));
        }
    }

    /// Returns the light that a surface gains from a flash that is `distance` metres along +x.
    fn gain_from_flash(distance: f32, normal: Vec3) -> f32 {
        let probes = chequered();
        let point = vec3(5.0, 0.0, 5.0);
        let position = point + Vec3::X * distance;
        let flash = PointLight { position, color: Vec3::splat(5.0), range: 6.0 };

        let with_flash = light_at(&probes, &[flash], point).matte().at(normal);
        let without_flash = blend(&probes, point).matte().at(normal);
        with_flash.x - without_flash.x
    }

    #[test]
    fn a_flash_brightens_the_side_that_faces_it_and_only_within_its_range() {
        assert!(gain_from_flash(1.0, Vec3::X) > 2.0);
        assert!(gain_from_flash(1.0, -Vec3::X) < 0.2);
        assert_eq!(gain_from_flash(6.5, Vec3::X), 0.0);
    }
}
