//! The things that only one or two systems need done. On the others, each of these does nothing.

use std::cell::Cell;

thread_local! {
    static IS_KEPT_AWAKE: Cell<bool> = const { Cell::new(false) };
}

/// Call this first of all, before anything is printed.
pub fn program_started() {
    #[cfg(windows)]
    super::windows::attach_console();
}

/// Call this once, in the window's first frame.
pub fn window_opened() {
    #[cfg(windows)]
    super::windows::adopt_window();
}

/// Returns whether the window has the focus, although miniquad has said that it is minimised. On
/// macOS it says so whenever the window is moved, and never takes it back.
pub fn has_kept_the_focus() -> bool {
    #[cfg(target_os = "macos")]
    return super::macos::has_key_window();
    #[cfg(not(target_os = "macos"))]
    false
}

/// Says whether the screen must stay on, even if nothing is touched. It may be called every frame.
pub fn keep_awake(wanted: bool) {
    let has_changed = IS_KEPT_AWAKE.replace(wanted) != wanted;
    if has_changed {
        #[cfg(windows)]
        super::windows::keep_awake(wanted);
        #[cfg(target_os = "android")]
        super::current::keep_screen_on(wanted);
    }
}
