//! The settings, in tabs. Each is a row of choices that is kept and applied at once.

use super::screen::{App, Go, Screen};
use super::{Target, table::GAMES, transfer};
use crate::kit::audio::{Sound, Voice};
use crate::kit::gfx::{Clear, Quality};
use crate::kit::platform::FULLSCREEN;
use crate::kit::sim::Fault;
use crate::kit::storage::{Percent, Settings};
use crate::kit::ui::theme::{BUTTON, GAP, MARGIN, MUTED, NIGHT, TEXT};
use crate::kit::ui::{Align, Icon, ROW, Rect, Size, Ui, column, icons};
use glam::vec2;

pub const TABS: [&str; 5] = ["Picture", "Sound", "Comfort", "Controls", "Progress"];
const LABEL_WIDTH: f32 = 188.0;
const VOLUMES: [u16; 5] = [0, 40, 60, 80, 100];
const SWITCH: [(&str, bool); 2] = [("Off", false), ("On", true)];
const UNLESS: [(&str, bool); 2] = [("Off", true), ("On", false)];
const CAPS: [(&str, Option<f32>); 4] =
    [("Display", None), ("30", Some(30.0)), ("60", Some(60.0)), ("120", Some(120.0))];
/// So that the music's volume can be judged where none is playing.
const PHRASE: Sound =
    Sound::new("phrase", &Voice::bell(293.7, 0.6).gain(0.1).bar(b"adhm", 0.16)).music();

/// With its tab, as an index into [`TABS`].
pub struct SettingsScreen(pub usize);

impl Screen for SettingsScreen {
    fn name(&self) -> String {
        match self.0 {
            0 => "settings".into(),
            tab => format!("settings/{}", TABS[tab].to_lowercase()),
        }
    }

    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault> {
        let (size, ui) = (app.ui.size, &mut app.ui);
        let width = (size.x - 2.0 * MARGIN).min(720.0);
        let (left, top) =
            ((size.x - width) / 2.0, ((size.y - 360.0) / 2.0).clamp(0.0, 90.0) + MARGIN);
        ui.accent = TEXT;
        if top > 60.0 {
            ui.text("Settings", vec2(left, top / 2.0), Size::Title, Align::Left, TEXT);
        }
        let tabs = Rect::new(left + ROW, top, width - ROW, BUTTON);
        self.0 = ui.tabs(tabs, &TABS, self.0).unwrap_or(self.0);
        let leaving = ui.back(vec2(left, top));

        let area = Rect::new(left, top + BUTTON + 24.0, width, BUTTON);
        let go = Rows { app, area }.tab(TABS[self.0]);
        if let Some(trouble) = app.settings.trouble.as_ref().or(app.progress.trouble.as_ref()) {
            app.ui.warn(&format!("Not saving: {trouble}"));
        }
        app.gfx.begin(None, Clear::All(NIGHT));
        Ok(go.or(leaving.then_some(Go::Back)))
    }
}

struct Rows<'a> {
    app: &'a mut App,
    /// Of the next one.
    area: Rect,
}

impl Rows<'_> {
    fn tab(&mut self, tab: &str) -> Option<Go> {
        match tab {
            "Picture" => {
                self.pick(["Quality", "Auto holds the frame rate"], &Quality::NAMED, |it| {
                    &mut it.quality
                });
                self.pick(["Frames a second", "Fewer spare the battery"], &CAPS, |it| {
                    &mut it.frame_cap
                });
                self.pick(["Frame meter", "Time, calls and triangles"], &SWITCH, |it| {
                    &mut it.meter
                });
                if FULLSCREEN.is_some() {
                    self.pick(["Fullscreen", ""], &SWITCH, |it| &mut it.fullscreen);
                }
            }
            "Sound" => {
                if self.percent(["Music", ""], &VOLUMES, |it| &mut it.music) {
                    self.app.ui.sounds = vec![&PHRASE];
                }
                self.percent(["Effects", ""], &VOLUMES, |it| &mut it.effects);
            }
            "Comfort" => {
                self.percent(["Text size", "As the window allows"], &[100, 125, 150], |it| {
                    &mut it.text
                });
                self.percent(["Game speed", "Wins count the same"], &[50, 65, 80, 100], |it| {
                    &mut it.speed
                });
                self.pick(["Flashes", "Of shots, blasts and hits"], &UNLESS, |it| {
                    &mut it.no_flashes
                });
                self.pick(["Shake", "Of the camera"], &UNLESS, |it| &mut it.no_shake);
            }
            "Controls" => {
                let about = ["Sensitivity", "Of sticks, keys and drags"];
                self.percent(about, &[50, 75, 100, 150, 200], |it| &mut it.sensitivity);
                let sides = [("Left", true), ("Right", false)];
                self.pick(["Thumb", "A shooter's buttons"], &sides, |it| &mut it.mirrored);
                let (row, ui) = self.row(["Keys and buttons", "See or change them"]);
                let mut go = None;
                for (index, &game) in GAMES.iter().enumerate() {
                    if ui.button(column(row, index, GAMES.len()), icons::PAD, game.card().title) {
                        go = Some(Go::Push(Target::Controls(game, None)));
                    }
                }
                return go;
            }
            _ => self.progress(),
        }
        None
    }

    fn progress(&mut self) {
        let [to_file, to_code] = self.file_or_code(
            ["Export", "Wins, runs and your levels"],
            (icons::SHARE, "Save a file"),
            "Copy a code",
        );
        let [from_file, from_code] = self.file_or_code(
            ["Import", "It adds, and takes nothing"],
            (icons::OPEN, "Open the file"),
            "Paste a code",
        );
        let done = match () {
            () if to_file || to_code => Some(transfer::export(self.app, to_code)),
            () if from_file => transfer::fetch(self.app),
            () => from_code.then(|| transfer::paste(self.app)),
        };
        done.into_iter().for_each(|done| self.app.ui.report(done));
        let words =
            "Progress is saved by itself. This is for taking it to another device or browser.";
        let lines = self.app.ui.wrap(words, Size::Small, self.area.w);
        self.app.ui.lines(
            &lines,
            self.area.point() + vec2(0.0, 12.0),
            Size::Small,
            Align::Left,
            MUTED,
        );
    }

    fn file_or_code(
        &mut self,
        about: [&str; 2],
        (icon, file): (Icon, &str),
        code: &str,
    ) -> [bool; 2] {
        let (row, ui) = self.row(about);
        [
            transfer::HAS_FILES && ui.button(column(row, 1, 2), icon, file),
            ui.button(column(row, 0, 2), icons::CODE, code),
        ]
    }

    /// Writes its label, and returns the room for its buttons.
    fn row(&mut self, [label, note]: [&str; 2]) -> (Rect, &mut Ui) {
        let (area, ui) = (self.area, &mut self.app.ui);
        self.area.y += ROW + GAP + 4.0;
        let middle = vec2(area.x, area.center().y - if note.is_empty() { 0.0 } else { 10.0 });
        ui.text(label, middle, Size::Body, Align::Left, TEXT);
        ui.label(
            note,
            middle + vec2(0.0, 21.0),
            (Size::Small, Align::Left, MUTED),
            LABEL_WIDTH - GAP,
        );
        (Rect { x: area.x + LABEL_WIDTH, w: area.w - LABEL_WIDTH, ..area }, ui)
    }

    /// Returns which has been pressed.
    fn options(&mut self, about: [&str; 2], options: Vec<(String, bool)>) -> Option<usize> {
        let (row, ui) = self.row(about);
        let pressed = |(index, (name, current)): &(usize, &(String, bool))| {
            ui.option(column(row, *index, 5), &(name[..1].to_uppercase() + &name[1..]), *current)
        };
        options.iter().enumerate().filter(pressed).last().map(|(index, _)| index)
    }

    fn pick<T: Copy + PartialEq + 'static>(
        &mut self,
        about: [&str; 2],
        choices: &[(impl ToString, T)],
        setting: fn(&mut Settings) -> &mut T,
    ) -> bool {
        let now = *setting(&mut self.app.ui.settings);
        let options = choices.iter().map(|(name, value)| (name.to_string(), *value == now));
        let chosen = self.options(about, options.collect()).map(|index| choices[index].1);
        chosen.map(|value| self.app.settings.update(move |all| *setting(all) = value)).is_some()
    }

    fn percent<const LEAST: u16, const MOST: u16>(
        &mut self,
        about: [&str; 2],
        steps: &[u16],
        setting: fn(&mut Settings) -> &mut Percent<LEAST, MOST>,
    ) -> bool {
        let named = |&step: &u16| {
            (if step == 0 { "Off".into() } else { format!("{step}%") }, Percent(step))
        };
        self.pick(about, &steps.iter().map(named).collect::<Vec<_>>(), setting)
    }
}
