//! Gives large surfaces some texture, at no cost for each pixel. Grime is worked into the lightmap,
//! and a large wall is cut into panels that differ a little.

use crate::kit::geometry::{smooth, solid};
use crate::kit::sim::Rng;
use glam::{IVec2, UVec2, Vec2, Vec3, ivec2, vec2};

/// Grime is the sum of blotches of these sizes, in texels, each of which darkens by up to this share.
const BLOTCHES: [(f32, f32); 3] = [(9.0, 0.12), (3.0, 0.08), (1.0, 0.06)];
/// A panel is about this many metres wide and high.
const PANEL_SIDE: f32 = 1.9;
/// A wall's normal points up or down by less than this.
const MOST_SLOPE: f32 = 0.1;
/// A face is cut into no more than this many panels each way.
const MOST_PANELS: f32 = 12.0;

/// Darkens the pixels of a lightmap unevenly, and leaves them as bright as they were on the whole.
pub fn add_grime(rgba: &mut [u8], size: UVec2) {
    for (index, pixel) in rgba.chunks_mut(4).enumerate() {
        let texel = vec2((index as u32 % size.x) as f32, (index as u32 / size.x) as f32);
        let mut brightness = 1.0;
        for (blotch_size, depth) in BLOTCHES {
            brightness += depth * (2.0 * noise(texel / blotch_size) - 1.0);
        }
        for channel in &mut pixel[..3] {
            *channel = (f32::from(*channel) * brightness).round() as u8;
        }
    }
}

/// Returns a number from 0 to 1 that is random at each whole point, and smooth between them.
fn noise(point: Vec2) -> f32 {
    let corner = point.as_ivec2();
    let at = |offset: IVec2| {
        let place = corner + offset;
        Rng::new((place.x * 4099 + place.y) as u64).unit()
    };
    let across = smooth(point.x.fract());
    let upper = at(ivec2(0, 0)) * (1.0 - across) + at(ivec2(1, 0)) * across;
    let lower = at(ivec2(0, 1)) * (1.0 - across) + at(ivec2(1, 1)) * across;
    upper + (lower - upper) * smooth(point.y.fract())
}

/// Cuts a wall into panels. A face stays whole if it is small, slopes as a rock's does, or looks away
/// from where the camera ever is.
pub fn panels(face: &[Vec3]) -> Vec<Vec<Vec3>> {
    let &[a, b, c, d] = face else { return vec![face.to_vec()] };
    let sides = vec2(a.distance(b), a.distance(d));
    let outward = solid::normal(face);
    let is_wall_in_view = outward.y.abs() < MOST_SLOPE && outward.z > -0.5;
    if sides.min_element() < PANEL_SIDE || !is_wall_in_view {
        return vec![face.to_vec()];
    }

    let counts = (sides / PANEL_SIDE).round().min(Vec2::splat(MOST_PANELS));
    let corner = |column: u32, row: u32| {
        let share = vec2(column as f32, row as f32) / counts;
        a.lerp(b, share.x).lerp(d.lerp(c, share.x), share.y)
    };
    let mut panels = Vec::new();
    for row in 0..counts.y as u32 {
        for column in 0..counts.x as u32 {
            let right = column + 1;
            let above = row + 1;
            panels.push(vec![
                corner(column, row),
                corner(right, row),
                corner(right, above),
                corner(column, above),
            ]);
        }
    }
    panels
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec3;

    #[test]
    fn panels_cover_their_wall_and_face_the_same_way() {
        let wall = [Vec3::ZERO, vec3(7.6, 0.0, 0.0), vec3(7.6, 3.8, 0.0), vec3(0.0, 3.8, 0.0)];
        let panels = panels(&wall);
        assert_eq!(panels.len(), 8);
        assert_eq!([panels[0][0], panels[7][2]], [wall[0], wall[2]]);
        assert!(panels.iter().all(|panel| solid::normal(panel).abs_diff_eq(Vec3::Z, 1e-5)));
    }

    #[test]
    fn grime_is_uneven_and_keeps_the_mean_brightness() {
        let mut rgba = vec![100; 4 * 200 * 200];
        add_grime(&mut rgba, UVec2::splat(200));
        let reds: Vec<u32> = rgba.chunks(4).map(|pixel| pixel[0].into()).collect();
        assert!((98..=101).contains(&(reds.iter().sum::<u32>() / 40_000)));
        assert!(reds.iter().any(|&red| red < 88) && reds.iter().any(|&red| red > 112));
    }
}
