//! In a challenge, the friend's lantern and walkers run beside the player's, as ghosts.

use super::palette::{INK, RIVAL};
use super::shapes::placed_at;
use crate::games::beams::sim::{Doing, Input, Puzzle, State, Walker};
use crate::kit::gfx::{Painter, Tint};
use crate::kit::sim::{MAX_TICKS, Outcome, Rules};
use glam::{Vec2, vec2};
use std::collections::VecDeque;

const LANTERN: [[f32; 2]; 8] = [
    [-0.1, -0.55],
    [0.1, -0.55],
    [0.32, -0.28],
    [0.36, 0.02],
    [0.24, 0.4],
    [-0.24, 0.4],
    [-0.36, 0.02],
    [-0.32, -0.28],
];
/// A ghost walker is a sheet with a ragged hem. Its feet are at the origin.
const SHEET: [[f32; 2]; 11] = [
    [-0.42, 0.0],
    [-0.45, -0.75],
    [-0.3, -1.08],
    [0.0, -1.2],
    [0.3, -1.08],
    [0.45, -0.75],
    [0.42, 0.0],
    [0.21, -0.16],
    [0.1, 0.0],
    [-0.1, 0.0],
    [-0.21, -0.16],
];

pub struct Rival {
    /// These inputs are still to be played, each with its tick.
    inputs: VecDeque<(u32, Input)>,
    tick: u32,
    state: State,
    /// There is one of these for each tick since the rival set off, as far as the player has got.
    seen: Vec<Sighting>,
}

struct Sighting {
    lantern: Vec2,
    walkers: Vec<Walker>,
}

impl Rival {
    pub fn new(puzzle: &Puzzle, inputs: &[(u32, Input)]) -> Self {
        Self {
            inputs: inputs.iter().copied().collect(),
            tick: 0,
            state: puzzle.start(),
            seen: Vec::new(),
        }
    }

    /// Plays the rival's run until it is as many ticks from setting off as the player's `clock`.
    pub fn keep_up(&mut self, puzzle: &Puzzle, clock: u32) {
        while self.seen.len() <= clock as usize && self.tick < MAX_TICKS {
            let mut events = Vec::new();
            while let Some((_, input)) = self.inputs.pop_front_if(|(due, _)| *due <= self.tick) {
                puzzle.apply(&mut self.state, &input, &mut events);
            }
            if self.state.started {
                let walkers = self.state.walkers.clone();
                self.seen.push(Sighting { lantern: self.state.lantern, walkers });
            }
            if puzzle.outcome(&self.state) != Outcome::Undecided {
                self.tick = MAX_TICKS;
                return;
            }
            puzzle.step(&mut self.state, &mut events);
            self.tick += 1;
        }
    }

    pub fn paint(&self, paint: &mut Painter, clock: u32) {
        let Some(sighting) = self.seen.get(clock as usize).or(self.seen.last()) else { return };
        paint_shape(paint, &placed_at(sighting.lantern, &LANTERN));
        paint.ring(sighting.lantern - vec2(0.0, 0.68), 0.13, 0.07, RIVAL);
        paint.ellipse(sighting.lantern, vec2(0.12, 0.19), RIVAL);

        for walker in sighting.walkers.iter().filter(|walker| walker.doing != Doing::Home) {
            paint_shape(paint, &placed_at(walker.feet, &SHEET));
            for x in [0.05, 0.26] {
                let eye = walker.feet + vec2(x * walker.facing, -0.78);
                paint.ellipse(eye, vec2(0.05, 0.09), INK.fade(0.8));
            }
        }
    }
}

fn paint_shape(paint: &mut Painter, outline: &[Vec2]) {
    paint.polygon(outline, RIVAL.fade(0.22));
    paint.outline(outline, 0.08, RIVAL);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::game::Source;
    use crate::kit::level::load_replay;
    use crate::kit::sim::Run;

    #[test]
    fn the_ghosts_are_where_the_rival_was_at_each_tick() {
        let source = Source::find("beams/two-windows.replay").unwrap();
        let (stage, replay) = load_replay::<Puzzle>(&source).unwrap();
        let mut rival = Rival::new(&stage.rules, &replay.inputs);

        let mut run = Run::new(stage);
        let mut playback = replay.playback();
        while playback.step(&mut run) {
            let state = run.state();
            rival.keep_up(run.rules(), state.clock);
            assert_eq!(rival.seen[state.clock as usize].walkers[0].feet, state.walkers[0].feet);
        }
        assert_eq!(rival.seen.last().unwrap().walkers[0].doing, Doing::Home);
    }
}
