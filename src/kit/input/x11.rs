//! Asks the X server about the keyboard and the mouse. It uses a connection of its own, since
//! miniquad keeps the window's to itself.

#![allow(unsafe_code)]

use libloading::Library;
use std::ffi::{c_char, c_int, c_uint, c_ulong, c_void};
use std::ptr;

/// X numbers the keys of any keyboard within this range.
const CODES: std::ops::RangeInclusive<u8> = 8..=255;
/// A keyboard can switch among this many layouts, which X calls groups.
const GROUPS: c_int = 4;
/// A key types one symbol alone, and another with Shift.
const LEVELS: c_int = 2;

type Display = *mut c_void;
type OpenDisplay = unsafe extern "C" fn(*const c_char) -> Display;
type CloseDisplay = unsafe extern "C" fn(Display) -> c_int;
type CodeToSymbol = unsafe extern "C" fn(Display, u8, c_int, c_int) -> c_ulong;
type QueryKeymap = unsafe extern "C" fn(Display, *mut [u8; 32]) -> c_int;
type Window = c_ulong;
type RootWindow = unsafe extern "C" fn(Display) -> Window;
type QueryPointer = unsafe extern "C" fn(
    Display,
    Window,
    *mut Window,
    *mut Window,
    *mut c_int,
    *mut c_int,
    *mut c_int,
    *mut c_int,
    *mut c_uint,
) -> c_int;
type SymbolToUnicode = unsafe extern "C" fn(u32) -> u32;

pub struct Server {
    display: Display,
    close: CloseDisplay,
    code_to_symbol: CodeToSymbol,
    query_keymap: QueryKeymap,
    root_window: RootWindow,
    query_pointer: QueryPointer,
    symbol_to_unicode: SymbolToUnicode,
    /// The functions above are good for as long as these are loaded.
    _libraries: [Library; 2],
}

impl Server {
    pub fn connect() -> Option<Self> {
        // SAFETY: miniquad has already loaded both libraries, and each type is as its header has it.
        unsafe {
            let x11 = Library::new("libX11.so.6").ok()?;
            let xkb = Library::new("libxkbcommon.so.0").ok()?;
            let open: OpenDisplay = *x11.get(b"XOpenDisplay").ok()?;
            let close = *x11.get(b"XCloseDisplay").ok()?;
            let code_to_symbol = *x11.get(b"XkbKeycodeToKeysym").ok()?;
            let query_keymap = *x11.get(b"XQueryKeymap").ok()?;
            let root_window = *x11.get(b"XDefaultRootWindow").ok()?;
            let query_pointer = *x11.get(b"XQueryPointer").ok()?;
            let symbol_to_unicode = *xkb.get(b"xkb_keysym_to_utf32").ok()?;

            let display = open(ptr::null());
            if display.is_null() {
                return None;
            }
            let _libraries = [x11, xkb];
            Some(Self {
                display,
                close,
                code_to_symbol,
                query_keymap,
                root_window,
                query_pointer,
                symbol_to_unicode,
                _libraries,
            })
        }
    }

    fn letter(&self, code: u8, group: c_int, level: c_int) -> Option<char> {
        // SAFETY: the display is open. A code, group or level that it lacks gives no symbol.
        let unicode = unsafe {
            let symbol = (self.code_to_symbol)(self.display, code, group, level);
            (self.symbol_to_unicode)(symbol as u32)
        };
        char::from_u32(unicode)
    }

    pub fn can_type(&self, code: u8, letter: char) -> bool {
        let types_it_in =
            |group| (0..LEVELS).any(|level| self.letter(code, group, level) == Some(letter));
        (0..GROUPS).any(types_it_in)
    }

    /// Returns whether miniquad would report some key as this letter.
    pub fn has_key_for(&self, letter: char) -> bool {
        CODES.into_iter().any(|code| self.letter(code, 0, 0) == Some(letter))
    }

    pub fn is_down(&self, code: u8) -> bool {
        // There is one bit for each code.
        let mut bits = [0; 32];
        // SAFETY: the display is open, and the call fills exactly 32 bytes.
        unsafe { (self.query_keymap)(self.display, &mut bits) };
        bits[usize::from(code / 8)] & (1 << (code % 8)) != 0
    }

    /// Returns a mask with a bit for each of the mouse's buttons that is down.
    pub fn held_buttons(&self) -> u32 {
        let mut mask = 0;
        // The call also says which window the pointer is over, and where, which is of no use here.
        let mut unused_window = 0;
        let mut unused_place = 0;
        let window = &raw mut unused_window;
        let place = &raw mut unused_place;
        // SAFETY: the display is open, and each pointer is to a live value of the right type.
        unsafe {
            let root = (self.root_window)(self.display);
            let query = self.query_pointer;
            query(self.display, root, window, window, place, place, place, place, &mut mask);
        }
        mask
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.close)(self.display) };
    }
}
