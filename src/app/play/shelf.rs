//! Where a run waits while the player is away: one file for each level in each mode.

use crate::app::{screen::App, table::GameRef};
use crate::kit::game::{Mode, Session};
use crate::kit::sim::{Outcome, SavedRun, json::Format};
use crate::kit::{storage::Saved, trace::trace};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Contents {
    format: Format,
    pub run: Option<SavedRun>,
}

/// `name` is the level's id, with its mode.
pub fn open(app: &App, name: &str) -> Saved<Contents> {
    Saved::open(app.home.as_deref(), &format!("runs/{name}.json")).compact()
}

/// The file of the run that is being played.
pub struct Shelf {
    pub file: Saved<Contents>,
    /// Of the run, when it was last looked at.
    hash: String,
}

impl Shelf {
    /// Puts any run that is waiting in the place of `session`, and returns whether it did. One that
    /// cannot be read is left alone, and nothing is saved over it.
    pub fn take_up(
        app: &mut App,
        game: GameRef,
        name: &str,
        session: &mut Box<dyn Session>,
    ) -> (Self, bool) {
        let file = open(app, name);
        file.damage().into_iter().for_each(|news| app.ui.notify(news));
        let resumed = file.get().run.as_ref().map(|run| game.resume(run).map(|it| *session = it));
        let trouble = match &resumed {
            Some(result) => result.clone().err().map(|fault| fault.within(name)),
            None => file.trouble.clone(),
        };
        let shelf =
            Self { file: trouble.map_or(file, Saved::refusing), hash: session.report().hash };
        (shelf, resumed == Some(Ok(())))
    }

    /// A loss leaves the last save, to be retried. Any other end, or a restart, clears it.
    pub fn put(&mut self, session: &dyn Session, mode: Mode) {
        let report = session.report();
        let to_retry = report.outcome == Outcome::Lost && mode != Mode::Endless;
        if report.hash != self.hash && !to_retry {
            let run = session.save().filter(|_| !session.has_ended() && session.has_inputs());
            self.file.set(Contents { format: Format, run });
            trace(format_args!("saved {}", report.hash));
        }
        self.hash = report.hash;
    }
}
