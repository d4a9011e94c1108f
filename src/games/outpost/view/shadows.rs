//! Chooses what casts the moving shadows, and marks them. By day it is the sun. At night it is a
//! fight's first searchlight, so the shadows swing as its lamp travels.

use super::arena_renderer::DynamicScene;
use super::props::{self, Prop};
use super::searchlights::ShownBeam;
use crate::kit::geometry::ray::Bounds;
use crate::kit::gfx::Gfx;
use crate::techniques::planar_shadows;
use glam::{Mat4, Vec3};

/// A searchlight's shadow leaves this much of each of the ground's colours, out of 255.
pub const LAMP_SHADE: [u8; 4] = [110, 115, 140, 255];
/// Shadows are cast from at least this many metres up, or a tall figure's would never end.
const LOWEST_LAMP: f32 = 5.2;
/// What comes within this many metres of that height has no shadow.
const HEADROOM: f32 = 0.5;
/// A prop whose foot is higher than this is on a ledge or in the air, and has no shadow.
const HIGHEST_FOOT: f32 = 0.45;

#[derive(Clone, Copy)]
pub struct Caster {
    flatten: Mat4,
    /// Nothing that reaches above this height has a shadow.
    ceiling: f32,
    pub is_lamp: bool,
    /// The shadows have this share of their full darkness.
    pub strength: f32,
}

impl Caster {
    /// Returns `None` if there is no lamp to cast them, and the sun has set.
    pub fn choose(to_sun: Vec3, is_night: bool, beams: &[ShownBeam]) -> Option<Self> {
        if is_night && let Some(ShownBeam { beam, brightness }) = beams.first() {
            let lamp = beam.lamp.with_y(beam.lamp.y.max(LOWEST_LAMP));
            let flatten = planar_shadows::flatten_from(lamp);
            return Some(Self {
                flatten,
                ceiling: lamp.y - HEADROOM,
                is_lamp: true,
                strength: *brightness,
            });
        }
        let flatten = planar_shadows::flatten(to_sun)?;
        Some(Self { flatten, ceiling: f32::MAX, is_lamp: false, strength: 1.0 })
    }

    /// Marks the shadows in the stencil buffer, and returns the patches of ground that they lie on.
    pub fn mark(&self, gfx: &mut Gfx, scene: &DynamicScene, camera: Mat4) -> Vec<[Vec3; 4]> {
        let flattened = camera * self.flatten;
        let patch = |bounds: Bounds| planar_shadows::patch(self.flatten, bounds);

        let props: Vec<&Prop> = scene.props.iter().filter(|prop| self.casts(prop)).collect();
        let mut patches: Vec<_> = props.iter().map(|prop| patch(prop.bounds())).collect();
        planar_shadows::mark_solid(gfx, flattened, &props::casters(props).in_view(flattened));

        for figure in &scene.figures.on_ground {
            if figure.bounds.max.y < self.ceiling {
                planar_shadows::mark_figure(gfx, flattened, figure.caster, &figure.bones);
                patches.push(patch(figure.bounds));
            }
        }
        patches
    }

    fn casts(&self, prop: &Prop) -> bool {
        !prop.caster.indices.is_empty() && prop.place.translation.y <= HIGHEST_FOOT
    }
}
