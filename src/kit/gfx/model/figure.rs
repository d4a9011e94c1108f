//! Reads a figure's skeleton and mesh, and refuses a figure that is too large to draw.

use super::primitive::read_primitive;
use super::{SkinVertex, node_name};
use crate::kit::gfx::skeleton::{Joint, MAX_JOINTS, Placement, Skeleton, SkeletonNode};
use crate::kit::gfx::{Geometry, glb};
use crate::kit::sim::{Fault, in_range};
use glam::{Affine3A, Mat4, Quat};
use gltf::{Gltf, Node, Primitive, Semantic, Skin};

const MAX_TRIANGLES: usize = 20_000;
const MAX_PRIMITIVES: usize = 64;
const MAX_NODES: usize = 256;

/// Reads the bytes of a `.glb` file that has exactly one skin.
pub fn read_figure(bytes: &[u8]) -> Result<(Skeleton, Geometry<SkinVertex>), Fault> {
    let file = glb::open(bytes)?;
    in_range("skins", "their number", file.skins().len(), 1..=1)?;
    in_range("nodes", "their number", file.nodes().len(), 1..=MAX_NODES)?;
    let skin = file.skins().next().ok_or_else(|| Fault::new("it has no skin"))?;
    in_range("skin", "the number of joints", skin.joints().len(), 1..=MAX_JOINTS)?;

    let skeleton = read_skeleton(&file, &skin)?;
    let geometry = read_skinned_meshes(&file)?;
    check_joints_exist(&geometry, &skeleton)?;
    Ok((skeleton, geometry))
}

/// A node of the file, and where its parent is in the list that [`parents_first`] makes.
struct ListedNode<'a> {
    node: Node<'a>,
    parent: Option<usize>,
}

/// Lists the nodes of the file's first scene, so that each comes after its parent.
fn parents_first(file: &Gltf) -> Result<Vec<ListedNode<'_>>, Fault> {
    let mut waiting = Vec::new();
    if let Some(scene) = file.scenes().next() {
        waiting.extend(scene.nodes().map(|node| ListedNode { node, parent: None }));
    }

    let mut list = Vec::new();
    while let Some(next) = waiting.pop() {
        if position_in(&list, &next.node).is_some() {
            return Err(Fault::new("its nodes do not form a tree"));
        }
        let parent = Some(list.len());
        waiting.extend(next.node.children().map(|node| ListedNode { node, parent }));
        list.push(next);
    }
    Ok(list)
}

fn position_in(list: &[ListedNode], node: &Node) -> Option<usize> {
    list.iter().position(|listed| listed.node.index() == node.index())
}

fn read_skeleton(file: &Gltf, skin: &Skin) -> Result<Skeleton, Fault> {
    let list = parents_first(file)?;
    let mut skeleton = Skeleton::default();
    for ListedNode { node, parent } in &list {
        let (translation, rotation, scale) = node.transform().decomposed();
        skeleton.nodes.push(SkeletonNode { name: node_name(node), parent: *parent });
        skeleton.rest.push(Placement {
            translation: translation.into(),
            rotation: Quat::from_array(rotation),
            scale: scale.into(),
        });
    }

    let reader = skin.reader(|_| file.blob.as_deref());
    let mut matrices = reader.read_inverse_bind_matrices();
    for joint in skin.joints() {
        let Some(node) = position_in(&list, &joint) else {
            return Err(Fault::new("a joint is not in its scene"));
        };
        let inverse_bind = match matrices.as_mut().and_then(Iterator::next) {
            Some(columns) => Affine3A::from_mat4(Mat4::from_cols_array_2d(&columns)),
            None => Affine3A::IDENTITY,
        };
        skeleton.joints.push(Joint { node, inverse_bind });
    }
    Ok(skeleton)
}

/// Joins the primitives of every mesh that has a skin. Other meshes are left out.
fn read_skinned_meshes(file: &Gltf) -> Result<Geometry<SkinVertex>, Fault> {
    let skinned_nodes = file.nodes().filter(|node| node.skin().is_some());
    let meshes: Vec<gltf::Mesh> = skinned_nodes.filter_map(|node| node.mesh()).collect();
    let primitives = meshes.iter().map(|mesh| mesh.primitives().len()).sum();
    in_range("meshes", "the number of primitives", primitives, 0..=MAX_PRIMITIVES)?;

    let mut geometry = Geometry::default();
    for primitive in meshes.iter().flat_map(|mesh| mesh.primitives()) {
        // The limit is checked first, so that a huge mesh is never read into memory.
        let triangles = (geometry.indices.len() + corner_count(&primitive)) / 3;
        in_range("meshes", "the number of triangles", triangles, 1..=MAX_TRIANGLES)?;
        geometry.append(&read_primitive(file, &primitive)?);
    }
    Ok(geometry)
}

/// Counts the corners of a primitive's triangles. With no indices, each vertex is one corner.
fn corner_count(primitive: &Primitive) -> usize {
    let corners = primitive.indices().or_else(|| primitive.get(&Semantic::Positions));
    corners.map_or(0, |accessor| accessor.count())
}

fn check_joints_exist(geometry: &Geometry<SkinVertex>, skeleton: &Skeleton) -> Result<(), Fault> {
    if geometry.vertices.is_empty() {
        return Err(Fault::new("no mesh in it is skinned"));
    }
    let mut highest = 0;
    for vertex in &geometry.vertices {
        let [main, second, ..] = vertex.joints;
        highest = highest.max(main).max(second);
    }
    in_range("meshes", "a vertex's joint", usize::from(highest), 0..=skeleton.joints.len() - 1)
}
