//! Animates every figure through the bot's play of some missions, and measures how it moves.

use crate::games::outpost::bot;
use crate::games::outpost::sim::{Event, Mission};
use crate::games::outpost::view::cues::{self, Activity, Cue};
use crate::games::outpost::view::figure::AnimatedFigure;
use crate::games::outpost::view::models::{self, FigureModel, FigureRole};
use crate::kit::game::{Moment, Pace, Source, stage};
use crate::kit::geometry::lift;
use crate::kit::sim::{DT, Run};
use crate::techniques::animation::Machine;
use glam::{Vec3, Vec3Swizzles};
use std::collections::BTreeMap;

const FEET: [&str; 2] = ["foot.L", "foot.R"];
const BODY: [&str; 6] = ["hips", "head", "forearm.L", "forearm.R", "foot.L", "foot.R"];
/// A foot is planted while it is less than this many metres up.
const PLANTED_BELOW: f32 = 0.1;
/// A planted foot has slid if it moves further than this in a frame.
const SLIDE_METRES: f32 = 0.02;
/// After this many seconds of an activity, a figure has faded out of the one before.
const SETTLING_SECONDS: f32 = 0.25;

/// This is how one figure moved in one frame. Lengths are for a figure of the soldier's size.
struct Movement {
    activity: Activity,
    /// The activity had gone on for this many seconds.
    activity_age: f32,
    /// This is the furthest that a joint moved, apart from the travel of the whole figure.
    jump: f32,
    /// This is the furthest that a planted foot moved, if either was planted.
    slide: Option<f32>,
}

struct WatchedFigure {
    figure: AnimatedFigure,
    activity_age: f32,
}

impl WatchedFigure {
    /// Animates one frame. A figure's first frame is not measured, and nor is one that is
    /// shrinking.
    fn act(
        &mut self,
        cue: Cue,
        events: &[Event],
        model: &FigureModel,
        machine: &Machine,
    ) -> Option<Movement> {
        let old_cue = self.figure.cue;
        let old_places = self.figure.places.clone();
        self.figure.update(cue, events, model, machine, DT);
        if cue.activity == old_cue.activity {
            self.activity_age += DT;
        } else {
            self.activity_age = 0.0;
        }
        if old_places.is_empty() || self.figure.shrunk() > 0.0 {
            return None;
        }

        let travel = lift(cue.at - old_cue.at, cue.height - old_cue.height) / cue.size;
        let mut jump = 0.0_f32;
        let mut slide = None;
        for joint in BODY {
            let node = model.skeleton().find(joint).unwrap();
            let from = Vec3::from(old_places[node].translation) / cue.size;
            let to = Vec3::from(self.figure.places[node].translation) / cue.size;
            jump = jump.max((to - from - travel).length());

            if FEET.contains(&joint) && from.y < PLANTED_BELOW && to.y < PLANTED_BELOW {
                slide = Some(from.xz().distance(to.xz()).max(slide.unwrap_or(0.0)));
            }
        }
        Some(Movement { activity: cue.activity, activity_age: self.activity_age, jump, slide })
    }
}

/// Returns the movement of every figure in every frame of the bot's play of a mission.
fn movements_in(mission: &str) -> Vec<Movement> {
    let source = Source::find(mission).unwrap();
    let stage = stage::<Mission>(&source.bytes, Default::default()).unwrap();
    let mut bots_run = Run::new(stage.clone());
    bot::soldier(&mut bots_run, None);

    let level = &stage.rules.level;
    let machine = models::machine().unwrap();
    let mut models = BTreeMap::new();
    for role in FigureRole::enemies_and_soldier(&level.kinds()) {
        models.insert(role, FigureModel::load(level, role, &machine).unwrap());
    }

    let mut run = Run::new(stage.clone());
    let mut watched = Vec::new();
    let mut movements = Vec::new();
    while !run.is_over() {
        let before = run.state().clone();
        let events = step_like(&mut run, &bots_run);
        let pace = Pace::Forward(1.0);
        let moment =
            Moment { rules: run.rules(), before: &before, now: run.state(), blend: 1.0, pace };

        for cue in cues::all(&moment) {
            let model = &models[&cue.role];
            let figure = find_or_add(&mut watched, cue, model, &machine);
            movements.extend(figure.act(cue, &events, model, &machine));
        }
    }
    movements
}

/// Plays one tick with the inputs that another run had then, and returns its events.
fn step_like(run: &mut Run<Mission>, other: &Run<Mission>) -> Vec<Event> {
    for &(tick, input) in other.inputs() {
        if tick == run.tick() {
            run.apply(input);
        }
    }
    run.step();
    std::mem::take(&mut run.events)
}

fn find_or_add<'a>(
    watched: &'a mut Vec<WatchedFigure>,
    cue: Cue,
    model: &FigureModel,
    machine: &Machine,
) -> &'a mut WatchedFigure {
    if let Some(index) = watched.iter().position(|known| known.figure.cue.who == cue.who) {
        return &mut watched[index];
    }
    watched.push(WatchedFigure {
        figure: AnimatedFigure::new(cue, model, machine),
        activity_age: 0.0,
    });
    watched.last_mut().unwrap()
}

fn assert_no_snap(activity: Activity, movements: &[&Movement]) {
    let jump = movements.iter().map(|movement| movement.jump).reduce(f32::max).unwrap();
    // A snap from crouching to standing would measure 0.5, and one to a roll's tuck over 1.
    let limit = if activity == Activity::Roll { 0.5 } else { 0.27 };
    assert!(jump < limit, "{activity:?} jumps by {jump}");
}

fn assert_no_slide(activity: Activity, movements: &[&Movement]) {
    let settled = movements.iter().filter(|movement| movement.activity_age > SETTLING_SECONDS);
    let slides: Vec<f32> = settled.filter_map(|movement| movement.slide).collect();
    assert!(!slides.is_empty(), "{activity:?} never plants a foot");

    let slid = slides.iter().filter(|&&metres| metres > SLIDE_METRES).count();
    let allowed = match activity {
        // A runner pivots on one foot at a corner.
        Activity::Run => slides.len() / 10,
        // In a roll, the feet bear no weight.
        Activity::Roll => slides.len(),
        _ => 0,
    };
    assert!(slid <= allowed, "{activity:?} slides in {slid} of {} frames", slides.len());
}

#[test]
fn no_clip_snaps_and_no_planted_foot_slides() {
    use Activity::{Aim, Die, Idle, Reel, Reload, Roll, Run, Swap, Throw};

    let mut all_movements = Vec::new();
    for mission in ["dug-in", "night-shift", "the-warden", "the-long-hall"] {
        all_movements.extend(movements_in(&format!("outpost/{mission}")));
    }
    for activity in [Idle, Aim, Reload, Swap, Throw, Reel, Run, Roll, Die] {
        let movements: Vec<&Movement> =
            all_movements.iter().filter(|movement| movement.activity == activity).collect();
        assert_no_snap(activity, &movements);
        assert_no_slide(activity, &movements);
    }
}
