//! What is drawn flat on the screen but follows things in the scene: enemies' meters and badges,
//! the brackets round the target, and warning signs on covers.

use super::icons;
use super::markers::warning_progress;
use super::palette::{MENDING, THREAT};
use crate::games::outpost::controls::Controls;
use crate::games::outpost::level::{Attack, Guard};
use crate::games::outpost::sim::{Enemy, Input, Mission};
use crate::kit::game::Moment;
use crate::kit::geometry::lift;
use crate::kit::gfx::{Camera, Color, Tint, WHITE};
use crate::kit::ui::theme::{DANGER, GOLD, NIGHT, RAISED, TEXT};
use crate::kit::ui::{Align, Rect, Size, Ui, grow, keys, widgets};
use glam::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

/// The top of a figure of the soldier's size is this many metres up.
const HEAD_HEIGHT: f32 = 1.95;
/// A cover's warning sign is this many metres up.
const SIGN_HEIGHT: f32 = 1.1;

// The lengths below are in the interface's units.
const METER_WIDTH: f32 = 32.0;
const BRACKET_ARM: f32 = 8.0;
/// A badge is this far above its enemy's head. The scope enlarges the enemy, and so needs more.
const BADGE_RISE: f32 = 30.0;
const SCOPED_BADGE_RISE: f32 = 110.0;
/// A badge comes no nearer than this to the top of the screen, where the HUD is.
const BADGE_MIN_Y: f32 = 84.0;

/// An enemy is called armoured if less than this share of a shot gets through its armour.
const ARMOURED_BELOW: f32 = 0.65;
/// It is called too far if a shot arrives with less than this share of its force.
const TOO_FAR_BELOW: f32 = 0.6;

/// This says where an enemy is on the screen.
#[derive(Clone, Copy)]
struct OnScreen {
    head: Vec2,
    feet: Vec2,
}

impl OnScreen {
    /// Returns `None` if the enemy is behind the camera.
    fn of(enemy: &Enemy, camera: &Camera, screen_size: Vec2) -> Option<Self> {
        let head = camera.project(
            lift(enemy.at, enemy.height() + HEAD_HEIGHT * enemy.kind.size()),
            screen_size,
        )?;
        let feet = camera.project(lift(enemy.at, enemy.height()), screen_size)?;
        Some(Self { head, feet })
    }

    fn height(self) -> f32 {
        self.feet.y - self.head.y
    }
}

/// While the scope is up only the badges are drawn, since its lens would put the rest out of place.
pub fn draw_on_enemies(
    moment: &Moment<Mission>,
    controls: &Controls,
    camera: &Camera,
    is_scoped: bool,
    ui: &mut Ui,
) {
    for (index, enemy) in moment.now.targets() {
        let Some(place) = OnScreen::of(enemy, camera, ui.size) else { continue };
        if let Some(progress) = warning_progress(moment.rules, enemy) {
            draw_badge(badge_centre(enemy, place, is_scoped), enemy.attack, progress, ui);
        }
        if is_scoped {
            continue;
        }
        draw_meters(moment.rules, enemy, place, ui);
        if moment.rules.is_lit(moment.now, enemy) {
            let words = format!("×{}", moment.rules.tuning.searchlight().tipped_damage);
            let beside_meter = place.head + vec2(METER_WIDTH / 2.0 + 4.0, -7.0);
            ui.text(&words, beside_meter, Size::Small, Align::Left, GOLD);
        }

        let is_target = moment.now.soldier.target == Some(index);
        let is_hovered = controls.hover == Some(Input::Select(index));
        let middle = place.head.lerp(place.feet, 0.5);
        let half_size = vec2(0.36, 0.5) * place.height();
        if is_target {
            draw_brackets(middle, half_size, WHITE, ui);
            draw_hindrance(moment, enemy, place, ui);
        } else if is_hovered || is_in_aimed_blast(moment.rules, controls, enemy) {
            draw_brackets(middle, half_size, WHITE.fade(0.55), ui);
        }
    }
}

/// Whether the grenade that the player is dragging would hurt this enemy.
fn is_in_aimed_blast(mission: &Mission, controls: &Controls, enemy: &Enemy) -> bool {
    let Some(aim) = controls.grenade_aim else { return false };
    mission.tuning.grenade.damage_at(aim, enemy.at).is_some()
}

fn badge_centre(enemy: &Enemy, place: OnScreen, is_scoped: bool) -> Vec2 {
    let rise = if is_scoped { SCOPED_BADGE_RISE } else { BADGE_RISE };
    let mut centre = vec2(place.head.x, (place.head.y - rise).max(BADGE_MIN_Y));
    // A boss's head is up by the HUD, so its badge goes beside it.
    if enemy.kind.is_boss() {
        centre.x += 0.5 * place.height();
    }
    centre
}

/// A badge's ring counts down to an attack. Its arrows point down if the soldier should duck, and
/// to both sides if he should roll.
fn draw_badge(centre: Vec2, attack: Attack, progress: f32, ui: &mut Ui) {
    let is_firing = progress >= 1.0;
    ui.paint.disc(centre, 13.0, if is_firing { THREAT } else { NIGHT.fade(0.85) });
    let top = -FRAC_PI_2;
    ui.paint.arc(centre, 12.0, [top, top + TAU * progress], 3.5, THREAT);

    if attack == Attack::Burst {
        draw_arrow(centre + Vec2::Y * 4.0, Vec2::Y, ui);
    } else {
        draw_arrow(centre + Vec2::X * 8.0, Vec2::X, ui);
        draw_arrow(centre - Vec2::X * 8.0, Vec2::NEG_X, ui);
    }
}

fn draw_arrow(tip: Vec2, direction: Vec2, ui: &mut Ui) {
    let base = tip - direction * 6.0;
    let half_width = direction.perp() * 5.0;
    ui.paint.polygon(&[tip, base + half_width, base - half_width], TEXT);
}

/// Draws an enemy's health, its shield's strength under that, and a medkit if it mends others.
fn draw_meters(mission: &Mission, enemy: &Enemy, place: OnScreen, ui: &mut Ui) {
    let tuning = mission.tuning.enemy(enemy.kind);
    let bar = Rect::new(place.head.x - METER_WIDTH / 2.0, place.head.y - 9.0, METER_WIDTH, 4.5);

    // A boss's health is in the HUD.
    if !enemy.kind.is_boss() {
        draw_bar(ui, bar, enemy.health / tuning.health, DANGER);
    }
    if enemy.has(Guard::Shield) {
        let shield_bar = Rect { y: bar.y + 6.5, h: 3.0, ..bar };
        draw_bar(ui, shield_bar, enemy.strength / tuning.guard_strength(), TEXT);
    }
    if tuning.mends > 0.0 {
        widgets::icon(ui, icons::MEDKIT, vec2(bar.x - 13.0, bar.y), MENDING);
    }
}

/// Draws a meter with square ends. An enemy's changes in most frames, so it is kept to eight vertices.
pub fn draw_bar(ui: &mut Ui, area: Rect, share: f32, color: Color) {
    ui.paint.gradient(grow(area, 1.0), RAISED, RAISED);
    ui.paint.gradient(Rect { w: area.w * share.clamp(0.0, 1.0), ..area }, color, color);
}

/// Draws the four corners of a box round a target, each with a dark edge.
pub fn draw_brackets(centre: Vec2, half_size: Vec2, color: Color, ui: &mut Ui) {
    let insets = [vec2(BRACKET_ARM, 0.0), Vec2::ZERO, vec2(0.0, BRACKET_ARM)];

    for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)] {
        let bracket = insets.map(|inset| centre + (half_size - inset) * corner);
        ui.paint.line(&bracket, 4.0, NIGHT.fade(0.75));
        ui.paint.line(&bracket, 2.0, color);
    }
}

/// If the soldier's shots are doing little to an enemy, this writes why under its feet.
fn draw_hindrance(moment: &Moment<Mission>, enemy: &Enemy, place: OnScreen, ui: &mut Ui) {
    let soldier = &moment.now.soldier;
    let force = moment.rules.force(soldier.weapon, soldier.at, enemy);
    let words = match enemy.guard_against(soldier.at) {
        Some(Guard::Cover) => "In cover",
        Some(Guard::Shield) => "Shielded",
        None if force.through_armour < ARMOURED_BELOW * force.on_arrival => "Armoured",
        None if force.on_arrival < TOO_FAR_BELOW => "Too far",
        None => return,
    };
    let width = keys::cap_width(ui, words);
    keys::cap(ui, words, place.feet + vec2(-width / 2.0, 14.0));
}

/// Puts a warning sign on each cover that is about to be hit. Such a cover also turns red, but a
/// colour-blind player could miss that.
pub fn draw_on_covers(moment: &Moment<Mission>, camera: &Camera, ui: &mut Ui) {
    let fight = moment.rules.fight(moment.now);
    for (index, &place) in fight.covers.iter().enumerate() {
        if moment.rules.threats(moment.now, index) == 0 {
            continue;
        }
        let above_cover = lift(fight.soldier_cover_at(place), SIGN_HEIGHT);
        if let Some(centre) = camera.project(above_cover, ui.size) {
            draw_warning_sign(centre, ui);
        }
    }
}

/// Draws a triangle with an exclamation mark in it.
fn draw_warning_sign(centre: Vec2, ui: &mut Ui) {
    let corners = [vec2(0.0, -16.0), vec2(15.0, 10.0), vec2(-15.0, 10.0)];
    let triangle = corners.map(|corner| centre + corner);
    ui.paint.polygon(&triangle, TEXT);
    ui.paint.outline(&triangle, 3.0, THREAT);

    ui.paint.line(&[centre - Vec2::Y * 7.0, centre + Vec2::Y * 2.0], 3.0, NIGHT);
    ui.paint.disc(centre + Vec2::Y * 5.5, 1.7, NIGHT);
}
