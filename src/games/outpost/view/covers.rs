//! Covers, which wear down and break.

use super::props::Prop;
use crate::games::outpost::level::Guard;
use crate::games::outpost::sim::{Mission, Tactic, enemy_cover_at, soldier_cover_at};
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, smooth, solid};
use crate::kit::gfx::{Color, Geometry, Tint, hex};
use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};

/// The slabs and their stripe: the soldier's, and an enemy's.
const OURS: [Color; 2] = [hex(0x587490), hex(0x6fe0f0)];
const THEIRS: [Color; 2] = [hex(0x66626c), hex(0xd84838)];
/// One of his that is not safe to stay at.
const DOOMED: [Color; 2] = [hex(0xb8505a), hex(0xff2a2a)];
const RISING_SECONDS: f32 = 0.5;

/// Each rises from the ground when it is needed, and an enemy's sinks again when it has fallen.
#[derive(Default)]
pub struct Covers(Vec<Cover>);

struct Cover {
    /// Its fight, whether it is the soldier's, and its index among those.
    key: (usize, bool, usize),
    at: Vec2,
    /// The share of its strength that is left.
    left: f32,
    colors: [Color; 2],
    /// From 0 to 1 as it comes up.
    raised: f32,
    /// The model, and a coarse one for its shadow. They are kept until it changes.
    shapes: [Geometry; 2],
}

impl Covers {
    pub fn update(&mut self, moment: &Moment<Mission>, seconds: f32) {
        let (mission, state, mut old) = (moment.rules, moment.now, std::mem::take(&mut self.0));
        let first = old.is_empty();
        let mut add = |key: (usize, bool, usize), place: Vec2, left: f32, wanted: bool, colors| {
            let old = old.extract_if(.., |cover| cover.key == key).next();
            let raised = old.as_ref().map_or(f32::from(first && wanted), |cover| cover.raised);
            let raised =
                (raised + if wanted { seconds } else { -seconds } / RISING_SECONDS).min(1.0);
            if wanted || raised > 0.0 {
                let kept = old
                    .filter(|cover| (cover.left, cover.colors) == (left, colors))
                    .map(|cover| cover.shapes);
                let shapes = kept.unwrap_or_else(|| barrier(left, colors));
                self.0.push(Cover {
                    key,
                    at: if key.1 { soldier_cover_at(place) } else { enemy_cover_at(place) },
                    left,
                    colors,
                    raised,
                    shapes,
                });
            }
        };
        for fight in state.fight.saturating_sub(1)..=state.fight {
            let plan = &mission.level.fights[fight];
            for (index, (&place, left)) in plan.covers.iter().zip(&state.covers[fight]).enumerate()
            {
                // He leaves the last fight's standing until he is past them.
                let wanted = fight == state.fight || state.soldier.at.y > place.y - 4.0;
                let doomed = fight == state.fight && mission.threats(state, index) > 0;
                add(
                    (fight, true, index),
                    place,
                    left / mission.tuning.cover,
                    wanted,
                    if doomed { DOOMED } else { OURS },
                );
            }
            for (index, (post, enemy)) in plan.enemies.iter().zip(&state.enemies[fight]).enumerate()
            {
                if enemy.guard == Some(Guard::Cover) {
                    let whole = mission.tuning.enemy(enemy.kind).guard_strength();
                    let wanted = !matches!(enemy.tactic, Tactic::Wait | Tactic::Dead);
                    add((fight, false, index), post.at, enemy.strength / whole, wanted, THEIRS);
                }
            }
        }
    }

    pub fn props(&self) -> Vec<Prop<'_>> {
        let props = self.0.iter().map(|Cover { at, raised, shapes: [shape, caster], .. }| {
            let size = Affine3A::from_scale(vec3(1.0, 0.03 + 0.97 * smooth(*raised), 1.0));
            Prop { shape, caster, place: Affine3A::from_translation(lift(*at, 0.0)) * size }
        });
        props.collect()
    }
}

/// Three slabs on a footing. As it wears, they are chipped down one after another.
fn barrier(left: f32, [concrete, stripe]: [Color; 2]) -> [Geometry; 2] {
    let [mut barrier, mut caster]: [Geometry; 2] = Default::default();
    barrier.shape(&solid::prism(4, 0.92), Vec3::ZERO, vec3(1.8, 0.16, 0.66), concrete.shade(0.6));
    let slab = solid::lathe(4, &[vec2(1.0, 0.0), vec2(1.0, 0.88), vec2(0.8, 1.0)]);
    for (x, whole, chipped_at) in [(-0.56, 0.84, 0.4), (0.0, 0.94, 0.0), (0.56, 0.84, 0.7)] {
        let height = match left {
            _ if left <= 0.0 => 0.14 + 0.2 * chipped_at,
            _ if left < chipped_at => whole * 0.55,
            _ => whole,
        };
        let lean = Quat::from_rotation_z((whole - height) * -x * 0.3);
        let place = Affine3A::from_scale_rotation_translation(
            vec3(0.54, height, 0.36),
            lean,
            vec3(x, 0.12, 0.0),
        );
        barrier.solid(&slab, place, concrete.shade(0.6 + 0.4 * height));
        caster.block(vec3(x, 0.0, 0.0), vec3(0.56, height + 0.1, 0.36), concrete);
        if height == whole {
            barrier.block(vec3(x, 0.66, 0.0), vec3(0.55, 0.1, 0.375), stripe.fade(0.4));
        }
    }
    [barrier, caster]
}
