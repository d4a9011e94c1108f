//! Beams' editor: its brushes, and the knobs of each thing.

mod handles;
mod paint;
#[cfg(test)]
mod tests;

use super::bot;
use super::level::{
    Blocker, BlockerKind, Crystal, Hour, Landmark, Level, MAX_POINTS, MAX_SIDE, Motion, World,
};
use super::sim::Puzzle;
use crate::kit::editor::{Board, Brush, Drag, Editor, Knobs, RowButton};
use crate::kit::game::Progress;
use crate::kit::geometry::plane;
use crate::kit::sim::{Fault, Run};
use glam::{Vec2, vec2};
use handles::{Part, snap};

#[derive(Clone, Default)]
pub struct BeamsEditor {
    selected: Option<Part>,
}

const STONE: u32 = 0xc4ccdc;
const EMBER: u32 = 0xffa040;
const FIELD: u32 = 0xffd166;
const MOVE_BRUSH: Brush = Brush::tool(
    "Move",
    '↔',
    0xe8ecf4,
    "Drag the lantern, a corner or a whole wall. Pick a thing for its settings",
);
const STONE_BRUSH: Brush =
    Brush::tool("Stone", '/', STONE, "Drag to draw a wall. Behind stone is water");
const EMBER_BRUSH: Brush =
    Brush::tool("Ember", '/', EMBER, "Drag to draw a pane. Behind ember glass is lava");
const FIELD_BRUSH: Brush =
    Brush::tool("Field", '□', FIELD, "Drag a box for the lantern to move in");
const CRYSTAL_BRUSH: Brush = Brush::tool(
    "Crystal",
    '◆',
    0x9fe8ff,
    "Place one, with a gate. It works while its world lies on it",
);

impl Editor for BeamsEditor {
    type Rules = Puzzle;
    const LARGEST: usize = MAX_SIDE;
    const QUESTION: &str = "Can it be won?";
    const BRUSHES: &[Brush] = &[
        MOVE_BRUSH,
        STONE_BRUSH,
        EMBER_BRUSH,
        FIELD_BRUSH,
        Brush::tile("Air", '.', 0x0b0d14, "Rubs tiles out"),
        Brush::tile("Rock", '#', 0x2c3040, "Solid in every world"),
        Brush::tile(
            "Pool",
            '~',
            0x2f8fe0,
            "Ice in winter, deadly in lava, and sunk through in water",
        ),
        Brush::tile("Vent", '^', 0xffc890, "Lifts a walker in lava"),
        Brush::tile("Reef", 'r', 0xf080a8, "Solid only in water"),
        Brush::tile("Basalt", 'b', 0x481c20, "Solid only in lava"),
        Brush::tile("Drift", 'd', 0xffffff, "Solid only in winter"),
        Brush::tile("Thorns", 'x', 0x8040c0, "Deadly, but burnt away in lava"),
        Brush::tile("Walker", '>', 0x8cf0a0, "A walker that sets off to the right"),
        Brush::tile("Walker", '<', 0x8cf0a0, "A walker that sets off to the left"),
        Brush::tile("Exit", 'E', 0xffe060, "Home. Put it on the ground"),
        Brush::tile("Spark", '*', 0xffb030, "Optional, and worth a star"),
        CRYSTAL_BRUSH,
        Brush::LEVEL,
    ];

    fn admit(level: &Level) -> Result<(), Fault> {
        let outlines = level.blockers.iter().map(|blocker| &blocker.points).chain(&level.field);
        let motions = level.blockers.iter().filter_map(|blocker| blocker.motion);
        let spans =
            level.crystals.iter().flat_map(|it| it.gate.into_iter().chain(it.bridge).flatten());
        let points: Vec<Vec2> = (outlines.clone().flatten().copied())
            .chain(level.crystals.iter().map(|crystal| crystal.at))
            .chain(motions.flat_map(|motion| motion.about.into_iter().chain([motion.slide])))
            .chain(spans.map(Vec2::splat).chain([level.lantern]))
            .collect();
        let is_sane = points.len() <= 2 * MAX_POINTS
            && outlines.clone().all(|outline| outline.len() >= 2)
            && points.iter().all(|point| point.abs().max_element() < 1e5);
        // Any other is past a limit of the format too, which has the words for it.
        if is_sane { Ok(()) } else { level.check_shapes() }
    }

    fn name(level: &mut Level) -> &mut Option<String> {
        &mut level.name
    }

    fn rows(level: &mut Level) -> &mut Vec<String> {
        &mut level.rows
    }

    fn drag(&mut self, level: &mut Level, brush: Brush, drag: Drag) {
        let [from, to] = [drag.from, drag.to].map(snap);
        match brush {
            MOVE_BRUSH => self.selected = handles::drag(level, self.selected, drag),
            STONE_BRUSH | EMBER_BRUSH if from != to => {
                let kind =
                    if brush == STONE_BRUSH { BlockerKind::Stone } else { BlockerKind::Ember };
                let points =
                    [drag.from, drag.to].map(|end| handles::cling(level, end, drag.reach / 2.0));
                level.blockers.push(Blocker { kind, points: points.into(), motion: None });
            }
            // With no height or no width, it is a rail.
            FIELD_BRUSH if from.cmpeq(to).any() && from != to => level.field = Some(vec![from, to]),
            FIELD_BRUSH if from != to => {
                level.field = Some(plane::rectangle(from.min(to), from.max(to)).into())
            }
            CRYSTAL_BRUSH => {
                let gate = Some([to.x.floor() + 2.0, to.y.floor(), 1.0, 3.0]);
                level.crystals.push(Crystal { at: to, world: World::Winter, gate, bridge: None });
            }
            _ => {}
        }
        keep_lantern_in_field(level);
    }

    fn knobs(&mut self, level: &mut Level, brush: Brush, knobs: &mut Knobs) {
        let deleted = match (brush, self.selected) {
            (Brush::LEVEL, _) => return scenery_knobs(level, knobs),
            (MOVE_BRUSH, Some(Part::Blocker(index, corner))) if index < level.blockers.len() => {
                blocker_knobs(&mut level.blockers[index], corner, knobs)
                    .then(|| level.blockers.remove(index))
                    .is_some()
            }
            (MOVE_BRUSH, Some(Part::Crystal(index))) if index < level.crystals.len() => {
                crystal_knobs(&mut level.crystals[index], knobs)
                    .then(|| level.crystals.remove(index))
                    .is_some()
            }
            (MOVE_BRUSH, Some(Part::Field(corner))) if level.field.is_some() => {
                let deleted =
                    level.field.as_mut().is_some_and(|field| outline_knobs(field, corner, knobs));
                level.field.take_if(|_| deleted);
                keep_lantern_in_field(level);
                deleted
            }
            _ => false,
        };
        self.selected.take_if(|_| deleted);
    }

    fn paint(&self, level: &Level, rules: Result<&Puzzle, &Fault>, board: &mut Board) {
        paint::paint(
            level,
            self.selected.filter(|_| board.brush == MOVE_BRUSH),
            rules.err(),
            board,
        );
    }

    async fn attempt(run: &mut Run<Puzzle>, progress: Progress<'_>) {
        bot::any_way(run, progress).await
    }
}

fn keep_lantern_in_field(level: &mut Level) {
    let (width, height) = (level.rows[0].len(), level.rows.len());
    let whole = || plane::rectangle(Vec2::ZERO, vec2(width as f32, height as f32)).into();
    let field = level.field.clone().filter(|field| field.len() > 1).unwrap_or_else(whole);
    let inside = plane::clamp_into(&field, level.lantern);
    if inside.distance(level.lantern) > 0.009 {
        level.lantern = (inside * 100.0).round() / 100.0;
    }
}

fn scenery_knobs(level: &mut Level, knobs: &mut Knobs) {
    use Landmark::*;
    knobs.pick("Hour", &mut level.hour, &[Hour::Dawn, Hour::Noon, Hour::Dusk, Hour::Night]);
    let all = [Lighthouse, Aqueduct, Volcano, Trees, Gears, Shards, Wreck].map(Some);
    knobs.pick("Landmark", &mut level.landmark, &[&[None], &all[..]].concat());
    knobs.text("The hint", &mut level.idea);
}

/// This and the next two return whether the thing is to be deleted.
fn outline_knobs(points: &mut Vec<Vec2>, corner: Option<usize>, knobs: &mut Knobs) -> bool {
    let corner = corner.filter(|&corner| points.len() > corner.max(2));
    if let Some(corner) = corner.filter(|_| knobs.button("Take this corner out")) {
        points.remove(corner);
    }
    knobs.button("Delete")
}

fn blocker_knobs(blocker: &mut Blocker, corner: Option<usize>, knobs: &mut Knobs) -> bool {
    knobs.pick("Made of", &mut blocker.kind, &[BlockerKind::Stone, BlockerKind::Ember]);
    let still = Motion { period: 8.0, slide: Vec2::ZERO, turn: 0.0, about: None };
    let mut motion = blocker.motion.unwrap_or(still);
    let (slides, turns) = (motion.slide != Vec2::ZERO, motion.turn != 0.0);
    match knobs.row([RowButton::toggle("Slides", slides), RowButton::toggle("Turns", turns)]) {
        [true, _] => motion.slide = if slides { Vec2::ZERO } else { vec2(4.0, 0.0) },
        [_, true] if turns => (motion.turn, motion.about) = (0.0, None),
        [_, true] => (motion.turn, motion.about) = (90.0, Some(handles::middle(&blocker.points))),
        _ => {}
    }
    if turns {
        let way = 15.0 * knobs.step("Degrees", motion.turn as i32) as f32;
        // It steps over nothing at all.
        motion.turn =
            (motion.turn + way * if motion.turn == -way { 2.0 } else { 1.0 }).clamp(-360.0, 360.0);
    }
    if slides || turns {
        let way = knobs.step("Seconds", motion.period) as f32;
        motion.period = (motion.period + 0.5 * way).clamp(0.5, 600.0);
    }
    blocker.motion = Some(motion).filter(|it| it.slide != Vec2::ZERO || it.turn != 0.0);
    outline_knobs(&mut blocker.points, corner, knobs)
}

fn crystal_knobs(crystal: &mut Crystal, knobs: &mut Knobs) -> bool {
    knobs.pick("Lit by", &mut crystal.world, &World::ALL);
    let Vec2 { x, y } = crystal.at.floor();
    match knobs.row([
        RowButton::toggle("Gate", crystal.gate.is_some()),
        RowButton::toggle("Bridge", crystal.bridge.is_some()),
    ]) {
        [true, _] => crystal.gate = crystal.gate.xor(Some([x + 2.0, y, 1.0, 3.0])),
        [_, true] => crystal.bridge = crystal.bridge.xor(Some([x - 2.0, y + 3.0, 4.0, 1.0])),
        _ => {}
    }
    knobs.button("Delete")
}
