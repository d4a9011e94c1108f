//! The ball's light: which cells it reaches, by itself and by way of mirrors.
//!
//! The ball lights a pool of cells round it. A mirror that has a clear ray to the ball, or to a lit
//! mirror, lights a pool of its own, which is wider the higher it stands. Every column casts a
//! shadow. Enemies in the light take more damage, and a shade can be hurt nowhere else.
//!
//! The light follows from the boxes, so it is worked out when they change, and is never saved.

use super::tuning::LightTuning;
use super::{Defence, Design, Enemy, Event, Heading, Kind, Slot, State, Tuning, centre};
use crate::games::neon::level::{Breed, Ground, Level};
use crate::kit::geometry::lift;
use crate::kit::sim::{Fault, Grid};
use glam::{IVec2, Vec3, Vec3Swizzles};
use std::collections::VecDeque;

/// The ball shines from this far above the floor. It is less than a level, so one cube shades it.
const BALL_LIGHT_HEIGHT: f32 = 0.9;
/// A mirror shines from this far above its underside.
const MIRROR_LIGHT_HEIGHT: f32 = 0.6;
/// No pool is wider than this, whatever a replay's own tuning says, so that light is quick to find.
const MAX_POOL_RADIUS: f32 = 12.0;

/// These are the rules of light on one map. They do not change during a run.
#[derive(Clone)]
pub struct Lighting {
    /// At most this many mirrors may stand at once.
    pub mirror_limit: u32,
    pub numbers: LightTuning,
    /// These cells are so near a spawn that they are never lit.
    pub is_always_dark: Grid<bool>,
}

/// This is the light on a map, with its boxes as they stand at one moment.
#[derive(Clone)]
pub struct Light {
    is_cell_lit: Grid<bool>,
    /// This is the ball's own pool. A map without light has none.
    pub ball: Option<Pool>,
    /// Every mirror that stands is here, in the reading order of its cell.
    pub mirrors: Vec<Mirror>,
}

/// A pool is the cells within a radius of a point that have a clear ray to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pool {
    /// The light comes from this point of the world.
    pub from: Vec3,
    /// This is in cells, and ignores height.
    pub radius: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mirror {
    /// This is the id of its box.
    pub piece: u32,
    pub slot: Slot,
    /// It lights this pool, while it is lit itself.
    pub pool: Pool,
    /// Its light comes from here. A dark mirror has no feed.
    pub feed: Option<Feed>,
}

/// A feed is where a mirror gets its light. Of several, it is the one fewest mirrors from the ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feed {
    Ball,
    /// This is an index into [`Light::mirrors`].
    Mirror(usize),
}

impl Mirror {
    pub fn is_lit(&self) -> bool {
        self.feed.is_some()
    }
}

impl Lighting {
    /// Returns a level's rules of light, or `None` if it does not have the key `light`.
    pub(super) fn of(
        level: &Level,
        tuning: &Tuning,
        ground: &Grid<Ground>,
    ) -> Result<Option<Self>, Fault> {
        if !level.light {
            return Ok(None);
        }
        let Some(numbers) = tuning.light.clone() else {
            return Err(Fault::at("light", "the tuning has no \"light\" key to give its numbers"));
        };

        let spawns = ground.find(Ground::Spawn);
        let mut is_always_dark = Grid::filled(ground.size(), false);
        for (cell, is_dark) in is_always_dark.iter_mut() {
            let is_near = |&spawn: &IVec2| (cell - spawn).as_vec2().length() <= numbers.spawn_dark;
            *is_dark = spawns.iter().any(is_near);
        }
        Ok(Some(Self { mirror_limit: level.mirror_limit(), numbers, is_always_dark }))
    }
}

impl Light {
    /// Returns whether a cell is lit. No cell is lit off the map, or on a map without light.
    pub fn is_lit(&self, cell: IVec2) -> bool {
        self.is_cell_lit.get(cell) == Some(&true)
    }

    /// Lists the lit cells in reading order. The void can be lit too, for the flyers over it.
    pub fn lit_cells(&self) -> impl Iterator<Item = IVec2> {
        self.is_cell_lit.positions().filter(|&cell| self.is_cell_lit[cell])
    }

    /// Returns the point that a mirror's light comes to it from, or `None` if the mirror is dark.
    pub fn feed_point(&self, mirror: &Mirror) -> Option<Vec3> {
        let pool = match mirror.feed? {
            Feed::Ball => self.ball?,
            Feed::Mirror(index) => self.mirrors[index].pool,
        };
        Some(pool.from)
    }

    /// Lists the pools that shine: the ball's, and then each lit mirror's.
    pub fn pools(&self) -> impl Iterator<Item = Pool> {
        let lit_mirrors = self.mirrors.iter().filter(|mirror| mirror.is_lit());
        self.ball.into_iter().chain(lit_mirrors.map(|mirror| mirror.pool))
    }
}

impl Defence {
    /// Returns the light as things stand. It is worked out once after each change to the boxes.
    pub fn light<'a>(&self, state: &'a State) -> &'a Light {
        state.cached_light.get_or_init(|| self.work_out_light(state))
    }

    /// Returns the light as it would be with one more box on a cell, whatever that would cost.
    pub fn light_if_built(&self, state: &State, cell: IVec2, kind: Kind) -> Light {
        let mut changed = state.clone();
        if self.ground.get(cell).is_some() {
            changed.add_box(cell, Design::new(kind, Heading::default()));
        }
        self.work_out_light(&changed)
    }

    /// Returns the light as it would be if the box in a slot were sold.
    pub fn light_if_sold(&self, state: &State, slot: Slot) -> Light {
        let mut changed = state.clone();
        if state.piece(slot).is_some() {
            changed.stacks[slot.cell].remove(slot.index);
        }
        self.work_out_light(&changed)
    }

    /// Returns how many more mirrors may be built.
    pub fn mirrors_left(&self, state: &State) -> u32 {
        let Some(lighting) = &self.lighting else { return 0 };
        let standing = self.light(state).mirrors.len() as u32;
        lighting.mirror_limit.saturating_sub(standing)
    }

    /// Returns what the damage to an enemy of this breed is multiplied by, while it is in a cell.
    pub fn exposure(&self, state: &State, breed: Breed, cell: IVec2) -> f32 {
        match &self.lighting {
            Some(lighting) if self.light(state).is_lit(cell) => lighting.numbers.damage,
            _ if breed == Breed::Shade => 0.0,
            _ => 1.0,
        }
    }

    /// Returns whether an enemy is a shade in the dark, which nothing aims at and nothing hurts.
    pub fn is_hidden(&self, state: &State, enemy: &Enemy) -> bool {
        enemy.breed == Breed::Shade && !self.light(state).is_lit(enemy.cell())
    }

    /// Returns the pool that a mirror in a slot would light, or `None` on a map without light.
    pub fn mirror_pool(&self, slot: Slot) -> Option<Pool> {
        let numbers = &self.lighting.as_ref()?.numbers;
        let radius = numbers.mirror_radius + numbers.radius_per_level * self.elevation(slot) as f32;
        let from = self.slot_position(slot) + Vec3::Y * MIRROR_LIGHT_HEIGHT;
        Some(Pool { from, radius: radius.min(MAX_POOL_RADIUS) })
    }

    /// Returns whether a pool that shines would light a cell of the map.
    pub fn pool_reaches(&self, state: &State, pool: Pool, cell: IVec2) -> bool {
        let is_in_range =
            centre(cell).distance_squared(pool.from.xz()) <= pool.radius * pool.radius;
        if !is_in_range || self.is_always_dark(cell) {
            return false;
        }
        // The ray goes to where an enemy's body would be, on top of whatever stands in the cell.
        let body = self.body_passing(state, Breed::Climber, centre(cell));
        self.has_line_of_sight(state, pool.from, body)
    }

    /// Returns whether a pool that shines would light the mirror of another, at any distance.
    pub fn can_feed(&self, state: &State, source: Pool, mirror: Pool) -> bool {
        !self.is_always_dark(mirror.from.xz().as_ivec2())
            && self.has_line_of_sight(state, source.from, mirror.from)
    }

    fn is_always_dark(&self, cell: IVec2) -> bool {
        self.lighting.as_ref().is_none_or(|lighting| lighting.is_always_dark[cell])
    }

    fn work_out_light(&self, state: &State) -> Light {
        let is_cell_lit = Grid::filled(self.ground.size(), false);
        let mut light = Light { is_cell_lit, ball: None, mirrors: Vec::new() };
        let Some(lighting) = &self.lighting else { return light };

        let from = lift(centre(self.ball), BALL_LIGHT_HEIGHT);
        let ball = Pool { from, radius: lighting.numbers.ball_radius.min(MAX_POOL_RADIUS) };
        light.ball = Some(ball);
        light.mirrors = self.standing_mirrors(state);
        self.feed_mirrors(state, ball, &mut light.mirrors);

        let pools: Vec<Pool> = light.pools().collect();
        for pool in pools {
            for cell in self.cells_near(pool.from.xz(), pool.radius) {
                if !light.is_cell_lit[cell] {
                    light.is_cell_lit[cell] = self.pool_reaches(state, pool, cell);
                }
            }
        }
        light
    }

    /// Lists the mirrors, with none of them lit yet.
    fn standing_mirrors(&self, state: &State) -> Vec<Mirror> {
        let mut mirrors = Vec::new();
        for (cell, stack) in state.stacks.iter() {
            let Some(top) = stack.last().filter(|top| top.is_mirror()) else { continue };
            let slot = Slot { cell, index: stack.len() - 1 };
            if let Some(pool) = self.mirror_pool(slot) {
                mirrors.push(Mirror { piece: top.id, slot, pool, feed: None });
            }
        }
        mirrors
    }

    /// Passes the light on from the ball, by a breadth-first search of the mirrors.
    fn feed_mirrors(&self, state: &State, ball: Pool, mirrors: &mut [Mirror]) {
        let mut sources = VecDeque::from([(Feed::Ball, ball)]);
        while let Some((feed, source)) = sources.pop_front() {
            for (index, mirror) in mirrors.iter_mut().enumerate() {
                if !mirror.is_lit() && self.can_feed(state, source, mirror.pool) {
                    mirror.feed = Some(feed);
                    sources.push_back((Feed::Mirror(index), mirror.pool));
                }
            }
        }
    }

    /// Lists the ids of the mirrors that are lit, for [`Self::report_mirrors`] to compare with.
    pub(super) fn lit_mirror_ids(&self, state: &State) -> Vec<u32> {
        if self.lighting.is_none() {
            return Vec::new();
        }
        let lit_mirrors = self.light(state).mirrors.iter().filter(|mirror| mirror.is_lit());
        lit_mirrors.map(|mirror| mirror.piece).collect()
    }

    /// Tells the view of each standing mirror that has lit up or gone dark since `lit_before`.
    pub(super) fn report_mirrors(
        &self,
        state: &State,
        lit_before: &[u32],
        events: &mut Vec<Event>,
    ) {
        if self.lighting.is_none() {
            return;
        }
        for mirror in &self.light(state).mirrors {
            let piece = mirror.piece;
            let at = mirror.pool.from;
            match (lit_before.contains(&piece), mirror.is_lit()) {
                (false, true) => events.push(Event::MirrorLit { piece, at }),
                (true, false) => events.push(Event::MirrorDarkened { piece, at }),
                _ => {}
            }
        }
    }
}
