//! The HUD's words: a level's tips, and what the tool in hand would do, or why it could not.

use super::survey::Survey;
use crate::games::neon::controls::actions::{ORBIT, TURN};
use crate::games::neon::controls::{Controls, Lessons, MapTool, Preview};
use crate::games::neon::level::{Breed, Task, Tip};
use crate::games::neon::sim::{Defence, Design, Kind, Refusal, State, TOWERS, centre};
use crate::kit::sim::Rules;
use crate::kit::ui::{Ui, keys};
use std::cell::OnceCell;

/// A wall counts as built once it has made the routes this many cells longer.
const MIN_DETOUR: f32 = 0.1;
/// The routes from no more than this many spawns are measured for that.
const MOST_ROUTES_MEASURED: usize = 32;

/// Between waves, returns the first of the next wave's tips whose task is not yet done. A dark mirror
/// must be seen to first.
pub fn current_tip<'a>(defence: &'a Defence, state: &State, lessons: Lessons) -> Option<&'a Tip> {
    if state.in_wave() || has_dark_mirror(defence, state) {
        return None;
    }
    // Hundreds of tips may ask about a wall, which is slow to find out.
    let has_wall = OnceCell::new();
    let lit_mirrors = || defence.light(state).mirrors.iter().filter(|mirror| mirror.is_lit());
    let is_done = |task| match task {
        Task::Towers(count) => state.towers().count() >= count as usize,
        Task::Stack => state.towers().any(|(slot, _)| slot.index > 0),
        Task::Upgrade => state.towers().any(|(_, design)| design.grade > 0),
        Task::Wall => *has_wall.get_or_init(|| has_detour(defence, state)),
        Task::Mirrors(count) => lit_mirrors().count() >= count as usize,
        Task::Beacon => lit_mirrors().any(|mirror| mirror.slot.index > 0),
        Task::Turn => lessons.has_turned,
        Task::Orbit => lessons.has_orbited,
    };

    let mut tips = defence.tips.iter().filter(|tip| tip.wave == state.wave + 1);
    tips.find(|tip| tip.until.is_none_or(|task| !is_done(task)))
}

pub fn has_dark_mirror(defence: &Defence, state: &State) -> bool {
    defence.light(state).mirrors.iter().any(|mirror| !mirror.is_lit())
}

/// Fills in the words of a tip that depend on the device in use.
pub fn tip_words(tip: &str, ui: &Ui) -> String {
    let [left, _, _, right] = ORBIT.map(|action| ui.input.prompt(action).unwrap_or_default());
    let by_buttons = format!("Use {left} and {right}");
    let orbit = keys::by_device(ui, "Drag with the right button", "Drag two fingers", &by_buttons);
    let use_tool = keys::by_device(ui, "Click", "Tap twice on", "Press {} on");
    tip.replace("{use}", use_tool).replace("{orbit}", orbit)
}

/// Warns of what would go wrong if the tool were used at the cursor, or has gone wrong there.
pub fn warning(
    defence: &Defence,
    state: &State,
    controls: &Controls,
    survey: &Survey,
) -> Option<&'static str> {
    let Preview { slot, design } = controls.preview(defence, state)?;
    let is_building = matches!(controls.tool, MapTool::Build(_));
    let is_on_idle_tower = controls.cursor?.on.is_some_and(|on| survey.idle_towers.contains(&on));

    if survey.forecast.darkens_a_mirror() {
        Some("That would cut off a mirror's light")
    } else if is_building && design.kind == Kind::Mirror {
        let can_build = defence.can_build(state, slot.cell, Kind::Mirror).is_ok();
        let stays_dark = can_build && !survey.forecast.lights_a_mirror();
        if stays_dark {
            Some("No light reaches here. Try higher, or in sight of a lit mirror")
        } else {
            None
        }
    } else if is_on_idle_tower && controls.tool != MapTool::Turn {
        Some("This tower faces none of the wave's routes. Choose Turn to aim it")
    } else if is_building && defence.faces_nothing(state, slot, design, &survey.legs) {
        Some("From here it would face none of the wave's routes")
    } else {
        None
    }
}

/// Returns whether what has been built makes the enemies go further.
fn has_detour(defence: &Defence, state: &State) -> bool {
    let with_nothing_built = total_route_length(defence, &defence.start());
    total_route_length(defence, state) > with_nothing_built + MIN_DETOUR
}

/// Returns the length of a racer's route, added up over an even sample of the spawns.
fn total_route_length(defence: &Defence, state: &State) -> f32 {
    let mut length = 0.0;
    let stride = defence.spawns.len().div_ceil(MOST_ROUTES_MEASURED);
    for &spawn in defence.spawns.iter().step_by(stride) {
        let mut last_point = centre(spawn);
        for point in defence.route(state, Breed::Racer, last_point) {
            length += last_point.distance(point);
            last_point = point;
        }
    }
    length
}

pub fn explain_refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotEnoughGold => "Not enough gold".into(),
        Refusal::TooHigh => "That is as high as a stack goes".into(),
        Refusal::NotBuildable | Refusal::NotOffered => "Nothing can be built there".into(),
        Refusal::Occupied => "Something is in the way".into(),
        Refusal::NoWave => "No wave can be called just now".into(),
        Refusal::NoBox => "Nothing is built there".into(),
        Refusal::CannotTurn => format!("Only {}s turn", aimed_tower_names().join("s and ")),
        Refusal::CannotUpgrade => "Only towers are upgraded, and only twice".into(),
        Refusal::NoMirrorsLeft => "No mirror is left. Sell one to move it".into(),
        Refusal::MirrorInWave => "Mirrors are moved only between waves".into(),
        Refusal::MirrorOutOfReach => "A mirror needs the floor, or rock that is one high".into(),
        Refusal::OnMirror => "Nothing goes on top of a mirror".into(),
    }
}

/// Lists the towers that can be turned, in lower case.
fn aimed_tower_names() -> Vec<String> {
    let aimed = TOWERS.iter().filter(|tower| tower.kind.is_aimed());
    aimed.map(|tower| tower.name.to_lowercase()).collect()
}

/// Says what a tool would do. `chosen` is the box that the cursor is on.
pub fn describe_tool(
    tool: MapTool,
    chosen: Option<Design>,
    defence: &Defence,
    state: &State,
    ui: &Ui,
) -> String {
    match tool {
        MapTool::Build(Kind::Mirror) => describe_mirror(defence, state),
        MapTool::Build(kind) => describe_building(kind, ui),
        MapTool::Upgrade => describe_upgrade(chosen, defence),
        MapTool::Sell => describe_sale(chosen, defence, state),
        MapTool::Turn => {
            let towers = aimed_tower_names().join(" or a ");
            format!("Choose a {towers} to turn it{}", if_pointing(ui, ", or drag from it"))
        }
    }
}

/// Returns some words for a mouse or a finger, and none for keys or a gamepad.
fn if_pointing<'a>(ui: &Ui, words: &'a str) -> &'a str {
    keys::by_device(ui, words, words, "")
}

fn describe_building(kind: Kind, ui: &Ui) -> String {
    let turn_by_key = match ui.input.prompt(&TURN) {
        Some(key) => format!("{key} turns it"),
        None => String::new(),
    };
    let hint = if kind == Kind::Cube {
        if_pointing(ui, "Drag for a row")
    } else if kind.is_aimed() {
        keys::by_device(ui, "Drag to aim", "Drag to aim", &turn_by_key)
    } else {
        ""
    };

    let description = format!("{}: {}", kind.name(), kind.purpose());
    if hint.is_empty() { description } else { format!("{description}. {hint}") }
}

fn describe_mirror(defence: &Defence, state: &State) -> String {
    if state.in_wave() {
        return explain_refusal(Refusal::MirrorInWave);
    }
    format!("Mirror: {}. {} left", Kind::Mirror.purpose(), defence.mirrors_left(state))
}

fn describe_upgrade(chosen: Option<Design>, defence: &Defence) -> String {
    let Some(Design { kind, grade, .. }) = chosen else {
        return "Choose a tower to upgrade".into();
    };
    let name = kind.name();

    if let Some(cost) = defence.tuning.upgrade_cost(kind, grade)
        && let Some(numbers) = defence.tuning.tower(kind)
    {
        let ratio = numbers.power[grade + 1] / numbers.power[grade].max(0.01);
        let percent = 100.0 * (ratio - 1.0);
        format!("{name}: {cost} gold for {percent:.0}% more power, and more range")
    } else {
        format!("{name}: no upgrade is left")
    }
}

fn describe_sale(chosen: Option<Design>, defence: &Defence, state: &State) -> String {
    if let Some(design) = chosen {
        format!("{}: sells for {}", design.kind.name(), defence.sale_price(state, design))
    } else if state.in_wave() {
        "Choose a box to sell it for half".into()
    } else {
        "Choose a box to sell it for all that it cost".into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::neon::sim::{Heading, Input, Slot};
    use crate::kit::{assets, game::stage, sim::Run};
    use glam::ivec2;

    fn build(x: i32, y: i32, kind: Kind) -> Input {
        Input::Build { cell: ivec2(x, y), kind, heading: Heading::W }
    }

    fn play_wave(run: &mut Run<Defence>) {
        run.apply(Input::Wave);
        while run.state().in_wave() {
            assert!(!run.is_over());
            run.step();
        }
    }

    /// The player has done all that leaves no trace in the sim.
    const ALL_LEARNT: Lessons = Lessons { has_turned: true, has_orbited: true };

    fn tip_text(run: &Run<Defence>, lessons: Lessons) -> &str {
        &current_tip(run.rules(), run.state(), lessons).unwrap().text
    }

    /// Checks that the tip has these words in it before the inputs, and not after them.
    #[track_caller]
    fn assert_tip_gives_way(run: &mut Run<Defence>, words: &str, inputs: &[Input]) {
        assert!(tip_text(run, ALL_LEARNT).contains(words), "{}", tip_text(run, ALL_LEARNT));
        for &input in inputs {
            run.apply(input);
        }
        assert!(!tip_text(run, ALL_LEARNT).contains(words), "{}", tip_text(run, ALL_LEARNT));
    }

    #[test]
    fn each_task_of_the_first_map_gives_way_once_it_is_done() {
        let level = assets::bytes("levels/neon/first-night.json").unwrap();
        let mut run = Run::<Defence>::new(stage(level, Default::default()).unwrap());
        assert_tip_gives_way(&mut run, "marked square", &[build(6, 8, Kind::Gun)]);
        assert_tip_gives_way(&mut run, "one more", &[build(6, 6, Kind::Gun)]);

        play_wave(&mut run);
        assert_tip_gives_way(&mut run, "to stack another", &[build(6, 8, Kind::Gun)]);
        assert!(tip_text(&run, Lessons { has_orbited: false, ..ALL_LEARNT }).contains("{orbit}"));

        play_wave(&mut run);
        assert!(tip_text(&run, Lessons { has_turned: false, ..ALL_LEARNT }).contains("Turn"));
        let wall = [5, 6, 7, 8].map(|y| build(12, y, Kind::Cube));
        assert_tip_gives_way(&mut run, "build a wall", &wall);

        play_wave(&mut run);
        let upgrade = Input::Upgrade(Slot { cell: ivec2(6, 8), index: 1 });
        assert_tip_gives_way(&mut run, "Upgrade", &[upgrade]);
    }
}
