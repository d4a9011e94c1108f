//! Searchlights. Each lights one cover after another, and burns the soldier if he stands in it.
//! When its lamp is shot, it tips onto the enemies, goes dark for a while, and comes back tougher.

use super::{Enemy, Event, Mission, State};
use crate::games::outpost::level::{Fight, SearchlightTuning};
use crate::kit::geometry::{lift, smooth};
use crate::kit::sim::DT;
use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

/// The seconds that a lamp takes to tip onto the enemies.
const TIPPING_SECONDS: f32 = 0.4;
/// A light's pool grows or shrinks by up to this many metres a second.
const WIDENING: f32 = 8.0;
/// A burn comes in pulses this many seconds apart, so that its flash is not a flicker.
const BURN_INTERVAL: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum BeamPhase {
    /// It is resting on a cover, or moving to the next.
    Sweeping,
    /// It has been shot, and lights the enemies below it.
    Tipped,
    /// It is dark.
    Shuttered,
}

/// The state of one searchlight.
#[derive(Clone, Serialize, Deserialize)]
pub struct Lamp {
    pub phase: BeamPhase,
    /// The seconds until it moves on, or until its phase ends.
    pub timer: f32,
    pub health: f32,
    /// Its full health, which grows each time that it is shot down.
    full_health: f32,
    /// The index of the cover that it is resting on or moving to, or that it last lit.
    pub cover: usize,
    /// The index of the cover that it has shown that it will go to next.
    pub next_cover: Option<usize>,
    /// How many stops of its route it has left behind.
    stops: usize,
    /// The middle of its pool of light.
    spot: Vec2,
    /// Where the spot was when its present move began.
    moved_from: Vec2,
    /// How much of that move it has made, from 0 to 1.
    progress: f32,
    radius: f32,
    /// The seconds that the soldier has stood in it. This runs back down while he does not.
    glare: f32,
    /// The seconds until it can burn him again.
    cooling: f32,
}

/// All that can be seen of one searchlight.
#[derive(Clone, Copy, Debug)]
pub struct Beam {
    pub lamp: Vec3,
    /// The middle of its pool of light.
    pub spot: Vec2,
    /// The radius of that pool, in metres.
    pub radius: f32,
    /// Where it is about to go, or is on its way to.
    pub next_spot: Option<Vec2>,
    pub phase: BeamPhase,
    /// The share of its health that the lamp has left, if it can be shot just now.
    pub health_share: Option<f32>,
    /// How near the soldier is to being burnt by it, from 0 to 1.
    pub glare: f32,
    pub is_carried: bool,
}

impl Lamp {
    fn begin_move(&mut self, phase: BeamPhase, seconds: f32) {
        self.phase = phase;
        self.timer = seconds;
        self.moved_from = self.spot;
        self.progress = 0.0;
    }

    fn shines_on(&self, place: Vec2) -> bool {
        self.phase == BeamPhase::Sweeping && self.spot.distance(place) < self.radius
    }
}

impl Mission {
    /// Makes the lamps that a fight begins with.
    pub(super) fn fresh_lamps(&self, fight: &Fight) -> Vec<Lamp> {
        let mut lamps = Vec::new();
        for (index, searchlight) in fight.searchlights.iter().enumerate() {
            let tuning = self.tuning.searchlight();
            let cover = fight.route(index)[0];
            // A lamp that is carried stays dark until its carrier has come.
            let (phase, timer) = match searchlight.carried_by {
                Some(_) => (BeamPhase::Shuttered, tuning.notice),
                None => (BeamPhase::Sweeping, tuning.period - tuning.travel),
            };
            lamps.push(Lamp {
                phase,
                timer,
                health: tuning.health,
                full_health: tuning.health,
                cover,
                next_cover: None,
                stops: 0,
                spot: fight.covers[cover],
                moved_from: fight.covers[cover],
                progress: 1.0,
                radius: tuning.radius,
                glare: 0.0,
                cooling: 0.0,
            });
        }
        lamps
    }

    /// Returns the searchlights of the fight that is on, in the order of the mission file.
    pub fn beams(&self, state: &State) -> Vec<Beam> {
        (0..state.lamps.len()).map(|index| self.beam(state, index)).collect()
    }

    pub fn beam(&self, state: &State, index: usize) -> Beam {
        let fight = self.fight(state);
        let lamp = &state.lamps[index];
        let is_on_its_way = lamp.phase == BeamPhase::Sweeping && lamp.progress < 1.0;
        let next_cover = if is_on_its_way { Some(lamp.cover) } else { lamp.next_cover };
        let can_be_shot = self.can_shoot_lamp(state, index);
        Beam {
            lamp: self.place_of_lamp(state, index),
            spot: lamp.spot,
            radius: lamp.radius,
            next_spot: next_cover.map(|cover| fight.covers[cover]),
            phase: lamp.phase,
            health_share: if can_be_shot { Some(lamp.health / lamp.full_health) } else { None },
            glare: lamp.glare / self.tuning.searchlight().grace,
            is_carried: fight.searchlights[index].carried_by.is_some(),
        }
    }

    /// A lamp travels the opposite way to its spot, which is what makes its shadows swing.
    fn place_of_lamp(&self, state: &State, index: usize) -> Vec3 {
        let fight = self.fight(state);
        let searchlight = &fight.searchlights[index];
        let mut home = searchlight.home(fight);
        if let Some(carrier) = searchlight.carried_by {
            home = lift(state.foes()[carrier].at, home.y);
        }

        let leftmost = fight.covers[0];
        let rightmost = fight.covers[fight.covers.len() - 1];
        let half_span = (rightmost - leftmost).dot(fight.right()) / 2.0;
        let aside = (state.lamps[index].spot - leftmost.lerp(rightmost, 0.5)).dot(fight.right());
        let share = (aside / half_span.max(1.0)).clamp(-1.0, 1.0);
        lift(home.xz() - fight.right() * share * searchlight.sway(), home.y)
    }

    pub fn can_shoot_lamp(&self, state: &State, index: usize) -> bool {
        let Some(lamp) = state.lamps.get(index) else { return false };
        lamp.phase == BeamPhase::Sweeping && !self.fight(state).searchlights[index].armoured
    }

    /// Whether a searchlight is on one of the soldier's covers, or has shown that it is coming.
    pub fn is_searched(&self, state: &State, cover: usize) -> bool {
        let place = self.fight(state).covers[cover];
        state.lamps.iter().any(|lamp| {
            let is_its_goal = lamp.phase == BeamPhase::Sweeping && lamp.cover == cover;
            is_its_goal || lamp.next_cover == Some(cover) || lamp.shines_on(place)
        })
    }

    /// Whether an enemy is under a lamp that has been tipped, and so takes more damage.
    pub fn is_lit(&self, state: &State, enemy: &Enemy) -> bool {
        for (index, lamp) in state.lamps.iter().enumerate() {
            if lamp.phase == BeamPhase::Tipped && self.is_in_lane(state, index, enemy) {
                return true;
            }
        }
        false
    }

    /// Whether an enemy would be lit if this lamp were tipped.
    pub fn is_in_lane(&self, state: &State, lamp: usize, enemy: &Enemy) -> bool {
        let distance = self.fight(state).lane(lamp).distance(enemy.at);
        distance < self.tuning.searchlight().tipped_radius
    }

    /// Returns what damage to an enemy of the fight that is on is multiplied by.
    pub(super) fn exposure(&self, state: &State, index: usize) -> f32 {
        let is_lit = self.is_lit(state, &state.foes()[index]);
        if is_lit { self.tuning.searchlight().tipped_damage } else { 1.0 }
    }

    pub(super) fn step_lamps(&self, state: &mut State, events: &mut Vec<Event>) {
        for index in 0..state.lamps.len() {
            if self.lacks_its_carrier(state, index) {
                self.put_out(state, index);
                continue;
            }
            self.step_phase(state, index, events);
            self.move_spot(state, index);
            self.burn(state, index, events);
        }
    }

    fn lacks_its_carrier(&self, state: &State, index: usize) -> bool {
        let carrier = self.fight(state).searchlights[index].carried_by;
        carrier.is_some_and(|carrier| !state.foes()[carrier].is_present())
    }

    fn put_out(&self, state: &mut State, index: usize) {
        let lamp = &mut state.lamps[index];
        lamp.phase = BeamPhase::Shuttered;
        lamp.next_cover = None;
        lamp.glare = 0.0;
        state.soldier.forget_lamp(index);
    }

    fn step_phase(&self, state: &mut State, index: usize, events: &mut Vec<Event>) {
        let tuning = self.tuning.searchlight();
        let fight = self.fight(state);
        let lamp = &mut state.lamps[index];
        lamp.timer -= DT;

        if lamp.phase == BeamPhase::Tipped {
            if lamp.timer <= 0.0 {
                lamp.phase = BeamPhase::Shuttered;
                lamp.timer = tuning.shuttered;
            }
            return;
        }

        if lamp.next_cover.is_none() && lamp.timer <= tuning.notice {
            lamp.stops += 1;
            let route = fight.route(index);
            let on_route = route[lamp.stops % route.len()];
            let hunts = fight.searchlights[index].hunts;
            lamp.next_cover = Some(if hunts { state.soldier.cover } else { on_route });
        }

        if lamp.timer <= 0.0
            && let Some(cover) = lamp.next_cover.take()
        {
            if lamp.phase == BeamPhase::Shuttered {
                lamp.health = lamp.full_health;
                events.push(Event::LampRelit(index));
            }
            lamp.cover = cover;
            lamp.begin_move(BeamPhase::Sweeping, tuning.period);
        }
    }

    fn move_spot(&self, state: &mut State, index: usize) {
        let tuning = self.tuning.searchlight();
        let fight = self.fight(state);
        let lamp = &mut state.lamps[index];
        let (goal, radius, seconds) = match lamp.phase {
            BeamPhase::Sweeping => (fight.covers[lamp.cover], tuning.radius, tuning.travel),
            BeamPhase::Tipped => (fight.lane(index), tuning.tipped_radius, TIPPING_SECONDS),
            BeamPhase::Shuttered => (lamp.spot, tuning.radius, tuning.travel),
        };

        lamp.progress = (lamp.progress + DT / seconds).min(1.0);
        if lamp.phase != BeamPhase::Shuttered {
            lamp.spot = lamp.moved_from.lerp(goal, smooth(lamp.progress));
        }
        lamp.radius += (radius - lamp.radius).clamp(-WIDENING * DT, WIDENING * DT);
    }

    fn burn(&self, state: &mut State, index: usize, events: &mut Vec<Event>) {
        let tuning = self.tuning.searchlight();
        let is_caught = state.lamps[index].shines_on(state.soldier.at) && state.is_in_plain_sight();
        let lamp = &mut state.lamps[index];
        lamp.cooling = (lamp.cooling - DT).max(0.0);
        if !is_caught {
            lamp.glare = (lamp.glare - DT).max(0.0);
            return;
        }

        lamp.glare = (lamp.glare + DT).min(tuning.grace);
        if lamp.glare == tuning.grace && lamp.cooling == 0.0 {
            lamp.cooling = BURN_INTERVAL;
            events.push(Event::Burnt(index));
            self.hurt_soldier(&mut state.soldier, tuning.burn * BURN_INTERVAL, events);
        }
    }

    /// Takes health from a lamp, which tips it once none is left.
    pub(super) fn hurt_lamp(
        &self,
        state: &mut State,
        index: usize,
        damage: f32,
        events: &mut Vec<Event>,
    ) {
        let lamp = &mut state.lamps[index];
        lamp.health = (lamp.health - damage).max(0.0);
        events.push(Event::LampHit { index, damage });
        if lamp.health == 0.0 {
            tip(lamp, self.tuning.searchlight());
            state.soldier.forget_lamp(index);
            events.push(Event::LampTipped(index));
        }
    }
}

fn tip(lamp: &mut Lamp, tuning: &SearchlightTuning) {
    lamp.begin_move(BeamPhase::Tipped, tuning.tipped);
    lamp.next_cover = None;
    lamp.full_health += tuning.toughening;
}
