//! The screen of an editor. Each change is kept among the player's own levels as it is made.

use super::{KEPT_APART, sharing};
use crate::app::own_levels::OwnLevel;
use crate::app::screen::Liveliness;
use crate::app::{Address, App, Go, Screen, table::GameRef};
use crate::kit::editor::{Draft, EditorUi, Request};
use crate::kit::game::{HURRY, Mode};
use crate::kit::level::{Origin, Source};
use crate::kit::sim::Fault;
use crate::kit::trace::trace;
use crate::kit::ui::notice;

pub struct EditScreen {
    game: GameRef,
    /// What the level was opened from, or else the player's own level that it has become.
    source: Source,
    editor: EditorUi,
    /// The level as it stands among the player's own. It joins them when it is first changed.
    kept: Option<OwnLevel>,
    /// Whether the panel for sharing is open.
    is_sharing: bool,
}

/// Opens a level in its game's editor, with no window, or says why that cannot be done.
pub fn open_draft(game: GameRef, source: &Source) -> Result<Box<dyn Draft>, Fault> {
    if source.header.is_replay() {
        return Err(source.blame(Fault::new("this is a replay, not a level")));
    }
    let Some(open) = game.extras().editor else {
        return Err(source.blame(Fault::new(format!(
            "{} has no editor. Its levels are files: change one in a text editor, or a map in \
             Tiled, and `trilumen play FILE` shows each save at once",
            game.card().title
        ))));
    };
    open(&source.bytes).map_err(|fault| source.blame(fault))
}

impl EditScreen {
    pub fn new(game: GameRef, source: Source) -> Result<Self, Fault> {
        let editor = EditorUi::new(open_draft(game, &source)?);
        let kept = match source.origin {
            Origin::Own(number) => {
                Some(OwnLevel { number, text: String::from_utf8_lossy(&source.bytes).into() })
            }
            _ => None,
        };
        Ok(Self { game, source, editor, kept, is_sharing: false })
    }

    fn keep(&mut self, app: &mut App) -> Result<(), Fault> {
        let text = self.editor.draft.text();
        let kept = match &self.kept {
            Some(old) => app.own.replace(old, text),
            None => app.own.add(text),
        };
        match &app.own.file.trouble {
            Some(trouble) => {
                let words =
                    format!("Not saving, so use Share to keep it. {}", trouble.for_player());
                notice::show(&mut app.ui, words);
            }
            None => trace(format_args!("kept own/{}", kept.number)),
        }
        if self.kept.as_ref().is_some_and(|old| old.number != kept.number) {
            notice::show(&mut app.ui, KEPT_APART.into());
        }

        // The screen's address now leads to the kept level. A file stays the source, to be saved to.
        if !matches!(self.source.origin, Origin::File(_)) {
            self.source = kept.source()?;
        }
        self.kept = Some(kept);
        Ok(())
    }

    /// Goes to play the level, or to watch a bot's replay of it. `file` is the text of either.
    fn try_out(&mut self, file: String) -> Result<Option<Go>, Fault> {
        let mut source = Source::new(Origin::Editor, file.into())?;
        source.header.name.clone_from(self.editor.draft.name());
        Ok(Some(Go::Push(Address::play(self.game, source, Mode::NORMAL))))
    }
}

impl Screen for EditScreen {
    fn name(&self) -> String {
        format!("edit/{}", self.source.address())
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        app.ui.accent = self.game.card().accent;
        match self.editor.frame(&mut app.ui, &mut app.gfx, !self.is_sharing) {
            Some(Request::Save) => self.keep(app)?,
            Some(Request::Leave) => return Ok(Some(Go::Back)),
            Some(Request::Test) => return self.try_out(self.editor.draft.text().into()),
            Some(Request::Watch(replay)) => {
                let hurry = app.ui.input.prompt(&HURRY).unwrap_or("the picture".into());
                let words = format!("{} Hold {hurry} to hurry its run.", self.editor.verdict);
                notice::show(&mut app.ui, words);
                return self.try_out(replay);
            }
            Some(Request::Share) => {
                trace(format_args!("sharing"));
                app.ui.focus.place(0);
                self.is_sharing = true;
            }
            None if self.is_sharing => {
                let draft = &mut *self.editor.draft;
                self.is_sharing = sharing::panel(&mut app.ui, draft, &mut self.source);
            }
            None => {}
        }
        Ok(None)
    }

    fn liveliness(&self) -> Liveliness {
        if self.editor.is_thinking() { Liveliness::Working } else { Liveliness::Still }
    }
}
