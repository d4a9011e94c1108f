//! Rays against many convex faces, by way of a tree of boxes.

use super::ray::{Bounds, Ray};
use super::solid::{self, Face};
use glam::Vec3;

const FACES_IN_A_LEAF: usize = 4;

pub struct Tracer<'a> {
    faces: Vec<(&'a Face, Vec3)>,
    root: Node,
}

struct Node {
    bounds: Bounds,
    faces: Vec<usize>,
    children: Vec<Node>,
}

#[derive(Clone, Copy)]
pub struct Strike {
    pub face: usize,
    pub distance: f32,
    /// The ray met the face's back, so it began inside a solid.
    pub from_inside: bool,
}

impl<'a> Tracer<'a> {
    pub fn new(faces: impl IntoIterator<Item = &'a Face>) -> Self {
        let faces: Vec<_> = faces.into_iter().map(|face| (face, solid::normal(face))).collect();
        let root = Node::new(&faces, (0..faces.len()).collect());
        Self { faces, root }
    }

    /// The first face within `reach` along the ray.
    pub fn cast(&self, ray: Ray, reach: f32) -> Option<Strike> {
        let mut nearest = None;
        self.visit(&self.root, &ray, reach, &mut nearest);
        nearest
    }

    fn visit(&self, node: &Node, ray: &Ray, reach: f32, nearest: &mut Option<Strike>) {
        let limit = |nearest: &Option<Strike>| nearest.map_or(reach, |strike| strike.distance);
        if ray.enters(&node.bounds).is_none_or(|(entry, _)| entry > limit(nearest)) {
            return;
        }
        for &face in &node.faces {
            let (corners, normal) = self.faces[face];
            let approach = ray.direction.dot(normal);
            let distance = (corners[0] - ray.origin).dot(normal) / approach;
            let point = ray.at(distance);
            let mut sides = corners.iter().zip(corners.iter().cycle().skip(1));
            if distance > 0.0
                && distance < limit(nearest)
                && sides.all(|(&a, &b)| (b - a).cross(point - a).dot(normal) >= -1e-6)
            {
                *nearest = Some(Strike { face, distance, from_inside: approach > 0.0 });
            }
        }
        node.children.iter().for_each(|child| self.visit(child, ray, reach, nearest));
    }
}

impl Node {
    /// Halves the faces along the axis on which their middles are most spread.
    fn new(all: &[(&Face, Vec3)], mut faces: Vec<usize>) -> Self {
        let tight = Bounds::around(faces.iter().flat_map(|&face| all[face].0.iter().copied()));
        let bounds = Bounds { min: tight.min - 1e-3, max: tight.max + 1e-3 };
        if faces.len() <= FACES_IN_A_LEAF {
            return Self { bounds, faces, children: Vec::new() };
        }
        // A face nearly as large as the node, such as the ground, would bloat every box below it.
        let span = |bounds: Bounds| bounds.min.distance(bounds.max);
        let large = faces
            .extract_if(.., |face| {
                span(Bounds::around(all[*face].0.iter().copied())) > 0.6 * span(bounds)
            })
            .collect();
        let middle = |face: &usize| all[*face].0.iter().sum::<Vec3>() / all[*face].0.len() as f32;
        let spread = Bounds::around(faces.iter().map(middle));
        let extent = spread.max - spread.min;
        let axis = (0..3).find(|&axis| extent[axis] == extent.max_element()).unwrap_or(0);
        faces.sort_by(|a, b| middle(a)[axis].total_cmp(&middle(b)[axis]));
        let upper = faces.split_off(faces.len() / 2);
        let halves = [faces, upper].into_iter().filter(|half| !half.is_empty());
        Self { bounds, faces: large, children: halves.map(|half| Self::new(all, half)).collect() }
    }
}
