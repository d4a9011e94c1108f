//! Health and cover, the three buttons, the story and the advice.

use super::{effects::Effects, icons};
use crate::games::outpost::controls::{Controls, FIRE, HEAL, Lessons, RIGHT, SWAP, THROW};
use crate::games::outpost::level::Weapon;
use crate::games::outpost::sim::{Act, Mission};
use crate::kit::game::Moment;
use crate::kit::gfx::{Color, Tint, hex};
use crate::kit::input::{Action, CONFIRM};
use crate::kit::ui::theme::{BUTTON, DANGER, GAP, GOLD, MARGIN, MUTED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Tool, Ui, clock, hud, keys, text};
use glam::vec2;

const HEALTHY: Color = hex(0x7dffb0);
const COVER: Color = hex(0x3fb8d8);
/// Seconds that a fight's advice stays up.
const ADVICE_SECONDS: f32 = 7.0;
/// A timer turns red with so many seconds left.
const HURRY: f32 = 10.0;

/// Returns where the grenade's button is.
pub fn draw(moment: &Moment<Mission>, controls: &Controls, effects: &Effects, ui: &mut Ui) -> Rect {
    if controls.briefing == Some(true) {
        briefing(moment.rules, ui);
        return Rect::default();
    }
    if effects.pain > 0.0 && !ui.settings.no_flashes {
        ui.paint.vignette(ui.screen(), hex(0xd01818).fade(0.7 * effects.pain));
    }
    let plate = readings(moment, ui);
    let room = hud::top_row(ui, plate.right());
    // It is up only for a while, and the pause menu shows it for the whole fight.
    ui.advice.text = moment.rules.fight(moment.now).advice.clone().unwrap_or_default();
    match advice(moment, controls, ui) {
        Some((text, action)) => {
            let right = ui.input.prompt(&RIGHT).unwrap_or_default();
            hud::advice(ui, &text.replace("{right}", &right), action, room)
        }
        None => boss(moment, room, ui),
    }
    buttons(moment, controls, ui)
}

fn briefing(mission: &Mission, ui: &mut Ui) {
    let (level, width) = (&mission.level, 560.0);
    let story: Vec<Vec<String>> =
        level.before.iter().map(|line| ui.font.wrap(line, Size::Body, width - 48.0)).collect();
    let depth = |lines: &Vec<String>| Size::Body.line_height() * lines.len() as f32 + GAP;
    let height = 94.0 + story.iter().map(depth).sum::<f32>();
    let area =
        Rect::new((ui.size.x - width) / 2.0, ui.size.y - height - 2.0 * MARGIN, width, height);
    ui.plate(area);
    let name =
        ui.font.shorten(level.name.as_deref().unwrap_or("Orders"), Size::Title, width - 48.0);
    ui.text(&name, area.point() + vec2(24.0, 34.0), Size::Title, Align::Left, ui.accent);
    story.iter().fold(area.point() + vec2(24.0, 74.0), |at, lines| {
        text::lines(ui, lines, at, Size::Body, Align::Left, TEXT);
        at + vec2(0.0, depth(lines))
    });
    let key = format!("Press {} to begin", ui.input.prompt(&CONFIRM).unwrap_or_default());
    let prompt = keys::by_device(ui, "Click to begin", "Tap to begin", &key);
    ui.text(
        prompt,
        vec2(area.right() - 24.0, area.bottom() - 20.0),
        Size::Small,
        Align::Right,
        MUTED,
    );
}

fn readings(moment: &Moment<Mission>, ui: &mut Ui) -> Rect {
    let (mission, state, soldier) = (moment.rules, moment.now, &moment.now.soldier);
    let health = soldier.health / mission.tuning.health;
    let cover = state.covers[state.fight][soldier.cover] / mission.tuning.cover;
    let plate = Rect::new(MARGIN, MARGIN, 268.0, BUTTON);
    ui.plate(plate);
    let fight = format!("Fight {}/{}", state.fight + 1, mission.level.fights.len());
    let on_par = mission.merits(state)[1];
    let late = if on_par || mission.level.par.is_none() { "" } else { "late " };
    let time = (format!("{late}{}", clock(state.time)), if on_par { GOLD } else { MUTED });
    for (row, name, fill, color, (note, ink)) in [
        (14.0, "Health", health, if health < 0.35 { DANGER } else { HEALTHY }, (fight, TEXT)),
        (31.0, "Cover", cover, COVER, time),
    ] {
        text::label(
            ui,
            name,
            plate.point() + vec2(14.0, row),
            Size::Small,
            Align::Left,
            MUTED,
            47.0,
        );
        hud::meter(ui, Rect::new(plate.x + 64.0, plate.y + row - 3.5, 120.0, 7.0), fill, color);
        text::label(
            ui,
            &note,
            vec2(plate.right() - 10.0, plate.y + row),
            Size::Small,
            Align::Right,
            ink,
            70.0,
        );
    }
    if let Some(left) = mission.time_left(state) {
        let timer = Rect::new(plate.x, plate.bottom() + GAP, 104.0, BUTTON);
        ui.plate(timer);
        let ink = if left < HURRY { DANGER } else { TEXT };
        ui.text(&clock(left.ceil()), timer.center(), Size::Title, Align::Centre, ink);
    }
    plate
}

fn advice<'a>(
    moment: &Moment<'a, Mission>,
    controls: &Controls,
    ui: &Ui,
) -> Option<(&'a str, &'static Action)> {
    let (mission, state, soldier) = (moment.rules, moment.now, &moment.now.soldier);
    if let Some(lesson) = controls.lessons.current {
        let ([mouse, touch, buttons], action) = Lessons::words(lesson);
        return Some((keys::by_device(ui, mouse, touch, buttons), action));
    }
    let fresh = state.fight_time < ADVICE_SECONDS;
    let text = match mission.fight(state).advice.as_deref() {
        _ if soldier.act == Act::Run => return None,
        _ if state.covers[state.fight][soldier.cover] == 0.0 => {
            "This cover is gone. Roll to another"
        }
        Some(advice) if fresh => advice,
        _ if soldier.weapon == Weapon::SniperRifle && !controls.scope.has_fired => {
            let by_hand = "Hold an enemy, drag to its gold ring, and let go";
            keys::by_device(
                ui,
                by_hand,
                by_hand,
                "Pick an enemy, aim at its gold ring, and press {}",
            )
        }
        _ => return None,
    };
    Some((text, &FIRE))
}

/// Its health, in a part for each phase.
fn boss(moment: &Moment<Mission>, room: Rect, ui: &mut Ui) {
    let Some((_, boss)) = moment.now.targets().find(|(_, enemy)| enemy.kind.is_boss()) else {
        return;
    };
    let (tuning, width) = (moment.rules.tuning.enemy(boss.kind), room.w.min(400.0));
    let plate = Rect { x: room.center().x - width / 2.0, w: width, ..room };
    ui.plate(plate);
    let name = format!("The {:?}", boss.kind);
    ui.text(&name, plate.center() - vec2(0.0, 8.0), Size::Small, Align::Centre, TEXT);
    let phases = tuning.phases.len() as f32;
    let step = (width - 24.0) / phases;
    for part in (0..tuning.phases.len()).map(|part| part as f32) {
        let bar = Rect::new(plate.x + 14.0 + step * part, plate.y + 27.0, step - 4.0, 7.0);
        hud::meter(ui, bar, boss.health / tuning.health * phases - part, DANGER);
    }
}

/// From the corner inward. What the mission does not issue has none.
fn buttons(moment: &Moment<Mission>, controls: &Controls, ui: &mut Ui) -> Rect {
    let (level, soldier) = (&moment.rules.level, &moment.now.soldier);
    let spare =
        if soldier.weapon == Weapon::Pistol { "∞".into() } else { soldier.spare.to_string() };
    let (rounds, weapon) =
        (format!("{} / {spare}", soldier.rounds()), icons::weapon(soldier.weapon));
    let counted = |action, icon, count: u32| (action, icon, count.to_string(), 68.0, count > 0);
    let buttons = [
        (level.magazines > 0).then_some((&SWAP, weapon, rounds, 124.0, soldier.can_swap())),
        (level.grenades > 0).then(|| counted(&THROW, icons::GRENADE, soldier.grenades)),
        (level.medkits > 0).then(|| counted(&HEAL, icons::MEDKIT, soldier.medkits)),
    ];
    let (mut inset, mut grenade) = (MARGIN, Rect::default());
    for (action, icon, label, width, enabled) in buttons.into_iter().flatten() {
        let left = if ui.settings.is_on(crate::games::outpost::LEFT_THUMB.key) {
            inset
        } else {
            ui.size.x - inset - width
        };
        let area = Rect::new(left, ui.size.y - MARGIN - BUTTON, width, BUTTON);
        let lit =
            controls.lessons.current.is_some_and(|it| Lessons::words(it).1.name == action.name);
        ui.tool(area, Tool { action, icon, label: &label, lit, enabled });
        inset += width + GAP;
        if action.name == THROW.name {
            grenade = area;
        }
    }
    grenade
}
