//! All that differs between the desktop, the web and Android. Each has the same few items:
//!
//! | Item | Is |
//! |---|---|
//! | `home`, `read`, `replace`, `lock` | the folder for saves; reading and safely replacing a file; keeping other copies of the app out meanwhile |
//! | `pads` | the state of each gamepad |
//! | `option` | a choice made from outside, such as `trace` |
//! | `tell`, `fail` | a line for the log; a fault that ends the app |
//! | `configure` | the last word on the window's settings |
//! | `density` | the pixels across a logical pixel |
//! | `show_frame` | ends a frame, and starts the next once there are no seconds to spare |
//! | `CAN_QUIT`, `FULLSCREEN` | whether the menu offers to quit; asks for fullscreen or a window, and says which the user then wants |
//! | `offer`, `dropped` | gives the user a file, and says where; takes one that is dropped on the window |
//! | `FETCH` | looks for a file that was offered under a name. It may arrive later, as if dropped |
//! | `crashed`, `KEEPS_REPORTS` | tells the user of a crash's report; whether that is also stored |
//! | `copy`, `paste`, `ASK`, `keyboard` | the clipboard; the system's own way to ask for a text; shows or hides a phone's keys |
//! | `LIVE` | whether files are watched for edits |
//! | `LEAVE` | what Back does on the menu |

#[cfg(not(target_arch = "wasm32"))]
mod files;
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(desktop, path = "desktop.rs")]
mod this;

pub use this::*;

/// The largest file that is read, in megabytes.
pub const LIMIT_MB: u64 = 32;

/// The sixteen buttons and the four axes of the W3C's standard gamepad.
pub type PadState = ([f32; 16], [f32; 4]);

/// Takes a question and the answer so far.
type Ask = fn(&str, &str) -> Option<String>;
type Fetch = fn(&str) -> Option<Dropped>;
/// A file's name, and its bytes.
type Dropped = Result<(String, Vec<u8>), super::sim::Fault>;
