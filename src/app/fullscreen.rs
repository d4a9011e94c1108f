//! Keeps the window and the fullscreen setting in step. The setting is only a wish, which a browser
//! or a desktop may refuse, so the interface shows the window as it really is.

use super::App;
use crate::kit::input::{Event, FULLSCREEN};
use crate::kit::platform::{self, Fullscreen};
use crate::kit::sim::Fault;
use crate::kit::trace::trace;
use crate::kit::ui::notice;

/// On X11 the window is hidden for a moment as it changes, and so loses the focus. For this many
/// seconds, that is not taken for the player going away.
const SECONDS_TO_CHANGE: f32 = 0.5;

#[derive(Default)]
pub struct FullscreenSwitch {
    is_wanted: bool,
    is_on: bool,
    /// The seconds for which the window may still be changing.
    seconds_left: f32,
}

impl FullscreenSwitch {
    /// Asks for what the settings want, and takes the answer. This is needed even while the screen
    /// rests, so it returns whether there is anything new to show.
    pub fn follow(&mut self, app: &mut App, seconds: f32) -> bool {
        let Some(ask) = platform::FULLSCREEN else { return false };
        let is_wanted = app.settings.get().fullscreen;
        self.seconds_left -= seconds;
        if is_wanted != self.is_wanted && platform::HIDES_TO_RESIZE {
            self.seconds_left = SECONDS_TO_CHANGE;
        }
        self.is_wanted = is_wanted;

        let answer = ask(is_wanted);
        if matches!(answer, Fullscreen::Left | Fullscreen::Refused) {
            app.settings.update(|settings| settings.fullscreen = false);
        }
        if answer == Fullscreen::Refused {
            let words = "Fullscreen was refused, so the game stays in its window";
            notice::report(&mut app.ui, Err(Fault::new(words)));
        }

        let was_on = self.is_on;
        self.is_on = answer == Fullscreen::On;
        if self.is_on != was_on {
            trace(format_args!("fullscreen {}", self.is_on));
        }
        self.is_on != was_on || answer == Fullscreen::Refused
    }

    /// Takes out any loss of the focus that the window's own change has caused.
    pub fn filter(&self, events: &mut Vec<Event>) {
        if self.seconds_left > 0.0 {
            events.retain(|event| !matches!(event, Event::FocusLost));
        }
    }

    /// Handles the key, and tells this frame's interface what to show.
    pub fn begin_frame(&self, app: &mut App) {
        app.ui.settings.fullscreen = self.is_on;
        if platform::FULLSCREEN.is_some() && app.ui.input.pressed(&FULLSCREEN) {
            let wanted = !self.is_wanted;
            app.settings.update(move |settings| settings.fullscreen = wanted);
        }
    }
}
