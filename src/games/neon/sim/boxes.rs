//! Cubes and towers: building, selling, breaking, falling and toppling.

use super::{Defence, Event, Harm, Heading, State, centre};
use crate::games::neon::level::{Breed, Ground, Kind};
use crate::kit::geometry::{lift, ray::Bounds};
use crate::kit::sim::DT;
use glam::{IVec2, Vec3};
use serde::{Deserialize, Serialize};

/// The most levels that a column can have, bedrock included.
const MAX_HEIGHT: usize = 6;
/// A stack of this many topples when it loses its base.
const TOPPLING_STACK: usize = 3;

/// All that the player has chosen about a box.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    pub kind: Kind,
    pub heading: Heading,
    /// The upgrades that it has had.
    pub grade: usize,
}

/// A place for a box: a cell, and how many boxes are under it there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slot {
    pub cell: IVec2,
    pub index: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Piece {
    pub id: u32,
    pub design: Design,
    /// The damage that it has taken.
    pub wear: f32,
    /// Seconds until a tower can fire.
    pub reload: f32,
    pub fall: Option<Fall>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fall {
    /// Where it fell from, measured from where it will land.
    from: Vec3,
    seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Ground,
    Height,
    Gold,
    /// An enemy is there, or a box is still coming down.
    Busy,
    /// This map does not have that tower.
    Kind,
    /// There is no box there.
    Piece,
    /// The box there cannot be turned, or cannot be upgraded.
    Turn,
    Upgrade,
    /// A wave is still coming in, or there are no more.
    Wave,
}

impl State {
    pub fn pieces(&self) -> impl Iterator<Item = (Slot, &Piece)> {
        self.stacks.iter().flat_map(|(cell, stack)| {
            stack.iter().enumerate().map(move |(index, piece)| (Slot { cell, index }, piece))
        })
    }

    /// Those that are standing, and so can fire.
    pub fn towers(&self) -> impl Iterator<Item = (Slot, Design)> {
        let standing = self.pieces().filter(|(_, piece)| piece.fall.is_none());
        standing.map(|(slot, piece)| (slot, piece.design)).filter(|(_, it)| it.kind != Kind::Cube)
    }

    pub fn piece(&self, slot: Slot) -> Option<&Piece> {
        self.stacks.get(slot.cell)?.get(slot.index)
    }

    /// Where the next box on a cell would go.
    pub fn top(&self, cell: IVec2) -> Slot {
        Slot { cell, index: self.stacks.get(cell).map_or(0, Vec::len) }
    }

    fn design(&self, slot: Slot) -> Result<Design, Refusal> {
        self.piece(slot).map(|piece| piece.design).ok_or(Refusal::Piece)
    }

    fn pay(&mut self, cost: u32) -> Result<(), Refusal> {
        self.gold.checked_sub(cost).map(|left| self.gold = left).ok_or(Refusal::Gold)
    }
}

impl Defence {
    pub fn level(&self, slot: Slot) -> usize {
        self.ground[slot.cell].height() + slot.index
    }

    /// The height of a cell's bedrock and boxes. Off the map it is 0.
    pub fn height(&self, state: &State, cell: IVec2) -> f32 {
        self.ground.get(cell).map_or(0, |ground| ground.height() + state.stacks[cell].len()) as f32
    }

    pub fn has_room(&self, slot: Slot) -> bool {
        self.level(slot) < MAX_HEIGHT
    }

    /// The middle of the underside of a box at rest.
    pub fn base(&self, slot: Slot) -> Vec3 {
        lift(centre(slot.cell), self.level(slot) as f32)
    }

    /// The same for a box that may be falling.
    pub fn place(&self, slot: Slot, piece: &Piece) -> Vec3 {
        self.base(slot)
            + piece.fall.as_ref().map_or(Vec3::ZERO, |fall| fall.from * self.still_to_fall(fall))
    }

    /// A cell's bedrock and boxes as one box, with a slab of floor under them.
    pub fn column(&self, state: &State, cell: IVec2) -> Bounds {
        let corner = cell.as_vec2();
        Bounds { min: lift(corner, -0.1), max: lift(corner + 1.0, self.height(state, cell)) }
    }

    /// The share of its health that a box has left.
    pub fn soundness(&self, piece: &Piece) -> f32 {
        1.0 - piece.wear / self.tuning.health(piece.design.kind, piece.design.grade)
    }

    pub fn can_build(&self, state: &State, cell: IVec2, kind: Kind) -> Result<(), Refusal> {
        if !self.kinds.contains(&kind) {
            Err(Refusal::Kind)
        } else if !self.ground.get(cell).is_some_and(|ground| ground.is_buildable()) {
            Err(Refusal::Ground)
        } else if !self.has_room(state.top(cell)) {
            Err(Refusal::Height)
        } else if state.gold < self.tuning.worth(kind, 0) {
            Err(Refusal::Gold)
        } else if state.enemies.iter().any(|it| it.cell() == cell && it.breed != Breed::Flyer)
            || state.stacks[cell].iter().any(|piece| piece.fall.is_some())
        {
            Err(Refusal::Busy)
        } else {
            Ok(())
        }
    }

    pub fn sale_price(&self, state: &State, design: Design) -> u32 {
        let share = if state.in_wave() { self.tuning.refund } else { 1.0 };
        (self.tuning.worth(design.kind, design.grade) as f32 * share) as u32
    }

    pub(super) fn build(
        &self,
        state: &mut State,
        cell: IVec2,
        design: Design,
    ) -> Result<Event, Refusal> {
        self.can_build(state, cell, design.kind)?;
        state.pay(self.tuning.worth(design.kind, 0))?;
        let (id, at) = (state.built, self.base(state.top(cell)));
        state.built += 1;
        state.stacks[cell].push(Piece { id, design, wear: 0.0, reload: 0.0, fall: None });
        state.reroute();
        Ok(Event::Landed { piece: id, at, hard: false })
    }

    pub(super) fn turn(
        &self,
        state: &mut State,
        slot: Slot,
        heading: Heading,
    ) -> Result<Event, Refusal> {
        if !state.design(slot)?.kind.is_aimed() {
            return Err(Refusal::Turn);
        }
        state.stacks[slot.cell][slot.index].design.heading = heading;
        Ok(Event::Turned)
    }

    pub(super) fn upgrade(&self, state: &mut State, slot: Slot) -> Result<Event, Refusal> {
        let Design { kind, grade, .. } = state.design(slot)?;
        state.pay(self.tuning.upgrade_cost(kind, grade).ok_or(Refusal::Upgrade)?)?;
        state.reroute();
        let piece = &mut state.stacks[slot.cell][slot.index];
        (piece.design.grade, piece.wear) = (grade + 1, 0.0);
        Ok(Event::Upgraded { piece: piece.id, at: self.base(slot) })
    }

    pub(super) fn sell(&self, state: &mut State, slot: Slot) -> Result<Event, Refusal> {
        let gold = self.sale_price(state, state.design(slot)?);
        state.gold = state.gold.saturating_add(gold);
        self.remove(state, slot, None, &mut Vec::new());
        Ok(Event::Sold { at: self.base(slot), gold })
    }

    pub(super) fn fall(&self, state: &mut State, harm: &mut Harm, events: &mut Vec<Event>) {
        for (cell, stack) in state.stacks.iter_mut() {
            // A box may topple onto one that has further to fall, and must then wait for it.
            let mut borne = true;
            for (index, piece) in stack.iter_mut().enumerate() {
                let landed = piece.fall.take_if(|fall| {
                    fall.seconds += DT;
                    borne && self.still_to_fall(fall) == 0.0
                });
                borne &= piece.fall.is_none();
                let Some(Fall { from, .. }) = landed else { continue };
                harm.at(cell, index).by_attackers += from.y * self.tuning.fall_damage;
                match index {
                    0 => harm.at(cell, 0).by_defenders += from.y * self.tuning.crush_damage,
                    _ => harm.at(cell, index - 1).by_attackers += from.y * self.tuning.fall_damage,
                }
                let at = self.base(Slot { cell, index });
                events.push(Event::Landed { piece: piece.id, at, hard: true });
            }
        }
    }

    pub(super) fn hurt_boxes(&self, state: &mut State, harm: &Harm, events: &mut Vec<Event>) {
        for (slot, blow) in harm.to_boxes() {
            let Some(piece) = state.stacks[slot.cell].get_mut(slot.index) else { continue };
            piece.wear += blow.by_attackers;
            if self.soundness(piece) <= 0.0 {
                events.push(Event::Broke { kind: piece.design.kind, at: self.place(slot, piece) });
                let topples = slot.index == 0 && state.stacks[slot.cell].len() >= TOPPLING_STACK;
                self.remove(state, slot, blow.push.filter(|_| topples), events);
            }
        }
    }

    /// Takes a box out. Those above it fall straight down, or with a `push` along a line of cells.
    fn remove(
        &self,
        state: &mut State,
        slot: Slot,
        push: Option<Heading>,
        events: &mut Vec<Event>,
    ) {
        let above = state.stacks[slot.cell].split_off(slot.index);
        for (reach, mut piece) in above.into_iter().enumerate().skip(1) {
            let from = self.place(Slot { index: slot.index + reach, ..slot }, &piece);
            let is_void = |cell| self.ground.get(cell).is_none_or(|ground| *ground == Ground::Void);
            let is_lower = |cell| {
                let top = state.top(cell);
                self.ground[cell].is_buildable()
                    && self.has_room(top)
                    && self.base(top).y + 1.0 <= from.y
            };
            let line =
                (1..=reach as i32).filter_map(|cells| Some(slot.cell + push?.step() * cells));
            let cell = line
                .take_while(|&cell| is_void(cell) || is_lower(cell))
                .last()
                .unwrap_or(slot.cell);
            if is_void(cell) {
                events.push(Event::Broke { kind: piece.design.kind, at: lift(centre(cell), 0.0) });
            } else {
                piece.fall = Some(Fall { from: from - self.base(state.top(cell)), seconds: 0.0 });
                state.stacks[cell].push(piece);
            }
        }
        state.reroute();
    }

    /// The share of a fall that is left.
    fn still_to_fall(&self, fall: &Fall) -> f32 {
        (1.0 - 0.5 * self.tuning.gravity * fall.seconds * fall.seconds / fall.from.y).max(0.0)
    }
}
