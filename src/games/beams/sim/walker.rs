//! How a walker moves.
//!
//! A walker is not a box. It feels the world at three points: its middle, its feet, and its nose
//! just ahead of it. That is why the edge of a beam can be a ramp, a wall or a lift.

use super::{Light, Matter, Puzzle};
use crate::games::beams::level::WalkerStart;
use crate::kit::sim::DT;
use glam::{IVec2, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// A walker's middle is this many cells above its feet.
const MIDDLE_HEIGHT: f32 = 0.45;
/// This leads from the feet to the nose of a walker that faces right.
const FEET_TO_NOSE: Vec2 = vec2(0.3, -0.55);
/// A walker's feet reach this far down for the ground, so that it does not hop down a slope.
const REACH_DOWN: f32 = 0.08;
/// A fall is tested in steps no longer than this, so that it cannot pass through a thin beam.
const FALL_STEP: f32 = 0.05;
/// The feet rest about this far above the ground, so that they are never inside it.
const CLEARANCE: f32 = 1.0 / 512.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Doing {
    Walking,
    Falling,
    Sinking,
    Rising,
    /// The walker's middle is in something solid. It is unhurt, and waits.
    Held,
    Home,
    Dead,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Walker {
    pub feet: Vec2,
    /// This is 1 for right and -1 for left.
    pub facing: f32,
    /// This is in cells a second, and is negative while the walker moves up.
    #[serde(rename = "fall")]
    pub fall_speed: f32,
    pub doing: Doing,
}

impl Walker {
    pub fn new(start: &WalkerStart) -> Self {
        Self {
            feet: start.cell.as_vec2() + vec2(0.5, 1.0 - CLEARANCE),
            facing: start.facing,
            fall_speed: 0.0,
            doing: Doing::Walking,
        }
    }

    pub fn middle(&self) -> Vec2 {
        self.feet - vec2(0.0, MIDDLE_HEIGHT)
    }

    /// Returns the cell that its middle is in.
    pub fn cell(&self) -> IVec2 {
        self.middle().floor().as_ivec2()
    }

    /// Returns whether it is unhurt, but cannot move.
    pub fn is_waiting(&self) -> bool {
        matches!(self.doing, Doing::Held | Doing::Home)
    }

    /// Lets one tick pass. What the walker does depends on the matter at its middle.
    pub(super) fn step(&mut self, puzzle: &Puzzle, light: &Light) {
        if matches!(self.doing, Doing::Home | Doing::Dead) {
            return;
        }
        let map_bottom = puzzle.tiles.size().y as f32;
        if self.middle().y > map_bottom + MIDDLE_HEIGHT {
            self.stop(Doing::Dead);
            return;
        }

        let tuning = &puzzle.tuning;
        match light.matter_at(self.middle()) {
            Matter::Deadly => self.stop(Doing::Dead),
            Matter::Exit => self.stop(Doing::Home),
            Matter::Solid => self.stop(Doing::Held),
            Matter::Updraught => {
                self.move_vertically(-tuning.lift, light);
                self.doing = Doing::Rising;
            }
            Matter::Liquid => {
                self.walk(tuning.walk, light);
                let on_ground = self.move_vertically(tuning.sink, light);
                self.doing = if on_ground { Doing::Walking } else { Doing::Sinking };
            }
            Matter::Empty => {
                self.walk(tuning.walk, light);
                let speed = (self.fall_speed + tuning.gravity * DT).min(tuning.fall);
                let on_ground = self.move_vertically(speed, light);
                self.doing = if on_ground { Doing::Walking } else { Doing::Falling };
            }
        }
    }

    fn stop(&mut self, doing: Doing) {
        self.doing = doing;
        self.fall_speed = 0.0;
    }

    /// Moves forward for one tick, or turns round at a wall.
    fn walk(&mut self, speed: f32, light: &Light) {
        let nose = self.feet + FEET_TO_NOSE * vec2(self.facing, 1.0);
        if light.is_solid(nose) {
            self.facing = -self.facing;
            return;
        }

        // If it moved its own middle into something solid, it would be held there for good.
        let stride = vec2(self.facing * (speed * DT), 0.0);
        if !light.is_solid(self.middle() + stride) {
            self.feet += stride;
        }
    }

    /// Moves down for one tick, or up if `speed` is negative. Returns whether it is on the ground.
    fn move_vertically(&mut self, speed: f32, light: &Light) -> bool {
        let distance = speed * DT;
        if speed < 0.0 {
            if self.would_hit_ceiling(distance, light) {
                self.fall_speed = 0.0;
                return false;
            }
        } else if let Some(ground) = self.ground_within(distance, light) {
            self.feet.y = ground;
            self.fall_speed = 0.0;
            return true;
        }

        self.feet.y += distance;
        self.fall_speed = speed;
        false
    }

    /// The height of the nose is tested as well as the middle, because a walker with its nose in a
    /// ceiling would turn round and round.
    fn would_hit_ceiling(&self, distance: f32, light: &Light) -> bool {
        let feet_y = self.feet.y + distance;
        let level_with_nose = vec2(self.feet.x, feet_y + FEET_TO_NOSE.y);
        let middle = vec2(self.feet.x, feet_y - MIDDLE_HEIGHT);
        light.is_solid(level_with_nose) || light.is_solid(middle)
    }

    /// Returns the y of the ground, if the feet would meet it in a fall of `distance`. Feet that are
    /// buried already find the surface above them, which is how a walker climbs a ramp.
    fn ground_within(&self, distance: f32, light: &Light) -> Option<f32> {
        let reach = if self.doing == Doing::Walking { distance.max(REACH_DOWN) } else { distance };
        let steps = (reach / FALL_STEP).ceil().max(1.0);

        let mut free_y = self.middle().y;
        for step in 0..=steps as u32 {
            let y = self.feet.y + reach * step as f32 / steps;
            if light.is_solid(vec2(self.feet.x, y)) {
                return Some(find_surface(light, self.feet.x, free_y, y));
            }
            free_y = y;
        }
        None
    }
}

/// Returns the y just above the surface at `x`. It halves the gap between a y that is free and one
/// that is buried, until the two nearly meet.
fn find_surface(light: &Light, x: f32, mut free_y: f32, mut buried_y: f32) -> f32 {
    // On level ground the feet were only just clear, so this first guess ends the search.
    let mut guess = free_y + CLEARANCE * 1.5;
    while buried_y - free_y > CLEARANCE * 2.0 {
        if light.is_solid(vec2(x, guess)) {
            buried_y = guess;
        } else {
            free_y = guess;
        }
        guess = (free_y + buried_y) / 2.0;
    }
    free_y
}
