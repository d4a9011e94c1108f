//! Neon's editor shows the map from above with its routes and its light, and has knobs for its waves.

mod level_knobs;
mod paint;
mod raise;
mod spawn_numbers;
#[cfg(test)]
mod tests;
mod wave_knobs;

use super::bot::{self, Style};
use super::level::{Level, MAX_SIDE};
use super::sim::Defence;
use crate::kit::editor::{Board, Brush, Drag, Editor, Knobs, Paints};
use crate::kit::game::Progress;
use crate::kit::sim::{Fault, Run};
use glam::vec2;

const FLOOR: Brush =
    Brush::tile("Floor", '.', 0x283860, "Enemies walk on it, and the player builds on it");
const VOID: Brush = Brush::tile("Void", ' ', 0x0b0d14, "Only flyers cross it");
const SPAWN: Brush = Brush::token(
    "Spawn",
    'S',
    0xff3355,
    "Where enemies come in. Drag one to move it, with its waves",
);
const BALL: Brush = Brush {
    kind: Paints::TheOnlyTile,
    ..Brush::tile("Ball", 'B', 0xffc8f0, "What they come for. Drag it to move it")
};
const ROCK_HINT: &str = "Bedrock of this height. It bars the way, and towers on it reach further";
const RAISE: Brush = Brush::tool(
    "Raise",
    '+',
    0x7ce0c0,
    "Adds one level on top of the ground. Drag to raise a whole block",
);
const WAVES: Brush = Brush::tool(
    "Waves",
    '≈',
    0xffe14d,
    "A wave is some groups. At each spawn they come one after another",
);

/// The editor holds the wave and the group that its knobs are at. Both are counted from 0.
#[derive(Clone, Default)]
pub struct NeonEditor {
    wave: usize,
    group: usize,
}

impl NeonEditor {
    /// Returns the number of the chosen wave, counted from 1. If an undo has taken that wave away,
    /// it is the last.
    fn wave_number(&self, level: &Level) -> u32 {
        (self.wave + 1).min(level.waves.len()) as u32
    }
}

impl Editor for NeonEditor {
    type Rules = Defence;
    const LARGEST: usize = MAX_SIDE;
    const QUESTION: &str = "Let the bot try";
    const BRUSHES: &[Brush] = &[
        FLOOR,
        VOID,
        SPAWN,
        BALL,
        Brush::tile("Rock", '1', 0x54408c, ROCK_HINT),
        Brush::tile("Rock", '2', 0x6c50b4, ROCK_HINT),
        Brush::tile("Rock", '3', 0x8864dc, ROCK_HINT),
        Brush::tile("Rock", '4', 0xa888f8, ROCK_HINT),
        Brush::tile("Rock", '5', 0xccb8ff, ROCK_HINT),
        RAISE,
        WAVES,
        Brush::LEVEL,
    ];

    fn check_editable(level: &Level) -> Result<(), Fault> {
        if level.waves.is_empty() || level.waves.iter().any(Vec::is_empty) {
            return Err(Fault::at("waves", "there must be a wave, and each must have a group"));
        }
        Ok(())
    }

    fn name(level: &mut Level) -> &mut Option<String> {
        &mut level.name
    }

    fn rows(level: &mut Level) -> &mut Vec<String> {
        &mut level.rows
    }

    fn warning(before: &Level, level: &Level) -> Option<String> {
        spawn_numbers::warning(before, level)
    }

    fn retiled(before: &Level, level: &mut Level) {
        spawn_numbers::renumber(before, level);
    }

    /// Neon's other tools have only knobs, so a drag with one does nothing.
    fn drag(&mut self, level: &mut Level, brush: Brush, drag: Drag) {
        if brush == RAISE {
            raise::raise(&mut level.rows, drag);
        }
    }

    fn knobs(&mut self, level: &mut Level, brush: Brush, knobs: &mut Knobs) {
        match brush {
            Brush::LEVEL => level_knobs::offer(level, knobs),
            WAVES => wave_knobs::offer(self, level, knobs),
            _ => return,
        }
        if knobs.was_turned() {
            drop_stranded_tips(level);
        }
    }

    fn paint(&self, level: &Level, rules: Result<&Defence, &Fault>, board: &mut Board) {
        board.tiles(|_, _| 1.0);
        // A level with a fault has no routes.
        let Ok(defence) = rules else { return };
        paint::light(board, defence);
        if board.brush == WAVES {
            paint::wave(board, defence, self.wave_number(level));
        } else {
            paint::shortest_routes(board, defence);
        }
    }

    async fn attempt(run: &mut Run<Defence>, progress: Progress<'_>) {
        bot::builder_in_steps(run, &Style::FREE, progress).await
    }
}

/// Drops each tip whose wave, cell or mirrors have gone, since no knob could mend it.
fn drop_stranded_tips(level: &mut Level) {
    let map_size = vec2(level.rows[0].len() as f32, level.rows.len() as f32);
    let last_wave = level.waves.len() as u32;
    let mirrors = level.mirror_limit();
    level.tips.retain(|tip| {
        let is_on_map = tip.at.is_none_or(|at| at.x < map_size.x && at.y < map_size.y);
        tip.wave <= last_wave && is_on_map && tip.mirrors_needed() <= mirrors
    });
}
