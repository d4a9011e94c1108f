//! Turns the player's actions into building, the camera's moves and the pace of time.
//!
//! The player has one tool in hand, and a cursor on the map. This file chooses the tool and uses
//! it, and `pointing.rs` moves the cursor.

pub mod actions;
mod cursor;
mod orbit;
mod pointing;
#[cfg(test)]
mod tests;
mod undo;

pub use actions::HELP;

use super::sim::{Defence, Design, Event, Heading, Input, Kind, Piece, Slot, State};
use crate::kit::game::Pace;
use crate::kit::input::{Action, Device};
use crate::kit::sim::Run;
use crate::kit::ui::Ui;
use actions::{CALL, NEXT_TOOL, PREVIOUS_TOOL, SELL, SPEED, STOP, TURN, UNDO, UPGRADE};
use cursor::Cursor;
use glam::{IVec2, Vec2};
use orbit::Orbit;
use undo::UndoStack;

/// The button for speed goes round these.
const SPEEDS: [f32; 3] = [1.0, 2.0, 4.0];
/// A player has learnt to orbit once the camera has gone round by this many radians.
const ORBIT_LESSON: f32 = 0.3;

/// This is what a click on the map does.
#[derive(Clone, Copy, PartialEq)]
pub enum MapTool {
    Build(Kind),
    Upgrade,
    Turn,
    Sell,
}

impl MapTool {
    pub fn action(self) -> &'static Action {
        match self {
            Self::Build(kind) => actions::for_kind(kind),
            Self::Upgrade => &UPGRADE,
            Self::Turn => &TURN,
            Self::Sell => &SELL,
        }
    }

    /// Lists the tools that a map offers, in the order that a gamepad goes through them.
    fn all(defence: &Defence) -> Vec<Self> {
        let mut tools: Vec<Self> = defence.kinds.iter().map(|&kind| Self::Build(kind)).collect();
        tools.extend([Self::Upgrade, Self::Turn, Self::Sell]);
        tools
    }

    /// Returns whether a drag with this tool gives a tower its heading.
    fn aims(self) -> bool {
        match self {
            Self::Build(kind) => kind.is_aimed(),
            Self::Turn => true,
            Self::Upgrade | Self::Sell => false,
        }
    }
}

/// A preview is the box that the tool would build or work on, facing as the player has aimed it.
#[derive(Clone, Copy)]
pub struct Preview {
    pub slot: Slot,
    pub design: Design,
}

/// These are the things that a tip may wait for, and that leave no trace in the sim.
#[derive(Clone, Copy, Default)]
pub struct Lessons {
    pub has_turned: bool,
    pub has_orbited: bool,
}

pub struct Controls {
    pub orbit: Orbit,
    pub tool: MapTool,
    pub cursor: Option<Cursor>,
    /// A finger has dragged a wall over these cells, and has not yet lifted.
    pub planned_wall: Vec<IVec2>,
    pub lessons: Lessons,
    /// This is an index into [`SPEEDS`].
    speed_index: usize,
    /// Time starts stopped, so that a run which is resumed in mid-wave waits for its player.
    is_stopped: bool,
    /// The player has aimed the previewed tower this way, and has not yet used the tool.
    heading: Option<Heading>,
    /// The press that is under way began here. For a wall, it is as far as the wall has got.
    press_start: Option<Cursor>,
    /// That press began where the cursor already was, so the player has seen what it would buy.
    press_was_previewed: bool,
    /// The pointer last built here on the screen, on this column, and has not moved away since.
    last_built: Option<(Vec2, IVec2)>,
    undos: UndoStack,
}

impl Controls {
    pub fn new(defence: &Defence) -> Self {
        let first_tower = defence.kinds.iter().copied().find(|kind| kind.is_tower());
        Self {
            orbit: Orbit::default(),
            tool: MapTool::Build(first_tower.unwrap_or(Kind::Cube)),
            cursor: None,
            planned_wall: Vec::new(),
            lessons: Lessons::default(),
            speed_index: 0,
            is_stopped: true,
            heading: None,
            press_start: None,
            press_was_previewed: false,
            last_built: None,
            undos: UndoStack::default(),
        }
    }

    /// Called after a retry, when the changes that could be undone no longer exist.
    pub fn go_back(&mut self) {
        self.undos.clear();
        self.is_stopped = true;
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed_index]
    }

    /// Handles one frame's input, and returns how fast the sim is to run.
    pub fn control(&mut self, run: &mut Run<Defence>, ui: &mut Ui) -> Pace {
        self.orbit.control(run.rules(), ui);
        self.lessons.has_orbited |= self.orbit.turn.abs() > ORBIT_LESSON;
        self.control_cursor(run, ui);
        self.control_tool(run, ui);

        if ui.input.pressed(&UNDO) && self.can_undo() {
            self.undos.undo(run);
            self.cursor = self.cursor.map(|cursor| Cursor::top_of(run.state(), cursor.column));
        }
        self.control_time(run, ui)
    }

    fn control_time(&mut self, run: &mut Run<Defence>, ui: &Ui) -> Pace {
        if ui.input.pressed(&SPEED) {
            self.speed_index = (self.speed_index + 1) % SPEEDS.len();
        }
        if ui.input.pressed(&STOP) {
            self.is_stopped = !self.is_stopped;
        }
        if !run.state().in_wave() {
            self.is_stopped = false;
        }

        // While time is stopped, the button that calls a wave says "Go on".
        if ui.input.pressed(&CALL) {
            if self.is_stopped {
                self.is_stopped = false;
            } else {
                self.call_wave(run);
            }
        }

        // No ticks pass between waves, so the player can think for as long as they like.
        if self.is_stopped || run.state().is_at_rest() {
            Pace::Forward(0.0)
        } else {
            Pace::Forward(self.speed())
        }
    }

    /// Calls the next wave, and makes this the moment that a retry goes back to.
    fn call_wave(&mut self, run: &mut Run<Defence>) {
        let can_be_called = run.rules().early_bonus(run.state()).is_some();
        if can_be_called {
            self.undos.clear();
            run.mark();
        }
        // It is applied even if it will be refused, so that the HUD says why.
        run.apply(Input::Wave);
    }

    /// Returns the box that the cursor is on.
    pub fn piece_at_cursor<'a>(&self, state: &'a State) -> Option<&'a Piece> {
        let slot = self.cursor?.on?;
        state.piece(slot)
    }

    pub fn preview(&self, defence: &Defence, state: &State) -> Option<Preview> {
        let cursor = self.cursor?;
        let MapTool::Build(kind) = self.tool else {
            let mut design = self.piece_at_cursor(state)?.design;
            design.heading = self.heading.unwrap_or(design.heading);
            return Some(Preview { slot: cursor.on?, design });
        };

        if !defence.ground.get(cursor.column)?.is_buildable() {
            return None;
        }
        let slot = state.next_slot(cursor.column);
        let heading = match self.heading {
            Some(heading) => heading,
            None if kind.is_aimed() => defence.suggested_heading(state, slot, kind),
            None => Heading::default(),
        };
        Some(Preview { slot, design: Design::new(kind, heading) })
    }

    /// Takes up the tool that the player asks for, by its own action or by stepping through them.
    fn control_tool(&mut self, run: &mut Run<Defence>, ui: &Ui) {
        let tools = MapTool::all(run.rules());
        let current = tools.iter().position(|&tool| tool == self.tool).unwrap_or(0);

        if let Some(&tool) = tools.iter().find(|tool| ui.input.pressed(tool.action())) {
            let is_by_key = matches!(ui.input.device, Device::Keys | Device::Pad);
            let was_used = is_by_key && self.use_at_once(run, tool);
            if !was_used {
                self.take_up(tool);
            }
        } else if ui.input.pressed(&NEXT_TOOL) {
            self.take_up(tools[(current + 1) % tools.len()]);
        } else if ui.input.pressed(&PREVIOUS_TOOL) {
            self.take_up(tools[(current + tools.len() - 1) % tools.len()]);
        }
    }

    fn take_up(&mut self, tool: MapTool) {
        self.tool = tool;
        self.heading = None;
    }

    /// Lets the key for upgrading, turning or selling work on what is at the cursor, with no change
    /// of tool. Returns whether there was anything there for it to work on.
    fn use_at_once(&mut self, run: &mut Run<Defence>, tool: MapTool) -> bool {
        let piece = self.piece_at_cursor(run.state());
        let suits_piece = match tool {
            MapTool::Build(_) => false,
            MapTool::Upgrade | MapTool::Turn => piece.is_some_and(Piece::is_tower),
            MapTool::Sell => piece.is_some(),
        };
        if tool == MapTool::Turn && self.turn_ghost(run.rules(), run.state(), suits_piece) {
            return true;
        }
        if suits_piece {
            self.use_tool(run, tool);
        }
        suits_piece
    }

    /// Turns the tower that is about to be built, and returns whether there is one. A tower that
    /// cannot be bought gives way to one that stands at the cursor.
    fn turn_ghost(&mut self, defence: &Defence, state: &State, is_on_tower: bool) -> bool {
        let MapTool::Build(kind) = self.tool else { return false };
        let Some(Preview { slot, design }) = self.preview(defence, state) else { return false };
        let gives_way = is_on_tower && defence.can_build(state, slot.cell, kind).is_err();
        if !kind.is_aimed() || gives_way {
            return false;
        }
        self.heading = Some(design.heading.next_clockwise());
        true
    }

    /// Uses a tool at the cursor, and leaves the cursor on the top of any column that has changed.
    fn use_tool(&mut self, run: &mut Run<Defence>, tool: MapTool) {
        let Some(cursor) = self.cursor else { return };
        if let Some(input) = self.input_for(tool, cursor, run.rules(), run.state()) {
            self.undos.apply(run, input);
            self.lessons.has_turned |= matches!(run.events.last(), Some(Event::Turned));
        }
        self.heading = None;

        match tool {
            MapTool::Build(_) => self.cursor = Some(Cursor::top_of(run.state(), cursor.column)),
            MapTool::Sell => {
                self.cursor = cursor.on.map(|slot| Cursor::top_of(run.state(), slot.cell))
            }
            MapTool::Upgrade | MapTool::Turn => {}
        }
    }

    fn input_for(
        &self,
        tool: MapTool,
        cursor: Cursor,
        defence: &Defence,
        state: &State,
    ) -> Option<Input> {
        match tool {
            MapTool::Build(kind) => {
                let preview = self.preview(defence, state);
                let heading = preview.map(|preview| preview.design.heading).unwrap_or_default();
                Some(Input::Build { cell: cursor.column, kind, heading })
            }
            MapTool::Turn => {
                let slot = cursor.on?;
                let heading = match self.heading {
                    Some(aimed) => aimed,
                    None => state.piece(slot)?.design.heading.next_clockwise(),
                };
                Some(Input::Turn(slot, heading))
            }
            MapTool::Upgrade => cursor.on.map(Input::Upgrade),
            MapTool::Sell => cursor.on.map(Input::Sell),
        }
    }
}
