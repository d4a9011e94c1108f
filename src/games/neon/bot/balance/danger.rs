//! The table that looks inside the builder's games: how near each wave comes to beating it, how
//! much longer it makes the routes, and how many of its stacks topple.

use super::{MIN_MARGIN, margin, row_for_each, start_map};
use crate::games::neon::bot::{Style, builder};
use crate::games::neon::level::Breed;
use crate::games::neon::sim::{Defence, Event, Input, Setup, State, centre};
use crate::kit::game::{Source, Tables};
use crate::kit::sim::{Fault, Rules, Run};
use glam::{IVec2, Vec2};

/// A wave's danger is the median over this many of the builder's games.
const GAMES: u64 = 3;
/// Each map's first wave must be under the one, and its last at the other or over.
const FIRST_DANGER_LIMIT: u32 = 50;
const LEAST_LAST_DANGER: u32 = 75;

/// A defence is a maze if it makes a route at least this many times as long.
const MAZE_STRETCH: f32 = 1.5;
const LEAST_MAZES: usize = 6;
const LEAST_MAPS_WITH_TOPPLES: usize = 4;

/// This is what a second look at a finished game shows.
struct Review {
    /// Things stood like this each time that a wave was called.
    before_waves: Vec<State>,
    /// The last defence makes a route this many times as long as it was with nothing built.
    stretch: f32,
    topples: usize,
}

impl Review {
    fn of(played: &Run<Defence>) -> Self {
        let mut run = Run::new(played.stage.clone());
        let mut before_waves = Vec::new();
        for &(tick, input) in played.inputs() {
            step_to(&mut run, tick);
            if matches!(input, Input::Wave) {
                before_waves.push(run.state().clone());
            }
            run.apply(input);
        }
        step_to(&mut run, played.tick());

        let stretch = before_waves.last().map_or(1.0, |state| longest_stretch(run.rules(), state));
        let topples = run.events.iter().filter(|event| matches!(event, Event::Toppled { .. }));
        Self { before_waves, stretch, topples: topples.count() }
    }

    /// A wave's danger is 100 over its margin, so a wave that is only just held has 100.
    fn danger(&self, defence: &Defence, wave_index: usize) -> u32 {
        let margin = match self.before_waves.get(wave_index) {
            Some(state) => margin(defence, state),
            // A game that was lost never reached its last waves.
            None => MIN_MARGIN,
        };
        (100.0 / margin) as u32
    }
}

/// Unlike `Run::play`, this keeps the events.
fn step_to(run: &mut Run<Defence>, tick: u32) {
    while run.tick() < tick && !run.is_over() {
        run.step();
    }
}

/// Of the spawns that the next wave uses, finds the one whose route has been lengthened most.
fn longest_stretch(defence: &Defence, state: &State) -> f32 {
    let empty_map = defence.start();
    let mut longest: f32 = 1.0;
    for front in defence.fronts(state.wave + 1) {
        let length = route_length(defence, state, front.spawn);
        longest = longest.max(length / route_length(defence, &empty_map, front.spawn));
    }
    longest
}

fn route_length(defence: &Defence, state: &State, spawn: IVec2) -> f32 {
    let route: Vec<Vec2> = defence.route(state, Breed::Racer, centre(spawn)).collect();
    route.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

struct DangerRow {
    /// There is one for each wave.
    dangers: Vec<u32>,
    /// These two are from the first game, which is the one that the map's replay holds.
    stretch: f32,
    topples: usize,
}

impl DangerRow {
    fn play(map: &Source) -> Result<Self, Fault> {
        let mut reviews = Vec::new();
        for seed in 0..GAMES {
            let mut run = start_map(map, Setup::default())?;
            builder(&mut run, &Style { seed, ..Style::FREE });
            reviews.push(Review::of(&run));
        }

        let stage = start_map(map, Setup::default())?.stage;
        let mut dangers = Vec::new();
        for wave_index in 0..stage.rules.waves.len() {
            let mut in_each_game: Vec<u32> =
                reviews.iter().map(|review| review.danger(&stage.rules, wave_index)).collect();
            in_each_game.sort();
            dangers.push(in_each_game[in_each_game.len() / 2]);
        }

        let Review { stretch, topples, .. } = reviews[0];
        Ok(Self { dangers, stretch, topples })
    }

    fn peak(&self) -> u32 {
        self.dangers.iter().copied().max().unwrap_or(0)
    }

    fn starts_gently_and_ends_hard(&self) -> bool {
        let last = self.dangers[self.dangers.len() - 1];
        self.dangers[0] < FIRST_DANGER_LIMIT && last >= LEAST_LAST_DANGER
    }

    fn peaks_late(&self) -> bool {
        // However few waves there are, the last one is in the last third.
        let last_third_start = (2 * self.dangers.len()).div_ceil(3).min(self.dangers.len() - 1);
        !self.dangers[..last_third_start].contains(&self.peak())
    }

    fn cells(&self) -> [String; 3] {
        let figure = |&danger: &u32| Tables::bold(danger.to_string(), danger == self.peak());
        let figures: Vec<String> = self.dangers.iter().map(figure).collect();
        [figures.join(" "), format!("×{:.2}", self.stretch), self.topples.to_string()]
    }
}

pub fn write(maps: &[Source], tables: &mut Tables) -> Result<(), Fault> {
    let rows = row_for_each(maps, DangerRow::play)?;
    tables.table("Danger", ["Map", "Wave by wave", "Route", "Topples"]);
    for (map, row) in maps.iter().zip(&rows) {
        tables.row(&map.name(), row.cells());
    }

    let words = format!(
        "Each first wave is under {FIRST_DANGER_LIMIT}, and each last one is {LEAST_LAST_DANGER} or more"
    );
    tables.claim(&words, rows.iter().all(DangerRow::starts_gently_and_ends_hard));
    let all_peak_late = rows.iter().all(DangerRow::peaks_late);
    tables.claim("The danger peaks in each map's last third", all_peak_late);

    // These two are claims about a whole set of maps, which one or two could never bear out.
    if rows.len() >= LEAST_MAZES {
        let mazes = rows.iter().filter(|row| row.stretch >= MAZE_STRETCH).count();
        let words = format!("On at least {LEAST_MAZES} maps a route is longer by half or more");
        tables.claim(&words, mazes >= LEAST_MAZES);

        let maps_with_topples = rows.iter().filter(|row| row.topples > 0).count();
        let words = format!("On at least {LEAST_MAPS_WITH_TOPPLES} maps a stack topples");
        tables.claim(&words, maps_with_topples >= LEAST_MAPS_WITH_TOPPLES);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::level::load_replay;

    #[test]
    fn the_shipped_replays_have_mazes_and_toppling_stacks() {
        let mut reviews = Vec::new();
        for level in Source::list("neon").unwrap() {
            let solution = Source::find(&level.id).unwrap().solution().unwrap().unwrap();
            let (stage, replay) = load_replay::<Defence>(&solution).unwrap();
            let mut run = Run::new(stage);
            replay.playback().finish(&mut run);
            reviews.push(Review::of(&run));
        }

        let mazes = reviews.iter().filter(|review| review.stretch >= MAZE_STRETCH).count();
        assert!(mazes >= LEAST_MAZES, "{mazes} mazes");
        let with_topples = reviews.iter().filter(|review| review.topples > 0).count();
        assert!(with_topples >= LEAST_MAPS_WITH_TOPPLES, "{with_topples} maps with a topple");
    }
}
