//! Builds an arena's faces, for the bake to light and the view to draw.

use super::arena::{Arena, Paint, Piece, Shape};
use crate::kit::assets;
use crate::kit::geometry::solid::{self, Face};
use crate::kit::geometry::{lift, plane};
use crate::kit::gfx::{Color, Geometry, Tint, Vertex, hex};
use crate::kit::sim::{Fault, Grid, Rng, in_range, json::NameOr};
use crate::techniques::atlas::Atlas;
use crate::techniques::baker::{StaticFace, StaticScene};
use crate::techniques::probes::PointLight;
use glam::{Affine3A, IVec2, Quat, Vec2, Vec3, ivec2, vec2, vec3};

pub const FOLDER: &str = "assets/outpost/arenas/";
/// Texels to a metre.
const GROUND_DENSITY: f32 = 4.5;
const PIECE_DENSITY: f32 = 2.2;
const ROCK_DENSITY: f32 = 1.0;
const MAX_ATLAS_ROWS: u32 = 2048;
const PROBE_HEIGHT: f32 = 1.2;
/// How far the plain ground reaches. The fog has hidden it by then.
const HORIZON: f32 = 240.0;
/// The ground is the first surface.
pub const GROUND: usize = 0;

pub struct Scenery {
    /// Set if it is a shipped arena.
    pub name: Option<String>,
    pub arena: Arena,
    pub scene: StaticScene,
    pub atlas: Atlas,
    /// Of each surface.
    colors: Vec<Color>,
}

/// A colour as light, which adds up linearly. The shaders take a gamma of 2.
fn linear(paint: Paint) -> Vec3 {
    hex(paint.0).truncate() * hex(paint.0).truncate()
}

impl Scenery {
    pub fn of(arena: &NameOr<Arena>) -> Result<Self, Fault> {
        let known = assets::names(FOLDER, ".json");
        let scenery = match arena {
            NameOr::Inline(arena) => Self::new(None, arena.clone()),
            NameOr::Name(name) if known.contains(&name.as_str()) => {
                let path = format!("{FOLDER}{name}.json");
                assets::json(&path).and_then(|arena| {
                    Self::new(Some(name.clone()), arena).map_err(|fault| fault.within(path))
                })
            }
            NameOr::Name(name) => Err(Fault::new(format!(
                "unknown arena {name:?}; the arenas are {}",
                known.join(", ")
            ))),
        };
        scenery.map_err(|fault| fault.within("arena"))
    }

    fn new(name: Option<String>, arena: Arena) -> Result<Self, Fault> {
        arena.check()?;
        let (mut surfaces, mut colors) = (Vec::new(), Vec::new());
        let mut add = |face: Face, color: Color, glow: f32, density: f32| {
            let albedo = color.truncate() * color.truncate();
            surfaces.push(StaticFace { face, albedo, glow: albedo * glow, density });
            colors.push(color.fade(f32::from(glow == 0.0)));
        };
        let (ground, earth) = (&arena.ground, hex(arena.ground.color.0));
        add(
            plane::rectangle(ground.min, ground.max).map(|at| lift(at, 0.0)).into(),
            earth,
            0.0,
            GROUND_DENSITY,
        );
        // The plain ground lies under everything, to bounce light from beyond the detailed part.
        add(
            plane::rectangle(ground.min - HORIZON, ground.max + HORIZON)
                .map(|at| lift(at, -0.05))
                .into(),
            earth,
            0.0,
            0.0,
        );

        let mut rng = Rng::new(1);
        for piece in arena.pieces.iter().filter(|piece| piece.shape != Shape::Paint) {
            let density = if piece.shape == Shape::Rock { ROCK_DENSITY } else { PIECE_DENSITY };
            for place in places(piece) {
                for (faces, part, shade) in parts(piece, &mut rng) {
                    let faces = faces.into_iter().map(|face| {
                        face.iter().map(|&at| (place * part).transform_point3(at)).collect::<Face>()
                    });
                    for face in faces.filter(|face| face.iter().any(|corner| corner.y > 0.001)) {
                        add(face, hex(piece.color.0).shade(shade), piece.glow, density);
                    }
                }
            }
        }

        let grid = &arena.probes;
        let spots = Grid::filled(grid.count().as_ivec2(), ()).positions();
        let gaps = (grid.count().as_vec2() - 1.0).max(Vec2::ONE);
        let scene = StaticScene {
            surfaces,
            to_sun: arena.sun.toward.normalize(),
            sun: linear(arena.sun.color) * arena.sun.strength,
            sky: linear(arena.sky.color) * arena.sky.strength,
            lamps: arena
                .lamps
                .iter()
                .map(|lamp| PointLight {
                    position: lamp.at,
                    color: linear(lamp.color) * lamp.strength,
                    range: lamp.range,
                })
                .collect(),
            probes: spots
                .map(|spot| {
                    lift(grid.min + (grid.max - grid.min) * spot.as_vec2() / gaps, PROBE_HEIGHT)
                })
                .collect(),
        };
        let atlas = scene.atlas();
        in_range(
            "pieces",
            "the height of the lightmap that they need",
            atlas.size.y,
            1..=MAX_ATLAS_ROWS,
        )?;
        Ok(Self { name, arena, scene, atlas, colors })
    }

    /// All that stands on the ground, nearest first for a camera that looks toward negative z.
    pub fn pieces(&self) -> Geometry {
        let face = |index: usize| &self.scene.surfaces[index].face;
        let middle = |index: usize| {
            face(index).iter().map(|at| at.z).sum::<f32>() / face(index).len() as f32
        };
        let mut order: Vec<usize> = (2..self.colors.len()).collect();
        order.sort_by(|&a, &b| middle(b).total_cmp(&middle(a)));
        let mut pieces = Geometry::default();
        for index in order {
            let vertex = |&at| Vertex {
                uv: self.atlas.uv(index, at),
                ..Vertex::new(at, self.colors[index])
            };
            pieces.fan(face(index).iter().map(vertex));
        }
        pieces
    }

    /// The plane that takes shadows: its paint first, and then uneven facets of earth.
    pub fn ground(&self) -> Geometry {
        let (mut ground, bounds) = (Geometry::default(), &self.arena.ground);
        let vertex =
            |at: Vec3, color| Vertex { uv: self.atlas.uv(GROUND, at), ..Vertex::new(at, color) };
        let mut rng = Rng::new(2);
        for piece in self.arena.pieces.iter().rev().filter(|piece| piece.shape == Shape::Paint) {
            for place in places(piece) {
                let color = hex(piece.color.0).shade(rng.range(0.96, 1.04));
                let corners = plane::rectangle(Vec2::splat(-0.5), Vec2::splat(0.5))
                    .map(|at| lift(at, 0.0) * piece.size + Vec3::Y * 0.01);
                ground.fan(corners.map(|at| vertex(place.transform_point3(at), color)));
            }
        }

        // Three rings of ever larger cells run on past the detailed part, for the fog to work on.
        let cells = ((bounds.max - bounds.min) / 2.6).ceil().as_ivec2();
        let corner = |index: IVec2| {
            let within = index.clamp(IVec2::ZERO, cells);
            let beyond = (index - within).as_vec2() / 3.0;
            let jitter = Rng::new((index.x * 1000 + index.y) as u64).direction().truncate() * 0.35;
            bounds.min
                + (bounds.max - bounds.min) * (within.as_vec2() + jitter) / cells.as_vec2()
                + beyond * beyond.abs() * HORIZON
        };
        for cell in Grid::filled(cells + 6, ()).positions() {
            let [a, b, c, d] = [ivec2(0, 0), ivec2(0, 1), ivec2(1, 1), ivec2(1, 0)]
                .map(|step| lift(corner(cell - 3 + step), 0.0));
            for triangle in [[a, b, c], [a, c, d]] {
                let color = self.colors[GROUND].shade(rng.range(0.95, 1.04));
                ground.fan(triangle.map(|at| vertex(at, color)));
            }
        }
        ground
    }
}

/// Where each copy of a piece stands.
fn places(piece: &Piece) -> impl Iterator<Item = Affine3A> {
    let turn = Quat::from_rotation_y(piece.turn.to_radians());
    (0..piece.repeat).map(move |copy| {
        Affine3A::from_rotation_translation(turn, piece.at + piece.step * copy as f32)
    })
}

/// The convex solids that a piece is made of, each with its place in the piece and its shade.
fn parts(piece: &Piece, rng: &mut Rng) -> Vec<(Vec<Face>, Affine3A, f32)> {
    let size = piece.size;
    let part = |faces, base: Vec3, size: Vec3, shade| {
        (faces, Affine3A::from_translation(base) * Affine3A::from_scale(size), shade)
    };
    let block = |base, size, shade| part(solid::prism(4, 1.0), base, size, shade);
    let taper = piece.taper.unwrap_or(1.0);
    match piece.shape {
        Shape::Paint => Vec::new(),
        Shape::Box => vec![part(solid::prism(4, taper), Vec3::ZERO, size, 1.0)],
        Shape::Cylinder => vec![part(solid::prism(10, taper), Vec3::ZERO, size, 1.0)],
        Shape::Pipe => {
            let lying = Quat::from_rotation_x(std::f32::consts::FRAC_PI_2);
            vec![(
                solid::prism(8, 1.0),
                Affine3A::from_scale_rotation_translation(
                    vec3(size.x, size.z, size.y),
                    lying,
                    vec3(0.0, size.y, -size.z) / 2.0,
                ),
                1.0,
            )]
        }
        Shape::Rock => [(1.0, 0.0), (0.62, 0.34)]
            .map(|(scale, offset)| {
                let profile = [
                    vec2(1.0, -0.2),
                    vec2(rng.range(0.75, 0.9), 0.6),
                    vec2(rng.range(0.35, 0.55), 1.0),
                ];
                let lean = Quat::from_rotation_y(rng.range(0.0, 6.3))
                    * Quat::from_rotation_x(rng.range(0.05, 0.2));
                let place = Affine3A::from_scale(size * rng.range(0.85, 1.15))
                    * Affine3A::from_scale_rotation_translation(
                        Vec3::splat(scale),
                        lean,
                        lean * Vec3::X * offset,
                    );
                (
                    solid::lathe(5 + usize::from(scale == 1.0), &profile),
                    place,
                    rng.range(0.88, 1.08),
                )
            })
            .into(),
        Shape::Crate => {
            let (rim, ribs) =
                (size.min_element() * 0.1, (size.z / size.x * 2.0).round().clamp(2.0, 8.0));
            let rib = |i: u32| {
                block(
                    Vec3::Z * (size.z - rim) * (i as f32 / (ribs - 1.0) - 0.5) * 0.8,
                    vec3(size.x, size.y, rim),
                    0.62,
                )
            };
            (0..ribs as u32)
                .map(rib)
                .chain([block(Vec3::ZERO, size - vec3(rim, rim / 2.0, 0.0), 1.0)])
                .collect()
        }
        Shape::Mast => {
            let arm = |height: f32, width: f32| {
                block(Vec3::Y * size.y * height, vec3(size.x * width, 0.12, 0.12), 1.3)
            };
            let pole = part(solid::prism(4, 0.3), Vec3::ZERO, size * vec3(0.4, 1.0, 0.4), 1.0);
            vec![
                pole,
                part(solid::prism(4, 0.6), Vec3::ZERO, vec3(size.x, 0.6, size.z), 1.3),
                arm(0.72, 2.4),
                arm(0.82, 1.7),
                arm(0.92, 1.0),
            ]
        }
    }
}
