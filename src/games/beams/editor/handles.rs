//! What can be selected in a level, and its handles: the points that the Move brush can drag.

use crate::games::beams::level::{Blocker, Crystal, Level, Slab};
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
}

#[derive(Clone, Copy)]
pub enum SlabKind {
    Gate,
    Bridge,
}

impl SlabKind {
    pub const BOTH: [Self; 2] = [Self::Gate, Self::Bridge];

    pub fn of(self, crystal: &Crystal) -> Option<Slab> {
        match self {
            Self::Gate => crystal.gate,
            Self::Bridge => crystal.bridge,
        }
    }

    pub fn of_mut(self, crystal: &mut Crystal) -> Option<&mut Slab> {
        match self {
            Self::Gate => crystal.gate.as_mut(),
            Self::Bridge => crystal.bridge.as_mut(),
        }
    }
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
    SlabTopLeft {
        crystal: usize,
        kind: SlabKind,
    },
    /// Dragging this corner resizes the slab.
    SlabBottomRight {
        crystal: usize,
        kind: SlabKind,
    },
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
        add_crystal_handles(&mut handles, index, crystal);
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

fn add_crystal_handles(handles: &mut Vec<Handle>, index: usize, crystal: &Crystal) {
    handles.push(Handle { at: crystal.at, grip: Grip::Crystal { crystal: index } });
    for kind in SlabKind::BOTH {
        if let Some(slab) = kind.of(crystal) {
            let to_move = Grip::SlabTopLeft { crystal: index, kind };
            let to_resize = Grip::SlabBottomRight { crystal: index, kind };
            handles.push(Handle { at: slab.top_left, grip: to_move });
            handles.push(Handle { at: slab.bottom_right(), grip: to_resize });
        }
    }
}
