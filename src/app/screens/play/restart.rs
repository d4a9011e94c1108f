//! Starts a level again, after asking if that would erase a saved run.

use super::{Panel, Play, PlayPhase};
use crate::app::screens::question::{Answer, Question, Wording};
use crate::app::{Address, App, Go};
use crate::kit::game::Start;
use crate::kit::sim::Fault;
use crate::kit::ui::icons;

const RESTART: Wording = Wording {
    heading: "Start over?",
    paragraphs: &["This erases your run of this level. Your wins and best scores stay."],
    keep: "Keep my run",
    erase: "Start over",
    erase_icon: icons::RESTART,
};

impl Play {
    /// Restarts at once if there is nothing to lose. Returns where that leads, as `restart` does.
    pub(super) fn ask_or_restart(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        if self.autosave.is_none() || self.run_to_keep().is_none() {
            return self.restart(app);
        }
        if self.phase == PlayPhase::Playing {
            self.enter(PlayPhase::Paused(Panel::Pause), app);
        }
        self.question = Some(Question::open(&mut app.ui, &RESTART));
        Ok(None)
    }

    /// Shows the question, and does as the player answers.
    pub(super) fn ask(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        let Some(question) = &mut self.question else { return Ok(None) };
        let Some(answer) = question.show(&mut app.ui) else { return Ok(None) };
        self.question = None;
        app.ui.focus.place(0);
        match answer {
            Answer::Keep => Ok(None),
            Answer::Erase => self.restart(app),
        }
    }

    /// Returns the way to the game's lobby, if the player has to get ready there first.
    fn restart(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        self.save_and_record(app)?;
        let way_to_lobby = self.way_to_lobby(app)?;
        if let Some(autosave) = &mut self.autosave {
            // A saved run has the level, the tuning and the seed of the day that it began on, and a
            // new run should have today's.
            self.session = self.game.open(&self.source, self.start.clone())?;
            autosave.save(app, None, &*self.session);
        } else {
            self.session.restart()?;
        }
        self.note_records(app);
        self.enter(PlayPhase::Playing, app);
        Ok(way_to_lobby.map(Go::Replace))
    }

    /// A saved run is taken up without the lobby, so nothing has been chosen for a new one.
    fn way_to_lobby(&self, app: &App) -> Result<Option<Address>, Fault> {
        let has_chosen = matches!(&self.start, Start::Player(_, chosen) if !chosen.is_empty());
        let Some(id) = self.source.id() else { return Ok(None) };
        if has_chosen || !self.has_resumed {
            return Ok(None);
        }
        match Address::way_to(id, self.mode, app)? {
            lobby @ Address::Lobby { .. } => Ok(Some(lobby)),
            _ => Ok(None),
        }
    }
}
