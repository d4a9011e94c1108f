//! Covers. They break, so they are not baked: the probes light them, here on the CPU, which lets
//! them all be one draw call.

use crate::games::outpost::level::Kind;
use crate::games::outpost::sim::{Mission, Tactic, Who, cover_at};
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, ray::Bounds, smooth, solid};
use crate::kit::gfx::{Color, Geometry, Tint, hex};
use crate::techniques::harmonics::Harmonic;
use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};

/// The slabs and their stripe: the soldier's, and an enemy's.
const OURS: [Color; 2] = [hex(0x587490), hex(0x6fe0f0)];
const THEIRS: [Color; 2] = [hex(0x66626c), hex(0xd84838)];
const RISING_SECONDS: f32 = 0.6;
/// Half the width and depth of what casts its shadow.
const REACH: Vec2 = vec2(0.85, 0.19);

/// Each rises from the ground only when it is needed, so that later fights do not clutter this one.
#[derive(Default)]
pub struct Covers(Vec<Cover>);

struct Cover {
    at: Vec2,
    /// The share of its strength that is left.
    left: f32,
    /// From 0 to 1 as it comes up.
    raised: f32,
    /// The model, and a coarse one for its shadow. They are kept until it is next worn.
    shapes: [Geometry; 2],
}

impl Cover {
    fn place(&self) -> Affine3A {
        let size = vec3(1.0, 0.05 + 0.95 * smooth(self.raised), 1.0);
        Affine3A::from_scale_rotation_translation(size, Quat::IDENTITY, lift(self.at, 0.0))
    }
}

impl Covers {
    pub fn update(&mut self, moment: &Moment<Mission>, seconds: f32) {
        let (mission, state, mut old) = (moment.rules, moment.now, std::mem::take(&mut self.0));
        let first = old.is_empty();
        let mut add = |at: Vec2, left: f32, colors| {
            let old = old.extract_if(.., |cover| cover.at == at).next();
            let raised = old.as_ref().map_or(f32::from(first), |cover| cover.raised);
            let kept = old.filter(|cover| cover.left == left).map(|cover| cover.shapes);
            let shapes = kept.unwrap_or_else(|| barrier(left, colors));
            self.0.push(Cover {
                at,
                left,
                raised: (raised + seconds / RISING_SECONDS).min(1.0),
                shapes,
            });
        };
        for index in state.fight.saturating_sub(1)..=state.fight {
            let fight = &mission.fights[index];
            for (&place, left) in fight.covers.iter().zip(&state.covers[index]) {
                add(cover_at(place, Who::Soldier), left / mission.tuning.cover, OURS);
            }
            for (post, enemy) in fight.enemies.iter().zip(&state.enemies[index]) {
                if post.kind != Kind::Heavy && enemy.tactic != Tactic::Wait {
                    add(
                        cover_at(post.at, Who::Enemy(index, 0)),
                        enemy.cover / mission.tuning.enemy_cover,
                        THEIRS,
                    );
                }
            }
        }
    }

    pub fn geometry(
        &self,
        light_at: impl Fn(Vec3) -> Harmonic,
        fog_at: impl Fn(Vec3) -> Color,
    ) -> Geometry {
        let mut all = Geometry::default();
        for cover in &self.0 {
            let (light, fog) = (light_at(lift(cover.at, 0.7)).matte(), fog_at(lift(cover.at, 0.0)));
            all.place(&cover.shapes[0], cover.place(), |vertex| {
                let light = Vec3::from(light.at(vertex.normal).to_array().map(f32::sqrt));
                let lit = Color::from_bytes(vertex.color) * light.extend(1.0);
                vertex.color = lit.lerp(fog.truncate().extend(1.0), fog.w).bytes();
            });
        }
        all
    }

    pub fn casters(&self) -> Geometry {
        let mut all = Geometry::default();
        self.0.iter().for_each(|cover| all.place(&cover.shapes[1], cover.place(), |_| {}));
        all
    }

    pub fn bounds(&self) -> impl Iterator<Item = Bounds> {
        self.0.iter().map(|cover| Bounds {
            min: lift(cover.at - REACH, 0.0),
            max: lift(cover.at + REACH, 1.1),
        })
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
            barrier.block(vec3(x, 0.66, 0.0), vec3(0.55, 0.13, 0.375), stripe);
        }
    }
    [barrier, caster]
}
