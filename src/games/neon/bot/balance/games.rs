//! The tables that come from whole games, with a row for each map.

use super::{MIN_MARGIN, margin, start, tower_headings};
use crate::games::neon::bot::{Style, builder, idle, spam};
use crate::games::neon::sim::{Defence, Input, Setup, TOWERS};
use crate::kit::game::{Source, Tables};
use crate::kit::sim::{Difficulty, Fault, Outcome, Run, json};
use rayon::prelude::*;
use serde_json::Value;

/// A wave's danger is the median over this many of the builder's games.
const DANGER_GAMES: u64 = 3;
/// The spam bot may win an early map, but none of this many at the end.
const MAPS_SPAM_MUST_LOSE: usize = 8;

/// This is how one game ended.
struct GameEnd {
    won: bool,
    waves_cleared: u32,
    /// The table shows this: the ball's health, the wave that was lost, or the waves lasted.
    text: String,
}

impl GameEnd {
    fn of(run: &Run<Defence>) -> Self {
        let state = run.state();
        let won = run.outcome() == Outcome::Won;
        let text = if won {
            state.health.to_string()
        } else if run.rules().endless_seed.is_some() {
            state.cleared.to_string()
        } else {
            format!("✗{}", state.wave)
        };
        Self { won, waves_cleared: state.cleared, text }
    }
}

/// These are the builder's games on one map, in one style.
struct BuilderGames {
    normal: GameEnd,
    hard: GameEnd,
    endless: GameEnd,
}

impl BuilderGames {
    fn play(map: &Source, style: &Style) -> Result<Self, Fault> {
        let play_with = |setup| -> Result<GameEnd, Fault> {
            let mut run = start_map(map, setup)?;
            builder(&mut run, style);
            Ok(GameEnd::of(&run))
        };
        Ok(Self {
            normal: play_with(Setup::default())?,
            hard: play_with(Setup { difficulty: Difficulty::Hard, ..Setup::default() })?,
            endless: play_with(Setup { endless: true, ..Setup::default() })?,
        })
    }

    fn wins(&self) -> usize {
        [&self.normal, &self.hard].iter().filter(|ending| ending.won).count()
    }
}

/// These are all the bots' games on one map.
struct BotsRow {
    stacking: BuilderGames,
    flat: BuilderGames,
    spam: GameEnd,
    idle: GameEnd,
}

impl BotsRow {
    fn play(map: &Source) -> Result<Self, Fault> {
        let play_by = |bot: fn(&mut Run<Defence>)| -> Result<GameEnd, Fault> {
            let mut run = start_map(map, Setup::default())?;
            bot(&mut run);
            Ok(GameEnd::of(&run))
        };
        Ok(Self {
            stacking: BuilderGames::play(map, &Style::FREE)?,
            flat: BuilderGames::play(map, &Style { stacks: false, ..Style::FREE })?,
            spam: play_by(spam)?,
            idle: play_by(idle)?,
        })
    }

    fn cells(&self) -> Vec<String> {
        let mut endings = Vec::new();
        for games in [&self.stacking, &self.flat] {
            endings.extend([&games.normal, &games.hard, &games.endless]);
        }
        endings.extend([&self.spam, &self.idle]);
        endings.iter().map(|ending| ending.text.clone()).collect()
    }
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

pub fn write_bots(maps: &[Source], tables: &mut Tables) -> Result<(), Fault> {
    let rows = row_for_each(maps, BotsRow::play)?;
    let headings =
        ["Map", "Builder", "on hard", "endless", "Flat", "on hard", "endless", "Spam", "Idle"];
    tables.table("Bots", headings);
    for (map, row) in maps.iter().zip(&rows) {
        tables.row(&map.name(), row.cells());
    }

    let always_wins = rows.iter().all(|row| row.stacking.normal.won && row.stacking.hard.won);
    tables.claim("The builder wins every map, on hard too", always_wins);

    let stacking_wins: usize = rows.iter().map(|row| row.stacking.wins()).sum();
    let flat_wins: usize = rows.iter().map(|row| row.flat.wins()).sum();
    let stacking_waves: u32 = rows.iter().map(|row| row.stacking.endless.waves_cleared).sum();
    let flat_waves: u32 = rows.iter().map(|row| row.flat.endless.waves_cleared).sum();
    let stacking_pays = stacking_wins > flat_wins && stacking_waves > flat_waves;
    tables.claim("It wins more, and lasts longer, than when it may not stack", stacking_pays);

    let spam_loses = rows.iter().rev().take(MAPS_SPAM_MUST_LOSE).all(|row| !row.spam.won);
    let idle_loses = rows.iter().all(|row| !row.idle.won);
    tables.claim("Spam loses the last eight maps, and idle loses all", spam_loses && idle_loses);
    Ok(())
}

pub fn write_one_kind(maps: &[Source], tables: &mut Tables) -> Result<(), Fault> {
    let rows = row_for_each(maps, play_each_tower_alone)?;
    tables.table("One kind of tower", tower_headings("Map"));
    for (map, row) in maps.iter().zip(&rows) {
        tables.row(&map.name(), row.iter().map(|ending| ending.text.clone()));
    }

    let loses_somewhere = |column: usize| rows.iter().any(|row| !row[column].won);
    tables.claim("No one kind wins every map", (0..TOWERS.len()).all(loses_somewhere));
    Ok(())
}

/// Has the builder play a map with each tower in turn, even those that the map does not offer.
fn play_each_tower_alone(map: &Source) -> Result<Vec<GameEnd>, Fault> {
    let mut level: Value = json::parse(&map.bytes)?;
    level["towers"] = Value::Null;

    let mut endings = Vec::new();
    for tower in TOWERS {
        let mut run =
            start(&level, Setup::default()).map_err(|fault| fault.within(map.origin.place()))?;
        builder(&mut run, &Style { only: Some(tower.kind), ..Style::FREE });
        endings.push(GameEnd::of(&run));
    }
    Ok(endings)
}

/// Writes how near each wave of each map comes to beating the builder, where 100 is only just held.
pub fn write_danger(maps: &[Source], tables: &mut Tables) -> Result<(), Fault> {
    let rows = row_for_each(maps, danger_of_each_wave)?;
    tables.table("Danger", ["Map", "Wave by wave"]);

    let mut all_peak_late = true;
    for (map, dangers) in maps.iter().zip(rows) {
        let peak = dangers.iter().copied().max().unwrap_or(0);
        let figures: Vec<String> = dangers
            .iter()
            .map(|&danger| Tables::bold(danger.to_string(), danger == peak))
            .collect();
        tables.row(&map.name(), [figures.join(" ")]);

        // However few waves there are, the last one is in the last third.
        let last_third_start = (2 * dangers.len()).div_ceil(3).min(dangers.len() - 1);
        if dangers[..last_third_start].contains(&peak) {
            all_peak_late = false;
        }
    }

    tables.claim("The danger peaks in each map's last third", all_peak_late);
    Ok(())
}

/// A wave's danger is 100 over the builder's margin, so a wave that only just holds has 100.
fn danger_of_each_wave(map: &Source) -> Result<Vec<u32>, Fault> {
    let mut games = Vec::new();
    for seed in 0..DANGER_GAMES {
        let mut run = start_map(map, Setup::default())?;
        builder(&mut run, &Style { seed, ..Style::FREE });
        games.push(margin_before_each_wave(&run));
    }

    let mut medians = Vec::new();
    for wave in 0..games[0].len() {
        let mut dangers: Vec<u32> =
            games.iter().map(|margins| (100.0 / margins[wave]) as u32).collect();
        dangers.sort();
        medians.push(dangers[dangers.len() / 2]);
    }
    Ok(medians)
}

/// Plays a finished game again, and measures its margin each time that it called a wave.
fn margin_before_each_wave(played: &Run<Defence>) -> Vec<f32> {
    let mut run = Run::new(played.stage.clone());
    let mut margins = Vec::new();
    for &(tick, input) in played.inputs() {
        run.play(tick, |_| None);
        if matches!(input, Input::Wave) {
            margins.push(margin(run.rules(), run.state()));
        }
        run.apply(input);
    }

    // A game that was lost never reached its last waves.
    margins.resize(run.rules().waves.len(), MIN_MARGIN);
    margins
}
