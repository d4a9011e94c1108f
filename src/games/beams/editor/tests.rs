//! Works the editor without a window, and reads the level's file to see what it has done.

use super::{BeamsEditor, brushes};
use crate::kit::assets;
use crate::kit::editor::{Brush, Draft, Drag, Turn, open};
use crate::kit::sim::{Outcome, block_on};
use glam::{Vec2, vec2};
use serde_json::{Value, json};

/// These are the places of the knobs of a selected blocker, and then of a selected crystal.
const MADE_OF: usize = 0;
const SLIDES_OR_TURNS: usize = 1;
const DEGREES: usize = 2;
const SECONDS: usize = 3;
/// A blocker that does not move has this knob in the place of those two.
const CARRIED_BY: usize = 2;
const LIT_BY: usize = 0;
const GATE_OR_BRIDGE: usize = 1;
/// These are the knobs of a selected haven, in a level with two walkers.
const NUMBER: usize = 0;
const BOX_FOR_EACH: usize = 1;
const DELETE: usize = 2;
/// Each of those knobs has two buttons.
const LEFT: usize = 0;
const RIGHT: usize = 1;

fn blank() -> Box<dyn Draft> {
    open::<BeamsEditor>(assets::bytes("assets/beams/blank.json").unwrap()).unwrap()
}

fn tile_brush(sign: char) -> Brush {
    *brushes::ALL.iter().find(|brush| brush.sign == sign).unwrap()
}

fn index_of(brush: Brush) -> usize {
    brushes::ALL.iter().position(|&listed| listed == brush).unwrap()
}

/// Drags from the first of some points through each of the others.
fn drag_through(draft: &mut dyn Draft, brush: Brush, points: &[Vec2]) {
    for &to in points {
        draft.drag(index_of(brush), Drag { from: points[0], to, reach: 0.5 });
    }
    draft.commit();
}

/// Drags by way of a detour, which must leave no trace.
fn drag(draft: &mut dyn Draft, brush: Brush, from: Vec2, to: Vec2) {
    drag_through(draft, brush, &[from, vec2(5.0, 5.0), to]);
}

fn press(draft: &mut dyn Draft, knob: usize, button: usize) {
    draft.turn_knob(index_of(brushes::MOVE), Turn { knob, button, text: String::new() });
    draft.commit();
}

fn value_of(draft: &dyn Draft, key: &str) -> Value {
    let level: Value = serde_json::from_str(draft.text()).unwrap();
    level[key].clone()
}

#[test]
fn blockers_that_meet_are_joined_and_stay_so() {
    let draft = &mut *blank();
    drag(draft, brushes::STONE, vec2(2.1, 7.9), vec2(6.0, 8.0));
    drag(draft, brushes::EMBER, vec2(6.1, 8.1), vec2(9.0, 8.0));
    drag(draft, brushes::MOVE, vec2(6.0, 8.0), vec2(6.0, 9.0));

    let stone = json!({"kind": "stone", "points": [[2, 8], [6, 9]]});
    let ember = json!({"kind": "ember", "points": [[6, 9], [9, 8]]});
    assert_eq!(value_of(draft, "blockers"), json!([stone, ember]));
    assert_eq!(draft.fault(), None);
}

#[test]
fn a_blocker_can_be_given_a_corner_a_slide_and_a_turn() {
    let draft = &mut *blank();
    drag(draft, brushes::STONE, vec2(2.0, 8.0), vec2(6.0, 9.0));
    drag_through(draft, brushes::MOVE, &[vec2(6.0, 9.0)]);

    let middle_of_edge = vec2(4.0, 8.5);
    drag(draft, brushes::MOVE, middle_of_edge, vec2(4.0, 6.0));

    press(draft, SLIDES_OR_TURNS, LEFT);
    let end_of_slide = vec2(8.0, 7.75);
    drag(draft, brushes::MOVE, end_of_slide, vec2(4.0, 10.75));

    press(draft, SLIDES_OR_TURNS, RIGHT);
    press(draft, DEGREES, LEFT);

    let motion = json!({"period": 8, "slide": [0, 3], "turn": 75, "about": [4, 7.75]});
    let stone = json!({"kind": "stone", "points": [[2, 8], [4, 6], [6, 9]], "motion": motion});
    assert_eq!(value_of(draft, "blockers"), json!([stone]));
    assert_eq!(draft.fault(), None);
}

#[test]
fn a_crystal_can_be_given_a_larger_gate_another_world_and_a_bridge() {
    let draft = &mut *blank();
    drag(draft, brushes::CRYSTAL, vec2(20.0, 8.0), vec2(20.0, 8.0));

    let corner_of_gate = vec2(23.0, 11.0);
    drag(draft, brushes::MOVE, corner_of_gate, vec2(24.0, 13.0));
    press(draft, LIT_BY, RIGHT);
    press(draft, GATE_OR_BRIDGE, RIGHT);

    let crystal =
        json!({"at": [20, 8], "world": "water", "gate": [22, 8, 2, 5], "bridge": [18, 11, 4, 1]});
    assert_eq!(value_of(draft, "crystals"), json!([crystal]));
    assert_eq!(draft.fault(), None);
}

#[test]
fn a_flat_field_is_a_rail_and_takes_the_lantern_with_it() {
    let draft = &mut *blank();
    drag(draft, brushes::FIELD, vec2(1.0, 1.0), vec2(8.0, 1.0));

    assert_eq!(value_of(draft, "field"), json!([[1, 1], [8, 1]]));
    assert_eq!(value_of(draft, "lantern"), json!([8, 1]));
    assert_eq!(draft.fault(), None);
}

/// Opens a level that has these rows, and one blocker with this motion far above them.
fn small_level(rows: &[&str], motion: Value) -> Box<dyn Draft> {
    let blocker = json!({"kind": "stone", "points": [[0, -9], [4, -9]], "motion": motion});
    let level = json!({
        "format": 1, "game": "beams", "rows": rows, "lantern": [0, 0], "blockers": [blocker]
    });
    open::<BeamsEditor>(level.to_string().as_bytes()).unwrap()
}

fn middle_of(x: u8, y: u8) -> Vec2 {
    vec2(f32::from(x), f32::from(y)) + 0.5
}

#[test]
fn a_walker_an_exit_and_a_spark_are_moved_and_harm_nothing_on_the_way() {
    for brush in [brushes::MOVE, tile_brush('>'), tile_brush('E'), tile_brush('*')] {
        let draft = &mut *small_level(&[".<#r.E.", "#~*~###"], Value::Null);
        drag_through(draft, brush, &[middle_of(1, 0), middle_of(3, 1), middle_of(4, 0)]);
        drag_through(draft, brush, &[middle_of(5, 0), middle_of(4, 0), middle_of(1, 0)]);
        drag_through(draft, brush, &[middle_of(2, 1), middle_of(5, 1), middle_of(6, 0)]);
        assert_eq!(value_of(draft, "rows"), json!([".E#r<.*", "#~~~###"]), "{}", brush.name);
    }
}

#[test]
fn a_drag_places_one_exit_and_a_tap_turns_a_walker_round() {
    let draft = &mut *small_level(&[".<#r..", "######"], Value::Null);
    drag_through(draft, tile_brush('E'), &[middle_of(2, 0), middle_of(3, 1), middle_of(5, 0)]);
    drag_through(draft, tile_brush('>'), &[middle_of(1, 0)]);
    assert_eq!(value_of(draft, "rows"), json!([".>#r.E", "######"]));
}

#[test]
fn a_token_that_is_dropped_on_another_or_off_the_map_stays_where_it_was() {
    let draft = &mut *small_level(&[".<..E"], Value::Null);
    drag_through(draft, brushes::MOVE, &[middle_of(1, 0), middle_of(4, 0)]);
    drag_through(draft, tile_brush('<'), &[middle_of(1, 0), middle_of(9, 0)]);
    drag_through(draft, tile_brush('*'), &[middle_of(2, 0), middle_of(4, 0)]);
    assert!(!draft.can_undo(), "{}", draft.text());
}

#[test]
fn a_knob_changes_only_its_own_setting_and_only_when_it_is_turned() {
    let too_slow = json!({"period": 900, "turn": 400, "about": [0, 0]});
    for motion in [too_slow.clone(), json!({"period": 8})] {
        let draft = &mut *small_level(&[">E"], motion);
        drag_through(draft, brushes::MOVE, &[vec2(1.0, -9.0)]);
        assert!(!draft.knobs(index_of(brushes::MOVE)).is_empty());
        assert!(!draft.commit(), "{}", draft.text());
    }

    let draft = &mut *small_level(&[">E"], too_slow.clone());
    drag_through(draft, brushes::MOVE, &[vec2(1.0, -9.0)]);
    press(draft, MADE_OF, RIGHT);
    assert_eq!(value_of(draft, "blockers")[0]["kind"], "ember");
    assert_eq!(value_of(draft, "blockers")[0]["motion"], too_slow);
}

#[test]
fn a_blocker_is_handed_to_each_walker_in_turn_and_then_to_none() {
    let draft = &mut *small_level(&[">.E.<"], Value::Null);
    drag_through(draft, brushes::MOVE, &[vec2(1.0, -9.0)]);
    for expected in [json!(1), json!(2), Value::Null] {
        press(draft, CARRIED_BY, RIGHT);
        assert_eq!(value_of(draft, "blockers")[0]["carried_by"], expected);
        assert_eq!(draft.fault(), None);
    }
}

#[test]
fn havens_are_drawn_resized_put_in_order_split_and_deleted() {
    let draft = &mut *small_level(&[">.E.<"], Value::Null);
    drag(draft, brushes::HAVEN, vec2(14.0, 12.0), vec2(10.0, 10.0));
    drag(draft, brushes::HAVEN, vec2(20.0, 10.0), vec2(23.0, 12.0));
    drag(draft, brushes::HAVEN, vec2(30.0, 10.0), vec2(30.0, 12.0));
    drag(draft, brushes::MOVE, vec2(23.0, 12.0), vec2(22.0, 13.0));
    assert_eq!(value_of(draft, "havens"), json!([[[10, 10, 4, 2]], [[20, 10, 2, 3]]]));

    press(draft, NUMBER, LEFT);
    press(draft, BOX_FOR_EACH, LEFT);
    let split = json!([[20, 10, 2, 3], [23, 10, 2, 3]]);
    assert_eq!(value_of(draft, "havens"), json!([split, [[10, 10, 4, 2]]]));
    assert_eq!(draft.fault(), None);

    press(draft, DELETE, LEFT);
    assert_eq!(value_of(draft, "havens"), json!([[[10, 10, 4, 2]]]));
}

#[test]
fn more_seconds_and_then_fewer_are_as_many_as_before() {
    let motion = json!({"period": 0.7, "turn": 90, "about": [0, 0]});
    let draft = &mut *small_level(&[">E"], motion.clone());
    drag_through(draft, brushes::MOVE, &[vec2(1.0, -9.0)]);
    press(draft, SECONDS, RIGHT);
    assert_eq!(value_of(draft, "blockers")[0]["motion"]["period"], 1.2);
    press(draft, SECONDS, LEFT);
    assert_eq!(value_of(draft, "blockers")[0]["motion"], motion);
}

/// Returns how the bot does, or `None` if the level cannot be played.
fn verdict(draft: &dyn Draft) -> Option<Outcome> {
    let attempt = draft.attempt(Box::new(|_| {}))?;
    Some(block_on(attempt).outcome)
}

#[test]
fn the_bot_says_whether_it_can_be_won() {
    let draft = &mut *blank();
    assert_eq!(verdict(draft), Some(Outcome::Won));

    let exit = vec2(29.5, 12.5);
    drag_through(draft, tile_brush('.'), &[exit]);
    assert_eq!(verdict(draft), None);
    assert!(draft.fault().unwrap().to_string().contains("no exit"));
    draft.undo();

    // A wall right across the map makes it all water, in which a walker sinks through a pool.
    drag_through(draft, tile_brush('~'), &[vec2(3.5, 13.5), vec2(3.5, 17.5)]);
    drag(draft, brushes::STONE, vec2(0.0, 6.0), vec2(32.0, 6.0));
    assert_eq!(verdict(draft), Some(Outcome::Undecided));
}
