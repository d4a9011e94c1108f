//! The readings, the tools, the wave button and the health bars. None passes through the Sobel.

use super::effects::Effects;
use super::palette::{BLUE, RED, YELLOW};
use super::{advice, icons, viruses};
use crate::games::neon::controls::actions::{CALL, LAST_TOOL, NEXT_TOOL, SPEED, STOP, UNDO, USE};
use crate::games::neon::controls::{self, Controls, SPEEDS};
use crate::games::neon::level::{Breed, Group, Kind};
use crate::games::neon::sim::Defence;
use crate::kit::game::{Moment, Pace};
use crate::kit::gfx::{Camera, Color, Tint};
use crate::kit::input::Device;
use crate::kit::ui::icons::{BACK, FORWARD, PAUSE, PLAY, RESTART};
use crate::kit::ui::theme::{BUTTON, DANGER, MARGIN, MUTED, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Tool, Ui, hud, keys, text, widgets};
use glam::{Vec3, vec2};

/// Seconds that a refusal's reason stays up.
const REFUSAL_SECONDS: f32 = 1.8;
const GAP: f32 = 4.0;
/// A screen this wide has room for the towers' names.
const ROOMY: f32 = 840.0;
const MOST_BARS: usize = 200;

pub fn draw(moment: &Moment<Defence>, controls: &Controls, effects: &Effects, ui: &mut Ui) {
    let (defence, state) = (moment.rules, moment.now);
    let camera = controls.orbit.camera(defence);
    health_bars(moment, &camera, ui);
    let plate = readings(moment, ui);
    effects.gold.draw(ui, &camera, Some(vec2(plate.x + 170.0, plate.center().y)));
    let hovered = tools(moment, controls, ui);
    let call = time(moment, controls, ui);

    let on = controls.cursor.and_then(|cursor| state.piece(cursor.on?)).map(|piece| piece.design);
    let refusal = effects.refusal.filter(|(_, when)| effects.time - when < REFUSAL_SECONDS);
    let is_busy = hovered.is_some() || controls.cursor.is_some() || !state.in_wave();
    let words = refusal.map(|(why, _)| (advice::refusal(why).into(), DANGER)).or_else(|| {
        is_busy
            .then(|| (advice::tool(defence, state, hovered.unwrap_or(controls.tool), on, ui), TEXT))
    });
    if let Some((words, color)) = words {
        let width = ui.font.width(&words, Size::Small).min(call.x - MARGIN - 28.0);
        let line = Rect::new(MARGIN, call.y - 40.0, width + 20.0, 22.0);
        ui.plate(line);
        text::label(ui, &words, line.center(), Size::Small, Align::Centre, color, width);
    }
    let stopped = is_stopped(moment).then_some("Time is stopped. You can still build");
    if let Some(text) = advice::tip(defence, state).map(|tip| tip.text.as_str()).or(stopped) {
        let text =
            text.replace("{use}", keys::by_device(ui, "Click", "Tap twice on", "Press {} on"));
        hud::advice(ui, &text, &USE, hud::top_row(ui, plate.right()));
    }
}

fn is_stopped(moment: &Moment<Defence>) -> bool {
    moment.now.in_wave() && moment.pace == Pace::Forward(0.0)
}

fn readings(moment: &Moment<Defence>, ui: &mut Ui) -> Rect {
    let (defence, state) = (moment.rules, moment.now);
    let plate = Rect::new(MARGIN, MARGIN, 296.0, BUTTON);
    let at = |x: f32| vec2(plate.x + x, plate.center().y);
    ui.plate(plate);
    widgets::icon(ui, icons::BALL, at(22.0), ui.accent);
    let meter = Rect::new(at(40.0).x, at(0.0).y - 4.0, 80.0, 8.0);
    hud::meter(ui, meter, defence.vigour(state), ui.accent);
    // Where a star is lost.
    for least in defence.tuning.stars {
        let notch = Rect { x: meter.x + meter.w * least.min(1.0) - 1.0, w: 2.0, ..meter };
        ui.paint.gradient(notch, RAISED, RAISED);
    }
    widgets::icon(ui, icons::COIN, at(142.0), YELLOW);
    ui.text(&state.gold.to_string(), at(155.0), Size::Body, Align::Left, YELLOW);
    let (wave, all) = (defence.wave_in_view(state), defence.waves.len() as u32);
    let wave = match defence.endless {
        Some(_) => format!("Wave {wave}"),
        None => format!("Wave {}/{all}", wave.min(all)),
    };
    ui.text(&wave, at(284.0), Size::Small, Align::Right, TEXT);
    plate
}

/// Returns the one that the mouse is over.
fn tools(moment: &Moment<Defence>, controls: &Controls, ui: &mut Ui) -> Option<controls::Tool> {
    let (roomy, mut hovered) = (ui.size.x >= ROOMY, None);
    let mut button = |ui: &mut Ui, area, tool: controls::Tool, icon, label: &str, enabled| {
        let lit = controls.tool == tool;
        if ui.tool(area, Tool { action: tool.action(), icon, label, lit, enabled }) {
            hovered = Some(tool);
        }
    };
    let width = if roomy { 78.0 } else { 48.0 };
    for (&kind, place) in moment.rules.kinds.iter().zip(0_u8..) {
        let left = MARGIN + f32::from(place) * (width + GAP);
        let area = Rect::new(left, ui.size.y - MARGIN - BUTTON, width, BUTTON);
        let cost = moment.rules.tuning.worth(kind, 0);
        let label = if roomy { format!("{} {cost}", kind.name()) } else { cost.to_string() };
        let icon = icons::KINDS[kind as usize];
        button(ui, area, controls::Tool::Build(kind), icon, &label, cost <= moment.now.gold);
    }
    // A gamepad has no button for each, and goes through them all, the three above too.
    if ui.input.device == Device::Pad {
        let end = MARGIN + moment.rules.kinds.len() as f32 * (width + GAP) - GAP;
        let caps =
            [&LAST_TOOL, &NEXT_TOOL].map(|action| ui.input.prompt(action)).into_iter().flatten();
        keys::caps(ui, &caps.collect::<Vec<_>>(), vec2(end, ui.size.y - MARGIN - BUTTON - 6.0));
    }
    let column =
        |row: u8| Rect::new(MARGIN, MARGIN + f32::from(row + 1) * (BUTTON + GAP), 68.0, BUTTON);
    let faces = [(icons::UPGRADE, "Upgrade"), (RESTART, "Turn"), (icons::BIN, "Sell")];
    for ((tool, (icon, label)), row) in controls::Tool::EDITS.into_iter().zip(faces).zip(0..) {
        button(ui, column(row), tool, icon, label, true);
    }
    if controls.can_undo() {
        ui.tool(column(3), Tool { label: "Undo", ..Tool::new(&UNDO, BACK) });
    }
    hovered
}

/// Returns the place of the button that calls a wave.
fn time(moment: &Moment<Defence>, controls: &Controls, ui: &mut Ui) -> Rect {
    let (defence, state) = (moment.rules, moment.now);
    let call = Rect::new(ui.size.x - MARGIN - 128.0, ui.size.y - MARGIN - BUTTON, 128.0, BUTTON);
    let bonus = defence.early_bonus(state);
    let stopped = is_stopped(moment);
    let label = match bonus {
        _ if stopped => "Go on".into(),
        Some(bonus @ 1..) => format!("Call +{bonus}"),
        _ => "Call wave".into(),
    };
    let (lit, enabled) = (stopped || !state.in_wave(), stopped || bonus.is_some());
    ui.tool(call, Tool { label: &label, lit: lit && enabled, enabled, ..Tool::new(&CALL, PLAY) });
    let (speed, faster) =
        (format!("{}×", SPEEDS[controls.speed]), Rect { x: call.x - GAP - 48.0, w: 48.0, ..call });
    ui.tool(faster, Tool { label: &speed, ..Tool::new(&SPEED, FORWARD) });
    if state.in_wave() {
        let stop = Rect { x: faster.x - GAP - BUTTON, w: BUTTON, ..call };
        ui.tool(stop, Tool { lit: stopped, ..Tool::new(&STOP, PAUSE) });
    }
    if bonus.is_some() {
        next_wave(&defence.groups(state.wave + 1), ui, call);
    }
    call
}

fn next_wave(groups: &[Group], ui: &mut Ui, button: Rect) {
    let count =
        |breed| groups.iter().filter(|it| it.enemy == breed).map(|it| it.count).sum::<u32>();
    let breeds: Vec<Breed> = Breed::ALL.into_iter().filter(|&breed| count(breed) > 0).collect();
    let height = 10.0 + 22.0 * breeds.len() as f32;
    let plate = Rect { y: button.y - 18.0 - height, h: height, ..button };
    ui.plate(plate);
    for (breed, row) in breeds.into_iter().zip(0_u8..) {
        let at = |x: f32| vec2(x, plate.y + 16.0 + 22.0 * f32::from(row));
        widgets::icon(ui, icons::BREEDS[breed as usize], at(plate.x + 20.0), RED);
        ui.text(breed.name(), at(plate.x + 38.0), Size::Small, Align::Left, MUTED);
        ui.text(
            &count(breed).to_string(),
            at(plate.right() - 10.0),
            Size::Small,
            Align::Right,
            TEXT,
        );
    }
}

/// Only for what is hurt, and not for a swarm, which they would hide.
fn health_bars(moment: &Moment<Defence>, camera: &Camera, ui: &mut Ui) {
    let (defence, state) = (moment.rules, moment.now);
    let enemies = state.enemies.iter().filter(|enemy| enemy.breed != Breed::Swarm).map(|enemy| {
        let (top, width) = if enemy.breed == Breed::Boss { (2.3, 56.0) } else { (1.15, 18.0) };
        let fill = enemy.health / defence.health_in(enemy.wave, enemy.breed);
        (viruses::position(moment, enemy) + Vec3::Y * top, width, fill, RED)
    });
    let pieces = state.pieces().map(|(slot, piece)| {
        let color: Color = if piece.design.kind == Kind::Cube { BLUE } else { YELLOW };
        (defence.place(slot, piece) + Vec3::Y * 0.5, 18.0, defence.soundness(piece), color)
    });
    for (point, width, fill, color) in
        pieces.chain(enemies).filter(|bar| bar.2 < 1.0).take(MOST_BARS)
    {
        let Some(at) = camera.project(point, ui.size) else { continue };
        let bar = Rect::new(at.x - width / 2.0, at.y, width, 2.5);
        ui.paint.gradient(bar, color.shade(0.3), color.shade(0.3));
        ui.paint.gradient(Rect { w: width * fill, ..bar }, color, color);
    }
}
