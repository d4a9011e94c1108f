//! The camera's rig. The camera hangs at a fixed offset from an anchor, which is a point on the ground
//! that trails the soldier, and it turns to face the way that each fight does.

use crate::games::outpost::level::Heading;
use crate::games::outpost::sim::Mission;
use crate::kit::game::Moment;
use crate::kit::geometry::{easing, lift};
use crate::kit::gfx::Camera;
use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

/// The camera stands at `EYE` and looks at `FOCUS`. Both are in metres from its anchor.
const EYE: Vec3 = vec3(1.0, 3.3, 7.4);
const FOCUS: Vec3 = vec3(0.25, 0.85, -5.6);
const FIELD_OF_VIEW: f32 = 0.66;
/// The anchor moves this share of the way from the middle cover to the soldier, side to side.
const FOLLOW_SHARE: f32 = 0.4;
/// The anchor and the heading ease toward their goals at these rates.
const FOLLOW_RATE: f32 = 5.0;
const TURN_RATE: f32 = 1.6;

#[derive(Default)]
pub struct Rig {
    /// There is no anchor until the first update.
    anchor: Option<Vec2>,
    heading: Heading,
    /// The camera's focus is raised by this many metres, to look up at something.
    pub raise: f32,
}

impl Rig {
    pub fn follow_soldier(&mut self, moment: &Moment<Mission>, seconds: f32) {
        let fight = moment.rules.fight(moment.now);
        let soldier = moment.before.soldier.at.lerp(moment.now.soldier.at, moment.blend);
        let offset = fight.facing().to_local(soldier - fight.middle_cover());
        let goal =
            fight.middle_cover() + fight.facing().to_world(offset * Vec2::new(FOLLOW_SHARE, 1.0));

        let Some(anchor) = self.anchor else {
            self.anchor = Some(goal);
            self.heading = fight.facing();
            return;
        };
        self.anchor = Some(anchor.lerp(goal, easing(FOLLOW_RATE, seconds)));
        self.heading.0 += (fight.facing().0 - self.heading.0) * easing(TURN_RATE, seconds);
    }

    pub fn camera(&self, shake: Vec3) -> Camera {
        let anchor = lift(self.anchor.unwrap_or_default(), 0.0) + shake;
        let turned = |offset: Vec3| lift(self.heading.to_world(offset.xz()), offset.y);
        let focus = anchor + turned(FOCUS) + Vec3::Y * self.raise;
        Camera { eye: anchor + turned(EYE), focus, field: FIELD_OF_VIEW }
    }
}
