//! Chooses the line at the top of the screen that tells the player what to do next.

use crate::games::outpost::controls::{Controls, FIRE, Instruction, RIGHT};
use crate::games::outpost::level::Weapon;
use crate::games::outpost::sim::{Act, Mission};
use crate::kit::game::Moment;
use crate::kit::input::Action;
use crate::kit::ui::text::opening;
use crate::kit::ui::{Ui, keys};

/// A fight's own advice stays up for this many seconds.
const FIGHT_ADVICE_SECONDS: f32 = 7.0;

pub struct AdviceLine {
    pub text: String,
    /// The name of this action's key is shown where the text has `{}`.
    pub action: &'static Action,
}

/// Returns the most pressing advice, if there is any. A lesson comes before all else.
pub fn choose(moment: &Moment<Mission>, controls: &Controls, ui: &Ui) -> Option<AdviceLine> {
    let (text, action) = match controls.lessons.current {
        Some(lesson) => {
            let Instruction { mouse, touch, buttons, action } = Instruction::of(lesson);
            (keys::by_device(ui, mouse, touch, buttons), action)
        }
        None => (about_the_fight(moment, controls, ui)?, &FIRE),
    };
    // The lesson on rolling names a second key.
    let right_key = ui.input.prompt(&RIGHT).unwrap_or_default();
    Some(AdviceLine { text: text.replace("{right}", &right_key), action })
}

fn about_the_fight<'a>(
    moment: &Moment<'a, Mission>,
    controls: &Controls,
    ui: &Ui,
) -> Option<&'a str> {
    let state = moment.now;
    let soldier = &state.soldier;
    if soldier.act == Act::Run {
        return None;
    }
    if state.cover_strength(soldier.cover) == 0.0 {
        return Some("This cover is gone. Roll to another");
    }
    if let Some(advice) = &moment.rules.fight(state).advice
        && state.fight_time < FIGHT_ADVICE_SECONDS
    {
        return Some(opening(advice));
    }
    if soldier.weapon == Weapon::SniperRifle && !controls.scope.has_fired {
        let by_pointer = "Hold an enemy, drag to its gold ring, and let go";
        let by_buttons = "Pick an enemy, aim at its gold ring, and press {}";
        return Some(keys::by_device(ui, by_pointer, by_pointer, by_buttons));
    }
    None
}
