//! A walker feels the world at three points, not as a box: its middle, its feet and just ahead.
//! That is why a beam's edge can be a ramp, a wall or a lift.

use super::{Light, Matter, Puzzle};
use crate::kit::sim::DT;
use glam::{IVec2, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Heights above the feet.
const MIDDLE: f32 = 0.45;
const NOSE: Vec2 = vec2(0.3, -0.55);
/// Going downhill, the feet reach this far for the ground rather than hop.
const REACH_DOWN: f32 = 0.08;
/// A fall is felt for in steps no longer than this, so that it cannot pass through a thin beam.
const FALL_STEP: f32 = 0.05;
/// How far above the ground the feet rest, and so how exactly they find it.
const CLEARANCE: f32 = 1.0 / 512.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Doing {
    Walking,
    Falling,
    Sinking,
    Rising,
    /// Its middle is in something solid. It is unhurt, and waits.
    Held,
    Home,
    Dead,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Walker {
    pub feet: Vec2,
    /// 1 for right, -1 for left.
    pub facing: f32,
    /// Its speed downward.
    pub fall: f32,
    pub doing: Doing,
}

impl Walker {
    pub fn new(cell: IVec2, facing: f32) -> Self {
        Self {
            feet: cell.as_vec2() + vec2(0.5, 1.0 - CLEARANCE),
            facing,
            fall: 0.0,
            doing: Doing::Walking,
        }
    }

    pub fn middle(&self) -> Vec2 {
        self.feet - vec2(0.0, MIDDLE)
    }

    pub(super) fn step(&mut self, puzzle: &Puzzle, light: &Light) {
        if matches!(self.doing, Doing::Home | Doing::Dead) {
            return;
        }
        let tuning = &puzzle.tuning;
        let solid = |point| light.matter_at(point) == Matter::Solid;
        let fell_out = self.middle().y > puzzle.tiles.size().y as f32 + MIDDLE;
        (self.doing, self.fall) = match light.matter_at(self.middle()) {
            _ if fell_out => (Doing::Dead, 0.0),
            Matter::Deadly => (Doing::Dead, 0.0),
            Matter::Exit => (Doing::Home, 0.0),
            Matter::Solid => (Doing::Held, 0.0),
            Matter::Updraught => (Doing::Rising, self.drop(-tuning.lift, solid).unwrap_or(0.0)),
            matter => {
                self.walk(tuning.walk * DT, solid);
                let (airborne, speed) = match matter {
                    Matter::Liquid => (Doing::Sinking, tuning.sink),
                    _ => (Doing::Falling, (self.fall + tuning.gravity * DT).min(tuning.fall)),
                };
                self.drop(speed, solid).map_or((Doing::Walking, 0.0), |speed| (airborne, speed))
            }
        };
    }

    /// It never moves its own middle into something solid, or it would be held there for good.
    fn walk(&mut self, stride: f32, solid: impl Fn(Vec2) -> bool) {
        let ahead = vec2(self.facing * stride, 0.0);
        if solid(self.feet + NOSE * vec2(self.facing, 1.0)) {
            self.facing = -self.facing;
        } else if !solid(self.middle() + ahead) {
            self.feet += ahead;
        }
    }

    /// Moves down at `speed`, or up if that is negative. Returns its speed after, unless it stands.
    fn drop(&mut self, speed: f32, solid: impl Fn(Vec2) -> bool) -> Option<f32> {
        let (x, start, distance) = (self.feet.x, self.feet.y, speed * DT);
        let solid_at = |y: f32| solid(vec2(x, y));
        if speed < 0.0 {
            // Its nose stops at a ceiling, where it would otherwise turn round and round.
            let blocked =
                solid_at(start + distance + NOSE.y) || solid_at(start + distance - MIDDLE);
            self.feet.y += if blocked { 0.0 } else { distance };
            return Some(if blocked { 0.0 } else { speed });
        }
        let reach = if self.doing == Doing::Walking { distance.max(REACH_DOWN) } else { distance };
        let steps = (reach / FALL_STEP).ceil().max(1.0);
        let mut free = start - MIDDLE;
        for y in (0..=steps as u32).map(|step| start + reach * step as f32 / steps) {
            if solid_at(y) {
                self.feet.y = surface(free, y, solid_at);
                return None;
            }
            free = y;
        }
        self.feet.y += distance;
        Some(speed)
    }
}

/// The lowest free height between one that is `free` and one that is `buried`.
fn surface(mut free: f32, mut buried: f32, solid_at: impl Fn(f32) -> bool) -> f32 {
    // On level ground the first guess ends the search.
    let mut guess = free + CLEARANCE * 1.5;
    while buried - free > CLEARANCE * 2.0 {
        *if solid_at(guess) { &mut buried } else { &mut free } = guess;
        guess = (free + buried) / 2.0;
    }
    free
}
