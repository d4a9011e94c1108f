//! A rough reckoning of what the towers would do to the next few waves. It runs no sim, so it is
//! quick enough to ask about thousands of boxes that are not yet built.
//!
//! Each crowd of enemies is a stream along one route. A tower's damage to a stream comes from the
//! seconds that an enemy spends in its reach, and from how many of those it spends in the light.
//! The more damage an enemy would take, the less of a threat its stream is.

use super::outlook::{Crowd, Outlook};
use crate::games::neon::level::Breed;
use crate::games::neon::sim::{Defence, Design, Effect, Pool, Reach, Slot, State, centre};
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

/// Only this many points of a route count, which are those nearest to its end.
const MAX_WAYPOINTS: usize = 120;

/// A wrecker is taken to stand at its first box for this long.
const WRECKING_SECONDS: f32 = 3.0;
/// A wrecker may go on from there to the ball, or may not, so that way counts for only this share.
const ONWARD_SHARE: f32 = 0.3;

/// No chill is taken to leave an enemy less than this share of its speed.
const MIN_SPEED_SHARE: f32 = 0.1;
/// A shell is taken to hit this many enemies, and more if they are close together.
const SHELL_HITS: f32 = 0.7;
/// This share of shells is taken to land on their enemies.
const SHELL_ACCURACY: f32 = 0.8;
/// A tower is busy if an enemy is under fire for less than this share of its time in reach.
const BUSY_SHARE: f32 = 0.7;

pub struct Forecast {
    streams: Vec<Stream>,
}

/// A stream is a crowd on its route.
struct Stream {
    crowd: Crowd,
    waypoints: Vec<Waypoint>,
    /// Each enemy takes this much damage on its way.
    damage: f32,
}

struct Waypoint {
    /// An enemy's body passes this point.
    at: Vec3,
    /// At full speed, it takes this long to reach the next one.
    seconds: f32,
    /// The chills leave it this share of its speed here.
    speed_share: f32,
    /// The light multiplies its damage here by this. For a shade in the dark it is 0.
    exposure: f32,
    /// The towers could deal it this much damage here, before that is multiplied.
    fire: f32,
    /// It takes this much damage here, counting only what would grow if it were slower.
    slowable_damage: f32,
}

/// This is what one tower adds to the damage that each enemy of a stream takes.
#[derive(Default)]
struct Contribution {
    damage: f32,
    /// Each second in the tower's reach deals this much on average, before the light counts.
    per_second: f32,
    /// Each further second would add this much.
    per_extra_second: f32,
}

impl Forecast {
    pub fn of(defence: &Defence, state: &State, outlook: &Outlook) -> Self {
        // The towers that slow go first, because they add to what every other tower does.
        let mut towers: Vec<Reach> =
            state.towers().filter_map(|(slot, design)| defence.reach(slot, design)).collect();
        towers.sort_by_key(|reach| reach.effect != Effect::Slows);

        let mut streams = Vec::new();
        for &crowd in &outlook.crowds {
            let waypoints = waypoints(defence, state, outlook, crowd);
            let mut stream = Stream { crowd, waypoints, damage: 0.0 };
            stream.add_imagined_towers(outlook);
            for reach in &towers {
                stream.add_tower(defence, state, reach);
            }
            streams.push(stream);
        }
        Self { streams }
    }

    /// Returns 0 if no enemy would be hurt. The more they would be, the nearer it is to 1.
    pub fn safety(&self) -> f32 {
        self.weighted_mean(|stream| 1.0 - stream.threat(0.0))
    }

    /// Returns the safety that a tower of this design would add in a slot. If it replaces an `old`
    /// one, what that does is taken off. Its shadow is not reckoned with.
    pub fn gain(
        &self,
        defence: &Defence,
        state: &State,
        slot: Slot,
        design: Design,
        old: Option<Design>,
    ) -> f32 {
        let Some(reach) = defence.reach(slot, design) else { return 0.0 };
        let old_reach = old.and_then(|old| defence.reach(slot, old));

        self.weighted_mean(|stream| {
            let mut extra = stream.contribution(defence, state, &reach).damage;
            if let Some(old_reach) = &old_reach {
                extra -= stream.contribution(defence, state, old_reach).damage;
            }
            stream.safety_from(extra)
        })
    }

    /// Returns the safety that some more pools of light would add.
    pub fn gain_from_light(&self, defence: &Defence, state: &State, pools: &[Pool]) -> f32 {
        let Some(lighting) = &defence.lighting else { return 0.0 };
        let lit_exposure = lighting.numbers.damage;

        self.weighted_mean(|stream| {
            let mut extra = 0.0;
            for waypoint in &stream.waypoints {
                let if_lit = waypoint.fire * (lit_exposure - waypoint.exposure);
                let reaches = |&pool: &Pool| defence.pool_reaches(state, pool, waypoint.cell());
                if if_lit > 0.0 && pools.iter().any(reaches) {
                    extra += if_lit;
                }
            }
            stream.safety_from(extra)
        })
    }

    /// Lists each point of each route.
    pub fn route_points(&self) -> impl Iterator<Item = Vec2> {
        self.streams.iter().flat_map(|stream| &stream.waypoints).map(|waypoint| waypoint.at.xz())
    }

    /// Lists the cells of the routes of the breeds that `is_wanted` picks.
    pub fn route_cells(&self, is_wanted: fn(Breed) -> bool) -> impl Iterator<Item = IVec2> {
        let streams = self.streams.iter().filter(move |stream| is_wanted(stream.crowd.breed));
        streams.flat_map(|stream| &stream.waypoints).map(Waypoint::cell)
    }

    /// Returns the share of the coming enemies, by weight, that go for what is built.
    pub fn share_attacking_boxes(&self) -> f32 {
        self.weighted_mean(|stream| match stream.crowd.breed {
            Breed::Wrecker | Breed::Bomber => 1.0,
            _ => 0.0,
        })
    }

    fn weighted_mean(&self, value: impl Fn(&Stream) -> f32) -> f32 {
        let mut total = 0.0;
        let mut total_weight = 0.0;
        for stream in &self.streams {
            total += stream.crowd.weight * value(stream);
            total_weight += stream.crowd.weight;
        }
        total / f32::max(total_weight, 0.01)
    }
}

/// Returns the points of a crowd's route, with no damage dealt at any yet.
fn waypoints(defence: &Defence, state: &State, outlook: &Outlook, crowd: Crowd) -> Vec<Waypoint> {
    let Crowd { breed, spawn, .. } = crowd;
    let speed = defence.tuning.breed(breed).speed.max(0.01);
    let waypoint = |at: Vec2, seconds: f32| Waypoint {
        at: defence.body_passing(state, breed, at),
        seconds,
        speed_share: 1.0,
        exposure: defence.exposure(state, breed, at.as_ivec2()),
        fire: 0.0,
        slowable_damage: 0.0,
    };

    let route: Vec<Vec2> = defence.route(state, breed, centre(spawn)).collect();
    let mut waypoints = Vec::new();
    for pair in route.windows(2) {
        waypoints.push(waypoint(pair[0], pair[0].distance(pair[1]) / speed));
    }

    // Only a wrecker's route ends before the ball, at its first box.
    if let [.., before_box, last] = route[..]
        && last != centre(defence.ball)
    {
        waypoints.push(waypoint(before_box, WRECKING_SECONDS));
        if !outlook.fears_wreckers {
            for at in defence.route(state, Breed::Racer, before_box) {
                waypoints.push(waypoint(at, ONWARD_SHARE / speed));
            }
        }
    }

    let first_kept = waypoints.len().saturating_sub(MAX_WAYPOINTS);
    waypoints.split_off(first_kept)
}

impl Stream {
    /// Returns 1 for enemies that take no damage. It falls toward 0 as their damage, with `extra`
    /// added, outgrows their health.
    fn threat(&self, extra: f32) -> f32 {
        libm::expf(-(self.damage + extra) / self.crowd.health)
    }

    fn safety_from(&self, extra_damage: f32) -> f32 {
        if extra_damage == 0.0 { 0.0 } else { self.threat(0.0) - self.threat(extra_damage) }
    }

    /// Reckons what a tower would add, on top of those that are counted already.
    fn contribution(&self, defence: &Defence, state: &State, reach: &Reach) -> Contribution {
        let Crowd { breed, count, health, .. } = self.crowd;
        let mut in_reach = 0.0;
        let mut exposed_seconds = 0.0;
        let mut from_slowing = 0.0;
        for waypoint in &self.waypoints {
            if waypoint.exposure > 0.0 && defence.covers(state, reach, breed, waypoint.at) {
                in_reach += waypoint.slowed_seconds();
                exposed_seconds += waypoint.slowed_seconds() * waypoint.exposure;
                from_slowing += waypoint.damage_from_slowing(reach);
            }
        }
        if reach.effect == Effect::Slows {
            return Contribution { damage: from_slowing, ..Contribution::default() };
        }

        let mut power = reach.power;
        if reach.effect != Effect::PiercesAll {
            power *= defence.tuning.through_armour(breed);
        }
        let full_rate = power.min(health) / reach.reload.max(0.01);

        // If the enemies were slower, a busy tower would share the extra time among them all.
        let share_under_fire = self.share_under_fire(defence, reach.effect, in_reach);
        let share_of_extra = if share_under_fire < BUSY_SHARE { 1.0 / count } else { 1.0 };
        Contribution {
            damage: full_rate * share_under_fire * exposed_seconds,
            per_second: full_rate * share_under_fire,
            per_extra_second: full_rate * share_of_extra,
        }
    }

    /// Returns for what share of the seconds that an enemy is in a tower's reach it is being hit.
    fn share_under_fire(&self, defence: &Defence, effect: Effect, seconds_in_reach: f32) -> f32 {
        let breed = defence.tuning.breed(self.crowd.breed);
        // A tower that hits one at a time shares its shots among the whole stream.
        let share_each = breed.gap / seconds_in_reach.max(0.01) + 1.0 / self.crowd.count;

        match effect {
            Effect::HurtsOne => share_each.min(1.0),
            Effect::HurtsAll | Effect::PiercesAll | Effect::Slows => 1.0,
            Effect::Shells => {
                let spacing = (breed.gap * breed.speed).max(0.1);
                let hit_by_each_shell = SHELL_HITS + defence.tuning.shell.radius / spacing;
                (share_each * hit_by_each_shell).min(1.0) * SHELL_ACCURACY
            }
        }
    }

    fn add_imagined_towers(&mut self, outlook: &Outlook) {
        for waypoint in &mut self.waypoints {
            let share_of_health = outlook.imagined_fire(waypoint.at.xz()) * waypoint.seconds;
            waypoint.fire += share_of_health * self.crowd.health;
            self.damage += waypoint.fire * waypoint.exposure;
        }
    }

    /// Counts a tower that has been built.
    fn add_tower(&mut self, defence: &Defence, state: &State, reach: &Reach) {
        let contribution = self.contribution(defence, state, reach);
        self.damage += contribution.damage;

        for waypoint in &mut self.waypoints {
            if !defence.covers(state, reach, self.crowd.breed, waypoint.at) {
                continue;
            }
            let seconds = waypoint.slowed_seconds();
            waypoint.fire += contribution.per_second * seconds;
            waypoint.slowable_damage += contribution.per_extra_second * seconds * waypoint.exposure;

            if reach.effect == Effect::Slows {
                let slowed = 1.0 - reach.power;
                waypoint.speed_share = waypoint.speed_share.min(slowed).max(MIN_SPEED_SHARE);
            }
        }
    }
}

impl Waypoint {
    fn cell(&self) -> IVec2 {
        self.at.xz().as_ivec2()
    }

    fn slowed_seconds(&self) -> f32 {
        self.seconds / self.speed_share
    }

    /// Returns the damage that other towers would add here, if this one slowed the enemies.
    fn damage_from_slowing(&self, reach: &Reach) -> f32 {
        if reach.effect != Effect::Slows {
            return 0.0;
        }
        let new_speed_share = (1.0 - reach.power).max(MIN_SPEED_SHARE);
        let extra_time = (self.speed_share / new_speed_share - 1.0).max(0.0);
        self.slowable_damage * extra_time
    }
}
