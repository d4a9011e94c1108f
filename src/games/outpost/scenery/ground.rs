//! The ground as it is drawn. The bake sees one flat face, and this dresses that with paint and
//! with uneven facets of earth.

use super::{GROUND, HORIZON, Scenery, shapes};
use crate::games::outpost::arena::{Ground, Shape};
use crate::kit::geometry::{lift, plane};
use crate::kit::gfx::{Geometry, Tint, hex};
use crate::kit::sim::Rng;
use glam::{IVec2, Vec2, Vec3, ivec2};

/// Paint lies this many metres above the earth.
const PAINT_HEIGHT: f32 = 0.01;
/// The earth is a grid of cells that are about this many metres wide.
const CELL_SIDE: f32 = 2.6;
/// Each corner of the grid is moved by up to this share of a cell.
const JITTER: f32 = 0.35;
/// This many rings of ever larger cells run on to the horizon, for the fog to work on.
const OUTER_RINGS: i32 = 3;

impl Scenery {
    /// Makes the meshes that take shadows: the paint, and the earth.
    pub fn ground(&self) -> (Geometry, Geometry) {
        let mut paint = Geometry::default();
        let mut earth = Geometry::default();
        let mut rng = Rng::new(2);
        self.add_paint(&mut paint, &mut rng);
        self.add_earth(&mut earth, &mut rng);
        (paint, earth)
    }

    fn add_paint(&self, ground: &mut Geometry, rng: &mut Rng) {
        let unit_square = plane::rectangle(Vec2::splat(-0.5), Vec2::splat(0.5));
        for piece in self.arena.pieces.iter().rev().filter(|piece| piece.shape == Shape::Paint) {
            let patch = unit_square.map(|at| lift(at, 0.0) * piece.size + Vec3::Y * PAINT_HEIGHT);
            for copy in shapes::copies(piece) {
                let color = hex(piece.color.rgb).shade(rng.range(0.96, 1.04));
                let corners = patch.map(|corner| copy.transform_point3(corner));
                ground.fan(corners.map(|corner| self.vertex(GROUND, corner, color)));
            }
        }
    }

    fn add_earth(&self, ground: &mut Geometry, rng: &mut Rng) {
        let area = &self.arena.ground;
        let cells = ((area.max - area.min) / CELL_SIDE).ceil().as_ivec2();
        for y in -OUTER_RINGS..cells.y + OUTER_RINGS {
            for x in -OUTER_RINGS..cells.x + OUTER_RINGS {
                let far_left = grid_corner(area, cells, ivec2(x, y));
                let near_left = grid_corner(area, cells, ivec2(x, y + 1));
                let near_right = grid_corner(area, cells, ivec2(x + 1, y + 1));
                let far_right = grid_corner(area, cells, ivec2(x + 1, y));

                let facets = [[far_left, near_left, near_right], [far_left, near_right, far_right]];
                for facet in facets {
                    let color = self.colors[GROUND].shade(rng.range(0.95, 1.04));
                    ground.fan(facet.map(|corner| self.vertex(GROUND, corner, color)));
                }
            }
        }
    }
}

/// Returns where a corner of the earth's grid is. Those from 0 to `cells` span the `area`, and the
/// others are in the outer rings.
fn grid_corner(area: &Ground, cells: IVec2, index: IVec2) -> Vec3 {
    // The seed is the corner's own, so that the four cells that share it agree on where it is.
    let mut rng = Rng::new((index.x * 1000 + index.y) as u64);
    let jitter = rng.direction().truncate() * JITTER;

    let within = index.clamp(IVec2::ZERO, cells);
    let place = area.min + (area.max - area.min) * (within.as_vec2() + jitter) / cells.as_vec2();
    let beyond = (index - within).as_vec2() / OUTER_RINGS as f32;
    lift(place + beyond * beyond.abs() * HORIZON, 0.0)
}
