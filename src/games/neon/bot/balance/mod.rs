//! The balance tables in `docs/neon-balance.md`, and the claims that they must bear out.

mod best_buys;
mod danger;
mod games;
mod scale;

use super::rehearsal::Rehearsal;
use crate::games::neon::sim::{Defence, Setup, State, TOWERS};
use crate::kit::game::{Source, Tables, stage};
use crate::kit::sim::{Fault, Run, block_on, json};
use rayon::prelude::*;
use serde_json::Value;

/// A margin is searched for between these two.
const MIN_MARGIN: f32 = 0.1;
const MAX_MARGIN: f32 = 40.0;
/// After this many halvings, a margin is known to about one part in a hundred.
const MARGIN_HALVINGS: u32 = 9;

/// A part is one table with its claims.
struct Part {
    /// `trilumen dev balance neon` takes this name.
    name: &'static str,
    write: fn(&[Source], &mut Tables) -> Result<(), Fault>,
}

const PARTS: [Part; 6] = [
    Part { name: "towers", write: |_, tables| best_buys::write(tables) },
    Part { name: "bots", write: games::write_bots },
    Part { name: "danger", write: danger::write },
    Part { name: "endless", write: games::write_endless },
    Part { name: "alone", write: games::write_one_kind },
    Part { name: "scale", write: |_, tables| scale::write(tables) },
];

/// Makes the tables. Each of `names` is a part, or else a map's id or file. With no part named it
/// makes them all, and with no map it plays every shipped one.
pub fn tables(names: &[String]) -> Result<Tables, Fault> {
    let mut parts = Vec::new();
    let mut maps = Vec::new();
    for name in names {
        if PARTS.iter().any(|part| part.name == name) {
            parts.push(name.as_str());
        } else {
            maps.push(Source::find(name)?);
        }
    }
    if maps.is_empty() {
        for level in Source::list("neon")? {
            maps.push(Source::find(&level.id)?);
        }
    }

    let mut tables = Tables::default();
    for part in PARTS {
        if parts.is_empty() || parts.contains(&part.name) {
            (part.write)(&maps, &mut tables)?;
        }
    }
    Ok(tables)
}

fn start(level: &Value, setup: Setup) -> Result<Run<Defence>, Fault> {
    Ok(Run::new(stage(level.to_string().as_bytes(), setup)?))
}

fn start_map(map: &Source, setup: Setup) -> Result<Run<Defence>, Fault> {
    let level: Value = json::parse(&map.bytes)?;
    start(&level, setup).map_err(|fault| fault.within(map.origin.place()))
}

/// Makes a row for each map, on all the machine's cores.
fn row_for_each<Row: Send>(
    maps: &[Source],
    make_row: fn(&Source) -> Result<Row, Fault>,
) -> Result<Vec<Row>, Fault> {
    // Some maps take far longer than others, so a core takes only one at a time.
    maps.par_iter().with_max_len(1).map(make_row).collect()
}

/// Returns the headings of a table that has a column for each tower, after its `first`.
fn tower_headings(first: &'static str) -> Vec<&'static str> {
    let mut headings = vec![first];
    headings.extend(TOWERS.iter().map(|tower| tower.name));
    headings
}

/// Returns how many times tougher the next wave could be, and still not go badly.
fn margin(defence: &Defence, state: &State) -> f32 {
    let mut tougher = defence.clone();
    let mut holds = MIN_MARGIN;
    let mut fails = MAX_MARGIN;

    for _ in 0..MARGIN_HALVINGS {
        // A margin is a ratio, so the middle of two is their geometric mean.
        let middle = (holds * fails).sqrt();
        tougher.toughness = defence.toughness * middle;
        if block_on(Rehearsal::play(&tougher, state)).went_badly {
            fails = middle;
        } else {
            holds = middle;
        }
    }
    holds
}
