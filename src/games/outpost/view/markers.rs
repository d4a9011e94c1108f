//! The shapes in the scene that tell the player of threats and choices: rings on the ground,
//! lasers, grenades and the beams of medics. What is drawn flat over the scene is in `overlays.rs`.

use super::figures::Figures;
use super::palette::{FRIEND, MENDING, SEARCHLIGHT, THREAT};
use crate::games::outpost::controls::Controls;
use crate::games::outpost::level::Attack;
use crate::games::outpost::sim::{Act, Enemy, Grenade, Input, Mission, Tactic};
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, solid};
use crate::kit::gfx::{Color, Geometry, Tint};
use crate::kit::sim::{DT, Outcome, Rules};
use glam::{Vec2, Vec3};
use std::f32::consts::{FRAC_PI_2, TAU};

/// Rings lie this many metres up, which is just above the ground's paint.
const RING_HEIGHT: f32 = 0.035;
const RING_WIDTH: f32 = 0.08;
/// A place that the soldier can roll to has a ring with this inner and outer radius.
const ROLL_RING_RADII: [f32; 2] = [0.42, 0.48];
/// A place that a laser or a charge is aimed at has a ring with this radius.
const AIMED_RING_RADIUS: f32 = 0.85;
const RING_DASHES: usize = 10;

const GRENADE_SIZE: f32 = 0.26;
/// A grenade leaves the hand this many metres above where it comes to rest.
const THROW_HEIGHT: f32 = 1.8;
const RESTING_HEIGHT: f32 = 0.1;
/// Each part of a grenade's trail covers this share of its flight.
const TRAIL_PART: f32 = 0.03;
/// The path of a grenade that is being aimed has so many dashes, each this share of its flight.
const PATH_DASHES: usize = 14;
const DASH_LENGTH: f32 = 0.04;

const LASER_WIDTH: f32 = 0.045;
/// A laser points at a place this many metres up, where the soldier's chest would be.
const LASER_HEIGHT: f32 = 1.2;
const BEAM_SEGMENTS: usize = 12;
const BEAM_WIDTH: f32 = 0.1;

/// Adds the places that the soldier can roll to, those that are in danger, and a grenade's aim.
pub fn add_on_ground(out: &mut Geometry, moment: &Moment<Mission>, controls: &Controls) {
    if moment.now.soldier.act != Act::Run {
        add_roll_rings(out, moment, controls);
    }
    add_danger_rings(out, moment);
    if moment.rules.outcome(moment.now) == Outcome::Undecided {
        add_searchlight_rings(out, moment);
    }
    if let Some(aim) = controls.grenade_aim {
        add_grenade_aim(out, moment, aim);
    }
}

/// Each ring closes as the soldier recovers from his last roll, and is whole when he can roll
/// again.
fn add_roll_rings(out: &mut Geometry, moment: &Moment<Mission>, controls: &Controls) {
    let soldier = &moment.now.soldier;
    let tuning = &moment.rules.tuning;
    let recovered = 1.0 - soldier.winded / (tuning.roll + tuning.roll_rest);
    let angles = [FRAC_PI_2, TAU * recovered.max(0.0)];

    for (index, &place) in moment.rules.fight(moment.now).covers.iter().enumerate() {
        if index == soldier.cover {
            continue;
        }
        let is_hovered = controls.hover == Some(Input::Roll(index));
        let alpha = if is_hovered { 0.95 } else { 0.4 };
        out.band(lift(place, RING_HEIGHT), ROLL_RING_RADII, angles, FRIEND.fade(alpha));
    }
}

fn add_danger_rings(out: &mut Geometry, moment: &Moment<Mission>) {
    let blast = &moment.rules.tuning.enemy_grenade;
    for grenade in &moment.now.grenades {
        if !grenade.friendly {
            add_danger_ring(out, grenade.to, blast.radius, grenade.age / blast.flight);
        }
    }

    for (_, enemy) in moment.now.targets() {
        if enemy.attack.is_fixed()
            && let Some(progress) = warning_progress(moment.rules, enemy)
        {
            for place in threatened_places(moment, enemy) {
                add_danger_ring(out, place, AIMED_RING_RADIUS, progress);
            }
        }
    }
}

/// Shows where each searchlight will go next, by a broken ring. A red ring closes round its pool as
/// the soldier stands in it, and is whole when it burns.
fn add_searchlight_rings(out: &mut Geometry, moment: &Moment<Mission>) {
    for beam in moment.rules.beams(moment.now) {
        let radii = [beam.radius - 1.5 * RING_WIDTH, beam.radius];
        if let Some(next) = beam.next_spot {
            for dash in 0..RING_DASHES {
                let step = TAU / RING_DASHES as f32;
                out.band(
                    lift(next, RING_HEIGHT),
                    radii,
                    [step * dash as f32, step / 2.0],
                    SEARCHLIGHT,
                );
            }
        }
        out.band(lift(beam.spot, 2.0 * RING_HEIGHT), radii, [FRAC_PI_2, TAU * beam.glare], THREAT);
    }
}

/// The ring fills from its middle as `progress` runs from 0 to 1, and is full when the blow falls.
fn add_danger_ring(out: &mut Geometry, at: Vec2, radius: f32, progress: f32) {
    add_ring(out, at, radius, THREAT);
    add_disc(out, at, radius * progress.clamp(0.0, 1.0), THREAT.fade(0.35));
}

/// Shows where the grenade that the player is dragging would fly, and what its blast would reach.
fn add_grenade_aim(out: &mut Geometry, moment: &Moment<Mission>, aim: Vec2) {
    let radius = moment.rules.tuning.grenade.radius;
    add_disc(out, aim, radius, FRIEND.fade(0.3));
    add_ring(out, aim, radius, FRIEND);

    let soldier = moment.now.soldier.at;
    for dash in 0..PATH_DASHES {
        let flown = dash as f32 / PATH_DASHES as f32;
        let start = grenade_position(soldier, aim, flown);
        let end = grenade_position(soldier, aim, flown + DASH_LENGTH);
        out.streak(start, end, 0.06, FRIEND);
    }
}

fn add_ring(out: &mut Geometry, at: Vec2, radius: f32, color: Color) {
    out.band(lift(at, RING_HEIGHT), [radius - RING_WIDTH, radius], [0.0, TAU], color);
}

fn add_disc(out: &mut Geometry, at: Vec2, radius: f32, color: Color) {
    out.band(lift(at, RING_HEIGHT), [0.0, radius], [0.0, TAU], color);
}

/// Adds grenades, lasers and the beams of medics. `time` is in real seconds.
pub fn add_in_air(out: &mut Geometry, moment: &Moment<Mission>, figures: &Figures, time: f32) {
    let state = moment.now;
    for grenade in &state.grenades {
        let has_left_the_hand = grenade.age > 0.0;
        if has_left_the_hand {
            add_grenade(out, moment, grenade);
        }
    }

    for (index, enemy) in state.targets() {
        let Some(muzzle) = figures.muzzle(state.who(index)) else { continue };
        let has_laser = enemy.attack.is_fixed() && enemy.attack != Attack::Charge;
        if has_laser && enemy.tactic == Tactic::Warn {
            let pulsing = THREAT.fade(0.75 + 0.2 * (time * 14.0).sin());
            for place in threatened_places(moment, enemy) {
                out.streak(muzzle, lift(place, LASER_HEIGHT), LASER_WIDTH, pulsing);
            }
        }
        if let Some(patient) = enemy.patient
            && let Some(chest) = figures.chest(state.who(patient))
        {
            add_mending_beam(out, muzzle, chest, time);
        }
    }
}

/// Adds a grenade, and a trail of four parts that fade behind it.
fn add_grenade(out: &mut Geometry, moment: &Moment<Mission>, grenade: &Grenade) {
    // The frame falls somewhere in the tick that has just been played.
    let age = grenade.age + (moment.blend - 1.0) * DT;
    let flown = age / grenade.flight(&moment.rules.tuning);
    let position_behind = |parts: f32| {
        grenade_position(grenade.from, grenade.to, (flown - parts * TRAIL_PART).max(0.0))
    };

    let color = if grenade.friendly { FRIEND } else { THREAT };
    for part in [3.0, 2.0, 1.0, 0.0] {
        let faded = color.fade(0.6 - 0.14 * part);
        out.streak(position_behind(part + 1.0), position_behind(part), 0.07, faded);
    }
    out.shape(&solid::sphere(6), position_behind(0.0), Vec3::splat(GRENADE_SIZE), color);
}

/// Returns where a grenade is when it has flown a share of its way. A longer throw goes higher.
fn grenade_position(from: Vec2, to: Vec2, flown: f32) -> Vec3 {
    let straight_line = THROW_HEIGHT * (1.0 - flown) + RESTING_HEIGHT;
    let arch = from.distance(to) * 0.7 * flown * (1.0 - flown);
    lift(from.lerp(to, flown), straight_line + arch)
}

/// Adds an arch from a medic to its patient, with ripples that run along it.
fn add_mending_beam(out: &mut Geometry, from: Vec3, to: Vec3, time: f32) {
    let joint = |index: usize| {
        let share = index as f32 / BEAM_SEGMENTS as f32;
        let arch = 3.2 * share * (1.0 - share);
        let ripple = (index as f32 * 1.3 - time * 9.0).sin() * 0.07;
        from.lerp(to, share) + Vec3::Y * (arch + ripple)
    };
    for segment in 0..BEAM_SEGMENTS {
        out.streak(joint(segment), joint(segment + 1), BEAM_WIDTH, MENDING.fade(0.85));
    }
}

/// Returns the soldier's places that an enemy's attack is going to fall on.
fn threatened_places(moment: &Moment<Mission>, enemy: &Enemy) -> Vec<Vec2> {
    let mut places = Vec::new();
    for (index, &place) in moment.rules.fight(moment.now).covers.iter().enumerate() {
        if enemy.threatens(index) {
            places.push(place);
        }
    }
    places
}

/// Returns the share of an enemy's warning that has passed. That stays at 1 while it has shots to
/// go, and is `None` when no attack is coming.
pub fn warning_progress(mission: &Mission, enemy: &Enemy) -> Option<f32> {
    match enemy.tactic {
        Tactic::Warn => Some(1.0 - enemy.timer / mission.tuning.attack(enemy.attack).warning),
        Tactic::Attack(1..) => Some(1.0),
        _ => None,
    }
}
