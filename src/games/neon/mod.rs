//! Neon: stack cubes and towers to defend a disco ball, in a world that fades to reality.

mod bot;
mod controls;
mod level;
mod sim;
mod view;

use crate::kit::game::{Bot, Card, Game};
use crate::kit::gfx::hex;
use crate::kit::sim::Fault;
use serde_json::{Map, Value};

pub struct Neon;

impl Game for Neon {
    type Rules = sim::Defence;
    type View = view::NeonView;

    const CARD: Card = Card {
        title: "Neon",
        blurb: "Stack towers round the disco ball, or the neon fades to reality.",
        accent: hex(0xff6ad5),
        endings: ["The party goes on", "Back to reality"],
        showcase: ("neon/first-night", 1980),
        help: controls::HELP,
        rewind: None,
        epilogue: None,
    };
    const BOTS: &[Bot<Self::Rules>] =
        &[Bot("builder", |run, _| bot::builder(run)), Bot("idle", |run, _| bot::idle(run))];

    fn inspect(defence: &Self::Rules) -> Result<Map<String, Value>, Fault> {
        Ok(Map::from_iter([("routes".into(), defence.route_lengths().into())]))
    }
}
