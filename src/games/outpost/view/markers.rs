//! What tells the player of targets and threats, in the scene and over it.

use super::{figures::Figures, icons};
use crate::games::outpost::controls::Controls;
use crate::games::outpost::level::{Attack, Guard};
use crate::games::outpost::sim::{Act, Enemy, Input, Mission, Tactic, soldier_cover_at};
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, solid};
use crate::kit::gfx::{Camera, Color, Geometry, Tint, WHITE, hex};
use crate::kit::sim::DT;
use crate::kit::ui::theme::{DANGER, NIGHT, TEXT};
use crate::kit::ui::{Rect, Ui, hud, keys, widgets};
use glam::{Vec2, Vec3, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

const THREAT: Color = hex(0xff2a2a);
const FRIEND: Color = hex(0x6ff0ff);
const MENDING: Color = hex(0x60ff90);
/// Just above the ground's paint.
const DECAL_HEIGHT: f32 = 0.035;

/// A grenade's place, `t` of the way along its arc.
fn arc(from: Vec2, to: Vec2, t: f32) -> Vec3 {
    lift(from.lerp(to, t), 1.8 * (1.0 - t) + 0.1 + from.distance(to) * 0.7 * t * (1.0 - t))
}

fn ring(out: &mut Geometry, at: Vec2, radius: f32, color: Color) {
    out.band(lift(at, DECAL_HEIGHT), [radius - 0.08, radius], [0.0, TAU], color);
}

/// Each grenade in the air, with a short trail.
fn grenades(out: &mut Geometry, moment: &Moment<Mission>) {
    for grenade in moment.now.grenades.iter().filter(|grenade| grenade.age > 0.0) {
        let t = (grenade.age + (moment.blend - 1.0) * DT) / grenade.flight(&moment.rules.tuning);
        let (at, color) = (
            |back: f32| arc(grenade.from, grenade.to, (t - back * 0.03).max(0.0)),
            if grenade.friendly { FRIEND } else { THREAT },
        );
        for back in [3.0, 2.0, 1.0, 0.0] {
            out.rod(at(back + 1.0), at(back), 0.07, color.fade(0.6 - 0.14 * back));
        }
        out.shape(&solid::sphere(6), at(0.0), Vec3::splat(0.26), color);
    }
}

/// Grenades, lasers, and the beams of medics.
pub fn in_air(out: &mut Geometry, moment: &Moment<Mission>, figures: &Figures, time: f32) {
    grenades(out, moment);
    let (state, places) = (moment.now, &moment.rules.fight(moment.now).covers);
    let who = |index| state.who(index);
    for (index, enemy) in state.targets() {
        let Some(muzzle) = figures.muzzle(who(index)) else { continue };
        if enemy.tactic == Tactic::Warn && enemy.attack.is_fixed() && enemy.attack != Attack::Charge
        {
            let color = THREAT.fade(0.75 + 0.2 * (time * 14.0).sin());
            threatened(enemy, places)
                .for_each(|place| out.rod(muzzle, lift(place, 1.2), 0.045, color));
        }
        if let Some(patient) = enemy.patient.and_then(|patient| figures.chest(who(patient))) {
            let along = |step: f32| {
                let (t, sway) = (step / 12.0, (step * 1.3 - time * 9.0).sin() * 0.07);
                muzzle.lerp(patient, t) + Vec3::Y * (3.2 * t * (1.0 - t) + sway)
            };
            for step in (0..12_u8).map(f32::from) {
                out.rod(along(step), along(step + 1.0), 0.1, MENDING.fade(0.85));
            }
        }
    }
}

fn threatened(enemy: &Enemy, places: &[Vec2]) -> impl Iterator<Item = Vec2> {
    (0..places.len()).filter(|&cover| enemy.threatens(cover)).map(|cover| places[cover])
}

/// The covers that he can roll to, the places that are in danger, and where a grenade would go.
pub fn on_ground(out: &mut Geometry, moment: &Moment<Mission>, controls: &Controls) {
    let (mission, state, soldier) = (moment.rules, moment.now, &moment.now.soldier);
    let places = &mission.fight(state).covers;
    for (index, &place) in places.iter().enumerate().filter(|_| soldier.act != Act::Run) {
        if index != soldier.cover {
            let strength = if controls.hover == Some(Input::Roll(index)) { 0.95 } else { 0.4 };
            // It closes as he gets his breath back.
            let ready = 1.0 - soldier.winded / (mission.tuning.roll + mission.tuning.roll_rest);
            let sweep = [FRAC_PI_2, TAU * ready.max(0.0)];
            out.band(lift(place, DECAL_HEIGHT), [0.42, 0.48], sweep, FRIEND.fade(strength));
        }
    }
    // Each fills as its moment comes.
    let mut danger = |at: Vec2, radius: f32, share: f32| {
        ring(out, at, radius, THREAT);
        let filled = [0.0, radius * share.clamp(0.0, 1.0)];
        out.band(lift(at, DECAL_HEIGHT), filled, [0.0, TAU], THREAT.fade(0.35));
    };
    for grenade in state.grenades.iter().filter(|grenade| !grenade.friendly) {
        let tuning = &mission.tuning.enemy_grenade;
        danger(grenade.to, tuning.radius, grenade.age / tuning.flight);
    }
    for (_, enemy) in state.targets().filter(|(_, enemy)| enemy.attack.is_fixed()) {
        if let Some(share) = warning(mission, enemy) {
            threatened(enemy, places).for_each(|place| danger(place, 0.85, share));
        }
    }
    if let Some(aim) = controls.grenade_aim {
        let radius = mission.tuning.grenade.radius;
        out.band(lift(aim, DECAL_HEIGHT), [0.0, radius], [0.0, TAU], FRIEND.fade(0.3));
        ring(out, aim, radius, FRIEND);
        for dash in (0..14).map(|dash| dash as f32 / 14.0) {
            out.rod(arc(soldier.at, aim, dash), arc(soldier.at, aim, dash + 0.04), 0.06, FRIEND);
        }
    }
}

/// How much of its warning has passed, while its attack is yet to come or is coming.
fn warning(mission: &Mission, enemy: &Enemy) -> Option<f32> {
    match enemy.tactic {
        Tactic::Warn => Some(1.0 - enemy.timer / mission.tuning.attack(enemy.attack).warning),
        Tactic::Attack(1..) => Some(1.0),
        _ => None,
    }
}

/// Each enemy's health, the brackets round the target, and a ring that counts down to an attack.
/// The scope would put them out of place, so with it there is only the ring.
pub fn over_enemies(
    moment: &Moment<Mission>,
    controls: &Controls,
    camera: &Camera,
    scoped: bool,
    ui: &mut Ui,
) {
    let soldier = &moment.now.soldier;
    for (index, enemy) in moment.now.targets() {
        let ends =
            [1.95 * enemy.kind.size(), 0.0].map(|y| camera.project(lift(enemy.at, y), ui.size));
        let [Some(head), Some(feet)] = ends else { continue };
        if let Some(share) = warning(moment.rules, enemy) {
            let lift = if scoped { 110.0 } else { 30.0 };
            // A boss's head is up by the HUD, so its badge goes beside it.
            let aside = if enemy.kind.is_boss() { 0.5 * (feet.y - head.y) } else { 0.0 };
            badge(vec2(head.x + aside, (head.y - lift).max(84.0)), enemy.attack, share, ui);
        }
        if scoped {
            continue;
        }
        let tuning = moment.rules.tuning.enemy(enemy.kind);
        let bar = Rect::new(head.x - 16.0, head.y - 9.0, 32.0, 4.5);
        if !enemy.kind.is_boss() {
            hud::meter(ui, bar, enemy.health / tuning.health, DANGER);
        }
        if enemy.has(Guard::Shield) {
            let whole = tuning.guard_strength();
            hud::meter(ui, Rect { y: bar.y + 6.5, h: 3.0, ..bar }, enemy.strength / whole, TEXT);
        }
        if tuning.mends > 0.0 {
            widgets::icon(ui, icons::MEDKIT, vec2(bar.x - 13.0, bar.y), MENDING);
        }

        let selected = soldier.target == Some(index);
        let in_blast = controls
            .grenade_aim
            .and_then(|aim| moment.rules.tuning.grenade.damage_at(aim, enemy.at));
        if selected || in_blast.is_some() || controls.hover == Some(Input::Select(index)) {
            let (middle, half) = (head.lerp(feet, 0.5), vec2(0.36, 0.5) * (feet.y - head.y));
            for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)] {
                let bracket = [vec2(8.0, 0.0), Vec2::ZERO, vec2(0.0, 8.0)]
                    .map(|inset| middle + (half - inset) * corner);
                ui.paint.line(&bracket, 4.0, NIGHT.fade(0.75));
                ui.paint.line(&bracket, 2.0, if selected { WHITE } else { WHITE.fade(0.55) });
            }
        }
        if let Some(words) = hindrance(moment, enemy).filter(|_| selected) {
            keys::cap(ui, words, feet + vec2(-keys::cap_width(ui, words) / 2.0, 14.0));
        }
    }
}

/// A sign on each cover that is about to be hit. Its turning red is lost on some eyes.
pub fn over_covers(moment: &Moment<Mission>, camera: &Camera, ui: &mut Ui) {
    let places = moment.rules.fight(moment.now).covers.iter().enumerate();
    let doomed = places.filter(|(cover, _)| moment.rules.threats(moment.now, *cover) > 0);
    for at in
        doomed.filter_map(|(_, &place)| camera.project(lift(soldier_cover_at(place), 1.1), ui.size))
    {
        let sign =
            [vec2(0.0, -16.0), vec2(15.0, 10.0), vec2(-15.0, 10.0)].map(|corner| at + corner);
        ui.paint.polygon(&sign, TEXT);
        ui.paint.outline(&sign, 3.0, THREAT);
        ui.paint.line(&[at - Vec2::Y * 7.0, at + Vec2::Y * 2.0], 3.0, NIGHT);
        ui.paint.disc(at + Vec2::Y * 5.5, 1.7, NIGHT);
    }
}

/// Why his shots are doing little.
fn hindrance(moment: &Moment<Mission>, enemy: &Enemy) -> Option<&'static str> {
    let soldier = &moment.now.soldier;
    let force = moment.rules.force(soldier.weapon, soldier.at, enemy);
    let [outside, inside] = [force.on_arrival, force.through_armour];
    match enemy.guard_against(soldier.at) {
        Some(Guard::Cover) => Some("In cover"),
        Some(Guard::Shield) => Some("Shielded"),
        None if inside < 0.65 * outside => Some("Armoured"),
        None => (outside < 0.6).then_some("Too far"),
    }
}

/// It points down for an attack to duck, and sideways for one to roll from.
fn badge(at: Vec2, attack: Attack, share: f32, ui: &mut Ui) {
    ui.paint.disc(at, 13.0, if share < 1.0 { NIGHT.fade(0.85) } else { THREAT });
    ui.paint.arc(at, 12.0, [-FRAC_PI_2, TAU * share - FRAC_PI_2], 3.5, THREAT);
    let ways: &[Vec2] = if attack == Attack::Burst { &[Vec2::Y] } else { &[Vec2::X, Vec2::NEG_X] };
    for &way in ways {
        let tip = at + way * 4.0 * ways.len() as f32;
        let back = tip - way * 6.0;
        ui.paint.polygon(&[tip, back + way.perp() * 5.0, back - way.perp() * 5.0], TEXT);
    }
}
