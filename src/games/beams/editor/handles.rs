//! The points of a level that can be dragged, and what dragging each does.

use crate::games::beams::level::{Crystal, Level};
use crate::kit::editor::Drag;
use crate::kit::geometry::plane;
use glam::Vec2;

/// What is selected. An outline may have a corner selected too.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Field(Option<usize>),
    Blocker(usize, Option<usize>),
    Crystal(usize),
}

/// An outline is a blocker, by its index, or else the field.
#[derive(Clone, Copy)]
pub enum Handle {
    Lantern,
    Corner(Option<usize>, usize),
    /// The middle of the edge before this corner. Dragging it makes a new one.
    NewCorner(Option<usize>, usize),
    Slide(usize),
    Hub(usize),
    Crystal(usize),
    /// Of a crystal: its bridge, or else its gate; and the far corner, or else the near.
    Span(usize, bool, bool),
}

pub fn snap(at: Vec2) -> Vec2 {
    (at * 4.0).round() / 4.0
}

pub fn middle(points: &[Vec2]) -> Vec2 {
    snap(points.iter().sum::<Vec2>() / points.len().max(1) as f32)
}

/// A blocker's corner that is within `reach`, so that no light slips between two. Or else the grid.
pub fn cling(level: &Level, at: Vec2, reach: f32) -> Vec2 {
    let mut corners = level.blockers.iter().flat_map(|blocker| &blocker.points);
    corners.find(|corner| corner.distance(at) < reach).copied().unwrap_or(snap(at))
}

fn outlines(level: &Level) -> impl Iterator<Item = (Option<usize>, &Vec<Vec2>)> {
    let blockers = level.blockers.iter().enumerate().map(|(index, it)| (Some(index), &it.points));
    blockers.chain(level.field.iter().map(|field| (None, field)))
}

fn part(outline: Option<usize>, corner: Option<usize>) -> Part {
    outline.map_or(Part::Field(corner), |index| Part::Blocker(index, corner))
}

pub fn is_selected(outline: Option<usize>, selected: Option<Part>) -> bool {
    match selected {
        Some(Part::Field(_)) => outline.is_none(),
        Some(Part::Blocker(index, _)) => outline == Some(index),
        _ => false,
    }
}

/// Each handle, with its place. Of two in one place, the first is taken.
pub fn all(level: &Level, selected: Option<Part>) -> Vec<(Vec2, Handle)> {
    let mut all = vec![(level.lantern, Handle::Lantern)];
    for (outline, points) in outlines(level).filter(|it| is_selected(it.0, selected)) {
        if let Some((index, motion)) = outline.and_then(|it| Some((it, level.blockers[it].motion?)))
        {
            all.extend(motion.about.map(|hub| (hub, Handle::Hub(index))));
            all.extend(
                (motion.slide != Vec2::ZERO)
                    .then(|| (middle(points) + motion.slide, Handle::Slide(index))),
            );
        }
        let edges = plane::edges(points).zip(1..);
        all.extend(edges.map(|([a, b], next)| (a.midpoint(b), Handle::NewCorner(outline, next))));
    }
    for (outline, points) in outlines(level) {
        all.extend(
            points.iter().zip(0..).map(|(&at, corner)| (at, Handle::Corner(outline, corner))),
        );
    }
    for (index, Crystal { at, gate, bridge, .. }) in level.crystals.iter().enumerate() {
        all.push((*at, Handle::Crystal(index)));
        for (span, is_bridge) in [(gate, false), (bridge, true)] {
            let corners =
                span.iter().flat_map(|&[x, y, w, h]| [([x, y], false), ([x + w, y + h], true)]);
            all.extend(corners.map(|(at, far)| (at.into(), Handle::Span(index, is_bridge, far))));
        }
    }
    all
}

/// Returns what is selected afterwards.
pub fn drag(
    level: &mut Level,
    selected: Option<Part>,
    Drag { from, to, reach }: Drag,
) -> Option<Part> {
    let (moved, by) = (from != to, snap(to - from));
    let Some((at, handle)) = nearest(all(level, selected).into_iter(), from, reach) else {
        let edges = outlines(level).flat_map(|(outline, points)| {
            plane::edges(points).map(move |edge| (plane::nearest_on_edge(edge, from), outline))
        });
        let Some((_, outline)) = nearest(edges, from, reach) else {
            return drag_span(level, from, by);
        };
        let shift = |point: &mut Vec2| *point = ((*point + by) * 1000.0).round() / 1000.0;
        if by != Vec2::ZERO {
            points(level, outline)?.iter_mut().for_each(shift);
            outline.and_then(|it| level.blockers[it].motion.as_mut()?.about.as_mut()).map(shift);
        }
        return Some(part(outline, None));
    };
    let to = if moved { snap(at + to - from) } else { at };
    match handle {
        Handle::Lantern => level.lantern = to,
        Handle::NewCorner(_, _) | Handle::Slide(_) | Handle::Hub(_) if !moved => return selected,
        Handle::NewCorner(outline, corner) => {
            points(level, outline)?.insert(corner, to);
            return Some(part(outline, Some(corner)));
        }
        Handle::Corner(outline, corner) => {
            // Blockers that meet there go on meeting.
            let joined = level
                .blockers
                .iter_mut()
                .filter(|_| outline.is_some())
                .flat_map(|it| &mut it.points);
            joined.filter(|point| **point == at).for_each(|point| *point = to);
            points(level, outline)?[corner] = to;
            return Some(part(outline, Some(corner)));
        }
        Handle::Slide(index) | Handle::Hub(index) => {
            let start = middle(&level.blockers[index].points);
            let motion = level.blockers[index].motion.as_mut()?;
            match handle {
                Handle::Hub(_) => motion.about = Some(to),
                _ if to != start => motion.slide = to - start,
                _ => {}
            }
            return selected;
        }
        Handle::Crystal(index) => {
            level.crystals[index].at = to;
            return Some(Part::Crystal(index));
        }
        Handle::Span(index, is_bridge, far) => {
            let crystal = &mut level.crystals[index];
            let span = if is_bridge { &mut crystal.bridge } else { &mut crystal.gate }.as_mut()?;
            let size = (to - Vec2::from_slice(span)).max(Vec2::splat(0.5));
            if moved {
                if far { size.write_to_slice(&mut span[2..]) } else { to.write_to_slice(span) }
            }
            return Some(Part::Crystal(index));
        }
    }
    None
}

/// Moves a whole gate or bridge.
fn drag_span(level: &mut Level, from: Vec2, by: Vec2) -> Option<Part> {
    level.crystals.iter_mut().enumerate().find_map(|(index, crystal)| {
        let covers = |&&mut [x, y, w, h]: &&mut [f32; 4]| {
            (x..x + w).contains(&from.x) && (y..y + h).contains(&from.y)
        };
        let span = crystal.gate.iter_mut().chain(&mut crystal.bridge).find(covers)?;
        (Vec2::from_slice(span) + by).write_to_slice(span);
        Some(Part::Crystal(index))
    })
}

fn points(level: &mut Level, outline: Option<usize>) -> Option<&mut Vec<Vec2>> {
    match outline {
        Some(index) => Some(&mut level.blockers[index].points),
        None => level.field.as_mut(),
    }
}

fn nearest<T>(things: impl Iterator<Item = (Vec2, T)>, to: Vec2, reach: f32) -> Option<(Vec2, T)> {
    let near = things.filter(|(at, _)| at.distance(to) < reach);
    near.min_by(|a, b| a.0.distance(to).total_cmp(&b.0.distance(to)))
}
