//! The base's cards: one for each building, which raises it, and one for each heavy weapon.

use super::ledger::Ledger;
use crate::games::outpost::level::{Building, MAX_RANK, Tuning, Weapon};
use crate::games::outpost::view::icons;
use crate::kit::gfx::Tint;
use crate::kit::ui::icons::TICK;
use crate::kit::ui::theme::{GOLD, MUTED, NIGHT, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, buttons, text, widgets};
use glam::{Vec2, vec2};

/// The buildings reach up to this share of the way down the screen.
const SKYLINE: f32 = 0.3;
/// The dots that show a building's rank are this far apart.
const PIP_SPACING: f32 = 11.0;

/// Shows a building's rank, what its next rank brings, and the price of that. Returns whether the
/// player chose it.
pub fn building(
    ui: &mut Ui,
    area: Rect,
    building: Building,
    ledger: &Ledger,
    tuning: &Tuning,
) -> bool {
    // The building above the card can be pressed too.
    let skyline = ui.size.y * SKYLINE;
    let above = Rect { y: skyline, h: area.y - skyline, ..area };
    let response = buttons::choice_of(ui, above, area, building.key());
    buttons::card(ui, area, RAISED, &response);

    let rank = ledger.ranks.of(building);
    let title_at = area.point() + vec2(12.0, 17.0);
    text::label(ui, building.title(), title_at, Size::Body, Align::Left, TEXT, area.w - 56.0);
    rank_pips(ui, rank, vec2(area.right() - 14.0, title_at.y));

    let mut write = |words: &str, down: f32, ink| {
        let at = title_at + vec2(0.0, down);
        text::label(ui, words, at, Size::Small, Align::Left, ink, area.w - 16.0);
    };
    let Some(price) = ledger.price(building) else {
        write("Finished", 55.0, TEXT);
        return response.chosen;
    };
    write(&gain(building, tuning), 19.0, MUTED);
    if let Some(bonus) = bonus(building, rank + 1) {
        write(bonus, 37.0, MUTED);
    }
    if ledger.can_afford(building) {
        write(&format!("Raise for {price}"), 55.0, GOLD);
    } else {
        write(&format!("Needs {price} salvage"), 55.0, MUTED);
    }
    response.chosen
}

/// Paints a row of dots that ends at `last`, of which the first `rank` are lit.
fn rank_pips(ui: &mut Ui, rank: u32, last: Vec2) {
    for pip in 1..=MAX_RANK {
        let at = last - vec2(PIP_SPACING * (MAX_RANK - pip) as f32, 0.0);
        if pip <= rank {
            ui.paint.disc(at, 4.5, ui.accent);
        } else {
            ui.paint.disc(at, 3.0, RAISED.shade(1.6));
        }
    }
}

/// Says what every rank of a building adds.
fn gain(building: Building, tuning: &Tuning) -> String {
    let improved = match building {
        Building::Armoury => "Weapons",
        Building::Workshop => "Grenades",
        Building::Infirmary => "Medkits",
        Building::Foundry => "Health, cover",
    };
    let percent = 100.0 * tuning.base.gain(building);
    format!("{improved} +{percent:.0}%")
}

/// Says what else this one rank brings, if anything.
fn bonus(building: Building, rank: u32) -> Option<&'static str> {
    let brings_extra = Building::extras(rank) > Building::extras(rank - 1);
    match building {
        Building::Armoury if rank == Weapon::Shotgun.armoury_rank() => Some("Shotgun, any time"),
        Building::Armoury if rank == Weapon::SniperRifle.armoury_rank() => {
            Some("Sniper rifle, any time")
        }
        Building::Workshop if brings_extra => Some("+1 grenade a fight"),
        Building::Infirmary if brings_extra => Some("+1 medkit"),
        _ => None,
    }
}

/// Says whether the player has a heavy weapon, may take it, or must first raise the armoury.
#[derive(Clone, Copy, PartialEq)]
pub enum Availability {
    Taken,
    Offered,
    Locked,
}

/// Shows a heavy weapon, and returns whether the player chose it.
pub fn weapon(ui: &mut Ui, area: Rect, weapon: Weapon, availability: Availability) -> bool {
    let response = buttons::choice(ui, area, weapon.name());
    let rim = if availability == Availability::Taken { TEXT } else { RAISED };
    buttons::card(ui, area, rim, &response);

    let ink = match availability {
        Availability::Taken => ui.accent,
        Availability::Offered => TEXT,
        Availability::Locked => MUTED,
    };
    let title_at = area.point() + vec2(42.0, 14.0);
    widgets::icon(ui, icons::weapon(weapon), title_at + vec2(-20.0, 8.0), ink);
    ui.text(weapon.title(), title_at, Size::Small, Align::Left, ink);

    let note = if availability == Availability::Locked {
        format!("At Armoury {}", weapon.armoury_rank())
    } else {
        strength(weapon).to_string()
    };
    if availability == Availability::Taken {
        let corner = vec2(area.right() - 6.0, area.y + 2.0);
        ui.paint.disc(corner, 11.0, ui.accent);
        widgets::icon(ui, TICK, corner, NIGHT);
    }
    let note_at = title_at + vec2(0.0, 17.0);
    text::label(ui, &note, note_at, Size::Small, Align::Left, MUTED, area.w - 46.0);
    response.chosen
}

fn strength(weapon: Weapon) -> &'static str {
    match weapon {
        Weapon::Pistol => "Never runs out",
        Weapon::MachineGun => "Beats armour",
        Weapon::Shotgun => "Beats shields",
        Weapon::SniperRifle => "Beats distance",
    }
}
