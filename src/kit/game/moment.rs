//! What a view is told of the run in each frame, and what it tells back.

use crate::kit::sim::Rules;

/// The run as one frame shows it. Frames fall between the rules' steps, so a view that wants smooth
/// motion draws each thing `blend` of the way from where it was `before` to where it is `now`.
pub struct Moment<'a, R: Rules> {
    pub rules: &'a R,
    pub before: &'a R::State,
    pub now: &'a R::State,
    pub blend: f32,
    pub pace: Pace,
}

/// How a game's time should pass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// Time passes at so many times its real speed. At zero it stands still, and inputs still apply.
    Forward(f32),
    Rewind,
}
