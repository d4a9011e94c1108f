//! The ways in which Outpost's picture can be taken apart, for the X-ray panel and the benchmark.

use crate::kit::game::{BenchCase, Buffer};
use crate::kit::gfx::Switch;

pub const LIGHTMAP: Switch = Switch::new("lightmap");
pub const PROBES: Switch = Switch::new("probes");
/// The lights of shots and blasts, which are added to the probes.
pub const LIGHTS: Switch = Switch::new("lights");
pub const SHADOWS: Switch = Switch::new("shadows");
pub const ALL: &[Switch] = &[LIGHTMAP, PROBES, LIGHTS, SHADOWS, Switch::PARTICLES];

pub const BUFFERS: &[Buffer] = &[
    Buffer {
        name: "stencil",
        about: "The pixels that flattened models have marked, which one fill darkens.",
    },
    Buffer {
        name: "atlas",
        about: "The lightmap: each face of the arena, laid flat with its baked light.",
    },
    Buffer {
        name: "harmonics",
        about: "The probes, each as a white ball in the light that it stores.",
    },
];

/// In this variant, figures are lit for each pixel and cast shadows through a shadow map, which is
/// the ordinary way. `shot --baseline` asks for it.
pub const BASELINE: &str = "baseline";
/// In these, a ring of lights stands in for the scene's own.
const ONE_LIGHT: &str = "one light";
const MANY_LIGHTS: &str = "many lights";

/// Returns how many lights stand in for the scene's own in a variant, if any do.
pub fn stand_in_lights(variant: Option<&str>) -> Option<u8> {
    match variant? {
        ONE_LIGHT => Some(1),
        MANY_LIGHTS => Some(32),
        _ => None,
    }
}

/// One crowded scene, lit in several ways. Scripts depend on the names.
pub const BENCH_CASES: &[BenchCase] = &[
    lit("figures/unlit", &[PROBES, SHADOWS], None),
    lit("figures/probes", &[SHADOWS], None),
    lit("figures/lit", &[], None),
    lit("figures/baseline", &[], Some(BASELINE)),
    // A light's glow on the ground is one of the particles, and is not what these two compare.
    lit("figures/1-light", &[Switch::PARTICLES], Some(ONE_LIGHT)),
    lit("figures/32-lights", &[Switch::PARTICLES], Some(MANY_LIGHTS)),
];

const fn lit(
    name: &'static str,
    off: &'static [Switch],
    variant: Option<&'static str>,
) -> BenchCase {
    BenchCase { name, replay: "assets/outpost/lighting-bench.json", off, variant }
}
