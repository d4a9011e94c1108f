//! Away from X11, miniquad names each key by its position, so no key has to stand in for another.

use super::Key;

#[derive(Default)]
pub struct StandIns {}

impl StandIns {
    pub fn press(&mut self, reported: Key, _typed: Option<char>) -> Key {
        reported
    }

    pub fn release(&mut self, reported: Key) -> Vec<Key> {
        vec![reported]
    }
}
