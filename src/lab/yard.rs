//! A small yard that is baked as its page opens.

use crate::kit::geometry::{lift, plane, solid};
use crate::kit::gfx::{Camera, Color, Geometry, Gfx, Texture, Tint, Vertex, hex};
use crate::techniques::baker::{StaticFace, StaticScene};
use crate::techniques::lightmap;
use crate::techniques::{atlas::Atlas, probes::PointLight, probes::Probe};
use glam::{Vec2, Vec3, vec2, vec3};

/// From its middle to each side.
pub const HALF: f32 = 4.0;
pub const LAMP: Color = hex(0x50ff90);
/// Texels to a metre, and rays a texel. Few enough to bake in a moment on a phone.
const DENSITY: f32 = 5.0;
const RAYS: usize = 20;
/// The middle of each block's underside, its size and its colour.
const BLOCKS: [([f32; 3], [f32; 3], u32); 5] = [
    ([3.8, 0.0, -1.6], [0.4, 1.2, 4.0], 0xd0d0d0),
    ([0.0, 0.0, -3.8], [8.0, 2.8, 0.4], 0xf03020),
    ([-3.8, 0.0, -0.6], [0.4, 2.8, 6.0], 0xe0e0e0),
    ([1.0, 0.0, -1.9], [1.1, 1.3, 1.1], 0xf0f0f0),
    ([2.6, 0.0, 2.6], [0.7, 0.7, 0.7], 0x4080f0),
];

pub struct Yard {
    pub scene: StaticScene,
    pub atlas: Atlas,
    geometry: Geometry,
}

pub struct Baked {
    pub lightmap: Texture,
    pub probes: Vec<Probe>,
}

/// For a scene with no lighting of its own: each face is shaded by how it faces one light.
pub fn shaded(mut geometry: Geometry) -> Geometry {
    for vertex in &mut geometry.vertices {
        let light = 0.66 + 0.34 * vertex.normal.dot(vec3(-0.3, 0.8, 0.52));
        vertex.color = Color::from_bytes(vertex.color).shade(light).bytes();
    }
    geometry
}

/// For the lightmap's material, with no fog.
pub fn uniforms(matrix: &glam::Mat4) -> [(&str, &[f32]); 3] {
    [("camera", matrix.as_ref()), ("eye", &[]), ("fog", &[])]
}

impl Yard {
    pub fn new() -> Self {
        let ground =
            plane::rectangle(Vec2::splat(-HALF), Vec2::splat(HALF)).map(|at| lift(at, 0.0));
        let mut faces = vec![(ground.to_vec(), hex(0xc8c8c8))];
        for (base, size, color) in BLOCKS {
            let place = |at: &Vec3| Vec3::from(base) + *at * Vec3::from(size);
            // The first is the underside.
            let sides = solid::prism(4, 1.0).into_iter().skip(1);
            faces.extend(sides.map(|face| (face.iter().map(place).collect(), hex(color))));
        }
        let surface = |(face, color): &(solid::Face, Color)| StaticFace {
            face: face.clone(),
            albedo: color.truncate().powf(2.0),
            glow: Vec3::ZERO,
            density: DENSITY,
        };
        let probe = |i: u8| lift(vec2(f32::from(i % 4), f32::from(i / 4)) * 1.9 - 2.85, 1.1);
        let scene = StaticScene {
            surfaces: faces.iter().map(surface).collect(),
            to_sun: vec3(-0.62, 0.55, 0.56).normalize(),
            sun: vec3(1.3, 1.15, 0.9),
            sky: vec3(0.09, 0.12, 0.2),
            lamps: vec![PointLight {
                position: vec3(-2.7, 0.8, -1.6),
                color: LAMP.truncate().powf(2.0) * 2.5,
                range: 4.0,
            }],
            probes: (0..16).map(probe).collect(),
        };
        let (atlas, mut geometry) = (scene.atlas(), Geometry::default());
        for (index, (face, color)) in faces.iter().enumerate() {
            geometry.fan(
                face.iter()
                    .map(|&at| Vertex { uv: atlas.uv(index, at), ..Vertex::new(at, *color) }),
            );
        }
        Self { scene, atlas, geometry }
    }

    pub fn bake(&self, bounces: usize) -> Baked {
        let bake = lightmap::bake(&self.scene, RAYS, bounces, &|_| {});
        let sunlit = lightmap::textures(&bake.rgba, self.scene.sun).sunlit;
        Baked { lightmap: Texture::new(self.atlas.size, &sunlit), probes: bake.probes }
    }

    pub fn draw(&self, gfx: &mut Gfx, camera: &Camera, lightmap: &Texture) {
        let matrix = camera.matrix(gfx.size().as_vec2());
        gfx.stream(lightmap::MATERIAL, &self.geometry, &uniforms(&matrix), &[lightmap.id()]);
    }
}
