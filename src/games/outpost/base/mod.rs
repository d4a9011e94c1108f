//! The base, before each mission: buildings to raise, a heavy weapon to choose, and the way out.

mod buildings;
mod ledger;
mod yard;

pub use ledger::RANKS;

use super::level::{Building, MAX_RANK, Tuning, Weapon};
use super::{sim::Mission, view::icons};
use crate::kit::audio::Sound;
use crate::kit::game::{Chosen, Listing, Lobby, Source};
use crate::kit::gfx::{Gfx, Tint};
use crate::kit::sim::{Fault, Stage};
use crate::kit::storage::{SaveGame, Saved};
use crate::kit::trace::trace;
use crate::kit::ui::theme::{BUTTON, GAP, GOLD, MARGIN, MUTED, RAISED, REFUSE, TEXT};
use crate::kit::ui::{self, Align, Rect, Size, Ui, buttons, clock, column, text, widgets};
use glam::vec2;
use ledger::Ledger;
use std::rc::Rc;
use yard::Yard;

const CARD_HEIGHT: f32 = 84.0;
const BUILD: Sound = Sound::named("outpost/build");

pub struct Base {
    stage: Rc<Stage<Mission>>,
    missions: Vec<Listing>,
    weapon: Weapon,
    yard: Yard,
}

/// Opens the base, as it stands before the mission in `level`.
pub fn open(level: &Source) -> Result<Box<dyn Lobby>, Fault> {
    let stage = crate::kit::level::load(level, Default::default())?;
    let base = Base::new(stage).map_err(|fault| level.blame(fault))?;
    Ok(Box::new(base))
}

impl Base {
    fn new(stage: Rc<Stage<Mission>>) -> Result<Self, Fault> {
        let (weapon, missions) = (stage.level.weapon, Source::list("outpost")?);
        Ok(Self { yard: Yard::new(&stage.level)?, stage, missions, weapon })
    }

    fn heading(&self, ledger: &Ledger, progress: &mut Saved<SaveGame>, ui: &mut Ui) {
        let level = &self.stage.level;
        let plate = Rect::new(MARGIN + BUTTON + GAP, MARGIN, 250.0, BUTTON);
        ui.plate(plate);
        let name = format!("Next: {}", level.name.as_deref().unwrap_or("a mission"));
        let (left, width) = (plate.point() + 14.0, plate.w - 20.0);
        text::label(ui, &name, left, Size::Body, Align::Left, TEXT, width);
        let par = level.par.map_or(String::new(), |par| format!(", under {}", clock(par)));
        let medals = format!("Medals: win, no medkit{par}");
        text::label(ui, &medals, left + vec2(0.0, 18.0), Size::Small, Align::Left, MUTED, width);

        let purse = Rect::new(ui.size.x - MARGIN - 128.0, MARGIN, 128.0, BUTTON);
        ui.plate(purse);
        ui.text(
            &format!("Salvage {}", ledger.salvage),
            purse.center(),
            Size::Body,
            Align::Centre,
            GOLD,
        );
        let refund = Rect { x: purse.x - GAP - 116.0, w: 116.0, ..purse };
        if ledger.ranks != [0; 4] && buttons::button(ui, refund, ui::icons::RESTART, "Refund") {
            progress.update(|progress| {
                for building in Building::ALL {
                    ledger::set_rank(progress, building, 0);
                }
            });
        }
    }

    fn weapons(&mut self, ledger: &Ledger, row: Rect, ui: &mut Ui) {
        let level = &self.stage.level;
        if !ledger.offers(self.weapon, level) {
            self.weapon = level.weapon;
        }
        for (weapon, place) in Weapon::HEAVY.into_iter().zip(0_u8..).filter(|_| level.magazines > 0)
        {
            let area = column(row, place.into(), 4);
            let (response, offered) =
                (buttons::choice(ui, area, weapon.name()), ledger.offers(weapon, level));
            let rim = if weapon == self.weapon { TEXT } else { RAISED };
            buttons::card(ui, area, rim, &response);
            let (ink, left) = (if offered { TEXT } else { MUTED }, area.point() + vec2(42.0, 14.0));
            let mark = if weapon == self.weapon { ui.accent } else { ink };
            widgets::icon(ui, icons::weapon(weapon), left + vec2(-20.0, 8.0), mark);
            ui.text(weapon.title(), left, Size::Small, Align::Left, mark);
            let note = match offered {
                true => {
                    ["Beats armour", "Beats shields", "Beats distance"][usize::from(place)].into()
                }
                false => format!("At Armoury {place}"),
            };
            text::label(
                ui,
                &note,
                left + vec2(0.0, 17.0),
                Size::Small,
                Align::Left,
                MUTED,
                area.w - 46.0,
            );
            match response.chosen {
                true if offered => self.weapon = weapon,
                true => ui.sounds.push(&REFUSE),
                false => {}
            }
        }
    }
}

/// What its next rank brings, in two lines.
fn promise(building: Building, next: u32, tuning: &Tuning) -> [String; 2] {
    let what = ["Weapons", "Grenades", "Medkits", "Health, cover"][building as usize];
    let extra = match (building, next) {
        (Building::Armoury, 1) => "Shotgun, any time",
        (Building::Armoury, 2) => "Sniper rifle, any time",
        _ if Building::extras(next) == Building::extras(next - 1) => "",
        (Building::Workshop, _) => "+1 grenade a fight",
        (Building::Infirmary, _) => "+1 medkit",
        _ => "",
    };
    [format!("{what} +{:.0}%", 100.0 * tuning.base.gain(building)), extra.into()]
}

/// Returns whether it is to be raised.
fn card(building: Building, ledger: &Ledger, tuning: &Tuning, area: Rect, ui: &mut Ui) -> bool {
    let (rank, price) = (ledger.ranks[building as usize], ledger.price(building));
    let affordable = price.is_some_and(|price| price <= ledger.salvage);
    // The building above the card can be pressed too.
    let above = Rect { y: ui.size.y * 0.3, h: area.y - ui.size.y * 0.3, ..area };
    let response = buttons::choice_of(ui, above, area, building.key());
    buttons::card(ui, area, RAISED, &response);
    let corner = area.point() + vec2(12.0, 17.0);
    text::label(ui, &format!("{building:?}"), corner, Size::Body, Align::Left, TEXT, area.w - 56.0);
    for pip in 0..MAX_RANK {
        let at = vec2(area.right() - 14.0 - 11.0 * (MAX_RANK - 1 - pip) as f32, corner.y);
        ui.paint.disc(
            at,
            if pip < rank { 4.5 } else { 3.0 },
            if pip < rank { ui.accent } else { RAISED.shade(1.6) },
        );
    }
    let lines = price.map_or_else(Default::default, |_| promise(building, rank + 1, tuning));
    let (words, ink) = match price {
        Some(price) if affordable => (format!("Raise for {price}"), GOLD),
        Some(price) => (format!("Needs {price} salvage"), MUTED),
        None => ("Finished".into(), TEXT),
    };
    for (words, down, ink) in
        [(&lines[0], 19.0, MUTED), (&lines[1], 37.0, MUTED), (&words, 55.0, ink)]
    {
        text::label(
            ui,
            words,
            corner + vec2(0.0, down),
            Size::Small,
            Align::Left,
            ink,
            area.w - 16.0,
        );
    }
    ui.sounds.extend(response.chosen.then_some(if affordable { &BUILD } else { &REFUSE }));
    response.chosen && affordable
}

impl Lobby for Base {
    fn frame(
        &mut self,
        ui: &mut Ui,
        progress: &mut Saved<SaveGame>,
        seconds: f32,
    ) -> Result<Option<Chosen>, Fault> {
        let ledger = Ledger::of(progress.get(), &self.missions, &self.stage.tuning);
        let width = (ui.size.x - 2.0 * MARGIN).min(ui.size.y * 1.5).max(608.0);
        let row = Rect::new((ui.size.x - width) / 2.0, ui.size.y - MARGIN - BUTTON, width, BUTTON);
        let deploy = buttons::button(ui, column(row, 3, 4), ui::icons::PLAY, "Deploy");
        self.weapons(&ledger, row, ui);
        for (index, building) in Building::ALL.into_iter().enumerate() {
            let area =
                Rect { y: row.y - GAP - CARD_HEIGHT, h: CARD_HEIGHT, ..column(row, index, 4) };
            if card(building, &ledger, &self.stage.tuning, area, ui) {
                let (key, rank) = (ledger::key(building), ledger.ranks[index] + 1);
                trace(format_args!("raised {key} {rank}"));
                progress.update(move |progress| ledger::set_rank(progress, building, rank));
            }
        }
        self.heading(&ledger, progress, ui);
        self.yard.update(&self.stage.level, self.weapon, ledger.ranks, seconds)?;

        if !deploy {
            return Ok(None);
        }
        let mut chosen = Chosen::new();
        chosen.insert("weapon".into(), self.weapon.name().into());
        for building in Building::ALL {
            chosen.insert(building.key().into(), ledger.ranks[building as usize].into());
        }
        Ok(Some(chosen))
    }

    fn draw(&mut self, gfx: &mut Gfx) -> Result<(), Fault> {
        self.yard.draw(gfx)
    }
}
