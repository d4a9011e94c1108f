//! Puts all of a model's skins and rigid parts on one list of joints.
//!
//! Each skin measures its vertices in a space of its own, and has its own inverse bind matrix for
//! each node. Here every node gets just one, from a space that all share, and the vertices are moved
//! into that space. A file with one skin and nothing folded usually needs no moving at all.

use super::folding::Folding;
use super::pieces::{Piece, Pieces};
use super::primitive::{LooseVertex, Pull, heaviest_first};
use super::{Part, SkinVertex};
use crate::kit::gfx::Geometry;
use crate::kit::gfx::skeleton::{Joint, Placement, Skeleton, SkeletonNode};
use crate::kit::sim::Fault;
use glam::{Affine3A, Mat3A, Vec3};

/// A matrix that is this near to doing nothing differs from it only by rounding.
const ROUNDING: f32 = 1e-5;
/// It is worth a note if a vertex loses more than this share of its weight.
const NOTABLE_LOSS: f32 = 0.1;

pub struct Bound {
    pub parts: Vec<Part>,
    /// Whether any vertex was pulled much by a third joint, which a shader cannot follow.
    pub has_lost_weight: bool,
}

/// What becomes of one joint of one skin.
#[derive(Clone, Copy)]
struct Link {
    /// The index among the skeleton's joints of the one that stands for it.
    joint: usize,
    /// This takes a vertex from the skin's space into the shared one.
    to_shared: Affine3A,
    /// This does the same for a normal.
    for_normals: Mat3A,
    /// Whether its vertices are seen in a mirror, which turns their triangles inside out.
    is_mirrored: bool,
}

/// Gives the skeleton its joints, and returns the pieces joined into a part for each look.
pub fn bind(skeleton: &mut Skeleton, pieces: &Pieces, folding: &Folding) -> Result<Bound, Fault> {
    // Parts that are folded past a root need a node that stands for the model as a whole.
    if folding.kept.contains(&skeleton.nodes.len()) {
        skeleton.nodes.push(SkeletonNode { name: String::new(), parent: None });
        skeleton.rest.push(Placement::IDENTITY);
    }
    let places = skeleton.places(&skeleton.rest, Affine3A::IDENTITY);
    let inverse_binds = shared_inverse_binds(&pieces.skins, &places);
    for &node in &folding.kept {
        skeleton.joints.push(Joint { node, inverse_bind: inverse_binds[node] });
    }

    let from_owners = places_from_owners(skeleton, &folding.owners);
    let link = |joint: &Joint| {
        let owner = folding.owners[joint.node];
        // A joint with no vertices has no place in the list, and its link is never used.
        let index = folding.kept.binary_search(&owner).unwrap_or(0);
        let bind = inverse(*inverse_binds.get(owner).unwrap_or(&Affine3A::IDENTITY));
        let mut to_shared = bind * from_owners[joint.node] * joint.inverse_bind;
        if to_shared.abs_diff_eq(Affine3A::IDENTITY, ROUNDING) {
            to_shared = Affine3A::IDENTITY;
        }
        Link {
            joint: index,
            to_shared,
            for_normals: inverse(to_shared).matrix3.transpose(),
            is_mirrored: (places[joint.node] * joint.inverse_bind).matrix3.determinant() < 0.0,
        }
    };
    let links: Vec<Vec<Link>> =
        pieces.skins.iter().map(|skin| skin.iter().map(link).collect()).collect();

    let mut bound = Bound { parts: Vec::new(), has_lost_weight: false };
    for piece in &pieces.list {
        bound.add(piece, &links[piece.skin])?;
    }
    Ok(bound)
}

impl Bound {
    fn add(&mut self, piece: &Piece, links: &[Link]) -> Result<(), Fault> {
        let mut geometry = Geometry::default();
        for loose in &piece.geometry.vertices {
            let pulls = merged_pulls(loose, links);
            self.has_lost_weight |= pulls[2].weight + pulls[3].weight > NOTABLE_LOSS;

            let vertex = SkinVertex { joints: packed(pulls), ..in_shared_space(loose, links) };
            if !vertex.position.is_finite() {
                return Err(Fault::at("nodes", "their places or their sizes are out of all range"));
            }
            geometry.vertices.push(vertex);
        }
        for [a, b, c] in piece.geometry.triangles() {
            let is_mirrored = links[piece.geometry.vertices[a].pulls[0].joint].is_mirrored;
            let corners = if is_mirrored { [a, c, b] } else { [a, b, c] };
            geometry.indices.extend(corners.map(|corner| corner as u32));
        }

        match self.parts.iter_mut().find(|part| part.look == piece.look) {
            Some(part) => part.geometry.append(&geometry),
            None => self.parts.push(Part { geometry, look: piece.look }),
        }
        Ok(())
    }
}

/// Returns an inverse bind matrix for each node. All start from one space, which is the model's own.
fn shared_inverse_binds(skins: &[Vec<Joint>], places: &[Affine3A]) -> Vec<Affine3A> {
    let mut known: Vec<Option<Affine3A>> = vec![None; places.len()];
    for skin in skins {
        // A joint that an earlier skin has too says how the two spaces differ.
        let mut to_shared = places[skin[0].node] * skin[0].inverse_bind;
        for joint in skin {
            if let Some(shared) = known[joint.node] {
                to_shared = inverse(shared) * joint.inverse_bind;
                break;
            }
        }

        let from_shared = inverse(to_shared);
        for joint in skin {
            known[joint.node].get_or_insert(joint.inverse_bind * from_shared);
        }
    }
    known.iter().zip(places).map(|(known, &place)| known.unwrap_or(inverse(place))).collect()
}

/// Returns where each node is at rest, measured from the node that its vertices follow.
fn places_from_owners(skeleton: &Skeleton, owners: &[usize]) -> Vec<Affine3A> {
    let mut places = vec![Affine3A::IDENTITY; skeleton.nodes.len()];
    for (index, node) in skeleton.nodes.iter().enumerate() {
        if owners[index] != index {
            let parent_place = node.parent.map_or(Affine3A::IDENTITY, |parent| places[parent]);
            places[index] = parent_place * skeleton.rest[index].matrix();
        }
    }
    places
}

/// A part that is hidden by a scale of zero has a matrix with no inverse, and is left unmoved.
fn inverse(matrix: Affine3A) -> Affine3A {
    let inverse = matrix.inverse();
    if inverse.is_finite() { inverse } else { Affine3A::IDENTITY }
}

fn in_shared_space(loose: &LooseVertex, links: &[Link]) -> SkinVertex {
    let mut vertex = SkinVertex { position: Vec3::ZERO, normal: Vec3::ZERO, ..loose.vertex };
    for Pull { joint, weight } in loose.pulls {
        let link = &links[joint];
        vertex.position += link.to_shared.transform_point3(loose.vertex.position) * weight;
        vertex.normal += link.for_normals * loose.vertex.normal * weight;
    }
    vertex
}

/// Points a vertex's pulls at the skeleton's joints. Those that now have the same one are added up.
fn merged_pulls(loose: &LooseVertex, links: &[Link]) -> [Pull; 4] {
    let mut pulls = loose.pulls.map(|pull| Pull { joint: links[pull.joint].joint, ..pull });
    for later in 1..pulls.len() {
        if let Some(same) = (0..later).find(|&index| pulls[index].joint == pulls[later].joint) {
            pulls[same].weight += pulls[later].weight;
            pulls[later].weight = 0.0;
        }
    }
    heaviest_first(&mut pulls);
    pulls
}

/// Packs the two heaviest pulls as a [`SkinVertex`] keeps them.
fn packed([first, second, ..]: [Pull; 4]) -> [u8; 4] {
    let second_share = second.weight / (first.weight + second.weight);
    [first.joint as u8, second.joint as u8, (second_share * 255.0).round() as u8, 0]
}
