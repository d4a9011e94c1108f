//! Paints how a walker's way has ended. A house shines as a walker comes home. After a death the
//! picture closes in on the place, the way there is dotted, and a badge shows the cause.

use super::effects::WalkerStory;
use super::palette::{DOORWAY, EMBER, GOLD, INK};
use super::shapes::placed_at;
use crate::games::beams::fate::Fate;
use crate::kit::geometry::{plane, smooth};
use crate::kit::gfx::{Color, Painter, Tint, WHITE, hex};
use glam::{Vec2, vec2};
use std::f32::consts::PI;

const ALARM: Color = hex(0xff4d5e);
/// A house shines for this many seconds, with this many rays.
const SHINING_SECONDS: f32 = 1.6;
const RAYS: usize = 10;
/// The picture takes this many seconds to close in, and stays bright for this many cells round.
const CLOSING_SECONDS: f32 = 0.5;
const BRIGHT_RADIUS: f32 = 3.0;
const IRIS_SIDES: usize = 20;

const FLAME: [[f32; 2]; 6] =
    [[0.05, -0.48], [0.33, 0.1], [0.2, 0.4], [-0.2, 0.4], [-0.33, 0.08], [-0.14, -0.12]];
const SPIKE: [[f32; 2]; 3] = [[-0.14, 0.32], [0.0, -0.38], [0.14, 0.32]];
const ARROWHEAD: [[f32; 2]; 3] = [[-0.36, 0.0], [0.36, 0.0], [0.0, 0.44]];

/// Paints the light that streams from a doorway, `seconds` after a walker has gone in.
pub fn paint_homecoming(paint: &mut Painter, doorway: Vec2, seconds: f32) {
    let age = seconds / SHINING_SECONDS;
    if age >= 1.0 {
        return;
    }
    let bright = DOORWAY.fade(0.8 * (age * PI).sin());
    let length = 5.0 * smooth(age * 2.5);
    for direction in plane::circle(RAYS, age * 0.6) {
        let tip = doorway + direction * length;
        let aside = direction.perp() * length * 0.14;
        let clear = DOORWAY.fade(0.0);
        paint.shaded([(doorway, bright), (tip + aside, clear), (tip - aside, clear)]);
    }
}

/// `place` is where the walker was lost. No part of the picture is further from it than `reach`.
pub fn paint_death(paint: &mut Painter, fate: Fate, place: Vec2, story: &WalkerStory, reach: f32) {
    let closed = smooth(story.seconds_doing / CLOSING_SECONDS);
    paint_iris(paint, place, reach, closed);

    for (index, &dot) in story.trail.iter().enumerate() {
        if dot.distance(place) > 0.9 {
            let strength = (index + 1) as f32 / story.trail.len() as f32;
            paint.disc(dot, 0.09, ALARM.fade(closed * strength));
        }
    }
    let throb = 0.05 * (story.seconds_doing * 5.0).sin();
    paint.ring(place, 1.2 + throb + 3.0 * (1.0 - closed), 0.12, ALARM.fade(closed));

    // Near the top of the map, the badge goes underneath.
    let side = if place.y < 3.0 { Vec2::Y } else { Vec2::NEG_Y };
    if closed > 0.5 {
        paint_badge(paint, fate, place + side * (1.2 + closed));
    }
}

/// Darkens all of the picture but a circle, which shrinks as `closed` goes from 0 to 1.
fn paint_iris(paint: &mut Painter, centre: Vec2, reach: f32, closed: f32) {
    let dark = INK.fade(0.45 * closed);
    let inner = BRIGHT_RADIUS + 8.0 * (1.0 - closed);
    let bands = [(inner, INK.fade(0.0)), (inner + 2.0, dark), (inner + 2.0 * reach, dark)];

    let directions: Vec<Vec2> = plane::circle(IRIS_SIDES, 0.0).collect();
    for [from, to] in plane::edges(&directions) {
        for pair in bands.windows(2) {
            let corner = |direction: Vec2, (radius, color)| (centre + direction * radius, color);
            paint.shaded([
                corner(from, pair[0]),
                corner(to, pair[0]),
                corner(to, pair[1]),
                corner(from, pair[1]),
            ]);
        }
    }
}

fn paint_badge(paint: &mut Painter, fate: Fate, centre: Vec2) {
    paint.disc(centre, 0.78, ALARM);
    paint.disc(centre, 0.68, INK);
    match fate {
        Fate::Burnt => {
            paint.polygon(&placed_at(centre, &FLAME), EMBER);
            paint.ellipse(centre + vec2(0.0, 0.2), vec2(0.13, 0.18), GOLD);
        }
        Fate::Pricked => {
            for x in [-0.28, 0.0, 0.28] {
                paint.polygon(&placed_at(centre + vec2(x, 0.0), &SPIKE), WHITE);
            }
        }
        Fate::Fallen => {
            paint.line(&placed_at(centre, &[[0.0, -0.42], [0.0, 0.05]]), 0.2, WHITE);
            paint.polygon(&placed_at(centre, &ARROWHEAD), WHITE);
        }
    }
}
