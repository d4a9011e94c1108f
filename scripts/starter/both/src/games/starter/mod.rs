//! Starter: gather every spark, and keep clear of the prowlers.

mod bot;
mod level;
mod sim;
mod view;

use crate::kit::game::{Bot, Card, Game, Help, Schema};
use crate::kit::{gfx::hex, ui::Ui};

pub struct Jam;

impl Game for Jam {
    type Rules = sim::Maze;
    type View = view::MazeView;

    const CARD: Card = Card {
        help: &[Help("Move", ["drag"; 2], &Ui::STICK)],
        ..Card::new("Starter", "Gather every spark. Keep clear of the prowlers.", hex(0xb4e858))
    };
    const BOTS: &[Bot<sim::Maze>] = &[Bot("seeker", bot::seeker), Bot("idle", bot::idle)];
    const SCHEMAS: &[Schema] =
        &[Schema::of::<level::Level>("level"), Schema::of::<level::Tuning>("tuning")];
}
