//! A bot that plays any mission by a few rules of thumb. Like a person, it acts on what it saw a
//! moment ago, one thing at a time, and its hand is not quite steady.

pub mod balance;
mod beat;
mod defence;
mod lamps;
mod offence;

use super::sim::{Input, Mission, State};
use crate::kit::sim::{DT, Rng, Run, TICKS_PER_SECOND};
use beat::Beat;
use glam::{Vec2, Vec3Swizzles};

/// The bot acts this many ticks after it has looked, which is 300 ms.
const REACTION_TICKS: u32 = 18;
/// A slow one takes 700 ms.
const SLOW_REACTION_TICKS: u32 = 42;
/// A bot gives up after half an hour.
const MOST_TICKS: u32 = 30 * 60 * TICKS_PER_SECOND;
/// A shot through the scope strays by up to this many metres.
const TREMOR: f32 = 0.27;
/// It uses a medkit once it is down to this share of its health.
const HEAL_AT: f32 = 0.42;

/// A way to play badly, for the balance tables.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    NeverDucks,
    NeverRolls,
    AlwaysRolls,
    NeverSwaps,
    NeverThrows,
    ShootsNearest,
    /// It neither leaves a searchlight, ducks under one nor shoots one.
    IgnoresLights,
    /// It shoots any lamp that can be shot, before any enemy.
    ShootsLampsOnSight,
    /// It rolls and ducks in time with a clock, whatever is aimed at it.
    KeepsABeat,
    ReactsSlowly,
}

/// Plays a mission by doing nothing at all.
pub fn idle(run: &mut Run<Mission>) {
    run.play(MOST_TICKS, |_| None);
}

/// Plays a mission as well as the bot can, or else with one flaw.
pub fn soldier(run: &mut Run<Mission>, flaw: Option<Flaw>) {
    let is_slow = flaw == Some(Flaw::ReactsSlowly);
    let reaction_ticks = if is_slow { SLOW_REACTION_TICKS } else { REACTION_TICKS };
    let seed = run.stage.setup.seed;
    let mut rng = Rng::new(seed);
    let mut decision = None;
    run.play(MOST_TICKS, |run| {
        // It looks again in the tick after it has acted.
        let ticks_since_glance = run.tick() % (reaction_ticks + 1);
        if ticks_since_glance == 0 {
            let glance = Glance {
                mission: run.rules(),
                state: run.state(),
                flaw,
                reaction: reaction_ticks as f32 * DT,
                beat: Beat::new(seed, run.tick() / (reaction_ticks + 1)),
            };
            let stray = rng.direction().xy() * TREMOR;
            decision = glance.decide(stray);
        }
        if ticks_since_glance == reaction_ticks { decision.take() } else { None }
    });
}

/// What the bot sees at one moment. The other files here hold what it makes of that.
struct Glance<'a> {
    mission: &'a Mission,
    state: &'a State,
    flaw: Option<Flaw>,
    /// The seconds until what it decides now is done.
    reaction: f32,
    beat: Beat,
}

impl Glance<'_> {
    fn has(&self, flaw: Flaw) -> bool {
        self.flaw == Some(flaw)
    }

    /// Picks the most urgent thing to do. `stray` is how far a shot by hand would be off.
    fn decide(&self, stray: Vec2) -> Option<Input> {
        let soldier = &self.state.soldier;
        let can_roll_in_time = soldier.winded < self.reaction;
        if can_roll_in_time && let Some(cover) = self.cover_to_roll_to() {
            return Some(Input::Roll(cover));
        }
        if soldier.medkits > 0 && soldier.health <= HEAL_AT * self.mission.tuning.health {
            return Some(Input::Heal);
        }

        let target = self.best_target();
        let lamp = self.lamp_to_shoot();
        if self.must_duck(lamp.is_some()) {
            // Once it is down, it can use the time to swap.
            let is_down = !soldier.has_target();
            return if is_down { self.swap_for(target) } else { Some(Input::Duck) };
        }
        if let Some(lamp) = lamp {
            let is_on_it = soldier.lamp_target == Some(lamp);
            return if is_on_it { None } else { Some(Input::Lamp(lamp)) };
        }
        if let Some(scoped) = soldier.scoped() {
            let aim = self.state.foes()[scoped].weak_spot() + stray;
            let has_given_order = soldier.shot.is_some();
            return if has_given_order { None } else { Some(Input::fire_at(aim)) };
        }

        if let Some(place) = self.place_for_grenade() {
            Some(Input::throw_at(place))
        } else if let Some(swap) = self.swap_for(target) {
            Some(swap)
        } else if target != soldier.target {
            target.map(Input::Select)
        } else {
            None
        }
    }
}
