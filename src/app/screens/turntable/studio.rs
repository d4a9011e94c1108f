//! The room that the turntable stands in: its floor, its lights and its camera.

use crate::kit::geometry::{lift, plane, ray::Bounds, smooth};
use crate::kit::gfx::{Blend, Camera, Clear, Color, Depth, Geometry, Gfx};
use crate::kit::gfx::{Material, StaticMesh, Stencil, Target, Vertex, hex};
use crate::kit::sim::Fault;
use crate::techniques::harmonics::Harmonic;
use crate::techniques::planar_shadows;
use crate::techniques::probes::{self, Skinned};
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, vec3};
use std::f32::consts::TAU;

/// A warm light from the front casts the shadow, and a cool one from behind picks out the edges.
const TO_KEY: Vec3 = vec3(-0.5, 0.72, 0.48);
const KEY_LIGHT: Vec3 = vec3(1.05, 0.95, 0.8);
const TO_RIM: Vec3 = vec3(0.8, 0.25, -0.55);
const RIM_LIGHT: Vec3 = vec3(0.3, 0.45, 0.8);
const ROOM_LIGHT: Vec3 = vec3(0.16, 0.17, 0.22);

const WALL_COLOR: Color = hex(0x0b0d14);
const FLOOR_COLOR: Color = hex(0x46506e);
const TABLE_COLOR: Color = hex(0x8f99b4);
const TABLE_EDGE_COLOR: Color = hex(0x68738f);
const GAP_COLOR: Color = hex(0x1a1f30);
const MARK_COLOR: Color = hex(0xdfe5f2);
const SHADOW_COLOR: Color = hex(0x6a7094);

const FLOOR: Material = Material::FLAT.depth(Depth::Ignore);
const SHADOW: Material =
    Material::FLAT.blend(Blend::Multiply).depth(Depth::Ignore).stencil(Stencil::OncePerMark);

/// The pool of light on the floor reaches this many times as far as the table, in this many rings.
const POOL_REACH: f32 = 3.4;
const POOL_RINGS: usize = 16;
const CIRCLE_SIDES: usize = 96;
const MARKS: usize = 36;

/// The camera stands this way from what it looks at, in radii of the model.
const CAMERA_OFFSET: Vec3 = vec3(0.0, 1.5, 4.6);
/// The picture shows this many times the model's radius, which leaves it room to jump and to fall.
const FRAMING: f32 = 1.35;
/// A picture with no more pixels than this is drawn at twice its size, to smooth its edges.
const MOST_PIXELS_DOUBLED: u32 = 1600 * 900;

pub struct Studio {
    /// The scene is moved to the right by this share of half the picture's width.
    pub shift: f32,
    /// A ball with this middle and this radius holds the model, however it is turned.
    middle: Vec3,
    radius: f32,
    floor: StaticMesh,
    target: Option<Target>,
}

impl Studio {
    /// Makes a studio for a model that stands within two opposite corners of a box.
    pub fn around(corners: [Vec3; 2]) -> Self {
        let Bounds { min, max } = Bounds::around(corners);
        let reach = min.abs().max(max.abs()).xz().length();
        let radius = reach.hypot(max.y / 2.0);
        Self {
            shift: 0.0,
            middle: Vec3::Y * max.y * 0.42,
            radius,
            floor: StaticMesh::new(&floor((reach * 1.08).max(radius * 0.95))),
            target: None,
        }
    }

    /// Draws a figure on the table, which is turned by `turn` radians. `resolution` is the setting.
    pub fn draw(
        &mut self,
        gfx: &mut Gfx,
        resolution: f32,
        figure: &Skinned,
        turn: f32,
    ) -> Result<(), Fault> {
        let size = gfx.size().as_vec2();
        let offset = CAMERA_OFFSET * self.radius;
        let camera = Camera::around(self.middle, offset, self.radius * FRAMING, size);
        let matrix = Mat4::from_translation(Vec3::X * self.shift) * camera.matrix(size);
        let flattened = matrix * planar_shadows::flatten(TO_KEY).unwrap_or_default();

        let mut light = Harmonic::even(ROOM_LIGHT);
        light.add_light(TO_KEY, KEY_LIGHT);
        light.add_light(TO_RIM, RIM_LIGHT);

        let is_doubled = resolution >= 1.0 && gfx.size().element_product() <= MOST_PIXELS_DOUBLED;
        let scale = if is_doubled { 2.0 } else { resolution.min(1.0) };
        gfx.through(&mut self.target, Some((size * scale).ceil().as_uvec2()), |gfx| {
            gfx.begin(None, Clear::All(WALL_COLOR));
            // The floor hides nothing, so a clip that sinks into it can still be seen whole.
            self.floor.paint(gfx, FLOOR, matrix * Mat4::from_rotation_y(turn));
            planar_shadows::mark_figure(gfx, flattened, figure.caster, &figure.bones);
            gfx.wash(SHADOW, SHADOW_COLOR);
            probes::draw(gfx, matrix, camera.eye, figure, &light);
            Ok(())
        })
    }
}

/// Makes the floor, round a table of this radius. The two are flush, since a planar shadow can lie
/// on only one plane.
fn floor(table: f32) -> Geometry {
    let mut floor = Geometry::default();
    ring(&mut floor, [0.0, table], [TABLE_COLOR, TABLE_EDGE_COLOR]);
    ring(&mut floor, [table, table * 1.012], [MARK_COLOR; 2]);
    ring(&mut floor, [table * 1.012, table * 1.05], [GAP_COLOR; 2]);

    for index in 0..POOL_RINGS {
        let shares = [index, index + 1].map(|edge| edge as f32 / POOL_RINGS as f32);
        let radii = shares.map(|share| table * (1.05 + share * (POOL_REACH - 1.05)));
        let colors = shares.map(|share| FLOOR_COLOR.lerp(WALL_COLOR, smooth(share.sqrt())));
        ring(&mut floor, radii, colors);
    }

    // The marks show the table turning, and the longest shows which way a figure should face.
    for index in 0..MARKS {
        let angle = TAU * index as f32 / MARKS as f32;
        let outward = Vec2::new(angle.sin(), angle.cos()) * table;
        let inner = if index == 0 { 0.78 } else { 0.92 };
        let across = outward.perp() * if index == 0 { 0.014 } else { 0.005 };
        let [from, to] = [outward * inner, outward * 0.97];
        let corners = [from - across, to - across, to + across, from + across];
        floor.face(&corners.map(|corner| lift(corner, 0.0)), MARK_COLOR);
    }
    floor
}

/// Adds a ring to the floor, which goes from one colour at its inner radius to another at its outer.
fn ring(floor: &mut Geometry, [inner, outer]: [f32; 2], [inside, outside]: [Color; 2]) {
    let vertex = |way: Vec2, radius, color| Vertex::new(lift(way * radius, 0.0), color);
    let ways: Vec<Vec2> = plane::circle(CIRCLE_SIDES, 0.0).collect();
    for [way, next] in plane::edges(&ways) {
        floor.fan([
            vertex(way, inner, inside),
            vertex(way, outer, outside),
            vertex(next, outer, outside),
            vertex(next, inner, inside),
        ]);
    }
}
