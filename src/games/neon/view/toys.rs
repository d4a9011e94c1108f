//! The cubes, the towers and the bedrock.

use super::effects::{Effects, Shot};
use super::palette::{BLUE, ICE, VIOLET, YELLOW, facet, finish};
use crate::games::neon::level::{Ground, Kind};
use crate::games::neon::sim::{Defence, Design, GRADES, Slot, centre};
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, plane, solid};
use crate::kit::gfx::{Color, Geometry, Tint, Vertex, WHITE, hex};
use crate::kit::sim::Grid;
use glam::{Affine3A, IVec2, Quat, Vec3, Vec3Swizzles, vec2, vec3};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

/// The height of a turret's pivot, and its size at each grade.
const PIVOT: f32 = 0.5;
const SIZES: [f32; GRADES] = [0.95, 1.02, 1.1];
/// The top and the four sides.
const FACES: [Vec3; 5] = [Vec3::Y, Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z];

/// Each is modelled once, standing on the origin. A turret points along x, from its pivot.
pub struct Toys {
    cube: [Geometry; 5],
    mounts: [Geometry; GRADES],
    turrets: [Geometry; 6],
    /// Lets a tower bear another box.
    cage: Geometry,
}

/// One face of a box: a dark panel, in a bright frame.
fn trimmed(size: Vec3, out: Vec3, trim: Color, panel: Color) -> Geometry {
    let (mut model, (a, b)) = (Geometry::default(), out.any_orthonormal_pair());
    for (inset, lift, color, gloss, glow) in
        [(0.075, 0.006, panel, 0.16, 0.0), (0.0, 0.0, trim, 0.0, 0.6)]
    {
        let corner =
            |across: Vec3| (Vec3::Y + out + across) * size / 2.0 - across * inset + out * lift;
        let first = model.vertices.len();
        model.face(&[-a - b, a - b, a + b, b - a].map(corner), color);
        finish(&mut model, first, gloss, glow);
    }
    model
}

/// Only the faces that can be seen. They are chequered, which draws a line at each cell and level,
/// and each cliff has a bright rim.
pub fn bedrock(ground: &Grid<Ground>) -> Geometry {
    let mut all = Geometry::default();
    let height = |cell: IVec2| ground.get(cell).map_or(0, |ground| ground.height());
    for (cell, out) in ground.positions().flat_map(|cell| FACES.map(|out| (cell, out))) {
        let (top, beside) = (height(cell), height(cell + out.xz().as_ivec2()));
        let levels = if out == Vec3::Y { top.max(1) - 1..top } else { beside..top };
        if out != Vec3::Y && beside < top {
            let (edge, along) =
                (lift(centre(cell), top as f32 + 0.008) + out / 2.0, Vec3::Y.cross(out) / 2.0);
            let rim = [-along, along, along - out * 0.07, -along - out * 0.07];
            all.face(&rim.map(|corner| edge + corner), VIOLET.lerp(WHITE, 0.15));
        }
        for level in levels {
            let tone =
                [hex(0x40306c), hex(0x6034b4)][(cell.x + cell.y + level as i32) as usize % 2];
            let (a, b) = out.any_orthonormal_pair();
            let middle = lift(centre(cell), level as f32 + 0.5) + out / 2.0;
            all.face(&[-a - b, a - b, a + b, b - a].map(|across| middle + across / 2.0), tone);
        }
    }
    finish(&mut all, 0, 0.0, 0.0);
    all
}

/// Adds a shape that is turned about the x axis. Its profile is of widths and places along that.
fn barrel(model: &mut Geometry, sides: usize, offset: Vec3, profile: &[[f32; 2]], color: Color) {
    let lying = Affine3A::from_rotation_translation(Quat::from_rotation_z(-FRAC_PI_2), offset);
    let profile: Vec<_> = profile.iter().map(|&point| point.into()).collect();
    model.solid(&solid::lathe(sides, &profile), lying, color);
}

fn turret(kind: Kind) -> Geometry {
    let (mut model, dark, zero) = (Geometry::default(), YELLOW.shade(0.42), Vec3::ZERO);
    match kind {
        Kind::Cube | Kind::Gun => {
            barrel(&mut model, 4, zero, &[[0.48, -0.32], [0.44, 0.14]], YELLOW);
            barrel(&mut model, 4, zero, &[[0.14, 0.14], [0.14, 0.75]], YELLOW);
        }
        Kind::Lance => {
            barrel(&mut model, 4, zero, &[[0.0, -0.5], [0.2, -0.25], [0.0, 1.05]], YELLOW);
            // A crossbow's arms.
            for side in [-1.0, 1.0] {
                let arm =
                    [vec3(0.3, 0.0, 0.0), vec3(-0.32, 0.12, side * 0.52), vec3(-0.02, 0.0, 0.0)];
                model.two_sided_face(&arm, YELLOW.shade(0.8));
            }
        }
        Kind::Pulse => {
            model.shape(&solid::prism(8, 1.0), Vec3::Y * -0.34, vec3(0.8, 0.4, 0.8), YELLOW);
            model.shape(
                &solid::prism(8, 0.0),
                Vec3::Y * 0.062,
                vec3(0.58, 0.02, 0.58),
                dark.shade(0.5),
            );
            model.shape(&solid::prism(4, 0.0), Vec3::Y * 0.07, vec3(0.2, 0.14, 0.2), YELLOW);
        }
        Kind::Chill => {
            let gem = solid::lathe(4, &[vec2(0.0, -0.42), vec2(0.5, 0.0), vec2(0.0, 0.72)]);
            model.shape(&gem, zero, Vec3::ONE, ICE.lerp(YELLOW, 0.15));
        }
        Kind::Mortar => {
            barrel(&mut model, 6, zero, &[[0.3, -0.34], [0.54, -0.12], [0.56, 0.4]], YELLOW);
            barrel(&mut model, 6, zero, &[[0.4, 0.405], [0.0, 0.41]], dark.shade(0.3));
        }
        Kind::Flak => {
            for at in plane::circle(3, 0.0) {
                let rocket = [[0.2, -0.4], [0.0, 0.75]];
                barrel(&mut model, 4, vec3(0.0, at.x, at.y) * 0.27, &rocket, YELLOW);
            }
        }
    }
    facet(&mut model);
    finish(&mut model, 0, 0.0, 0.6);
    model
}

/// An upgrade adds studs to it, and the second turns them white.
fn mount(grade: usize) -> Geometry {
    let mut mount = Geometry::default();
    mount.shape(&solid::prism(4, 0.25), Vec3::ZERO, vec3(0.66, 0.36, 0.66), YELLOW.shade(0.36));
    for corner in plane::circle(4, FRAC_PI_4).filter(|_| grade > 0) {
        let (size, color) = [(0.24, YELLOW), (0.34, WHITE)][grade - 1];
        mount.shape(&solid::prism(3, 0.0), lift(corner * 0.5, 0.0), vec3(0.1, size, 0.1), color);
    }
    finish(&mut mount, 0, 0.0, 0.5);
    mount
}

/// Where a turret points, given its latest shot.
fn aim(design: Design, shot: Option<&Shot>, time: f32) -> Vec3 {
    let rest = lift(design.heading.direction(), 0.0);
    let toward = shot.and_then(|shot| (shot.to - shot.reach.muzzle).try_normalize());
    let steeply = |way: Vec3| (way.with_y(0.0).normalize_or(rest) + Vec3::Y * 1.3).normalize();
    let scanning = lift(glam::Vec2::from_angle(time * 0.6), 0.0);
    match design.kind {
        Kind::Cube | Kind::Gun | Kind::Lance => toward.unwrap_or(rest),
        Kind::Pulse => rest,
        Kind::Chill => lift(glam::Vec2::from_angle(time * 1.5), 0.0),
        Kind::Mortar => steeply(toward.unwrap_or(rest)),
        Kind::Flak => (toward.unwrap_or(scanning) + Vec3::Y * 3.0).normalize_or(Vec3::Y),
    }
}

impl Toys {
    pub fn new() -> Self {
        let mut cage = Geometry::default();
        for corner in plane::circle(4, FRAC_PI_4) {
            cage.rod(lift(corner * 0.6, 0.0), lift(corner * 0.6, 1.0), 0.04, YELLOW.shade(0.4));
        }
        Self {
            cube: FACES.map(|out| trimmed(vec3(0.94, 0.98, 0.94), out, BLUE, BLUE.shade(0.36))),
            mounts: std::array::from_fn(mount),
            turrets: Kind::TOWERS.map(turret),
            cage,
        }
    }

    /// Adds one box. `shot` is a tower's latest, if it has just fired.
    pub fn piece(
        &self,
        out: &mut Geometry,
        design: Design,
        place: Affine3A,
        (shot, time): (Option<&Shot>, f32),
        paint: impl Fn(&mut Vertex),
    ) {
        let Some(turret) = (design.kind as usize).checked_sub(1) else {
            return self.cube.iter().for_each(|face| out.place(face, place, &paint));
        };
        let (aim, recoil) =
            (aim(design, shot, time), shot.map_or(0.0, |it| (-it.age * 10.0).exp()));
        let turn = Quat::from_rotation_y((-aim.z).atan2(aim.x))
            * Quat::from_rotation_z(aim.y.clamp(-1.0, 1.0).asin());
        let (swell, shift) = match design.kind {
            Kind::Pulse => (vec3(0.25, -0.3, 0.25) * recoil, Vec3::ZERO),
            Kind::Chill => (Vec3::ZERO, Vec3::Y * (0.12 + 0.05 * (time * 2.5).sin())),
            _ => (Vec3::ZERO, aim * -0.2 * recoil),
        };
        let size = (1.0 + swell) * SIZES[design.grade];
        let pose = Affine3A::from_scale_rotation_translation(size, turn, Vec3::Y * PIVOT + shift);
        out.place(&self.turrets[turret], place * pose, &paint);
        out.place(&self.mounts[design.grade], place, &paint);
    }

    pub fn pieces(&self, out: &mut Geometry, moment: &Moment<Defence>, effects: &Effects) {
        let (defence, state) = (moment.rules, moment.now);
        let resting =
            |cell, index| state.piece(Slot { cell, index }).filter(|it| it.fall.is_none());
        for (slot, piece) in state.pieces() {
            let now = defence.place(slot, piece);
            let before = moment.before.piece(slot).filter(|before| before.id == piece.id);
            let at =
                before.map_or(now, |before| defence.place(slot, before).lerp(now, moment.blend));
            // A toppling box tumbles by as much as it has still to travel sideways.
            let away = (at - defence.base(slot)).with_y(0.0);
            let lean = (away.length() / (at.y - defence.base(slot).y + 1.0) * 5.0).sin().abs();
            let tumble =
                Quat::from_scaled_axis(away.cross(Vec3::Y).normalize_or_zero() * lean * 0.8);
            let squash = 0.3 * effects.landed.wobble(piece.id);
            let shudder = Vec3::X * 0.06 * effects.bitten.wobble(piece.id);
            let place = Affine3A::from_scale_rotation_translation(
                vec3(1.0 + squash / 2.0, 1.0 - squash, 1.0 + squash / 2.0),
                tumble,
                at + shudder,
            );

            let wear = 0.55 + 0.45 * defence.soundness(piece);
            let paint = |vertex: &mut Vertex| {
                vertex.color = Color::from_bytes(vertex.color).shade(wear).bytes()
            };
            let above = resting(slot.cell, slot.index + 1).filter(|_| piece.fall.is_none());
            if piece.design.kind == Kind::Cube {
                let is_covered = above.is_some_and(|above| above.design.kind == Kind::Cube);
                let faces = &self.cube[usize::from(is_covered)..];
                faces.iter().for_each(|face| out.place(face, place, paint));
            } else {
                let shot = effects.shots.get(&piece.id);
                self.piece(out, piece.design, place, (shot, effects.time), paint);
                above.into_iter().for_each(|_| out.place(&self.cage, place, paint));
            }
        }
    }
}
