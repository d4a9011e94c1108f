//! Tests of the controls, with a mouse and with fingers.

use super::*;
use crate::kit::input::{Event, Phase};
use crate::kit::ui::testing::{finger, mouse};
use crate::kit::ui::{Tool, icons};
use crate::kit::{assets, game::stage};
use glam::vec2;

const UNITS_PER_CELL: f32 = 30.0;
const MAP: Rect = Rect::new(0.0, 0.0, 32.0, 18.0);
const REWIND_BUTTON: Rect = Rect::new(16.0, 480.0, 44.0, 44.0);

struct Player {
    controls: Controls,
    run: Run<Puzzle>,
    ui: Ui,
}

impl Player {
    /// Opens a level whose lantern can go anywhere.
    fn new() -> Self {
        Self::in_field(serde_json::json!([[0, 0], [32, 0], [32, 18], [0, 18]]))
    }

    fn in_field(field: serde_json::Value) -> Self {
        let file = assets::bytes("levels/beams/thin-ice.json").unwrap();
        let mut level: serde_json::Value = serde_json::from_slice(file).unwrap();
        level["field"] = field;
        level["lantern"] = serde_json::json!([20, 4]);
        let run = Run::new(stage(level.to_string().as_bytes(), Default::default()).unwrap());
        let mut player = Self { controls: Controls::default(), run, ui: Ui::new() };
        player.frame(&[]);
        player
    }

    /// Begins with the lantern in the mouse's hand, and with time running.
    fn steering_from(place: Vec2) -> Self {
        let mut player = Self::new();
        player.frame(&[mouse(Phase::Down, place), mouse(Phase::Up, place)]);
        player.frame(&[mouse(Phase::Move, place + 1.0), mouse(Phase::Move, place + 0.01)]);
        assert!(player.controls.time_runs);
        assert!(player.lantern().distance(place) < 1.0);
        player
    }

    fn frame(&mut self, events: &[Event]) -> Pace {
        self.ui.begin_test_frame(events);
        // For a mouse, a button would write its key's name, and that needs a window.
        if self.ui.input.device == Device::Touch {
            self.ui.tool(REWIND_BUTTON, Tool::new(&REWIND, icons::REWIND));
        } else {
            self.ui.layout.covered.push(REWIND_BUTTON);
        }
        self.controls.control(&mut self.run, &self.ui, MAP)
    }

    /// Returns where on the screen the player wants the lantern.
    fn lantern(&self) -> Vec2 {
        self.controls.wanted.unwrap() * UNITS_PER_CELL
    }

    /// Moves the mouse as a hand does, which starts and stops gently. Returns the furthest that the
    /// lantern got from where it began.
    fn glide(&mut self, from: Vec2, to: Vec2, frames: u32) -> f32 {
        let start = self.lantern();
        let mut furthest: f32 = 0.0;
        for frame in 1..=frames {
            let share = crate::kit::geometry::smooth(frame as f32 / frames as f32);
            self.frame(&[mouse(Phase::Move, from.lerp(to, share))]);
            furthest = furthest.max(self.lantern().distance(start));
        }
        furthest
    }
}

#[test]
fn a_trip_to_a_button_and_back_leaves_the_lantern_where_it_was() {
    let home = vec2(500.0, 150.0);
    for frames in [15, 30, 60] {
        let mut player = Player::steering_from(home);
        let strayed = player.glide(home, REWIND_BUTTON.center(), frames);
        assert!(strayed < UNITS_PER_CELL / 2.0, "{strayed} in {frames} frames");

        assert_eq!(player.glide(REWIND_BUTTON.center(), vec2(400.0, 300.0), frames), 0.0);
        assert!(player.controls.waiting_lantern().is_some());
    }
}

#[test]
fn after_a_menu_the_lantern_waits_until_it_is_pointed_at() {
    let home = vec2(700.0, 150.0);
    let resume = vec2(280.0, 190.0);
    let mut player = Player::steering_from(home);

    player.ui.begin_test_frame(&[mouse(Phase::Move, resume)]);
    player.ui.focus.place(0);
    assert_eq!(player.glide(resume, resume + 40.0, 20), 0.0);

    let onward = home + vec2(60.0, 0.0);
    player.glide(resume + 40.0, home, 30);
    player.glide(home, onward, 30);
    assert!(player.lantern().distance(onward) < 1.0);
}

#[test]
fn a_mouse_far_outside_a_small_field_does_not_take_the_lantern_up() {
    let mut player = Player::in_field(serde_json::json!([[20, 3], [24, 3], [24, 5], [20, 5]]));
    let resume = vec2(280.0, 120.0);
    player.ui.focus.place(0);
    assert_eq!(player.glide(resume, resume + 10.0, 5), 0.0);
}

#[test]
fn the_lantern_keeps_up_with_a_quick_move_that_is_for_no_button() {
    let from = vec2(200.0, 200.0);
    let to = vec2(700.0, 200.0);
    let mut player = Player::steering_from(from);
    player.glide(from, to, 10);
    assert!(player.lantern().distance(to) < 1.0);
}

#[test]
fn the_lantern_follows_a_move_toward_a_button_that_stops_short() {
    let from = vec2(600.0, 100.0);
    let to = from.lerp(REWIND_BUTTON.center(), 0.5);
    let mut player = Player::steering_from(from);
    player.glide(from, to, 10);
    player.glide(to, to, 6);
    assert!(player.lantern().distance(to) < 1.0);
}

#[test]
fn a_second_thumb_can_rewind_or_stop_time_while_the_first_drags() {
    let thumb = vec2(700.0, 300.0);
    let mut player = Player::new();
    player.frame(&[finger(1, Phase::Down, thumb)]);

    let rewind = REWIND_BUTTON.center();
    assert_eq!(player.frame(&[finger(2, Phase::Down, rewind)]), Pace::Rewind);
    player.frame(&[finger(2, Phase::Up, rewind)]);

    let elsewhere = vec2(200.0, 300.0);
    let tap = [finger(3, Phase::Down, elsewhere), finger(3, Phase::Up, elsewhere)];
    assert_eq!(player.frame(&tap), Pace::Forward(1.0));

    let before = player.lantern();
    player.frame(&[finger(1, Phase::Move, thumb + vec2(40.0, 0.0))]);
    assert!((player.lantern().x - before.x - 40.0 * TOUCH_GAIN).abs() < 0.1);
}
