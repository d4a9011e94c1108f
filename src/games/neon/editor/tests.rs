//! Works the editor without a window, and reads the level's file to see what it has done.

use super::level_knobs::TOWERS_IN_A_ROW;
use super::{FLOOR, NeonEditor, SPAWN, WAVES};
use crate::games::neon::level::Level;
use crate::games::neon::sim::TOWERS;
use crate::kit::assets;
use crate::kit::editor::{Brush, Draft, Drag, Editor, Turn, open};
use crate::kit::sim::json;
use glam::{Vec2, vec2};

/// This is the place of the Waves brush's row for copying and dropping a wave, and of its buttons.
const WAVE_ROW: usize = 1;
const COPY: usize = 0;
const DROP: usize = 1;
/// The Level brush's knobs for towers come after those for width, height, gold and growth.
const FIRST_TOWER_ROW: usize = 4;

const ONE_RACER: &[u8] = br#"{
    "format": 1,
    "game": "neon",
    "rows": [".S.B"],
    "waves": [[{"enemy": "racer", "count": 1, "from": 1}]]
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

#[test]
fn a_tip_stays_with_its_wave() {
    let file = assets::bytes("levels/neon/skylight.json").unwrap();
    let draft = &mut *open::<NeonEditor>(file).unwrap();

    // The level's one tip comes before its second wave, and the editor is at the first.
    assert_eq!(press(draft, WAVES, WAVE_ROW, COPY).tips[0].wave, 3);
    assert_eq!(press(draft, WAVES, WAVE_ROW, DROP).tips[0].wave, 2);
    assert!(press(draft, WAVES, WAVE_ROW, DROP).tips.is_empty());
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
    let knob_count = draft.knobs(index_of(Brush::LEVEL)).len();
    let mut toggled = Vec::new();

    for knob in FIRST_TOWER_ROW..knob_count {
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
