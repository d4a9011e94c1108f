//! Fullscreen on the desktop. miniquad can ask for it, but never hears the answer, which is
//! therefore read from the size of the window.

use super::Fullscreen;
#[cfg(windows)]
use super::windows::set_fullscreen as ask_for_fullscreen;
use crate::kit::sim::Clock;
use glam::Vec2;
#[cfg(not(windows))]
use macroquad::miniquad::window::set_fullscreen as ask_for_fullscreen;
use macroquad::{miniquad::window, time};
use std::cell::RefCell;

/// The system has this many seconds to change the window's size. macOS takes about one.
const PATIENCE: f32 = 3.0;

thread_local! {
    static WATCH: RefCell<SizeWatch> = RefCell::default();
}

/// This is called in every frame, so it tells the window only of a change.
pub fn set_fullscreen(wanted: bool) -> Fullscreen {
    let size = Vec2::from(window::screen_size());
    let seconds = Clock::limit(time::get_frame_time());
    WATCH.with_borrow_mut(|watch| {
        if wanted != watch.wanted {
            ask_for_fullscreen(wanted);
        }
        watch.observe(wanted, size, seconds)
    })
}

#[derive(Default)]
struct SizeWatch {
    wanted: bool,
    /// The seconds that the system still has to carry out the last request.
    seconds_left: f32,
    /// The size that the window has when it does not fill the screen.
    usual_size: Vec2,
    /// Whether the window has had another size since fullscreen was asked for.
    has_grown: bool,
}

impl SizeWatch {
    fn observe(&mut self, wanted: bool, size: Vec2, seconds: f32) -> Fullscreen {
        self.seconds_left -= seconds;
        // Just after a request, the size may still be the one from before it.
        let has_settled = self.seconds_left <= 0.0;
        if !self.wanted && has_settled {
            self.usual_size = size;
        }
        if wanted != self.wanted {
            self.wanted = wanted;
            self.seconds_left = PATIENCE;
            self.has_grown = false;
            return Fullscreen::Off;
        }

        if !wanted {
            Fullscreen::Off
        } else if size != self.usual_size {
            self.has_grown = true;
            Fullscreen::On
        } else if !has_settled {
            Fullscreen::Off
        } else if self.has_grown {
            Fullscreen::Left
        } else {
            Fullscreen::Refused
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SMALL: Vec2 = Vec2::new(1280.0, 720.0);
    const LARGE: Vec2 = Vec2::new(1920.0, 1080.0);

    #[test]
    fn it_is_on_only_while_the_window_has_grown() {
        let mut watch = SizeWatch::default();
        assert_eq!(watch.observe(true, SMALL, 0.1), Fullscreen::Off);
        assert_eq!(watch.observe(true, SMALL, 0.1), Fullscreen::Off);
        assert_eq!(watch.observe(true, LARGE, 0.1), Fullscreen::On);
        assert_eq!(watch.observe(true, LARGE, 60.0), Fullscreen::On);
        assert_eq!(watch.observe(true, SMALL, 0.1), Fullscreen::Left);
    }

    #[test]
    fn a_window_that_never_grows_has_been_refused() {
        let mut watch = SizeWatch::default();
        watch.observe(true, SMALL, 0.1);
        assert_eq!(watch.observe(true, SMALL, PATIENCE), Fullscreen::Refused);
    }

    #[test]
    fn turning_it_off_and_on_before_the_window_has_shrunk_is_no_refusal() {
        let mut watch = SizeWatch::default();
        watch.observe(true, SMALL, 0.1);
        watch.observe(true, LARGE, 60.0);
        watch.observe(false, LARGE, 0.1);
        watch.observe(true, LARGE, 0.1);
        watch.observe(true, SMALL, 0.1);
        assert_eq!(watch.observe(true, LARGE, 60.0), Fullscreen::On);
    }
}
