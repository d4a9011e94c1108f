//! Live editing. A saved file is tried, and kept only if all that uses it still works.

use super::{App, Stack, table};
use crate::kit::game::Source;
use crate::kit::gfx::{self, Gfx, Picture};
use crate::kit::platform::NamedFile;
use crate::kit::sim::Fault;
use crate::kit::ui::icons::IconsFile;
use crate::kit::ui::theme::{DANGER, GAP, MARGIN, MUTED, RADIUS, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, text, widgets};
use crate::kit::{assets, audio, platform, trace::trace, watch::Watch};
use crate::lab;
use glam::vec2;
use macroquad::time::get_time;
use std::collections::BTreeMap;

const SECONDS_BETWEEN_LOOKS: f64 = 0.2;
/// A longer fault is cut short on the screen. The terminal has all of it.
const MOST_LINES: usize = 6;

/// The new bytes of files, by their paths.
type Edits = BTreeMap<&'static str, &'static [u8]>;

/// What it takes to undo an edit.
struct Undo {
    path: &'static str,
    /// The edit that was in place before it, if there was one.
    earlier: Option<&'static [u8]>,
}

pub struct Live {
    watch: Watch,
    last_look: f64,
    /// Files that have been saved, and do not work yet. Each is tried again with the next file to
    /// be saved, which it may need.
    waiting: Edits,
    /// The edits that are in use, with the latest last.
    undos: Vec<Undo>,
    /// What is wrong with each file whose last save is not in use.
    troubles: BTreeMap<&'static str, Fault>,
}

impl Live {
    pub fn new() -> Self {
        Self {
            watch: Watch::new(),
            last_look: f64::MIN,
            waiting: Edits::new(),
            undos: Vec::new(),
            troubles: BTreeMap::new(),
        }
    }

    /// Puts any files that have been saved to use, and returns whether there were any.
    pub fn look(&mut self, stack: &mut Stack, app: &mut App) -> bool {
        if get_time() - self.last_look < SECONDS_BETWEEN_LOOKS {
            return false;
        }
        self.last_look = get_time();
        if !self.collect_saved_files() {
            return false;
        }

        // They are tried together, and failing that one by one, so that a broken file holds up no other.
        let all = self.waiting.clone();
        if all.len() < 2 || self.try_edits(&all, stack, app).is_err() {
            for (path, bytes) in all {
                if let Err(fault) = self.try_edits(&Edits::from([(path, bytes)]), stack, app) {
                    self.refuse(path, fault);
                }
            }
        }
        trace(format_args!("reloaded with {} broken", self.troubles.len()));
        true
    }

    /// Adds the files saved since the last look to those that are waiting. Returns whether any of
    /// them changes anything.
    fn collect_saved_files(&mut self) -> bool {
        let mut changed = false;
        for NamedFile { name: path, bytes } in self.watch.saved() {
            let was_broken = self.troubles.remove(path.as_str()).is_some();
            if was_broken || !is_in_use(&path, &bytes) {
                // Assets last for as long as the program does, so an edited one must too.
                self.waiting.insert(path.leak(), bytes.leak());
                changed = true;
            }
        }
        self.waiting.retain(|path, bytes| !is_in_use(path, bytes));
        changed
    }

    /// Puts edits in place, and takes them back if anything then fails.
    fn try_edits(&mut self, edits: &Edits, stack: &mut Stack, app: &mut App) -> Result<(), Fault> {
        let mut undos = Vec::new();
        for (&path, &bytes) in edits {
            undos.push(Undo { path, earlier: assets::swap(path, Some(bytes)) });
        }
        if let Err(fault) = check_and_reload(edits, stack) {
            for undo in undos {
                assets::swap(undo.path, undo.earlier);
            }
            return Err(fault);
        }

        app.gfx.forget_shaders();
        for path in edits.keys() {
            self.waiting.remove(path);
            self.troubles.remove(path);
        }
        self.undos.extend(undos);
        Ok(())
    }

    fn refuse(&mut self, path: &'static str, fault: Fault) {
        if self.troubles.get(path) != Some(&fault) {
            platform::fail(&fault);
        }
        self.troubles.insert(path, fault);
    }

    /// Some faults show only when a file is used. This takes back the edit that such a fault names,
    /// or else the latest edit. With none to take back, the fault stands.
    pub fn recover(&mut self, fault: Fault, stack: &mut Stack, app: &mut App) -> Result<(), Fault> {
        let named = self.undos.iter().rposition(|undo| is_about(&fault, undo.path));
        let latest = self.undos.len().checked_sub(1);
        let Some(index) = named.or(latest) else { return Err(fault) };

        let Undo { path, earlier } = self.undos.remove(index);
        assets::swap(path, earlier);
        self.refuse(path, if named.is_some() { fault } else { fault.within(path) });
        app.gfx.forget_shaders();
        stack.reload().or_else(|fault| self.recover(fault, stack, app))
    }

    /// Shows what is wrong with a saved file, if anything is.
    pub fn paint(&self, ui: &mut Ui) {
        if !platform::LIVE {
            return;
        }
        let Some(trouble) = self.troubles.values().next() else { return };
        let width = (ui.size.x - 2.0 * MARGIN).min(760.0);
        let mut lines = ui.font.wrap_all(&trouble.to_string(), Size::Small, width - 2.0 * MARGIN);
        lines.truncate(MOST_LINES);

        let line_height = Size::Small.line_height();
        let height = line_height * (lines.len() + 1) as f32 + 2.0 * GAP;
        let panel = Rect::new((ui.size.x - width) / 2.0, 68.0, width, height);
        widgets::panel(ui, panel);
        ui.paint.rounded_outline(panel, RADIUS * 1.6, 2.0, DANGER);

        let first = panel.point() + vec2(MARGIN, GAP + line_height / 2.0);
        text::lines(ui, &lines, first, Size::Small, Align::Left, TEXT);
        let last = first + vec2(0.0, line_height * lines.len() as f32);
        ui.text("The last good version is still running.", last, Size::Small, Align::Left, MUTED);
    }
}

fn is_in_use(path: &str, bytes: &[u8]) -> bool {
    assets::bytes(path).is_ok_and(|in_use| in_use == bytes)
}

/// Returns whether a fault lies in a file. A shader's two files go by one name, with no extension.
fn is_about(fault: &Fault, path: &str) -> bool {
    let (stem, _) = path.rsplit_once('.').unwrap_or((path, ""));
    fault.is_within(path) || fault.is_within(stem)
}

fn check_and_reload(edits: &Edits, stack: &mut Stack) -> Result<(), Fault> {
    for path in edits.keys() {
        check(path)?;
    }
    // A screen holds no shader, so it can go on undisturbed while one is edited.
    if edits.keys().all(|path| path.starts_with("shaders/")) { Ok(()) } else { stack.reload() }
}

/// Finds what is wrong with a file, whether or not it is in use just now.
fn check(path: &str) -> Result<(), Fault> {
    let (stem, extension) = path.rsplit_once('.').unwrap_or((path, ""));
    let (folder, name) = stem.split_once('/').unwrap_or(("", stem));
    let game = name.split('/').next().and_then(table::named);

    match (folder, extension.to_lowercase().as_str()) {
        ("shaders", "vert" | "frag") => Gfx::check_shader(name)?,
        ("levels", "json") if game.is_some() => check_level(path)?,
        ("assets", "json") if path.ends_with("/sounds.json") => audio::SoundsFile::check(path)?,
        ("assets", "json") if path.ends_with("/icons.json") => IconsFile::check(path)?,
        ("assets", "json") if path.starts_with(lab::WORDS_FOLDER) => _ = lab::all_words()?,
        ("assets", "json") => {
            assets::json::<serde_json::Value>(path)?;
            // Any of a game's levels may depend on one of its assets.
            if let Some(game) = game {
                for level in Source::list(game.name())? {
                    check_level(&level.id)?;
                }
            }
        }
        (_, "png" | "jpg" | "jpeg") => _ = Picture::read(path)?,
        (_, "ttf" | "otf") => _ = gfx::asset_font(path)?,
        _ if audio::is_sound_file(path) => audio::check_file(path)?,
        _ => {}
    }
    Ok(())
}

fn check_level(name: &str) -> Result<(), Fault> {
    let (game, source) = table::built_in(name)?;
    game.validate(&source)
}
