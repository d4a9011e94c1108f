//! What the player can see of a fight. The rules use it to keep targets in sight, and apart.

use super::{Fight, Post};
use glam::{Vec2, vec2};

/// The width and the height of a standing figure of size 1, in metres.
pub const BULK: Vec2 = vec2(0.75, 1.85);
/// The player looks from roughly here. It is a local offset from the middle cover.
const VIEWPOINT: Vec2 = vec2(1.0, 7.4);
const EYE_HEIGHT: f32 = 3.3;
/// The player can see this far to either side, for each metre ahead.
pub(super) const SIGHT_SLOPE: f32 = 0.5;
/// The player can see this far above eye level, for each metre ahead.
const UPWARD_SLOPE: f32 = 0.12;
/// The soldier's rolls shift one target against another on the screen by this much, for each metre
/// ahead.
const PARALLAX: f32 = 0.025;
/// An enemy's health is shown within this many metres above its head.
const HEADROOM: f32 = 0.4;

/// The part of the screen that something takes up, in metres for each metre ahead.
pub struct Outline {
    middle: f32,
    half_width: f32,
    bottom: f32,
    top: f32,
}

impl Outline {
    /// Outlines a thing of this `size`, whose foot is `height` metres above `place`.
    pub fn new(fight: &Fight, place: Vec2, height: f32, size: Vec2) -> Self {
        let offset = fight.offset_from_eye(place);
        let ahead = -offset.y;
        Self {
            middle: offset.x / ahead,
            half_width: size.x / 2.0 / ahead,
            bottom: (height - EYE_HEIGHT) / ahead,
            top: (height + size.y - EYE_HEIGHT) / ahead,
        }
    }

    pub fn of_enemy(fight: &Fight, post: &Post) -> Self {
        let size = BULK * post.kind.size() + vec2(0.0, HEADROOM);
        Self::new(fight, post.at, post.height(), size)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.shares_columns_with(other) && self.bottom < other.top && other.bottom < self.top
    }

    pub(super) fn is_too_high(&self) -> bool {
        self.top > UPWARD_SLOPE
    }

    pub(super) fn is_too_far_aside(&self) -> bool {
        self.middle.abs() + self.half_width > SIGHT_SLOPE
    }

    fn shares_columns_with(&self, other: &Self) -> bool {
        (self.middle - other.middle).abs() < self.half_width + other.half_width + PARALLAX
    }
}

impl Fight {
    /// Returns the local offset of a place from the player's eye.
    pub fn offset_from_eye(&self, place: Vec2) -> Vec2 {
        self.facing().to_local(place - self.middle_cover()) - VIEWPOINT
    }

    /// Whether the enemies at two posts would hide one another from the player.
    pub fn overlap_on_screen(&self, first: &Post, second: &Post) -> bool {
        let first_outline = Outline::of_enemy(self, first);
        let second_outline = Outline::of_enemy(self, second);
        // Only a ledge lets one enemy stand above another.
        if first.ledge.is_none() && second.ledge.is_none() {
            return first_outline.shares_columns_with(&second_outline);
        }
        first_outline.overlaps(&second_outline)
    }
}
