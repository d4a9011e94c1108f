//! A second set of texture coordinates, in which every face has texels of its own.
//!
//! Light differs from face to face even where paint repeats, so a lightmap cannot share texels as
//! an ordinary texture does. Each flat face is laid out in its own plane, as a *chart*, and the
//! charts are packed in shelves, tallest first.
//!
//! A chart's outermost texels are centred exactly on the face's extremes. Filtering then never
//! reaches a neighbour, and no padding is needed. Faces are not joined into larger charts, which
//! suits flat-shaded models and would waste space on finely curved ones.

use crate::kit::geometry::{plane, solid};
use glam::{UVec2, Vec2, Vec3, uvec2, vec2};

const WIDEST: u32 = 512;

#[derive(Clone)]
pub struct Chart {
    /// Its first texel in the atlas, and how many it has each way.
    pub corner: UVec2,
    pub size: UVec2,
    pub normal: Vec3,
    /// The point of the world at its first texel, and the steps from one texel to the next.
    origin: Vec3,
    steps: [Vec3; 2],
    /// The face's corners, in texels.
    outline: Vec<Vec2>,
}

impl Chart {
    /// `density` is in texels to a unit of length.
    fn new(face: &[Vec3], density: f32) -> Self {
        let normal = solid::normal(face);
        let across = (face[1] - face[0]).normalize_or(Vec3::X);
        let axes = [across, normal.cross(across)];
        let (min, max) = plane::bounds(
            face.iter().map(|corner| Vec2::from(axes.map(|axis| axis.dot(*corner - face[0])))),
        );
        let extent = (max - min).max(Vec2::splat(1e-3));
        let gaps = (extent * density).round().clamp(Vec2::ONE, Vec2::splat(WIDEST as f32 - 1.0));
        let mut chart = Self {
            corner: UVec2::ZERO,
            size: gaps.as_uvec2() + 1,
            normal,
            origin: face[0] + axes[0] * min.x + axes[1] * min.y,
            steps: [0, 1].map(|i| axes[i] * extent[i] / gaps[i]),
            outline: Vec::new(),
        };
        chart.outline = face.iter().map(|&corner| chart.texel(corner)).collect();
        chart
    }

    /// Where a point of the face is in the chart. Whole numbers are the texels' centres.
    pub fn texel(&self, point: Vec3) -> Vec2 {
        let along = Vec2::from(
            self.steps.map(|step| (point - self.origin).dot(step) / step.length_squared()),
        );
        along.max(Vec2::ZERO).min(self.size.as_vec2() - 1.0)
    }

    /// The point of the face for a place in the chart. It is kept a little inside the outline,
    /// where a ray cannot slip round the face's edge.
    pub fn point(&self, texel: Vec2) -> Vec3 {
        let world = |at: Vec2| self.origin + self.steps[0] * at.x + self.steps[1] * at.y;
        let middle = world(self.outline.iter().sum::<Vec2>() / self.outline.len() as f32);
        let point = world(plane::clamp_into(&self.outline, texel));
        point + (middle - point).clamp_length_max(0.01)
    }

    /// Each of its texels, row by row.
    pub fn texels(&self) -> impl Iterator<Item = UVec2> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| uvec2(x, y)))
    }
}

#[derive(Clone)]
pub struct Atlas {
    pub size: UVec2,
    /// In the order of the faces.
    pub charts: Vec<Chart>,
}

impl Atlas {
    /// Takes each face with its density.
    pub fn pack<'a>(faces: impl Iterator<Item = (&'a solid::Face, f32)>) -> Self {
        let mut charts: Vec<Chart> =
            faces.map(|(face, density)| Chart::new(face, density)).collect();
        let area: u32 = charts.iter().map(|chart| chart.size.element_product()).sum();
        let least = charts.iter().map(|chart| chart.size.x).fold((2 * area).isqrt(), u32::max);
        let width = least.next_power_of_two().min(WIDEST);
        let mut by_height: Vec<&mut Chart> = charts.iter_mut().collect();
        by_height.sort_by_key(|chart| std::cmp::Reverse(chart.size.y));
        let (mut pen, mut height) = (UVec2::ZERO, 1);
        for chart in by_height {
            if pen.x + chart.size.x > width {
                pen = uvec2(0, height);
            }
            chart.corner = pen;
            pen.x += chart.size.x;
            height = height.max(pen.y + chart.size.y);
        }
        Self { size: uvec2(width, height), charts }
    }

    /// The texture coordinates of a point on a face.
    pub fn uv(&self, face: usize, point: Vec3) -> Vec2 {
        let chart = &self.charts[face];
        (chart.corner.as_vec2() + chart.texel(point) + vec2(0.5, 0.5)) / self.size.as_vec2()
    }
}
