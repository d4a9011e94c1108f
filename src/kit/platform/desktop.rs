//! Linux, Windows and macOS.

pub use super::files::{lock, read, replace};
pub use macroquad::miniquad::window::dpi_scale as density;
pub use macroquad::miniquad::window::{clipboard_get as paste, clipboard_set as copy};

use crate::kit::{identity::Identity, sim::Fault};
use macroquad::miniquad::conf::{Conf, LinuxBackend, LinuxX11Gl};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, fmt::Arguments, io::Write, time::Duration};

pub const ASK: Option<super::Ask> = None;
pub const KEEPS_REPORTS: bool = true;
pub const LIVE: bool = true;
pub const CAN_QUIT: bool = true;
pub const LEAVE: Option<fn()> = None;
pub const FULLSCREEN: Option<fn(bool) -> bool> = Some(|on| {
    static ON: AtomicBool = AtomicBool::new(false);
    if ON.swap(on, Ordering::Relaxed) != on {
        macroquad::window::set_fullscreen(on);
    }
    on
});
/// The latest among the downloads, where a browser puts them too.
pub const FETCH: Option<super::Fetch> = Some(|name| {
    let (folder, (stem, kind)) = (downloads(), name.split_once('.')?);
    let files = std::fs::read_dir(&folder).into_iter().flatten().flatten().filter(|file| {
        file.file_name().to_str().is_some_and(|it| it.starts_with(stem) && it.ends_with(kind))
    });
    let latest = files.max_by_key(|file| file.metadata().and_then(|it| it.modified()).ok());
    let missing = || {
        Err(Fault::at(
            folder.display(),
            format!("there is no {name} here. Put it here, or drop it on the window"),
        ))
    };
    Some(latest.map_or_else(missing, |file| take(&file.path())))
});

pub fn home() -> Option<PathBuf> {
    let name = Identity::read().ok()?.storage;
    let usual = || Some(directories::ProjectDirs::from("", "", &name)?.data_dir().into());
    variable("TRILUMEN_HOME").map(PathBuf::from).or_else(usual)
}

/// Or else a folder in a home that has been chosen.
fn downloads() -> PathBuf {
    let usual = || Some(directories::UserDirs::new()?.download_dir()?.into());
    let folder = variable("TRILUMEN_HOME").is_none().then(usual).flatten();
    folder.or_else(|| Some(home()?.join("files"))).unwrap_or_default()
}

/// It takes the place of no other file.
pub fn offer(name: &str, text: &str) -> Result<String, Fault> {
    let folder = downloads();
    let numbered = (2..1000).map(|number| name.replacen('.', &format!("-{number}."), 1));
    let mut paths = [name.into()].into_iter().chain(numbered).map(|name| folder.join(name));
    let path =
        paths.find(|path| !path.exists()).ok_or_else(|| Fault::at(name, "the name is taken"))?;
    replace(&path, text.as_bytes()).map(|()| format!("Saved to {}", path.display()))
}

pub fn dropped() -> Option<super::Dropped> {
    let path = macroquad::input::get_dropped_files().into_iter().find_map(|file| file.path)?;
    Some(take(&path))
}

fn take(path: &Path) -> super::Dropped {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    read(path).map_err(|error| Fault::at(&name, error)).map(|bytes| (name, bytes))
}

#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
pub fn pads() -> Vec<super::PadState> {
    use gilrs::{Axis::*, Button::*, Gilrs};
    thread_local!(static PADS: std::cell::RefCell<Option<Gilrs>> = Gilrs::new().ok().into());
    let buttons = [
        South,
        East,
        West,
        North,
        LeftTrigger,
        RightTrigger,
        LeftTrigger2,
        RightTrigger2,
        Select,
        Start,
        LeftThumb,
        RightThumb,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
    ];
    let axes = [(LeftStickX, 1.0), (LeftStickY, -1.0), (RightStickX, 1.0), (RightStickY, -1.0)];
    let state = |(_, pad): (_, gilrs::Gamepad)| {
        (
            buttons.map(|it| f32::from(pad.is_pressed(it))),
            axes.map(|(it, sign)| sign * pad.value(it)),
        )
    };
    PADS.with_borrow_mut(|pads| {
        let Some(pads) = pads else { return Vec::new() };
        while pads.next_event().is_some() {}
        pads.gamepads().map(state).collect()
    })
}

#[cfg(all(not(feature = "gamepad"), target_os = "linux"))]
pub fn pads() -> Vec<super::PadState> {
    Vec::new()
}

pub fn keyboard(_: bool) {}

pub fn crashed(place: &str, _: &str) {
    tell(format_args!("a report of this crash is in {place}"));
}

/// From the environment variable `TRILUMEN_NAME`.
pub fn option(name: &str) -> Option<String> {
    variable(&format!("TRILUMEN_{}", name.to_uppercase()))?.into_string().ok()
}

/// `eprintln!` would panic when nobody is listening.
pub fn tell(line: Arguments) {
    let _ = writeln!(std::io::stderr(), "{line}");
}

pub fn fail(fault: &Fault) {
    tell(format_args!("error: {fault}"));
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

pub async fn show_frame(spare: impl Fn() -> f64) {
    macroquad::window::next_frame().await;
    std::thread::sleep(Duration::from_secs_f64(spare()));
}

fn variable(name: &str) -> Option<std::ffi::OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}
