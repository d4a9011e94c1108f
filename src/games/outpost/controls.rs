//! From taps, swipes and actions to the soldier's orders.

use super::sim::{Input, Mission, State, Who, cover_at};
use crate::kit::game::Help;
use crate::kit::geometry::lift;
use crate::kit::gfx::Camera;
use crate::kit::input::{Action, Key, Pad, Pointer};
use crate::kit::sim::Run;
use crate::kit::ui::{Rect, Ui};
use glam::{Vec2, Vec3Swizzles};

pub const SELECT: Action =
    Action::new("select", &[Key::Tab, Key::W, Key::Up], &[Pad::South, Pad::Up]);
pub const SWAP: Action = Action::new("swap", &[Key::Q], &[Pad::North]);
pub const THROW: Action = Action::new("throw", &[Key::G], &[Pad::RightBumper]);
pub const HEAL: Action = Action::new("heal", &[Key::H], &[Pad::West]);
const DUCK: Action = Action::new("duck", &[Key::S, Key::Down], &[Pad::East, Pad::Down]);
const LEFT: Action = Action::new("left", &[Key::A, Key::Left], &[Pad::Left]);
const RIGHT: Action = Action::new("right", &[Key::D, Key::Right], &[Pad::Right]);

pub const HELP: &[Help] = &[
    Help("Fire at an enemy", "click or tap it", &[&SELECT]),
    Help("Duck and reload", "your own cover", &[&DUCK]),
    Help("Roll", "another cover, or swipe", &[&LEFT, &RIGHT]),
    Help("Swap weapons", "", &[&SWAP]),
    Help("Throw a grenade", "drag from its button", &[&THROW]),
    Help("Use a medkit", "", &[&HEAL]),
];

/// In interface units: how near a tap must be to an enemy or to a cover, and how long a swipe is.
const ENEMY_REACH: f32 = 60.0;
const COVER_REACH: f32 = 130.0;
const SWIPE: f32 = 60.0;

#[derive(Default)]
pub struct Controls {
    /// Where the HUD has put the grenade's button.
    pub grenade_button: Rect,
    /// Where a grenade that is being dragged would land.
    pub grenade_aim: Option<Vec2>,
    /// What a click would do.
    pub hover: Option<Input>,
    /// Whom he was firing at before he ducked.
    last_target: Option<usize>,
}

impl Controls {
    pub fn control(&mut self, run: &mut Run<Mission>, ui: &Ui, camera: &Camera) {
        let (mission, state) = (run.rules(), run.state());
        self.last_target = state.soldier.target.or(self.last_target);
        let pointer = ui.world_pointer();
        self.hover =
            pointer.and_then(|pointer| pointed_at(mission, state, camera, pointer.at, ui.size));

        let roll = |way: isize| Input::Roll(state.soldier.cover.saturating_add_signed(way));
        let aimed_at = state
            .soldier
            .target
            .or(self.next_target(state))
            .map(|index| Input::throw_at(state.foes()[index].at));
        let keys = [
            (&SELECT, self.next_target(state).map(Input::Select)),
            (&DUCK, Some(Input::Duck)),
            (&LEFT, Some(roll(-1))),
            (&RIGHT, Some(roll(1))),
            (&SWAP, Some(Input::Swap)),
            (&THROW, aimed_at),
            (&HEAL, Some(Input::Heal)),
        ];
        let by_key = keys
            .into_iter()
            .find(|(action, _)| ui.input.pressed(action))
            .and_then(|(_, input)| input);
        let by_pointer =
            pointer.filter(|pointer| pointer.released).and_then(|pointer| {
                match pointer.at - pointer.origin {
                    swipe if swipe.x.abs() > SWIPE.max(swipe.y.abs()) => {
                        Some(roll(swipe.x.signum() as isize))
                    }
                    _ => self.hover,
                }
            });
        let by_drag = self.drag_grenade(mission, state, camera, ui.input.pointer(), ui.size);
        by_key.or(by_drag).or(by_pointer).into_iter().for_each(|input| run.apply(input));
    }

    /// After a duck it is the same enemy again. Otherwise it is the next to the right.
    fn next_target(&self, state: &State) -> Option<usize> {
        let foes = state.foes();
        let mut present: Vec<usize> =
            (0..foes.len()).filter(|&index| foes[index].is_present()).collect();
        present.sort_by(|&a, &b| foes[a].at.x.total_cmp(&foes[b].at.x));
        let last = present.iter().position(|&index| Some(index) == self.last_target);
        let next = last
            .map_or(0, |last| (last + usize::from(state.soldier.target.is_some())) % present.len());
        present.get(next).copied()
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
            && !self.grenade_button.contains(pointer.at);
        let ground = camera
            .ray(pointer.at, size)
            .ground(0.0)
            .filter(|_| dragging && state.soldier.grenades > 0);
        self.grenade_aim = ground.map(|point| mission.within_throw(state, point.xz()));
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
    let foes = state.foes().iter().enumerate().filter(|(_, enemy)| enemy.is_present());
    let foes = foes.map(|(index, enemy)| (lift(enemy.at, 1.1), ENEMY_REACH, Input::Select(index)));
    let covers = mission.fights[state.fight].covers.iter().enumerate().map(|(index, &place)| {
        let input = if index == state.soldier.cover { Input::Duck } else { Input::Roll(index) };
        (lift(cover_at(place, Who::Soldier).lerp(place, 0.5), 0.5), COVER_REACH, input)
    });
    let scored = foes.chain(covers).filter_map(|(at, reach, input)| {
        Some((camera.project(at, size)?.distance(point) / reach, input))
    });
    scored
        .filter(|(distance, _)| *distance < 1.0)
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, input)| input)
}
