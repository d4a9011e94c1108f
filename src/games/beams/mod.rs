//! Beams: three worlds lie on top of each other, and a lantern decides which is real where.

mod bot;
mod controls;
mod editor;
mod level;
mod sim;
mod view;

use crate::kit::game::{
    Bot, Buffer, Card, Epilogue, Extras, Game, Schema, SecondChance, Showcase, Stars, Summary,
};
use crate::kit::gfx::{Switch, hex};
use crate::kit::sim::{Outcome, Rules, Run};
use sim::{Puzzle, State};

/// With this off, each layer is one flat colour, so that the picture shows which world is where.
const ART: Switch = Switch { name: "art", hides_hud: true };

pub struct Beams;

impl Game for Beams {
    type Rules = Puzzle;
    type View = view::BeamsView;

    const CARD: Card = Card {
        help: controls::HELP,
        showcase: Some(Showcase { level: "beams/two-windows", from_tick: 200 }),
        stars: Stars { most: 1, called: "stars" },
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
                name: "mesh",
                about: "The triangles that are swept out from each edge, away from the lantern.",
            },
            Buffer {
                name: "lava",
                about: "The depth buffer before the lava world is drawn. It cannot pass the white.",
            },
            Buffer {
                name: "winter",
                about: "The depth buffer before winter is drawn. Here the glass masks it too.",
            },
        ],
        ..Extras::NONE
    };

    const BOTS: &[Bot<Puzzle>] = &[
        Bot("search", bot::search),
        Bot("idle", bot::idle),
        Bot("sparks", bot::sparks),
        Bot("parked", bot::parked),
        Bot("follow", bot::follow),
    ];

    const SCHEMAS: &[Schema] =
        &[Schema::of::<level::Level>("level"), Schema::of::<level::Tuning>("tuning")];

    fn summary(run: &Run<Puzzle>) -> Summary {
        let won = run.outcome() == Outcome::Won;
        Summary {
            heading: Some(if won { "Home" } else { "Lost on the way" }),
            stars: if run.state().sparks.is_empty() { 1 } else { 0 },
            remark: remark(run.rules(), run.state()),
            ..Summary::default()
        }
    }
}

/// Says how a walker was lost, or what a win has missed.
fn remark(puzzle: &Puzzle, state: &State) -> Option<&'static str> {
    if let Some(lost) = state.walkers.iter().find(|walker| walker.doing == sim::Doing::Dead) {
        let cell = lost.middle().floor().as_ivec2();
        return Some(match puzzle.tiles.get(cell) {
            Some(level::Tile::Pool) => "Behind ember glass, a pool is lava",
            Some(_) => "The walker has met thorns",
            None => "The walker fell out of the world",
        });
    }
    if puzzle.outcome(state) == Outcome::Won && !state.sparks.is_empty() {
        return Some("A spark is still out there");
    }
    None
}
