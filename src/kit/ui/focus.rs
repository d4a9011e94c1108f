//! Which button the keys and the gamepad are on. Buttons are known by the order they are drawn in.

use super::Rect;
use glam::Vec2;

#[derive(Default)]
pub struct Focus {
    /// The number of the button that has the focus.
    pub current: usize,
    /// Whether this frame's buttons are those of a page that has since been left.
    stale: bool,
    /// Whether another page has been opened in this frame.
    pub(super) page_has_changed: bool,
    /// The buttons drawn so far in this frame.
    areas: Vec<Rect>,
    /// How far each button has eased into its focused look, from 0 to 1.
    glows: Vec<f32>,
}

impl Focus {
    /// Puts the focus on a button of the page that is drawn next. Call this whenever a screen or a
    /// panel comes or goes, since it also ends any press that was meant for the old one.
    pub fn place(&mut self, button: usize) {
        self.current = button;
        self.page_has_changed = true;
        self.stale = !self.areas.is_empty();
    }

    /// Puts the focus on a button that is still to be drawn, after `skipped` others.
    pub fn skip_ahead(&mut self, skipped: usize) {
        self.current = self.areas.len() + skipped;
    }

    /// Adds a button to this frame, and returns its number.
    pub(super) fn add(&mut self, area: Rect) -> usize {
        self.areas.push(area);
        self.areas.len() - 1
    }

    /// Eases a button's glow by `share` of the way to where it should be, and returns it.
    pub(super) fn glow(&mut self, button: usize, share: f32) -> f32 {
        let goal = if button == self.current { 1.0 } else { 0.0 };
        if self.glows.len() <= button {
            self.glows.resize(button + 1, goal);
        }
        self.glows[button] += (goal - self.glows[button]) * share;
        self.glows[button]
    }

    /// Moves to the nearest of the frame's buttons in `direction`, and returns whether there was one.
    /// This waits until they are all drawn, so an arrow counts even in a page's first frame.
    pub(super) fn end_frame(&mut self, direction: Vec2) -> bool {
        if self.stale {
            self.areas.clear();
            self.stale = false;
        }
        // A page may have fewer buttons than the one before it.
        if !self.areas.is_empty() {
            self.current = self.current.min(self.areas.len() - 1);
        }

        let next = self.neighbour(self.current, direction);
        self.areas.clear();
        self.current = next.unwrap_or(self.current);
        next.is_some()
    }

    /// Returns the button that an arrow in `direction` leads to from `button`.
    fn neighbour(&self, button: usize, direction: Vec2) -> Option<usize> {
        let own = self.areas.get(button)?;
        let from = own.center();
        let own_edge = own.size().dot(direction.abs()) / 2.0;

        let mut nearest = None;
        let mut least_cost = f32::INFINITY;
        for (other, area) in self.areas.iter().enumerate() {
            // The distance is to its nearest point, or a large area would lose to any small one.
            let offset = from.min(area.point() + area.size()).max(area.point()) - from;
            let ahead = offset.dot(direction);
            let sideways = offset.perp_dot(direction).abs();
            // So that a column or a row is followed, straying sideways counts double, and nothing
            // counts as nearer than the button's own edge.
            let cost = ahead.max(own_edge) + 2.0 * sideways;
            if ahead > 1.0 && cost < least_cost {
                nearest = Some(other);
                least_cost = cost;
            }
        }
        nearest
    }

    /// Counts this frame's buttons that no run of arrows leads to.
    #[cfg(desktop)]
    pub fn count_out_of_reach(&self) -> usize {
        let mut reached = vec![false; self.areas.len()];
        let mut to_visit = vec![self.current];
        while let Some(button) = to_visit.pop() {
            if reached.get(button) == Some(&false) {
                reached[button] = true;
                for direction in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                    to_visit.extend(self.neighbour(button, direction));
                }
            }
        }
        reached.iter().filter(|&&is_reached| !is_reached).count()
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
