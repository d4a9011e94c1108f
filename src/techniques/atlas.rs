//! An atlas is a second set of texture coordinates, in which every face has texels of its own.
//!
//! Light differs from face to face even where paint repeats, so a lightmap cannot share texels as
//! an ordinary texture does. Each flat face is laid out in its own plane, as a rectangle of texels
//! called a *chart*. The charts are then packed into rows, like books on shelves, tallest first.
//!
//! A chart's outermost texels are centred exactly on the face's extremes. Filtering then never
//! reaches the next chart, so no padding is needed between them.
//!
//! Packing costs one sort. Faces are not joined into larger charts, which suits flat-shaded models
//! and would waste space on finely curved ones.

use crate::kit::geometry::{plane, solid};
use glam::{UVec2, Vec2, Vec3, Vec4, uvec2, vec2};
use std::cmp::Reverse;

/// No atlas is wider than this many texels, and no chart is wider or taller.
const WIDEST: u32 = 512;
/// [`Chart::point`] stays this many metres inside a face, so that no ray slips round its edge.
const INSET: f32 = 0.01;
/// [`Chart::fill_gaps`] reaches this many texels into a gap.
const FILL_DEPTH: usize = 2;

/// The rectangle of texels that belongs to one face.
#[derive(Clone)]
pub struct Chart {
    /// The place of its first texel in the atlas.
    pub corner: UVec2,
    /// How many texels it has each way.
    pub size: UVec2,
    pub normal: Vec3,
    /// The point of the world at its first texel.
    origin: Vec3,
    /// The steps in the world from one texel to the next in its row, and to the next row.
    step_x: Vec3,
    step_y: Vec3,
    /// The face's corners, in texels.
    outline: Vec<Vec2>,
}

impl Chart {
    /// Lays a face flat, with about `density` texels to a metre.
    pub fn new(face: &[Vec3], density: f32) -> Self {
        // The chart's x runs along the face's first edge, and its y is at right angles to that.
        let normal = solid::normal(face);
        let axis_x = (face[1] - face[0]).normalize_or(Vec3::X);
        let axis_y = normal.cross(axis_x);
        let flat_corners = face.iter().map(|&corner| {
            let offset = corner - face[0];
            vec2(axis_x.dot(offset), axis_y.dot(offset))
        });
        let (min, max) = plane::bounds(flat_corners);

        // There is a texel at each end, so there is one more texel than there are steps.
        let extent = (max - min).max(Vec2::splat(1e-3));
        let steps = (extent * density).round().clamp(Vec2::ONE, Vec2::splat(WIDEST as f32 - 1.0));
        let mut chart = Self {
            corner: UVec2::ZERO,
            size: steps.as_uvec2() + 1,
            normal,
            origin: face[0] + axis_x * min.x + axis_y * min.y,
            step_x: axis_x * extent.x / steps.x,
            step_y: axis_y * extent.y / steps.y,
            outline: Vec::new(),
        };
        chart.outline = face.iter().map(|&corner| chart.texel(corner)).collect();
        chart
    }

    /// Returns where a point of the face is in the chart. Whole numbers are the texels' centres.
    pub fn texel(&self, point: Vec3) -> Vec2 {
        let offset = point - self.origin;
        let x = offset.dot(self.step_x) / self.step_x.length_squared();
        let y = offset.dot(self.step_y) / self.step_y.length_squared();
        vec2(x, y).max(Vec2::ZERO).min(self.size.as_vec2() - 1.0)
    }

    /// Returns the point of the face that is nearest to a place in the chart. A face need not fill
    /// its chart: a triangle covers only half of one.
    pub fn point(&self, texel: Vec2) -> Vec3 {
        let point = self.in_world(plane::clamp_into(&self.outline, texel));
        let middle = self.in_world(plane::middle(&self.outline));
        point + (middle - point).clamp_length_max(INSET)
    }

    fn in_world(&self, texel: Vec2) -> Vec3 {
        self.origin + self.step_x * texel.x + self.step_y * texel.y
    }

    /// Lists its texels, row by row.
    pub fn texels(&self) -> Vec<UVec2> {
        let mut texels = Vec::new();
        for y in 0..self.size.y {
            for x in 0..self.size.x {
                texels.push(uvec2(x, y));
            }
        }
        texels
    }

    /// Returns where a texel is in the list that [`Self::texels`] makes.
    pub fn index(&self, texel: UVec2) -> usize {
        (texel.y * self.size.x + texel.x) as usize
    }

    /// Takes a value for each texel, with `None` for a gap, and blends each with its neighbours.
    pub fn blur(&self, values: &[Option<Vec4>]) -> Vec<Option<Vec4>> {
        // A chart this small is nothing but corners, and a blur would give it one flat colour.
        if self.size.max_element() <= 2 {
            return self.grow(values);
        }
        self.texels().into_iter().map(|texel| self.mean_around(values, texel)).collect()
    }

    /// Gives the gaps their neighbours' values. A texel that is buried in another solid has no
    /// light of its own, and filtering would bleed its black into what can be seen.
    pub fn fill_gaps(&self, mut values: Vec<Option<Vec4>>) -> Vec<Vec4> {
        for _ in 0..FILL_DEPTH {
            values = self.grow(&values);
        }
        values.into_iter().map(Option::unwrap_or_default).collect()
    }

    /// Fills each gap that is next to a value, and leaves the values as they are.
    fn grow(&self, values: &[Option<Vec4>]) -> Vec<Option<Vec4>> {
        let mut grown = values.to_vec();
        for (texel, value) in self.texels().into_iter().zip(&mut grown) {
            if value.is_none() {
                *value = self.mean_around(values, texel);
            }
        }
        grown
    }

    /// Returns the mean of the values in the three by three texels round `texel`, if it has any.
    fn mean_around(&self, values: &[Option<Vec4>], texel: UVec2) -> Option<Vec4> {
        let min = texel.saturating_sub(UVec2::ONE);
        let max = (texel + 1).min(self.size - 1);
        let mut sum = Vec4::ZERO;
        let mut count = 0;
        for y in min.y..=max.y {
            for x in min.x..=max.x {
                if let Some(value) = values[self.index(uvec2(x, y))] {
                    sum += value;
                    count += 1;
                }
            }
        }
        if count > 0 { Some(sum / count as f32) } else { None }
    }
}

#[derive(Clone)]
pub struct Atlas {
    /// The size of the whole texture, in texels.
    pub size: UVec2,
    /// There is one chart for each face, in the faces' order.
    pub charts: Vec<Chart>,
}

impl Atlas {
    /// Finds a place for each chart, and sets its corner.
    pub fn pack(charts: impl Iterator<Item = Chart>) -> Self {
        let mut atlas = Self { size: UVec2::ONE, charts: charts.collect() };
        atlas.size.x = atlas.choose_width();

        // Charts of a like height then share a row, and little space is left above them.
        let mut tallest_first: Vec<&mut Chart> = atlas.charts.iter_mut().collect();
        tallest_first.sort_by_key(|chart| Reverse(chart.size.y));

        let mut next_corner = UVec2::ZERO;
        for chart in tallest_first {
            let row_is_full = next_corner.x + chart.size.x > atlas.size.x;
            if row_is_full {
                next_corner = uvec2(0, atlas.size.y);
            }
            chart.corner = next_corner;
            next_corner.x += chart.size.x;
            atlas.size.y = atlas.size.y.max(chart.corner.y + chart.size.y);
        }
        atlas
    }

    /// Returns a width that fits the widest chart, and makes the atlas about twice as wide as tall.
    fn choose_width(&self) -> u32 {
        let mut width = (2 * self.texels_used()).isqrt();
        for chart in &self.charts {
            width = width.max(chart.size.x);
        }
        width.next_power_of_two().min(WIDEST)
    }

    /// Lists the texels of each chart in turn.
    pub fn texels(&self) -> Vec<(&Chart, UVec2)> {
        let mut texels = Vec::new();
        for chart in &self.charts {
            for texel in chart.texels() {
                texels.push((chart, texel));
            }
        }
        texels
    }

    /// Counts the texels that belong to a chart.
    pub fn texels_used(&self) -> u32 {
        self.charts.iter().map(|chart| chart.size.element_product()).sum()
    }

    /// Returns the texture coordinates of a point on the face that has this index.
    pub fn uv(&self, face: usize, point: Vec3) -> Vec2 {
        let chart = &self.charts[face];
        // To a GPU, the centre of the first texel is at (0.5, 0.5).
        let texel = chart.corner.as_vec2() + chart.texel(point) + 0.5;
        texel / self.size.as_vec2()
    }
}
