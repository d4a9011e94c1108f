//! Which button the keys and the gamepad are on. Buttons are known by the order they are drawn in.

use super::Rect;
use glam::Vec2;

#[derive(Default)]
pub struct Focus {
    pub current: usize,
    /// Whether it has been put there since the frame began.
    placed: bool,
    /// The buttons drawn so far in this frame.
    areas: Vec<Rect>,
    /// How far each has eased into its focused look.
    glows: Vec<f32>,
}

impl Focus {
    /// Moves to the nearest of last frame's buttons in `direction`. Returns whether it moved.
    pub fn start_frame(&mut self, direction: Vec2) -> bool {
        // A page may have fewer buttons than the one before it.
        if !std::mem::take(&mut self.placed) && !self.areas.is_empty() {
            self.current = self.current.min(self.areas.len() - 1);
        }
        let next = self.beside(self.current, direction);
        self.areas.clear();
        next.map(|index| self.current = index).is_some()
    }

    /// Puts it on one of the next frame's buttons.
    pub fn place(&mut self, button: usize) {
        (self.current, self.placed) = (button, true);
    }

    fn beside(&self, button: usize, direction: Vec2) -> Option<usize> {
        let from = self.areas.get(button)?.center();
        // Straying sideways counts double, so that a column or a row is followed.
        let cost = |offset: Vec2| offset.dot(direction) + 2.0 * offset.perp_dot(direction).abs();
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
