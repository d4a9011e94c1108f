//! What every screen shares: the means to draw, the interface, and the player's files.

use super::Screen;
use super::own_levels::OwnLevels;
use super::saved_runs::SavedRuns;
use super::table::GameRef;
use crate::kit::game::{Mode, ModeKind};
use crate::kit::gfx::{Counts, Gfx, Governor, MAX_SIDE, Target};
use crate::kit::storage::{SaveGame, Saved, Settings};
use crate::kit::ui::{Ui, notice};
use crate::kit::{input::Event, platform, sim::Fault};
use macroquad::miniquad::date;
use std::path::{Path, PathBuf};

/// The app looks this often for what another running copy has saved.
pub const SECONDS_BETWEEN_LOOKS: f32 = 0.5;
const NOT_SAVING: &str = "Not saving. To keep your progress, export it in Settings > Progress.";
const AT_RISK: &str = "This browser may erase your progress if you stay away for a few days. \
    To keep a copy, export it in Settings > Progress.";
/// This key of the settings is set once the player has been told that.
const TOLD_OF_RISK: &str = "told_of_risk";

pub struct App {
    pub gfx: Gfx,
    pub ui: Ui,
    /// The folder of the player's files, if any are kept.
    pub home: Option<PathBuf>,
    pub progress: Saved<SaveGame>,
    pub settings: Saved<Settings>,
    pub own: OwnLevels,
    pub runs: SavedRuns,
    /// When the files were last looked at, in seconds since 1970.
    looked_at: f64,
    /// Whether the player has been told why the app is not saving.
    has_told_trouble: bool,
    /// A game's scene is drawn at this share of the window's width.
    pub resolution: f32,
    /// The file that `play --record` names.
    pub record: Option<PathBuf>,
    /// Whether that file has been written yet.
    pub recorded: bool,
}

impl App {
    /// Reads the player's files from `home`. With no home, nothing is read or saved.
    pub fn new(home: Option<&Path>) -> Self {
        let mut progress = Saved::open(home, "progress.json");
        progress.probe();
        Self {
            gfx: Gfx::default(),
            ui: Ui::new(),
            home: home.map(PathBuf::from),
            progress,
            settings: Saved::open(home, "settings.json").keeping(keep_own_window),
            own: OwnLevels::open(home),
            runs: SavedRuns::new(home),
            looked_at: 0.0,
            has_told_trouble: false,
            resolution: 1.0,
            record: None,
            recorded: false,
        }
    }

    /// Makes the app of a new player who has these settings, and whose files are kept nowhere.
    #[cfg(desktop)]
    pub fn with_settings(settings: Settings) -> Self {
        let mut app = Self::new(None);
        app.resolution = settings.quality.resolution(&Governor::default());
        app.settings.set(settings);
        app.settings.trouble = None;
        app
    }

    /// Takes in what another running copy has saved, and tries again to save what could not be.
    pub fn refresh(&mut self) {
        self.progress.refresh();
        self.settings.refresh();
        self.own.file.refresh();
        self.runs.refresh();
    }

    /// Returns whether another running copy has saved something that this one has not taken in.
    pub fn is_outdated(&self) -> bool {
        self.progress.is_outdated()
            || self.settings.is_outdated()
            || self.own.file.is_outdated()
            || self.runs.is_outdated()
    }

    /// Returns why one of the player's files is not being saved, if one is not.
    pub fn trouble(&self) -> Option<&Fault> {
        let files = [&self.progress.trouble, &self.own.file.trouble, &self.settings.trouble];
        files.into_iter().flatten().next().or(self.runs.trouble())
    }

    /// This goes by the real clock, so that it is due in the first frame after a page was hidden.
    fn look_at_files(&mut self) {
        let now = date::now();
        let is_due = (now - self.looked_at).abs() >= f64::from(SECONDS_BETWEEN_LOOKS);
        if is_due {
            self.looked_at = now;
            if self.is_outdated() {
                self.refresh();
            }
            self.tell_of_risk();
        }
    }

    /// Once there is something to lose, says if the browser may erase it. That is said only once.
    fn tell_of_risk(&mut self) {
        let has_much_to_lose = self.progress.get().wins() > 0 || !self.own.all().is_empty();
        let has_told = self.settings.get().is_on(TOLD_OF_RISK);
        if has_much_to_lose && !has_told && platform::option("at_risk").is_some() {
            notice::show(&mut self.ui, AT_RISK.into());
            self.settings.update(|settings| settings.turn(TOLD_OF_RISK, true));
        }
    }

    /// Keeps an alarm up for as long as anything is not being saved, and says why as it goes up.
    fn tell_of_trouble(&mut self) {
        let trouble = self.trouble().cloned();
        if let Some(trouble) = &trouble
            && !self.has_told_trouble
        {
            let cause = trouble.for_player();
            let words =
                format!("You can play on, but what you do may be lost when you quit. {cause}");
            notice::show(&mut self.ui, words);
        }
        self.has_told_trouble = trouble.is_some();
        notice::set_alarm(&mut self.ui, if trouble.is_some() { Some(NOT_SAVING) } else { None });
    }

    /// Starts a frame under the settings in force. A logical pixel is `density` real ones across.
    pub fn begin_frame(&mut self, density: f32, seconds: f32, events: Vec<Event>) {
        self.look_at_files();
        self.begin_interface(density, seconds, events);

        // A page that is hidden may never run again, so this is the last chance to save.
        if self.ui.input.lost_focus {
            self.refresh();
        }
        self.tell_of_trouble();
    }

    fn begin_interface(&mut self, density: f32, seconds: f32, events: Vec<Event>) {
        let settings = self.settings.get();
        self.gfx.switches.no_flashes = settings.no_flashes;
        self.gfx.switches.no_shake = settings.no_shake;
        self.ui.settings.clone_from(settings);
        self.ui.begin(self.gfx.size().as_vec2(), density, seconds, events);
    }

    /// Draws one frame of a screen with no input, outside the frame loop.
    #[cfg(desktop)]
    pub fn whole_frame(&mut self, screen: &mut dyn Screen, seconds: f32) -> Result<Counts, Fault> {
        self.whole_frame_after(Vec::new(), screen, seconds)
    }

    /// Does the same after some `events` of input.
    #[cfg(desktop)]
    pub fn whole_frame_after(
        &mut self,
        events: Vec<Event>,
        screen: &mut dyn Screen,
        seconds: f32,
    ) -> Result<Counts, Fault> {
        self.ui.sounds.clear();
        self.begin_interface(1.0, seconds, events);
        screen.frame(self)?;
        if self.gfx.switches.shows_hud() {
            self.ui.draw(&mut self.gfx);
        }
        self.ui.discard();
        self.gfx.end_frame()
    }

    /// Returns the mode in which the player goes through a game's levels.
    pub fn mode(&self, game: GameRef) -> Mode {
        let chosen = ModeKind::Campaign(self.settings.get().difficulty_of(game.name()));
        let offered = game.card().modes.iter().find(|mode| mode.kind == chosen);
        offered.copied().unwrap_or(Mode::NORMAL)
    }

    /// Draws a game's scene at the resolution in force. If that is not the window's, the scene goes
    /// by way of a render target, which `slot` keeps from frame to frame.
    pub fn draw_scene(
        &mut self,
        game: GameRef,
        slot: &mut Option<Target>,
        draw: impl FnOnce(&mut Gfx) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let whole = self.gfx.size();
        // A scene is no larger than any GPU can draw, unless the window itself is.
        let largest = (MAX_SIDE as f32 / whole.max_element() as f32).max(1.0);
        let size = (whole.as_vec2() * self.resolution.min(largest)).ceil().as_uvec2();
        if size == whole || game.uses_macroquad() {
            self.gfx.through(slot, None, draw)
        } else {
            self.gfx.through(slot, Some(size), draw)
        }
    }
}

/// Two running copies share their settings, but each has a window of its own.
fn keep_own_window(before: &Settings, read: &mut Settings) {
    read.fullscreen = before.fullscreen;
}
