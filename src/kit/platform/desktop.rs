//! Linux, Windows and macOS.

pub use super::files::{read, replace};
pub use macroquad::miniquad::window::dpi_scale as density;
pub use macroquad::miniquad::window::{clipboard_get as paste, clipboard_set as copy};

use crate::kit::{identity::Identity, sim::Fault};
use macroquad::miniquad::conf::{Conf, LinuxBackend, LinuxX11Gl};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, fmt::Arguments, io::Write, path::PathBuf, time::Duration};

pub const ASK: Option<super::Ask> = None;
pub const LIVE: bool = true;
pub const CAN_QUIT: bool = true;
pub const LEAVE: Option<fn()> = None;
pub const FULLSCREEN: Option<fn()> = Some(|| {
    static ON: AtomicBool = AtomicBool::new(false);
    macroquad::window::set_fullscreen(!ON.fetch_not(Ordering::Relaxed));
});

pub fn home() -> Option<PathBuf> {
    let name = Identity::read().ok()?.storage;
    let usual = || Some(directories::ProjectDirs::from("", "", &name)?.data_dir().into());
    variable("TRILUMEN_HOME").map(PathBuf::from).or_else(usual)
}

/// Into the downloads, or a home that has been chosen. It takes the place of no other file.
pub fn offer(name: &str, text: &str) -> Result<String, Fault> {
    let downloads = || Some(directories::UserDirs::new()?.download_dir()?.into());
    let folder = variable("TRILUMEN_HOME").is_none().then(downloads).flatten();
    let folder: PathBuf = folder.or_else(|| Some(home()?.join("files"))).unwrap_or_default();
    let numbered = (2..1000).map(|number| name.replacen('.', &format!("-{number}."), 1));
    let mut paths = [name.into()].into_iter().chain(numbered).map(|name| folder.join(name));
    let path =
        paths.find(|path| !path.exists()).ok_or_else(|| Fault::at(name, "the name is taken"))?;
    replace(&path, text.as_bytes()).map(|()| format!("Saved to {}", path.display()))
}

pub fn dropped() -> Option<super::Dropped> {
    let path = macroquad::input::get_dropped_files().into_iter().find_map(|file| file.path)?;
    let name = path.file_name()?.to_string_lossy().into_owned();
    Some(read(&path).map_err(|error| Fault::at(&name, error)).map(|bytes| (name, bytes)))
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
