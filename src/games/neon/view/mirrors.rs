//! Models and places a mirror, which is a round glass on a stand. A lit one turns to its light.

use super::palette::{Finish, LIGHT, SILVER, facet};
use super::toys::{Model, Toy};
use crate::games::neon::sim::{Light, Piece};
use crate::kit::geometry::solid;
use crate::kit::gfx::{Geometry, Tint};
use glam::{Quat, Vec3, vec2, vec3};

/// The middle of the glass is this far above the underside of the mirror's box.
const GLASS_HEIGHT: f32 = 0.62;
const GLASS_WIDTH: f32 = 0.92;
/// A mirror with no light faces this way, so that it can be seen from where the camera starts.
const IDLE_FACING: Vec3 = vec3(0.0, 0.6, 0.8);

pub fn stand_model() -> Geometry {
    let mut model = Geometry::default();
    let profile = [vec2(0.6, 0.0), vec2(0.14, 0.16), vec2(0.1, GLASS_HEIGHT)];
    model.shape(&solid::lathe(4, &profile), Vec3::ZERO, Vec3::ONE, SILVER.shade(0.6));
    facet(&mut model);
    model
}

/// Models the glass round the origin. It is silvered on both sides, which face up and down.
pub fn glass_model() -> Geometry {
    let mut model = Geometry::default();
    let frame_size = vec3(GLASS_WIDTH, 0.06, GLASS_WIDTH);
    model.shape(&solid::prism(8, 1.0), Vec3::Y * -0.03, frame_size, SILVER.shade(0.5));

    let first_of_pane = model.vertices.len();
    let pane = [vec2(0.0, -0.1), vec2(0.8 * GLASS_WIDTH, 0.0), vec2(0.0, 0.1)];
    model.shape(&solid::lathe(8, &pane), Vec3::ZERO, Vec3::ONE, LIGHT);
    Finish { gloss: 0.3, glow: 1.0 }.apply(&mut model.vertices[first_of_pane..]);
    model
}

/// Adds a mirror that has been built, in the place of a `cube`.
pub fn add(toys: &mut Vec<Toy>, light: &Light, piece: &Piece, cube: Toy) {
    let mirror = light.mirrors.iter().find(|mirror| mirror.piece == piece.id);
    let feed = mirror.and_then(|mirror| light.feed_point(mirror));
    let [stand, glass] = parts(cube);
    toys.push(stand);

    match feed {
        Some(feed) => {
            // It faces halfway between its light and the sky, so that both can see the glass.
            let facing = (feed - glass.at).normalize_or_zero() + Vec3::Y;
            let turn = Quat::from_rotation_arc(Vec3::Y, facing.normalize_or(Vec3::Y));
            toys.push(Toy { turn, shine: 0.55, ..glass });
        }
        None => toys.push(Toy { brightness: 0.3 * glass.brightness, ..glass }),
    }
}

/// Returns the stand and the glass of a mirror that has no light.
pub fn parts(cube: Toy) -> [Toy; 2] {
    let glass = Toy {
        model: Model::MirrorGlass,
        at: cube.place().transform_point3(Vec3::Y * GLASS_HEIGHT),
        turn: cube.turn * Quat::from_rotation_arc(Vec3::Y, IDLE_FACING),
        ..cube
    };
    [Toy { model: Model::MirrorStand, ..cube }, glass]
}
