//! What level editors share: a map to paint, undo, faults, a bot's try, and the screen round them.
//!
//! A game's [`Editor`] changes a level and paints it, and never sees a device.

mod board;
mod draft;
mod knobs;
mod shell;

pub use board::Board;
pub use draft::{Draft, open};
pub use knobs::Knobs;
#[cfg(test)]
pub use knobs::Turn;
pub use shell::{Request, Shell};

use super::gfx::Color;
use super::sim::Progress;
use super::sim::{Fault, Rules, Run};
use glam::Vec2;

/// Opens a level's text. It need not be one that can be played yet.
pub type Open = fn(&[u8]) -> Result<Box<dyn Draft>, Fault>;
type LevelOf<E> = <<E as Editor>::Rules as Rules>::Level;

/// It holds only what is selected, which an undo may have taken out of the level.
pub trait Editor: Clone + Default + 'static {
    type Rules: Rules;
    /// The first is the one that it starts with. One must paint `.`, which a larger map gets.
    const BRUSHES: &[Brush];
    /// The cells each way of the largest map.
    const LARGEST: usize;
    /// The words on the bot's button.
    const QUESTION: &str;

    /// Refuses a level that it could neither show nor mend. It must admit all that it can make.
    fn admit(level: &LevelOf<Self>) -> Result<(), Fault>;
    fn name(level: &mut LevelOf<Self>) -> &mut Option<String>;
    fn rows(level: &mut LevelOf<Self>) -> &mut Vec<String>;
    /// Is told of each step, to mend whatever refers to tiles that have changed.
    fn retiled(_before: &LevelOf<Self>, _level: &mut LevelOf<Self>) {}
    /// Does a drag with a brush that paints no tile. As the drag goes on, this is done again each
    /// time on the level as it was before.
    fn drag(&mut self, level: &mut LevelOf<Self>, brush: &str, drag: Drag);
    /// Offers the settings of a brush or of what is selected, and changes any that is turned.
    fn knobs(&mut self, level: &mut LevelOf<Self>, brush: &str, knobs: &mut Knobs);
    /// Paints all but the tiles, for which it calls [`Board::tiles`].
    fn paint(&self, level: &LevelOf<Self>, rules: Result<&Self::Rules, &Fault>, board: &mut Board);
    /// A bot plays the run, and calls `yield_now` every few milliseconds.
    async fn attempt(run: &mut Run<Self::Rules>, progress: Progress<'_>);
}

pub struct Brush {
    pub name: &'static str,
    pub hint: &'static str,
    pub color: Color,
    /// The tile that it paints, or else only the sign on its button.
    pub sign: char,
    pub kind: Paints,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Paints {
    Tiles,
    /// A tile of which a map has one, and which is moved.
    TheOnlyTile,
    Nothing,
}

impl Brush {
    /// Every editor has this one, whose knobs start with the map's size.
    pub const LEVEL: Self =
        Self::tool("Level", '…', 0x97a1b8, "The map's size, and all else about the level");

    pub const fn tile(name: &'static str, sign: char, rgb: u32, hint: &'static str) -> Self {
        Self { name, hint, color: super::gfx::hex(rgb), sign, kind: Paints::Tiles }
    }

    pub const fn tool(name: &'static str, sign: char, rgb: u32, hint: &'static str) -> Self {
        Self { kind: Paints::Nothing, ..Self::tile(name, sign, rgb, hint) }
    }
}

/// In cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    pub from: Vec2,
    /// The same as `from` until it is more than a tap.
    pub to: Vec2,
    /// How near a thing must be to be taken.
    pub reach: f32,
}
