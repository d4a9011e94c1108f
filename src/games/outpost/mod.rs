//! Outpost: a cover shooter for one thumb. The soldier fires by himself; you choose at whom.

mod arena;
mod bakes;
mod base;
mod bot;
mod controls;
mod level;
mod scenery;
mod sim;
mod view;

use crate::kit::game::{Bot, Card, Game, Lobby, Mode, Progress, Schema, Tables};
use crate::kit::gfx::{Switch, hex};
use crate::kit::sim::{Fault, Outcome, Rules, Stage};
use scenery::Scenery;
use serde_json::{Map, Value};
use sim::{Act, Mission, State};
use std::{path::PathBuf, rc::Rc};

pub struct Outpost;

impl Game for Outpost {
    type Rules = Mission;
    type View = view::OutpostView;

    const CARD: Card = Card {
        endings: ["Ground taken", "Mission failed"],
        showcase: ("outpost/dug-in", 100),
        help: controls::HELP,
        switches: &[
            Switch::Lightmap,
            Switch::Probes,
            Switch::Lights,
            Switch::Shadows,
            Switch::Particles,
        ],
        buffers: &[
            ("stencil", "The pixels that flattened models have marked, which one fill darkens."),
            ("atlas", "The lightmap: each face of the arena, laid flat with its baked light."),
            ("harmonics", "The probes, each as a white ball in the light that it stores."),
        ],
        retry: Some("Retry fight"),
        // Any quicker, its shots and its scope would flash.
        hurried: 1.0,
        lobby: true,
        modes: Mode::ALL.split_at(3).0,
        stars: (3, "medals"),
        epilogue: Some([
            "The light is on",
            "The Halcyon comes down at dawn with an hour of air to spare. \
             Six polished landers go up to meet her. \
             On the summit, something very old is let off duty, and sits watching the clear sky.",
        ]),
        ..Card::new(
            "Outpost",
            "Your soldier fires by himself. You pick the target, the cover and the moment.",
            hex(0xffb04a),
        )
    };
    const SCHEMAS: &[Schema] = &[
        Schema::of::<level::Level>("level"),
        Schema::of::<level::Tuning>("tuning"),
        Schema::of::<arena::Arena>("arena"),
    ];
    const BOTS: &[Bot<Mission>] =
        &[Bot("soldier", |run, _| bot::soldier(run, None)), Bot("idle", |run, _| bot::idle(run))];

    fn inspect(mission: &Mission) -> Result<Map<String, Value>, Fault> {
        view::check_models(&mission.level)?;
        let scenery = Scenery::of(&mission.level.arena)?;
        Ok(Map::from_iter([("baked".into(), bakes::find(&scenery).is_some().into())]))
    }

    fn stars(mission: &Mission, state: &State) -> u8 {
        1 + mission.merits(state).into_iter().map(u8::from).sum::<u8>()
    }

    fn post_mortem(mission: &Mission, state: &State) -> Option<&'static str> {
        match (mission.outcome(state), mission.merits(state)) {
            (Outcome::Lost, _) if state.soldier.act != Act::Dead => Some("The timer ran out"),
            (Outcome::Lost, _) if state.soldier.medkits > 0 => Some("You still had a medkit"),
            (Outcome::Won, [false, false]) => {
                Some("Medals to come: use no medkit, and beat the par time")
            }
            (Outcome::Won, [false, true]) => Some("A medal to come: use no medkit"),
            (Outcome::Won, [true, false]) => Some("A medal to come: beat the par time"),
            _ => None,
        }
    }

    fn afterword(mission: &Mission) -> &[String] {
        &mission.level.after
    }

    fn lobby(stage: Rc<Stage<Mission>>) -> Result<Box<dyn Lobby>, Fault> {
        Ok(Box::new(base::Base::new(stage)?))
    }

    fn balance(only: &[String]) -> Result<Tables, Fault> {
        bot::balance::tables(only)
    }

    fn bake(mission: &Mission, progress: Progress) -> Result<PathBuf, Fault> {
        bakes::make(&Scenery::of(&mission.level.arena)?, progress)
    }
}
