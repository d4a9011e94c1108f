//! A prop is a part of the scenery that changes, such as a cover, and so cannot be baked. The
//! probes light props here on the CPU, which lets them all be drawn in one call.

use crate::games::outpost::level::Fight;
use crate::kit::geometry::ray::Bounds;
use crate::kit::gfx::{Color, Geometry, Tint, Vertex};
use crate::techniques::harmonics::Harmonic;
use glam::{Affine3A, Vec3};

/// A whole prop gets the light and the fog of the point this many metres above its foot.
const SAMPLE_HEIGHT: f32 = 0.8;

pub struct Prop<'a> {
    /// The lower a face's alpha is, the more that face shines by itself.
    pub shape: &'a Geometry,
    /// This casts its shadow, and can be coarser than its shape. If it is empty there is no shadow.
    pub caster: &'a Geometry,
    pub place: Affine3A,
}

impl Prop<'_> {
    /// Returns a box round what casts its shadow.
    pub fn bounds(&self) -> Bounds {
        let vertices = self.caster.vertices.iter();
        Bounds::around(vertices.map(|vertex| self.place.transform_point3(vertex.position)))
    }
}

/// Returns the turn that makes a prop face the way that a fight does.
pub fn turn_of(fight: &Fight) -> Affine3A {
    Affine3A::from_rotation_y(-fight.facing().0.to_radians())
}

/// Joins the props' shapes into one, with their light and fog worked into its colours.
pub fn lit_shapes(
    props: &[Prop],
    light_at: impl Fn(Vec3) -> Harmonic,
    fog_at: impl Fn(Vec3) -> Color,
) -> Geometry {
    let mut joined = Geometry::default();
    for prop in props {
        let sample_point = Vec3::from(prop.place.translation) + Vec3::Y * SAMPLE_HEIGHT;
        let light = light_at(sample_point).matte();
        let fog = fog_at(sample_point);
        joined.place(prop.shape, prop.place, |vertex| light_vertex(vertex, &light, fog));
    }
    joined
}

fn light_vertex(vertex: &mut Vertex, light: &Harmonic, fog: Color) {
    // The square root takes linear light to the screen's brightness, near enough.
    let brightness = Vec3::from(light.at(vertex.normal).to_array().map(f32::sqrt));
    let paint = Color::from_bytes(vertex.color);
    let lit = paint.truncate() * Vec3::ONE.lerp(brightness, paint.w);
    let fogged = lit.lerp(fog.truncate(), fog.w);
    vertex.color = fogged.extend(1.0).bytes();
}

/// Joins the shapes that cast the props' shadows into one.
pub fn casters<'a>(props: impl IntoIterator<Item = &'a Prop<'a>>) -> Geometry {
    let mut joined = Geometry::default();
    for prop in props {
        joined.place(prop.caster, prop.place, |_| {});
    }
    joined
}
