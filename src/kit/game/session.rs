//! A level being played or watched, as the app sees it: the same whatever its game.

use super::{Achievement, Report, Summary};
use crate::kit::background::Background;
use crate::kit::sim::{DT, Fault, SavedRun, TICKS_PER_SECOND};
use crate::kit::{audio::Sounds, gfx::Gfx, ui::Ui};

/// This long after a run's end, nothing more is going to happen in its view.
const AFTERMATH_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// The one implementation is `Attempt`, which is generic over the game.
pub trait Session {
    fn hud(&mut self, ui: &mut Ui);
    fn control(&mut self, ui: &mut Ui);
    /// Lets `seconds` of real time pass.
    fn advance(&mut self, seconds: f32, sounds: &mut Sounds);
    fn draw(&mut self, gfx: &mut Gfx) -> Result<(), Fault>;

    fn restart(&mut self) -> Result<(), Fault>;
    /// Goes back by so many ticks, or only to the last safe place if that is nearer.
    fn rewind(&mut self, ticks: u32);
    /// Returns how long ago the last safe place was, if there has been one.
    fn ticks_since_safety(&self) -> Option<u32>;
    /// Returns how many moments there are that a retry can go back to.
    fn mark_count(&self) -> usize;
    fn can_retry(&self) -> bool;
    /// Plays on from where the run stands, by the rules of Easy.
    fn go_easy(&mut self) -> Result<(), Fault>;
    /// Goes back to the run's latest mark.
    fn retry(&mut self);
    /// Plays again what was played in an `earlier` session, whose level or tuning has since been
    /// edited. If that would end the run, it stays at the start.
    fn catch_up(&mut self, earlier: &dyn Session) -> Result<(), Fault>;

    fn has_inputs(&self) -> bool;
    /// Returns whether the player has time standing still.
    fn is_still(&self) -> bool;
    /// Returns whether a replay is playing, and not the player.
    fn is_watched(&self) -> bool;
    /// Returns whether the run, or the replay of it, has ended.
    fn has_ended(&self) -> bool;

    fn report(&self) -> Report;
    fn summary(&self) -> Summary;
    fn achievement(&self) -> Achievement;
    /// Begins to make the code that challenges a friend to beat this run.
    fn challenge(&self) -> Background<Result<String, Fault>>;
    /// Returns the run as it stands, in a game that saves its runs.
    fn save(&self) -> Option<SavedRun>;
    /// Returns the run as a retry would leave it, unless nothing had been done by then.
    fn save_for_retry(&self) -> Option<SavedRun>;
    /// Returns the play so far, as a replay that carries its level and tuning.
    fn recording(&self) -> String;

    /// Returns whether anything has been done in this session, and time has passed in it.
    fn was_played(&self) -> bool {
        self.has_inputs() && self.report().ticks > 0
    }

    /// Plays on by so many ticks, in silence, and the same way every time.
    fn skip(&mut self, ticks: u32) {
        let mut ticks_since_end = 0;
        for _ in 0..ticks {
            self.advance(DT, &mut Sounds::new());
            if self.has_ended() {
                ticks_since_end += 1;
            }
            if ticks_since_end == AFTERMATH_TICKS {
                break;
            }
        }
    }
}
