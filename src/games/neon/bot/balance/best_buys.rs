//! The table that tries each tower against each breed, to show that every tower has its use.

use super::{margin, start, tower_headings};
use crate::games::neon::bot::Style;
use crate::games::neon::bot::plan::{self, Groundwork};
use crate::games::neon::level::Breed;
use crate::games::neon::sim::{Defence, Kind, Setup, State, TOWERS};
use crate::kit::game::Tables;
use crate::kit::sim::{Fault, Rng, block_on};
use rayon::prelude::*;
use serde_json::json;

/// The test map has a bend, a straight, and a little high ground.
const TEST_MAP: [&str; 9] = [
    "S.......2......",
    "........2......",
    "222222..2..1...",
    "........2......",
    "...1....2......",
    "........2....B.",
    "..2222222......",
    "...............",
    "...............",
];
/// The last row is tried in a maze instead, since the test map has no tight turns.
const MAZE: [&str; 5] = ["S.1...", "1.1.1.", "..1.1.", ".11.1.", "....1B"];
/// This much is spent on guns first, so that a tower which only helps others has some to help.
const GOLD_FOR_GUNS: u32 = 300;
const GOLD_FOR_TOWER: u32 = 240;
/// Each figure is the mean over this many plans.
const PLANS: u64 = 16;

/// A trial is a wave of one breed on one map. It makes a row of the table.
struct Trial {
    name: &'static str,
    breed: Breed,
    map: &'static [&'static str],
}

pub fn write(tables: &mut Tables) -> Result<(), Fault> {
    let mut trials = Vec::new();
    for breed in Breed::ALL {
        trials.push(Trial { name: breed.name(), breed, map: &TEST_MAP });
    }
    trials.push(Trial { name: "Racer, in a maze", breed: Breed::Racer, map: &MAZE });
    let rows: Vec<Vec<f32>> = trials.par_iter().map(margins_in).collect::<Result<_, Fault>>()?;

    tables.table("Best buys", tower_headings("Against"));
    let mut is_ever_best = vec![false; TOWERS.len()];
    for (trial, margins) in trials.iter().zip(rows) {
        let best = margins.iter().copied().fold(0.0, f32::max);
        let mut cells = Vec::new();
        for (column, margin) in margins.into_iter().enumerate() {
            cells.push(Tables::bold(format!("{margin:.1}"), margin == best));
            is_ever_best[column] |= margin == best;
        }
        tables.row(trial.name, cells);
    }

    tables.claim("Each tower is the best buy against something", !is_ever_best.contains(&false));
    Ok(())
}

/// Returns each tower's margin in a trial.
fn margins_in(trial: &Trial) -> Result<Vec<f32>, Fault> {
    let breed = trial.breed;
    let count = match breed {
        Breed::Boss => 1,
        Breed::Swarm => 40,
        _ => 10,
    };
    let level = json!({
        "format": 1,
        "game": "neon",
        "gold": GOLD_FOR_GUNS,
        "light": breed == Breed::Shade,
        "rows": trial.map,
        "waves": [[{"enemy": breed, "count": count}]],
    });

    let run = start(&level, Setup::default())?;
    Ok(TOWERS.iter().map(|tower| mean_margin(run.rules(), run.state(), tower.kind)).collect())
}

fn mean_margin(defence: &Defence, empty_map: &State, kind: Kind) -> f32 {
    let mut total = 0.0;
    for seed in 0..PLANS {
        let mut rng = Rng::new(seed);
        let mut with_guns = spend_on(Kind::Gun, defence, empty_map, &mut rng);
        with_guns.gold = GOLD_FOR_TOWER;
        let with_tower = spend_on(kind, defence, &with_guns, &mut rng);
        total += margin(defence, &with_tower);
    }
    total / PLANS as f32
}

/// Returns how things stand after the builder has spent its gold on one kind of tower.
fn spend_on(kind: Kind, defence: &Defence, state: &State, rng: &mut Rng) -> State {
    let style = Style { only: Some(kind), ..Style::FREE };
    block_on(plan::draw_up(defence, state, &style, Groundwork::AsItIs, rng))
}
