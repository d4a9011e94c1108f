//! From the pointer and the actions to building, the camera and the pace of time.

pub mod actions;
mod cursor;
mod orbit;

pub use actions::HELP;

use super::level::Kind;
use super::sim::{Defence, Design, Heading, Input, Slot, State, centre};
use crate::kit::game::Pace;
use crate::kit::geometry::ray::Ray;
use crate::kit::input::{Action, Device, Pointer};
use crate::kit::sim::{Run, Snapshot};
use crate::kit::ui::Ui;
use actions::{
    BELOW, CALL, KINDS, LAST_TOOL, MOVE, NEXT_TOOL, SELL, SPEED, STOP, TURN, UNDO, UPGRADE, USE,
};
use cursor::Cursor;
use glam::{IVec2, Vec2, Vec3Swizzles};
use orbit::Orbit;

pub const SPEEDS: [f32; 3] = [1.0, 2.0, 4.0];
const MOST_UNDOS: usize = 100;
/// A drag aims a tower once it is this many cells from it.
const AIMING_DRAG: f32 = 0.9;

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Build(Kind),
    Upgrade,
    Turn,
    Sell,
}

impl Tool {
    pub const EDITS: [Self; 3] = [Self::Upgrade, Self::Turn, Self::Sell];

    pub fn action(self) -> &'static Action {
        match self {
            Self::Build(kind) => KINDS[kind as usize],
            Self::Upgrade => &UPGRADE,
            Self::Turn => &TURN,
            Self::Sell => &SELL,
        }
    }
}

pub struct Controls {
    pub orbit: Orbit,
    pub tool: Tool,
    pub cursor: Option<Cursor>,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    /// It starts so, that a run which is taken up in the middle of a wave may wait for its player.
    stopped: bool,
    /// The heading that the player has given the tower in hand.
    heading: Option<Heading>,
    /// Where the press that is under way began. For a wall, it is as far as that has got.
    pressed: Option<Cursor>,
    /// Whether the cursor was there already.
    shown: bool,
    /// The run before each change since the last wave.
    undos: Vec<Snapshot<Defence>>,
    /// Whether the press that is under way has made one of those.
    changing: bool,
}

impl Controls {
    pub fn new(defence: &Defence) -> Self {
        Self {
            orbit: Orbit::default(),
            tool: Tool::Build(*defence.kinds.get(1).unwrap_or(&Kind::Cube)),
            cursor: None,
            speed: 0,
            stopped: true,
            heading: None,
            pressed: None,
            shown: false,
            undos: Vec::new(),
            changing: false,
        }
    }

    pub fn go_back(&mut self) {
        self.undos.clear();
        self.stopped = true;
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn control(&mut self, run: &mut Run<Defence>, ui: &Ui) -> Pace {
        self.orbit.control(ui);
        self.follow(run, ui);
        self.choose(run, ui);
        let pressed = |action| ui.input.pressed(action);
        if let Some(earlier) = self.undos.pop_if(|_| pressed(&UNDO)) {
            run.restore(earlier);
            self.cursor = self.cursor.map(|cursor| Cursor::top_of(run.state(), cursor.column));
        }
        self.speed = (self.speed + usize::from(pressed(&SPEED))) % SPEEDS.len();
        self.stopped = run.state().in_wave() && self.stopped != pressed(&STOP);
        if pressed(&CALL) && !std::mem::take(&mut self.stopped) {
            if run.rules().early_bonus(run.state()).is_some() {
                self.undos.clear();
                run.mark();
            }
            run.apply(Input::Wave);
        }
        // Between waves there is all the time in the world, and it is not counted.
        let still = self.stopped || run.state().is_at_rest();
        Pace::Forward(if still { 0.0 } else { SPEEDS[self.speed] })
    }

    /// The box as the tool would leave it: a new one, or one that is there, upgraded or turned.
    pub fn ghost(&self, defence: &Defence, state: &State) -> Option<(Slot, Design)> {
        let cursor = self.cursor?;
        let Tool::Build(kind) = self.tool else {
            let (slot, old) = cursor.on.and_then(|slot| Some((slot, state.piece(slot)?.design)))?;
            return Some((slot, Design { heading: self.heading.unwrap_or(old.heading), ..old }));
        };
        let slot = state.top(cursor.column);
        defence.ground.get(slot.cell).filter(|ground| ground.is_buildable())?;
        let usual = || match kind.is_aimed() {
            true => defence.toward_routes(state, slot, kind),
            false => Heading::default(),
        };
        Some((slot, Design { kind, heading: self.heading.unwrap_or_else(usual), grade: 0 }))
    }

    /// A key for upgrading, turning or selling works at once on the box in hand. With none, or from
    /// a button, it takes up that tool.
    fn choose(&mut self, run: &mut Run<Defence>, ui: &Ui) {
        let builds = run.rules().kinds.iter().map(|&kind| Tool::Build(kind));
        let tools: Vec<Tool> = builds.chain(Tool::EDITS).collect();
        let step = [(&NEXT_TOOL, 1), (&LAST_TOOL, tools.len() - 1)]
            .into_iter()
            .find(|it| ui.input.pressed(it.0));
        let mut onward = tools.iter().cycle().skip_while(|tool| **tool != self.tool);
        let named = tools.iter().find(|tool| ui.input.pressed(tool.action()));
        let Some(&tool) = named.or_else(|| onward.nth(step?.1)) else { return };
        let by_key = named.is_some() && matches!(ui.input.device, Device::Keys | Device::Pad);
        let on_box = self.cursor.and_then(|cursor| run.state().piece(cursor.on?));
        let is_tower = on_box.is_some_and(|piece| piece.design.kind != Kind::Cube);
        let ghost = self.ghost(run.rules(), run.state()).filter(|it| it.1.kind.is_aimed());
        match (tool, ghost) {
            (Tool::Sell, _) if by_key && on_box.is_some() => self.act(run, tool),
            (Tool::Upgrade | Tool::Turn, _) if by_key && is_tower => self.act(run, tool),
            (Tool::Turn, Some((_, design))) if by_key => {
                self.heading = Some(design.heading.turned(1))
            }
            _ => (self.tool, self.heading) = (tool, None),
        }
    }

    /// Moves the cursor by the arrows or the pointer, and uses the tool when they say so.
    fn follow(&mut self, run: &mut Run<Defence>, ui: &Ui) {
        let (camera, before) = (self.orbit.camera(run.rules()), self.cursor);
        self.changing &= ui.input.pointer().engaged();
        let mut used = ui.input.pressed(&USE);
        let nudge = ui.input.nudge(MOVE);
        if nudge != Vec2::ZERO {
            let from = self.cursor.map_or(run.rules().ball, |cursor| cursor.column);
            self.cursor = Some(Cursor::nudged(from, nudge, &camera, run.state()));
        } else if ui.input.pressed(&BELOW) {
            self.cursor = self.cursor.map(|cursor| cursor.lowered(run.state()));
        } else if let Some(pointer) = ui.world_pointer() {
            if pointer.pressed {
                // From where the press began, since a quick drag has moved on within the frame.
                let ray = camera.ray(pointer.origin, ui.size);
                (self.pressed, self.changing) =
                    (Cursor::along(ray, run.rules(), run.state()), false);
                self.shown = self.is_at(self.pressed);
            }
            used |= self.point(run, camera.ray(pointer.at, ui.size), pointer, ui.input.device);
        } else if ui.input.device == Device::Mouse {
            self.cursor = None;
        } else if ui.input.device != Device::Touch && self.cursor.is_none() {
            // So that the first press already has a place to work on.
            self.cursor = Some(Cursor::top_of(run.state(), run.rules().ball));
        }
        if used {
            self.act(run, self.tool);
        }
        self.heading.take_if(|_| self.cursor != before && !ui.input.pointer().down);
    }

    /// Returns whether it used the tool. On touch one tap previews, and a second in the same place
    /// acts.
    fn point(
        &mut self,
        run: &mut Run<Defence>,
        ray: Ray,
        pointer: Pointer,
        device: Device,
    ) -> bool {
        let under = Cursor::along(ray, run.rules(), run.state());
        let aims = matches!(self.tool, Tool::Turn | Tool::Build(Kind::Gun | Kind::Lance));
        if pointer.engaged() && pointer.dragged && self.tool == Tool::Build(Kind::Cube) {
            self.cursor = None;
            self.lay_wall(run, ray);
            return false;
        } else if pointer.engaged() && pointer.dragged && aims {
            self.cursor = self.pressed;
            self.aim(run, ray);
            // A finger that strays over the map must not buy anything that it has not been shown.
            return pointer.released
                && (device != Device::Touch || self.tool == Tool::Turn || self.shown);
        } else if device == Device::Touch {
            let again = pointer.tap().is_some() && self.is_at(under);
            self.cursor = pointer.tap().map_or(self.cursor, |_| under);
            return again;
        }
        self.cursor = under;
        pointer.released
    }

    /// Whether the tool would do the same at `other` as at the cursor.
    fn is_at(&self, other: Option<Cursor>) -> bool {
        self.cursor.zip(other).is_some_and(|(a, b)| match self.tool {
            Tool::Build(_) => a.column == b.column,
            _ => a.on == b.on,
        })
    }

    fn aim(&mut self, run: &Run<Defence>, ray: Ray) {
        let Some((slot, _)) = self.ghost(run.rules(), run.state()) else { return };
        let point =
            ray.ground(run.rules().base(slot).y).map(|point| point.xz() - centre(slot.cell));
        self.heading = point.filter(|way| way.length() > AIMING_DRAG).map(Heading::nearest);
    }

    fn act(&mut self, run: &mut Run<Defence>, tool: Tool) {
        let Some(cursor) = self.cursor else { return };
        let heading = self.ghost(run.rules(), run.state()).map(|(_, design)| design.heading);
        let turn = |slot| {
            let next = run.state().piece(slot).map(|piece| piece.design.heading.turned(1));
            Some(Input::Turn(slot, self.heading.or(next)?))
        };
        let input = match tool {
            Tool::Build(kind) => Some(Input::Build {
                cell: cursor.column,
                kind,
                heading: heading.unwrap_or_default(),
            }),
            Tool::Upgrade => cursor.on.map(Input::Upgrade),
            Tool::Turn => cursor.on.and_then(turn),
            Tool::Sell => cursor.on.map(Input::Sell),
        };
        input.into_iter().for_each(|input| self.change(run, input));
        self.heading = None;
        match tool {
            Tool::Build(_) => self.cursor = Some(Cursor::top_of(run.state(), cursor.column)),
            Tool::Sell => {
                self.cursor = cursor.on.map(|slot| Cursor::top_of(run.state(), slot.cell))
            }
            Tool::Upgrade | Tool::Turn => {}
        }
    }

    /// Applies an input so that, between waves, it can be undone. A whole drag is one change.
    fn change(&mut self, run: &mut Run<Defence>, input: Input) {
        let before = (!run.state().in_wave() && !self.changing).then(|| run.snapshot());
        run.apply(input);
        if !matches!(run.events.last(), Some(super::sim::Event::Refused(_))) {
            self.undos.drain(..self.undos.len().saturating_sub(MOST_UNDOS));
            self.undos.extend(before);
            self.changing = true;
        }
    }

    /// Fills the empty cells from where the drag had reached to the ray, leaving no diagonal gap.
    fn lay_wall(&mut self, run: &mut Run<Defence>, ray: Ray) {
        let (Some(start), Some(point)) = (self.pressed, ray.ground(0.0)) else { return };
        let goal = point.xz().floor().as_ivec2().clamp(IVec2::ZERO, run.rules().ground.size() - 1);
        let (mut cell, kind) = (start.column, Kind::Cube);
        self.pressed = Some(Cursor { column: goal, on: None });
        loop {
            let is_bare = run.rules().height(run.state(), cell) == 0.0;
            if is_bare && run.rules().can_build(run.state(), cell, kind).is_ok() {
                self.change(run, Input::Build { cell, kind, heading: Heading::default() });
            }
            let gap = goal - cell;
            if gap == IVec2::ZERO {
                return;
            }
            cell += gap.signum() * if gap.x.abs() > gap.y.abs() { IVec2::X } else { IVec2::Y };
        }
    }
}
