//! These buttons call a wave, hurry time and stop it. Above them is a list of the next wave.

use super::BUTTON_GAP;
use crate::games::neon::controls::Controls;
use crate::games::neon::controls::actions::{CALL, SPEED, STOP};
use crate::games::neon::level::{Breed, Group};
use crate::games::neon::sim::Defence;
use crate::games::neon::view::{icons, palette::RED};
use crate::kit::game::{Moment, Pace};
use crate::kit::ui::icons::{FORWARD, PAUSE, PLAY};
use crate::kit::ui::theme::{BUTTON, MARGIN, MUTED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Tool, Ui, widgets};
use glam::vec2;
use std::collections::BTreeMap;

const CALL_WIDTH: f32 = 128.0;
const SPEED_WIDTH: f32 = 48.0;
const HEADING_HEIGHT: f32 = 18.0;
const ROW_HEIGHT: f32 = 22.0;

pub fn is_stopped(moment: &Moment<Defence>) -> bool {
    moment.now.in_wave() && moment.pace == Pace::Forward(0.0)
}

/// Returns the place of the button that calls a wave.
pub fn call_button(ui: &Ui) -> Rect {
    Rect::new(ui.size.x - MARGIN - CALL_WIDTH, ui.size.y - MARGIN - BUTTON, CALL_WIDTH, BUTTON)
}

fn speed_button(ui: &Ui) -> Rect {
    let call = call_button(ui);
    Rect { x: call.x - BUTTON_GAP - SPEED_WIDTH, w: SPEED_WIDTH, ..call }
}

/// Returns the place of the button that stops time, which is the leftmost of the three.
pub fn stop_button(ui: &Ui) -> Rect {
    let speed = speed_button(ui);
    Rect { x: speed.x - BUTTON_GAP - BUTTON, w: BUTTON, ..speed }
}

pub fn buttons(moment: &Moment<Defence>, controls: &Controls, ui: &mut Ui) {
    let state = moment.now;
    let is_stopped = is_stopped(moment);
    let bonus = moment.rules.early_bonus(state);
    let can_call = bonus.is_some();

    let call = call_button(ui);
    let label = match bonus {
        _ if is_stopped => "Go on".into(),
        Some(gold) if gold > 0 => format!("Call +{gold}"),
        _ => "Call wave".into(),
    };
    let enabled = is_stopped || can_call;
    // The button is lit when nothing will happen until it is pressed.
    let lit = is_stopped || (can_call && !state.in_wave());
    ui.tool(call, Tool { label: &label, lit, enabled, ..Tool::new(&CALL, PLAY) });

    let label = format!("{}×", controls.speed());
    ui.tool(speed_button(ui), Tool { label: &label, ..Tool::new(&SPEED, FORWARD) });

    if state.in_wave() {
        ui.tool(stop_button(ui), Tool { lit: is_stopped, ..Tool::new(&STOP, PAUSE) });
    }
    if can_call {
        list_wave(&moment.rules.groups(state.wave + 1), call, ui);
    }
}

/// Lists how many of each breed a wave has, on a plate above the button that calls it.
fn list_wave(groups: &[Group], call: Rect, ui: &mut Ui) {
    let mut counts: BTreeMap<Breed, u32> = BTreeMap::new();
    for group in groups.iter().filter(|group| group.count > 0) {
        *counts.entry(group.enemy).or_default() += group.count;
    }

    let height = 10.0 + HEADING_HEIGHT + ROW_HEIGHT * counts.len() as f32;
    let plate = Rect { y: call.y - 18.0 - height, h: height, ..call };
    ui.plate(plate);
    ui.text("Next wave", plate.point() + vec2(10.0, 13.0), Size::Small, Align::Left, TEXT);
    for (row, (breed, count)) in counts.into_iter().enumerate() {
        let y = plate.y + 16.0 + HEADING_HEIGHT + ROW_HEIGHT * row as f32;
        widgets::icon(ui, icons::for_breed(breed), vec2(plate.x + 20.0, y), RED);
        ui.text(breed.name(), vec2(plate.x + 38.0, y), Size::Small, Align::Left, MUTED);
        ui.text(&count.to_string(), vec2(plate.right() - 10.0, y), Size::Small, Align::Right, TEXT);
    }
}
