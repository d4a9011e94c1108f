//! Turns a plan into inputs. Between waves a box sells for all that it cost, so any layout can be
//! reached from any other, and only the boxes that differ need be touched.

use crate::games::neon::sim::{Design, Input, Piece, Slot, State};
use glam::IVec2;

/// Returns the inputs that change the boxes of `now` into those of `planned`. The sales come first,
/// so that there is gold for the rest.
pub fn between(now: &State, planned: &State) -> Vec<Input> {
    let mut sales = Vec::new();
    let mut purchases = Vec::new();

    for (cell, wanted) in planned.stacks.iter() {
        let standing = &now.stacks[cell];
        let pairs = standing.iter().zip(wanted);
        let kept = pairs.take_while(|(old, new)| can_become(old, new)).count();
        sales.extend(sell_down_to(now, cell, kept));

        for (index, piece) in wanted.iter().enumerate() {
            let Design { kind, heading, .. } = piece.design;
            let old = if index < kept {
                standing[index].design
            } else {
                purchases.push(Input::Build { cell, kind, heading });
                Design::new(kind, heading)
            };
            purchases.extend(alterations(Slot { cell, index }, old, piece.design));
        }
    }

    sales.extend(purchases);
    sales
}

/// Returns the inputs that leave only `kept` boxes on a cell. They go from the top down, so that
/// nothing falls.
pub fn sell_down_to(state: &State, cell: IVec2, kept: usize) -> Vec<Input> {
    let indices = (kept..state.stacks[cell].len()).rev();
    indices.map(|index| Input::Sell(Slot { cell, index })).collect()
}

fn can_become(old: &Piece, new: &Piece) -> bool {
    old.design.kind == new.design.kind && old.design.grade <= new.design.grade
}

fn alterations(slot: Slot, old: Design, new: Design) -> Vec<Input> {
    let mut inputs = vec![Input::Upgrade(slot); new.grade - old.grade];
    if new.kind.is_aimed() && new.heading != old.heading {
        inputs.push(Input::Turn(slot, new.heading));
    }
    inputs
}
