//! The platform in a browser. The table in `mod.rs` says what each item is for. Most of them call a
//! JavaScript function in `platforms/web/page.js`.

#![allow(unsafe_code)]

pub use macroquad::miniquad::window::dpi_scale as density;
pub use replace as write;

use super::{Fullscreen, History, LIMIT_MB, NamedFile, PadState};
use crate::kit::sim::Fault;
use glam::vec2;
use macroquad::miniquad::{KeyCode, conf::Conf};
use std::fmt::Arguments;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::task::Poll;

/// `page_call` returns this in place of a length if the page's function returned null.
const NOTHING: i32 = -1;
/// `page_call` returns this in place of a length if the page's function threw an exception.
const THREW: i32 = -2;
/// The page describes a gamepad with sixteen numbers for its buttons, and four for its sticks.
const NUMBERS_PER_PAD: usize = 20;

pub const ASK: Option<super::Ask> = Some(ask);
/// Crash reports would use up the little room that a browser has for saves.
pub const KEEPS_REPORTS: bool = false;
pub const LIVE: bool = false;
pub const CAN_QUIT: bool = false;
pub const LEAVE: Option<fn()> = None;
pub const FULLSCREEN: Option<fn(bool) -> Fullscreen> = Some(set_fullscreen);
pub const HIDES_TO_RESIZE: bool = false;
pub const HISTORY: Option<History> = Some(History { show: show_trail, asked: asked_trail });
pub const FETCH: Option<super::Fetch> = Some(fetch);
pub const DOWNLOADS: Option<fn() -> PathBuf> = None;
/// miniquad takes only whole numbers from the page, so the page counts in thousandths of a notch.
pub const WHEEL_NOTCH: f32 = 1000.0;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Takes a JSON list of a function's name and its arguments. Returns the length of its answer.
    fn page_call(request: *const u8, length: usize) -> i32;
    /// Copies the answer to the last `page_call` into our memory.
    fn page_answer(into: *mut u8);
}

/// Calls one of the page's functions. The request is its name, followed by its arguments.
fn call(request: &[&str]) -> io::Result<Vec<u8>> {
    let request = serde_json::to_vec(request)?;
    // SAFETY: the page reads no more of the request than its length.
    let length = unsafe { page_call(request.as_ptr(), request.len()) };
    match length {
        NOTHING => Err(ErrorKind::NotFound.into()),
        THREW => Err(io::Error::other("the browser has refused it")),
        _ => {
            let mut answer = vec![0; length as usize];
            // SAFETY: the page writes just as many bytes as it has announced.
            unsafe { page_answer(answer.as_mut_ptr()) };
            Ok(answer)
        }
    }
}

fn call_for_text(request: &[&str]) -> Option<String> {
    let answer = call(request).ok()?;
    String::from_utf8(answer).ok()
}

/// Calls a function that has no answer, and whose failure nothing could be done about.
fn send(request: &[&str]) {
    let _ = call(request);
}

/// Gives an order to `platforms/web/sound.js`.
pub fn send_to_speaker(order: &str, numbers: &[f64]) {
    send(&["sound", order, &serde_json::Value::from(numbers).to_string()]);
}

/// A path is only a key in the browser's `localStorage`, so no folder is needed.
pub fn home() -> Option<PathBuf> {
    Some(PathBuf::new())
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    call(&["load", &path.to_string_lossy()])
}

pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    let key = path.to_string_lossy();
    let text = String::from_utf8_lossy(bytes);
    call(&["store", &key, &text]).map_err(|error| Fault::at(path.display(), error))?;
    Ok(())
}

pub fn remove(path: &Path) -> Result<(), Fault> {
    call(&["remove", &path.to_string_lossy()]).map_err(|error| Fault::at(path.display(), error))?;
    Ok(())
}

/// A path is only a key, so nothing goes by two names.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one == other
}

/// A page does one thing at a time, and two tabs have no way to wait for each other.
pub fn lock(_path: &Path) -> Option<()> {
    None
}

pub fn offer(name: &str, text: &str) -> Result<String, Fault> {
    call(&["offer", name, text]).map_err(|error| Fault::at(name, error))?;
    Ok(format!("Saved to your downloads, as {name}"))
}

/// Opens the browser's file picker. What the user chooses arrives later, through [`dropped`].
fn fetch(_name: &str) -> Option<Result<NamedFile, Fault>> {
    send(&["choose"]);
    None
}

pub fn dropped() -> Option<Result<NamedFile, Fault>> {
    let name = call_for_text(&["droppedName"])?;
    let Ok(bytes) = call(&["droppedBytes"]) else {
        let cause = format!("it cannot be read, or is over the limit of {LIMIT_MB} MB");
        return Some(Err(Fault::at(name, cause)));
    };
    Some(Ok(NamedFile { name, bytes }))
}

/// If the browser refuses, the page shows the text in a box that it can be copied from.
pub fn copy(text: &str) -> Result<(), Fault> {
    match call(&["copy", text]) {
        Ok(_) => Ok(()),
        Err(_) => Err(Fault::new("The browser would not copy it, so it was shown for you to copy")),
    }
}

/// A page may not read the clipboard unasked, so the user is asked to paste into a dialog. What is
/// pasted arrives later, through [`dropped`].
pub fn paste() -> Option<String> {
    send(&["askForCode", super::PASTED]);
    None
}

fn ask(question: &str, answer_so_far: &str) -> Poll<Option<String>> {
    match call(&["ask", question, answer_so_far]) {
        Ok(answer) => Poll::Ready(serde_json::from_slice(&answer).unwrap_or_default()),
        Err(_) => Poll::Pending,
    }
}

/// miniquad has no number by which a page could name the backquote, so the page sends F24 for it.
pub fn true_key(reported: KeyCode) -> KeyCode {
    if reported == KeyCode::F24 { KeyCode::GraveAccent } else { reported }
}

pub fn keyboard(_show: bool) {}

pub fn pads() -> Vec<PadState> {
    let bytes = call(&["pads"]).unwrap_or_default();
    let (floats, _) = bytes.as_chunks();
    let numbers: Vec<f32> = floats.iter().copied().map(f32::from_le_bytes).collect();

    let (pads, _) = numbers.as_chunks::<NUMBERS_PER_PAD>();
    let mut states = Vec::new();
    for &[buttons @ .., left_x, left_y, right_x, right_y] in pads {
        let left_stick = vec2(left_x, left_y);
        let right_stick = vec2(right_x, right_y);
        states.push(PadState { buttons, left_stick, right_stick });
    }
    states
}

/// An option is `?NAME=VALUE` in the page's address. Some are special: `target` is what follows the
/// `#`, and `site` is the address of the page itself. `at_risk` is set if the browser may erase saves.
pub fn option(name: &str) -> Option<String> {
    call_for_text(&["option", name])
}

pub fn tell(line: Arguments) {
    send(&["log", &line.to_string()]);
}

pub fn fail(fault: &Fault) {
    tell(format_args!("error: {fault}"));
    send(&["fail", &fault.for_player()]);
}

pub fn crashed(_place: &str, report: &str) {
    send(&["crashed", report]);
}

pub fn configure(_conf: &mut Conf) {}

fn set_fullscreen(on: bool) -> Fullscreen {
    let wanted = if on { "on" } else { "off" };
    match call_for_text(&["fullscreen", wanted]).as_deref() {
        Some("on") => Fullscreen::On,
        Some("left") => Fullscreen::Left,
        Some("refused") => Fullscreen::Refused,
        _ => Fullscreen::Off,
    }
}

fn show_trail(trail: &str) {
    send(&["showTrail", trail]);
}

fn asked_trail() -> Option<String> {
    call_for_text(&["askedTrail"])
}

/// A page cannot sleep, so it is told to skip the browser's frames until the time is up.
pub async fn show_frame(spare_seconds: impl Fn() -> f64) {
    let milliseconds = (spare_seconds() * 1000.0) as u32;
    send(&["rest", &milliseconds.to_string()]);
    macroquad::window::next_frame().await;
}
