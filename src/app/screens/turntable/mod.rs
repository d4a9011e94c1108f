//! Shows a model on a turntable, lit and shadowed as a game would show it, going through its clips.

mod exhibit;
mod panels;
mod studio;

pub use exhibit::{Exhibit, counted, describe, is_model_file, locate, states_of};

use crate::app::screen::Liveliness;
use crate::app::{App, Go, Screen};
use crate::kit::gfx::model::{Model, PERSON_BOX};
use crate::kit::gfx::skeleton::Pose;
use crate::kit::gfx::{Color, hex};
use crate::kit::input::ARROWS;
use crate::kit::sim::{DT, Fault};
use crate::kit::ui::Ui;
use crate::techniques::figure::Figure;
use glam::Vec3;
use studio::Studio;

const ACCENT: Color = hex(0x8fd3ff);
/// The table starts turned by this many radians, and turns by this many more in each second.
const FIRST_TURN: f32 = -0.6;
const TURN_SPEED: f32 = 0.5;
/// A drag turns it by this many radians for each unit of the interface.
const DRAG_TURN: f32 = 0.01;
/// A short clip is played again until it has been shown for this many seconds.
const LEAST_SECONDS: f32 = 2.0;

pub struct Turntable {
    path: String,
    model: Model,
    /// These are the words under its title.
    description: String,
    /// For each clip, this lists the states that would play it.
    uses: Vec<String>,
    figure: Figure,
    studio: Studio,
    turn: f32,
    /// The index of the clip that is shown, and for how many seconds it has been.
    clip: usize,
    seconds: f32,
    /// Once a clip has been chosen, it is shown until another is.
    is_held: bool,
}

impl Turntable {
    pub fn new(exhibit: Exhibit) -> Result<Self, Fault> {
        let Exhibit { path, model, fitting } = exhibit;
        let bounds = model.bounds(&model.standing_pose());
        let corners = [bounds.min, bounds.max].map(|corner| fitting.transform_point3(corner));

        let mut uses = Vec::new();
        for clip in &model.clips {
            let mut states = states_of(&model);
            states.retain(|state| model.clip_for(state).is_some_and(|own| own.name == clip.name));
            uses.push(states.join(", "));
        }
        let idle = model.clip_for("idle").map(|idle| &idle.name);

        Ok(Self {
            description: describe(&model),
            uses,
            figure: Figure::new(model.clone(), &path).fitted(PERSON_BOX)?,
            studio: Studio::around(corners),
            turn: FIRST_TURN,
            clip: model.clips.iter().position(|clip| Some(&clip.name) == idle).unwrap_or(0),
            seconds: 0.0,
            is_held: false,
            path,
            model,
        })
    }

    /// Returns for how many seconds the present clip is shown, which is a whole number of plays.
    fn showing_seconds(&self) -> f32 {
        let Some(named) = self.model.clips.get(self.clip) else { return LEAST_SECONDS };
        (LEAST_SECONDS / named.clip.seconds).ceil() * named.clip.seconds
    }

    fn advance(&mut self, seconds: f32) {
        self.turn += TURN_SPEED * seconds;
        self.seconds += seconds;
        if self.seconds >= self.showing_seconds() {
            self.seconds = 0.0;
            if !self.is_held {
                self.clip = (self.clip + 1) % self.model.clips.len().max(1);
            }
        }
    }

    fn choose(&mut self, clip: usize) {
        self.clip = clip % self.model.clips.len().max(1);
        self.seconds = 0.0;
        self.is_held = true;
    }

    fn control(&mut self, ui: &mut Ui) {
        if let Some(pointer) = ui.world_pointer().filter(|pointer| pointer.down) {
            // The hand holds the table still, as well as turning it.
            self.turn += pointer.moved.x * DRAG_TURN - TURN_SPEED * ui.seconds;
        }
        let [left, _, _, right] = ARROWS;
        if ui.input.pressed(left) {
            self.choose(self.clip + self.model.clips.len().saturating_sub(1));
        }
        if ui.input.pressed(right) {
            self.choose(self.clip + 1);
        }
    }

    fn pose(&self) -> Pose {
        let mut pose = self.model.skeleton.rest.clone();
        if let Some(named) = self.model.clips.get(self.clip) {
            // A figure that has died stays down.
            let dies = self.model.clip_for("die").is_some_and(|own| own.name == named.name);
            let time = if dies { self.seconds } else { self.seconds % named.clip.seconds };
            named.clip.sample(time, &mut pose);
        }
        pose
    }
}

impl Screen for Turntable {
    fn name(&self) -> String {
        self.path.clone()
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        app.ui.accent = ACCENT;
        let leaving = self.heading(&mut app.ui);
        self.notes(&mut app.ui);
        if let Some(clip) = self.clip_list(&mut app.ui) {
            self.choose(clip);
        }
        self.control(&mut app.ui);
        self.advance(app.ui.seconds);

        let posed = self.figure.posed(&self.pose(), Vec3::ZERO, self.turn);
        let covered = if app.gfx.switches.shows_hud() { self.covered_share(&app.ui) } else { 0.0 };
        self.studio.shift = -covered;
        self.studio.draw(&mut app.gfx, app.resolution, &posed, self.turn)?;
        Ok(Go::back_if(leaving))
    }

    fn liveliness(&self) -> Liveliness {
        // It is there to be watched, so it must not come to rest.
        Liveliness::Working
    }

    fn skip(&mut self, ticks: u32) -> Result<(), Fault> {
        for _ in 0..ticks {
            self.advance(DT);
        }
        Ok(())
    }

    fn reload(&mut self) -> Result<(), Fault> {
        let mut fresh = Self::new(Exhibit::load(&self.path)?)?;
        fresh.turn = self.turn;
        if self.is_held {
            fresh.choose(self.clip);
        }
        *self = fresh;
        Ok(())
    }
}
