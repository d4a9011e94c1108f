//! Figures lit the ordinary way: the other half of the benchmark's baseline.
//!
//! Each pixel adds up the sky, the sun and a few lamps, with a diffuse and a Blinn specular term
//! for each. Light changes across a figure and highlights are sharp, which probes cannot do.
//!
//! But it costs pixels times lights. So, as in any forward renderer for phones, a figure gets only
//! the four lamps that are brightest where it stands, and the loop stops at the last that reaches it.
//! No light is bounced, and none is blocked.

use super::probes::{Light, Skinned};
use crate::kit::gfx::{Gfx, Material};
use glam::{Mat4, Vec3};

const FIGURE: Material = Material::new("pixel_lights").culled();
/// What fits in the 16 uniform vectors that GLES 2 promises a fragment shader.
const MOST_LAMPS: usize = 4;

pub struct Lighting<'a> {
    pub sky: Vec3,
    pub to_sun: Vec3,
    pub sun: Vec3,
    pub lamps: &'a [Light],
}

pub fn draw(gfx: &mut Gfx, camera: Mat4, eye: Vec3, figure: &Skinned, lighting: &Lighting) {
    let strength = |lamp: &Light| lamp.seen_from(figure.chest).1.max_element();
    let mut lamps: Vec<&Light> =
        lighting.lamps.iter().filter(|lamp| strength(lamp) > 0.0).collect();
    lamps.sort_by(|a, b| strength(b).total_cmp(&strength(a)));
    lamps.truncate(MOST_LAMPS);
    let rows = |lamp: &&Light| [lamp.position.extend(lamp.range.powi(-2)), lamp.color.extend(0.0)];
    let rows: Vec<f32> = lamps.iter().flat_map(rows).flat_map(|row| row.to_array()).collect();
    let uniforms: [(_, &[f32]); 8] = [
        ("camera", camera.as_ref()),
        ("eye", eye.as_ref()),
        ("bones", &figure.bones),
        ("sky", lighting.sky.as_ref()),
        ("to_sun", lighting.to_sun.as_ref()),
        ("sun", lighting.sun.as_ref()),
        ("lamps", &rows),
        ("wash", figure.wash.as_ref()),
    ];
    gfx.draw(FIGURE, figure.mesh, &uniforms, &[]);
}
