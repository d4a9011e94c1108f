//! The rendering techniques, one to a file. Each file opens with the idea, its maths, its cost and
//! its limits. None of them knows about a game.
//!
//! `docs/techniques/README.md` gives an order to read them in, and an exercise for each.

pub mod animation;
pub mod atlas;
pub mod baker;
pub mod extrusion;
pub mod figure;
pub mod glow;
pub mod harmonics;
#[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
pub mod lamplight;
pub mod layers;
pub mod lens;
pub mod lightmap;
#[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
pub mod outline;
pub mod picking;
pub mod pixel_lights;
pub mod planar_shadows;
pub mod probes;
pub mod shadow_map;
pub mod sobel;
