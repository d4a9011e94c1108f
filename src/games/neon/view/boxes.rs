//! Places the cubes, the towers and the mirrors. Each tower's own turret comes from `towers/`.

use super::box_models::{BoxModels, CUBE_SIZE};
use super::effects::Effects;
use super::mirrors;
use super::palette::{BLUE, YELLOW};
use super::shots::Shot;
use super::towers::{self, Stance};
use super::toys::{Model, Toy};
use crate::games::neon::sim::{Defence, Design, GRADES, Kind, Piece, Slot, State};
use crate::kit::game::Moment;
use crate::kit::geometry::lift;
use crate::kit::gfx::{Color, Geometry, Tint, Vertex, WHITE};
use glam::{Quat, Vec3, vec3};

/// After this many boxes, each further stack is drawn as one plain block.
const MOST_BOXES: usize = 2000;

/// A turret pivots this far above the underside of its tower.
const PIVOT_HEIGHT: f32 = 0.5;
/// A turret grows a little with each upgrade.
const TURRET_SIZES: [f32; GRADES] = [0.95, 1.02, 1.1];
/// The greater this is, the sooner a turret recovers from a shot.
const RECOIL_DECAY: f32 = 10.0;

/// Adds every box that has been built.
pub fn add(toys: &mut Vec<Toy>, moment: &Moment<Defence>, effects: &Effects) {
    for (count, (slot, piece)) in moment.now.pieces().enumerate() {
        if count >= MOST_BOXES {
            add_plain_stack(toys, moment, slot, piece);
            continue;
        }

        let cube = as_cube(moment, effects, slot, piece);
        let load = box_resting_on(moment.now, slot, piece);
        if piece.is_tower() {
            let stance = stance(piece.design, effects.shots.get(&piece.id), effects.time);
            add_tower(toys, piece.design, &stance, cube);
            if load.is_some() {
                toys.push(Toy { model: Model::Cage, ..cube });
            }
        } else if piece.is_mirror() {
            mirrors::add(toys, moment.rules.light(moment.now), piece, cube);
        } else if load.is_none_or(|load| load.design.kind != Kind::Cube) {
            toys.push(cube);
        } else {
            toys.push(Toy { model: Model::OpenCube, ..cube });
        }
    }
}

/// Adds a still, see-through box, to show what would be built at a position.
pub fn add_preview(
    out: &mut Geometry,
    models: &BoxModels,
    design: Design,
    at: Vec3,
    can_build: bool,
) {
    let cube = Toy::new(Model::Cube, at);
    let mut parts = Vec::new();
    match design.kind {
        Kind::Cube => parts.push(cube),
        Kind::Mirror => parts.extend(mirrors::parts(cube)),
        _ => add_tower(&mut parts, design, &stance(design, None, 0.0), cube),
    }

    let paint = |vertex: &mut Vertex| {
        // A preview is not lit, so its top is painted brighter than its sides.
        let shaded = Color::from_bytes(vertex.color).shade(0.8 + 0.2 * vertex.normal.y);
        let color = if can_build { shaded.fade(0.3) } else { WHITE.fade(0.08) };
        vertex.color = color.bytes();
    };
    for part in parts {
        out.place(&models[&part.model], part.place(), paint);
    }
}

/// Adds a tower's turret and its mount, in the place of a `cube`.
fn add_tower(toys: &mut Vec<Toy>, design: Design, stance: &Stance, cube: Toy) {
    let Some(look) = towers::look(design.kind) else { return };
    let pose = (look.pose)(stance);
    let yaw = Quat::from_rotation_y((-pose.aim.z).atan2(pose.aim.x));
    let pitch = Quat::from_rotation_z(pose.aim.y.clamp(-1.0, 1.0).asin());
    let pivot = Vec3::Y * PIVOT_HEIGHT + pose.shift;

    toys.push(Toy {
        model: Model::Turret(design.kind),
        at: cube.place().transform_point3(pivot),
        turn: cube.turn * yaw * pitch,
        size: cube.size * (1.0 + pose.swell) * TURRET_SIZES[design.grade],
        ..cube
    });
    toys.push(Toy { model: Model::Mount(design.grade), ..cube });
}

/// If a piece is the top of its stack, this adds one block for the whole stack, in its colour.
fn add_plain_stack(toys: &mut Vec<Toy>, moment: &Moment<Defence>, slot: Slot, piece: &Piece) {
    let height = moment.now.stacks[slot.cell].len();
    if slot.index + 1 == height {
        let base = moment.rules.slot_position(Slot { index: 0, ..slot });
        let color = if piece.is_tower() { YELLOW } else { BLUE };
        toys.push(Toy::block(base, CUBE_SIZE * vec3(1.0, height as f32, 1.0), color));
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

/// Returns a box as it would be drawn if it were a cube. It squashes as it lands, shudders when
/// bitten, tumbles as it topples, and darkens as it is hurt.
fn as_cube(moment: &Moment<Defence>, effects: &Effects, slot: Slot, piece: &Piece) -> Toy {
    let defence = moment.rules;
    let mut at = defence.piece_position(slot, piece);
    if let Some(before) = moment.before.piece(slot)
        && before.id == piece.id
    {
        at = defence.piece_position(slot, before).lerp(at, moment.blend);
    }

    let squash = 0.3 * effects.landed.wobble(piece.id);
    let shudder = Vec3::X * 0.06 * effects.bitten.wobble(piece.id);
    Toy {
        size: vec3(1.0 + squash / 2.0, 1.0 - squash, 1.0 + squash / 2.0),
        turn: tumble(at - defence.slot_position(slot)),
        brightness: 0.55 + 0.45 * defence.box_health_share(piece),
        ..Toy::new(Model::Cube, at + shudder)
    }
}

/// Returns how a box is tilted while it is at an offset from where it will land. A box that falls
/// straight down is not tilted, and nor is one that has arrived.
fn tumble(offset: Vec3) -> Quat {
    let sideways = offset.with_y(0.0);
    let lean = (sideways.length() / (offset.y + 1.0) * 5.0).sin().abs();
    let axis = sideways.cross(Vec3::Y).normalize_or_zero();
    Quat::from_scaled_axis(axis * lean * 0.8)
}
