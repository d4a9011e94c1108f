//! A small walled yard that several pages share. Its light is baked as the page opens.

use super::look::to_linear;
use crate::kit::geometry::{lift, plane, solid};
use crate::kit::gfx::{Camera, Color, Geometry, Gfx, Texture, Tint, Vertex, hex};
use crate::techniques::atlas::Atlas;
use crate::techniques::baker::{StaticFace, StaticScene, TexelLight};
use crate::techniques::lightmap;
use crate::techniques::probes::{PointLight, Probe};
use glam::{Mat4, UVec2, Vec2, Vec3, vec2, vec3};

/// The yard reaches this many metres from its middle to each side.
pub const HALF_WIDTH: f32 = 4.0;
pub const LAMP_COLOR: Color = hex(0x50ff90);
const GROUND_COLOR: Color = hex(0xc8c8c8);

/// A metre has this many texels, and a texel casts this many rays. Both are low, so that a phone
/// can bake the yard in a moment.
const DENSITY: f32 = 5.0;
const RAYS: usize = 20;

struct Block {
    /// This is the middle of the block's underside.
    base: Vec3,
    size: Vec3,
    color: Color,
}

/// The first three blocks are walls, and the others are crates.
const BLOCKS: [Block; 5] = [
    Block { base: vec3(3.8, 0.0, -1.6), size: vec3(0.4, 1.2, 4.0), color: hex(0xd0d0d0) },
    Block { base: vec3(0.0, 0.0, -3.8), size: vec3(8.0, 2.8, 0.4), color: hex(0xf03020) },
    Block { base: vec3(-3.8, 0.0, -0.6), size: vec3(0.4, 2.8, 6.0), color: hex(0xe0e0e0) },
    Block { base: vec3(1.0, 0.0, -1.9), size: vec3(1.1, 1.3, 1.1), color: hex(0xf0f0f0) },
    Block { base: vec3(2.6, 0.0, 2.6), size: vec3(0.7, 0.7, 0.7), color: hex(0x4080f0) },
];

struct PaintedFace {
    corners: solid::Face,
    color: Color,
}

pub struct Yard {
    /// This is all that the baker needs to know: the surfaces, the lights and where probes go.
    pub scene: StaticScene,
    pub atlas: Atlas,
    geometry: Geometry,
}

/// A bake gives a lightmap for the yard itself, and probes for whatever moves in it.
pub struct Baked {
    pub lightmap: Texture,
    pub probes: Vec<Probe>,
    /// These are the bake's own pixels, which keep the sun apart.
    rgba: Vec<u8>,
}

impl Yard {
    pub fn new() -> Self {
        let faces = faces();
        let lamp = PointLight {
            position: vec3(-2.7, 0.8, -1.6),
            color: to_linear(LAMP_COLOR) * 2.5,
            range: 4.0,
        };
        let scene = StaticScene {
            surfaces: faces.iter().map(surface).collect(),
            to_sun: vec3(-0.62, 0.55, 0.56).normalize(),
            sun: vec3(1.3, 1.15, 0.9),
            sky: vec3(0.09, 0.12, 0.2),
            lamps: vec![lamp],
            probes: probe_positions(),
        };

        let atlas = scene.atlas();
        let mut geometry = Geometry::default();
        for (index, face) in faces.iter().enumerate() {
            let vertex = |&at| Vertex { uv: atlas.uv(index, at), ..Vertex::new(at, face.color) };
            geometry.fan(face.corners.iter().map(vertex));
        }
        Self { scene, atlas, geometry }
    }

    pub fn bake(&self, bounces: usize) -> Baked {
        let ignore_progress = |_| {};
        let bake = lightmap::bake(&self.scene, RAYS, bounces, &ignore_progress);
        let sunlit = lightmap::textures(&bake.rgba, self.scene.sun).sunlit;
        Baked {
            lightmap: Texture::new(self.atlas.size, &sunlit),
            probes: bake.probes,
            rgba: bake.rgba,
        }
    }

    /// Returns the light that a bake has for one texel of the atlas. It undoes `encode_texel`.
    pub fn light_on(&self, texel: UVec2, baked: &Baked) -> TexelLight {
        let (texels, _) = baked.rgba.as_chunks();
        let stored = Color::from_bytes(texels[(texel.y * self.atlas.size.x + texel.x) as usize]);
        (2.0 * stored.truncate()).powf(2.0).extend(stored.w)
    }

    pub fn draw(&self, gfx: &mut Gfx, camera: &Camera, lightmap: &Texture) {
        let matrix = camera.matrix(gfx.size().as_vec2());
        let uniforms = fogless_uniforms(&matrix);
        gfx.stream(lightmap::MATERIAL, &self.geometry, &uniforms, &[lightmap.id()]);
    }
}

/// Returns the uniforms of the lightmap's material. The empty ones are zero, which means no fog.
pub fn fogless_uniforms(camera: &Mat4) -> [(&str, &[f32]); 3] {
    [("camera", camera.as_ref()), ("eye", &[]), ("fog", &[])]
}

/// Returns the ground, and then each side of each block that can be seen.
fn faces() -> Vec<PaintedFace> {
    let square = plane::rectangle(Vec2::splat(-HALF_WIDTH), Vec2::splat(HALF_WIDTH));
    let ground = square.map(|corner| lift(corner, 0.0));
    let mut faces = vec![PaintedFace { corners: ground.to_vec(), color: GROUND_COLOR }];

    for block in BLOCKS {
        // A prism's first face is its underside.
        for side in solid::prism(4, 1.0).into_iter().skip(1) {
            let corners = side.iter().map(|&corner| block.base + corner * block.size).collect();
            faces.push(PaintedFace { corners, color: block.color });
        }
    }
    faces
}

fn surface(face: &PaintedFace) -> StaticFace {
    StaticFace {
        face: face.corners.clone(),
        albedo: to_linear(face.color),
        glow: Vec3::ZERO,
        density: DENSITY,
    }
}

/// Returns a grid of four by four points, centred on the yard, at the height of a figure's chest.
fn probe_positions() -> Vec<Vec3> {
    const SPACING: f32 = 1.9;
    const HALF_SPAN: f32 = 2.85;
    const HEIGHT: f32 = 1.1;

    let mut positions = Vec::new();
    for row in 0..4 {
        for column in 0..4 {
            let on_ground = vec2(column as f32, row as f32) * SPACING - HALF_SPAN;
            positions.push(lift(on_ground, HEIGHT));
        }
    }
    positions
}
