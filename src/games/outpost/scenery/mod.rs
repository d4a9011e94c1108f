//! Turns an arena file into faces, for the bake to light and for the view to draw.
//!
//! A bake is found by a hash of these faces. So any change to how they are made, even in a number's
//! last bit, makes the shipped bakes stale until `scripts/remake` is run.

mod ground;
mod shapes;
pub mod weathering;

use super::arena::{Arena, HexColor, Lamp, Piece, ProbeGrid, Shape};
use crate::kit::assets;
use crate::kit::geometry::solid::Face;
use crate::kit::geometry::{lift, plane};
use crate::kit::gfx::{Color, Geometry, Tint, Vertex, hex};
use crate::kit::sim::{Fault, Rng, in_range, json::NameOr};
use crate::techniques::atlas::Atlas;
use crate::techniques::baker::{StaticFace, StaticScene};
use crate::techniques::probes::PointLight;
use glam::{Vec2, Vec3, uvec2};

/// The shipped arenas and their bakes are in this folder.
pub const FOLDER: &str = "assets/outpost/arenas/";
/// The index, among the scene's surfaces, of the ground that is lit in detail.
pub const GROUND: usize = 0;
/// The pieces come after that ground and the plain ground beyond it.
const FIRST_PIECE: usize = 2;

// These densities are in texels of the lightmap to a metre.
const GROUND_DENSITY: f32 = 4.5;
const PIECE_DENSITY: f32 = 2.2;
const ROCK_DENSITY: f32 = 1.0;
const MAX_ATLAS_ROWS: u32 = 2048;
/// The probes are this many metres above the ground.
const PROBE_HEIGHT: f32 = 1.2;
/// The plain ground reaches this many metres beyond the rest. The fog has hidden it by then.
const HORIZON: f32 = 240.0;
/// The plain ground lies this many metres under the rest.
const PLAIN_GROUND_DEPTH: f32 = 0.05;
/// A face that rises no higher than this could never be seen, and is left out.
const BURIED_BELOW: f32 = 0.001;

pub struct Scenery {
    /// The arena's name, if it is a shipped one.
    pub name: Option<String>,
    pub arena: Arena,
    pub scene: StaticScene,
    pub atlas: Atlas,
    /// The colour of each of the scene's surfaces. Its alpha is 0 if it shines by itself.
    colors: Vec<Color>,
}

impl Scenery {
    /// Builds the arena that a mission names, or has written out.
    pub fn of(arena: &NameOr<Arena>) -> Result<Self, Fault> {
        let scenery = match arena {
            NameOr::Inline(arena) => Self::new(None, arena.clone()),
            NameOr::Name(name) => Self::shipped(name),
        };
        scenery.map_err(|fault| fault.within("arena"))
    }

    fn shipped(name: &str) -> Result<Self, Fault> {
        let names = assets::names(FOLDER, ".json");
        if !names.contains(&name) {
            let names = names.join(", ");
            return Err(Fault::new(format!("unknown arena {name:?}; the arenas are {names}")));
        }
        let path = format!("{FOLDER}{name}.json");
        let arena = assets::json(&path)?;
        Self::new(Some(name.into()), arena).map_err(|fault| fault.within(path))
    }

    fn new(name: Option<String>, arena: Arena) -> Result<Self, Fault> {
        arena.check()?;
        let mut faces = FaceList::default();
        faces.add_ground(&arena);
        let mut rng = Rng::new(1);
        for piece in &arena.pieces {
            faces.add_piece(piece, &mut rng);
        }

        let scene = StaticScene {
            surfaces: faces.surfaces,
            to_sun: arena.sun.toward.normalize(),
            sun: light_of(arena.sun.color, arena.sun.strength),
            sky: light_of(arena.sky.color, arena.sky.strength),
            lamps: arena.lamps.iter().map(light_of_lamp).collect(),
            probes: probe_positions(&arena.probes),
        };
        let atlas = scene.atlas();
        let what = "the height of the lightmap that they need";
        in_range("pieces", what, atlas.size.y, 1..=MAX_ATLAS_ROWS)?;
        Ok(Self { name, arena, scene, atlas, colors: faces.colors })
    }

    /// Makes the mesh of all that stands on the ground. The faces are nearest first for a camera
    /// that looks toward negative z, so that what they hide is never shaded.
    pub fn pieces(&self) -> Geometry {
        let surfaces = &self.scene.surfaces;
        let mut order: Vec<usize> = (FIRST_PIECE..surfaces.len()).collect();
        order.sort_by(|&a, &b| mean_z(&surfaces[b].face).total_cmp(&mean_z(&surfaces[a].face)));

        let mut pieces = Geometry::default();
        let mut rng = Rng::new(3);
        for index in order {
            let face = &surfaces[index].face;
            let panels =
                if self.arena.weathered { weathering::panels(face) } else { vec![face.clone()] };
            for panel in &panels {
                let brightness = if panels.len() > 1 { rng.range(0.88, 1.06) } else { 1.0 };
                let color = self.colors[index].shade(brightness);
                pieces.fan(panel.iter().map(|&corner| self.vertex(index, corner, color)));
            }
        }
        pieces
    }

    /// Makes a vertex that reads the lightmap where this point of a surface is in the atlas.
    fn vertex(&self, surface: usize, point: Vec3, color: Color) -> Vertex {
        Vertex { uv: self.atlas.uv(surface, point), ..Vertex::new(point, color) }
    }
}

/// The faces that have been made so far, each as the baker sees it and with the colour to draw.
#[derive(Default)]
struct FaceList {
    surfaces: Vec<StaticFace>,
    colors: Vec<Color>,
}

impl FaceList {
    fn add(&mut self, face: Face, color: Color, glow: f32, density: f32) {
        let albedo = linear(color);
        self.surfaces.push(StaticFace { face, albedo, glow: albedo * glow, density });
        self.colors.push(if glow == 0.0 { color } else { color.fade(0.0) });
    }

    fn add_ground(&mut self, arena: &Arena) {
        let ground = &arena.ground;
        let color = hex(ground.color.rgb);
        self.add(flat_rectangle(ground.min, ground.max, 0.0), color, 0.0, GROUND_DENSITY);

        // The plain ground has no texels. It is there to bounce light in from beyond the rest.
        let plain = flat_rectangle(ground.min - HORIZON, ground.max + HORIZON, -PLAIN_GROUND_DEPTH);
        self.add(plain, color, 0.0, 0.0);
    }

    fn add_piece(&mut self, piece: &Piece, rng: &mut Rng) {
        let density = if piece.shape == Shape::Rock { ROCK_DENSITY } else { PIECE_DENSITY };
        for copy in shapes::copies(piece) {
            for part in shapes::parts(piece, rng) {
                let color = hex(piece.color.rgb).shade(part.brightness);
                let place = copy * part.place;
                for face in part.faces {
                    let face: Face = face.iter().map(|&at| place.transform_point3(at)).collect();
                    if face.iter().any(|corner| corner.y > BURIED_BELOW) {
                        self.add(face, color, piece.glow, density);
                    }
                }
            }
        }
    }
}

fn flat_rectangle(min: Vec2, max: Vec2, y: f32) -> Face {
    plane::rectangle(min, max).map(|corner| lift(corner, y)).into()
}

fn mean_z(face: &Face) -> f32 {
    face.iter().map(|corner| corner.z).sum::<f32>() / face.len() as f32
}

/// Turns a colour into an amount of light, which adds up linearly. The shaders take a gamma of 2.
fn linear(color: Color) -> Vec3 {
    color.truncate() * color.truncate()
}

fn light_of(color: HexColor, strength: f32) -> Vec3 {
    linear(hex(color.rgb)) * strength
}

fn light_of_lamp(lamp: &Lamp) -> PointLight {
    PointLight { position: lamp.at, color: light_of(lamp.color, lamp.strength), range: lamp.range }
}

fn probe_positions(grid: &ProbeGrid) -> Vec<Vec3> {
    let count = grid.count();
    let gaps = (count.as_vec2() - 1.0).max(Vec2::ONE);
    let mut positions = Vec::new();
    for row in 0..count.y {
        for column in 0..count.x {
            let place = grid.min + (grid.max - grid.min) * uvec2(column, row).as_vec2() / gaps;
            positions.push(lift(place, PROBE_HEIGHT));
        }
    }
    positions
}
