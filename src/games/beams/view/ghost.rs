//! The second hint: a ghost of the lantern, which follows the level's winning replay.

use super::palette::GHOST;
use crate::games::beams::sim::Input;
use crate::kit::gfx::{Painter, Tint};
use glam::Vec2;

/// The ghost's ring has this radius, in cells.
const RADIUS: f32 = 0.62;
/// A trail of this many dots shows where the ghost goes next, with this many ticks between dots.
const DOTS: usize = 12;
const TICKS_PER_DOT: usize = 8;
/// The trail would have faded to nothing at this dot, a little beyond its last.
const FADED_AT_DOT: f32 = 14.0;

#[derive(Default)]
pub struct Ghost {
    /// The replay has the lantern at these places, one for each tick.
    places: Vec<Vec2>,
}

impl Ghost {
    /// Takes the lantern's path from the inputs of a winning replay, each with its tick.
    pub fn learn(&mut self, solution: &[(u32, Input)]) {
        for &(tick, input) in solution {
            let (Input::Aim(spot) | Input::Place(spot)) = input else { continue };

            // The lantern rests in the ticks that have no input.
            let resting_place = self.places.last().copied().unwrap_or(spot.point());
            while self.places.len() < tick as usize {
                self.places.push(resting_place);
            }
            self.places.push(spot.point());
        }
    }

    /// A level that has no replay, such as one of the player's own, has no ghost.
    pub fn knows_the_way(&self) -> bool {
        !self.places.is_empty()
    }

    /// Paints the ghost where it is `tick` ticks after the walkers set off.
    pub fn paint(&self, paint: &mut Painter, tick: u32) {
        if !self.knows_the_way() {
            return;
        }
        let now = (tick as usize).min(self.places.len() - 1);

        let trail = self.places[now..].iter().step_by(TICKS_PER_DOT).take(DOTS);
        for (dot, &place) in trail.enumerate() {
            paint.disc(place, 0.1, GHOST.fade(1.0 - dot as f32 / FADED_AT_DOT));
        }
        paint.disc(self.places[now], RADIUS, GHOST.fade(0.25));
        paint.ring(self.places[now], RADIUS, 0.09, GHOST);
    }
}
