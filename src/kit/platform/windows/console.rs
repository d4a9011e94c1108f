//! The packaged program has no console of its own, or one would open behind the game. So it prints
//! in the terminal that started it, and with no terminal it shows a fault in a box.

use crate::kit::{identity::Identity, sim::Fault};
use std::ptr;
use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_TASKMODAL, MessageBoxW};

/// This does nothing if the program has a console already, or was not started from a terminal.
pub fn attach_console() {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    // SAFETY: these calls only pass about the handles that Windows has given to this process.
    unsafe {
        let earlier_handles = streams.map(|stream| GetStdHandle(stream));
        AttachConsole(ATTACH_PARENT_PROCESS);

        // Attaching may take over even a stream that the user has sent to a file or a pipe.
        for (stream, handle) in streams.into_iter().zip(earlier_handles) {
            if is_open(handle) {
                SetStdHandle(stream, handle);
            }
        }
    }
}

/// Without this, a game that was opened by a double click would fail with no word of why.
pub fn alert_if_no_console(fault: &Fault) {
    // SAFETY: the call takes no pointers.
    if is_open(unsafe { GetStdHandle(STD_ERROR_HANDLE) }) {
        return;
    }
    let name = Identity::read().map(|identity| identity.name).unwrap_or_default();
    let title = wide(&name);
    let text = wide(&fault.to_string());
    let style = MB_ICONERROR | MB_TASKMODAL;
    // SAFETY: both texts end in a zero, and outlive the call.
    unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), title.as_ptr(), style) };
}

fn is_open(handle: HANDLE) -> bool {
    // SAFETY: for a handle that is not valid, the call says that its type is unknown.
    unsafe { GetFileType(handle) != FILE_TYPE_UNKNOWN }
}

/// Returns a text as Windows takes it: in UTF-16, with a zero at its end.
fn wide(text: &str) -> Vec<u16> {
    text.encode_utf16().chain([0]).collect()
}
