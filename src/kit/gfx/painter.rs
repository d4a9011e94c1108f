//! Flat shapes as triangles. Edges are smoothed by a fringe that fades out, since there is no
//! multisampling on a weak device.

use super::{Color, Geometry, Tint, Vertex};
use crate::kit::geometry::plane;
use glam::{Vec2, Vec3, vec2};
use macroquad::math::Rect;
use std::f32::consts::{FRAC_PI_2, TAU};

#[derive(Default)]
pub struct Painter {
    pub geometry: Geometry,
    /// The z of all that is painted next.
    pub depth: f32,
    /// The size of a pixel in the painter's units, which is the width of the fringe.
    pub pixel: f32,
}

impl Painter {
    pub fn new(depth: f32, pixel: f32) -> Self {
        Self { geometry: Geometry::default(), depth, pixel }
    }

    /// A convex polygon with a colour at each corner, and no fringe.
    pub fn shaded(&mut self, corners: impl IntoIterator<Item = (Vec2, Color)>) {
        let depth = self.depth;
        self.geometry
            .fan(corners.into_iter().map(|(at, color)| Vertex::new(at.extend(depth), color)));
    }

    /// A rectangle that runs from one colour at the top to another at the bottom, with no fringe.
    pub fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        self.shaded(Self::corners(area).into_iter().zip([top, top, bottom, bottom]));
    }

    /// A polygon whose every corner can be seen from its middle.
    pub fn polygon(&mut self, points: &[Vec2], color: Color) {
        let middle = points.iter().sum::<Vec2>() / points.len() as f32;
        let area: f32 = plane::edges(points).map(|edge| plane::turn(middle, edge)).sum();
        let half = self.pixel / 2.0 * area.signum();
        let rim = self.ribbon(points, true, &[(half, color), (-half, color.fade(0.0))]);
        let (centre, count) = (self.geometry.vertices.len() as u32, points.len() as u32);
        self.geometry.vertices.push(Vertex::new(middle.extend(self.depth), color));
        for i in 0..count {
            self.geometry.indices.extend([centre, rim + 2 * i, rim + 2 * ((i + 1) % count)]);
        }
    }

    pub fn line(&mut self, points: &[Vec2], width: f32, color: Color) {
        self.stroke(points, false, width, color);
    }

    /// A line that returns to its start.
    pub fn outline(&mut self, points: &[Vec2], width: f32, color: Color) {
        self.stroke(points, true, width, color);
    }

    /// Each triangle's edges, in lines a pixel and a half wide. `place` says where a vertex goes.
    pub fn wireframe(&mut self, mesh: &Geometry, place: impl Fn(&Vertex) -> Vec2, color: Color) {
        for triangle in mesh.indices.as_chunks::<3>().0 {
            let corners = triangle.map(|index| place(&mesh.vertices[index as usize]));
            plane::edges(&corners).for_each(|edge| self.line(&edge, 1.5 * self.pixel, color));
        }
    }

    pub fn ellipse(&mut self, centre: Vec2, radii: Vec2, color: Color) {
        let rim = plane::circle(self.segments(radii.max_element()), 0.0);
        self.polygon(&rim.map(|at| centre + at * radii).collect::<Vec<_>>(), color);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.ellipse(centre, Vec2::splat(radius), color);
    }

    /// Part of a circle, from one angle to another. Angles run clockwise from the right.
    pub fn arc(&mut self, centre: Vec2, radius: f32, angles: [f32; 2], width: f32, color: Color) {
        self.line(&self.arc_points(centre, radius, angles), width, color);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, color: Color) {
        let rim = plane::circle(self.segments(radius), 0.0);
        self.outline(&rim.map(|at| centre + at * radius).collect::<Vec<_>>(), width, color);
    }

    /// A disc that fades to nothing at its rim.
    pub fn glow(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.geometry.glow(centre.extend(self.depth), [Vec3::X * radius, Vec3::Y * radius], color);
    }

    pub fn rounded(&mut self, area: Rect, radius: f32, color: Color) {
        self.polygon(&self.rounded_points(area, radius), color);
    }

    pub fn rounded_outline(&mut self, area: Rect, radius: f32, width: f32, color: Color) {
        self.outline(&self.rounded_points(area, radius), width, color);
    }

    pub fn rounded_points(&self, area: Rect, radius: f32) -> Vec<Vec2> {
        // Short of half, so that two arcs never share an end.
        let radius = radius.min(area.size().min_element() * 0.495);
        let inner = Rect::new(
            area.x + radius,
            area.y + radius,
            area.w - 2.0 * radius,
            area.h - 2.0 * radius,
        );
        let quarters = Self::corners(inner).into_iter().zip([2.0, 3.0, 0.0, 1.0]);
        quarters
            .flat_map(|(centre, i)| {
                self.arc_points(centre, radius, [i * FRAC_PI_2, (i + 1.0) * FRAC_PI_2])
            })
            .collect()
    }

    /// Darkens the edges of `area` and leaves its middle undrawn, which saves most of the pixels.
    pub fn vignette(&mut self, area: Rect, color: Color) {
        let rim: Vec<Vec2> = plane::circle(20, 0.0).map(|at| at * area.size() / 2.0).collect();
        for [a, b] in plane::edges(&rim) {
            let corners = [(a, 0.95, 0.0), (b, 0.95, 0.0), (b, 1.45, 1.0), (a, 1.45, 1.0)];
            self.shaded(
                corners.map(|(at, reach, alpha)| (area.center() + at * reach, color.fade(alpha))),
            );
        }
    }

    /// Clockwise from the top left.
    pub fn corners(area: Rect) -> [Vec2; 4] {
        [vec2(0., 0.), vec2(1., 0.), vec2(1., 1.), vec2(0., 1.)]
            .map(|at| area.point() + at * area.size())
    }

    /// Bands that follow a path, each lane given by its distance to the path's side and its
    /// colour. Returns the index of the first vertex.
    pub fn ribbon(&mut self, points: &[Vec2], closed: bool, lanes: &[(f32, Color)]) -> u32 {
        let (first, count) = (self.geometry.vertices.len() as u32, points.len());
        for (i, &point) in points.iter().enumerate() {
            let before = if closed { (i + count - 1) % count } else { i.saturating_sub(1) };
            let after = if closed { (i + 1) % count } else { (i + 1).min(count - 1) };
            let a = (point - points[before]).normalize_or_zero();
            let b = (points[after] - point).normalize_or_zero();
            // A mitre, shortened at sharp corners.
            let side = (a + b).perp() / (1.0 + a.dot(b)).max(0.4);
            for &(offset, color) in lanes {
                self.geometry
                    .vertices
                    .push(Vertex::new((point + side * offset).extend(self.depth), color));
            }
        }
        let width = lanes.len() as u32;
        for i in 0..count.saturating_sub(usize::from(!closed)) {
            let [here, next] = [i, (i + 1) % count].map(|i| first + i as u32 * width);
            for lane in 0..width - 1 {
                let (a, b) = (here + lane, next + lane);
                self.geometry.indices.extend([a, b, b + 1, a, b + 1, a + 1]);
            }
        }
        first
    }

    fn stroke(&mut self, points: &[Vec2], closed: bool, width: f32, color: Color) {
        let (core, clear) = ((width - self.pixel) / 2.0, color.fade(0.0));
        if core > self.pixel / 4.0 {
            let edge = core + self.pixel;
            self.ribbon(
                points,
                closed,
                &[(-edge, clear), (-core, color), (core, color), (edge, clear)],
            );
        } else {
            let (edge, color) = (width.max(self.pixel), color.fade((width / self.pixel).min(1.0)));
            self.ribbon(points, closed, &[(-edge, clear), (0.0, color), (edge, clear)]);
        }
    }

    fn arc_points(&self, centre: Vec2, radius: f32, [from, to]: [f32; 2]) -> Vec<Vec2> {
        let steps = (self.segments(radius) as f32 * (to - from).abs() / TAU).ceil().max(1.0);
        let angles = (0..=steps as usize).map(|i| from + (to - from) * i as f32 / steps);
        angles.map(|angle| centre + Vec2::from_angle(angle) * radius).collect()
    }

    /// Enough for a circle of this radius to look round.
    fn segments(&self, radius: f32) -> usize {
        let pixels = radius / self.pixel;
        (pixels.sqrt() * 3.5).max(pixels * 1.15).clamp(5.0, 48.0) as usize
    }
}
