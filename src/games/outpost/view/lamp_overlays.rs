//! What is drawn flat on the screen over each searchlight's lamp: its health, and brackets while it is
//! the target.

use super::overlays::{draw_bar, draw_brackets};
use super::palette::SEARCHLIGHT;
use super::searchlights::ShownBeam;
use crate::games::outpost::controls::Controls;
use crate::games::outpost::sim::{BeamPhase, Input, Mission};
use crate::kit::game::Moment;
use crate::kit::gfx::{Camera, Tint, WHITE};
use crate::kit::ui::{Rect, Ui, keys};
use glam::{Vec2, vec2};

const METER_WIDTH: f32 = 32.0;
/// The brackets reach this far each way from the lamp, in the interface's units.
const HALF_SIZE: Vec2 = vec2(30.0, 20.0);

pub fn draw(
    moment: &Moment<Mission>,
    beams: &[ShownBeam],
    controls: &Controls,
    camera: &Camera,
    ui: &mut Ui,
) {
    for (index, ShownBeam { beam, .. }) in beams.iter().enumerate() {
        let Some(at) = camera.project(beam.lamp, ui.size) else { continue };
        let under = at + Vec2::Y * (HALF_SIZE.y + 4.0);

        if let Some(share) = beam.health_share {
            let bar = Rect::new(under.x - METER_WIDTH / 2.0, under.y, METER_WIDTH, 4.5);
            draw_bar(ui, bar, share, SEARCHLIGHT);
        } else if beam.phase == BeamPhase::Sweeping && controls.hover == Some(Input::Lamp(index)) {
            let words = "Armoured";
            keys::cap(ui, words, under + vec2(-keys::cap_width(ui, words) / 2.0, 8.0));
        }

        if moment.now.soldier.lamp_target == Some(index) {
            draw_brackets(at, HALF_SIZE, WHITE, ui);
        } else if beam.health_share.is_some() && controls.hover == Some(Input::Lamp(index)) {
            draw_brackets(at, HALF_SIZE, WHITE.fade(0.55), ui);
        }
    }
}
