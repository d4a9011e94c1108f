//! The view through the sniper rifle's scope. The camera narrows on the aim, and a lens lies over
//! that.
//!
//! The scope comes and goes at a cut. A smooth zoom would sweep a floor's stripes past so fast that
//! they would flash.

use crate::games::outpost::controls::{Controls, Scope};
use crate::games::outpost::sim::{Enemy, Event, Mission};
use crate::kit::game::Moment;
use crate::kit::geometry::{easing, lift};
use crate::kit::gfx::{Camera, Clear, Color, Gfx, Target, Tint, hex};
use crate::kit::ui::Ui;
use crate::kit::ui::theme::{GOLD, NIGHT, TEXT};
use crate::techniques::lens::{self, Lens};
use glam::{Vec2, Vec3};

/// The camera enlarges the whole picture by the first, and the lens its own part by the second.
const CAMERA_ZOOM: f32 = 1.6;
const LENS_POWER: f32 = 1.7;
/// This is a share of the picture's shorter side.
const LENS_RADIUS: f32 = 0.37;
/// The camera turns so that a finger does not hide the lens. It looks this many metres to the side
/// for each metre to the target.
const FINGER_CLEARANCE: f32 = 0.11;
/// The scope stays up for this many seconds after a shot, so that the player sees it land.
const LINGER_SECONDS: f32 = 0.4;
/// The cross eases toward a player's aim at the first rate, and a replay's at the second.
const PLAYERS_AIM_RATE: f32 = 40.0;
const REPLAYS_AIM_RATE: f32 = 4.0;
/// What is outside the lens is multiplied by this.
const SURROUND_TINT: Color = hex(0x787f98);

/// The weak spot's ring is shown only within this share of the lens's radius.
const RING_LIMIT: f32 = 0.8;
/// Each arm of the cross is thin from the first of these shares of the radius, and thick from the
/// second.
const THIN_ARM_START: f32 = 0.05;
const THICK_ARM_START: f32 = 0.62;

#[derive(Default)]
pub struct ScopeView {
    is_up: bool,
    /// This is the index of the enemy that is being aimed at.
    target: Option<usize>,
    /// This point of the world is under the cross.
    aim: Vec3,
    weak_spot: Option<Vec3>,
    /// This way is to the soldier's right.
    right: Vec3,
    /// This is -1 for a finger on the left of the screen, 1 for one on the right, and else 0.
    finger_side: f32,
    /// With no target, the scope stays up for this many seconds more.
    linger: f32,
}

/// This is a circle on the screen.
struct Circle {
    centre: Vec2,
    radius: f32,
}

impl ScopeView {
    pub fn update(
        &mut self,
        moment: &Moment<Mission>,
        controls: &Controls,
        events: &[Event],
        seconds: f32,
    ) {
        if events.iter().any(|event| matches!(event, Event::Fired { aim: Some(_), .. })) {
            self.linger = LINGER_SECONDS;
        } else {
            self.linger -= seconds;
        }

        let target = moment.now.soldier.scoped();
        if let Some(index) = target {
            let enemy = &moment.now.foes()[index];
            self.right = lift(moment.rules.fight(moment.now).right(), 0.0);
            if target != self.target {
                self.aim = self.point_on(enemy, Scope::first_aim(enemy));
            }
            self.follow_aim(enemy, controls, seconds);
            self.weak_spot = Some(self.point_on(enemy, enemy.weak_spot()));
            self.is_up = true;
        } else {
            self.weak_spot = None;
            self.is_up = self.is_up && self.linger > 0.0;
        }
        self.target = target;
    }

    fn follow_aim(&mut self, enemy: &Enemy, controls: &Controls, seconds: f32) {
        // A replay does not record the path of the aim, so there it drifts to the weak spot.
        let (goal, rate) = if controls.has_player {
            (controls.scope.aim, PLAYERS_AIM_RATE)
        } else {
            (enemy.weak_spot(), REPLAYS_AIM_RATE)
        };
        self.aim = self.aim.lerp(self.point_on(enemy, goal), easing(rate, seconds));
        self.finger_side = controls.scope.finger_side;
    }

    pub fn is_up(&self) -> bool {
        self.is_up
    }

    /// Returns the camera zoomed in on the aim, or as it is if the scope is down.
    pub fn narrow(&self, camera: Camera) -> Camera {
        if !self.is_up {
            return camera;
        }
        let aside =
            self.right * self.finger_side * FINGER_CLEARANCE * self.aim.distance(camera.eye);
        Camera { focus: self.aim + aside, field: camera.field / CAMERA_ZOOM, ..camera }
    }

    /// Returns the lens for a picture of this size, if the scope is up.
    fn lens(&self, camera: &Camera, size: Vec2) -> Option<Lens> {
        if !self.is_up {
            return None;
        }
        Some(Lens {
            centre: camera.project(self.aim, size)?,
            radius: LENS_RADIUS * size.min_element(),
            power: LENS_POWER,
            bend: lens::GLASS,
            size,
        })
    }

    /// Fills the picture with a dimmed copy of `scene`, and lays the lens over that.
    pub fn draw_lens(&self, gfx: &mut Gfx, camera: &Camera, scene: &Target) {
        gfx.begin(None, Clear::Nothing);
        scene.set_smooth(false);
        lens::draw(gfx, &lens::surround(SURROUND_TINT), scene.texture());

        if let Some(lens) = self.lens(camera, scene.size().as_vec2()) {
            scene.set_smooth(true);
            lens::draw(gfx, &lens.mesh(), scene.texture());
        }
    }

    /// Draws the lens's frame, a ring round the weak spot, and a cross that is gold on that spot.
    pub fn draw_sights(&self, mission: &Mission, camera: &Camera, ui: &mut Ui) {
        let Some(lens) = self.lens(camera, ui.size) else { return };
        ui.paint.ring(lens.centre, lens.radius + 3.0, 10.0, NIGHT);
        ui.paint.ring(lens.centre, lens.radius + 8.0, 1.5, TEXT.fade(0.35));

        let mut is_on_spot = false;
        if let Some(ring) = self.weak_spot_ring(mission, camera, &lens) {
            is_on_spot = ring.centre.distance(lens.centre) < ring.radius;
            let width = if is_on_spot { 4.0 } else { 2.5 };
            ui.paint.ring(ring.centre, ring.radius, 6.0, NIGHT.fade(0.85));
            ui.paint.ring(ring.centre, ring.radius, width, GOLD);
        }
        draw_cross(&lens, if is_on_spot { GOLD } else { TEXT }, ui);
    }

    /// Returns where the weak spot is seen through the lens, unless that is near the rim or beyond.
    fn weak_spot_ring(&self, mission: &Mission, camera: &Camera, lens: &Lens) -> Option<Circle> {
        let spot = self.weak_spot?;
        let centre = seen_through(lens, camera, spot)?;
        let edge = seen_through(lens, camera, spot + self.right * mission.tuning.weak_radius)?;
        if centre.distance(lens.centre) >= RING_LIMIT * lens.radius {
            return None;
        }
        Some(Circle { centre, radius: centre.distance(edge) })
    }

    /// Returns the point of the world that is `offset` metres right of an enemy's feet and above them.
    fn point_on(&self, enemy: &Enemy, offset: Vec2) -> Vec3 {
        lift(enemy.at, enemy.height() + offset.y) + self.right * offset.x
    }
}

/// Returns where on the screen the lens shows a point of the world.
fn seen_through(lens: &Lens, camera: &Camera, point: Vec3) -> Option<Vec2> {
    let without_lens = camera.project(point, lens.size)?;
    Some(lens.centre + (without_lens - lens.centre) * lens.power)
}

fn draw_cross(lens: &Lens, color: Color, ui: &mut Ui) {
    ui.paint.disc(lens.centre, 2.0, color);
    for direction in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
        let along = |share: f32| lens.centre + direction * lens.radius * share;
        let thick_part = [along(THICK_ARM_START), along(1.0)];
        let thin_part = [along(THIN_ARM_START), along(THICK_ARM_START)];
        ui.paint.line(&thick_part, 4.0, NIGHT);
        ui.paint.line(&thin_part, 3.0, NIGHT.fade(0.45));
        ui.paint.line(&thin_part, 1.8, color);
    }
}
