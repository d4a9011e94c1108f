//! One fight of a mission file: the soldier's covers, and where and when each enemy comes.

use super::{Kind, check_seconds};
use crate::games::outpost::arena::check_coordinates;
use crate::kit::sim::json::Xy;
use crate::kit::sim::{Fault, in_range};
use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MAX_COVERS: usize = 5;
const MAX_ENEMIES: usize = 64;
/// An enemy must stand at least this many metres ahead of the soldier's covers.
const LEAST_DISTANCE: f32 = 2.0;
/// The player looks from roughly here, measured from the middle cover.
const VIEWPOINT: Vec2 = Vec2::new(1.0, 7.4);
/// The player can see this far to either side, for each metre ahead.
const SIGHT_SLOPE: f32 = 0.5;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    /// A hint that is shown as the fight begins.
    pub advice: Option<String>,
    /// The places where the soldier can stand, from left to right. He starts at the middle one.
    #[schemars(with = "Vec<Xy>")]
    pub covers: Vec<Vec2>,
    /// The share of its full strength that each cover starts with. By default it is 1.
    pub cover_share: Option<f32>,
    /// The mission is lost if the fight lasts this many seconds.
    pub limit: Option<f32>,
    pub enemies: Vec<Post>,
}

/// One enemy's part in a fight: what it is, where it stands and when it comes.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Post {
    pub kind: Kind,
    /// The place that it fights from.
    #[schemars(with = "Xy")]
    pub at: Vec2,
    /// The place that it runs in from. By default it drops from the sky.
    #[schemars(with = "Option<Xy>")]
    pub from: Option<Vec2>,
    /// It comes once this many enemies of its fight have fallen.
    #[serde(default)]
    pub after_kills: u32,
    /// It comes this many seconds into the fight, even if too few have fallen.
    pub or_after: Option<f32>,
    /// It also waits for each boss in the fight to have ended this many phases.
    #[serde(default)]
    pub after_phases: u32,
}

impl Fight {
    /// Returns the index of the cover that the soldier starts at.
    pub fn middle(&self) -> usize {
        self.covers.len() / 2
    }

    pub fn middle_cover(&self) -> Vec2 {
        self.covers[self.middle()]
    }

    /// Returns where a post is, measured from the player's eye. What is ahead has a negative y.
    pub fn offset_from_eye(&self, post: &Post) -> Vec2 {
        post.at - self.middle_cover() - VIEWPOINT
    }

    /// `key` is the fight's key in the file, for a fault to name.
    pub(super) fn check(&self, key: &str) -> Result<(), Fault> {
        self.check_covers(&format!("{key}.covers"))?;
        if let Some(share) = self.cover_share {
            in_range(key, "the cover_share", share, 0.0..=1.0)?;
        }
        check_seconds(&format!("{key}.limit"), self.limit)?;

        let enemies_key = format!("{key}.enemies");
        in_range(&enemies_key, "the number of enemies", self.enemies.len(), 1..=MAX_ENEMIES)?;
        for (index, post) in self.enemies.iter().enumerate() {
            self.check_post(post, &format!("{enemies_key}[{index}]"))?;
        }
        Ok(())
    }

    fn check_covers(&self, key: &str) -> Result<(), Fault> {
        in_range(key, "the number of covers", self.covers.len(), 1..=MAX_COVERS)?;
        for cover in &self.covers {
            check_coordinates(key, &cover.to_array())?;
        }
        if !self.covers.is_sorted_by(|left, right| left.x < right.x) {
            return Err(Fault::at(key, "they must be listed from left to right, by rising x"));
        }
        Ok(())
    }

    fn check_post(&self, post: &Post, key: &str) -> Result<(), Fault> {
        check_coordinates(key, &post.at.to_array())?;
        if let Some(from) = post.from {
            check_coordinates(key, &from.to_array())?;
        }
        check_seconds(key, post.or_after)?;
        self.check_is_in_sight(post, key)?;
        self.check_can_come(post, key)
    }

    fn check_is_in_sight(&self, post: &Post, key: &str) -> Result<(), Fault> {
        let foremost_cover = self.covers.iter().map(|cover| cover.y).fold(f32::MAX, f32::min);
        let line = foremost_cover - LEAST_DISTANCE;
        if post.at.y > line {
            let cause = format!("it must stand ahead of the covers, at a z of {line} or less");
            return Err(Fault::at(key, cause));
        }

        let offset = self.offset_from_eye(post);
        let half_width = -SIGHT_SLOPE * offset.y;
        if offset.x.abs() > half_width {
            let eye_x = post.at.x - offset.x;
            let left = eye_x - half_width;
            let right = eye_x + half_width;
            let cause =
                format!("it would be out of sight; keep its x from {left:.1} to {right:.1}");
            return Err(Fault::at(key, cause));
        }
        Ok(())
    }

    /// Refuses an enemy that would wait for ever, since its fight could then never be won.
    fn check_can_come(&self, post: &Post, key: &str) -> Result<(), Fault> {
        let kills = post.after_kills;
        let earlier = self.enemies.iter().filter(|other| other.comes_before(post)).count();
        if kills as usize > earlier {
            let cause =
                format!("it waits for {kills} kills, but only {earlier} enemies come before it");
            return Err(Fault::at(key, cause));
        }

        if post.kind.is_boss() && post.after_phases > 0 {
            return Err(Fault::at(key, "a boss cannot wait for its own phases"));
        }
        Ok(())
    }
}

impl Post {
    fn comes_before(&self, other: &Post) -> bool {
        self.after_kills < other.after_kills && self.after_phases <= other.after_phases
    }
}
