//! A tower that faces none of the wave's routes has a badge over it.

use crate::games::neon::sim::{Defence, Slot};
use crate::games::neon::view::icons;
use crate::games::neon::view::palette::FLAME;
use crate::kit::gfx::Camera;
use crate::kit::ui::theme::NIGHT;
use crate::kit::ui::{Ui, widgets};
use glam::Vec3;

const MOST_BADGES: usize = 20;
/// A badge is this far above the underside of its tower.
const HEIGHT: f32 = 1.2;
const RADIUS: f32 = 9.0;

pub fn draw(defence: &Defence, idle_towers: &[Slot], camera: &Camera, ui: &mut Ui) {
    for &slot in idle_towers.iter().take(MOST_BADGES) {
        let position = defence.slot_position(slot) + Vec3::Y * HEIGHT;
        let Some(at) = camera.project(position, ui.size) else { continue };
        ui.paint.disc(at, RADIUS, FLAME);
        widgets::icon(ui, icons::IDLE, at, NIGHT);
    }
}
