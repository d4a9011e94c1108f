//! What level editors share: a map to paint, undo, faults, a bot's attempt, and the interface.
//!
//! A game implements [`Editor`], which changes a level and paints it, and never sees a device.
//! [`open`] wraps that in a [`Draft`], which adds the history. [`EditorUi`] shows a draft, and
//! turns clicks and drags into calls on it.

mod board;
mod brush;
mod draft;
mod interface;
mod knobs;
mod tiles;

pub use board::Board;
pub use brush::{Brush, Drag, Paints};
pub use draft::{Draft, open};
pub use interface::{EditorUi, Request};
#[cfg(test)]
pub use knobs::Turn;
pub use knobs::{Knobs, RowButton};
pub use tiles::move_token;

use super::sim::{Fault, Progress, Rules, Run};
use glam::IVec2;

/// Opens a level's file for editing. The level need not be one that can be played yet.
pub type Open = fn(&[u8]) -> Result<Box<dyn Draft>, Fault>;
type LevelOf<E> = <<E as Editor>::Rules as Rules>::Level;

/// An editor holds only what is selected. An undo may take that thing out of the level, so an
/// editor must check that it is still there.
pub trait Editor: Clone + Default + 'static {
    type Rules: Rules;
    /// The editor starts with the first brush. One must paint `.`, which a growing map is filled
    /// with.
    const BRUSHES: &[Brush];
    /// A map may have this many cells each way.
    const LARGEST: usize;
    /// These words are on the button that starts the bot.
    const QUESTION: &str;

    /// Refuses a level that the editor could neither show nor mend, such as a wall with no corners.
    /// It is looser than the rules' own check, since an unfinished level must still open. It must
    /// pass every level that the editor itself can make.
    fn check_editable(level: &LevelOf<Self>) -> Result<(), Fault>;

    /// Lends the level's name, so that the kit can change it.
    fn name(level: &mut LevelOf<Self>) -> &mut Option<String>;

    /// Lends the level's map, with a letter for each tile, so that the kit can paint and resize it.
    fn rows(level: &mut LevelOf<Self>) -> &mut Vec<String>;

    /// Returns the tile that a token leaves in its cell when it is moved, if that is not `.`.
    fn tile_under(_level: &LevelOf<Self>, _token: IVec2) -> Option<char> {
        None
    }

    /// Returns a warning for the player, if a change to the tiles has changed more than they can see.
    /// It is called just before [`Self::retiled`].
    fn warning(_before: &LevelOf<Self>, _level: &LevelOf<Self>) -> Option<String> {
        None
    }

    /// Called as each change is committed, to mend whatever refers to tiles that have changed.
    fn retiled(_before: &LevelOf<Self>, _level: &mut LevelOf<Self>) {}

    /// Does a drag with a brush that paints no tile. Each time that the pointer moves, this is
    /// called again with the editor and the level as they were before the drag began.
    fn drag(&mut self, level: &mut LevelOf<Self>, brush: Brush, drag: Drag);

    /// Offers the settings of a brush or of what is selected, and changes any that is turned.
    fn knobs(&mut self, level: &mut LevelOf<Self>, brush: Brush, knobs: &mut Knobs);

    /// Paints the level. It should call [`Board::tiles`] for the tiles.
    fn paint(&self, level: &LevelOf<Self>, rules: Result<&Self::Rules, &Fault>, board: &mut Board);

    /// Lets a bot play the run. The bot must call `yield_now` every few milliseconds, so that the
    /// window goes on being drawn.
    async fn attempt(run: &mut Run<Self::Rules>, progress: Progress<'_>);
}
