//! The base is the screen before each mission. There the player raises buildings, chooses a heavy
//! weapon, and sets out.

mod buildings;
mod cards;
mod ledger;
mod parts;
mod yard;

pub use ledger::{MOST_MEDALS, RANKS, WEAPON};

use super::level::{Building, Lesson, Ranks, Weapon};
use super::sim::Mission;
use super::view::icons::MEDAL;
use crate::kit::audio::Sound;
use crate::kit::game::{Chosen, Listing, Lobby, Source};
use crate::kit::gfx::Gfx;
use crate::kit::level::load;
use crate::kit::sim::{Fault, Stage};
use crate::kit::storage::{SaveGame, Saved};
use crate::kit::trace::trace;
use crate::kit::ui::theme::{BUTTON, GAP, GOLD, MARGIN, MUTED, REFUSE, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, buttons, clock, column, icons, text, widgets};
use cards::Availability;
use glam::vec2;
use ledger::Ledger;
use std::rc::Rc;
use yard::Yard;

/// Each building has a column. Under them are the heavy weapons, and then the button to deploy.
const COLUMNS: usize = Building::ALL.len();
/// The cards need a row of at least this width for their words.
const LEAST_ROW_WIDTH: f32 = 608.0;
const CARD_HEIGHT: f32 = 84.0;
const SALVAGE_WIDTH: f32 = 128.0;
const ABOUT_WIDTH: f32 = 256.0;
const REFUND_WIDTH: f32 = 116.0;
const BUILD: Sound = Sound::named("outpost/build");

struct Base {
    /// This is the mission that comes next.
    stage: Rc<Stage<Mission>>,
    /// The medals of these missions earn the salvage.
    missions: Vec<Listing>,
    /// The soldier will set out with this heavy weapon.
    weapon: Weapon,
    /// A mission that teaches its own weapon starts with that, whatever was chosen before.
    is_teaching: bool,
    yard: Yard,
}

/// Opens the base, as it stands before the mission in `level`.
pub fn open(level: &Source) -> Result<Box<dyn Lobby>, Fault> {
    let stage = load(level, Default::default())?;
    let base = Base::new(stage).map_err(|fault| level.blame(fault))?;
    Ok(Box::new(base))
}

impl Lobby for Base {
    fn frame(
        &mut self,
        ui: &mut Ui,
        save: &mut Saved<SaveGame>,
        seconds: f32,
    ) -> Result<Option<Chosen>, Fault> {
        let ledger = Ledger::of(save.get(), &self.missions, &self.stage.tuning);
        let row = bottom_row(ui);

        // The first button has the focus when the base opens.
        let deploys = buttons::button(ui, column(row, COLUMNS - 1, COLUMNS), icons::PLAY, "Deploy");
        self.choose_weapon(ui, row, &ledger, save);
        self.raise_buildings(ui, row, &ledger, save);
        self.show_mission(ui);
        show_salvage(ui, &ledger, save);
        self.yard.update(&self.stage.level, self.weapon, ledger.ranks, seconds)?;

        if deploys { Ok(Some(self.loadout(ledger.ranks))) } else { Ok(None) }
    }

    fn draw(&mut self, gfx: &mut Gfx) -> Result<(), Fault> {
        self.yard.draw(gfx)
    }
}

impl Base {
    fn new(stage: Rc<Stage<Mission>>) -> Result<Self, Fault> {
        let missions = Source::list("outpost")?;
        let yard = Yard::new(&stage.level)?;
        Ok(Self {
            weapon: stage.level.weapon,
            is_teaching: stage.level.teaches.contains(&Lesson::Swap),
            stage,
            missions,
            yard,
        })
    }

    fn choose_weapon(
        &mut self,
        ui: &mut Ui,
        row: Rect,
        ledger: &Ledger,
        save: &mut Saved<SaveGame>,
    ) {
        let level = &self.stage.level;
        if !self.is_teaching {
            self.weapon = save.get().part::<Option<Weapon>>(&WEAPON).unwrap_or(level.weapon);
        }
        // A refund can take away the weapon that was chosen.
        if !ledger.offers(self.weapon, level) {
            self.weapon = level.weapon;
        }
        // A mission that gives no magazines is fought with the pistol alone.
        if level.magazines == 0 {
            return;
        }

        for (index, weapon) in Weapon::HEAVY.into_iter().enumerate() {
            let availability = if weapon == self.weapon {
                Availability::Taken
            } else if ledger.offers(weapon, level) {
                Availability::Offered
            } else {
                Availability::Locked
            };
            let is_chosen = cards::weapon(ui, column(row, index, COLUMNS), weapon, availability);
            if is_chosen && availability == Availability::Locked {
                ui.sounds.push(&REFUSE);
            } else if is_chosen {
                self.weapon = weapon;
                save.update(move |save| save.set_part(&WEAPON, &weapon));
            }
        }
    }

    /// Shows the buildings' cards above `row`, and saves a rank that the player buys.
    fn raise_buildings(&self, ui: &mut Ui, row: Rect, ledger: &Ledger, save: &mut Saved<SaveGame>) {
        let cards_row = Rect { y: row.y - GAP - CARD_HEIGHT, h: CARD_HEIGHT, ..row };
        for (index, building) in Building::ALL.into_iter().enumerate() {
            let area = column(cards_row, index, COLUMNS);
            let is_chosen = cards::building(ui, area, building, ledger, &self.stage.tuning);
            if is_chosen && ledger.can_afford(building) {
                let rank = ledger.ranks.of(building) + 1;
                ui.sounds.push(&BUILD);
                trace(format_args!("raised {} {rank}", ledger::save_key(building)));
                save.update(move |save| ledger::raise_rank(save, building, rank));
            } else if is_chosen {
                ui.sounds.push(&REFUSE);
            }
        }
    }

    /// Names the next mission, its weapon and what its medals take, beside the button that goes back.
    fn show_mission(&self, ui: &mut Ui) {
        let level = &self.stage.level;
        let name = format!("Next: {}", level.name.as_deref().unwrap_or("a mission"));
        let medals = match level.par {
            Some(par) => format!("Win, use no medkit, beat par ({})", clock(par)),
            None => "Win, and use no medkit".to_string(),
        };
        let carried = match level.magazines {
            0 => "You take the pistol alone".to_string(),
            _ => format!("You take the {}", self.weapon.title().to_lowercase()),
        };

        let plate = Rect::new(MARGIN + BUTTON + GAP, MARGIN, 272.0, 66.0);
        let name_at = plate.point() + 14.0;
        let medals_at = name_at + vec2(0.0, 38.0);
        let width = plate.w - 20.0;
        ui.plate(plate);
        text::label(ui, &name, name_at, Size::Body, Align::Left, TEXT, width);
        text::label(
            ui,
            &carried,
            name_at + vec2(0.0, 19.0),
            Size::Small,
            Align::Left,
            ui.accent,
            width,
        );
        widgets::icon(ui, MEDAL, medals_at + vec2(6.0, 0.0), GOLD);
        text::label(
            ui,
            &medals,
            medals_at + vec2(18.0, 0.0),
            Size::Small,
            Align::Left,
            MUTED,
            width - 18.0,
        );
    }

    /// Returns what the player has chosen, under the keys of a [`Loadout`](super::level::Loadout).
    fn loadout(&self, ranks: Ranks) -> Chosen {
        let mut chosen = Chosen::new();
        chosen.insert("weapon".into(), self.weapon.name().into());
        for building in Building::ALL {
            chosen.insert(building.key().into(), ranks.of(building).into());
        }
        chosen
    }
}

/// Returns the place of the lowest row of buttons. On a wide screen it does not fill the width, so
/// that each column stays under its building.
fn bottom_row(ui: &Ui) -> Rect {
    let screen_width = ui.size.x - 2.0 * MARGIN;
    let buildings_width = ui.size.y * 1.5;
    let width = screen_width.min(buildings_width).max(LEAST_ROW_WIDTH);
    Rect::new((ui.size.x - width) / 2.0, ui.size.y - MARGIN - BUTTON, width, BUTTON)
}

/// Shows the salvage that is left, and a button that gives back all that has been spent.
fn show_salvage(ui: &mut Ui, ledger: &Ledger, save: &mut Saved<SaveGame>) {
    let plate = Rect::new(ui.size.x - MARGIN - SALVAGE_WIDTH, MARGIN, SALVAGE_WIDTH, BUTTON);
    let words = format!("Salvage {}", ledger.salvage);
    ui.plate(plate);
    ui.text(&words, plate.center(), Size::Body, Align::Centre, GOLD);

    let about = "Medals earn salvage, to raise buildings";
    let width = ui.font.width(about, Size::Small).min(ABOUT_WIDTH);
    let note = Rect::new(plate.right() - width - 16.0, plate.bottom() + 4.0, width + 16.0, 22.0);
    ui.plate(note);
    text::label(ui, about, note.center(), Size::Small, Align::Centre, MUTED, width);

    let has_spent = ledger.ranks != Ranks::default();
    let refund = Rect { x: plate.x - GAP - REFUND_WIDTH, w: REFUND_WIDTH, ..plate };
    if has_spent && buttons::button(ui, refund, icons::RESTART, "Refund") {
        save.update(|save| {
            for building in Building::ALL {
                ledger::save_rank(save, building, 0);
            }
        });
    }
}
