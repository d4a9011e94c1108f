//! Beams: three worlds lie on top of each other, and a lantern decides which is real where.
//!
//! What the lantern lights is winter, what is behind ember glass is lava, and what is behind stone is
//! water. Walkers go forward by themselves, and the player moves the lantern to bring them home.

mod bot;
mod controls;
mod editor;
mod fate;
mod level;
mod rewind;
mod shadows;
mod sim;
mod view;

use crate::kit::game::{
    Bot, Buffer, Card, Epilogue, Extras, Feat, Game, Lesson, Schema, SecondChance, Showcase, Stars,
    Summary,
};
use crate::kit::gfx::{Switch, hex};
use crate::kit::sim::{Outcome, Run};
use fate::Fate;
use level::{Level, Tuning};
use sim::{Input, Puzzle};

/// With this off, each layer is one flat colour, so that the picture shows which world is where.
const ART: Switch = Switch { name: "art", hides_hud: true };

/// These name the hidden buffers that the X-ray panel and `shot --show` can draw.
const SHADOW_MESH: &str = "mesh";
const LAVA_MASK: &str = "lava";
const WINTER_MASK: &str = "winter";

pub struct Beams;

impl Game for Beams {
    type Rules = Puzzle;
    type View = view::BeamsView;

    const CARD: Card = Card {
        help: controls::HELP,
        showcase: Some(Showcase { level: "beams/two-windows", from_tick: 200 }),
        stars: Stars { most: 1, called: "sparks" },
        ..Card::new(
            "Beams",
            "Move a lantern. Its beams turn water to ice and fire, and bring a walker home.",
            hex(0x4fd8cf),
        )
    };

    const EXTRAS: Extras = Extras {
        editor: Some(crate::kit::editor::open::<editor::BeamsEditor>),
        second_chance: Some(SecondChance::Rewind(&controls::REWIND)),
        epilogue: Some(Epilogue {
            heading: "Everyone is home",
            words: "The sea, the fire and the snow were one place all along. \
                The walkers never knew it: they only ever saw the next step, and it was always there. \
                You can put the lantern down now.",
        }),
        switches: &[ART, Switch::POST, Switch::PARTICLES],
        buffers: &[
            Buffer {
                name: SHADOW_MESH,
                about: "The triangles that are swept out from each edge, away from the lantern.",
            },
            Buffer {
                name: LAVA_MASK,
                about: "The depth buffer before the lava world is drawn. It cannot pass the white.",
            },
            Buffer {
                name: WINTER_MASK,
                about: "The depth buffer before winter is drawn. Here the glass masks it too.",
            },
        ],
        lessons: &[
            Lesson { address: "extrusion/2", buffer: Some(SHADOW_MESH) },
            Lesson { address: "layers/3", buffer: Some(LAVA_MASK) },
            Lesson { address: "layers/4", buffer: Some(WINTER_MASK) },
        ],
        ..Extras::NONE
    };

    const BOTS: &[Bot<Puzzle>] = &[
        Bot("search", bot::search),
        Bot("idle", bot::idle),
        Bot("sparks", bot::sparks),
        Bot("rough", bot::rough),
        Bot("hurry", bot::hurry),
        Bot("parked", bot::parked),
        Bot("follow", bot::follow),
    ];

    const SCHEMAS: &[Schema] = &[Schema::of::<Level>("level"), Schema::of::<Tuning>("tuning")];

    fn summary(run: &Run<Puzzle>) -> Summary {
        let puzzle = run.rules();
        let state = run.state();
        let won = run.outcome() == Outcome::Won;
        let loss = Fate::first(puzzle, state);

        let last_seen = &state.walkers[loss.map_or(0, |(index, _)| index)];
        Summary {
            heading: Some(if won { "Home" } else { "Lost on the way" }),
            stars: if state.sparks.is_empty() { 1 } else { 0 },
            remark: loss.map(|(_, fate)| fate.words(puzzle)),
            feats: feats(run),
            ends_high_up: last_seen.cell().y < puzzle.tiles.size().y / 2,
            ..Summary::default()
        }
    }

    fn last_safe_tick(run: &Run<Puzzle>) -> Option<u32> {
        rewind::last_safe_tick(run)
    }

    fn is_steering(input: &Input) -> bool {
        matches!(input, Input::Aim(_) | Input::Place(_))
    }
}

fn feats(run: &Run<Puzzle>) -> Vec<Feat> {
    let words = match run.rules().sparks.len() {
        0 => return Vec::new(),
        1 => "Take the spark on the way",
        _ => "Take every spark on the way",
    };
    vec![
        Feat { words: "Come home".into(), is_done: true },
        Feat { words: words.into(), is_done: run.state().sparks.is_empty() },
    ]
}
