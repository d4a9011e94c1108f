//! Scenery that is sent to the GPU once, and is drawn only as far as it may be in view.
//!
//! The triangles keep their order, and are cut into *runs*, each with a box round it. One call draws
//! from the first run that may be in view to the last. So the most is saved when the triangles are
//! in order along the line of sight. Faces that point away are left for a culled material to skip.

use super::geometry::is_out_of_view;
use super::{Geometry, Gfx, Material, Mesh, TextureId, Uniforms};
use crate::kit::geometry::ray::Bounds;
use glam::{BVec3, Mat4, Vec3};
use std::ops::Range;

/// A run has this many indices, which is 64 triangles.
const RUN_INDICES: usize = 3 * 64;

pub struct StaticMesh {
    mesh: Mesh,
    /// The box round each run.
    runs: Vec<Bounds>,
}

impl StaticMesh {
    pub fn new(geometry: &Geometry) -> Self {
        Self { mesh: Mesh::new(geometry), runs: bounds_of_runs(geometry) }
    }

    /// Draws what `camera` may see of it. The shader gets its own camera from the `uniforms`.
    pub fn draw(
        &self,
        gfx: &mut Gfx,
        material: Material,
        camera: Mat4,
        uniforms: Uniforms,
        textures: &[TextureId],
    ) {
        let indices = indices_in_view(&self.runs, camera);
        gfx.draw_part(material, &self.mesh, indices, uniforms, textures);
    }

    /// Draws it with a material that needs only a camera, such as [`Material::FLAT`].
    pub fn paint(&self, gfx: &mut Gfx, material: Material, camera: Mat4) {
        self.draw(gfx, material, camera, &[("camera", camera.as_ref())], &[]);
    }
}

fn bounds_of_runs(geometry: &Geometry) -> Vec<Bounds> {
    let mut runs = Vec::new();
    for run in geometry.indices.chunks(RUN_INDICES) {
        let points = run.iter().map(|&index| geometry.vertices[index as usize].position);
        runs.push(Bounds::around(points));
    }
    runs
}

/// Returns the indices from the first run that may be in view to the last.
fn indices_in_view(runs: &[Bounds], camera: Mat4) -> Range<usize> {
    let Some(first) = runs.iter().position(|run| may_be_seen(run, camera)) else { return 0..0 };
    let last = runs.iter().rposition(|run| may_be_seen(run, camera)).unwrap_or(first);
    first * RUN_INDICES..(last + 1) * RUN_INDICES
}

fn may_be_seen(bounds: &Bounds, camera: Mat4) -> bool {
    // Each of the three bits of a corner's number chooses between two opposite faces of the box.
    let corners = [0, 1, 2, 3, 4, 5, 6, 7].map(|number| {
        let is_at_max = BVec3::new(number & 1 != 0, number & 2 != 0, number & 4 != 0);
        camera * Vec3::select(is_at_max, bounds.max, bounds.min).extend(1.0)
    });
    !is_out_of_view(&corners)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::gfx::WHITE;
    use glam::vec3;

    /// Returns the indices in view of a mesh that has one run at each of these places along x.
    /// The view reaches from −1 to 1, and each run from its place to 3 beyond it.
    fn in_view_of_runs_at(places: &[f32]) -> Range<usize> {
        let mut geometry = Geometry::default();
        for &x in places {
            for _ in 0..RUN_INDICES / 3 {
                geometry
                    .face(&[vec3(x, 0.0, 0.0), vec3(x + 3.0, 0.0, 0.0), vec3(x, 3.0, 0.0)], WHITE);
            }
        }
        indices_in_view(&bounds_of_runs(&geometry), Mat4::IDENTITY)
    }

    #[test]
    fn the_runs_before_and_after_those_in_view_are_left_out() {
        assert_eq!(in_view_of_runs_at(&[-9.0, 0.0, 9.0, 0.5, 2.0]), RUN_INDICES..4 * RUN_INDICES);
        assert_eq!(in_view_of_runs_at(&[-9.0, 9.0]), 0..0);
        assert_eq!(in_view_of_runs_at(&[]), 0..0);
    }

    #[test]
    fn a_run_that_spans_the_view_is_drawn_though_none_of_its_corners_is_in_it() {
        assert_eq!(in_view_of_runs_at(&[-1.5]), 0..RUN_INDICES);
    }
}
