//! Covers. They break, so they are not baked: the probes light them, here on the CPU, which lets
//! them all be one draw call.

use crate::games::outpost::level::Kind;
use crate::games::outpost::sim::{Mission, Tactic, Who, cover_at};
use crate::kit::game::Moment;
use crate::kit::geometry::{lift, smooth, solid};
use crate::kit::gfx::{Color, Geometry, Tint, hex};
use crate::techniques::harmonics::Harmonic;
use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};

/// The slabs and their stripe: the soldier's, and an enemy's.
const OURS: [Color; 2] = [hex(0x587490), hex(0x6fe0f0)];
const THEIRS: [Color; 2] = [hex(0x66626c), hex(0xd84838)];
const RISING_SECONDS: f32 = 0.6;

/// Each rises from the ground only when it is needed, so that later fights do not clutter this one.
#[derive(Default)]
pub struct Covers(Vec<Cover>);

struct Cover {
    at: Vec2,
    /// The share of its strength that is left.
    left: f32,
    colors: [Color; 2],
    /// From 0 to 1 as it comes up.
    raised: f32,
}

impl Covers {
    pub fn update(&mut self, moment: &Moment<Mission>, seconds: f32) {
        let (mission, state, old) = (moment.rules, moment.now, std::mem::take(&mut self.0));
        let mut add = |at: Vec2, left: f32, colors| {
            let raised = old
                .iter()
                .find(|cover| cover.at == at)
                .map_or(f32::from(old.is_empty()), |cover| cover.raised);
            self.0.push(Cover {
                at,
                left,
                colors,
                raised: (raised + seconds / RISING_SECONDS).min(1.0),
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
        for &Cover { at, left, colors, raised } in &self.0 {
            let (light, fog) = (light_at(lift(at, 0.7)).matte(), fog_at(lift(at, 0.0)));
            let size = vec3(1.0, 0.05 + 0.95 * smooth(raised), 1.0);
            all.place(
                &barrier(left, colors),
                Affine3A::from_scale_rotation_translation(size, Quat::IDENTITY, lift(at, 0.0)),
                |vertex| {
                    let lit = Color::from_bytes(vertex.color)
                        * light.at(vertex.normal).powf(0.5).extend(1.0);
                    vertex.color = lit.lerp(fog.truncate().extend(1.0), fog.w).bytes();
                },
            );
        }
        all
    }
}

/// Three slabs on a footing. As it wears, they are chipped down one after another.
fn barrier(left: f32, [concrete, stripe]: [Color; 2]) -> Geometry {
    let mut barrier = Geometry::default();
    barrier.shape(&solid::prism(4, 0.92), Vec3::ZERO, vec3(1.8, 0.16, 0.66), concrete.shade(0.6));
    let slab = solid::lathe(4, &[vec2(1.0, 0.0), vec2(1.0, 0.88), vec2(0.8, 1.0)]);
    for (x, whole, chipped_at) in [(-0.56, 0.84, 0.4), (0.0, 0.94, 0.0), (0.56, 0.84, 0.7)] {
        let height = match left {
            _ if left <= 0.0 => 0.14 + 0.2 * chipped_at,
            _ if left < chipped_at => whole * 0.55,
            _ => whole,
        };
        let place = Affine3A::from_rotation_translation(
            Quat::from_rotation_z((whole - height) * -x * 0.3),
            vec3(x, 0.12, 0.0),
        );
        barrier.solid(
            &slab,
            place * Affine3A::from_scale(vec3(0.54, height, 0.36)),
            concrete.shade(0.6 + 0.4 * height),
        );
        if height == whole {
            barrier.block(vec3(x, 0.66, 0.0), vec3(0.55, 0.13, 0.375), stripe);
        }
    }
    barrier
}
