//! A figure's caster throws the shadow that its real mesh would, in every pose.

mod outline;

use crate::kit::assets;
use crate::kit::geometry::{plane, ray::Bounds, solid};
use crate::kit::gfx::model::{self, Extent, SkinVertex};
use crate::kit::gfx::skeleton::Skeleton;
use crate::kit::gfx::{Geometry, WHITE};
use crate::techniques::planar_shadows::{caster, flatten};
use glam::{Affine3A, Vec2, Vec3, vec2, vec3};
use outline::{CELL, Outline};

/// This is the least intersection over union of the two shadows.
const LEAST_OVERLAP: f32 = 0.9;
/// Each clip is looked at in these ways.
const LOOKS: [Look; 3] = [
    Look { phase: 0.2, sun_degrees: 15.0 },
    Look { phase: 0.6, sun_degrees: 35.0 },
    Look { phase: 1.0, sun_degrees: 60.0 },
];
/// The figure turns by this many radians after each shadow, and so never repeats a direction.
const GOLDEN_ANGLE: f32 = 2.399_963;

struct Look {
    /// This is the share of the clip that has played.
    phase: f32,
    sun_degrees: f32,
}

/// Returns a posed mesh, pressed flat under a sun that is so many degrees above +x. The shadow is
/// squeezed back to the length that the sun sees, so that a cell is the same size on the figure
/// however low the sun is. That changes no overlap, and no hole.
fn shadow(mesh: &Geometry<SkinVertex>, joints: &[Affine3A], degrees: f32) -> Geometry<Vec2> {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let flatten = flatten(vec3(cos, sin, 0.0)).unwrap();

    let mut vertices = Vec::new();
    for vertex in &mesh.vertices {
        let posed = joints[vertex.main_joint()].transform_point3(vertex.position);
        let on_ground = flatten.transform_point3(posed);
        vertices.push(vec2(on_ground.x * sin, on_ground.z));
    }
    Geometry { vertices, indices: mesh.indices.clone() }
}

/// Draws the shadows of a figure's real mesh and of its caster on one grid, in that order.
fn outlines(meshes: [&Geometry<SkinVertex>; 2], joints: &[Affine3A], degrees: f32) -> [Outline; 2] {
    let shadows = meshes.map(|mesh| shadow(mesh, joints, degrees));
    let points = shadows.iter().flat_map(|shadow| shadow.vertices.iter().copied());
    let (least, greatest) = plane::bounds(points);
    let border = 2.0 * CELL;
    shadows.map(|shadow| Outline::draw(&shadow, least - border, greatest + border))
}

/// Returns the matrix that each joint moves its vertices by.
fn joint_matrices(skeleton: &Skeleton, places: &[Affine3A]) -> Vec<Affine3A> {
    skeleton.joints.iter().map(|joint| places[joint.node] * joint.inverse_bind).collect()
}

/// Returns the least distance from a posed mesh to a side of `bounds`. It is negative if the mesh
/// sticks out.
fn room_to_spare(bounds: Bounds, mesh: &Geometry<SkinVertex>, joints: &[Affine3A]) -> f32 {
    let posed = |vertex: &SkinVertex| joints[vertex.main_joint()].transform_point3(vertex.position);
    let exact = Bounds::around(mesh.vertices.iter().map(posed));
    (exact.min - bounds.min).min(bounds.max - exact.max).min_element()
}

fn assert_casts_its_real_shadow(figure_path: &str, clips_path: &str) {
    let (skeleton, mesh) = model::read_figure(assets::bytes(figure_path).unwrap()).unwrap();
    let clips = model::read_clips(assets::bytes(clips_path).unwrap(), &skeleton).unwrap();
    assert!(!clips.is_empty());
    let caster = caster(&mesh);
    assert!(caster.vertices.len() * 2 < mesh.vertices.len(), "{figure_path} saves too little");

    let extent = Extent::of(&mesh);
    let mut turn = 0.0;
    for (name, clip) in clips {
        for Look { phase, sun_degrees } in LOOKS {
            let mut pose = skeleton.rest.clone();
            clip.sample(phase * clip.seconds, &mut pose);
            turn += GOLDEN_ANGLE;
            let places = skeleton.places(&pose, Affine3A::from_rotation_y(turn));
            let joints = joint_matrices(&skeleton, &places);

            let [real, cast] = outlines([&mesh, &caster], &joints, sun_degrees);
            let case = format!("{figure_path}, at {phase} of {name} in {clips_path}");
            let overlap = cast.overlap(&real);
            assert!(overlap >= LEAST_OVERLAP, "the overlap is {overlap} for {case}");
            assert_eq!(cast.false_holes(&real), 0, "there are holes for {case}");

            // Only the shadow of these bounds is filled, so anything outside them would be cut off.
            let bounds = extent.posed(&skeleton.bones(&places));
            let spare = room_to_spare(bounds, &caster, &joints);
            assert!(
                (-0.001..0.1).contains(&spare),
                "the bounds have {spare} m to spare for {case}"
            );
        }
    }
}

#[test]
fn every_figure_casts_its_real_shadow_in_every_clip() {
    assert_casts_its_real_shadow("assets/lab/dummy.glb", "assets/lab/pistol.glb");
    assert_casts_its_real_shadow("assets/lab/dummy.glb", "assets/lab/machine_gun.glb");

    for figure in assets::names("assets/outpost/figures/", ".glb") {
        for set in assets::names("assets/outpost/sets/", ".glb") {
            let figure_path = format!("assets/outpost/figures/{figure}.glb");
            let clips_path = format!("assets/outpost/sets/{set}.glb");
            assert_casts_its_real_shadow(&figure_path, &clips_path);
        }
    }
}

fn ball(sides: usize, width: f32) -> Geometry<SkinVertex> {
    let mut ball = Geometry::default();
    ball.shape(&solid::sphere(sides), Vec3::Y, Vec3::splat(width), WHITE);
    SkinVertex::rigid(&ball)
}

#[test]
fn a_model_with_nearly_the_most_triangles_allowed_casts_its_real_shadow() {
    let mesh = ball(140, 1.8);
    assert!((19_000..=20_000).contains(&mesh.triangles().count()));

    let [real, cast] = outlines([&mesh, &caster(&mesh)], &[Affine3A::IDENTITY], 35.0);
    assert!(cast.overlap(&real) >= LEAST_OVERLAP);
    assert_eq!(cast.false_holes(&real), 0);
}

#[test]
fn a_thin_shadow_and_a_hole_are_both_noticed() {
    let whole = ball(32, 1.0);
    let joints = [Affine3A::IDENTITY];

    let [real, thin] = outlines([&whole, &ball(32, 0.9)], &joints, 35.0);
    assert!((thin.overlap(&real) - 0.9 * 0.9).abs() < 0.01);
    assert_eq!(thin.false_holes(&real), 0);

    let without_top = whole.filter(|[corner, ..]| whole.vertices[corner].position.y < 1.47);
    let [real, pierced] = outlines([&whole, &without_top], &joints, 60.0);
    assert_eq!(pierced.false_holes(&real), 1);
}
