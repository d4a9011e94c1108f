//! Glow makes the thin lines of the Sobel filter into neon tubes, and gives shapes a body.
//!
//! It adds two things to the edges. The *fill* is a share of the scene's own colour, so that a crowd
//! looks like bodies and not like wire. The scene's alpha chooses that share for each pixel: what is
//! drawn with an alpha of 1 has no fill, and what has an alpha of 0 *shines* with all its colour.
//!
//! The *halo* is a blurred copy of the edges and the fill. A wide blur is dear at full size, so the
//! copy is made at a quarter of the size, and is then halved until it is small. A filtered read
//! averages four texels for the price of one, so four reads a pixel are enough at each step.
//!
//! ```text
//! shown = edges + fill + halo        halo = the two smallest copies, blurred and added
//! ```
//!
//! It costs one more filtered read for each pixel, and a few small passes. The halo spreads over
//! whatever is in front, as it would in a lens, and it is not sharp enough to show thin things.

use super::sobel;
use crate::kit::gfx::{Clear, Depth, Gfx, Material, Target};
use glam::UVec2;

const SHRINK: Material = Material::new("glow_shrink").depth(Depth::Ignore);
const HALVE: Material = Material::new("glow_halve").depth(Depth::Ignore);
const HALO: Material = Material::new("glow_halo").depth(Depth::Ignore);
const GLOW: Material = Material::new("glow").depth(Depth::Ignore);

/// The copies are halved until their shorter side has fewer texels than this. So the halo covers
/// about the same share of any screen.
const SMALLEST_SIDE: u32 = 100;

/// This keeps the small targets from one frame to the next.
pub struct Glow {
    scene_size: UVec2,
    /// There are at least two, and each is half the size of the one before.
    copies: Vec<Target>,
    halo: Target,
}

impl Glow {
    /// Returns the glow in `slot`, which is made anew unless it suits a scene of this size.
    pub fn fit(slot: &mut Option<Self>, scene_size: UVec2) -> &Self {
        slot.take_if(|glow| glow.scene_size != scene_size);
        slot.get_or_insert_with(|| Self::new(scene_size))
    }

    fn new(scene_size: UVec2) -> Self {
        let sizes = copy_sizes(scene_size);
        let halo = smooth_target(sizes[sizes.len() - 2]);
        Self { scene_size, copies: sizes.into_iter().map(smooth_target).collect(), halo }
    }

    /// Returns the halo as it was last drawn.
    pub fn halo(&self) -> &Target {
        &self.halo
    }

    /// Fills the picture as [`sobel::draw`] does, and adds the fill and the halo.
    pub fn draw(&self, gfx: &mut Gfx, scene: &Target, plain: f32) {
        self.make_halo(gfx, scene);
        let spacing = sobel::spacing(gfx, scene);

        let uniforms: [(&str, &[f32]); 3] =
            [("spacing", spacing.as_ref()), ("gain", &[sobel::GAIN]), ("plain", &[plain])];
        gfx.begin(None, Clear::Nothing);
        gfx.cover(GLOW, &uniforms, &[scene.texture(), self.halo.texture()]);
    }

    fn make_halo(&self, gfx: &mut Gfx, scene: &Target) {
        let spacing = sobel::spacing(gfx, scene);
        scene.set_smooth(true);
        gfx.begin(Some(self.copies[0].surface()), Clear::Nothing);
        gfx.cover(SHRINK, &[("spacing", spacing.as_ref())], &[scene.texture()]);
        scene.set_smooth(false);

        let mut larger = &self.copies[0];
        for smaller in &self.copies[1..] {
            let texel = larger.size().as_vec2().recip();
            gfx.begin(Some(smaller.surface()), Clear::Nothing);
            gfx.cover(HALVE, &[("texel", texel.as_ref())], &[larger.texture()]);
            larger = smaller;
        }

        let near = &self.copies[self.copies.len() - 2];
        let far = &self.copies[self.copies.len() - 1];
        let texel = near.size().as_vec2().recip();
        gfx.begin(Some(self.halo.surface()), Clear::Nothing);
        gfx.cover(HALO, &[("texel", texel.as_ref())], &[near.texture(), far.texture()]);
    }
}

fn copy_sizes(scene_size: UVec2) -> Vec<UVec2> {
    let mut size = scene_size / 8;
    let mut sizes = vec![scene_size / 4, size];
    while size.min_element() >= SMALLEST_SIDE {
        size /= 2;
        sizes.push(size);
    }
    sizes
}

fn smooth_target(size: UVec2) -> Target {
    let target = Target::flat(size);
    target.set_smooth(true);
    target
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::uvec2;

    #[test]
    fn a_scene_of_twice_the_size_ends_in_the_same_two_copies() {
        assert_eq!(copy_sizes(uvec2(1280, 720)), [uvec2(320, 180), uvec2(160, 90)]);
        assert_eq!(copy_sizes(uvec2(2560, 1440))[1..], copy_sizes(uvec2(1280, 720)));
    }
}
