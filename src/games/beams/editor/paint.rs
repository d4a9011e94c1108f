//! A level as a plan, with its beams as they fall at the start.

use super::handles::{self, Handle, Part};
use super::{EMBER, FIELD, STONE};
use crate::games::beams::level::{BlockerKind, Level};
use crate::kit::editor::Board;
use crate::kit::geometry::plane::{self, Edge};
use crate::kit::gfx::{Color, Tint, WHITE, hex};
use crate::kit::sim::Fault;
use crate::techniques::extrusion::extrude;
use glam::{Vec2, vec2};

/// Water, lava and winter.
const WORLDS: [Color; 3] = [hex(0x1f7486), hex(0x6e2410), hex(0xa8bcd8)];
const SPAN: Color = hex(0x6c50b4);
/// In a level with more edges, no tile is asked which world it is in, and corners are not marked.
const MOST_EDGES: usize = 400;

pub fn paint(level: &Level, selected: Option<Part>, fault: Option<&Fault>, board: &mut Board) {
    worlds(level, board);
    let accent = board.ui.accent;
    let outline =
        |outline: Option<usize>, points: &[Vec2], width: f32, color: Color, board: &mut Board| {
            if handles::is_selected(outline, selected) {
                board.line(points, true, width + 6.0, accent);
            }
            board.line(points, true, width, color);
        };
    level.field.iter().for_each(|field| outline(None, field, 1.5, hex(FIELD), board));
    for (index, blocker) in level.blockers.iter().enumerate() {
        let color = hex(if blocker.kind == BlockerKind::Stone { STONE } else { EMBER });
        // Where it has got to, a quarter and a half of the way through its motion.
        for seconds in blocker.motion.iter().flat_map(|it| [it.period / 4.0, it.period / 2.0]) {
            board.line(&blocker.points_at(seconds).collect::<Vec<_>>(), true, 2.0, color.fade(0.4));
        }
        outline(Some(index), &blocker.points, 4.0, color, board);
    }
    for crystal in &level.crystals {
        let color = WORLDS[crystal.world as usize].lerp(WHITE, 0.4);
        for (span, name) in [(crystal.gate, "Gate"), (crystal.bridge, "Bridge")] {
            let Some([x, y, width, height]) = span else { continue };
            board.fill(plane::rectangle(vec2(x, y), vec2(x + width, y + height)), SPAN);
            board.line(&[crystal.at, vec2(x, y)], false, 1.0, color.fade(0.6));
            board.line(
                &plane::rectangle(vec2(x, y), vec2(x + width, y + height)),
                true,
                2.5,
                color,
            );
            board.label(vec2(x + width / 2.0, y), name);
        }
        let diamond: Vec<Vec2> = plane::circle(4, 0.0).map(|at| crystal.at + at * 0.5).collect();
        board.line(&diamond, true, 3.0, color);
    }

    let handles = handles::all(level, selected);
    let moving = board.brush == super::MOVE_BRUSH && handles.len() <= 2 * MOST_EDGES;
    for (at, handle) in handles.into_iter().rev() {
        match handle {
            Handle::Lantern => board.dot(at, 8.0, hex(FIELD)),
            _ if !moving => {}
            Handle::Slide(_) | Handle::Hub(_) => {
                board.dot(at, 6.0, accent);
                board.label(
                    at,
                    if matches!(handle, Handle::Hub(_)) { "Turns about" } else { "Slides to" },
                );
            }
            Handle::NewCorner(..) => board.dot(at, 3.0, accent),
            _ => board.dot(at, 3.5, WHITE),
        }
    }
    blamed(level, &fault.map(Fault::to_string).unwrap_or_default())
        .into_iter()
        .for_each(|at| board.blame(at));
}

fn worlds(level: &Level, board: &mut Board) {
    let [stone, ember] = [BlockerKind::Stone, BlockerKind::Ember].map(|kind| {
        let blockers = level.blockers.iter().filter(|blocker| blocker.kind == kind);
        blockers.flat_map(|blocker| plane::edges(&blocker.points)).collect::<Vec<Edge>>()
    });
    let (size, lantern) = (board.size(), level.lantern);
    board.fill(plane::rectangle(Vec2::ZERO, size), WORLDS[2]);
    for (edges, color) in [(&ember, WORLDS[1]), (&stone, WORLDS[0])] {
        let shadows = extrude(lantern, edges, size.length() + lantern.length());
        for triangle in shadows.indices.as_chunks::<3>().0 {
            board.fill(
                triangle.map(|index| shadows.vertices[index as usize].position.truncate()),
                color,
            );
        }
    }
    // A tile that is nothing in the world that lies on it is drawn small.
    let few = stone.len() + ember.len() <= MOST_EDGES;
    board.tiles(|middle, sign| {
        let hidden =
            |edges: &&Vec<Edge>| edges.iter().any(|&edge| plane::hides(edge, lantern, middle));
        let world = || [&stone, &ember].iter().position(hidden).unwrap_or(2);
        match sign {
            '.' => 0.0,
            _ if few && "rbd^x".contains(sign) && !["rx", "b^", "dx"][world()].contains(sign) => {
                0.6
            }
            _ => 1.0,
        }
    });
}

/// Where the thing is that a fault starts by naming.
fn blamed(level: &Level, fault: &str) -> Option<Vec2> {
    let (key, rest) = fault.split_once(['[', ':'])?;
    let index = || rest.split_once(']')?.0.parse::<usize>().ok();
    match key {
        "lantern" => Some(level.lantern),
        "blockers" => Some(handles::middle(&level.blockers.get(index()?)?.points)),
        "crystals" => Some(level.crystals.get(index()?)?.at),
        _ => None,
    }
}
