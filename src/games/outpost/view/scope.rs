//! The view through the sniper rifle. The camera narrows on the aim, and a lens lies over that.
//! It comes and goes at a cut: a zoom would sweep a floor's stripes past at a rate that flashes.

use crate::games::outpost::controls::{Controls, Scope};
use crate::games::outpost::sim::{Enemy, Event, Mission};
use crate::kit::game::Moment;
use crate::kit::geometry::{easing, lift};
use crate::kit::gfx::{Camera, Clear, Color, Gfx, Target, Tint, hex};
use crate::kit::ui::Ui;
use crate::kit::ui::theme::{GOLD, NIGHT, TEXT};
use crate::techniques::lens::{self, Lens};
use glam::{Vec2, Vec3};

/// How much the camera and the lens each enlarge.
const ZOOM: f32 = 1.6;
const POWER: f32 = 1.7;
/// As a share of the picture's shorter side.
const RADIUS: f32 = 0.37;
/// How far the lens keeps from a finger, in metres for each metre to the target.
const ASIDE: f32 = 0.11;
/// Seconds that it stays up after a shot.
const AFTERMATH: f32 = 0.4;
const DUSK: Color = hex(0x787f98);

#[derive(Default)]
pub struct Sight {
    up: bool,
    /// The point of the world under the cross, and the target's weak spot.
    aim: Vec3,
    spot: Option<Vec3>,
    target: Option<usize>,
    finger: f32,
    linger: f32,
}

/// A point that is measured from an enemy's feet.
pub fn on(enemy: &Enemy, point: Vec2) -> Vec3 {
    lift(enemy.at + Vec2::X * point.x, point.y)
}

impl Sight {
    pub fn update(
        &mut self,
        moment: &Moment<Mission>,
        controls: &Controls,
        events: &[Event],
        seconds: f32,
    ) {
        let enemy = moment.now.soldier.scoped().map(|index| &moment.now.foes()[index]);
        let by_hand = |event: &Event| matches!(event, Event::Fired { aim: Some(_), .. });
        self.linger = if events.iter().any(by_hand) { AFTERMATH } else { self.linger - seconds };
        self.spot = enemy.map(|enemy| on(enemy, enemy.weak_spot()));
        let target = moment.now.soldier.scoped();
        let fresh = std::mem::replace(&mut self.target, target) != target;
        if let Some(enemy) = enemy {
            // A replay does not hold the aim's path, so there it drifts to the weak spot.
            let (aim, briskness) = match controls.briefing {
                Some(_) => (on(enemy, controls.scope.aim), 40.0),
                None => (on(enemy, enemy.weak_spot()), 4.0),
            };
            let from = if fresh { on(enemy, Scope::middle(enemy)) } else { self.aim };
            (self.aim, self.finger) =
                (from.lerp(aim, easing(briskness, seconds)), controls.scope.finger);
        }
        self.up = enemy.is_some() || (self.linger > 0.0 && self.up);
    }

    pub fn is_up(&self) -> bool {
        self.up
    }

    pub fn narrow(&self, camera: Camera) -> Camera {
        let focus = self.aim + Vec3::X * self.finger * ASIDE * self.aim.distance(camera.eye);
        if self.is_up() { Camera { focus, field: camera.field / ZOOM, ..camera } } else { camera }
    }

    fn lens(&self, camera: &Camera, size: Vec2) -> Option<Lens> {
        let (centre, radius) = (camera.project(self.aim, size)?, RADIUS * size.min_element());
        self.is_up().then_some(Lens { centre, radius, power: POWER, bend: lens::GLASS, size })
    }

    /// Fills the picture with `scene`, dimmed, and lays the lens over it.
    pub fn draw(&self, gfx: &mut Gfx, camera: &Camera, scene: &Target) {
        gfx.begin(None, Clear::Nothing);
        scene.set_smooth(false);
        lens::draw(gfx, &lens::surround(DUSK), scene.texture());
        if let Some(lens) = self.lens(camera, scene.size().as_vec2()) {
            scene.set_smooth(true);
            lens::draw(gfx, &lens.mesh(), scene.texture());
        }
    }

    /// The lens's frame, its cross, and a ring round the weak spot.
    pub fn hud(&self, mission: &Mission, camera: &Camera, ui: &mut Ui) {
        let Some(Lens { centre, radius, power, .. }) = self.lens(camera, ui.size) else { return };
        ui.paint.ring(centre, radius + 3.0, 10.0, NIGHT);
        ui.paint.ring(centre, radius + 8.0, 1.5, TEXT.fade(0.35));
        let seen = |point| Some(centre + (camera.project(point, ui.size)? - centre) * power);
        let ring = self.spot.and_then(|spot| {
            let (middle, edge) = (seen(spot)?, seen(spot + Vec3::X * mission.tuning.weak_radius)?);
            (middle.distance(centre) < 0.8 * radius).then_some((middle, middle.distance(edge)))
        });
        let is_on = ring.is_some_and(|(middle, size)| middle.distance(centre) < size);
        if let Some((middle, size)) = ring {
            ui.paint.ring(middle, size, 6.0, NIGHT.fade(0.85));
            ui.paint.ring(middle, size, if is_on { 4.0 } else { 2.5 }, GOLD);
        }
        ui.paint.disc(centre, 2.0, if is_on { GOLD } else { TEXT });
        for way in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
            let along = |share: f32| centre + way * radius * share;
            ui.paint.line(&[along(0.62), along(1.0)], 4.0, NIGHT);
            ui.paint.line(&[along(0.05), along(0.62)], 3.0, NIGHT.fade(0.45));
            ui.paint.line(&[along(0.05), along(0.62)], 1.8, if is_on { GOLD } else { TEXT });
        }
    }
}
