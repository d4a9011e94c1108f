//! The screen on which any game is played. It pauses, ends, saves and records the attempt.

mod choice;
mod comparison;
mod link;
mod pause;
mod restart;
mod result;
mod saving;
mod xray;

use super::question::Question;
use crate::app::screen::Liveliness;
use crate::app::{App, Go, Screen, autosave::Autosave, rival::Rival, table::GameRef};
use crate::kit::game::{Card, Extras, Mode, Session, Source, Start};
use crate::kit::geometry::smooth;
use crate::kit::gfx::Target;
use crate::kit::input::{PAUSE, RESTART};
use crate::kit::sim::{DT, Fault, Outcome};
use crate::kit::trace::trace;
use crate::kit::ui::hud::Advice;
use crate::kit::ui::theme::{self, BUTTON, EASE, MARGIN};
use crate::kit::ui::{Rect, Tool, icons};
use choice::Choice;
use comparison::Records;
use link::Link;
use xray::Xray;

/// The seconds between the end of a run and its result, in which the end can be seen.
const RESULT_DELAY: f32 = 1.1;

/// What can lie over a game that is paused.
#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Pause,
    Xray,
}

#[derive(Clone, Copy, PartialEq)]
enum PlayPhase {
    Playing,
    Paused(Panel),
    /// The run has ended, and the result is not yet up.
    Ended,
    Result,
}

pub struct Play {
    game: GameRef,
    card: Card,
    extras: Extras,
    source: Source,
    start: Start,
    mode: Mode,
    /// The id of the level after this one, if both are shipped.
    next_level: Option<String>,
    session: Box<dyn Session>,

    phase: PlayPhase,
    seconds_in_phase: f32,
    /// The outcome that the run had when it last ended.
    outcome: Outcome,
    records: Records,
    /// A challenge has the friend's run, whether that is raced or watched.
    rival: Option<Rival>,
    /// A run of the player's that has ended with a win or a score has this.
    link: Option<Link>,

    /// If the run is one that is saved, the first frame fills this in.
    autosave: Option<Autosave>,
    /// Whether the level is yet to have its first frame.
    is_new: bool,
    /// Whether a live edit has changed the level since the last frame.
    was_edited: bool,
    /// What `seconds_in_phase` was when the run was last saved.
    saved_at: f32,
    /// Whether a saved run has been taken up, and is waiting for the player to go on.
    just_resumed: bool,
    /// Whether one has been taken up at any time since the level was opened.
    has_resumed: bool,
    /// While the player is asked whether to restart, this takes the place of any panel.
    question: Option<Question>,

    /// The target of a scene that is drawn at another resolution than the window's.
    scene: Option<Target>,
    /// Once the X-ray panel has been opened, what it sets lasts until the level is left.
    xray: Option<Xray>,
}

impl Play {
    pub fn new(
        game: GameRef,
        source: Source,
        start: Start,
        panel: Option<Panel>,
    ) -> Result<Self, Fault> {
        let levels = Source::list(game.name())?;
        let index = levels.iter().position(|level| Some(level.id.as_str()) == source.id());
        let next_level = index.and_then(|index| levels.get(index + 1));
        let rival =
            if source.header.is_challenge() { Some(Rival::new(game, &source)?) } else { None };
        let mode = match (&start, &rival) {
            (_, Some(rival)) => rival.terms.mode,
            (Start::Player(mode, _), None) => *mode,
            (Start::Solution | Start::Race, None) => Mode::NORMAL,
        };
        Ok(Self {
            game,
            card: game.card(),
            extras: game.extras(),
            session: game.open(&source, start.clone())?,
            source,
            start,
            mode,
            next_level: next_level.map(|level| level.id.clone()),
            phase: panel.map_or(PlayPhase::Playing, PlayPhase::Paused),
            seconds_in_phase: EASE,
            outcome: Outcome::Undecided,
            records: Records::default(),
            rival,
            link: None,
            autosave: None,
            is_new: true,
            was_edited: false,
            saved_at: 0.0,
            just_resumed: false,
            has_resumed: false,
            question: None,
            scene: None,
            xray: None,
        })
    }

    fn enter(&mut self, phase: PlayPhase, app: &mut App) {
        let has_ended = matches!(self.phase, PlayPhase::Ended | PlayPhase::Result);
        if has_ended && phase == PlayPhase::Playing {
            self.link = None;
            self.note_records(app);
        }
        self.phase = phase;
        self.seconds_in_phase = 0.0;
        self.saved_at = 0.0;
        self.just_resumed = false;
        self.question = None;
        app.ui.focus.place(0);
    }

    /// Returns the level's id or its file, after its mode.
    fn address(&self) -> String {
        let source = self.source.address();
        if self.is_racing() {
            format!("race/{source}")
        } else if self.rival.is_some() {
            format!("watch/{source}")
        } else {
            self.mode.of(&source)
        }
    }

    fn is_racing(&self) -> bool {
        matches!(self.start, Start::Race)
    }

    fn level_name(&self) -> String {
        match &self.rival {
            Some(rival) => rival.terms.level_name.clone(),
            None => self.source.name(),
        }
    }

    /// Returns the level's name, with its mode unless that is normal.
    fn title(&self) -> String {
        if self.mode == Mode::NORMAL {
            self.level_name()
        } else {
            format!("{}  ·  {}", self.level_name(), self.mode.title)
        }
    }

    /// Returns how far this phase's panel has eased in, from 0 to 1.
    fn eased_in(&self) -> f32 {
        smooth(self.seconds_in_phase / EASE)
    }

    /// Runs one frame of whichever phase it is, and returns where the player's choice leads.
    fn run_phase(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        let was_playing = self.phase == PlayPhase::Playing;
        let mut choice = None;
        match self.phase {
            PlayPhase::Playing => self.play(app)?,
            PlayPhase::Paused(Panel::Pause) => choice = self.pause_panel(&mut app.ui),
            PlayPhase::Paused(Panel::Xray) => {
                let xray =
                    self.xray.get_or_insert_with(|| Xray::new(&app.gfx.switches, &self.extras));
                choice = xray.panel(&mut app.ui, &self.extras);
            }
            PlayPhase::Ended | PlayPhase::Result => choice = self.after_end(app),
        }
        if choice.is_none() && self.pressed_restart(app, was_playing) {
            choice = Some(Choice::Restart);
        }

        match choice {
            Some(choice) => self.carry_out(choice, app),
            None => Ok(None),
        }
    }

    /// Runs one frame of play: the HUD, then the controls, then the rules and the view.
    fn play(&mut self, app: &mut App) -> Result<(), Fault> {
        let ui = &mut app.ui;
        ui.advice = Advice::default();
        self.session.hud(ui);
        let corner = Rect::new(ui.size.x - MARGIN - BUTTON, MARGIN, BUTTON, BUTTON);
        ui.tool(corner, Tool::new(&PAUSE, icons::MENU));
        if ui.input.pressed(&PAUSE) || ui.input.lost_focus {
            self.enter(PlayPhase::Paused(Panel::Pause), app);
            self.save(app);
            return Ok(());
        }

        self.session.control(ui);
        self.session.advance(ui.seconds, &mut ui.sounds);

        // Every press is answered by a sound, even one that the game has no use for just now.
        let tapped = ui.world_pointer().is_some_and(|pointer| pointer.tap().is_some());
        if tapped || self.card.actions().iter().any(|action| ui.input.pressed(action)) {
            ui.acknowledge(&theme::TICK);
        }

        if self.session.has_ended() {
            return self.finish(app);
        }
        if self.is_save_due() {
            self.save(app);
        }
        Ok(())
    }

    /// Called in the frame in which the run ends.
    fn finish(&mut self, app: &mut App) -> Result<(), Fault> {
        self.note_end();
        let won = self.outcome == Outcome::Won;
        app.ui.sounds.push(if won { &theme::WIN } else { &theme::LOSE });
        if won {
            self.save_win(app);
        }
        self.enter(PlayPhase::Ended, app);
        self.save_and_record(app)
    }

    fn note_end(&mut self) {
        let report = self.session.report();
        trace(format_args!("ended {}", serde_json::json!(report)));
        self.outcome = report.outcome;
        if !self.session.is_watched() && self.session.achievement().is_worth_sharing() {
            self.link = Some(Link::new(self.session.challenge()));
        }
    }

    /// Runs one frame after the run's end. The view plays on, and the result comes up over it.
    fn after_end(&mut self, app: &mut App) -> Option<Choice> {
        self.session.advance(app.ui.seconds, &mut app.ui.sounds);
        if let Some(link) = &mut self.link {
            link.update(&mut app.ui);
        }
        if self.is_racing()
            && let Some(rival) = &mut self.rival
        {
            rival.check();
        }

        let mut choice = None;
        if self.phase == PlayPhase::Result {
            choice = self.result_panel(app);
        } else if self.seconds_in_phase >= RESULT_DELAY {
            self.enter(PlayPhase::Result, app);
        }
        if choice.is_none() && self.is_rewinding_a_loss(app) {
            choice = Some(Choice::HoldRewind);
        }
        choice
    }

    /// Returns whether the player holds the game's own rewind after a loss.
    fn is_rewinding_a_loss(&self, app: &App) -> bool {
        let input = &app.ui.input;
        let is_held = self.extras.rewind_action().is_some_and(|action| input.held(action));
        is_held
            && !input.is_working_a_menu()
            && self.outcome == Outcome::Lost
            && !self.session.is_watched()
    }

    /// Returns whether the player has pressed the key that restarts. Only a game that can be
    /// rewound has that key, since its runs are short. Elsewhere a slip would cost too much.
    fn pressed_restart(&self, app: &App, was_playing: bool) -> bool {
        let input = &app.ui.input;
        self.extras.rewind_action().is_some()
            && input.pressed(&RESTART)
            && (was_playing || !input.is_working_a_menu())
            && self.session.was_played()
    }

    /// Draws the game's world, with whatever the X-ray panel has switched.
    fn draw(&mut self, app: &mut App) -> Result<(), Fault> {
        let usual = app.gfx.switches.clone();
        if let Some(xray) = &self.xray {
            xray.apply(&mut app.gfx.switches);
        }
        let drawn = app.draw_scene(self.game, &mut self.scene, |gfx| self.session.draw(gfx));
        app.gfx.switches = usual;
        drawn
    }
}

impl Screen for Play {
    fn name(&self) -> String {
        match self.phase {
            PlayPhase::Playing | PlayPhase::Ended => self.address(),
            PlayPhase::Paused(Panel::Pause) => format!("pause/{}", self.address()),
            PlayPhase::Paused(Panel::Xray) => format!("xray/{}", self.address()),
            PlayPhase::Result => format!("{}/{}", self.outcome.name(), self.address()),
        }
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        app.ui.accent = self.card.accent;
        self.seconds_in_phase += app.ui.seconds;
        self.follow_saved_run(app)?;

        let go = if self.question.is_some() { self.ask(app)? } else { self.run_phase(app)? };
        // A page that is hidden may never run again.
        if app.ui.input.lost_focus {
            self.save(app);
        }
        self.draw(app)?;
        Ok(go)
    }

    fn liveliness(&self) -> Liveliness {
        match self.phase {
            PlayPhase::Playing | PlayPhase::Ended => Liveliness::Playing,
            PlayPhase::Paused(_) => Liveliness::Still,
            PlayPhase::Result => Liveliness::Lively,
        }
    }

    fn skip(&mut self, ticks: u32) -> Result<(), Fault> {
        self.session.skip(ticks);
        if self.session.has_ended() && self.phase == PlayPhase::Playing {
            let ticks_since_end = ticks.saturating_sub(self.session.report().ticks);
            if ticks_since_end as f32 * DT >= RESULT_DELAY {
                self.note_end();
                self.phase = PlayPhase::Result;
            }
        }
        Ok(())
    }

    fn leave(&mut self, app: &mut App) -> Result<(), Fault> {
        self.save_and_record(app)
    }

    fn reload(&mut self) -> Result<(), Fault> {
        let source = self.source.again()?;
        let mut session = self.game.open(&source, self.start.clone())?;
        session.catch_up(&*self.session)?;

        self.source = source;
        self.was_edited = true;
        self.session = session;
        if !matches!(self.phase, PlayPhase::Paused(_)) {
            self.phase = PlayPhase::Playing;
        }
        Ok(())
    }

    #[cfg(desktop)]
    fn run_under_way(&self) -> Option<String> {
        let session = &self.session;
        let is_played = session.has_inputs() && !session.has_ended() && !session.is_watched();
        let is_saved =
            self.card.saves && crate::app::saved_runs::name_of(&self.source, self.mode).is_some();
        if !is_played || !is_saved {
            return None;
        }

        // A run whose every input was refused stands as it began, and has nothing to save.
        let hash = session.report().hash;
        let fresh = self.game.open(&self.source, self.start.clone());
        let is_as_it_began = fresh.is_ok_and(|fresh| fresh.report().hash == hash);
        if is_as_it_began { None } else { Some(hash) }
    }

    fn shows_a_win(&self) -> bool {
        self.phase == PlayPhase::Result && self.outcome == Outcome::Won
    }
}
