//! Finds whether a world may show near a point. What moves is painted afresh in each frame, once for
//! each world, and most of that would only be hidden.

use crate::games::beams::sim::{Light, World};
use crate::kit::geometry::plane::{self, Edge};
use glam::Vec2;

/// With more edges than this, finding out would take longer than painting.
const MOST_EDGES: usize = 200;
/// The sides of a shadow are followed for this many cells.
const FAR: f32 = 1000.0;

/// How much of a circle lies in the shadow of one edge.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Shade {
    Nothing,
    Part,
    All,
}

/// Returns false only if no point within `radius` of `centre` is in this world.
pub fn may_show(world: World, light: &Light, centre: Vec2, radius: f32) -> bool {
    let all_edges = light.edges_hiding(World::Winter);
    if all_edges.len() > MOST_EDGES {
        return true;
    }
    let (stone, glass) = all_edges.split_at(light.edges_hiding(World::Lava).len());
    let casts = |edges: &[Edge], least: Shade| {
        edges.iter().any(|&edge| shade_on(centre, radius, edge, light.lantern) >= least)
    };

    match world {
        World::Water => casts(stone, Shade::Part),
        World::Lava => casts(glass, Shade::Part) && !casts(stone, Shade::All),
        World::Winter => !casts(all_edges, Shade::All),
    }
}

fn shade_on(centre: Vec2, radius: f32, edge: Edge, lantern: Vec2) -> Shade {
    let [first_side, second_side] =
        edge.map(|end| [end, end + (end - lantern).normalize_or_zero() * FAR]);
    let is_near = |line: Edge| plane::nearest_on_edge(line, centre).distance(centre) <= radius;

    if [edge, first_side, second_side].into_iter().any(is_near) {
        Shade::Part
    } else if plane::hides(edge, lantern, centre) {
        Shade::All
    } else {
        Shade::Nothing
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::beams::sim::Puzzle;
    use crate::kit::game::{Source, stage};
    use crate::kit::sim::{Rng, Rules};
    use glam::vec2;

    #[test]
    fn a_world_is_never_left_out_where_it_shows_and_mostly_is_where_it_does_not() {
        let level = Source::find("beams/two-windows").unwrap().bytes;
        let puzzle = &stage::<Puzzle>(&level, Default::default()).unwrap().rules;
        let light = puzzle.light(&puzzle.start());

        let mut rng = Rng::new(1);
        let mut painted = 0;
        for _ in 0..2000 {
            let centre = vec2(rng.range(0.0, 32.0), rng.range(0.0, 18.0));
            let near = centre + vec2(rng.range(-0.7, 0.7), rng.range(-0.7, 0.7));
            assert!(may_show(light.world_at(near), &light, centre, 1.0), "{centre}");
            painted +=
                World::ALL.iter().filter(|&&world| may_show(world, &light, centre, 1.0)).count();
        }
        assert!(painted < 4000, "{painted} of 6000");
    }
}
