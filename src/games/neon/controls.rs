//! From the pointer and the actions to building, the camera and the pace of time.

use super::level::Ground;
use super::sim::{Defence, Input, Kind, Slot, State, centre};
use crate::kit::game::{Help, Pace};
use crate::kit::geometry::{
    lift,
    ray::{Bounds, Ray},
};
use crate::kit::gfx::Camera;
use crate::kit::input::{self, Action, Device, Key, Pad, Pointer};
use crate::kit::sim::Run;
use crate::kit::ui::Ui;
use crate::techniques::picking;
use glam::{IVec2, IVec3, Vec2, Vec3, Vec3Swizzles, vec2, vec3};

pub const CUBE: Action = Action::new("cube", &[Key::Key1], &[Pad::LeftTrigger]);
pub const TOWER: Action = Action::new("tower", &[Key::Key2], &[]);
pub const TURNER: Action = Action::new("turner", &[Key::Key3], &[]);
pub const SELLER: Action = Action::new("seller", &[Key::Key4], &[]);
pub const GO: Action = Action::new("go", &[Key::Space], &[Pad::North]);
pub const SPEED: Action = Action::new("speed", &[Key::F], &[Pad::RightTrigger]);
pub const USE: Action = Action::new("use", &[Key::Enter, Key::KpEnter], &[Pad::South]);
const NEXT_TOOL: Action = Action::new("next tool", &[Key::Tab], &[Pad::West]);
const TURN: Action = Action::new("turn", &[Key::R], &[Pad::East]);
const ORBIT_LEFT: Action = Action::new("orbit left", &[Key::A], &[Pad::LeftBumper]);
const ORBIT_RIGHT: Action = Action::new("orbit right", &[Key::D], &[Pad::RightBumper]);
const CLOSER: Action = Action::new("closer", &[Key::W], &[]);
const FURTHER: Action = Action::new("further", &[Key::S], &[]);
const LOWER: Action = Action::new("lower", &[Key::Z], &[]);
const HIGHER: Action = Action::new("higher", &[Key::C], &[]);

pub const HELP: &[Help] = &[
    Help("Choose a tool", "", &[&CUBE, &TOWER, &TURNER, &SELLER, &NEXT_TOOL]),
    Help("Choose a place", "point", &[&input::LEFT, &input::UP, &input::DOWN, &input::RIGHT]),
    Help("Use the tool", "click; drag for a wall", &[&USE]),
    Help("Turn a tower", "", &[&TURN]),
    Help("Call a wave, or stop time", "", &[&GO]),
    Help("Speed", "", &[&SPEED]),
    Help("Orbit", "right-drag", &[&ORBIT_LEFT, &ORBIT_RIGHT]),
    Help("Camera height", "right-drag", &[&LOWER, &HIGHER]),
    Help("Zoom", "wheel", &[&CLOSER, &FURTHER]),
];

pub const SPEEDS: [f32; 3] = [1.0, 2.0, 4.0];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tool {
    Cube,
    #[default]
    Tower,
    Turn,
    Sell,
}

pub const TOOLS: [(Tool, &Action); 4] =
    [(Tool::Cube, &CUBE), (Tool::Tower, &TOWER), (Tool::Turn, &TURNER), (Tool::Sell, &SELLER)];

/// What the player is pointing at.
#[derive(Clone, Copy, PartialEq)]
pub struct Cursor {
    /// The column that a new box would go on.
    pub column: IVec2,
    /// The box under the pointer.
    pub on: Option<Slot>,
}

impl Cursor {
    fn top_of(state: &State, column: IVec2) -> Self {
        Self {
            column,
            on: state.top(column).index.checked_sub(1).map(|index| Slot { cell: column, index }),
        }
    }

    /// A top face means its own column, and a side face the column beside it.
    fn along(ray: Ray, defence: &Defence, state: &State) -> Option<Self> {
        let cells = defence.ground.iter().filter(|(_, ground)| **ground != Ground::Void);
        let middle = lift(centre(defence.ball), 1.0);
        let ball = (defence.ball, Bounds { min: middle - 0.55, max: middle + 0.55 });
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
}

/// The camera's place on a sphere round the middle of the map.
pub struct Orbit {
    turn: f32,
    pitch: f32,
    /// As a multiple of the distance that shows the whole map.
    distance: f32,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { turn: 0.0, pitch: 0.64, distance: 1.0 }
    }
}

impl Orbit {
    pub fn camera(&self, defence: &Defence) -> Camera {
        let size = defence.ground.size().as_vec2();
        let flat = Vec2::from_angle(self.turn) * self.pitch.cos();
        let focus = vec3(size.x / 2.0, -0.4, size.y / 2.0);
        let distance = self.distance * (3.5 + size.max_element() * 0.88);
        Camera { eye: focus + vec3(flat.y, self.pitch.sin(), flat.x) * distance, focus, field: 0.8 }
    }

    fn control(&mut self, ui: &Ui) {
        let keys = |negative, positive| ui.input.axis(negative, positive) * ui.seconds;
        let drag = ui.input.look() * 0.008;
        self.turn += keys(&ORBIT_LEFT, &ORBIT_RIGHT) * 1.8 - drag.x;
        self.pitch = (self.pitch + keys(&LOWER, &HIGHER) + drag.y).clamp(0.25, 1.45);
        self.distance = (self.distance * (keys(&CLOSER, &FURTHER) - ui.input.zoom() * 0.1).exp())
            .clamp(0.45, 1.5);
    }
}

#[derive(Default)]
pub struct Controls {
    pub orbit: Orbit,
    pub tool: Tool,
    pub cursor: Option<Cursor>,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    pub stopped: bool,
    /// How many headings the next tower has been turned from the one toward the routes.
    turns: usize,
    /// The cell that a dragged wall has reached.
    wall: Option<IVec2>,
}

impl Controls {
    pub fn control(&mut self, run: &mut Run<Defence>, ui: &Ui) -> Pace {
        self.orbit.control(ui);
        let pressed = |action| ui.input.pressed(action);
        let next = TOOLS[(self.tool as usize + usize::from(pressed(&NEXT_TOOL))) % TOOLS.len()];
        self.tool = TOOLS.into_iter().find(|(_, action)| pressed(action)).unwrap_or(next).0;
        self.speed = (self.speed + usize::from(pressed(&SPEED))) % SPEEDS.len();
        if pressed(&GO) && run.state().in_wave() {
            self.stopped = !self.stopped;
        } else if pressed(&GO) {
            run.apply(Input::Wave);
        }

        let camera = self.orbit.camera(run.rules());
        let mut used = pressed(&USE);
        if ui.input.nudge() != Vec2::ZERO {
            self.nudge(run, &camera, ui.input.nudge());
        } else if let Some(pointer) = ui.world_pointer() {
            if pointer.pressed {
                // From where the press began, since a quick drag has moved on within the frame.
                let start =
                    Cursor::along(camera.ray(pointer.origin, ui.size), run.rules(), run.state());
                self.wall = start.map(|cursor| cursor.column);
            }
            used |= self.point(run, camera.ray(pointer.at, ui.size), pointer, ui.input.device);
        } else if ui.input.device == Device::Mouse {
            self.cursor = None;
        }
        if let Some(cursor) = self.cursor {
            let is_tower = |slot: &Slot| {
                run.state().piece(*slot).is_some_and(|piece| piece.kind != Kind::Cube)
            };
            if let Some(tower) = cursor.on.filter(is_tower).filter(|_| pressed(&TURN)) {
                run.apply(Input::Turn(tower));
            } else if pressed(&TURN) {
                self.turns += 1;
            } else if used {
                self.act(run, cursor);
            }
        }
        // Between waves there is all the time in the world, and it is not counted.
        let idle =
            !run.state().in_wave() && run.state().pieces().all(|(_, piece)| piece.fall.is_none());
        Pace::Forward(if self.stopped || idle { 0.0 } else { SPEEDS[self.speed] })
    }

    /// The box that using the tool would build, and where.
    pub fn ghost(&self, defence: &Defence, state: &State) -> Option<(Slot, Kind)> {
        let slot = state.top(self.cursor?.column);
        defence.ground.get(slot.cell).filter(|ground| ground.is_buildable())?;
        match self.tool {
            Tool::Cube => Some((slot, Kind::Cube)),
            Tool::Tower => {
                Some((slot, Kind::Tower(defence.toward_routes(state, slot).turned(self.turns))))
            }
            Tool::Turn | Tool::Sell => None,
        }
    }

    fn act(&mut self, run: &mut Run<Defence>, cursor: Cursor) {
        let kind = self.ghost(run.rules(), run.state()).map_or(Kind::Cube, |(_, kind)| kind);
        let input = match self.tool {
            Tool::Cube | Tool::Tower => Some(Input::Build { cell: cursor.column, kind }),
            Tool::Turn => cursor.on.map(Input::Turn),
            Tool::Sell => cursor.on.map(Input::Sell),
        };
        input.into_iter().for_each(|input| run.apply(input));
        if self.tool != Tool::Turn {
            (self.cursor, self.turns) = (Some(Cursor::top_of(run.state(), cursor.column)), 0);
        }
    }

    /// Moves the cursor by one cell, in whichever direction on the map looks most like `way`.
    fn nudge(&mut self, run: &Run<Defence>, camera: &Camera, way: Vec2) {
        let right = camera.axes()[0].xz();
        let right = if right.x.abs() > right.y.abs() {
            vec2(right.x.signum(), 0.0)
        } else {
            vec2(0.0, right.y.signum())
        };
        let from = self.cursor.map_or(run.rules().ball, |cursor| cursor.column);
        let column =
            (from + right.rotate(way).as_ivec2()).clamp(IVec2::ZERO, run.rules().ground.size() - 1);
        self.cursor = Some(Cursor::top_of(run.state(), column));
    }

    /// Follows the pointer, and says whether it used the tool. On touch one tap previews, and a
    /// second in the same place builds.
    fn point(
        &mut self,
        run: &mut Run<Defence>,
        ray: Ray,
        pointer: Pointer,
        device: Device,
    ) -> bool {
        let under = Cursor::along(ray, run.rules(), run.state());

        if self.tool == Tool::Cube && pointer.engaged() && pointer.dragged {
            self.cursor = None;
            self.lay_wall(run, ray.ground(0.0));
            return false;
        }
        if device == Device::Touch {
            return pointer.tap().is_some() && std::mem::replace(&mut self.cursor, under) == under;
        }
        self.cursor = under;
        pointer.released
    }

    /// Fills the empty cells from where the drag had reached to `point`, leaving no diagonal gap.
    fn lay_wall(&mut self, run: &mut Run<Defence>, point: Option<Vec3>) {
        let (Some(cell), Some(point)) = (&mut self.wall, point) else { return };
        let goal = point.xz().floor().as_ivec2().clamp(IVec2::ZERO, run.rules().ground.size() - 1);
        loop {
            if run.state().top(*cell).index == 0
                && run.rules().can_build(run.state(), *cell, Kind::Cube).is_ok()
            {
                run.apply(Input::Build { cell: *cell, kind: Kind::Cube });
            }
            let gap = goal - *cell;
            if gap == IVec2::ZERO {
                return;
            }
            *cell += gap.signum() * if gap.x.abs() > gap.y.abs() { IVec2::X } else { IVec2::Y };
        }
    }
}
