//! Has the bot play the missions many times, and makes the tables of `docs/outpost-balance.md`,
//! with the claims that those must bear out.

use super::{Flaw, idle, soldier};
use crate::games::outpost::level::{Loadout, Weapon};
use crate::games::outpost::sim::Mission;
use crate::kit::game::{Source, Tables, stage};
use crate::kit::sim::{Difficulty, Fault, Outcome, Run};
use rayon::prelude::*;

/// Each figure is over this many games, with a seed each.
const GAMES: u32 = 20;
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

/// The sums of the results of some games.
#[derive(Clone, Copy, Default)]
struct Totals {
    wins: u32,
    /// Only the games that were won count toward this.
    seconds: f32,
    harm: f32,
    kills: usize,
}

impl Totals {
    fn of_one_game(run: &Run<Mission>) -> Self {
        let state = run.state();
        let kills = state.enemies.iter().flatten().filter(|enemy| enemy.is_dead()).count();
        let mut totals = Self { harm: state.soldier.harm, kills, ..Self::default() };
        if run.outcome() == Outcome::Won {
            totals.wins = 1;
            totals.seconds = state.time;
        }
        totals
    }

    fn add(&mut self, other: Self) {
        self.wins += other.wins;
        self.seconds += other.seconds;
        self.harm += other.harm;
        self.kills += other.kills;
    }

    fn harm_a_kill(self) -> f32 {
        self.harm / self.kills.max(1) as f32
    }

    /// Returns a cell such as "20 in 117 s": the wins, and their mean time.
    fn wins_cell(self) -> String {
        match self.wins {
            0 => "0".into(),
            wins => format!("{wins} in {:.0} s", self.seconds / wins as f32),
        }
    }

    fn mean_harm_cell(self) -> String {
        format!("{:.0}", self.harm / GAMES as f32)
    }

    /// More wins are better, and among as many wins, fewer whole seconds are.
    fn is_as_good_as(self, other: Self) -> bool {
        if self.wins != other.wins {
            return self.wins > other.wins;
        }
        self.seconds.trunc() <= other.seconds.trunc()
    }
}

/// Makes the tables for the missions that `only` names by id or by file, or for all if it is empty.
pub fn tables(only: &[String]) -> Result<Tables, Fault> {
    let mut names = only.to_vec();
    if names.is_empty() {
        names = Source::list("outpost")?.into_iter().map(|listing| listing.id).collect();
    }
    let mut missions = Vec::new();
    for name in &names {
        missions.push(Source::find(name)?);
    }

    let mut tables = Tables::default();
    add_missions_table(&missions, &mut tables)?;
    add_flaws_table(&missions, &mut tables)?;
    add_weapons_table(&missions, &mut tables)?;
    Ok(tables)
}

/// Plays [`GAMES`] games of a mission, on all of the machine's cores.
fn play(
    mission: &Source,
    loadout: Loadout,
    bot: impl Fn(&mut Run<Mission>) + Sync,
) -> Result<Totals, Fault> {
    let games = (0..GAMES).into_par_iter().map(|seed| {
        let loadout = Loadout { seed: seed.into(), ..loadout.clone() };
        let mut run = Run::new(stage(&mission.bytes, loadout)?);
        bot(&mut run);
        Ok(Totals::of_one_game(&run))
    });
    let games: Vec<Result<Totals, Fault>> = games.collect();

    let mut totals = Totals::default();
    for game in games {
        totals.add(game?);
    }
    Ok(totals)
}

fn on(difficulty: Difficulty) -> Loadout {
    Loadout { difficulty, ..Loadout::default() }
}

fn flawless(run: &mut Run<Mission>) {
    soldier(run, None);
}

fn add_missions_table(missions: &[Source], tables: &mut Tables) -> Result<(), Fault> {
    tables.table("Missions", ["Mission", "Normal", "damage", "Hard", "damage", "Idle on easy"]);
    let mut mostly_wins_each = true;
    let mut idle_wins = 0;
    for mission in missions {
        let normal = play(mission, on(Difficulty::Normal), flawless)?;
        let hard = play(mission, on(Difficulty::Hard), flawless)?;
        let idling = play(mission, on(Difficulty::Easy), idle)?;
        let cells = [
            normal.wins_cell(),
            normal.mean_harm_cell(),
            hard.wins_cell(),
            hard.mean_harm_cell(),
            idling.wins_cell(),
        ];
        tables.row(&mission.name(), cells);
        mostly_wins_each &= 2 * hard.wins > GAMES;
        idle_wins += idling.wins;
    }
    tables.claim("The bot wins most of its games of each mission on hard", mostly_wins_each);
    tables.claim("Idle wins none", idle_wins == 0);
    Ok(())
}

fn add_flaws_table(missions: &[Source], tables: &mut Tables) -> Result<(), Fault> {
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
    missions: &[Source],
    tables: &mut Tables,
) -> Result<Totals, Fault> {
    let mut totals = Totals::default();
    for mission in missions {
        totals.add(play(mission, on(Difficulty::Hard), |run| soldier(run, flaw))?);
    }
    tables.row(name, [totals.wins.to_string(), format!("{:.1}", totals.harm_a_kill())]);
    Ok(totals)
}

fn add_weapons_table(missions: &[Source], tables: &mut Tables) -> Result<(), Fault> {
    let mut headings = vec!["Mission"];
    headings.extend(Weapon::HEAVY.map(Weapon::title));
    tables.table("Heavy weapons", headings);

    let mut best_weapons = Vec::new();
    for mission in missions {
        let magazines = stage::<Mission>(&mission.bytes, Loadout::default())?.level.magazines;
        if magazines > 0 {
            best_weapons.push(add_weapons_row(mission, tables)?);
        }
    }
    let each_is_best = Weapon::HEAVY.iter().all(|weapon| best_weapons.contains(weapon));
    tables.claim("Each heavy weapon is the best somewhere", each_is_best);
    Ok(())
}

/// Plays a mission on hard with each heavy weapon, and returns the one that did best.
fn add_weapons_row(mission: &Source, tables: &mut Tables) -> Result<Weapon, Fault> {
    let mut results: Vec<Totals> = Vec::new();
    let mut best = 0;
    for (index, weapon) in Weapon::HEAVY.into_iter().enumerate() {
        let loadout = Loadout { weapon: Some(weapon), ..on(Difficulty::Hard) };
        results.push(play(mission, loadout, flawless)?);
        if results[index].is_as_good_as(results[best]) {
            best = index;
        }
    }

    let mut cells = Vec::new();
    for (index, totals) in results.iter().enumerate() {
        cells.push(Tables::bold(totals.wins_cell(), index == best));
    }
    tables.row(&mission.name(), cells);
    Ok(Weapon::HEAVY[best])
}
