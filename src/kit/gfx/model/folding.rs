//! Chooses which of a model's nodes get one of the few joints that a shader can hold.
//!
//! A node that no vertex follows needs none. If there are still too many, the least are *folded*:
//! their vertices follow the nearest ancestor that is left, as they stand at rest. The first to go
//! are those that no clip moves, which changes nothing. Then go those that carry the least surface,
//! counting all that hangs from them, so a fingertip goes before its finger, and that before a hand.

use super::pieces::Pieces;
use crate::kit::gfx::skeleton::{Channel, Clip, MAX_JOINTS, Skeleton, Track};
use glam::{Affine3A, Vec4};
use std::collections::BTreeSet;

/// A key that differs from the rest pose by less than this does not move its node.
const UNMOVED: f32 = 1e-4;

pub struct Folding {
    /// For each node, this is the node that its vertices follow. One past the last node stands for
    /// the model as a whole.
    pub owners: Vec<usize>,
    /// The owners that have any vertices, in order. Each becomes a joint.
    pub kept: Vec<usize>,
    /// The nodes with vertices that a clip moves, and that have been folded all the same.
    pub stiffened: Vec<usize>,
    /// The other nodes with vertices that have been folded.
    pub still: Vec<usize>,
}

/// With no `clips` to go by, any node is taken to move.
pub fn fold<'a>(
    skeleton: &Skeleton,
    pieces: &Pieces,
    clips: impl Iterator<Item = &'a Clip>,
) -> Folding {
    let whole_model = skeleton.nodes.len();
    let parent_of = |node: usize| skeleton.nodes[node].parent.unwrap_or(whole_model);
    let (followed, mut areas) = followed_nodes(skeleton, pieces);
    areas.push(0.0);
    for node in (0..whole_model).rev() {
        areas[parent_of(node)] += areas[node];
    }

    let moving = moving_nodes(skeleton, clips);
    // Children come after their parents, so in a tie this order has a child go first. The bits of
    // floats that are not negative are in the same order as the floats.
    let mut least_first = BTreeSet::new();
    for (node, area) in areas[..whole_model].iter().enumerate() {
        least_first.insert((moving.contains(&node), area.to_bits(), whole_model - node));
    }

    let mut kept = followed.clone();
    let mut is_folded = vec![false; whole_model + 1];
    for (_, _, from_end) in least_first {
        if kept.len() <= MAX_JOINTS {
            break;
        }
        let node = whole_model - from_end;
        is_folded[node] = true;
        if kept.remove(&node) {
            let mut heir = parent_of(node);
            while is_folded[heir] {
                heir = parent_of(heir);
            }
            kept.insert(heir);
        }
    }

    let mut owners: Vec<usize> = (0..=whole_model).collect();
    let mut stiffened = Vec::new();
    let mut still = Vec::new();
    for node in (0..whole_model).filter(|&node| is_folded[node]) {
        owners[node] = owners[parent_of(node)];
        if !followed.contains(&node) {
            continue;
        }
        if moving.contains(&node) || moving.is_empty() {
            stiffened.push(node);
        } else {
            still.push(node);
        }
    }
    Folding { owners, kept: kept.into_iter().collect(), stiffened, still }
}

/// Returns the nodes that any vertex follows, and the area of the surface that follows each node.
fn followed_nodes(skeleton: &Skeleton, pieces: &Pieces) -> (BTreeSet<usize>, Vec<f32>) {
    let places = skeleton.places(&skeleton.rest, Affine3A::IDENTITY);
    let mut followed = BTreeSet::new();
    let mut areas = vec![0.0; places.len()];

    for piece in &pieces.list {
        let skin = &pieces.skins[piece.skin];
        for triangle in piece.geometry.triangles() {
            let corners = triangle.map(|index| &piece.geometry.vertices[index]);
            let joint = skin[corners[0].pulls[0].joint];
            let at_rest = places[joint.node] * joint.inverse_bind;
            let [a, b, c] = corners.map(|corner| at_rest.transform_point3(corner.vertex.position));
            let area = (b - a).cross(c - a).length();

            for pull in corners.iter().flat_map(|corner| corner.pulls) {
                if pull.weight > 0.0 {
                    let node = skin[pull.joint].node;
                    followed.insert(node);
                    areas[node] += area * pull.weight;
                }
            }
        }
    }
    (followed, areas)
}

/// Blender writes a track for every bone, so a node moves only if some key differs from its rest.
fn moving_nodes<'a>(skeleton: &Skeleton, clips: impl Iterator<Item = &'a Clip>) -> BTreeSet<usize> {
    let mut moving = BTreeSet::new();
    for Track { node, channel, keys } in clips.flat_map(|clip| &clip.tracks) {
        let rest = skeleton.rest[*node];
        let at_rest = match channel {
            Channel::Translation => rest.translation.extend(1.0),
            Channel::Rotation => Vec4::from(rest.rotation),
            Channel::Scale => rest.scale.extend(1.0),
        };
        if keys.iter().any(|key| !key.value.abs_diff_eq(at_rest, UNMOVED)) {
            moving.insert(*node);
        }
    }
    moving
}
