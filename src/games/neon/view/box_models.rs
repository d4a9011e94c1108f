//! Models the cubes and the parts that all towers share, and gathers every other box's model.

use super::palette::{BLUE, Finish, YELLOW, facet};
use super::towers::{self, TowerLook};
use super::toys::Model;
use super::{mirrors, shapes};
use crate::games::neon::sim::{GRADES, TOWERS};
use crate::kit::geometry::{lift, plane, solid};
use crate::kit::gfx::{Color, Geometry, Tint, WHITE};
use glam::{Vec3, vec3};
use std::collections::BTreeMap;
use std::f32::consts::FRAC_PI_4;

/// A cube is a little smaller than its cell, so that a gap shows between two.
pub const CUBE_SIZE: Vec3 = vec3(0.94, 0.98, 0.94);
/// Each face of a cube is a dark panel in a bright frame that is this wide.
const FRAME_WIDTH: f32 = 0.075;
/// The panel stands this far out from the frame, so that the two do not flicker through each other.
const PANEL_LIFT: f32 = 0.006;

pub type BoxModels = BTreeMap<Model, Geometry>;

pub fn all() -> BoxModels {
    let mut models = BoxModels::new();
    let faces = [Vec3::Y, Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z];
    models.insert(Model::Cube, cube_faces(&faces));
    models.insert(Model::OpenCube, cube_faces(&faces[1..]));
    models.insert(Model::Block, block_model());
    models.insert(Model::Cage, cage_model());
    models.insert(Model::MirrorStand, mirrors::stand_model());
    models.insert(Model::MirrorGlass, mirrors::glass_model());
    for grade in 0..GRADES {
        models.insert(Model::Mount(grade), mount_model(grade));
    }
    for tower in TOWERS {
        if let Some(look) = towers::look(tower.kind) {
            models.insert(Model::Turret(tower.kind), turret_model(look));
        }
    }
    models
}

fn block_model() -> Geometry {
    let mut model = Geometry::default();
    model.block(Vec3::ZERO, Vec3::ONE, WHITE);
    Finish::GLOWING.apply(&mut model.vertices);
    model
}

/// Models the faces of a cube that look out in these directions.
fn cube_faces(directions: &[Vec3]) -> Geometry {
    let mut model = Geometry::default();
    for &outward in directions {
        let to_corners = shapes::face_corners(outward);
        let frame_corner = |to_corner: Vec3| (Vec3::Y + outward + to_corner) * CUBE_SIZE / 2.0;

        let panel = to_corners.map(|to_corner| {
            frame_corner(to_corner) - to_corner * FRAME_WIDTH + outward * PANEL_LIFT
        });
        add_finished_face(&mut model, &panel, BLUE.shade(0.36), Finish { gloss: 0.16, glow: 0.0 });
        add_finished_face(&mut model, &to_corners.map(frame_corner), BLUE, Finish::GLOWING);
    }
    model
}

fn add_finished_face(model: &mut Geometry, corners: &[Vec3], color: Color, finish: Finish) {
    let first = model.vertices.len();
    model.face(corners, color);
    finish.apply(&mut model.vertices[first..]);
}

fn turret_model(look: &TowerLook) -> Geometry {
    let mut model = Geometry::default();
    (look.model)(&mut model);
    facet(&mut model);
    Finish::GLOWING.apply(&mut model.vertices);
    model
}

/// Models what a turret stands on. The first upgrade adds studs, and the second turns them white.
fn mount_model(grade: usize) -> Geometry {
    let mut model = Geometry::default();
    model.shape(&solid::prism(4, 0.25), Vec3::ZERO, vec3(0.66, 0.36, 0.66), YELLOW.shade(0.62));
    match grade {
        0 => {}
        1 => add_studs(&mut model, 0.24, YELLOW),
        _ => add_studs(&mut model, 0.34, WHITE),
    }
    Finish { gloss: 0.0, glow: 0.5 }.apply(&mut model.vertices);
    model
}

fn add_studs(model: &mut Geometry, height: f32, color: Color) {
    let spike = solid::prism(3, 0.0);
    for corner in plane::circle(4, FRAC_PI_4) {
        model.shape(&spike, lift(corner * 0.5, 0.0), vec3(0.1, height, 0.1), color);
    }
}

fn cage_model() -> Geometry {
    let mut model = Geometry::default();
    for corner in plane::circle(4, FRAC_PI_4) {
        model.rod(lift(corner * 0.6, 0.0), lift(corner * 0.6, 1.0), 0.04, YELLOW.shade(0.4));
    }
    model
}
