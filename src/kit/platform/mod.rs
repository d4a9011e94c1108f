//! All that differs between the desktop, the web and Android. Each has the same few items:
//!
//! | Item | Is |
//! |---|---|
//! | `home`, `read`, `replace` | the folder for saves, and reading and safely replacing a file |
//! | `option` | a choice made from outside, such as `trace` |
//! | `tell`, `fail` | a line for the log; a fault that ends the app |
//! | `configure` | the last word on the window's settings |
//! | `density` | the pixels across a logical pixel |
//! | `show_frame` | ends a frame, and starts the next once there are no seconds to spare |
//! | `CAN_QUIT`, `FULLSCREEN` | whether the menu offers to quit; what its fullscreen button does |
//! | `offer`, `dropped` | gives the user a file, and says where; takes one that is dropped on the window |
//! | `copy`, `paste`, `ASK` | the clipboard; the system's own way to ask for a text |
//! | `LIVE` | whether files are watched for edits |
//! | `LEAVE` | what Back does on the menu |

#[cfg(not(target_arch = "wasm32"))]
mod files;
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(not(any(target_arch = "wasm32", target_os = "android")), path = "desktop.rs")]
mod this;

pub use this::*;

/// The largest file that is read, in megabytes.
pub const LIMIT_MB: u64 = 32;

/// Takes a question and the answer so far.
type Ask = fn(&str, &str) -> Option<String>;
/// A file's name, and its bytes.
type Dropped = Result<(String, Vec<u8>), super::sim::Fault>;
