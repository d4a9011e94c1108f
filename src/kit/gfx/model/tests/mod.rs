//! Each test writes a small glTF file that has one habit of real exports, and reads it.

mod builder;
mod clips;
mod files;
mod meshes;
mod skins;

use super::Model;
use glam::{Affine3A, Vec3};

/// Returns where each corner of each triangle is at a time in a clip, or at rest with no clip. It
/// moves them as the shaders do.
fn corners(model: &Model, clip: Option<(&str, f32)>) -> Vec<Vec3> {
    let mut pose = model.skeleton.rest.clone();
    if let Some((name, time)) = clip {
        let named = model.clips.iter().find(|clip| clip.name == name).unwrap();
        named.clip.sample(time, &mut pose);
    }
    let places = model.skeleton.places(&pose, Affine3A::IDENTITY);

    let geometry = model.geometry();
    let mut corners = Vec::new();
    for index in geometry.triangles().flatten() {
        let vertex = geometry.vertices[index];
        let [main, second, share, _] = vertex.joints;
        let [by_main, by_second] = [main, second].map(|joint| {
            let joint = model.skeleton.joints[usize::from(joint)];
            (places[joint.node] * joint.inverse_bind).transform_point3(vertex.position)
        });
        corners.push(by_main.lerp(by_second, f32::from(share) / 255.0));
    }
    corners
}

#[track_caller]
fn assert_near(found: Vec3, expected: Vec3) {
    assert!(found.abs_diff_eq(expected, 5e-3), "{found} is not {expected}");
}

#[track_caller]
fn assert_noted(model: &Model, words: &str) {
    assert!(model.notes.iter().any(|note| note.contains(words)), "{words}: {:?}", model.notes);
}
