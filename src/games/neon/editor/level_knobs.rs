//! The knobs of the Level brush set the gold, how fast enemies toughen, and the towers on offer.

use crate::games::neon::level::{Level, MAX_GOLD};
use crate::games::neon::sim::{Kind, TOWERS};
use crate::kit::editor::{Knobs, RowButton};

/// A level that has left its growth to the tuning starts from this many percent.
const FIRST_GROWTH: i32 = 10;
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
}

fn offer_growth(level: &mut Level, knobs: &mut Knobs) {
    let percent = level.growth.map(|growth| (growth * 100.0).round() as i32);
    let words = match percent {
        Some(percent) => format!("+{percent}%"),
        None => "as usual".to_string(),
    };

    let change = knobs.step("Health, each wave", words);
    if change != 0 {
        let changed = percent.unwrap_or(FIRST_GROWTH).saturating_add(GROWTH_STEP * change);
        level.growth = Some(changed.clamp(0, 100) as f32 / 100.0);
    }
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
