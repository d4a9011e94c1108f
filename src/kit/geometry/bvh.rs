//! A bounding volume hierarchy, or BVH, finds the first of many faces that a ray hits.
//!
//! It is a tree of boxes, each of which holds all the faces below it. A ray that misses a box skips
//! all that is in it, so a cast tests a few dozen faces among thousands.

use super::ray::{Bounds, Ray};
use super::solid::{self, Face};
use glam::Vec3;

/// A node with no more faces than this is not split.
const FACES_IN_A_LEAF: usize = 4;
/// A face stays in a node if its diagonal is more than this share of the node's. Passed down, a
/// face as large as the ground would bloat every box below it.
const LARGE_FACE: f32 = 0.6;
/// Each box is grown by this much on every side, so that a box round a flat face has some depth.
const PADDING: f32 = 1e-3;
/// A point just outside a face still counts as on it, so that no ray slips between two that meet.
const EDGE_TOLERANCE: f32 = 1e-6;

pub struct Bvh<'a> {
    root: BvhNode<'a>,
}

/// Where a ray hits a face.
#[derive(Clone, Copy)]
pub struct FaceHit {
    /// The index of the face among those that the tree was made from.
    pub face: usize,
    pub distance: f32,
    /// This is true if the ray met the back of the face, so that it began inside a solid.
    pub from_inside: bool,
}

impl<'a> Bvh<'a> {
    pub fn new(faces: impl IntoIterator<Item = &'a Face>) -> Self {
        let mut indexed = Vec::new();
        for (index, corners) in faces.into_iter().enumerate() {
            let middle = corners.iter().sum::<Vec3>() / corners.len() as f32;
            indexed.push(IndexedFace { index, corners, middle, normal: solid::normal(corners) });
        }
        Self { root: BvhNode::new(indexed) }
    }

    /// Returns the first face that the ray hits within a distance of `reach`.
    pub fn cast(&self, ray: Ray, reach: f32) -> Option<FaceHit> {
        self.root.cast(&ray, reach)
    }

    /// Returns the most boxes and faces that a cast of this ray could have to test.
    pub fn cost(&self, ray: Ray) -> usize {
        self.root.cost(&ray)
    }
}

struct BvhNode<'a> {
    bounds: Bounds,
    /// The faces that were not passed down to the children.
    faces: Vec<IndexedFace<'a>>,
    children: Vec<BvhNode<'a>>,
}

impl<'a> BvhNode<'a> {
    fn new(mut faces: Vec<IndexedFace<'a>>) -> Self {
        let tight = Bounds::around(faces.iter().flat_map(|face| face.corners).copied());
        let bounds = Bounds { min: tight.min - PADDING, max: tight.max + PADDING };
        if faces.len() <= FACES_IN_A_LEAF {
            return Self { bounds, faces, children: Vec::new() };
        }

        let large_diagonal = LARGE_FACE * bounds.min.distance(bounds.max);
        let large = faces.extract_if(.., |face| face.diagonal() > large_diagonal).collect();

        sort_along_widest_axis(&mut faces);
        let second_half = faces.split_off(faces.len() / 2);
        let mut children = Vec::new();
        for half in [faces, second_half] {
            if !half.is_empty() {
                children.push(Self::new(half));
            }
        }
        Self { bounds, faces: large, children }
    }

    /// Returns the first face in or below this node that the ray hits within `reach`.
    fn cast(&self, ray: &Ray, mut reach: f32) -> Option<FaceHit> {
        if ray.enters(&self.bounds)?.distance > reach {
            return None;
        }

        // Each hit shortens the reach, so that only a nearer one can replace it.
        let mut nearest = None;
        for face in &self.faces {
            if let Some(hit) = face.cast(ray, reach) {
                reach = hit.distance;
                nearest = Some(hit);
            }
        }
        for child in &self.children {
            if let Some(hit) = child.cast(ray, reach) {
                reach = hit.distance;
                nearest = Some(hit);
            }
        }
        nearest
    }

    fn cost(&self, ray: &Ray) -> usize {
        if ray.enters(&self.bounds).is_none() {
            return 1;
        }
        let below: usize = self.children.iter().map(|child| child.cost(ray)).sum();
        1 + self.faces.len() + below
    }
}

/// Sorts faces by their middles, along the axis on which those are most spread out.
fn sort_along_widest_axis(faces: &mut [IndexedFace]) {
    let spread = Bounds::around(faces.iter().map(|face| face.middle));
    let extent = spread.max - spread.min;
    let axis = (0..3).find(|&axis| extent[axis] == extent.max_element()).unwrap_or(0);
    faces.sort_by(|a, b| a.middle[axis].total_cmp(&b.middle[axis]));
}

/// A face that remembers its place in the caller's list, wherever the tree puts it.
struct IndexedFace<'a> {
    index: usize,
    corners: &'a [Vec3],
    middle: Vec3,
    normal: Vec3,
}

impl IndexedFace<'_> {
    /// Returns the length of the diagonal of the box round the face.
    fn diagonal(&self) -> f32 {
        let bounds = Bounds::around(self.corners.iter().copied());
        bounds.min.distance(bounds.max)
    }

    /// Finds where the ray meets the face's plane, and returns that if it is on the face.
    fn cast(&self, ray: &Ray, reach: f32) -> Option<FaceHit> {
        let along_normal = ray.direction.dot(self.normal);
        let distance = (self.corners[0] - ray.origin).dot(self.normal) / along_normal;
        let is_in_reach = distance > 0.0 && distance < reach;
        if is_in_reach && self.contains(ray.at(distance)) {
            Some(FaceHit { face: self.index, distance, from_inside: along_normal > 0.0 })
        } else {
            None
        }
    }

    /// A point of its plane is on a convex face if it is on the inner side of every edge.
    fn contains(&self, point: Vec3) -> bool {
        let mut from = self.corners[self.corners.len() - 1];
        for &to in self.corners {
            let inwardness = (to - from).cross(point - from).dot(self.normal);
            if inwardness < -EDGE_TOLERANCE {
                return false;
            }
            from = to;
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec3;

    /// Returns the faces of ten unit cubes that stand at x = 0, 2, 4 and so on.
    fn row_of_cubes() -> Vec<Face> {
        let mut faces = Vec::new();
        for cube in 0..10 {
            let base = Vec3::X * 2.0 * cube as f32;
            for face in solid::prism(4, 1.0) {
                faces.push(face.iter().map(|&corner| base + corner).collect());
            }
        }
        faces
    }

    #[test]
    fn a_ray_hits_the_nearest_face_in_reach_and_knows_if_it_began_inside() {
        let faces = row_of_cubes();
        let bvh = Bvh::new(&faces);

        let between_cubes = Ray { origin: vec3(9.0, 0.5, 0.0), direction: -Vec3::X };
        let hit = bvh.cast(between_cubes, f32::MAX).unwrap();
        assert!((hit.distance - 0.5).abs() < 1e-4);
        assert!((faces[hit.face][0].x - 8.5).abs() < 1e-4);
        assert!(!hit.from_inside);
        assert!(bvh.cast(between_cubes, 0.4).is_none());

        let in_a_cube = Ray { origin: vec3(8.0, 0.5, 0.0), direction: Vec3::X };
        assert!(bvh.cast(in_a_cube, f32::MAX).unwrap().from_inside);
    }
}
