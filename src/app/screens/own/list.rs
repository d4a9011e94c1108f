//! The list of the player's own levels.

use super::{address_of, open_draft, paste};
use crate::app::own_levels::OwnLevel;
use crate::app::screens::warn_if_not_saving;
use crate::app::table::{self, GAMES, GameRef};
use crate::app::{Address, App, Go, Screen};
use crate::kit::game::Source;
use crate::kit::gfx::Clear;
use crate::kit::sim::Fault;
use crate::kit::trace::trace;
use crate::kit::ui::theme::{BUTTON, GAP, MUTED, NIGHT, TEXT};
use crate::kit::ui::{Align, Prompt, ROW, Rect, Size, buttons, column, icons, notice, page, text};

const WHEN_EMPTY: &str =
    "What you make is kept here. A level or a replay also opens if you drop it on the window.";

#[derive(Default)]
pub struct OwnList {
    page: usize,
    /// These are read anew each time that the player comes to the screen.
    levels: Option<Vec<OwnLevel>>,
    /// The numbers of deleted levels. They stay in the list until it is left, to be brought back.
    deleted: Vec<u64>,
    /// The number of the level that `prompt` asks a new name for.
    renaming: u64,
    prompt: Option<Prompt>,
}

/// Where a button leads, or why it leads nowhere.
type Destination = Result<Address, Fault>;

impl OwnList {
    /// Shows one page of levels, and returns where any button that was pressed leads.
    fn list(&mut self, app: &mut App, room: Rect) -> Option<Destination> {
        let levels = self.levels.take().unwrap_or_else(|| app.own.all());
        if levels.is_empty() {
            let lines = app.ui.font.wrap_evenly(WHEN_EMPTY, Size::Small, room.w);
            text::lines(&mut app.ui, &lines, room.center(), Size::Small, Align::Centre, MUTED);
        }
        let mut destination = None;
        for (index, area) in page::items(&mut app.ui, &mut self.page, levels.len(), 1, room) {
            destination = destination.or(self.row(app, &levels[index], area));
        }
        self.levels = Some(levels);
        destination
    }

    /// Shows one level's buttons, and returns where any that was pressed leads.
    fn row(&mut self, app: &mut App, level: &OwnLevel, row: Rect) -> Option<Destination> {
        let OwnLevel { number, source } = level;
        let game = table::owner(source).ok()?;
        let ui = &mut app.ui;
        ui.accent = game.card().accent;
        let play = Rect { w: row.w - 322.0, ..row };
        let edit = Rect { x: row.right() - 318.0, w: 84.0, ..row };
        let rename = Rect { x: row.right() - 230.0, w: 120.0, ..row };
        let delete = Rect { x: row.right() - 106.0, w: 106.0, ..row };

        if self.deleted.contains(number) {
            if buttons::button(ui, play, icons::UNDO, &format!("Bring back {}", source.name())) {
                self.deleted.retain(|other| other != number);
                app.own.keep(*number, &String::from_utf8_lossy(&source.bytes));
                trace(format_args!("kept own/{number}"));
            }
            return None;
        }

        let mut destination = None;
        if buttons::button(
            ui,
            play,
            icons::PLAY,
            &format!("{}: {}", game.card().title, source.name()),
        ) {
            destination = Some(address_of(source.clone()));
        }
        if buttons::button(ui, edit, icons::SLIDERS, "Edit") {
            destination = Some(Address::edit(game, source.clone()));
        }
        if buttons::button(ui, rename, icons::PEN, "Rename") {
            let old_name = source.header.name.as_deref().unwrap_or_default();
            self.renaming = *number;
            self.prompt = Some(Prompt::new("The level's name", old_name));
        }
        if buttons::button(ui, delete, icons::CROSS, "Delete") {
            self.deleted.push(*number);
            app.own.delete(*number);
            trace(format_args!("kept own/{number}"));
        }
        destination
    }

    /// Gives the level that is being renamed a new name. An empty one takes its name away.
    fn rename(&mut self, app: &mut App, name: String) -> Result<(), Fault> {
        let source = app.own.find(self.renaming)?;
        let mut draft = open_draft(table::owner(&source)?, &source)?;
        *draft.name() = if name.is_empty() { None } else { Some(name) };

        let has_changed = draft.commit();
        if has_changed {
            app.own.keep(self.renaming, draft.text());
            trace(format_args!("kept own/{}", self.renaming));
            *self = Self::default();
        }
        Ok(())
    }
}

/// Shows the buttons that bring a new level, and returns where any that was pressed leads.
fn top_row(app: &mut App, row: Rect) -> Option<Destination> {
    let games: Vec<GameRef> =
        GAMES.iter().copied().filter(|game| game.extras().editor.is_some()).collect();
    let place = |index: usize| column(row, index, games.len() + 1);

    let mut destination = None;
    if buttons::button(&mut app.ui, place(games.len()), icons::CODE, "Paste a code") {
        destination = Some(take_pasted_level(app));
    }
    for (index, &game) in games.iter().enumerate() {
        app.ui.accent = game.card().accent;
        let label = format!("New {} level", game.card().title);
        if buttons::button(&mut app.ui, place(index), icons::PEN, &label) {
            destination = Some(Ok(Address::NewLevel(game)));
        }
    }
    destination
}

/// Keeps the level on the clipboard among the player's own, if it can be opened.
fn take_pasted_level(app: &mut App) -> Destination {
    let source = Source::shared(paste(&app.ui)?)?;
    let address = address_of(source.clone())?;
    app.own.adopt(&source);
    Ok(address)
}

impl Screen for OwnList {
    fn name(&self) -> String {
        "own".into()
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        app.gfx.begin(None, Clear::All(NIGHT));
        if self.prompt.is_some() {
            if let Some(name) = Prompt::show(&mut self.prompt, &mut app.ui)
                && let Err(fault) = self.rename(app, name)
            {
                notice::show(&mut app.ui, fault.to_string());
            }
            return Ok(None);
        }

        app.ui.accent = TEXT;
        let (room, leaving) = page::heading(&mut app.ui, "Your levels");
        let new_level = top_row(app, Rect { h: BUTTON, ..room });
        let listed = self.list(app, Rect { y: room.y + ROW + GAP, h: room.h - ROW - GAP, ..room });
        warn_if_not_saving(&mut app.ui, app.own.file.trouble.as_ref());

        match new_level.or(listed) {
            Some(Ok(address)) => return Ok(Some(Go::Push(address))),
            Some(Err(fault)) => notice::show(&mut app.ui, fault.to_string()),
            None => {}
        }
        Ok(Go::back_if(leaving))
    }

    fn leave(&mut self, _: &mut App) -> Result<(), Fault> {
        *self = Self::default();
        Ok(())
    }
}
