//! How boxes break, and how those above them fall or topple.

use super::{AreaDamage, Defence, Event, Heading, Kind, Piece, Slot, State, centre};
use crate::games::neon::level::Ground;
use crate::kit::geometry::lift;
use crate::kit::sim::DT;
use glam::{IVec2, Vec3};
use serde::{Deserialize, Serialize};

/// A stack of at least this many boxes topples when its base is broken. A shorter one drops.
const TOPPLING_STACK: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fall {
    /// The box fell from here, measured from where it will land.
    from: Vec3,
    /// It has been falling for this long.
    seconds: f32,
}

impl Defence {
    /// Returns the middle of the underside of a box, which may be falling into its slot.
    pub fn piece_position(&self, slot: Slot, piece: &Piece) -> Vec3 {
        let offset = match &piece.fall {
            Some(fall) => fall.from * self.share_left_to_fall(fall),
            None => Vec3::ZERO,
        };
        self.slot_position(slot) + offset
    }

    fn share_left_to_fall(&self, fall: &Fall) -> f32 {
        let fallen = 0.5 * self.tuning.gravity * fall.seconds * fall.seconds;
        (1.0 - fallen / fall.from.y).max(0.0)
    }

    /// Lets each falling box fall for one tick, and lands those that have arrived.
    pub(super) fn move_falling_boxes(
        &self,
        state: &mut State,
        damage: &mut AreaDamage,
        events: &mut Vec<Event>,
    ) {
        for (cell, stack) in state.stacks.iter_mut() {
            // A box may topple onto one that has further to fall, and must then wait for it.
            let mut is_supported = true;

            for (index, piece) in stack.iter_mut().enumerate() {
                let Some(fall) = &mut piece.fall else { continue };
                fall.seconds += DT;
                if !is_supported || self.share_left_to_fall(fall) > 0.0 {
                    is_supported = false;
                    continue;
                }

                let slot = Slot { cell, index };
                self.add_landing_damage(slot, fall.from.y, damage);
                piece.fall = None;

                let at = self.slot_position(slot);
                events.push(Event::Landed { piece: piece.id, at, hard: true });
            }
        }
    }

    /// Hurts a box that has landed, and the box or the enemies under it.
    fn add_landing_damage(&self, slot: Slot, levels_fallen: f32, damage: &mut AreaDamage) {
        let fall_damage = levels_fallen * self.tuning.fall_damage;
        damage.add_to_box(slot, fall_damage);

        if slot.index == 0 {
            damage.add_to_walkers(slot.cell, levels_fallen * self.tuning.crush_damage);
        } else {
            damage.add_to_box(Slot { index: slot.index - 1, ..slot }, fall_damage);
        }
    }

    /// Deals this tick's damage to the boxes, and takes out those that break.
    pub(super) fn hurt_boxes(
        &self,
        state: &mut State,
        area_damage: &AreaDamage,
        events: &mut Vec<Event>,
    ) {
        for (slot, damage) in area_damage.to_boxes() {
            let Some(piece) = state.stacks[slot.cell].get_mut(slot.index) else { continue };
            piece.wear += damage.amount;
            if self.box_health_share(piece) > 0.0 {
                continue;
            }

            let at = self.piece_position(slot, piece);
            events.push(Event::Broke { kind: piece.design.kind, at });

            let topples = slot.index == 0 && state.stacks[slot.cell].len() >= TOPPLING_STACK;
            let push = if topples { damage.push } else { None };
            if let Some(push) = push {
                events.push(Event::Toppled { at, push });
            }

            let lit_before = self.lit_mirror_ids(state);
            self.shatter_mirror_above(state, slot, events);
            self.remove_box(state, slot, push, events);
            self.report_mirrors(state, &lit_before, events);
        }
    }

    /// A mirror is glass, so it does not outlast the breaking of any box under it.
    fn shatter_mirror_above(&self, state: &mut State, broken: Slot, events: &mut Vec<Event>) {
        let top = Slot { index: state.stacks[broken.cell].len() - 1, ..broken };
        if top != broken && state.has_mirror_on(top.cell) {
            state.stacks[top.cell].pop();
            events.push(Event::Broke { kind: Kind::Mirror, at: self.slot_position(top) });
        }
    }

    /// Takes a box out. Those above it fall straight down, or with a `push` along a line of cells.
    pub(super) fn remove_box(
        &self,
        state: &mut State,
        slot: Slot,
        push: Option<Heading>,
        events: &mut Vec<Event>,
    ) {
        let removed_and_above = state.stacks[slot.cell].split_off(slot.index);

        for (levels_above, mut piece) in removed_and_above.into_iter().enumerate().skip(1) {
            let old_slot = Slot { index: slot.index + levels_above, ..slot };
            let from = self.piece_position(old_slot, &piece);
            let cell = match push {
                Some(push) => self.topple_cell(state, slot.cell, push, levels_above, from.y),
                None => slot.cell,
            };

            if self.is_void(cell) {
                events.push(Event::Broke { kind: piece.design.kind, at: lift(centre(cell), 0.0) });
            } else {
                let landing = self.slot_position(state.next_slot(cell));
                piece.fall = Some(Fall { from: from - landing, seconds: 0.0 });
                state.stacks[cell].push(piece);
            }
        }
        state.forget_routes_and_light();
    }

    /// Returns the cell that a toppling box comes down in. It goes up to `distance` cells from
    /// `start`, and stops short of any cell that it could not drop onto from its `height`.
    fn topple_cell(
        &self,
        state: &State,
        start: IVec2,
        push: Heading,
        distance: usize,
        height: f32,
    ) -> IVec2 {
        let mut cell = start;
        for _ in 0..distance {
            let next = cell + push.step();
            if !self.is_void(next) && !self.can_drop_onto(state, next, height) {
                break;
            }
            cell = next;
        }
        cell
    }

    fn can_drop_onto(&self, state: &State, cell: IVec2, from_height: f32) -> bool {
        let slot = state.next_slot(cell);
        let is_lower = self.slot_position(slot).y + 1.0 <= from_height;
        let can_take_box = self.ground[cell].is_buildable() && !state.has_mirror_on(cell);
        can_take_box && self.has_room(slot) && is_lower
    }

    /// Returns whether a cell is void or off the map.
    fn is_void(&self, cell: IVec2) -> bool {
        self.ground.get(cell).is_none_or(|ground| *ground == Ground::Void)
    }
}
