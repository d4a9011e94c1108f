//! The shadows are found by tracing a ray from each point of the ground to the light.

use super::{TIME, colour_at, desktop_for, from_middle, is_on_a_border};
use super::{samples, shoot, sight_line};
use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};

const EYE: Vec3 = vec3(4.0, 9.5, 15.0);
const GROUND_REACH: Vec2 = vec2(8.0, 5.5);
/// A shadow leaves this much of the ground's colour, however many things cast it.
const SHADE: Vec3 = vec3(0.55, 0.55, 0.72);

/// Returns, for each block, the transform that makes it a cube from -0.5 to 0.5.
fn blocks() -> Vec<Affine3A> {
    let block =
        |size, turn, at| Affine3A::from_scale_rotation_translation(size, turn, at).inverse();
    let tumble = Quat::from_rotation_y(TIME) * Quat::from_rotation_x(0.7 * TIME);
    let mut blocks = vec![block(Vec3::splat(1.2), tumble, vec3(0.0, 1.5, 0.0))];
    for degrees in [0.0_f32, 72.0, 144.0, 216.0, 288.0] {
        let turn = Quat::from_rotation_y(degrees.to_radians());
        blocks.push(block(vec3(0.5, 2.0, 0.5), turn, turn * vec3(-0.8, 1.0, -3.4)));
        blocks.push(block(vec3(0.5, 2.0, 0.5), turn, turn * vec3(0.8, 1.0, -3.4)));
        blocks.push(block(vec3(2.5, 0.4, 0.7), turn, turn * vec3(0.0, 2.2, -3.4)));
    }
    blocks
}

fn is_blocked(blocks: &[Affine3A], from: Vec3, to: Vec3) -> bool {
    blocks.iter().any(|block| {
        let start = block.transform_point3(from);
        let along = block.transform_point3(to) - start;
        let low = (-0.5 - start) / along;
        let high = (0.5 - start) / along;
        low.min(high).max_element().max(0.0) < low.max(high).min_element().min(1.0)
    })
}

#[test]
#[ignore = "builds the examples, and needs Xvfb: run scripts/test"]
fn the_ground_is_darkened_once_wherever_a_ray_to_the_sun_or_the_lamp_is_blocked() {
    let desktop = desktop_for("planar_shadows");
    let blocks = blocks();

    for (pointer, is_lamp) in [(vec2(30.0, 150.0), false), (vec2(420.0, 300.0), true)] {
        let picture = shoot(&desktop, pointer, if is_lamp { 1 } else { 2 });
        let place = vec3(7.0 * from_middle(pointer).x, 5.0, 5.0 * from_middle(pointer).y);

        // This gives `None` where the ground is not seen. Shadows lie a centimetre above it.
        let is_shaded = |point: Vec2| {
            let sight = sight_line(EYE, point);
            let ground = EYE + sight * (0.01 - EYE.y) / sight.y;
            let is_within = vec2(ground.x, ground.z).abs().cmplt(GROUND_REACH - 0.05).all();
            if !is_within || is_blocked(&blocks, EYE, ground) {
                return None;
            }
            Some(is_blocked(&blocks, ground, if is_lamp { place } else { ground + place }))
        };

        // The slab is shaded as one face, by how high the light is from its middle.
        let to_light = if is_lamp { place + Vec3::Y * 0.4 } else { place };
        let lit = vec3(255.0, 217.0, 160.0) * SHADE.lerp(Vec3::ONE, to_light.normalize().y.sqrt());

        let mut counts = [0; 2];
        let mut wrong = Vec::new();
        for point in samples() {
            let Some(shaded) = is_shaded(point) else { continue };
            let expected = if shaded { lit * SHADE } else { lit };
            if colour_at(&picture, point).abs_diff_eq(expected, 2.0) {
                counts[usize::from(shaded)] += 1;
            } else if !is_on_a_border(point, is_shaded) {
                wrong.push(point);
            }
        }

        // A sliver of light or shade can be too thin to be seen as a border.
        assert!(wrong.len() <= 5, "with the light at {place}, these are wrong: {wrong:?}");
        assert!(counts[0] > 8000 && counts[1] > 1500, "{counts:?}");
    }
}
