//! Works the editor without a window, and reads the level's file to see what it has done.

use super::level_knobs::TOWERS_IN_A_ROW;
use super::{BALL, FLOOR, NeonEditor, RAISE, SPAWN, WAVES};
use crate::games::neon::level::{Breed, Level};
use crate::games::neon::sim::{Defence, TOWERS};
use crate::kit::assets;
use crate::kit::editor::{Brush, Draft, Drag, Editor, Turn, open};
use crate::kit::level::tuning;
use crate::kit::sim::json;
use glam::{Vec2, vec2};

/// This is the place of the Waves brush's row for copying and dropping a wave, and of its buttons.
const WAVE_ROW: usize = 1;
const COPY: usize = 0;
const DROP: usize = 1;
/// The Level brush's knobs for towers come after those for width, height, gold and growth.
const FIRST_TOWER_ROW: usize = 4;
const WIDTH: usize = 0;
const HEIGHT: usize = 1;
const GROWTH: usize = 3;
/// The Waves brush's knob for the breed comes after two for the waves and two for the groups.
const ENEMY: usize = 4;
const LESS: usize = 0;
const MORE: usize = 1;

const ONE_RACER: &[u8] = br#"{
    "format": 1,
    "game": "neon",
    "rows": [".S.B"],
    "waves": [[{"enemy": "racer", "count": 1, "from": 1}]]
}"#;

const TWO_SPAWNS: &[u8] = br#"{
    "format": 1,
    "game": "neon",
    "rows": ["S.1 .", ".B..S", "....."],
    "waves": [[{"enemy": "racer", "count": 1, "from": 1}, {"enemy": "flyer", "count": 1, "from": 2}]]
}"#;

const ROCK_NEAR_THE_CORNER: &[u8] = br#"{
    "format": 1,
    "game": "neon",
    "rows": ["S.B..", "...1.", "....."],
    "waves": [[{"enemy": "racer", "count": 1}]]
}"#;

fn index_of(brush: Brush) -> usize {
    NeonEditor::BRUSHES.iter().position(|&listed| listed == brush).unwrap()
}

/// Commits what has been done, which must be a change, and returns the level that it makes.
fn commit(draft: &mut dyn Draft) -> Level {
    assert!(draft.commit());
    json::parse(draft.text().as_bytes()).unwrap()
}

fn press(draft: &mut dyn Draft, brush: Brush, knob: usize, button: usize) -> Level {
    draft.turn_knob(index_of(brush), Turn { knob, button, text: String::new() });
    commit(draft)
}

fn tap(draft: &mut dyn Draft, brush: Brush, at: Vec2) -> Level {
    draft.drag(index_of(brush), Drag { from: at, to: at, reach: 0.0 });
    commit(draft)
}

/// Drags from the middle of the first of some cells through the middle of each of the others.
fn drag_through(draft: &mut dyn Draft, brush: Brush, cells: &[[f32; 2]]) -> Level {
    let from = Vec2::from(cells[0]) + 0.5;
    for &cell in cells {
        draft.drag(index_of(brush), Drag { from, to: Vec2::from(cell) + 0.5, reach: 0.0 });
    }
    commit(draft)
}

/// Without light this is the switch for it, and with light it is the number of mirrors.
fn last_level_knob(draft: &mut dyn Draft) -> usize {
    draft.knobs(index_of(Brush::LEVEL)).len() - 1
}

fn spawn_numbers(level: &Level) -> Vec<u32> {
    level.waves[0].iter().map(|group| group.from).collect()
}

#[test]
fn the_ball_is_dragged_over_tiles_and_harms_none() {
    // The first drag begins on the ball, and the second on bedrock.
    for start in [[1.0, 1.0], [2.0, 0.0]] {
        let draft = &mut *open::<NeonEditor>(TWO_SPAWNS).unwrap();
        let path = [start, [0.0, 0.0], [3.0, 0.0], [4.0, 1.0], [3.0, 2.0]];
        assert_eq!(drag_through(draft, BALL, &path).rows, ["S.1 .", "....S", "...B."]);
    }
}

#[test]
fn the_ball_is_moved_and_not_rubbed_out_by_a_drag_with_the_first_brush() {
    let draft = &mut *open::<NeonEditor>(TWO_SPAWNS).unwrap();
    let path = [[1.0, 1.0], [2.0, 0.0], [1.0, 1.0], [3.0, 2.0]];
    assert_eq!(drag_through(draft, FLOOR, &path).rows, ["S.1 .", "....S", "...B."]);
}

#[test]
fn a_spawn_that_is_dragged_past_another_takes_its_groups_with_it() {
    let draft = &mut *open::<NeonEditor>(TWO_SPAWNS).unwrap();
    let level = drag_through(draft, SPAWN, &[[0.0, 0.0], [4.0, 1.0], [0.0, 2.0]]);
    assert_eq!(level.rows, ["..1 .", ".B..S", "S...."]);
    assert_eq!(spawn_numbers(&level), [2, 1]);
    assert_eq!(draft.take_warning(), None);
}

#[test]
fn the_player_is_told_when_a_group_loses_its_spawn() {
    let draft = &mut *open::<NeonEditor>(TWO_SPAWNS).unwrap();
    assert_eq!(spawn_numbers(&tap(draft, FLOOR, vec2(0.5, 0.5))), [0, 1]);
    assert!(draft.take_warning().unwrap().starts_with("Spawn 1 has gone"));

    draft.undo();
    assert_eq!(spawn_numbers(&press(draft, Brush::LEVEL, WIDTH, LESS)), [1, 0]);
    assert!(draft.take_warning().unwrap().starts_with("Spawn 2 has gone"));
}

#[test]
fn the_player_is_told_when_a_smaller_map_loses_a_tile_and_undo_brings_it_back() {
    for side in [WIDTH, HEIGHT] {
        let draft = &mut *open::<NeonEditor>(ROCK_NEAR_THE_CORNER).unwrap();
        press(draft, Brush::LEVEL, side, LESS);
        assert_eq!(draft.take_warning(), None, "only floor has gone");

        let with_rock = draft.text().to_owned();
        press(draft, Brush::LEVEL, side, LESS);
        assert!(draft.take_warning().unwrap().contains("cut some tiles"));
        draft.undo();
        assert_eq!(draft.text(), with_rock);
    }
}

#[test]
fn growth_goes_up_and_down_from_the_usual_one() {
    let usual = tuning::<Defence>().unwrap().tuning.growth;
    for (button, change) in [(MORE, 0.02), (LESS, -0.02)] {
        let draft = &mut *open::<NeonEditor>(ONE_RACER).unwrap();
        let growth = press(draft, Brush::LEVEL, GROWTH, button).growth.unwrap();
        assert!((growth - (usual + change)).abs() < 0.005, "{growth}");
    }
}

#[test]
fn a_tip_stays_with_its_wave() {
    let file = assets::bytes("levels/neon/skylight.json").unwrap();
    let draft = &mut *open::<NeonEditor>(file).unwrap();

    let tip_waves = |level: Level| level.tips.iter().map(|tip| tip.wave).collect::<Vec<u32>>();

    // The level's tips come before its first two waves, and the editor is at the first.
    assert_eq!(tip_waves(press(draft, WAVES, WAVE_ROW, COPY)), [1, 3]);
    assert_eq!(tip_waves(press(draft, WAVES, WAVE_ROW, DROP)), [1, 2]);
    assert_eq!(tip_waves(press(draft, WAVES, WAVE_ROW, DROP)), [1]);
}

#[test]
fn a_group_stays_with_its_spawn() {
    let draft = &mut *open::<NeonEditor>(ONE_RACER).unwrap();

    let with_earlier_spawn = tap(draft, SPAWN, vec2(0.5, 0.5));
    assert_eq!(with_earlier_spawn.waves[0][0].from, 2);

    let without_its_spawn = tap(draft, FLOOR, vec2(1.5, 0.5));
    assert_eq!(without_its_spawn.waves[0][0].from, 0);
}

#[test]
fn every_tower_has_a_button_that_takes_it_off_the_level_and_puts_it_back() {
    let draft = &mut *open::<NeonEditor>(ONE_RACER).unwrap();
    let light_switch = last_level_knob(draft);
    let mut toggled = Vec::new();

    for knob in FIRST_TOWER_ROW..light_switch {
        // A tower that is left over from the full rows has a row to itself.
        let is_full_row = TOWERS.len() - toggled.len() >= TOWERS_IN_A_ROW;
        let button_count = if is_full_row { TOWERS_IN_A_ROW } else { 1 };
        for button in 0..button_count {
            let level = press(draft, Brush::LEVEL, knob, button);
            let missing = TOWERS.iter().filter(|tower| !level.offers(tower.kind));
            toggled.extend(missing.map(|tower| tower.name));
            assert_eq!(press(draft, Brush::LEVEL, knob, button).towers, None);
        }
    }

    let all: Vec<&str> = TOWERS.iter().map(|tower| tower.name).collect();
    assert_eq!(toggled, all);
}

#[test]
fn raising_adds_a_level_on_top_of_each_cell_and_spares_the_ball_and_the_spawns() {
    let draft = &mut *open::<NeonEditor>(TWO_SPAWNS).unwrap();
    let level = drag_through(draft, RAISE, &[[4.0, 1.0], [2.0, 2.0], [-3.0, 0.0]]);
    assert_eq!(level.rows, ["S12.1", "1B11S", "....."]);

    for height in ["S13.1", "S14.1", "S15.1"] {
        assert_eq!(tap(draft, RAISE, vec2(2.5, 0.5)).rows[0], height);
    }
    assert_eq!(drag_through(draft, RAISE, &[[2.0, 0.0], [3.0, 0.0]]).rows[0], "S1511");
}

#[test]
fn light_is_switched_on_and_given_mirrors_and_takes_them_when_it_goes() {
    let draft = &mut *open::<NeonEditor>(ONE_RACER).unwrap();
    let switch = last_level_knob(draft);
    assert_eq!(press(draft, Brush::LEVEL, switch, 0).mirror_limit(), 3);

    let mirrors = last_level_knob(draft);
    assert_eq!(press(draft, Brush::LEVEL, mirrors, MORE).mirrors, Some(4));

    let plain = press(draft, Brush::LEVEL, switch, 0);
    assert!(!plain.light);
    assert!(plain.check().is_ok());
}

#[test]
fn a_wave_of_shades_is_a_fault_until_the_light_is_on() {
    let draft = &mut *open::<NeonEditor>(ONE_RACER).unwrap();
    let level = press(draft, WAVES, ENEMY, LESS);
    assert_eq!(level.waves[0][0].enemy, Breed::Shade);
    assert!(level.check().is_err());

    let switch = last_level_knob(draft);
    assert!(press(draft, Brush::LEVEL, switch, 0).check().is_ok());
}

#[test]
fn tips_that_ask_for_a_mirror_go_with_the_light() {
    let file = assets::bytes("levels/neon/catwalk.json").unwrap();
    let asks_for_mirror = |level: Level| level.tips.iter().any(|tip| tip.mirrors_needed() > 0);
    assert!(asks_for_mirror(json::parse(file).unwrap()));

    let draft = &mut *open::<NeonEditor>(file).unwrap();
    let switch = last_level_knob(draft) - 1;
    assert!(!asks_for_mirror(press(draft, Brush::LEVEL, switch, 0)));
}
