//! Has a bot play a mission many times, and sums up how it did.

use crate::games::outpost::level::Loadout;
use crate::games::outpost::sim::Mission;
use crate::kit::game::{Source, stage};
use crate::kit::sim::{Difficulty, Fault, Outcome, Run};
use rayon::prelude::*;

/// Each figure is over this many games, with a seed each.
pub const GAMES: u32 = 20;
/// A bot is clearly slower than another when it takes this many times as long.
const CLEARLY_SLOWER: f32 = 1.03;

/// The sums of the results of some games.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub wins: u32,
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

    pub fn add(&mut self, other: Self) {
        self.wins += other.wins;
        self.seconds += other.seconds;
        self.harm += other.harm;
        self.kills += other.kills;
    }

    pub fn harm_a_kill(self) -> f32 {
        self.harm / self.kills.max(1) as f32
    }

    /// Whether at least this many games in a hundred were won.
    pub fn wins_at_least(self, percent: u32) -> bool {
        100 * self.wins >= percent * GAMES
    }

    pub fn wins_at_most(self, percent: u32) -> bool {
        100 * self.wins <= percent * GAMES
    }

    /// Returns the mean time of the games that were won.
    pub fn mean_seconds(self) -> f32 {
        self.seconds / self.wins.max(1) as f32
    }

    /// Returns a cell such as "20 in 117 s": the wins, and their mean time.
    pub fn wins_cell(self) -> String {
        match self.wins {
            0 => "0".into(),
            wins => format!("{wins} in {:.0} s", self.mean_seconds()),
        }
    }

    pub fn mean_harm_cell(self) -> String {
        format!("{:.0}", self.harm / GAMES as f32)
    }

    /// Whether it won more, or as many and clearly sooner.
    pub fn is_clearly_better_than(self, other: Self) -> bool {
        if self.wins != other.wins {
            return self.wins > other.wins;
        }
        self.mean_seconds() * CLEARLY_SLOWER < other.mean_seconds()
    }

    /// More wins are better, and among as many wins, fewer whole seconds are.
    pub fn is_as_good_as(self, other: Self) -> bool {
        if self.wins != other.wins {
            return self.wins > other.wins;
        }
        self.seconds.trunc() <= other.seconds.trunc()
    }
}

/// Plays [`GAMES`] games of a mission, on all of the machine's cores.
pub fn play(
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

pub fn on(difficulty: Difficulty) -> Loadout {
    Loadout { difficulty, ..Loadout::default() }
}
