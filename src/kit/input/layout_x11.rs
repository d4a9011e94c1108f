//! Finds the letter keys on an X11 keyboard whose layout has no Latin letters.
//!
//! Everywhere else, miniquad names a key by its position. On X11 it goes by the layout, so that with
//! a Russian or a Greek one, W is `Unknown`. This file asks the X server which position typed the
//! letter. If the layout has no key at all for what a US keyboard has there, the key stands in for
//! it. That also gives a French keyboard its row of digits.

use super::{Key, x11::Server};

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
    // A new connection knows of any change of layout.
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
