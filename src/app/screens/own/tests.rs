//! Tests of every game's editor, with no window.

use super::open_draft;
use crate::app::table::{self, GAMES};
use crate::kit::editor::{Draft, Drag, Turn};
use crate::kit::game::Source;
use crate::kit::share;
use glam::{Vec2, vec2};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::Value;

/// Returns the ids of the levels of each game that has an editor. A fork may have none.
fn editable_levels() -> Vec<String> {
    let mut ids = Vec::new();
    for game in GAMES.iter().filter(|game| game.extras().editor.is_some()) {
        let levels = Source::list(game.name()).unwrap();
        assert!(!levels.is_empty(), "{} has no level to try its editor on", game.name());
        ids.extend(levels.into_iter().map(|level| level.id));
    }
    ids
}

/// Returns JSON with every number as a float, and without the one default that files spell out.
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
    for id in editable_levels() {
        let (game, source) = table::find(&id).unwrap();
        let mut draft = open_draft(game, &source).unwrap();
        for brush in 0..draft.brushes().len() {
            draft.knobs(brush);
            assert!(!draft.commit(), "{id}: looking changes nothing");
            assert_eq!(draft.fault(), None, "{id}");
        }

        let code = share::encode(draft.text().as_bytes()).unwrap();
        let (_, shared) = table::find(&code).unwrap();
        let before = serde_json::from_slice(&source.bytes).unwrap();
        let after = serde_json::from_slice(&shared.bytes).unwrap();
        assert_eq!(meaning(&before), meaning(&after), "{id}");
    }
}

/// A tap or a drag with some brush, and then a turn of one of that brush's knobs.
#[derive(Debug)]
struct RandomEdit {
    /// This picks among the brush that selects, those that have knobs, and any brush.
    brush_kind: usize,
    brush: Index,
    from: Vec2,
    drag_to: Option<Vec2>,
    knob: Index,
    button: usize,
    then_undo: bool,
}

/// Makes points on a map, and a little off it.
fn point() -> impl Strategy<Value = Vec2> {
    (-3.0..35_f32, -1.5..17.5_f32).prop_map(|(x, y)| vec2(x, y))
}

prop_compose! {
    fn random_edit()(
        brush_kind in 0..3_usize,
        brush in any::<Index>(),
        from in point(),
        drag_to in prop::option::of(point()),
        knob in any::<Index>(),
        button in 0..3_usize,
        then_undo in prop::bool::weighted(0.11),
    ) -> RandomEdit {
        RandomEdit { brush_kind, brush, from, drag_to, knob, button, then_undo }
    }
}

fn apply(edit: &RandomEdit, draft: &mut dyn Draft) {
    // The first brush is the one that selects, and the last two have knobs.
    let brushes = draft.brushes().len();
    let brush = match edit.brush_kind {
        0 => 0,
        1 => brushes - 1 - edit.brush.index(2),
        _ => edit.brush.index(brushes),
    };
    draft.drag(brush, Drag { from: edit.from, to: edit.from, reach: 3.0 });
    if let Some(to) = edit.drag_to {
        draft.drag(brush, Drag { from: edit.from, to, reach: 3.0 });
    }
    draft.commit();

    let knob = edit.knob.index(draft.knobs(brush).len() + 1);
    draft.turn_knob(brush, Turn { knob, button: edit.button, text: "\"氷\\".into() });
    draft.commit();
}

proptest! {
    #[test]
    fn any_run_of_edits_can_be_undone_and_redone(
        level in any::<Index>(),
        edits in prop::collection::vec(random_edit(), 1..60),
    ) {
        let levels = editable_levels();
        if levels.is_empty() {
            return Ok(());
        }
        let (game, source) = table::find(level.get::<String>(&levels)).unwrap();
        let mut draft = open_draft(game, &source).unwrap();
        let first = draft.text().to_string();

        for edit in &edits {
            apply(edit, &mut *draft);
            let kept = Source::shared(draft.text().into()).unwrap();
            prop_assert_eq!(game.validate(&kept).is_ok(), draft.fault().is_none());
            let reopened = open_draft(game, &kept).unwrap();
            prop_assert_eq!(reopened.text(), draft.text());
            if edit.then_undo {
                draft.undo();
            }
        }

        let last = draft.text().to_string();
        let mut steps = 0;
        while draft.can_undo() {
            draft.undo();
            steps += 1;
        }
        prop_assert!(!draft.commit());
        prop_assert_eq!(draft.text(), first);
        for _ in 0..steps {
            draft.redo();
        }
        prop_assert!(!draft.commit());
        prop_assert_eq!(draft.text(), last);
    }
}
