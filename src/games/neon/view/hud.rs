//! The readings, the tools, the wave button and the health bars. None passes through the Sobel.

use super::effects::Effects;
use super::palette::{BLUE, RED, YELLOW};
use super::viruses;
use crate::games::neon::controls::{Controls, GO, SPEED, SPEEDS, TOOLS, USE};
use crate::games::neon::level::Breed;
use crate::games::neon::sim::{Defence, Kind, Refusal};
use crate::kit::game::Moment;
use crate::kit::geometry::lift;
use crate::kit::gfx::{Camera, Color};
use crate::kit::ui::icons::{self, Mark::*};
use crate::kit::ui::theme::{BUTTON, GAP, MARGIN, MUTED, TEXT};
use crate::kit::ui::{Align, Icon, Rect, Size, Tool, Ui};
use glam::{Vec3, vec2};
use std::f32::consts::TAU;

const CUBE: Icon = Icon(&[
    Line(&[[0., -9.], [8., -4.5], [8., 4.5], [0., 9.], [-8., 4.5], [-8., -4.5], [0., -9.]]),
    Line(&[[-8., -4.5], [0., 0.], [8., -4.5]]),
    Line(&[[0., 0.], [0., 9.]]),
]);
const TOWER: Icon = Icon(&[
    Fill(&[[-8., 9.], [-5., 4.], [3., 4.], [6., 9.]]),
    Fill(&[[-8., -5.], [1., -7.], [4., -1.], [-6., 2.]]),
    Line(&[[1., -4.], [10., -7.]]),
]);
const BIN: Icon = Icon(&[
    Line(&[[-8., -5.], [8., -5.]]),
    Line(&[[-2., -8.], [2., -8.]]),
    Line(&[[-6., -5.], [-5., 8.], [5., 8.], [6., -5.]]),
]);
const COIN: Icon = Icon(&[Arc([0., 0.], 7., [0., TAU]), Line(&[[0., -3.5], [0., 3.5]])]);
const BALL: Icon = Icon(&[
    Arc([0., 0.], 8., [0., TAU]),
    Line(&[[-8., 0.], [8., 0.]]),
    Line(&[[0., -8.], [-3.5, 0.], [0., 8.], [3.5, 0.], [0., -8.]]),
]);
/// Seconds that a refusal's reason stays up.
const REFUSAL_SECONDS: f32 = 1.8;

pub fn draw(moment: &Moment<Defence>, controls: &Controls, effects: &Effects, ui: &mut Ui) {
    let (defence, state) = (moment.rules, moment.now);
    let camera = controls.orbit.camera(defence);
    health_bars(moment, &camera, ui);

    let plate = Rect::new(MARGIN, MARGIN, 330.0, BUTTON);
    let at = |x: f32| vec2(plate.x + x, plate.center().y);
    ui.plate(plate);
    ui.icon(BALL, at(22.0), ui.accent);
    ui.meter(
        Rect::new(at(40.0).x, at(0.0).y - 4.0, 90.0, 8.0),
        state.health / defence.tuning.ball_health,
        ui.accent,
    );
    ui.icon(COIN, at(158.0), YELLOW);
    ui.text(&state.gold.to_string(), at(172.0), Size::Body, Align::Left, YELLOW);
    let wave = (state.wave + u32::from(!state.in_wave())).min(defence.waves.len() as u32);
    ui.text(
        &format!("Wave {wave}/{}", defence.waves.len()),
        at(316.0),
        Size::Small,
        Align::Right,
        TEXT,
    );
    effects.gold.draw(ui, &camera, Some(at(186.0)));

    let row = ui.size.y - MARGIN - BUTTON;
    let mut left = MARGIN;
    let (cube, tower) = (Some(defence.tuning.cube.cost), Some(defence.tuning.tower.cost));
    let faces = [
        (CUBE, "Cube", cube),
        (TOWER, "Tower", tower),
        (icons::RESTART, "Turn", None),
        (BIN, "Sell", None),
    ];
    for ((tool, action), (icon, name, cost)) in TOOLS.into_iter().zip(faces) {
        let name = Some(name.to_string()).filter(|_| ui.size.x > 800.0);
        let label = name
            .into_iter()
            .chain(cost.map(|cost| cost.to_string()))
            .collect::<Vec<_>>()
            .join("  ");
        let width =
            BUTTON + if label.is_empty() { 0.0 } else { ui.text_width(&label, Size::Body) + 10.0 };
        let enabled = cost.is_none_or(|cost| cost <= state.gold);
        ui.tool(
            Rect::new(left, row, width, BUTTON),
            Tool { action, icon, label: &label, lit: controls.tool == tool, enabled },
        );
        left += width + GAP;
    }
    let go = Rect::new(ui.size.x - MARGIN - 144.0, row, 144.0, BUTTON);
    let (icon, label) = match (state.in_wave(), controls.stopped) {
        (false, _) => (icons::PLAY, "Call wave"),
        (true, true) => (icons::PLAY, "Go on"),
        (true, false) => (icons::PAUSE, "Stop time"),
    };
    ui.tool(go, Tool { label, lit: controls.stopped, ..Tool::new(&GO, icon) });
    let speed = format!("{}×", SPEEDS[controls.speed]);
    ui.tool(
        Rect { x: go.x - GAP - 76.0, w: 76.0, ..go },
        Tool { label: &speed, ..Tool::new(&SPEED, icons::FORWARD) },
    );

    if !state.in_wave() {
        next_wave(moment, ui, go);
    }
    if let Some(text) = advice(moment, controls, effects, ui) {
        ui.advice(text, &USE, ui.top_row(plate.right()));
    }
}

fn advice(
    moment: &Moment<Defence>,
    controls: &Controls,
    effects: &Effects,
    ui: &Ui,
) -> Option<&'static str> {
    use crate::games::neon::controls::Tool;
    let has_wreckers = |wave: u32| {
        moment
            .rules
            .waves
            .iter()
            .skip(wave as usize)
            .take(1)
            .flatten()
            .any(|group| group.enemy == Breed::Wrecker)
    };
    let unarmed = moment.now.pieces().all(|(_, piece)| piece.kind == Kind::Cube);
    Some(
        match (
            effects.refusal.filter(|(_, when)| effects.time - when < REFUSAL_SECONDS),
            controls.tool,
        ) {
            (Some((Refusal::Gold, _)), _) => "Not enough gold",
            (Some((Refusal::Height, _)), _) => "That is as high as a stack goes",
            (Some((Refusal::Ground, _)), _) => "Nothing can be built there",
            (Some((Refusal::Busy, _)), _) => "Something is in the way",
            (_, Tool::Turn) => "Choose a tower to turn it",
            (_, Tool::Sell) if moment.now.in_wave() => {
                "Choose a cube or a tower to sell it for half"
            }
            (_, Tool::Sell) => "Choose a cube or a tower to sell it",
            _ if !moment.now.in_wave()
                && has_wreckers(moment.now.wave)
                && !(0..moment.now.wave).any(has_wreckers) =>
            {
                "Wreckers go for your towers. Turn one to face them"
            }
            _ if moment.now.wave > 0 => return None,
            (_, Tool::Cube) => "Cubes are walls, and plinths that give a tower more range",
            _ if unarmed => ui.by_device(
                "Click beside the red arrows to build a tower",
                "Tap twice beside the red arrows to build a tower",
                "Move beside the red arrows, and press {} to build a tower",
            ),
            _ => "Guard every route, then call the wave. Higher towers reach further",
        },
    )
}

fn next_wave(moment: &Moment<Defence>, ui: &mut Ui, button: Rect) {
    let Some(groups) = moment.rules.waves.get(moment.now.wave as usize) else { return };
    let count = |breed| {
        groups.iter().filter(|group| group.enemy == breed).map(|group| group.count).sum::<u32>()
    };
    let lines: Vec<_> = [(count(Breed::Racer), "Racers"), (count(Breed::Wrecker), "Wreckers")]
        .into_iter()
        .filter(|line| line.0 > 0)
        .collect();
    let height = 12.0 + 20.0 * lines.len() as f32;
    let plate = Rect { y: button.y - 18.0 - height, h: height, ..button };
    ui.plate(plate);
    for (i, (count, name)) in lines.into_iter().enumerate() {
        let y = plate.y + 16.0 + 20.0 * i as f32;
        ui.text(name, vec2(plate.x + 14.0, y), Size::Small, Align::Left, MUTED);
        ui.text(&count.to_string(), vec2(plate.right() - 14.0, y), Size::Small, Align::Right, RED);
    }
}

/// Only for what is hurt.
fn health_bars(moment: &Moment<Defence>, camera: &Camera, ui: &mut Ui) {
    let mut bar = |point: Vec3, fill: f32, color: Color| {
        if let Some(at) = (fill < 1.0).then(|| camera.project(point, ui.size)).flatten() {
            ui.meter(Rect::new(at.x - 11.0, at.y, 22.0, 2.5), fill, color);
        }
    };
    for enemy in &moment.now.enemies {
        bar(lift(viruses::position(moment, enemy), 1.0), enemy.health / enemy.full_health, RED);
    }
    for (slot, piece) in moment.now.pieces() {
        let color = if piece.kind == Kind::Cube { BLUE } else { YELLOW };
        bar(
            moment.rules.place(slot, piece) + Vec3::Y * 0.9,
            piece.health / moment.rules.piece(piece.kind).health,
            color,
        );
    }
}
