//! Which button the keys and the gamepad are on. Buttons are known by the order they are drawn in.

use super::Rect;
use glam::Vec2;

#[derive(Default)]
pub struct Focus {
    pub current: usize,
    /// Whether this frame's buttons are those of a page that has since been left.
    stale: bool,
    /// The buttons drawn so far in this frame.
    areas: Vec<Rect>,
    /// How far each has eased into its focused look.
    glows: Vec<f32>,
}

impl Focus {
    /// Moves to the nearest of the frame's buttons in `direction`. Returns whether it moved.
    /// It waits until they are all drawn, so an arrow counts even in a page's first frame.
    pub fn end_frame(&mut self, direction: Vec2) -> bool {
        if std::mem::take(&mut self.stale) {
            self.areas.clear();
        }
        // A page may have fewer buttons than the one before it.
        if !self.areas.is_empty() {
            self.current = self.current.min(self.areas.len() - 1);
        }
        let next = self.beside(self.current, direction);
        self.areas.clear();
        next.map(|index| self.current = index).is_some()
    }

    /// Puts it on a button of the page that is drawn next.
    pub fn place(&mut self, button: usize) {
        (self.current, self.stale) = (button, !self.areas.is_empty());
    }

    fn beside(&self, button: usize, direction: Vec2) -> Option<usize> {
        let own = self.areas.get(button)?;
        let (from, edge) = (own.center(), own.size().dot(direction.abs()) / 2.0);
        // So that a column or a row is followed, straying sideways counts double, and nothing
        // counts as nearer than the button's own edge.
        let cost =
            |offset: Vec2| offset.dot(direction).max(edge) + 2.0 * offset.perp_dot(direction).abs();
        // To its nearest edge, or a large area would lose to any small one.
        let offset = |area: &Rect| from.min(area.point() + area.size()).max(area.point()) - from;
        let offsets = self.areas.iter().map(offset).enumerate();
        let ahead = offsets.filter(|(_, offset)| offset.dot(direction) > 1.0);
        ahead.min_by(|a, b| cost(a.1).total_cmp(&cost(b.1))).map(|(index, _)| index)
    }

    pub fn out_of_reach(&self) -> Vec<Rect> {
        let (mut reached, mut next) = (vec![false; self.areas.len()], vec![self.current]);
        while let Some(button) = next.pop() {
            if reached.get_mut(button).is_some_and(|it| !std::mem::replace(it, true)) {
                let ways = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
                next.extend(ways.into_iter().filter_map(|way| self.beside(button, way)));
            }
        }
        self.areas.iter().zip(reached).filter(|it| !it.1).map(|it| *it.0).collect()
    }

    /// Adds a button, and returns its number.
    pub fn add(&mut self, area: Rect) -> usize {
        self.areas.push(area);
        self.areas.len() - 1
    }

    /// Eases a button's glow by `share` of the way to where it should be, and returns it.
    pub fn glow(&mut self, button: usize, share: f32) -> f32 {
        let goal = f32::from(button == self.current);
        self.glows.resize(self.glows.len().max(button + 1), goal);
        self.glows[button] += (goal - self.glows[button]) * share;
        self.glows[button]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draw_column(focus: &mut Focus, buttons: u8) {
        for row in 0..buttons {
            focus.add(Rect::new(0.0, f32::from(row) * 50.0, 100.0, 44.0));
        }
    }

    #[test]
    fn an_arrow_counts_in_the_first_frame_of_a_page() {
        let mut focus = Focus::default();
        focus.place(2);
        draw_column(&mut focus, 5);
        assert!(focus.end_frame(Vec2::Y));
        assert_eq!(focus.current, 3);
    }

    #[test]
    fn the_page_that_is_left_neither_moves_nor_limits_the_focus_on_the_next() {
        for button in [0, 4] {
            let mut focus = Focus::default();
            draw_column(&mut focus, 2);
            focus.place(button);
            assert!(!focus.end_frame(Vec2::Y));
            assert_eq!(focus.current, button);
        }
    }

    #[test]
    fn a_row_of_wide_buttons_is_followed_past_a_tab_that_stands_over_it() {
        let mut focus = Focus::default();
        for (x, y, width) in [(0.0, 60.0, 270.0), (170.0, 0.0, 160.0), (278.0, 60.0, 270.0)] {
            focus.add(Rect::new(x, y, width, 44.0));
        }
        focus.end_frame(Vec2::X);
        assert_eq!(focus.current, 2);
    }

    #[test]
    fn on_a_shorter_page_an_arrow_goes_from_its_last_button() {
        let mut focus = Focus { current: 7, ..Focus::default() };
        draw_column(&mut focus, 3);
        assert!(focus.end_frame(Vec2::NEG_Y));
        assert_eq!(focus.current, 1);
    }
}
