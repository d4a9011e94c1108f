//! Chooses the towers that are on offer in the day's Endless.

use super::{Kind, random_index};
use crate::kit::sim::Rng;

/// Each night has one of these, or nothing could kill a flyer.
const AGAINST_FLYERS: [Kind; 2] = [Kind::Gun, Kind::Flak];
/// Replays depend on this list as it is, so a new tower must not be added to it.
const OTHERS: [Kind; 4] = [Kind::Lance, Kind::Pulse, Kind::Chill, Kind::Mortar];

/// Returns three different towers. `seed` is the day.
pub fn towers(seed: u64) -> [Kind; 3] {
    let mut rng = Rng::new(seed);
    let mut others = OTHERS.to_vec();
    let first = AGAINST_FLYERS[random_index(&mut rng, AGAINST_FLYERS.len())];
    let second = others.remove(random_index(&mut rng, others.len()));
    let third = others.remove(random_index(&mut rng, others.len()));

    let mut towers = [first, second, third];
    towers.sort();
    towers
}
