//! Cubes and towers: building, selling, breaking, falling and toppling.

use super::{Defence, Event, Heading, State, centre};
use crate::games::neon::level::{Ground, PieceTuning};
use crate::kit::geometry::{lift, ray::Bounds};
use crate::kit::sim::DT;
use glam::{IVec2, Vec3};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The most levels that a column can have, bedrock included.
const MAX_HEIGHT: usize = 6;
/// A stack of this many topples when it loses its base.
const TOPPLING_STACK: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Cube,
    Tower(Heading),
}

impl Kind {
    pub fn heading(self) -> Option<Heading> {
        if let Self::Tower(heading) = self { Some(heading) } else { None }
    }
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
    pub kind: Kind,
    pub health: f32,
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
}

/// The area damage dealt in one tick, by the cell and the index in its stack.
#[derive(Default)]
pub struct Harm(BTreeMap<([i32; 2], usize), Blow>);

#[derive(Clone, Copy, Default)]
pub struct Blow {
    /// It hurts boxes.
    pub by_attackers: f32,
    /// It hurts enemies.
    pub by_defenders: f32,
    /// The way that it pushes.
    pub push: Option<Heading>,
}

impl Harm {
    pub fn at(&mut self, cell: IVec2, index: usize) -> &mut Blow {
        self.0.entry((cell.into(), index)).or_default()
    }

    pub fn on_floor(&self, cell: IVec2) -> f32 {
        self.0.get(&(cell.into(), 0)).map_or(0.0, |blow| blow.by_defenders)
    }
}

impl State {
    pub fn pieces(&self) -> impl Iterator<Item = (Slot, &Piece)> {
        self.stacks.iter().flat_map(|(cell, stack)| {
            stack.iter().enumerate().map(move |(index, piece)| (Slot { cell, index }, piece))
        })
    }

    /// Those that are standing, and so can fire.
    pub fn towers(&self) -> impl Iterator<Item = (Slot, Heading)> {
        let standing = self.pieces().filter(|(_, piece)| piece.fall.is_none());
        standing.filter_map(|(slot, piece)| Some((slot, piece.kind.heading()?)))
    }

    pub fn piece(&self, slot: Slot) -> Option<&Piece> {
        self.stacks.get(slot.cell)?.get(slot.index)
    }

    /// Where the next box on a cell would go.
    pub fn top(&self, cell: IVec2) -> Slot {
        Slot { cell, index: self.stacks.get(cell).map_or(0, Vec::len) }
    }
}

impl Defence {
    pub fn piece(&self, kind: Kind) -> &PieceTuning {
        match kind {
            Kind::Cube => &self.tuning.cube,
            Kind::Tower(_) => &self.tuning.tower,
        }
    }

    pub fn level(&self, slot: Slot) -> usize {
        self.ground[slot.cell].height() + slot.index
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
        let height = self.level(state.top(cell)) as f32;
        Bounds { min: lift(cell.as_vec2(), -0.1), max: lift(cell.as_vec2() + 1.0, height) }
    }

    pub fn can_build(&self, state: &State, cell: IVec2, kind: Kind) -> Result<(), Refusal> {
        if !self.ground.get(cell).is_some_and(|ground| ground.is_buildable()) {
            Err(Refusal::Ground)
        } else if !self.has_room(state.top(cell)) {
            Err(Refusal::Height)
        } else if state.gold < self.piece(kind).cost {
            Err(Refusal::Gold)
        } else if state.enemies.iter().any(|enemy| enemy.cell() == cell)
            || state.stacks[cell].iter().any(|piece| piece.fall.is_some())
        {
            Err(Refusal::Busy)
        } else {
            Ok(())
        }
    }

    pub fn sale_price(&self, state: &State, kind: Kind) -> u32 {
        let share = if state.in_wave() { self.tuning.refund } else { 1.0 };
        (self.piece(kind).cost as f32 * share) as u32
    }

    pub(super) fn build(
        &self,
        state: &mut State,
        cell: IVec2,
        kind: Kind,
    ) -> Result<Event, Refusal> {
        self.can_build(state, cell, kind)?;
        let id = state.built;
        state.built += 1;
        state.gold -= self.piece(kind).cost;
        state.stacks[cell].push(Piece {
            id,
            kind,
            health: self.piece(kind).health,
            reload: 0.0,
            fall: None,
        });
        self.reroute(state);
        Ok(Event::Landed { piece: id, hard: false })
    }

    pub(super) fn turn(&self, state: &mut State, slot: Slot) -> Option<Event> {
        let heading = state.piece(slot)?.kind.heading()?;
        state.stacks[slot.cell][slot.index].kind = Kind::Tower(heading.turned(1));
        Some(Event::Turned)
    }

    pub(super) fn sell(&self, state: &mut State, slot: Slot) -> Option<Event> {
        let gold = self.sale_price(state, state.piece(slot)?.kind);
        state.gold = state.gold.saturating_add(gold);
        self.remove(state, slot, None, &mut Vec::new());
        Some(Event::Sold { at: self.base(slot), gold })
    }

    pub(super) fn fall(&self, state: &mut State, harm: &mut Harm, events: &mut Vec<Event>) {
        for cell in state.stacks.positions() {
            for (index, piece) in state.stacks[cell].iter_mut().enumerate() {
                let landed = piece.fall.take_if(|fall| {
                    fall.seconds += DT;
                    self.still_to_fall(fall) == 0.0
                });
                let Some(Fall { from, .. }) = landed else { continue };
                harm.at(cell, index).by_attackers += from.y * self.tuning.fall_damage;
                match index {
                    0 => harm.at(cell, 0).by_defenders += from.y * self.tuning.crush_damage,
                    _ => harm.at(cell, index - 1).by_attackers += from.y * self.tuning.fall_damage,
                }
                events.push(Event::Landed { piece: piece.id, hard: true });
            }
        }
    }

    pub(super) fn hurt_boxes(&self, state: &mut State, harm: &Harm, events: &mut Vec<Event>) {
        // From the top down, so that a box that breaks does not move one still to be hurt.
        for (&(cell, index), blow) in harm.0.iter().rev() {
            let slot = Slot { cell: cell.into(), index };
            let Some(piece) = state.stacks[slot.cell].get_mut(index) else { continue };
            piece.health -= blow.by_attackers;
            if piece.health <= 0.0 {
                events.push(Event::Broke { kind: piece.kind, at: self.place(slot, piece) });
                let topples = index == 0 && state.stacks[slot.cell].len() >= TOPPLING_STACK;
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
                self.ground[cell].is_buildable() && self.base(state.top(cell)).y + 1.0 <= from.y
            };
            let line =
                (1..=reach as i32).filter_map(|cells| Some(slot.cell + push?.step() * cells));
            let cell = line
                .take_while(|&cell| is_void(cell) || is_lower(cell))
                .last()
                .unwrap_or(slot.cell);
            if is_void(cell) {
                events.push(Event::Broke { kind: piece.kind, at: lift(centre(cell), 0.0) });
            } else {
                piece.fall = Some(Fall { from: from - self.base(state.top(cell)), seconds: 0.0 });
                state.stacks[cell].push(piece);
            }
        }
        self.reroute(state);
    }

    /// The share of a fall that is left.
    fn still_to_fall(&self, fall: &Fall) -> f32 {
        (1.0 - 0.5 * self.tuning.gravity * fall.seconds * fall.seconds / fall.from.y).max(0.0)
    }
}
