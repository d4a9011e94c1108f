//! What tells the player of targets and threats, in the scene and over it.

use super::figures::Figures;
use crate::games::outpost::controls::Controls;
use crate::games::outpost::level::Kind;
use crate::games::outpost::sim::{Act, Input, Mission, Tactic, Who};
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, solid};
use crate::kit::gfx::{Camera, Color, Geometry, Tint, WHITE, hex};
use crate::kit::sim::DT;
use crate::kit::ui::theme::{DANGER, NIGHT, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui};
use glam::{Vec2, Vec3, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

const THREAT: Color = hex(0xff2a2a);
const FRIEND: Color = hex(0x6ff0ff);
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
pub fn grenades(out: &mut Geometry, moment: &Moment<Mission>) {
    for grenade in moment.now.grenades.iter().filter(|grenade| grenade.age > 0.0) {
        let t = (grenade.age + (moment.blend - 1.0) * DT)
            / moment.rules.grenade(grenade.friendly).flight;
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

pub fn in_scene(
    out: &mut Geometry,
    moment: &Moment<Mission>,
    controls: &Controls,
    figures: &Figures,
    time: f32,
) {
    let (mission, state, soldier) = (moment.rules, moment.now, &moment.now.soldier);
    let places = &mission.fights[state.fight].covers;
    for (index, &place) in places.iter().enumerate().filter(|_| soldier.act != Act::Run) {
        if index != soldier.cover {
            let strength = if controls.hover == Some(Input::Roll(index)) { 0.95 } else { 0.4 };
            // It closes as he gets his breath back.
            let ready = 1.0 - soldier.winded / (mission.tuning.roll + mission.tuning.roll_rest);
            out.band(
                lift(place, DECAL_HEIGHT),
                [0.42, 0.48],
                [FRAC_PI_2, TAU * ready.max(0.0)],
                FRIEND.fade(strength),
            );
        }
    }
    for grenade in state.grenades.iter().filter(|grenade| !grenade.friendly) {
        let tuning = mission.grenade(false);
        ring(out, grenade.to, tuning.radius, THREAT);
        out.band(
            lift(grenade.to, DECAL_HEIGHT),
            [0.0, tuning.radius * (grenade.age / tuning.flight).max(0.0)],
            [0.0, TAU],
            THREAT.fade(0.35),
        );
    }
    for (index, enemy) in state
        .foes()
        .iter()
        .enumerate()
        .filter(|(_, enemy)| enemy.kind == Kind::Heavy && enemy.is_attacking())
    {
        ring(out, places[enemy.mark], 0.8, THREAT);
        if let Some(muzzle) =
            figures.muzzle(Who::Enemy(state.fight, index)).filter(|_| enemy.tactic == Tactic::Warn)
        {
            out.rod(
                muzzle,
                lift(places[enemy.mark], 1.2),
                0.045,
                THREAT.fade(0.75 + 0.2 * (time * 14.0).sin()),
            );
        }
    }
    if let Some(aim) = controls.grenade_aim {
        ring(out, aim, mission.grenade(true).radius, FRIEND);
        for dash in (0..14).map(|dash| dash as f32 / 14.0) {
            out.rod(arc(soldier.at, aim, dash), arc(soldier.at, aim, dash + 0.04), 0.06, FRIEND);
        }
    }
}

/// Each enemy's health, the brackets round the target, and a ring that counts down to an attack.
pub fn over_enemies(moment: &Moment<Mission>, controls: &Controls, camera: &Camera, ui: &mut Ui) {
    let soldier = &moment.now.soldier;
    for (index, enemy) in
        moment.now.foes().iter().enumerate().filter(|(_, enemy)| enemy.is_present())
    {
        let tuning = moment.rules.tuning.enemy(enemy.kind);
        let height = if enemy.kind == Kind::Heavy { 2.65 } else { 2.3 };
        let ends = [height, 0.0].map(|y| camera.project(lift(enemy.at, y), ui.size));
        let [Some(head), Some(feet)] = ends else { continue };
        ui.meter(
            Rect::new(head.x - 16.0, head.y - 9.0, 32.0, 4.5),
            enemy.health / tuning.health,
            DANGER,
        );

        let selected = soldier.target == Some(index);
        if selected || controls.hover == Some(Input::Select(index)) {
            let (middle, half) = (head.lerp(feet, 0.5), vec2(0.36, 0.5) * (feet.y - head.y));
            for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)] {
                let bracket = [vec2(8.0, 0.0), Vec2::ZERO, vec2(0.0, 8.0)]
                    .map(|inset| middle + (half - inset) * corner);
                ui.paint.line(&bracket, 4.0, NIGHT.fade(0.4));
                ui.paint.line(&bracket, 2.0, if selected { WHITE } else { WHITE.fade(0.55) });
            }
            if selected && enemy.is_covered_from(soldier.at) {
                ui.key_cap("In cover", feet + vec2(-ui.key_cap_width("In cover") / 2.0, 14.0));
            }
        }
        if enemy.is_attacking() {
            let (badge, warning) = (head - vec2(0.0, 28.0), enemy.tactic == Tactic::Warn);
            let elapsed = if warning { 1.0 - enemy.timer / tuning.warning } else { 1.0 };
            ui.paint.disc(badge, 13.0, if warning { NIGHT.fade(0.85) } else { THREAT });
            ui.paint.arc(badge, 12.0, [-FRAC_PI_2, TAU * elapsed - FRAC_PI_2], 3.5, THREAT);
            ui.text("!", badge, Size::Body, Align::Centre, TEXT);
        }
    }
}
