//! Neon: stack cubes and towers to defend a disco ball, in a world that fades to reality.

mod bot;
mod controls;
mod editor;
mod level;
mod sim;
mod view;

use crate::kit::game::{
    Bot, Buffer, Card, Command, Epilogue, Extras, Feat, Featured, Game, Lesson, Mode, ModeKind,
    Schema, Score, SecondChance, Showcase, Stars, Summary,
};
use crate::kit::gfx::{Switch, hex};
use crate::kit::sim::{Fault, Outcome, Run};
use bot::Style;
use serde_json::{Map, Value};
use sim::Defence;

/// The waves never end, and the score is how many of them the ball outlives.
const ENDLESS: Mode = Mode {
    id: "endless",
    title: "Endless",
    kind: ModeKind::Daily { invitation: "New waves every day", record: "Best" },
};

/// Endless on one map and with three towers, which the date chooses.
const TONIGHT: Mode = Mode { id: "tonight", title: "Tonight", ..ENDLESS };

pub struct Neon;

impl Game for Neon {
    type Rules = Defence;
    type View = view::NeonView;

    const CARD: Card = Card {
        help: controls::HELP,
        saves: true,
        showcase: Some(Showcase { level: "neon/gangways", from_tick: 6900 }),
        modes: &[Mode::EASY, Mode::NORMAL, Mode::HARD, ENDLESS, TONIGHT],
        stars: Stars { most: 3, called: "stars" },
        ..Card::new(
            "Neon",
            "Stack towers round the disco ball, or the neon fades to reality.",
            hex(0xff6ad5),
        )
    };

    const EXTRAS: Extras = Extras {
        editor: Some(crate::kit::editor::open::<editor::NeonEditor>),
        featured: Some(Featured { mode: TONIGHT, describe: describe_night }),
        second_chance: Some(SecondChance::Retry("Retry wave")),
        retries_on_easy: true,
        // Long before this wave, every enemy has a billion times its first health.
        most_points: 1000,
        epilogue: Some(Epilogue {
            heading: "Still turning",
            words: "It was a play mat all along, a box of blocks, and a lamp that someone left on. \
                But nobody need know that while the ball turns. \
                Every map also has an endless night, with new waves each day.",
        }),
        switches: &[Switch::POST, view::GLOW, Switch::PARTICLES],
        buffers: &[
            Buffer { name: "target", about: "The plain scene, which the Sobel pass reads." },
            Buffer { name: "dx", about: "How fast its colours change from left to right." },
            Buffer { name: "dy", about: "How fast its colours change from top to bottom." },
            Buffer {
                name: "light",
                about: "The rays that light a cell, and in red those that do not.",
            },
        ],
        lessons: &[
            Lesson { address: "sobel/1", buffer: Some("target") },
            Lesson { address: "sobel/2", buffer: Some("dx") },
            Lesson { address: "sobel/3", buffer: Some("dy") },
            Lesson { address: "picking/2", buffer: Some("light") },
        ],
        // Its glow is allowed half a copy more.
        most_blits: 3.5,
        ..Extras::NONE
    };

    const BOTS: &[Bot<Defence>] = &[
        Bot("builder", |run, _| bot::builder(run, &Style::FREE)),
        Bot("idle", |run, _| bot::idle(run)),
        Bot("spam", |run, _| bot::spam(run)),
        Bot("flat", |run, _| bot::builder(run, &Style::FLAT)),
        Bot("dark", |run, _| bot::builder(run, &Style::DARK)),
        Bot("guns", |run, _| bot::builder(run, &Style::GUNS)),
        Bot("clumsy", |run, _| bot::builder(run, &Style::CLUMSY)),
    ];

    const SCHEMAS: &[Schema] =
        &[Schema::of::<level::Level>("level"), Schema::of::<sim::Tuning>("tuning")];

    const COMMANDS: &[Command] = &[Command {
        name: "balance",
        run: |call| Ok(bot::balance::tables(call.words)?.printout()),
    }];

    fn summary(run: &Run<Defence>) -> Summary {
        let won = run.outcome() == Outcome::Won;
        let points = run.state().cleared;
        let seed = run.rules().endless_seed;
        Summary {
            heading: Some(if won { "The party goes on" } else { "Back to reality" }),
            stars: run.rules().stars(run.state()),
            feats: feats(run),
            score: seed.map(|seed| Score { name: "Waves outlived", points, seed }),
            ..Summary::default()
        }
    }

    fn inspect(defence: &Defence) -> Result<Map<String, Value>, Fault> {
        Ok(Map::from_iter([("routes".into(), defence.route_lengths().into())]))
    }
}

/// Lists what each star is for.
fn feats(run: &Run<Defence>) -> Vec<Feat> {
    let left = run.rules().ball_health_share(run.state());
    let mut feats =
        vec![Feat { words: format!("Win ({:.0}% left)", (100.0 * left).floor()), is_done: true }];
    for &least in &run.rules().tuning.stars {
        let words = format!("Keep {:.0}% of the ball", 100.0 * least);
        feats.push(Feat { words, is_done: left >= least });
    }
    feats
}

fn describe_night(day: u64) -> String {
    let [first, second, third] = sim::tonight::towers(day).map(sim::Kind::name);
    format!("Endless with {first}, {second} and {third}")
}
