//! Tests of how events become actions, taps and gestures.

use super::Contact::{Finger, MiddleButton, RightButton};
use super::{Event::*, *};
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
fn the_middle_button_or_three_fingers_pan_and_do_nothing_else() {
    let by_mouse = [at(MiddleButton, Phase::Down, 0.0), at(Contact::Mouse, Phase::Move, 20.0)];
    let by_fingers = [
        at(Finger(1), Phase::Down, 0.0),
        at(Finger(2), Phase::Down, 100.0),
        at(Finger(3), Phase::Down, 200.0),
        at(Finger(3), Phase::Move, 260.0),
    ];
    for events in [&by_mouse[..], &by_fingers] {
        assert_eq!(count(events, |input| input.pan().x == 10.0), 1);
        assert_eq!(count(events, |input| input.zoom() != 0.0 || input.look().x != 0.0), 0);
    }
}

#[test]
fn losing_focus_lets_go_of_everything() {
    let mut input = Input::default();
    input.update([Down(ENTER), at(Contact::Mouse, Phase::Down, 0.0)], 1.0, 0.1);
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

const TICK: f32 = 1.0 / 60.0;

/// Lets so many seconds pass, in frames of a tick.
fn wait(input: &mut Input, seconds: f32) {
    for _ in 0..(seconds / TICK).round() as u32 {
        input.update([], 1.0, TICK);
    }
}

/// Holds a finger down for so long, moves it so far, and returns whether its release is a tap.
fn is_tap(seconds: f32, distance: f32) -> bool {
    let mut input = Input::default();
    input.update([at(Finger(1), Phase::Down, 0.0)], 1.0, TICK);
    wait(&mut input, seconds);
    input.update([at(Finger(1), Phase::Up, distance)], 1.0, TICK);
    assert!(input.pointer().released);
    input.pointer().tap().is_some()
}

#[test]
fn a_slow_drag_and_a_long_rest_are_not_taps_but_a_quick_slip_is() {
    assert!(is_tap(0.1, 8.0));
    assert!(is_tap(0.4, 2.0));
    assert!(!is_tap(0.4, 8.0));
    assert!(!is_tap(1.0, 0.0));
}

#[test]
fn slow_frames_do_not_make_a_tap_seem_long() {
    let mut input = Input::default();
    input.update([at(Finger(1), Phase::Down, 0.0)], 1.0, 2.0);
    input.update([at(Finger(1), Phase::Up, 8.0)], 1.0, 2.0);
    assert!(input.pointer().tap().is_some());
}

/// Puts one button on the screen, from x = 0 to x = 50.
fn show_button(input: &mut Input, name: &str) {
    let area = Rect::new(0.0, -10.0, 50.0, 20.0);
    input.interface = Interface { covered: vec![area], buttons: vec![(name.into(), area)] };
}

#[test]
fn a_thumb_on_a_button_and_one_in_the_world_leave_each_other_alone() {
    for [first, second] in [[10.0, 300.0], [300.0, 10.0]] {
        let mut input = Input::default();
        show_button(&mut input, "Rewind");
        input.update([at(Finger(1), Phase::Down, first)], 1.0, TICK);
        input.update([at(Finger(2), Phase::Down, second)], 1.0, TICK);
        let moves =
            [at(Finger(1), Phase::Move, first + 5.0), at(Finger(2), Phase::Move, second + 5.0)];
        input.update(moves, 1.0, TICK);

        assert_eq!(input.presses().filter(|press| press.down).count(), 2);
        assert_eq!(input.pointer().at.x, 305.0);
        assert_eq!(input.zoom(), 0.0);
    }
}

/// Clicks or taps at x = 10, and returns whether that counted.
fn click(input: &mut Input, contact: Contact) -> bool {
    input.update([at(contact, Phase::Down, 10.0), at(contact, Phase::Up, 10.0)], 1.0, TICK);
    input.pointer().released
}

#[test]
fn the_second_click_of_a_double_click_counts_only_on_the_same_button() {
    let changes: [fn(&mut Input); 3] = [
        |input| input.interface = Interface::default(),
        |input| show_button(input, "Buy"),
        Input::start_page,
    ];
    for contact in [Contact::Mouse, Finger(1)] {
        for change in changes {
            let mut input = Input::default();
            show_button(&mut input, "More");
            assert!(click(&mut input, contact));
            assert!(click(&mut input, contact));

            change(&mut input);
            wait(&mut input, 0.3);
            assert!(!click(&mut input, contact));
            wait(&mut input, 0.3);
            assert!(click(&mut input, contact));
        }
    }
}

#[test]
fn a_press_ends_with_the_page_that_it_began_on() {
    let mut input = Input::default();
    input.update([at(Contact::Mouse, Phase::Down, 10.0)], 1.0, TICK);
    input.start_page();
    input.update([at(Contact::Mouse, Phase::Up, 10.0)], 1.0, TICK);
    assert!(!input.pointer().engaged());
}

#[test]
fn a_mouse_button_works_an_action_but_not_through_the_hud() {
    const FIRE: Action = Action::new("fire", &[], &[]).or_mouse(&[Mouse::Left]);
    let fires = |input: &mut Input, contact: Contact, x: f32| {
        input.update([at(contact, Phase::Down, x)], 1.0, TICK);
        let fired = input.pressed(&FIRE);
        input.update([at(contact, Phase::Up, x)], 1.0, TICK);
        assert!(!input.held(&FIRE));
        fired
    };

    let mut input = Input::default();
    show_button(&mut input, "Pause");
    assert!(fires(&mut input, Contact::Mouse, 300.0));
    assert!(!fires(&mut input, Contact::Mouse, 10.0));
    assert!(!fires(&mut input, RightButton, 300.0));

    input.bindings.bind(&FIRE, Control::Mouse(Mouse::Middle));
    assert!(fires(&mut input, MiddleButton, 300.0));
    assert!(!fires(&mut input, Contact::Mouse, 300.0));
}

#[test]
fn ctrl_with_a_key_is_not_that_key_unless_the_game_uses_ctrl_as_a_key() {
    const CTRL: Control = Control::Key(Key::LeftControl);
    const CROUCH: Action = Action::new("crouch", &[Key::LeftControl], &[]);
    const WALK: Action = Action::new("walk", &[Key::Z], &[]);
    const UNDO: Action = Action::new("undo", &[], &[]).or_shortcuts(&[Shortcut::UNDO]);
    let chord = Chord(Key::Z, Some(Shortcut::UNDO));

    let mut input = Input::default();
    input.update([Down(CTRL)], 1.0, TICK);
    input.update([chord], 1.0, TICK);
    assert!(input.pressed(&UNDO) && !input.held(&WALK));

    assert!(input.held(&CROUCH));
    input.update([chord], 1.0, TICK);
    assert!(input.held(&WALK) && !input.pressed(&UNDO));
}

#[test]
fn a_flood_from_a_trackpad_zooms_no_faster_than_a_wheel_can() {
    let zoom_in_a_tenth = |notches_a_frame: usize| {
        let mut input = Input::default();
        let mut total = 0.0;
        for _ in 0..6 {
            input.update(vec![Wheel(0.25); 4 * notches_a_frame], 1.0, TICK);
            total += input.zoom();
        }
        total
    };
    assert!(zoom_in_a_tenth(10) < 4.0);

    // A real wheel loses nothing at eight notches a second.
    let mut input = Input::default();
    for _ in 0..20 {
        input.update([Wheel(-1.0)], 1.0, 0.125);
        assert_eq!(input.zoom(), -1.0);
    }
}
