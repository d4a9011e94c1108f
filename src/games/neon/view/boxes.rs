//! Draws the cubes and the towers. Each tower's own turret comes from `towers/`.

use super::effects::Effects;
use super::palette::{BLUE, Finish, YELLOW, facet, shade_vertex};
use super::shapes;
use super::shots::Shot;
use super::towers::{self, Stance, TowerLook};
use crate::games::neon::sim::{Defence, Design, GRADES, Kind, Piece, Slot, State, TOWERS};
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, plane, solid};
use crate::kit::gfx::{Color, Geometry, Tint, Vertex, WHITE};
use glam::{Affine3A, Quat, Vec3, vec3};
use std::collections::BTreeMap;
use std::f32::consts::FRAC_PI_4;

/// Once the boxes have taken this many triangles, each further stack is drawn as one plain block.
const MOST_TRIANGLES: usize = 60_000;

/// A cube is a little smaller than its cell, so that a gap shows between two.
const CUBE_SIZE: Vec3 = vec3(0.94, 0.98, 0.94);
/// Each face of a cube is a dark panel in a bright frame that is this wide.
const FRAME_WIDTH: f32 = 0.075;
/// The panel stands this far out from the frame, so that the two do not flicker through each other.
const PANEL_LIFT: f32 = 0.006;

/// A turret pivots this far above the underside of its tower.
const PIVOT_HEIGHT: f32 = 0.5;
/// A turret grows a little with each upgrade.
const TURRET_SIZES: [f32; GRADES] = [0.95, 1.02, 1.1];
/// The greater this is, the sooner a turret recovers from a shot.
const RECOIL_DECAY: f32 = 10.0;

/// Each model is made once, standing on the origin.
pub struct BoxModels {
    /// The top is apart from the sides, so that it can be left out when another cube hides it.
    cube_top: Geometry,
    cube_sides: Geometry,
    /// There is a mount for each grade.
    mounts: [Geometry; GRADES],
    turrets: BTreeMap<Kind, Geometry>,
    /// These four posts stand round a tower that bears another box.
    cage: Geometry,
}

impl BoxModels {
    pub fn new() -> Self {
        let mut turrets = BTreeMap::new();
        for tower in TOWERS {
            if let Some(look) = towers::look(tower.kind) {
                turrets.insert(tower.kind, turret_model(look));
            }
        }
        Self {
            cube_top: cube_faces(&[Vec3::Y]),
            cube_sides: cube_faces(&[Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z]),
            mounts: std::array::from_fn(mount_model),
            turrets,
            cage: cage_model(),
        }
    }

    /// Adds every box that has been built. The turrets go to `moving`, and all else to `resting`.
    pub fn add_all(
        &self,
        resting: &mut Geometry,
        moving: &mut Geometry,
        moment: &Moment<Defence>,
        effects: &Effects,
    ) {
        let most_indices = resting.indices.len() + moving.indices.len() + 3 * MOST_TRIANGLES;
        for (slot, piece) in moment.now.pieces() {
            if resting.indices.len() + moving.indices.len() > most_indices {
                add_plain_stack(resting, moment, slot, piece);
                continue;
            }

            let place = placement(moment, effects, slot, piece);
            let load = box_resting_on(moment.now, slot, piece);

            // A box darkens as it is hurt.
            let brightness = 0.55 + 0.45 * moment.rules.box_health_share(piece);
            let paint = |vertex: &mut Vertex| shade_vertex(vertex, brightness);

            if piece.is_tower() {
                let stance = stance(piece.design, effects.shots.get(&piece.id), effects.time);
                self.add_turret(moving, piece.design, &stance, place, paint);
                resting.place(&self.mounts[piece.design.grade], place, paint);
                if load.is_some() {
                    resting.place(&self.cage, place, paint);
                }
            } else {
                if load.is_none_or(Piece::is_tower) {
                    resting.place(&self.cube_top, place, paint);
                }
                resting.place(&self.cube_sides, place, paint);
            }
        }
    }

    /// Adds a still, see-through box, to show what would be built at a position.
    pub fn add_preview(&self, out: &mut Geometry, design: Design, at: Vec3, can_build: bool) {
        let place = Affine3A::from_translation(at);
        let paint = |vertex: &mut Vertex| {
            // A preview is not lit, so its top is painted brighter than its sides.
            let shaded = Color::from_bytes(vertex.color).shade(0.8 + 0.2 * vertex.normal.y);
            let color = if can_build { shaded.fade(0.3) } else { WHITE.fade(0.08) };
            vertex.color = color.bytes();
        };

        if design.kind == Kind::Cube {
            out.place(&self.cube_top, place, paint);
            out.place(&self.cube_sides, place, paint);
        } else {
            self.add_turret(out, design, &stance(design, None, 0.0), place, paint);
            out.place(&self.mounts[design.grade], place, paint);
        }
    }

    fn add_turret(
        &self,
        out: &mut Geometry,
        design: Design,
        stance: &Stance,
        place: Affine3A,
        paint: impl Fn(&mut Vertex),
    ) {
        let Some(look) = towers::look(design.kind) else { return };
        let pose = (look.pose)(stance);

        let yaw = Quat::from_rotation_y((-pose.aim.z).atan2(pose.aim.x));
        let pitch = Quat::from_rotation_z(pose.aim.y.clamp(-1.0, 1.0).asin());
        let size = (1.0 + pose.swell) * TURRET_SIZES[design.grade];
        let pivot = Vec3::Y * PIVOT_HEIGHT + pose.shift;
        let on_mount = Affine3A::from_scale_rotation_translation(size, yaw * pitch, pivot);

        out.place(&self.turrets[&design.kind], place * on_mount, paint);
    }
}

/// If a piece is the top of its stack, this adds one block for the whole stack, in its colour.
fn add_plain_stack(out: &mut Geometry, moment: &Moment<Defence>, slot: Slot, piece: &Piece) {
    let height = moment.now.stacks[slot.cell].len();
    if slot.index + 1 == height {
        let base = moment.rules.slot_position(Slot { index: 0, ..slot });
        let color = if piece.is_tower() { YELLOW } else { BLUE };
        out.block(base, CUBE_SIZE * vec3(1.0, height as f32, 1.0), color);
    }
}

/// `shot` is the tower's latest, if it has just fired.
fn stance(design: Design, shot: Option<&Shot>, time: f32) -> Stance {
    Stance {
        heading: lift(design.heading.direction(), 0.0),
        shot_direction: shot.and_then(Shot::direction),
        recoil: shot.map_or(0.0, |shot| (-shot.age * RECOIL_DECAY).exp()),
        time,
    }
}

/// Returns the box that rests on a piece. There is none while either of them is falling.
fn box_resting_on<'a>(state: &'a State, slot: Slot, piece: &Piece) -> Option<&'a Piece> {
    let above = state.piece(Slot { index: slot.index + 1, ..slot })?;
    if piece.is_falling() || above.is_falling() { None } else { Some(above) }
}

/// Returns where a box is drawn. It squashes as it lands, shudders when bitten, and tumbles as it
/// topples.
fn placement(moment: &Moment<Defence>, effects: &Effects, slot: Slot, piece: &Piece) -> Affine3A {
    let defence = moment.rules;
    let mut at = defence.piece_position(slot, piece);
    if let Some(before) = moment.before.piece(slot)
        && before.id == piece.id
    {
        at = defence.piece_position(slot, before).lerp(at, moment.blend);
    }

    let squash = 0.3 * effects.landed.wobble(piece.id);
    let size = vec3(1.0 + squash / 2.0, 1.0 - squash, 1.0 + squash / 2.0);
    let shudder = Vec3::X * 0.06 * effects.bitten.wobble(piece.id);
    let turn = tumble(at - defence.slot_position(slot));
    Affine3A::from_scale_rotation_translation(size, turn, at + shudder)
}

/// Returns how a box is tilted while it is at an offset from where it will land. A box that falls
/// straight down is not tilted, and nor is one that has arrived.
fn tumble(offset: Vec3) -> Quat {
    let sideways = offset.with_y(0.0);
    let lean = (sideways.length() / (offset.y + 1.0) * 5.0).sin().abs();
    let axis = sideways.cross(Vec3::Y).normalize_or_zero();
    Quat::from_scaled_axis(axis * lean * 0.8)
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
    model.shape(&solid::prism(4, 0.25), Vec3::ZERO, vec3(0.66, 0.36, 0.66), YELLOW.shade(0.36));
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
