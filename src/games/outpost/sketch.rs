//! The rough bake of an arena that has no finished one.
//!
//! An ordinary arena is baked on the spot, in about a second. A crowded one could take many minutes,
//! so it is played in flat light while its bake goes on between frames. Which of the two it gets is
//! decided by counting and not by a clock, so that a picture of it is the same on every machine.

use super::scenery::Scenery;
use crate::kit::background::{Background, Gauge};
use crate::kit::geometry::{bvh::Bvh, ray::Ray};
use crate::kit::sim::Rng;
use crate::techniques::baker::{Effort, PROBE_RAY_FACTOR, StaticScene};
use crate::techniques::lightmap::{self, BOUNCES, Bake};
use glam::Vec3;

/// A rough bake casts this many rays for each texel.
const RAYS: usize = 4;
/// A bake is made on the spot if it would test no more boxes and faces than this.
const MOST_TESTS_ON_THE_SPOT: f32 = 3e8;
/// That number is estimated from about this many texels, and as many probes.
const SAMPLES: usize = 100;

pub enum Sketch {
    Finished(Bake),
    UnderWay(Background<Bake>),
}

pub fn start(scenery: &Scenery) -> Sketch {
    if estimate_tests(scenery) <= MOST_TESTS_ON_THE_SPOT {
        Sketch::Finished(lightmap::bake(&scenery.scene, RAYS, BOUNCES, &|_| {}))
    } else {
        Sketch::UnderWay(between_frames(scenery.scene.clone()))
    }
}

fn between_frames(scene: StaticScene) -> Background<Bake> {
    // In the most crowded arena, even one texel takes a good part of a frame.
    let effort = Effort { rays: RAYS, batch_size: 1 };
    let gauge = Gauge::default();
    let progress = gauge.writer();
    let work = async move { lightmap::bake_in_steps(&scene, effort, BOUNCES, &*progress).await };
    Background::new(Box::pin(work), gauge)
}

/// Estimates how many boxes and faces a rough bake would test its rays against.
fn estimate_tests(scenery: &Scenery) -> f32 {
    let scene = &scenery.scene;
    let faces = Bvh::new(scene.surfaces.iter().map(|surface| &surface.face));
    let mut rng = Rng::default();
    let mut tests = 0.0;

    // A texel casts a ray to see if it is buried in each pass, and one to each light in the first.
    let texels = scenery.atlas.texels();
    let stride = texels.len().div_ceil(SAMPLES);
    for (chart, texel) in texels.iter().step_by(stride) {
        let origin = chart.point(texel.as_vec2());
        let direction = chart.normal + rng.direction();
        let casts = 1 + lights_in_range(scene, origin) + BOUNCES * (1 + RAYS);
        tests += faces.cost(Ray { origin, direction }) as f32 * (casts * stride) as f32;
    }

    let stride = scene.probes.len().div_ceil(SAMPLES).max(1);
    for &origin in scene.probes.iter().step_by(stride) {
        let direction = rng.direction();
        let casts = RAYS * (PROBE_RAY_FACTOR + lights_in_range(scene, origin));
        tests += faces.cost(Ray { origin, direction }) as f32 * (casts * stride) as f32;
    }
    tests
}

/// Counts the sun, and each lamp that reaches a point.
fn lights_in_range(scene: &StaticScene, point: Vec3) -> usize {
    1 + scene.lamps.iter().filter(|lamp| lamp.position.distance(point) < lamp.range).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::outpost::arena::Arena;
    use crate::games::outpost::scenery::FOLDER;
    use crate::kit::assets;
    use crate::kit::sim::json::NameOr;

    fn shipped_arena(name: &str) -> Arena {
        assets::json(&format!("{FOLDER}{name}.json")).unwrap()
    }

    fn scenery_of(arena: Arena) -> Scenery {
        Scenery::of(&NameOr::Inline(arena)).unwrap()
    }

    #[test]
    fn an_arena_like_a_shipped_one_is_baked_on_the_spot() {
        for name in assets::names(FOLDER, ".json") {
            let tests = estimate_tests(&scenery_of(shipped_arena(name)));
            assert!(tests < MOST_TESTS_ON_THE_SPOT / 2.0, "{name}: {tests}");
        }
    }

    #[test]
    fn a_heap_is_baked_between_frames() {
        let mut arena = shipped_arena("landing");
        let heap = r##"[{"shape": "crate", "at": [6, 0, -6], "size": [1, 1, 1],
            "color": "#d88438", "repeat": 2000}]"##;
        arena.pieces = serde_json::from_str(heap).unwrap();
        assert!(matches!(start(&scenery_of(arena)), Sketch::UnderWay(_)));
    }

    #[test]
    fn a_bake_between_frames_yields_for_every_texel_and_comes_out_the_same() {
        let mut arena = shipped_arena("landing");
        arena.pieces.truncate(3);
        arena.ground.max = arena.ground.min + 4.0;
        let scenery = scenery_of(arena);

        let mut work = between_frames(scenery.scene.clone());
        let mut yields = 0;
        let bake = loop {
            match work.step() {
                Some(bake) => break bake,
                None => yields += 1,
            }
        };
        assert!(yields > scenery.atlas.texels_used() as usize * (BOUNCES + 1));
        assert!(work.percent_done() >= 99);
        assert!(bake == lightmap::bake(&scenery.scene, RAYS, BOUNCES, &|_| {}));
    }
}
