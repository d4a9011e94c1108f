//! The knobs of the Level brush set the gold, how fast enemies toughen, the towers on offer, and
//! the light.

use crate::games::neon::level::{Level, MAX_GOLD, MAX_MIRRORS};
use crate::games::neon::sim::{Defence, Kind, TOWERS};
use crate::kit::editor::{Knobs, RowButton};
use crate::kit::level::tuning;

/// Each press changes the growth by this many percent.
const GROWTH_STEP: i32 = 2;
pub const TOWERS_IN_A_ROW: usize = 3;

pub fn offer(level: &mut Level, knobs: &mut Knobs) {
    knobs.count("Gold", &mut level.gold, 0..=MAX_GOLD);
    offer_growth(level, knobs);

    let kinds: Vec<Kind> = TOWERS.iter().map(|tower| tower.kind).collect();
    let (full_rows, left_over) = kinds.as_chunks::<TOWERS_IN_A_ROW>();
    for &row in full_rows {
        offer_towers(row, level, knobs);
    }
    for &kind in left_over {
        offer_towers([kind], level, knobs);
    }

    offer_light(level, knobs);
}

/// Offers a switch for the light, and while that is on, the number of mirrors.
fn offer_light(level: &mut Level, knobs: &mut Knobs) {
    let [is_pressed] = knobs.row([RowButton::toggle("Light", level.light)]);
    if is_pressed {
        level.light = !level.light;
        level.mirrors = None;
    }

    if level.light {
        let mut mirrors = level.mirror_limit();
        knobs.count("Mirrors", &mut mirrors, 0..=MAX_MIRRORS);
        if mirrors != level.mirror_limit() {
            level.mirrors = Some(mirrors);
        }
    }
}

/// A level that leaves its growth to the tuning starts from the tuning's.
fn offer_growth(level: &mut Level, knobs: &mut Knobs) {
    let growth = level.growth.unwrap_or_else(usual_growth);
    let percent = (growth * 100.0).round() as i32;

    let change = knobs.step("Health, each wave", format!("+{percent}%"));
    if change != 0 {
        let changed = percent.saturating_add(GROWTH_STEP * change);
        level.growth = Some(changed.clamp(0, 100) as f32 / 100.0);
    }
}

/// If the tuning cannot be read, the editor is already showing that fault.
fn usual_growth() -> f32 {
    tuning::<Defence>().map_or(0.0, |file| file.tuning.growth)
}

/// Offers a row with a button for each tower, which is lit if the player may build that tower.
fn offer_towers<const COUNT: usize>(kinds: [Kind; COUNT], level: &mut Level, knobs: &mut Knobs) {
    let buttons = kinds.map(|kind| RowButton::toggle(kind.name(), level.offers(kind)));
    for (kind, is_pressed) in kinds.into_iter().zip(knobs.row(buttons)) {
        if is_pressed {
            toggle_tower(level, kind);
        }
    }
}

fn toggle_tower(level: &mut Level, toggled: Kind) {
    let mut offered = Vec::new();
    for tower in TOWERS {
        let was_offered = level.offers(tower.kind);
        let is_offered = if tower.kind == toggled { !was_offered } else { was_offered };
        if is_offered {
            offered.push(tower.kind);
        }
    }

    // A level with no list offers every tower, and so will offer any that is added later.
    level.towers = if offered.len() == TOWERS.len() { None } else { Some(offered) };
}
