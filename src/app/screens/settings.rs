//! The settings, in tabs. Each is a row of choices, and a choice is kept and applied at once.

use super::question::{Answer, Question, Wording};
use crate::app::{Address, App, Go, Screen, table::GAMES, transfer};
use crate::kit::audio::{Sound, Voice};
use crate::kit::game::Toggle;
use crate::kit::gfx::{Clear, Quality};
use crate::kit::platform::FULLSCREEN;
use crate::kit::sim::Fault;
use crate::kit::storage::{Percent, Settings};
use crate::kit::ui::theme::{BUTTON, DANGER, GAP, MARGIN, MUTED, NIGHT, TEXT};
use crate::kit::ui::{Align, ROW, Rect, Size, buttons, column, icons, notice, page, text};
use glam::vec2;

const GAMES_IN_A_ROW: usize = 3;
const LABEL_WIDTH: f32 = 188.0;
/// A row has room for this many choices.
const MOST_CHOICES: usize = 5;

const QUALITIES: [(&str, Quality); 5] = [
    ("Auto", Quality::Auto),
    ("Low", Quality::Low),
    ("Medium", Quality::Medium),
    ("High", Quality::High),
    ("Ultra", Quality::Ultra),
];
const FRAME_CAPS: [(&str, Option<f32>); 4] =
    [("Display", None), ("30", Some(30.0)), ("60", Some(60.0)), ("120", Some(120.0))];
const OFF_OR_ON: [(&str, bool); 2] = [("Off", false), ("On", true)];
/// These are for a setting that is true while the thing that it names is off.
const OFF_IF_SET: [(&str, bool); 2] = [("Off", true), ("On", false)];
const VOLUMES: [u16; 5] = [0, 40, 60, 80, 100];
const TEXT_SIZES: [u16; 3] = [100, 125, 150];
const GAME_SPEEDS: [u16; 4] = [50, 65, 80, 100];
const SENSITIVITIES: [u16; 5] = [50, 75, 100, 150, 200];

/// A few notes, so that the music's volume can be judged where no music is playing.
const PHRASE: Sound =
    Sound::new("phrase", &Voice::bell(293.7, 0.6).gain(0.1).bar(b"adhm", 0.16)).music();

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Picture,
    Sound,
    Comfort,
    Controls,
    Transfer,
}

impl Tab {
    pub const ALL: [Self; 5] =
        [Self::Picture, Self::Sound, Self::Comfort, Self::Controls, Self::Transfer];

    /// Returns the end of its address.
    pub fn id(self) -> &'static str {
        match self {
            Self::Picture => "picture",
            Self::Sound => "sound",
            Self::Comfort => "comfort",
            Self::Controls => "controls",
            Self::Transfer => "progress",
        }
    }

    fn title(self) -> &'static str {
        match self {
            Self::Picture => "Picture",
            Self::Sound => "Sound",
            Self::Comfort => "Comfort",
            Self::Controls => "Controls",
            Self::Transfer => "Progress",
        }
    }
}

const RESET: Wording = Wording {
    heading: "Reset progress?",
    paragraphs: &[
        "This erases your wins, stars and scores, all that they have paid for, and every saved run, \
         in all games. It cannot be undone, unless you export them first.",
        "Your settings, controls and own levels stay.",
    ],
    keep: "Keep it",
    erase: "Erase progress",
    erase_icon: icons::RESTART,
};

pub struct SettingsScreen {
    tab: Tab,
    /// While the player is asked whether to reset progress, this takes the place of the tabs.
    question: Option<Question>,
}

impl SettingsScreen {
    pub fn new(tab: Tab) -> Self {
        Self { tab, question: None }
    }

    /// Shows the question about a reset, and does as the player answers.
    fn ask(&mut self, app: &mut App) {
        let Some(question) = &mut self.question else { return };
        let Some(answer) = question.show(&mut app.ui) else { return };
        self.question = None;
        app.ui.focus.place(self.tab as usize);
        if answer == Answer::Erase {
            let done = transfer::reset(app);
            notice::report(&mut app.ui, done);
        }
    }
}

impl Screen for SettingsScreen {
    fn name(&self) -> String {
        match self.tab {
            Tab::Picture => "settings".into(),
            tab => format!("settings/{}", tab.id()),
        }
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        app.gfx.begin(None, Clear::All(NIGHT));
        app.ui.accent = TEXT;
        if self.question.is_some() {
            self.ask(app);
            return Ok(None);
        }

        let ui = &mut app.ui;
        let width = (ui.size.x - 2.0 * MARGIN).min(720.0);
        let left = (ui.size.x - width) / 2.0;
        let top = ((ui.size.y - 360.0) / 2.0).clamp(0.0, 90.0) + MARGIN;
        let has_room_for_title = top > 60.0;
        if has_room_for_title {
            ui.text("Settings", vec2(left, top / 2.0), Size::Title, Align::Left, TEXT);
        }

        let tabs = Rect::new(left + ROW, top, width - ROW, BUTTON);
        if let Some(chosen) = page::tabs(ui, tabs, &Tab::ALL.map(Tab::title), self.tab as usize) {
            self.tab = Tab::ALL[chosen];
        }
        let leaving = page::back(ui, vec2(left, top));

        let mut rows = Rows { app, next: Rect::new(left, top + BUTTON + 24.0, width, BUTTON) };
        let mut go = None;
        match self.tab {
            Tab::Picture => picture_tab(&mut rows),
            Tab::Sound => sound_tab(&mut rows),
            Tab::Comfort => comfort_tab(&mut rows),
            Tab::Controls => go = controls_tab(&mut rows),
            Tab::Transfer => self.question = transfer_tab(&mut rows),
        }
        Ok(go.or(Go::back_if(leaving)))
    }
}

fn picture_tab(rows: &mut Rows) {
    rows.pick("Quality", "Auto holds the frame rate", &QUALITIES, |all| &mut all.quality);
    rows.pick("Frames a second", "Fewer spare the battery", &FRAME_CAPS, |all| &mut all.frame_cap);
    rows.pick("Frame meter", "Time, calls and triangles", &OFF_OR_ON, |all| &mut all.meter);
    if FULLSCREEN.is_some() {
        rows.pick("Fullscreen", "", &OFF_OR_ON, |all| &mut all.fullscreen);
    }
}

fn sound_tab(rows: &mut Rows) {
    let music_chosen = rows.percent("Music", "", &VOLUMES, |all| &mut all.music);
    if music_chosen {
        rows.app.ui.sounds.clear();
        rows.app.ui.sounds.push(&PHRASE);
    }
    rows.percent("Effects", "", &VOLUMES, |all| &mut all.effects);
}

fn comfort_tab(rows: &mut Rows) {
    rows.percent("Text size", "As the window allows", &TEXT_SIZES, |all| &mut all.text);
    rows.percent("Game speed", "Wins count the same", &GAME_SPEEDS, |all| &mut all.speed);
    rows.pick("Flashes", "Of shots, blasts and hits", &OFF_IF_SET, |all| &mut all.no_flashes);
    rows.pick("Shake", "Of the camera", &OFF_IF_SET, |all| &mut all.no_shake);
}

/// Returns the way to a game's page of controls, if the player has chosen one.
fn controls_tab(rows: &mut Rows) -> Option<Go> {
    let note = "Of sticks, keys and drags";
    rows.percent("Sensitivity", note, &SENSITIVITIES, |all| &mut all.sensitivity);
    for toggle in GAMES.iter().flat_map(|game| game.extras().toggles) {
        rows.toggle(toggle);
    }

    let mut row = rows.begin("Keys and buttons", "See or change them");
    let mut go = None;
    for games in GAMES.chunks(GAMES_IN_A_ROW) {
        for (index, &game) in games.iter().enumerate() {
            let area = column(row, index, games.len());
            if buttons::button(&mut rows.app.ui, area, icons::PAD, game.card().title) {
                go = Some(Go::Push(Address::Controls(game, None)));
            }
        }
        row.y += ROW + GAP;
    }
    go
}

/// Returns the question to ask, if the player has chosen to reset their progress.
fn transfer_tab(rows: &mut Rows) -> Option<Question> {
    let mut done = None;

    let row = rows.begin("Export", "Wins, runs and your levels");
    let app = &mut *rows.app;
    if transfer::HAS_FILES
        && buttons::button(&mut app.ui, column(row, 1, 2), icons::SHARE, "Save a file")
    {
        done = Some(transfer::export_file(app));
    }
    if buttons::button(&mut app.ui, column(row, 0, 2), icons::CODE, "Copy a code") {
        done = Some(transfer::export_code(app));
    }

    let row = rows.begin("Import", "It adds, and takes nothing");
    let app = &mut *rows.app;
    if transfer::HAS_FILES
        && buttons::button(&mut app.ui, column(row, 1, 2), icons::OPEN, "Open the file")
    {
        done = transfer::import_file(app);
    }
    if buttons::button(&mut app.ui, column(row, 0, 2), icons::CODE, "Paste a code") {
        done = transfer::import_code(app);
    }

    if let Some(done) = done {
        notice::report(&mut app.ui, done);
    }

    let row = rows.begin("Start again", "It asks first");
    let app = &mut *rows.app;
    let wants_reset = buttons::button(&mut app.ui, column(row, 0, 2), icons::RESTART, "Reset");
    explain_saving(app, rows.next);
    if wants_reset { Some(Question::open(&mut app.ui, &RESET)) } else { None }
}

/// Says how progress is kept, or else why it is not.
fn explain_saving(app: &mut App, room: Rect) {
    let usual =
        "Progress is saved by itself. Export is for taking it to another device or browser.";
    let (words, color) = match app.trouble() {
        Some(trouble) => (format!("Not saving: {trouble}"), DANGER),
        None => (usual.to_string(), MUTED),
    };
    let lines = app.ui.font.wrap(&words, Size::Small, room.w);
    let first_line = room.point() + vec2(0.0, 12.0);
    text::lines(&mut app.ui, &lines, first_line, Size::Small, Align::Left, color);
}

/// Lays the rows of a tab out, one under another.
struct Rows<'a> {
    app: &'a mut App,
    /// Where the next row goes.
    next: Rect,
}

impl Rows<'_> {
    /// Starts a row with its title and any note, and returns the room for its buttons.
    fn begin(&mut self, title: &str, note: &str) -> Rect {
        let row = self.next;
        self.next.y += ROW + GAP + 4.0;

        let ui = &mut self.app.ui;
        let rise = if note.is_empty() { 0.0 } else { 10.0 };
        let title_at = vec2(row.x, row.center().y - rise);
        ui.text(title, title_at, Size::Body, Align::Left, TEXT);
        let note_at = title_at + vec2(0.0, 21.0);
        text::label(ui, note, note_at, Size::Small, Align::Left, MUTED, LABEL_WIDTH - GAP);
        Rect { x: row.x + LABEL_WIDTH, w: row.w - LABEL_WIDTH, ..row }
    }

    /// Shows a row of labelled values, and returns the value that the player has pressed, if any.
    fn choose<T: Copy + PartialEq>(
        &mut self,
        title: &str,
        note: &str,
        choices: &[(impl AsRef<str>, T)],
        current: T,
    ) -> Option<T> {
        let row = self.begin(title, note);
        let mut chosen = None;
        for (index, (label, value)) in choices.iter().enumerate() {
            let area = column(row, index, MOST_CHOICES);
            if buttons::option(&mut self.app.ui, area, label.as_ref(), *value == current) {
                chosen = Some(*value);
            }
        }
        chosen
    }

    /// Shows the row of the setting that `field` picks out. Returns whether a choice was made.
    fn pick<T: Copy + PartialEq + 'static>(
        &mut self,
        title: &str,
        note: &str,
        choices: &[(impl AsRef<str>, T)],
        field: fn(&mut Settings) -> &mut T,
    ) -> bool {
        let current = *field(&mut self.app.ui.settings);
        let Some(value) = self.choose(title, note, choices, current) else { return false };
        self.app.settings.update(move |settings| *field(settings) = value);
        true
    }

    /// Does as `pick` does, for a setting that is a percentage.
    fn percent<const LEAST: u16, const MOST: u16>(
        &mut self,
        title: &str,
        note: &str,
        steps: &[u16],
        field: fn(&mut Settings) -> &mut Percent<LEAST, MOST>,
    ) -> bool {
        let mut choices = Vec::new();
        for &step in steps {
            let label = if step == 0 { "Off".into() } else { format!("{step}%") };
            choices.push((label, Percent(step)));
        }
        self.pick(title, note, &choices, field)
    }

    /// Shows the row of a game's own setting.
    fn toggle(&mut self, toggle: &'static Toggle) {
        let choices = [(toggle.on_label, true), (toggle.off_label, false)];
        let is_on = self.app.ui.settings.is_on(toggle.key);
        if let Some(on) = self.choose(toggle.title, toggle.note, &choices, is_on) {
            self.app.settings.update(move |settings| settings.turn(toggle.key, on));
        }
    }
}
