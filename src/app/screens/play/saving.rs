//! What is kept of an attempt: the run itself, a win, a score, and a recording.

use super::{Panel, Play, PlayPhase};
use crate::app::{App, autosave::Autosave, saved_runs};
use crate::kit::game::{Featured, Score, Source, today};
use crate::kit::sim::{Fault, Outcome, SavedRun};
use crate::kit::{storage, trace::trace, ui::notice};

/// The least seconds between two saves of a run, while the player has time standing still.
const SECONDS_BETWEEN_STILL_SAVES: f32 = 1.5;
/// A run for a score is saved this often even in the thick of it, so that killing the app is no
/// way to get a retry.
const SECONDS_BETWEEN_DAILY_SAVES: f32 = 10.0;

const LEVEL_HAS_CHANGED: &str =
    "The level has changed since this run began. Restart to play it as it is now.";
const RUN_HAS_GONE: &str = "That run has been ended elsewhere, so the level starts afresh.";

impl Play {
    /// Keeps the session and its saved run in step. It is called at the start of each frame.
    pub(super) fn follow_saved_run(&mut self, app: &mut App) -> Result<(), Fault> {
        if self.is_new {
            self.is_new = false;
            self.begin_autosave(app);
            self.note_records(app);
        }
        let Some(autosave) = &mut self.autosave else { return Ok(()) };

        if self.was_edited {
            // The run of a file is saved under a name that comes from the file's text.
            self.was_edited = false;
            autosave.save(app, None, &*self.session);
            self.save_under_new_name(app);
        } else if autosave.is_overtaken(app, &*self.session) {
            self.session = self.game.open(&self.source, self.start.clone())?;
            self.enter(PlayPhase::Paused(Panel::Pause), app);
            self.begin_autosave(app);
            if !self.just_resumed {
                notice::show(&mut app.ui, RUN_HAS_GONE.into());
            }
        }
        Ok(())
    }

    /// Starts to save the run, if this is one that is saved, and takes up any that is waiting.
    fn begin_autosave(&mut self, app: &mut App) {
        if !self.card.saves || app.home.is_none() || self.session.is_watched() {
            return;
        }
        let Some(name) = saved_runs::name_of(&self.source, self.mode) else {
            if saved_runs::is_too_large(&self.source) {
                notice::show(&mut app.ui, "This level is too large for a run to be saved.".into());
            }
            return;
        };

        let mut autosave = Autosave::new(app, name, &*self.session);
        if let Some(waiting) = autosave.take_up(app, self.game, &self.source) {
            if level_of(waiting.save()) != level_of(self.session.save()) {
                notice::show(&mut app.ui, LEVEL_HAS_CHANGED.into());
            }
            self.session = waiting;
            self.just_resumed = true;
            self.has_resumed = true;
            self.phase = PlayPhase::Paused(Panel::Pause);
        }
        self.autosave = Some(autosave);
    }

    /// Goes on saving the run after its mode or its level has changed.
    pub(super) fn save_under_new_name(&mut self, app: &mut App) {
        if self.autosave.is_some()
            && let Some(name) = saved_runs::name_of(&self.source, self.mode)
        {
            let mut autosave = Autosave::new(app, name, &*self.session);
            autosave.save(app, self.run_to_keep(), &*self.session);
            self.autosave = Some(autosave);
        }
    }

    /// Returns whether to save in this frame of play.
    pub(super) fn is_save_due(&self) -> bool {
        let Some(autosave) = &self.autosave else { return self.is_still_save_due() };
        let is_daily_save_due =
            self.mode.is_daily() && self.seconds_since_save() > SECONDS_BETWEEN_DAILY_SAVES;
        autosave.has_missed_a_mark(&*self.session) || self.is_still_save_due() || is_daily_save_due
    }

    /// While time stands still, the wait for the disk cannot be seen.
    fn is_still_save_due(&self) -> bool {
        self.session.is_still() && self.seconds_since_save() > SECONDS_BETWEEN_STILL_SAVES
    }

    fn seconds_since_save(&self) -> f32 {
        self.seconds_in_phase - self.saved_at
    }

    /// Returns what should be waiting if the player left now. After a loss that is the moment that
    /// a retry would go back to, and so nothing at all in a mode that has no retries.
    pub(super) fn run_to_keep(&self) -> Option<SavedRun> {
        if !self.session.has_ended() {
            return if self.session.has_inputs() { self.session.save() } else { None };
        }
        let is_lost = self.session.report().outcome == Outcome::Lost;
        if is_lost && self.retry_choice().is_some() { self.session.save_for_retry() } else { None }
    }

    /// Saves any score, and then the run if it has changed. In that order, a kill between the two
    /// cannot lose the score of a run that has been cleared away.
    pub(super) fn save(&mut self, app: &mut App) {
        self.saved_at = self.seconds_in_phase;
        if let (Some(name), Some(score)) = (self.name_of_score(), self.session.summary().score) {
            self.save_score(app, name, score);
        }

        if self.autosave.as_ref().is_some_and(|autosave| autosave.is_behind(&*self.session)) {
            let run = self.run_to_keep();
            if let Some(autosave) = &mut self.autosave {
                autosave.save(app, run, &*self.session);
            }
        }
    }

    /// Writes to the disk only for a score that beats one that is kept.
    fn save_score(&self, app: &mut App, level: String, Score { points, seed, .. }: Score) {
        let known = app.progress.get().score(&level).unwrap_or_default();
        // Another device may be in tomorrow already.
        let latest_seed = if self.mode.is_daily() { today() + 1 } else { u64::MAX };
        let is_better =
            points > known.best || known.is_days_best(points, seed) || known.seed > latest_seed;
        if points > 0 && is_better {
            app.progress.update(move |progress| {
                progress.forget_day_after(&level, latest_seed);
                progress.reach(&level, points, seed);
            });
        }
    }

    /// Only the player's own run of a shipped level counts. A challenge counts too, unless it lends
    /// the player what a friend has chosen in a lobby, or is of another day.
    fn level_that_counts(&self) -> Option<&str> {
        if self.session.is_watched() {
            return None;
        }
        let Some(rival) = &self.rival else { return self.source.id() };
        let is_of_another_day =
            self.session.summary().score.is_some_and(|score| score.seed != today());
        if self.extras.lobby.is_some() || is_of_another_day {
            return None;
        }
        rival.terms.level_id.as_deref()
    }

    /// Returns the name that a win is kept under, if it is kept.
    pub(super) fn name_of_win(&self) -> Option<String> {
        Some(self.mode.of(self.level_that_counts()?))
    }

    /// Returns the name that a score is kept under. The levels of the day all share one.
    pub(super) fn name_of_score(&self) -> Option<String> {
        let id = self.level_that_counts()?;
        if self.extras.featured.is_none_or(|featured| featured.mode != self.mode) {
            return Some(id.into());
        }
        let day = self.session.summary().score?.seed;
        let levels = Source::list(self.game.name()).ok()?;
        let is_level_of_day = Featured::level_of_day(&levels, day).id == id;
        if is_level_of_day { Some(self.mode.of(self.game.name())) } else { None }
    }

    pub(super) fn save_win(&self, app: &mut App) {
        if let Some(level) = self.name_of_win() {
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

fn level_of(run: Option<SavedRun>) -> Option<serde_json::Value> {
    Some(run?.replay()["level"].clone())
}
