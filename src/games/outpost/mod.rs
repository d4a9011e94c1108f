//! Outpost: a cover shooter for one thumb. The soldier fires by himself; you choose at whom.

mod arena;
mod bakes;
mod base;
mod bot;
mod controls;
mod level;
#[cfg(test)]
mod saved_tests;
mod scenery;
mod sim;
mod sketch;
mod switches;
mod view;

use crate::kit::game::{
    Bot, Call, Card, Command, Epilogue, Extras, Feat, Game, Lesson, LobbyDoor, Mode, Printout,
    Schema, SecondChance, Showcase, Stars, Summary, Toggle,
};
use crate::kit::gfx::hex;
use crate::kit::level::load;
use crate::kit::sim::{Fault, Outcome, Rules, Run, TICKS_PER_SECOND};
use crate::kit::ui::clock;
use bot::Flaw;
use scenery::Scenery;
use serde_json::{Map, Value};
use sim::{Act, Mission, State};

/// While this setting is on, the buttons are on the left.
const LEFT_THUMB: Toggle = Toggle {
    key: "mirrored",
    title: "Thumb",
    note: "A shooter's buttons",
    on_label: "Left",
    off_label: "Right",
};

pub struct Outpost;

impl Game for Outpost {
    type Rules = Mission;
    type View = view::OutpostView;

    const CARD: Card = Card {
        help: controls::HELP,
        saves: true,
        showcase: Some(Showcase { level: "outpost/dug-in", from_tick: 100 }),
        modes: &Mode::DIFFICULTIES,
        stars: Stars { most: base::MOST_MEDALS, called: "medals" },
        ..Card::new(
            "Outpost",
            "Your soldier fires by himself. You pick the target, the cover and the moment.",
            hex(0xffb04a),
        )
    };

    const EXTRAS: Extras = Extras {
        lobby: Some(LobbyDoor { name: "base", open: base::open }),
        second_chance: Some(SecondChance::Retry("Retry fight")),
        retries_on_easy: true,
        epilogue: Some(Epilogue {
            heading: "The light is on",
            words: "The Halcyon comes down at dawn with an hour of air to spare. \
                Six polished landers go up to meet her. \
                On the summit, something very old is let off duty, and sits watching the clear sky.",
        }),
        star_icon: view::icons::MEDAL,
        switches: switches::ALL,
        buffers: switches::BUFFERS,
        lessons: &[
            Lesson { address: "planar-shadows/3", buffer: Some("stencil") },
            Lesson { address: "lightmap/2", buffer: Some("atlas") },
            Lesson { address: "probes/1", buffer: Some("harmonics") },
            Lesson { address: "harmonics", buffer: None },
            Lesson { address: "lens", buffer: None },
            Lesson { address: "animation", buffer: None },
        ],
        bench_cases: switches::BENCH_CASES,
        toggles: &[LEFT_THUMB],
        save_parts: &[base::RANKS, base::WEAPON],
        // Any quicker, its shots and its scope would flash.
        hurried_speed: 1.0,
        ..Extras::NONE
    };

    const BOTS: &[Bot<Mission>] = &[
        Bot("soldier", |run, _| bot::soldier(run, None)),
        Bot("idle", |run, _| bot::idle(run)),
        Bot("roller", |run, _| bot::soldier(run, Some(Flaw::AlwaysRolls))),
        Bot("rooted", |run, _| bot::soldier(run, Some(Flaw::NeverRolls))),
        Bot("heedless", |run, _| bot::soldier(run, Some(Flaw::IgnoresLights))),
        Bot("hasty", |run, _| bot::soldier(run, Some(Flaw::ShootsLampsOnSight))),
        Bot("drummer", |run, _| bot::soldier(run, Some(Flaw::KeepsABeat))),
        Bot("slow", |run, _| bot::soldier(run, Some(Flaw::ReactsSlowly))),
    ];

    const SCHEMAS: &[Schema] = &[
        Schema::of::<level::Level>("level"),
        Schema::of::<level::Tuning>("tuning"),
        Schema::of::<arena::Arena>("arena"),
    ];

    const COMMANDS: &[Command] = &[
        Command { name: "bake", run: bake },
        Command { name: "balance", run: |call| Ok(bot::balance::tables(call.words)?.printout()) },
    ];

    fn summary(run: &Run<Mission>) -> Summary {
        let won = run.outcome() == Outcome::Won;
        let merits = run.rules().merits(run.state());
        // The win itself earns the first medal.
        let medals = 1 + merits.into_iter().filter(|&earned| earned).count();
        Summary {
            heading: Some(if won { "Ground taken" } else { "Mission failed" }),
            stars: medals as u8,
            remark: remark(run.rules(), run.state()),
            feats: feats(run),
            story: run.rules().level.after.clone(),
            ..Summary::default()
        }
    }

    fn inspect(mission: &Mission) -> Result<Map<String, Value>, Fault> {
        view::check_models(&mission.level)?;
        let scenery = Scenery::of(&mission.level.arena)?;
        let is_baked = bakes::find(&scenery).is_some();
        Ok(Map::from_iter([("baked".into(), is_baked.into())]))
    }
}

/// Lists what each medal is for.
fn feats(run: &Run<Mission>) -> Vec<Feat> {
    let [has_every_medkit, is_within_par] = run.rules().merits(run.state());
    let time = clock((run.tick() / TICKS_PER_SECOND) as f32);
    let for_time = match run.rules().level.par {
        Some(par) => format!("Beat the par of {} (took {time})", clock(par)),
        None => format!("Took {time}"),
    };
    vec![
        Feat { words: "Win".into(), is_done: true },
        Feat { words: "Use no medkit".into(), is_done: has_every_medkit },
        Feat { words: for_time, is_done: is_within_par },
    ]
}

/// Says why a mission was lost.
fn remark(mission: &Mission, state: &State) -> Option<&'static str> {
    match mission.outcome(state) {
        Outcome::Lost if state.soldier.act != Act::Dead => Some("The timer ran out"),
        Outcome::Lost if state.soldier.medkits > 0 => Some("You still had a medkit"),
        _ => None,
    }
}

/// Ray-traces the lightmap and the probes of a level's arena, and writes them to a file.
fn bake(call: Call) -> Result<Printout, Fault> {
    let level = call.level.ok_or(Fault::new("name a level: `trilumen bake LEVEL`"))?;
    let stage = load::<Mission>(level, Default::default())?;
    let scenery = Scenery::of(&stage.level.arena).map_err(|fault| level.blame(fault))?;
    let path = bakes::make(&scenery, call.progress).map_err(|fault| level.blame(fault))?;
    Ok(Printout { text: format!("wrote {}", path.display()), succeeded: true })
}
