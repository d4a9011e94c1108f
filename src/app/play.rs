//! The screen on which any game is played: it pauses, ends, saves and records the attempt.

use super::overlay::{self, Choice, Ending, clock};
use super::screen::{App, Go, LIVELY, STILL, Screen};
use super::{Target, table::GameRef};
use crate::kit::game::{Card, Report, Session, Source, Start};
use crate::kit::geometry::smooth;
use crate::kit::gfx;
use crate::kit::input::{BACK, PAUSE, RESTART};
use crate::kit::sim::{DT, Fault, Outcome, TICKS_PER_SECOND};
use crate::kit::ui::theme::{self, BUTTON, DANGER, EASE, MARGIN, TEXT};
use crate::kit::ui::{Rect, Tool, icons};
use crate::kit::{storage, trace::trace};

/// Seconds between the end of a run and its result, in which the end can be seen.
const RESULT_DELAY: f32 = 1.1;
/// How far back the offer to rewind goes.
const RETREAT_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;

enum Phase {
    Playing,
    Paused,
    /// The run has ended, and the result is not yet up.
    Ending(Report),
    Result(Report),
}

pub struct Play {
    game: GameRef,
    card: Card,
    session: Box<dyn Session>,
    /// Its id, or its file.
    origin: String,
    name: String,
    /// Set only for a shipped level.
    id: Option<String>,
    next: Option<String>,
    phase: Phase,
    /// Seconds in this phase.
    age: f32,
    /// For a scene that is drawn at another resolution than the window's.
    scene: Option<gfx::Target>,
}

impl Play {
    pub fn new(game: GameRef, source: &Source, start: Start, paused: bool) -> Result<Self, Fault> {
        let ids = Source::list(game.name())?.into_iter().map(|level| level.id);
        Ok(Self {
            game,
            card: game.card(),
            session: game.open(source, start)?,
            origin: source.id.clone().unwrap_or_else(|| source.origin.clone()),
            name: source.name(),
            id: source.id.clone(),
            next: ids.skip_while(|id| Some(id) != source.id.as_ref()).nth(1),
            phase: if paused { Phase::Paused } else { Phase::Playing },
            age: EASE,
            scene: None,
        })
    }

    fn enter(&mut self, phase: Phase, app: &mut App) {
        (self.phase, self.age) = (phase, 0.0);
        app.ui.focus_on(0);
    }

    fn play(&mut self, app: &mut App) -> Result<(), Fault> {
        let ui = &mut app.ui;
        self.session.hud(ui);
        let corner = Rect::new(ui.size.x - MARGIN - BUTTON, MARGIN, BUTTON, BUTTON);
        ui.tool(corner, Tool::new(&PAUSE, icons::MENU));
        if ui.input.pressed(&PAUSE) || ui.input.lost_focus {
            self.enter(Phase::Paused, app);
            return Ok(());
        }
        self.session.control(ui);
        self.session.advance(ui.seconds, &mut ui.sounds);
        if self.session.has_ended() {
            self.finish(app)?;
        }
        Ok(())
    }

    fn finish(&mut self, app: &mut App) -> Result<(), Fault> {
        let report = self.session.report();
        trace(format_args!("ended {}", serde_json::json!(report)));
        let won = report.outcome == Outcome::Won;
        app.ui.sounds.push(if won { &theme::WIN } else { &theme::LOSE });
        if let Some(id) = self.id.clone().filter(|_| won && !self.session.is_watched()) {
            app.progress.update(move |progress| progress.win(&id, report.ticks, report.stars));
        }
        self.enter(Phase::Ending(report), app);
        self.leave(app)
    }

    fn result(&self, app: &mut App, report: &Report) -> Option<Choice> {
        let played = !self.session.is_watched();
        let (heading, color, first) = match report.outcome {
            Outcome::Won => {
                let ending = self.card.epilogue.and(self.id.as_ref()).map(|_| Choice::Finish);
                (
                    self.card.endings[0],
                    self.card.accent,
                    self.next.as_ref().map(|_| Choice::Next).or(ending),
                )
            }
            Outcome::Lost => (
                self.card.endings[1],
                DANGER,
                self.card.rewind.filter(|_| played).map(|_| Choice::Rewind),
            ),
            Outcome::Undecided => ("The end", TEXT, None),
        };
        let detail = match (&app.progress.trouble, report.as_recorded) {
            (_, Some(false)) => "This replay ends differently now than when it was recorded".into(),
            (Some(trouble), _) if played => format!("Not saving: {trouble}"),
            _ => self
                .session
                .post_mortem()
                .map_or_else(|| format!("{}  ·  {}", self.name, clock(report.ticks)), String::from),
        };
        // After the last level, leaving is the likelier wish.
        let finished = report.outcome == Outcome::Won && first.is_none();
        let rest = if finished {
            [Choice::Leave, Choice::Restart]
        } else {
            [Choice::Restart, Choice::Leave]
        };
        let choices: Vec<Choice> = first.into_iter().chain(rest).collect();
        let ending = Ending { heading, color, detail: &detail, choices: &choices };
        // Not at once, since the key is also the one that pauses, and may have been meant to.
        let back = app.ui.input.pressed(&BACK) && self.age > RESULT_DELAY;
        overlay::result(&mut app.ui, &ending, smooth(self.age / EASE))
            .or(back.then_some(Choice::Leave))
    }

    /// Whether the player has asked to go back from a loss with the game's own rewind.
    fn retreats(&self, app: &App, report: &Report) -> bool {
        let asked = self.card.rewind.is_some_and(|action| app.ui.input.held(action));
        asked && report.outcome == Outcome::Lost && !self.session.is_watched()
    }

    fn choose(&mut self, choice: Choice, app: &mut App) -> Result<Option<Go>, Fault> {
        match choice {
            Choice::Resume => {}
            Choice::Rewind => {
                self.session.rewind(RETREAT_TICKS);
                self.session.advance(0.0, &mut app.ui.sounds);
            }
            Choice::Restart => {
                self.leave(app)?;
                self.session.restart()?;
            }
            Choice::Finish => return Ok(Some(Go::Replace(Target::Ending(self.game)))),
            Choice::Next | Choice::Skip => {
                return Ok(self.next.as_deref().map(Target::level).transpose()?.map(Go::Replace));
            }
            Choice::Settings => return Ok(Some(Go::Push(Target::Settings))),
            Choice::Leave => return Ok(Some(Go::Back)),
        }
        self.enter(Phase::Playing, app);
        Ok(None)
    }
}

impl Screen for Play {
    fn name(&self) -> String {
        match &self.phase {
            Phase::Playing | Phase::Ending(_) => self.origin.clone(),
            Phase::Paused => format!("pause/{}", self.origin),
            Phase::Result(report) => format!("{}/{}", report.outcome.name(), self.origin),
        }
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        app.ui.accent = self.card.accent;
        self.age += app.ui.seconds;
        let choice = match &self.phase {
            Phase::Playing => self.play(app).map(|()| None)?,
            Phase::Paused => {
                let resume = app.ui.input.pressed(&PAUSE) || app.ui.input.pressed(&BACK);
                overlay::pause(
                    &mut app.ui,
                    &self.card,
                    &self.name,
                    self.next.is_some(),
                    smooth(self.age / EASE),
                )
                .or(resume.then_some(Choice::Resume))
            }
            Phase::Ending(report) | Phase::Result(report) => {
                self.session.advance(app.ui.seconds, &mut app.ui.sounds);
                let shown = matches!(self.phase, Phase::Result(_));
                let choice = if shown { self.result(app, report) } else { None };
                let choice = choice.or(self.retreats(app, report).then_some(Choice::Rewind));
                if !shown && self.age >= RESULT_DELAY {
                    self.enter(Phase::Result(self.session.report()), app);
                }
                choice
            }
        };
        // Only in a game that can be rewound, where runs are short. Elsewhere a slip would be dear.
        let again = self.card.rewind.is_some()
            && app.ui.input.pressed(&RESTART)
            && self.session.was_played();
        let choice = choice.or(again.then_some(Choice::Restart));
        let go = choice.map(|choice| self.choose(choice, app)).transpose()?.flatten();
        app.draw_scene(self.session.as_mut(), &mut self.scene)?;
        Ok(go)
    }

    fn patience(&self) -> Option<f32> {
        match self.phase {
            Phase::Playing | Phase::Ending(_) => None,
            Phase::Paused => Some(STILL),
            Phase::Result(_) => Some(LIVELY),
        }
    }

    fn skip(&mut self, ticks: u32) -> Result<(), Fault> {
        self.session.skip(ticks);
        if self.session.has_ended() && matches!(self.phase, Phase::Playing) {
            let report = self.session.report();
            if ticks.saturating_sub(report.ticks) as f32 * DT >= RESULT_DELAY {
                trace(format_args!("ended {}", serde_json::json!(report)));
                self.phase = Phase::Result(report);
            }
        }
        Ok(())
    }

    fn leave(&mut self, app: &mut App) -> Result<(), Fault> {
        // An attempt in which nothing was done must not replace one in which something was.
        if let Some(path) =
            app.record.as_ref().filter(|_| self.session.was_played() || !app.recorded)
        {
            storage::write(path, self.session.recording().as_bytes())?;
            app.recorded = true;
            trace(format_args!("recorded {}", self.session.report().hash));
        }
        Ok(())
    }
}
