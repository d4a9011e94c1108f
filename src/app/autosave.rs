//! Keeps a run while the player is away, in one file for each level in each mode.

use super::{App, table::GameRef};
use crate::kit::game::{Mode, Session};
use crate::kit::sim::{Fault, Outcome, SavedRun, json::Format};
use crate::kit::{storage::Saved, trace::trace, ui::notice};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct RunFile {
    format: Format,
    pub run: Option<SavedRun>,
}

/// Opens the file of a run. `name` is the level's id, after its mode.
pub fn open_file(app: &App, name: &str) -> Saved<RunFile> {
    Saved::open(app.home.as_deref(), &format!("runs/{name}.json")).compact()
}

/// Saves the run that is being played.
pub struct Autosave {
    file: Saved<RunFile>,
    /// The hash of the run's state when it was last offered for saving.
    last_hash: String,
}

impl Autosave {
    /// Starts to look after a run. If one is waiting in the file, it takes the place of `session`,
    /// and the second value is true. One that cannot be read is left alone, and never saved over.
    pub fn begin(
        app: &mut App,
        game: GameRef,
        name: &str,
        session: &mut Box<dyn Session>,
    ) -> (Self, bool) {
        let mut file = open_file(app, name);
        if let Some(news) = file.damage() {
            notice::show(&mut app.ui, news);
        }

        let mut resumed = false;
        let trouble = match file.get().run.as_ref().map(|run| game.resume(run)) {
            Some(Ok(waiting)) => {
                *session = waiting;
                resumed = true;
                None
            }
            Some(Err(fault)) => Some(fault.within(name)),
            None => file.trouble.clone(),
        };
        if let Some(trouble) = trouble {
            file = Saved::refusing(trouble);
        }
        (Self { file, last_hash: session.report().hash }, resumed)
    }

    /// Saves the run if it has changed. A loss leaves the last save, to be retried. Any other end,
    /// or a restart, clears it.
    pub fn save(&mut self, session: &dyn Session, mode: Mode) {
        let report = session.report();
        let can_be_retried = report.outcome == Outcome::Lost && !mode.is_daily();
        if report.hash != self.last_hash && !can_be_retried {
            let is_under_way = session.has_inputs() && !session.has_ended();
            let run = if is_under_way { session.save() } else { None };
            self.file.set(RunFile { format: Format, run });
            trace(format_args!("saved {}", report.hash));
        }
        self.last_hash = report.hash;
    }

    /// Returns why the run is not being saved, if it is not.
    pub fn trouble(&self) -> Option<&Fault> {
        self.file.trouble.as_ref()
    }
}
