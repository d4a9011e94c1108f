//! Spares the battery while nothing moves.
//!
//! A screen that is left alone is drawn one last time, and that picture is then shown again a few
//! times a second. The loop cannot stop altogether: macroquad clears the window for each frame, and
//! its blocking loop would miss a gamepad and an uncovered window.

use super::App;
use super::screen::Liveliness;
use super::state::SECONDS_BETWEEN_LOOKS;
use crate::kit::gfx::Target;
use crate::kit::input::Event;

/// The seconds with no input after which a still screen rests, and a lively one.
const STILL_PATIENCE: f32 = 1.0;
const LIVELY_PATIENCE: f32 = 30.0;

#[derive(Default)]
pub struct Rest {
    /// The last picture of the screen, while it rests.
    pub picture: Option<Target>,
    /// The seconds since anything was touched.
    quiet: f32,
    /// Whether the last thing to happen was that the window lost the focus, or was hidden.
    away: bool,
    /// The seconds of rest since it last looked for what another running copy has saved.
    since_look: f32,
}

impl Rest {
    /// Lets `seconds` pass, and wakes if anything has happened in them.
    pub fn observe(&mut self, events: &[Event], seconds: f32, app: &App) {
        self.quiet += seconds;
        let resized = self.picture.as_ref().is_some_and(|picture| picture.size() != app.gfx.size());
        if resized || !events.is_empty() || app.ui.input.is_busy() {
            self.wake();
        }
        if self.picture.is_some() {
            self.wake_if_outdated(seconds, app);
        }
        if !events.is_empty() {
            self.away = events.iter().any(|event| matches!(event, Event::FocusLost));
        }
    }

    fn wake_if_outdated(&mut self, seconds: f32, app: &App) {
        self.since_look += seconds;
        if self.since_look >= SECONDS_BETWEEN_LOOKS {
            self.since_look = 0.0;
            if app.is_outdated() {
                self.wake();
            }
        }
    }

    pub fn wake(&mut self) {
        self.quiet = 0.0;
        self.picture = None;
    }

    /// Returns whether the next frame should be the last before a rest.
    pub fn is_due(&mut self, liveliness: Liveliness) -> bool {
        match liveliness {
            Liveliness::Playing | Liveliness::Working => {
                self.wake();
                false
            }
            Liveliness::Studied if !self.away => false,
            Liveliness::Lively if !self.away => self.quiet > LIVELY_PATIENCE,
            Liveliness::Studied | Liveliness::Lively | Liveliness::Still => {
                self.quiet > STILL_PATIENCE
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scene_that_is_studied_rests_only_when_the_window_has_lost_the_focus() {
        let mut rest = Rest { quiet: 3600.0, ..Rest::default() };
        assert!(rest.is_due(Liveliness::Lively));
        assert!(!rest.is_due(Liveliness::Studied));

        rest.away = true;
        assert!(rest.is_due(Liveliness::Studied));
    }
}
