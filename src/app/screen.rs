//! Screens, what they share, and the stack that eases from one to the next.

use super::Target;
use super::{own::Store, table::GameRef};
use crate::kit::game::Mode;
use crate::kit::gfx::{self, Counts, Gfx, Switch};
use crate::kit::storage::{SaveGame, Saved, Settings};
use crate::kit::trace::trace;
use crate::kit::ui::{
    Ui,
    theme::{EASE, LEAVE, TICK},
};
use crate::kit::{crash, input::Event, sim::Fault};
use std::path::{Path, PathBuf};

/// The patience of a screen that only eases into place, and of one with a picture that plays.
pub const STILL: f32 = 1.0;
pub const LIVELY: f32 = 30.0;

pub struct App {
    pub gfx: Gfx,
    pub ui: Ui,
    /// The folder of the player's files, if any are kept.
    pub home: Option<PathBuf>,
    pub progress: Saved<SaveGame>,
    pub settings: Saved<Settings>,
    pub own: Store,
    /// A game's scene is drawn at this share of the window's width.
    pub resolution: f32,
    pub record: Option<PathBuf>,
    /// Whether `record` has been written yet.
    pub recorded: bool,
}

impl App {
    pub fn new(gfx: Gfx, home: Option<&Path>, record: Option<PathBuf>) -> Self {
        let (progress, settings) =
            (Saved::open(home, "progress.json"), Saved::open(home, "settings.json"));
        let (own, home) = (Store::open(home), home.map(PathBuf::from));
        Self {
            gfx,
            ui: Ui::new(),
            home,
            progress,
            settings,
            own,
            resolution: 1.0,
            record,
            recorded: false,
        }
    }

    /// One that reads and writes none of the player's files.
    pub fn apart(settings: Settings) -> Self {
        let mut app = Self::new(Gfx::default(), None, None);
        app.resolution = settings.quality.resolution(&gfx::Governor::default());
        app.settings.set(settings);
        app.settings.trouble = None;
        app
    }

    /// Takes in what another running copy has won or made.
    pub fn refresh(&mut self) {
        self.progress.refresh();
        self.own.file().refresh();
    }

    /// Starts a frame under the settings in force.
    pub fn begin(&mut self, density: f32, seconds: f32, events: Vec<Event>) {
        let settings = self.settings.get();
        (self.gfx.switches.no_flashes, self.gfx.switches.no_shake) =
            (settings.no_flashes, settings.no_shake);
        self.ui.settings.clone_from(settings);
        self.ui.begin(self.gfx.size().as_vec2(), density, seconds, events);
    }

    /// The mode in which the player goes through a game's levels.
    pub fn mode(&self, game: GameRef) -> Mode {
        let chosen = Mode::Campaign(self.settings.get().difficulty);
        if game.card().modes.contains(&chosen) { chosen } else { Mode::USUAL }
    }

    /// Draws a game at the resolution in force. `slot` keeps the target for that, if one is needed.
    pub fn draw_scene(
        &mut self,
        slot: &mut Option<gfx::Target>,
        draw: impl FnOnce(&mut Gfx) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let whole = self.gfx.size();
        // No larger than any GPU can draw, unless the window itself is.
        let most = (gfx::MAX_SIDE as f32 / whole.max_element() as f32).max(1.0);
        let size = (whole.as_vec2() * self.resolution.min(most)).ceil().as_uvec2();
        self.gfx.through(slot, Some(size).filter(|size| *size != whole), draw)
    }

    /// Draws one screen with no input, outside the frame loop.
    pub fn whole_frame(&mut self, screen: &mut dyn Screen, seconds: f32) -> Result<Counts, Fault> {
        self.ui.sounds.clear();
        self.begin(1.0, seconds, Vec::new());
        screen.frame(self)?;
        if self.gfx.switches.on(Switch::Hud) && self.gfx.switches.on(Switch::Art) {
            self.ui.draw(&mut self.gfx);
        }
        self.ui.discard();
        self.gfx.end_frame()
    }
}

pub enum Go {
    Push(Target),
    /// Takes this screen's place.
    Replace(Target),
    Back,
}

pub trait Screen {
    /// Its name as a target.
    fn name(&self) -> String;
    /// Handles and draws one frame.
    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault>;
    /// Lets so many ticks pass with no input, for a screenshot.
    fn skip(&mut self, _ticks: u32) -> Result<(), Fault> {
        Ok(())
    }
    /// Called before it is left or covered. It should free whatever is large.
    fn leave(&mut self, _app: &mut App) -> Result<(), Fault> {
        Ok(())
    }
    /// Reads its files again. If that fails, it must stay as it was.
    fn reload(&mut self) -> Result<(), Fault> {
        Ok(())
    }
    /// The seconds with no input after which it may stand still. A game in play never may.
    fn patience(&self) -> Option<f32> {
        Some(STILL)
    }
}

pub struct Stack {
    screens: Vec<Box<dyn Screen>>,
    /// Where to go once the screen has faded out.
    going: Option<Go>,
    /// From 0, when the screen is dark, to 1.
    shown: f32,
    /// The focus that each covered screen had.
    focuses: Vec<usize>,
    announced: String,
}

impl Stack {
    pub fn new(screens: Vec<Box<dyn Screen>>) -> Self {
        Self { screens, going: None, shown: 0.0, focuses: Vec::new(), announced: String::new() }
    }

    /// One screen, with no easing in.
    pub fn still(screen: Box<dyn Screen>) -> Self {
        Self { shown: 1.0, ..Self::new(vec![screen]) }
    }

    pub fn is_empty(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn patience(&self) -> Option<f32> {
        self.screens.last()?.patience()
    }

    pub fn frame(&mut self, app: &mut App) -> Result<(), Fault> {
        let Some(screen) = self.screens.last_mut() else { return Ok(()) };
        let go = screen.frame(app)?;
        if self.going.is_none() && go.is_some() {
            app.ui.acknowledge(&LEAVE);
            self.going = go;
        }
        if self.announced != screen.name() {
            if app.ui.input.control().is_some() {
                app.ui.acknowledge(&TICK);
            }
            self.announced = screen.name();
            crash::note_screen(screen.name());
            trace(format_args!("screen {}", self.announced));
        }

        let step = app.ui.seconds / EASE;
        self.shown = (self.shown + if self.going.is_some() { -step } else { step }).clamp(0.0, 1.0);
        app.ui.veil(1.0 - crate::kit::geometry::smooth(self.shown));
        self.going.take_if(|_| self.shown == 0.0).map_or(Ok(()), |go| self.go(go, app))
    }

    pub fn name(&self) -> &str {
        &self.announced
    }

    /// Goes somewhere that no screen has asked for.
    pub fn interrupt(&mut self, go: Go) {
        self.going.get_or_insert(go);
    }

    pub fn reload(&mut self) -> Result<(), Fault> {
        self.screens.iter_mut().rev().try_for_each(|screen| screen.reload())
    }

    pub fn close(&mut self, app: &mut App) -> Result<(), Fault> {
        self.screens.last_mut().map_or(Ok(()), |screen| screen.leave(app))
    }

    fn go(&mut self, go: Go, app: &mut App) -> Result<(), Fault> {
        self.close(app)?;
        // The frame's interface may show pictures that leaving has freed.
        app.ui.discard();
        app.ui.veil(1.0);
        app.refresh();
        match go {
            Go::Push(_) => self.focuses.push(app.ui.focused()),
            Go::Replace(_) | Go::Back => drop(self.screens.pop()),
        }
        match go {
            Go::Push(target) | Go::Replace(target) => {
                self.screens.push(target.screen(false)?);
                app.ui.focus_on(0);
            }
            Go::Back => app.ui.focus_on(self.focuses.pop().unwrap_or(0)),
        }
        Ok(())
    }
}
