//! Things that change, and so are not baked. The probes light them here on the CPU, which lets
//! them all be one draw call.

use crate::kit::geometry::ray::Bounds;
use crate::kit::gfx::{Color, Geometry, Tint};
use crate::techniques::harmonics::Harmonic;
use glam::{Affine3A, Vec3};

/// How high above its foot the probes are asked for a prop's light.
const LIT_AT: f32 = 0.8;

pub struct Prop<'a> {
    /// The less a face's alpha, the more it shines by itself.
    pub shape: &'a Geometry,
    /// What casts its shadow.
    pub caster: &'a Geometry,
    pub place: Affine3A,
}

impl Prop<'_> {
    pub fn bounds(&self) -> Bounds {
        Bounds::around(
            self.caster.vertices.iter().map(|it| self.place.transform_point3(it.position)),
        )
    }
}

pub fn lit(
    props: &[Prop],
    light_at: impl Fn(Vec3) -> Harmonic,
    fog_at: impl Fn(Vec3) -> Color,
) -> Geometry {
    let mut all = Geometry::default();
    for prop in props {
        let middle = Vec3::from(prop.place.translation) + Vec3::Y * LIT_AT;
        let (light, fog) = (light_at(middle).matte(), fog_at(middle));
        all.place(prop.shape, prop.place, |vertex| {
            let color = Color::from_bytes(vertex.color);
            let light = Vec3::from(light.at(vertex.normal).to_array().map(f32::sqrt));
            let lit = color.truncate() * Vec3::ONE.lerp(light, color.w);
            vertex.color = lit.lerp(fog.truncate(), fog.w).extend(1.0).bytes();
        });
    }
    all
}

pub fn casters(props: &[Prop]) -> Geometry {
    let mut all = Geometry::default();
    props.iter().for_each(|prop| all.place(prop.caster, prop.place, |_| {}));
    all
}
