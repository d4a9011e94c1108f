//! Starter: take every gem and slip away, past guards who see furthest in lamplight.
//!
//! This file hands the game to the app. The rules are in `sim.rs`, and the picture is in `view.rs`.

mod bot;
mod level;
mod sim;
mod view;

use crate::kit::game::{Bot, Card, Game, Help, Schema};
use crate::kit::gfx::{Color, hex};
use crate::kit::ui::Ui;

/// The menu and the buttons take this colour.
const ACCENT: Color = hex(0x5fe0f0);
const TITLE: &str = "Starter";
const BLURB: &str = "Take every gem. Keep to the shadows, or put the lamps out.";

/// A line of help has a title, how it is done by mouse and by touch, and the actions that do it.
const HELP: &[Help] = &[Help("Move", ["drag", "drag"], &Ui::STICK)];

pub struct Jam;

impl Game for Jam {
    type Rules = sim::World;
    type View = view::WorldView;

    const CARD: Card = Card { help: HELP, ..Card::new(TITLE, BLURB, ACCENT) };
    const BOTS: &[Bot<sim::World>] = &[Bot("seeker", bot::seeker), Bot("idle", bot::idle)];

    // Text editors read the schemas, to help whoever writes a level or the tuning.
    const SCHEMAS: &[Schema] =
        &[Schema::of::<level::Level>("level"), Schema::of::<level::Tuning>("tuning")];
}
