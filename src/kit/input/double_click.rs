//! Keeps the second click of a double click from landing on something that the first has uncovered.
//!
//! Many people double-click everything. If the first click closes a panel, the second would start a
//! level or buy a tower. So a quick second click in the same place counts only if the same thing is
//! still there. A button that adds one can still be clicked as fast as anyone likes.

use glam::Vec2;
use macroquad::math::Rect;

/// A press belongs to the click before it if it comes this soon after, and this near.
const LONGEST_GAP: f32 = 0.5;
const FURTHEST_SLIP: f32 = 20.0;

/// These are the places that the interface took up in the frame that the player is looking at.
#[derive(Default)]
pub struct Interface {
    /// A press in one of these does not reach the game's world.
    pub covered: Vec<Rect>,
    pub buttons: Vec<(String, Rect)>,
}

#[derive(PartialEq)]
enum Thing {
    World,
    Panel,
    Button(String),
}

impl Interface {
    pub fn covers(&self, point: Vec2) -> bool {
        self.covered.iter().any(|area| area.contains(point))
    }

    fn thing_at(&self, point: Vec2) -> Thing {
        // The button that was painted last is on top.
        match self.buttons.iter().rfind(|(_, area)| area.contains(point)) {
            Some((name, _)) => Thing::Button(name.clone()),
            None if self.covers(point) => Thing::Panel,
            None => Thing::World,
        }
    }
}

#[derive(Default)]
pub struct DoubleClickGuard {
    latest: Option<Click>,
}

struct Click {
    at: Vec2,
    /// This is what was clicked. It is `None` once that has changed.
    thing: Option<Thing>,
    /// This is the time since the end of the frame that it came in.
    age: Option<f32>,
}

impl DoubleClickGuard {
    pub fn note_click(&mut self, at: Vec2, interface: &Interface) {
        self.latest = Some(Click { at, thing: Some(interface.thing_at(at)), age: None });
    }

    /// Called when what was clicked has changed, though it may have the same name and place.
    pub fn note_change(&mut self) {
        if let Some(click) = &mut self.latest {
            click.thing = None;
        }
    }

    /// A mouse that has left the place, even if it comes back, is not double-clicking.
    pub fn note_mouse_at(&mut self, at: Vec2) {
        self.latest.take_if(|click| click.at.distance(at) > FURTHEST_SLIP);
    }

    pub fn end_frame(&mut self, seconds: f32) {
        if let Some(click) = &mut self.latest {
            click.age = Some(click.age.map_or(0.0, |age| age + seconds));
        }
    }

    /// Returns whether a press here is meant for something that has gone.
    pub fn is_stray(&self, at: Vec2, interface: &Interface) -> bool {
        let Some(click) = &self.latest else { return false };
        let is_soon = click.age.is_none_or(|age| age < LONGEST_GAP);
        let is_near = click.at.distance(at) <= FURTHEST_SLIP;
        let is_still_there = click.thing == Some(interface.thing_at(click.at));
        is_soon && is_near && !is_still_there
    }
}
