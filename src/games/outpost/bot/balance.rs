//! The balance tables, in Markdown, with the claims that they must bear out.

use super::{Flaw, idle, soldier};
use crate::games::outpost::level::{Loadout, Weapon};
use crate::games::outpost::sim::Mission;
use crate::kit::game::{Source, Tables, stage};
use crate::kit::sim::{Difficulty, Fault, Outcome, Run};
use rayon::prelude::*;

/// Each figure is over so many games, with a seed each.
const GAMES: u64 = 20;
/// A flaw is clearly worse when it wins less, and costs this many times the damage for each kill.
const CLEARLY: f32 = 2.0;
const FLAWS: [(&str, Flaw); 6] = [
    ("Never ducks", Flaw::NeverDucks),
    ("Never rolls", Flaw::NeverRolls),
    ("Rolls all the time", Flaw::AlwaysRolls),
    ("Never swaps", Flaw::NeverSwaps),
    ("Never throws", Flaw::NeverThrows),
    ("Shoots the nearest", Flaw::ShootsNearest),
];

/// Sums over some games.
#[derive(Clone, Copy, Default)]
struct Tally {
    wins: u32,
    /// Of the wins alone.
    seconds: f32,
    harm: f32,
    kills: usize,
}

impl Tally {
    fn of(run: &Run<Mission>) -> Self {
        let (state, won) = (run.state(), run.outcome() == Outcome::Won);
        let kills = state.enemies.iter().flatten().filter(|enemy| enemy.is_dead()).count();
        let seconds = state.time * f32::from(won);
        Self { wins: won.into(), seconds, harm: state.soldier.harm, kills }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            seconds: self.seconds + other.seconds,
            harm: self.harm + other.harm,
            kills: self.kills + other.kills,
        }
    }

    fn toll(self) -> f32 {
        self.harm / self.kills.max(1) as f32
    }

    fn cell(self) -> String {
        match self.wins {
            0 => "0".into(),
            wins => format!("{wins} in {:.0} s", self.seconds / wins as f32),
        }
    }
}

fn games(
    mission: &Source,
    (difficulty, weapon): (Difficulty, Option<Weapon>),
    bot: impl Fn(&mut Run<Mission>) + Sync,
) -> Result<Tally, Fault> {
    let game = |seed| {
        let loadout = Loadout { difficulty, seed, weapon, ..Loadout::default() };
        let mut run = Run::new(stage(&mission.bytes, loadout)?);
        bot(&mut run);
        Ok(Tally::of(&run))
    };
    let all: Vec<Tally> = (0..GAMES).into_par_iter().map(game).collect::<Result<_, Fault>>()?;
    Ok(all.into_iter().fold(Tally::default(), Tally::plus))
}

/// `only` may name some missions, by id or by file.
pub fn tables(only: &[String]) -> Result<Tables, Fault> {
    let shipped: Vec<String> = Source::list("outpost")?.into_iter().map(|level| level.id).collect();
    let names = if only.is_empty() { &shipped } else { only };
    let missions = names.iter().map(|name| Source::find(name)).collect::<Result<Vec<_>, _>>()?;
    let mut tables = Tables::default();
    campaign(&missions, &mut tables)?;
    flaws(&missions, &mut tables)?;
    weapons(&missions, &mut tables).map(|()| tables)
}

fn campaign(missions: &[Source], tables: &mut Tables) -> Result<(), Fault> {
    tables.table("Missions", ["Mission", "Normal", "damage", "Hard", "damage", "Idle on easy"]);
    let (mut won, mut idled) = (true, 0);
    for mission in missions {
        let play = |difficulty| games(mission, (difficulty, None), |run| soldier(run, None));
        let (normal, hard) = (play(Difficulty::Normal)?, play(Difficulty::Hard)?);
        let idle = games(mission, (Difficulty::Easy, None), idle)?;
        let harm = |tally: Tally| format!("{:.0}", tally.harm / GAMES as f32);
        let cells = [normal.cell(), harm(normal), hard.cell(), harm(hard), idle.cell()];
        tables.row(&mission.name(), cells);
        (won, idled) = (won && 2 * u64::from(hard.wins) > GAMES, idled + idle.wins);
    }
    tables.claim("The bot wins most of its games of each mission on hard", won);
    tables.claim("Idle wins none", idled == 0);
    Ok(())
}

fn flaws(missions: &[Source], tables: &mut Tables) -> Result<(), Fault> {
    let play = |flaw: Option<Flaw>| {
        missions.iter().try_fold(Tally::default(), |sum, mission| {
            games(mission, (Difficulty::Hard, None), |run| soldier(run, flaw))
                .map(|it| sum.plus(it))
        })
    };
    let cells = |tally: Tally| [tally.wins.to_string(), format!("{:.1}", tally.toll())];
    let wins = format!("Wins of {}", missions.len() as u64 * GAMES);
    tables.table("Flaws", ["The bot", &wins, "Damage a kill"]);
    let (sound, mut worse) = (play(None)?, true);
    tables.row("As it is", cells(sound));
    for (name, flaw) in FLAWS {
        let flawed = play(Some(flaw))?;
        tables.row(name, cells(flawed));
        worse &= flawed.wins < sound.wins && flawed.toll() >= CLEARLY * sound.toll();
    }
    tables.claim("Each flaw wins less, and takes at least twice the damage a kill", worse);
    Ok(())
}

fn weapons(missions: &[Source], tables: &mut Tables) -> Result<(), Fault> {
    tables.table("Heavy weapons", ["Mission"].into_iter().chain(Weapon::HEAVY.map(Weapon::title)));
    let mut is_best = [false; Weapon::HEAVY.len()];
    for mission in missions {
        if stage::<Mission>(&mission.bytes, Loadout::default())?.level.magazines == 0 {
            continue;
        }
        let play =
            |weapon| games(mission, (Difficulty::Hard, Some(weapon)), |run| soldier(run, None));
        let all = Weapon::HEAVY.into_iter().map(play).collect::<Result<Vec<_>, _>>()?;
        let merit = |index: &usize| (all[*index].wins, -all[*index].seconds as i32);
        let best = (0..all.len()).max_by_key(merit).unwrap_or(0);
        is_best[best] = true;
        let cells = all.iter().enumerate().map(|(i, tally)| Tables::bold(tally.cell(), i == best));
        tables.row(&mission.name(), cells);
    }
    tables.claim("Each heavy weapon is the best somewhere", !is_best.contains(&false));
    Ok(())
}
