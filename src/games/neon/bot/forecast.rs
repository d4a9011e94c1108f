//! A rough reckoning of what the towers would do to the next few waves, quick enough to ask about
//! thousands of towers that are not yet built.

use crate::games::neon::level::{Breed, Kind};
use crate::games::neon::sim::{Defence, Design, Slot, State, centre};
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

/// How much the next wave counts, and each of those after it.
const FORESIGHT: [f32; 4] = [1.0, 0.6, 0.4, 0.3];
/// Only so many streams are reckoned with, and so many of the last steps of each.
const MOST_STREAMS: usize = 24;
const MOST_STEPS: usize = 120;
/// Seconds that a wrecker is taken to stand at its box.
const WRECKING: f32 = 3.0;

/// The enemies of one breed from one spawn.
struct Stream {
    breed: Breed,
    spawn: IVec2,
    count: f32,
    health: f32,
    /// The harm that they could do, less for those of later waves.
    weight: f32,
    steps: Vec<Step>,
    /// The damage that each takes on its way.
    dealt: f32,
}

struct Step {
    at: Vec3,
    seconds: f32,
    /// The share of their speed that they keep here.
    pace: f32,
    /// The part of the damage that is dealt here, and that would grow if they were slower.
    dealt: f32,
}

pub struct Forecast(Vec<Stream>);

impl Forecast {
    pub fn of(defence: &Defence, state: &State) -> Self {
        let mut streams: Vec<Stream> = Vec::new();
        for (wave, weight) in (state.wave + 1..).zip(FORESIGHT) {
            for (breed, spawn, count) in defence.fronts(wave) {
                let (count, health) = (count as f32, defence.health_in(wave, breed));
                let weight = weight * count * defence.tuning.breed(breed).harm;
                let has_room = streams.len() < MOST_STREAMS;
                match streams.iter_mut().find(|it| (it.breed, it.spawn) == (breed, spawn)) {
                    Some(known) => {
                        let share = weight / (weight + known.weight).max(0.01);
                        known.health += (health - known.health) * share;
                        known.count += (count - known.count) * share;
                        known.weight += weight;
                    }
                    None if has_room => {
                        let steps = steps(defence, state, breed, spawn);
                        streams.push(Stream {
                            breed,
                            spawn,
                            count,
                            health,
                            weight,
                            steps,
                            dealt: 0.0,
                        });
                    }
                    None => {}
                }
            }
        }
        let mut towers: Vec<_> = state.towers().collect();
        towers.sort_by_key(|(_, design)| design.kind != Kind::Chill);
        for stream in &mut streams {
            towers.iter().for_each(|&(slot, design)| stream.take(defence, state, slot, design));
        }
        Self(streams)
    }

    /// From 0, if nothing would be hurt, toward 1.
    pub fn safety(&self) -> f32 {
        self.sum(|stream| 1.0 - stream.threat(0.0))
    }

    /// How much safer it would be with a tower of this design in `slot`, in place of `old`.
    pub fn gain(
        &self,
        defence: &Defence,
        state: &State,
        slot: Slot,
        design: Design,
        old: Option<Design>,
    ) -> f32 {
        self.sum(|stream| {
            let damage = |design| stream.damage(defence, state, slot, design).0;
            let more = damage(design) - old.map_or(0.0, damage);
            if more == 0.0 { 0.0 } else { stream.threat(0.0) - stream.threat(more) }
        })
    }

    /// Each point of each route, and whether a box there would be in someone's way.
    pub fn points(&self) -> impl Iterator<Item = (Vec2, bool)> {
        self.0.iter().flat_map(|stream| {
            let bars = !matches!(stream.breed, Breed::Flyer | Breed::Wrecker | Breed::Climber);
            stream.steps.iter().map(move |step| (step.at.xz(), bars))
        })
    }

    /// The share of the threat that goes for what is built.
    pub fn menace(&self) -> f32 {
        self.sum(|stream| f32::from(matches!(stream.breed, Breed::Wrecker | Breed::Bomber)))
    }

    fn sum(&self, of: impl Fn(&Stream) -> f32) -> f32 {
        let whole: f32 = self.0.iter().map(|stream| stream.weight).sum();
        self.0.iter().map(|stream| stream.weight * of(stream)).sum::<f32>() / whole.max(0.01)
    }
}

fn steps(defence: &Defence, state: &State, breed: Breed, spawn: IVec2) -> Vec<Step> {
    let step = |at: Vec2, cells: f32| Step {
        at: breed.body(at, defence.height(state, at.as_ivec2())),
        seconds: cells / defence.tuning.breed(breed).speed.max(0.01),
        pace: 1.0,
        dealt: 0.0,
    };
    let route: Vec<Vec2> = defence.route(state, breed, centre(spawn)).collect();
    let mut steps: Vec<Step> =
        route.windows(2).map(|pair| step(pair[0], pair[0].distance(pair[1]))).collect();
    if let [.., before, last] = route[..]
        && last != centre(defence.ball)
    {
        // After its first box, a wrecker is as likely to go on as to turn to another.
        steps.push(Step { seconds: WRECKING, ..step(before, 0.0) });
        steps.extend(defence.route(state, Breed::Racer, before).map(|at| step(at, 0.3)));
    }
    steps.split_off(steps.len().saturating_sub(MOST_STEPS))
}

impl Stream {
    /// From 1 down toward 0, as they take more damage than it takes to kill them.
    fn threat(&self, more: f32) -> f32 {
        libm::expf(-(self.dealt + more) / self.health)
    }

    /// What a tower adds to the damage that each takes, and how much of that is for each second
    /// that they are in its reach.
    fn damage(&self, defence: &Defence, state: &State, slot: Slot, design: Design) -> (f32, f32) {
        let Some(tower) = defence.tuning.tower(design.kind) else { return (0.0, 0.0) };
        let (reach, power) = (defence.reach(slot, design), tower.power[design.grade]);
        let covered =
            self.steps.iter().filter(|it| defence.covers(state, &reach, self.breed, it.at));
        if design.kind == Kind::Chill {
            let slower = |step: &Step| (step.pace / (1.0 - power).max(0.1) - 1.0).max(0.0);
            return (covered.map(|step| step.dealt * slower(step)).sum(), 0.0);
        }
        let seconds: f32 = covered.map(|step| step.seconds / step.pace).sum();
        let breed = defence.tuning.breed(self.breed);
        // A tower that hits few at a time shares its shots among all that are in its reach.
        let turn = breed.gap + seconds / self.count;
        let (share, softness) = match design.kind {
            Kind::Lance => (seconds, 1.0),
            Kind::Pulse => (seconds, defence.softness(self.breed)),
            Kind::Mortar => {
                let hit = 0.7 + defence.tuning.shell.radius / (breed.gap * breed.speed).max(0.1);
                ((turn * hit).min(seconds) * 0.8, defence.softness(self.breed))
            }
            _ => (turn.min(seconds), defence.softness(self.breed)),
        };
        let rate = (power * softness).min(self.health) / tower.reload.max(0.01);
        (rate * share, rate * if share < seconds * 0.7 { 1.0 / self.count } else { 1.0 })
    }

    fn take(&mut self, defence: &Defence, state: &State, slot: Slot, design: Design) {
        let (damage, rate) = self.damage(defence, state, slot, design);
        let reach = defence.reach(slot, design);
        self.dealt += damage;
        for step in
            self.steps.iter_mut().filter(|it| defence.covers(state, &reach, self.breed, it.at))
        {
            step.dealt += rate * step.seconds / step.pace;
            if design.kind == Kind::Chill {
                step.pace = step.pace.min(1.0 - defence.tuning.chill.power[design.grade]).max(0.1);
            }
        }
    }
}
