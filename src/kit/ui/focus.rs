//! Which button the keys and the gamepad are on. Buttons are known by the order they are drawn in.

use super::Rect;
use glam::Vec2;

#[derive(Default)]
pub struct Focus {
    pub current: usize,
    /// The buttons drawn so far in this frame.
    areas: Vec<Rect>,
    /// How far each has eased into its focused look.
    glows: Vec<f32>,
}

impl Focus {
    /// Moves to the nearest of last frame's buttons in `direction`. Returns whether it moved.
    pub fn start_frame(&mut self, direction: Vec2) -> bool {
        let areas = std::mem::take(&mut self.areas);
        let Some(from) = areas.get(self.current).map(Rect::center) else { return false };
        // Straying sideways counts double, so that a column or a row is followed.
        let cost = |offset: Vec2| offset.dot(direction) + 2.0 * offset.perp_dot(direction).abs();
        let offsets = areas.iter().map(|area| area.center() - from).enumerate();
        let ahead = offsets.filter(|(_, offset)| offset.dot(direction) > 1.0);
        let nearest = ahead.min_by(|a, b| cost(a.1).total_cmp(&cost(b.1)));
        nearest.map(|(index, _)| self.current = index).is_some()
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
