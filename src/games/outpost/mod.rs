//! Outpost: a cover shooter for one thumb. The soldier fires by himself; you choose at whom.

mod arena;
mod bakes;
mod bot;
mod controls;
mod level;
mod scenery;
mod sim;
mod view;

use crate::kit::game::{Bot, Card, Game, Mode, Progress};
use crate::kit::gfx::hex;
use crate::kit::sim::Fault;
use scenery::Scenery;
use serde_json::{Map, Value};
use std::path::PathBuf;

pub struct Outpost;

impl Game for Outpost {
    type Rules = sim::Mission;
    type View = view::OutpostView;

    const CARD: Card = Card {
        title: "Outpost",
        blurb: "Your soldier fires by himself. You pick the target, the cover and the moment.",
        accent: hex(0xffb04a),
        endings: ["Outpost secured", "Soldier down"],
        showcase: ("outpost/first-light", 2280),
        help: controls::HELP,
        rewind: None,
        retry: None,
        modes: Mode::ALL.split_at(3).0,
        stars: 0,
        epilogue: None,
    };
    const BOTS: &[Bot<Self::Rules>] =
        &[Bot("soldier", |run, _| bot::soldier(run)), Bot("idle", |run, _| bot::idle(run))];

    fn inspect(mission: &Self::Rules) -> Result<Map<String, Value>, Fault> {
        let scenery = Scenery::of(&mission.arena)?;
        Ok(Map::from_iter([("baked".into(), bakes::find(&scenery).is_some().into())]))
    }

    fn bake(mission: &Self::Rules, progress: Progress) -> Result<PathBuf, Fault> {
        bakes::make(&Scenery::of(&mission.arena)?, progress)
    }
}
