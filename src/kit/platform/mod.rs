//! All that differs between the desktop, the web and Android. Each build takes one of `desktop.rs`,
//! `web.rs` and `android.rs`, and all three have the items below. A constant that is an `Option` of
//! a function is `None` where the platform cannot do that thing. `special.rs` has a few more,
//! which only one or two systems need.
//!
//! | Item | What it does |
//! |---|---|
//! | `home` | Returns the folder for saves. |
//! | `read`, `replace`, `remove` | Read a file, replace one safely, and remove one. |
//! | `write` | Writes a file that the user has named, whole or not at all. |
//! | `is_same_file` | Says whether two paths lead to one file. |
//! | `lock` | Keeps other copies of the app out of a file's folder. |
//! | `offer` | Gives the user a file, and returns a message that says where it went. |
//! | `dropped` | Returns a file that has been dropped on the window. |
//! | `FETCH` | Gets back a file that was offered under a name. In a browser the user picks it, and it arrives later through `dropped`. |
//! | `DOWNLOADS` | Returns the folder that `offer` saves in, where the app can look through folders itself. |
//! | `copy`, `paste` | Use the clipboard. If `copy` fails, it hands the text over in another way, and its fault says how. |
//! | `ASK` | Asks for a text in the system's own dialog. It is called in each frame until the answer is ready. |
//! | `keyboard` | Shows or hides a phone's keyboard. |
//! | `true_key` | Returns the key that was pressed, given the one that miniquad reports. |
//! | `WHEEL_NOTCH` | Is the amount that miniquad reports for one notch of a mouse's wheel. |
//! | `pads` | Returns the state of each gamepad. |
//! | `option` | Returns a choice that was made from outside the app, such as `trace`. |
//! | `tell` | Writes a line to the log. |
//! | `fail` | Reports a fault to the user. |
//! | `crashed` | Tells the user of a crash report. |
//! | `KEEPS_REPORTS` | Says whether crash reports are also saved as files. |
//! | `configure` | Adjusts the window's settings before it opens. |
//! | `density` | Returns how many real pixels make one logical pixel. |
//! | `show_frame` | Ends a frame, and waits for as many seconds as are left to spare. |
//! | `FULLSCREEN` | Asks for fullscreen or a window, and returns what has come of that. |
//! | `HIDES_TO_RESIZE` | Says whether the window loses the focus as it enters or leaves fullscreen. |
//! | `HISTORY` | Is the browser's address, with its Back and Forward. |
//! | `CAN_QUIT` | Says whether the menu offers to quit. |
//! | `LEAVE` | Sends the app to the background, when Back is pressed on the menu. |
//! | `LIVE` | Says whether files are watched for edits. |

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(desktop, path = "desktop.rs")]
mod current;
#[cfg(not(target_arch = "wasm32"))]
mod files;
#[cfg(desktop)]
mod fullscreen;
#[cfg(all(desktop, any(feature = "gamepad", not(target_os = "linux"))))]
mod gamepads;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(desktop)]
mod named_files;
mod special;
#[cfg(windows)]
mod windows;

pub use current::*;
pub use special::*;

use super::sim::Fault;
use glam::Vec2;

/// No file of more megabytes than this is read.
pub const LIMIT_MB: u64 = 32;
pub const BYTES_PER_MB: u64 = 1 << 20;
/// What a user pastes into a browser's dialog arrives as a dropped file of this name.
pub const PASTED: &str = "the pasted code";

/// What is held on one gamepad. Each stick runs from -1 to 1 both ways, with y running down.
pub struct PadState {
    /// How far each button is held, from 0 to 1, in the order of the W3C's standard gamepad.
    pub buttons: [f32; 16],
    pub left_stick: Vec2,
    pub right_stick: Vec2,
}

/// A file that has come from outside the app.
pub struct NamedFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// What has come of asking for fullscreen or for a window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fullscreen {
    On,
    /// It is not wanted, or has not come yet.
    Off,
    /// The user has left it by the system's own way, such as Escape in a browser.
    Left,
    Refused,
}

/// A browser's history. Both functions pass a trail of screens as JSON.
pub struct History {
    /// Makes the address and the history match a trail.
    pub show: fn(trail: &str),
    /// Returns, once, a trail that the user has asked for by Back, Forward, typing or a reload.
    pub asked: fn() -> Option<String>,
}

type Ask = fn(question: &str, answer_so_far: &str) -> std::task::Poll<Option<String>>;
type Fetch = fn(name: &str) -> Option<Result<NamedFile, Fault>>;
