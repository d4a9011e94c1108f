//! The fixed-step loop: a run, its view, and the player or the replay that drives it.

use super::{Achievement, Game, Moment, Pace, Report, Session, Summary, View, challenge};
use crate::kit::audio::Sounds;
use crate::kit::background::Background;
use crate::kit::gfx::Gfx;
use crate::kit::input::{Action, Key, Pad};
use crate::kit::sim::{
    Clock, Fault, Outcome, Playback, Replay, Rules, Run, SavedRun, TICKS_PER_SECOND, TimedInput,
};
use crate::kit::{crash, trace::trace, ui::Ui};
use std::{cell::RefCell, rc::Rc};

const REWIND_SPEED: f32 = 2.5;
const STANDING_STILL: Pace = Pace::Forward(0.0);
/// The player holds this to speed up a replay that is being watched.
pub const HURRY: Action = Action::new("hurry the replay", &[Key::F], &[Pad::RightTrigger]);

pub struct Attempt<G: Game> {
    run: Run<G::Rules>,
    view: G::View,
    /// The state one step ago, which the view blends from.
    before: <G::Rules as Rules>::State,
    clock: Clock,
    pace: Pace,
    watched: Option<Watched<G::Rules>>,
    /// The view has been told of this many seconds. Its music keeps time by them.
    view_seconds: f64,
    /// The rewind that is under way goes back no further than this tick.
    rewind_limit: u32,
    /// In a challenge, these are kept for the new view of a restart.
    rivals_inputs: Option<Vec<TimedInput<G::Rules>>>,
}

/// A replay that is playing.
struct Watched<R: Rules> {
    playback: Playback<R>,
    /// All of it is kept, for a restart.
    replay: Replay<R>,
}

impl<G: Game> Attempt<G> {
    /// With a `replay`, that plays the run. Without one, the player does.
    pub fn new(run: Run<G::Rules>, replay: Option<Replay<G::Rules>>) -> Result<Self, Fault> {
        let mut attempt = Self {
            view: G::View::new(run.rules())?,
            before: run.state().clone(),
            run,
            clock: Clock::default(),
            pace: Pace::Forward(1.0),
            watched: replay.map(|replay| Watched { playback: replay.playback(), replay }),
            view_seconds: 0.0,
            rewind_limit: 0,
            rivals_inputs: None,
        };
        attempt.refresh_view();
        Ok(attempt)
    }

    pub fn learn(&mut self, solution: &Replay<G::Rules>) {
        self.view.learn(&solution.inputs);
    }

    pub fn meet_rival(&mut self, inputs: Vec<TimedInput<G::Rules>>) {
        self.view.meet_rival(self.run.rules(), &inputs);
        self.rivals_inputs = Some(inputs);
        self.refresh_view();
    }

    /// Returns both at once, since the moment borrows the rest of the attempt.
    fn view_and_moment(&mut self) -> (&mut G::View, Moment<'_, G::Rules>) {
        let time_passes = matches!(self.pace, Pace::Forward(speed) if speed > 0.0);
        let blend = if time_passes && !self.has_ended() { self.clock.blend() } else { 1.0 };
        let moment = Moment {
            rules: self.run.rules(),
            before: &self.before,
            now: self.run.state(),
            blend,
            pace: self.pace,
        };
        (&mut self.view, moment)
    }

    /// Shows the view the run as it now stands, with no time passing.
    fn refresh_view(&mut self) {
        self.advance(0.0, &mut Sounds::new());
    }

    /// Makes the picture jump to the present state, and not slide there.
    fn stop_blending(&mut self) {
        self.before = self.run.state().clone();
    }

    /// Makes this the run whose replay a crash report would carry.
    fn note_for_crash_report(&mut self) {
        let log = match self.run.log.take() {
            Some(log) => log,
            None => Rc::new(RefCell::new(self.run.to_log())),
        };
        crash::note_run(&log);
        self.run.log = Some(log);
    }

    /// Changes the pace. Each new rewind has the last safe place as its limit.
    fn set_pace(&mut self, pace: Pace) {
        if pace == Pace::Rewind && self.pace != Pace::Rewind {
            self.rewind_limit = G::last_safe_tick(&self.run).unwrap_or(0);
        }
        self.pace = pace;
    }

    fn step(&mut self) {
        if let Some(watched) = &mut self.watched {
            watched.playback.step(&mut self.run);
        } else if !self.run.is_over() {
            self.run.step();
            if self.run.tick().is_multiple_of(TICKS_PER_SECOND) {
                trace(format_args!("tick {}", self.run.tick()));
            }
        }
    }

    /// Returns the pace while the player only looks on.
    fn onlookers_pace(&self, ui: &Ui) -> Pace {
        let holds_picture = ui.world_pointer().is_some_and(|pointer| pointer.down);
        if self.is_watched() && (ui.input.held(&HURRY) || holds_picture) {
            Pace::Forward(G::EXTRAS.hurried_speed)
        } else {
            Pace::Forward(ui.settings.speed.share())
        }
    }
}

impl<G: Game> Session for Attempt<G> {
    fn hud(&mut self, ui: &mut Ui) {
        let (view, moment) = self.view_and_moment();
        view.hud(&moment, ui);
    }

    fn control(&mut self, ui: &mut Ui) {
        if self.is_watched() || self.run.outcome() != Outcome::Undecided {
            self.pace = self.onlookers_pace(ui);
            return;
        }

        self.note_for_crash_report();
        let inputs_before = self.run.inputs().len();
        let pace = match self.view.control(&mut self.run, ui) {
            Pace::Forward(speed) => Pace::Forward(speed * ui.settings.speed.share()),
            Pace::Rewind => Pace::Rewind,
        };
        for (_, input) in self.run.inputs().iter().skip(inputs_before) {
            trace(format_args!("input {}", serde_json::json!(input)));
        }
        if pace != self.pace {
            self.set_pace(pace);
            trace(format_args!("pace {pace:?}"));
        }
        // An input can move things at once, and the picture must not slide back to before it.
        if pace == STANDING_STILL && self.run.inputs().len() != inputs_before {
            self.stop_blending();
        }
    }

    fn advance(&mut self, seconds: f32, sounds: &mut Sounds) {
        self.note_for_crash_report();
        match self.pace {
            Pace::Rewind => {
                let ticks = self.clock.advance(seconds, REWIND_SPEED);
                self.rewind(ticks);
            }
            Pace::Forward(speed) => {
                let ticks = self.clock.advance(seconds, speed);
                for tick in 1..=ticks {
                    // Only the last step is blended, so only that one needs a copy of the state.
                    if tick == ticks {
                        self.before = self.run.state().clone();
                    }
                    self.step();
                }
            }
        }

        sounds.view_seconds = self.view_seconds;
        self.view_seconds += f64::from(seconds);

        let events = std::mem::take(&mut self.run.events);
        let (view, moment) = self.view_and_moment();
        view.update(&moment, &events, seconds, sounds);
    }

    fn draw(&mut self, gfx: &mut Gfx) -> Result<(), Fault> {
        let (view, moment) = self.view_and_moment();
        if G::View::USES_MACROQUAD {
            gfx.with_macroquad(|gfx| view.draw(&moment, gfx))
        } else {
            view.draw(&moment, gfx)
        }
    }

    fn restart(&mut self) -> Result<(), Fault> {
        // Rewinding to the start is quicker, and keeps the view and its hints as they are.
        if G::EXTRAS.rewind_action().is_some() && !self.is_watched() {
            self.pace = Pace::Rewind;
            self.rewind_limit = 0;
            self.rewind(u32::MAX);
            self.refresh_view();
            return Ok(());
        }
        // A player who has gone over to Easy stays on it, but a replay begins as it first did.
        let stage = if self.is_watched() { self.run.first_stage() } else { &self.run.stage };
        let run = Run::new(stage.clone());
        let replay = self.watched.take().map(|watched| watched.replay);
        let rivals_inputs = self.rivals_inputs.take();
        *self = Self::new(run, replay)?;
        if let Some(inputs) = rivals_inputs {
            self.meet_rival(inputs);
        }
        Ok(())
    }

    fn rewind(&mut self, ticks: u32) {
        self.set_pace(Pace::Rewind);
        let is_at_limit = self.rewind_limit > 0 && self.run.tick() <= self.rewind_limit;
        if ticks > 0 && !is_at_limit {
            self.run.rewind(ticks.min(self.run.tick() - self.rewind_limit));
            self.stop_blending();
        }
    }

    fn ticks_since_safety(&self) -> Option<u32> {
        Some(self.run.tick() - G::last_safe_tick(&self.run)?)
    }

    fn mark_count(&self) -> usize {
        self.run.mark_count()
    }

    fn can_retry(&self) -> bool {
        self.run.can_retry()
    }

    fn go_easy(&mut self) -> Result<(), Fault> {
        self.run.go_easy()
    }

    fn retry(&mut self) {
        self.run.retry();
        self.pace = STANDING_STILL;
        self.stop_blending();
        self.view.go_back();
        self.refresh_view();
    }

    fn catch_up(&mut self, earlier: &dyn Session) -> Result<(), Fault> {
        if self.is_watched() {
            if !earlier.has_ended() {
                self.skip(earlier.report().ticks);
            }
            return Ok(());
        }

        let played = Replay::<G::Rules>::parse(earlier.recording().as_bytes())?;
        let mut run = Run::new(self.run.stage.clone());
        played.playback().finish(&mut run);
        if !run.is_over() {
            self.run = run;
            self.stop_blending();
            self.view.go_back();
            self.refresh_view();
        }
        Ok(())
    }

    fn has_inputs(&self) -> bool {
        !self.run.inputs().is_empty()
    }

    fn is_still(&self) -> bool {
        self.pace == STANDING_STILL
    }

    fn is_watched(&self) -> bool {
        self.watched.is_some()
    }

    fn has_ended(&self) -> bool {
        match &self.watched {
            Some(watched) => watched.playback.has_ended(&self.run),
            None => self.run.is_over(),
        }
    }

    fn report(&self) -> Report {
        let recorded_hash =
            self.watched.as_ref().and_then(|watched| watched.replay.hash.as_deref());
        Report::of::<G>(&self.run, recorded_hash)
    }

    fn summary(&self) -> Summary {
        G::summary(&self.run)
    }

    fn achievement(&self) -> Achievement {
        Achievement::of::<G>(&self.run)
    }

    fn challenge(&self) -> Background<Result<String, Fault>> {
        challenge::make::<G>(&self.run)
    }

    fn save(&self) -> Option<SavedRun> {
        if G::CARD.saves { Some(SavedRun::of(&self.run)) } else { None }
    }

    fn save_for_retry(&self) -> Option<SavedRun> {
        let run = self.run.after_retry();
        if G::CARD.saves && !run.inputs().is_empty() { Some(SavedRun::of(&run)) } else { None }
    }

    fn recording(&self) -> String {
        Replay::of(&self.run, None).to_json()
    }
}
