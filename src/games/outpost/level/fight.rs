//! One fight of a mission file: the soldier's covers, and where and when each enemy comes.

use super::searchlight::{OneOrTwo, Searchlight, one_or_list};
use super::sight::{Outline, SIGHT_SLOPE};
use super::{Heading, Kind, check_seconds};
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
/// A cover stands this far in front of the place of whoever hides behind it.
const COVER_OFFSET: f32 = 0.95;
/// A fight may be turned by up to this many degrees either way.
const MAX_HEADING: f32 = 25.0;
const LOWEST_LEDGE: f32 = 0.5;
const HIGHEST_LEDGE: f32 = 3.0;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    /// A hint that is shown as the fight begins.
    pub advice: Option<String>,
    /// The degrees that the fight and its camera are turned to the right, from -25 to 25. Its
    /// places are still given in the world's x and z.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heading: Option<Heading>,
    /// The places where the soldier can stand, from left to right. He starts at the middle one.
    #[schemars(with = "Vec<Xy>")]
    pub covers: Vec<Vec2>,
    /// The share of its full strength that each cover starts with. By default it is 1.
    pub cover_share: Option<f32>,
    /// The mission is lost if the fight lasts this many seconds.
    pub limit: Option<f32>,
    /// A searchlight, or a list of up to two.
    #[serde(rename = "searchlight", default, deserialize_with = "one_or_list")]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(with = "OneOrTwo")]
    pub searchlights: Vec<Searchlight>,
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
    /// The height of a ledge that it stands on, from 0.5 to 3. Up there it cannot be flanked, and
    /// a shotgun's spread from below does not reach it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ledge: Option<f32>,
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

    /// Returns the fight's heading, which is straight ahead if it has none.
    pub fn facing(&self) -> Heading {
        self.heading.unwrap_or_default()
    }

    /// Returns the direction in which the soldier faces.
    pub fn forward(&self) -> Vec2 {
        self.facing().to_world(Vec2::NEG_Y)
    }

    pub fn right(&self) -> Vec2 {
        self.facing().to_world(Vec2::X)
    }

    /// Returns where the cover is that the soldier hides behind when he stands at `place`.
    pub fn soldier_cover_at(&self, place: Vec2) -> Vec2 {
        place + self.forward() * COVER_OFFSET
    }

    /// Returns where the cover is that an enemy hides behind when it stands at `place`.
    pub fn enemy_cover_at(&self, place: Vec2) -> Vec2 {
        place - self.forward() * COVER_OFFSET
    }

    /// `key` is the fight's key in the file, for a fault to name.
    pub(super) fn check(&self, key: &str) -> Result<(), Fault> {
        in_range(key, "the heading", self.facing().0, -MAX_HEADING..=MAX_HEADING)?;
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
        self.check_searchlights(&format!("{key}.searchlight"))
    }

    fn check_covers(&self, key: &str) -> Result<(), Fault> {
        in_range(key, "the number of covers", self.covers.len(), 1..=MAX_COVERS)?;
        for cover in &self.covers {
            check_coordinates(key, &cover.to_array())?;
        }
        let across = |cover: &Vec2| self.facing().to_local(*cover).x;
        if !self.covers.is_sorted_by(|left, right| across(left) < across(right)) {
            let order = if self.facing().is_straight() { "by rising x" } else { "as he sees them" };
            return Err(Fault::at(key, format!("they must be listed from left to right, {order}")));
        }
        Ok(())
    }

    fn check_post(&self, post: &Post, key: &str) -> Result<(), Fault> {
        check_coordinates(key, &post.at.to_array())?;
        if let Some(from) = post.from {
            check_coordinates(key, &from.to_array())?;
        }
        check_seconds(key, post.or_after)?;
        self.check_is_ahead(post.at, key)?;
        self.check_is_in_sight(post, key)?;
        self.check_ledge(post, key)?;
        self.check_can_come(post, key)
    }

    pub(super) fn check_is_ahead(&self, place: Vec2, key: &str) -> Result<(), Fault> {
        let depth = |place: Vec2| self.facing().to_local(place).y;
        let foremost_cover = self.covers.iter().map(|&cover| depth(cover)).fold(f32::MAX, f32::min);
        let line = foremost_cover - LEAST_DISTANCE;
        if depth(place) <= line {
            return Ok(());
        }

        let cause = if self.facing().is_straight() {
            format!("it must stand ahead of the covers, at a z of {line} or less")
        } else {
            let short_by = depth(place) - line;
            format!("it must stand ahead of the covers, {short_by:.1} m further along the heading")
        };
        Err(Fault::at(key, cause))
    }

    fn check_is_in_sight(&self, post: &Post, key: &str) -> Result<(), Fault> {
        let offset = self.offset_from_eye(post.at);
        let half_width = -SIGHT_SLOPE * offset.y;
        if offset.x.abs() <= half_width {
            return Ok(());
        }

        let remedy = if self.facing().is_straight() {
            let eye_x = post.at.x - offset.x;
            let left = eye_x - half_width;
            let right = eye_x + half_width;
            format!("keep its x from {left:.1} to {right:.1}")
        } else {
            let side = if offset.x > 0.0 { "left" } else { "right" };
            format!("move it {:.1} m to the {side}", offset.x.abs() - half_width)
        };
        Err(Fault::at(key, format!("it would be out of sight; {remedy}")))
    }

    fn check_ledge(&self, post: &Post, key: &str) -> Result<(), Fault> {
        let Some(height) = post.ledge else { return Ok(()) };
        in_range(key, "the ledge", height, LOWEST_LEDGE..=HIGHEST_LEDGE)?;
        if post.from.is_some() {
            return Err(Fault::at(key, "it cannot run onto a ledge; leave out its `from`"));
        }
        if Outline::of_enemy(self, post).is_too_high() {
            return Err(Fault::at(
                key,
                "it would be above the screen; put it lower or further off",
            ));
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
    /// Returns how many metres above the ground it stands.
    pub fn height(&self) -> f32 {
        self.ledge.unwrap_or(0.0)
    }

    fn comes_before(&self, other: &Post) -> bool {
        self.after_kills < other.after_kills && self.after_phases <= other.after_phases
    }
}
