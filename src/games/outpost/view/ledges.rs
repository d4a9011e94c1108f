//! Shows the ledges. Each is a platform on a post, which rises from the ground as its enemy comes.

use super::props::{Prop, turn_of};
use crate::games::outpost::level::Fight;
use crate::games::outpost::sim::{Enemy, Mission, Tactic};
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, smooth, solid};
use crate::kit::gfx::{Color, Geometry, Tint, hex};
use glam::{Affine3A, Vec2, Vec3, vec3};

const STEEL: Color = hex(0x7c8898);
const EDGE: Color = hex(0xe8b040);
/// The deck reaches further toward the soldier than away, to bear an enemy's cover.
const DECK_SIZE: Vec3 = vec3(2.0, 0.2, 2.4);
const DECK_OFFSET: f32 = 0.25;
const RISING_SECONDS: f32 = 0.45;
/// After its fight, a ledge sinks once the soldier has come this many metres near.
const SINKING_DISTANCE: f32 = 4.0;

#[derive(Default)]
pub struct Ledges {
    shown: Vec<Ledge>,
}

struct Ledge {
    /// Several enemies may come to one ledge in turn, so it is known by its place.
    at: Vec2,
    shape: Geometry,
    place: Affine3A,
    /// This runs from 0 to 1 as it comes up.
    raised: f32,
    is_needed: bool,
}

/// Returns whether an enemy's ledge has sunk out of the soldier's way, with all that was on it.
pub fn has_sunk(moment: &Moment<Mission>, fight: usize, enemy: &Enemy) -> bool {
    let forward = moment.rules.level.fights[fight].forward();
    let is_near = (enemy.at - moment.now.soldier.at).dot(forward) < SINKING_DISTANCE;
    enemy.height() > 0.0 && fight != moment.now.fight && is_near
}

impl Ledges {
    pub fn update(&mut self, moment: &Moment<Mission>, seconds: f32) {
        for ledge in &mut self.shown {
            ledge.is_needed = false;
        }
        for fight in moment.now.fight.saturating_sub(1)..=moment.now.fight {
            for enemy in &moment.now.enemies[fight] {
                if enemy.height() > 0.0 && enemy.has_come() && !has_sunk(moment, fight, enemy) {
                    self.need(&moment.rules.level.fights[fight], enemy);
                }
            }
        }

        for ledge in &mut self.shown {
            let change = if ledge.is_needed { seconds } else { -seconds };
            ledge.raised = (ledge.raised + change / RISING_SECONDS).min(1.0);
        }
        self.shown.retain(|ledge| ledge.is_needed || ledge.raised > 0.0);
    }

    fn need(&mut self, fight: &Fight, enemy: &Enemy) {
        if let Some(ledge) = self.shown.iter_mut().find(|ledge| ledge.at == enemy.at) {
            ledge.is_needed = true;
            return;
        }
        self.shown.push(Ledge {
            at: enemy.at,
            shape: model(enemy.height()),
            place: Affine3A::from_translation(lift(enemy.at, 0.0)) * turn_of(fight),
            // One whose enemy is there already, as in a run that is taken up again, stands at once.
            raised: if enemy.tactic == Tactic::Drop { 0.0 } else { 1.0 },
            is_needed: true,
        });
    }

    pub fn props(&self) -> impl Iterator<Item = Prop<'_>> {
        self.shown.iter().map(|ledge| {
            let stretch = Affine3A::from_scale(vec3(1.0, 0.03 + 0.97 * smooth(ledge.raised), 1.0));
            Prop { shape: &ledge.shape, caster: &ledge.shape, place: ledge.place * stretch }
        })
    }
}

fn model(height: f32) -> Geometry {
    let mut model = Geometry::default();
    let foot = Vec3::Z * DECK_OFFSET;
    let underside = foot.with_y(height - DECK_SIZE.y);
    model.shape(&solid::prism(4, 0.55), foot, vec3(1.3, underside.y, 1.3), STEEL.shade(0.7));
    model.block(underside, DECK_SIZE, STEEL);

    let front = underside + vec3(0.0, 0.05, DECK_SIZE.z / 2.0);
    model.block(front, vec3(DECK_SIZE.x, 0.08, 0.04), EDGE.fade(0.5));
    model
}
