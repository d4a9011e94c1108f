//! Each editor, with no window.

use super::draft;
use crate::app::table::{self, GAMES};
use crate::kit::editor::{Drag, Turn};
use crate::kit::game::Source;
use crate::kit::share;
use glam::vec2;
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::Value;

fn editable() -> Vec<String> {
    let games = GAMES.iter().filter(|game| game.card().editor.is_some());
    games.flat_map(|game| Source::list(game.name()).unwrap()).map(|level| level.id).collect()
}

/// Without what a file may leave out, and with every number as a float.
fn meaning(value: &Value) -> Value {
    match value {
        Value::Object(keys) => {
            let said = keys.iter().filter(|(_, value)| *value != "noon");
            said.map(|(key, value)| (key.clone(), meaning(value))).collect()
        }
        Value::Array(items) => items.iter().map(meaning).collect(),
        _ => value.as_f64().map_or(value.clone(), Value::from),
    }
}

#[test]
fn each_shipped_level_comes_back_equal_from_its_editor_and_from_a_code() {
    assert_eq!(editable().is_empty(), !GAMES.iter().any(|game| game.card().editor.is_some()));
    for id in editable() {
        let (game, source) = table::find(&id).unwrap();
        let mut draft = draft(game, &source).unwrap();
        for brush in 0..draft.brushes().len() {
            draft.knobs(brush, None);
            assert!(!draft.commit() && draft.fault().is_none(), "{id}: looking changes nothing");
        }
        let (_, shared) = table::find(&share::encode(draft.text().as_bytes()).unwrap()).unwrap();
        let [before, after] =
            [source, shared].map(|it| meaning(&serde_json::from_slice(&it.bytes).unwrap()));
        assert_eq!(before, after, "{id}");
    }
}

proptest! {
    #[test]
    fn any_run_of_edits_can_be_undone_and_redone(
        level in any::<Index>(),
        edits in prop::collection::vec((0..6, any::<[Index; 3]>(), prop::array::uniform4(-3.0..35_f32)), 1..60),
    ) {
        let levels = editable();
        // A build may have no game with an editor.
        for id in levels.iter().skip(level.index(levels.len().max(1))).take(1) {
            let (game, source) = table::find(id).unwrap();
            let mut draft = draft(game, &source).unwrap();
            let first = draft.text().to_string();
            for (kind, [brush, knob, button], [x, y, to_x, to_y]) in &edits {
                // The first brush is the one that selects, and the last two have knobs.
                let count = draft.brushes().len();
                let brush = [0, count - 1 - brush.index(2), brush.index(count)][*kind as usize % 3];
                let (from, to) = (vec2(*x, y / 2.0), vec2(*to_x, to_y / 2.0));
                draft.drag(brush, Drag { from, to: from, reach: 3.0 });
                if *kind < 3 {
                    draft.drag(brush, Drag { from, to, reach: 3.0 });
                }
                draft.commit();
                let knob = knob.index(draft.knobs(brush, None).len() + 1);
                draft.knobs(brush, Some(Turn { knob, button: button.index(3), text: "\"氷\\".into() }));
                draft.commit();
                let kept = Source::shared(draft.text().into()).unwrap();
                prop_assert_eq!(game.validate(&kept).is_ok(), draft.fault().is_none());
                let again = super::draft(game, &kept).unwrap();
                prop_assert_eq!(again.text(), draft.text());
                draft.travel(-isize::from(button.index(9) == 0));
            }
            let (last, mut steps) = (draft.text().to_string(), 0);
            while draft.can_travel()[0] {
                draft.travel(-1);
                steps += 1;
            }
            prop_assert!(!draft.commit() && draft.text() == first);
            draft.travel(steps);
            prop_assert!(!draft.commit() && draft.text() == last);
        }
    }
}
