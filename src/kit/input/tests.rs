use super::{Contact::*, Event::*, *};

const ENTER: Control = Control::Key(Key::Enter);

fn at(contact: Contact, phase: Phase, x: f32) -> Event {
    Point(contact, phase, vec2(x, 0.0))
}

/// Feeds all the events at once, and counts the frames in which `seen` holds.
fn count(events: &[Event], seen: impl Fn(&Input) -> bool) -> usize {
    let mut input = Input::default();
    let mut events = events.to_vec();
    (0..10).filter(|_| (input.update(events.drain(..), 2.0, 0.1), seen(&input)).1).count()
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
    input.operate(&CONFIRM, false);
    assert!(input.held(&CONFIRM) && !input.pressed(&CONFIRM));
    input.update([], 1.0, 0.1);
    assert!(!input.held(&CONFIRM));
}

#[test]
fn a_drag_a_cancelled_touch_and_a_second_finger_are_not_taps() {
    let (down, up) = (at(Finger(1), Phase::Down, 0.0), at(Finger(1), Phase::Up, 0.0));
    let second = [at(Finger(2), Phase::Down, 90.0), at(Finger(2), Phase::Up, 90.0)];
    for events in [
        vec![down, at(Finger(1), Phase::Move, 90.0), up],
        vec![down, at(Finger(1), Phase::Cancel, 0.0)],
        vec![down, second[0], second[1], up],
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

#[test]
fn the_hand_drags_by_keys_and_keeps_confirm_and_back_to_itself() {
    let (mut input, area) =
        (Input::default(), macroquad::math::Rect::new(100.0, 0.0, 200.0, 100.0));
    let mut frame = |events: &[Event]| {
        input.offer_virtual_mouse(area);
        input.update(events.to_vec(), 1.0, 0.1);
        assert!(!input.pressed(&CONFIRM) && !input.pressed(&BACK));
        (input.pointer(), input.has_virtual_mouse())
    };
    assert!(frame(&[Down(ENTER)]).0.pressed);
    frame(&[Down(Control::Key(Key::Right))]);
    (0..20).for_each(|_| _ = frame(&[]));
    let (pointer, _) = frame(&[Up(ENTER)]);
    assert!(pointer.released && pointer.dragged);
    assert_eq!([pointer.origin, pointer.at], [vec2(200.0, 50.0), vec2(299.0, 50.0)]);
    assert!(!frame(&[Down(Control::Key(Key::Escape))]).1);
}
