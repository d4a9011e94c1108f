//! The saved runs of an import. Each is read by itself, so that a bad one spoils no other.

use crate::app::table::{self, GAMES};
use crate::app::{App, saved_runs};
use crate::kit::level::{Origin, Source};
use crate::kit::sim::{Fault, SavedRun};
use macroquad::miniquad::date;
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;

/// Runs whose seals are broken are played again, for at most this long in all.
const SECONDS_FOR_REPLAYING: f64 = 4.0;

#[derive(Deserialize)]
pub struct IncomingRuns {
    /// The key is the name that the run was saved under.
    #[serde(default)]
    runs: BTreeMap<String, Value>,
    /// These are the player's own levels, with the numbers that they had on the other device.
    #[serde(default)]
    levels: Vec<(u64, String)>,
}

/// How many runs met each fate.
#[derive(Default)]
pub struct RunCounts {
    pub added: usize,
    /// Their levels had other runs here.
    pub displaced: usize,
    /// There were as many runs of shared levels as are kept.
    pub crowded_out: usize,
    pub unreadable: usize,
}

impl IncomingRuns {
    /// Saves each run whose level has none. The player's levels must have been imported first.
    pub fn add_to(&self, app: &mut App) -> Result<RunCounts, Fault> {
        let deadline = date::now() + SECONDS_FOR_REPLAYING;
        let has_time = || date::now() < deadline;
        let mut shipped = BTreeMap::new();
        for game in GAMES {
            for name in saved_runs::shipped_names(*game)? {
                shipped.insert(name, game.name());
            }
        }

        let mut counts = RunCounts::default();
        for (their_name, file) in &self.runs {
            let game = file["contents"]["replay"]["game"].as_str().unwrap_or_default();
            let name = match shipped.get(their_name) {
                Some(&owner) if owner == game => Some(their_name.clone()),
                _ => self.unshipped_name(their_name, app),
            };
            let Some(name) = name else {
                counts.unreadable += 1;
                continue;
            };
            if !app.runs.has_room_for(&name, &app.own) {
                counts.crowded_out += 1;
                continue;
            }
            match read_run(game, file, &has_time) {
                Ok(run) => add_run(app, &name, run, &mut counts),
                Err(_) => counts.unreadable += 1,
            }
        }
        Ok(counts)
    }

    /// Returns the name here for a run of an own or a shared level. An own level may have been
    /// given a new number on its way in.
    fn unshipped_name(&self, their_name: &str, app: &App) -> Option<String> {
        if !saved_runs::is_unshipped(their_name) {
            return None;
        }
        let Some(their_number) = saved_runs::own_number(their_name) else {
            return Some(their_name.into());
        };
        let (_, text) = self.levels.iter().find(|(number, _)| *number == their_number)?;
        let number = app.own.file.get().number_of(text)?;
        let (mode, _) = saved_runs::split_name(their_name);
        Some(mode.of(&format!("own/{number}")))
    }
}

/// A run carries its level, so it has to pass the same checks as a stranger's replay.
fn read_run(game: &str, file: &Value, has_time: &dyn Fn() -> bool) -> Result<SavedRun, Fault> {
    let game = table::named(game).ok_or(Fault::new("there is no such game"))?;
    let replay = file["contents"]["replay"].to_string();
    game.validate(&Source::new(Origin::Other("a saved run".into()), replay.into_bytes())?)?;
    game.recover(file, has_time)
}

fn add_run(app: &mut App, name: &str, run: SavedRun, counts: &mut RunCounts) {
    match app.runs.file(name).get().latest() {
        Some(here) if here.replay() != run.replay() => counts.displaced += 1,
        Some(_) => counts.added += 1,
        None => {
            app.runs.replace(name, None, Some(run), &app.own);
            counts.added += 1;
        }
    }
}
