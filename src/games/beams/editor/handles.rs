//! What can be selected in a level, and its handles: the points that the Move brush can drag.

use crate::games::beams::level::{Blocker, Level, Slab};
use crate::kit::geometry::plane;
use glam::Vec2;

/// An outline is a thing made of corners: the field, or the blocker with this index.
#[derive(Clone, Copy, PartialEq)]
pub enum Outline {
    Field,
    Blocker(usize),
}

impl Outline {
    /// Returns `None` for the field of a level that has none.
    pub fn corners_mut(self, level: &mut Level) -> Option<&mut Vec<Vec2>> {
        match self {
            Self::Field => level.field.as_mut(),
            Self::Blocker(index) => Some(&mut level.blockers[index].points),
        }
    }

    pub fn is_selected(self, selected: Option<Selection>) -> bool {
        matches!(selected, Some(Selection::Outline { outline, .. }) if outline == self)
    }
}

/// Returns every outline of a level, each with its corners.
pub fn outlines(level: &Level) -> Vec<(Outline, &[Vec2])> {
    let mut outlines = Vec::new();
    for (index, blocker) in level.blockers.iter().enumerate() {
        outlines.push((Outline::Blocker(index), blocker.points.as_slice()));
    }
    if let Some(field) = &level.field {
        outlines.push((Outline::Field, field.as_slice()));
    }
    outlines
}

#[derive(Clone, Copy, PartialEq)]
pub enum Selection {
    /// One of the outline's corners may be selected too.
    Outline { outline: Outline, corner: Option<usize> },
    /// This is the crystal with this index, together with its gate and its bridge.
    Crystal(usize),
    /// This is the haven with this index, together with all its areas.
    Haven(usize),
}

/// This names one of a level's slabs. The numbers are all indices.
#[derive(Clone, Copy)]
pub enum SlabName {
    Gate { crystal: usize },
    Bridge { crystal: usize },
    Area { haven: usize, area: usize },
}

impl SlabName {
    pub fn slab_mut(self, level: &mut Level) -> Option<&mut Slab> {
        match self {
            Self::Gate { crystal } => level.crystals[crystal].gate.as_mut(),
            Self::Bridge { crystal } => level.crystals[crystal].bridge.as_mut(),
            Self::Area { haven, area } => level.havens[haven].areas.get_mut(area),
        }
    }

    /// Returns the selection of the thing that the slab belongs to.
    pub fn selection(self) -> Selection {
        match self {
            Self::Gate { crystal } | Self::Bridge { crystal } => Selection::Crystal(crystal),
            Self::Area { haven, .. } => Selection::Haven(haven),
        }
    }
}

/// Returns every gate, bridge and area of a haven, each with its name.
pub fn slabs(level: &Level) -> Vec<(SlabName, Slab)> {
    let mut slabs = Vec::new();
    for (index, crystal) in level.crystals.iter().enumerate() {
        if let Some(gate) = crystal.gate {
            slabs.push((SlabName::Gate { crystal: index }, gate));
        }
        if let Some(bridge) = crystal.bridge {
            slabs.push((SlabName::Bridge { crystal: index }, bridge));
        }
    }
    for (index, haven) in level.havens.iter().enumerate() {
        for (area, &slab) in haven.areas.iter().enumerate() {
            slabs.push((SlabName::Area { haven: index, area }, slab));
        }
    }
    slabs
}

pub struct Handle {
    pub at: Vec2,
    pub grip: Grip,
}

/// A grip says what a handle holds, and so what dragging it changes. The numbers are all indices.
#[derive(Clone, Copy)]
pub enum Grip {
    Lantern,
    Corner {
        outline: Outline,
        corner: usize,
    },
    /// This is in the middle of an edge. Dragging it makes a new corner, which gets this index.
    NewCorner {
        outline: Outline,
        corner: usize,
    },
    SlideEnd {
        blocker: usize,
    },
    Pivot {
        blocker: usize,
    },
    Crystal {
        crystal: usize,
    },
    /// Dragging this corner moves the slab.
    SlabTopLeft(SlabName),
    /// Dragging this corner resizes the slab.
    SlabBottomRight(SlabName),
}

/// Returns every handle of a level. Where two are in one place, the first is the one that is dragged.
pub fn all(level: &Level, selected: Option<Selection>) -> Vec<Handle> {
    let mut handles = vec![Handle { at: level.lantern, grip: Grip::Lantern }];

    for (outline, corners) in outlines(level) {
        if outline.is_selected(selected) {
            if let Outline::Blocker(index) = outline {
                add_motion_handles(&mut handles, index, &level.blockers[index]);
            }
            add_edge_handles(&mut handles, outline, corners);
        }
    }
    for (outline, corners) in outlines(level) {
        for (corner, &at) in corners.iter().enumerate() {
            handles.push(Handle { at, grip: Grip::Corner { outline, corner } });
        }
    }
    for (index, crystal) in level.crystals.iter().enumerate() {
        handles.push(Handle { at: crystal.at, grip: Grip::Crystal { crystal: index } });
    }
    for (name, slab) in slabs(level) {
        handles.push(Handle { at: slab.top_left, grip: Grip::SlabTopLeft(name) });
        handles.push(Handle { at: slab.bottom_right(), grip: Grip::SlabBottomRight(name) });
    }
    handles
}

fn add_motion_handles(handles: &mut Vec<Handle>, index: usize, blocker: &Blocker) {
    let Some(motion) = blocker.motion else { return };
    if let Some(pivot) = motion.about {
        handles.push(Handle { at: pivot, grip: Grip::Pivot { blocker: index } });
    }
    if motion.slides() {
        let at = blocker.middle() + motion.slide;
        handles.push(Handle { at, grip: Grip::SlideEnd { blocker: index } });
    }
}

fn add_edge_handles(handles: &mut Vec<Handle>, outline: Outline, corners: &[Vec2]) {
    for (index, [from, to]) in plane::edges(corners).enumerate() {
        let grip = Grip::NewCorner { outline, corner: index + 1 };
        handles.push(Handle { at: from.midpoint(to), grip });
    }
}
