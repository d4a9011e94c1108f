//! Models the bedrock. It is chequered, so that the Sobel pass draws a line at each cell and level,
//! and each cliff has a bright rim. Only the faces that can be seen are made.

use super::palette::{light_by_lamp, shining};
use super::room::Decor;
use super::shapes;
use crate::games::neon::level::Ground;
use crate::games::neon::sim::centre;
use crate::kit::geometry::lift;
use crate::kit::gfx::{Color, Geometry, WHITE};
use crate::kit::sim::Grid;
use glam::{IVec2, Vec3, Vec3Swizzles};

/// In neon, rock is filled with this share of its colour.
const SHINE: f32 = 0.2;
const RIM_WIDTH: f32 = 0.07;
/// A rim lies this far above the rock, so that the two do not flicker through each other.
const RIM_LIFT: f32 = 0.008;

pub fn model(ground: &Grid<Ground>, decor: &Decor) -> Geometry {
    let mut model = Geometry::default();
    for cell in ground.positions() {
        let height = ground[cell].height();
        if height == 0 {
            continue;
        }
        add_face(&mut model, cell, height - 1, Vec3::Y, decor);

        for outward in [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z] {
            let neighbour = ground.get(cell + outward.xz().as_ivec2());
            let height_beside = neighbour.map_or(0, |ground| ground.height());
            if height_beside < height {
                add_rim(&mut model, cell, height, outward, decor.trim);
            }
            for level in height_beside..height {
                add_face(&mut model, cell, level, outward, decor);
            }
        }
    }
    light_by_lamp(&mut model);
    model
}

/// Adds one face of the block of rock that is at one level of a cell.
fn add_face(model: &mut Geometry, cell: IVec2, level: usize, outward: Vec3, decor: &Decor) {
    let tone = shining(decor.rock[((cell.x + cell.y) as usize + level) % 2], SHINE);
    let middle = lift(centre(cell), level as f32 + 0.5) + outward / 2.0;
    model.face(&shapes::face_corners(outward).map(|corner| middle + corner / 2.0), tone);
}

/// Adds a bright strip along one edge of the top of a cell's rock.
fn add_rim(model: &mut Geometry, cell: IVec2, height: usize, outward: Vec3, trim: Color) {
    let edge_middle = lift(centre(cell), height as f32 + RIM_LIFT) + outward / 2.0;
    let to_end = Vec3::Y.cross(outward) / 2.0;
    let inset = outward * RIM_WIDTH;

    let corners = [-to_end, to_end, to_end - inset, -to_end - inset];
    model.face(&corners.map(|corner| edge_middle + corner), trim.lerp(WHITE, 0.2));
}
