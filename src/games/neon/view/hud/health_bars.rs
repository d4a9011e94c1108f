//! A box or an enemy that has been hurt has a bar over it.

use crate::games::neon::level::Breed;
use crate::games::neon::sim::Defence;
use crate::games::neon::view::enemies;
use crate::games::neon::view::palette::{BLUE, RED, YELLOW};
use crate::kit::game::Moment;
use crate::kit::gfx::{Camera, Color, Tint};
use crate::kit::ui::{Rect, Ui};
use glam::Vec3;

const MOST_BARS: usize = 200;
const WIDTH: f32 = 18.0;
const BOSS_WIDTH: f32 = 56.0;

struct HealthBar {
    position: Vec3,
    width: f32,
    /// This much of its health is left, from 0 to 1.
    share: f32,
    color: Color,
}

pub fn draw(moment: &Moment<Defence>, camera: &Camera, ui: &mut Ui) {
    let all = box_bars(moment).chain(enemy_bars(moment));
    let hurt = all.filter(|bar| bar.share < 1.0);
    for bar in hurt.take(MOST_BARS) {
        let Some(at) = camera.project(bar.position, ui.size) else { continue };
        let whole = Rect::new(at.x - bar.width / 2.0, at.y, bar.width, 2.5);
        let left = Rect { w: bar.width * bar.share, ..whole };
        let dark = bar.color.shade(0.3);
        ui.paint.gradient(whole, dark, dark);
        ui.paint.gradient(left, bar.color, bar.color);
    }
}

fn box_bars(moment: &Moment<Defence>) -> impl Iterator<Item = HealthBar> {
    moment.now.pieces().map(|(slot, piece)| HealthBar {
        position: moment.rules.piece_position(slot, piece) + Vec3::Y * 0.5,
        width: WIDTH,
        share: moment.rules.box_health_share(piece),
        color: if piece.is_tower() { YELLOW } else { BLUE },
    })
}

/// A swarm has no bars, because they would hide it.
fn enemy_bars(moment: &Moment<Defence>) -> impl Iterator<Item = HealthBar> {
    let barred = moment.now.enemies.iter().filter(|enemy| enemy.breed != Breed::Swarm);
    barred.map(|enemy| {
        let is_boss = enemy.breed == Breed::Boss;
        let height = if is_boss { 2.3 } else { 1.15 };
        HealthBar {
            position: enemies::position(moment, enemy) + Vec3::Y * height,
            width: if is_boss { BOSS_WIDTH } else { WIDTH },
            share: enemy.health / moment.rules.enemy_health(enemy.wave, enemy.breed),
            color: RED,
        }
    })
}
