//! The screen of an editor. Each change is kept among the player's own levels as it is made.

use super::sharing;
use crate::app::screen::{App, Go, STILL, Screen};
use crate::app::{Target, table::GameRef};
use crate::kit::editor::{Draft, Request, Shell};
use crate::kit::game::{HURRY, Source};
use crate::kit::sim::Fault;
use crate::kit::trace::trace;

pub struct Edit {
    game: GameRef,
    /// What it was opened from.
    source: Source,
    shell: Shell,
    /// Among the player's own, once it has been changed.
    number: Option<u64>,
    sharing: bool,
}

pub fn draft(game: GameRef, source: &Source) -> Result<Box<dyn Draft>, Fault> {
    let draft = match game.card().editor {
        _ if source.header.is_replay() => Err(Fault::new("this is a replay, not a level")),
        Some(open) => open(&source.bytes),
        None => Err(Fault::new(format!(
            "{} has no editor. Its levels are files: change one in a text editor, and \
             `trilumen play FILE` shows each save at once",
            game.card().title
        ))),
    };
    draft.map_err(|fault| fault.within(&source.origin))
}

impl Edit {
    pub fn new(game: GameRef, source: Source) -> Result<Self, Fault> {
        let (shell, number) = (Shell::new(draft(game, &source)?), source.own_number());
        Ok(Self { game, source, shell, number, sharing: false })
    }

    fn keep(&mut self, app: &mut App) {
        let number = *self.number.get_or_insert_with(|| app.own.new_number());
        app.own.keep(number, Some(self.shell.draft.text()));
        match app.own.trouble() {
            Some(trouble) => {
                app.ui.notify(format!("Not saving, so use Share to keep it: {trouble}"))
            }
            None => trace(format_args!("kept own/{number}")),
        }
    }

    fn play(&mut self, text: String) -> Result<Option<Go>, Fault> {
        let mut source = Source::new(Source::TEST, None, text.into())?;
        source.header.name.clone_from(self.shell.draft.name());
        Ok(Some(Go::Push(Target::of(self.game, source))))
    }
}

impl Screen for Edit {
    fn name(&self) -> String {
        format!("edit/{}", self.source.id.as_ref().unwrap_or(&self.source.origin))
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        app.ui.accent = self.game.card().accent;
        match self.shell.frame(&mut app.ui, &mut app.gfx, !self.sharing) {
            Some(Request::Keep) => self.keep(app),
            Some(Request::Leave) => return Ok(Some(Go::Back)),
            Some(Request::Test) => return self.play(self.shell.draft.text().into()),
            Some(Request::Watch(replay)) => {
                let held = app.ui.input.prompt(&HURRY).unwrap_or("the picture".into());
                app.ui.notify(format!("{} Hold {held} to hurry its run.", self.shell.verdict));
                return self.play(replay);
            }
            Some(Request::Share) => {
                trace(format_args!("sharing"));
                app.ui.focus_on(0);
                self.sharing = true;
            }
            None if self.sharing => {
                self.sharing =
                    sharing::panel(&mut app.ui, &mut *self.shell.draft, &mut self.source);
            }
            None => {}
        }
        Ok(None)
    }

    fn patience(&self) -> Option<f32> {
        Some(if self.shell.is_thinking() { f32::INFINITY } else { STILL })
    }
}
