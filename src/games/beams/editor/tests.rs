use super::BeamsEditor;
use crate::kit::editor::{Draft, Drag, Turn, open};
use crate::kit::sim::{Outcome, block_on};
use serde_json::{Value, json};

fn blank() -> Box<dyn Draft> {
    open::<BeamsEditor>(crate::kit::assets::bytes("assets/beams/blank.json").unwrap()).unwrap()
}

fn drag(draft: &mut dyn Draft, brush: &str, from: [f32; 2], to: [f32; 2]) {
    let brush = draft.brushes().iter().position(|it| it.name == brush).unwrap();
    for to in [from, [5.0, 5.0], to].into_iter().filter(|at| *at != [5.0, 5.0] || brush < 4) {
        draft.drag(brush, Drag { from: from.into(), to: to.into(), reach: 0.5 });
    }
    draft.commit();
}

fn turn(draft: &mut dyn Draft, knob: usize, button: usize) {
    draft.turn_knob(0, Turn { knob, button, text: String::new() });
    draft.commit();
}

fn key(draft: &dyn Draft, key: &str) -> Value {
    serde_json::from_str::<Value>(draft.text()).unwrap()[key].take()
}

#[test]
fn each_mechanic_can_be_drawn_and_dragged() {
    let draft = &mut *blank();
    drag(draft, "Stone", [2.1, 7.9], [6.0, 8.0]);
    drag(draft, "Ember", [6.1, 8.1], [9.0, 8.0]);
    drag(draft, "Move", [6.0, 8.0], [6.0, 9.0]);
    drag(draft, "Move", [4.0, 8.5], [4.0, 6.0]);
    turn(draft, 1, 0);
    drag(draft, "Move", [8.0, 7.75], [4.0, 10.75]);
    turn(draft, 1, 1);
    turn(draft, 2, 0);
    let motion = json!({"period": 8, "slide": [0, 3], "turn": 75, "about": [4, 7.75]});
    let stone = json!({"kind": "stone", "points": [[2, 8], [4, 6], [6, 9]], "motion": motion});
    assert_eq!(
        key(draft, "blockers"),
        json!([stone, {"kind": "ember", "points": [[6, 9], [9, 8]]}])
    );

    drag(draft, "Crystal", [20.0, 8.0], [20.0, 8.0]);
    drag(draft, "Move", [23.0, 11.0], [24.0, 13.0]);
    turn(draft, 0, 1);
    turn(draft, 1, 1);
    let crystal =
        json!({"at": [20, 8], "world": "water", "gate": [22, 8, 2, 5], "bridge": [18, 11, 4, 1]});
    assert_eq!(key(draft, "crystals"), json!([crystal]));

    drag(draft, "Field", [1.0, 1.0], [8.0, 1.0]);
    assert_eq!(
        [key(draft, "field"), key(draft, "lantern")],
        [json!([[1, 1], [8, 1]]), json!([8, 1])]
    );
    assert_eq!(draft.fault(), None);
}

#[test]
fn the_bot_says_whether_it_can_be_won() {
    let draft = &mut *blank();
    let verdict =
        |draft: &dyn Draft| draft.attempt(Box::new(|_| {})).map(|it| block_on(it).outcome);
    assert_eq!(verdict(draft), Some(Outcome::Won));
    drag(draft, "Air", [29.5, 12.5], [29.5, 12.5]);
    assert!(verdict(draft).is_none() && draft.fault().unwrap().to_string().contains("no exit"));
    draft.undo();
    drag(draft, "Pool", [3.5, 13.5], [3.5, 17.5]);
    drag(draft, "Stone", [0.0, 6.0], [32.0, 6.0]);
    assert_eq!(verdict(draft), Some(Outcome::Undecided));
}
