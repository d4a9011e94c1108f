//! The lance hits every walker on the line that it faces, through any armour.

use super::{Area, Attack, Effect, Kind, Prey, Tower};
use crate::games::neon::level::Breed;
use glam::{Vec2, Vec3, Vec3Swizzles};

pub const LANCE: Tower = Tower {
    kind: Kind::Lance,
    name: "Lance",
    purpose: "pierces all on one line, armour too",
    action_name: "neon/lance",
    area: Area::Line,
    prey: Prey::Walkers,
    needs_sight: true,
    effect: Effect::PiercesAll,
    fire,
};

/// The beam's end is looked for within this many cells, whatever range the tuning gives.
const MAX_BEAM_LENGTH: f32 = 100.0;

fn fire(attack: &mut Attack) -> Option<Vec3> {
    for &enemy in attack.in_reach {
        attack.pierce(enemy);
    }
    Some(Breed::Racer.body(beam_end(attack), 0.0))
}

/// Returns the furthest point of its line at which the lance could hit a racer, to half a cell.
fn beam_end(attack: &Attack) -> Vec2 {
    let reach = &attack.reach;
    // Each point falls a little short, so that rounding cannot put the furthest out of range.
    let point_at = |halves: u32| reach.muzzle.xz() + reach.facing * (halves as f32 / 2.0 - 0.01);

    let half_cells = (reach.range.min(MAX_BEAM_LENGTH) * 2.0) as u32;
    for halves in (1..=half_cells).rev() {
        if attack.defence.covers_point(attack.state, reach, Breed::Racer, point_at(halves)) {
            return point_at(halves);
        }
    }
    point_at(1)
}
