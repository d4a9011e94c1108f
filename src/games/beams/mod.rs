//! Beams: three worlds lie on top of each other, and a lantern decides which is real where.

mod bot;
mod controls;
mod level;
mod sim;
mod view;

use crate::kit::game::{Bot, Card, Game};
use crate::kit::gfx::{Switch, hex};
use crate::kit::sim::{Outcome, Rules};

pub struct Beams;

impl Game for Beams {
    type Rules = sim::Puzzle;
    type View = view::BeamsView;

    const CARD: Card = Card {
        title: "Beams",
        blurb: "Move a lantern. Its beams turn water to ice and fire, and bring a walker home.",
        accent: hex(0x4fd8cf),
        endings: ["Home", "Lost on the way"],
        showcase: ("beams/two-windows", 200),
        help: controls::HELP,
        xray: (&[Switch::Art, Switch::Post, Switch::Particles], &["mesh", "lava", "winter"]),
        rewind: Some(&controls::REWIND),
        retry: None,
        saves: false,
        lobby: false,
        modes: &[],
        stars: (1, "stars"),
        epilogue: Some([
            "Everyone is home",
            "The sea, the fire and the snow were one place all along. \
             The walkers never knew it: they only ever saw the next step, and it was always there. \
             You can put the lantern down now.",
        ]),
    };
    const BOTS: &[Bot<Self::Rules>] = &[
        Bot("search", bot::search),
        Bot("idle", bot::idle),
        Bot("sparks", bot::sparks),
        Bot("parked", bot::parked),
        Bot("follow", bot::follow),
    ];

    fn stars(_: &sim::Puzzle, state: &sim::State) -> u8 {
        state.sparks.is_empty().into()
    }

    fn post_mortem(puzzle: &sim::Puzzle, state: &sim::State) -> Option<&'static str> {
        let Some(lost) = state.walkers.iter().find(|walker| walker.doing == sim::Doing::Dead)
        else {
            let missed = puzzle.outcome(state) == Outcome::Won && !state.sparks.is_empty();
            return missed.then_some("A spark is still out there");
        };
        Some(match puzzle.tiles.get(lost.middle().floor().as_ivec2()) {
            Some(level::Tile::Pool) => "Behind ember glass, a pool is lava",
            Some(_) => "The walker has met thorns",
            None => "The walker fell out of the world",
        })
    }
}
