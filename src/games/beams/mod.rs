//! Beams: three worlds lie on top of each other, and a lantern decides which is real where.

mod bot;
mod controls;
mod editor;
mod level;
mod sim;
mod view;

use crate::kit::game::{Bot, Card, Game, Schema};
use crate::kit::gfx::{Switch, hex};
use crate::kit::sim::{Outcome, Rules};

pub struct Beams;

impl Game for Beams {
    type Rules = sim::Puzzle;
    type View = view::BeamsView;

    const CARD: Card = Card {
        endings: ["Home", "Lost on the way"],
        showcase: ("beams/two-windows", 200),
        help: controls::HELP,
        switches: &[Switch::Art, Switch::Post, Switch::Particles],
        buffers: &[
            ("mesh", "The triangles that are swept out from each edge, away from the lantern."),
            ("lava", "The depth buffer before the lava world is drawn. It cannot pass the white."),
            ("winter", "The depth buffer before winter is drawn. Here the glass masks it too."),
        ],
        rewind: Some(&controls::REWIND),
        stars: (1, "stars"),
        epilogue: Some([
            "Everyone is home",
            "The sea, the fire and the snow were one place all along. \
             The walkers never knew it: they only ever saw the next step, and it was always there. \
             You can put the lantern down now.",
        ]),
        editor: Some(crate::kit::editor::open::<editor::BeamsEditor>),
        ..Card::new(
            "Beams",
            "Move a lantern. Its beams turn water to ice and fire, and bring a walker home.",
            hex(0x4fd8cf),
        )
    };
    const SCHEMAS: &[Schema] =
        &[Schema::of::<level::Level>("level"), Schema::of::<level::Tuning>("tuning")];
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
