//! The ball's colours are found lamp by lamp, from each one's angle to the surface, with no harmonic.

use super::{TIME, colour_at, desktop_for, from_middle, samples, shoot, sight_line};
use glam::{Vec3, vec2, vec3};
use std::f32::consts::TAU;

const EYE: Vec3 = vec3(0.0, 7.5, 9.5);
const SKY: Vec3 = vec3(0.01, 0.012, 0.03);
const LAMPS: [Lamp; 3] = [
    Lamp { at: vec3(-5.5, 2.0, 2.0), colour: vec3(9.0, 2.4, 0.3) },
    Lamp { at: vec3(0.0, 2.5, -3.5), colour: vec3(0.4, 7.0, 3.0) },
    Lamp { at: vec3(5.5, 2.0, 2.0), colour: vec3(0.8, 2.5, 10.0) },
];

struct Lamp {
    at: Vec3,
    colour: Vec3,
}

/// Returns what nine terms make of some lamps: the first three Legendre terms of each one's cosine.
fn light_from(lamps: &[Lamp], place: Vec3, normal: Vec3) -> Vec3 {
    let mut sum = Vec3::ZERO;
    for lamp in lamps {
        let cosine = (lamp.at - place).normalize().dot(normal);
        let share = 0.25 + cosine / 2.0 + 5.0 * (3.0 * cosine * cosine - 1.0) / 32.0;
        sum += lamp.colour * share / (1.0 + lamp.at.distance_squared(place));
    }
    sum
}

/// Returns the places of the probes, with the nearest to `centre` first.
fn probes_from(centre: Vec3) -> Vec<Vec3> {
    let mut probes = Vec::new();
    for z in [-3.0, 0.0, 3.0] {
        probes.extend([-6.0, -3.0, 0.0, 3.0, 6.0].map(|x| vec3(x, 1.0, z)));
    }
    probes.sort_by(|a, b| a.distance(centre).total_cmp(&b.distance(centre)));
    probes
}

fn baked_light(probes: &[Vec3], centre: Vec3, normal: Vec3) -> Vec3 {
    let mut sum = Vec3::ZERO;
    let mut total = 0.0;
    for &probe in &probes[..4] {
        let weight = 1.0 / probe.distance(centre) - 1.0 / probes[4].distance(centre);
        sum += weight * light_from(&LAMPS, probe, normal);
        total += weight;
    }
    SKY + sum / total
}

fn fireflies(count: usize, centre: Vec3) -> Vec<Lamp> {
    let mut lamps = Vec::new();
    for index in 0..count {
        let angle = TIME + TAU * index as f32 / count as f32;
        let offset = vec3(2.0 * angle.cos(), 0.8 + 0.4 * (3.0 * angle).sin(), 2.0 * angle.sin());
        let colour = vec3(1.5, 0.25, 0.9) / (count as f32).powf(0.7);
        lamps.push(Lamp { at: centre + offset, colour });
    }
    lamps
}

#[test]
#[ignore = "builds the examples, and needs Xvfb: run scripts/test"]
fn the_ball_has_the_light_of_its_four_probes_and_of_none_one_or_32_fireflies() {
    let desktop = desktop_for("probes");
    let cases = [(vec2(380.0, 380.0), 1), (vec2(660.0, 330.0), 32), (vec2(130.0, 140.0), 0)];

    for (clicks, (pointer, count)) in cases.into_iter().enumerate() {
        let picture = shoot(&desktop, pointer, clicks);
        let centre = vec3(6.0 * from_middle(pointer).x, 1.0, 3.0 * from_middle(pointer).y);
        let probes = probes_from(centre);
        let fireflies = fireflies(count, centre);

        let mut checked = 0;
        for point in samples() {
            let sight = sight_line(EYE, point);
            let miss = |place: Vec3| (place - EYE).reject_from(sight);
            // The ball's rim is left out, with all that a probe or a firefly may cover.
            if miss(centre).length() > 0.9
                || probes.iter().any(|&probe| miss(probe).length() < 0.22)
                || fireflies.iter().any(|lamp| miss(lamp.at).length() < 0.17)
            {
                continue;
            }

            let normal = -miss(centre) - sight * (1.0 - miss(centre).length_squared()).sqrt();
            let light =
                baked_light(&probes, centre, normal) + light_from(&fireflies, centre, normal);
            let expected = light.clamp(Vec3::ZERO, Vec3::ONE).powf(0.5) * 255.0;
            let found = colour_at(&picture, point);
            assert!(found.abs_diff_eq(expected, 3.0), "{found} is not {expected}, at {point}");
            checked += 1;
        }
        assert!(checked > 400, "only {checked} pixels, with {count} fireflies");
    }
}
