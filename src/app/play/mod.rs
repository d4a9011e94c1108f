//! The screen on which any game is played: it pauses, ends, saves and records the attempt.

mod choice;
mod pause;
mod result;
pub mod shelf;
mod xray;

use super::screen::{App, Go, LIVELY, STILL, Screen};
use super::{Target, own, table::GameRef};
use crate::kit::game::{Card, Mode, Report, Session, Source, Start};
use crate::kit::geometry::smooth;
use crate::kit::input::{PAUSE, RESTART};
use crate::kit::sim::{DT, Difficulty, Fault, Outcome, TICKS_PER_SECOND};
use crate::kit::ui::theme::{self, BUTTON, EASE, MARGIN};
use crate::kit::ui::{Rect, Tool, icons};
use crate::kit::{gfx, storage, trace::trace};
use choice::Choice;
use shelf::Shelf;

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
    shelf: Option<Shelf>,
    /// This phase's age when it was last saved.
    saved: f32,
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
            saved: 0.0,
            resumed: false,
            phase: panel.map_or(Phase::Playing, Phase::Paused),
            age: EASE,
            scene: None,
            xray: None,
        })
    }

    fn enter(&mut self, phase: Phase, app: &mut App) {
        (self.phase, self.age, self.saved, self.resumed) = (phase, 0.0, 0.0, false);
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

    /// From 0 to 1, as a panel eases in.
    fn shown(&self) -> f32 {
        smooth(self.age / EASE)
    }

    /// Goes on from a saved run, if a shipped level has one.
    fn unshelve(&mut self, app: &mut App) {
        let saves = self.card.saves && self.source.id.is_some() && app.home.is_some();
        if saves && self.shelf.is_none() && !self.session.is_watched() {
            let (shelf, resumed) =
                Shelf::take_up(app, self.game, &self.origin(), &mut self.session);
            (self.shelf, self.resumed) = (Some(shelf), resumed);
            if resumed {
                self.phase = Phase::Paused(Panel::Pause);
            }
        }
    }

    /// Saves the run, and the score of an endless one.
    fn save(&mut self, app: &mut App) {
        self.shelf.iter_mut().for_each(|shelf| shelf.put(&*self.session, self.mode));
        self.saved = self.age;
        let Report { score, seed, .. } = self.session.report();
        if let Some((id, score @ 1..)) = self.source.id.clone().zip(score) {
            let known = app.progress.get().score(&id).unwrap_or_default();
            if score > known.best || (seed, score) > (known.seed, known.best_of_seed) {
                app.progress.update(move |progress| progress.reach(&id, score, seed));
            }
        }
    }

    /// A score would mean little if a wave could be tried again.
    fn retry(&self) -> Option<Choice> {
        let allowed = self.session.can_retry() && self.mode != Mode::Endless;
        self.card.retry.filter(|_| allowed).map(Choice::Retry)
    }

    fn play(&mut self, app: &mut App) -> Result<(), Fault> {
        let ui = &mut app.ui;
        ui.advised = Default::default();
        self.session.hud(ui);
        let corner = Rect::new(ui.size.x - MARGIN - BUTTON, MARGIN, BUTTON, BUTTON);
        ui.tool(corner, Tool::new(&PAUSE, icons::MENU));
        if ui.input.pressed(&PAUSE) || ui.input.lost_focus {
            self.enter(Phase::Paused(Panel::Pause), app);
            self.save(app);
            return Ok(());
        }
        self.session.control(ui);
        self.session.advance(ui.seconds, &mut ui.sounds);
        let tapped = ui.world_pointer().is_some_and(|pointer| pointer.tap().is_some());
        if tapped || self.card.actions().iter().any(|action| ui.input.pressed(action)) {
            ui.acknowledge(&theme::TICK);
        }
        if self.session.has_ended() {
            self.finish(app)?;
        } else if self.session.is_still() && self.age - self.saved > SAVE_GAP {
            // Only now, when the wait for the disk cannot be seen.
            self.save(app);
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

    /// Whether the player has asked to go back from a loss with the game's own rewind.
    fn retreats(&self, app: &App, report: &Report) -> bool {
        let asked = self.card.rewind.is_some_and(|action| app.ui.input.held(action));
        asked
            && !app.ui.input.is_working_a_menu()
            && report.outcome == Outcome::Lost
            && !self.session.is_watched()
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
                self.save(app);
            }
            Choice::Finish => return Ok(Some(Go::Replace(Target::Ending(self.game)))),
            Choice::Next | Choice::Skip => {
                let next = self.next.as_ref().map(|id| Target::way_to(id, self.mode, app));
                return Ok(next.transpose()?.map(Go::Replace));
            }
            Choice::Easier => {
                app.settings.update(|settings| settings.difficulty = Difficulty::Easy);
                let again =
                    self.source.id.as_ref().map(|id| Target::way_to(id, app.mode(self.game), app));
                return Ok(again.transpose()?.map(Go::Replace));
            }
            Choice::Controls => return Ok(Some(Go::Push(Target::Controls(self.game, None)))),
            Choice::Settings => return Ok(Some(Go::Push(Target::Settings(0)))),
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
        app.ui.accent = self.card.accent;
        self.age += app.ui.seconds;
        self.unshelve(app);
        let was_playing = matches!(self.phase, Phase::Playing);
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
            && (was_playing || !app.ui.input.is_working_a_menu())
            && self.session.was_played();
        let choice = choice.or(again.then_some(Choice::Restart));
        let go = choice.map(|choice| self.choose(choice, app)).transpose()?.flatten();
        let usual = app.gfx.switches;
        let gfx::Switches { off, buffer, .. } = self.xray.unwrap_or(usual);
        app.gfx.switches = gfx::Switches { off, buffer, ..usual };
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
        self.save(app);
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
