//! The platform on Linux, Windows and macOS. The table in `mod.rs` says what each item is for.

pub use super::files::{lock, read, remove, replace};
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
pub use super::gamepads::pads;
pub use super::named_files::{is_same_file, write};
pub use macroquad::miniquad::window::dpi_scale as density;

use super::fullscreen::set_fullscreen;
#[cfg(target_os = "macos")]
use super::macos::{clipboard_get, clipboard_set};
#[cfg(windows)]
use super::windows::take_dropped_path;
use super::{Fullscreen, NamedFile};
use crate::kit::{identity::Identity, sim::Fault};
use directories::{ProjectDirs, UserDirs};
use macroquad::miniquad::KeyCode;
use macroquad::miniquad::conf::{Conf, LinuxBackend, LinuxX11Gl};
#[cfg(not(target_os = "macos"))]
use macroquad::miniquad::window::{clipboard_get, clipboard_set};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, fmt::Arguments, fs, io::Write};

/// A file is offered as `NAME`, `NAME-2` and so on, up to this number.
const MOST_COPIES: u32 = 999;

pub const ASK: Option<super::Ask> = None;
pub const KEEPS_REPORTS: bool = true;
pub const LIVE: bool = true;
pub const CAN_QUIT: bool = true;
pub const LEAVE: Option<fn()> = None;
pub const FULLSCREEN: Option<fn(bool) -> Fullscreen> = Some(set_fullscreen);
pub const HIDES_TO_RESIZE: bool = cfg!(target_os = "linux");
pub const HISTORY: Option<super::History> = None;
pub const FETCH: Option<super::Fetch> = Some(fetch);
pub const DOWNLOADS: Option<fn() -> PathBuf> = Some(downloads);
/// macOS speeds a wheel up as it turns, so its notch has no one size. This one suits its trackpads.
/// Wayland reports 10 or 15 where X11 reports 1, so no one event should count for more than a notch.
pub const WHEEL_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    40.0
} else {
    1.0
};

/// Another program may be holding the clipboard, so the text is read back. On Linux there is no
/// need, since a window simply takes the clipboard over, and reading it there would swallow input.
pub fn copy(text: &str) -> Result<(), Fault> {
    clipboard_set(text);
    if cfg!(target_os = "linux") || paste().as_deref() == Some(text) {
        return Ok(());
    }
    let saved = offer("code.txt", text)?;
    Err(Fault::new(format!("The clipboard is busy, so the text is in a file. {saved}")))
}

pub fn paste() -> Option<String> {
    clipboard_get()
}

/// Returns the folder in `TRILUMEN_HOME`, or else the system's usual one for an app's data.
pub fn home() -> Option<PathBuf> {
    let name = Identity::read().ok()?.storage;
    if let Some(chosen) = variable("TRILUMEN_HOME") {
        return Some(chosen.into());
    }
    let folders = ProjectDirs::from("", "", &name)?;
    Some(folders.data_dir().into())
}

/// Returns the user's folder for downloads. If there is none, or if `TRILUMEN_HOME` is set, it
/// returns `files` in the app's own folder.
fn downloads() -> PathBuf {
    if variable("TRILUMEN_HOME").is_none()
        && let Some(folders) = UserDirs::new()
        && let Some(downloads) = folders.download_dir()
    {
        return downloads.into();
    }
    home().map(|home| home.join("files")).unwrap_or_default()
}

/// Saves a file among the downloads. If its name is taken, it gets a number.
pub fn offer(name: &str, text: &str) -> Result<String, Fault> {
    let folder = downloads();
    for copy in 1..=MOST_COPIES {
        let numbered = name.replacen('.', &format!("-{copy}."), 1);
        let path = if copy == 1 { folder.join(name) } else { folder.join(numbered) };
        if !path.exists() {
            replace(&path, text.as_bytes())?;
            return Ok(format!("Saved to {}", path.display()));
        }
    }
    Err(Fault::at(name, "the name is taken"))
}

/// Reads the newest download that is called `name`, or is a numbered copy of it. A browser saves
/// to the same folder, so this also finds a file from the web version.
fn fetch(name: &str) -> Option<Result<NamedFile, Fault>> {
    let (stem, extension) = name.split_once('.')?;
    let folder = downloads();

    let mut copies = Vec::new();
    if let Ok(entries) = fs::read_dir(&folder) {
        for entry in entries.flatten() {
            let Ok(found) = entry.file_name().into_string() else { continue };
            if found.starts_with(stem) && found.ends_with(extension) {
                copies.push(entry);
            }
        }
    }

    let Some(newest) = copies.into_iter().max_by_key(time_modified) else {
        let cause = format!("there is no {name} here. Put it here, or drop it on the window");
        return Some(Err(Fault::at(folder.display(), cause)));
    };
    Some(read_named(&newest.path()))
}

fn time_modified(entry: &fs::DirEntry) -> Option<SystemTime> {
    entry.metadata().ok()?.modified().ok()
}

pub fn dropped() -> Option<Result<NamedFile, Fault>> {
    Some(read_named(&take_dropped_path()?))
}

#[cfg(not(windows))]
fn take_dropped_path() -> Option<PathBuf> {
    macroquad::input::get_dropped_files().into_iter().find_map(|file| file.path)
}

fn read_named(path: &Path) -> Result<NamedFile, Fault> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    if path.is_dir() {
        return Err(Fault::at(&name, "this is a folder. Drop one of the files in it"));
    }
    let bytes = read(path).map_err(|error| Fault::at(&name, error))?;
    Ok(NamedFile { name, bytes })
}

/// On Linux, gamepads need the cargo feature `gamepad`.
#[cfg(all(not(feature = "gamepad"), target_os = "linux"))]
pub fn pads() -> Vec<super::PadState> {
    Vec::new()
}

pub fn true_key(reported: KeyCode) -> KeyCode {
    reported
}

pub fn keyboard(_show: bool) {}

pub fn crashed(place: &str, _report: &str) {
    tell(format_args!("a report of this crash is in {place}"));
}

/// An option is an environment variable. For example, `trace` is `TRILUMEN_TRACE`.
pub fn option(name: &str) -> Option<String> {
    let value = variable(&format!("TRILUMEN_{}", name.to_uppercase()))?;
    value.into_string().ok()
}

/// Writes to standard error. `eprintln!` would panic if that had been closed.
pub fn tell(line: Arguments) {
    let _ = writeln!(std::io::stderr(), "{line}");
}

pub fn fail(fault: &Fault) {
    tell(format_args!("error: {fault}"));
    #[cfg(windows)]
    super::windows::alert_if_no_console(fault);
}

pub fn configure(conf: &mut Conf) {
    conf.platform.linux_wm_class = env!("CARGO_PKG_NAME");
    if option("egl").is_some() {
        conf.platform.linux_x11_gl = LinuxX11Gl::EGLOnly;
    }
    // miniquad's own fallback is never reached, since it panics when X11 is missing.
    if variable("DISPLAY").is_none() && variable("WAYLAND_DISPLAY").is_some() {
        conf.platform.linux_backend = LinuxBackend::WaylandOnly;
    }
}

pub async fn show_frame(spare_seconds: impl Fn() -> f64) {
    macroquad::window::next_frame().await;
    std::thread::sleep(Duration::from_secs_f64(spare_seconds()));
}

/// Returns an environment variable. An empty one counts as not being set.
fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}
