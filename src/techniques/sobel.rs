//! The Sobel filter turns an ordinary picture into glowing lines.
//!
//! The scene is drawn as usual, but to a render target. One pass then measures how fast each
//! colour channel changes at each pixel, with the two Sobel kernels:
//!
//! ```text
//!      -1 0 1           1  2  1
//! dx = -2 0 2     dy =  0  0  0      shown = gain × √(dx² + dy²)
//!      -1 0 1          -1 -2 -1
//! ```
//!
//! There is no threshold, so flat faces go black, gentle shading stays dark, and every edge glows
//! by as much as it contrasts. An edge shows the *difference* of the two colours that meet there:
//! red on wood comes out green. So the art must be made for the pass, with coloured things on a
//! dark neutral ground, and a change of colour wherever a line is wanted.
//!
//! It costs nine unfiltered texture reads a pixel, whatever is in the scene. It knows nothing of
//! depth, so it draws no line between two things of one colour.

use crate::kit::gfx::{Clear, Depth, Gfx, Material, Target};
use glam::{UVec2, Vec2};

/// The filter itself is in `shaders/sobel.frag`.
const SOBEL: Material = Material::new("sobel").depth(Depth::Ignore);
/// A step of 1 between two flat colours has a gradient of 4, so this shows it twice as bright.
pub const GAIN: f32 = 0.5;
/// The reads, or *taps*, are one pixel apart for each this many pixels of the screen's shorter
/// side. Otherwise the lines on a dense screen would be as thin as hairs.
const PIXELS_PER_SPREAD: f32 = 720.0;

/// Fills the picture with the edges of `scene`.
///
/// `ways` says how much dx and dy each count, and is usually (1, 1). `plain` blends from the edges
/// alone, at 0, to the scene as it was drawn, at 1.
pub fn draw(gfx: &mut Gfx, scene: &Target, ways: Vec2, plain: f32) {
    let spacing = spacing(gfx, scene);
    let gain = ways * GAIN;

    let uniforms: [(&str, &[f32]); 3] =
        [("spacing", spacing.as_ref()), ("gain", gain.as_ref()), ("plain", &[plain])];
    gfx.begin(None, Clear::Nothing);
    gfx.cover(SOBEL, &uniforms, &[scene.texture()]);
}

/// Returns how far apart the taps are, in texture coordinates.
pub fn spacing(gfx: &Gfx, scene: &Target) -> Vec2 {
    spread_in_texels(gfx.size(), gfx.shown_size()) / scene.size().as_vec2()
}

/// Returns how many texels apart the taps are, so that a line is as wide on the screen whatever the
/// `size` that it is drawn at.
fn spread_in_texels(size: UVec2, shown_size: UVec2) -> f32 {
    let on_screen = (shown_size.min_element() as f32 / PIXELS_PER_SPREAD).round().max(1.0);
    let texels_per_pixel = size.y as f32 / shown_size.y as f32;
    (on_screen * texels_per_pixel).round().max(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::uvec2;

    #[test]
    fn lines_drawn_at_twice_the_size_are_as_wide_on_the_screen() {
        for screen in [uvec2(480, 270), uvec2(960, 540), uvec2(1280, 720), uvec2(1920, 1080)] {
            let usual = spread_in_texels(screen, screen);
            assert_eq!(spread_in_texels(screen * 2, screen), 2.0 * usual, "{screen}");
        }
    }
}
