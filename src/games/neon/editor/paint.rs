//! Paints the light and the enemies' routes over the editor's map, and says what comes from each
//! spawn.

use crate::games::neon::level::{Breed, Ground};
use crate::games::neon::sim::{Defence, State, centre};
use crate::kit::editor::Board;
use crate::kit::gfx::{Color, hex};
use crate::kit::sim::{Grid, Rules};
use glam::{IVec2, Vec2, vec2};

/// Only this many spawns get a label or a flyer's line. More would hide the map.
const MOST_LABELS: usize = 24;
const ROUTE_WIDTH: f32 = 3.0;
const WALKING_ROUTE: Color = hex(0xff6a80);
const FLYING_ROUTE: Color = hex(0xffa030);
const LIT_FLOOR: Color = hex(0x8c86b0);
const UNLIGHTABLE_FLOOR: Color = hex(0x171f38);
/// A tint reaches this far from the middle of its cell, so that the grid still shows.
const HALF_TINT: f32 = 0.42;

/// Paints the floor that the ball lights, and the floor near the spawns that nothing can light.
pub fn light(board: &mut Board, defence: &Defence) {
    let Some(lighting) = &defence.lighting else { return };
    let empty_map = defence.start();
    let light = defence.light(&empty_map);

    for cell in defence.ground.find(Ground::Floor) {
        if light.is_lit(cell) {
            tint_floor(board, cell, LIT_FLOOR);
        } else if lighting.is_always_dark[cell] {
            tint_floor(board, cell, UNLIGHTABLE_FLOOR);
        }
    }
}

fn tint_floor(board: &mut Board, cell: IVec2, color: Color) {
    let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
    board.fill(corners.map(|corner| centre(cell) + corner * HALF_TINT), color);
}

/// Paints the way that a racer would take from each spawn.
pub fn shortest_routes(board: &mut Board, defence: &Defence) {
    let mut routes = RoutePainter::new(defence);
    for &spawn in &defence.spawns {
        routes.paint(board, Breed::Racer, spawn);
    }
}

/// Paints the routes of one wave, and labels each spawn with the enemies that it sends.
pub fn wave(board: &mut Board, defence: &Defence, wave_number: u32) {
    let fronts = defence.fronts(wave_number);
    let label_count = defence.spawns.len().min(MOST_LABELS);
    let labelled_spawns = &defence.spawns[..label_count];

    let mut routes = RoutePainter::new(defence);
    for front in &fronts {
        if front.breed != Breed::Flyer || labelled_spawns.contains(&front.spawn) {
            routes.paint(board, front.breed, front.spawn);
        }
    }

    for (index, &spawn) in labelled_spawns.iter().enumerate() {
        let mut words = format!("Spawn {}", index + 1);
        for front in fronts.iter().filter(|front| front.spawn == spawn) {
            words += &format!("\n{} × {}", front.count, front.breed.name());
        }
        board.label(centre(spawn), &words);
    }
}

/// This paints each route only as far as where it joins one of the same breed.
struct RoutePainter<'a> {
    defence: &'a Defence,
    /// The routes are those of a map with nothing built on it.
    empty_map: State,
    /// Each cell notes, for each breed, whether a route has been painted through it.
    painted: Grid<[bool; Breed::ALL.len()]>,
}

impl<'a> RoutePainter<'a> {
    fn new(defence: &'a Defence) -> Self {
        let painted = Grid::filled(defence.ground.size(), [false; Breed::ALL.len()]);
        Self { defence, empty_map: defence.start(), painted }
    }

    fn paint(&mut self, board: &mut Board, breed: Breed, spawn: IVec2) {
        // The line leaves out the spawn and the ball, so that it does not hide their tiles.
        let mut line: Vec<Vec2> = Vec::new();
        for point in self.defence.route(&self.empty_map, breed, centre(spawn)).skip(1) {
            let cell = point.as_ivec2();
            if cell == self.defence.ball {
                break;
            }
            line.push(point);

            // Flyers go straight, so two that cross one cell are still on different lines.
            let is_painted = &mut self.painted[cell][breed as usize];
            if *is_painted && breed != Breed::Flyer {
                break;
            }
            *is_painted = true;
        }

        let color = if breed == Breed::Flyer { FLYING_ROUTE } else { WALKING_ROUTE };
        board.line(&line, false, ROUTE_WIDTH, color);
    }
}
