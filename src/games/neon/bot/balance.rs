//! The balance tables, in Markdown, with the claims that they must bear out.

use super::{Style, builder, idle, plan, rehearse, spam, went_badly};
use crate::games::neon::level::{Breed, Kind};
use crate::games::neon::sim::{Defence, Heading, Input, Setup, State, centre};
use crate::kit::game::{Source, Tables, stage};
use crate::kit::sim::{Difficulty, Fault, Outcome, Rng, Run, TICKS_PER_SECOND, json};
use glam::{IVec2, Vec2, ivec2};
use rayon::prelude::*;
use serde_json::{Value, json};
use std::{rc::Rc, time::Instant};

/// Where each tower is tried against each breed: a bend, a straight, and a little high ground.
const PROVING_GROUND: [&str; 9] = [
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
/// The guns that stand there already are worth so much, and then so much is spent on the tower.
const PURSES: [u32; 2] = [300, 240];
const PROVING_PLANS: u64 = 16;
/// A wave's danger is the median over so many of the builder's games.
const GAMES: u64 = 3;

/// `only` may name some of the parts, and some maps by id or by file.
pub fn tables(only: &[String]) -> Result<Tables, Fault> {
    let (parts, mut maps): (Vec<&str>, Vec<&str>) =
        only.iter().map(String::as_str).partition(|name| PARTS.iter().any(|part| part.0 == *name));
    let shipped = Source::list("neon")?;
    if maps.is_empty() {
        maps.extend(shipped.iter().map(|level| level.id.as_str()));
    }
    let maps = maps.into_iter().map(Source::find).collect::<Result<Vec<_>, _>>()?;
    let mut tables = Tables::default();
    let mut wanted = PARTS.iter().filter(|part| parts.is_empty() || parts.contains(&part.0));
    wanted.try_for_each(|part| part.1(&maps, &mut tables)).map(|()| tables)
}

type Part = fn(&[Source], &mut Tables) -> Result<(), Fault>;
const PARTS: [(&str, Part); 5] = [
    ("towers", best_buys),
    ("bots", bots),
    ("alone", alone),
    ("danger", dangers),
    ("scale", scale),
];

fn start(level: &Value, setup: Setup) -> Result<Run<Defence>, Fault> {
    Ok(Run::new(stage(level.to_string().as_bytes(), setup)?))
}

/// How many times tougher the next wave could be, and still not go badly.
fn margin(defence: &Defence, state: &State) -> f32 {
    let (mut tougher, mut bounds) = (defence.clone(), [0.1_f32, 40.0]);
    for _ in 0..9 {
        let middle = (bounds[0] * bounds[1]).sqrt();
        tougher.toughness = defence.toughness * middle;
        let (after, _) = crate::kit::sim::block_on(rehearse(&tougher, state));
        bounds[usize::from(went_badly(defence, state, &after))] = middle;
    }
    bounds[0]
}

fn best_buys(_: &[Source], tables: &mut Tables) -> Result<(), Fault> {
    let trial = |breed: Breed, kind: Kind| -> Result<f32, Fault> {
        let count = match breed {
            Breed::Boss => 1,
            Breed::Swarm => 40,
            _ => 10,
        };
        let level = json!({"format": 1, "game": "neon", "gold": PURSES[0], "rows": PROVING_GROUND,
            "waves": [[{"enemy": breed, "count": count}]]});
        let run = start(&level, Setup::default())?;
        let spend = |state: &State, only, rng: &mut Rng| {
            let style = Style { only: Some(only), ..Style::FREE };
            plan::draw_up(run.rules(), state, &style, false, rng).state
        };
        let margins = (0..PROVING_PLANS).map(|seed| {
            let mut rng = Rng::new(seed);
            let mut state = spend(run.state(), Kind::Gun, &mut rng);
            state.gold = PURSES[1];
            margin(run.rules(), &spend(&state, kind, &mut rng))
        });
        Ok(margins.sum::<f32>() / PROVING_PLANS as f32)
    };
    let row = |breed| Kind::TOWERS.iter().map(|&kind| trial(breed, kind)).collect();
    let rows = Breed::ALL.into_par_iter().map(row).collect::<Result<Vec<Vec<f32>>, Fault>>()?;
    let is_best = |row: &[f32], value: f32| row.iter().all(|other| *other <= value);
    tables.table("Best buys", ["Against"].into_iter().chain(Kind::TOWERS.map(Kind::name)));
    for (breed, row) in Breed::ALL.iter().zip(&rows) {
        let cells = row.iter().map(|&it| Tables::bold(format!("{it:.1}"), is_best(row, it)));
        tables.row(breed.name(), cells);
    }
    let all = (0..Kind::TOWERS.len()).all(|kind| rows.iter().any(|row| is_best(row, row[kind])));
    tables.claim("Each tower is the best buy against something", all);
    Ok(())
}

/// A bot's whole game. With `every_tower`, it may build those that the map does not offer too.
fn play(
    map: &Source,
    setup: Setup,
    every_tower: bool,
    bot: impl Fn(&mut Run<Defence>),
) -> Result<Run<Defence>, Fault> {
    let mut level: Value = json::parse(&map.bytes)?;
    if every_tower {
        level["towers"] = Value::Null;
    }
    let mut run = start(&level, setup).map_err(|fault| fault.within(map.origin.place()))?;
    bot(&mut run);
    Ok(run)
}

/// Whether it won, and the ball's health if so, or else the wave in which it lost.
fn ending(run: Run<Defence>) -> (u32, String) {
    match (run.outcome(), run.rules().endless) {
        (Outcome::Won, _) => (1, run.state().health.to_string()),
        (_, None) => (0, format!("✗{}", run.state().wave)),
        (_, Some(_)) => (run.state().cleared, run.state().cleared.to_string()),
    }
}

/// Writes a row for each map, and returns each column's numbers.
fn rows(
    maps: &[Source],
    tables: &mut Tables,
    row: impl Fn(&Source) -> Result<Vec<(u32, String)>, Fault> + Sync + Send,
) -> Result<Vec<Vec<u32>>, Fault> {
    let rows = maps.par_iter().with_max_len(1).map(row).collect::<Result<Vec<_>, _>>()?;
    for (map, row) in maps.iter().zip(&rows) {
        tables.row(&map.name(), row.iter().map(|cell| cell.1.clone()));
    }
    Ok((0..rows[0].len()).map(|column| rows.iter().map(|row| row[column].0).collect()).collect())
}

fn bots(maps: &[Source], tables: &mut Tables) -> Result<(), Fault> {
    let heads =
        ["Map", "Builder", "on hard", "endless", "Flat", "on hard", "endless", "Spam", "Idle"];
    tables.table("Bots", heads);
    let columns = rows(maps, tables, |map| {
        let hard = Setup { difficulty: Difficulty::Hard, ..Setup::default() };
        let setups = [Setup::default(), hard, Setup { endless: true, ..Setup::default() }];
        let builders = [true, false].into_iter().flat_map(|stacks| {
            let style = Style { stacks, ..Style::FREE };
            setups.clone().map(|setup| play(map, setup, false, |run| builder(run, &style)))
        });
        let simple = [spam, idle].map(|bot| play(map, Setup::default(), false, bot));
        builders.chain(simple).map(|run| run.map(ending)).collect()
    })?;
    let sum = |column: usize| columns[column].iter().sum::<u32>();
    tables.claim(
        "The builder wins every map, on hard too",
        (sum(0) + sum(1)) as usize == 2 * maps.len(),
    );
    let stacking = sum(0) + sum(1) > sum(3) + sum(4) && sum(2) > sum(5);
    tables.claim("It wins more, and lasts longer, than when it may not stack", stacking);
    let spam_loses = columns[6].iter().rev().take(8).all(|wins| *wins == 0);
    tables.claim("Spam loses the last eight maps, and idle loses all", spam_loses && sum(7) == 0);
    Ok(())
}

fn alone(maps: &[Source], tables: &mut Tables) -> Result<(), Fault> {
    tables.table("One kind of tower", ["Map"].into_iter().chain(Kind::TOWERS.map(Kind::name)));
    let columns = rows(maps, tables, |map| {
        let styles = Kind::TOWERS.iter().map(|&kind| Style { only: Some(kind), ..Style::FREE });
        styles
            .map(|style| play(map, Setup::default(), true, |run| builder(run, &style)).map(ending))
            .collect()
    })?;
    tables.claim("No one kind wins every map", columns.iter().all(|wins| wins.contains(&0)));
    Ok(())
}

fn dangers(maps: &[Source], tables: &mut Tables) -> Result<(), Fault> {
    tables.table("Danger", ["Map", "Wave by wave"]);
    let columns = rows(maps, tables, |map| {
        let game = |seed| {
            play(map, Setup::default(), false, |run| builder(run, &Style { seed, ..Style::FREE }))
        };
        let games =
            (0..GAMES).map(|seed| Ok(margins(&game(seed)?))).collect::<Result<Vec<_>, Fault>>()?;
        let danger = |wave: usize| {
            let mut all: Vec<u32> = games.iter().map(|game| (100.0 / game[wave]) as u32).collect();
            all.sort();
            all[all.len() / 2]
        };
        let dangers: Vec<u32> = (0..games[0].len()).map(danger).collect();
        let peak = dangers.iter().copied().max().unwrap_or(0);
        let cells: Vec<_> =
            dangers.iter().map(|&it| Tables::bold(it.to_string(), it == peak)).collect();
        let early = &dangers[..(2 * dangers.len()).div_ceil(3).min(dangers.len() - 1)];
        Ok(vec![(u32::from(!early.contains(&peak)), cells.join(" "))])
    })?;
    tables.claim("The danger peaks in each map's last third", !columns[0].contains(&0));
    Ok(())
}

/// The margin that a game had before each of its map's waves.
fn margins(played: &Run<Defence>) -> Vec<f32> {
    let (mut run, mut margins) = (Run::new(played.stage.clone()), Vec::new());
    for &(tick, input) in played.inputs() {
        run.play(tick, |_| None);
        if matches!(input, Input::Wave) {
            margins.push(margin(run.rules(), run.state()));
        }
        run.apply(input);
    }
    margins.resize(run.rules().waves.len(), 0.1);
    margins
}

/// The largest map, with 500 towers that are firing at so many enemies too tough to die.
pub fn crowded(enemies: u32) -> Result<Run<Defence>, Fault> {
    let mut rows = vec![".".repeat(64); 64];
    [0, 63].into_iter().for_each(|y| rows[y] = "S".repeat(64));
    rows[32].replace_range(32..33, "B");
    let breeds = [Breed::Racer, Breed::Swarm, Breed::Climber, Breed::Flyer, Breed::Wrecker];
    let wave = breeds.map(|breed| json!({"enemy": breed, "count": enemies / 5}));
    let level =
        json!({"format": 1, "game": "neon", "gold": 100_000, "rows": rows, "waves": [wave]});
    let mut stage = stage::<Defence>(level.to_string().as_bytes(), Setup::default())?;
    Rc::get_mut(&mut stage).into_iter().for_each(|stage| stage.rules.toughness = 1e5);
    let mut run = Run::new(stage);
    let spots = (0..500).map(|i| ivec2(i % 25 * 5 / 2 + 1, i / 25 * 3 + 3));
    for (cell, &kind) in spots.zip(Kind::TOWERS.iter().cycle()) {
        let way: Vec2 = centre(cell) - centre(IVec2::splat(32));
        run.apply(Input::Build { cell, kind, heading: Heading::nearest(way) });
    }
    run.apply(Input::Wave);
    while !run.state().coming.is_empty() {
        run.play(run.tick() + 1, |_| None);
    }
    Ok(run)
}

fn scale(_: &[Source], tables: &mut Tables) -> Result<(), Fault> {
    tables.table("Scale", ["Enemies", "Towers", "Milliseconds a tick"]);
    let mut times = Vec::new();
    for enemies in [200, 2000] {
        let mut run = crowded(enemies)?;
        let (standing, began) =
            ((run.state().enemies.len(), run.state().towers().count()), Instant::now());
        run.play(run.tick() + 2 * TICKS_PER_SECOND, |_| None);
        times.push(began.elapsed().as_secs_f32() * 500.0 / TICKS_PER_SECOND as f32);
        tables.row(
            &standing.0.to_string(),
            [standing.1.to_string(), format!("{:.2}", times[times.len() - 1])],
        );
    }
    tables.claim(
        "Ten times the enemies cost at most twelve times as much",
        times[1] <= 12.0 * times[0],
    );
    Ok(())
}
