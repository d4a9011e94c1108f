//! The HUD is drawn over the finished picture, so none of it passes through the Sobel pass.

mod health_bars;
mod time;
mod tools;
mod warnings;

use super::effects::Effects;
use super::palette::{FLAME, YELLOW};
use super::survey::Survey;
use super::{advice, icons};
use crate::games::neon::controls::{Controls, MapTool, actions::USE};
use crate::games::neon::sim::Defence;
use crate::kit::game::Moment;
use crate::kit::gfx::Color;
use crate::kit::ui::theme::{BUTTON, DANGER, MARGIN, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, hud, text, widgets};
use glam::{Vec2, vec2};

/// Buttons are this far apart.
const BUTTON_GAP: f32 = 4.0;
/// This plate has the ball's health, the gold and the wave's number.
const READINGS: Rect = Rect::new(MARGIN, MARGIN, 296.0, BUTTON);

pub fn draw(
    moment: &Moment<Defence>,
    controls: &Controls,
    effects: &Effects,
    survey: &Survey,
    ui: &mut Ui,
) {
    let camera = controls.orbit.camera(moment.rules);
    health_bars::draw(moment, &camera, ui);
    ui.start_batch();
    warnings::draw(moment.rules, &survey.idle_towers, &camera, ui);
    ui.start_batch();
    draw_readings(moment, ui);
    let gold_counter = on_readings(170.0);
    effects.gold_numbers.draw(ui, &camera, Some(gold_counter));

    ui.start_batch();
    let hovered = tools::buttons(moment, controls, ui);
    ui.start_batch();
    time::buttons(moment, controls, ui);

    ui.start_batch();
    if let Some(refusal) = effects.recent_refusal() {
        write_over_tools(&advice::explain_refusal(refusal), DANGER, ui);
    } else if let Some(warning) = advice::warning(moment.rules, moment.now, controls, survey) {
        write_over_tools(warning, FLAME, ui);
    } else {
        describe_tool(moment, controls, hovered, ui);
    }
    show_tip(moment, controls, ui);
}

/// Returns the point that is `x` from the left of the readings' plate, and halfway down it.
fn on_readings(x: f32) -> Vec2 {
    vec2(READINGS.x + x, READINGS.center().y)
}

fn draw_readings(moment: &Moment<Defence>, ui: &mut Ui) {
    let defence = moment.rules;
    let state = moment.now;
    ui.plate(READINGS);

    widgets::icon(ui, icons::BALL, on_readings(22.0), ui.accent);
    let start = on_readings(40.0);
    let meter = Rect::new(start.x, start.y - 4.0, 80.0, 8.0);
    hud::meter(ui, meter, defence.ball_health_share(state), ui.accent);
    // A notch shows where each star is lost.
    for least in defence.tuning.stars {
        let notch = Rect { x: meter.x + meter.w * least.min(1.0) - 1.0, w: 2.0, ..meter };
        ui.paint.gradient(notch, RAISED, RAISED);
    }

    widgets::icon(ui, icons::COIN, on_readings(142.0), YELLOW);

    ui.start_batch();
    ui.text(&state.gold.to_string(), on_readings(155.0), Size::Body, Align::Left, YELLOW);

    let wave = state.current_or_next_wave();
    let wave_count = defence.waves.len() as u32;
    let words = if defence.endless_seed.is_some() {
        format!("Wave {wave}")
    } else {
        format!("Wave {}/{wave_count}", wave.min(wave_count))
    };
    ui.text(&words, on_readings(284.0), Size::Small, Align::Right, TEXT);
}

/// Says what the tool under the mouse would do, or else the tool in hand.
fn describe_tool(
    moment: &Moment<Defence>,
    controls: &Controls,
    hovered: Option<MapTool>,
    ui: &mut Ui,
) {
    let is_only_watching = moment.now.in_wave() && hovered.is_none() && controls.cursor.is_none();
    if is_only_watching {
        return;
    }
    let tool = hovered.unwrap_or(controls.tool);
    let chosen = controls.piece_at_cursor(moment.now).map(|piece| piece.design);
    let words = advice::describe_tool(tool, chosen, moment.rules, moment.now, ui);
    write_over_tools(&words, TEXT, ui);
}

/// Writes one line above the row of tools. It stops short of the button that calls a wave.
fn write_over_tools(words: &str, color: Color, ui: &mut Ui) {
    let call = time::call_button(ui);
    let width = ui.font.width(words, Size::Small).min(call.x - MARGIN - 28.0);
    let line = Rect::new(MARGIN, call.y - 40.0, width + 20.0, 22.0);
    ui.plate(line);
    text::label(ui, words, line.center(), Size::Small, Align::Centre, color, width);
}

fn show_tip(moment: &Moment<Defence>, controls: &Controls, ui: &mut Ui) {
    let tip = match advice::current_tip(moment.rules, moment.now, controls.lessons) {
        Some(tip) => text::opening(&tip.text),
        None if time::is_stopped(moment) => "Time is stopped. You can still build",
        None if !moment.now.in_wave() && advice::has_dark_mirror(moment.rules, moment.now) => {
            "A mirror is dark. Clear its line to the ball, or move it"
        }
        None => return,
    };
    let words = advice::tip_words(tip, ui);
    hud::advice(ui, &words, &USE, hud::top_row(ui, READINGS.right()));
}
