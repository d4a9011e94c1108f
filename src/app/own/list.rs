//! Two lists: the player's own levels, and those that a new one can begin from.

use super::{draft, opened, paste};
use crate::app::Target;
use crate::app::screen::{App, Go, Screen};
use crate::app::table::{self, GAMES, GameRef};
use crate::kit::game::{Listing, Source};
use crate::kit::gfx::Clear;
use crate::kit::sim::Fault;
use crate::kit::ui::theme::{BUTTON, GAP, MUTED, NIGHT, TEXT};
use crate::kit::ui::{Align, Prompt, ROW, Rect, Size, column, icons};

#[derive(Default)]
pub struct Levels {
    page: usize,
    /// Read anew each time that it is come to.
    all: Option<Vec<(u64, Source)>>,
    /// These stay in the list until it is left, to be brought back.
    deleted: Vec<u64>,
    /// The one that is being renamed.
    chosen: Option<u64>,
    renaming: Option<Prompt>,
}

impl Levels {
    fn row(&mut self, number: u64, source: &Source, area: Rect, app: &mut App) -> Option<Target> {
        let (game, ui) = (table::owner(source).ok()?, &mut app.ui);
        ui.accent = game.card().accent;
        let slot = |from_right: f32, w: f32| Rect { x: area.right() - from_right, w, ..area };
        let play = Rect { w: area.w - 322.0, ..area };
        if let Some(index) = self.deleted.iter().position(|other| *other == number) {
            if ui.button(play, icons::UNDO, &format!("Bring back {}", source.name())) {
                self.deleted.remove(index);
                keep(number, Some(&String::from_utf8_lossy(&source.bytes)), app);
            }
            return None;
        }
        let name = source.header.name.as_deref().unwrap_or_default();
        let played =
            ui.button(play, icons::PLAY, &format!("{}: {}", game.card().title, source.name()));
        let edited = ui.button(slot(318.0, 84.0), icons::SLIDERS, "Edit");
        if ui.button(slot(230.0, 120.0), icons::PEN, "Rename") {
            (self.chosen, self.renaming) =
                (Some(number), Some(Prompt::new("The level's name", name)));
        }
        if ui.button(slot(106.0, 106.0), icons::CROSS, "Delete") {
            self.deleted.push(number);
            keep(number, None, app);
        }
        if edited {
            let target = Target::editing(game, source.clone());
            return target.map_err(|fault| app.ui.notify(fault.to_string())).ok();
        }
        played.then(|| opened(Ok(source.clone()), &mut app.ui))?
    }

    fn rename(&mut self, app: &mut App) -> Option<()> {
        let name = Prompt::show(&mut self.renaming, &mut app.ui);
        let number = self.chosen.take_if(|_| self.renaming.is_none())?;
        let source = app.own.find(number).ok()?;
        let mut draft = draft(table::owner(&source).ok()?, &source).ok()?;
        *draft.name() = Some(name?).filter(|name| !name.is_empty());
        draft.commit().then(|| {
            keep(number, Some(draft.text()), app);
            *self = Self::default();
        })
    }
}

fn keep(number: u64, text: Option<&str>, app: &mut App) {
    app.own.keep(number, text);
    crate::kit::trace::trace(format_args!("kept own/{number}"));
}

impl Screen for Levels {
    fn name(&self) -> String {
        "own".into()
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        if self.renaming.is_some() {
            app.gfx.begin(None, Clear::All(NIGHT));
            self.rename(app);
            return Ok(None);
        }
        app.ui.accent = TEXT;
        let (room, leaving) = app.ui.heading("Your levels");
        app.gfx.begin(None, Clear::All(NIGHT));
        let games: Vec<GameRef> =
            GAMES.iter().copied().filter(|game| game.card().editor.is_some()).collect();
        let mut target = None;
        let slot = |i: usize| column(Rect { h: BUTTON, ..room }, i, games.len() + 1);
        if app.ui.button(slot(games.len()), icons::CODE, "Paste a code") {
            let source = paste(&app.ui).and_then(Source::shared);
            target = opened(source.clone(), &mut app.ui);
            source.iter().filter(|_| target.is_some()).for_each(|it| _ = app.own.adopt(it));
        }
        for (index, &game) in games.iter().enumerate() {
            app.ui.accent = game.card().accent;
            if app.ui.button(slot(index), icons::PEN, &format!("New {} level", game.card().title)) {
                target = Some(Target::Beginnings(game));
            }
        }

        let (all, list) = (
            self.all.take().unwrap_or_else(|| app.own.all()),
            Rect { y: room.y + ROW + GAP, h: room.h - ROW - GAP, ..room },
        );
        if all.is_empty() {
            let words = "What you make is kept here. A level or a replay also opens if you drop it on the window.";
            let lines = app.ui.wrap_evenly(words, Size::Small, list.w);
            app.ui.lines(&lines, list.center(), Size::Small, Align::Centre, MUTED);
        }
        let shown: Vec<_> = app
            .ui
            .page(&mut self.page, all.len(), 1, list)
            .into_iter()
            .map(|(index, area)| (all[index].clone(), area))
            .collect();
        self.all = Some(all);
        for ((number, source), area) in shown {
            target = target.or(self.row(number, &source, area, app));
        }
        if let Some(trouble) = app.own.trouble() {
            app.ui.warn(&format!("Not saving: {trouble}"));
        }
        Ok(target.map(Go::Push).or(leaving.then_some(Go::Back)))
    }

    fn leave(&mut self, _: &mut App) -> Result<(), Fault> {
        *self = Self::default();
        Ok(())
    }
}

pub struct Beginnings {
    game: GameRef,
    levels: Vec<Listing>,
    page: usize,
}

impl Beginnings {
    pub fn new(game: GameRef) -> Result<Self, Fault> {
        let blank = Listing { id: game.name().into(), name: "A blank map".into(), chapter: None };
        Ok(Self { game, levels: [vec![blank], Source::list(game.name())?].concat(), page: 0 })
    }
}

impl Screen for Beginnings {
    fn name(&self) -> String {
        format!("own/{}", self.game.name())
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        app.ui.accent = self.game.card().accent;
        let (room, leaving) = app.ui.heading("Begin from");
        app.gfx.begin(None, Clear::All(NIGHT));
        for (index, area) in
            app.ui.page(&mut self.page, self.levels.len(), (room.w / 230.0) as usize, room)
        {
            if app.ui.button(area, icons::PEN, &self.levels[index].name) {
                return Target::edit(&self.levels[index].id).map(|it| Some(Go::Replace(it)));
            }
        }
        Ok(leaving.then_some(Go::Back))
    }
}
