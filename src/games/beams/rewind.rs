//! Finds the moment that a rewind goes back to, in a level that has havens.

use super::sim::{Puzzle, State};
use crate::kit::sim::{Replay, Run};

/// The run is looked at once in this many ticks.
const TICKS_BETWEEN_LOOKS: u32 = 10;

/// Returns the latest tick at which the walkers were safe, and would have stayed so with the
/// lantern left alone. If they are safe now, it looks further back, to the haven before this one.
pub fn last_safe_tick(run: &Run<Puzzle>) -> Option<u32> {
    let puzzle = run.rules();
    if puzzle.havens.is_empty() {
        return None;
    }

    let present_haven = puzzle.lasting_haven_of(&left_alone(run.state().clone()));
    for (tick, state) in moments_in_havens(run).into_iter().rev() {
        let is_another_haven = puzzle.haven_of(&state) != present_haven;
        if tick < run.tick()
            && is_another_haven
            && puzzle.lasting_haven_of(&left_alone(state)).is_some()
        {
            return Some(tick);
        }
    }
    None
}

/// Plays the run again, and returns the states in which the walkers are in a haven.
fn moments_in_havens(run: &Run<Puzzle>) -> Vec<(u32, State)> {
    let mut again = Run::new(run.stage.clone());
    let mut playback = Replay::of(run, None).playback();
    let mut moments = Vec::new();
    while playback.step(&mut again) {
        again.events.clear();
        let is_look_due = again.tick().is_multiple_of(TICKS_BETWEEN_LOOKS);
        if is_look_due && run.rules().haven_of(again.state()).is_some() {
            moments.push((again.tick(), again.state().clone()));
        }
    }
    moments
}

/// After a rewind the lantern stays where it is, even if it was on its way elsewhere.
fn left_alone(state: State) -> State {
    State { aim: state.lantern, ..state }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::beams::sim::{Input, Spot};
    use crate::kit::game::stage;
    use crate::kit::sim::Outcome;
    use glam::vec2;
    use serde_json::json;

    /// The walker paces between the map's side and a drift for as long as the lantern lights that.
    fn run_through_a_pen(havens: serde_json::Value) -> Run<Puzzle> {
        let level = json!({
            "format": 1, "game": "beams", "lantern": [3, 1.5], "havens": havens,
            "rows": ["..........", "..........", ">...d..x.E", "##########"],
            "blockers": [{"kind": "stone", "points": [[-9, 1], [19, 1]]}],
        });
        let mut run = Run::new(stage(level.to_string().as_bytes(), Default::default()).unwrap());
        run.apply(Input::Start);
        run.play(305, |_| None);
        run.apply(Input::Place(Spot::near(vec2(3.0, 0.5))));
        run.play(2000, |_| None);
        assert_eq!(run.outcome(), Outcome::Lost);
        run
    }

    #[test]
    fn a_rewind_stops_where_the_walker_was_last_safe_and_the_next_goes_on() {
        let mut run = run_through_a_pen(json!([[[0, 2, 4, 1]]]));
        assert_eq!(last_safe_tick(&run), Some(300));

        run.rewind(run.tick() - 300);
        assert_eq!(last_safe_tick(&run), None);
    }

    #[test]
    fn a_level_with_no_havens_has_no_such_place() {
        assert_eq!(last_safe_tick(&run_through_a_pen(json!([]))), None);
    }
}
