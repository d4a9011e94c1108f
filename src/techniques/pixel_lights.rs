//! Lighting each pixel is the usual way to light a figure. The benchmark compares probes with it.
//!
//! Each pixel adds up the sky, the sun and a few lamps. With n for its normal, l for the way to a
//! light and v for the way to the eye, each light gives a diffuse and a Blinn specular term:
//!
//! ```text
//! diffuse  = colour × max(n · l, 0)
//! specular = colour × max(n · normalize(l + v), 0)¹⁶
//! ```
//!
//! So light changes across a figure and highlights are sharp, which probes cannot do.
//!
//! But it costs pixels times lights. As in any forward renderer for phones, a figure therefore gets
//! only the four lamps that are brightest where it stands. No light is bounced, and none is
//! blocked.

use super::probes::{PointLight, Skinned};
use crate::kit::gfx::{Gfx, Material};
use glam::{Mat4, Vec3};

const FIGURE: Material = Material::new("pixel_lights").culled();
/// This many lamps fit in the 16 uniform vectors that GLES 2 promises to a fragment shader.
const MOST_LAMPS: usize = 4;

/// All the light in a scene. Its colours are linear.
pub struct Lighting<'a> {
    pub sky: Vec3,
    /// The unit vector that points at the sun.
    pub to_sun: Vec3,
    pub sun: Vec3,
    pub lamps: &'a [PointLight],
}

/// Draws a figure under `lighting`. `eye` is where the camera stands.
pub fn draw(gfx: &mut Gfx, camera: Mat4, eye: Vec3, figure: &Skinned, lighting: &Lighting) {
    // The shader takes two `vec4` for each lamp.
    let mut lamps = Vec::new();
    for lamp in brightest_lamps(lighting.lamps, figure.chest) {
        lamps.extend(lamp.position.extend(lamp.range.powi(-2)).to_array());
        lamps.extend(lamp.color.extend(0.0).to_array());
    }

    let uniforms: [(&str, &[f32]); 8] = [
        ("camera", camera.as_ref()),
        ("eye", eye.as_ref()),
        ("bones", &figure.bones),
        ("sky", lighting.sky.as_ref()),
        ("to_sun", lighting.to_sun.as_ref()),
        ("sun", lighting.sun.as_ref()),
        ("lamps", &lamps),
        ("wash", figure.wash.as_ref()),
    ];
    gfx.draw(FIGURE, figure.mesh, &uniforms, &[]);
}

/// Returns the lamps that reach `point`, brightest first, and no more than the shader can take.
fn brightest_lamps(lamps: &[PointLight], point: Vec3) -> Vec<&PointLight> {
    let brightness = |lamp: &PointLight| lamp.seen_from(point).color.max_element();
    let mut in_range: Vec<_> = lamps.iter().filter(|lamp| brightness(lamp) > 0.0).collect();
    in_range.sort_by(|a, b| brightness(b).total_cmp(&brightness(a)));
    in_range.truncate(MOST_LAMPS);
    in_range
}
