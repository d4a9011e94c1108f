//! A tower that faces none of the wave's routes has a badge beside it.

use crate::games::neon::sim::{Defence, Slot};
use crate::games::neon::view::icons;
use crate::games::neon::view::palette::FLAME;
use crate::kit::gfx::Camera;
use crate::kit::ui::theme::NIGHT;
use crate::kit::ui::{Ui, widgets};
use glam::Vec3;

const MOST_BADGES: usize = 20;
/// A badge is level with its tower's turret, so that in a stack it is plain which one is meant.
const HEIGHT: f32 = 0.5;
const TO_SIDE: f32 = 0.6;
const RADIUS: f32 = 9.0;

pub fn draw(defence: &Defence, idle_towers: &[Slot], camera: &Camera, ui: &mut Ui) {
    let [right, _] = camera.axes();
    for &slot in idle_towers.iter().take(MOST_BADGES) {
        let position = defence.slot_position(slot) + Vec3::Y * HEIGHT + right * TO_SIDE;
        let Some(at) = camera.project(position, ui.size) else { continue };
        ui.paint.disc(at, RADIUS, FLAME);
        widgets::icon(ui, icons::IDLE, at, NIGHT);
    }
}
