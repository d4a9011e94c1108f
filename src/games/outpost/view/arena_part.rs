//! A part of an arena, such as its ground, held in the way that suits where the arena came from.

use crate::games::outpost::scenery::Scenery;
use crate::kit::gfx::{Geometry, Gfx, Material, StaticMesh, TextureId, Uniforms};
use glam::Mat4;

pub enum ArenaPart {
    /// A shipped arena is sent to the GPU once.
    Shipped(StaticMesh),
    /// One that is written out in a mission may be a stranger's, with pieces piled thousands deep.
    /// So its triangles are chosen one by one for each frame.
    WrittenOut {
        /// As much of this is drawn as a frame has time for.
        piled: Geometry,
        /// All of this is drawn, after the other.
        beneath: Geometry,
    },
}

impl ArenaPart {
    /// Holds all that stands on the ground.
    pub fn pieces(scenery: &Scenery) -> Self {
        Self::new(scenery, scenery.pieces(), Geometry::default())
    }

    /// Holds the ground. The paint comes first, so that the earth which it hides is not shaded.
    pub fn ground(scenery: &Scenery) -> Self {
        let (paint, earth) = scenery.ground();
        Self::new(scenery, paint, earth)
    }

    fn new(scenery: &Scenery, mut piled: Geometry, beneath: Geometry) -> Self {
        if scenery.name.is_none() {
            return Self::WrittenOut { piled, beneath };
        }
        piled.append(&beneath);
        Self::Shipped(StaticMesh::new(&piled))
    }

    pub fn draw(
        &self,
        gfx: &mut Gfx,
        material: Material,
        camera: Mat4,
        uniforms: Uniforms,
        textures: &[TextureId],
    ) {
        match self {
            Self::Shipped(mesh) => mesh.draw(gfx, material, camera, uniforms, textures),
            Self::WrittenOut { piled, beneath } => {
                let mut in_view = piled.in_view_up_to_a_limit(camera);
                in_view.append(&beneath.in_view(camera));
                gfx.stream(material, &in_view, uniforms, textures);
            }
        }
    }
}
