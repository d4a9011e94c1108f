//! A fight's searchlights, as a mission file describes them.

use super::sight::{BULK, Outline};
use super::{Fight, Post};
use crate::games::outpost::arena::check_coordinates;
use crate::kit::geometry::lift;
use crate::kit::sim::{Fault, in_range};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use schemars::JsonSchema;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use std::fmt;

const MAX_SEARCHLIGHTS: usize = 2;
const MAX_STOPS: usize = 16;
/// A lamp is about this many metres wide and high.
const LAMP_SIZE: f32 = 0.8;
/// A lamp that hovers by itself travels up to this many metres to either side as it sweeps.
const SWAY: f32 = 2.2;
/// A lamp that a boss carries travels up to this many metres.
const CARRIED_SWAY: f32 = 1.0;
/// A lamp that a boss carries is this many metres above its head.
const CARRIED_GAP: f32 = 0.9;
/// A lamp hovers at least this many metres up.
const LEAST_HEIGHT: f32 = 3.0;

/// A lamp that lights the soldier's covers in turn. It needs either `at` or `carried_by`.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Searchlight {
    /// The middle of the line that the lamp hovers along, as `[x, y, z]`.
    #[schemars(with = "Option<[f32; 3]>")]
    pub at: Option<Vec3>,
    /// The boss that carries the lamp, as an index into the fight's `enemies`. The first is 0.
    pub carried_by: Option<usize>,
    /// An armoured lamp cannot be shot.
    #[serde(default)]
    pub armoured: bool,
    /// The covers that it lights, round and round, as indices into the fight's `covers`. By
    /// default it goes to and fro: a fight's first light from the left, its second from the right.
    #[serde(default)]
    pub route: Vec<usize>,
    /// A light that hunts begins at its route's first cover, and then goes wherever the soldier is.
    #[serde(default)]
    pub hunts: bool,
}

impl Searchlight {
    /// Returns the furthest that the lamp travels to either side, in metres.
    pub fn sway(&self) -> f32 {
        if self.carried_by.is_some() { CARRIED_SWAY } else { SWAY }
    }

    /// Returns where the lamp is in the middle of its travel, while any carrier is at its post.
    pub fn home(&self, fight: &Fight) -> Vec3 {
        match self.carried_by {
            Some(index) => above_head(&fight.enemies[index]),
            None => self.at.unwrap_or_default(),
        }
    }

    /// Outlines all that the lamp passes over as it travels.
    fn outline(&self, fight: &Fight) -> Outline {
        let home = self.home(fight);
        let size = vec2(LAMP_SIZE + 2.0 * self.sway(), LAMP_SIZE);
        Outline::new(fight, home.xz(), home.y - LAMP_SIZE / 2.0, size)
    }

    fn check(&self, fight: &Fight, key: &str) -> Result<(), Fault> {
        in_range(key, "the length of its route", self.route.len(), 0..=MAX_STOPS)?;
        for &cover in &self.route {
            in_range(key, "a cover on its route", cover, 0..=fight.covers.len() - 1)?;
        }

        match (self.at, self.carried_by) {
            (Some(at), None) => self.check_place(fight, at, key)?,
            (None, Some(carrier)) => check_carrier(fight, carrier, key)?,
            _ => return Err(Fault::at(key, "it needs either `at` or `carried_by`, and not both")),
        }

        let outline = self.outline(fight);
        if outline.is_too_high() {
            return Err(Fault::at(
                key,
                "it would be above the screen; put it lower or further off",
            ));
        }
        for (index, post) in fight.enemies.iter().enumerate() {
            let is_carrier = self.carried_by == Some(index);
            if !is_carrier && outline.overlaps(&Outline::of_enemy(fight, post)) {
                let cause = format!("it would overlap enemies[{index}] on the screen");
                return Err(Fault::at(key, cause));
            }
        }
        Ok(())
    }

    fn check_place(&self, fight: &Fight, at: Vec3, key: &str) -> Result<(), Fault> {
        check_coordinates(key, &at.to_array())?;
        if at.y < LEAST_HEIGHT {
            return Err(Fault::at(key, format!("it must hover at a y of {LEAST_HEIGHT} or more")));
        }
        fight.check_is_ahead(at.xz(), key)?;
        if self.outline(fight).is_too_far_aside() {
            return Err(Fault::at(key, "it would sweep out of sight; put it nearer the middle"));
        }
        Ok(())
    }
}

fn above_head(post: &Post) -> Vec3 {
    lift(post.at, post.height() + BULK.y * post.kind.size() + CARRIED_GAP)
}

fn check_carrier(fight: &Fight, carrier: usize, key: &str) -> Result<(), Fault> {
    in_range(key, "its carried_by", carrier, 0..=fight.enemies.len() - 1)?;
    if !fight.enemies[carrier].kind.is_boss() {
        return Err(Fault::at(key, format!("enemies[{carrier}] is no boss, and cannot carry it")));
    }
    Ok(())
}

impl Fight {
    /// Returns the covers that one of the searchlights visits, round and round.
    pub fn route(&self, searchlight: usize) -> Vec<usize> {
        let route = &self.searchlights[searchlight].route;
        if !route.is_empty() {
            return route.clone();
        }

        let last = self.covers.len() - 1;
        let mut route: Vec<usize> = (0..=last).collect();
        route.extend((1..last).rev());
        if searchlight > 0 {
            route.rotate_left(last);
        }
        route
    }

    /// Returns the place on the ground that a searchlight falls on once it has been shot.
    pub fn lane(&self, searchlight: usize) -> Vec2 {
        self.searchlights[searchlight].home(self).xz()
    }

    pub(super) fn check_searchlights(&self, key: &str) -> Result<(), Fault> {
        let count = self.searchlights.len();
        in_range(key, "the number of searchlights", count, 0..=MAX_SEARCHLIGHTS)?;
        for (index, searchlight) in self.searchlights.iter().enumerate() {
            let own_key = if count == 1 { key.to_string() } else { format!("{key}[{index}]") };
            searchlight.check(self, &own_key)?;
        }

        if let [first, second] = &self.searchlights[..]
            && first.outline(self).overlaps(&second.outline(self))
        {
            return Err(Fault::at(key, "the two lamps would overlap on the screen"));
        }
        Ok(())
    }
}

/// Stands for the `searchlight` key in the schema.
#[derive(JsonSchema)]
#[serde(untagged)]
#[allow(dead_code, reason = "only its schema is used")]
pub(super) enum OneOrTwo {
    One(Searchlight),
    Two(#[schemars(length(max = MAX_SEARCHLIGHTS))] Vec<Searchlight>),
}

/// Reads one searchlight or a list of them. An untagged enum could too, but would not say what was
/// wrong with a faulty one.
pub(super) fn one_or_list<'de, D>(reader: D) -> Result<Vec<Searchlight>, D::Error>
where
    D: Deserializer<'de>,
{
    reader.deserialize_any(OneOrList)
}

struct OneOrList;

impl<'de> Visitor<'de> for OneOrList {
    type Value = Vec<Searchlight>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a searchlight, or a list of them")
    }

    fn visit_map<M: MapAccess<'de>>(self, object: M) -> Result<Self::Value, M::Error> {
        let searchlight = Searchlight::deserialize(MapAccessDeserializer::new(object))?;
        Ok(vec![searchlight])
    }

    fn visit_seq<S: SeqAccess<'de>>(self, list: S) -> Result<Self::Value, S::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list))
    }
}
