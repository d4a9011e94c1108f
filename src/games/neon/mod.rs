//! Neon: stack cubes and towers to defend a disco ball, in a world that fades to reality.

mod bot;
mod controls;
mod editor;
mod level;
mod sim;
mod view;

use crate::kit::game::{Bot, Card, Game, Mode, Schema, Tables};
use crate::kit::gfx::{Switch, hex};
use crate::kit::sim::Fault;
use bot::Style;
use serde_json::{Map, Value};
use sim::{Defence, State};

pub struct Neon;

impl Game for Neon {
    type Rules = Defence;
    type View = view::NeonView;

    const CARD: Card = Card {
        endings: ["The party goes on", "Back to reality"],
        showcase: ("neon/gangways", 4180),
        help: controls::HELP,
        switches: &[Switch::Post, Switch::Particles],
        buffers: &[
            ("target", "The plain scene, which the Sobel pass reads."),
            ("dx", "How fast its colours change from left to right."),
            ("dy", "How fast its colours change from top to bottom."),
        ],
        retry: Some("Retry wave"),
        saves: true,
        modes: &Mode::ALL,
        stars: (3, "stars"),
        epilogue: Some([
            "Still turning",
            "It was a play mat all along, a box of blocks, and a lamp that someone left on. \
             But nobody need know that while the ball turns. \
             Every map also has an endless night, with new waves each day.",
        ]),
        editor: Some(crate::kit::editor::open::<editor::NeonEditor>),
        ..Card::new(
            "Neon",
            "Stack towers round the disco ball, or the neon fades to reality.",
            hex(0xff6ad5),
        )
    };
    const SCHEMAS: &[Schema] =
        &[Schema::of::<level::Level>("level"), Schema::of::<sim::Tuning>("tuning")];
    const BOTS: &[Bot<Defence>] = &[
        Bot("builder", |run, _| bot::builder(run, &Style::FREE)),
        Bot("idle", |run, _| bot::idle(run)),
        Bot("spam", |run, _| bot::spam(run)),
        Bot("flat", |run, _| bot::builder(run, &Style { stacks: false, ..Style::FREE })),
    ];

    fn inspect(defence: &Defence) -> Result<Map<String, Value>, Fault> {
        Ok(Map::from_iter([("routes".into(), defence.route_lengths().into())]))
    }

    fn stars(defence: &Defence, state: &State) -> u8 {
        defence.stars(state)
    }

    fn score(defence: &Defence, state: &State) -> Option<(u32, u64)> {
        defence.endless.map(|seed| (state.cleared, seed))
    }

    fn balance(only: &[String]) -> Result<Tables, Fault> {
        bot::balance::tables(only)
    }
}
