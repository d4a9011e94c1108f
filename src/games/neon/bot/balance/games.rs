//! The tables that say how each bot's game ends, with a row for each map.

use super::{row_for_each, start, start_map, tower_headings};
use crate::games::neon::bot::{Style, builder, idle, spam};
use crate::games::neon::sim::{Defence, Setup, TOWERS};
use crate::kit::game::{Source, Tables};
use crate::kit::sim::{Difficulty, Fault, Outcome, Run, json};
use serde_json::Value;

/// On hard the builder may lose this many maps.
const MOST_HARD_LOSSES: usize = 4;
/// With one thing taken away, it may still win this many.
const MOST_FLAT_WINS: usize = 5;
const MOST_DARK_WINS: usize = 4;
const MOST_GUNS_WINS: usize = 6;
/// On easy the clumsy builder may lose this many.
const MOST_CLUMSY_LOSSES: usize = 2;

/// The spam bot plays endless with this many seeds, and must last this many waves with each.
const SPAM_SEEDS: u64 = 10;
const LEAST_SPAM_WAVES: u32 = 6;

/// This is how one game ended.
struct GameEnd {
    won: bool,
    /// The table shows this: the ball's health, or the wave that was lost.
    text: String,
}

impl GameEnd {
    fn of(run: &Run<Defence>) -> Self {
        let state = run.state();
        let won = run.outcome() == Outcome::Won;
        let text = if won { state.health.to_string() } else { format!("✗{}", state.wave) };
        Self { won, text }
    }

    fn of_builder(map: &Source, style: Style, difficulty: Difficulty) -> Result<Self, Fault> {
        let mut run = start_map(map, Setup { difficulty, ..Setup::default() })?;
        builder(&mut run, &style);
        Ok(Self::of(&run))
    }

    fn of_bot(map: &Source, bot: fn(&mut Run<Defence>)) -> Result<Self, Fault> {
        let mut run = start_map(map, Setup::default())?;
        bot(&mut run);
        Ok(Self::of(&run))
    }
}

/// These are all the bots' games on one map.
struct BotsRow {
    builder: GameEnd,
    on_hard: GameEnd,
    flat: GameEnd,
    dark: GameEnd,
    guns: GameEnd,
    clumsy: GameEnd,
    clumsy_on_easy: GameEnd,
    spam: GameEnd,
    idle: GameEnd,
}

impl BotsRow {
    const HEADINGS: [&str; 10] =
        ["Map", "Builder", "on hard", "Flat", "Dark", "Guns", "Clumsy", "on easy", "Spam", "Idle"];

    fn play(map: &Source) -> Result<Self, Fault> {
        use Difficulty::{Easy, Hard, Normal};
        Ok(Self {
            builder: GameEnd::of_builder(map, Style::FREE, Normal)?,
            on_hard: GameEnd::of_builder(map, Style::FREE, Hard)?,
            flat: GameEnd::of_builder(map, Style::FLAT, Normal)?,
            dark: GameEnd::of_builder(map, Style::DARK, Normal)?,
            guns: GameEnd::of_builder(map, Style::GUNS, Normal)?,
            clumsy: GameEnd::of_builder(map, Style::CLUMSY, Normal)?,
            clumsy_on_easy: GameEnd::of_builder(map, Style::CLUMSY, Easy)?,
            spam: GameEnd::of_bot(map, spam)?,
            idle: GameEnd::of_bot(map, idle)?,
        })
    }

    fn endings(&self) -> [&GameEnd; 9] {
        [
            &self.builder,
            &self.on_hard,
            &self.flat,
            &self.dark,
            &self.guns,
            &self.clumsy,
            &self.clumsy_on_easy,
            &self.spam,
            &self.idle,
        ]
    }
}

pub fn write_bots(maps: &[Source], tables: &mut Tables) -> Result<(), Fault> {
    let rows = row_for_each(maps, BotsRow::play)?;

    tables.table("Bots", BotsRow::HEADINGS);
    let mut wins_by_column = [0; 9];
    for (map, row) in maps.iter().zip(&rows) {
        tables.row(&map.name(), row.endings().map(|ending| ending.text.clone()));
        for (wins, ending) in wins_by_column.iter_mut().zip(row.endings()) {
            *wins += usize::from(ending.won);
        }
    }
    tables.row("**Wins**", wins_by_column.map(|wins| wins.to_string()));

    write_claims(&rows, tables);
    Ok(())
}

fn write_claims(rows: &[BotsRow], tables: &mut Tables) {
    let count =
        |is_counted: fn(&BotsRow) -> bool| rows.iter().filter(|row| is_counted(row)).count();

    tables.claim("The builder wins every map", count(|row| !row.builder.won) == 0);
    let words = format!("On hard it loses at most {MOST_HARD_LOSSES}");
    tables.claim(&words, count(|row| !row.on_hard.won) <= MOST_HARD_LOSSES);

    let words = format!("With no stacking it wins at most {MOST_FLAT_WINS}");
    tables.claim(&words, count(|row| row.flat.won) <= MOST_FLAT_WINS);
    let words = format!("With no mirrors it wins at most {MOST_DARK_WINS}");
    tables.claim(&words, count(|row| row.dark.won) <= MOST_DARK_WINS);
    let words = format!("With no tower but the gun it wins at most {MOST_GUNS_WINS}");
    tables.claim(&words, count(|row| row.guns.won) <= MOST_GUNS_WINS);

    let words = format!("On easy, the clumsy builder loses at most {MOST_CLUMSY_LOSSES}");
    tables.claim(&words, count(|row| !row.clumsy_on_easy.won) <= MOST_CLUMSY_LOSSES);

    let spam_loses = rows.iter().skip(1).all(|row| !row.spam.won);
    let idle_loses = count(|row| row.idle.won) == 0;
    tables.claim("Spam loses all but the first map, and idle loses all", spam_loses && idle_loses);
}

/// Each field counts the waves of endless play that the ball outlived.
struct EndlessRow {
    clumsy: u32,
    /// There is one for each seed.
    spam: Vec<u32>,
}

impl EndlessRow {
    fn play(map: &Source) -> Result<Self, Fault> {
        let start_endless =
            |seed| start_map(map, Setup { endless: true, seed, ..Setup::default() });

        let mut spam_waves = Vec::new();
        for seed in 0..SPAM_SEEDS {
            let mut run = start_endless(seed)?;
            spam(&mut run);
            spam_waves.push(run.state().cleared);
        }

        let mut run = start_endless(0)?;
        builder(&mut run, &Style::CLUMSY);
        Ok(Self { clumsy: run.state().cleared, spam: spam_waves })
    }
}

pub fn write_endless(maps: &[Source], tables: &mut Tables) -> Result<(), Fault> {
    let rows = row_for_each(maps, EndlessRow::play)?;
    tables.table("Endless", ["Map", "Clumsy", "Spam, at worst", "at best"]);

    let mut spam_always_lasts = true;
    for (map, row) in maps.iter().zip(rows) {
        let worst = row.spam.iter().copied().min().unwrap_or(0);
        let best = row.spam.iter().copied().max().unwrap_or(0);
        tables.row(&map.name(), [row.clumsy, worst, best].map(|waves| waves.to_string()));
        spam_always_lasts &= worst >= LEAST_SPAM_WAVES;
    }

    tables.claim(&format!("Spam always lasts {LEAST_SPAM_WAVES} waves"), spam_always_lasts);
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
