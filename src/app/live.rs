//! Live editing. A saved file is tried, and kept only if all that uses it still works.

use super::screen::{App, Stack};
use super::table;
use crate::kit::assets::{self, Contents};
use crate::kit::audio::SoundsFile;
use crate::kit::game::Source;
use crate::kit::gfx::{Gfx, Picture};
use crate::kit::sim::Fault;
use crate::kit::ui::icons::IconsFile;
use crate::kit::ui::theme::{DANGER, GAP, MARGIN, MUTED, RADIUS, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui};
use crate::kit::{audio, platform, trace::trace, watch::Watch};
use glam::vec2;
use macroquad::time::get_time;
use std::collections::BTreeMap;

/// Seconds between looks at the files.
const GAP_SECONDS: f64 = 0.2;
const MOST_LINES: usize = 6;

type Edit = (&'static str, Contents);

pub struct Live {
    watch: Watch,
    looked: f64,
    /// Saved, and not yet good. Each is tried again with the next file, which it may need.
    waiting: BTreeMap<&'static str, Contents>,
    /// Each edit that was kept, with the one that it replaced.
    kept: Vec<(&'static str, Option<Contents>)>,
    /// What is wrong with each file whose last save is not in use.
    troubles: BTreeMap<&'static str, Fault>,
}

impl Live {
    pub fn new() -> Self {
        let (waiting, kept, troubles) = Default::default();
        Self { watch: Watch::new(), looked: f64::MIN, waiting, kept, troubles }
    }

    /// Returns whether anything has been saved.
    pub fn look(&mut self, stack: &mut Stack, app: &mut App) -> bool {
        if get_time() - self.looked < GAP_SECONDS {
            return false;
        }
        self.looked = get_time();
        let is_new = |path: &str, bytes: &[u8]| assets::bytes(path).ok() != Some(bytes);
        let mut saved = self.watch.saved();
        saved.retain(|(path, bytes)| is_new(path, bytes) || self.troubles.contains_key(&**path));
        if saved.is_empty() {
            return false;
        }
        saved.iter().for_each(|(path, _)| drop(self.troubles.remove(&**path)));
        self.waiting.extend(saved.into_iter().map(|(path, bytes)| (&*path.leak(), &*bytes.leak())));
        self.waiting.retain(|path, bytes| is_new(path, bytes));

        // Together, and failing that one by one, so that a broken file holds up no other.
        let all: Vec<Edit> = self.waiting.clone().into_iter().collect();
        if all.len() < 2 || self.adopt(&all, stack, app).is_err() {
            for edit in all {
                self.adopt(&[edit], stack, app).unwrap_or_else(|fault| self.refuse(edit.0, fault));
            }
        }
        trace(format_args!("reloaded with {} broken", self.troubles.len()));
        true
    }

    fn adopt(&mut self, edits: &[Edit], stack: &mut Stack, app: &mut App) -> Result<(), Fault> {
        let before: Vec<_> =
            edits.iter().map(|&(path, bytes)| (path, assets::swap(path, Some(bytes)))).collect();
        let mut tried = edits.iter().try_for_each(|(path, _)| check(path));
        if !edits.iter().all(|(path, _)| path.starts_with("shaders/")) {
            tried = tried.and_then(|()| stack.reload());
        }
        if tried.is_ok() {
            app.gfx.forget_files();
            self.waiting.retain(|path, _| edits.iter().all(|edit| edit.0 != *path));
            self.troubles.retain(|path, _| edits.iter().all(|edit| edit.0 != *path));
            self.kept.extend(before);
        } else {
            before.into_iter().for_each(|(path, bytes)| _ = assets::swap(path, bytes));
        }
        tried
    }

    fn refuse(&mut self, path: &'static str, fault: Fault) {
        if self.troubles.get(path) != Some(&fault) {
            platform::fail(&fault);
        }
        self.troubles.insert(path, fault);
    }

    /// Some faults show only when a file is used. This takes back the edit that one names, or else
    /// the latest. With none to take back, the fault stands.
    pub fn recover(&mut self, fault: Fault, stack: &mut Stack, app: &mut App) -> Result<(), Fault> {
        let is_named = |(stem, _): (&str, &str)| fault.to_string().contains(stem);
        let named =
            self.kept.iter().rposition(|(path, _)| path.rsplit_once('.').is_some_and(is_named));
        let Some(index) = named.or(self.kept.len().checked_sub(1)) else { return Err(fault) };
        let (path, before) = self.kept.remove(index);
        assets::swap(path, before);
        self.refuse(path, if named.is_some() { fault } else { fault.within(path) });
        app.gfx.forget_files();
        stack.reload().or_else(|fault| self.recover(fault, stack, app))
    }

    pub fn paint(&self, ui: &mut Ui) {
        let Some(trouble) = self.troubles.values().next().filter(|_| platform::LIVE) else {
            return;
        };
        let (width, height) = ((ui.size.x - 2.0 * MARGIN).min(760.0), Size::Small.line_height());
        let mut lines = ui.wrap_all(&trouble.to_string(), Size::Small, width - 2.0 * MARGIN);
        lines.truncate(MOST_LINES);
        let tall = height * (lines.len() + 1) as f32 + 2.0 * GAP;
        let panel = Rect::new((ui.size.x - width) / 2.0, 68.0, width, tall);
        ui.panel(panel);
        ui.paint.rounded_outline(panel, RADIUS * 1.6, 2.0, DANGER);
        let first = panel.point() + vec2(MARGIN, GAP + height / 2.0);
        ui.lines(&lines, first, Size::Small, Align::Left, TEXT);
        let last = first + vec2(0.0, height * lines.len() as f32);
        ui.text("The last good version is still running.", last, Size::Small, Align::Left, MUTED);
    }
}

/// Finds what is wrong with a file, whether or not it is in use just now.
fn check(path: &str) -> Result<(), Fault> {
    let level =
        |name: &str| table::embedded(name).and_then(|(game, source)| game.validate(&source));
    let (stem, kind) = path.rsplit_once('.').unwrap_or((path, ""));
    let mut folders = stem.split('/');
    match (folders.next(), folders.next().and_then(table::named), &*kind.to_lowercase()) {
        (Some("shaders"), _, "vert" | "frag") => Gfx::check_shader(&stem["shaders/".len()..]),
        (Some("levels"), Some(_), "json") => level(path),
        (Some("assets"), ..) if path.ends_with("/sounds.json") => SoundsFile::check(path),
        (Some("assets"), ..) if path.ends_with("/icons.json") => IconsFile::check(path),
        (Some("assets"), game, "json") => {
            assets::json::<serde_json::Value>(path)?;
            let levels = game.map_or(Ok(Vec::new()), |game| Source::list(game.name()))?;
            levels.iter().try_for_each(|listed| level(&listed.id))
        }
        (.., "png") => Picture::read(path).map(drop),
        (.., "wav" | "ogg") => audio::decode(path).map(drop),
        _ => Ok(()),
    }
}
