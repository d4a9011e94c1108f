//! One row of the list of the player's levels, with the buttons that its level can use.

use super::{address_of, copy};
use crate::app::own_levels::OwnLevel;
use crate::app::table::{self, GameRef};
use crate::kit::level::Source;
use crate::kit::sim::Fault;
use crate::kit::ui::theme::DANGER;
use crate::kit::ui::{Rect, Ui, buttons, icons};
use crate::kit::{platform, share};
use std::cell::OnceCell;

/// These sizes are in interface units.
const BUTTON_GAP: f32 = 4.0;
const EDIT_WIDTH: f32 = 92.0;
const RENAME_WIDTH: f32 = 120.0;
const DELETE_WIDTH: f32 = 106.0;

pub struct LevelRow {
    pub level: OwnLevel,
    /// A deleted level keeps its row, so that it can be brought back.
    pub is_deleted: bool,
    /// Checking a level takes time, so it waits until the row is first shown.
    checked: OnceCell<CheckedLevel>,
}

struct CheckedLevel {
    name: String,
    /// This is the level's game, or the reason that it can be neither played nor edited.
    game: Result<GameRef, Fault>,
}

#[derive(Clone, Copy)]
pub enum RowChoice {
    Play,
    Edit,
    Rename,
    Copy,
    Save,
    Delete,
    BringBack,
}

impl LevelRow {
    pub fn new(level: OwnLevel) -> Self {
        Self { level, is_deleted: false, checked: OnceCell::new() }
    }

    fn checked(&self) -> &CheckedLevel {
        self.checked.get_or_init(|| match self.level.source() {
            Ok(source) => CheckedLevel { name: source.name(), game: game_that_opens(source) },
            Err(fault) => CheckedLevel { name: "Damaged level".into(), game: Err(fault) },
        })
    }

    /// Shows the row's buttons, and returns any that was pressed.
    pub fn show(&self, ui: &mut Ui, row: Rect) -> Option<RowChoice> {
        let delete = button_left_of(row.right() + BUTTON_GAP, DELETE_WIDTH, row);
        let rename = button_left_of(delete.x, RENAME_WIDTH, row);
        let edit = button_left_of(rename.x, EDIT_WIDTH, row);
        let play = Rect { w: edit.x - BUTTON_GAP - row.x, ..row };

        let CheckedLevel { name, game } = self.checked();
        ui.accent = game.as_ref().map_or(DANGER, |game| game.card().accent);
        let mut pressed = None;
        let mut offer = |choice, area, icon, label: &str| {
            if buttons::button(ui, area, icon, label) {
                pressed = Some(choice);
            }
        };

        if self.is_deleted {
            offer(RowChoice::BringBack, play, icons::UNDO, &format!("Bring back {name}"));
            return pressed;
        }
        match game {
            Ok(game) => {
                offer(
                    RowChoice::Play,
                    play,
                    icons::PLAY,
                    &format!("{}: {name}", game.card().title),
                );
            }
            Err(fault) => {
                offer(
                    RowChoice::Play,
                    play,
                    icons::CROSS,
                    &format!("{name}: {}", self.brief(fault)),
                );
            }
        }
        if game.as_ref().is_ok_and(|game| game.extras().editor.is_some()) {
            offer(RowChoice::Edit, edit, icons::SLIDERS, "Edit");
            offer(RowChoice::Rename, rename, icons::PEN, "Rename");
        } else {
            // With no editor to share it from, this is the only way to get the level out.
            offer(RowChoice::Copy, edit, icons::CODE, "Copy");
            offer(RowChoice::Save, rename, icons::SHARE, "Save");
        }
        offer(RowChoice::Delete, delete, icons::CROSS, "Delete");
        pressed
    }

    /// Leaves the level's number out of a fault, since the list shows no numbers.
    fn brief(&self, fault: &Fault) -> String {
        fault.clone().without_place(&format!("own/{}", self.level.number)).for_maker()
    }

    /// Returns the level and its game, or else what to tell the player.
    pub fn open(&self) -> Result<(GameRef, Source), Fault> {
        match &self.checked().game {
            Ok(game) => Ok((*game, self.level.source()?)),
            Err(fault) => Err(Fault::new(format!(
                "This level cannot be opened, but Save or Copy gives you its text to mend. \
                 The fault is: {}",
                self.brief(fault)
            ))),
        }
    }

    /// Copies a code, or the text itself if no code of it would open. Returns what to tell the player.
    pub fn copy_out(&self) -> Result<String, Fault> {
        if self.checked().game.is_err() {
            copy(&self.level.text)?;
            return Ok("The level's text has been copied. Paste it into a text editor".into());
        }
        copy(&share::encode(self.level.text.as_bytes())?)?;
        Ok("The code has been copied. It opens with Paste a code".into())
    }

    /// Saves the level's text as a file, and returns what to tell the player.
    pub fn save_out(&self) -> Result<String, Fault> {
        let stem = share::file_stem(&self.checked().name);
        platform::offer(&format!("{stem}.json"), &self.level.text)
    }
}

fn game_that_opens(source: Source) -> Result<GameRef, Fault> {
    let game = table::owner(&source)?;
    address_of(source)?;
    Ok(game)
}

fn button_left_of(x: f32, width: f32, row: Rect) -> Rect {
    Rect { x: x - BUTTON_GAP - width, w: width, ..row }
}
