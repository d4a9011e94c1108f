//! Gathers all that a glTF file's scene shows, and finds the joints that each piece of it follows.

use super::document::{Node, Primitive, item};
use super::file::File;
use super::material::{Image, Look, read_surface};
use super::nodes::{Tree, read_skin};
use super::primitive::{LooseVertex, read_primitive};
use crate::kit::gfx::Geometry;
use crate::kit::gfx::skeleton::Joint;
use crate::kit::sim::{Fault, in_range};
use glam::Affine3A;

const MOST_TRIANGLES: usize = 250_000;
const MOST_PRIMITIVES: usize = 4096;
const MOST_SKINS: usize = 256;

/// One primitive, on one node.
pub struct Piece {
    pub geometry: Geometry<LooseVertex>,
    pub look: Look,
    /// The index of its skin.
    pub skin: usize,
}

#[derive(Default)]
pub struct Pieces {
    pub list: Vec<Piece>,
    /// The file's own skins come first. Then each rigid piece has one, whose only joint is its node.
    pub skins: Vec<Vec<Joint>>,
    pub images: Vec<Image>,
}

/// A primitive that is to be read, and the node that shows it.
struct Shown<'a> {
    primitive: &'a Primitive,
    node: &'a Node,
    /// Where the node is in the skeleton.
    position: usize,
}

pub fn read_pieces(file: &File, tree: &Tree) -> Result<Pieces, Fault> {
    let mut pieces = Pieces::default();
    let skins = &file.document.skins;
    in_range("skins", "their number", skins.len(), 0..=MOST_SKINS)?;
    for skin in skins {
        pieces.skins.push(read_skin(file, skin, tree)?);
    }

    for Shown { primitive, node, position } in list_shown(file, tree)? {
        let mut joint_count = None;
        let skin = if let Some(skin) = node.skin
            && primitive.has_weights()
        {
            joint_count = Some(item("skins", skins, skin)?.joints.len());
            skin
        } else {
            pieces.skins.push(vec![Joint { node: position, inverse_bind: Affine3A::IDENTITY }]);
            pieces.skins.len() - 1
        };

        let surface = read_surface(file, primitive.material, &mut pieces.images)?;
        let geometry = read_primitive(file, primitive, &surface, &pieces.images, joint_count)?;
        pieces.list.push(Piece { geometry, look: surface.look, skin });
    }
    Ok(pieces)
}

/// The limits are checked here, so that a huge model is refused before any of it is read.
fn list_shown<'a>(file: &'a File, tree: &Tree) -> Result<Vec<Shown<'a>>, Fault> {
    let mut shown = Vec::new();
    let mut primitives = 0;
    let mut triangles: usize = 0;
    for (index, node) in file.document.nodes.iter().enumerate() {
        let Some(mesh) = node.mesh else { continue };
        if !tree.is_shown[index] {
            file.note("the meshes that are not in its main scene are left out");
            continue;
        }

        let mesh = item("meshes", &file.document.meshes, mesh)?;
        primitives += mesh.primitives.len();
        in_range("meshes", "the number of primitives", primitives, 0..=MOST_PRIMITIVES)?;
        for primitive in &mesh.primitives {
            if !primitive.targets.is_empty() {
                file.note("its morph targets (shape keys) are left out");
            }
            let count = primitive.triangle_count(file)?;
            if count == 0 {
                file.note("its points and lines are left out");
                continue;
            }
            triangles = triangles.saturating_add(count);
            shown.push(Shown { primitive, node, position: tree.positions[index] });
        }
    }

    if triangles > MOST_TRIANGLES {
        return Err(Fault::new(format!(
            "it has {triangles} triangles, and may have {MOST_TRIANGLES}. Blender's Decimate \
             modifier can take some away"
        )));
    }
    Ok(shown)
}
