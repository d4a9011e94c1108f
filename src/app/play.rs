//! The screen on which any game is played: it pauses, ends, saves and records the attempt.

use super::overlay::{self, Choice, Ending};
use super::screen::{App, Go, LIVELY, STILL, Screen};
use super::shelf::{self, Shelf};
use super::{Target, own, table::GameRef, xray};
use crate::kit::game::{Card, Mode, Report, Session, Source, Start};
use crate::kit::geometry::smooth;
use crate::kit::gfx;
use crate::kit::input::{BACK, PAUSE, RESTART};
use crate::kit::sim::{DT, Fault, Outcome, TICKS_PER_SECOND};
use crate::kit::storage::{self, Saved};
use crate::kit::trace::trace;
use crate::kit::ui::theme::{self, BUTTON, DANGER, EASE, MARGIN, TEXT};
use crate::kit::ui::{Rect, Tool, clock, icons};

/// Seconds between the end of a run and its result, in which the end can be seen.
const RESULT_DELAY: f32 = 1.1;
/// How far back the offer to rewind goes.
const RETREAT_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;

/// The least seconds between two saves of a run, while the player has time standing still.
const SAVE_GAP: f32 = 1.5;

#[derive(Clone, Copy)]
pub enum Panel {
    Pause,
    /// With whether it is at the top of the screen.
    Xray(bool),
}

enum Phase {
    Playing,
    Paused(Panel),
    /// The run has ended, and the result is not yet up.
    Ending(Report),
    Result(Report),
}

pub struct Play {
    game: GameRef,
    card: Card,
    session: Box<dyn Session>,
    source: Source,
    start: Start,
    mode: Mode,
    /// Where the run is saved, once the first frame has looked there.
    shelf: Option<Saved<Shelf>>,
    /// The hash of the run as it is on the shelf, and this phase's age when that was last checked.
    saved: (String, f32),
    /// Whether it has just been taken from the shelf.
    resumed: bool,
    next: Option<String>,
    phase: Phase,
    /// Seconds in this phase.
    age: f32,
    /// For a scene that is drawn at another resolution than the window's.
    scene: Option<gfx::Target>,
    /// As the X-ray panel has set them. They last until the level is left.
    xray: Option<gfx::Switches>,
}

impl Play {
    pub fn new(
        game: GameRef,
        source: Source,
        start: Start,
        panel: Option<Panel>,
    ) -> Result<Self, Fault> {
        let ids = Source::list(game.name())?.into_iter().map(|level| level.id);
        let mode = if let Start::Player(mode, _) = start { mode } else { Mode::USUAL };
        Ok(Self {
            game,
            card: game.card(),
            session: game.open(&source, start.clone())?,
            next: ids.skip_while(|id| Some(id) != source.id.as_ref()).nth(1),
            source,
            start,
            mode,
            shelf: None,
            saved: Default::default(),
            resumed: false,
            phase: panel.map_or(Phase::Playing, Phase::Paused),
            age: EASE,
            scene: None,
            xray: None,
        })
    }

    fn enter(&mut self, phase: Phase, app: &mut App) {
        (self.phase, self.age, self.saved.1, self.resumed) = (phase, 0.0, 0.0, false);
        app.ui.focus_on(0);
    }

    /// Its id or its file, after its mode.
    fn origin(&self) -> String {
        self.mode.of(self.source.id.as_ref().unwrap_or(&self.source.origin))
    }

    fn title(&self) -> String {
        match self.mode {
            Mode::USUAL => self.source.name(),
            mode => format!("{}  ·  {}", self.source.name(), mode.title()),
        }
    }

    /// Goes on from a saved run, if a shipped level has one. One that cannot be read is left alone.
    fn unshelve(&mut self, app: &mut App) {
        let saves = self.card.saves && self.source.id.is_some() && app.home.is_some();
        if !saves || self.shelf.is_some() || self.session.is_watched() {
            return;
        }
        let mut shelf = shelf::open(app, &self.origin());
        match shelf.get().run.as_ref().map(|run| self.game.resume(run)) {
            Some(Ok(session)) => {
                (self.session, self.phase, self.resumed) =
                    (session, Phase::Paused(Panel::Pause), true);
            }
            Some(Err(fault)) => shelf = Saved::refusing(fault.within(self.origin())),
            None => shelf = shelf.trouble.clone().map_or(shelf, Saved::refusing),
        }
        (self.shelf, self.saved.0) = (Some(shelf), self.session.report().hash);
    }

    /// A loss leaves the last save, to be retried. Any other end, or a restart, clears it.
    fn shelve(&mut self) {
        let Some(shelf) = &mut self.shelf else { return };
        let (report, over) = (self.session.report(), self.session.has_ended());
        let to_retry = report.outcome == Outcome::Lost && self.mode != Mode::Endless;
        if report.hash != self.saved.0 && !to_retry {
            let mut contents = Shelf::default();
            contents.run = self.session.save().filter(|_| !over && self.session.has_inputs());
            shelf.set(contents);
            trace(format_args!("saved {}", report.hash));
        }
        self.saved = (report.hash, self.age);
    }

    /// A score would mean little if a wave could be tried again.
    fn retry(&self) -> Option<Choice> {
        let allowed = self.session.can_retry() && self.mode != Mode::Endless;
        self.card.retry.filter(|_| allowed).map(Choice::Retry)
    }

    fn pause(&self, app: &mut App) -> Option<Choice> {
        let resume = app.ui.input.pressed(&PAUSE) || app.ui.input.pressed(&BACK);
        let skip = self.next.as_ref().filter(|_| self.mode != Mode::Endless).map(|_| Choice::Skip);
        let is_foreign = self.source.id.is_none() && self.source.origin != Source::TEST;
        let edit = (is_foreign && self.card.editor.is_some() && !self.session.is_watched())
            .then_some(Choice::Edit);
        let xray = (self.card.switches.len() + self.card.buffers.len() > 0).then_some(Choice::Xray);
        let extra: Vec<Choice> =
            [skip.or(edit), xray, self.retry()].into_iter().flatten().collect();
        let headings = [if self.resumed { "Saved run" } else { "Paused" }, &self.title()];
        let choice =
            overlay::pause(&mut app.ui, &self.card, headings, &extra, smooth(self.age / EASE));
        if let Some(trouble) = self.shelf.as_ref().and_then(|shelf| shelf.trouble.as_ref()) {
            app.ui.warn(&format!("Not saving: {trouble}"));
        }
        choice.or(resume.then_some(Choice::Resume))
    }

    fn play(&mut self, app: &mut App) -> Result<(), Fault> {
        let ui = &mut app.ui;
        self.session.hud(ui);
        let corner = Rect::new(ui.size.x - MARGIN - BUTTON, MARGIN, BUTTON, BUTTON);
        ui.tool(corner, Tool::new(&PAUSE, icons::MENU));
        if ui.input.pressed(&PAUSE) || ui.input.lost_focus {
            self.enter(Phase::Paused(Panel::Pause), app);
            self.shelve();
            return Ok(());
        }
        self.session.control(ui);
        self.session.advance(ui.seconds, &mut ui.sounds);
        if self.session.has_ended() {
            self.finish(app)?;
        } else if self.session.is_still() && self.age - self.saved.1 > SAVE_GAP {
            // Only now, when the wait for the disk cannot be seen.
            self.shelve();
        }
        Ok(())
    }

    fn finish(&mut self, app: &mut App) -> Result<(), Fault> {
        let report = self.session.report();
        trace(format_args!("ended {}", serde_json::json!(report)));
        let won = report.outcome == Outcome::Won;
        app.ui.sounds.push(if won { &theme::WIN } else { &theme::LOSE });
        if won && self.source.id.is_some() && !self.session.is_watched() {
            let name = self.origin();
            app.progress.update(move |progress| progress.win(&name, report.ticks, report.stars));
        }
        self.enter(Phase::Ending(report), app);
        self.leave(app)
    }

    fn result(&self, app: &mut App, report: &Report) -> Option<Choice> {
        let played = !self.session.is_watched();
        let (heading, color, first) = match report.outcome {
            Outcome::Won => {
                let ending =
                    self.card.epilogue.and(self.source.id.as_ref()).map(|_| Choice::Finish);
                (
                    self.card.endings[0],
                    self.card.accent,
                    self.next.as_ref().map(|_| Choice::Next).or(ending),
                )
            }
            Outcome::Lost => (
                self.card.endings[1],
                DANGER,
                self.card.rewind.filter(|_| played).map(|_| Choice::Rewind).or(self.retry()),
            ),
            Outcome::Undecided => ("The end", TEXT, None),
        };
        let detail = match (&app.progress.trouble, report.as_recorded) {
            (_, Some(false)) => "This replay ends differently now than when it was recorded".into(),
            (Some(trouble), _) if played => format!("Not saving: {trouble}"),
            _ if report.score.is_some() => {
                let best = self.source.id.as_ref().and_then(|id| app.progress.get().score(id));
                let best =
                    best.map_or(String::new(), |score| format!("  ·  your best is {}", score.best));
                format!("Waves outlived: {}{best}", report.score.unwrap_or(0))
            }
            _ => self.session.post_mortem().map_or_else(
                || {
                    format!(
                        "{}  ·  {}",
                        self.title(),
                        clock((report.ticks / TICKS_PER_SECOND) as f32)
                    )
                },
                String::from,
            ),
        };
        // After the last level, leaving is the likelier wish.
        let finished = report.outcome == Outcome::Won && first.is_none();
        let rest = if finished {
            [Choice::Leave, Choice::Restart]
        } else {
            [Choice::Restart, Choice::Leave]
        };
        let choices: Vec<Choice> = first.into_iter().chain(rest).collect();
        let stars = (report.outcome == Outcome::Won).then_some([report.stars, self.card.stars.0]);
        let story = stars.map_or(&[][..], |_| self.session.afterword());
        let ending = Ending { heading, color, detail: &detail, story, stars, choices: &choices };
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
            Choice::Retry(_) => self.session.retry(),
            Choice::Restart => {
                self.leave(app)?;
                match self.shelf {
                    // A saved run has the level, the tuning and the seed of the day it began.
                    Some(_) => self.session = self.game.open(&self.source, self.start.clone())?,
                    None => self.session.restart()?,
                }
                self.shelve();
            }
            Choice::Finish => return Ok(Some(Go::Replace(Target::Ending(self.game)))),
            Choice::Next | Choice::Skip => {
                let next = self.next.as_ref().map(|id| Target::way_to(id, self.mode, app));
                return Ok(next.transpose()?.map(Go::Replace));
            }
            Choice::Settings => return Ok(Some(Go::Push(Target::Settings))),
            Choice::Xray => {
                self.enter(Phase::Paused(Panel::Xray(false)), app);
                return Ok(None);
            }
            Choice::Edit => {
                if let Err(fault) = own::draft(self.game, &self.source) {
                    app.ui.notify(fault.to_string());
                    return Ok(None);
                }
                let kept =
                    self.source.folder.is_none().then(|| app.own.adopt(&self.source)).flatten();
                let source = kept
                    .and_then(|number| app.own.find(number).ok())
                    .unwrap_or(self.source.clone());
                return Ok(Some(Go::Replace(Target::Edit(self.game, source))));
            }
            Choice::SaveReplay => {
                own::save_replay(&mut app.ui, &self.source.name(), &self.session.recording());
                return Ok(None);
            }
            Choice::Leave => return Ok(Some(Go::Back)),
        }
        self.enter(Phase::Playing, app);
        Ok(None)
    }
}

impl Screen for Play {
    fn name(&self) -> String {
        match &self.phase {
            Phase::Playing | Phase::Ending(_) => self.origin(),
            Phase::Paused(Panel::Pause) => format!("pause/{}", self.origin()),
            Phase::Paused(Panel::Xray(_)) => format!("xray/{}", self.origin()),
            Phase::Result(report) => format!("{}/{}", report.outcome.name(), self.origin()),
        }
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        (app.ui.accent, app.ui.mirrored) = (self.card.accent, app.settings.get().mirrored);
        self.age += app.ui.seconds;
        self.unshelve(app);
        let choice = match &self.phase {
            Phase::Playing => self.play(app).map(|()| None)?,
            Phase::Paused(Panel::Pause) => self.pause(app),
            &Phase::Paused(Panel::Xray(mut high)) => {
                let switches = self.xray.get_or_insert(app.gfx.switches);
                let resumed = xray::panel(&mut app.ui, &self.card, switches, &mut high);
                self.phase = Phase::Paused(Panel::Xray(high));
                resumed.then_some(Choice::Resume)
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
        let usual = app.gfx.switches;
        app.gfx.switches = self.xray.unwrap_or(usual);
        let drawn = app.draw_scene(&mut self.scene, |gfx| self.session.draw(gfx));
        app.gfx.switches = usual;
        drawn.map(|()| go)
    }

    fn reload(&mut self) -> Result<(), Fault> {
        let source = self.source.again()?;
        let mut session = self.game.open(&source, self.start.clone())?;
        session.catch_up(&*self.session)?;
        (self.source, self.session) = (source, session);
        if !matches!(self.phase, Phase::Paused(_)) {
            self.phase = Phase::Playing;
        }
        Ok(())
    }

    fn patience(&self) -> Option<f32> {
        match self.phase {
            Phase::Playing | Phase::Ending(_) => None,
            Phase::Paused(_) => Some(STILL),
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
        self.shelve();
        let Report { score, seed, .. } = self.session.report();
        if let Some((id, score @ 1..)) = self.source.id.clone().zip(score) {
            app.progress.update(move |progress| progress.reach(&id, score, seed));
        }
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
