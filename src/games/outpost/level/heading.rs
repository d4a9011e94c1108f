//! The way that a fight faces.
//!
//! An offset is *local* when it is measured as the soldier sees it: x runs to his right, and what
//! is ahead of him has a negative y. In a fight with no heading, that is the same as the world.

use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The degrees that a fight is turned to the right of negative z.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Heading(pub f32);

impl Heading {
    pub fn is_straight(&self) -> bool {
        self.0 == 0.0
    }

    pub fn to_world(self, local: Vec2) -> Vec2 {
        turned(local, self.0)
    }

    pub fn to_local(self, world: Vec2) -> Vec2 {
        turned(world, -self.0)
    }
}

fn turned(offset: Vec2, degrees: f32) -> Vec2 {
    // Even a turn by nothing could change the sign of a zero, and so the state's hash.
    if degrees == 0.0 {
        return offset;
    }
    let (sin, cos) = libm::sincosf(degrees.to_radians());
    Vec2::new(cos, sin).rotate(offset)
}
