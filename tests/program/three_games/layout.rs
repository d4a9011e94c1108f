//! Every screen's words and buttons, in four windows, at both ends of the text size, for each device.

use crate::harness::{Desktop, Finished};
use serde::Deserialize;
use std::collections::BTreeMap;

const SIZES: &str = "640x360,844x390,1024x768,2560x1080";
/// Any figure or marker over a scene goes where that takes it, so each game is caught at its start.
const SCREENS: &str = "menu settings settings/sound settings/comfort settings/controls settings/progress \
    own own/beams own/neon lab edit/beams/keystone edit/neon/skylight endless/neon/last-dance";
const OF_EACH_GAME: &str = "menu/GAME ending/GAME controls/GAME/mouse controls/GAME/touch controls/GAME/keys controls/GAME/gamepad";

#[derive(Deserialize)]
struct Layout {
    case: String,
    screen: [f32; 4],
    words: Vec<(String, [f32; 4])>,
    buttons: Vec<[f32; 4]>,
    out_of_reach: usize,
}

fn overlap([x, y, w, h]: [f32; 4], other: [f32; 4]) -> f32 {
    let span = |a: f32, a_end: f32, b: f32, b_end: f32| (a_end.min(b_end) - a.max(b)).max(0.0);
    span(x, x + w, other[0], other[0] + other[2]) * span(y, y + h, other[1], other[1] + other[3])
}

fn faults(Layout { screen, words, buttons, out_of_reach, .. }: &Layout) -> Vec<String> {
    let juts = |area: [f32; 4], room| overlap(area, room) < area[2] * area[3] - 8.0;
    let mut faults = Vec::from_iter((*out_of_reach > 0).then(|| "a button is out of reach".into()));
    faults.extend(
        buttons.iter().filter(|it| juts(**it, *screen)).map(|_| "a button is cut off".into()),
    );
    let boxes: Vec<_> =
        words.iter().filter(|it| it.0.is_empty()).map(|it| &it.1).chain(buttons).collect();
    // A single letter may be a tile of a map.
    let words: Vec<_> = words.iter().filter(|it| it.0.chars().count() > 1).collect();
    for (index, (text, area)) in words.iter().enumerate() {
        if text.ends_with('…') || juts(*area, *screen) {
            faults.push(format!("{text:?} is cut"));
        }
        let met =
            words[..index].iter().find(|other| other.0 != *text && overlap(*area, other.1) > 2.0);
        faults.extend(met.map(|other| format!("{text:?} lies on {:?}", other.0)));
        // Only a key's name may stand on a button's edge.
        let straddles = |button: &[f32; 4]| overlap(*area, *button) > 8.0 && juts(*area, *button);
        if text.len() > 6 && boxes.iter().copied().any(straddles) {
            faults.push(format!("{text:?} crosses an edge"));
        }
    }
    for pair in words.windows(2) {
        let [(_, [x, y, width, _]), (tail, [left, top, short, _])] = [pair[0], pair[1]];
        let is_under = (x + width / 2.0 - left - short / 2.0).abs() < 1.0 && (top - y).abs() < 24.0;
        if is_under && tail.starts_with(char::is_lowercase) && *short < width / 4.0 {
            faults.push(format!("{tail:?} is left alone under a long line"));
        }
    }
    faults
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn no_words_are_cut_or_overlap_and_the_arrows_reach_every_button() {
    let (desktop, mut targets) = (Desktop::new(), vec![SCREENS.to_string()]);
    targets.extend(["beams", "neon", "outpost"].map(|game| OF_EACH_GAME.replace("GAME", game)));
    for id in desktop.levels() {
        targets.push(format!("{id} pause/{id} {id}@99999"));
        targets.extend(id.starts_with("outpost").then(|| format!("base/{id}")));
    }
    targets
        .extend(["beams/ferry", "neon/skylight", "outpost/phalanx"].map(|id| format!("xray/{id}")));
    for page in desktop.pages() {
        let steps = (1..).map(|step| format!("{page}/{step}"));
        targets.extend(steps.take_while(|step| {
            desktop.run(&format!("check {step}")).err.contains("page of the Lab")
        }));
    }
    let targets = targets.join(" ");
    let found =
        Finished::of(&mut desktop.windowed(&format!("dev layout --sizes {SIZES} {targets}")));
    assert_eq!(found.out.lines().count(), 32 * targets.split_whitespace().count(), "{}", found.err);
    let mut all = BTreeMap::new();
    for layout in found.out.lines().map(|line| serde_json::from_str::<Layout>(line).unwrap()) {
        faults(&layout)
            .into_iter()
            .for_each(|fault| _ = all.entry(fault).or_insert(layout.case.clone()));
    }
    assert!(all.is_empty(), "{all:#?}");
}
