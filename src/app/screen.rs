//! What every screen can do. The screens themselves are in `screens/`.

use super::{Address, App};
use crate::kit::sim::Fault;

pub trait Screen {
    /// Returns its address, for the trace, a crash report and a browser's address bar. The name of
    /// a level's screen ends in that level's address.
    fn name(&self) -> String;

    /// Handles the input of one frame, and draws it. Returns where to go next, if anywhere.
    fn frame(&mut self, app: &mut App) -> Result<Option<Go>, Fault>;

    /// Says how much moves on it while the player does nothing.
    fn liveliness(&self) -> Liveliness {
        Liveliness::Still
    }

    /// Lets so many ticks pass with no input, for a screenshot.
    fn skip(&mut self, _ticks: u32) -> Result<(), Fault> {
        Ok(())
    }

    /// Called before it is left or covered, so that it can save, and free whatever is large.
    fn leave(&mut self, _app: &mut App) -> Result<(), Fault> {
        Ok(())
    }

    /// Reads its files again, after a live edit. If that fails, it must stay as it was.
    fn reload(&mut self) -> Result<(), Fault> {
        Ok(())
    }

    /// Returns the hash of a run that the player is in the middle of, and that ought to be saved.
    #[cfg(desktop)]
    fn run_under_way(&self) -> Option<String> {
        None
    }

    /// Returns whether it shows the result of a win.
    fn shows_a_win(&self) -> bool {
        false
    }
}

/// Where a screen sends the player.
pub enum Go {
    /// The new screen covers this one, which comes back when that is left.
    Push(Address),
    /// The new screen takes this one's place.
    Replace(Address),
    Back,
}

impl Go {
    /// Goes back if the player is `leaving`, and otherwise nowhere.
    pub fn back_if(leaving: bool) -> Option<Self> {
        if leaving { Some(Self::Back) } else { None }
    }
}

/// This decides how soon the frame loop may stop drawing a screen that is left alone.
#[derive(Clone, Copy, PartialEq)]
pub enum Liveliness {
    /// It only eases into place.
    Still,
    /// It has a picture that plays by itself.
    Lively,
    /// It has a moving picture, which someone may read about for minutes without a touch.
    Studied,
    /// It is at work on something, which would stop if the frames did.
    Working,
    /// A game is in play.
    Playing,
}
