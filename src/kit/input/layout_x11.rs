//! Finds the letter keys on an X11 keyboard whose layout has no Latin letters.
//!
//! Everywhere else, miniquad names a key by its position. On X11 it goes by the layout, so that with
//! a Russian or a Greek one, W is `Unknown`. This file asks the X server which position typed the
//! letter. If the layout has no key at all for what a US keyboard has there, the key stands in for
//! it. That also gives a French keyboard its row of digits.

#![allow(unsafe_code)]

use super::Key;
use libloading::Library;
use std::ffi::{c_char, c_int, c_ulong, c_void};
use std::ptr;

/// A row of a US keyboard. X numbers its positions from `first_code`.
struct Row {
    first_code: u8,
    keys: &'static [Key],
}

const ROWS: [Row; 4] = {
    use Key::*;
    [
        Row { first_code: 10, keys: &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0] },
        Row { first_code: 24, keys: &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket] },
        Row {
            first_code: 38,
            keys: &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent],
        },
        Row { first_code: 52, keys: &[Z, X, C, V, B, N, M, Comma, Period, Slash] },
    ]
};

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
type SymbolToUnicode = unsafe extern "C" fn(u32) -> u32;

/// Follows the keys that are down and stand in for others.
#[derive(Default)]
pub struct StandIns {
    held: Vec<StandIn>,
}

struct StandIn {
    /// miniquad calls it this, when it goes down and again when it comes up.
    reported: Key,
    code: u8,
    meant: Key,
}

impl StandIns {
    /// Returns the key that is meant by one that has gone down, and has typed a letter.
    pub fn press(&mut self, reported: Key, typed: Option<char>) -> Key {
        let Some(letter) = typed.filter(|letter| !letter.is_ascii_alphanumeric()) else {
            return reported;
        };
        let Some(stand_in) = find_stand_in(reported, letter) else { return reported };
        let meant = stand_in.meant;
        self.held.push(stand_in);
        meant
    }

    /// Returns the keys that are meant by one that has come up. Several may be `Unknown` at once, so
    /// the server is asked which of them are still down.
    pub fn release(&mut self, reported: Key) -> Vec<Key> {
        if !self.held.iter().any(|key| key.reported == reported) {
            return vec![reported];
        }
        let server = Server::connect();
        let is_up = |code| !server.as_ref().is_some_and(|server| server.is_down(code));
        let released = self.held.extract_if(.., |key| key.reported == reported && is_up(key.code));
        released.map(|key| key.meant).collect()
    }
}

fn find_stand_in(reported: Key, letter: char) -> Option<StandIn> {
    if letter.is_whitespace() || letter.is_control() {
        return None;
    }
    let server = Server::connect()?;
    for row in ROWS {
        for (code, &meant) in (row.first_code..).zip(row.keys) {
            // A key's number in miniquad is its letter in ASCII.
            let us_letter = char::from(meant as u8).to_ascii_lowercase();
            if server.can_type(code, letter) && !server.has_key_for(us_letter) {
                return Some(StandIn { reported, code, meant });
            }
        }
    }
    None
}

/// This is a connection of our own, since miniquad keeps its own to itself. It is made afresh for
/// each question, so that it knows of any change of layout.
struct Server {
    display: Display,
    close: CloseDisplay,
    code_to_symbol: CodeToSymbol,
    query_keymap: QueryKeymap,
    symbol_to_unicode: SymbolToUnicode,
    /// The functions above are good for as long as these are loaded.
    _libraries: [Library; 2],
}

impl Server {
    fn connect() -> Option<Self> {
        // SAFETY: miniquad has already loaded both libraries, and each type is as its header has it.
        unsafe {
            let x11 = Library::new("libX11.so.6").ok()?;
            let xkb = Library::new("libxkbcommon.so.0").ok()?;
            let open: OpenDisplay = *x11.get(b"XOpenDisplay").ok()?;
            let close = *x11.get(b"XCloseDisplay").ok()?;
            let code_to_symbol = *x11.get(b"XkbKeycodeToKeysym").ok()?;
            let query_keymap = *x11.get(b"XQueryKeymap").ok()?;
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

    fn can_type(&self, code: u8, letter: char) -> bool {
        let types_it_in =
            |group| (0..LEVELS).any(|level| self.letter(code, group, level) == Some(letter));
        (0..GROUPS).any(types_it_in)
    }

    /// Returns whether miniquad would report some key as this letter.
    fn has_key_for(&self, letter: char) -> bool {
        CODES.into_iter().any(|code| self.letter(code, 0, 0) == Some(letter))
    }

    fn is_down(&self, code: u8) -> bool {
        // There is one bit for each code.
        let mut bits = [0; 32];
        // SAFETY: the display is open, and the call fills exactly 32 bytes.
        unsafe { (self.query_keymap)(self.display, &mut bits) };
        bits[usize::from(code / 8)] & (1 << (code % 8)) != 0
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.close)(self.display) };
    }
}
