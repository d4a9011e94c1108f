//! Sees each of the window's messages before miniquad does, to handle those that it gets wrong.

use super::fullscreen;
use std::cell::Cell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::{Gdi::WindowFromDC, OpenGL::wglGetCurrentDC};
use windows_sys::Win32::System::SystemServices::{MK_LBUTTON, MK_MBUTTON, MK_RBUTTON};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    PostMessageW, WM_APP, WM_DROPFILES, WM_LBUTTONDOWN, WM_LBUTTONUP, WM_MBUTTONDOWN, WM_MBUTTONUP,
    WM_RBUTTONDOWN, WM_RBUTTONUP,
};

// These two messages are our own.
const ENTER_FULLSCREEN: u32 = WM_APP;
const LEAVE_FULLSCREEN: u32 = WM_APP + 1;

/// A mouse's message has these bits set for the buttons that are still held.
const ANY_BUTTON: WPARAM = (MK_LBUTTON | MK_RBUTTON | MK_MBUTTON) as WPARAM;

thread_local! {
    static DROPPED_PATH: Cell<Option<PathBuf>> = const { Cell::new(None) };
}

/// Call this once, when the window has opened.
pub fn adopt_window() {
    // miniquad forces on the input method for Chinese, Japanese or Korean, which swallows letters.
    macroquad::miniquad::window::set_ime_enabled(false);
    // SAFETY: the window is this thread's, and the function has the signature that is asked for.
    unsafe { SetWindowSubclass(our_window(), Some(handle_message), 0, 0) };
}

/// The change is made between two frames, since it sends miniquad messages of its own.
pub fn set_fullscreen(wanted: bool) {
    let message = if wanted { ENTER_FULLSCREEN } else { LEAVE_FULLSCREEN };
    // SAFETY: the message carries no pointers.
    unsafe { PostMessageW(our_window(), message, 0, 0) };
}

pub fn take_dropped_path() -> Option<PathBuf> {
    DROPPED_PATH.take()
}

/// miniquad keeps the window's handle to itself, but it is the window that OpenGL draws in.
fn our_window() -> HWND {
    // SAFETY: neither call takes a pointer of ours.
    unsafe { WindowFromDC(wglGetCurrentDC()) }
}

unsafe extern "system" fn handle_message(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _subclass: usize,
    _data: usize,
) -> LRESULT {
    // SAFETY: Windows calls this with an open window, and with the values that the message has.
    unsafe {
        match message {
            // Only a window that has captured the mouse hears of a release outside itself.
            WM_LBUTTONDOWN | WM_RBUTTONDOWN | WM_MBUTTONDOWN => {
                SetCapture(window);
            }
            WM_LBUTTONUP | WM_RBUTTONUP | WM_MBUTTONUP if first & ANY_BUTTON == 0 => {
                ReleaseCapture();
            }
            // miniquad would read all that is dropped, panic at a folder, and tell the app nothing.
            WM_DROPFILES => {
                DROPPED_PATH.set(Some(first_path_of(first as HDROP)));
                DragFinish(first as HDROP);
                return 0;
            }
            ENTER_FULLSCREEN => fullscreen::enter(window),
            LEAVE_FULLSCREEN => fullscreen::leave(window),
            _ => {}
        }
        DefSubclassProc(window, message, first, second)
    }
}

/// The handle must be the one that has come with `WM_DROPFILES`.
unsafe fn first_path_of(files: HDROP) -> PathBuf {
    // SAFETY: the first call only measures the path. The second has room for it and a last zero.
    unsafe {
        let length = DragQueryFileW(files, 0, ptr::null_mut(), 0);
        let mut path = vec![0; length as usize + 1];
        DragQueryFileW(files, 0, path.as_mut_ptr(), length + 1);
        OsString::from_wide(&path[..length as usize]).into()
    }
}
