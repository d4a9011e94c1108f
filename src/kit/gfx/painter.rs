//! A painter turns flat shapes, such as discs, lines and rounded boxes, into triangles.
//!
//! A weak device has no multisampling, so each shape gets a *fringe*: a band one pixel wide round
//! its edge, which fades to nothing. Draw the triangles with `Blend::Alpha`.
//!
//! All lengths are in the caller's own unit, with y running down.

use super::{Color, Geometry, Tint, Vertex};
use crate::kit::geometry::plane;
use glam::{Vec2, Vec3, vec2};
use macroquad::math::Rect;
use std::f32::consts::{FRAC_PI_2, TAU};

/// The lines of a wireframe are this many pixels wide.
const WIRE_PIXELS: f32 = 1.5;
/// A box's corners are rounded by at most this share of its shorter side. It is just under a half,
/// so that two arcs never share an end.
const MOST_ROUNDING: f32 = 0.495;
/// A vignette fades in between two ellipses. At a size of 1, one would touch the area's sides.
const VIGNETTE_INNER: f32 = 0.95;
const VIGNETTE_OUTER: f32 = 1.45;
const VIGNETTE_SEGMENTS: usize = 20;
/// A lower number lets the point of a ribbon's sharp corner grow longer before it is cut short.
const MITRE_LIMIT: f32 = 0.4;
/// A whole circle is made of at least and at most this many straight segments.
const FEWEST_SEGMENTS: f32 = 5.0;
const MOST_SEGMENTS: f32 = 48.0;

#[derive(Default)]
pub struct Painter {
    /// All that has been painted so far.
    pub geometry: Geometry,
    /// The z that is given to whatever is painted next.
    pub depth: f32,
    /// The size of a pixel in the painter's unit, which is the width of the fringe.
    pub pixel: f32,
}

impl Painter {
    pub fn new(depth: f32, pixel: f32) -> Self {
        Self { geometry: Geometry::default(), depth, pixel }
    }

    /// Paints a convex polygon with a colour at each corner. It has no fringe.
    pub fn shaded(&mut self, corners: impl IntoIterator<Item = (Vec2, Color)>) {
        let depth = self.depth;
        let vertices = corners.into_iter().map(|(at, color)| Vertex::new(at.extend(depth), color));
        self.geometry.fan(vertices);
    }

    /// Paints a rectangle that runs from one colour at its top to another at its bottom. It has no
    /// fringe.
    pub fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        let colors = [top, top, bottom, bottom];
        self.shaded(Self::corners(area).into_iter().zip(colors));
    }

    /// Fills a polygon, which may be wound either way. Every corner must be in sight of its middle.
    pub fn polygon(&mut self, points: &[Vec2], color: Color) {
        // The sign of the area says which side of the outline is the inside.
        let middle = plane::middle(points);
        let signed_area: f32 = plane::edges(points).map(|edge| plane::turn(middle, edge)).sum();
        let inward = self.pixel / 2.0 * signed_area.signum();
        let fringe = self.ribbon(points, true, &[(inward, color), (-inward, color.fade(0.0))]);

        // The fringe has two vertices for each corner. A triangle's inner three are its whole fill.
        if points.len() == 3 {
            self.geometry.indices.extend([fringe, fringe + 2, fringe + 4]);
            return;
        }

        // The inner vertices of any other polygon are joined to its middle.
        let centre = self.add_vertex(middle, color);
        let count = points.len() as u32;
        for corner in 0..count {
            let next = (corner + 1) % count;
            self.geometry.indices.extend([centre, fringe + 2 * corner, fringe + 2 * next]);
        }
    }

    /// Paints a line through all of `points`.
    pub fn line(&mut self, points: &[Vec2], width: f32, color: Color) {
        self.stroke(points, false, width, color);
    }

    /// Paints a line through all of `points`, and back to the first.
    pub fn outline(&mut self, points: &[Vec2], width: f32, color: Color) {
        self.stroke(points, true, width, color);
    }

    /// Paints the edges of each triangle of a mesh. `place` says where to paint a vertex.
    pub fn wireframe(&mut self, mesh: &Geometry, place: impl Fn(&Vertex) -> Vec2, color: Color) {
        for triangle in mesh.triangles() {
            let corners = triangle.map(|index| place(&mesh.vertices[index]));
            for edge in plane::edges(&corners) {
                self.line(&edge, WIRE_PIXELS * self.pixel, color);
            }
        }
    }

    /// Fills an ellipse, whose `radii` lie along x and y.
    pub fn ellipse(&mut self, centre: Vec2, radii: Vec2, color: Color) {
        let points = self.ellipse_points(centre, radii);
        self.polygon(&points, color);
    }

    /// Fills a circle.
    pub fn disc(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.ellipse(centre, Vec2::splat(radius), color);
    }

    /// Paints part of a circle, from one angle to another. They are radians clockwise from the
    /// right.
    pub fn arc(&mut self, centre: Vec2, radius: f32, angles: [f32; 2], width: f32, color: Color) {
        let [from, to] = angles;
        let points = self.arc_points(centre, radius, from, to);
        self.line(&points, width, color);
    }

    /// Paints the outline of a circle.
    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, color: Color) {
        let points = self.ellipse_points(centre, Vec2::splat(radius));
        self.outline(&points, width, color);
    }

    /// Paints a disc that fades to nothing at its rim.
    pub fn glow(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.geometry.glow(centre.extend(self.depth), [Vec3::X * radius, Vec3::Y * radius], color);
    }

    /// Fills a box whose corners are rounded by `radius`.
    pub fn rounded(&mut self, area: Rect, radius: f32, color: Color) {
        let points = self.rounded_points(area, radius);
        self.polygon(&points, color);
    }

    /// Paints the outline of a box whose corners are rounded by `radius`.
    pub fn rounded_outline(&mut self, area: Rect, radius: f32, width: f32, color: Color) {
        let points = self.rounded_points(area, radius);
        self.outline(&points, width, color);
    }

    /// Returns the points round a box with rounded corners, clockwise from its top left.
    pub fn rounded_points(&self, area: Rect, radius: f32) -> Vec<Vec2> {
        let radius = radius.min(area.size().min_element() * MOST_ROUNDING);
        let inner = Rect {
            x: area.x + radius,
            y: area.y + radius,
            w: area.w - 2.0 * radius,
            h: area.h - 2.0 * radius,
        };

        // Each corner's arc starts this many quarter turns clockwise from the right.
        let quarter_turns = [2.0, 3.0, 0.0, 1.0];
        let mut points = Vec::new();
        for (centre, start) in Self::corners(inner).into_iter().zip(quarter_turns) {
            let from = start * FRAC_PI_2;
            let to = (start + 1.0) * FRAC_PI_2;
            points.extend(self.arc_points(centre, radius, from, to));
        }
        points
    }

    /// Tints the edges of `area`. It paints nothing in the middle, which saves most of the pixels.
    pub fn vignette(&mut self, area: Rect, color: Color) {
        let centre = area.center();
        let clear = color.fade(0.0);
        let circle = plane::circle(VIGNETTE_SEGMENTS, 0.0);
        let ellipse: Vec<Vec2> = circle.map(|point| point * area.size() / 2.0).collect();
        for [from, to] in plane::edges(&ellipse) {
            self.shaded([
                (centre + from * VIGNETTE_INNER, clear),
                (centre + to * VIGNETTE_INNER, clear),
                (centre + to * VIGNETTE_OUTER, color),
                (centre + from * VIGNETTE_OUTER, color),
            ]);
        }
    }

    /// Returns the corners of a rectangle, clockwise from its top left.
    pub fn corners(area: Rect) -> [Vec2; 4] {
        let unit_square = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)];
        unit_square.map(|corner| area.point() + corner * area.size())
    }

    /// Paints bands of colour that follow a path, which returns to its start if it is `closed`.
    ///
    /// Each of the `lanes` is a distance to the right of the path, and the colour there. Colours
    /// blend from one lane to the next. It adds a vertex for each lane at each point in turn, and
    /// returns the index of the first.
    pub fn ribbon(&mut self, points: &[Vec2], closed: bool, lanes: &[(f32, Color)]) -> u32 {
        let first = self.geometry.vertices.len() as u32;
        let blanks: Vec<Vertex> =
            lanes.iter().map(|&(_, color)| Vertex::new(Vec3::ZERO, color)).collect();
        for (index, &point) in points.iter().enumerate() {
            let sideways = mitre(points, index, closed);
            for (&(offset, _), &blank) in lanes.iter().zip(&blanks) {
                let position = (point + sideways * offset).extend(self.depth);
                self.geometry.vertices.push(Vertex { position, ..blank });
            }
        }

        let point_count = points.len() as u32;
        let lane_count = lanes.len() as u32;
        let stretches = if closed { point_count } else { point_count.saturating_sub(1) };
        for point in 0..stretches {
            let next_point = (point + 1) % point_count;
            for lane in 0..lane_count - 1 {
                // Two triangles fill the quad between this lane and the next.
                let here = first + point * lane_count + lane;
                let ahead = first + next_point * lane_count + lane;
                self.geometry.indices.extend([here, ahead, ahead + 1]);
                self.geometry.indices.extend([here, ahead + 1, here + 1]);
            }
        }
        first
    }

    /// Adds a vertex, and returns its index.
    fn add_vertex(&mut self, at: Vec2, color: Color) -> u32 {
        let index = self.geometry.vertices.len() as u32;
        self.geometry.vertices.push(Vertex::new(at.extend(self.depth), color));
        index
    }

    /// Paints a line as a solid core, with a fringe on each side.
    fn stroke(&mut self, points: &[Vec2], closed: bool, width: f32, color: Color) {
        let clear = color.fade(0.0);
        let core = (width - self.pixel) / 2.0;
        if core > self.pixel / 4.0 {
            let edge = core + self.pixel;
            let lanes = [(-edge, clear), (-core, color), (core, color), (edge, clear)];
            self.ribbon(points, closed, &lanes);
        } else {
            // A thin line is all fringe. Below a pixel it gets fainter and no thinner, since it
            // would otherwise break into dots.
            let edge = width.max(self.pixel);
            let faint = color.fade((width / self.pixel).min(1.0));
            self.ribbon(points, closed, &[(-edge, clear), (0.0, faint), (edge, clear)]);
        }
    }

    fn ellipse_points(&self, centre: Vec2, radii: Vec2) -> Vec<Vec2> {
        let segments = self.segments(radii.max_element());
        plane::circle(segments, 0.0).map(|point| centre + point * radii).collect()
    }

    fn arc_points(&self, centre: Vec2, radius: f32, from: f32, to: f32) -> Vec<Vec2> {
        let sweep = to - from;
        let steps = (self.segments(radius) as f32 * sweep.abs() / TAU).ceil().max(1.0);
        let angles = (0..=steps as usize).map(|step| from + sweep * step as f32 / steps);
        angles.map(|angle| centre + Vec2::from_angle(angle) * radius).collect()
    }

    /// Returns how many straight segments a circle of this radius needs in order to look round.
    fn segments(&self, radius: f32) -> usize {
        let pixels = radius / self.pixel;
        // The first keeps the outline within half a pixel of a true circle. The second, which is
        // more for all but small circles, keeps each segment under six pixels long.
        let to_be_close = pixels.sqrt() * 3.5;
        let to_be_smooth = pixels * 1.15;
        to_be_close.max(to_be_smooth).clamp(FEWEST_SEGMENTS, MOST_SEGMENTS) as usize
    }
}

/// Returns the step from one point of a path to where a line that runs one unit to the path's right
/// turns the same corner.
fn mitre(points: &[Vec2], index: usize, closed: bool) -> Vec2 {
    // At an end of an open path, the point stands in for the neighbour that it lacks.
    let count = points.len();
    let before = if closed { (index + count - 1) % count } else { index.saturating_sub(1) };
    let after = if closed { (index + 1) % count } else { (index + 1).min(count - 1) };

    let way_in = direction(points[before], points[index]);
    let way_out = direction(points[index], points[after]);
    let straightness = 1.0 + way_in.dot(way_out);
    (way_in + way_out).perp() / straightness.max(MITRE_LIMIT)
}

/// Returns the unit vector from one point to another, or zero if they are the same. It does not use
/// `normalize`, because in wasm glam works a square root out in software.
fn direction(from: Vec2, to: Vec2) -> Vec2 {
    let length = from.distance_squared(to).sqrt();
    if length > 0.0 { (to - from) / length } else { Vec2::ZERO }
}
