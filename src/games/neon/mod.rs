//! Neon: stack cubes and towers to defend a disco ball, in a world that fades to reality.

mod bot;
mod controls;
mod level;
mod sim;
mod view;

use crate::kit::game::{Bot, Card, Game, Mode, Tables};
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
        title: "Neon",
        blurb: "Stack towers round the disco ball, or the neon fades to reality.",
        accent: hex(0xff6ad5),
        endings: ["The party goes on", "Back to reality"],
        showcase: ("neon/gangways", 4180),
        help: controls::HELP,
        xray: (&[Switch::Post, Switch::Particles], &["target", "dx", "dy"]),
        rewind: None,
        retry: Some("Retry wave"),
        saves: true,
        lobby: false,
        modes: &Mode::ALL,
        stars: (3, "stars"),
        epilogue: Some([
            "Still turning",
            "It was a play mat all along, a box of blocks, and a lamp that someone left on. \
             But nobody need know that while the ball turns. \
             Every map also has an endless night, with new waves each day.",
        ]),
    };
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
