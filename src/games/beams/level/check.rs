//! The limits of a level, and the checks that refuse a level that breaks one.
//!
//! A fault in the lantern, a blocker, a crystal or a haven carries that thing's place on the map, so
//! that the editor can point at it.

use super::tiles::LEGEND;
use super::{Blocker, Crystal, Level, Motion, Slab, Tile, walker_starts};
use crate::kit::geometry::plane;
use crate::kit::sim::{Fault, Grid, in_range};
use glam::Vec2;
use std::ops::RangeInclusive;

/// A map has at most this many cells each way.
pub const MAX_SIDE: usize = 128;
const MAX_WALKERS: usize = 16;
const MAX_SPARKS: usize = 32;
const MAX_CRYSTALS: usize = 16;
const MAX_HAVENS: usize = 16;
const MAX_FIELD_POINTS: usize = 256;
const MAX_COORDINATE: f32 = 1000.0;
/// All of a level's blockers together have at most this many points.
pub const MAX_POINTS: usize = 10_000;
/// A level with motion, parasols or crystals may have only this many, because each of its ticks
/// moves every point, or tests every edge many times over.
const MAX_POINTS_WHEN_BUSY: usize = 400;
/// A motion's period is in this range of seconds.
pub const PERIODS: RangeInclusive<f32> = 0.5..=600.0;
/// A motion's turn is in this range of degrees.
pub const TURNS: RangeInclusive<f32> = -360.0..=360.0;
/// The width and the height of a gate, a bridge or a haven are in this range of cells.
pub const SLAB_SIDES: RangeInclusive<f32> = 0.5..=MAX_SIDE as f32;
/// The lantern may start this many cells outside its field, since files hold rounded numbers.
const FIELD_TOLERANCE: f32 = 0.01;

impl Level {
    /// Reads the rows as a map, which must have a walker and an exit.
    pub fn tiles(&self) -> Result<Grid<Tile>, Fault> {
        let tiles = Grid::from_rows(&self.rows, MAX_SIDE, &LEGEND)?;

        let walkers = walker_starts(&tiles).len();
        if walkers == 0 {
            let cause = "there is no walker; put a '>' or a '<' where one starts";
            return Err(Fault::at("rows", cause));
        }
        in_range("rows", "the number of walkers", walkers, 1..=MAX_WALKERS)?;

        let sparks = tiles.find(Tile::Spark).len();
        in_range("rows", "the number of sparks", sparks, 0..=MAX_SPARKS)?;

        if tiles.find(Tile::Exit).is_empty() {
            return Err(Fault::at("rows", "there is no exit; put an 'E' where home is"));
        }
        Ok(tiles)
    }

    /// Checks the lantern, the field, the blockers, the crystals and the havens against their limits.
    pub fn check_shapes(&self) -> Result<(), Fault> {
        check_points("lantern", &[self.lantern]).map_err(|fault| fault.on_map(self.lantern))?;
        if let Some(field) = &self.field {
            in_range("field", "the number of points", field.len(), 2..=MAX_FIELD_POINTS)?;
            check_points("field", field)?;
        }
        self.check_blockers()?;
        self.check_crystals()?;
        self.check_havens()
    }

    /// Checks what depends on the number of walkers: who carries each parasol, and each haven's areas.
    pub fn check_against_walkers(&self, walkers: usize) -> Result<(), Fault> {
        for (index, blocker) in self.blockers.iter().enumerate() {
            if let Some(walker) = blocker.carried_by {
                let place = format!("blockers[{index}].carried_by");
                in_range(&place, "the walker's number", walker, 1..=walkers)
                    .map_err(|fault| fault.on_map(blocker.middle()))?;
            }
        }

        for (index, haven) in self.havens.iter().enumerate() {
            let areas = haven.areas.len();
            if areas != 1 && areas != walkers {
                let cause = format!("it has {areas} areas; give it one, or one for each walker");
                let fault = Fault::at(format!("havens[{index}]"), cause);
                return Err(match haven.areas.first() {
                    Some(area) => fault.on_map(area.top_left),
                    None => fault,
                });
            }
        }
        Ok(())
    }

    pub fn check_lantern_is_in(&self, field: &[Vec2]) -> Result<(), Fault> {
        let nearest_inside = plane::clamp_into(field, self.lantern);
        if nearest_inside.distance(self.lantern) > FIELD_TOLERANCE {
            let cause = format!("{} is outside the field", self.lantern);
            return Err(Fault::at("lantern", cause).on_map(self.lantern));
        }
        Ok(())
    }

    fn check_blockers(&self) -> Result<(), Fault> {
        let points: usize = self.blockers.iter().map(|blocker| blocker.points.len()).sum();
        in_range("blockers", "the number of points in all", points, 0..=MAX_POINTS)?;

        for (index, blocker) in self.blockers.iter().enumerate() {
            let place = format!("blockers[{index}]");
            check_blocker(&place, blocker).map_err(|fault| fault.on_map(blocker.middle()))?;
        }

        let has_motion = self.blockers.iter().any(|blocker| blocker.motion.is_some());
        if has_motion || !self.crystals.is_empty() {
            let what = "the number of points in a level with motion or crystals";
            in_range("blockers", what, points, 0..=MAX_POINTS_WHEN_BUSY)?;
        }
        if self.blockers.iter().any(|blocker| blocker.carried_by.is_some()) {
            let what = "the number of points in a level with parasols";
            in_range("blockers", what, points, 0..=MAX_POINTS_WHEN_BUSY)?;
        }
        Ok(())
    }

    fn check_crystals(&self) -> Result<(), Fault> {
        in_range("crystals", "their number", self.crystals.len(), 0..=MAX_CRYSTALS)?;
        for (index, crystal) in self.crystals.iter().enumerate() {
            let place = format!("crystals[{index}]");
            check_crystal(&place, crystal).map_err(|fault| fault.on_map(crystal.at))?;
        }
        Ok(())
    }

    fn check_havens(&self) -> Result<(), Fault> {
        in_range("havens", "their number", self.havens.len(), 0..=MAX_HAVENS)?;
        for (index, haven) in self.havens.iter().enumerate() {
            let place = format!("havens[{index}]");
            for &area in &haven.areas {
                check_slab(&place, area).map_err(|fault| fault.on_map(area.top_left))?;
            }
        }
        Ok(())
    }
}

fn check_blocker(place: &str, blocker: &Blocker) -> Result<(), Fault> {
    let points_place = format!("{place}.points");
    in_range(&points_place, "the number of points", blocker.points.len(), 2..=MAX_POINTS)?;
    check_points(&points_place, &blocker.points)?;

    if let Some(motion) = &blocker.motion {
        check_motion(&format!("{place}.motion"), motion)?;
    }
    Ok(())
}

fn check_motion(place: &str, motion: &Motion) -> Result<(), Fault> {
    in_range(place, "the period", motion.period, PERIODS)?;
    in_range(place, "the turn", motion.turn, TURNS)?;
    check_points(place, &[motion.slide, motion.about.unwrap_or_default()])?;

    if motion.turns() && motion.about.is_none() {
        return Err(Fault::at(place, "a `turn` needs a point to turn `about`"));
    }
    if !motion.turns() && !motion.slides() {
        return Err(Fault::at(place, "it needs a `slide` or a `turn`"));
    }
    Ok(())
}

fn check_crystal(place: &str, crystal: &Crystal) -> Result<(), Fault> {
    check_points(place, &[crystal.at])?;
    if crystal.gate.is_none() && crystal.bridge.is_none() {
        return Err(Fault::at(place, "it needs a `gate` or a `bridge` to work"));
    }
    for slab in crystal.slabs() {
        check_slab(place, slab)?;
    }
    Ok(())
}

fn check_slab(place: &str, slab: Slab) -> Result<(), Fault> {
    check_points(place, &[slab.top_left])?;
    in_range(place, "a width", slab.size.x, SLAB_SIDES)?;
    in_range(place, "a height", slab.size.y, SLAB_SIDES)?;
    Ok(())
}

fn check_points(place: &str, points: &[Vec2]) -> Result<(), Fault> {
    for point in points {
        for coordinate in [point.x, point.y] {
            in_range(place, "a coordinate", coordinate, -MAX_COORDINATE..=MAX_COORDINATE)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;
    use serde_json::{Value, json};

    /// Returns a sound level, but for one key that is given another value.
    fn level_with(key: &str, value: Value) -> Level {
        let mut level = json!({"format": 1, "game": "beams", "rows": [">E"], "lantern": [1, 0]});
        level[key] = value;
        serde_json::from_value(level).unwrap()
    }

    fn point_blamed(level: &Level) -> Option<Vec2> {
        level.check_shapes().unwrap_err().map_point()
    }

    #[test]
    fn a_fault_in_a_blocker_points_at_its_middle() {
        let sound = json!({"kind": "stone", "points": [[0, 0], [1, 0]]});
        let faulty = json!({"kind": "stone", "points": [[2, 4], [6, 4]], "motion": {"period": 8}});
        let level = level_with("blockers", json!([sound, faulty]));
        assert_eq!(point_blamed(&level), Some(vec2(4.0, 4.0)));
    }

    #[test]
    fn a_fault_in_a_crystal_points_at_it() {
        let level = level_with("crystals", json!([{"at": [3, 5], "world": "lava"}]));
        assert_eq!(point_blamed(&level), Some(vec2(3.0, 5.0)));
    }

    #[test]
    fn a_fault_in_the_lantern_points_at_it() {
        let level = level_with("lantern", json!([2000, 3]));
        assert_eq!(point_blamed(&level), Some(level.lantern));

        let fault = level.check_lantern_is_in(&[Vec2::ZERO, Vec2::X]).unwrap_err();
        assert_eq!(fault.map_point(), Some(level.lantern));
    }

    #[test]
    fn a_parasol_needs_a_walker_that_is_there() {
        for walker in [0, 2] {
            let parasol =
                json!({"kind": "stone", "points": [[2, 4], [6, 4]], "carried_by": walker});
            let level = level_with("blockers", json!([parasol]));
            let fault = level.check_against_walkers(1).unwrap_err();
            assert!(fault.to_string().contains("blockers[0].carried_by"), "{fault}");
            assert_eq!(fault.map_point(), Some(vec2(4.0, 4.0)));
        }
    }

    #[test]
    fn a_haven_needs_one_sound_area_or_one_for_each_walker() {
        let area = [3, 5, 2, 2];
        for areas in [0, 2, 4] {
            let level = level_with("havens", json!([vec![area; areas]]));
            let fault = level.check_against_walkers(3).unwrap_err();
            assert!(fault.to_string().contains("one for each walker"), "{fault}");
        }

        let level = level_with("havens", json!([[[3, 5, 0, 2]]]));
        assert_eq!(point_blamed(&level), Some(vec2(3.0, 5.0)));
    }

    #[test]
    fn a_fault_in_the_field_points_at_nothing() {
        let level = level_with("field", json!([[0, 0]]));
        assert_eq!(point_blamed(&level), None);
    }
}
