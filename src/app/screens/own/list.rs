//! The list of the player's own levels, with the buttons that bring new ones.

use super::chooser::{ChooserReply, FileChooser};
use super::row::{LevelRow, RowChoice};
use super::{KEPT_APART, address_of, open_draft, paste};
use crate::app::own_levels::{OwnLevel, OwnLevels};
use crate::app::table::{GAMES, GameRef};
use crate::app::{Address, App, Go, Screen, dropped};
use crate::kit::gfx::Clear;
use crate::kit::platform::{DOWNLOADS, FETCH};
use crate::kit::sim::Fault;
use crate::kit::trace::trace;
use crate::kit::ui::theme::{BUTTON, GAP, MUTED, NIGHT, TEXT};
use crate::kit::ui::{Align, Prompt, ROW, Rect, Size, buttons, column, icons, notice, page, text};
use std::collections::BTreeMap;

const WHEN_EMPTY: &str =
    "What you make is kept here. A level or a replay also opens if you drop it on the window.";
const NOT_DELETED: &str = "This level has just been changed in another window, so it has not been \
    deleted. Press Delete again if it should go";
/// With fewer interface units than this, the buttons above the list take two rows.
const LEAST_WIDTH_FOR_ONE_ROW: f32 = 840.0;

#[derive(Default)]
pub struct OwnList {
    page: usize,
    /// A row keeps its place until the list is left, so that no button moves from under a pointer.
    rows: Vec<LevelRow>,
    /// These are the numbers and the texts that the rows were last matched with.
    matched: Vec<(u64, String)>,
    /// This is the index of the row that `prompt` asks a new name for.
    renaming: usize,
    prompt: Option<Prompt>,
    chooser: Option<FileChooser>,
}

/// Where a press leads, if that is to another screen, or why it has come to nothing.
type Destination = Result<Option<Address>, Fault>;

impl OwnList {
    /// Takes in whatever has been made, changed or deleted, here or in another copy of the app.
    fn match_rows(&mut self, own: &OwnLevels) {
        if self.matched == own.all() {
            return;
        }
        self.matched = own.all().to_vec();

        let mut unmatched: BTreeMap<u64, String> = own.all().iter().cloned().collect();
        for row in &mut self.rows {
            let number = row.level.number;
            match unmatched.remove(&number) {
                Some(text) if text == row.level.text => row.is_deleted = false,
                Some(text) => *row = LevelRow::new(OwnLevel { number, text }),
                None => row.is_deleted = true,
            }
        }

        let mut rows = Vec::new();
        for &(number, _) in own.all() {
            if let Some(text) = unmatched.remove(&number) {
                rows.push(LevelRow::new(OwnLevel { number, text }));
                self.page = 0;
            }
        }
        rows.append(&mut self.rows);
        self.rows = rows;
    }

    /// Shows one page of levels, and does what any button that was pressed is for.
    fn list(&mut self, app: &mut App, room: Rect) -> Destination {
        self.match_rows(&app.own);
        if self.rows.is_empty() {
            let lines = app.ui.font.wrap_evenly(WHEN_EMPTY, Size::Small, room.w);
            text::lines(&mut app.ui, &lines, room.center(), Size::Small, Align::Centre, MUTED);
        }

        let mut pressed = None;
        for (index, area) in page::items(&mut app.ui, &mut self.page, self.rows.len(), 1, room) {
            if let Some(choice) = self.rows[index].show(&mut app.ui, area) {
                pressed = Some((index, choice));
            }
        }
        match pressed {
            Some((index, choice)) => self.carry_out(index, choice, app),
            None => Ok(None),
        }
    }

    fn carry_out(&mut self, index: usize, choice: RowChoice, app: &mut App) -> Destination {
        let row = &self.rows[index];
        match choice {
            RowChoice::Play => {
                let (_, source) = row.open()?;
                return address_of(source).map(Some);
            }
            RowChoice::Edit => {
                let (game, source) = row.open()?;
                return Address::edit(game, source).map(Some);
            }
            RowChoice::Rename => {
                let old_name = row.level.source()?.header.name.unwrap_or_default();
                self.renaming = index;
                self.prompt = Some(Prompt::new("The level's name", &old_name));
            }
            RowChoice::Copy => notice::show(&mut app.ui, row.copy_out()?),
            RowChoice::Save => notice::show(&mut app.ui, row.save_out()?),
            RowChoice::Delete => {
                if !app.own.delete(&row.level) {
                    return Err(Fault::new(NOT_DELETED));
                }
                trace(format_args!("kept own/{}", row.level.number));
                notice::show(
                    &mut app.ui,
                    "Deleted. You can bring it back until you leave Make.".into(),
                );
            }
            RowChoice::BringBack => keep(&row.level, &row.level.text, app),
        }
        Ok(None)
    }

    /// Shows the prompt for a level's new name. An empty one takes its name away.
    fn rename(&mut self, app: &mut App) -> Destination {
        let Some(name) = Prompt::show(&mut self.prompt, &mut app.ui) else { return Ok(None) };

        // The level may have been changed elsewhere while the name was typed.
        let number = self.rows[self.renaming].level.number;
        app.own.file.refresh();
        self.match_rows(&app.own);
        let Some(row) = self.rows.iter().find(|row| row.level.number == number) else {
            return Ok(None);
        };

        let (game, source) = row.open()?;
        let mut draft = open_draft(game, &source)?;
        *draft.name() = if name.is_empty() { None } else { Some(name) };
        let has_changed = draft.commit();
        if has_changed {
            keep(&row.level, draft.text(), app);
        }
        Ok(None)
    }

    /// Shows the buttons that bring a level from outside, and does what any that was pressed is for.
    fn outside_buttons(&mut self, app: &mut App, area: Rect) -> Destination {
        let has_files = FETCH.is_some();
        let count = if has_files { 2 } else { 1 };
        let place = |index: usize| column(area, index, count);

        let is_pasting = buttons::button(&mut app.ui, place(0), icons::CODE, "Paste a code");
        if has_files && buttons::button(&mut app.ui, place(1), icons::OPEN, "Open a file") {
            self.ask_for_file();
        }
        if is_pasting { take_pasted_level(app) } else { Ok(None) }
    }

    /// Shows all that is under the heading, and does what any button that was pressed is for.
    fn under_heading(&mut self, app: &mut App, room: Rect) -> Destination {
        let top = Rect { h: BUTTON, ..room };
        let mut new_area = top;
        let mut outside_area = Rect { y: top.y + ROW, ..top };
        if room.w >= LEAST_WIDTH_FOR_ONE_ROW {
            new_area = column(top, 0, 2);
            outside_area = column(top, 1, 2);
        }
        let list_top = outside_area.y + ROW + GAP;

        let from_outside = self.outside_buttons(app, outside_area);
        let new_level = new_level_buttons(app, new_area);
        let listed = self.list(app, Rect { y: list_top, h: room.bottom() - list_top, ..room });
        Ok(from_outside?.or(new_level).or(listed?))
    }

    fn ask_for_file(&mut self) {
        if let Some(downloads) = DOWNLOADS {
            self.chooser = Some(FileChooser::new(&downloads()));
        } else if let Some(ask_browser) = FETCH {
            // A browser needs no name. What the player picks there arrives as a dropped file does.
            ask_browser("");
        }
    }

    /// Shows the folders. They stay on the screen if the chosen file cannot be opened.
    fn choose_file(&mut self, app: &mut App) -> Destination {
        let Some(chooser) = &mut self.chooser else { return Ok(None) };
        match chooser.frame(&mut app.ui) {
            ChooserReply::Looking => Ok(None),
            ChooserReply::Cancelled => {
                self.chooser = None;
                Ok(None)
            }
            ChooserReply::Chosen(path) => dropped::open_path(&path, app),
        }
    }
}

/// Shows a button for each game that has an editor, and returns where any that was pressed leads.
fn new_level_buttons(app: &mut App, area: Rect) -> Option<Address> {
    let games: Vec<GameRef> =
        GAMES.iter().copied().filter(|game| game.extras().editor.is_some()).collect();

    let mut address = None;
    for (index, &game) in games.iter().enumerate() {
        app.ui.accent = game.card().accent;
        let label = format!("New {} level", game.card().title);
        if buttons::button(&mut app.ui, column(area, index, games.len()), icons::PEN, &label) {
            address = Some(Address::NewLevel(game));
        }
    }
    address
}

/// Keeps `text` in place of a level, and tells the player if it has had to become another.
fn keep(level: &OwnLevel, text: &str, app: &mut App) {
    let kept = app.own.replace(level, text);
    trace(format_args!("kept own/{}", kept.number));
    if kept.number != level.number {
        notice::show(&mut app.ui, KEPT_APART.into());
    }
}

fn take_pasted_level(app: &mut App) -> Destination {
    match paste(&app.ui)? {
        Some(file) => dropped::open_from_code(file, app),
        None => Ok(None),
    }
}

impl Screen for OwnList {
    fn name(&self) -> String {
        "own".into()
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        app.gfx.begin(None, Clear::All(NIGHT));
        app.ui.accent = TEXT;

        let destination = if self.prompt.is_some() {
            self.rename(app)
        } else if self.chooser.is_some() {
            self.choose_file(app)
        } else {
            let (room, leaving) = page::heading(&mut app.ui, "Your levels");
            let destination = self.under_heading(app, room);
            if leaving {
                return Ok(Some(Go::Back));
            }
            destination
        };

        match destination {
            Ok(address) => Ok(address.map(Go::Push)),
            Err(fault) => {
                notice::report(&mut app.ui, Err(fault));
                Ok(None)
            }
        }
    }

    /// The rows stay while another screen covers this one, so that a level can still be brought back.
    fn leave(&mut self, _: &mut App) -> Result<(), Fault> {
        self.chooser = None;
        Ok(())
    }
}
