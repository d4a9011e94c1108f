//! What is fixed to the edges of the screen: the soldier's health and cover, the clocks, a boss's
//! health, and the three buttons.

use super::effects::Effects;
use super::overlays::draw_bar;
use super::palette::HEALTH;
use super::{advice, briefing, icons};
use crate::games::outpost::LEFT_THUMB;
use crate::games::outpost::controls::{Controls, HEAL, Instruction, SWAP, THROW};
use crate::games::outpost::level::Weapon;
use crate::games::outpost::sim::{Mission, Soldier};
use crate::kit::game::Moment;
use crate::kit::gfx::{Color, Tint, hex};
use crate::kit::input::Action;
use crate::kit::ui::theme::{BUTTON, DANGER, GAP, GOLD, MARGIN, MUTED, TEXT};
use crate::kit::ui::{Align, Icon, Rect, Size, Tool, Ui, clock, hud, text};
use glam::vec2;

const COVER: Color = hex(0x3fb8d8);
/// The screen's edges take this colour when the soldier is hit.
const PAIN: Color = hex(0xd01818);
/// His health turns red below this share.
const LOW_HEALTH: f32 = 0.35;
/// A fight's timer turns red with this many seconds left.
const LOW_SECONDS: f32 = 10.0;

/// This plate has two rows. Each is a name, a meter and a note.
const STATUS_PLATE: Rect = Rect { x: MARGIN, y: MARGIN, w: 268.0, h: BUTTON };
const HEALTH_ROW_Y: f32 = STATUS_PLATE.y + 14.0;
const COVER_ROW_Y: f32 = STATUS_PLATE.y + 31.0;
const NAME_X: f32 = STATUS_PLATE.x + 14.0;
const NAME_WIDTH: f32 = 47.0;
const METER_X: f32 = STATUS_PLATE.x + 64.0;
const METER_WIDTH: f32 = 120.0;
const METER_HEIGHT: f32 = 7.0;
const NOTE_RIGHT: f32 = STATUS_PLATE.x + STATUS_PLATE.w - 10.0;
const NOTE_WIDTH: f32 = 70.0;

/// This plate is under the timer's place.
const BAKING_PLATE: Rect = Rect::new(MARGIN, MARGIN + 2.0 * (BUTTON + GAP), 196.0, 26.0);

const TIMER_WIDTH: f32 = 104.0;
const BOSS_PLATE_WIDTH: f32 = 400.0;
const BOSS_PLATE_PADDING: f32 = 12.0;
/// The parts of a boss's meter are this far apart.
const PHASE_GAP: f32 = 4.0;
const WEAPON_BUTTON_WIDTH: f32 = 124.0;
const SUPPLY_BUTTON_WIDTH: f32 = 68.0;

/// Returns where the grenade's button is, since a grenade is aimed by a drag from there.
pub fn draw(moment: &Moment<Mission>, controls: &Controls, effects: &Effects, ui: &mut Ui) -> Rect {
    if controls.is_briefing {
        briefing::draw(&moment.rules.level, ui);
        return Rect::default();
    }
    if effects.pain > 0.0 && !ui.settings.no_flashes {
        ui.paint.vignette(ui.screen(), PAIN.fade(0.7 * effects.pain));
    }

    ui.start_batch();
    ui.plate(STATUS_PLATE);
    draw_health_row(moment, ui);
    draw_cover_row(moment, ui);
    if let Some(seconds) = moment.rules.time_left(moment.now) {
        draw_timer(seconds, ui);
    }

    // A searchlight's lamp hovers at the top of the screen, and must not be covered.
    let room = if moment.now.lamps.is_empty() {
        hud::top_row(ui, STATUS_PLATE.right())
    } else {
        room_beside_buttons(ui)
    };
    let advice = advice::choose(moment, controls, ui);
    if advice.is_none() {
        draw_boss_health(moment, room, ui);
    }

    ui.start_batch();
    let grenade_button = draw_buttons(moment, &mut ButtonRow::new(controls), ui);

    // The pause menu shows the fight's advice for the whole fight, long after the HUD has stopped.
    let fight_advice = moment.rules.fight(moment.now).advice.as_deref().unwrap_or_default();
    ui.advice.text = text::opening(fight_advice).into();
    if let Some(advice) = advice {
        hud::advice(ui, &advice.text, advice.action, room);
    }
    grenade_button
}

/// Returns the part of the bottom row that no button ever takes.
fn room_beside_buttons(ui: &Ui) -> Rect {
    let inset = MARGIN + WEAPON_BUTTON_WIDTH + 2.0 * SUPPLY_BUTTON_WIDTH + 3.0 * GAP;
    ButtonRow { inset, taught: None }.next_area(ui.size.x - inset - MARGIN, ui)
}

/// Says why a crowded arena looks flat, and for how much longer.
pub fn draw_baking(percent: u32, ui: &mut Ui) {
    let words = format!("Working out the light: {percent}%");
    ui.plate(BAKING_PLATE);
    let middle = BAKING_PLATE.center();
    text::label(ui, &words, middle, Size::Small, Align::Centre, TEXT, BAKING_PLATE.w - GAP);
}

/// Its note says which fight this is.
fn draw_health_row(moment: &Moment<Mission>, ui: &mut Ui) {
    let health = moment.now.soldier.health / moment.rules.tuning.health;
    let color = if health < LOW_HEALTH { DANGER } else { HEALTH };
    draw_named_meter("Health", health, color, HEALTH_ROW_Y, ui);

    let fight = format!("Fight {}/{}", moment.now.fight + 1, moment.rules.level.fights.len());
    draw_note(&fight, TEXT, HEALTH_ROW_Y, ui);
}

/// Its note is the mission's time, which is gold for as long as that would earn a medal.
fn draw_cover_row(moment: &Moment<Mission>, ui: &mut Ui) {
    let state = moment.now;
    let strength = state.cover_strength(state.soldier.cover) / moment.rules.tuning.cover;
    draw_named_meter("Cover", strength, COVER, COVER_ROW_Y, ui);

    let time = clock(state.time);
    if moment.rules.is_within_par(state) {
        draw_note(&time, GOLD, COVER_ROW_Y, ui);
    } else {
        draw_note(&format!("late {time}"), MUTED, COVER_ROW_Y, ui);
    }
}

fn draw_named_meter(name: &str, share: f32, color: Color, y: f32, ui: &mut Ui) {
    text::label(ui, name, vec2(NAME_X, y), Size::Small, Align::Left, MUTED, NAME_WIDTH);
    let bar = Rect::new(METER_X, y - METER_HEIGHT / 2.0, METER_WIDTH, METER_HEIGHT);
    hud::meter(ui, bar, share, color);
}

fn draw_note(note: &str, color: Color, y: f32, ui: &mut Ui) {
    text::label(ui, note, vec2(NOTE_RIGHT, y), Size::Small, Align::Right, color, NOTE_WIDTH);
}

fn draw_timer(seconds_left: f32, ui: &mut Ui) {
    let plate = Rect::new(STATUS_PLATE.x, STATUS_PLATE.bottom() + GAP, TIMER_WIDTH, BUTTON);
    ui.plate(plate);
    let color = if seconds_left < LOW_SECONDS { DANGER } else { TEXT };
    ui.text(&clock(seconds_left.ceil()), plate.center(), Size::Title, Align::Centre, color);
}

/// If a boss is in the fight, shows its name over a meter that has a part for each of its phases.
fn draw_boss_health(moment: &Moment<Mission>, room: Rect, ui: &mut Ui) {
    let Some((_, boss)) = moment.now.targets().find(|(_, enemy)| enemy.kind.is_boss()) else {
        return;
    };
    let width = room.w.min(BOSS_PLATE_WIDTH);
    let plate = Rect { x: room.center().x - width / 2.0, w: width, ..room };
    ui.plate(plate);
    let name = format!("The {}", boss.kind.title());
    ui.text(&name, plate.center() - vec2(0.0, 8.0), Size::Small, Align::Centre, TEXT);

    let tuning = moment.rules.tuning.enemy(boss.kind);
    let phases = tuning.phases.len();
    let phases_left = boss.health / tuning.health * phases as f32;
    let first_left = plate.x + (BOSS_PLATE_PADDING + PHASE_GAP / 2.0);
    let step = (width - 2.0 * BOSS_PLATE_PADDING) / phases as f32;
    for part in 0..phases {
        let left = first_left + step * part as f32;
        let bar = Rect::new(left, plate.y + 27.0, step - PHASE_GAP, METER_HEIGHT);
        draw_bar(ui, bar, phases_left - part as f32, DANGER);
    }
}

/// Draws a button for each thing that the mission issues, and returns where the grenade's is.
fn draw_buttons(moment: &Moment<Mission>, row: &mut ButtonRow, ui: &mut Ui) -> Rect {
    let level = &moment.rules.level;
    let soldier = &moment.now.soldier;

    if level.magazines > 0 {
        row.draw_weapon(soldier, ui);
        ui.start_batch();
    }
    let mut grenade_button = Rect::default();
    if level.grenades > 0 {
        grenade_button = row.draw_supply(&THROW, icons::GRENADE, soldier.grenades, ui);
    }
    if level.medkits > 0 {
        row.draw_supply(&HEAL, icons::MEDKIT, soldier.medkits, ui);
    }
    grenade_button
}

/// This lays buttons along the bottom of the screen, inward from the corner by the player's thumb.
struct ButtonRow {
    /// The next button starts this far from the side of the screen.
    inset: f32,
    /// A lesson is teaching this action, so its button is lit.
    taught: Option<&'static Action>,
}

impl ButtonRow {
    fn new(controls: &Controls) -> Self {
        let taught = controls.lessons.current.map(|lesson| Instruction::of(lesson).action);
        Self { inset: MARGIN, taught }
    }

    fn draw_weapon(&mut self, soldier: &Soldier, ui: &mut Ui) {
        let label = if soldier.weapon == Weapon::Pistol {
            format!("{} / ∞", soldier.rounds())
        } else {
            format!("{} / {}", soldier.rounds(), soldier.spare)
        };
        let tool = Tool {
            action: &SWAP,
            icon: icons::weapon(soldier.weapon),
            label: &label,
            lit: self.is_taught(&SWAP),
            enabled: soldier.can_swap(),
        };
        let area = self.next_area(WEAPON_BUTTON_WIDTH, ui);
        ui.tool(area, tool);
    }

    /// Draws a button with a count on it, and returns where it is.
    fn draw_supply(
        &mut self,
        action: &'static Action,
        icon: Icon,
        count: u32,
        ui: &mut Ui,
    ) -> Rect {
        let label = count.to_string();
        let lit = self.is_taught(action);
        let area = self.next_area(SUPPLY_BUTTON_WIDTH, ui);
        ui.tool(area, Tool { action, icon, label: &label, lit, enabled: count > 0 });
        area
    }

    fn is_taught(&self, action: &Action) -> bool {
        self.taught.is_some_and(|taught| taught.name == action.name)
    }

    fn next_area(&mut self, width: f32, ui: &Ui) -> Rect {
        let is_on_left = ui.settings.is_on(LEFT_THUMB.key);
        let left = if is_on_left { self.inset } else { ui.size.x - self.inset - width };
        self.inset += width + GAP;
        Rect::new(left, ui.size.y - MARGIN - BUTTON, width, BUTTON)
    }
}
