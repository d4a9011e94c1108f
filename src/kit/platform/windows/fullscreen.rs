//! Fullscreen on Windows, where it is a window with no frame that covers a monitor. miniquad's own
//! always takes the first monitor, and forgets where the window was and how large.

use std::cell::Cell;
use std::ptr;
use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GWL_STYLE, GetWindowLongW, GetWindowPlacement, HWND_TOP, SWP_FRAMECHANGED, SWP_NOMOVE,
    SWP_NOSIZE, SWP_NOZORDER, SetWindowLongW, SetWindowPlacement, SetWindowPos, WINDOWPLACEMENT,
    WS_OVERLAPPEDWINDOW,
};

/// These bits of a window's style give it a title bar and borders.
const FRAME: i32 = WS_OVERLAPPEDWINDOW as i32;

thread_local! {
    /// While the window fills the screen, this holds the place that it will go back to.
    static USUAL_PLACE: Cell<Option<WINDOWPLACEMENT>> = const { Cell::new(None) };
}

pub fn enter(window: HWND) {
    let mut place =
        WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
    let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };

    // SAFETY: the window is open, and each struct that is filled in states its own size.
    unsafe {
        GetWindowPlacement(window, &mut place);
        USUAL_PLACE.set(Some(place));

        GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &mut monitor);
        let area = monitor.rcMonitor;
        let width = area.right - area.left;
        let height = area.bottom - area.top;

        SetWindowLongW(window, GWL_STYLE, GetWindowLongW(window, GWL_STYLE) & !FRAME);
        SetWindowPos(window, HWND_TOP, area.left, area.top, width, height, SWP_FRAMECHANGED);
    }
}

pub fn leave(window: HWND) {
    let Some(place) = USUAL_PLACE.take() else { return };
    let only_the_frame = SWP_FRAMECHANGED | SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER;

    // SAFETY: the window is open, and the place is one that Windows has filled in.
    unsafe {
        SetWindowLongW(window, GWL_STYLE, GetWindowLongW(window, GWL_STYLE) | FRAME);
        SetWindowPlacement(window, &place);
        SetWindowPos(window, ptr::null_mut(), 0, 0, 0, 0, only_the_frame);
    }
}
