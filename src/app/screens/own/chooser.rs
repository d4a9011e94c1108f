//! Lets the player look through folders for a file, where the system has no dialog for that.

use crate::kit::level::with_slashes;
use crate::kit::ui::theme::{BUTTON, GAP, MUTED};
use crate::kit::ui::{Align, Prompt, ROW, Rect, Size, Ui, buttons, icons, notice, page, text};
use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// These sizes are in interface units.
const UP_WIDTH: f32 = 80.0;
const TYPE_WIDTH: f32 = 160.0;
const COLUMNS: usize = 2;

pub struct FileChooser {
    folder: PathBuf,
    /// The folder's JSON files come first, from the newest, and then its folders by name.
    entries: Vec<FolderEntry>,
    page: usize,
    prompt: Option<Prompt>,
}

struct FolderEntry {
    name: String,
    is_folder: bool,
}

pub enum ChooserReply {
    Looking,
    Cancelled,
    Chosen(PathBuf),
}

impl FileChooser {
    /// Starts in `folder`, or in the working folder if there is no such one.
    pub fn new(folder: &Path) -> Self {
        let folder = if folder.is_dir() { folder } else { Path::new(".") };
        let folder = std::path::absolute(folder).unwrap_or_default();
        Self { entries: entries_of(&folder), folder, page: 0, prompt: None }
    }

    /// Fills the screen for one frame.
    pub fn frame(&mut self, ui: &mut Ui) -> ChooserReply {
        if self.prompt.is_some() {
            let Some(typed) = Prompt::show(&mut self.prompt, ui) else {
                return ChooserReply::Looking;
            };
            // Windows puts quotation marks round a path that it copies.
            let path = self.folder.join(typed.trim_matches('"'));
            let path = with_slashes(&path.to_string_lossy());
            return self.go_to(path.into(), ui);
        }

        let (room, leaving) = page::heading(ui, "Open a file");
        let above = self.folder_bar(ui, Rect { h: BUTTON, ..room });
        let listed = self.list(ui, Rect { y: room.y + ROW + GAP, h: room.h - ROW - GAP, ..room });
        match above.or(listed) {
            Some(path) => self.go_to(path, ui),
            None if leaving => ChooserReply::Cancelled,
            None => ChooserReply::Looking,
        }
    }

    /// Shows which folder this is. Returns the one above it, if the player wants to go there.
    fn folder_bar(&mut self, ui: &mut Ui, row: Rect) -> Option<PathBuf> {
        let up = Rect { w: UP_WIDTH, ..row };
        let typing = Rect { x: row.right() - TYPE_WIDTH, w: TYPE_WIDTH, ..row };
        let name = self.folder.file_name().unwrap_or(self.folder.as_os_str()).to_string_lossy();
        let start = glam::vec2(up.right() + 2.0 * GAP, row.center().y);
        let width = typing.x - start.x - GAP;
        text::label(ui, &format!("In {name}"), start, Size::Body, Align::Left, MUTED, width);

        let goes_up = buttons::button(ui, up, icons::UNDO, "Up");
        if buttons::button(ui, typing, icons::PEN, "Type a path") {
            self.prompt = Some(Prompt::new("The path of a file or a folder", ""));
        }
        if goes_up { self.folder.parent().map(PathBuf::from) } else { None }
    }

    /// Shows one page of the folder, and returns the path of anything in it that was pressed.
    fn list(&mut self, ui: &mut Ui, room: Rect) -> Option<PathBuf> {
        if self.entries.is_empty() {
            let words = "There are no levels or replays here.";
            ui.text(words, room.center(), Size::Small, Align::Centre, MUTED);
        }
        let mut pressed = None;
        for (index, area) in page::items(ui, &mut self.page, self.entries.len(), COLUMNS, room) {
            let entry = &self.entries[index];
            let icon = if entry.is_folder { icons::LEVELS } else { icons::PLAY };
            let slash = if entry.is_folder { "/" } else { "" };
            if buttons::button(ui, area, icon, &format!("{}{slash}", entry.name)) {
                pressed = Some(self.folder.join(&entry.name));
            }
        }
        pressed
    }

    fn go_to(&mut self, path: PathBuf, ui: &mut Ui) -> ChooserReply {
        if path.is_file() {
            return ChooserReply::Chosen(path);
        }
        if path.is_dir() {
            *self = Self::new(&path);
        } else {
            notice::show(ui, "There is no such file. Check the path, and try again".into());
        }
        ChooserReply::Looking
    }
}

/// Lists the JSON files and the folders that are not hidden. A folder that cannot be read has none.
fn entries_of(folder: &Path) -> Vec<FolderEntry> {
    let Ok(found) = folder.read_dir() else { return Vec::new() };
    let mut files = Vec::new();
    let mut folders = Vec::new();
    for entry in found.flatten() {
        let Ok(name) = entry.file_name().into_string() else { continue };
        let Ok(facts) = entry.path().metadata() else { continue };
        if facts.is_dir() && !name.starts_with('.') {
            folders.push(name);
        } else if facts.is_file() && name.to_lowercase().ends_with(".json") {
            let modified = facts.modified().unwrap_or(SystemTime::UNIX_EPOCH);
            files.push((Reverse(modified), name));
        }
    }
    files.sort();
    folders.sort_by_key(|name| name.to_lowercase());

    let mut entries = Vec::new();
    for (_, name) in files {
        entries.push(FolderEntry { name, is_folder: false });
    }
    for name in folders {
        entries.push(FolderEntry { name, is_folder: true });
    }
    entries
}
