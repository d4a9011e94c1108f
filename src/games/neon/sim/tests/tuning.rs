//! Tests of how the towers' numbers are read and written.

use super::*;
use crate::kit::sim::json::parse;

fn shipped_text() -> String {
    let bytes = crate::kit::assets::bytes("assets/neon/tuning.json").unwrap();
    String::from_utf8(bytes.to_vec()).unwrap()
}

#[test]
fn every_tower_in_the_list_has_numbers_and_its_own_action() {
    let file: TuningFile = parse(shipped_text().as_bytes()).unwrap();
    for tower in TOWERS {
        let key = tower.kind.key();
        assert_eq!(json!(tower.kind), json!(key));
        assert!(file.tuning.tower(tower.kind).is_some(), "tuning.json lacks \"{key}\"");
        assert_eq!(tower.action_name, format!("neon/{key}"));
    }
}

#[test]
fn a_tuning_from_before_a_tower_was_added_reads_and_does_not_offer_it() {
    let mut run = start_with_tuning(&["S.B"], one_wave(Breed::Racer, 1), |tuning| {
        tuning.towers.remove(&Kind::Flak);
    });
    stack(&mut run, 1, 0, &[Kind::Flak]);
    assert_eq!(run.events, [Event::Refused(Refusal::NotOffered)]);

    let written = serde_json::to_value(&run.stage.tuning).unwrap();
    assert!(written.get("gun").is_some());
    assert!(written.get("flak").is_none());

    let read: TuningFile = parse(written.to_string().as_bytes()).unwrap();
    assert_eq!(serde_json::to_value(read).unwrap(), written);
}

#[test]
fn a_mistake_among_the_towers_is_blamed_on_its_own_line() {
    let text = shipped_text();
    let line = 1 + text.lines().position(|line| line.contains("\"lance\"")).unwrap();

    for (mistake, cause) in [
        (r#""lanse": {"#, "unknown field `lanse`"),
        (r#""lance": {"rnage": 1, "#, "unknown field `rnage`"),
        (r#""gun": {"#, "duplicate field `gun`"),
    ] {
        let spoilt = text.replacen(r#""lance":  {"#, mistake, 1);
        let message = parse::<TuningFile>(spoilt.as_bytes()).err().unwrap().to_string();
        assert!(message.starts_with(&format!("line {line},")), "{message}");
        assert!(message.contains(cause), "{message}");
    }
}
