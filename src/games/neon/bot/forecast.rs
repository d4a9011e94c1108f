//! A rough reckoning of what the towers would do to the next few waves. It runs no sim, so it is
//! quick enough to ask about thousands of towers that are not yet built.
//!
//! The enemies are grouped into streams, each with one route. A tower's damage to a stream comes
//! from the seconds that an enemy spends in its reach. The more damage an enemy would take, the
//! less of a threat its stream is.

use crate::games::neon::level::Breed;
use crate::games::neon::sim::{Defence, Design, Effect, Front, Reach, Slot, State, centre};
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

/// The next wave counts for the first of these, and the waves after it for the others.
const WAVE_WEIGHTS: [f32; 4] = [1.0, 0.6, 0.4, 0.3];
/// To keep a huge map quick, only this many streams are reckoned with.
const MAX_STREAMS: usize = 24;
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

/// A stream is the enemies of one breed from one spawn, averaged over the coming waves.
struct Stream {
    breed: Breed,
    spawn: IVec2,
    count: f32,
    health: f32,
    /// They could do this much harm to the ball. Later waves count for less.
    weight: f32,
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
    /// It takes this much damage here, counting only what would grow if it were slower.
    damage: f32,
}

/// This is what one tower adds to the damage that each enemy of a stream takes.
struct Contribution {
    damage: f32,
    /// Each further second that an enemy spent in the tower's reach would add this much.
    per_extra_second: f32,
}

impl Forecast {
    pub fn of(defence: &Defence, state: &State) -> Self {
        let mut forecast = Self { streams: Vec::new() };
        for (wave, wave_weight) in (state.wave + 1..).zip(WAVE_WEIGHTS) {
            for front in defence.fronts(wave) {
                forecast.add_front(defence, state, front, wave, wave_weight);
            }
        }

        // The towers that slow go first, because they add to what every other tower does.
        let mut towers: Vec<Reach> =
            state.towers().filter_map(|(slot, design)| defence.reach(slot, design)).collect();
        towers.sort_by_key(|reach| reach.effect != Effect::Slows);
        for stream in &mut forecast.streams {
            for reach in &towers {
                stream.add_tower(defence, state, reach);
            }
        }
        forecast
    }

    /// A front is the enemies of one breed that one wave sends from one spawn. This averages one into
    /// the stream of its breed and spawn, or starts that stream unless there are too many already.
    fn add_front(
        &mut self,
        defence: &Defence,
        state: &State,
        front: Front,
        wave: u32,
        wave_weight: f32,
    ) {
        let Front { breed, spawn, .. } = front;
        let count = front.count as f32;
        let health = defence.enemy_health(wave, breed);
        let weight = wave_weight * count * defence.tuning.breed(breed).harm;

        let mut streams = self.streams.iter_mut();
        if let Some(known) = streams.find(|stream| stream.breed == breed && stream.spawn == spawn) {
            let share = weight / (weight + known.weight).max(0.01);
            known.health += (health - known.health) * share;
            known.count += (count - known.count) * share;
            known.weight += weight;
        } else if self.streams.len() < MAX_STREAMS {
            let waypoints = waypoints(defence, state, breed, spawn);
            let stream = Stream { breed, spawn, count, health, weight, waypoints, damage: 0.0 };
            self.streams.push(stream);
        }
    }

    /// Returns 0 if no enemy would be hurt. The more they would be, the nearer it is to 1.
    pub fn safety(&self) -> f32 {
        self.weighted_mean(|stream| 1.0 - stream.threat(0.0))
    }

    /// Returns the safety that a tower of this design would add in a slot. If it replaces an `old`
    /// one, what that does is taken off.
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
            if extra == 0.0 { 0.0 } else { stream.threat(0.0) - stream.threat(extra) }
        })
    }

    /// Lists each point of each route.
    pub fn route_points(&self) -> impl Iterator<Item = Vec2> {
        self.streams.iter().flat_map(|stream| &stream.waypoints).map(|waypoint| waypoint.at.xz())
    }

    /// Lists the cells in which a box would block a route. Flyers and climbers would go over it,
    /// and wreckers are looking for one.
    pub fn cells_to_keep_open(&self) -> impl Iterator<Item = IVec2> {
        self.streams
            .iter()
            .filter(|stream| {
                !matches!(stream.breed, Breed::Flyer | Breed::Climber | Breed::Wrecker)
            })
            .flat_map(|stream| &stream.waypoints)
            .map(|waypoint| waypoint.at.xz().as_ivec2())
    }

    /// Returns the share of the coming enemies, by weight, that go for what is built.
    pub fn share_attacking_boxes(&self) -> f32 {
        self.weighted_mean(|stream| match stream.breed {
            Breed::Wrecker | Breed::Bomber => 1.0,
            _ => 0.0,
        })
    }

    fn weighted_mean(&self, value: impl Fn(&Stream) -> f32) -> f32 {
        let total_weight: f32 = self.streams.iter().map(|stream| stream.weight).sum();
        let total: f32 = self.streams.iter().map(|stream| stream.weight * value(stream)).sum();
        total / total_weight.max(0.01)
    }
}

/// Returns the points of a breed's route from a spawn, with no damage dealt at any yet.
fn waypoints(defence: &Defence, state: &State, breed: Breed, spawn: IVec2) -> Vec<Waypoint> {
    let speed = defence.tuning.breed(breed).speed.max(0.01);
    let waypoint = |at: Vec2, seconds: f32| Waypoint {
        at: defence.body_passing(state, breed, at),
        seconds,
        speed_share: 1.0,
        damage: 0.0,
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
        for at in defence.route(state, Breed::Racer, before_box) {
            waypoints.push(waypoint(at, ONWARD_SHARE / speed));
        }
    }

    let first_kept = waypoints.len().saturating_sub(MAX_WAYPOINTS);
    waypoints.split_off(first_kept)
}

impl Stream {
    /// Returns 1 for enemies that take no damage. It falls toward 0 as their damage, with `extra`
    /// added, outgrows their health.
    fn threat(&self, extra: f32) -> f32 {
        libm::expf(-(self.damage + extra) / self.health)
    }

    /// Reckons what a tower would add, on top of those that are counted already.
    fn contribution(&self, defence: &Defence, state: &State, reach: &Reach) -> Contribution {
        let waypoints = self.waypoints.iter();
        let covered = waypoints.filter(|point| defence.covers(state, reach, self.breed, point.at));
        let mut power = reach.power;

        if reach.effect == Effect::Slows {
            let damage = covered.map(|waypoint| waypoint.damage_from_slowing(power)).sum();
            return Contribution { damage, per_extra_second: 0.0 };
        }
        if reach.effect != Effect::PiercesAll {
            power *= defence.tuning.through_armour(self.breed);
        }

        let in_reach: f32 = covered.map(|waypoint| waypoint.seconds / waypoint.speed_share).sum();
        let under_fire = self.seconds_under_fire(defence, reach.effect, in_reach);
        let damage_per_second = power.min(self.health) / reach.reload.max(0.01);

        // If the enemies were slower, a busy tower would share the extra time among them all.
        let is_busy = under_fire < in_reach * BUSY_SHARE;
        let share_of_extra = if is_busy { 1.0 / self.count } else { 1.0 };
        Contribution {
            damage: damage_per_second * under_fire,
            per_extra_second: damage_per_second * share_of_extra,
        }
    }

    /// Returns for how many of the seconds that an enemy is in a tower's reach it is being hit.
    fn seconds_under_fire(&self, defence: &Defence, effect: Effect, seconds_in_reach: f32) -> f32 {
        let breed = defence.tuning.breed(self.breed);
        // A tower that hits one at a time shares its shots among the whole stream.
        let seconds_each = breed.gap + seconds_in_reach / self.count;

        match effect {
            Effect::HurtsOne => seconds_each.min(seconds_in_reach),
            Effect::HurtsAll | Effect::PiercesAll | Effect::Slows => seconds_in_reach,
            Effect::Shells => {
                let spacing = (breed.gap * breed.speed).max(0.1);
                let hit_by_each_shell = SHELL_HITS + defence.tuning.shell.radius / spacing;
                (seconds_each * hit_by_each_shell).min(seconds_in_reach) * SHELL_ACCURACY
            }
        }
    }

    /// Counts a tower that has been built.
    fn add_tower(&mut self, defence: &Defence, state: &State, reach: &Reach) {
        let contribution = self.contribution(defence, state, reach);
        self.damage += contribution.damage;

        for waypoint in &mut self.waypoints {
            if !defence.covers(state, reach, self.breed, waypoint.at) {
                continue;
            }
            waypoint.damage +=
                contribution.per_extra_second * waypoint.seconds / waypoint.speed_share;
            if reach.effect == Effect::Slows {
                let slowed = 1.0 - reach.power;
                waypoint.speed_share = waypoint.speed_share.min(slowed).max(MIN_SPEED_SHARE);
            }
        }
    }
}

impl Waypoint {
    /// Returns the damage that other towers would add here, if enemies lost this share of their speed.
    fn damage_from_slowing(&self, slowing: f32) -> f32 {
        let new_speed_share = (1.0 - slowing).max(MIN_SPEED_SHARE);
        let extra_time = (self.speed_share / new_speed_share - 1.0).max(0.0);
        self.damage * extra_time
    }
}
