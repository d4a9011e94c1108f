//! The HUD's words: a level's tips, and what the tool in hand would do or could not.

use crate::games::neon::controls::{Tool, actions::TURN};
use crate::games::neon::level::{Breed, Deed, Kind, Tip};
use crate::games::neon::sim::{Defence, Design, Refusal, State, centre};
use crate::kit::ui::keys;
use crate::kit::{sim::Rules, ui::Ui};

/// The first of the next wave's that has not been followed.
pub fn tip<'a>(defence: &'a Defence, state: &State) -> Option<&'a Tip> {
    let length = |state: &State| -> f32 {
        let route = |spawn| defence.route(state, Breed::Racer, centre(spawn));
        let steps = defence.spawns.iter().flat_map(|&it| route(it).zip(route(it).skip(1)));
        steps.map(|(from, to)| from.distance(to)).sum()
    };
    let is_done = |deed| match deed {
        Deed::Towers(count) => state.towers().count() >= count as usize,
        Deed::Stack => state.towers().any(|(slot, _)| slot.index > 0),
        Deed::Wall => length(state) > length(&defence.start()) + 0.1,
        Deed::Upgrade => state.towers().any(|(_, design)| design.grade > 0),
    };
    let mut due = defence.tips.iter().filter(|tip| !state.in_wave() && tip.wave == state.wave + 1);
    due.find(|tip| !tip.until.is_some_and(is_done))
}

pub fn refusal(why: Refusal) -> &'static str {
    match why {
        Refusal::Gold => "Not enough gold",
        Refusal::Height => "That is as high as a stack goes",
        Refusal::Ground | Refusal::Kind => "Nothing can be built there",
        Refusal::Busy => "Something is in the way",
        Refusal::Wave => "No wave can be called just now",
        Refusal::Piece => "Nothing is built there",
        Refusal::Turn => "Only guns and lances turn",
        Refusal::Upgrade => "Only towers are upgraded, and only twice",
    }
}

/// `on` is the box that is in hand.
pub fn tool(defence: &Defence, state: &State, tool: Tool, on: Option<Design>, ui: &Ui) -> String {
    let turn = ui.input.prompt(&TURN).map(|key| format!("{key} turns it")).unwrap_or_default();
    let drag = |words| keys::by_device(ui, words, words, "");
    let name = on.map_or("", |design| design.kind.name());
    let cost = on.and_then(|design| defence.tuning.upgrade_cost(design.kind, design.grade));
    match (tool, on, cost) {
        (Tool::Build(kind), ..) => {
            let how = match kind {
                Kind::Cube => drag("Drag for a row"),
                _ if kind.is_aimed() => keys::by_device(ui, "Drag to aim", "Drag to aim", &turn),
                _ => "",
            };
            format!("{}: {}. {how}", kind.name(), purpose(kind)).trim_end_matches([' ', '.']).into()
        }
        (Tool::Upgrade, Some(design), Some(cost)) => {
            let power = defence.tuning.tower(design.kind).map_or([1.0; 3], |tower| tower.power);
            let more = 100.0 * (power[design.grade + 1] / power[design.grade].max(0.01) - 1.0);
            format!("{name}: {cost} gold for {more:.0}% more power, and more range")
        }
        (Tool::Upgrade, Some(_), None) => format!("{name}: no upgrade is left"),
        (Tool::Upgrade, ..) => "Choose a tower to upgrade".into(),
        (Tool::Turn, ..) => {
            format!("Choose a gun or a lance to turn it{}", drag(", or drag from it"))
        }
        (Tool::Sell, Some(design), _) => {
            format!("{name}: sells for {}", defence.sale_price(state, design))
        }
        (Tool::Sell, ..) if state.in_wave() => "Choose a box to sell it for half".into(),
        (Tool::Sell, ..) => "Choose a box to sell it for all that it cost".into(),
    }
}

fn purpose(kind: Kind) -> &'static str {
    match kind {
        Kind::Cube => "a wall, or a plinth that adds range",
        Kind::Gun => "shoots the nearest in its wedge",
        Kind::Lance => "pierces all on one line, armour too",
        Kind::Pulse => "hurts all that walk near it, through walls",
        Kind::Chill => "slows all round it, through walls",
        Kind::Mortar => "lobs shells over walls, but not close by",
        Kind::Flak => "shoots flyers, in any direction",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::neon::sim::{Heading, Input, Slot};
    use crate::kit::{assets, game::stage, sim::Run};
    use glam::ivec2;

    #[test]
    fn each_task_of_the_first_map_gives_way_once_it_is_done() {
        let level = assets::bytes("levels/neon/first-night.json").unwrap();
        let mut run = Run::<Defence>::new(stage(level, Default::default()).unwrap());
        let build = |x, y, kind| Input::Build { cell: ivec2(x, y), kind, heading: Heading::W };
        for (wave, words, inputs) in [
            (1, "marked square", vec![build(6, 8, Kind::Gun)]),
            (1, "one more", vec![build(6, 6, Kind::Gun)]),
            (2, "stack", vec![build(6, 8, Kind::Gun)]),
            (3, "build a wall", (5..9).map(|y| build(12, y, Kind::Cube)).collect()),
            (4, "Upgrade", vec![Input::Upgrade(Slot { cell: ivec2(6, 8), index: 1 })]),
        ] {
            while run.state().wave + 1 < wave || run.state().in_wave() {
                run.play(run.tick() + 1, |run| (!run.state().in_wave()).then_some(Input::Wave));
            }
            let asks =
                |run: &Run<Defence>| tip(run.rules(), run.state()).unwrap().text.contains(words);
            assert!(asks(&run), "{words}");
            inputs.into_iter().for_each(|input| run.apply(input));
            assert!(!asks(&run), "{words}");
        }
    }
}
