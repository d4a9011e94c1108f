//! The browser. The other half of each function here is in `platforms/web/page.js`.

#![allow(unsafe_code)]

pub use macroquad::miniquad::window::dpi_scale as density;

use crate::kit::sim::Fault;
use macroquad::miniquad::conf::Conf;
use std::fmt::Arguments;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// What `page_call` returns in place of a length.
const NOTHING: i32 = -1;
const THREW: i32 = -2;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Takes a JSON list of a function's name and its arguments. Returns the length of its answer.
    fn page_call(request: *const u8, length: usize) -> i32;
    fn page_answer(into: *mut u8);
}

fn call(request: &[&str]) -> io::Result<Vec<u8>> {
    let request = serde_json::to_vec(request)?;
    // SAFETY: the page reads `length` bytes, and then writes just as many as it has announced.
    match unsafe { page_call(request.as_ptr(), request.len()) } {
        NOTHING => Err(ErrorKind::NotFound.into()),
        THREW => Err(io::Error::other("the browser has refused it")),
        length => {
            let mut answer = vec![0; length as usize];
            unsafe { page_answer(answer.as_mut_ptr()) };
            Ok(answer)
        }
    }
}

/// It brings up a phone's keyboard, and takes any script.
pub const ASK: Option<super::Ask> = Some(ask);
/// They would take the little room that there is for saves.
pub const KEEPS_REPORTS: bool = false;
pub const LIVE: bool = false;
pub const CAN_QUIT: bool = false;
pub const LEAVE: Option<fn()> = None;
pub const FULLSCREEN: Option<fn(bool) -> bool> =
    Some(|on| call(&["fullscreen", if on { "on" } else { "" }]).is_ok());
pub const FETCH: Option<super::Fetch> = Some(|_| call(&["choose"]).ok().and(None));

/// A file is a key in `localStorage`.
pub fn home() -> Option<PathBuf> {
    Some(PathBuf::new())
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    call(&["load", &path.to_string_lossy()])
}

pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    let stored = call(&["store", &path.to_string_lossy(), &String::from_utf8_lossy(bytes)]);
    stored.map(drop).map_err(|error| Fault::at(path.display(), error))
}

/// A page's frames never overlap its own, and two tabs have no way to wait for each other.
pub fn lock(_: &Path) -> Option<()> {
    None
}

pub fn pads() -> Vec<super::PadState> {
    let bytes = call(&["pads"]).unwrap_or_default();
    let numbers: Vec<f32> = bytes.as_chunks().0.iter().map(|it| f32::from_le_bytes(*it)).collect();
    numbers.chunks(20).filter_map(|pad| Some((*pad.first_chunk()?, *pad.last_chunk()?))).collect()
}

pub fn keyboard(_: bool) {}

pub fn crashed(_: &str, report: &str) {
    drop(call(&["crashed", report]));
}

fn ask(question: &str, text: &str) -> Option<String> {
    String::from_utf8(call(&["ask", question, text]).ok()?).ok()
}

pub fn copy(text: &str) {
    drop(call(&["copy", text]));
}

/// A page may not read the clipboard unasked.
pub fn paste() -> Option<String> {
    ask("Paste the code or the link", "")
}

pub fn offer(name: &str, text: &str) -> Result<String, Fault> {
    call(&["offer", name, text]).map_err(|error| Fault::at(name, error))?;
    Ok(format!("Saved to your downloads, as {name}"))
}

pub fn dropped() -> Option<super::Dropped> {
    let name = String::from_utf8(call(&["droppedName"]).ok()?).ok()?;
    let bytes = call(&["droppedBytes"])
        .map_err(|_| Fault::at(&name, "it cannot be read, or is over the limit of 32 MB"));
    Some(bytes.map(|bytes| (name, bytes)))
}

/// From the address: `?NAME=VALUE`, for `target` what follows the `#`, and for `site` the rest.
pub fn option(name: &str) -> Option<String> {
    String::from_utf8(call(&["option", name]).ok()?).ok()
}

pub fn tell(line: Arguments) {
    drop(call(&["log", &line.to_string()]));
}

pub fn fail(fault: &Fault) {
    drop(call(&["fail", &fault.to_string()]));
}

pub fn configure(_: &mut Conf) {}

/// A page cannot sleep, so it lets the browser's frames go by.
pub async fn show_frame(spare: impl Fn() -> f64) {
    drop(call(&["rest", &((spare() * 1000.0) as u32).to_string()]));
    macroquad::window::next_frame().await;
}
