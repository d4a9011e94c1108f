//! Beams: three worlds lie on top of each other, and a lantern decides which is real where.

mod bot;
mod controls;
mod level;
mod sim;
mod view;

use crate::kit::game::{Bot, Card, Game};
use crate::kit::gfx::hex;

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
        rewind: Some(&controls::REWIND),
    };
    const BOTS: &[Bot<Self::Rules>] = &[Bot("search", bot::search), Bot("idle", bot::idle)];

    fn post_mortem(puzzle: &sim::Puzzle, state: &sim::State) -> Option<&'static str> {
        let lost = state.walkers.iter().find(|walker| walker.doing == sim::Doing::Dead)?;
        Some(match puzzle.tiles.get(lost.middle().floor().as_ivec2()) {
            Some(level::Tile::Pool) => "Behind ember glass, a pool is lava",
            Some(_) => "Thorns are deadly, unless lava has burnt them away",
            None => "The walker fell out of the world",
        })
    }
}
