//! What is kept of an attempt: the run itself, a win, a score, and a recording.

use super::{Panel, Play, PlayPhase};
use crate::app::{App, autosave::Autosave};
use crate::kit::game::Score;
use crate::kit::{sim::Fault, storage, trace::trace};

impl Play {
    /// Starts to save the run, if this is one that is saved, and takes up any that is waiting.
    pub(super) fn begin_autosave(&mut self, app: &mut App) {
        let is_saved = self.card.saves && self.source.id().is_some() && app.home.is_some();
        if !is_saved || self.autosave.is_some() || self.session.is_watched() {
            return;
        }
        let (autosave, resumed) =
            Autosave::begin(app, self.game, &self.address(), &mut self.session);
        self.autosave = Some(autosave);
        self.just_resumed = resumed;
        if resumed {
            self.phase = PlayPhase::Paused(Panel::Pause);
        }
    }

    /// Saves the run, and its score if it has one.
    pub(super) fn save(&mut self, app: &mut App) {
        if let Some(autosave) = &mut self.autosave {
            autosave.save(&*self.session, self.mode);
        }
        self.saved_at = self.seconds_in_phase;
        if let (Some(id), Some(score)) = (self.source.id(), self.session.summary().score) {
            save_score(app, id.into(), score);
        }
    }

    /// Only the player's own win of a shipped level counts.
    pub(super) fn save_win(&self, app: &mut App) {
        if self.source.id().is_some() && !self.session.is_watched() {
            let level = self.address();
            let report = self.session.report();
            app.progress.update(move |progress| progress.win(&level, report.ticks, report.stars));
        }
    }

    /// Saves, and writes the replay if `play --record` has asked for one.
    pub(super) fn save_and_record(&mut self, app: &mut App) -> Result<(), Fault> {
        self.save(app);
        let Some(path) = &app.record else { return Ok(()) };
        // An attempt in which nothing was done must not replace one in which something was.
        if self.session.was_played() || !app.recorded {
            storage::write(path, self.session.recording().as_bytes())?;
            app.recorded = true;
            trace(format_args!("recorded {}", self.session.report().hash));
        }
        Ok(())
    }
}

/// Writes to the disk only for a score that beats one that is kept.
fn save_score(app: &mut App, level: String, Score { points, seed, .. }: Score) {
    let known = app.progress.get().score(&level).unwrap_or_default();
    if points > 0 && (points > known.best || known.is_days_best(points, seed)) {
        app.progress.update(move |progress| progress.reach(&level, points, seed));
    }
}
