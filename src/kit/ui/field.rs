//! A line of text that is being typed, with its caret.

/// No more letters than this can be typed or pasted.
pub const MOST_LETTERS: usize = 1000;

pub struct TextField {
    pub text: String,
    /// The caret stands before the byte at this index.
    caret: usize,
    /// Whether the text is still the old one, which is all selected, so that typing replaces it.
    pub is_selected: bool,
}

impl TextField {
    pub fn new(text: &str) -> Self {
        Self { text: text.into(), caret: text.len(), is_selected: true }
    }

    /// Returns the text before the caret, and the text after it.
    pub fn halves(&self) -> (&str, &str) {
        self.text.split_at(self.caret)
    }

    pub fn insert(&mut self, letter: char) {
        self.erase_selection();
        if self.text.chars().count() < MOST_LETTERS {
            self.text.insert(self.caret, letter);
            self.caret += letter.len_utf8();
        }
    }

    pub fn erase_before(&mut self) {
        self.erase_selection();
        if self.caret > 0 {
            self.move_left();
            self.text.remove(self.caret);
        }
    }

    pub fn erase_after(&mut self) {
        self.erase_selection();
        if self.caret < self.text.len() {
            self.text.remove(self.caret);
        }
    }

    pub fn move_left(&mut self) {
        self.move_to(self.text.floor_char_boundary(self.caret.saturating_sub(1)));
    }

    pub fn move_right(&mut self) {
        self.move_to(self.text.ceil_char_boundary(self.caret + 1));
    }

    /// `index` is in bytes, and may be past the end.
    pub fn move_to(&mut self, index: usize) {
        self.caret = self.text.floor_char_boundary(index);
        self.is_selected = false;
    }

    fn erase_selection(&mut self) {
        if self.is_selected {
            self.text.clear();
            self.move_to(0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_replaces_the_old_text_unless_the_caret_has_been_moved() {
        let mut field = TextField::new("old");
        field.insert('n');
        assert_eq!(field.halves(), ("n", ""));

        let mut field = TextField::new("Лёд");
        field.move_left();
        field.insert('ж');
        assert_eq!(field.halves(), ("Лёж", "д"));
    }

    #[test]
    fn the_caret_erases_on_either_side_and_stops_at_the_ends() {
        let mut field = TextField::new("aéb");
        field.move_to(0);
        field.move_left();
        field.erase_before();
        field.move_right();
        field.erase_after();
        assert_eq!(field.halves(), ("a", "b"));

        field.move_right();
        field.move_right();
        field.erase_after();
        field.erase_before();
        assert_eq!(field.halves(), ("a", ""));
    }
}
