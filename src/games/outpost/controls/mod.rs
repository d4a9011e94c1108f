//! From taps, swipes and actions to the soldier's orders.

mod lessons;
mod scope;

pub use lessons::Lessons;
pub use scope::{AIM, FIRE, Scope};

use super::level::Weapon;
use super::sim::{Event, Input, Mission, State, soldier_cover_at};
use crate::kit::game::{Help, Pace};
use crate::kit::geometry::lift;
use crate::kit::gfx::Camera;
use crate::kit::input::{Action, CONFIRM, Key, Pad, Pointer};
use crate::kit::sim::Run;
use crate::kit::ui::{Rect, Ui};
use glam::{Vec2, Vec3Swizzles};

pub const SELECT: Action = Action::new(
    "outpost/select",
    &[Key::Tab, Key::W, Key::Up],
    &[Pad::South, Pad::LeftBumper, Pad::Up],
)
.called("Next target");
pub const SWAP: Action =
    Action::new("outpost/swap", &[Key::Q], &[Pad::North]).called("Swap weapons");
pub const THROW: Action = Action::new("outpost/grenade", &[Key::G], &[Pad::RightBumper]);
pub const HEAL: Action = Action::new("outpost/medkit", &[Key::H], &[Pad::West]);
const DUCK: Action = Action::new("outpost/duck", &[Key::S, Key::Down], &[Pad::East, Pad::Down]);
const LEFT: Action = Action::new("outpost/roll left", &[Key::A, Key::Left], &[Pad::Left]);
pub const RIGHT: Action = Action::new("outpost/roll right", &[Key::D, Key::Right], &[Pad::Right]);

pub const HELP: &[Help] = &[
    Help("Fire at an enemy", ["click it", "tap it"], &[&SELECT]),
    Help("Duck and reload", ["click your own cover", "tap your own cover"], &[&DUCK]),
    Help("Roll", ["click another cover", "tap another cover, or swipe"], &[&LEFT, &RIGHT]),
    Help("Swap weapons", ["its button"; 2], &[&SWAP]),
    Help("Throw a grenade", ["its button, or drag from that"; 2], &[&THROW]),
    Help("Use a medkit", ["its button"; 2], &[&HEAL]),
    Help("Aim the sniper rifle", ["hold an enemy, and drag"; 2], &AIM),
    Help("Fire it", ["let go"; 2], &[&FIRE]),
];

/// In interface units: how near a tap must be to an enemy or to a cover, and how long a swipe is.
const ENEMY_REACH: f32 = 50.0;
const COVER_REACH: f32 = 130.0;
const SWIPE: f32 = 60.0;
/// The speed of time in the scope, in a lesson, and while a grenade is being aimed.
const SLOWED: f32 = 0.35;

#[derive(Default)]
pub struct Controls {
    /// Where the HUD has put the grenade's button.
    pub grenade_button: Rect,
    /// Where a grenade that is being dragged would land.
    pub grenade_aim: Option<Vec2>,
    /// What a click would do.
    pub hover: Option<Input>,
    pub scope: Scope,
    pub lessons: Lessons,
    /// Whether the story is up. It is nothing until a player has had a frame.
    pub briefing: Option<bool>,
    /// The latest fight that a retry can go back to.
    pub marked: usize,
    /// Whether the press on the grenade's button has left it. Letting go on it then cancels.
    dragged: bool,
    /// Whom he was firing at before he ducked.
    last_target: Option<usize>,
}

impl Controls {
    pub fn control(&mut self, run: &mut Run<Mission>, ui: &Ui, camera: &Camera) -> Pace {
        let has_story = run.tick() == 0 && !run.rules().level.before.is_empty();
        if *self.briefing.get_or_insert(has_story) {
            let tapped = ui.world_pointer().is_some_and(|pointer| pointer.released);
            self.briefing = Some(!tapped && !ui.input.pressed(&CONFIRM));
            return Pace::Forward(0.0);
        }
        if run.state().fight > self.marked {
            self.marked = run.state().fight;
            run.mark();
        }
        for input in self.inputs(run.rules(), run.state(), ui, camera).into_iter().flatten() {
            run.apply(input);
            if run.events.last() != Some(&Event::Refused) {
                self.lessons.note(input);
            }
        }
        self.lessons.update(run.rules(), run.state(), ui.seconds);
        let aiming = run.state().soldier.scoped().is_some() || self.grenade_aim.is_some();
        Pace::Forward(if aiming || self.lessons.current.is_some() { SLOWED } else { 1.0 })
    }

    /// A tap with the sniper rifle both selects and fires, so there can be two.
    fn inputs(
        &mut self,
        mission: &Mission,
        state: &State,
        ui: &Ui,
        camera: &Camera,
    ) -> [Option<Input>; 2] {
        let (soldier, pointer) = (&state.soldier, ui.world_pointer());
        self.last_target = soldier.target.or(self.last_target);
        self.hover = pointer
            .filter(|_| !self.scope.is_held())
            .and_then(|pointer| pointed_at(mission, state, camera, pointer.at, ui.size));
        if soldier.weapon != Weapon::SniperRifle {
            self.scope.let_go();
        } else if let Some(inputs) = self.scope.control(state, ui, self.hover) {
            return inputs;
        }

        let roll = |way: isize| Input::Roll(soldier.cover.saturating_add_signed(way));
        let next = self.next_target(state);
        let throw = soldier.target.or(next).map(|index| Input::throw_at(state.foes()[index].at));
        let keys = [
            (&SELECT, next.map(Input::Select)),
            (&DUCK, Some(Input::Duck)),
            (&LEFT, Some(roll(-1))),
            (&RIGHT, Some(roll(1))),
            (&SWAP, Some(Input::Swap)),
            (&THROW, throw.filter(|_| !self.dragged)),
            (&HEAL, Some(Input::Heal)),
        ];
        let by_key = keys.into_iter().find(|(action, _)| ui.input.pressed(action));
        let by_pointer = pointer.filter(|pointer| pointer.released).and_then(|pointer| {
            let swipe = pointer.at - pointer.origin;
            let swiped = swipe.x.abs() > SWIPE.max(swipe.y.abs());
            if swiped { Some(roll(swipe.x.signum() as isize)) } else { self.hover }
        });
        let by_drag = self.drag_grenade(mission, state, camera, ui.input.pointer(), ui.size);
        [by_key.and_then(|(_, input)| input).or(by_drag).or(by_pointer), None]
    }

    /// After a duck it is the same enemy again. Otherwise it is the next to the right.
    fn next_target(&self, state: &State) -> Option<usize> {
        let mut present: Vec<_> = state.targets().collect();
        present.sort_by(|a, b| a.1.at.x.total_cmp(&b.1.at.x));
        let last = present.iter().position(|&(index, _)| Some(index) == self.last_target);
        let step = usize::from(state.soldier.target.is_some());
        present.get(last.map_or(0, |last| (last + step) % present.len())).map(|next| next.0)
    }

    fn drag_grenade(
        &mut self,
        mission: &Mission,
        state: &State,
        camera: &Camera,
        pointer: Pointer,
        size: Vec2,
    ) -> Option<Input> {
        let dragging = pointer.engaged()
            && self.grenade_button.contains(pointer.origin)
            && !self.grenade_button.contains(pointer.at)
            && state.soldier.grenades > 0;
        // People point at an enemy's body, and the ground behind that is far behind its feet.
        let ray = camera.ray(pointer.at, size);
        let place = match pointed_at(mission, state, camera, pointer.at, size) {
            Some(Input::Select(index)) => {
                Some(ray.at((state.foes()[index].at.y - ray.origin.z) / ray.direction.z))
            }
            _ => ray.ground(0.0),
        };
        self.grenade_aim =
            place.filter(|_| dragging).map(|at| mission.within_throw(state, at.xz()));
        self.dragged = dragging || (self.dragged && pointer.engaged());
        self.grenade_aim.take_if(|_| pointer.released).map(Input::throw_at)
    }
}

/// Picks by distance on the screen, so that a far enemy is as easy to tap as a near one.
fn pointed_at(
    mission: &Mission,
    state: &State,
    camera: &Camera,
    point: Vec2,
    size: Vec2,
) -> Option<Input> {
    let foes = state.targets().map(|(index, enemy)| {
        let reach = ENEMY_REACH * enemy.kind.size();
        (lift(enemy.at, 0.9 * enemy.kind.size()), reach, Input::Select(index))
    });
    let covers = mission.fight(state).covers.iter().enumerate().map(|(index, &place)| {
        let input = if index == state.soldier.cover { Input::Duck } else { Input::Roll(index) };
        (lift(soldier_cover_at(place).lerp(place, 0.5), 0.5), COVER_REACH, input)
    });
    let scored = foes.chain(covers).filter_map(|(at, reach, input)| {
        Some((camera.project(at, size)?.distance(point) / reach, input))
    });
    let within = scored.filter(|(distance, _)| *distance < 1.0);
    within.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, input)| input)
}
