//! The fixed-step loop: a run, its view, and the player or replay that drives it.

use super::{Game, Moment, Pace, Report, View};
use crate::kit::audio::Sounds;
use crate::kit::gfx::Gfx;
use crate::kit::input::{Action, Key, Pad};
use crate::kit::sim::{
    Clock, DT, Fault, Log, Outcome, Playback, Replay, Rules, Run, SavedRun, TICKS_PER_SECOND,
};
use crate::kit::{crash, trace::trace, ui::Ui};
use std::{cell::RefCell, rc::Rc};

const REWIND_SPEED: f32 = 2.5;
/// For a replay that is being watched.
pub const HURRY: Action = Action::new("hurry the replay", &[Key::F], &[Pad::RightTrigger]);

/// A level being played or watched, whatever its game.
pub trait Session {
    fn hud(&mut self, ui: &mut Ui);
    fn control(&mut self, ui: &mut Ui);
    /// Lets `seconds` of real time pass.
    fn advance(&mut self, seconds: f32, sounds: &mut Sounds);
    fn draw(&mut self, gfx: &mut Gfx) -> Result<(), Fault>;
    fn restart(&mut self) -> Result<(), Fault>;
    fn rewind(&mut self, ticks: u32);
    fn can_retry(&self) -> bool;
    fn retry(&mut self);
    /// The run as it stands, in a game that saves its runs.
    fn save(&self) -> Option<SavedRun>;
    fn has_inputs(&self) -> bool;
    /// Whether the player has time standing still.
    fn is_still(&self) -> bool;
    /// Whether it is a replay that is playing.
    fn is_watched(&self) -> bool;
    /// Whether the run, or the replay of it, has ended.
    fn has_ended(&self) -> bool;
    fn report(&self) -> Report;
    fn post_mortem(&self) -> Option<&'static str>;
    fn afterword(&self) -> &[String];
    /// The play so far, as a replay that carries its level and tuning.
    fn recording(&self) -> String;
    /// Plays what was played in another attempt, on a level or tuning that has since been edited.
    /// If that would end the run, it stays at the start.
    fn catch_up(&mut self, other: &dyn Session) -> Result<(), Fault>;

    /// Whether anything has been done in this attempt, and time has passed in it.
    fn was_played(&self) -> bool {
        self.has_inputs() && self.report().ticks > 0
    }

    /// Plays on by so many ticks, in silence, the same way every time.
    fn skip(&mut self, ticks: u32) {
        // Ten seconds after the end, nothing more is going to happen.
        let mut linger = 10 * TICKS_PER_SECOND;
        for _ in 0..ticks {
            self.advance(DT, &mut Sounds::new());
            linger -= u32::from(self.has_ended());
            if linger == 0 {
                break;
            }
        }
    }
}

/// A replay that is playing, with the whole of it kept for a restart.
type Watched<R> = (Playback<R>, Replay<R>);

pub struct Attempt<G: Game> {
    run: Run<G::Rules>,
    view: G::View,
    before: <G::Rules as Rules>::State,
    clock: Clock,
    pace: Pace,
    watched: Option<Watched<G::Rules>>,
}

impl<G: Game> Attempt<G> {
    pub fn new(run: Run<G::Rules>, replay: Option<Replay<G::Rules>>) -> Result<Self, Fault> {
        let mut attempt = Self {
            view: G::View::new(run.rules())?,
            before: run.state().clone(),
            run,
            clock: Clock::default(),
            pace: Pace::Forward(1.0),
            watched: replay.map(|replay| (replay.playback(), replay)),
        };
        attempt.advance(0.0, &mut Sounds::new());
        Ok(attempt)
    }

    pub fn learn(&mut self, solution: &Replay<G::Rules>) {
        self.view.learn(&solution.inputs);
    }

    fn view(&mut self) -> (&mut G::View, Moment<'_, G::Rules>) {
        let moving = matches!(self.pace, Pace::Forward(speed) if speed > 0.0) && !self.has_ended();
        let blend = if moving { self.clock.blend() } else { 1.0 };
        let (rules, now) = (self.run.rules(), self.run.state());
        (&mut self.view, Moment { rules, before: &self.before, now, blend, pace: self.pace })
    }

    /// Makes this the run that a crash would report.
    fn be_witnessed(&mut self) {
        let Run { log, stage, .. } = &mut self.run;
        let fresh =
            || Rc::new(RefCell::new(Log { stage: stage.clone(), inputs: Vec::new(), ticks: 0 }));
        crash::note_run(Rc::<RefCell<_>>::downgrade(log.get_or_insert_with(fresh)));
    }

    fn step(&mut self) {
        match &mut self.watched {
            Some((playback, _)) => drop(playback.step(&mut self.run)),
            None if self.run.is_over() => {}
            None => {
                self.run.step();
                if self.run.tick().is_multiple_of(TICKS_PER_SECOND) {
                    trace(format_args!("tick {}", self.run.tick()));
                }
            }
        }
    }
}

impl<R: Rules> crash::Witness for RefCell<Log<R>> {
    fn replay(&self) -> Option<String> {
        Some(Replay::of_log(&*self.try_borrow().ok()?, None).to_json())
    }
}

impl<G: Game> Session for Attempt<G> {
    fn hud(&mut self, ui: &mut Ui) {
        let (view, moment) = self.view();
        view.hud(&moment, ui);
    }

    fn control(&mut self, ui: &mut Ui) {
        if self.is_watched() || self.run.outcome() != Outcome::Undecided {
            let asked = ui.input.held(&HURRY) || ui.world_pointer().is_some_and(|it| it.down);
            let usual = ui.settings.speed.share();
            self.pace =
                Pace::Forward(if asked && self.is_watched() { G::CARD.hurried } else { usual });
            return;
        }
        let known = self.run.inputs().len();
        self.be_witnessed();
        let pace = match self.view.control(&mut self.run, ui) {
            Pace::Forward(speed) => Pace::Forward(speed * ui.settings.speed.share()),
            Pace::Rewind => Pace::Rewind,
        };
        for (_, input) in self.run.inputs().iter().skip(known) {
            trace(format_args!("input {}", serde_json::json!(input)));
        }
        if std::mem::replace(&mut self.pace, pace) != pace {
            trace(format_args!("pace {pace:?}"));
        }
        // An input can move things at once, and the picture must not slide back to before it.
        if pace == Pace::Forward(0.0) && self.run.inputs().len() != known {
            self.before = self.run.state().clone();
        }
    }

    fn advance(&mut self, seconds: f32, sounds: &mut Sounds) {
        self.be_witnessed();
        match self.pace {
            Pace::Rewind => {
                let ticks = self.clock.advance(seconds, REWIND_SPEED);
                self.rewind(ticks);
            }
            Pace::Forward(speed) => {
                for left in (0..self.clock.advance(seconds, speed)).rev() {
                    if left == 0 {
                        self.before = self.run.state().clone();
                    }
                    self.step();
                }
            }
        }
        let events = std::mem::take(&mut self.run.events);
        let (view, moment) = self.view();
        view.update(&moment, &events, seconds, sounds);
    }

    fn draw(&mut self, gfx: &mut Gfx) -> Result<(), Fault> {
        let (view, moment) = self.view();
        view.draw(&moment, gfx)
    }

    fn restart(&mut self) -> Result<(), Fault> {
        // Going back to the start is quicker, and keeps the view and its hints as they are.
        if G::CARD.rewind.is_some() && !self.is_watched() {
            self.rewind(u32::MAX);
            self.advance(0.0, &mut Sounds::new());
            return Ok(());
        }
        *self = Self::new(
            Run::new(self.run.stage.clone()),
            self.watched.take().map(|(_, replay)| replay),
        )?;
        Ok(())
    }

    fn rewind(&mut self, ticks: u32) {
        if ticks > 0 {
            self.run.rewind(ticks);
            self.before = self.run.state().clone();
        }
        self.pace = Pace::Rewind;
    }

    fn can_retry(&self) -> bool {
        self.run.can_retry()
    }

    fn retry(&mut self) {
        self.run.retry();
        (self.before, self.pace) = (self.run.state().clone(), Pace::Forward(0.0));
        self.view.go_back();
        self.advance(0.0, &mut Sounds::new());
    }

    fn save(&self) -> Option<SavedRun> {
        G::CARD.saves.then(|| SavedRun::of(&self.run))
    }

    fn has_inputs(&self) -> bool {
        !self.run.inputs().is_empty()
    }

    fn is_still(&self) -> bool {
        self.pace == Pace::Forward(0.0)
    }

    fn is_watched(&self) -> bool {
        self.watched.is_some()
    }

    fn has_ended(&self) -> bool {
        self.watched
            .as_ref()
            .map_or(self.run.is_over(), |(playback, _)| playback.has_ended(&self.run))
    }

    fn report(&self) -> Report {
        Report::of::<G>(
            &self.run,
            self.watched.as_ref().and_then(|(_, replay)| replay.hash.as_ref()),
        )
    }

    fn post_mortem(&self) -> Option<&'static str> {
        G::post_mortem(self.run.rules(), self.run.state())
    }

    fn afterword(&self) -> &[String] {
        G::afterword(self.run.rules())
    }

    fn recording(&self) -> String {
        Replay::of(&self.run, None).to_json()
    }

    fn catch_up(&mut self, other: &dyn Session) -> Result<(), Fault> {
        if self.is_watched() {
            self.skip(if other.has_ended() { 0 } else { other.report().ticks });
            return Ok(());
        }
        let mut run = Run::new(self.run.stage.clone());
        Replay::<G::Rules>::parse(other.recording().as_bytes())?.playback().finish(&mut run);
        if !run.is_over() {
            (self.before, self.run) = (run.state().clone(), run);
            self.view.go_back();
            self.advance(0.0, &mut Sounds::new());
        }
        Ok(())
    }
}
