//! What Windows needs beyond `desktop.rs`.

#![allow(unsafe_code)]

mod console;
mod fullscreen;
mod window;

pub use console::{alert_if_no_console, attach_console};
pub use window::{adopt_window, set_fullscreen, take_dropped_path};

use windows_sys::Win32::System::Power::{
    ES_CONTINUOUS, ES_DISPLAY_REQUIRED, SetThreadExecutionState,
};

pub fn keep_awake(wanted: bool) {
    let state = if wanted { ES_CONTINUOUS | ES_DISPLAY_REQUIRED } else { ES_CONTINUOUS };
    // SAFETY: the call takes no pointers.
    unsafe { SetThreadExecutionState(state) };
}
