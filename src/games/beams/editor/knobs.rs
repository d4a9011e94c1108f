//! The knobs of a level, and of the thing in it that is selected. A knob is one line of settings.
//! Each function here offers its knobs, and in the same call acts on the one that has been turned.

use super::handles::{Outline, Selection};
use super::{keep_lantern_in_field, new_bridge, new_gate, walker_places};
use crate::games::beams::level::{
    Blocker, BlockerKind, Crystal, Haven, Hour, Landmark, Level, Motion, PERIODS, TURNS, World,
};
use crate::kit::editor::{Knobs, RowButton};
use glam::{Vec2, vec2};

/// A blocker's motion starts from these, when it is switched on.
const NO_MOTION: Motion = Motion { period: 8.0, slide: Vec2::ZERO, turn: 0.0, about: None };
const FIRST_SLIDE: Vec2 = vec2(4.0, 0.0);
const FIRST_TURN: f32 = 90.0;
/// One press of a knob changes a turn by this many degrees, or a period by this many seconds.
const TURN_STEP: f32 = 15.0;
const PERIOD_STEP: f32 = 0.5;

const HOURS: [Hour; 4] = [Hour::Dawn, Hour::Noon, Hour::Dusk, Hour::Night];
const LANDMARKS: [Option<Landmark>; 8] = [
    None,
    Some(Landmark::Lighthouse),
    Some(Landmark::Aqueduct),
    Some(Landmark::Volcano),
    Some(Landmark::Trees),
    Some(Landmark::Gears),
    Some(Landmark::Shards),
    Some(Landmark::Wreck),
];

pub fn of_level(level: &mut Level, knobs: &mut Knobs) {
    knobs.pick("Hour", &mut level.hour, &HOURS);
    knobs.pick("Landmark", &mut level.landmark, &LANDMARKS);
    knobs.text("The hint", &mut level.idea);
}

/// Offers the knobs of the selected thing, with a button that deletes it.
///
/// Returns the selection, or `None` if the thing has just been deleted. An undo may have taken the
/// thing out of the level, and it then has no knobs.
pub fn offer_for_selection(
    level: &mut Level,
    selection: Selection,
    knobs: &mut Knobs,
) -> Option<Selection> {
    let walkers = walker_places(level).len();
    match selection {
        Selection::Outline { outline: Outline::Blocker(index), corner } => {
            if let Some(blocker) = level.blockers.get_mut(index) {
                of_blocker(blocker, knobs);
                of_carrier(&mut blocker.carried_by, walkers, knobs);
                of_corner(&mut blocker.points, corner, knobs);
                if knobs.button("Delete") {
                    level.blockers.remove(index);
                    return None;
                }
            }
        }
        Selection::Outline { outline: Outline::Field, corner } => {
            if let Some(field) = &mut level.field {
                of_corner(field, corner, knobs);
                if knobs.button("Delete") {
                    level.field = None;
                    keep_lantern_in_field(level);
                    return None;
                }
                keep_lantern_in_field(level);
            }
        }
        Selection::Crystal(index) => {
            if let Some(crystal) = level.crystals.get_mut(index) {
                of_crystal(crystal, knobs);
                if knobs.button("Delete") {
                    level.crystals.remove(index);
                    return None;
                }
            }
        }
        Selection::Haven(index) => {
            if index < level.havens.len() {
                let index = of_haven_order(&mut level.havens, index, knobs);
                of_haven_areas(&mut level.havens[index], walkers, knobs);
                if knobs.button("Delete") {
                    level.havens.remove(index);
                    return None;
                }
                return Some(Selection::Haven(index));
            }
        }
    }
    Some(selection)
}

/// Offers to move a haven earlier or later in the order of play, and returns its index afterwards.
fn of_haven_order(havens: &mut [Haven], index: usize, knobs: &mut Knobs) -> usize {
    let change = knobs.step("Number", index + 1);
    let new_index = index.saturating_add_signed(change as isize).min(havens.len() - 1);
    havens.swap(index, new_index);
    new_index
}

/// Offers to give each walker an area of its own. The new areas are set in a row beside the first.
fn of_haven_areas(haven: &mut Haven, walkers: usize, knobs: &mut Knobs) {
    let Some(&first) = haven.areas.first() else { return };
    let is_shared = haven.areas.len() == 1;
    if is_shared && walkers < 2 {
        return;
    }

    let [pressed] = knobs.row([RowButton::toggle("A box for each walker", !is_shared)]);
    if pressed && is_shared {
        for walker in 1..walkers {
            let mut area = first;
            area.top_left.x += (first.size.x + 1.0) * walker as f32;
            haven.areas.push(area);
        }
    } else if pressed {
        haven.areas.truncate(1);
    }
}

/// Offers to make a blocker the parasol of any one of the walkers.
fn of_carrier(carried_by: &mut Option<usize>, walkers: usize, knobs: &mut Knobs) {
    let mut choices = vec![None];
    choices.extend((1..=walkers).map(Some));
    knobs.pick("Carried by", carried_by, &choices);
}

/// Offers to remove the selected corner, as long as that would leave two.
fn of_corner(corners: &mut Vec<Vec2>, selected: Option<usize>, knobs: &mut Knobs) {
    let Some(index) = selected else { return };
    let can_be_removed = index < corners.len() && corners.len() > 2;
    if can_be_removed && knobs.button("Take this corner out") {
        corners.remove(index);
    }
}

fn of_blocker(blocker: &mut Blocker, knobs: &mut Knobs) {
    knobs.pick("Made of", &mut blocker.kind, &[BlockerKind::Stone, BlockerKind::Ember]);

    let before = blocker.motion.unwrap_or(NO_MOTION);
    let mut motion = before;
    let [slides_pressed, turns_pressed] = knobs.row([
        RowButton::toggle("Slides", before.slides()),
        RowButton::toggle("Turns", before.turns()),
    ]);
    if slides_pressed {
        motion.slide = if before.slides() { Vec2::ZERO } else { FIRST_SLIDE };
    }
    if turns_pressed {
        toggle_turn(&mut motion, blocker.middle());
    }

    if before.turns() {
        of_turn(&mut motion.turn, knobs);
    }
    if before.slides() || before.turns() {
        of_period(&mut motion.period, knobs);
    }
    blocker.motion = if motion.slides() || motion.turns() { Some(motion) } else { None };
}

fn toggle_turn(motion: &mut Motion, pivot: Vec2) {
    if motion.turns() {
        motion.turn = 0.0;
        motion.about = None;
    } else {
        motion.turn = FIRST_TURN;
        motion.about = Some(pivot);
    }
}

fn of_turn(degrees: &mut f32, knobs: &mut Knobs) {
    let step = TURN_STEP * knobs.step("Degrees", *degrees as i32) as f32;
    if step == 0.0 {
        return;
    }
    *degrees += step;
    // A turn of 0 would switch the turning off, so the knob steps over it.
    if *degrees == 0.0 {
        *degrees += step;
    }
    *degrees = degrees.clamp(*TURNS.start(), *TURNS.end());
}

fn of_period(seconds: &mut f32, knobs: &mut Knobs) {
    let step = PERIOD_STEP * knobs.step("Seconds", *seconds) as f32;
    if step != 0.0 {
        // Rounding to thousandths keeps 0.7 + 0.5 − 0.5 from becoming 0.70000005.
        let changed = ((*seconds + step) * 1000.0).round() / 1000.0;
        *seconds = changed.clamp(*PERIODS.start(), *PERIODS.end());
    }
}

fn of_crystal(crystal: &mut Crystal, knobs: &mut Knobs) {
    knobs.pick("Lit by", &mut crystal.world, &World::ALL);

    let has_gate = crystal.gate.is_some();
    let has_bridge = crystal.bridge.is_some();
    let [gate_pressed, bridge_pressed] =
        knobs.row([RowButton::toggle("Gate", has_gate), RowButton::toggle("Bridge", has_bridge)]);
    if gate_pressed {
        crystal.gate = if has_gate { None } else { Some(new_gate(crystal.at)) };
    }
    if bridge_pressed {
        crystal.bridge = if has_bridge { None } else { Some(new_bridge(crystal.at)) };
    }
}
