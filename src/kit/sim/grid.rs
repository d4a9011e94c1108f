//! A map of cells, read from rows of characters.

use super::{Fault, in_range};
use glam::{IVec2, ivec2};
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grid<T> {
    size: IVec2,
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(size: IVec2, value: T) -> Self {
        Self { size, cells: vec![value; (size.x * size.y) as usize] }
    }

    /// Reads a level's `rows` by a legend of its characters, up to `limit` cells each way.
    pub fn from_rows(rows: &[String], limit: usize, legend: &[(char, T)]) -> Result<Self, Fault> {
        in_range("rows", "the number of rows", rows.len(), 1..=limit)?;
        let widths: Vec<usize> = rows.iter().map(|row| row.chars().count()).collect();
        // The odd row out is the one to blame, even when it is the first.
        let share = |width: &&usize| widths.iter().filter(|other| other == width).count();
        let width = widths.iter().rev().max_by_key(share).copied().unwrap_or(0);
        in_range("rows", "the length of a row", width, 1..=limit)?;

        let mut cells = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            if widths[y] != width {
                let cause = format!("it is {} tiles long, but the others are {width}", widths[y]);
                return Err(Fault::at(format!("row {}", y + 1), cause).within("rows"));
            }
            for (x, letter) in row.chars().enumerate() {
                let Some((_, cell)) = legend.iter().find(|(known, _)| *known == letter) else {
                    let known: Vec<_> =
                        legend.iter().map(|(known, _)| format!("{known:?}")).collect();
                    let cause =
                        format!("unknown tile {letter:?}; the tiles are {}", known.join(" "));
                    return Err(Self::fault(ivec2(x as i32, y as i32), cause));
                };
                cells.push(cell.clone());
            }
        }
        Ok(Self { size: ivec2(width as i32, rows.len() as i32), cells })
    }
}

impl<T> Grid<T> {
    /// A fault at a cell, counted from 1 as a person would.
    pub fn fault(cell: IVec2, cause: impl std::fmt::Display) -> Fault {
        let place = format!("row {}, column {}", cell.y + 1, cell.x + 1);
        Fault::at(place, cause).within("rows").on_map(cell.as_vec2() + 0.5)
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub fn get(&self, cell: IVec2) -> Option<&T> {
        let inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all();
        inside.then(|| &self[cell])
    }

    /// Every cell's position, in reading order.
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

    /// The positions that hold `wanted`, in reading order.
    pub fn find(&self, wanted: T) -> Vec<IVec2>
    where
        T: PartialEq,
    {
        self.iter().filter(|(_, cell)| **cell == wanted).map(|(at, _)| at).collect()
    }
}

impl<T> Index<IVec2> for Grid<T> {
    type Output = T;

    fn index(&self, cell: IVec2) -> &T {
        &self.cells[(cell.y * self.size.x + cell.x) as usize]
    }
}

impl<T> IndexMut<IVec2> for Grid<T> {
    fn index_mut(&mut self, cell: IVec2) -> &mut T {
        &mut self.cells[(cell.y * self.size.x + cell.x) as usize]
    }
}
