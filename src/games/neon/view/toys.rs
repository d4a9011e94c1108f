//! The cubes, the towers, the ball, the spawns and the bedrock.

use super::effects::Effects;
use super::palette::{BLUE, PINK, RED, VIOLET, YELLOW, finish};
use crate::games::neon::level::Ground;
use crate::games::neon::sim::{Defence, Heading, Kind, Slot, centre};
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, plane, solid};
use crate::kit::gfx::{Color, Geometry, Tint, Vertex, WHITE, hex};
use crate::kit::sim::{Grid, Rng};
use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};
use std::f32::consts::{FRAC_PI_2, TAU};

/// The height of a turret's pivot.
const PIVOT: f32 = 0.55;

/// Each is modelled once, standing on the origin. A turret points along x, from its pivot.
pub struct Toys {
    cube: Geometry,
    mount: Geometry,
    turret: Geometry,
    /// Lets a tower bear another box.
    cage: Geometry,
    ball: Geometry,
    dome: Geometry,
}

/// A box with bright edges and darker panels.
fn trimmed(size: Vec3, trim: Color, panel: Color) -> Geometry {
    let mut model = Geometry::default();
    model.block(Vec3::ZERO, size, trim);
    finish(&mut model, 0, 0.0, 0.55);
    let first = model.vertices.len();
    for face in solid::prism(4, 1.0).iter().skip(1) {
        let (normal, middle) = (solid::normal(face), face.iter().sum::<Vec3>() / 4.0);
        let inset =
            |corner: &Vec3| *corner * size - (*corner - middle).normalize() * 0.14 + normal * 0.006;
        model.face(&face.iter().map(inset).collect::<Vec<_>>(), panel);
    }
    finish(&mut model, first, 0.22, 0.0);
    model
}

pub fn bedrock(ground: &Grid<Ground>) -> Geometry {
    let (block, mut all) =
        (trimmed(vec3(0.98, 0.99, 0.98), VIOLET.shade(0.72), hex(0x4a3a70)), Geometry::default());
    for (cell, ground) in ground.iter() {
        for level in 0..ground.height() {
            all.place(&block, Affine3A::from_translation(lift(centre(cell), level as f32)), |_| {});
        }
    }
    all
}

impl Toys {
    pub fn new() -> Self {
        let (mut mount, mut turret, mut cage, mut ball, mut dome): (
            Geometry,
            Geometry,
            Geometry,
            Geometry,
            Geometry,
        ) = Default::default();
        let dark = YELLOW.shade(0.5);
        mount.shape(&solid::prism(8, 0.85), Vec3::ZERO, vec3(0.88, 0.14, 0.88), YELLOW);
        mount.shape(&solid::prism(4, 0.6), Vec3::Y * 0.14, vec3(0.36, 0.3, 0.36), dark);
        finish(&mut mount, 0, 0.15, 0.2);

        let along_x = |x: f32, size: Vec3| {
            Affine3A::from_scale_rotation_translation(
                size,
                Quat::from_rotation_z(-FRAC_PI_2),
                Vec3::X * x,
            )
        };
        turret.solid(
            &solid::lathe(4, &[vec2(0.7, 0.0), vec2(1.0, 0.25), vec2(0.65, 1.0)]),
            along_x(-0.34, vec3(0.4, 0.58, 0.52)),
            YELLOW,
        );
        turret.solid(&solid::prism(6, 1.0), along_x(0.24, vec3(0.14, 0.3, 0.14)), dark);
        turret.solid(&solid::prism(6, 1.0), along_x(0.52, vec3(0.22, 0.12, 0.22)), YELLOW);
        finish(&mut turret, 0, 0.2, 0.2);

        for corner in plane::circle(4, TAU / 8.0) {
            cage.rod(lift(corner * 0.55, 0.0), lift(corner * 0.55, 1.0), 0.07, YELLOW);
        }

        let mut rng = Rng::new(3);
        for facet in solid::sphere(12) {
            let tint = [WHITE, PINK, BLUE, WHITE][(rng.unit() * 4.0) as usize].lerp(WHITE, 0.2);
            ball.face(&facet, tint.shade(rng.range(0.3, 1.0)));
        }
        finish(&mut ball, 0, 0.6, 0.5);
        let profile =
            [vec2(1.0, 0.0), vec2(1.0, 0.95), vec2(0.86, 1.3), vec2(0.5, 1.58), vec2(0.0, 1.68)];
        dome.shape(
            &solid::lathe(14, &profile),
            Vec3::ZERO,
            vec3(1.7, 1.2, 1.7),
            hex(0xbfe3ff).fade(0.14),
        );
        // Smooth normals, so that the highlights run round it.
        dome.vertices
            .iter_mut()
            .for_each(|vertex| vertex.normal = (vertex.position - Vec3::Y * 0.7).normalize());
        finish(&mut dome, 0, 0.7, 0.5);

        Self {
            cube: trimmed(vec3(0.94, 0.98, 0.94), BLUE, BLUE.shade(0.42)),
            mount,
            turret,
            cage,
            ball,
            dome,
        }
    }

    /// Adds one box. `aim` is where a tower points, if not level along its heading.
    pub fn piece(
        &self,
        out: &mut Geometry,
        kind: Kind,
        place: Affine3A,
        aim: Option<Vec3>,
        recoil: f32,
        paint: impl Fn(&mut Vertex),
    ) {
        let Some(heading) = kind.heading() else { return out.place(&self.cube, place, paint) };
        let aim = aim.unwrap_or(lift(Heading::direction(heading), 0.0));
        let turn =
            Quat::from_rotation_y((-aim.z).atan2(aim.x)) * Quat::from_rotation_z(aim.y.asin());
        out.place(&self.mount, place, &paint);
        out.place(
            &self.turret,
            place
                * Affine3A::from_rotation_translation(turn, Vec3::Y * PIVOT - aim * 0.16 * recoil),
            &paint,
        );
    }

    pub fn pieces(&self, out: &mut Geometry, moment: &Moment<Defence>, effects: &Effects) {
        let (defence, state) = (moment.rules, moment.now);
        for (slot, piece) in state.pieces() {
            let now = defence.place(slot, piece);
            let before = moment.before.piece(slot).filter(|before| before.id == piece.id);
            let at =
                before.map_or(now, |before| defence.place(slot, before).lerp(now, moment.blend));
            // A toppling box tumbles by as much as it has still to travel sideways.
            let tumble = Quat::from_scaled_axis(Vec3::Y.cross(at - defence.base(slot)) * 0.45);
            let squash = 0.3 * effects.landed.wobble(piece.id);
            let shudder = Vec3::X * 0.06 * effects.bitten.wobble(piece.id);
            let place = Affine3A::from_scale_rotation_translation(
                vec3(1.0 + squash / 2.0, 1.0 - squash, 1.0 + squash / 2.0),
                tumble,
                at + shudder,
            );

            let wear = 0.55 + 0.45 * piece.health / defence.piece(piece.kind).health;
            let paint = |vertex: &mut Vertex| {
                vertex.color = Color::from_bytes(vertex.color).shade(wear).bytes()
            };
            let (aim, recoil) = effects.shot_by(piece.id).unzip();
            self.piece(out, piece.kind, place, aim, recoil.unwrap_or(0.0), paint);
            if piece.kind != Kind::Cube
                && state.piece(Slot { index: slot.index + 1, ..slot }).is_some()
            {
                out.place(&self.cage, place, paint);
            }
        }
    }

    /// The ball under its glass, the spots of light that it throws, and the spawns' gates.
    pub fn landmarks(
        &self,
        solid: &mut Geometry,
        glass: &mut Geometry,
        defence: &Defence,
        effects: &Effects,
    ) {
        let (home, time) = (centre(defence.ball), effects.time);
        solid.shape(&solid::prism(8, 0.35), lift(home, 0.0), vec3(0.9, 0.35, 0.9), PINK.shade(0.8));
        let size = Vec3::splat(1.35 * (1.0 - 0.2 * effects.ball_hit.wobble(0)));
        solid.place(
            &self.ball,
            Affine3A::from_scale_rotation_translation(
                size,
                Quat::from_rotation_y(time * 0.7),
                lift(home, 1.0),
            ),
            |_| {},
        );

        for spot in 0..12 {
            let at = home
                + Vec2::from_angle(spot as f32 * 2.4 - time * 0.25) * (1.6 + spot as f32 * 0.22);
            let pulse = 0.5 + 0.5 * (time * TAU + spot as f32).sin();
            if defence.ground.get(at.floor().as_ivec2()) == Some(&Ground::Floor) {
                let rim: Vec<Vec3> = plane::circle(8, 0.0)
                    .map(|way| lift(at + way * vec2(0.2, -0.2), 0.01))
                    .collect();
                glass.face(&rim, [PINK, VIOLET, hex(0x5dffc8)][spot % 3].fade(0.12 + 0.25 * pulse));
            }
        }
        for &spawn in &defence.spawns {
            let at = centre(spawn);
            for ring in 0..3 {
                let rise = (time * 0.45 + ring as f32 / 3.0).fract();
                let radius = 0.48 - 0.14 * rise;
                glass.band(
                    lift(at, 0.02 + rise * 1.1),
                    [radius - 0.07, radius],
                    [0.0, TAU],
                    RED.fade(1.0 - rise),
                );
            }
            glass.shape(&solid::prism(8, 0.7), lift(at, 0.0), vec3(0.9, 1.1, 0.9), RED.fade(0.16));
        }
        glass.place(&self.dome, Affine3A::from_translation(lift(home, 0.0)), |_| {});
    }
}
