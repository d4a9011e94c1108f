//! From devices to actions. A game asks about an [`Action`] and never about a key, so a key, a
//! gamepad button and a button on the screen are all one to it.
//!
//! Each frame, [`Devices::poll`] collects [`Event`]s, and [`Input::update`], in `intake.rs`, takes
//! them in. This file answers questions about that frame.

mod action;
mod bindings;
#[cfg(target_os = "linux")]
mod buttons_x11;
mod contacts;
mod control;
mod devices;
mod double_click;
mod event;
mod gamepad;
mod intake;
#[cfg_attr(target_os = "linux", path = "layout_x11.rs")]
#[cfg_attr(not(target_os = "linux"), path = "layout_fixed.rs")]
mod layout;
mod pointer;
#[cfg(test)]
mod tests;
pub mod virtual_mouse;
mod wheel;
#[cfg(target_os = "linux")]
mod x11;

pub use action::{ARROWS, Action, BACK, CONFIRM, FULLSCREEN, LOOK, METER, PAUSE, RESTART, Ways};
pub use bindings::Bindings;
pub use control::{Control, Key, Mouse, Pad, Shortcut, control_label};
pub use devices::Devices;
pub use double_click::Interface;
pub use event::{Device, Event};
pub use pointer::{Contact, Phase, Pointer};

use contacts::Contacts;
use double_click::DoubleClickGuard;
use glam::{Vec2, vec2};
use std::cell::RefCell;
use std::collections::VecDeque;
use virtual_mouse::VirtualMouse;
use wheel::WheelLimit;

/// The state of every device for one frame. Positions are in the interface's units, not in pixels.
#[derive(Default)]
pub struct Input {
    /// The device that was used last, which decides what the prompts show.
    pub device: Device,
    /// Whether the window went to the background in this frame.
    pub lost_focus: bool,
    /// The letters that were typed in this frame.
    pub typed: String,
    pub bindings: Bindings,
    /// The interface hands this over before each frame, so that a press knows what it has begun on.
    pub interface: Interface,
    contacts: Contacts,
    double_clicks: DoubleClickGuard,
    wheel: WheelLimit,
    virtual_mouse: Option<VirtualMouse>,
    /// How far each of [`Pad::ALL`] is from being fully held. It stays 0 for a plain button.
    pad_slack: [f32; Pad::ALL.len()],
    /// The last of `held` repeats in the frame in which this runs out.
    seconds_to_repeat: f32,
    /// The controls that are down, in the order in which they were pressed.
    held: Vec<Control>,
    /// The controls that went down in this frame.
    pressed: Vec<Control>,
    /// These of the held controls have worked an action. Ctrl and the left button have other jobs,
    /// which they give up while a game is using them as keys.
    claimed: RefCell<Vec<Control>>,
    /// The events that have been left for a later frame.
    waiting: VecDeque<Event>,
}

impl Input {
    /// Returns whether the action was pressed in this frame.
    pub fn pressed(&self, action: &Action) -> bool {
        self.pressed.iter().any(|&control| self.claim(action, control))
    }

    /// Returns whether `control` works `action`, and if so notes that it is in use.
    fn claim(&self, action: &Action, control: Control) -> bool {
        let triggers = self.bindings.triggers(action, control);
        if triggers && !self.is_claimed(control) {
            self.claimed.borrow_mut().push(control);
        }
        triggers
    }

    /// Returns whether a control has worked any action since it went down.
    pub fn is_claimed(&self, control: Control) -> bool {
        self.claimed.borrow().contains(&control)
    }

    /// Returns whether the action is down. A press that began and ended within this frame counts.
    pub fn held(&self, action: &Action) -> bool {
        self.strength(action) > 0.0
    }

    /// Returns a number from -1 to 1 for two opposite actions. Only a stick gives a fraction.
    pub fn axis(&self, negative: &Action, positive: &Action) -> f32 {
        self.strength(positive) - self.strength(negative)
    }

    /// Returns the direction that is held. It is no longer than 1, and its y runs down.
    pub fn way(&self, [left, up, down, right]: Ways) -> Vec2 {
        vec2(self.axis(left, right), self.axis(up, down)).clamp_length_max(1.0)
    }

    /// Returns one step in the direction that was pressed in this frame, or that has been held long
    /// enough to repeat. Use it to move through a menu or over a grid. Its y runs down.
    pub fn nudge(&self, [left, up, down, right]: Ways) -> Vec2 {
        let steps = [(left, Vec2::NEG_X), (up, Vec2::NEG_Y), (down, Vec2::Y), (right, Vec2::X)];
        let mut nudge = Vec2::ZERO;
        for (action, step) in steps {
            if self.pressed(action) || self.repeats(action) {
                nudge += step;
            }
        }
        nudge
    }

    fn repeats(&self, action: &Action) -> bool {
        let Some(&latest) = self.held.last() else { return false };
        self.seconds_to_repeat <= 0.0 && self.bindings.triggers(action, latest)
    }

    /// Returns how far the action is held, from 0 to 1, by the strongest of its controls.
    fn strength(&self, action: &Action) -> f32 {
        let mut strongest: f32 = 0.0;
        for &control in self.pressed.iter().chain(&self.held) {
            if self.claim(action, control) {
                let strength = match control {
                    Control::Pad(pad) => 1.0 - self.pad_slack[pad as usize],
                    _ => 1.0,
                };
                strongest = strongest.max(strength);
            }
        }
        strongest
    }

    /// Returns the mouse, or the finger that matters most. Neither finger of a pinch is ever down here.
    pub fn pointer(&self) -> Pointer {
        self.contacts.foremost()
    }

    /// Returns each press that is under way or has ended in this frame, with the oldest first.
    pub fn presses(&self) -> impl Iterator<Item = Pointer> {
        self.contacts.pressing()
    }

    /// Returns those of the presses that began in the game's world, and not on the interface.
    pub fn world_presses(&self) -> impl Iterator<Item = Pointer> {
        self.presses().filter(|press| !press.is_on_interface)
    }

    /// Returns how far the right button, or two fingers, dragged in this frame.
    pub fn look(&self) -> Vec2 {
        self.contacts.look
    }

    /// Returns how far the middle button, or three fingers, dragged in this frame.
    pub fn pan(&self) -> Vec2 {
        self.contacts.pan
    }

    /// Returns this frame's notches of the wheel, or their worth in a pinch. Positive is closer.
    pub fn zoom(&self) -> f32 {
        self.contacts.zoom
    }

    /// Returns whether the device in use has a pointer of its own.
    pub fn is_pointing(&self) -> bool {
        matches!(self.device, Device::Mouse | Device::Touch)
    }

    /// Returns whether anything is held down, or an event still waits for a frame of its own.
    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty() || !self.held.is_empty() || self.presses().any(|press| press.down)
    }

    /// Returns whether a control that menus need is down. While a menu is open, any other action
    /// that the player has bound to that control should be ignored.
    pub fn is_working_a_menu(&self) -> bool {
        let holds_an_arrow = ARROWS.into_iter().any(|arrow| self.held(arrow));
        holds_an_arrow || self.held(&CONFIRM) || self.held(&BACK)
    }

    /// Returns the key or the button that was pressed in this frame, whatever it is for.
    pub fn pressed_control(&self) -> Option<Control> {
        self.pressed.iter().copied().find(|control| !control.is_on_screen())
    }

    /// Forgets every key and button that is down, so that nothing else acts on them.
    pub fn swallow(&mut self) {
        self.pressed.clear();
        self.held.clear();
    }

    /// Forgets every key, button and finger, for a screen that is on its way out.
    pub fn ignore_all(&mut self) {
        self.swallow();
        self.typed.clear();
        self.contacts.cancel();
    }

    /// Returns the label of what to press for an action on the device in use. A touch screen has
    /// nothing to press, and neither has an action with no control on that device.
    pub fn prompt(&self, action: &Action) -> Option<String> {
        if self.device == Device::Touch {
            return None;
        }
        let names = self.bindings.names(action, self.device == Device::Pad);
        names.first().map(|name| control_label(name))
    }

    /// Called by a button on the screen when it is clicked.
    pub fn press_on_screen(&mut self, action: &Action) {
        self.pressed.push(Control::Screen(action.name));
    }

    /// Called by a button on the screen in each frame for which it is held down.
    pub fn hold_on_screen(&mut self, action: &Action) {
        self.held.push(Control::Screen(action.name));
    }
}
