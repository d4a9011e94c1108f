//! The boxes, which are cubes, towers and mirrors, and what the player does with them: building,
//! turning, upgrading and selling.

use super::falling::Fall;
use super::routes::WRECKER_REACH;
use super::{Defence, Event, Heading, Kind, State, centre};
use crate::games::neon::level::Breed;
use crate::kit::geometry::{lift, ray::Bounds};
use glam::{IVec2, Vec3};
use serde::{Deserialize, Serialize};

/// A column has at most this many levels, bedrock included.
const MAX_HEIGHT: usize = 6;
/// A column's bounds go this far under the floor, so that a ray can hit an empty cell.
const FLOOR_THICKNESS: f32 = 0.1;

/// A design is all that the player has chosen about a box.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    pub kind: Kind,
    pub heading: Heading,
    /// The box has had this many upgrades.
    pub grade: usize,
}

impl Design {
    /// Makes the design of a box that has had no upgrade.
    pub fn new(kind: Kind, heading: Heading) -> Self {
        Self { kind, heading, grade: 0 }
    }
}

/// A slot is a place for a box.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slot {
    pub cell: IVec2,
    /// This many boxes are under the slot.
    pub index: usize,
}

/// A piece is a box that has been built. (Rust has taken the name `Box`.)
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Piece {
    pub id: u32,
    pub design: Design,
    /// It has taken this much damage.
    pub wear: f32,
    /// A tower must wait this many seconds before it can fire.
    pub reload: f32,
    pub fall: Option<Fall>,
}

impl Piece {
    pub fn is_falling(&self) -> bool {
        self.fall.is_some()
    }

    pub fn is_tower(&self) -> bool {
        self.design.kind.is_tower()
    }

    pub fn is_mirror(&self) -> bool {
        self.design.kind == Kind::Mirror
    }
}

/// A refusal says why an input changed nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NotBuildable,
    TooHigh,
    NotEnoughGold,
    /// An enemy is in the cell, or a box is still coming down there.
    Occupied,
    /// This map does not offer that tower.
    NotOffered,
    NoBox,
    CannotTurn,
    CannotUpgrade,
    /// A wave is still coming in, or there are no more.
    NoWave,
    /// As many mirrors stand as the level allows.
    NoMirrorsLeft,
    /// During a wave no mirror is built or sold, and nor is a box under one sold.
    MirrorInWave,
    /// A mirror must be where wreckers can reach it: on the floor, or on bedrock one high.
    MirrorOutOfReach,
    /// Nothing goes on top of a mirror.
    OnMirror,
}

impl State {
    /// Lists every box with its slot, by cell in reading order and then from the bottom up.
    pub fn pieces(&self) -> impl Iterator<Item = (Slot, &Piece)> {
        self.stacks.iter().flat_map(|(cell, stack)| {
            stack.iter().enumerate().map(move |(index, piece)| (Slot { cell, index }, piece))
        })
    }

    /// Lists the towers that can fire, which are those that are not falling.
    pub fn towers(&self) -> impl Iterator<Item = (Slot, Design)> {
        self.pieces()
            .filter(|(_, piece)| piece.is_tower() && !piece.is_falling())
            .map(|(slot, piece)| (slot, piece.design))
    }

    pub fn piece(&self, slot: Slot) -> Option<&Piece> {
        let stack = self.stacks.get(slot.cell)?;
        stack.get(slot.index)
    }

    /// Returns the box in a slot that is known to hold one, and panics otherwise.
    pub(super) fn piece_mut(&mut self, slot: Slot) -> &mut Piece {
        &mut self.stacks[slot.cell][slot.index]
    }

    /// Returns the slot that the next box on a cell would go in.
    pub fn next_slot(&self, cell: IVec2) -> Slot {
        let index = self.stacks.get(cell).map_or(0, Vec::len);
        Slot { cell, index }
    }

    pub fn has_box_on(&self, cell: IVec2) -> bool {
        self.next_slot(cell).index > 0
    }

    /// Returns whether a cell's top box is a mirror. No other box of a stack can be one.
    pub fn has_mirror_on(&self, cell: IVec2) -> bool {
        let top = self.stacks.get(cell).and_then(|stack| stack.last());
        top.is_some_and(Piece::is_mirror)
    }

    /// Puts a new box on top of a cell, with no checks and no payment, and returns its id.
    pub(super) fn add_box(&mut self, cell: IVec2, design: Design) -> u32 {
        let id = self.next_piece_id;
        self.next_piece_id += 1;

        self.stacks[cell].push(Piece { id, design, wear: 0.0, reload: 0.0, fall: None });
        self.forget_routes_and_light();
        id
    }

    fn design_in(&self, slot: Slot) -> Result<Design, Refusal> {
        let piece = self.piece(slot).ok_or(Refusal::NoBox)?;
        Ok(piece.design)
    }

    /// Returns whether a walker is in a cell, or a box is still coming down there.
    fn is_occupied(&self, cell: IVec2) -> bool {
        let mut walkers = self.enemies.iter().filter(|enemy| enemy.breed != Breed::Flyer);
        walkers.any(|enemy| enemy.cell() == cell) || self.stacks[cell].iter().any(Piece::is_falling)
    }

    fn pay(&mut self, cost: u32) -> Result<(), Refusal> {
        if self.gold < cost {
            return Err(Refusal::NotEnoughGold);
        }
        self.gold -= cost;
        Ok(())
    }
}

impl Defence {
    /// Returns how many levels of bedrock and boxes are under a slot.
    pub fn elevation(&self, slot: Slot) -> usize {
        self.ground[slot.cell].height() + slot.index
    }

    /// Returns the height of a cell's bedrock and boxes. Off the map it is 0.
    pub fn column_height(&self, state: &State, cell: IVec2) -> f32 {
        match self.ground.get(cell) {
            Some(ground) => (ground.height() + state.stacks[cell].len()) as f32,
            None => 0.0,
        }
    }

    /// Returns one solid that holds a cell's bedrock and boxes, and the floor under them.
    pub fn column_bounds(&self, state: &State, cell: IVec2) -> Bounds {
        let corner = cell.as_vec2();
        let height = self.column_height(state, cell);
        Bounds { min: lift(corner, -FLOOR_THICKNESS), max: lift(corner + 1.0, height) }
    }

    /// Returns whether a box in this slot would be within the limit on height.
    pub fn has_room(&self, slot: Slot) -> bool {
        self.elevation(slot) < MAX_HEIGHT
    }

    /// Returns the middle of the underside of a box that rests in a slot.
    pub fn slot_position(&self, slot: Slot) -> Vec3 {
        lift(centre(slot.cell), self.elevation(slot) as f32)
    }

    /// Returns the share of its health that a box has left, from 0 to 1.
    pub fn box_health_share(&self, piece: &Piece) -> f32 {
        1.0 - piece.wear / self.tuning.box_health(piece.design.kind, piece.design.grade)
    }

    pub fn can_build(&self, state: &State, cell: IVec2, kind: Kind) -> Result<(), Refusal> {
        if !self.kinds.contains(&kind) {
            Err(Refusal::NotOffered)
        } else if !self.ground.get(cell).is_some_and(|ground| ground.is_buildable()) {
            Err(Refusal::NotBuildable)
        } else if kind == Kind::Mirror && state.in_wave() {
            Err(Refusal::MirrorInWave)
        } else if state.has_mirror_on(cell) {
            Err(Refusal::OnMirror)
        } else if kind == Kind::Mirror && self.mirrors_left(state) == 0 {
            Err(Refusal::NoMirrorsLeft)
        } else if kind == Kind::Mirror && self.ground[cell].height() > WRECKER_REACH {
            Err(Refusal::MirrorOutOfReach)
        } else if !self.has_room(state.next_slot(cell)) {
            Err(Refusal::TooHigh)
        } else if state.gold < self.tuning.build_cost(kind) {
            Err(Refusal::NotEnoughGold)
        } else if state.is_occupied(cell) {
            Err(Refusal::Occupied)
        } else {
            Ok(())
        }
    }

    pub fn can_sell(&self, state: &State, slot: Slot) -> Result<(), Refusal> {
        state.design_in(slot)?;
        if state.in_wave() && state.has_mirror_on(slot.cell) {
            return Err(Refusal::MirrorInWave);
        }
        Ok(())
    }

    /// Returns all that a box cost between waves, and only a share of that during one.
    pub fn sale_price(&self, state: &State, design: Design) -> u32 {
        let cost = self.tuning.total_cost(design.kind, design.grade);
        let share = if state.in_wave() { self.tuning.refund } else { 1.0 };
        (cost as f32 * share) as u32
    }

    pub(super) fn build(
        &self,
        state: &mut State,
        cell: IVec2,
        design: Design,
    ) -> Result<Event, Refusal> {
        self.can_build(state, cell, design.kind)?;
        state.pay(self.tuning.build_cost(design.kind))?;

        let at = self.slot_position(state.next_slot(cell));
        let piece = state.add_box(cell, design);
        Ok(Event::Landed { piece, at, hard: false })
    }

    pub(super) fn turn(
        &self,
        state: &mut State,
        slot: Slot,
        heading: Heading,
    ) -> Result<Event, Refusal> {
        let design = state.design_in(slot)?;
        if !design.kind.is_aimed() {
            return Err(Refusal::CannotTurn);
        }
        state.piece_mut(slot).design.heading = heading;
        Ok(Event::Turned)
    }

    /// Raises a tower's grade, which also mends it.
    pub(super) fn upgrade(&self, state: &mut State, slot: Slot) -> Result<Event, Refusal> {
        let Design { kind, grade, .. } = state.design_in(slot)?;
        let cost = self.tuning.upgrade_cost(kind, grade).ok_or(Refusal::CannotUpgrade)?;
        state.pay(cost)?;

        // A tougher tower takes longer to chew through, so the cheapest way may change.
        state.forget_routes_and_light();

        let piece = state.piece_mut(slot);
        piece.design.grade += 1;
        piece.wear = 0.0;
        Ok(Event::Upgraded { piece: piece.id, at: self.slot_position(slot) })
    }

    pub(super) fn sell(&self, state: &mut State, slot: Slot) -> Result<Event, Refusal> {
        self.can_sell(state, slot)?;
        let design = state.design_in(slot)?;
        let gold = self.sale_price(state, design);
        state.gold = state.gold.saturating_add(gold);

        // With no push, nothing topples into the void, so there are no events to keep.
        self.remove_box(state, slot, None, &mut Vec::new());
        Ok(Event::Sold { at: self.slot_position(slot), gold })
    }
}
