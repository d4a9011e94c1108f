//! Lets a test hand a mouse and fingers to a game's controls, with no window.

use super::Ui;
use crate::kit::input::{Contact, Event, Phase};
use crate::kit::sim::DT;
use glam::{Vec2, vec2};

/// At this size, a pixel is one unit.
const WINDOW: Vec2 = vec2(960.0, 540.0);

impl Ui {
    /// Begins a frame that is one tick long. It can paint shapes and icons, but not words.
    pub fn begin_test_frame(&mut self, events: &[Event]) {
        self.discard();
        self.begin(WINDOW, 1.0, DT, events.to_vec());
    }
}

pub fn mouse(phase: Phase, at: Vec2) -> Event {
    Event::Point(Contact::Mouse, phase, at)
}

pub fn finger(id: u64, phase: Phase, at: Vec2) -> Event {
    Event::Point(Contact::Finger(id), phase, at)
}
