//! A map of cells, read from rows of characters.

use super::{Fault, in_range};
use glam::{IVec2, ivec2};
use serde::{Deserialize, Serialize};
use std::fmt::Display;
use std::ops::{Index, IndexMut};

/// The cell (0, 0) is at the top left. `grid[cell]` must be given a cell that is on the map; use
/// [`Grid::get`] for one that may not be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grid<T> {
    size: IVec2,
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(size: IVec2, value: T) -> Self {
        Self { size, cells: vec![value; (size.x * size.y) as usize] }
    }

    /// Reads a level's `rows`. The `legend` says what each character stands for, and `limit` is the
    /// most cells that the map may have each way.
    pub fn from_rows(rows: &[String], limit: usize, legend: &[(char, T)]) -> Result<Self, Fault> {
        in_range("rows", "the number of rows", rows.len(), 1..=limit)?;
        let widths: Vec<usize> = rows.iter().map(|row| row.chars().count()).collect();
        // The odd row out is the one to blame, even when it is the first.
        let width = most_common(&widths);
        in_range("rows", "the length of a row", width, 1..=limit)?;

        let mut cells = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            if widths[y] != width {
                let cause = format!("it is {} tiles long, but the others are {width}", widths[y]);
                return Err(Fault::at("rows", cause).at_position(format!("row {}", y + 1)));
            }
            for (x, letter) in row.chars().enumerate() {
                let cell = ivec2(x as i32, y as i32);
                cells.push(Self::look_up(letter, legend, cell)?);
            }
        }
        Ok(Self { size: ivec2(width as i32, rows.len() as i32), cells })
    }

    /// Returns what `letter` stands for. If the legend lacks it, the fault blames `cell`.
    fn look_up(letter: char, legend: &[(char, T)], cell: IVec2) -> Result<T, Fault> {
        for (known, value) in legend {
            if *known == letter {
                return Ok(value.clone());
            }
        }
        let tiles: Vec<String> = legend.iter().map(|(known, _)| format!("{known:?}")).collect();
        let cause = format!("unknown tile {letter:?}; the tiles are {}", tiles.join(" "));
        Err(Self::fault(cell, cause))
    }
}

impl<T> Grid<T> {
    /// Makes a fault that blames a cell. Its row and column are counted from 1, as a person would.
    pub fn fault(cell: IVec2, cause: impl Display) -> Fault {
        let position = format!("row {}, column {}", cell.y + 1, cell.x + 1);
        let centre = cell.as_vec2() + 0.5;
        Fault::at("rows", cause).at_position(position).on_map(centre)
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// Returns `None` for a cell that is off the map.
    pub fn get(&self, cell: IVec2) -> Option<&T> {
        let inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all();
        if inside { Some(&self[cell]) } else { None }
    }

    /// Returns every cell's position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = IVec2> + use<T> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| ivec2(x, y)))
    }

    pub fn iter(&self) -> impl Iterator<Item = (IVec2, &T)> {
        self.positions().zip(&self.cells)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (IVec2, &mut T)> {
        self.positions().zip(&mut self.cells)
    }

    /// Returns the positions that hold `wanted`, in reading order.
    pub fn find(&self, wanted: T) -> Vec<IVec2>
    where
        T: PartialEq,
    {
        self.positions().filter(|&cell| self[cell] == wanted).collect()
    }

    fn index_of(&self, cell: IVec2) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }
}

impl<T> Index<IVec2> for Grid<T> {
    type Output = T;

    fn index(&self, cell: IVec2) -> &T {
        &self.cells[self.index_of(cell)]
    }
}

impl<T> IndexMut<IVec2> for Grid<T> {
    fn index_mut(&mut self, cell: IVec2) -> &mut T {
        let index = self.index_of(cell);
        &mut self.cells[index]
    }
}

/// Returns the number that occurs most often. Of two that tie, it is the earlier.
fn most_common(numbers: &[usize]) -> usize {
    let mut best = 0;
    let mut best_count = 0;
    for &number in numbers {
        let count = numbers.iter().filter(|&&other| other == number).count();
        if count > best_count {
            best = number;
            best_count = count;
        }
    }
    best
}
