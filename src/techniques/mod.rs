//! One technique a file, each opening with its idea, its cost and its limits. None knows a game.

pub mod animation;
pub mod atlas;
pub mod extrusion;
pub mod figure;
pub mod harmonics;
pub mod layers;
pub mod lens;
pub mod lightmap;
pub mod picking;
pub mod pixel_lights;
pub mod planar_shadows;
pub mod probes;
pub mod shadow_map;
pub mod sobel;

/// Keeps the program on this page compiling.
#[cfg(doctest)]
#[doc = include_str!("../../docs/techniques/planar-shadows.md")]
struct Lifted;
