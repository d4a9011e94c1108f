//! The Move brush, which selects a thing with a tap, and moves it with a drag.

use super::BeamsEditor;
use super::handles::{self, Grip, Handle, Outline, Selection};
use crate::games::beams::level::{Blocker, Level, SLAB_SIDES, snap};
use crate::kit::editor::{Drag, move_token};
use crate::kit::geometry::plane;
use glam::Vec2;

/// Drags a handle if one is in reach, or else a walker, an exit or a spark, or else a whole outline,
/// or else a whole gate, bridge or haven. Returns what is selected afterwards.
pub fn drag(level: &mut Level, selected: Option<Selection>, drag: Drag) -> Option<Selection> {
    if let Some(handle) = nearest_handle(level, selected, drag) {
        if drag.to != drag.from {
            move_handle(level, &handle, snap(handle.at + drag.to - drag.from));
        } else if matches!(handle.grip, Grip::NewCorner { .. }) {
            // A tap makes no new corner, so there is none to select.
            return selected;
        }
        return selection_of(handle.grip, selected);
    }

    if move_token::<BeamsEditor>(level, drag) {
        return None;
    }

    let offset = snap(drag.to - drag.from);
    if let Some(outline) = nearest_outline(level, drag) {
        move_outline(level, outline, offset);
        return Some(Selection::Outline { outline, corner: None });
    }
    move_slab_at(level, drag.from, offset)
}

fn nearest_handle(level: &Level, selected: Option<Selection>, drag: Drag) -> Option<Handle> {
    let mut nearest = None;
    let mut least_distance = drag.reach;
    for handle in handles::all(level, selected) {
        let distance = handle.at.distance(drag.from);
        if distance < least_distance {
            least_distance = distance;
            nearest = Some(handle);
        }
    }
    nearest
}

fn nearest_outline(level: &Level, drag: Drag) -> Option<Outline> {
    let mut nearest = None;
    let mut least_distance = drag.reach;
    for (outline, corners) in handles::outlines(level) {
        for edge in plane::edges(corners) {
            let distance = plane::nearest_on_edge(edge, drag.from).distance(drag.from);
            if distance < least_distance {
                least_distance = distance;
                nearest = Some(outline);
            }
        }
    }
    nearest
}

/// Returns what is selected by taking hold of a handle.
fn selection_of(grip: Grip, selected: Option<Selection>) -> Option<Selection> {
    match grip {
        Grip::Lantern => None,
        Grip::Corner { outline, corner } | Grip::NewCorner { outline, corner } => {
            Some(Selection::Outline { outline, corner: Some(corner) })
        }
        // A blocker has these handles only while it is selected already.
        Grip::SlideEnd { .. } | Grip::Pivot { .. } => selected,
        Grip::Crystal { crystal } => Some(Selection::Crystal(crystal)),
        Grip::SlabTopLeft(name) | Grip::SlabBottomRight(name) => Some(name.selection()),
    }
}

fn move_handle(level: &mut Level, handle: &Handle, to: Vec2) {
    match handle.grip {
        Grip::Lantern => level.lantern = to,
        Grip::Corner { outline: Outline::Blocker(_), .. } => {
            move_blocker_corners(level, handle.at, to);
        }
        Grip::Corner { outline: Outline::Field, corner } => {
            if let Some(field) = &mut level.field {
                field[corner] = to;
            }
        }
        Grip::NewCorner { outline, corner } => {
            if let Some(corners) = outline.corners_mut(level) {
                corners.insert(corner, to);
            }
        }
        Grip::SlideEnd { blocker } => move_slide_end(&mut level.blockers[blocker], to),
        Grip::Pivot { blocker } => {
            if let Some(motion) = &mut level.blockers[blocker].motion {
                motion.about = Some(to);
            }
        }
        Grip::Crystal { crystal } => level.crystals[crystal].at = to,
        Grip::SlabTopLeft(name) => {
            if let Some(slab) = name.slab_mut(level) {
                slab.top_left = to;
            }
        }
        Grip::SlabBottomRight(name) => {
            if let Some(slab) = name.slab_mut(level) {
                let smallest = Vec2::splat(*SLAB_SIDES.start());
                slab.size = (to - slab.top_left).max(smallest);
            }
        }
    }
}

/// Moves the corner of every blocker that has one at `from`, so that blockers which meet stay joined.
fn move_blocker_corners(level: &mut Level, from: Vec2, to: Vec2) {
    for blocker in &mut level.blockers {
        for corner in &mut blocker.points {
            if *corner == from {
                *corner = to;
            }
        }
    }
}

/// A slide is never shortened to nothing, because its handle would then vanish.
fn move_slide_end(blocker: &mut Blocker, to: Vec2) {
    let slide = to - blocker.middle();
    if let Some(motion) = &mut blocker.motion
        && slide != Vec2::ZERO
    {
        motion.slide = slide;
    }
}

/// Moves all the corners of an outline, and the point that it turns about, if it has one.
fn move_outline(level: &mut Level, outline: Outline, offset: Vec2) {
    if offset == Vec2::ZERO {
        return;
    }
    if let Some(corners) = outline.corners_mut(level) {
        for corner in corners {
            shift(corner, offset);
        }
    }
    if let Outline::Blocker(index) = outline
        && let Some(motion) = &mut level.blockers[index].motion
        && let Some(pivot) = &mut motion.about
    {
        shift(pivot, offset);
    }
}

/// The sum is rounded to thousandths, so that the level's file does not fill with long fractions.
fn shift(point: &mut Vec2, offset: Vec2) {
    *point = ((*point + offset) * 1000.0).round() / 1000.0;
}

/// Moves the first slab that covers `point`, and returns the selection of its crystal or its haven.
fn move_slab_at(level: &mut Level, point: Vec2, offset: Vec2) -> Option<Selection> {
    let (name, _) = handles::slabs(level).into_iter().find(|(_, slab)| slab.contains(point))?;
    name.slab_mut(level)?.top_left += offset;
    Some(name.selection())
}
