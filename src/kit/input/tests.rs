//! Tests of how events become actions, taps and gestures.

use super::{Contact::*, Event::*, *};
use macroquad::math::Rect;

const ENTER: Control = Control::Key(Key::Enter);

fn at(contact: Contact, phase: Phase, x: f32) -> Event {
    Point(contact, phase, vec2(x, 0.0))
}

/// Feeds all the events in the first of ten frames, and counts the frames in which `seen` holds.
fn count(events: &[Event], seen: impl Fn(&Input) -> bool) -> usize {
    let mut input = Input::default();
    let mut events = events.to_vec();
    let mut frames_seen = 0;
    for _ in 0..10 {
        input.update(events.drain(..), 2.0, 0.1);
        if seen(&input) {
            frames_seen += 1;
        }
    }
    frames_seen
}

#[test]
fn each_press_within_a_frame_is_one_action() {
    let twice = [Down(ENTER), Up(ENTER), Down(ENTER), Up(ENTER)];
    assert_eq!(count(&twice, |input| input.pressed(&CONFIRM)), 2);
    let tap = [at(Finger(1), Phase::Down, 40.0), at(Finger(1), Phase::Up, 40.0)];
    assert_eq!(count(&tap, |input| input.pointer().tap() == Some(vec2(20.0, 0.0))), 1);
}

#[test]
fn a_gamepad_and_a_screen_button_work_the_same_action_as_a_key() {
    assert_eq!(count(&[Down(Control::Pad(Pad::South))], |input| input.pressed(&CONFIRM)), 1);
    let mut input = Input::default();
    input.hold_on_screen(&CONFIRM);
    assert!(input.held(&CONFIRM) && !input.pressed(&CONFIRM));
    input.update([], 1.0, 0.1);
    assert!(!input.held(&CONFIRM));
}

#[test]
fn a_drag_a_cancelled_touch_and_a_second_finger_are_not_taps() {
    let down = at(Finger(1), Phase::Down, 0.0);
    let up = at(Finger(1), Phase::Up, 0.0);
    let second_down = at(Finger(2), Phase::Down, 90.0);
    let second_up = at(Finger(2), Phase::Up, 90.0);
    for events in [
        vec![down, at(Finger(1), Phase::Move, 90.0), up],
        vec![down, at(Finger(1), Phase::Cancel, 0.0)],
        vec![down, second_down, second_up, up],
    ] {
        assert_eq!(count(&events, |input| input.pointer().tap().is_some()), 0);
        assert!(count(&events, |input| input.pointer().down) <= 1, "nothing stays held");
    }
}

#[test]
fn spreading_two_fingers_zooms_in() {
    let pinch = [
        at(Finger(1), Phase::Down, 0.0),
        at(Finger(2), Phase::Down, 100.0),
        at(Finger(2), Phase::Move, 200.0),
    ];
    assert_eq!(count(&pinch, |input| input.zoom() > 0.0 && input.look().x == 25.0), 1);
}

#[test]
fn losing_focus_lets_go_of_everything() {
    let mut input = Input::default();
    input.update([Down(ENTER), at(Mouse, Phase::Down, 0.0)], 1.0, 0.1);
    input.update([FocusLost], 1.0, 0.1);
    assert!(input.lost_focus && !input.held(&CONFIRM) && !input.pointer().down);
}

#[test]
fn a_direction_that_is_held_repeats_after_a_wait_and_a_confirm_never_does() {
    let right = [Down(Control::Key(Key::Right))];
    assert_eq!(count(&right, |input| input.nudge(ARROWS) == Vec2::X), 3);
    assert_eq!(count(&[Down(ENTER)], |input| input.pressed(&CONFIRM)), 1);
}

/// Plays one frame with the virtual mouse on offer. Confirm and Back must not get past it.
fn virtual_mouse_frame(input: &mut Input, events: &[Event]) {
    input.offer_virtual_mouse(Rect::new(100.0, 0.0, 200.0, 100.0));
    input.update(events.to_vec(), 1.0, 0.1);
    assert!(!input.pressed(&CONFIRM));
    assert!(!input.pressed(&BACK));
}

#[test]
fn the_virtual_mouse_drags_by_keys_and_keeps_confirm_and_back_to_itself() {
    let mut input = Input::default();
    virtual_mouse_frame(&mut input, &[Down(ENTER)]);
    assert!(input.pointer().pressed);

    virtual_mouse_frame(&mut input, &[Down(Control::Key(Key::Right))]);
    for _ in 0..20 {
        virtual_mouse_frame(&mut input, &[]);
    }
    virtual_mouse_frame(&mut input, &[Up(ENTER)]);
    let pointer = input.pointer();
    assert!(pointer.released && pointer.dragged);
    assert_eq!(pointer.origin, vec2(200.0, 50.0));
    assert_eq!(pointer.at, vec2(299.0, 50.0));

    virtual_mouse_frame(&mut input, &[Down(Control::Key(Key::Escape))]);
    assert!(!input.has_virtual_mouse());
}
