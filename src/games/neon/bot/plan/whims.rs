//! Each plan draws its own whims, so that the plans for one wave differ.

use crate::games::neon::bot::{Style, outlook};
use crate::games::neon::sim::{Kind, TOWERS, random_index};
use crate::kit::sim::Rng;
use std::collections::BTreeMap;

/// A clumsy builder puts a tower on at most this many cubes, and a mirror on this many.
const CLUMSY_PLINTH: usize = 1;
const CLUMSY_MIRROR_PLINTH: usize = 3;

pub struct Whims {
    /// The value of each kind of box is multiplied by this.
    pub liking: BTreeMap<Kind, f32>,
    /// At most this many cubes are stacked to raise a tower.
    pub max_plinth: usize,
    /// This many are stacked to raise a mirror.
    pub mirror_plinth: usize,
    /// From 0 to 1, this says how much it avoids places that wreckers reach early.
    pub caution: f32,
    /// It means to kill wreckers before they break anything.
    pub fears_wreckers: bool,
    /// It prepares for this many waves.
    pub waves_ahead: usize,
    /// On an empty map, up to these shares of the gold are spent before any tower is bought.
    pub share_for_mirrors: f32,
    pub share_for_maze: f32,
}

impl Whims {
    pub fn random(style: &Style, rng: &mut Rng) -> Self {
        let mut liking = BTreeMap::new();
        let towers = TOWERS.iter().map(|tower| tower.kind);
        for kind in towers.chain([Kind::Cube, Kind::Mirror]) {
            liking.insert(kind, rng.range(0.75, 1.25));
        }

        let mut whims = Self {
            liking,
            max_plinth: 1 + random_index(rng, 4),
            mirror_plinth: 3 + random_index(rng, 3),
            caution: rng.unit(),
            fears_wreckers: rng.chance(0.5),
            waves_ahead: if rng.chance(0.5) { 1 } else { outlook::MOST_WAVES },
            share_for_mirrors: rng.range(0.1, 0.4),
            share_for_maze: rng.range(0.0, 0.3),
        };

        if style.is_clumsy {
            whims.max_plinth = CLUMSY_PLINTH;
            whims.mirror_plinth = CLUMSY_MIRROR_PLINTH;
        }
        if !style.stacks {
            whims.max_plinth = 0;
            whims.mirror_plinth = 0;
        }
        whims
    }
}
