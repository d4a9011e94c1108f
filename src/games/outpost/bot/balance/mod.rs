//! Has the bots play the missions many times, and makes the tables of `docs/outpost-balance.md`,
//! with the claims that those must bear out.

mod games;
mod ground;

use super::{Flaw, idle, soldier};
use crate::games::outpost::level::{Level, Loadout, Weapon};
use crate::games::outpost::sim::Mission;
use crate::kit::game::{Source, Tables, stage};
use crate::kit::sim::{Difficulty, Fault};
use games::{GAMES, Totals, on, play};
use std::ops::RangeInclusive;

/// The bot takes this many seconds over the first mission, which is about a minute.
const FIRST_MISSION_SECONDS: RangeInclusive<f32> = 45.0..=70.0;
const MISSION_SECONDS: RangeInclusive<f32> = 60.0..=120.0;
/// A flaw is clearly worse when it wins less, and takes this many times the damage for each kill.
const CLEARLY_WORSE: f32 = 2.0;
const FLAWS: [(&str, Flaw); 6] = [
    ("Never ducks", Flaw::NeverDucks),
    ("Never rolls", Flaw::NeverRolls),
    ("Rolls all the time", Flaw::AlwaysRolls),
    ("Never swaps", Flaw::NeverSwaps),
    ("Never throws", Flaw::NeverThrows),
    ("Shoots the nearest", Flaw::ShootsNearest),
];

/// A mission that the tables are made for.
struct Entry {
    source: Source,
    level: Level,
    /// Its place among the shipped missions, from 1. A mission from a file has none.
    number: Option<usize>,
}

impl Entry {
    fn is_first(&self) -> bool {
        self.number == Some(1)
    }

    fn play(&self, difficulty: Difficulty, flaw: Option<Flaw>) -> Result<Totals, Fault> {
        play(&self.source, on(difficulty), |run| soldier(run, flaw))
    }
}

/// Makes the tables for the missions that `only` names by id or by file, or for all if it is empty.
pub fn tables(only: &[String]) -> Result<Tables, Fault> {
    let shipped: Vec<String> =
        Source::list("outpost")?.into_iter().map(|listing| listing.id).collect();
    let names = if only.is_empty() { &shipped } else { only };
    let mut missions = Vec::new();
    for name in names {
        let source = Source::find(name)?;
        let level = stage::<Mission>(&source.bytes, Loadout::default())?.level.clone();
        let number = shipped.iter().position(|id| id == name).map(|index| index + 1);
        missions.push(Entry { source, level, number });
    }

    let mut tables = Tables::default();
    add_missions_table(&missions, &mut tables)?;
    add_rolls_table(&missions, &mut tables)?;
    add_searchlights_table(&missions, &mut tables)?;
    add_flaws_table(&missions, &mut tables)?;
    add_weapons_table(&missions, &mut tables)?;
    ground::add_table(&missions, &mut tables)?;
    // These claims are about the campaign as a whole.
    if only.is_empty() {
        ground::add_claims(&missions, &mut tables)?;
    }
    Ok(tables)
}

fn add_missions_table(missions: &[Entry], tables: &mut Tables) -> Result<(), Fault> {
    let headings = ["Mission", "Normal", "damage", "Hard", "damage", "`slow` on easy", "`idle`"];
    tables.table("Missions", headings);
    let mut wins_on_normal = true;
    let mut wins_on_hard = true;
    let mut slow_wins = true;
    let mut idle_wins = 0;
    let mut lengths_are_right = true;
    for mission in missions {
        let normal = mission.play(Difficulty::Normal, None)?;
        let hard = mission.play(Difficulty::Hard, None)?;
        let slow = mission.play(Difficulty::Easy, Some(Flaw::ReactsSlowly))?;
        let idling = play(&mission.source, on(Difficulty::Easy), idle)?;
        let cells = [
            normal.wins_cell(),
            normal.mean_harm_cell(),
            hard.wins_cell(),
            hard.mean_harm_cell(),
            slow.wins_cell(),
            idling.wins_cell(),
        ];
        tables.row(&mission.source.name(), cells);

        wins_on_normal &= normal.wins_at_least(90);
        wins_on_hard &= hard.wins_at_least(50);
        slow_wins &= slow.wins_at_least(90);
        idle_wins += idling.wins;
        let length = if mission.is_first() { FIRST_MISSION_SECONDS } else { MISSION_SECONDS };
        lengths_are_right &= length.contains(&normal.mean_seconds());
    }
    tables.claim("`soldier` wins at least 90% of each mission on normal", wins_on_normal);
    tables.claim("`soldier` wins at least 50% of each mission on hard", wins_on_hard);
    tables.claim("`slow` wins at least 90% of each mission on easy", slow_wins);
    tables.claim("`idle` wins none, even on easy", idle_wins == 0);
    let words = "On normal the first mission takes about a minute, and each other one or two";
    tables.claim(words, lengths_are_right);
    Ok(())
}

fn add_rolls_table(missions: &[Entry], tables: &mut Tables) -> Result<(), Fault> {
    tables.table("Rolls", ["Mission", "`roller`", "`rooted`", "`drummer`"]);
    let mut roller_loses = true;
    let mut rooted_loses = true;
    let mut drummer_loses = true;
    for mission in missions {
        let roller = mission.play(Difficulty::Normal, Some(Flaw::AlwaysRolls))?;
        let rooted = mission.play(Difficulty::Normal, Some(Flaw::NeverRolls))?;
        let drummer = mission.play(Difficulty::Normal, Some(Flaw::KeepsABeat))?;
        tables.row(&mission.source.name(), [roller, rooted, drummer].map(Totals::wins_cell));

        if !mission.is_first() {
            roller_loses &= roller.wins_at_most(20);
            rooted_loses &= rooted.wins_at_most(20);
            drummer_loses &= drummer.wins == 0;
        }
    }
    tables.claim("`roller` wins at most 20% of each mission after the first", roller_loses);
    tables.claim("`rooted` wins at most 20% of each mission after the first", rooted_loses);
    tables.claim("`drummer` wins nothing after the first mission", drummer_loses);
    Ok(())
}

fn add_searchlights_table(missions: &[Entry], tables: &mut Tables) -> Result<(), Fault> {
    tables.table("Searchlights", ["Mission", "`soldier`", "`hasty`", "`heedless`"]);
    let mut heedless_loses = true;
    let mut count = 0;
    let mut timing_pays = 0;
    for mission in missions.iter().filter(|mission| mission.level.has_searchlight()) {
        let timed = mission.play(Difficulty::Normal, None)?;
        let hasty = mission.play(Difficulty::Normal, Some(Flaw::ShootsLampsOnSight))?;
        let heedless = mission.play(Difficulty::Normal, Some(Flaw::IgnoresLights))?;
        let is_better = timed.is_clearly_better_than(hasty);
        let cells =
            [Tables::bold(timed.wins_cell(), is_better), hasty.wins_cell(), heedless.wins_cell()];
        tables.row(&mission.source.name(), cells);

        heedless_loses &= heedless.wins_at_most(50);
        count += 1;
        if is_better {
            timing_pays += 1;
        }
    }
    tables.claim("`heedless` wins at most 50% of each of these missions", heedless_loses);
    let words = format!(
        "`hasty` does worse than `soldier` in at least half of them ({timing_pays} of {count})"
    );
    tables.claim(&words, 2 * timing_pays >= count);
    Ok(())
}

fn add_flaws_table(missions: &[Entry], tables: &mut Tables) -> Result<(), Fault> {
    let wins_heading = format!("Wins of {}", missions.len() * GAMES as usize);
    tables.table("Flaws", ["The bot", &wins_heading, "Damage a kill"]);
    let best = add_flaw_row("As it is", None, missions, tables)?;

    let mut each_is_worse = true;
    for (name, flaw) in FLAWS {
        let flawed = add_flaw_row(name, Some(flaw), missions, tables)?;
        each_is_worse &= flawed.wins < best.wins;
        each_is_worse &= flawed.harm_a_kill() >= CLEARLY_WORSE * best.harm_a_kill();
    }
    tables.claim("Each flaw wins less, and takes at least twice the damage a kill", each_is_worse);
    Ok(())
}

/// Plays every mission on hard, and returns the totals that it has put in the row.
fn add_flaw_row(
    name: &str,
    flaw: Option<Flaw>,
    missions: &[Entry],
    tables: &mut Tables,
) -> Result<Totals, Fault> {
    let mut totals = Totals::default();
    for mission in missions {
        totals.add(mission.play(Difficulty::Hard, flaw)?);
    }
    tables.row(name, [totals.wins.to_string(), format!("{:.1}", totals.harm_a_kill())]);
    Ok(totals)
}

fn add_weapons_table(missions: &[Entry], tables: &mut Tables) -> Result<(), Fault> {
    let mut headings = vec!["Mission"];
    headings.extend(Weapon::HEAVY.map(Weapon::title));
    tables.table("Heavy weapons", headings);

    let mut best_weapons = Vec::new();
    for mission in missions {
        if mission.level.magazines > 0 {
            best_weapons.push(add_weapons_row(mission, tables)?);
        }
    }
    let each_is_best = Weapon::HEAVY.iter().all(|weapon| best_weapons.contains(weapon));
    tables.claim("Each heavy weapon is the best somewhere", each_is_best);
    Ok(())
}

/// Plays a mission on hard with each heavy weapon, and returns the one that did best.
fn add_weapons_row(mission: &Entry, tables: &mut Tables) -> Result<Weapon, Fault> {
    let mut results: Vec<Totals> = Vec::new();
    let mut best = 0;
    for (index, weapon) in Weapon::HEAVY.into_iter().enumerate() {
        let loadout = Loadout { weapon: Some(weapon), ..on(Difficulty::Hard) };
        results.push(play(&mission.source, loadout, |run| soldier(run, None))?);
        if results[index].is_as_good_as(results[best]) {
            best = index;
        }
    }

    let mut cells = Vec::new();
    for (index, totals) in results.iter().enumerate() {
        cells.push(Tables::bold(totals.wins_cell(), index == best));
    }
    tables.row(&mission.source.name(), cells);
    Ok(Weapon::HEAVY[best])
}
