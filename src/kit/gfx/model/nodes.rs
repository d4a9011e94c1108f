//! Reads a glTF file's nodes as a skeleton, and its skins as lists of joints.

use super::accessor::{self, MAT4};
use super::document::{Document, Node, Skin, item};
use super::file::File;
use crate::kit::gfx::skeleton::{Joint, Placement, Skeleton, SkeletonNode};
use crate::kit::sim::{Fault, in_range};
use glam::{Affine3A, Mat4, Quat, Vec3};

const MOST_NODES: usize = 4096;

/// A file's nodes, put in order so that each comes after its parent.
pub struct Tree {
    /// It has no joints yet.
    pub skeleton: Skeleton,
    /// Where each of the file's nodes is among the skeleton's.
    pub positions: Vec<usize>,
    /// Whether each of the file's nodes is in the scene that is shown.
    pub is_shown: Vec<bool>,
}

/// A node that has yet to be added to the skeleton.
struct Waiting {
    index: usize,
    parent: Option<usize>,
    is_shown: bool,
}

pub fn read_tree(file: &File) -> Result<Tree, Fault> {
    let nodes = &file.document.nodes;
    in_range("nodes", "their number", nodes.len(), 1..=MOST_NODES)?;
    let shown = shown_nodes(&file.document);

    let mut waiting = Vec::new();
    for index in roots(nodes)? {
        waiting.push(Waiting { index, parent: None, is_shown: false });
    }

    let mut tree = Tree {
        skeleton: Skeleton::default(),
        positions: vec![0; nodes.len()],
        is_shown: vec![false; nodes.len()],
    };
    while let Some(Waiting { index, parent, is_shown }) = waiting.pop() {
        let node = &nodes[index];
        let position = tree.skeleton.nodes.len();
        let is_shown = is_shown || shown.is_none_or(|shown| shown.contains(&index));
        tree.positions[index] = position;
        tree.is_shown[index] = is_shown;
        tree.skeleton.nodes.push(SkeletonNode { name: node_name(node, index), parent });
        tree.skeleton.rest.push(placement(node));

        for &child in &node.children {
            waiting.push(Waiting { index: child, parent: Some(position), is_shown });
        }
    }

    // Nodes that are in a ring have no root, and so were never reached.
    if tree.skeleton.nodes.len() < nodes.len() {
        return Err(not_a_tree());
    }
    Ok(tree)
}

/// Returns the top nodes of the scene that the file opens with. With no scene, all is shown.
fn shown_nodes(document: &Document) -> Option<&Vec<usize>> {
    let chosen = document.scenes.get(document.scene).into_iter();
    let mut scenes = chosen.chain(&document.scenes).map(|scene| &scene.nodes);
    scenes.find(|nodes| !nodes.is_empty())
}

/// Lists the nodes that have no parent, and checks that none has two.
fn roots(nodes: &[Node]) -> Result<Vec<usize>, Fault> {
    let mut has_parent = vec![false; nodes.len()];
    for &child in nodes.iter().flat_map(|node| &node.children) {
        if *item("nodes", &has_parent, child)? {
            return Err(not_a_tree());
        }
        has_parent[child] = true;
    }
    Ok((0..nodes.len()).filter(|&index| !has_parent[index]).collect())
}

fn not_a_tree() -> Fault {
    Fault::new("its nodes do not form a tree")
}

/// Returns the name by which another file's clips find a node. One with no name goes by its index.
pub fn node_name(node: &Node, index: usize) -> String {
    node.name.clone().unwrap_or_else(|| index.to_string())
}

fn placement(node: &Node) -> Placement {
    if let Some(columns) = node.matrix.as_ref().and_then(|numbers| numbers.first_chunk()) {
        let matrix = Mat4::from_cols_array(columns);
        let (scale, rotation, translation) = matrix.to_scale_rotation_translation();
        // A matrix that shrinks things to nothing has no rotation to find.
        let rotation = if rotation.is_finite() { rotation } else { Quat::IDENTITY };
        return Placement { translation, rotation, scale };
    }
    Placement {
        translation: Vec3::from(node.translation),
        rotation: node.rotation.map_or(Quat::IDENTITY, Quat::from_array),
        scale: node.scale.map_or(Vec3::ONE, Vec3::from),
    }
}

pub fn read_skin(file: &File, skin: &Skin, tree: &Tree) -> Result<Vec<Joint>, Fault> {
    in_range("skins", "the number of joints", skin.joints.len(), 1..=MOST_NODES)?;
    let numbers = match skin.inverse_bind_matrices {
        Some(index) => accessor::numbers(file, index, MAT4)?,
        None => Vec::new(),
    };
    let (matrices, _) = numbers.as_chunks();

    let mut joints = Vec::new();
    for (index, &node) in skin.joints.iter().enumerate() {
        let inverse_bind = match matrices.get(index) {
            Some(columns) => Affine3A::from_mat4(Mat4::from_cols_array(columns)),
            None => Affine3A::IDENTITY,
        };
        joints.push(Joint { node: *item("nodes", &tree.positions, node)?, inverse_bind });
    }
    Ok(joints)
}
