//! Health, cover, the three buttons and the advice.

use super::effects::Effects;
use crate::games::outpost::controls::{HEAL, SELECT, SWAP, THROW};
use crate::games::outpost::sim::{Act, Event, Mission, Weapon};
use crate::kit::game::Moment;
use crate::kit::gfx::{Color, Tint, hex};
use crate::kit::ui::icons::Mark::*;
use crate::kit::ui::theme::{BUTTON, DANGER, GAP, MARGIN, MUTED, TEXT};
use crate::kit::ui::{Align, Icon, Rect, Size, Tool, Ui};
use glam::vec2;

const PISTOL: Icon = Icon(&[
    Fill(&[[-9., -6.], [9., -6.], [9., -1.], [-9., -1.]]),
    Fill(&[[-7., -2.], [-1., -2.], [-4., 8.], [-9., 8.]]),
]);
const MACHINE_GUN: Icon = Icon(&[
    Fill(&[[-12., -4.], [6., -4.], [6., 1.], [-12., 3.]]),
    Line(&[[5., -2.], [13., -2.]]),
    Fill(&[[-1., 0.], [3., 0.], [4., 8.], [0., 8.]]),
    Line(&[[-5., 1.], [-6., 6.]]),
]);
const GRENADE: Icon =
    Icon(&[Dot([-1., 3.], 6.5), Line(&[[-1., -3.], [-1., -7.], [5., -7.], [8., 0.]])]);
const MEDKIT: Icon = Icon(&[
    Fill(&[[-2.5, -8.], [2.5, -8.], [2.5, 8.], [-2.5, 8.]]),
    Fill(&[[-8., -2.5], [8., -2.5], [8., 2.5], [-8., 2.5]]),
]);
const HEALTHY: Color = hex(0x7dffb0);
const COVER: Color = hex(0x3fb8d8);
/// Seconds that a fight's advice stays up.
const ADVICE_SECONDS: f32 = 7.0;

#[derive(Default)]
pub struct Hud {
    /// Seconds since the first target was chosen, or since the latest fight began.
    advice_age: Option<f32>,
}

impl Hud {
    pub fn update(&mut self, events: &[Event], seconds: f32) {
        self.advice_age = match self.advice_age {
            _ if events.contains(&Event::FightBegan) => Some(0.0),
            None => events.contains(&Event::Selected).then_some(0.0),
            Some(age) => Some(age + seconds),
        };
    }

    /// Returns where the grenade's button is.
    pub fn draw(&self, moment: &Moment<Mission>, effects: &Effects, ui: &mut Ui) -> Rect {
        let (mission, state, soldier) = (moment.rules, moment.now, &moment.now.soldier);
        let (health, cover) = (
            soldier.health / mission.tuning.health,
            state.covers[state.fight][soldier.cover] / mission.tuning.cover,
        );
        if effects.pain > 0.0 {
            ui.paint.vignette(ui.screen(), hex(0xd01818).fade(0.7 * effects.pain));
        }

        let plate = Rect::new(MARGIN, MARGIN, 280.0, BUTTON);
        ui.plate(plate);
        for (row, name, fill, color) in [
            (14.0, "Health", health, if health < 0.35 { DANGER } else { HEALTHY }),
            (31.0, "Cover", cover, COVER),
        ] {
            ui.text(name, plate.point() + vec2(14.0, row), Size::Small, Align::Left, MUTED);
            ui.meter(Rect::new(plate.x + 64.0, plate.y + row - 3.5, 128.0, 7.0), fill, color);
        }
        let fight = format!("Fight {}/{}", state.fight + 1, mission.fights.len());
        ui.text(
            &fight,
            vec2(plate.right() - 14.0, plate.center().y),
            Size::Small,
            Align::Right,
            TEXT,
        );

        let (icon, spare) = if soldier.weapon == Weapon::Pistol {
            (PISTOL, "∞".into())
        } else {
            (MACHINE_GUN, soldier.spare.to_string())
        };
        let buttons = [
            (&SWAP, icon, format!("{} / {spare}", soldier.rounds()), 124.0, true),
            (&THROW, GRENADE, soldier.grenades.to_string(), 68.0, soldier.grenades > 0),
            (&HEAL, MEDKIT, soldier.medkits.to_string(), 68.0, soldier.medkits > 0),
        ];
        let mut left = ui.size.x - MARGIN + GAP;
        let areas = buttons.map(|(action, icon, label, width, enabled)| {
            left -= width + GAP;
            let area = Rect::new(left, ui.size.y - MARGIN - BUTTON, width, BUTTON);
            ui.tool(area, Tool { action, icon, label: &label, lit: false, enabled });
            area
        });

        let advice = match self.advice_age {
            None => Some(ui.by_device(
                "Click an enemy to open fire",
                "Tap an enemy to open fire",
                "Press {} to open fire on an enemy",
            )),
            _ if soldier.act == Act::Run => None,
            _ if cover == 0.0 => Some("This cover is gone. Roll to another"),
            Some(age) => {
                mission.fights[state.fight].advice.as_deref().filter(|_| age < ADVICE_SECONDS)
            }
        };
        if let Some(text) = advice {
            ui.advice(text, &SELECT, ui.top_row(plate.right()));
        }
        areas[1]
    }
}
