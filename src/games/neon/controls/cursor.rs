//! What the player is pointing at, by the mouse, a finger or the arrows.

use crate::games::neon::level::Ground;
use crate::games::neon::sim::{Defence, Slot, State, centre};
use crate::kit::geometry::lift;
use crate::kit::geometry::ray::{Bounds, Ray};
use crate::kit::gfx::Camera;
use crate::techniques::picking;
use glam::{IVec2, IVec3, Vec2, Vec3Swizzles, vec2};

#[derive(Clone, Copy, PartialEq)]
pub struct Cursor {
    /// A new box would go on top of this cell's column.
    pub column: IVec2,
    /// The box in this slot would be upgraded, turned or sold.
    pub on: Option<Slot>,
}

impl Cursor {
    /// Makes a cursor on a column, and on its top box if it has one.
    pub fn top_of(state: &State, column: IVec2) -> Self {
        let on = match state.next_slot(column).index {
            0 => None,
            boxes => Some(Slot { cell: column, index: boxes - 1 }),
        };
        Self { column, on }
    }

    /// Makes a cursor where a ray meets the map. A top face means its own column, and a side face
    /// means the column beside it.
    pub fn under_ray(ray: Ray, defence: &Defence, state: &State) -> Option<Self> {
        let hit = picking::pick(ray, solids(defence, state))?;
        let cell = hit.what;
        if cell == defence.ball {
            return Some(Self::top_of(state, cell));
        }

        // A top face is on the line between two levels, and belongs to the one below.
        let height = if hit.normal == IVec3::Y { hit.point.y - 0.5 } else { hit.point.y };
        let on = box_at_level(defence, state, cell, height as usize);
        Some(Self { column: cell + hit.normal.xz(), on })
    }

    /// Makes a cursor one cell from `column`, in whichever direction on the map looks most like
    /// `on_screen` from where the camera is.
    pub fn nudged(column: IVec2, on_screen: Vec2, camera: &Camera, state: &State) -> Self {
        let [camera_right, _] = camera.axes();
        let map_right = if camera_right.x.abs() > camera_right.z.abs() {
            vec2(camera_right.x.signum(), 0.0)
        } else {
            vec2(0.0, camera_right.z.signum())
        };

        let moved = column + map_right.rotate(on_screen).as_ivec2();
        Self::top_of(state, moved.clamp(IVec2::ZERO, state.stacks.size() - 1))
    }

    /// Returns a cursor on the next box down. From the lowest box it goes back to the top one.
    pub fn lowered(self, state: &State) -> Self {
        match self.on {
            None => Self::top_of(state, self.column),
            Some(Slot { cell, index: 0 }) => Self::top_of(state, cell),
            Some(Slot { cell, index }) => {
                Self { on: Some(Slot { cell, index: index - 1 }), ..self }
            }
        }
    }
}

/// Lists all that can be pointed at, each with its cell: the columns, and the ball over its own.
fn solids(defence: &Defence, state: &State) -> impl Iterator<Item = (IVec2, Bounds)> {
    let ball_middle = lift(centre(defence.ball), 1.0);
    let ball = Bounds { min: ball_middle - 0.5, max: ball_middle + 0.5 };

    let cells = defence.ground.positions().filter(|&cell| defence.ground[cell] != Ground::Void);
    cells.map(|cell| (cell, defence.column_bounds(state, cell))).chain([(defence.ball, ball)])
}

/// Returns the slot at one level of a column, unless that is bedrock or holds no box.
fn box_at_level(defence: &Defence, state: &State, cell: IVec2, level: usize) -> Option<Slot> {
    let index = level.checked_sub(defence.ground[cell].height())?;
    if index < state.stacks[cell].len() { Some(Slot { cell, index }) } else { None }
}
