//! Finds what the player is pointing at.
//!
//! It goes by distance on the screen, so that a far enemy is as easy to tap as a near one.

use crate::games::outpost::sim::{BeamPhase, Input, Mission, State};
use crate::kit::geometry::lift;
use crate::kit::gfx::Camera;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// A tap must be this near to an enemy of ordinary size, in the interface's units.
const ENEMY_REACH: f32 = 50.0;
/// A tap must be this near to a cover, in the interface's units.
const COVER_REACH: f32 = 130.0;
/// The middle of an enemy of ordinary size is this many metres above the ground.
const ENEMY_MIDDLE: f32 = 0.9;
/// The middle of a cover is this many metres above the ground.
const COVER_MIDDLE: f32 = 0.5;

/// A picker sees the fight as the player does in this frame.
pub struct Picker<'a> {
    pub mission: &'a Mission,
    pub state: &'a State,
    pub camera: &'a Camera,
    pub screen_size: Vec2,
}

/// An enemy, a lamp or a cover, with the order that a tap on it gives.
struct Tappable {
    middle: Vec3,
    reach: f32,
    order: Input,
}

impl Picker<'_> {
    /// Returns the order that a tap at a point of the screen would give.
    pub fn order_at(&self, point: Vec2) -> Option<Input> {
        let mut nearest = None;
        // Each distance is a share of that thing's reach, so that 1 is just too far.
        let mut least_distance = 1.0;
        for tappable in self.tappables() {
            let Some(on_screen) = self.camera.project(tappable.middle, self.screen_size) else {
                continue;
            };
            let distance = on_screen.distance(point) / tappable.reach;
            if distance < least_distance {
                least_distance = distance;
                nearest = Some(tappable.order);
            }
        }
        nearest
    }

    /// Returns the place on the ground that the player means by a point of the screen.
    pub fn place_at(&self, point: Vec2) -> Option<Vec2> {
        let ray = self.camera.ray(point, self.screen_size);

        // People point at an enemy's body, and the ground behind that is far behind its feet. So
        // the ray is stopped when it has gone as deep into the arena as that enemy.
        if let Some(Input::Select(index)) = self.order_at(point) {
            let forward = self.mission.fight(self.state).forward();
            let depth = (self.state.foes()[index].at - ray.origin.xz()).dot(forward);
            let distance = depth / ray.direction.xz().dot(forward);
            return Some(ray.at(distance).xz());
        }
        let on_ground = ray.ground(0.0)?;
        Some(on_ground.xz())
    }

    fn tappables(&self) -> Vec<Tappable> {
        let mut tappables = Vec::new();
        for (index, enemy) in self.state.targets() {
            let size = enemy.kind.size();
            tappables.push(Tappable {
                middle: lift(enemy.at, enemy.height() + ENEMY_MIDDLE * size),
                reach: ENEMY_REACH * size,
                order: Input::Select(index),
            });
        }

        // An armoured lamp can be tapped too, so that the player is told why it cannot be shot.
        for (index, beam) in self.mission.beams(self.state).into_iter().enumerate() {
            if beam.phase == BeamPhase::Sweeping {
                tappables.push(Tappable {
                    middle: beam.lamp,
                    reach: ENEMY_REACH,
                    order: Input::Lamp(index),
                });
            }
        }

        let fight = self.mission.fight(self.state);
        for (index, &place) in fight.covers.iter().enumerate() {
            let is_his_own = index == self.state.soldier.cover;
            // A player may aim for the cover, or for the place behind it.
            let halfway = fight.soldier_cover_at(place).lerp(place, 0.5);
            tappables.push(Tappable {
                middle: lift(halfway, COVER_MIDDLE),
                reach: COVER_REACH,
                order: if is_his_own { Input::Duck } else { Input::Roll(index) },
            });
        }
        tappables
    }
}
