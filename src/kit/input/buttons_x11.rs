//! Follows a mouse button that is held while the pointer leaves the window, on X11.
//!
//! X would go on reporting to the window until the button is let go, but macroquad gives up that
//! right in every frame. So a release outside the window never arrives, and the server is asked.
//! macroquad also makes up a release whenever the pointer comes back: of the button that is still
//! held, or of `Unknown` if none is.

use super::{Contact, Event, Phase, x11::Server};
use glam::Vec2;
use macroquad::input::is_mouse_button_down;
use macroquad::miniquad::MouseButton;

struct Button {
    contact: Contact,
    reported: MouseButton,
    /// This is the button's bit in what the server answers.
    mask: u32,
}

const BUTTONS: [Button; 3] = [
    Button { contact: Contact::Mouse, reported: MouseButton::Left, mask: 1 << 8 },
    Button { contact: Contact::MiddleButton, reported: MouseButton::Middle, mask: 1 << 9 },
    Button { contact: Contact::RightButton, reported: MouseButton::Right, mask: 1 << 10 },
];

#[derive(Default)]
pub struct HeldButtons {
    /// These were down at the end of the last frame.
    held: Vec<Contact>,
    /// This is the last place in the window where the pointer was seen.
    at: Vec2,
    /// This is connected when it is first needed.
    server: Option<Server>,
}

impl HeldButtons {
    /// Called when the pointer has come back with no button held, after this frame's `events` so far.
    pub fn cancel_all(&self, events: &mut Vec<Event>) {
        for button in BUTTONS {
            if self.is_held(button.contact, events) {
                events.push(Event::Point(button.contact, Phase::Cancel, self.last_place(events)));
            }
        }
    }

    /// Takes out of a whole frame's events any release that was made up, and adds any that is missing.
    pub fn mend(&mut self, events: &mut Vec<Event>) {
        self.at = self.last_place(events);

        let mut held = Vec::new();
        for button in BUTTONS {
            // macroquad counts a button as down only while the pointer is in the window.
            let is_down_inside = is_mouse_button_down(button.reported);
            if is_down_inside && let Some((index, Phase::Up)) = last_change(button.contact, events)
            {
                events.remove(index);
            }
            if !self.is_held(button.contact, events) {
                continue;
            }

            if is_down_inside || self.server_says_down(&button) {
                held.push(button.contact);
            } else {
                // It was let go somewhere else, so this is no click.
                events.push(Event::Point(button.contact, Phase::Cancel, self.at));
            }
        }
        self.held = held;
    }

    fn is_held(&self, contact: Contact, events: &[Event]) -> bool {
        match last_change(contact, events) {
            Some((_, phase)) => phase == Phase::Down,
            None => self.held.contains(&contact),
        }
    }

    fn last_place(&self, events: &[Event]) -> Vec2 {
        for event in events.iter().rev() {
            if let Event::Point(Contact::Mouse, _, at) = event {
                return *at;
            }
        }
        self.at
    }

    fn server_says_down(&mut self, button: &Button) -> bool {
        if self.server.is_none() {
            self.server = Server::connect();
        }
        self.server.as_ref().is_some_and(|server| server.held_buttons() & button.mask != 0)
    }
}

/// Returns the index and the phase of a button's last press or release among the events.
fn last_change(wanted: Contact, events: &[Event]) -> Option<(usize, Phase)> {
    for (index, event) in events.iter().enumerate().rev() {
        if let Event::Point(contact, phase, _) = *event
            && contact == wanted
            && phase != Phase::Move
        {
            return Some((index, phase));
        }
    }
    None
}
