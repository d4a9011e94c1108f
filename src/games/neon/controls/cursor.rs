//! What the player is pointing at.

use crate::games::neon::level::Ground;
use crate::games::neon::sim::{Defence, Slot, State, centre};
use crate::kit::geometry::lift;
use crate::kit::geometry::ray::{Bounds, Ray};
use crate::kit::gfx::Camera;
use crate::techniques::picking;
use glam::{IVec2, IVec3, Vec2, Vec3Swizzles, vec2};

#[derive(Clone, Copy, PartialEq)]
pub struct Cursor {
    /// The column that a new box would go on.
    pub column: IVec2,
    /// The box under the pointer.
    pub on: Option<Slot>,
}

impl Cursor {
    pub fn top_of(state: &State, column: IVec2) -> Self {
        let on = state.top(column).index.checked_sub(1).map(|index| Slot { cell: column, index });
        Self { column, on }
    }

    /// A top face means its own column, and a side face the column beside it.
    pub fn along(ray: Ray, defence: &Defence, state: &State) -> Option<Self> {
        let cells = defence.ground.iter().filter(|(_, ground)| **ground != Ground::Void);
        let middle = lift(centre(defence.ball), 1.0);
        let ball = (defence.ball, Bounds { min: middle - 0.5, max: middle + 0.5 });
        let hit = picking::pick(
            ray,
            cells.map(|(cell, _)| (cell, defence.column(state, cell))).chain([ball]),
        )?;
        if hit.what == defence.ball {
            return Some(Self::top_of(state, defence.ball));
        }
        let level = hit.point.y - if hit.normal == IVec3::Y { 0.5 } else { 0.0 };
        let index = (level as usize).checked_sub(defence.ground[hit.what].height());
        let on = index
            .map(|index| Slot { cell: hit.what, index })
            .filter(|&slot| state.piece(slot).is_some());
        Some(Self { column: hit.what + hit.normal.xz(), on })
    }

    /// One cell on from `column`, in whichever direction on the map looks most like `way`.
    pub fn nudged(column: IVec2, way: Vec2, camera: &Camera, state: &State) -> Self {
        let right = camera.axes()[0].xz();
        let right = if right.x.abs() > right.y.abs() {
            vec2(right.x.signum(), 0.0)
        } else {
            vec2(0.0, right.y.signum())
        };
        let column = column + right.rotate(way).as_ivec2();
        Self::top_of(state, column.clamp(IVec2::ZERO, state.stacks.size() - 1))
    }

    /// On the next box down, or from the lowest on the top one again.
    pub fn lowered(self, state: &State) -> Self {
        match self.on.filter(|slot| slot.index > 0) {
            Some(slot) => Self { on: Some(Slot { index: slot.index - 1, ..slot }), ..self },
            None => Self::top_of(state, self.on.map_or(self.column, |slot| slot.cell)),
        }
    }
}
