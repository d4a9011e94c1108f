//! Keeps the run that is being played in step with its file, which other running copies may write.

use super::{App, table::GameRef};
use crate::kit::game::{Session, Source};
use crate::kit::platform::tell;
use crate::kit::sim::SavedRun;
use crate::kit::{trace::trace, ui::notice};

pub struct Autosave {
    /// The run is saved under this name.
    name: String,
    /// The seal of this run as it is in the file, if it is there.
    own_seal: Option<String>,
    /// The seal of the file's latest run, whoever's that was, when this last read or wrote it.
    latest_seal: Option<String>,
    /// The hash of the run's state, and the number of its marks, when it was last saved.
    saved_hash: String,
    saved_marks: usize,
}

impl Autosave {
    /// Starts to look after a run that is not in the file yet.
    pub fn new(app: &mut App, name: String, session: &dyn Session) -> Self {
        if let Some(news) = app.runs.file(&name).take_damage() {
            notice::show(&mut app.ui, news);
        }
        Self {
            latest_seal: latest_seal(app, &name),
            name,
            own_seal: None,
            saved_hash: session.report().hash,
            saved_marks: session.mark_count(),
        }
    }

    /// Returns the run that is waiting in the file, and looks after that one from now on. One that
    /// cannot be read is passed over, and stays in the file.
    pub fn take_up(
        &mut self,
        app: &mut App,
        game: GameRef,
        source: &Source,
    ) -> Option<Box<dyn Session>> {
        for run in app.runs.file(&self.name).get().all() {
            match game.resume(&run.of_level(&source.bytes, source.folder()), source) {
                Ok(session) => {
                    self.own_seal = Some(run.seal().into());
                    self.note_saved(&*session);
                    return Some(session);
                }
                Err(fault) => {
                    let words = "Your saved run cannot be taken up, so the level starts afresh. The run has been kept.";
                    tell(format_args!("note: {fault}"));
                    notice::show(&mut app.ui, words.into());
                }
            }
        }
        None
    }

    /// Returns whether the run has changed since it was last saved.
    pub fn is_behind(&self, session: &dyn Session) -> bool {
        self.has_missed_a_mark(session) || session.report().hash != self.saved_hash
    }

    pub fn has_missed_a_mark(&self, session: &dyn Session) -> bool {
        session.mark_count() != self.saved_marks
    }

    /// Puts `run` in the place of what was last saved of `session`. With no run, that is cleared.
    pub fn save(&mut self, app: &mut App, run: Option<SavedRun>, session: &dyn Session) {
        let old_seal = self.own_seal.take();
        self.own_seal = run.as_ref().map(|run| run.seal().into());
        if old_seal != self.own_seal {
            app.runs.replace(&self.name, old_seal, run, &app.own);
            self.latest_seal = latest_seal(app, &self.name);
        }
        self.note_saved(session);
        trace(format_args!("saved {}", self.saved_hash));
    }

    /// Returns whether another copy has gone on with this run, ended it, or begun one while nothing
    /// had been done here. It is false while there is play here that the file does not have.
    pub fn is_overtaken(&self, app: &mut App, session: &dyn Session) -> bool {
        let file = app.runs.file(&self.name).get();
        if let Some(own_seal) = &self.own_seal {
            return !file.has(own_seal) && !self.is_behind(session);
        }
        let Some(latest) = file.latest() else { return false };
        !session.has_inputs() && self.latest_seal.as_deref() != Some(latest.seal())
    }

    fn note_saved(&mut self, session: &dyn Session) {
        self.saved_hash = session.report().hash;
        self.saved_marks = session.mark_count();
    }
}

fn latest_seal(app: &mut App, name: &str) -> Option<String> {
    let latest = app.runs.file(name).get().latest()?;
    Some(latest.seal().into())
}
