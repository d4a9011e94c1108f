//! Every screen's words and buttons, in four windows, at both ends of the text size, for each device.

use super::OUR_GAMES;
use crate::harness::{Desktop, Sandbox};
use serde::Deserialize;
use std::collections::BTreeMap;

const SIZES: [&str; 4] = ["640x360", "844x390", "1024x768", "2560x1080"];
/// In each window, `dev layout` tries two text sizes with each of four devices.
const CASES_A_WINDOW: usize = 2 * 4;

/// The screens that do not come with every game or every level.
const SCREENS: [&str; 16] = [
    "menu",
    "settings",
    "settings/sound",
    "settings/comfort",
    "settings/controls",
    "settings/progress",
    "own",
    "own/beams",
    "own/neon",
    "lab",
    "edit/beams/keystone",
    "edit/neon/skylight",
    "endless/neon/last-dance",
    "xray/beams/ferry",
    "xray/neon/skylight",
    "xray/outpost/phalanx",
];

/// One thing may reach out of another by this area, in square interface units.
const JUT_ALLOWED: f32 = 8.0;
/// Two texts may share this area.
const OVERLAP_ALLOWED: f32 = 2.0;
/// A text of up to this many bytes may be a key's name, which stands on its button's edge.
const LONGEST_KEY_NAME: usize = 6;

/// A rectangle in interface units. It is printed as a list, in the order of these fields.
#[derive(Clone, Copy, Deserialize)]
struct Area {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
}

impl Area {
    /// Returns the area that two rectangles share.
    fn overlap(self, other: Self) -> f32 {
        let width = (self.x + self.width).min(other.x + other.width) - self.x.max(other.x);
        let height = (self.y + self.height).min(other.y + other.height) - self.y.max(other.y);
        width.max(0.0) * height.max(0.0)
    }

    fn juts_out_of(self, room: Self) -> bool {
        self.overlap(room) < self.width * self.height - JUT_ALLOWED
    }

    fn crosses_edge_of(self, other: Self) -> bool {
        self.overlap(other) > JUT_ALLOWED && self.juts_out_of(other)
    }

    fn is_centred_under(self, other: Self) -> bool {
        let apart = (self.x + self.width / 2.0) - (other.x + other.width / 2.0);
        apart.abs() < 1.0 && (self.y - other.y).abs() < 24.0
    }
}

/// One line of text on the screen. An empty one stands for a plate or a card.
#[derive(Deserialize)]
struct Line {
    text: String,
    area: Area,
}

/// What `dev layout` prints for one screen in one case.
#[derive(Deserialize)]
struct Layout {
    case: String,
    screen: Area,
    words: Vec<Line>,
    buttons: Vec<Area>,
    /// The number of buttons that the arrow keys cannot reach.
    out_of_reach: usize,
    /// Nothing may lie on this.
    kept_clear: Option<Area>,
}

impl Layout {
    fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        if self.out_of_reach > 0 {
            faults.push("a button is out of reach".into());
        }
        if self.buttons.iter().any(|button| button.juts_out_of(self.screen)) {
            faults.push("a button is cut off".into());
        }

        if let Some(clear) = self.kept_clear {
            let mut everything = self.words.iter().map(|line| &line.area).chain(&self.buttons);
            if everything.any(|area| area.overlap(clear) > OVERLAP_ALLOWED)
                || clear.juts_out_of(self.screen)
            {
                faults.push("the puzzle is covered".into());
            }
        }

        // A single letter may be a tile of a map.
        let lines: Vec<&Line> =
            self.words.iter().filter(|line| line.text.chars().count() > 1).collect();
        let boxes = self.boxes();
        for (index, line) in lines.iter().enumerate() {
            let Line { text, area } = line;
            let earlier = &lines[..index];

            if text.ends_with('…') || area.juts_out_of(self.screen) {
                faults.push(format!("{text:?} is cut"));
            }
            if let Some(other) = earlier.iter().find(|other| lies_on(line, other)) {
                faults.push(format!("{text:?} lies on {:?}", other.text));
            }
            if text.len() > LONGEST_KEY_NAME
                && boxes.iter().any(|other| area.crosses_edge_of(*other))
            {
                faults.push(format!("{text:?} crosses an edge"));
            }
            if earlier.last().is_some_and(|above| is_left_alone(line, above)) {
                faults.push(format!("{text:?} is left alone under a long line"));
            }
        }
        faults
    }

    /// Returns everything that has an edge: the buttons, the plates and the cards.
    fn boxes(&self) -> Vec<Area> {
        let mut boxes = self.buttons.clone();
        for line in &self.words {
            if line.text.is_empty() {
                boxes.push(line.area);
            }
        }
        boxes
    }
}

/// The same text twice is a word and its shadow.
fn lies_on(line: &Line, other: &Line) -> bool {
    line.text != other.text && line.area.overlap(other.area) > OVERLAP_ALLOWED
}

/// Returns whether a line is the short end of a sentence that has been wrapped badly.
fn is_left_alone(line: &Line, above: &Line) -> bool {
    line.area.is_centred_under(above.area)
        && line.text.starts_with(char::is_lowercase)
        && line.area.width < above.area.width / 4.0
}

fn all_screens(sandbox: &Sandbox) -> Vec<String> {
    let mut screens = Vec::from(SCREENS.map(String::from));
    screens.extend(sandbox.steps());

    for game in sandbox.games() {
        screens.push(format!("menu/{game}"));
        for device in ["mouse", "touch", "keys", "gamepad"] {
            screens.push(format!("controls/{game}/{device}"));
        }
    }
    for game in OUR_GAMES {
        screens.push(format!("ending/{game}"));
    }

    // A figure or a marker over a scene goes where play takes it, so each level is caught at its
    // start and after its end.
    for id in sandbox.levels() {
        screens.push(format!("pause/{id}"));
        screens.push(format!("{id}@99999"));
        screens.push(id);
    }
    for id in sandbox.levels_of("outpost") {
        screens.push(format!("base/{id}"));
    }
    screens
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn no_words_are_cut_or_overlap_and_the_arrows_reach_every_button() {
    let desktop = Desktop::new();
    let screens = all_screens(&desktop);
    let found = desktop.run_windowed(&format!(
        "dev layout --sizes {} {}",
        SIZES.join(","),
        screens.join(" ")
    ));
    assert_eq!(found.out.lines().count(), screens.len() * SIZES.len() * CASES_A_WINDOW);

    // A fault shows in many cases, so only its first is kept.
    let mut first_cases = BTreeMap::new();
    for line in found.out.lines() {
        let layout: Layout = serde_json::from_str(line).unwrap();
        assert!(!layout.words.is_empty() && !layout.buttons.is_empty(), "{} is bare", layout.case);

        for fault in layout.faults() {
            first_cases.entry(fault).or_insert(layout.case.clone());
        }
    }
    assert!(first_cases.is_empty(), "{first_cases:#?}");
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn neither_the_hud_nor_a_hint_covers_any_of_a_puzzle() {
    let desktop = Desktop::new();
    let levels = desktop.levels_of("beams");
    for hints in 0..=2 {
        let command = format!("dev layout --sizes 640x360 --hints {hints} {}", levels.join(" "));
        let found = desktop.run_windowed(&command);
        assert_eq!(found.out.lines().count(), levels.len() * CASES_A_WINDOW);

        for line in found.out.lines() {
            let layout: Layout = serde_json::from_str(line).unwrap();
            let map = layout.kept_clear.unwrap();
            assert!(map.width >= 511.0 || map.height >= 287.0, "{} is small", layout.case);
            assert_eq!(layout.faults(), [""; 0], "{} with {hints} hints", layout.case);
        }
    }
}

#[test]
fn each_kind_of_fault_is_found() {
    let layout = serde_json::json!({
        "case": "a made-up screen",
        "screen": [0, 0, 400, 300],
        "buttons": [[380, 0, 40, 40], [0, 100, 50, 40]],
        "out_of_reach": 1,
        "kept_clear": [0, 0, 20, 20],
        "words": [
            ["Shorten…", [0, 0, 60, 20]],
            ["Over", [30, 0, 60, 20]],
            ["Too long for it", [10, 110, 90, 20]],
            ["A long line that is", [100, 200, 200, 20]],
            ["cut", [190, 220, 20, 20]],
        ],
    });

    let layout: Layout = serde_json::from_value(layout).unwrap();
    let expected = [
        "a button is out of reach",
        "a button is cut off",
        "the puzzle is covered",
        r#""Shorten…" is cut"#,
        r#""Over" lies on "Shorten…""#,
        r#""Too long for it" crosses an edge"#,
        r#""cut" is left alone under a long line"#,
    ];
    assert_eq!(layout.faults(), expected);
}
